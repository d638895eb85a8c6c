//! Where the grid's cells are on screen, and drawing them at any scale.

use std::ops::Range;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::gui::draw::{Canvas, ink};
use crate::gui::layout::{Cut, around};
use crate::gui::{Camera, Shot};
use crate::lab::{Grid, Spot};

/// From this size up, cells are drawn one by one.
const TILE_SIZE: f32 = 5.5;
/// Below this size, one cell stands for its neighbours, so drawing costs no more on a larger map.
const SMALLEST_BLOCK: f32 = 2.0;
/// The fewest cells across a pane at full zoom.
const NEAREST_SPAN: f32 = 6.0;
/// The felt round the cells.
const RIM: f32 = 6.0;

/// A cell's column and row.
pub fn point(spot: Spot) -> Vec2 {
    vec2(spot.col as f32, spot.row as f32)
}

/// The grid as one pane shows it.
pub struct Projection {
    pub shot: Shot,
    /// The side of a cell.
    pub cell: f32,
    /// The columns and rows that there are to see.
    extent: Vec2,
}

impl Projection {
    pub fn new(camera: Camera, pane: Rect, [rows, cols]: [usize; 2]) -> Self {
        let (area, extent) = (pane.inset(RIM, RIM), vec2(cols as f32, rows as f32));
        let fitted = area.w.max(1.0) / extent.max_element();
        let shot = camera.shoot(area, extent * fitted, extent.max_element() / NEAREST_SPAN);
        Self { shot, cell: fitted * shot.zoom, extent }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.clamp(spot) == spot
    }

    pub fn clamp(&self, spot: Spot) -> Spot {
        let last = self.extent.as_ivec2() - 1;
        Spot::new(spot.row.clamp(0, last.y), spot.col.clamp(0, last.x))
    }

    /// Where a [`point`] is, which may be between cells.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.shot.content.point() + (point + 0.5) * self.cell
    }

    pub fn centre(&self, spot: Spot) -> Vec2 {
        self.place(point(spot))
    }

    /// The cell at a place, which may be outside the grid.
    pub fn spot_at(&self, place: Vec2) -> Spot {
        let at = ((place - self.shot.content.point()) / self.cell).floor();
        Spot::new(at.y as i32, at.x as i32)
    }

    /// A share of a cell's side, but at least `least`, so that it shows on a large map.
    pub fn size(&self, share: f32, least: f32) -> f32 {
        (self.cell * share).max(least)
    }

    /// Fills each cell in sight with its colour, if it has one.
    pub fn shade(&self, canvas: &mut Canvas, colour: impl Fn(Spot) -> Option<Color>) {
        if self.cell < TILE_SIZE {
            return self.shade_runs(canvas, colour);
        }
        for spot in self.spots() {
            if let Some(colour) = colour(spot) {
                canvas.fill(self.tile(point(spot), Vec2::ONE), self.cell * 0.18, colour);
            }
        }
    }

    /// Faint squares for the free cells.
    pub fn floor(&self, canvas: &mut Canvas) {
        let colour = WHITE.with_alpha(0.045);
        if self.cell < TILE_SIZE {
            canvas.fill(self.shot.content, 0.0, colour);
        } else {
            self.shade(canvas, |_| Some(colour));
        }
    }

    pub fn walls(&self, canvas: &mut Canvas, grid: &Grid) {
        if self.cell < TILE_SIZE {
            return self.shade_runs(canvas, |spot| (!grid.is_free(spot)).then_some(ink::WALL_TOP));
        }
        for spot in self.spots().filter(|&spot| !grid.is_free(spot)) {
            self.block(
                canvas,
                point(spot),
                Vec2::ONE,
                [ink::WALL_TOP, ink::WALL_BOTTOM, ink::WALL_SIDE],
            );
        }
    }

    /// A raised block of `size` cells, from its top left one.
    pub fn block(
        &self,
        canvas: &mut Canvas,
        corner: Vec2,
        size: Vec2,
        [top, bottom, side]: [Color; 3],
    ) {
        let (rect, radius) = (self.tile(corner, size), self.cell * 0.18);
        canvas.fill(rect, radius, side);
        canvas.gradient(Rect { h: rect.h - self.cell * 0.11, ..rect }, radius, top, bottom);
    }

    /// The ends and bends of the line through these cells, less bends too small to see.
    pub fn line(&self, spots: &[Spot]) -> Vec<Vec2> {
        let mut places: Vec<Vec2> =
            spots.first().map(|&spot| self.centre(spot)).into_iter().collect();
        for three in spots.windows(3) {
            let [before, at, after] = [0, 1, 2].map(|index| point(three[index]));
            let is_apart = places
                .last()
                .is_some_and(|last| last.distance(self.place(at)) > 1.5 * SMALLEST_BLOCK);
            places.extend((at - before != after - at && is_apart).then(|| self.place(at)));
        }
        places.extend(spots.last().map(|&spot| self.centre(spot)));
        places
    }

    pub fn path(&self, canvas: &mut Canvas, spots: &[Spot], width: f32, colour: Color) {
        polyline(canvas, &self.line(spots), width, colour);
    }

    /// The chosen way, edged so that it stands out on any colour.
    pub fn bold_line(&self, canvas: &mut Canvas, places: &[Vec2], colour: Color) {
        let width = self.size(0.24, 2.5).min(9.0);
        for (width, colour) in [(width + 2.5, ink::NIGHT), (width, colour)] {
            polyline(canvas, places, width, colour);
        }
    }

    /// Something that can be dragged: a disc for a start, a ring for a goal. Returns its radius.
    pub fn end(&self, canvas: &mut Canvas, spot: Spot, is_goal: bool, colour: Color) -> f32 {
        let (centre, radius) = (self.centre(spot), self.size(0.46, 7.0));
        canvas.disc(centre, radius + 1.5, ink::NIGHT);
        canvas.ring(centre, radius, radius * 0.3, if is_goal { colour } else { WHITE });
        canvas.disc(centre, radius * if is_goal { 0.35 } else { 0.78 }, colour);
        radius
    }

    fn tile(&self, corner: Vec2, size: Vec2) -> Rect {
        around(
            self.place(corner + (size - 1.0) / 2.0),
            size * self.cell - (self.cell * 0.07).min(3.0),
        )
    }

    /// The rows and columns in sight.
    fn ranges(&self) -> [Range<i32>; 2] {
        let first = self.spot_at(self.shot.area.point());
        let last = self.spot_at(self.shot.area.point() + self.shot.area.size());
        [(first.row, last.row, self.extent.y), (first.col, last.col, self.extent.x)]
            .map(|(first, last, count)| first.max(0)..(last + 1).min(count as i32))
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let [rows, cols] = self.ranges();
        rows.flat_map(move |row| cols.clone().map(move |col| Spot::new(row, col)))
    }

    fn shade_runs(&self, canvas: &mut Canvas, colour: impl Fn(Spot) -> Option<Color>) {
        let stride = (SMALLEST_BLOCK / self.cell).round().max(1.0) as i32;
        // Blocks keep to a lattice, so that the picture does not shimmer as it pans.
        let [rows, cols] = self.ranges().map(|range| range.start / stride * stride..range.end);
        for row in rows.clone().step_by(stride as usize) {
            let mut run: (i32, Option<Color>) = (cols.start, None);
            for col in cols.clone().step_by(stride as usize).chain([cols.end]) {
                let next = (col < cols.end).then(|| colour(Spot::new(row, col))).flatten();
                if next == run.1 {
                    continue;
                }
                if let (start, Some(colour)) = std::mem::replace(&mut run, (col, next)) {
                    let corner =
                        self.shot.content.point() + point(Spot::new(row, start)) * self.cell;
                    let size =
                        point(Spot::new(stride.min(rows.end - row), col - start)) * self.cell;
                    // The overlap hides the seams between soft edges.
                    canvas.fill(
                        Rect::new(corner.x, corner.y, size.x, size.y).inset(-0.1, -0.4),
                        0.0,
                        colour,
                    );
                }
            }
        }
    }
}

pub fn polyline(canvas: &mut Canvas, places: &[Vec2], width: f32, colour: Color) {
    for leg in places.windows(2) {
        canvas.line(leg[0], leg[1], width, colour);
    }
}

/// A walker's body.
pub fn ball(canvas: &mut Canvas, at: Vec2, radius: f32, colour: Color) {
    canvas.disc(at, radius + 1.2, ink::NIGHT);
    canvas.gradient(
        around(at, Vec2::splat(2.0 * radius)),
        radius,
        blend(colour, WHITE, 0.45),
        colour,
    );
}

/// An arrowhead on a ball. `facing` is as long as the ball's radius.
pub fn chevron(canvas: &mut Canvas, at: Vec2, facing: Vec2) {
    for side in [-0.38, 0.38] {
        let tail = at - facing * 0.15 + facing.perp() * side;
        canvas.line(at + facing * 0.35, tail, facing.length() * 0.26, ink::NIGHT);
    }
}

/// An opaque colour, `share` of the way from one to the other.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}
