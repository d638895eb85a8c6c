//! The Maze tab: Bob walks home on the best of the routes that evolve while obstacles move.

use macroquad::math::{Rect, Vec2, vec2};

use super::experiment::{Experiment, NO_VALUE, Pane, in_slices};
use super::maze_results::{add_plot, add_table};
use super::projection::{self, Projection, blend, point};
use super::setup::{Options, Setup};
use crate::app::context::Context;
use crate::app::screens::x_ray::{ColourKey, Swatch, add_status};
use crate::gui::art::icons;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::ease_out;
use crate::gui::widgets::Surface;
use crate::gui::{Shell, Timeline};
use crate::lab::maze::{Algorithm, Maze, Motion, Race};
use crate::lab::{SLICE, Spot};
use crate::text::Message;

/// A step is a generation. Bob and the obstacles each move once in so many.
const BOB_BEAT: usize = 6;
const CHANGE_BEAT: usize = 24;
/// For how many generations the status tells of an arrival: three seconds at normal speed.
const ARRIVAL_NEWS: usize = 72;
/// The faint routes stop once they hold this many lines.
const MOST_LINES: usize = 8_000;

pub struct MazeRun {
    race: Race,
    motion: Motion,
    guide: Algorithm,
    generation: usize,
    /// How far the next generation is due, for gliding. `None` where motion is reduced.
    fraction: Option<f32>,
    bob_was: Spot,
    /// Which obstacles were present before the latest change.
    were_present: Vec<bool>,
    arrivals: usize,
    /// The generation in which Bob last got home.
    arrived_at: Option<usize>,
}

impl MazeRun {
    pub fn new(setup: &Setup) -> Self {
        let Options { motion, guide, .. } = setup.options;
        let race =
            Race::new(Maze::between(&setup.grid, setup.pair(), motion, setup.seed), setup.seed);
        let (bob_was, were_present) = (race.bob(), Vec::new());
        Self {
            race,
            motion,
            guide,
            generation: 0,
            fraction: None,
            bob_was,
            were_present,
            arrivals: 0,
            arrived_at: None,
        }
    }

    fn end_generation(&mut self) {
        self.generation += 1;
        if self.generation.is_multiple_of(CHANGE_BEAT) {
            self.were_present =
                self.race.maze().obstacles().iter().map(|obstacle| obstacle.present).collect();
            self.race.change();
        }
        // Off the obstacles' beat, so that the routes have had a moment to answer a change.
        if self.generation % BOB_BEAT == BOB_BEAT / 2 {
            let (from, to) = (self.race.bob(), self.race.walk(self.guide));
            if from != to && to == self.race.maze().home() {
                self.arrivals += 1;
                self.arrived_at = Some(self.generation);
            }
            self.bob_was = if from.steps_to(to) > 1 { to } else { from };
        }
    }

    /// How far through a move something is that began `since` generations ago and takes a beat of
    /// Bob's.
    fn progress(&self, since: usize) -> f32 {
        self.fraction.map_or(1.0, |fraction| ((since as f32 + fraction) / BOB_BEAT as f32).min(1.0))
    }

    fn draw_obstacles(&self, projection: &Projection, canvas: &mut Canvas) {
        let progress = ease_out(self.progress(self.generation % CHANGE_BEAT));
        let shades =
            [ink::CORAL, blend(ink::CORAL, ink::NIGHT, 0.15), blend(ink::CORAL, ink::NIGHT, 0.5)];
        for (index, obstacle) in self.race.maze().obstacles().iter().enumerate() {
            let was_present = self.were_present.get(index).copied().unwrap_or(obstacle.present);
            let [before, now] = [was_present, obstacle.present].map(f32::from);
            canvas.opacity = (before + (now - before) * progress).max(0.1);
            let corner = point(obstacle.previous).lerp(point(obstacle.corner), progress);
            projection.block(
                canvas,
                corner,
                point(Spot::new(obstacle.rows, obstacle.cols)),
                shades,
            );
        }
        canvas.opacity = 1.0;
    }
}

fn draw_bob(canvas: &mut Canvas, at: Vec2, radius: f32) {
    projection::ball(canvas, at, radius, ink::PALE_GOLD);
    for side in [-1.0, 1.0] {
        canvas.disc(at + vec2(0.34 * side, -0.2) * radius, 0.14 * radius, ink::NIGHT);
        canvas.line(
            at + vec2(0.36 * side, 0.3) * radius,
            at + vec2(0.0, 0.46) * radius,
            0.14 * radius,
            ink::NIGHT,
        );
    }
}

impl Experiment for MazeRun {
    fn timeline(&self) -> Timeline {
        Timeline::Live
    }

    fn rate(&self) -> f64 {
        24.0
    }

    fn seek(&mut self, position: &mut f64, cx: &Context) -> bool {
        let is_there = in_slices(cx, || {
            if self.generation < *position as usize && self.race.step(SLICE) {
                self.end_generation();
            }
            self.generation >= *position as usize
        });
        *position = position.min(self.generation as f64 + 1.0);
        self.fraction =
            (!cx.shell.reduces_motion).then_some((*position - self.generation as f64) as f32);
        !is_there
    }

    fn adapt(&mut self, setup: &Setup, painted: &[Spot]) -> bool {
        self.guide = setup.options.guide;
        if !painted.is_empty() {
            self.race.set_walls(painted.iter().map(|&spot| (spot, !setup.grid.is_free(spot))));
            self.were_present.clear();
        }
        let maze = self.race.maze();
        setup.pair() == [maze.entrance(), maze.home()] && setup.options.motion == self.motion
    }

    fn occupied(&self) -> Option<Spot> {
        Some(self.race.bob())
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
        let length = match self.race.evolution(self.guide).best() {
            Some(best) if best.is_legal() => best.steps().to_string(),
            Some(_) => cx.text("lab.count.blocked").into(),
            None => NO_VALUE.into(),
        };
        let counts = vec![
            ("lab.count.generation", self.generation.to_string()),
            ("lab.count.changes", (self.generation / CHANGE_BEAT).to_string()),
            ("lab.count.best", length),
            ("lab.count.arrivals", self.arrivals.to_string()),
        ];
        let colour_key = ColourKey(vec![
            (Swatch::Cell(ink::CORAL), "lab.key.obstacle"),
            (Swatch::Line(ink::SKY), "lab.key.population"),
            (Swatch::Line(ink::GOLD), "lab.key.best"),
            (Swatch::Disc(ink::JADE), "lab.key.home"),
        ]);
        vec![Pane { title: cx.text("lab.maze.title").into(), counts, colour_key }]
    }

    fn draw(&self, _pane: usize, setup: &Setup, projection: &Projection, canvas: &mut Canvas) {
        let (evolution, [entrance, home]) = (self.race.evolution(self.guide), setup.pair());
        projection.walls(canvas, &setup.grid);
        self.draw_obstacles(projection, canvas);
        let lines = evolution.population().iter().map(|route| projection.line(route.spots()));
        let legs = lines.flat_map(|line| (1..line.len()).map(move |to| (line[to - 1], line[to])));
        for (from, to) in legs.take(MOST_LINES) {
            canvas.line(from, to, projection.size(0.1, 1.0), ink::SKY.with_alpha(0.16));
        }
        let progress = self.progress((self.generation + BOB_BEAT / 2) % BOB_BEAT);
        let bob = projection.place(point(self.bob_was).lerp(point(self.race.bob()), progress));
        let ahead = projection.line(self.race.way_ahead(self.guide));
        projection.bold_line(canvas, &[vec![bob], ahead].concat(), ink::GOLD);
        let radius = projection.end(canvas, entrance, false, ink::SKY) * 1.2;
        projection::ball(canvas, projection.centre(home), radius, ink::JADE);
        // Each size of an icon is rasterised, so zooming goes through only a few.
        canvas.icon(icons::HOME, projection.centre(home), (radius * 0.7).round() * 2.0, ink::NIGHT);
        draw_bob(canvas, bob, radius);
    }

    fn status(&self) -> Message {
        let evolution = self.race.evolution(self.guide);
        let key = match evolution.best() {
            _ if evolution.is_walled_in() => "lab.maze.walled_in",
            _ if self.arrived_at.is_some_and(|at| self.generation < at + ARRIVAL_NEWS) => {
                "lab.maze.arrived"
            }
            None => "lab.maze.setting_out",
            Some(best) if best.is_legal() => "lab.maze.walking",
            Some(_) => "lab.maze.obstructed",
        };
        Message::new(key).with_message("algorithm", self.guide.label())
    }

    fn add_details(&self, surface: &mut Surface, column: &mut Rect) {
        add_status(surface, column, &self.status());
        add_table(surface, column, &self.race);
        add_plot(surface, column, self.race.history());
        let style = TextStyle::caption(surface.theme.muted);
        surface.prose(column, surface.cx.text("lab.maze.figures"), style);
    }
}
