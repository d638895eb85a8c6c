//! The faces that authors bring: emoji sequences, characters, words and photos.

use std::cell::RefCell;

use macroquad::color::{Color, WHITE};
use unicode_segmentation::UnicodeSegmentation;

use crate::gui::art::emoji::{self, Found};
use crate::gui::art::{Bitmap, Layer, Picture, typeset};
use crate::level::Picture as Written;
use crate::photo::{Photo, Pixels};
use crate::text::Message;

/// Characters differ in colour too, which makes pairs quicker to see. Neighbours differ most.
const INKS: [u32; 7] =
    [0xc0_2a2a, 0x1b_4396, 0x11_7044, 0x7a_2f8f, 0xa8_5400, 0x1d_2433, 0x00_6f80];
const PHOTO_EDGE: Color = Color::new(0.23, 0.14, 0.09, 0.55);

/// One of the pictures that have been met in this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Own(u32);

struct Entry {
    written: Written,
    decoding: Decoding,
}

/// How far a photo has come.
enum Decoding {
    Unneeded,
    Wanted,
    Asked,
    Done(Pixels),
}

thread_local! {
    static MET: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

impl Own {
    pub fn new(written: &Written) -> Self {
        MET.with_borrow_mut(|met| {
            let place = met.iter().position(|entry| entry.written == *written);
            Self(place.unwrap_or_else(|| {
                met.push(Entry { written: written.clone(), decoding: Decoding::Unneeded });
                met.len() - 1
            }) as u32)
        })
    }

    fn with<T>(self, read: impl FnOnce(&mut Entry) -> T) -> T {
        MET.with_borrow_mut(|met| read(&mut met[self.0 as usize]))
    }

    pub fn written(self) -> Written {
        self.with(|entry| entry.written.clone())
    }

    pub fn is_photo(self) -> bool {
        self.with(|entry| matches!(entry.written, Written::Photo(_)))
    }

    /// Photos are numbered as they were met.
    pub fn name(self) -> Message {
        if let Written::Text(text) = self.written() {
            return Message::new("app.verbatim").with("text", text);
        }
        let number = (0..=self.0).filter(|earlier| Self(*earlier).is_photo()).count();
        Message::new("picture.photo").with("number", number)
    }

    pub fn find(self) -> Found {
        self.with(|Entry { written, decoding }| match (&*written, &*decoding) {
            (Written::Text(text), _) => self.find_text(text),
            (_, Decoding::Done(_)) => Found::Here(Picture::new("photo", self.0, paint_photo)),
            (_, Decoding::Unneeded) => {
                *decoding = Decoding::Wanted;
                Found::Coming
            }
            _ => Found::Coming,
        })
    }

    fn find_text(self, text: &str) -> Found {
        if emoji::is_emoji(text) && text.graphemes(true).count() == 1 {
            emoji::find(text)
        } else if !typeset::is_ready(text) {
            Found::Coming
        } else if typeset::has_glyphs(text) {
            Found::Here(Picture::new("text", self.0, paint_text))
        } else {
            Found::Never
        }
    }
}

/// The photos that have been missed since the last call, each with its number.
pub fn wanted_photos() -> Vec<(u32, Photo)> {
    let take = |(number, entry): (u32, &mut Entry)| match (&entry.written, &entry.decoding) {
        (Written::Photo(photo), Decoding::Wanted) => {
            entry.decoding = Decoding::Asked;
            Some((number, photo.clone()))
        }
        _ => None,
    };
    MET.with_borrow_mut(|met| (0..).zip(met).filter_map(take).collect())
}

/// Takes the pixels of one of the [`wanted_photos`].
pub fn add_pixels(number: u32, pixels: Pixels) {
    Own(number).with(|entry| entry.decoding = Decoding::Done(pixels));
}

fn paint_text(number: u32, side: usize) -> Bitmap {
    let text = Own(number).written().to_string();
    let ink = INKS[text.chars().map(|character| character as usize).sum::<usize>() % INKS.len()];
    typeset::paint(&text, side, Color::from_hex(ink))
}

fn paint_photo(number: u32, side: usize) -> Bitmap {
    const INSIDE: &str = "M100 100H620V620H100Z";
    let rounded = [Layer::fill(INSIDE, WHITE), Layer::stroke(INSIDE, 200.0, WHITE)];
    let mut bitmap = Picture::paint(&rounded, side);
    Own(number).with(|entry| {
        let Decoding::Done(pixels) = &entry.decoding else { return };
        for (pixel, [r, g, b]) in bitmap.pixels.iter_mut().zip(pixels.resized(side).rgb) {
            let cover = u16::from(pixel[3]);
            *pixel = [r, g, b, 255].map(|channel| (u16::from(channel) * cover / 255) as u8);
        }
    });
    bitmap.outlined(1, PHOTO_EDGE)
}
