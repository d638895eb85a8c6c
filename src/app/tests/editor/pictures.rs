//! Choosing pictures and photos, and seeing in the editor what play will show.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::{ImageOutputFormat, RgbaImage};

use super::super::driver::Driver;
use super::keeping::editor_on;
use crate::platform::{Input, Key, OpenedFile};
use crate::store::MemoryStorage;

const DEALT: &str = r#"{"rows": 2, "cols": 6}"#;

fn photo(name: &str, red: u8) -> OpenedFile {
    let (image, mut file) = (RgbaImage::from_pixel(300, 200, [red, 9, 9, 255].into()), Vec::new());
    image.write_to(&mut Cursor::new(&mut file), ImageOutputFormat::Png).unwrap();
    OpenedFile::new(name, Ok(file))
}

impl Driver {
    /// What the picker holds, once its photos are made.
    fn chosen(&mut self) -> Vec<String> {
        self.wait(0.1);
        serde_json::from_value(self.state().debug["pictures"].clone()).unwrap()
    }

    /// The pictures on the editor's board, which a test of it must show too.
    fn tested_pictures(&mut self) -> String {
        self.finding();
        self.press("test");
        self.wait(0.1);
        let played = self.pictures();
        self.press_all(&["pause", "leave"]);
        assert_eq!(self.pictures(), played);
        played
    }
}

fn distinct(pictures: &str) -> String {
    pictures.chars().collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn picked_and_typed_pictures_go_on_the_dealt_tiles_as_one_edit() {
    let mut driver = Driver::editing(DEALT);
    driver.press("pictures");
    driver.wait(0.1);
    driver.press_all(&["pick-😀", "pick-😁", "remove-😀"]);
    driver.answer("type", "婷🎂");
    assert_eq!(driver.chosen(), ["😁", "婷", "🎂"]);
    driver.press("done");
    assert_eq!(distinct(&driver.tested_pictures()), "婷🎂😁");
    driver.press("undo");
    assert!(driver.saved_file().pictures.is_empty());
}

#[test]
fn a_typed_name_is_one_picture_and_an_emoji_beside_it_another() {
    let mut driver = Driver::editing(DEALT);
    driver.press("pictures");
    for typed in ["Mum", "婷婷🎂", "O’Neil❤️👍🏽"] {
        driver.answer("type", typed);
    }
    assert_eq!(driver.chosen(), ["Mum", "婷婷", "🎂", "O’Neil", "❤", "👍🏽"]);
}

#[test]
fn a_word_that_is_too_long_is_refused_and_the_others_are_added() {
    let mut driver = Driver::editing(DEALT);
    driver.press("pictures");
    driver.answer("type", "Grandmother-in-law 婷婷");
    assert!(driver.message().contains("too long"));
    assert_eq!(driver.chosen(), ["婷婷"]);
}

#[test]
fn a_picture_that_would_be_drawn_in_part_has_a_stand_in() {
    let mut driver = Driver::playing(r#"{"board": ["??"], "pictures": ["Mum🎂"]}"#);
    assert!(driver.message().contains("stand in") && !driver.pictures().contains("Mum"));
}

#[test]
fn the_number_of_kinds_can_be_fitted_to_the_pictures() {
    let mut driver = Driver::editing(DEALT);
    driver.press("pictures");
    driver.answer("type", "猫 狗");
    driver.press_all(&["fit", "done"]);
    assert_eq!(distinct(&driver.tested_pictures()), "狗猫");
    assert_eq!(driver.saved_file().kinds, Some(2));
}

#[test]
fn the_editor_shows_what_play_will_whoever_chose_the_pictures() {
    for level in [
        DEALT,
        r#"{"board": ["A??A", "B??B"], "theme": "tides"}"#,
        r#"{"board": ["🍎??🍎", "猫AA猫"], "pictures": "🎈"}"#,
        r#"{"board": ["H??H", "I??I"], "letters": true}"#,
    ] {
        let mut driver = Driver::editing(level);
        let dealt = driver.tested_pictures();
        driver.press("fix-deal");
        assert_eq!(driver.tested_pictures(), dealt, "{level}");
        let mut friend = Driver::playing(&driver.saved_file().to_json());
        friend.wait(0.1);
        assert_eq!(friend.pictures(), dealt, "{level}");
    }
}

#[test]
fn a_tile_keeps_the_picture_that_it_was_painted_with() {
    let mut driver = Driver::editing(r#"["......AA"]"#);
    driver.app.input(Input::File(photo("cat.png", 200)));
    driver.chosen();
    driver.answer("type", "婷 Q");
    let chosen = driver.chosen();
    driver.press("done");
    // The list has given its first picture to the plain tiles, and leads the palette with the rest.
    for (kind, col) in [("kind-2", 0), ("kind-1", 2), ("kind-9", 4)] {
        driver.press_all(&["picture", kind]);
        driver.click(&[(0, col), (0, col + 1)]);
    }
    let painted = driver.tested_pictures();
    assert!(painted.starts_with("QQ婷婷") && painted.ends_with(&chosen[0].repeat(2)), "{painted}");
    let mut friend = Driver::playing(&driver.saved_file().to_json());
    friend.wait(0.1);
    assert_eq!(friend.pictures(), painted);
}

#[test]
fn photos_are_added_and_a_broken_one_is_refused_by_name() {
    let mut driver = Driver::editing(DEALT);
    let mut cut_off = photo("holiday/torn.png", 1);
    cut_off.bytes.as_mut().unwrap().truncate(60);
    let files = vec![photo("a.png", 50), cut_off, photo("b.png", 250), photo("again.png", 50)];
    driver.app.input(Input::Files(files));
    assert_eq!(driver.chosen(), ["Photo 1", "Photo 2"]);
    assert_eq!(driver.message(), "torn.png was not added. The image is damaged or cut off.");
    driver.press("done");
    assert_eq!(driver.tested_pictures().matches("Photo").count(), 8);
    assert_eq!(driver.saved_file().pictures.listed().len(), 2);
}

#[test]
fn what_cannot_be_a_picture_is_refused_and_the_rest_stays() {
    let mut driver = Driver::editing(r#"{"board": ["????"], "pictures": "🎂"}"#);
    driver.press("pictures");
    for (typed, why) in [
        ("https://example.org/cat.jpg", "never fetches"),
        ("Donaudampfschiff", "too long"),
        ("🎂", "already"),
        ("\u{10400}", "cannot draw"),
    ] {
        driver.answer("type", typed);
        assert_eq!(driver.chosen(), ["🎂"]);
        assert!(driver.message().contains(why), "{typed}: {}", driver.message());
    }
    driver.press_all(&["clear", "undo"]);
    assert_eq!(driver.chosen(), ["🎂"]);
}

#[test]
fn a_choice_is_stored_before_the_picker_closes_and_in_one_draft() {
    let storage = MemoryStorage::default();
    let mut driver = editor_on(&storage);
    driver.open(DEALT);
    driver.app.input(Input::File(photo("cat.png", 200)));
    driver.answer("type", "🎂");
    driver.chosen();
    assert_eq!(editor_on(&storage).saved_file().pictures.listed().len(), 2);
    driver.keys(&[Key::Escape]);
    driver.press("hints-more");
    assert_eq!(driver.app.cx.store.drafts().len(), 1);
}

#[test]
fn the_list_of_levels_chooses_for_all_of_them_and_for_the_next() {
    let mut driver = Driver::new();
    driver.press("editor");
    driver.open(r#"{"levels": [["????"], {"board": ["????"], "pictures": "猫"}]}"#);
    driver.press("pictures");
    driver.answer("type", "🎂");
    driver.press_all(&["done", "add-level"]);
    driver.click(&[(0, 0), (0, 1)]);
    let pack = crate::level::load("pack", driver.saved_text().as_bytes()).unwrap();
    let levels = pack.into_set().unwrap().levels;
    let listed = levels.iter().map(|level| level.pictures.all().map(ToString::to_string).collect());
    assert_eq!(listed.collect::<Vec<String>>(), ["🎂", "猫🎂", "猫🎂"]);
}
