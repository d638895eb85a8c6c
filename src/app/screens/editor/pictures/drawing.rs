//! How the picker looks: a tray of what is chosen, and tabs to choose from.

use macroquad::math::{Rect, vec2};

use super::picker::{Action, Picker, Tab};
use crate::app::board::Tile;
use crate::app::board::faces::Face;
use crate::app::context::Ui;
use crate::app::widgets::emoji_picker::{GROUPS, across, add_tab, members, tile_over};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::level::Picture;
use crate::text::Message;

const PITCH: f32 = ROW + GAP;
const WIDEST: f32 = 1080.0;

impl Picker {
    pub(super) fn draw(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (bar, body) = ui.header(cx.text("picture.title"));
        self.draw_bar(ui, bar);
        let mut body = body.middle(WIDEST, body.h);
        let side = if body.w > body.h * 1.15 {
            let mut side = body.take_left((body.w * 0.42).max(250.0));
            side.take_left(MARGIN);
            side.take_bottom(GAP);
            side
        } else {
            let rows = if body.h > 600.0 { 2.0 } else { 1.0 };
            body.take_top((rows + 2.0) * PITCH + 2.0 * GAP).inset(MARGIN, 0.0)
        };
        self.draw_side(ui, side);
        let mut tabs = body.inset(MARGIN, 0.0);
        self.draw_tabs(ui, &mut tabs);
        body.take_top(tabs.y - body.y);
        ui.set_notice_area(body.inset(MARGIN, MARGIN).take_bottom(ROW));
        ui.scroll(body, body.w, |ui, column| self.draw_choices(ui, column));
    }

    fn draw_bar(&self, ui: &mut Ui<Action>, mut bar: Rect) {
        let button = |id: &str| Button::new(id, ui.cx.text(&format!("picture.{id}")));
        let (done, is_roomy) = (button("done").primary(true), bar.w > 300.0);
        let done = if is_roomy { done.icon(icons::CHECK) } else { done.icon_only(icons::CHECK) };
        let clear = button("clear").icon_only(icons::TRASH).enabled(!self.choice.listed.is_empty());
        let undo = button("undo").icon_only(icons::UNDO).enabled(!self.earlier.is_empty());
        let mut take = |width: f32| bar.take_right(width + GAP / 2.0).take_right(width);
        let rects = [take(if is_roomy { 132.0 } else { ROW }), take(ROW), take(ROW)];
        ui.button(rects[2], undo, Action::Undo);
        ui.button(rects[1], clear, Action::Clear);
        ui.button(rects[0], done, Action::Done);
    }

    fn draw_side(&self, ui: &mut Ui<Action>, mut side: Rect) {
        let cx = ui.cx;
        let photos = Button::new("add-photos", cx.text("picture.add-photos")).icon(icons::PHOTO);
        let typed = Button::new("type", cx.text("picture.type")).icon(icons::KEYBOARD);
        ui.buttons(side.row(ROW), [(photos, Action::AskPhotos), (typed, Action::AskText)]);
        let rows = (((side.h - PITCH - GAP) / PITCH) as usize).clamp(1, 8);
        self.draw_tray(ui, side.row(rows as f32 * PITCH + GAP), rows);
        self.draw_usage(ui, side.take_top(ROW));
    }

    /// The latest of the chosen pictures, after a button for the earlier ones if they do not fit.
    fn draw_tray(&self, ui: &mut Ui<Action>, tray: Rect, rows: usize) {
        let (cx, theme, count) = (ui.cx, ui.theme, self.choice.listed.len());
        ui.fill(tray, 16.0, theme.felt);
        let mut inside = tray.inset(GAP, GAP);
        if count == 0 {
            let (text, style) =
                (cx.text("picture.none-yet"), TextStyle::caption(theme.muted).centred());
            ui.paragraph(
                text,
                inside.middle(inside.w, style.height(text, inside.w, cx.art())),
                style,
            );
        }
        let across = across(inside.w);
        let mut cells = inside.grid(count.min(rows * across), across, ROW).into_iter();
        let hidden = if count > cells.len() { count + 1 - cells.len() } else { 0 };
        if hidden > 0
            && let Some(rect) = cells.next()
        {
            let button = Button::new("chosen", format!("+{hidden}"));
            ui.button(rect, button.selected(self.tab == Tab::Chosen), Action::Show(Tab::Chosen));
        }
        for (rect, index) in cells.zip(hidden..) {
            self.draw_chosen(ui, rect, index, "remove");
        }
    }

    fn draw_chosen(&self, ui: &mut Ui<Action>, rect: Rect, index: usize, purpose: &str) {
        let (cx, picture) = (ui.cx, &self.choice.listed[index]);
        let face = Face::of(picture, cx.art());
        // With its own id, a tile that moves up is safe from the second half of a double tap.
        let id = format!("{purpose}-{}", cx.say(&face.name(cx.art())));
        let label =
            cx.say(&Message::new("picture.remove").with_message("what", face.name(cx.art())));
        let rect = rect.middle(ROW, ROW);
        ui.button(rect, Button::new(id, label).blank().quiet(), Action::Toggle(picture.clone()));
        ui.opacity = if self.usage.is_shown[index] || self.usage.kinds == 0 { 1.0 } else { 0.45 };
        tile_over(rect, Some(face)).draw(ui);
        ui.opacity = 1.0;
        draw_corner(ui, rect, icons::CLOSE);
    }

    fn draw_usage(&self, ui: &mut Ui<Action>, mut row: Rect) {
        let (cx, count, kinds) = (ui.cx, self.choice.listed.len(), self.usage.kinds);
        let shown = self.usage.is_shown.iter().filter(|is_shown| **is_shown).count();
        let message = match () {
            () if self.pending > 0 => Message::new("picture.adding"),
            () if count == 0 => return,
            () if kinds == 0 => Message::new("picture.none-dealt"),
            () if shown < count => Message::new("picture.too-many").with("count", count - shown),
            () if shown < kinds => Message::new("picture.too-few").with("count", kinds - shown),
            () => Message::new("picture.exact"),
        };
        if self.usage.can_fit && self.pending == 0 {
            let button = Button::new("fit", cx.text("picture.fit"));
            ui.button(row.take_right(row.w * 0.42), button, Action::SetKinds);
            row.take_right(GAP);
        }
        let (text, style) = (cx.say(&message), TextStyle::caption(ui.theme.text));
        let height = style.height(&text, row.w, cx.art());
        ui.paragraph(&text, Rect { y: row.center().y - height / 2.0, h: height, ..row }, style);
    }

    fn draw_tabs(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let count = GROUPS.len() + 1;
        let across = if across(column.w) >= count { count } else { count / 2 };
        for (index, rect) in column.grid(count, across, ROW).into_iter().enumerate() {
            let group = (index < GROUPS.len()).then_some(index);
            let tab = group.map_or(Tab::Letters, Tab::Emoji);
            add_tab(ui, rect, group, tab == self.tab, Action::Show(tab));
        }
    }

    fn draw_choices(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let cx = ui.cx;
        match self.tab {
            Tab::Emoji(group) => {
                let members = members(ui, column, group, Action::Retry).unwrap_or_default();
                self.draw_offers(ui, column, &members);
            }
            Tab::Letters => {
                let (label, is_on) = (cx.text("picture.letters"), self.choice.letters);
                ui.switch(column.row(ROW), "letters", label, is_on, Action::ToggleLetters);
                let letters: Vec<_> = ('A'..='Z').chain('0'..='9').map(String::from).collect();
                self.draw_offers(
                    ui,
                    column,
                    &letters.iter().map(String::as_str).collect::<Vec<_>>(),
                );
            }
            Tab::Chosen => {
                let cells = ui.long_grid(column, self.choice.listed.len(), across(column.w), ROW);
                for (index, rect) in cells {
                    self.draw_chosen(ui, rect, index, "unlist");
                }
            }
        }
    }

    fn draw_offers(&self, ui: &mut Ui<Action>, column: &mut Rect, offers: &[&str]) {
        let art = ui.cx.art();
        for (index, rect) in ui.long_grid(column, offers.len(), across(column.w), ROW) {
            let (text, rect) = (offers[index], rect.middle(ROW, ROW));
            let picture = Picture::Text(text.to_owned());
            let (face, is_chosen) =
                (Face::of(&picture, art), self.choice.listed.contains(&picture));
            let button = Button::new(format!("pick-{text}"), text).blank();
            ui.button(rect, button.selected(is_chosen), Action::Toggle(picture));
            // Drawing an emoji has its part fetched.
            if ui.shows(rect) {
                let mut tile = tile_over(rect, Some(face));
                if is_chosen || ui.cx.shell.pointer.is_some_and(|at| rect.contains(at)) {
                    tile.colours = Tile::GOLD;
                }
                tile.draw(ui);
                if is_chosen {
                    draw_corner(ui, rect, icons::CHECK);
                }
            }
        }
    }
}

fn draw_corner(ui: &mut Ui<Action>, rect: Rect, icon: Icon) {
    let corner = vec2(rect.right() - 5.0, rect.y + 5.0);
    ui.disc(corner, 8.0, ink::NIGHT);
    ui.icon(icon, corner, 11.0, ink::TILE_TOP);
}
