//! Packs rasterised glyphs, icons and pictures into one texture, as they are first needed.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2};

use crate::gui::art::{Art, Bitmap, Icon, Picture, Scenery};

pub const SIDE: usize = 2048;
/// Glyphs are rasterised at this many positions within a pixel, which keeps their spacing even.
pub const PHASES: f32 = 3.0;

/// Something to rasterise. Sizes are in pixels, and a glyph's in quarters of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// `is_known` tells a glyph from the box drawn for it before its font arrived.
    Glyph {
        character: char,
        is_known: bool,
        bold: bool,
        quarters: u16,
        phase: u8,
    },
    Icon(Icon, u16),
    Picture(Picture, u16),
    /// An upright one is kept transposed, so that it needs only a low shelf.
    Scenery {
        scenery: Scenery,
        size: [u16; 2],
        radius: u16,
    },
}

#[derive(Clone, Copy)]
pub struct Placed {
    /// Its pixels in the texture.
    pub rect: Rect,
    /// For a glyph, where its corner lies from the pen.
    pub offset: Vec2,
}

#[derive(Default)]
pub struct Atlas {
    placed: HashMap<Sprite, Placed>,
    /// The top, height and filled width of each row of sprites.
    shelves: Vec<[usize; 3]>,
    /// Pixels not yet in the texture, with their corners there.
    pub uploads: Vec<([usize; 2], Bitmap)>,
    has_overflowed: bool,
    generation: u64,
}

impl Atlas {
    /// Whether something has found no room.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    /// Makes room, by dropping every sprite.
    pub fn clear(&mut self) {
        *self = Self { generation: self.generation + 1, ..Self::default() };
    }

    /// How often it has been cleared. Only within one generation does a place keep its sprite.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn get(&mut self, sprite: Sprite, art: &Art) -> Option<Placed> {
        if let Some(placed) = self.placed.get(&sprite) {
            return Some(*placed);
        }
        if self.has_overflowed {
            return None;
        }
        let (bitmap, offset) = rasterise(sprite, art);
        let size = Vec2::new(bitmap.width as f32, bitmap.height as f32);
        let bitmap = with_margin(&bitmap);
        let Some([x, y]) = self.find_room(bitmap.width, bitmap.height) else {
            self.has_overflowed = true;
            return None;
        };
        self.uploads.push(([x, y], bitmap));
        let placed =
            Placed { rect: Rect::new(x as f32 + 1.0, y as f32 + 1.0, size.x, size.y), offset };
        self.placed.insert(sprite, placed);
        Some(placed)
    }

    fn find_room(&mut self, width: usize, height: usize) -> Option<[usize; 2]> {
        let height = height.next_multiple_of(8);
        let fits = |[_, tall, filled]: &[usize; 3]| *tall == height && filled + width <= SIDE;
        if !self.shelves.iter().any(fits) {
            let top = self.shelves.last().map_or(0, |[top, tall, _]| top + tall);
            self.shelves.extend((top + height <= SIDE).then_some([top, height, 0]));
        }
        let [top, _, filled] = self.shelves.iter_mut().find(|shelf| fits(shelf))?;
        *filled += width;
        Some([*filled - width, *top])
    }
}

fn rasterise(sprite: Sprite, art: &Art) -> (Bitmap, Vec2) {
    match sprite {
        Sprite::Glyph { character, bold, quarters, phase, .. } => art.fonts.rasterise(
            character,
            bold,
            f32::from(quarters) / 4.0,
            f32::from(phase) / PHASES,
        ),
        Sprite::Icon(icon, side) => (icon.rasterise(side.into()), Vec2::ZERO),
        Sprite::Picture(picture, side) => (art.rasterise(picture, side.into()), Vec2::ZERO),
        Sprite::Scenery { scenery, size: [width, height], radius } => {
            let bitmap = scenery.paint(width.into(), height.into(), radius.into());
            (if height > width { bitmap.transposed() } else { bitmap }, Vec2::ZERO)
        }
    }
}

/// A clear pixel all round stops a scaled sprite from picking up its neighbours.
fn with_margin(bitmap: &Bitmap) -> Bitmap {
    let (width, height) = (bitmap.width + 2, bitmap.height + 2);
    let mut pixels = vec![[0; 4]; width * height];
    for (y, row) in bitmap.pixels.chunks(bitmap.width.max(1)).enumerate() {
        pixels[(y + 1) * width + 1..][..row.len()].copy_from_slice(row);
    }
    Bitmap { width, height, pixels }
}
