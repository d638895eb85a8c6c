//! Cuts the fonts down to the characters the game can be asked to show.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use fontcull_klippa::{Plan, SubsetFlags, subset_font};
use fontcull_skrifa::raw::collections::IntSet;
use fontcull_skrifa::{FontRef, Tag};

/// Text is set across the page, unkerned and unhinted, so these would only be weight.
const UNUSED_TABLES: [&[u8; 4]; 6] = [b"GDEF", b"GPOS", b"GSUB", b"kern", b"vhea", b"vmtx"];

/// Folders and files whose characters must show before the larger Chinese font has loaded.
const OWN_TEXT: [&str; 3] = ["assets/text/en", "assets/text/zh", "assets/mahjong.txt"];

pub fn bake(out: &Path) -> Result<(), Box<dyn Error>> {
    let mut own: HashSet<char> = "连看←↑→↓".chars().collect();
    for source in OWN_TEXT {
        println!("cargo::rerun-if-changed={source}");
        collect_characters(Path::new(source), &mut own)?;
    }
    let latin_ranges = [' '..='~', '\u{a0}'..='\u{17f}', 'Α'..='ω', 'Ё'..='ё', '–'..='…'];
    let latin = latin_ranges.into_iter().flatten().chain(own.iter().copied()).collect();
    let common = common_chinese().difference(&own).copied().collect();
    let droid = mupdf_fonts_droid::cjk_font(0, false).ok_or("no Chinese font")?.data;
    for (name, font, characters) in [
        ("regular.ttf", notosans::REGULAR_TTF, &latin),
        ("bold.ttf", notosans::BOLD_TTF, &latin),
        ("chinese.ttf", droid, &own),
        ("chinese-common.ttf", droid, &common),
    ] {
        fs::write(out.join(name), subset(font, characters)?)?;
    }
    Ok(())
}

fn subset(font: &[u8], characters: &HashSet<char>) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.iter().map(|character| u32::from(*character)).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &UNUSED_TABLES.into_iter().map(Tag::new).collect(),
        &IntSet::empty(),
        &IntSet::empty(),
        &IntSet::empty(),
        &IntSet::empty(),
    );
    Ok(subset_font(&font, &plan)?)
}

fn collect_characters(path: &Path, found: &mut HashSet<char>) -> std::io::Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| collect_characters(&entry?.path(), found));
    }
    found.extend(fs::read_to_string(path)?.chars());
    Ok(())
}

/// GB 2312's punctuation, full-width forms and kana, and its 3,755 first-level characters.
fn common_chinese() -> HashSet<char> {
    let rows = [0xa1, 0xa3, 0xa4, 0xa5].into_iter().chain(0xb0..=0xd7);
    let codes: Vec<u8> = rows.flat_map(|row| (0xa1..=0xfe).flat_map(move |i| [row, i])).collect();
    encoding_rs::GBK.decode(&codes).0.chars().collect()
}
