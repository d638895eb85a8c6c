//! Any text is refused, or gives a share that survives another trip.
#![no_main]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianliankan::internal::level::Share;
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(&String::from_utf8_lossy(bytes));
    exercise(&code(bytes));
    // Mutations seldom get past the checksum, so also take the input as JSON, a zero, a solution.
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (json, solution) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let length = u16::try_from(solution.len()).unwrap_or(u16::MAX).to_be_bytes();
    exercise(&code(&[&length, solution, &compress_to_vec_zlib(json, 0)].concat()));
});

fn code(bytes: &[u8]) -> String {
    format!("llk1-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn exercise(text: &str) {
    if let Ok(share) = Share::decode(text) {
        assert!(Share::is_code(text));
        assert_eq!(Share::decode(&share.encode()), Ok(share));
    }
}
