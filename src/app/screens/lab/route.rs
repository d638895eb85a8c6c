//! The Route tab: A* beside a rival, on the same query.

use macroquad::color::Color;

use super::experiment::{Experiment, NO_VALUE, Pane, in_slices};
use super::projection::{Projection, blend};
use super::setup::{RouteShow, Setup};
use crate::app::context::Context;
use crate::app::screens::x_ray::{ColourKey, Swatch};
use crate::gui::draw::{Canvas, ink};
use crate::gui::{Shell, Timeline};
use crate::lab::route::{Method, Search, Visit, path_length};
use crate::lab::{SLICE, Spot, Ties};
use crate::text::Message;

/// The frontier from the start, and the one from the goal.
const SIDE_COLOURS: [Color; 2] = [ink::SKY, Color::from_hex(0xf0_8fe6)];
const MOST_JUMPS_DRAWN: usize = 4_000;
/// A search is timed over at least this many slices, as a clock may tick only once a millisecond.
const TIMED_SLICES: usize = 12;

fn cell_colour(from_goal: bool, closed: bool) -> Color {
    let colour = SIDE_COLOURS[usize::from(from_goal)];
    if closed { blend(ink::NIGHT, colour, 0.42) } else { colour }
}

pub struct Routes {
    runs: [Run; 2],
    ends: [Spot; 2],
    cells: usize,
}

struct Run {
    method: Method,
    search: Search,
    stopwatch: Stopwatch,
}

/// Times a search by repeating it at full speed, out of sight.
#[derive(Default)]
struct Stopwatch {
    search: Option<Search>,
    slices: usize,
    expanded: usize,
    seconds: f64,
    result: Option<f64>,
}

impl Stopwatch {
    /// Does a slice of timing a `finished` search, and says whether the result is in.
    fn step(&mut self, finished: &Search, [start, goal]: [Spot; 2], cx: &Context) -> bool {
        if self.result.is_some() {
            return true;
        }
        let search = self.search.get_or_insert_with(|| finished.clone());
        let (began, mut work) = (cx.platform.now(), 0);
        while work < SLICE {
            if search.is_finished() {
                search.begin(start, goal);
            }
            let before = search.expanded();
            search.step(SLICE);
            self.expanded += search.expanded() - before;
            work += search.expanded() - before + 1;
        }
        self.seconds += (cx.platform.now() - began).max(0.0);
        self.slices += 1;
        if self.slices >= TIMED_SLICES && self.expanded >= finished.expanded() {
            self.result =
                Some(self.seconds * finished.expanded() as f64 / self.expanded.max(1) as f64);
            self.search = None;
        }
        self.result.is_some()
    }
}

impl Run {
    /// Its expansions, and one step more if it ended by finding that no more are needed.
    fn steps(&self) -> usize {
        let ended_on_goal =
            self.search.path().is_some() && !matches!(self.method, Method::Bidirectional(_));
        self.search.expanded() + usize::from(self.search.is_finished() && !ended_on_goal)
    }

    /// Does a slice of work towards step `wanted`, and says whether it is there.
    fn seek(&mut self, wanted: usize, [start, goal]: [Spot; 2]) -> bool {
        if wanted < self.steps() {
            self.search.begin(start, goal);
        }
        let mut work = 0;
        while work < SLICE && self.search.expanded() < wanted && !self.search.is_finished() {
            // An expansion costs at least a unit of work, so this never overshoots.
            let share = SLICE.min(wanted - self.search.expanded());
            self.search.step(share);
            work += share;
        }
        self.search.is_finished() || self.search.expanded() == wanted
    }

    fn pane(&self, cx: &Shell) -> Pane {
        let length = match self.search.path() {
            Some(path) => format!("{:.1}", path_length(path)),
            None if self.search.is_finished() => cx.text("lab.count.no_path").into(),
            None => NO_VALUE.into(),
        };
        let time = self.stopwatch.result.map_or(NO_VALUE.into(), |seconds| {
            let (key, value) = if seconds < 1e-3 {
                ("lab.unit.micros", seconds * 1e6)
            } else {
                ("lab.unit.millis", seconds * 1e3)
            };
            cx.say(
                &Message::new(key).with("value", format!("{value:.*}", usize::from(value < 100.0))),
            )
        });
        let expanded = self.search.expanded().to_string();
        let counts = vec![
            ("lab.count.length", length),
            ("lab.count.expanded", expanded),
            ("lab.count.time", time),
        ];
        Pane { title: cx.say(&self.method.label()), counts, colour_key: self.colour_key() }
    }

    fn colour_key(&self) -> ColourKey {
        let cell = |from_goal, closed| Swatch::Cell(cell_colour(from_goal, closed));
        let mut key =
            vec![(cell(false, false), "lab.key.open"), (cell(false, true), "lab.key.closed")];
        if matches!(self.method, Method::Bidirectional(_)) {
            key.push((cell(true, false), "lab.key.open_from_goal"));
            key.push((cell(true, true), "lab.key.closed_from_goal"));
        }
        key.push((Swatch::Line(ink::GOLD), "lab.key.path"));
        ColourKey(key)
    }
}

impl Routes {
    pub fn new(setup: &Setup) -> Self {
        let (options, ends) = (setup.options, setup.pair());
        let rival = match options.route {
            RouteShow::JumpPoints => Method::JumpPoints,
            RouteShow::Bidirectional | RouteShow::Waypoints => Method::Bidirectional(options.moves),
        };
        let (moves, ties) =
            (rival.moves(), if options.has_poor_ties { Ties::Oldest } else { Ties::Nearest });
        let runs = [Method::AStar(moves, ties), rival].map(|method| {
            let mut search = Search::new(&setup.grid, method);
            search.begin(ends[0], ends[1]);
            Run { method, search, stopwatch: Stopwatch::default() }
        });
        Self { runs, ends, cells: setup.grid.rows() * setup.grid.cols() }
    }
}

impl Experiment for Routes {
    fn timeline(&self) -> Timeline {
        Timeline::Steps
    }

    fn rate(&self) -> f64 {
        (self.cells as f64 / 20.0).max(15.0)
    }

    fn length(&self) -> Option<usize> {
        let steps = |run: &Run| run.search.is_finished().then(|| run.steps());
        Some(steps(&self.runs[0])?.max(steps(&self.runs[1])?))
    }

    fn seek(&mut self, position: &mut f64, cx: &Context) -> bool {
        let (wanted, ends) = (*position as usize, self.ends);
        !in_slices(cx, || {
            let are_there = self.runs.each_mut().map(|run| run.seek(wanted, ends));
            let mut finished = self.runs.iter_mut().filter(|run| run.search.is_finished());
            are_there == [true; 2] && finished.all(|run| run.stopwatch.step(&run.search, ends, cx))
        })
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
        self.runs.iter().map(|run| run.pane(cx)).collect()
    }

    fn draw(&self, pane: usize, setup: &Setup, projection: &Projection, canvas: &mut Canvas) {
        let Run { method, search, .. } = &self.runs[pane];
        let colour = |visit: Visit| cell_colour(visit.from_goal, visit.closed);
        if *method == Method::JumpPoints {
            projection.walls(canvas, &setup.grid);
            let jumps = || search.visits().take(MOST_JUMPS_DRAWN);
            for jump in jumps() {
                projection.path(
                    canvas,
                    &[jump.parent, jump.spot],
                    projection.size(0.14, 1.2),
                    cell_colour(false, true),
                );
            }
            for jump in jumps() {
                canvas.disc(projection.centre(jump.spot), projection.size(0.36, 2.0), colour(jump));
            }
        } else {
            projection.shade(canvas, |spot| search.visit(spot).map(colour));
            projection.walls(canvas, &setup.grid);
        }
        projection.bold_line(
            canvas,
            &projection.line(search.path().unwrap_or_default()),
            ink::GOLD,
        );
        for (is_goal, end) in [false, true].into_iter().zip(setup.pair()) {
            projection.end(canvas, end, is_goal, SIDE_COLOURS[usize::from(is_goal)]);
        }
    }

    fn status(&self) -> Message {
        let [one, other] = self.runs.each_ref().map(|run| &run.search);
        Message::new(match one.path() {
            _ if !one.is_finished() || !other.is_finished() => "lab.route.searching",
            Some(_) => "lab.route.found",
            None => "lab.route.no_path",
        })
    }
}
