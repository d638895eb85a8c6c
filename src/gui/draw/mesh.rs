//! Turns a canvas into quads in device pixels, in as few batches as its clips allow.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::atlas::{self, Atlas, PHASES, Sprite};
use super::canvas::{Canvas, Item, RoundBox};
use crate::gui::art::fonts::Glyph;

/// As many as 16-bit indices reach.
pub const BATCH_QUADS: usize = 1 << 14;
/// At this size 64 pictures still fit the atlas. Larger ones are scaled up.
const LARGEST_PICTURE: f32 = 184.0;
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// The layout that `shape.vert` reads.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    /// On screen, then in the atlas.
    place: [f32; 4],
    /// Within the box, then the box's half size.
    local: [f32; 4],
    /// Radius, blur and stroke.
    edge: [f32; 3],
    /// With premultiplied alpha.
    colour: [u8; 4],
}

impl Vertex {
    /// All of it, for hashing.
    pub fn words(&self) -> impl Iterator<Item = u32> {
        let numbers = self.place.into_iter().chain(self.local).chain(self.edge);
        numbers.map(f32::to_bits).chain([u32::from_le_bytes(self.colour)])
    }
}

/// The upright rectangle round a quad.
pub fn bounds(quad: &[Vertex; 4]) -> Rect {
    let [a, b, c, d] = quad.each_ref().map(|vertex| Vec2::from_slice(&vertex.place));
    let (low, high) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// Quads that take one draw call.
#[derive(Default)]
pub struct Batch {
    pub clip: Option<Rect>,
    pub quads: Vec<[Vertex; 4]>,
}

impl Batch {
    /// The whole pixels that it may draw on, in a window of this size.
    pub fn scissor(&self, window: Vec2) -> Rect {
        let Rect { x, y, w, h } = self.clip.unwrap_or(Rect::new(0.0, 0.0, window.x, window.y));
        Rect::new(x.round(), y.round(), w.round(), h.round())
    }
}

/// `scale` is device pixels per layout unit.
pub fn batches(canvas: &Canvas, scale: f32, atlas: &mut Atlas) -> Vec<Batch> {
    let blank = atlas.get(Sprite::Blank).map_or(Vec2::ZERO, |placed| placed.rect.center());
    let mut batches: Vec<Batch> = Vec::new();
    let mut clip = None;
    for item in &canvas.items {
        let quad = match *item {
            Item::Clip(rect) => {
                clip = rect.map(|r| Rect::new(r.x * scale, r.y * scale, r.w * scale, r.h * scale));
                None
            }
            Item::Box(shape) => Some(box_quad(&shape, scale, blank)),
            Item::Glyph { character, bold, size, pen, colour } => {
                let steps = (pen.x * scale * PHASES).round();
                let (quarters, phase) =
                    ((size * scale * 4.0) as u16, steps.rem_euclid(PHASES) as u8);
                let is_known = character.is_ascii() || Glyph::find(character, bold).is_some();
                atlas.get(Sprite::Glyph { character, is_known, bold, quarters, phase }).map(
                    |placed| {
                        let pen = vec2(steps.div_euclid(PHASES), (pen.y * scale).round());
                        sprite_quad(pen + placed.offset, placed.rect.size(), placed.rect, colour)
                    },
                )
            }
            Item::Icon { icon, centre, size, colour } => {
                let side = (size * scale).round().max(1.0);
                let placed = atlas.get(Sprite::Icon(icon, side as u16));
                placed.map(|placed| square_quad(centre * scale, side, placed.rect, colour))
            }
            Item::Picture { picture, centre, size, zoom, colour } => {
                let side = (size * scale).round().max(1.0);
                let placed = atlas.get(Sprite::Picture(picture, side.min(LARGEST_PICTURE) as u16));
                placed.map(|placed| square_quad(centre * scale, side * zoom, placed.rect, colour))
            }
        };
        let Some(quad) = quad else { continue };
        match batches.last_mut() {
            Some(batch) if batch.clip == clip && batch.quads.len() < BATCH_QUADS => {
                batch.quads.push(quad);
            }
            _ => batches.push(Batch { clip, quads: vec![quad] }),
        }
    }
    batches
}

fn vertex(position: Vec2, texel: Vec2, local: [f32; 4], edge: [f32; 3], colour: Color) -> Vertex {
    let uv = texel / atlas::SIDE as f32;
    let colour = [colour.r, colour.g, colour.b, 1.0].map(|c| (c * colour.a * 255.0 + 0.5) as u8);
    Vertex { place: [position.x, position.y, uv.x, uv.y], local, edge, colour }
}

fn box_quad(shape: &RoundBox, scale: f32, blank: Vec2) -> [Vertex; 4] {
    let (half, blur) = (shape.half * scale, (shape.blur * scale).max(1.2));
    let reach = half + blur / 2.0;
    let (low, high) = ((shape.part[0] * scale).max(-reach), (shape.part[1] * scale).min(reach));
    // A filled box is one whose outline is wider than itself.
    let stroke = if shape.stroke > 0.0 { shape.stroke * scale } else { 2.0 * reach.min_element() };
    CORNERS.map(|corner| {
        let local = low + (high - low) * corner;
        let colour = if corner.y == 0.0 { shape.top } else { shape.bottom };
        let position = shape.centre * scale + shape.axis.rotate(local);
        let edge = [shape.radius * scale, blur, stroke];
        vertex(position, blank, [local.x, local.y, half.x, half.y], edge, colour)
    })
}

fn square_quad(centre: Vec2, side: f32, source: Rect, colour: Color) -> [Vertex; 4] {
    sprite_quad((centre - side / 2.0).round(), Vec2::splat(side), source, colour)
}

fn sprite_quad(origin: Vec2, size: Vec2, source: Rect, colour: Color) -> [Vertex; 4] {
    // Every pixel counts as the middle of a filled box, so the picture alone shapes the quad.
    let (local, edge) = ([0.0, 0.0, 4.0, 4.0], [0.0, 1.0, 8.0]);
    CORNERS.map(|corner| {
        vertex(origin + size * corner, source.point() + source.size() * corner, local, edge, colour)
    })
}
