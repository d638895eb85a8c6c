//! Cuts the fonts down to the characters that a page needs. The desktop game has them whole.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fontcull_klippa::{Plan, SubsetFlags, subset_font};
use fontcull_skrifa::raw::collections::IntSet;
use fontcull_skrifa::{FontRef, Tag};

/// Text is set across the page, unkerned and unhinted, so these would only be weight.
const UNUSED_TABLES: [&[u8; 4]; 6] = [b"GDEF", b"GPOS", b"GSUB", b"kern", b"vhea", b"vmtx"];

/// Folders and files whose characters must show before the larger Chinese font has loaded.
const OWN_TEXT: [&str; 4] = ["assets/text", "assets/mahjong.txt", "src/app", "src/gui"];

pub struct Fonts {
    /// For the game's own text, in order of preference.
    pub first: Vec<Vec<u8>>,
    /// For the names that players write. Play does not wait for it.
    pub common_chinese: Vec<u8>,
}

pub fn cut(root: &Path) -> Result<Fonts> {
    let mut own = HashSet::new();
    for source in OWN_TEXT {
        collect_characters(&root.join(source), &mut own)?;
    }
    let latin_ranges = [' '..='~', '\u{a0}'..='\u{17f}', 'Α'..='ω', 'Ё'..='ё', '–'..='…'];
    let latin = latin_ranges.into_iter().flatten().chain(own.iter().copied()).collect();
    let droid = mupdf_fonts_droid::cjk_font(0, false).context("no Chinese font")?.data;
    Ok(Fonts {
        first: vec![
            subset(notosans::REGULAR_TTF, &latin)?,
            subset(notosans::BOLD_TTF, &latin)?,
            subset(droid, &own)?,
        ],
        common_chinese: subset(droid, &(&common_chinese() - &own))?,
    })
}

fn subset(font: &[u8], characters: &HashSet<char>) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.iter().map(|character| u32::from(*character)).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &UNUSED_TABLES.into_iter().map(Tag::new).collect(),
        &IntSet::empty(),
        &IntSet::empty(),
        // Every name in every language is kept: they hold the copyright and the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}

fn collect_characters(path: &Path, found: &mut HashSet<char>) -> std::io::Result<()> {
    if path.ends_with("tests") {
        return Ok(());
    }
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| collect_characters(&entry?.path(), found));
    }
    found.extend(String::from_utf8_lossy(&fs::read(path)?).chars());
    Ok(())
}

/// GB 2312's punctuation, full-width forms and kana, and its 3,755 first-level characters.
fn common_chinese() -> HashSet<char> {
    let rows = [0xa1, 0xa3, 0xa4, 0xa5].into_iter().chain(0xb0..=0xd7);
    let codes: Vec<u8> = rows.flat_map(|row| (0xa1..=0xfe).flat_map(move |i| [row, i])).collect();
    encoding_rs::GBK.decode(&codes).0.chars().collect()
}

#[cfg(test)]
mod tests {
    use fontcull_skrifa::MetadataProvider;
    use fontcull_skrifa::string::StringId;

    use super::*;

    #[test]
    fn cut_fonts_keep_their_notices_and_the_characters_of_the_game() {
        let Fonts { first, common_chinese } = cut(crate::root()).unwrap();
        let name = |bytes: &[u8], id| {
            let font = FontRef::new(bytes).unwrap();
            font.localized_strings(id).english_or_first().unwrap().to_string()
        };
        for noto in &first[..2] {
            assert!(name(noto, StringId::COPYRIGHT_NOTICE).starts_with("Copyright 2012 Google"));
            assert!(name(noto, StringId::LICENSE_DESCRIPTION).starts_with("Licensed under"));
        }
        // The whole font names itself, and no more.
        for droid in [&first[2], &common_chinese] {
            assert_eq!(name(droid, StringId::FAMILY_NAME), "Droid Sans Fallback Full");
        }
        let has = |bytes: &[u8], c: char| FontRef::new(bytes).unwrap().charmap().map(c).is_some();
        for character in "Aéя←连萬".chars() {
            assert!(first.iter().any(|bytes| has(bytes, character)), "{character}");
        }
        assert!(has(&common_chinese, '鹅') && !has(&common_chinese, '连'));
    }
}
