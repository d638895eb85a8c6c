//! Cuts the fonts into what a page needs at first, what each language adds, and slices of the rest.
//! The desktop game has them whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fontcull_klippa::{Plan, SubsetFlags, subset_font};
use fontcull_skrifa::raw::collections::IntSet;
use fontcull_skrifa::{FontRef, MetadataProvider, Tag};

use crate::texts::Texts;

/// Text is set across the page, unkerned and unhinted, so these would only be weight.
const UNUSED_TABLES: [&[u8; 4]; 6] = [b"GDEF", b"GPOS", b"GSUB", b"kern", b"vhea", b"vmtx"];

/// Folders and files whose characters show in every language, as the logo's do.
const OWN_TEXT: [&str; 3] = ["assets/mahjong.txt", "src/app", "src/gui"];

/// In code points, as `src/gui/art/fonts.rs` asks for them.
const SLICE_LENGTH: u32 = 128;

pub struct Fonts {
    /// For English, and for the name of each language.
    pub first: Vec<u8>,
    /// Each other language's texts with their glyphs, and every slice, by the name of the part.
    pub parts: BTreeMap<String, Vec<u8>>,
}

pub fn cut(root: &Path, texts: &Texts) -> Result<Fonts> {
    let families = Family::all()?;
    let subsets = |characters: &BTreeSet<char>| -> Result<Vec<u8>> {
        let each = families.iter().map(|family| family.subsets(characters));
        Ok(join(&each.collect::<Result<Vec<_>>>()?.concat()))
    };
    let first = first_characters(root, texts)?;
    let mut parts = BTreeMap::new();
    for (tag, files) in texts.translations() {
        let fonts = subsets(&(&files.chars().collect() - &first))?;
        parts.insert(format!("language-{tag}.bin"), [files.as_bytes(), &[0], &fonts].concat());
    }
    let mut slices: BTreeMap<u32, BTreeSet<char>> = BTreeMap::new();
    for &character in families.iter().flat_map(|family| family.characters.difference(&first)) {
        slices.entry(u32::from(character) / SLICE_LENGTH).or_default().insert(character);
    }
    for (slice, characters) in slices {
        parts.insert(format!("glyphs-{slice}.bin"), subsets(&characters)?);
    }
    Ok(Fonts { first: subsets(&first)?, parts })
}

/// The weights of one font, and the characters that the game takes from it.
struct Family {
    weights: Vec<FontRef<'static>>,
    characters: BTreeSet<char>,
}

impl Family {
    /// No character is in both, so a page may get them in any order.
    fn all() -> Result<[Self; 2]> {
        let droid = mupdf_fonts_droid::cjk_font(0, false).context("no Chinese font")?.data;
        let noto = Self::new(&[notosans::REGULAR_TTF, notosans::BOLD_TTF])?;
        let droid = Self::new(&[droid])?;
        let droid = Self { characters: &droid.characters - &noto.characters, ..droid };
        Ok([noto, droid])
    }

    fn new(files: &[&'static [u8]]) -> Result<Self> {
        let weights: Vec<_> =
            files.iter().map(|file| FontRef::new(file)).collect::<Result<_, _>>()?;
        let codes = weights[0].charmap().mappings();
        Ok(Self {
            characters: codes.filter_map(|(code, _)| char::from_u32(code)).collect(),
            weights,
        })
    }

    /// One for each weight, or none if it has none of `wanted`.
    fn subsets(&self, wanted: &BTreeSet<char>) -> Result<Vec<Vec<u8>>> {
        let codes: IntSet<u32> =
            wanted.intersection(&self.characters).map(|c| (*c).into()).collect();
        self.weights.iter().filter(|_| !codes.is_empty()).map(|font| subset(font, &codes)).collect()
    }
}

fn subset(font: &FontRef, codes: &IntSet<u32>) -> Result<Vec<u8>> {
    let plan = Plan::new(
        &IntSet::empty(),
        codes,
        font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &UNUSED_TABLES.into_iter().map(Tag::new).collect(),
        &IntSet::empty(),
        &IntSet::empty(),
        // Every name in every language is kept: they hold the copyright and the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(font, &plan)?)
}

/// Each file after its length, as `src/gui/art/fonts.rs` reads them.
fn join(files: &[Vec<u8>]) -> Vec<u8> {
    files.iter().flat_map(|file| [&(file.len() as u32).to_le_bytes()[..], file].concat()).collect()
}

fn first_characters(root: &Path, texts: &Texts) -> Result<BTreeSet<char>> {
    let mut first: BTreeSet<char> = (' '..='~').chain('\u{a0}'..='ÿ').chain('–'..='…').collect();
    first.extend(texts.english().chars());
    first.extend(texts.in_each_language("app", "language-name").into_values().flat_map(str::chars));
    for source in OWN_TEXT {
        collect_characters(&root.join(source), &mut first)?;
    }
    Ok(first)
}

fn collect_characters(path: &Path, found: &mut BTreeSet<char>) -> std::io::Result<()> {
    if path.ends_with("tests") {
        return Ok(());
    }
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| collect_characters(&entry?.path(), found));
    }
    let source = fs::read_to_string(path)?;
    found.extend(source.split("mod tests {").next().unwrap_or_default().chars());
    Ok(())
}

#[cfg(test)]
mod tests {
    use fontcull_skrifa::string::StringId;

    use super::*;

    #[test]
    fn a_cut_font_keeps_its_notices_and_only_its_own_characters() {
        let wanted = "Aя连한".chars().collect();
        let [noto, droid] = Family::all().unwrap().map(|family| family.subsets(&wanted).unwrap());
        let name = |bytes: &[u8], id| {
            let font = FontRef::new(bytes).unwrap();
            font.localized_strings(id).english_or_first().unwrap().to_string()
        };
        let characters = |bytes: &[u8]| -> String {
            let codes = FontRef::new(bytes).unwrap().charmap().mappings();
            codes.filter_map(|(code, _)| char::from_u32(code)).collect()
        };
        assert_eq!((noto.len(), droid.len()), (2, 1));
        for weight in &noto {
            assert!(name(weight, StringId::COPYRIGHT_NOTICE).starts_with("Copyright 2012 Google"));
            assert!(name(weight, StringId::LICENSE_DESCRIPTION).starts_with("Licensed under"));
            assert_eq!(characters(weight), "Aя");
        }
        // The whole font names itself, and no more.
        assert_eq!(name(&droid[0], StringId::FAMILY_NAME), "Droid Sans Fallback Full");
        assert_eq!(characters(&droid[0]), "连한");
    }

    #[test]
    fn the_first_fonts_have_the_logo_and_the_names_but_no_other_language() {
        let texts = [("en", "hint = ←"), ("ko", "\u{c}app\nlanguage-name = 한국어\nhint = 힌트")];
        let texts = Texts(texts.map(|(tag, files)| (tag.to_owned(), files.to_owned())).into());
        let first = first_characters(crate::root(), &texts).unwrap();
        assert!("Aé←连萬한".chars().all(|character| first.contains(&character)));
        assert!(!first.contains(&'힌'));
    }
}
