//! The race menu: whom to race, and on what.

use macroquad::math::{Rect, vec2};

use super::ladder::Ladder;
use super::race::{self, draw_portrait};
use super::room::OnlineMenu;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::results::{clock, race_time};
use crate::app::widgets::sharing::{add_name_button, ask_for_name};
use crate::game::Millis;
use crate::game::race::{HeadStart, Opponents, RaceChoices, SMALL_RACE_SEATS};
use crate::gui::Screen;
use crate::gui::art::{Icon, icons};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::store::BestRun;

const TWO_BOARDS: Icon = Icon::line("M2.5 5h19v14h-19zM12 5v14");
/// The latest best runs are listed. Any other is raced from its level's own card.
const RUNS_LISTED: usize = 12;

pub enum Action {
    Set(RaceChoices),
    /// The unfinished race with this seed.
    Resume(u64),
    AskToDiscard(u64),
    Discard(u64),
    Computers,
    Ladder,
    Online,
    Neighbour,
    SetHeadStart(HeadStart),
    Best(usize),
    AskName,
}

#[derive(Default)]
pub struct RaceMenu {
    /// The seed and the clock of each unfinished race, the latest first.
    unfinished: Vec<(u64, Millis)>,
    runs: Vec<BestRun>,
    head_start: HeadStart,
}

fn chosen(cx: &Context) -> RaceChoices {
    cx.settings().race.unwrap_or_default()
}

fn add_rivals(ui: &mut Ui<Action>, column: &mut Rect) {
    let (cx, now) = (ui.cx, chosen(ui.cx));
    ui.caption(column, cx.text("race.computers"));
    for (rect, rivals) in column.row(ROW + 14.0).columns(SMALL_RACE_SEATS - 1).into_iter().zip(1..)
    {
        let button = Button::new(format!("rivals-{rivals}"), rivals.to_string()).blank();
        ui.button(
            rect,
            button.selected(rivals == now.rivals),
            Action::Set(RaceChoices { rivals, ..now }),
        );
        ui.opacity = if rivals <= now.rivals { 1.0 } else { 0.3 };
        draw_portrait(ui, rivals, rect.center() - vec2(0.0, 9.0), 30.0);
        ui.opacity = 1.0;
        let style = TextStyle::caption(ui.theme.text).bold().centred();
        ui.text(&rivals.to_string(), rect.center() + vec2(0.0, 16.0), style);
    }
    race::add_strengths(ui, column, now, &Action::Set);
}

impl RaceMenu {
    fn add_computers(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let cx = ui.cx;
        for (number, &(seed, time)) in (1..).zip(&self.unfinished) {
            let (mut row, label) = (column.row(ROW + 4.0), cx.text("race.resume"));
            let id =
                |name: &str| if number == 1 { name.to_owned() } else { format!("{name}-{number}") };
            let discard =
                Button::new(id("discard"), cx.text("editor.discard")).icon_only(icons::TRASH);
            let side = row.take_right(ROW + GAP).take_right(ROW);
            let label = format!("{label} · {}", clock((time / 1000) as u32));
            let resume = Button::new(id("resume"), label).icon(icons::PLAY);
            ui.button(row, resume.primary(number == 1), Action::Resume(seed));
            ui.button(side, discard, Action::AskToDiscard(seed));
        }
        add_rivals(ui, column);
        race::add_board_choices(ui, column, chosen(cx), &Action::Set);
        race::add_items_switch(ui, column, chosen(cx), &Action::Set);
        if !cx.shell.is_short() {
            self.add_start(ui, column.row(ROW + GAP));
        }
    }

    fn add_start(&self, ui: &mut Ui<Action>, rect: Rect) {
        let start = Button::new("start", ui.cx.text("race.start-computers")).icon(icons::PLAY);
        ui.button(rect, start.primary(self.unfinished.is_empty()), Action::Computers);
    }

    fn add_others(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let cx = ui.cx;
        let ladder = Button::new("ladder", cx.text("reward.ladder")).icon(icons::CHART);
        ui.button(column.row(ROW + 4.0), ladder, Action::Ladder);
        ui.caption(column, cx.text("race.people"));
        let online = Button::new("online", cx.text("room.online")).icon(icons::GLOBE);
        ui.button(column.row(ROW + 4.0), online, Action::Online);
        let neighbour = Button::new("two-players", cx.text("race.two-players")).icon(TWO_BOARDS);
        ui.button(column.row(ROW + 4.0), neighbour, Action::Neighbour);
        race::add_head_start(ui, column.row(ROW), self.head_start, Action::SetHeadStart);
        add_name_button(ui, column.row(ROW), Action::AskName);
        self.add_runs(ui, column);
    }

    fn add_runs(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme) = (ui.cx, ui.theme);
        ui.caption(column, cx.text("race.best-runs"));
        if self.runs.is_empty() {
            ui.prose(column, cx.text("race.no-runs"), TextStyle::body(theme.muted));
        }
        for (index, run) in self.runs.iter().enumerate() {
            let (rect, time) = (column.row(ROW), race_time(run.time));
            let button =
                Button::new(format!("best-{}", index + 1), format!("{}, {time}", run.title));
            ui.button(rect, button.blank().quiet(), Action::Best(index));
            let mut line = Rect { h: rect.h - 3.0, ..rect }.inset(1.5 * GAP, 0.0);
            ui.label(&time, line.take_right(72.0), TextStyle::body(theme.accent).bold().right());
            ui.label(&run.title, line, TextStyle::body(theme.text));
        }
    }
}

impl Screen<Context> for RaceMenu {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::RaceMenu
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let title = ui.cx.text("race.title");
        let (mut bar, body) = ui.header(title);
        if ui.cx.shell.is_short() {
            self.add_start(ui, bar.take_right(260.0));
        }
        ui.two_columns(
            body,
            |ui, column| self.add_computers(ui, column),
            |ui, column| self.add_others(ui, column),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (now, head_start) = (chosen(cx), self.head_start);
        let start = |opponents, cx: &mut Context| {
            race::start(now.level(), opponents, now.items, head_start, cx);
        };
        match action {
            Action::Set(choices) => cx.change_settings(|settings| settings.race = Some(choices)),
            Action::Resume(seed) => race::resume(seed, cx),
            Action::AskToDiscard(seed) => {
                let question = cx.text("store.discard-race").to_owned();
                let discard = move |cx: &mut Context| cx.answer(Action::Discard(seed));
                cx.push(Confirm::new(question, cx.text("editor.discard"), discard));
            }
            Action::Discard(seed) => {
                cx.store.remove_race(seed);
                self.enter(cx);
            }
            Action::Computers => start(Opponents::Computers(now.rivals, now.strength), cx),
            Action::Ladder => cx.push(Ladder),
            Action::Online => cx.push(OnlineMenu::default()),
            Action::Neighbour => start(Opponents::Neighbour, cx),
            Action::SetHeadStart(head_start) => self.head_start = head_start,
            Action::Best(index) => race::race_best(&self.runs[index], cx),
            Action::AskName => ask_for_name(cx),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let races = cx.store.unfinished_races();
        self.unfinished = races.iter().map(|race| (race.seed(), race.clock())).collect();
        self.runs = cx.store.latest_runs(RUNS_LISTED);
    }
}
