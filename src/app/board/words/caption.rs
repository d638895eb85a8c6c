//! The band above a board with words. It shows the selected face large, or a pair just linked.

use macroquad::math::{Rect, vec2};

use super::tiles::{WordFace, WordTiles, draw_face};
use crate::app::board::geometry::Geometry;
use crate::app::board::tile::Tile;
use crate::board::Kind;
use crate::gui::draw::{Canvas, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::{Shell, Wake};

/// How long a linked pair is shown, in seconds.
const LINKED_SECONDS: f64 = 2.0;
/// A rival's board in miniature has no band.
const LOWEST_AREA: f32 = 220.0;

#[derive(Clone, Copy, Default)]
pub struct Caption {
    /// The kind that was last linked, and when it stops being shown.
    linked: Option<(Kind, f64)>,
}

impl Caption {
    /// The band's height over a board that has `area`.
    pub(super) fn height(area: Rect) -> f32 {
        if area.h < LOWEST_AREA { 0.0 } else { (area.h * 0.125).clamp(42.0, 104.0) }
    }

    pub fn of_link(kind: Kind, cx: &Shell) -> Self {
        Self { linked: Some((kind, cx.now + LINKED_SECONDS)) }
    }

    /// The kind whose faces are being shown together.
    pub fn linked(self) -> Option<Kind> {
        self.linked.map(|(kind, _)| kind)
    }

    pub fn update(&mut self, cx: &Shell) -> Wake {
        self.linked.take_if(|(_, until)| *until <= cx.now);
        self.linked.map_or(Wake::Never, |(_, until)| Wake::After(until - cx.now))
    }

    pub fn draw(
        self,
        canvas: &mut Canvas,
        words: &WordTiles,
        geometry: &Geometry,
        selected: Option<&WordFace>,
    ) {
        let (area, felt) = (geometry.shot.area, geometry.outer());
        let height = Self::height(area);
        if height == 0.0 {
            return;
        }
        let band = Rect { y: felt.y.max(area.y) - height, h: height - GAP / 2.0, ..area };
        let band = band.middle(felt.w.max(10.0 * height), band.h);
        let tile =
            |rect: Rect, face| words.with_face(Tile::new(None, rect.center(), rect.size()), face);
        let largest = 0.7 * band.h;
        if let Some(face) = selected {
            let tile = Tile { colours: Tile::GOLD, ..tile(band, face) };
            draw_face(canvas, tile, &face.picture, largest);
        } else if let Some(faces @ [_, _]) = self.linked().map(|kind| words.of_kind(kind)) {
            let reach = vec2(2.0 * GAP, 0.0);
            canvas.line(band.center() - reach, band.center() + reach, 0.12 * band.h, ink::GOLD);
            for (rect, face) in band.columns(2).into_iter().zip(faces) {
                draw_face(canvas, tile(rect, face), &face.picture, largest);
            }
        }
    }
}
