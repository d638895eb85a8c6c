//! Any ghost is refused, or is a win that survives another trip.
#![no_main]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianliankan::internal::game::race::Ghost;
use miniz_oxide::deflate::compress_to_vec_zlib;

const LEVEL: &[u8] = br#"[{"board": ["AAB", "CCB"], "shift": "left", "time_limit": 9}, null]"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(bytes);
    // Mutations seldom get past a checksum, so also take the input as the moves on a small level.
    let (ghost, level) = (compress_to_vec_zlib(bytes, 0), compress_to_vec_zlib(LEVEL, 0));
    let length = u32::try_from(ghost.len()).unwrap_or(u32::MAX).to_be_bytes();
    exercise(&[&length[..], &ghost, &[0, 0], &level].concat());
});

fn exercise(bytes: &[u8]) {
    let code = format!("llk3-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes));
    if let Ok(Some(ghost)) = Ghost::decode(&code) {
        assert_eq!(ghost.round().board().tile_count(), 0);
        let again = Ghost::decode(&ghost.encode()).unwrap().unwrap();
        assert_eq!((again.name(), again.score()), (ghost.name(), ghost.score()));
        assert_eq!(again.round().log(), ghost.round().log());
    }
}
