//! Sending a level or a pack: as a link, a QR code or a file.

use std::io::Cursor;

use image::{ImageOutputFormat, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::driver::Driver;
use crate::photo::Photo;
use crate::platform::{Input, System};
use crate::store::MemoryStorage;

const PACK: &str = r#"{"name": "Two Gifts", "levels": [["AA"], ["猫猫"]]}"#;
const WITH_PHOTOS: &str = include_str!("../../../levels/birthday.json");

/// Plays `file`, and then opens its share card from My levels.
fn share(driver: &mut Driver, file: &str) {
    driver.open(file);
    driver.app.cx.go_home();
    driver.wait(1.0);
    driver.press_all(&["levels", "share-0"]);
    assert_eq!(driver.screen(), "share");
}

fn copied(driver: &Driver) -> String {
    driver.world.borrow().clipboard.clone()
}

#[test]
fn a_pack_is_one_link_with_a_qr_code() {
    let (mut author, mut friend) = (Driver::new(), Driver::new());
    share(&mut author, PACK);
    assert_eq!(author.state().debug["has_qr_code"], true);
    assert!(copied(&author).starts_with("https://example.org/#llk2-"));
    friend.app.input(Input::Paste(format!("For you: {}.", copied(&author))));
    assert_eq!(friend.screen(), "play");
    assert_eq!(friend.app.cx.store.sets(), author.app.cx.store.sets());
}

#[test]
fn a_pack_that_is_too_long_for_a_link_is_one_file() {
    let (mut author, mut friend) = (Driver::new(), Driver::new());
    share(&mut author, WITH_PHOTOS);
    assert!(copied(&author).is_empty() && !author.state().buttons.contains_key("copy"));
    author.press("save-file");
    let (name, text) = author.world.borrow_mut().saved_files.pop().unwrap();
    friend.open(&text);
    assert_eq!((name.as_str(), friend.screen()), ("birthday.json", "intro"));
    assert_eq!(friend.app.cx.store.sets(), author.app.cx.store.sets());
}

#[test]
fn a_link_that_a_chat_would_cut_leads_with_the_file() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut noise = || (0..900).map(|_| rng.random_range('a'..='z')).collect::<String>();
    let levels = [(); 4].map(|()| json!({"board": ["AA"], "outro": noise()}));
    let mut author = Driver::new();
    share(&mut author, &json!({"levels": levels}).to_string());
    let letters = author.app.stack.view(&author.app.cx).canvas.letters();
    assert!(copied(&author).is_empty() && letters.contains("sendthefile"), "{letters}");
    author.press_all(&["copy", "save-file"]);
    assert!((2001..8000).contains(&copied(&author).len()));
    assert_eq!(author.world.borrow().saved_files.len(), 1);
}

#[test]
fn a_code_from_the_desktop_becomes_a_link_once_the_site_is_known() {
    let mut driver = Driver::on(System::default(), MemoryStorage::default());
    share(&mut driver, PACK);
    let code = copied(&driver);
    assert!(code.starts_with("llk2-") && driver.state().debug["has_qr_code"] == false);
    driver.answer("site", "my games");
    assert!(driver.message().contains("not a web address"));
    driver.answer("site", "example.org/games/");
    driver.press("copy");
    assert_eq!(copied(&driver), format!("https://example.org/games/#{code}"));
    assert_eq!(driver.state().debug["has_qr_code"], true);
}

#[test]
fn a_deal_that_is_too_long_for_a_link_is_a_file_too() {
    let (mut rng, mut png) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    let noise = RgbImage::from_fn(64, 64, |_, _| rng.random::<[u8; 3]>().into());
    noise.write_to(&mut Cursor::new(&mut png), ImageOutputFormat::Png).unwrap();
    let level = json!({"board": ["????"], "pictures": [Photo::new(&png).unwrap().to_string()]});
    let mut sender = Driver::playing(&level.to_string());
    let pictures = sender.pictures();
    sender.win();
    sender.press_all(&["share", "save-file"]);
    let (_, text) = sender.world.borrow_mut().saved_files.pop().unwrap();
    assert_eq!(Driver::playing(&text).pictures(), pictures);
}

#[test]
fn a_link_to_this_computer_says_so() {
    let system = System { site: Some("http://127.0.0.1:8080/".into()), ..System::default() };
    let mut driver = Driver::on(system, MemoryStorage::default());
    share(&mut driver, PACK);
    assert!(driver.app.stack.view(&driver.app.cx).canvas.letters().contains("onlyonthiscomputer"));
}
