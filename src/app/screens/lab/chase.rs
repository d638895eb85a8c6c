//! The Route tab's waypoint walker, chasing a target that the player drags.

use macroquad::math::{Vec2, vec2};

use super::experiment::{Experiment, NO_VALUE, Pane, in_slices};
use super::projection::{self, Projection};
use super::setup::Setup;
use crate::app::context::Context;
use crate::app::screens::x_ray::{ColourKey, Swatch};
use crate::gui::draw::{Canvas, ink};
use crate::gui::{Shell, Timeline};
use crate::lab::route::{Walker, path_length};
use crate::lab::{SLICE, Spot};
use crate::text::Message;

const STEPS_A_SECOND: f64 = 8.0;
/// Linking a point tests it against every other. Past the first of these counts only the links that
/// a search needs are found, and past the second even that would take minutes.
const MOST_POINTS: usize = 3_000;
const MOST_POINTS_SEARCHED: usize = 30_000;
/// Of more links, an even sample is drawn.
const MOST_LINKS: usize = 2_000;

pub struct Chase {
    walker: Walker,
    start: Spot,
    step: f64,
}

impl Chase {
    pub fn new(setup: &Setup) -> Self {
        let [start, target] = setup.pair();
        let mut chase = Self { walker: Walker::new(&setup.grid, start, target), start, step: 0.0 };
        chase.adapt(setup, &[]);
        chase
    }

    fn is_too_large(&self) -> bool {
        self.walker.graph().points().len() > MOST_POINTS_SEARCHED
    }
}

impl Experiment for Chase {
    fn timeline(&self) -> Timeline {
        Timeline::Live
    }

    fn rate(&self) -> f64 {
        STEPS_A_SECOND
    }

    fn seek(&mut self, position: &mut f64, cx: &Context) -> bool {
        if self.is_too_large() {
            return false;
        }
        let walker = &mut self.walker;
        let is_large = walker.graph().points().len() > MOST_POINTS;
        let is_done =
            in_slices(cx, || is_large && !walker.graph().is_searching() || walker.step(SLICE));
        let steps = *position - std::mem::replace(&mut self.step, *position);
        walker.advance((steps / STEPS_A_SECOND) as f32);
        !is_done
    }

    fn is_at_rest(&self) -> bool {
        self.walker.ahead().is_empty()
    }

    fn adapt(&mut self, setup: &Setup, painted: &[Spot]) -> bool {
        let [start, target] = setup.pair();
        self.walker.speed = setup.options.speed as f32;
        self.walker.turn_rate = (setup.options.turn_rate as f32).to_radians();
        if !painted.is_empty() {
            self.walker.set_grid(&setup.grid);
        }
        self.walker.set_target(target);
        start == self.start
    }

    fn occupied(&self) -> Option<Spot> {
        Some(self.walker.spot())
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
        let graph = self.walker.graph();
        let length = match graph.route() {
            Some(route) => format!("{:.1}", path_length(route)),
            None if graph.is_searching() => NO_VALUE.into(),
            None => cx.text("lab.count.no_path").into(),
        };
        let counts = vec![
            ("lab.count.length", length),
            ("lab.count.expanded", graph.expanded().to_string()),
            ("lab.count.points", graph.points().len().to_string()),
            ("lab.count.plans", self.walker.plans().to_string()),
        ];
        let colour_key = ColourKey(vec![
            (Swatch::Disc(ink::JADE), "lab.key.walker"),
            (Swatch::Ring(ink::CORAL), "lab.key.target"),
            (Swatch::Line(ink::SKY), "lab.key.sight"),
            (Swatch::Line(ink::GOLD), "lab.key.route"),
        ]);
        vec![Pane { title: cx.text("lab.route.waypoints").into(), counts, colour_key }]
    }

    fn draw(&self, _pane: usize, setup: &Setup, projection: &Projection, canvas: &mut Canvas) {
        let (graph, [start, target]) = (self.walker.graph(), setup.pair());
        for (from, to) in graph.links().step_by(1 + graph.links().count() / MOST_LINKS) {
            canvas.line(
                projection.centre(from),
                projection.centre(to),
                1.0,
                ink::SKY.with_alpha(0.17),
            );
        }
        projection.walls(canvas, &setup.grid);
        let points = graph
            .points()
            .iter()
            .map(|&point| projection.centre(point))
            .filter(|&at| projection.shot.area.contains(at));
        if points.clone().nth(MOST_POINTS).is_none() {
            for at in points {
                canvas.disc(at, projection.size(0.14, 1.0), ink::SKY);
            }
        }
        let [row, col] = self.walker.position();
        let at = projection.place(vec2(col, row));
        let ahead = self.walker.ahead().iter().map(|&point| projection.centre(point));
        projection.bold_line(canvas, &[at].into_iter().chain(ahead).collect::<Vec<_>>(), ink::GOLD);
        let radius = projection.end(canvas, start, false, ink::SKY) * 1.1;
        projection.end(canvas, target, true, ink::CORAL);
        let facing = Vec2::from_angle(self.walker.heading()) * radius;
        projection::ball(canvas, at, radius, ink::JADE);
        projection::chevron(canvas, at, facing);
    }

    fn status(&self) -> Message {
        let graph = self.walker.graph();
        Message::new(match graph.route() {
            _ if self.is_too_large() => "lab.route.too_many_points",
            Some(_) => "lab.route.chasing",
            None if graph.is_searching() => "lab.route.searching",
            None => "lab.route.no_path",
        })
    }
}
