//! Gathers each folder of `assets/text/` into one file, and lists the languages for `src/text/`.

use std::fs;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};

pub const SOURCE: &str = "assets/text";

pub fn gather(out: &Path) -> Result<()> {
    let is_page = std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let gathered = out.join("texts");
    if gathered.exists() {
        fs::remove_dir_all(&gathered)?;
    }
    fs::create_dir(&gathered)?;
    let mut languages = Vec::new();
    for folder in sorted_entries(Path::new(SOURCE))?.iter().filter(|path| path.is_dir()) {
        let (tag, files) = (stem(folder), joined(folder)?);
        let name = files.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name =
            name.ok_or_else(|| Error::other(format!("{tag}/app.ftl has no language-name")))?;
        let built_in = if is_page && tag != "en" {
            "None".to_owned()
        } else {
            format!(r#"Some(include_str!(concat!(env!("OUT_DIR"), "/texts/{tag}.ftl")))"#)
        };
        languages.push(format!("Folder {{ name: {name:?}, tag: {tag:?}, files: {built_in} }}"));
        fs::write(gathered.join(format!("{tag}.ftl")), files)?;
    }
    languages.sort();
    fs::write(out.join("languages.rs"), format!("[{}]", languages.join(",\n")))
}

/// The folder's Fluent files less their comments, each after a form feed and its name.
fn joined(folder: &Path) -> Result<String> {
    let mut lines = Vec::new();
    for path in sorted_entries(folder)? {
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let source = fs::read_to_string(&path)?;
            let source = source.trim_start_matches('\u{feff}');
            lines.push(format!("\u{c}{}", stem(&path)));
            lines.extend(source.lines().filter(|line| !line.starts_with('#')).map(str::to_owned));
        }
    }
    Ok(lines.join("\n") + "\n")
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
