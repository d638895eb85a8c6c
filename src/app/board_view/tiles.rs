//! How the felt, tiles, walls and links look.

use lianliankan::internal::link::MAX_TURNS;
use lianliankan::{Board, Cell, Pos, Shift};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::Geometry;
use crate::app::context::Context;
use crate::app::faces::{Face, Faces};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{Canvas, TextStyle, Theme, ink};
use crate::gui::layout::{Cut, around};

/// One raised block: a tile, or with no face a blank to draw on.
#[derive(Clone, Copy)]
pub struct Tile {
    pub face: Option<Face>,
    pub centre: Vec2,
    /// The size of the cell it stands in.
    pub cell: Vec2,
    /// For popping in and out.
    pub zoom: f32,
    /// Its top, its foot and its side.
    pub colours: [Color; 3],
}

impl Tile {
    pub const GOLD: [Color; 3] = [ink::PALE_GOLD, Color::from_hex(0xff_d36e), ink::DEEP_GOLD];
    pub const STONE: [Color; 3] = [ink::WALL_TOP, ink::WALL_BOTTOM, ink::WALL_SIDE];

    pub fn new(face: Option<Face>, centre: Vec2, cell: Vec2) -> Self {
        Self {
            face,
            centre,
            cell,
            zoom: 1.0,
            colours: [ink::TILE_TOP, ink::TILE_BOTTOM, ink::TILE_SIDE],
        }
    }

    /// The whole block, side and all.
    pub fn body(&self) -> Rect {
        around(self.centre, (self.cell - self.cell.x * 0.06) * self.zoom)
    }

    /// Its top surface.
    pub fn top(&self) -> Rect {
        Rect { h: self.body().h - self.cell.x * 0.085 * self.zoom, ..self.body() }
    }

    pub fn radius(&self) -> f32 {
        self.cell.x * 0.17 * self.zoom
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let [top, foot, side] = self.colours;
        canvas.fill(self.body(), self.radius(), side);
        canvas.gradient(self.top(), self.radius(), top, foot);
        if let Some(face) = self.face {
            let share = 0.68 + 0.3 * (self.cell.y / self.cell.x - 1.0);
            canvas.picture(face, self.top().center(), self.cell.x * share, self.zoom);
        }
    }

    /// A block of masonry in its place.
    pub fn draw_as_wall(&self, canvas: &mut Canvas) {
        let block = Self { colours: Self::STONE, ..*self };
        block.draw(canvas);
        let top = block.top();
        let at = |x: f32, y: f32| top.point() + top.size() * vec2(x, y);
        let joints = [
            [0.03, 0.34, 0.97, 0.34],
            [0.03, 0.67, 0.97, 0.67],
            [0.36, 0.03, 0.36, 0.34],
            [0.66, 0.34, 0.66, 0.67],
            [0.36, 0.67, 0.36, 0.97],
        ];
        for [x0, y0, x1, y1] in joints.into_iter().filter(|_| self.cell.x > 16.0) {
            canvas.line(at(x0, y0), at(x1, y1), self.cell.x * 0.03, Color::from_hex(0x41_525f));
        }
    }

    /// A line of `width` cells round the block, `gap` cells clear of it.
    pub fn ring(&self, canvas: &mut Canvas, gap: f32, width: f32, colour: Color) {
        let (gap, width) = (gap * self.cell.x, (width * self.cell.x).max(1.5));
        let reach = gap + width;
        canvas.outline(self.body().inset(-reach, -reach), self.radius() + reach, width, colour);
    }

    /// Four corner marks, as in a viewfinder.
    pub fn brackets(&self, canvas: &mut Canvas, colour: Color) {
        let (half, arm) = (self.body().size() / 2.0 - self.cell.x * 0.04, self.cell.x * 0.26);
        for sign in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
            let corner = self.centre + half * sign;
            let points =
                [corner - vec2(arm * sign.x, 0.0), corner, corner - vec2(0.0, arm * sign.y)];
            canvas.route(&points, self.cell.x * 0.16, 0.0, arm / 2.0, ink::NIGHT);
            canvas.route(&points, self.cell.x * 0.09, 0.0, arm / 2.0, colour);
        }
    }
}

impl Geometry {
    /// The table under the board. With no border it has a hard rim in place of the lane.
    pub fn draw_felt(&self, canvas: &mut Canvas, theme: &Theme, has_border: bool) {
        let margin = if has_border { self.lane } else { self.lane.min(16.0) };
        let (felt, radius) =
            (self.cells.inset(-margin, -margin), margin.min(20.0) + self.cell.x * 0.14);
        canvas.fill(felt, radius, theme.felt);
        if has_border {
            canvas.outline(felt, radius, 1.0, WHITE.with_alpha(0.1));
        } else {
            canvas.outline(felt, radius, margin * 0.8, ink::WALL_SIDE);
            canvas.outline(felt, radius, margin * 0.6, ink::WALL_TOP);
        }
    }

    pub fn tile(&self, pos: Pos, face: Option<Face>) -> Tile {
        Tile::new(face, self.centre(pos), self.cell)
    }

    /// The faint dot that keeps the grid readable where a cell is empty.
    pub fn draw_gap(&self, canvas: &mut Canvas, pos: Pos) {
        canvas.disc(self.centre(pos), self.cell.x * 0.035, WHITE.with_alpha(0.12));
    }

    /// The felt, and everything on it that never moves.
    pub fn draw_ground(&self, canvas: &mut Canvas, theme: &Theme, board: &Board) {
        self.draw_felt(canvas, theme, board.border());
        for (pos, cell) in board.cells().filter(|(pos, _)| self.shows(self.centre(*pos))) {
            match cell {
                Cell::Wall => self.tile(pos, None).draw_as_wall(canvas),
                Cell::Empty => self.draw_gap(canvas, pos),
                _ => {}
            }
        }
    }

    /// Every tile, at rest.
    pub fn draw_tiles(&self, canvas: &mut Canvas, board: &Board, faces: &Faces) {
        for (pos, kind) in board.tiles().filter(|(pos, _)| self.shows(self.centre(*pos))) {
            self.tile(pos, Some(faces.of(kind))).draw(canvas);
        }
    }

    /// The first `share` of a link, as a glowing line.
    pub fn draw_link(&self, canvas: &mut Canvas, path: &[Pos], share: f32) {
        canvas.glowing_line(&first_part(&self.points(path), share), (self.cell.x * 0.11).max(2.5));
    }

    /// A path with too many turns: faint, with each turn numbered.
    pub fn draw_refusal(&self, canvas: &mut Canvas, path: &[Pos]) {
        let (points, width) = (self.points(path), (self.cell.x * 0.08).max(2.0));
        canvas.route(&points, width, 0.0, width * 2.0, ink::CORAL.with_alpha(0.6));
        let radius = (self.cell.x * 0.17).clamp(7.0, 12.0).round();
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

/// The shift as it looks on a board that may be transposed.
pub fn as_seen(shift: Shift, is_transposed: bool) -> Shift {
    use Shift::{Down, InX, InY, Left, OutX, OutY, Right, Up};
    let mirrored = [(Down, Right), (Up, Left), (OutX, OutY), (InX, InY)];
    let mut both_ways = mirrored.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    both_ways.find(|(from, _)| is_transposed && *from == shift).map_or(shift, |(_, to)| to)
}

pub fn shift_icon(shift: Shift, is_transposed: bool) -> Icon {
    match as_seen(shift, is_transposed) {
        Shift::Down => icons::ARROW_DOWN,
        Shift::Up => icons::ARROW_UP,
        Shift::Left => icons::ARROW_LEFT,
        Shift::Right => icons::ARROW_RIGHT,
        Shift::OutX => icons::ARROWS_OUT_X,
        Shift::InX => icons::ARROWS_IN_X,
        Shift::OutY => icons::ARROWS_OUT_Y,
        Shift::InY => icons::ARROWS_IN_Y,
        _ => icons::STILL,
    }
}

pub fn shift_name(shift: Shift, is_transposed: bool, cx: &Context) -> &'static str {
    cx.text(&format!("app.shift.{}", as_seen(shift, is_transposed).name()))
}
