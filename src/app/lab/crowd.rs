//! The Crowd tab: a plan is made, and then walked.

use lianliankan::internal::lab::SLICE;
use lianliankan::internal::lab::crowd::{Crowd, Plan, Planner, Status, Trip};
use lianliankan::internal::text::Message;
use macroquad::color::{Color, WHITE, hsl_to_rgb};
use macroquad::math::Vec2;

use super::experiment::{Experiment, NO_VALUE, Pane, Swatch, Timeline, in_slices};
use super::lens::{self, Lens, blend, point};
use super::setup::{Options, Setup};
use crate::app::context::Context;
use crate::gui::Shell;
use crate::gui::draw::{Canvas, ink};

/// About half a second of improving. Starting to play ends it sooner.
const IMPROVING_SLICES: usize = 1_000;
/// With more walkers than this, their routes would only be a tangle.
const MOST_ROUTES_DRAWN: usize = 30;

pub struct Walkers {
    crowd: Crowd,
    planner: Planner,
    trips: Vec<Trip>,
    slices_left: usize,
    step: f64,
}

impl Walkers {
    pub fn new(setup: &Setup) -> Self {
        let trips: Vec<_> =
            setup.ends().as_chunks().0.iter().map(|&[start, goal]| Trip { start, goal }).collect();
        let planner = setup.options.planner;
        let crowd = Crowd::new(&setup.grid, &trips, planner, setup.seed)
            .expect("the setup limits the crowd");
        Self { crowd, planner, trips, slices_left: IMPROVING_SLICES, step: 0.0 }
    }

    fn is_planning(&self) -> bool {
        match self.crowd.status() {
            Status::Measuring | Status::Searching => true,
            Status::Improving => self.slices_left > 0,
            Status::Solved | Status::Failed(_) => false,
        }
    }

    /// The plan or, so that the jam can be watched, an attempt that failed.
    fn shown(&self) -> Option<&Plan> {
        self.crowd.plan().or(self.crowd.attempt().filter(|_| !self.is_planning()))
    }

    /// Where a walker is now, as a [`point`].
    fn position(&self, walker: usize) -> Vec2 {
        let Some(plan) = self.shown() else { return point(self.trips[walker].start) };
        let [from, to] =
            [0, 1].map(|ahead| point(plan.position(walker, self.step as usize + ahead)));
        from.lerp(to, self.step.fract() as f32)
    }

    /// A waiting walker is ringed, and points at the one it waits for.
    fn draw_waits(&self, plan: &Plan, lens: &Lens, canvas: &mut Canvas) {
        let (radius, width) = (lens.size(0.4, 3.0) + 1.5, lens.size(0.1, 1.5));
        for wait in plan.waits(self.step as usize) {
            let [from, to] =
                [wait.walker, wait.for_walker].map(|walker| lens.place(self.position(walker)));
            let along = (to - from).normalize_or_zero() * radius;
            if from.distance(to) > 2.5 * radius {
                canvas.line(from + along, to - along, width, WHITE);
            }
            canvas.ring(from, radius, width, WHITE);
            lens::chevron(canvas, from, along);
        }
    }
}

/// Hues a golden angle apart, so that any few walkers differ.
fn colour(walker: usize) -> Color {
    hsl_to_rgb((0.55 + walker as f32 * 0.382).fract(), 0.85, 0.66)
}

impl Experiment for Walkers {
    fn timeline(&self) -> Timeline {
        Timeline::Film
    }

    fn rate(&self) -> f64 {
        4.0
    }

    fn length(&self) -> Option<f64> {
        (!self.is_planning()).then(|| self.shown().map_or(0, Plan::steps) as f64)
    }

    fn seek(&mut self, position: &mut f64, cx: &Context) -> bool {
        let is_awaited = *position > 0.0;
        let is_ready = in_slices(cx, || {
            if self.crowd.status() == Status::Improving {
                self.slices_left = if is_awaited { 0 } else { self.slices_left.saturating_sub(1) };
            }
            !self.is_planning() || self.crowd.step(SLICE)
        });
        if !is_ready {
            *position = 0.0;
        }
        let step = position.min(self.length().unwrap_or(0.0));
        self.step = if cx.reduces_motion { step.floor() } else { step };
        !is_ready
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
        let state = match self.crowd.status() {
            Status::Failed(failure) => failure.message(),
            Status::Measuring | Status::Searching => Message::new("lab.crowd.planning"),
            Status::Improving if self.is_planning() => Message::new("lab.crowd.improving"),
            Status::Improving | Status::Solved => Message::new("lab.crowd.solved"),
        };
        let title = Message::new("lab.crowd.title").with_message("planner", self.planner.label());
        let walkers = self.trips.len();
        let home =
            (0..walkers).filter(|&walker| self.position(walker) == point(self.trips[walker].goal));
        let cost = self.crowd.plan().map(Plan::sum_of_costs);
        let ratio = cost
            .zip(self.crowd.lower_bound())
            .map(|(cost, least)| cost.max(1) as f64 / least.max(1) as f64);
        let counts = vec![
            (
                "lab.count.step",
                format!("{} / {}", self.step as usize, self.shown().map_or(0, Plan::steps)),
            ),
            ("lab.count.home", format!("{} / {walkers}", home.count())),
            ("lab.count.cost", cost.map_or(NO_VALUE.into(), |cost| cost.to_string())),
            ("lab.count.ratio", ratio.map_or(NO_VALUE.into(), |ratio| format!("{ratio:.2}"))),
        ];
        vec![Pane { title: cx.say(&title.with_message("state", state)), counts }]
    }

    fn draw(&self, _pane: usize, setup: &Setup, lens: &Lens, canvas: &mut Canvas) {
        lens.walls(canvas, &setup.grid);
        let (radius, plan) = (lens.size(0.4, 3.0), self.shown());
        let paths = plan
            .map(Plan::paths)
            .filter(|paths| paths.len() <= MOST_ROUTES_DRAWN)
            .unwrap_or_default();
        for (walker, path) in paths.iter().enumerate() {
            let mut line = vec![lens.place(self.position(walker))];
            line.extend(lens.line(path.get(self.step as usize + 1..).unwrap_or_default()));
            let faint = blend(ink::NIGHT, colour(walker), 0.5);
            line.windows(2)
                .for_each(|leg| canvas.line(leg[0], leg[1], lens.size(0.08, 1.0), faint));
        }
        for (walker, trip) in self.trips.iter().enumerate() {
            canvas.ring(
                lens.centre(trip.goal),
                radius * 1.1,
                (radius * 0.25).max(1.0),
                colour(walker).with_alpha(0.8),
            );
        }
        for walker in 0..self.trips.len() {
            lens::ball(canvas, lens.place(self.position(walker)), radius, colour(walker));
        }
        if let Some(plan) = plan {
            self.draw_waits(plan, lens, canvas);
        }
    }

    fn key(&self, options: &Options) -> Vec<(Swatch, &'static str)> {
        let mut key = vec![
            (Swatch::Disc(colour(0)), "lab.key.walker"),
            (Swatch::Ring(colour(0)), "lab.key.goal"),
        ];
        key.extend(
            (options.planner == Planner::Priority)
                .then_some((Swatch::Ring(WHITE), "lab.key.waits")),
        );
        key
    }
}
