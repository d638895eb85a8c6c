//! A word list is refused with a message, or shared out among boards that keep the rules of lists.
//!
//! The bytes are read as a file, and also as pairs of few faces, which tests the sharing out.
#![no_main]

use std::collections::BTreeSet;

use lianliankan::Level;
use lianliankan::internal::level::{LevelFile, load};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(bytes);
    if let [per_board, faces, rest @ ..] = bytes {
        let face = |byte: u8| byte % (*faces).max(1);
        let pairs =
            rest.chunks_exact(2).map(|pair| format!("[{}, {}]", face(pair[0]), face(pair[1])));
        let pairs = pairs.collect::<Vec<_>>().join(",");
        exercise(format!(r#"{{"per_board": {}, "pairs": [{pairs}]}}"#, per_board % 34).as_bytes());
    }
});

fn exercise(bytes: &[u8]) {
    let set = match load("fuzz", bytes).and_then(LevelFile::into_set) {
        Ok(set) => set,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    if set.levels.iter().any(|level| level.words.is_none()) {
        return;
    }
    let again = load("again", set.to_json().as_bytes()).and_then(LevelFile::into_set);
    assert_eq!(again.expect("a written list loads").levels, set.levels);
    for words in set.levels.iter().filter_map(|level| level.words.as_ref()) {
        let faces = words
            .pairs()
            .iter()
            .flat_map(|pair| pair.faces.iter().map(ToString::to_string).collect::<BTreeSet<_>>());
        let faces: Vec<_> = faces.collect();
        assert_eq!(faces.iter().collect::<BTreeSet<_>>().len(), faces.len());
    }
    let level = &set.levels[0];
    let dealt = level.fixed(&level.deal(0).expect("a word board can always be dealt"));
    let again = Level::parse("again", dealt.to_json().as_bytes()).expect("a printed deal loads");
    assert_eq!(again, dealt);
}
