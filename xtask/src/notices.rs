//! Gathers the licences of everything that is built into the game or its server, on any platform.
//!
//! The file is a run of sections. Each has a rule, a line that names what it covers, and a text.
//! `src/app/screens/licences.rs` shows them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub const FILE: &str = "NOTICES.txt";
const RULE: &str = "========================================";

const TARGETS: [&str; 4] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
];

/// Works that come inside a crate: the title, the credit, the crate, and its file of terms.
const ART: [[&str; 4]; 2] = [
    [
        "Noto Sans",
        "Copyright 2012 Google Inc. All Rights Reserved. The browser game has a subset.",
        "notosans",
        "fonts/LICENSE_OFL.txt",
    ],
    [
        "Droid Sans Fallback",
        "The browser game has a subset of this font.",
        "mupdf-fonts-droid",
        "NOTICE",
    ],
];

const TWEMOJI: &str = "\
Copyright 2020 Twitter, Inc and other contributors. https://github.com/jdecked/twemoji

The tile pictures are licensed under Creative Commons Attribution 4.0 International, and are
offered as they are, with no warranty: https://creativecommons.org/licenses/by/4.0/

They have been flattened to filled outlines, and a border has been added.";

/// What no crate's manifest tells of. Each is under the MIT licence.
const OTHERS: [[&str; 2]; 3] = [
    ["The Rust standard library", "The Rust Project Developers"],
    ["miniaudio", "2025 David Reid"],
    ["ProggyClean (in macroquad)", "2004, 2005 Tristan Grimmer"],
];

/// Writes the file or, with `only_checks`, fails if that would change it.
pub fn update(root: &Path, only_checks: bool) -> Result<()> {
    let (path, text) = (root.join(FILE), gather(root)?);
    if only_checks {
        ensure!(read(&path)? == text.trim(), "{FILE} is out of date. Run: cargo xtask notices");
        return Ok(());
    }
    Ok(fs::write(path, text)?)
}

fn gather(root: &Path) -> Result<String> {
    let own = read(&root.join("LICENSE"))?;
    let mit_terms = &own[own.find("Permission is hereby").context("LICENSE is not MIT")?..];
    let mit = |holder: &str| format!("MIT License\n\nCopyright (c) {holder}\n\n{mit_terms}");
    let crates = shipped_crates(root)?;
    let mut sections =
        vec![("Lianliankan".to_owned(), own.clone()), ("Twemoji".to_owned(), TWEMOJI.to_owned())];
    for [title, credit, name, file] in ART {
        let carrier = crates.iter().find(|each| each.name == name).context(name)?;
        let terms = read(&carrier.folder.join(file))?;
        sections.push((title.to_owned(), format!("{credit}\n\n{terms}")));
    }
    sections.extend(OTHERS.map(|[title, holder]| (title.to_owned(), mit(holder))));

    let mut names_by_text: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for each in &crates {
        names_by_text.entry(each.licence_text(mit)?).or_default().insert(&each.name);
    }
    let first_crate = sections.len();
    for (text, names) in names_by_text {
        sections.push((names.into_iter().collect::<Vec<_>>().join(", "), text));
    }
    sections[first_crate..].sort();
    let sections = sections.iter().map(|(title, text)| format!("{RULE}\n{title}\n\n{text}\n"));
    Ok(sections.collect::<Vec<_>>().join("\n"))
}

struct Crate {
    name: String,
    /// An SPDX expression.
    licence: String,
    authors: Vec<String>,
    folder: PathBuf,
}

impl Crate {
    /// Its own words for the MIT licence where it may be had under that alone, else all its terms.
    /// `mit` makes that licence for a crate that names it and holds no copy.
    fn licence_text(&self, mit: impl Fn(&str) -> String) -> Result<String> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(&self.folder)?.flatten().filter(|entry| entry.path().is_file()) {
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
                files.insert(name, read(&entry.path())?);
            }
        }
        let offers_mit = self.licence.contains("MIT") && !self.licence.contains(" AND ");
        if offers_mit && let Some((_, text)) = files.iter().find(|(name, _)| name.contains("MIT")) {
            return Ok(text.clone());
        }
        if files.is_empty() && !offers_mit {
            let standard = spdx::license_id(&self.licence);
            let problem = || format!("{} holds no text of its licence", self.name);
            return Ok(tidy(standard.with_context(problem)?.text()));
        }
        if files.is_empty() {
            let authors = self.authors.join(", ");
            return Ok(mit(if authors.is_empty() { "its authors" } else { &authors }));
        }
        let source = format!("Source: https://crates.io/crates/{}", self.name);
        // This licence asks that readers be told where the source is.
        let source = self.licence.contains("MPL").then_some(source);
        Ok(source.into_iter().chain(files.into_values()).collect::<Vec<_>>().join("\n\n"))
    }
}

/// The crates whose code ends up in the game or its server.
fn shipped_crates(root: &Path) -> Result<Vec<Crate>> {
    let mut tree = vec!["tree", "--locked", "--package=lianliankan", "--package=unpack"];
    tree.extend(["--package=lianliankan-server", "--prefix=none", "--edges=normal,no-proc-macro"]);
    tree.extend(TARGETS.into_iter().flat_map(|target| ["--target", target]));
    let tree = cargo(root, &tree)?;
    let metadata: Value =
        serde_json::from_str(&cargo(root, &["metadata", "--locked", "--format-version=1"])?)?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let is_shipped = |package: &&Value| {
        let id = format!("{} v{}", text(&package["name"]), text(&package["version"]));
        // The project's own packages are listed with their folders, and so left out.
        tree.lines().any(|line| line == id)
    };
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let crates = packages.iter().filter(is_shipped).map(|package| Crate {
        name: text(&package["name"]),
        licence: text(&package["license"]),
        authors: package["authors"].as_array().into_iter().flatten().map(text).collect(),
        folder: Path::new(&text(&package["manifest_path"])).with_file_name(""),
    });
    Ok(crates.collect())
}

fn cargo(root: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new(crate::cargo()).args(arguments).current_dir(root).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn read(path: &Path) -> Result<String> {
    Ok(tidy(&fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?))
}

/// A text without its indents, or the line endings of the system it was written on.
fn tidy(text: &str) -> String {
    text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n")
}
