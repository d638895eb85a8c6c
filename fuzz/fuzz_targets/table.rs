//! A word list or a pasted board is refused with a message, or gives levels that their own file
//! gives too. The bytes choose among the pieces that such texts are made of.
#![no_main]

use lianliankan::internal::level::load;

#[rustfmt::skip]
const PIECES: [&str; 64] = [
    "\n", "\n", "\n", "\n", " ", " ", ",", ",", ";", "\t", "，", "、", " - ", "=", ":", "：", "|",
    "|-|-|", "\"", "'", "[", "]", "{", "}", "],\n", "map = ", "/*", "*/", "//", "# ", "-- ", "0",
    "1", "-1", "2", "30", ".", "1. ", "#", "⬜", "⬛", "🟥", "a", "cat", "dog", "é", "猫", "狗",
    "Word", "中文", "\u{3000}", "\u{301}", "<b>", "&amp;", "[sound:", "#html:true\n",
    "#tags column:1\n", "name:", "columns: 1 3\n", "per board: 2\n", "\"legend\": ", "\"data\":",
    "\"width\":2,", "\"layers\":",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text: String = bytes.iter().map(|byte| PIECES[usize::from(*byte) % PIECES.len()]).collect();
    let read = |text: &str| load("table", text.as_bytes())?.into_set();
    assert_eq!(read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), read(&text));
    match read(&text) {
        Ok(set) => assert_eq!(read(&set.to_json()).map(|again| again.levels), Ok(set.levels)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
