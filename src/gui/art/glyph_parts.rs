//! A page has only some glyphs at first. The others come in parts, each a slice of Unicode.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// In code points, as `xtask/src/fonts.rs` cuts them.
const SLICE_LENGTH: u32 = 128;

/// Parts by their numbers.
#[derive(Default)]
struct Parts {
    wanted: BTreeSet<u32>,
    /// Whether each that has been answered for came.
    answers: BTreeMap<u32, bool>,
}

thread_local! {
    static PARTS: RefCell<Parts> = RefCell::default();
}

/// Whether to wait for a character that the fonts lack. Its part is wanted until it has come.
pub fn is_coming(character: char) -> bool {
    cfg!(target_arch = "wasm32")
        && PARTS.with_borrow_mut(|Parts { wanted, answers }| {
            let number = u32::from(character) / SLICE_LENGTH;
            let answer = answers.get(&number);
            wanted.extend((answer != Some(&true)).then_some(number));
            answer.is_none()
        })
}

/// The names of the parts that have been missed since the last call.
pub fn wanted() -> Vec<String> {
    let wanted = PARTS.with_borrow_mut(|parts| std::mem::take(&mut parts.wanted));
    wanted.into_iter().map(|number| format!("glyphs-{number}.bin")).collect()
}

/// Notes whether a part came, if it is one of these.
pub fn note_answer(name: &str, has_come: bool) -> Option<()> {
    let number = name.strip_prefix("glyphs-")?.strip_suffix(".bin")?.parse().ok()?;
    PARTS.with_borrow_mut(|parts| parts.answers.insert(number, has_come));
    Some(())
}
