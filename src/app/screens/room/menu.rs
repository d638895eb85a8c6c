//! The ways into a room: opening one, its link, or its code.

use macroquad::math::vec2;

use super::lobby;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::screens::race::{ClassReport, draw_portrait};
use crate::app::widgets::dialogs::Prompt;
use crate::app::widgets::sharing::{add_name_button, add_site_setting, ask_for_name, ask_for_site};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::room::{Code, Intent, Invitation};
use crate::text::Message;

pub enum Action {
    Open,
    AskToJoin,
    AskForSite,
    AskName,
    Results,
}

#[derive(Default)]
pub struct OnlineMenu {
    has_results: bool,
}

/// Joins the room that a link in `text` leads to. Returns whether there was such a link.
pub fn open_invitation(text: &str, cx: &mut Context) -> bool {
    Invitation::find(text, cx.site()).map(|invitation| join(invitation, Intent::Open, cx)).is_some()
}

fn join(invitation: Result<Invitation, Message>, intent: Intent, cx: &mut Context) {
    match invitation {
        Ok(invitation) => lobby::open(invitation, intent, cx),
        Err(problem) => cx.complain(problem),
    }
}

fn join_typed(text: &str, cx: &mut Context) {
    if !text.trim().is_empty() && !open_invitation(text, cx) {
        let code = Code::parse(&text.split_whitespace().collect::<String>());
        join(code.and_then(|code| Invitation::new(cx.site(), code)), Intent::Join, cx);
    }
}

impl Screen<Context> for OnlineMenu {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Online
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, theme) = (ui.cx, ui.theme);
        let (_, body) = ui.header(cx.text("room.online"));
        ui.centred(body, 420.0, |ui, column| {
            if !cx.shell.is_short() {
                let centre = column.row(84.0).center();
                for (seat, step) in [(4, -2.0), (5, 2.0), (1, -1.0), (2, 1.0), (0, 0.0_f32)] {
                    let size = 76.0 - 12.0 * step.abs();
                    draw_portrait(
                        ui,
                        seat,
                        centre + vec2(step * (62.0 - 3.0 * step.abs()), 0.0),
                        size,
                    );
                }
            }
            ui.prose(column, cx.text("room.about"), TextStyle::body(theme.text).centred());
            column.take_top(GAP);
            let open = Button::new("open-room", cx.text("room.new")).icon(icons::PLUS);
            ui.button(column.row(ROW + GAP), open.primary(true), Action::Open);
            let join = Button::new("join-room", cx.text("room.join")).icon(icons::LINK);
            ui.button(column.row(ROW), join, Action::AskToJoin);
            add_name_button(ui, column.row(ROW), Action::AskName);
            if self.has_results {
                let results = Button::new("report", cx.text("class.kept")).icon(icons::CHART);
                ui.button(column.row(ROW), results, Action::Results);
            }
            add_site_setting(ui, column, Action::AskForSite);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Open => {
                let code = Code::from_random(cx.platform.random());
                join(Invitation::new(cx.site(), code), Intent::Open, cx);
            }
            Action::AskToJoin => {
                let title = cx.text("room.link-or-code");
                cx.push(Prompt::new(title, "", |text, cx| join_typed(&text, cx)));
            }
            Action::AskForSite => ask_for_site(cx),
            Action::AskName => ask_for_name(cx),
            Action::Results => cx.push(ClassReport::default()),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.has_results = !cx.store.classes().is_empty();
    }
}
