//! Level files for tests: the recorded cases, the shipped levels, and random ones.

use std::fs;
use std::path::PathBuf;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::board::{Kind, Mark, Shape, Shift, Slot};
use crate::level::{Level, load};
use crate::text::Language;

pub use super::cases::{case_bytes, cases, level, project_path};

/// The JSON files directly in a folder of the project, by name.
pub fn json_files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        entries.filter(|path| path.extension() == Some("json".as_ref())).collect();
    paths.sort();
    paths
}

#[track_caller]
pub fn assert_holds(message: &str, words: &[&str]) {
    for word in words {
        assert!(message.contains(word), "{word:?} is not in: {message}");
    }
}

#[track_caller]
pub fn refused(file: impl AsRef<[u8]>, words: &[&str]) {
    let error = Level::parse("bad.json", file.as_ref()).unwrap_err();
    assert_holds(&error.to_string(), words);
    assert!(error.to_string().starts_with("bad.json"), "{error}");
    assert_ne!(error.message().render(Language::Chinese), error.to_string());
}

pub fn warnings(json: &str) -> String {
    let levels = load("test.json", json.as_bytes()).unwrap().levels;
    let warnings = levels.into_iter().flatten().flat_map(|loaded| loaded.warnings);
    warnings.map(|warning| warning.to_string()).collect::<Vec<_>>().join("\n")
}

pub fn rows(json: &str) -> Vec<String> {
    level(json).deal(0).unwrap().board.to_rows()
}

/// Labels that a careless writer would lose: reserved, numeric, many letters, or apt to join up.
const AWKWARD_LABELS: [&str; 17] = [
    "猫", "_", "☂️", "🐼", "cat", "0", "-1", "1", ".", "＃", "?", ",", "\"", "🇨", "🇳", "\u{301}",
    "a b",
];

/// Marks about this `share` of the cells, validly.
pub fn scatter_marks(shape: &mut Shape, share: f64, rng: &mut ChaCha8Rng) {
    for (pos, slot) in shape.cells().collect::<Vec<_>>() {
        let fitting: Vec<_> = Mark::ALL.into_iter().filter(|mark| mark.fits(slot)).collect();
        if let Some(&mark) = fitting.choose(rng).filter(|_| rng.random_bool(share)) {
            shape.marks.insert(pos, mark);
        }
    }
    let [has_key, has_bomb] =
        [Mark::Key, Mark::Bomb].map(|wanted| shape.marks.values().any(|&mark| mark == wanted));
    shape.marks.retain(|_, mark| *mark != Mark::Lock || has_key);
    shape.fuse = has_bomb.then_some(shape.slots.len() as u32 / 2);
}

/// A valid level with every key in use.
pub fn random_level(seed: u64) -> Level {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (rows, cols) = (rng.random_range(1..8), rng.random_range(2..9));
    let mut shape = Shape::rectangle(rows, cols, Shift::ALL[rng.random_range(0..Shift::ALL.len())]);
    shape.border = rng.random_bool(0.7);
    let mut labels: Vec<String> = Vec::new();
    let mut pool = AWKWARD_LABELS.to_vec();
    for pair in shape.slots.chunks_mut(2).skip(1) {
        let slot = match rng.random_range(0..6) {
            choice if choice == 0 || pair.len() == 1 => Slot::Empty,
            1 => Slot::Wall,
            2 if !pool.is_empty() => {
                labels.push(pool.swap_remove(rng.random_range(0..pool.len())).to_owned());
                Slot::Fixed(Kind::new(labels.len() - 1))
            }
            _ => Slot::Dealt,
        };
        pair.fill(slot);
    }
    if rng.random_bool(0.5) {
        scatter_marks(&mut shape, 0.2, &mut rng);
    }
    let mut level = Level::new("第一关 \"<b>\"\u{1b}\n", shape);
    level.labels = labels;
    level.author = rng.random_bool(0.5).then(|| "作者".to_owned());
    level.theme = rng.random_bool(0.5).then(|| "a world to come".to_owned());
    level.kinds = rng.random_bool(0.5).then(|| rng.random_range(1..20));
    level.time_limit = rng.random_bool(0.5).then(|| f64::from(rng.random_range(1..9000)) / 10.0);
    level.time_bonus = f64::from(rng.random_range(0..4)) / 2.0;
    (level.hints, level.shuffles) = (rng.random_range(0..5), rng.random_range(0..5));
    level.seed = rng.random_bool(0.5).then(|| rng.random());
    level
}
