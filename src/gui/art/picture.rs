//! A square, coloured picture that can be painted at any size.

use std::hash::{Hash, Hasher};

use zeno::Transform;

use super::fonts::Fonts;
use super::vector::{Bitmap, Layer};

/// Pictures are drawn in a square of this side.
const SIDE: f32 = 720.0;

/// One of a named set of pictures. The name and number tell it from every other.
#[derive(Clone, Copy)]
pub struct Picture {
    set: &'static str,
    pub(super) number: u32,
    pub(super) painter: Painter,
}

#[derive(Clone, Copy)]
pub(super) enum Painter {
    Emoji,
    Own,
    Function(fn(&Fonts, u32, usize) -> Bitmap),
}

impl Picture {
    /// `painter` is given `number`, and a side in pixels.
    pub fn new(set: &'static str, number: u32, painter: fn(&Fonts, u32, usize) -> Bitmap) -> Self {
        Self { set, number, painter: Painter::Function(painter) }
    }

    /// One that is kept among the emoji or the authors' own.
    pub(super) fn kept(set: &'static str, number: u32, painter: Painter) -> Self {
        Self { set, number, painter }
    }

    /// The pixels left clear round a picture of this side, for an outline.
    pub fn margin(side: usize) -> usize {
        ((side + 32) / 64).max(1)
    }

    /// Paints layers that fill a square of 720 units.
    pub fn paint(layers: &[Layer], side: usize) -> Bitmap {
        let margin = Self::margin(side) as f32;
        let scale = (side as f32 - 2.0 * margin).max(0.5) / SIDE;
        let transform = Transform::scale(scale, scale).then_translate(margin, margin);
        Bitmap::paint(layers, side, side, transform)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.set, self.number) == (other.set, other.number)
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.set, self.number).hash(hasher);
    }
}
