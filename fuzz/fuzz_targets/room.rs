//! Whatever one guest says, a room does not panic and its other players see one race.
#![no_main]

#[allow(dead_code, clippy::pedantic, reason = "the tests use all of it, and lint it")]
#[path = "../../tests/game/rooms"]
mod rooms {
    mod network;
    mod party;
    pub mod script;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rooms::script::exercise(bytes);
});
