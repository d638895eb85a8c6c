//! Emoji, for tiles and for text. The common ones are built in, and others can be added.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use macroquad::color::Color;

use super::picture::Picture;
use super::vector::{self, Layer};

const OUTLINE: Color = Color::new(0.23, 0.14, 0.09, 0.7);
/// A pale picture has little but its outline to show on a pale tile.
const BOLD_OUTLINE: Color = Color::new(0.27, 0.14, 0.05, 1.0);

/// How a picture looks at a glance.
#[derive(Clone, Copy, Default)]
pub struct Appearance {
    /// A bit for each cell of an 8×8 grid that it covers.
    pub silhouette: u64,
    /// The percentage of it in each of ten families of colour.
    pub colours: [u8; 10],
}

impl Appearance {
    /// The family that it has most of.
    pub fn main_colour(&self) -> usize {
        (0..self.colours.len()).max_by_key(|family| self.colours[*family]).unwrap_or(0)
    }
}

/// A picture as `build/art/pictures.rs` wrote it.
#[derive(Clone, Copy, Default)]
struct Baked {
    is_pale: bool,
    appearance: Appearance,
    layers: &'static str,
}

static COMMON: LazyLock<Vec<(char, Baked)>> =
    LazyLock::new(|| read(include_str!(concat!(env!("OUT_DIR"), "/pictures.txt"))).collect());

thread_local! {
    static KNOWN: RefCell<HashMap<char, Baked>> = RefCell::new(COMMON.iter().copied().collect());
}

fn read(baked: &'static str) -> impl Iterator<Item = (char, Baked)> {
    baked.split_terminator("\n\n").filter_map(|paragraph| {
        let (head, layers) = paragraph.split_once('\n')?;
        let mut words = head.split(' ');
        let (emoji, is_pale) = (words.next()?.parse().ok()?, words.next()? == "pale");
        let silhouette = u64::from_str_radix(words.next()?, 16).ok()?;
        let colours = vector::numbers(words)?;
        Some((emoji, Baked { is_pale, appearance: Appearance { silhouette, colours }, layers }))
    })
}

/// Makes more baked pictures known.
pub fn add(baked: &'static str) {
    KNOWN.with_borrow_mut(|known| known.extend(read(baked)));
}

/// An emoji that is not known is blank.
fn baked(emoji: char) -> Baked {
    KNOWN.with_borrow(|known| known.get(&emoji).copied()).unwrap_or_default()
}

/// The emoji that are built in, in order.
pub fn all() -> impl Iterator<Item = char> {
    COMMON.iter().map(|(emoji, _)| *emoji)
}

/// Whether it is one of [`all`].
pub fn has_picture(character: char) -> bool {
    character > '\u{2000}' && all().any(|emoji| emoji == character)
}

pub fn appearance(emoji: char) -> Appearance {
    baked(emoji).appearance
}

pub fn picture(emoji: char) -> Picture {
    Picture::new("emoji", emoji.into(), |code, side| {
        let Baked { is_pale, layers, .. } = baked(char::from_u32(code).expect("a character"));
        let layers: Vec<Layer> = layers.lines().filter_map(layer).collect();
        let outline = if is_pale { BOLD_OUTLINE } else { OUTLINE };
        Picture::paint(&layers, side).outlined(Picture::margin(side), outline)
    })
}

fn layer(line: &str) -> Option<Layer> {
    let (colour, rest) = line.split_once(' ')?;
    let (style, path) = rest.split_once(' ')?;
    Some(Layer { style: vector::style(style)?, ..Layer::fill(path, vector::colour(colour)?) })
}
