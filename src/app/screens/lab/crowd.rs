//! The Crowd tab: a plan is made, and then walked.

use macroquad::color::{Color, WHITE, hsl_to_rgb};
use macroquad::math::{Rect, Vec2};

use super::experiment::{Experiment, NO_VALUE, Pane, in_slices};
use super::projection::{self, Projection, blend, point};
use super::setup::Setup;
use crate::app::context::Context;
use crate::app::screens::x_ray::{ColourKey, Swatch, add_status};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::widgets::Surface;
use crate::gui::{Shell, Timeline};
use crate::lab::SLICE;
use crate::lab::crowd::{Crowd, Plan, Planner, Status, Trip};
use crate::text::Message;

/// About a second of looking for a first plan. A crowd that is too dense could use any amount.
const SEARCHING_SLICES: usize = 2_000;
/// About half a second of improving. Starting to play ends it sooner.
const IMPROVING_SLICES: usize = 1_000;
/// With more walkers than this, their routes would only be a tangle.
const MOST_ROUTES_DRAWN: usize = 30;

pub struct Walkers {
    crowd: Crowd,
    planner: Planner,
    trips: Vec<Trip>,
    /// The slices of work spent on looking for a first plan, and on improving it.
    searched: usize,
    improved: usize,
    step: f64,
}

impl Walkers {
    pub fn new(setup: &Setup) -> Self {
        let trips: Vec<_> =
            setup.ends().as_chunks().0.iter().map(|&[start, goal]| Trip { start, goal }).collect();
        let planner = setup.options.planner;
        let crowd = Crowd::new(&setup.grid, &trips, planner, setup.seed)
            .expect("the setup limits the crowd");
        Self { crowd, planner, trips, searched: 0, improved: 0, step: 0.0 }
    }

    fn is_planning(&self) -> bool {
        !matches!(self.crowd.status(), Status::Solved | Status::Failed(_))
    }

    /// Does a slice of planning, and says whether it is over. A player who `is_waiting` gets the
    /// first plan there is.
    fn plan(&mut self, is_waiting: bool) -> bool {
        let is_improving = self.crowd.status() == Status::Improving;
        self.searched += usize::from(self.crowd.status() == Status::Searching);
        self.improved += usize::from(is_improving);
        let is_spent = self.searched > SEARCHING_SLICES || self.improved > IMPROVING_SLICES;
        if is_spent || is_improving && is_waiting {
            self.crowd.stop();
        }
        self.crowd.step(SLICE)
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
    fn draw_waits(&self, plan: &Plan, projection: &Projection, canvas: &mut Canvas) {
        let (radius, width) = (projection.size(0.4, 3.0) + 1.5, projection.size(0.1, 1.5));
        for wait in plan.waits(self.step as usize) {
            let [from, to] = [wait.walker, wait.for_walker]
                .map(|walker| projection.place(self.position(walker)));
            let along = (to - from).normalize_or_zero() * radius;
            if from.distance(to) > 2.5 * radius {
                canvas.line(from + along, to - along, width, WHITE);
            }
            canvas.ring(from, radius, width, WHITE);
            projection::chevron(canvas, from, along);
        }
    }

    /// The walkers that the status names.
    fn named(&self) -> Vec<usize> {
        match self.crowd.status() {
            Status::Failed(failure) => failure.walkers(),
            _ => Vec::new(),
        }
    }

    /// Rings a walker and its goal in red, and gives them its number.
    fn draw_named(&self, walker: usize, projection: &Projection, canvas: &mut Canvas) {
        let Trip { start, goal } = self.trips[walker];
        let ([start, goal], radius) =
            ([start, goal].map(|end| projection.centre(end)), projection.size(0.6, 11.0));
        canvas.line(start, goal, 1.5, ink::CORAL.with_alpha(0.6));
        for (at, fill, digits) in [(goal, ink::NIGHT, WHITE), (start, ink::CORAL, ink::NIGHT)] {
            canvas.disc(at, radius + 1.5, ink::NIGHT);
            canvas.disc(at, radius, fill);
            canvas.ring(at, radius, 2.0, ink::CORAL);
            canvas.text(
                &(walker + 1).to_string(),
                at,
                TextStyle::sized(11.0, digits).bold().centred(),
            );
        }
    }

    fn colour_key(&self) -> ColourKey {
        let mut key = vec![
            (Swatch::Disc(colour(0)), "lab.key.walker"),
            (Swatch::Ring(colour(0)), "lab.key.goal"),
        ];
        if self.planner == Planner::Priority {
            key.push((Swatch::Ring(WHITE), "lab.key.waits"));
        }
        ColourKey(key)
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

    fn length(&self) -> Option<usize> {
        (!self.is_planning()).then(|| self.shown().map_or(0, Plan::steps))
    }

    fn seek(&mut self, position: &mut f64, cx: &Context) -> bool {
        let is_ready = in_slices(cx, || self.plan(*position > 0.0));
        if !is_ready {
            *position = 0.0;
        }
        let step = position.min(self.length().unwrap_or(0) as f64);
        self.step = if cx.shell.reduces_motion { step.floor() } else { step };
        !is_ready
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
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
        vec![Pane {
            title: cx.say(&title.with("walkers", walkers)),
            counts,
            colour_key: self.colour_key(),
        }]
    }

    fn draw(&self, _pane: usize, setup: &Setup, projection: &Projection, canvas: &mut Canvas) {
        projection.walls(canvas, &setup.grid);
        let (radius, plan) = (projection.size(0.4, 3.0), self.shown());
        let paths = plan
            .map(Plan::paths)
            .filter(|paths| paths.len() <= MOST_ROUTES_DRAWN)
            .unwrap_or_default();
        for (walker, path) in paths.iter().enumerate() {
            let mut line = vec![projection.place(self.position(walker))];
            line.extend(projection.line(path.get(self.step as usize + 1..).unwrap_or_default()));
            let faint = blend(ink::NIGHT, colour(walker), 0.5);
            projection::polyline(canvas, &line, projection.size(0.08, 1.0), faint);
        }
        for (walker, trip) in self.trips.iter().enumerate() {
            canvas.ring(
                projection.centre(trip.goal),
                radius * 1.1,
                (radius * 0.25).max(1.0),
                colour(walker).with_alpha(0.8),
            );
        }
        for walker in 0..self.trips.len() {
            projection::ball(
                canvas,
                projection.place(self.position(walker)),
                radius,
                colour(walker),
            );
        }
        if let Some(plan) = plan {
            self.draw_waits(plan, projection, canvas);
        }
        for walker in self.named() {
            self.draw_named(walker, projection, canvas);
        }
    }

    fn status(&self) -> Message {
        match self.crowd.status() {
            Status::Failed(failure) => failure.message(),
            Status::Measuring | Status::Searching => Message::new("lab.crowd.planning")
                .with("percent", 100 * self.searched / SEARCHING_SLICES),
            Status::Improving => Message::new("lab.crowd.improving"),
            Status::Solved if self.length().is_some_and(|last| self.step >= last as f64) => {
                Message::new("lab.crowd.finished").with("steps", self.step)
            }
            Status::Solved => Message::new("lab.crowd.solved"),
        }
    }

    fn add_details(&self, surface: &mut Surface, column: &mut Rect) {
        add_status(surface, column, &self.status());
        let style = TextStyle::caption(surface.theme.muted);
        surface.prose(column, surface.cx.text("lab.crowd.figures"), style);
    }
}
