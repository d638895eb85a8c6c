//! Writes packs. What every level has alike is written once, on the pack.

use serde_json::{Value, json};

use super::album::Album;
use super::limits::MAX_FILE_BYTES;
use super::model::Level;
use super::set::{Cover, LevelSet};
use super::showing::hoist_pictures;
use super::word_list::WordList;

/// The first version of the format with `album`.
const ALBUM_VERSION: u32 = 3;
const PACK_END: &str = "\n  ]\n}\n";

impl LevelSet {
    /// Its file: a level's, a word list's or a pack's. It is tidy unless that would make it too
    /// large to open.
    pub fn to_json(&self) -> String {
        // A file of one pair is refused, but a pack may hold a board of one.
        let is_one_pair = |level: &Level| level.words.is_some() && level.dealt_kinds() == 1;
        if !self.is_pack() && !is_one_pair(&self.levels[0]) {
            return self.levels[0].to_json();
        } else if let Some(list) = self.as_one_list() {
            let tidy = Some(list.to_json()).filter(|text| text.len() <= MAX_FILE_BYTES);
            return tidy.unwrap_or_else(|| list.to_json_line());
        }
        let (keys, levels) = self.pack_parts();
        let mut text = "{\n".to_owned();
        text.extend(keys.iter().map(|(key, value)| format!("  \"{key}\": {value},\n")));
        text.push_str("  \"levels\": [");
        for (index, level) in levels.iter().enumerate() {
            text.push_str(if index == 0 { "\n    " } else { ",\n    " });
            text.push_str(&level.to_json().trim_end().replace('\n', "\n    "));
            if text.len() > MAX_FILE_BYTES - PACK_END.len() {
                return self.to_json_line();
            }
        }
        text + PACK_END
    }

    /// The pack's file on one line.
    pub(super) fn to_json_line(&self) -> String {
        if let Some(list) = self.as_one_list() {
            return list.to_json_line();
        }
        let (keys, levels) = self.pack_parts();
        let mut text = "{".to_owned();
        text.extend(keys.iter().map(|(key, value)| format!("\"{key}\":{value},")));
        let levels: Vec<_> = levels.iter().map(Level::to_json_line).collect();
        format!("{text}\"levels\":[{}]}}", levels.join(","))
    }

    /// What to write for a word list that is read back as just these levels.
    fn as_one_list(&self) -> Option<Level> {
        let list = WordList::of(self).filter(|list| list.to_set().as_ref() == Ok(self))?;
        Some(list.as_written())
    }

    /// The pack's own keys, and its levels less what they take from it.
    fn pack_parts(&self) -> (Vec<(&'static str, Value)>, Vec<Level>) {
        let (Cover { author, intro, outro }, mut levels) = (&self.cover, self.levels.clone());
        for level in &mut levels {
            level.author.take_if(|own| Some(&*own) == author.as_ref());
        }
        let mut pictures = hoist_pictures(&mut levels);
        let album = Album::gather(&mut pictures, &mut levels);
        let mut keys = vec![
            ("version", json!((!album.is_empty()).then_some(ALBUM_VERSION))),
            ("name", json!(self.name)),
            ("author", json!(author)),
            ("intro", json!(intro)),
            ("outro", json!(outro)),
            ("album", album.to_value()),
            ("pictures", pictures.to_value()),
        ];
        keys.retain(|(_, value)| !value.is_null());
        (keys, levels)
    }
}
