//! Whatever one guest says, a room does not panic and its other players see one race.
#![no_main]

// The tests' files name these from the crate's root.
use lianliankan::internal::{board, game, room, solve};

#[allow(dead_code, clippy::pedantic, reason = "the tests use all of it, and lint it")]
#[path = "../../src/tests/game/rooms"]
mod rooms {
    mod network;
    mod party;
    pub mod script;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rooms::script::exercise(bytes);
});
