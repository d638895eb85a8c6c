//! The choices for the tab in use, and for the grid.

use macroquad::math::Rect;

use super::action::Action;
use super::setup::{Options, RouteShow, SIDES, Tab};
use super::workbench::Workbench;
use crate::app::context::Ui;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, ROW};
use crate::gui::widgets::Button;
use crate::lab::crowd::Planner;
use crate::lab::maze::{Algorithm, Motion};
use crate::lab::{Moves, Preset};
use crate::text::Message;

const WALKERS: [usize; 9] = [2, 5, 10, 20, 30, 50, 100, 200, 400];
const WALKER_SPEEDS: [usize; 5] = [2, 4, 6, 10, 20];
const TURN_RATES: [usize; 5] = [45, 90, 180, 360, 720];

/// Picks one of the options out.
type Field<T> = fn(&mut Options) -> &mut T;

/// Adds the options, and then what the tab is about, at the top of `column`.
pub fn add_options(ui: &mut Ui<Action>, column: &mut Rect, bench: &Workbench) {
    let (cx, setup) = (ui.cx, &bench.setup);
    let mut form = Form { ui, column, options: setup.options };
    match setup.tab {
        Tab::Link => {}
        Tab::Route => form.add_route(),
        Tab::Crowd => form.add_crowd(setup.ends().len() / 2, setup.most_walkers),
        Tab::Maze => form.add_maze(),
    }
    form.add_grid(bench);
    let topic = match setup.tab {
        Tab::Route if setup.options.route == RouteShow::Waypoints => "waypoints",
        tab => tab.name(),
    };
    ui.prose(
        column,
        cx.text(&format!("lab.about.{topic}")),
        TextStyle::caption(cx.shell.theme.muted),
    );
}

/// The values on either side of `value`.
fn neighbours(values: &[usize], value: usize) -> [Option<usize>; 2] {
    [values.iter().rfind(|&&less| less < value), values.iter().find(|&&more| more > value)]
        .map(Option::<&_>::copied)
}

/// A column that rows of options are being added to.
struct Form<'a, 'ui> {
    ui: &'a mut Ui<'ui, Action>,
    column: &'a mut Rect,
    options: Options,
}

impl Form<'_, '_> {
    fn add_route(&mut self) {
        let shows = [
            (RouteShow::Bidirectional, "bidirectional", Message::new("lab.option.bidirectional")),
            (RouteShow::JumpPoints, "jps", Message::new("lab.option.jumps")),
            (RouteShow::Waypoints, "waypoints", Message::new("lab.route.waypoints")),
        ];
        self.add_choice("search", |options| &mut options.route, shows);
        if self.options.route == RouteShow::Waypoints {
            self.add_number("pace", |options| &mut options.speed, &WALKER_SPEEDS);
            return self.add_number("turning", |options| &mut options.turn_rate, &TURN_RATES);
        }
        if self.options.route == RouteShow::Bidirectional {
            self.add_switch("diagonals", |options| &mut options.moves, [Moves::Four, Moves::Eight]);
        }
        self.add_switch("poor-ties", |options| &mut options.has_poor_ties, [false, true]);
    }

    fn add_crowd(&mut self, walkers: usize, most: usize) {
        let planners = Planner::ALL.into_iter().zip(["priority", "lacam"]);
        let planners = planners.map(|(planner, id)| (planner, id, planner.label()));
        self.add_choice("planner", |options| &mut options.planner, planners);
        let steps = neighbours(&WALKERS.map(|count| count.min(most)), walkers);
        self.add_stepper(
            "walkers",
            &walkers.to_string(),
            steps.map(|step| step.map(Action::Gather)),
        );
    }

    fn add_maze(&mut self) {
        let guides = Algorithm::ALL.map(|guide| (guide, guide.name(), guide.label()));
        self.add_choice("guide", |options| &mut options.guide, guides);
        let motions = Motion::ALL.map(|motion| (motion, motion.name(), motion.label()));
        self.add_choice("motion", |options| &mut options.motion, motions);
    }

    fn add_grid(&mut self, bench: &Workbench) {
        let (cx, (recipe, side), grid) = (self.ui.cx, bench.setup.recipe, &bench.setup.grid);
        let preset = |preset: Preset| {
            let button = Button::new(format!("preset-{}", preset.name()), cx.say(&preset.label()));
            (button, Action::Generate(Some(preset), side))
        };
        self.ui.choice(self.column, self.label("grid"), Preset::ALL.map(preset));
        let others = [
            (Button::new("clear", self.label("clear")), Action::Generate(None, side)),
            (Button::new("open-map", self.label("open")), Action::OpenMap),
            (
                Button::new("my-grid", self.label("my-grid")).enabled(bench.can_restore()),
                Action::Restore,
            ),
        ];
        self.ui.buttons(self.column.row(ROW), others);
        let sides = neighbours(&SIDES, bench.setup.side());
        let steps = sides.map(|side| side.map(|side| Action::Generate(recipe, side)));
        self.add_stepper("size", &format!("{}×{}", grid.cols(), grid.rows()), steps);
    }

    fn label(&self, name: &str) -> &'static str {
        self.ui.cx.text(&format!("lab.option.{name}"))
    }

    fn value<T: Copy>(&self, field: Field<T>) -> T {
        *field(&mut { self.options })
    }

    /// The action that gives an option this value.
    fn setting<T>(&self, field: Field<T>, value: T) -> Action {
        let mut options = self.options;
        *field(&mut options) = value;
        Action::Choose(options)
    }

    /// A row of buttons for one option. Each is given as its value, id and label.
    fn add_choice<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        field: Field<T>,
        values: impl IntoIterator<Item = (T, &'static str, Message)>,
    ) {
        let button = |(value, id, label): (T, &str, Message)| {
            let button = Button::new(id, self.ui.cx.say(&label));
            (button.selected(value == self.value(field)), self.setting(field, value))
        };
        let buttons: Vec<_> = values.into_iter().map(button).collect();
        self.ui.choice(self.column, self.label(name), buttons);
    }

    fn add_switch<T: Copy + PartialEq>(&mut self, id: &str, field: Field<T>, [off, on]: [T; 2]) {
        let is_on = self.value(field) == on;
        let toggle = self.setting(field, if is_on { off } else { on });
        self.ui.switch(self.column.take_top(ROW), id, self.label(id), is_on, toggle);
    }

    fn add_number(&mut self, id: &str, field: Field<usize>, values: &[usize]) {
        let steps = neighbours(values, self.value(field));
        let steps = steps.map(|value| value.map(|value| self.setting(field, value)));
        self.add_stepper(id, &self.value(field).to_string(), steps);
    }

    fn add_stepper(&mut self, id: &str, value: &str, steps: [Option<Action>; 2]) {
        self.ui.stepper(self.column.row(ROW), id, self.label(id), value, steps);
    }
}
