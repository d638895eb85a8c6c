//! Any bytes are refused with a message, or give levels that can be written and read again.
#![no_main]

use lianliankan::Level;
use lianliankan::internal::level::{load, load_moves};

/// Larger boards only make each run slower.
const MOST_CELLS_DEALT: usize = 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = load_moves("moves.json", bytes);
    let levels = load("fuzz.json", bytes).map_or_else(|error| vec![Err(error)], |file| file.levels);
    for loaded in levels {
        match loaded {
            // The target `words` has these.
            Ok(loaded) if loaded.level.words.is_some() => {}
            Ok(loaded) => exercise(&loaded.level),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn exercise(level: &Level) {
    assert_eq!(reread(level), *level);
    if level.shape.slots.len() <= MOST_CELLS_DEALT
        && let Ok(deal) = level.deal(0)
    {
        assert_eq!(reread(&level.fixed(&deal).with_plain_labels()).solution, deal.solution);
    }
}

fn reread(level: &Level) -> Level {
    Level::parse("again.json", level.to_json().as_bytes()).expect("a written level loads")
}
