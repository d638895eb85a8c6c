//! Where a board's cells are on screen. Clicks, tiles and links all go through this one mapping.

use macroquad::math::{BVec2, Rect, Vec2, Vec2Swizzles, vec2};

use crate::board::Pos;
use crate::gui::layout::{Cut, around};
use crate::gui::{Camera, Shot};

/// The smallest cell that a finger hits reliably.
pub const FINGER: f32 = 40.0;
const LARGEST_CELL: f32 = 132.0;
/// Zooming stops at cells of this width.
const NEAREST_CELL: f32 = 72.0;
/// How much taller than wide a cell may grow to fill its area.
const TALLEST: f32 = 1.22;
/// The lane's width in cells, where there is room and where there is not.
const LANES: [f32; 2] = [0.5, 0.26];
/// Beside large cells the lane is narrower, down to this width.
const WIDE_LANE: f32 = 26.0;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub shot: Shot,
    /// The cells, without the lane.
    pub cells: Rect,
    pub cell: Vec2,
    pub lane: f32,
    /// Whether it is turned a quarter clockwise, as a wide board is on an upright phone.
    pub is_rotated: bool,
    /// How far left and right have changed places, from 0 to 1. Clicks follow from half way.
    pub mirror: f32,
    /// Cells across and down the screen.
    count: Vec2,
    /// The (column, row) of the first cell shown. Empty margins are folded into the lane.
    origin: Vec2,
    /// The whole board's columns and rows.
    whole: Vec2,
}

impl Geometry {
    pub fn new(area: Rect, rows: usize, cols: usize, camera: Camera) -> Self {
        let is_cramped = area.w / (cols as f32 + 2.0 * LANES[1]) < FINGER + 4.0;
        Self::oriented(area, rows, cols, camera, cols > rows && area.h > area.w && is_cramped)
    }

    /// Rotated, or not, whatever the shape of `area`.
    pub fn oriented(
        area: Rect,
        rows: usize,
        cols: usize,
        camera: Camera,
        is_rotated: bool,
    ) -> Self {
        let whole = vec2(cols as f32, rows as f32);
        let count = if is_rotated { whole.yx() } else { whole };
        let side_with = |lane: f32| {
            (area.size() / (count + 2.0 * lane)).min_element().clamp(0.01, LARGEST_CELL)
        };
        let lane = match side_with(LANES[0]) {
            side if side < FINGER + 8.0 => LANES[1],
            side => (WIDE_LANE / side).clamp(LANES[1], LANES[0]),
        };
        let side = side_with(lane);
        let height = ((area.h - 2.0 * lane * side) / count.y).clamp(side, side * TALLEST);
        let (cell, lane) = (vec2(side, height), lane * side);
        let shot = camera.shoot(area, cell * count + 2.0 * lane, NEAREST_CELL / side);
        let (cell, lane) = (cell * shot.zoom, lane * shot.zoom);
        let cells = around(shot.content.center(), cell * count);
        Self { shot, cells, cell, lane, is_rotated, mirror: 0.0, count, origin: Vec2::ZERO, whole }
    }

    /// The same cells, as those from `first` on in a board of this size.
    pub(super) fn as_part_of(self, rows: usize, cols: usize, first: Pos) -> Self {
        Self { origin: Self::place(first), whole: vec2(cols as f32, rows as f32), ..self }
    }

    /// The same cells at another size, in `area`.
    pub(super) fn with_cells(
        self,
        area: Rect,
        cell: Vec2,
        lane: f32,
        camera: Camera,
        is_rotated: bool,
    ) -> Self {
        let count = if is_rotated { self.shown_size().yx() } else { self.shown_size() };
        let shot = camera.shoot(area, cell * count + 2.0 * lane, NEAREST_CELL / cell.min_element());
        let (cell, lane) = (cell * shot.zoom, lane * shot.zoom);
        let cells = around(shot.content.center(), cell * count);
        Self { shot, cells, cell, lane, is_rotated, count, ..self }
    }

    /// How many of the board's columns and rows are shown.
    pub(super) fn shown_size(&self) -> Vec2 {
        if self.is_rotated { self.count.yx() } else { self.count }
    }

    /// The shorter side of a cell.
    pub fn side(&self) -> f32 {
        self.cell.min_element()
    }

    /// With no lane, over square cells that the caller has laid out.
    pub fn placed(area: Rect, cells: Rect, side: f32) -> Self {
        let (cell, count) = (Vec2::splat(side), (cells.size() / side).round());
        let shot = Camera::default().shoot(area, area.size(), 1.0);
        Self {
            shot,
            cells,
            cell,
            lane: 0.0,
            is_rotated: false,
            mirror: 0.0,
            count,
            origin: Vec2::ZERO,
            whole: count,
        }
    }

    /// The camera that brings these cells into sight, with a little to spare.
    pub fn revealing(&self, cells: &[Pos]) -> Camera {
        let spared = cells.iter().map(|pos| around(self.centre(*pos), 2.0 * self.cell));
        self.shot.revealing(spared.reduce(Rect::combine_with).unwrap_or(self.shot.area))
    }

    /// What drawing must be confined to, once zooming has pushed cells out of the area.
    pub fn clip(&self) -> Option<Rect> {
        self.shot.is_zoomed().then_some(self.shot.area)
    }

    /// The cells with their lane.
    pub fn outer(&self) -> Rect {
        self.cells.inset(-self.lane, -self.lane)
    }

    /// The centre of a cell at a fractional (column, row), as in mid-slide.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let index = self.index(place);
        let inside = index.clamp(Vec2::ZERO, self.count - 1.0);
        // The first line outside is in the middle of the lane, and any more crowd toward its edge.
        let beyond = (index - inside).abs();
        let outside = beyond.min(Vec2::ONE) * self.cell / 2.0 + self.lane * beyond / (beyond + 1.0);
        let point =
            self.cells.point() + (inside + 0.5) * self.cell + outside.copysign(index - inside);
        self.reflected(point, self.mirror)
    }

    fn reflected(&self, point: Vec2, share: f32) -> Vec2 {
        point + vec2(2.0 * share * (self.cells.center().x - point.x), 0.0)
    }

    /// A (column, row) as cells across and down from the first one shown.
    fn index(&self, place: Vec2) -> Vec2 {
        let Vec2 { x: col, y: row } = place - self.origin;
        if self.is_rotated { vec2(self.count.x - 1.0 - row, col) } else { vec2(col, row) }
    }

    /// The inverse of [`Geometry::index`].
    fn pos_of(&self, index: Vec2) -> Pos {
        let place =
            if self.is_rotated { vec2(index.y, self.count.x - 1.0 - index.x) } else { index };
        let place = place + self.origin;
        Pos::new(place.y as i32, place.x as i32)
    }

    /// Whether `pos` is drawn in the lane across the screen, and down it.
    pub(super) fn is_in_lane(&self, pos: Pos) -> BVec2 {
        let index = self.index(Self::place(pos));
        index.cmplt(Vec2::ZERO) | index.cmpge(self.count)
    }

    /// The centre of a cell, on the board or in the lane.
    pub fn centre(&self, pos: Pos) -> Vec2 {
        self.point(Self::place(pos))
    }

    /// A position as the (column, row) that [`Geometry::point`] takes.
    pub fn place(pos: Pos) -> Vec2 {
        vec2(pos.col as f32, pos.row as f32)
    }

    /// A cell's box, which in the lane is as thin as the lane.
    pub fn rect(&self, pos: Pos) -> Rect {
        let size = Vec2::select(self.is_in_lane(pos), Vec2::splat(self.lane), self.cell);
        around(self.centre(pos), size)
    }

    /// The cell under `point`, on the board or in the lane.
    pub fn pos_at(&self, point: Vec2) -> Option<Pos> {
        let unmirrored = self.reflected(point, self.mirror.round());
        let index = ((unmirrored - self.cells.point()) / self.cell).floor();
        let is_inside = self.outer().contains(point) && self.shot.area.contains(point);
        is_inside.then(|| self.pos_of(index))
    }

    /// The cell next to `pos` in a direction on screen, stopping at the edge.
    pub fn step(&self, pos: Pos, (down, right): (i32, i32)) -> Pos {
        let right = if self.mirror < 0.5 { right } else { -right };
        let index = self.index(Self::place(pos)) + vec2(right as f32, down as f32);
        self.pos_of(index.clamp(Vec2::ZERO, self.count - 1.0))
    }

    /// Whether any of the cell at `centre` shows.
    pub fn shows(&self, centre: Vec2) -> bool {
        self.shot.area.inset(-self.cell.x, -self.cell.y).contains(centre)
    }

    /// Every cell's centre, row by row, for `state()`.
    pub fn centres(&self) -> Vec<Vec<[f32; 2]>> {
        let size = self.whole.as_ivec2();
        let at_rest = Self { mirror: self.mirror.round(), ..*self };
        let row = |row| (0..size.x).map(|col| at_rest.centre(Pos::new(row, col)).into()).collect();
        (0..size.y).map(row).collect()
    }
}
