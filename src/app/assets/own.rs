//! The faces that authors bring: emoji sequences, characters, words and photos.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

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

/// A picture in the cache, where it stays for as long as something holds its [`Lease`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Own(u32);

/// Keeps a picture in the cache.
#[derive(Clone)]
pub struct Lease(#[expect(dead_code, reason = "it is only held")] Rc<()>);

#[derive(Default)]
struct Cache {
    entries: BTreeMap<u32, Entry>,
    /// No number is used twice, since the texture knows pictures by their numbers.
    next_number: u32,
}

struct Entry {
    written: Written,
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

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

impl Own {
    pub fn new(written: &Written) -> Self {
        CACHE.with_borrow_mut(|Cache { entries, next_number }| {
            if let Some((number, _)) = entries.iter().find(|(_, entry)| entry.written == *written) {
                return Self(*number);
            }
            let (written, lease) = (written.clone(), Weak::new());
            *next_number += 1;
            entries.insert(*next_number, Entry { written, lease, decoding: Decoding::Unneeded });
            Self(*next_number)
        })
    }

    /// `None` once it has been dropped.
    fn with<T>(self, read: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        CACHE.with_borrow_mut(|cache| cache.entries.get_mut(&self.0).map(read))
    }

    pub fn lease(self) -> Lease {
        let shared = self.with(|entry| {
            let shared = entry.lease.upgrade().unwrap_or_default();
            entry.lease = Rc::downgrade(&shared);
            shared
        });
        Lease(shared.unwrap_or_default())
    }

    pub fn written(self) -> Written {
        self.with(|entry| entry.written.clone()).unwrap_or(Written::Text(String::new()))
    }

    pub fn is_photo(self) -> bool {
        self.with(|entry| matches!(entry.written, Written::Photo(_))) == Some(true)
    }

    /// The photos in use are numbered as they were met.
    pub fn name(self) -> Message {
        if let Written::Text(text) = self.written() {
            return Message::new("app.verbatim").with("text", text);
        }
        let number = CACHE.with_borrow(|cache| {
            let earlier = cache.entries.range(..=self.0);
            earlier.filter(|(_, entry)| matches!(entry.written, Written::Photo(_))).count()
        });
        Message::new("picture.photo").with("number", number)
    }

    pub fn find(self) -> Found {
        let found = self.with(|Entry { written, decoding, .. }| match (&*written, &*decoding) {
            (Written::Text(text), _) => self.find_text(text),
            (_, Decoding::Done(_)) => Found::Here(Picture::new("photo", self.0, paint_photo)),
            (_, Decoding::Unneeded) => {
                *decoding = Decoding::Wanted;
                Found::Coming
            }
            _ => Found::Coming,
        });
        found.unwrap_or(Found::Never)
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

/// Drops the pictures that nothing has a lease on.
pub fn drop_unused() {
    CACHE.with_borrow_mut(|cache| cache.entries.retain(|_, entry| entry.lease.upgrade().is_some()));
}

/// The photos that have been missed since the last call, each with its number.
pub fn wanted_photos() -> Vec<(u32, Photo)> {
    let take = |(&number, entry): (&u32, &mut Entry)| match (&entry.written, &entry.decoding) {
        (Written::Photo(photo), Decoding::Wanted) => {
            entry.decoding = Decoding::Asked;
            Some((number, photo.clone()))
        }
        _ => None,
    };
    CACHE.with_borrow_mut(|cache| cache.entries.iter_mut().filter_map(take).collect())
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
