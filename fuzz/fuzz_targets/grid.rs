//! A grid file is refused with a message, or gives a level that its JSON gives too, however its
//! lines end. The bytes choose among the pieces that grids are made of, so few runs are wasted.
#![no_main]

use lianliankan::Level;

#[rustfmt::skip]
const PIECES: [&str; 40] = [
    "\n", "\n", "\n", " ", ",", ";", "\t", "，", "\"", "\"\"", ".", "-", "_", "0", "#", "?", "-1",
    "A", "AA", "B", "X", "12", "猫", "🇯🇵", "☂️", "\u{301}", "\u{3000}", "\u{200d}", ":", "=",
    "name:", "shift: down\n", "kinds,", "marks: ", "ihcklb", "fuse=", "pictures: ", "letters: yes\n",
    "legend: {\"wall\": \"A\"}\n", "sep=;\n",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text: String = bytes.iter().map(|byte| PIECES[usize::from(*byte) % PIECES.len()]).collect();
    let read = Level::parse("grid.txt", text.as_bytes());
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(Level::parse("grid.txt", from_windows.as_bytes()), read);
    match read {
        Ok(level) => assert_eq!(Level::parse("again", level.to_json().as_bytes()), Ok(level)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
