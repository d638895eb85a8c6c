//! The experiment in use, kept in step with the player's setup and with the playhead.

use super::chase::Chase;
use super::crowd::Walkers;
use super::experiment::Experiment;
use super::link::Link;
use super::maze::MazeRun;
use super::painted::Painted;
use super::route::Routes;
use super::setup::{Options, RouteShow, Setup, Tab};
use crate::app::context::Context;
use crate::gui::{Playhead, Seek, Timeline, Wake};
use crate::lab::{Grid, Spot};

pub struct Workbench {
    pub setup: Setup,
    pub experiment: Box<dyn Experiment>,
    pub playhead: Playhead,
    /// The cells painted since the experiment last heard of the setup, if anything has changed.
    edits: Option<Vec<Spot>>,
    /// The key that the grid on show is stored under, once it is.
    key: Option<String>,
    /// How many painted grids are stored.
    stored_count: usize,
    /// Whether the setup has changed since it was stored.
    has_changed: bool,
}

fn new_experiment(setup: &mut Setup) -> Box<dyn Experiment> {
    setup.place_ends();
    match setup.tab {
        Tab::Link => Box::new(Link::new(setup)),
        Tab::Route if setup.options.route == RouteShow::Waypoints => Box::new(Chase::new(setup)),
        Tab::Route => Box::new(Routes::new(setup)),
        Tab::Crowd => Box::new(Walkers::new(setup)),
        Tab::Maze => Box::new(MazeRun::new(setup)),
    }
}

impl Default for Workbench {
    fn default() -> Self {
        let mut setup = Setup::new();
        let experiment = new_experiment(&mut setup);
        let playhead = Playhead::new(experiment.timeline(), experiment.rate());
        let mut bench = Self {
            setup,
            experiment,
            playhead,
            edits: None,
            key: None,
            stored_count: 0,
            has_changed: false,
        };
        bench.load(Seek::End);
        bench
    }
}

impl Workbench {
    /// The rows and columns that the experiment uses.
    pub fn extent(&self) -> [usize; 2] {
        self.experiment.extent(&self.setup)
    }

    pub fn show(&mut self, tab: Tab, cx: &Context) {
        if std::mem::replace(&mut self.setup.tab, tab) != tab {
            self.reopen(cx);
        }
    }

    pub fn choose(&mut self, options: Options, cx: &Context) {
        let before = std::mem::replace(&mut self.setup.options, options);
        let is_same_show = options.route == before.route;
        if options != before && !(is_same_show && self.experiment.adapt(&self.setup, &[])) {
            self.reopen(cx);
        }
    }

    pub fn gather(&mut self, walkers: usize, cx: &Context) {
        self.setup.set_walkers(walkers);
        self.reopen(cx);
    }

    /// A painted grid stays stored, and this one joins it if it is painted on.
    pub fn set_grid(&mut self, grid: Grid, cx: &mut Context) {
        self.store(cx);
        self.key = None;
        self.setup.set_grid(grid);
        self.reopen(cx);
    }

    /// Whether there is a painted grid other than the one on show.
    pub fn can_restore(&self) -> bool {
        self.stored_count > usize::from(self.key.is_some())
    }

    /// Goes to the latest painted grid or, from one of those, to the one before it. It goes to that
    /// grid's tab too if `takes_tab`.
    pub fn restore(&mut self, takes_tab: bool, cx: &mut Context) {
        self.store(cx);
        let grids = cx.store.all::<Painted>();
        let shown = grids.iter().position(|(key, _)| Some(key) == self.key.as_ref());
        self.stored_count = grids.len();
        let next = shown.map_or(0, |place| (place + 1) % grids.len());
        if let Some((key, painted)) = grids.into_iter().nth(next) {
            if takes_tab {
                self.setup.tab = painted.tab;
            }
            painted.restore(&mut self.setup);
            self.reopen(cx);
            (self.key, self.has_changed) = (Some(key), false);
        }
    }

    /// Stores the grid, if the player has painted on it.
    pub fn store(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_changed) && self.setup.is_painted {
            self.stored_count += usize::from(self.key.is_none());
            cx.store.keep(&mut self.key, &Painted::of(&self.setup), cx.platform.random());
        }
    }

    /// Paints or clears a wall. No wall goes on an end or a walker.
    pub fn paint(&mut self, spot: Spot, is_wall: bool) {
        let is_taken =
            self.setup.ends().contains(&spot) || self.experiment.occupied() == Some(spot);
        if self.setup.grid.is_free(spot) == is_wall && !(is_taken && is_wall) {
            self.setup.grid.set_wall(spot, is_wall);
            self.edits.get_or_insert_default().push(spot);
            (self.setup.is_painted, self.has_changed) = (true, true);
        }
    }

    pub fn move_end(&mut self, index: usize, to: Spot) {
        if self.setup.move_end(index, to) {
            self.edits.get_or_insert_default();
            self.has_changed = true;
        }
    }

    /// Edits wait for the next frame or action, since many can arrive within one frame. Returns
    /// whether there were any.
    pub fn apply_edits(&mut self) -> bool {
        let Some(painted) = self.edits.take() else { return false };
        if !self.experiment.adapt(&self.setup, &painted) {
            let (was_at_end, was_running) = (self.playhead.is_at_end(), self.playhead.is_running());
            self.experiment = new_experiment(&mut self.setup);
            match self.experiment.timeline() {
                Timeline::Steps if !was_at_end => self.playhead.set_rate(self.experiment.rate()),
                Timeline::Steps => self.load(Seek::End),
                Timeline::Live if was_running => self.load(Seek::RunOrPause),
                Timeline::Live | Timeline::Film => self.load(Seek::Start),
            }
        }
        true
    }

    pub fn seek(&mut self, seek: Seek) {
        if seek == Seek::Start && self.experiment.timeline() == Timeline::Live {
            self.experiment = new_experiment(&mut self.setup);
        }
        self.playhead.seek(seek);
    }

    /// Does a frame's work towards the playhead, and returns when there is more to show.
    pub fn update(&mut self, cx: &Context) -> Wake {
        let mut reached = self.playhead.position();
        let is_busy = self.experiment.seek(&mut reached, cx);
        self.playhead.hold_back(reached);
        self.playhead.set_length(self.experiment.length());
        let wake = if self.experiment.is_at_rest() { Wake::Never } else { self.playhead.wake() };
        wake.sooner(Wake::now_if(is_busy))
    }

    fn reopen(&mut self, cx: &Context) {
        (self.experiment, self.edits, self.has_changed) =
            (new_experiment(&mut self.setup), None, true);
        // The playhead starts at what is most worth seeing.
        self.load(match self.experiment.timeline() {
            Timeline::Steps => Seek::End,
            Timeline::Live if !cx.shell.reduces_motion => Seek::RunOrPause,
            Timeline::Live | Timeline::Film => Seek::Start,
        });
    }

    fn load(&mut self, first: Seek) {
        self.playhead.load(self.experiment.timeline(), self.experiment.rate());
        self.playhead.set_length(self.experiment.length());
        self.playhead.seek(first);
    }
}
