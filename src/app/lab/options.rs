//! The choices for the tab in use, and for the grid.

use lianliankan::internal::lab::crowd::Planner;
use lianliankan::internal::lab::maze::{Algorithm, Motion};
use lianliankan::internal::lab::{Moves, Preset};
use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use super::setup::{Options, RouteShow, SIDES, Tab};
use super::{Action, Lab};
use crate::app::context::Ui;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, ROW};
use crate::gui::widgets::Button;

const WALKERS: [usize; 9] = [2, 5, 10, 20, 30, 50, 100, 200, 400];
const WALKER_SPEEDS: [usize; 5] = [2, 4, 6, 10, 20];
const TURN_RATES: [usize; 5] = [45, 90, 180, 360, 720];

/// The values on either side of `value`.
fn neighbours(values: &[usize], value: usize) -> [Option<usize>; 2] {
    [values.iter().rfind(|&&less| less < value), values.iter().find(|&&more| more > value)]
        .map(Option::<&_>::copied)
}

impl Lab {
    pub(super) fn add_options(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let topic = match self.setup.tab {
            Tab::Route if self.setup.options.route == RouteShow::Waypoints => "waypoints",
            tab => tab.name(),
        };
        let (about, style) =
            (ui.cx.text(&format!("lab.about.{topic}")), TextStyle::caption(ui.theme.muted));
        ui.prose(column, about, style);
        match self.setup.tab {
            Tab::Link => {}
            Tab::Route => self.add_route_options(ui, column),
            Tab::Crowd => self.add_crowd_options(ui, column),
            Tab::Maze => self.add_maze_options(ui, column),
        }
        self.add_grid_options(ui, column);
        if ui.cx.uses_keyboard {
            let cx = ui.cx;
            ui.caption(column, cx.text("lab.keys.title"));
            ui.prose(column, cx.text("lab.keys"), style);
        }
    }

    /// The action that makes this change to the options.
    fn choose(&self, change: impl FnOnce(&mut Options)) -> Action {
        let mut options = self.setup.options;
        change(&mut options);
        Action::Choose(options)
    }

    /// A row of buttons for one option. Each is given as its value, id and label.
    fn add_choice<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui<Action>,
        column: &mut Rect,
        caption: &str,
        field: fn(&mut Options) -> &mut T,
        values: impl IntoIterator<Item = (T, &'static str, Message)>,
    ) {
        let (cx, present) = (ui.cx, *field(&mut { self.setup.options }));
        let button = |(value, id, label): (T, &str, Message)| {
            (
                Button::new(id, cx.say(&label)).selected(value == present),
                self.choose(|options| *field(options) = value),
            )
        };
        ui.choice(column, cx.text(caption), values.into_iter().map(button));
    }

    /// A stepper for one option. `id` also names its text.
    fn add_number(
        &self,
        ui: &mut Ui<Action>,
        column: &mut Rect,
        id: &str,
        field: fn(&mut Options) -> &mut usize,
        values: &[usize],
    ) {
        let present = (*field(&mut { self.setup.options })).min(values[values.len() - 1]);
        let steps = neighbours(values, present)
            .map(|value| value.map(|value| self.choose(|options| *field(options) = value)));
        ui.stepper(
            column.row(ROW),
            id,
            ui.cx.text(&format!("lab.option.{id}")),
            &present.to_string(),
            steps,
        );
    }

    fn add_route_options(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let options = self.setup.options;
        let shows = [
            (RouteShow::Bidirectional, "bidirectional", Message::new("lab.option.bidirectional")),
            (RouteShow::JumpPoints, "jps", Message::new("lab.option.jumps")),
            (RouteShow::Waypoints, "waypoints", Message::new("lab.route.waypoints")),
        ];
        self.add_choice(ui, column, "lab.option.search", |options| &mut options.route, shows);
        if options.route == RouteShow::Waypoints {
            self.add_number(ui, column, "pace", |options| &mut options.speed, &WALKER_SPEEDS);
            return self.add_number(
                ui,
                column,
                "turning",
                |options| &mut options.turn_rate,
                &TURN_RATES,
            );
        }
        if options.route == RouteShow::Bidirectional {
            let is_on = options.moves == Moves::Eight;
            let toggle = self
                .choose(|options| options.moves = if is_on { Moves::Four } else { Moves::Eight });
            ui.switch(
                column.take_top(ROW),
                "diagonals",
                ui.cx.text("lab.option.diagonals"),
                is_on,
                toggle,
            );
        }
        let toggle = self.choose(|options| options.has_poor_ties ^= true);
        ui.switch(
            column.take_top(ROW),
            "poor-ties",
            ui.cx.text("lab.option.poor_ties"),
            options.has_poor_ties,
            toggle,
        );
    }

    fn add_crowd_options(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let planners = Planner::ALL
            .into_iter()
            .zip(["priority", "lacam"])
            .map(|(planner, id)| (planner, id, planner.label()));
        self.add_choice(ui, column, "lab.option.planner", |options| &mut options.planner, planners);
        let allowed = WALKERS.partition_point(|&count| count <= self.setup.most_walkers());
        self.add_number(ui, column, "walkers", |options| &mut options.walkers, &WALKERS[..allowed]);
    }

    fn add_maze_options(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let motions = Motion::ALL.map(|motion| (motion, motion.name(), motion.label()));
        self.add_choice(ui, column, "lab.option.motion", |options| &mut options.motion, motions);
        let guides = Algorithm::ALL.map(|guide| (guide, guide.name(), guide.label()));
        self.add_choice(ui, column, "lab.option.guide", |options| &mut options.guide, guides);
    }

    fn add_grid_options(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, (recipe, side), grid) = (ui.cx, self.recipe, &self.setup.grid);
        let preset = |(preset, id): (Preset, &str)| {
            (
                Button::new(format!("preset-{id}"), cx.say(&preset.label())),
                Action::Generate(Some(preset), side),
            )
        };
        let presets = Preset::ALL.into_iter().zip(["bars", "random", "rooms", "maze"]).map(preset);
        let others = [
            (Button::new("clear", cx.text("lab.option.clear")), Action::Generate(None, side)),
            (Button::new("open-map", cx.text("lab.option.open")), Action::OpenMap),
        ];
        ui.caption(column, cx.text("lab.option.grid"));
        for (rect, (button, action)) in
            column.grid(6, 3, ROW).into_iter().zip(presets.chain(others))
        {
            ui.button(rect, button, action);
        }
        let steps = neighbours(&SIDES, self.setup.side())
            .map(|side| side.map(|side| Action::Generate(recipe, side)));
        ui.stepper(
            column.row(ROW),
            "size",
            cx.text("lab.option.size"),
            &format!("{}×{}", grid.cols(), grid.rows()),
            steps,
        );
    }
}
