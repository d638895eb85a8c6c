//! Today's puzzle, or one from another day that is still unfinished.

use lianliankan::internal::game::{Day, Mode};

use crate::app::context::{Context, Ui};
use crate::app::play::{daily_title, resume_or_start};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;

/// Plays today's puzzle, unless there is a choice to make.
pub fn open_daily(cx: &mut Context) {
    let today = cx.platform.today();
    match cx.store.unfinished().days().filter(|day| *day != today).max() {
        Some(unfinished) => cx.push(DailyChoice { unfinished }),
        None => resume_or_start(&Mode::Daily(today), cx),
    }
}

struct DailyChoice {
    unfinished: Day,
}

impl Screen<Context> for DailyChoice {
    /// The day to play, if any.
    type Action = Option<Day>;

    fn is_overlay(&self) -> bool {
        true
    }

    fn name(&self) -> &'static str {
        "daily"
    }

    fn view(&self, ui: &mut Ui<Option<Day>>) {
        let (cx, theme) = (ui.cx, ui.theme);
        ui.card(340.0, |ui, column| {
            ui.label(
                cx.text("app.daily"),
                column.row(40.0),
                TextStyle::title(theme.text).centred(),
            );
            ui.prose(column, cx.text("play.daily-choice"), TextStyle::body(theme.muted).centred());
            column.take_top(GAP / 2.0);
            let today = Button::new("start", cx.text("play.daily-today")).icon(icons::PLAY);
            ui.button(column.row(ROW + 4.0), today.primary(true), Some(cx.platform.today()));
            let other = Button::new("resume", daily_title(self.unfinished, cx)).icon(icons::CLOCK);
            ui.button(column.row(ROW), other, Some(self.unfinished));
            ui.button(column.row(ROW), Button::new("cancel", cx.text("app.cancel")), None);
        });
    }

    fn act(&mut self, day: Option<Day>, cx: &mut Context) {
        cx.pop();
        if let Some(day) = day {
            resume_or_start(&Mode::Daily(day), cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(cx.text("play.daily-choice"));
    }
}
