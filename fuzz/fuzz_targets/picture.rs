//! Any bytes, as an image file or as the value of `pictures`, are refused or kept so that they read
//! back equal.
#![no_main]

use lianliankan::Level;
use lianliankan::internal::photo::{self, Flaw, PHOTO_SIDE, Photo};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let kept = Photo::new(bytes);
    // Larger images only make each run slower.
    if !matches!(kept, Err(Flaw::Wide(_)))
        && let Ok(shrunk) = photo::shrink(bytes)
    {
        assert_eq!(photo::decode(&shrunk).expect("ours decode").rgb.len(), PHOTO_SIDE.pow(2));
    }
    if let Ok(kept) = kept {
        photo::decode(&kept);
        assert_eq!(Photo::of_address(&kept.to_string()), Ok(kept));
    }
    for start in [r#"{"board": ["AA猫猫????"], "pictures": "#, "pictures: "] {
        let end = if start.starts_with('{') { "}" } else { "\nAA猫猫????" };
        if let Ok(level) = Level::parse("fuzz", &[start.as_bytes(), bytes, end.as_bytes()].concat())
        {
            assert_eq!(Level::parse("again", level.to_json().as_bytes()), Ok(level));
        }
    }
});
