//! Putting the site together.
//!
//! Every file that the page loads is named after its content, so a page only ever gets the files
//! it was built with, from any cache.

use std::collections::BTreeMap;
use std::fs;
use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result};
use fnv::FnvHasher;
use resvg::{tiny_skia, usvg};

use crate::texts::Texts;
use crate::wasm::{self, Built};
use crate::{fonts, notices};

/// The files of `assets/web/` that keep their names. They are filled in with the names of the others.
const TEMPLATES: [&str; 3] = ["index.html", "manifest.json", "worker.js"];

pub fn write(root: &Path, built: &Built, dist: &Path) -> Result<()> {
    let assets = root.join("assets/web");
    let texts = Texts::read(&built.out_dir.join("texts"))?;
    let fonts = fonts::cut(root, &texts)?;
    let files = stamped_files(&assets, built, &fonts.first)?;
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist)?;
    let mut renames = Vec::new();
    for (name, bytes) in files {
        let stamped = write_stamped(dist, &name, &bytes)?;
        renames.push((name, stamped));
    }
    let with_new_names = |name: &str| -> Result<String> {
        let text = fs::read_to_string(assets.join(name))?;
        Ok(renames.iter().fold(text, |text, (old, new)| {
            text.replace(&format!("\"{old}\""), &format!("\"{new}\""))
        }))
    };
    let parts = write_parts(fonts.parts, &built.out_dir.join("parts"), dist)?.join(" ");
    let page = with_languages(&with_new_names("index.html")?, &texts).replace("part files", &parts);
    let manifest = with_new_names("manifest.json")?;
    let notices = fs::read_to_string(root.join(notices::FILE))?;
    let release = stamp([page.as_str(), &manifest, &notices].concat().as_bytes());
    let needed: Vec<&str> =
        renames.iter().map(|(_, new)| new.as_str()).chain(["manifest.json"]).collect();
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

/// Writes `parts` and those in `folder`, and returns their new names. The page unpacks a `.bin`.
fn write_parts(
    mut parts: BTreeMap<String, Vec<u8>>,
    folder: &Path,
    dist: &Path,
) -> Result<Vec<String>> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        parts.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
    }
    let write = |(name, bytes): (String, Vec<u8>)| {
        let is_packed = Path::new(&name).extension().is_some_and(|extension| extension == "bin");
        write_stamped(dist, &name, &if is_packed { wasm::pack(&bytes)? } else { bytes })
    };
    parts.into_iter().map(write).collect()
}

/// Fills in what `failure.js` reads, and what a browser with no scripts shows.
fn with_languages(page: &str, texts: &Texts) -> String {
    let in_each = |id| texts.in_each_language("page", id);
    let words = BTreeMap::from(
        ["loading", "no-webgl", "too-old", "not-loaded"].map(|id| (id, in_each(id))),
    );
    let list = serde_json::json!({"tags": texts.0.keys().collect::<Vec<_>>(), "words": words});
    let line = |(tag, text): (_, &str)| {
        format!(r#"<span lang="{tag}">{}</span>"#, text.replace('&', "&amp;").replace('<', "&lt;"))
    };
    let no_script: Vec<_> = in_each("no-script").into_iter().map(line).collect();
    page.replace("language list", &list.to_string().replace('<', "\\u003c"))
        .replace("no script", &no_script.join("<br>"))
}

fn stamped_files(assets: &Path, built: &Built, fonts: &[u8]) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |path: &Path| fs::read(path).with_context(|| format!("reading {}", path.display()));
    let icon = read(&assets.join("icon.svg"))?;
    let game = wasm::finish(&read(&built.game)?, fonts)?;
    let made = [
        ("game.bin", wasm::pack(&game)?),
        ("unpack.wasm", read(&built.unpacker)?),
        ("gl.js", read(&built.gl_js)?),
        ("icon-192.png", png(&icon, 192)?),
        ("icon-512.png", png(&icon, 512)?),
    ];
    let mut files = BTreeMap::from(made.map(|(name, bytes)| (name.to_owned(), bytes)));
    for entry in fs::read_dir(assets)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let is_published = matches!(name.rsplit_once('.'), Some((_, "js" | "css" | "svg")));
        if is_published && !TEMPLATES.contains(&name.as_str()) {
            let bytes = read(&assets.join(&name))?;
            files.insert(name, bytes);
        }
    }
    Ok(files)
}

fn stamp(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    // The page lists hundreds of these, so they are short.
    format!("{:08x}", hasher.finish() as u32)
}

fn png(svg: &[u8], side: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut pixels = tiny_skia::Pixmap::new(side, side).context("an icon needs a size")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
