//! Putting the site together.
//!
//! Every file that the page loads is named after its content, so a page only ever gets the files
//! it was built with, from any cache.

use std::fs;
use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result};
use fnv::FnvHasher;
use resvg::{tiny_skia, usvg};

use crate::wasm::{self, Built};
use crate::{fonts, notices};

/// The files of `assets/web/` that are published as they are.
const PLAIN_FILES: [&str; 9] = [
    "icon.svg",
    "page.css",
    "services.js",
    "inputs.js",
    "files.js",
    "history.js",
    "sound.js",
    "parts.js",
    "page.js",
];
/// The game can start without this, as it can without its parts.
const LATER_FONT: &str = "chinese-common.ttf";

pub fn write(root: &Path, built: &Built, dist: &Path) -> Result<()> {
    let assets = root.join("assets/web");
    let files = stamped_files(root, &assets, built)?;
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist)?;
    let mut renames = Vec::new();
    for (name, bytes) in files {
        renames.push((name, write_stamped(dist, name, &bytes)?));
    }
    let with_new_names = |name: &str| -> Result<String> {
        let text = fs::read_to_string(assets.join(name))?;
        Ok(renames.iter().fold(text, |text, (old, new)| {
            text.replace(&format!("\"{old}\""), &format!("\"{new}\""))
        }))
    };
    let parts = write_parts(&built.parts, dist)?.join(" ");
    let page = with_new_names("index.html")?.replace("part files", &parts);
    let manifest = with_new_names("manifest.json")?;
    let notices = fs::read_to_string(root.join(notices::FILE))?;
    let release = stamp([page.as_str(), &manifest, &notices].concat().as_bytes());
    let needed = renames.iter().filter(|(name, _)| *name != LATER_FONT);
    let needed: Vec<&str> = needed.map(|(_, new)| new.as_str()).chain(["manifest.json"]).collect();
    let worker = with_new_names("worker.js")?
        .replace(r#"["needed files"]"#, &serde_json::to_string(&needed)?);
    fs::write(dist.join("worker.js"), worker.replace("unreleased", &release))?;
    fs::write(dist.join("manifest.json"), manifest)?;
    fs::write(dist.join(notices::FILE), notices)?;
    Ok(fs::write(dist.join("index.html"), page.replace("unreleased", &release))?)
}

/// Returns the name that it was given.
fn write_stamped(dist: &Path, name: &str, bytes: &[u8]) -> Result<String> {
    let stamped = name.replacen('.', &format!("-{}.", stamp(bytes)), 1);
    fs::write(dist.join(&stamped), bytes)?;
    Ok(stamped)
}

/// Copies the files that the game fetches as it needs them, and returns their new names.
fn write_parts(folder: &Path, dist: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        names.push(write_stamped(
            dist,
            &entry.file_name().to_string_lossy(),
            &fs::read(entry.path())?,
        )?);
    }
    names.sort();
    Ok(names)
}

fn stamped_files(
    root: &Path,
    assets: &Path,
    built: &Built,
) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let read = |path: &Path| fs::read(path).with_context(|| format!("reading {}", path.display()));
    let icon = read(&assets.join("icon.svg"))?;
    let (mut game, fonts) = (read(&built.game)?, fonts::cut(root)?);
    for font in &fonts.first {
        wasm::append_section(&mut game, "font", font);
    }
    let mut files = vec![
        ("game.bin", wasm::pack(&game)?),
        ("unpack.wasm", read(&built.unpacker)?),
        (LATER_FONT, fonts.common_chinese),
        ("gl.js", read(&built.gl_js)?),
        ("icon-192.png", png(&icon, 192)?),
        ("icon-512.png", png(&icon, 512)?),
    ];
    for name in PLAIN_FILES {
        files.push((name, read(&assets.join(name))?));
    }
    Ok(files)
}

fn stamp(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

fn png(svg: &[u8], side: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut pixels = tiny_skia::Pixmap::new(side, side).context("an icon needs a size")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
