//! Reading a file as whatever it turns out to be.

use serde::de::{Deserialize, Deserializer, Error};

use super::error::{Fault, LevelError, file_source};
use super::file::{LevelFile, read_text};
use super::file_text::level_text;
use super::json::Document;
use super::model::Level;
use super::read::Reading;
use super::word_table::WordTable;

/// Reads a level file, which is JSON, a grid, a word table or a workbook. `file` is its path or name, for messages and for
/// the default `name`.
pub fn load(file: &str, bytes: &[u8]) -> Result<LevelFile, LevelError> {
    read_file(file, bytes).map_err(|fault| fault.within(&file_source(file)).into())
}

impl Level {
    /// Reads a level file, or the first level of a pack. `file` names it in errors, and names the
    /// level if it has no `name`.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        Ok(load(file, bytes)?.levels.swap_remove(0)?.level)
    }
}

/// Stored levels are read this way, so a level is held to none of the limits of a file.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const NAME: &str = "level";
        let value = serde_json::Value::deserialize(deserializer)?;
        let json = value.to_string();
        if value.get("levels").is_some() {
            return Self::parse(NAME, json.as_bytes()).map_err(D::Error::custom);
        }
        let read = Document::parse(&json).and_then(|json| Reading::of_json(json.root(), NAME));
        Ok(read.map_err(|fault| D::Error::custom(fault.within(&file_source(NAME))))?.level)
    }
}

fn read_file(file: &str, bytes: &[u8]) -> Result<LevelFile, Fault> {
    let text = level_text(bytes)?;
    // Only what is refused as a level can be a word table, so no level changes its meaning.
    read_text(file, &text).or_else(|fault| WordTable::read(file, &text).ok_or(fault)?.read_list())
}
