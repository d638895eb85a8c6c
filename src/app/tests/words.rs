//! Word boards: reading them, learning from them, and editing their lists.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::{ImageOutputFormat, RgbaImage};
use macroquad::math::{Vec2, vec2};
use serde_json::{Value, json};

use super::driver::{Driver, PHONE};
use crate::app::board::words::can_draw;
use crate::gui::art::typeset;
use crate::level::{Picture, WordList};
use crate::platform::{Input, Key, OpenedFile};

/// `one` and `一` are side by side, and `three` is shut in.
const DEALT: &str = r#"{"board": ["AADB", "ECDF", "EFCB"], "pairs": [["one", "一"], ["two", "二"],
    ["three", "三"], ["four", "四"], ["five", "五"], ["six", "六"]]}"#;

fn list(pairs: &[[&str; 2]], per_board: usize) -> String {
    json!({"name": "Unit", "pairs": pairs, "per_board": per_board}).to_string()
}

impl Driver {
    fn pick_faces(&mut self, texts: &[&str]) {
        for text in texts {
            let faces = self.state().faces.expect("a word board");
            let index = faces.concat().iter().position(|face| face == text).expect(text);
            self.click(&[(index / faces[0].len(), index % faces[0].len())]);
        }
    }

    fn faces_left(&mut self) -> BTreeSet<String> {
        self.state().faces.unwrap().concat().into_iter().filter(|face| !face.is_empty()).collect()
    }

    fn missed(&mut self) -> Value {
        self.state().debug["missed"].clone()
    }

    pub fn saved_list(&mut self) -> Value {
        let lists = self.app.cx.store.entries().into_iter();
        let lists: Vec<_> = lists.filter_map(|entry| WordList::of(&entry.set)).collect();
        assert_eq!(lists.len(), 1);
        json!(lists[0].pairs)
    }

    /// The size in CSS pixels of each letter on the board, by the letter.
    fn type_on_tiles(&mut self, window: Vec2) -> Vec<(char, f32)> {
        self.resize(window, 1.0);
        self.wait(1.0);
        let scale = window.x / self.app.cx.shell.size.x;
        let centres = self.state().centres.unwrap().concat().into_iter();
        let centres: Vec<_> = centres.map(|at| Vec2::from(at) / scale).collect();
        let low = centres.iter().fold(Vec2::MAX, |low, at| low.min(*at)) - vec2(60.0, 20.0);
        let high = centres.iter().fold(Vec2::MIN, |high, at| high.max(*at)) + vec2(60.0, 30.0);
        let letters = self.app.frame().0.placed_letters().into_iter();
        let on_tiles = letters.filter(|(_, pen, _)| pen.clamp(low, high) == *pen);
        on_tiles.map(|(letter, _, size)| (letter, size * scale)).collect()
    }
}

#[test]
fn eleven_letters_are_legible_in_at_most_two_sizes_whatever_lies_beside_them() {
    let long = "the process by which plants turn sunlight into their food";
    for (word, beside) in [("grandmother", "cat"), ("commandment", "猫"), ("grandmother", long)] {
        let mut pairs: Vec<_> = (0..10).map(|n| [format!("w{n}"), format!("词{n}")]).collect();
        pairs.extend([[word, "奶奶"], ["z", beside]].map(|pair| pair.map(str::to_owned)));
        let mut driver = Driver::playing(&json!({ "pairs": pairs }).to_string());
        for (window, least) in [(PHONE, 13.0), (vec2(1920.0, 1080.0), 32.0)] {
            let letters = driver.type_on_tiles(window);
            let (_, size) = letters.iter().find(|(letter, _)| *letter == 'm').expect(word);
            assert!(*size >= least, "{word} is {size} px beside {beside} at {window}");
            let sizes: BTreeSet<_> = letters.iter().map(|(_, size)| size.to_bits()).collect();
            assert!(sizes.len() <= 2, "{sizes:?}");
        }
    }
}

#[test]
fn a_word_on_an_ordinary_tile_is_set_like_its_neighbours_and_survives_a_deal() {
    let board = json!([
        ["grandmother", "grandmother", "猫", "猫"],
        ["computer room", "computer room", 0, 0]
    ]);
    let mut driver = Driver::playing(&board.to_string());
    let letters = driver.type_on_tiles(PHONE);
    let size = |wanted| letters.iter().find(|(letter, _)| *letter == wanted).unwrap().1;
    assert!(size('g') >= 13.0 && size('猫') <= 1.5 * size('g') && size('p') >= 13.0);
    let level = crate::level::Level::parse("a", board.to_string().as_bytes()).unwrap();
    let printed = level.fixed(&level.deal(0).unwrap()).with_plain_labels().to_json();
    assert_eq!(Driver::playing(&printed).type_on_tiles(PHONE), letters);
}

#[test]
fn the_scripts_of_a_classroom_draw_and_others_are_reported() {
    let art = &crate::gui::art::Art::default();
    let face = |text| Picture::read_face(text).unwrap();
    for text in ["āáǎà ǖǘǚǜ ń", "/ˈθɪŋk ʃʒʊʌəɜːæɒɔð/", "ひらがなカタカナ", "Ёжик ї", "7×8÷2²"]
    {
        assert_eq!(can_draw(&face(text), art), Some(true), "{text}");
    }
    assert!(["ˈ", "ˌ", "ː"].iter().all(|mark| typeset::width(mark, true, &art.fonts) > 0.15));
    assert_eq!(can_draw(&face("สวัสดี"), art), Some(false));
    let mut driver = Driver::playing(&list(&[["hello", "สวัสดี"], ["a", "b"]], 2));
    assert!(driver.message().contains("cannot be drawn"));
}

#[test]
fn a_selected_face_is_shown_large_and_nothing_points_to_its_partner() {
    let mut driver = Driver::playing(DEALT);
    driver.wait(1.0);
    let sizes = |driver: &mut Driver| -> Vec<f32> {
        let letters = driver.app.frame().0.placed_letters().into_iter();
        letters.filter(|(letter, ..)| *letter == '三').map(|(.., size)| size).collect()
    };
    let at_rest = sizes(&mut driver)[0];
    driver.pick_faces(&["三"]);
    assert!(sizes(&mut driver).iter().any(|size| *size > at_rest));
    let heard = driver.world.borrow().announced.clone();
    assert!(heard.contains('三') && !heard.contains("three"), "{heard}");
    let plain = driver.app.frame().0.item_count();
    driver.app.cx.change_settings(|settings| settings.highlight_kind = true);
    assert_eq!(driver.app.frame().0.item_count(), plain);
}

#[test]
fn only_a_wrong_match_or_a_hint_is_a_miss_and_practice_clears_it() {
    let mut driver = Driver::playing(DEALT);
    assert!(
        !driver.state().buttons.contains_key("shuffle")
            && driver.state().debug["time_left"].is_null()
    );
    driver.pick_faces(&["three", "三"]);
    assert!(driver.message().starts_with("Right, but blocked"));
    driver.pick_faces(&["two", "four", "一"]);
    assert_eq!(
        (driver.message().as_str(), driver.state().selected),
        ("Not a pair. Try again.", None)
    );
    driver.pick_faces(&["one", "一"]);
    assert_eq!(driver.state().debug["linked"], json!(["one", "一"]));
    driver.wait(3.0);
    assert!(!driver.state().debug.contains_key("linked"));
    driver.press("hint");
    driver.wait(0.5);
    let (hint, faces) = (driver.state().hint.unwrap(), driver.state().faces.unwrap());
    let hinted = [hint.from, hint.to].map(|pos| faces[pos.row as usize][pos.col as usize].clone());
    let wanted: BTreeSet<_> = hinted.into_iter().chain(["four".into(), "四".into()]).collect();
    driver.win();
    let missed: Vec<Vec<String>> = serde_json::from_value(driver.missed()).unwrap();
    assert_eq!(missed.concat().into_iter().collect::<BTreeSet<_>>(), wanted);
    driver.press("practise");
    assert_eq!(driver.faces_left(), wanted);
    driver.win();
    assert_eq!(driver.missed(), json!([]));
    driver.wait(1.0);
    assert!(!driver.state().buttons.contains_key("practise"));
}

#[test]
fn missed_words_outlast_the_game_and_practice_leads_on_to_the_next_board() {
    let mut driver = Driver::playing(&list(&[["a", "1"], ["b", "2"], ["c", "3"], ["d", "4"]], 2));
    driver.pick_faces(&["2", "a"]);
    driver.win();
    driver.press("practise");
    driver.press_all(&["pause", "leave"]);
    driver.open_word_lists();
    driver.press("practise-0");
    assert_eq!(driver.faces_left(), ["2".to_owned(), "b".to_owned()].into());
    driver.press_all(&["pause", "leave", "list-0"]);
    driver.pick_faces(&["c", "4"]);
    driver.win();
    assert_eq!(driver.missed(), json!([["c", "3"], ["b", "2"]]));

    let mut driver = Driver::playing(&list(&[["a", "1"], ["b", "2"], ["c", "3"], ["d", "4"]], 2));
    driver.pick_faces(&["a", "2"]);
    driver.win();
    driver.press("practise");
    driver.win();
    driver.press("next");
    assert!(driver.faces_left().contains("c"));
}

impl Driver {
    fn open_word_lists(&mut self) {
        self.press_all(&["make", "word-lists"]);
    }
}

#[test]
fn a_list_is_made_on_a_phone_with_a_word_an_emoji_and_a_photo() {
    let mut driver = Driver::new();
    driver.resize(PHONE, 1.0);
    driver.open_word_lists();
    driver.press_all(&["new-list", "add-pair"]);
    driver.answer("type-1", "dog");
    driver.press("emoji-2");
    driver.wait(0.6);
    driver.press_all(&["pick-🐶", "another"]);
    driver.wait(0.6);
    driver.answer("type-2", "Grandma");
    driver.wait(0.6);
    driver.press("photo-1");
    let (image, mut file) = (RgbaImage::from_pixel(30, 20, [200, 9, 9, 255].into()), Vec::new());
    image.write_to(&mut Cursor::new(&mut file), ImageOutputFormat::Png).unwrap();
    driver.app.input(Input::File(OpenedFile::new("her.png", Ok(file))));
    driver.wait(0.6);
    driver.press("accept");
    driver.wait(0.6);
    driver.press("play");
    driver.wait(0.2);
    assert_eq!(driver.faces_left(), ["dog", "🐶", "photo", "Grandma"].map(str::to_owned).into());
}

#[test]
fn typing_on_a_new_pair_fills_its_sides_in_turn_and_is_no_shortcut() {
    let mut driver = Driver::new();
    driver.open_word_lists();
    driver.press_all(&["new-list", "add-pair"]);
    for text in ["milk", "молоко?"] {
        driver.keys(&text.chars().map(Key::Char).chain([Key::Enter]).collect::<Vec<_>>());
    }
    driver.keys(&[Key::Char('m')]);
    assert_eq!(driver.state().debug["pair"], json!(["milk", "молоко?"]));
    assert!(!driver.app.cx.settings().muted);
}

#[test]
fn each_change_to_a_list_is_saved_in_place_and_can_be_undone() {
    let mut driver = Driver::playing(&list(&[["a", "1"], ["b", "2"], ["c", "3"]], 3));
    driver.press_all(&["pause", "leave", "levels", "edit-0"]);
    assert_eq!(driver.screen(), "word-list");
    driver.answer("face-1-2", "two");
    driver.press_all(&["pair-0", "remove"]);
    driver.app.input(Input::Paste("d = 4\ne = 5".into()));
    assert_eq!(driver.saved_list(), json!([["b", "two"], ["c", "3"], ["d", "4"], ["e", "5"]]));
    driver.wait(0.6);
    driver.press("per-board-more");
    assert_eq!(driver.app.cx.store.entries()[0].set.levels.len(), 1);
    driver.answer("face-0-1", &"x".repeat(61));
    assert!(driver.message().contains("the limit is 60"));
    driver.keys(&[Key::Escape]);
    driver.keys(&[Key::Command('z'); 4]);
    assert_eq!(driver.saved_list(), json!([["a", "1"], ["b", "2"], ["c", "3"]]));
}

#[test]
fn changing_an_example_makes_a_copy() {
    let mut driver = Driver::new();
    driver.open_word_lists();
    driver.press("edit-0");
    assert!(driver.app.cx.store.entries().is_empty());
    driver.answer("face-0-1", "an apple");
    driver.wait(0.6);
    driver.answer("face-1-1", "a banana");
    assert_eq!(driver.saved_list()[0], json!(["an apple", "苹果"]));
}
