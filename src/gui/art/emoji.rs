//! Every emoji, for tiles and for text. The common ones are built in. The others come in parts,
//! each of which is wanted once one of its emoji has been asked for.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use macroquad::color::Color;

use super::emoji_family::{bare, family};
use super::part::ArtPart;
use super::picture::{Painter, Picture};
use super::vector::{self, Layer};

const OUTLINE: Color = Color::new(0.23, 0.14, 0.09, 0.7);
/// A pale picture has little but its outline to show on a pale tile.
const BOLD_OUTLINE: Color = Color::new(0.27, 0.14, 0.05, 1.0);
const COMMON: &str = include_str!(concat!(env!("OUT_DIR"), "/pictures.txt"));

const KEYCAP: char = '\u{20e3}';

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

/// A picture as `build/art/` wrote it.
#[derive(Clone, Copy)]
struct Baked {
    is_pale: bool,
    /// It is measured only for those that worlds deal.
    appearance: Appearance,
    layers: &'static str,
    /// All the text that it came in.
    part: &'static str,
}

struct Index {
    /// The characters that emoji start with: the first and last of each run, in order.
    runs: Vec<char>,
    /// The first family in each part.
    families: Vec<&'static str>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let index = include_str!(concat!(env!("OUT_DIR"), "/emoji-index.txt"));
    let (runs, families) = index.split_once('\n').expect("two lines");
    Index { runs: runs.chars().collect(), families: families.split(' ').collect() }
});

static BUILT_IN: LazyLock<Vec<char>> =
    LazyLock::new(|| read(COMMON).filter_map(|(emoji, _)| emoji.parse().ok()).collect());

pub struct Emojis(RefCell<Known>);

#[derive(Default)]
struct Known {
    pictures: Vec<Baked>,
    /// Each emoji's place in `pictures`.
    numbers: HashMap<&'static str, u32>,
    parts: HashMap<ArtPart, &'static str>,
    wanted: BTreeSet<ArtPart>,
}

impl Known {
    /// The text of a part, which is wanted if it is not here.
    fn part(&mut self, part: ArtPart) -> Option<&'static str> {
        let text = self.parts.get(&part).copied();
        self.wanted.extend(text.is_none().then_some(part));
        text
    }
}

impl Default for Emojis {
    fn default() -> Self {
        let emojis = Self(RefCell::default());
        emojis.add(COMMON);
        emojis
    }
}

fn read(part: &'static str) -> impl Iterator<Item = (&'static str, Baked)> {
    part.split_terminator("\n\n").filter_map(move |paragraph| {
        let (head, layers) = paragraph.split_once('\n')?;
        let mut words = head.split(' ');
        let (emoji, is_pale) = (words.next()?, words.next() == Some("pale"));
        let silhouette = words.next().and_then(|word| u64::from_str_radix(word, 16).ok());
        let colours = vector::numbers(words).unwrap_or_default();
        let appearance = Appearance { silhouette: silhouette.unwrap_or(0), colours };
        Some((emoji, Baked { is_pale, appearance, layers, part }))
    })
}

/// The emoji that are built in, in order.
pub fn all() -> impl Iterator<Item = char> {
    BUILT_IN.iter().copied()
}

/// Whether a grapheme starts as an emoji does. Signs such as © and ↔ do, which fonts have too.
pub fn is_emoji(grapheme: &str) -> bool {
    grapheme.chars().next().is_some_and(|first| {
        let is_in_run = || INDEX.runs.binary_search(&first).err().is_none_or(|at| at % 2 == 1);
        (!first.is_ascii() || grapheme.ends_with(KEYCAP)) && is_in_run()
    })
}

/// Whether a picture can be drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Found {
    Here(Picture),
    /// What it needs is now wanted.
    Coming,
    Never,
}

/// The part that has this emoji, if any does.
fn part_of(emoji: &str) -> ArtPart {
    let family = family(emoji);
    ArtPart::Emoji(INDEX.families.partition_point(|first| **first <= *family).saturating_sub(1))
}

/// Likewise, unless it is built in.
#[cfg(target_arch = "wasm32")]
pub(super) fn part_needed_for(emoji: &str) -> Option<ArtPart> {
    let is_built_in = bare(emoji).parse().is_ok_and(|only: char| BUILT_IN.contains(&only));
    (!is_built_in).then(|| part_of(emoji))
}

impl Emojis {
    /// Makes more baked pictures known.
    pub fn add(&self, baked: &'static str) {
        let Known { pictures, numbers, .. } = &mut *self.0.borrow_mut();
        for (emoji, picture) in read(baked) {
            numbers.entry(emoji).or_insert_with(|| {
                pictures.push(picture);
                pictures.len() as u32 - 1
            });
        }
    }

    /// Takes a part that was wanted. Anything but a whole one gives `None`.
    pub fn add_part(&self, part: ArtPart, bytes: &'static [u8]) -> Option<()> {
        let text = str::from_utf8(bytes).ok()?.strip_suffix("end")?;
        if part != ArtPart::EmojiGroups {
            self.add(text);
        }
        self.0.borrow_mut().parts.insert(part, text);
        Some(())
    }

    /// The parts that have been missed since the last call.
    pub fn take_wanted(&self) -> BTreeSet<ArtPart> {
        std::mem::take(&mut self.0.borrow_mut().wanted)
    }

    /// The picture of exactly this emoji.
    pub fn find(&self, emoji: &str) -> Found {
        let mut known = self.0.borrow_mut();
        let number = known.numbers.get(emoji).or_else(|| known.numbers.get(bare(emoji).as_str()));
        if let Some(&number) = number {
            return Found::Here(Picture::kept("emoji", number, Painter::Emoji));
        }
        let is_coming = is_emoji(emoji) && known.part(part_of(emoji)).is_none();
        if is_coming { Found::Coming } else { Found::Never }
    }

    /// The picture of a grapheme that [`is_emoji`], or a faint blank until that is here. A sequence
    /// that Twemoji lacks is drawn as its first character.
    pub fn picture(&self, grapheme: &str) -> Picture {
        match self.find(grapheme) {
            Found::Here(picture) => picture,
            Found::Never if let Some((end, _)) = grapheme.char_indices().nth(1) => {
                self.picture(&grapheme[..end])
            }
            _ => blank(),
        }
    }

    /// The emoji in Unicode's group of this number, less their skin tones, once their list is here.
    pub fn group(&self, number: usize) -> Option<Vec<&'static str>> {
        let groups = self.0.borrow_mut().part(ArtPart::EmojiGroups)?;
        Some(groups.lines().nth(number)?.split(' ').collect())
    }

    pub(super) fn paint(&self, number: u32, side: usize) -> vector::Bitmap {
        let Baked { is_pale, layers, part, .. } = self.0.borrow().pictures[number as usize];
        let layers: Vec<Layer> = layers.lines().filter_map(|line| layer(line, part)).collect();
        let outline = if is_pale { BOLD_OUTLINE } else { OUTLINE };
        Picture::paint(&layers, side).outlined(Picture::margin(side), outline)
    }

    /// For one that is built in or in a world that has loaded.
    pub fn appearance(&self, emoji: char) -> Appearance {
        let known = self.0.borrow();
        let number = known.numbers.get(&*emoji.encode_utf8(&mut [0; 4]));
        number.map(|number| known.pictures[*number as usize].appearance).unwrap_or_default()
    }
}

/// Holds the place of a picture that has not come.
pub fn blank() -> Picture {
    Picture::new("blank", 0, |_, _, side| {
        let disc = Layer::stroke("M360 360h1", 560.0, Color::new(0.5, 0.5, 0.5, 0.22));
        Picture::paint(&[disc], side)
    })
}

fn layer(line: &str, part: &str) -> Option<Layer> {
    let (colour, rest) = line.split_once(' ')?;
    let (style, path) = rest.split_once(' ')?;
    let path = match path.strip_prefix('@') {
        Some(offset) => part.get(offset.parse::<usize>().ok()?..)?.lines().next()?,
        None => path,
    };
    Some(Layer { style: vector::style(style)?, ..Layer::fill(path, vector::colour(colour)?) })
}
