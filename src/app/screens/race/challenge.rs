//! The card that a link with a ghost waits on.

use macroquad::math::Rect;

use super::people::draw_ghost;
use super::starting::race_ghost;
use crate::app::assets::worlds::World;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::screens::help::draw_rule;
use crate::app::widgets::results::race_time;
use crate::game::race::Ghost;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Style};
use crate::text::Message;

struct Challenge {
    ghost: Ghost,
    code: String,
}

/// Shows who challenges the player, in place of whatever is on screen.
pub fn open_challenge(ghost: Ghost, cx: &mut Context) {
    cx.go_home();
    cx.push(Challenge { code: ghost.encode(), ghost });
}

impl Challenge {
    fn world(&self) -> &'static World {
        World::of_level(self.ghost.level())
    }

    fn heading(&self, cx: &Context) -> String {
        let name = self.ghost.name();
        let key = if name.is_empty() { "race.challenged" } else { "race.challenged-by" };
        cx.say(&Message::new(key).with("name", name))
    }

    fn result(&self, cx: &Context) -> String {
        let result = Message::new("race.ghost-result").with("time", race_time(self.ghost.time()));
        cx.say(&result.with("score", self.ghost.score()))
    }

    fn add_content(&self, ui: &mut Ui<bool>, column: &mut Rect) {
        let (cx, theme) = (ui.cx, ui.theme);
        if cx.shell.size.y > 700.0 {
            draw_ghost(ui, column.row(72.0).center(), 72.0);
        }
        ui.label(&self.heading(cx), column.take_top(48.0), TextStyle::title(theme.text).centred());
        ui.label(
            &self.ghost.level().name,
            column.row(24.0),
            TextStyle::body(theme.accent).bold().centred(),
        );
        ui.prose(column, &self.result(cx), TextStyle::body(theme.text).centred());
        let start = Button::new("start", cx.text("app.start")).icon(icons::PLAY).primary(true);
        let leave = Button::new("leave", cx.text("race.not-now"));
        let is_new = cx.store.progress().totals.wins == 0;
        // Start must be in sight without scrolling.
        let has_room = cx.shell.size.y > 700.0 && !self.ghost.round().deal().has_marks();
        if is_new && has_room {
            draw_rule(ui, column, self.ghost.round().deal());
        }
        column.take_top(GAP / 2.0);
        ui.buttons(column.row(ROW + 4.0), [(leave, false), (start, true)]);
        if is_new && !has_room {
            draw_rule(ui, column, self.ghost.round().deal());
        }
    }
}

impl Screen<Context> for Challenge {
    /// Whether to start.
    type Action = bool;

    fn route(&self, _cx: &Context) -> Route {
        Route::Challenge(self.code.clone())
    }

    fn style(&self) -> Style {
        Style::in_world(self.world().id)
    }

    fn view(&self, ui: &mut Ui<bool>) {
        ui.card(420.0, |ui, column| self.add_content(ui, column));
    }

    fn act(&mut self, starts: bool, cx: &mut Context) {
        cx.pop();
        if starts {
            race_ghost(&self.ghost, None, cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.load_world(self.world());
        cx.announce(&format!("{} {}", self.heading(cx), self.result(cx)));
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        report.message = Some(format!("{} {}", self.heading(cx), self.result(cx)));
    }
}
