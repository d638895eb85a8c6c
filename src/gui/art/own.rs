//! The faces that authors bring: emoji sequences, characters, words and photos.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use macroquad::color::{Color, WHITE};
use unicode_segmentation::UnicodeSegmentation;

use super::emoji::{self, Emojis, Found};
use super::fonts::Fonts;
use super::picture::{Painter, Picture};
use super::typeset;
use super::vector::{Bitmap, Layer};
use crate::photo::{Photo, Pixels};

/// Characters differ in colour too, which makes pairs quicker to see. Neighbours differ most.
const INKS: [u32; 7] =
    [0xc0_2a2a, 0x1b_4396, 0x11_7044, 0x7a_2f8f, 0xa8_5400, 0x1d_2433, 0x00_6f80];
const PHOTO_EDGE: Color = Color::new(0.23, 0.14, 0.09, 0.55);

#[derive(Clone, PartialEq)]
pub enum Source {
    Text(String),
    Photo(Photo),
}

/// One of the [`OwnPictures`], which stays for as long as something holds its [`Lease`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Own {
    number: u32,
    pub is_photo: bool,
}

/// Keeps a picture from being dropped.
#[derive(Clone)]
pub struct Lease(#[expect(dead_code, reason = "it is only held")] Rc<()>);

#[derive(Default)]
pub struct OwnPictures {
    entries: RefCell<BTreeMap<u32, Entry>>,
    /// No number is used twice, since the texture knows pictures by their numbers.
    last_number: Cell<u32>,
}

struct Entry {
    source: Source,
    lease: Weak<()>,
    decoding: Decoding,
}

/// How far a photo has come.
enum Decoding {
    Unneeded,
    Wanted,
    Asked,
    Done(Pixels),
}

impl OwnPictures {
    /// The picture of `source`, which is added if it is new.
    pub fn add(&self, source: Source) -> Own {
        let (mut entries, is_photo) =
            (self.entries.borrow_mut(), matches!(source, Source::Photo(_)));
        let known =
            entries.iter().find(|(_, entry)| entry.source == source).map(|(number, _)| *number);
        let number = known.unwrap_or_else(|| {
            self.last_number.update(|last| last + 1);
            let entry = Entry { source, lease: Weak::new(), decoding: Decoding::Unneeded };
            entries.insert(self.last_number.get(), entry);
            self.last_number.get()
        });
        Own { number, is_photo }
    }

    /// `None` once it has been dropped.
    fn with<T>(&self, number: u32, read: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        self.entries.borrow_mut().get_mut(&number).map(read)
    }

    pub fn lease(&self, own: Own) -> Lease {
        let shared = self.with(own.number, |entry| {
            let shared = entry.lease.upgrade().unwrap_or_default();
            entry.lease = Rc::downgrade(&shared);
            shared
        });
        Lease(shared.unwrap_or_default())
    }

    pub fn source(&self, own: Own) -> Option<Source> {
        self.with(own.number, |entry| entry.source.clone())
    }

    /// The photos in use are numbered from 1, as they were met.
    pub fn place_among_photos(&self, own: Own) -> usize {
        let entries = self.entries.borrow();
        entries.range(..=own.number).filter(|(_, it)| matches!(it.source, Source::Photo(_))).count()
    }

    /// Drops the pictures that nothing has a lease on.
    pub fn drop_unused(&self) {
        self.entries.borrow_mut().retain(|_, entry| entry.lease.upgrade().is_some());
    }

    /// The photos that have been missed since the last call, each with its number.
    pub fn take_wanted(&self) -> Vec<(u32, Photo)> {
        let take = |(&number, entry): (&u32, &mut Entry)| match (&entry.source, &entry.decoding) {
            (Source::Photo(photo), Decoding::Wanted) => {
                entry.decoding = Decoding::Asked;
                Some((number, photo.clone()))
            }
            _ => None,
        };
        self.entries.borrow_mut().iter_mut().filter_map(take).collect()
    }

    /// Takes the pixels of a photo that was wanted.
    pub fn add_pixels(&self, number: u32, pixels: Pixels) {
        self.with(number, |entry| entry.decoding = Decoding::Done(pixels));
    }

    pub(super) fn find(&self, own: Own, fonts: &Fonts, emoji: &Emojis) -> Found {
        let here = Found::Here(Picture::kept("own", own.number, Painter::Own));
        let found =
            self.with(own.number, |Entry { source, decoding, .. }| match (&*source, &*decoding) {
                (Source::Text(text), _) if is_one_emoji(text) => emoji.find(text),
                (Source::Text(text), _) if !typeset::is_ready(text, fonts) => Found::Coming,
                (Source::Text(text), _) if !typeset::has_glyphs(text, fonts) => Found::Never,
                (Source::Text(_), _) | (_, Decoding::Done(_)) => here,
                (_, Decoding::Unneeded) => {
                    *decoding = Decoding::Wanted;
                    Found::Coming
                }
                _ => Found::Coming,
            });
        found.unwrap_or(Found::Never)
    }

    pub(super) fn paint(&self, number: u32, side: usize, fonts: &Fonts) -> Bitmap {
        let painted = self.with(number, |entry| match (&entry.source, &entry.decoding) {
            (Source::Text(text), _) => Some(paint_text(text, side, fonts)),
            (_, Decoding::Done(pixels)) => Some(paint_photo(pixels, side)),
            _ => None,
        });
        painted.flatten().unwrap_or_else(|| Picture::paint(&[], side))
    }
}

fn is_one_emoji(text: &str) -> bool {
    emoji::is_emoji(text) && text.graphemes(true).count() == 1
}

fn paint_text(text: &str, side: usize, fonts: &Fonts) -> Bitmap {
    let ink = INKS[text.chars().map(|character| character as usize).sum::<usize>() % INKS.len()];
    typeset::paint(text, side, Color::from_hex(ink), fonts)
}

fn paint_photo(pixels: &Pixels, side: usize) -> Bitmap {
    const INSIDE: &str = "M100 100H620V620H100Z";
    let rounded = [Layer::fill(INSIDE, WHITE), Layer::stroke(INSIDE, 200.0, WHITE)];
    let mut bitmap = Picture::paint(&rounded, side);
    for (pixel, [r, g, b]) in bitmap.pixels.iter_mut().zip(pixels.resized(side).rgb) {
        let cover = u16::from(pixel[3]);
        *pixel = [r, g, b, 255].map(|channel| (u16::from(channel) * cover / 255) as u8);
    }
    bitmap.outlined(1, PHOTO_EDGE)
}
