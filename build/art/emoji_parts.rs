//! Writes every emoji, in parts of a few dozen, with an index that is built into the game and the
//! groups that the picker shows.
//!
//! A part holds pictures as `pictures.rs` describes them. One that no world deals has only the
//! emoji in its first line, and an outline that came earlier is `@` and its offset in the part.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use emojis::{Emoji, Group};

use super::emoji_family::{bare, family};
use super::svg::{self, Result};
use super::twemoji::{self, Layer, Outline};

/// A part ends with the first family that takes it past this.
const PART_BYTES: usize = 32 << 10;

#[derive(Default)]
struct Part {
    first_family: String,
    text: String,
    offsets: BTreeMap<Outline, usize>,
}

impl Part {
    fn add(&mut self, emoji: &str) -> Result<()> {
        self.text += &bare(emoji);
        for Layer { rgba, style, outline } in twemoji::layers(emoji)? {
            write!(self.text, "\n{} {style} ", svg::hex(rgba))?;
            if let Some(offset) = self.offsets.get(&outline) {
                write!(self.text, "@{offset}")?;
            } else {
                let (offset, data) = (self.text.len(), outline.flattened()?);
                self.text += &data;
                self.offsets.insert(outline, offset);
            }
        }
        self.text += "\n\n";
        Ok(())
    }
}

/// `measured` has the pictures that worlds deal, which must look the same from any part.
pub fn bake(out: &Path, measured: &BTreeMap<String, String>) -> Result<()> {
    let has_picture = |emoji: &&str| twemoji::source(emoji).is_some();
    let toned = emojis::iter().filter_map(Emoji::skin_tones).flat_map(|tones| tones.skip(1));
    let all = emojis::iter().chain(toned).map(Emoji::as_str).filter(has_picture);
    // Halves of flags, skin tones and hair have pictures too.
    let components = ('🇦'..='🇿').chain('🏻'..='🏿').chain('🦰'..='🦳').map(String::from);
    let mut all: Vec<_> =
        all.map(String::from).chain(components).map(|e| (family(&e), e)).collect();
    all.sort_unstable();

    let mut parts: Vec<Part> = Vec::new();
    for members in all.chunk_by(|a, b| a.0 == b.0) {
        if parts.last().is_none_or(|part| part.text.len() > PART_BYTES) {
            parts.push(Part { first_family: members[0].0.clone(), ..Part::default() });
        }
        let part = parts.last_mut().expect("there is one by now");
        for (_, emoji) in members {
            match measured.get(&bare(emoji)) {
                Some(picture) => part.text += picture,
                None => part.add(emoji).map_err(|error| format!("{emoji}: {error}"))?,
            }
        }
    }
    // The last word shows that a download is whole.
    for (number, part) in parts.iter().enumerate() {
        fs::write(out.join(format!("parts/emoji-{number}.txt")), [&part.text, "end"].concat())?;
    }
    let members = |group: Group| group.emojis().map(Emoji::as_str).filter(has_picture).map(bare);
    let groups = Group::iter().map(|group| members(group).collect::<Vec<_>>().join(" ") + "\n");
    fs::write(out.join("parts/emoji-groups.txt"), groups.collect::<String>() + "end")?;

    let firsts: Vec<_> = parts.iter().map(|part| part.first_family.as_str()).collect();
    let starts = all.iter().filter_map(|(_, emoji)| emoji.chars().next()).collect();
    Ok(fs::write(out.join("emoji-index.txt"), [runs(starts), firsts.join(" ")].join("\n"))?)
}

/// The first and last of each run of consecutive characters.
fn runs(mut characters: Vec<char>) -> String {
    characters.sort_unstable();
    let runs = characters.chunk_by(|a, b| u32::from(*b) - u32::from(*a) <= 1);
    runs.flat_map(|run| [run[0], run[run.len() - 1]]).collect()
}
