//! The fonts and pictures that are at hand. Each notes what it is asked for and lacks.

use super::emoji::{Emojis, Found};
use super::fonts::Fonts;
use super::own::{Own, OwnPictures};
use super::picture::{Painter, Picture};
use super::vector::Bitmap;

#[derive(Default)]
pub struct Art {
    pub fonts: Fonts,
    pub emoji: Emojis,
    pub own: OwnPictures,
}

impl Art {
    pub fn find_own(&self, own: Own) -> Found {
        self.own.find(own, &self.fonts, &self.emoji)
    }

    pub fn rasterise(&self, Picture { number, painter, .. }: Picture, side: usize) -> Bitmap {
        match painter {
            Painter::Emoji => self.emoji.paint(number, side),
            Painter::Own => self.own.paint(number, side, &self.fonts),
            Painter::Function(paint) => paint(&self.fonts, number, side),
        }
    }
}

/// Something that has a picture.
pub trait Depicted {
    fn picture(self, art: &Art) -> Picture;
}

impl Depicted for Picture {
    fn picture(self, _art: &Art) -> Picture {
        self
    }
}
