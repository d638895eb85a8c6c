//! Turns a canvas into quads in device pixels, in as few batches as its clips allow.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2, vec4};
use macroquad::models::Vertex;

use super::atlas::{self, Atlas, PHASES, Sprite};
use super::canvas::{Canvas, Item, RoundBox};
use crate::gui::layout::Cut;

/// The room that macroquad needs for one mesh: as many vertices as 16-bit indices reach.
pub const MESH_VERTICES: usize = 1 << 16;
pub const MESH_INDICES: usize = MESH_VERTICES / 4 * 6;
/// macroquad warns of a mesh that is quite full.
const BATCH_QUADS: usize = MESH_VERTICES / 4 - 1;
/// At this size 64 pictures still fit the atlas beside a backdrop. Larger ones are scaled up.
const LARGEST_PICTURE: f32 = 168.0;
/// The most pixels along scenery's long and short sides, which leaves the atlas room for the rest.
const LARGEST_SCENERY: Vec2 = vec2(2000.0, 800.0);
/// Scenery is rasterised in multiples of this, so that dragging a window's edge seldom repaints it.
const SCENERY_STEP: f32 = 16.0;
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// The upright rectangle round a quad.
pub fn bounds(quad: &[Vertex; 4]) -> Rect {
    let [a, b, c, d] = quad.each_ref().map(|vertex| vertex.position.truncate());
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
    let batches = batches_that_fit(canvas, scale, atlas);
    if !atlas.has_overflowed() {
        return batches;
    }
    // Most of what fills it is no longer shown.
    atlas.clear();
    batches_that_fit(canvas, scale, atlas)
}

/// Leaves out any sprite for which the atlas has no room.
fn batches_that_fit(canvas: &Canvas, scale: f32, atlas: &mut Atlas) -> Vec<Batch> {
    let mut batches: Vec<Batch> = Vec::new();
    let (mut clip, art) = (None, &canvas.art);
    for item in &canvas.items {
        let quad = match *item {
            Item::Clip(rect) => {
                clip = rect.map(|r| Rect::new(r.x * scale, r.y * scale, r.w * scale, r.h * scale));
                None
            }
            Item::Box(shape) => Some(box_quad(&shape, scale)),
            Item::Glyph { character, bold, size, pen, colour } => {
                let steps = (pen.x * scale * PHASES).round();
                let (quarters, phase) =
                    ((size * scale * 4.0) as u16, steps.rem_euclid(PHASES) as u8);
                let is_known = character.is_ascii() || art.fonts.has(character);
                atlas.get(Sprite::Glyph { character, is_known, bold, quarters, phase }, art).map(
                    |placed| {
                        let pen = vec2(steps.div_euclid(PHASES), (pen.y * scale).round());
                        sprite_quad(pen + placed.offset, placed.rect.size(), placed.rect, colour)
                    },
                )
            }
            Item::Icon { icon, centre, size, colour } => {
                let side = (size * scale).round().max(1.0);
                let placed = atlas.get(Sprite::Icon(icon, side as u16), art);
                placed.map(|placed| square_quad(centre * scale, side, placed.rect, colour))
            }
            Item::Picture { picture, centre, size, zoom, colour } => {
                let side = (size * scale).round().max(1.0);
                let placed =
                    atlas.get(Sprite::Picture(picture, side.min(LARGEST_PICTURE) as u16), art);
                placed.map(|placed| square_quad(centre * scale, side * zoom, placed.rect, colour))
            }
            Item::Scenery { scenery, rect, radius, most_pixels, colour } => {
                let (corner, shown) =
                    ((rect.point() * scale).round(), (rect.size() * scale).round());
                let size = scenery_size(shown, most_pixels);
                let radius = (radius * scale * size.x / shown.x).round() as u16;
                let placed = atlas
                    .get(Sprite::Scenery { scenery, size: size.as_u16vec2().into(), radius }, art);
                placed.map(|placed| scenery_quad(corner, shown, size, placed.rect, colour))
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

fn premultiplied(colour: Color) -> [u8; 4] {
    [colour.r, colour.g, colour.b, 1.0].map(|c| (c * colour.a * 255.0 + 0.5) as u8)
}

/// A box needs no texture, so its `uv` is the point within it. `position.z` is its stroke, and
/// `normal` its half size, radius and blur.
fn box_quad(shape: &RoundBox, scale: f32) -> [Vertex; 4] {
    let (half, blur) = (shape.half * scale, (shape.blur * scale).max(1.2));
    let reach = half + blur / 2.0;
    let (low, high) = ((shape.part[0] * scale).max(-reach), (shape.part[1] * scale).min(reach));
    // A filled box is one whose outline is wider than itself.
    let stroke = if shape.stroke > 0.0 { shape.stroke * scale } else { 2.0 * reach.min_element() };
    CORNERS.map(|corner| {
        let local = low + (high - low) * corner;
        let colour = if corner.y == 0.0 { shape.top } else { shape.bottom };
        Vertex {
            position: (shape.centre * scale + shape.axis.rotate(local)).extend(stroke),
            uv: local,
            color: premultiplied(colour),
            normal: vec4(half.x, half.y, shape.radius * scale, blur),
        }
    })
}

fn square_quad(centre: Vec2, side: f32, source: Rect, colour: Color) -> [Vertex; 4] {
    sprite_quad((centre - side / 2.0).round(), Vec2::splat(side), source, colour)
}

/// The size at which to rasterise scenery that is `shown` so many pixels across.
fn scenery_size(shown: Vec2, most_pixels: f32) -> Vec2 {
    let room = LARGEST_SCENERY / vec2(shown.max_element(), shown.min_element());
    let size =
        shown * (most_pixels / shown.element_product()).sqrt().min(room.min_element()).min(1.0);
    // Rounding a short side would stretch it visibly.
    let step = if size.min_element() >= 20.0 * SCENERY_STEP { SCENERY_STEP } else { 1.0 };
    ((size / step).round() * step).max(Vec2::ONE)
}

fn scenery_quad(corner: Vec2, shown: Vec2, size: Vec2, source: Rect, colour: Color) -> [Vertex; 4] {
    // Scaled up, its edge would blend with the clear margin round it.
    let source = if size == shown { source } else { source.inset(0.5, 0.5) };
    let mut quad = sprite_quad(corner, shown, source, colour);
    if size.y > size.x {
        (quad[1].uv, quad[3].uv) = (quad[3].uv, quad[1].uv);
    }
    quad
}

/// Having no stroke tells it from a box.
fn sprite_quad(origin: Vec2, size: Vec2, source: Rect, colour: Color) -> [Vertex; 4] {
    CORNERS.map(|corner| Vertex {
        position: (origin + size * corner).extend(0.0),
        uv: (source.point() + source.size() * corner) / atlas::SIDE as f32,
        color: premultiplied(colour),
        normal: Vec4::ONE,
    })
}

#[cfg(test)]
mod tests {
    use macroquad::color::RED;

    use super::*;
    use crate::gui::art::fonts::Fonts;
    use crate::gui::art::{Bitmap, Picture};

    /// Pictures of the largest size, each filled with its own number.
    fn pictures(numbers: std::ops::Range<u32>) -> Canvas {
        let paint = |_: &Fonts, number: u32, side: usize| Bitmap {
            width: side,
            height: side,
            pixels: vec![number.to_le_bytes(); side * side],
        };
        let mut canvas = Canvas::new(std::rc::Rc::default());
        for number in numbers {
            canvas.picture(Picture::new("test", number, paint), Vec2::ZERO, LARGEST_PICTURE, 1.0);
        }
        canvas
    }

    /// An atlas, and the texture that its uploads make.
    struct Screen {
        atlas: Atlas,
        texture: Vec<[u8; 4]>,
    }

    impl Screen {
        fn new() -> Self {
            Self { atlas: Atlas::default(), texture: vec![[0; 4]; atlas::SIDE * atlas::SIDE] }
        }

        /// The number of each picture, as the texture has it at both ends of its quad.
        fn show(&mut self, canvas: &Canvas) -> Vec<u32> {
            let batches = batches(canvas, 1.0, &mut self.atlas);
            for ([x, y], bitmap) in self.atlas.uploads.drain(..) {
                for (row, pixels) in bitmap.pixels.chunks(bitmap.width).enumerate() {
                    self.texture[(y + row) * atlas::SIDE + x..][..pixels.len()]
                        .copy_from_slice(pixels);
                }
            }
            let texel = |uv: Vec2, inward: f32| {
                let at = uv * atlas::SIDE as f32 + inward;
                u32::from_le_bytes(self.texture[at.y as usize * atlas::SIDE + at.x as usize])
            };
            let number = |quad: &[Vertex; 4]| {
                assert_eq!(texel(quad[0].uv, 0.5), texel(quad[2].uv, -0.5));
                texel(quad[0].uv, 0.5)
            };
            batches.iter().flat_map(|batch| &batch.quads).map(number).collect()
        }
    }

    #[test]
    fn a_full_atlas_makes_room_and_every_frame_shows_the_right_pictures() {
        let mut screen = Screen::new();
        for first in [1, 49, 97, 145, 1] {
            let numbers = first..first + 64;
            assert_eq!(screen.show(&pictures(numbers.clone())), numbers.collect::<Vec<_>>());
        }
        assert_eq!(screen.atlas.generation(), 2);
    }

    #[test]
    fn a_frame_too_large_for_the_atlas_shows_what_fits_and_the_next_is_whole() {
        let mut screen = Screen::new();
        assert_eq!(screen.show(&pictures(1..200)), (1..=132).collect::<Vec<_>>());
        assert_eq!(screen.show(&pictures(198..200)), [198, 199]);
    }

    #[test]
    fn a_backdrop_of_any_shape_leaves_room_for_every_picture() {
        let scenery = crate::gui::art::Scenery { shapes: "", layers: "" };
        for (width, height) in [(1280.0, 800.0), (1170.0, 2532.0), (2e3, 2e3), (7680.0, 2160.0)] {
            let (mut canvas, mut atlas) = (Canvas::new(std::rc::Rc::default()), Atlas::default());
            canvas.backdrop(scenery, Rect::new(0.0, 0.0, width, height));
            canvas.append(pictures(0..64));
            assert_eq!(batches(&canvas, 1.0, &mut atlas)[0].quads.len(), 65);
            assert_eq!(atlas.generation(), 0);
        }
    }

    #[test]
    fn no_batch_is_too_large_for_macroquad() {
        let mut canvas = Canvas::new(std::rc::Rc::default());
        for _ in 0..20_000 {
            canvas.disc(Vec2::ZERO, 1.0, RED);
        }
        let batches = batches(&canvas, 1.0, &mut Atlas::default());
        let sizes: Vec<_> = batches.iter().map(|batch| batch.quads.len()).collect();
        assert_eq!(sizes, [16_383, 3_617]);
    }
}
