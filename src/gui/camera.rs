//! Zooming and panning over something that otherwise just fits its area.

use macroquad::math::{Rect, Vec2};

use super::layout::around;

/// How far the player has zoomed and panned. It outlasts a change of the window's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f32,
    /// The point in the middle of the area, as a share of the content's size from its centre.
    focus: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, focus: Vec2::ZERO }
    }
}

impl Camera {
    /// Places content that is `size` large before zooming. It never pans past its own edge.
    pub fn shoot(self, area: Rect, size: Vec2, most_zoom: f32) -> Shot {
        let most_zoom = most_zoom.max(1.0);
        let zoom = self.zoom.clamp(1.0, most_zoom);
        let size = size.max(Vec2::splat(f32::EPSILON)) * zoom;
        let slack = ((size - area.size()) / 2.0).max(Vec2::ZERO);
        let centre = area.center() - (self.focus * size).clamp(-slack, slack);
        Shot { area, content: around(centre, size), zoom, most_zoom }
    }
}

/// What a camera shows in one area.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub area: Rect,
    /// All of the content, in sight or not.
    pub content: Rect,
    pub zoom: f32,
    most_zoom: f32,
}

impl Shot {
    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The camera after zooming by `factor` about `centre`, then moving by `shift`.
    pub fn zoomed(&self, centre: Vec2, factor: f32, shift: Vec2) -> Camera {
        let zoom = (self.zoom * factor).clamp(1.0, self.most_zoom);
        let factor = zoom / self.zoom;
        let middle = centre + (self.content.center() - centre) * factor + shift;
        Camera { zoom, focus: (self.area.center() - middle) / (self.content.size() * factor) }
    }

    /// The camera that brings all of `rect` into sight, moving and zooming out as little as it can.
    pub fn revealing(&self, rect: Rect) -> Camera {
        let factor = (self.area.size() / rect.size()).min_element().clamp(1.0 / self.zoom, 1.0);
        let room = around(self.area.center(), self.area.size() - rect.size() * factor);
        let at = rect.center();
        self.zoomed(at, factor, at.clamp(room.point(), room.point() + room.size()) - at)
    }
}
