//! How a tile looks, and the rings and brackets that point one out.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::faces::Face;
use crate::gui::draw::{Canvas, ink};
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
    /// The radius of its corners, as a share of its side.
    pub rounding: f32,
    /// Its top, its foot and its side.
    pub colours: [Color; 3],
}

impl Tile {
    pub const GOLD: [Color; 3] = [ink::PALE_GOLD, Color::from_hex(0xff_d36e), ink::DEEP_GOLD];

    pub fn new(face: Option<Face>, centre: Vec2, cell: Vec2) -> Self {
        Self {
            face,
            centre,
            cell,
            zoom: 1.0,
            rounding: 0.17,
            colours: [ink::TILE_TOP, ink::TILE_BOTTOM, ink::TILE_SIDE],
        }
    }

    /// The shorter side of its cell, which the other lengths follow.
    pub fn side(&self) -> f32 {
        self.cell.min_element()
    }

    /// The whole block, side and all.
    pub fn body(&self) -> Rect {
        around(self.centre, (self.cell - self.side() * 0.06) * self.zoom)
    }

    /// Its top surface.
    pub fn top(&self) -> Rect {
        Rect { h: self.body().h - self.side() * 0.085 * self.zoom, ..self.body() }
    }

    pub fn radius(&self) -> f32 {
        self.side() * self.rounding * self.zoom
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let [top, foot, side] = self.colours;
        canvas.fill(self.body(), self.radius(), side);
        canvas.gradient(self.top(), self.radius(), top, foot);
        if let Some(face) = self.face {
            let share = face.share() + 0.3 * (self.cell.y / self.side() - 1.0);
            canvas.picture(face, self.top().center(), self.side() * share, self.zoom);
        }
    }

    /// A line of `width` cells round the block, `gap` cells clear of it.
    pub fn ring(&self, canvas: &mut Canvas, gap: f32, width: f32, colour: Color) {
        let (gap, width) = (gap * self.side(), (width * self.side()).max(1.5));
        let reach = gap + width;
        canvas.outline(self.body().inset(-reach, -reach), self.radius() + reach, width, colour);
    }

    /// The keyboard's cursor.
    pub fn cursor(&self, canvas: &mut Canvas, colour: Color) {
        self.ring(canvas, 0.0, 0.13, ink::NIGHT);
        self.ring(canvas, 0.03, 0.07, colour);
    }

    /// Four corner marks, as in a viewfinder.
    pub fn brackets(&self, canvas: &mut Canvas, colour: Color) {
        let (half, arm) = (self.body().size() / 2.0 - self.side() * 0.04, self.side() * 0.26);
        for sign in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
            let corner = self.centre + half * sign;
            let points =
                [corner - vec2(arm * sign.x, 0.0), corner, corner - vec2(0.0, arm * sign.y)];
            canvas.route(&points, self.side() * 0.16, 0.0, arm / 2.0, ink::NIGHT);
            canvas.route(&points, self.side() * 0.09, 0.0, arm / 2.0, colour);
        }
    }
}
