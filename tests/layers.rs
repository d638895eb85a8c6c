//! Imports go one way, as `docs/code-map.md` lays out.

use std::fs;
use std::path::{Path, PathBuf};

const LIBRARY: [&str; 6] = ["board", "link", "solve", "level", "game", "lab"];
const BINARY: [&str; 4] = ["platform", "app", "cli", "start"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn assert_never_mentions(part: &str, words: &[String]) {
    for path in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part)) {
        let source = fs::read_to_string(&path).unwrap();
        let found = words.iter().find(|word| source.contains(*word));
        assert_eq!(found, None, "in {}", path.display());
    }
}

fn imports(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|part| format!("crate::{part}")).collect()
}

#[test]
fn each_part_uses_only_the_parts_above_it() {
    for parts in [&LIBRARY[..], &BINARY] {
        for (index, part) in parts.iter().enumerate() {
            assert_never_mentions(part, &imports(&parts[index + 1..]));
        }
    }
    assert_never_mentions("lab", &imports(&["solve", "level", "game"]));
}

#[test]
fn the_library_has_no_window_clock_or_files() {
    let outside = ["macroquad", "std::time", "std::fs", "std::env"].map(String::from);
    LIBRARY.iter().for_each(|part| assert_never_mentions(part, &outside));
}
