//! The daily puzzles, a month at a time.

use macroquad::math::{Rect, vec2};

use super::play::resume_or_start;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::dates::{date_of, day_of, full_date, month_and_year};
use crate::app::widgets::results::best_results;
use crate::game::{Day, Mode, Place};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::store::Unfinished;
use crate::text::Message;

/// Seven days of a finger's width.
const NARROWEST: f32 = 7.0 * 43.0;
const WIDTH: f32 = 440.0;

pub enum Action {
    Play(Day),
    /// The month that holds this day.
    Turn(Day),
}

#[derive(Default)]
pub struct Calendar {
    today: Day,
    /// A day of the month on show, if the player has turned to another.
    turned_to: Option<Day>,
    unfinished: Unfinished,
}

impl Calendar {
    fn add_today(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme) = (ui.cx, ui.theme);
        ui.label(
            &full_date(self.today, &cx.shell),
            column.take_top(34.0),
            TextStyle::heading(theme.text).centred(),
        );
        let record = cx.store.progress().daily(self.today);
        let streak = cx.store.progress().streak(self.today);
        let state =
            record.map_or(cx.text("menu.daily-open").to_owned(), |won| best_results(won, cx));
        let streak = (streak > 0).then(|| cx.say(&Message::new("app.streak").with("days", streak)));
        if let Some(record) = record {
            ui.stars(column.take_top(30.0).center(), 24.0, record.stars);
        }
        let lines: Vec<String> = [Some(state), streak].into_iter().flatten().collect();
        ui.prose(column, &lines.join("\n"), TextStyle::body(theme.muted).centred());
        let (id, key) = match record {
            _ if self.unfinished.has(&Place::Daily(self.today)) => ("resume", "play.resume"),
            Some(_) => ("start", "menu.daily-again"),
            None => ("start", "menu.daily-play"),
        };
        let play = Button::new(id, cx.text(key)).icon(icons::PLAY).primary(true);
        ui.button(column.row(ROW + GAP), play, Action::Play(self.today));
    }

    fn add_month(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme) = (ui.cx, ui.theme);
        let month = date_of(self.turned_to.unwrap_or(self.today));
        let (first, last) = (day_of(month.first_of_month()), day_of(month.last_of_month()));
        let mut bar = column.take_top(ROW);
        let turn =
            |id, icon| Button::new(id, cx.text(&format!("menu.{id}"))).icon_only(icon).quiet();
        ui.button(bar.take_left(ROW), turn("earlier", icons::STEP_BACK), Action::Turn(first - 1));
        let later = turn("later", icons::STEP_FORWARD).enabled(last < self.today);
        ui.button(bar.take_right(ROW), later, Action::Turn(last + 1));
        ui.label(
            &month_and_year(first, &cx.shell),
            bar,
            TextStyle::body(theme.text).bold().centred(),
        );

        let weeks = column.inset(((column.w - NARROWEST) / 2.0).min(0.0), 0.0);
        let size = vec2(weeks.w / 7.0, ROW + 6.0);
        let names = column.take_top(26.0);
        for (index, name) in cx.text("menu.weekdays").split(' ').enumerate() {
            let at = vec2(weeks.x + (index as f32 + 0.5) * size.x, names.center().y);
            ui.text(name, at, TextStyle::caption(theme.muted).centred());
        }
        let blanks = Day::from(month.first_of_month().weekday().to_monday_zero_offset());
        for (day, cell) in (first..=last).zip(blanks..) {
            let corner =
                vec2(weeks.x, column.y) + vec2((cell % 7) as f32, (cell / 7) as f32) * size;
            self.add_day(ui, Rect::new(corner.x, corner.y, size.x, size.y).inset(1.5, 1.5), day);
        }
        column.row(((blanks + last - first) / 7 + 1) as f32 * size.y);
        ui.prose(column, cx.text("menu.daily-past"), TextStyle::caption(theme.muted).centred());
    }

    fn add_day(&self, ui: &mut Ui<Action>, rect: Rect, day: Day) {
        let (cx, theme, number) = (ui.cx, ui.theme, date_of(day).day().to_string());
        let middle = rect.center() - vec2(0.0, 2.0);
        if day > self.today {
            return ui.text(
                &number,
                middle,
                TextStyle::body(theme.muted.with_alpha(0.5)).centred(),
            );
        }
        let (record, waits) =
            (cx.store.progress().daily(day), self.unfinished.has(&Place::Daily(day)));
        let state = match record {
            _ if waits => Message::new("play.unfinished"),
            Some(won) => Message::new("app.stars").with("earned", won.stars).with("all", 3),
            None => Message::new("app.no-best"),
        };
        let label = format!("{}, {}", full_date(day, &cx.shell), cx.say(&state));
        let button = Button::new(format!("day-{number}"), label).blank();
        let button = if record.is_some() { button } else { button.quiet() };
        ui.button(rect, button.selected(day == self.today), Action::Play(day));
        let is_in_streak = cx.store.progress().record_of(&Mode::Daily(day)).is_some();
        let style = TextStyle::body(if is_in_streak { theme.accent } else { theme.text }).centred();
        let (above, below) = (middle - vec2(0.0, 7.0), middle + vec2(0.0, 12.0));
        ui.text(&number, if waits || record.is_some() { above } else { middle }, style.bold());
        if waits {
            ui.disc(below, 7.5, ink::JADE);
            ui.icon(icons::PAUSE, below, 10.0, ink::NIGHT);
        } else if let Some(record) = record {
            ui.stars(below, 11.0, record.stars);
        }
    }
}

impl Screen<Context> for Calendar {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Calendar
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (_, mut body) = ui.header(cx.text("app.daily"));
        if ui.cx.shell.is_short() {
            let mut today = body.take_left(body.w * 0.4).inset(MARGIN, GAP);
            self.add_today(ui, &mut today);
            ui.scroll(body, WIDTH, |ui, column| self.add_month(ui, column));
        } else {
            ui.centred(body, WIDTH, |ui, column| {
                self.add_today(ui, column);
                column.take_top(GAP);
                self.add_month(ui, column);
            });
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            // The calendar may have been left open overnight.
            Action::Play(_) if self.today != cx.platform.today() => self.enter(cx),
            Action::Play(day) => resume_or_start(&Mode::Daily(day), cx),
            Action::Turn(day) => self.turned_to = Some(day),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        (self.today, self.unfinished) = (cx.platform.today(), cx.store.unfinished());
    }
}
