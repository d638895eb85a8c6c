//! How the felt, a board at rest on it, and links look.

use macroquad::color::WHITE;
use macroquad::math::Vec2;

use super::faces::{Face, Faces};
use super::geometry::Geometry;
use super::style::LinkStyle;
use super::tile::Tile;
use crate::board::{Board, Cell, Mark, Pos};
use crate::gui::draw::{Canvas, TextStyle, Theme, ink};
use crate::gui::layout::Cut;
use crate::link::MAX_TURNS;

impl Geometry {
    /// The table under the board. With no border it has a hard rim in place of the lane.
    pub fn draw_felt(&self, canvas: &mut Canvas, theme: &Theme, has_border: bool) {
        let margin = if has_border { self.lane } else { self.lane.min(16.0) };
        let (felt, radius) =
            (self.cells.inset(-margin, -margin), margin.min(20.0) + self.side() * 0.14);
        canvas.fill(felt, radius, theme.felt);
        if has_border {
            canvas.outline(
                felt,
                radius,
                1.5,
                WHITE.with_alpha(if theme.is_high_contrast { 1.0 } else { 0.16 }),
            );
        } else {
            canvas.outline(felt, radius, margin * 0.8, theme.wall.colours[2]);
            canvas.outline(felt, radius, margin * 0.6, theme.wall.colours[0]);
        }
    }

    pub fn tile(&self, pos: Pos, face: Option<Face>) -> Tile {
        Tile::new(face, self.centre(pos), self.cell)
    }

    /// The faint dot that keeps the grid readable where a cell is empty.
    pub fn draw_gap(&self, canvas: &mut Canvas, pos: Pos) {
        canvas.disc(self.centre(pos), self.side() * 0.035, WHITE.with_alpha(0.12));
    }

    /// The felt, and everything on it that never moves.
    pub fn draw_ground(&self, canvas: &mut Canvas, theme: &Theme, board: &Board) {
        self.draw_felt(canvas, theme, board.border());
        for pos in self.shown(board, Cell::Empty).filter(|pos| !self.is_in_lane(*pos).any()) {
            self.draw_gap(canvas, pos);
        }
        self.draw_walls(canvas, theme, board);
    }

    pub fn draw_walls(&self, canvas: &mut Canvas, theme: &Theme, board: &Board) {
        for pos in self.shown(board, Cell::Wall) {
            match board.mark(pos) {
                Some(Mark::Crate) => self.tile(pos, None).draw_mark(canvas, Mark::Crate, None),
                _ => self.tile(pos, None).draw_as_wall(canvas, theme.wall),
            }
        }
    }

    /// The cells in sight that hold `wanted`.
    fn shown(&self, board: &Board, wanted: Cell) -> impl Iterator<Item = Pos> {
        let cells = board.cells().filter(move |(_, cell)| *cell == wanted);
        cells.map(|(pos, _)| pos).filter(|pos| self.shows(self.centre(*pos)))
    }

    /// Every tile, at rest. Hidden ones stay face down.
    pub fn draw_tiles(&self, canvas: &mut Canvas, board: &Board, faces: &Faces) {
        for (pos, kind) in board.tiles().filter(|(pos, _)| self.shows(self.centre(*pos))) {
            self.tile(pos, Some(faces.of(kind))).draw_marked(canvas, board.mark(pos), board.fuse());
        }
    }

    /// The first `share` of a link, as a glowing line.
    pub fn draw_link(&self, canvas: &mut Canvas, path: &[Pos], share: f32) {
        self.draw_thick_link(canvas, path, share, 1.0, LinkStyle::PLAIN);
    }

    /// Likewise, `times` as thick and in any style.
    pub(super) fn draw_thick_link(
        &self,
        canvas: &mut Canvas,
        path: &[Pos],
        share: f32,
        times: f32,
        style: LinkStyle,
    ) {
        let width = (self.side() * 0.11).max(2.5) * times;
        style.draw(canvas, &first_part(&self.points(path), share), width);
    }

    /// A path with too many turns: faint, with each turn numbered.
    pub fn draw_refusal(&self, canvas: &mut Canvas, path: &[Pos]) {
        let (points, width) = (self.points(path), (self.side() * 0.08).max(2.0));
        canvas.route(&points, width, 0.0, width * 2.0, ink::CORAL.with_alpha(0.6));
        let radius = (self.side() * 0.17).clamp(7.0, 12.0).round();
        for (turn, corner) in points.iter().enumerate().take(points.len() - 1).skip(1) {
            canvas.disc(
                *corner,
                radius,
                if turn as u32 > MAX_TURNS { ink::CORAL } else { ink::TILE_BOTTOM },
            );
            canvas.text(
                &turn.to_string(),
                *corner,
                TextStyle::sized(radius * 1.3, ink::NIGHT).bold().centred(),
            );
        }
    }

    fn points(&self, path: &[Pos]) -> Vec<Vec2> {
        path.iter().map(|pos| self.centre(*pos)).collect()
    }
}

fn first_part(points: &[Vec2], share: f32) -> Vec<Vec2> {
    let mut left = share * points.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>();
    let mut part = points[..1].to_vec();
    for leg in points.windows(2) {
        if left > 0.0 {
            part.push(leg[0].move_towards(leg[1], left));
        }
        left -= leg[0].distance(leg[1]);
    }
    part
}
