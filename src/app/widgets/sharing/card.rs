//! The card that offers a link, its QR code, and the same thing as a file.

use macroquad::math::Rect;

use super::name::{add_name_button, ask_for_name};
use super::site::ask_for_site;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::game::race::Ghost;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, RADIUS, ROW};
use crate::gui::widgets::{Button, QrCode};
use crate::gui::{Screen, Style};
use crate::room::is_local;
use crate::text::Message;

/// Some chat apps cut a message of more characters than this, so a file is offered first.
const LONGEST_CHAT_MESSAGE: usize = 2000;
/// Mail and the other chat apps cut a link of more characters than this, so only a file is offered.
const LONGEST_LINK: usize = 8000;
/// The height of the card beside its QR code, and the margins round it.
const ROOM_FOR_THE_REST: f32 = 290.0;

#[derive(Clone, Copy)]
pub enum Action {
    Copy,
    SaveFile,
    SetSite,
    SetName,
    Close,
}

pub struct ShareCard {
    title: String,
    /// What follows the site's address: `#` and a code. Or else a whole link.
    suffix: String,
    is_whole: bool,
    /// Copied above the link.
    lines: Option<String>,
    /// Its name and its text.
    file: Option<(String, String)>,
    /// What the link holds, if it carries the player's name.
    ghost: Option<Ghost>,
    qr_code: Option<QrCode>,
}

impl ShareCard {
    /// Offers the site's address followed by `suffix`.
    pub fn new(title: &str, suffix: String) -> Self {
        let title = title.to_owned();
        Self { title, suffix, is_whole: false, lines: None, file: None, ghost: None, qr_code: None }
    }

    /// Offers a link that names its own site, as a room's does.
    pub fn of_link(title: &str, link: String) -> Self {
        Self { is_whole: true, ..Self::new(title, link) }
    }

    /// Offers a win, and lets the player put their name to it.
    pub fn of_ghost(ghost: &Ghost, cx: &Context) -> Self {
        let ghost = ghost.renamed(&cx.settings().name);
        let suffix = format!("#{}", ghost.encode());
        Self { ghost: Some(ghost), ..Self::new(cx.text("race.challenge-friend"), suffix) }
    }

    /// Offers a file too, and nothing else if the link is too long to send.
    pub fn with_file(self, name: String, text: String) -> Self {
        Self { file: Some((name, text)), ..self }
    }

    /// Puts a few lines, such as a result, above the link when it is copied.
    pub fn with_lines(self, lines: Option<String>) -> Self {
        Self { lines, ..self }
    }

    pub fn open(self, cx: &mut Context) {
        self.copy_unless_touched(cx);
        cx.push(self);
    }

    /// What goes before the suffix, if that makes a link.
    fn site<'a>(&self, cx: &'a Context) -> Option<&'a str> {
        if self.is_whole { Some("") } else { cx.site() }
    }

    /// Copies the link, and shows the card only if a chat app may cut it.
    pub fn copy_or_open(self, cx: &mut Context) {
        if self.leads_with_file(cx) { cx.push(self) } else { self.copy(cx) }
    }

    /// With no site it is a bare code.
    fn link(&self, cx: &Context) -> String {
        match self.site(cx) {
            None if self.lines.is_none() => self.suffix.trim_start_matches('#').to_owned(),
            site => format!("{}{}", site.unwrap_or_default(), self.suffix),
        }
    }

    /// What is copied.
    fn message(&self, cx: &Context) -> String {
        let link = self.link(cx);
        self.lines.as_ref().map(|lines| format!("{lines}\n{link}")).unwrap_or(link)
    }

    pub fn may_be_cut(&self, cx: &Context) -> bool {
        self.message(cx).chars().count() > LONGEST_CHAT_MESSAGE
    }

    fn leads_with_file(&self, cx: &Context) -> bool {
        self.file.is_some() && self.may_be_cut(cx)
    }

    fn has_link(&self, cx: &Context) -> bool {
        self.file.is_none() || self.link(cx).len() <= LONGEST_LINK
    }

    /// A click or a key copies the link unasked. After a touch a phone's share sheet would cover
    /// the QR code.
    fn copy_unless_touched(&self, cx: &mut Context) {
        if (cx.shell.pointer.is_some() || cx.shell.uses_keyboard) && !self.leads_with_file(cx) {
            self.copy(cx);
        }
    }

    fn copy(&self, cx: &mut Context) {
        let message = self.message(cx);
        cx.platform.copy(&message);
    }

    fn advice(&self, cx: &Context) -> String {
        cx.say(&match &self.file {
            Some((_, text)) if !self.has_link(cx) => {
                Message::new("share.only-file").with("size", text.len().div_ceil(1000))
            }
            _ if self.leads_with_file(cx) => Message::new("browser.long-link"),
            _ if self.site(cx).is_none() => Message::new("share.no-site"),
            _ if is_local(&self.link(cx)) => Message::new("room.only-here"),
            _ if self.qr_code.is_none() => Message::new("share.no-qr-code"),
            _ => Message::new("share.scan"),
        })
    }

    fn draw_title(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (mut top, style) = (column.row(ROW), TextStyle::heading(ui.theme.text));
        let close = Button::new("close", ui.cx.text("editor.close")).icon_only(icons::CLOSE);
        ui.button(top.take_right(ROW), close, Action::Close);
        top.take_right(GAP);
        ui.label(&self.title, top, style);
    }

    fn draw_ways(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme, has_link) = (ui.cx, ui.theme, self.has_link(ui.cx));
        let style = if self.qr_code.is_some() { TextStyle::caption } else { TextStyle::body };
        ui.prose(column, &self.advice(cx), style(theme.muted).centred());
        let mut ways = Vec::new();
        if self.file.is_some() {
            let save = Button::new("save-file", cx.text("share.save-file")).icon(icons::EXPORT);
            ways.push((save.primary(self.leads_with_file(cx)), Action::SaveFile));
        }
        if has_link {
            let (well, start) =
                (column.row(34.0), self.link(cx).chars().take(100).collect::<String>());
            ui.fill(well, RADIUS, theme.well);
            ui.excerpt(&start, well.inset(1.5 * GAP, 0.0), TextStyle::caption(theme.text));
            let key = if self.site(cx).is_some() { "share.copy-link" } else { "share.copy-code" };
            let copy = Button::new("copy", cx.text(key)).icon(icons::LINK);
            ways.push((copy.primary(!self.leads_with_file(cx)), Action::Copy));
        }
        ui.buttons(column.row(ROW), ways);
        if has_link && self.ghost.is_some() {
            add_name_button(ui, column.row(ROW), Action::SetName);
        }
        if has_link && self.site(cx).is_none() {
            let set = Button::new("site", cx.text("share.set-site")).icon(icons::SETTINGS);
            ui.button(column.row(ROW), set, Action::SetSite);
        }
    }
}

impl Screen<Context> for ShareCard {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Share
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let height = ui.cx.shell.size.y;
        if let Some(code) = self.qr_code.as_ref().filter(|_| ui.cx.shell.is_short()) {
            let side = (height - 7.0 * GAP).floor();
            return ui.card(side + 340.0, |ui, column| {
                let side = side.min(column.w / 2.0);
                let mut beside = *column;
                code.draw(ui, beside.take_left(side).take_top(side));
                beside.take_left(MARGIN);
                self.draw_title(ui, &mut beside);
                self.draw_ways(ui, &mut beside);
                column.take_top((beside.y - column.y).max(side + GAP));
            });
        }
        ui.card(380.0, |ui, column| {
            self.draw_title(ui, column);
            if let Some(code) = &self.qr_code {
                let name = if self.ghost.is_some() { ROW + GAP } else { 0.0 };
                code.draw(ui, column.row(column.w.min(height - ROOM_FOR_THE_REST - name)));
            }
            self.draw_ways(ui, column);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &self.file) {
            (Action::Copy, _) => self.copy(cx),
            (Action::SaveFile, Some((name, text))) => cx.platform.save_file(name, text),
            (Action::SetSite, _) => ask_for_site(cx),
            (Action::SetName, _) => ask_for_name(cx),
            (Action::Close | Action::SaveFile, _) => cx.pop(),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(ghost) = self.ghost.take_if(|ghost| ghost.name() != cx.settings().name) {
            let Self { ghost, suffix, .. } = Self::of_ghost(&ghost, cx);
            (self.ghost, self.suffix) = (ghost, suffix);
            self.copy_unless_touched(cx);
        }
        self.qr_code = self.site(cx).and_then(|_| QrCode::new(&self.link(cx)));
        cx.announce(&self.advice(cx));
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        report.note("share_link", self.has_link(cx).then(|| self.link(cx)));
        report.note("has_qr_code", self.qr_code.is_some());
    }
}
