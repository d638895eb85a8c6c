//! A recorded search, drawn over the cells of a board.

use std::collections::BTreeMap;

use macroquad::color::{Color, WHITE};
use macroquad::math::Vec2;

use super::colour_key::Swatch;
use super::recording::{Outcome, Recording};
use crate::app::board::Geometry;
use crate::board::Pos;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, around};
use crate::link::MAX_TURNS;

pub const OPEN: Color = ink::JADE;
pub const CLOSED: Color = ink::SKY;
/// By the turns that a cell takes to reach. The last is for too many.
const LAYERS: [Color; 4] = [ink::JADE, ink::SKY, ink::VIOLET, ink::CORAL];
/// The smallest size of digit that can be read.
const SMALLEST_DIGIT: f32 = 8.0;

const fn filled(colour: Color) -> Color {
    Color { a: 0.42, ..colour }
}

pub const ASTAR_KEY: [(Swatch, &str); 3] = [
    (Swatch::Outline(OPEN), "lab.key.open"),
    (Swatch::Cell(filled(CLOSED)), "lab.key.closed"),
    (Swatch::Ring(WHITE), "lab.key.latest"),
];

pub const BFS_KEY: [(Swatch, &str); 4] = [
    (Swatch::Cell(filled(LAYERS[0])), "lab.key.turns_0"),
    (Swatch::Cell(filled(LAYERS[1])), "lab.key.turns_1"),
    (Swatch::Cell(filled(LAYERS[2])), "lab.key.turns_2"),
    (Swatch::Outline(LAYERS[3]), "lab.key.turns_more"),
];

pub struct Overlay<'a> {
    pub recording: &'a Recording,
    pub geometry: &'a Geometry,
}

impl Overlay<'_> {
    /// A* after `step` steps: open cells outlined and closed ones filled, each with its least F.
    pub fn draw_astar(&self, canvas: &mut Canvas, step: usize) {
        let recording = self.recording;
        let closed = recording.closed(step).map(|state| (state, true));
        let mut cells: BTreeMap<Pos, (bool, u32)> = BTreeMap::new();
        // Both lists are in order of F, and no open state has less than a closed one.
        for (state, is_closed) in closed.chain(recording.open(step).map(|state| (state, false))) {
            cells.entry(state.cell).or_insert((is_closed, state.f()));
        }
        for (pos, (is_closed, f)) in cells {
            self.draw_cell(canvas, pos, if is_closed { CLOSED } else { OPEN }, is_closed, f);
        }
        if step >= recording.steps() {
            self.draw_path(canvas);
        }
    }

    /// The first `layers` layers of BFS. Each cell shows the turns it takes to reach.
    pub fn draw_bfs(&self, canvas: &mut Canvas, layers: usize) {
        let all = &self.recording.bfs.layers;
        for (layer, turns) in all.iter().take(layers).zip(0..) {
            let colour = LAYERS[(turns as usize).min(LAYERS.len() - 1)];
            for &pos in layer {
                self.draw_cell(canvas, pos, colour, turns <= MAX_TURNS, turns);
            }
        }
        if layers >= all.len() {
            self.draw_path(canvas);
        }
    }

    /// A badge with the F of the state that `step` expanded. It keeps its size on the thinnest
    /// lane, and goes on top of the tiles.
    pub fn draw_latest(&self, canvas: &mut Canvas, step: usize) {
        let Some(state) = self.recording.latest(step) else { return };
        let (cell, Recording { pair, .. }) = (self.geometry.cell, self.recording);
        let radius = (cell.x * 0.36).clamp(11.0, 17.0).round();
        let mut centre = self.geometry.centre(state.cell);
        if [pair.from, pair.to].contains(&state.cell) {
            // On a tile's corner, so that the face still shows.
            centre += Vec2::new(1.0, -1.0) * (cell * 0.4).max(Vec2::splat(radius));
        }
        if self.geometry.shows(centre) {
            let room = self.geometry.shot.area.inset(radius, radius);
            let centre = centre.clamp(room.point(), room.point() + room.size());
            canvas.disc(centre, radius, ink::NIGHT);
            canvas.ring(centre, radius, 2.0, WHITE);
            let size = if state.f() < 100 { radius * 1.1 } else { radius * 0.85 };
            let style = TextStyle::sized(size.round(), WHITE).bold().centred();
            canvas.text(&state.f().to_string(), centre, style);
        }
    }

    /// What the searches found: the link, the path with too many turns, or the box round a tile.
    fn draw_path(&self, canvas: &mut Canvas) {
        let Self { recording: Recording { astar, bfs, outcome, .. }, geometry } = self;
        if let Some(link) = &astar.link {
            geometry.draw_link(canvas, &link.path, 1.0);
        } else if let Some(link) = &bfs.link {
            geometry.draw_refusal(canvas, &link.path);
        } else if let Outcome::BoxedIn(end) = *outcome {
            let size = (geometry.cell * 1.3).max(Vec2::splat(28.0));
            canvas.outline(around(geometry.centre(end), size), size.x * 0.2, 3.0, ink::CORAL);
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        pos: Pos,
        colour: Color,
        is_filled: bool,
        number: u32,
    ) {
        let Self { recording: Recording { pair, .. }, geometry } = self;
        if pos == pair.from || pos == pair.to || !geometry.shows(geometry.centre(pos)) {
            return;
        }
        let gap = geometry.cell.x * 0.04;
        let (rect, radius) = (geometry.rect(pos).inset(gap, gap), geometry.cell.x * 0.14);
        if is_filled {
            canvas.fill(rect, radius, filled(colour));
        } else {
            canvas.outline(rect, radius, 1.5, colour);
        }
        let size = (rect.size().min_element() * 0.55).min(18.0).round();
        if size >= SMALLEST_DIGIT {
            canvas.text(
                &number.to_string(),
                rect.center(),
                TextStyle::sized(size, WHITE).centred(),
            );
        }
    }
}
