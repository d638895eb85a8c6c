//! Laying out by cutting rectangles. No result is ever of negative size.

use macroquad::math::{Rect, Vec2, vec2};

/// The space between neighbours.
pub const GAP: f32 = 8.0;
/// The space round a screen's edge, and between groups.
pub const MARGIN: f32 = 16.0;
/// The height of a button, which suits a finger.
pub const ROW: f32 = 46.0;
/// The rounding of buttons and fields.
pub const RADIUS: f32 = 13.0;

pub trait Cut: Sized {
    /// Removes a strip from this side, and returns it.
    fn take_top(&mut self, height: f32) -> Self;
    fn take_bottom(&mut self, height: f32) -> Self;
    fn take_left(&mut self, width: f32) -> Self;
    fn take_right(&mut self, width: f32) -> Self;
    /// Takes a strip from the top, and a gap after it.
    fn row(&mut self, height: f32) -> Self;
    /// Smaller by this much at the sides, and at the top and bottom. Negative amounts grow it.
    fn inset(self, x: f32, y: f32) -> Self;
    /// The middle of it, at most this large.
    fn middle(self, width: f32, height: f32) -> Self;
    /// Equal parts side by side, with gaps.
    fn columns(self, count: usize) -> Vec<Self>;
    /// Takes rows from the top to hold `count` cells, `across` to a row.
    fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Self>;
}

impl Cut for Rect {
    fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height.clamp(0.0, self.h), ..*self };
        (self.y, self.h) = (strip.bottom(), self.h - strip.h);
        strip
    }

    fn take_bottom(&mut self, height: f32) -> Self {
        let rest = self.take_top(self.h - height);
        std::mem::replace(self, rest)
    }

    fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width.clamp(0.0, self.w), ..*self };
        (self.x, self.w) = (strip.right(), self.w - strip.w);
        strip
    }

    fn take_right(&mut self, width: f32) -> Self {
        let rest = self.take_left(self.w - width);
        std::mem::replace(self, rest)
    }

    fn row(&mut self, height: f32) -> Self {
        let row = self.take_top(height);
        self.take_top(GAP);
        row
    }

    fn inset(self, x: f32, y: f32) -> Self {
        around(self.center(), self.size() - 2.0 * vec2(x, y))
    }

    fn middle(self, width: f32, height: f32) -> Self {
        around(self.center(), self.size().min(vec2(width, height)))
    }

    fn columns(self, count: usize) -> Vec<Self> {
        let pitch = (self.w + GAP) / count as f32;
        let column = |i| Self { x: self.x + i as f32 * pitch, w: (pitch - GAP).max(0.0), ..self };
        (0..count).map(column).collect()
    }

    fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Self> {
        let across = across.max(1);
        (0..count.div_ceil(across))
            .flat_map(|_| self.row(height).columns(across))
            .take(count)
            .collect()
    }
}

/// The rectangle of `size` centred on `centre`.
pub fn around(centre: Vec2, size: Vec2) -> Rect {
    let size = size.max(Vec2::ZERO);
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

/// Fast at first, then settling. `t` is clamped to 0..=1.
pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}
