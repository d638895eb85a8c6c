//! The pathfinding lab: four experiments on one grid.

mod chase;
mod crowd;
mod editing;
mod experiment;
mod layout;
mod lens;
mod link;
mod maze;
mod options;
mod playhead;
mod plot;
mod route;
mod setup;
mod stage;
mod view;

use lianliankan::internal::lab::{DEFAULT_SIDE, Grid, Preset, Spot, read_map_middle};
use lianliankan::internal::text::Message;
use macroquad::math::{Rect, Vec2};

use super::report::Report;
use crate::app::context::{Context, Ui};
use crate::gui::{Gesture, Screen, Wake};
use crate::platform::{Key, OpenedFile};
use editing::Grip;
use experiment::{Experiment, Timeline};
use lens::Camera;
use playhead::{Playhead, SPEEDS};
use setup::{Options, RouteShow, Setup, Tab};

/// Of a larger map only the middle is shown. Its cells would be far below a pixel, and its
/// searches would want most of a gigabyte.
const LARGEST_SIDE: usize = 1024;
const NORMAL_SPEED: usize = 2;

#[derive(Clone, Copy)]
pub enum Action {
    Show(Tab),
    RunOrPause,
    Step,
    StepBack,
    Reset,
    Finish,
    /// An index into [`SPEEDS`].
    Speed(usize),
    Choose(Options),
    /// A new grid of this side: a preset, or an empty one.
    Generate(Option<Preset>, usize),
    OpenMap,
    ToggleOptions,
}

pub struct Lab {
    setup: Setup,
    experiment: Box<dyn Experiment>,
    /// The cells painted since the experiment last heard of the setup, if anything has changed.
    edits: Option<Vec<Spot>>,
    playhead: Playhead,
    speed: usize,
    camera: Camera,
    cursor: Spot,
    grip: Option<Grip>,
    /// How the last grid was generated.
    recipe: (Option<Preset>, usize),
    /// Whether the options are up as a card, in a window with no room for them at the side.
    shows_options: bool,
    /// Whether a screen reader should hear the counts once they stop changing.
    has_news: bool,
}

impl Default for Lab {
    fn default() -> Self {
        let mut setup = Setup::new();
        let experiment = new_experiment(&mut setup);
        Self {
            camera: Camera::fitting(experiment.extent(&setup)),
            cursor: setup.pair()[0],
            setup,
            experiment,
            edits: None,
            playhead: Playhead::at_end(),
            speed: NORMAL_SPEED,
            grip: None,
            recipe: (Some(Preset::Bars), DEFAULT_SIDE),
            shows_options: false,
            has_news: true,
        }
    }
}

fn new_experiment(setup: &mut Setup) -> Box<dyn Experiment> {
    setup.place_ends();
    match setup.tab {
        Tab::Link => Box::new(link::Link::new(setup)),
        Tab::Route if setup.options.route == RouteShow::Waypoints => {
            Box::new(chase::Chase::new(setup))
        }
        Tab::Route => Box::new(route::Routes::new(setup)),
        Tab::Crowd => Box::new(crowd::Walkers::new(setup)),
        Tab::Maze => Box::new(maze::Homecoming::new(setup)),
    }
}

impl Lab {
    fn is_at_end(&self) -> bool {
        self.experiment.length().is_some_and(|length| self.playhead.position >= length)
    }

    fn rebuild(&mut self) {
        (self.experiment, self.edits) = (new_experiment(&mut self.setup), None);
        self.camera.refit(self.experiment.extent(&self.setup));
        self.cursor = self.camera.clamp(self.cursor);
    }

    /// Opens the experiment afresh, at what is most worth seeing.
    fn reopen(&mut self, cx: &Context) {
        self.rebuild();
        (self.grip, self.playhead) = (None, Playhead::default());
        self.cursor = self.setup.pair()[0];
        match self.experiment.timeline() {
            Timeline::Search => self.playhead = Playhead::at_end(),
            Timeline::Live if !cx.reduces_motion => self.playhead.run(),
            Timeline::Live | Timeline::Film => {}
        }
    }

    /// Edits wait for the next frame or action, since many can arrive within one frame.
    fn apply_edits(&mut self) {
        let Some(painted) = self.edits.take() else { return };
        self.has_news = true;
        if self.experiment.adapt(&self.setup, &painted) {
            return;
        }
        let was_at_end = self.is_at_end();
        self.rebuild();
        match self.experiment.timeline() {
            Timeline::Search if was_at_end => self.playhead = Playhead::at_end(),
            Timeline::Search => {}
            Timeline::Live if self.playhead.is_running() => self.playhead.position = 0.0,
            Timeline::Live | Timeline::Film => self.playhead = Playhead::default(),
        }
    }

    fn set_grid(&mut self, grid: Grid, cx: &Context) {
        self.setup.set_grid(grid);
        self.reopen(cx);
        self.camera = Camera::fitting(self.experiment.extent(&self.setup));
    }

    fn open_map(&mut self, file: &OpenedFile, cx: &mut Context) -> Result<(), Message> {
        let in_file =
            |cause| Message::new("lab.file").with("file", &file.name).with_message("cause", cause);
        let bytes = file.bytes.as_ref().map_err(Clone::clone)?;
        let (grid, [height, width]) = read_map_middle(bytes, LARGEST_SIDE).map_err(in_file)?;
        let key =
            if height.max(width) > LARGEST_SIDE { "lab.map.cropped" } else { "lab.map.opened" };
        let news = Message::new(key).with("width", width).with("height", height);
        cx.clear_notice();
        cx.inform(in_file(news.with("cols", grid.cols()).with("rows", grid.rows())));
        self.shows_options = false;
        self.set_grid(grid, cx);
        Ok(())
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        Some(match key {
            Key::Char(digit @ '1'..='4') => Action::Show(Tab::ALL[digit as usize - '1' as usize]),
            Key::Char('p' | 'P') => Action::RunOrPause,
            Key::Char('.') => Action::Step,
            Key::Char(',') => Action::StepBack,
            Key::Char('r' | 'R') | Key::Home => Action::Reset,
            Key::End => Action::Finish,
            Key::Char('[') => Action::Speed(self.speed.saturating_sub(1)),
            Key::Char(']') => Action::Speed((self.speed + 1).min(SPEEDS.len() - 1)),
            Key::Char('o' | 'O') | Key::Command('o') => Action::OpenMap,
            _ => return None,
        })
    }
}

impl Screen<Context> for Lab {
    type Action = Action;

    fn name(&self) -> &'static str {
        "lab"
    }

    fn view(&self, ui: &mut Ui<Action>) {
        self.describe(ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.apply_edits();
        self.has_news = true;
        let is_live = self.experiment.timeline() == Timeline::Live;
        match action {
            Action::Show(tab) if tab != self.setup.tab => {
                self.setup.tab = tab;
                self.reopen(cx);
            }
            Action::RunOrPause if self.playhead.is_running() => self.playhead.pause(),
            Action::RunOrPause => {
                if self.is_at_end() {
                    self.playhead = Playhead::default();
                }
                self.playhead.run();
            }
            Action::Step => self.playhead.step(),
            Action::StepBack if !is_live => self.playhead.step_back(),
            Action::Finish if !is_live => self.playhead = Playhead::at_end(),
            Action::Reset => {
                if is_live {
                    self.rebuild();
                }
                self.playhead = Playhead::default();
            }
            Action::Speed(speed) => self.speed = speed,
            Action::Choose(options) if options != self.setup.options => {
                let is_same_show = options.route == self.setup.options.route;
                self.setup.set_options(options);
                if !(is_same_show && self.experiment.adapt(&self.setup, &[])) {
                    self.reopen(cx);
                }
            }
            Action::Generate(preset, side) => {
                (self.recipe, self.setup.seed) = ((preset, side), cx.platform.random());
                let grid = preset.map_or_else(
                    || Grid::open(side, side),
                    |kind| kind.grid(side, side, self.setup.seed),
                );
                self.set_grid(grid, cx);
            }
            Action::OpenMap => cx.platform.pick_file(),
            Action::ToggleOptions => self.shows_options = !self.shows_options,
            Action::Show(_) | Action::StepBack | Action::Finish | Action::Choose(_) => {}
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.covers_with_options(cx) {
            self.shows_options = false;
        } else if self.grip.take().is_none() {
            cx.pop();
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            _ if self.covers_with_options(cx) => return false,
            Key::Enter | Key::Char(' ') => self.use_cursor(cx),
            Key::Char(sign @ ('+' | '=' | '-')) => {
                self.camera.zoom(if sign == '-' { 1.0 / 1.5 } else { 1.5 }, Vec2::ZERO, Vec2::ZERO);
                self.camera.reveal(self.cursor);
            }
            _ if let Some(direction) = key.direction() => self.move_cursor(direction, cx),
            _ if let Some(action) = self.shortcut(key) => self.act(action, cx),
            _ => return false,
        }
        true
    }

    fn gesture(&mut self, gesture: Gesture, area: Rect, _cx: &mut Context) {
        self.handle_gesture(gesture, area);
    }

    fn open(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        let is_level = file.name.to_lowercase().ends_with(".json");
        if !is_level && let Err(problem) = self.open_map(file, cx) {
            cx.complain(problem);
        }
        !is_level
    }

    fn tick(&mut self, seconds: f64, _cx: &mut Context) {
        self.playhead.advance(seconds, self.experiment.rate() * SPEEDS[self.speed]);
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.apply_edits();
        let mut reached = self.playhead.position;
        let is_busy = self.experiment.seek(&mut reached, cx);
        // A jump to the end is kept until the end is known.
        if self.playhead.is_moving() {
            self.playhead.position = reached;
        }
        if let Some(length) = self.experiment.length() {
            self.playhead.stop_at(length);
        }
        let is_changing = is_busy || self.playhead.is_moving() && !self.experiment.is_at_rest();
        if !is_changing && self.grip.is_none() && std::mem::take(&mut self.has_news) {
            for pane in self.experiment.panes(cx) {
                cx.announce(&pane.in_words(cx));
            }
        }
        Wake::now_if(is_changing)
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.grip = None;
        self.playhead.pause();
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let Setup { grid, tab, .. } = &self.setup;
        report.note("tab", tab.name());
        report.note("step", self.playhead.position);
        report.note("running", self.playhead.is_running());
        report.note("size", [grid.rows(), grid.cols()]);
        report.note("ends", serde_json::json!(self.setup.ends()));
        let counts =
            |pane: experiment::Pane| pane.counts.into_iter().collect::<serde_json::Value>();
        report
            .note("counts", self.experiment.panes(cx).into_iter().map(counts).collect::<Vec<_>>());
        if self.setup.side() <= lianliankan::internal::board::MAX_SIDE {
            let lens = self.camera.lens(self.layout(cx).panes[0].grid);
            let centres = |row| {
                (0..grid.cols() as i32).map(|col| lens.centre(Spot::new(row, col)).into()).collect()
            };
            report.note("grid", grid.text_rows());
            report.centres = Some((0..grid.rows() as i32).map(centres).collect());
        }
    }
}
