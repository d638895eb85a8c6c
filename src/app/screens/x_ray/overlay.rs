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

/// The size of a digit in a lane that is too thin for it.
const LANE_DIGIT: f32 = 11.0;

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
        let cells = cells.into_iter().map(|(pos, (is_closed, f))| {
            (pos, if is_closed { CLOSED } else { OPEN }, is_closed, f)
        });
        self.draw_cells(canvas, cells, step >= recording.steps());
    }

    /// The first `layers` layers of BFS. Each cell shows the turns it takes to reach.
    pub fn draw_bfs(&self, canvas: &mut Canvas, layers: usize) {
        let all = &self.recording.bfs.layers;
        let cells = all.iter().take(layers).zip(0..).flat_map(|(layer, turns)| {
            let colour = LAYERS[(turns as usize).min(LAYERS.len() - 1)];
            layer.iter().map(move |pos| (*pos, colour, turns <= MAX_TURNS, turns))
        });
        self.draw_cells(canvas, cells, layers >= all.len());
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

    /// Each cell's colour, whether it is filled, and its number. The path goes under the numbers.
    fn draw_cells(
        &self,
        canvas: &mut Canvas,
        cells: impl Iterator<Item = (Pos, Color, bool, u32)>,
        is_over: bool,
    ) {
        let Self { recording: Recording { pair, .. }, geometry } = self;
        let is_shown =
            |pos| pos != pair.from && pos != pair.to && geometry.shows(geometry.centre(pos));
        let cells: Vec<_> = cells.filter(|(pos, ..)| is_shown(*pos)).collect();
        let (gap, radius) = (geometry.cell.x * 0.04, geometry.cell.x * 0.14);
        for &(pos, colour, is_filled, _) in &cells {
            let rect = geometry.rect(pos).inset(gap, gap);
            if is_filled {
                canvas.fill(rect, radius, filled(colour));
            } else {
                canvas.outline(rect, radius, 1.5, colour);
            }
        }
        if is_over {
            self.draw_path(canvas);
        }
        for &(pos, .., number) in &cells {
            self.draw_number(canvas, pos, number);
        }
    }

    /// On a backing, so that it reads over the path, and where a thin lane lets it touch a tile.
    fn draw_number(&self, canvas: &mut Canvas, pos: Pos, number: u32) {
        let art = &canvas.art();
        let (rect, largest) = (self.geometry.rect(pos), (self.geometry.cell.x * 0.5).min(18.0));
        if largest < SMALLEST_DIGIT {
            return;
        }
        let size = (rect.size().min_element() * 0.5).max(LANE_DIGIT).min(largest).round();
        let (text, style) = (number.to_string(), TextStyle::sized(size, WHITE).centred());
        let backing = Vec2::new(style.width(&text, art) + 0.3 * size, 1.2 * size);
        let room = self.geometry.shot.area.inset(backing.x / 2.0, backing.y / 2.0);
        let centre = rect.center().clamp(room.point(), room.point() + room.size());
        canvas.fill(around(centre, backing), 0.4 * size, ink::NIGHT.with_alpha(0.85));
        canvas.text(&text, centre, style);
    }
}
