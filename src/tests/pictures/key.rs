//! The `pictures` and `letters` keys.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::images::{BLUE, RED, address, jpeg, png};
use crate::level::{Level, LevelSet, Picture, Pictures, Share, fingerprint, load};
use crate::tests::level_files::{assert_holds, level, random_level, refused, warnings};

/// What each tile of a deal shows, in reading order, with `-` where the game chooses.
fn shown(level: &Level) -> Vec<String> {
    let (shown, board) = (level.shown(), level.deal(0).unwrap().board);
    let name = |picture: &Option<Picture>| picture.as_ref().map_or("-".into(), Picture::to_string);
    board.tiles().map(|(_, kind)| name(&shown[kind.index()])).collect()
}

fn listed(file: &str) -> String {
    level(file).pictures.listed().iter().map(Picture::to_string).collect::<Vec<_>>().join("|")
}

#[test]
fn a_line_of_pictures_is_split_into_characters_or_words() {
    for (line, pictures) in [
        ("🎂👩🏽‍🚀🇯🇵1️⃣❤️猫A", "🎂|👩🏽‍🚀|🇯🇵|1⃣|❤|猫|A"),
        ("Mum Dad 🎂🎈", "Mum|Dad|🎂|🎈"),
        ("婷婷，妈妈、猫", "婷婷|妈妈|猫"),
    ] {
        assert_eq!(listed(&json!({"board": ["??"], "pictures": line}).to_string()), pictures);
        assert_eq!(listed(&format!("pictures: {line}\n\nXX")), pictures);
    }
    assert_eq!(listed("pictures,🎂,Mum,,\nX,X"), "🎂|Mum");
}

#[test]
fn each_kind_shows_itself_or_what_is_chosen_for_it() {
    for (keys, expected) in [
        (r#""board": ["猫猫AA🇯🇵🇯🇵αα"]"#, "猫猫--🇯🇵🇯🇵αα"),
        (r#""board": ["zzαα"]"#, "----"),
        (r#""board": ["BB77??"], "letters": true"#, "BB77AA"),
        (r#""board": ["AA??"], "pictures": "🎂""#, "--🎂🎂"),
        (r#""board": ["BBAA??"], "pictures": "🎂🎈🎁🍰""#, "🎁🎁🎈🎈🎂🎂"),
        (r#""board": ["🎂🎂??"], "pictures": "🎂🎈""#, "🎂🎂🎈🎈"),
        (r#""board": ["AA猫猫??"], "pictures": ["🎈", {"A": "猫"}]"#, "猫猫--🎈🎈"),
    ] {
        assert_eq!(shown(&level(&format!("{{{keys}}}"))).concat(), expected, "{keys}");
    }
}

#[test]
fn pictures_make_another_entry_but_neither_another_deal_nor_other_results() {
    let keys = ["", r#""pictures": "🎂""#, r#""pictures": {"A": "🎂"}"#, r#""letters": true"#];
    let levels = keys.map(|keys| level(&format!(r#"{{"board": ["A????A"], {keys}}}"#)));
    assert!(levels.iter().all(|other| other.deal(3) == levels[0].deal(3)));
    assert_eq!(levels.iter().map(fingerprint).collect::<BTreeSet<_>>().len(), 1);
    assert_eq!(levels.each_ref().map(|level| json!(level)["version"].clone()), [1, 2, 2, 2]);
    assert_eq!(BTreeSet::from(levels.map(|level| LevelSet::of(level).id())).len(), keys.len());
}

#[test]
fn a_packs_pictures_stand_for_levels_that_say_nothing() {
    let levels = json!([["??"], {"board": ["??"], "pictures": "🎈"},
        {"board": ["??"], "pictures": []}, {"board": ["??"], "pictures": [], "letters": false}]);
    let pack = json!({"pictures": "🎂", "letters": true, "levels": levels}).to_string();
    let loaded = load("pack", pack.as_bytes()).unwrap().levels.into_iter().map(Result::unwrap);
    let all: Vec<_> = loaded.map(|loaded| shown(&loaded.level).concat()).collect();
    assert_eq!(all, ["🎂🎂", "🎈🎈", "AA", "--"]);
    assert_eq!(warnings(&pack), "");
}

#[test]
fn tiles_look_the_same_however_a_level_is_passed_on() {
    let (red, blue) = (address(RED), address(BLUE));
    let pool = ["🎂", "猫", "🐼", "🇯🇵", "A", "B", "cat", "👩🏽‍🚀", &red, &blue];
    let (mut rng, mut checked) = (ChaCha8Rng::seed_from_u64(1), 0);
    for seed in 0..200 {
        let mut original = random_level(seed);
        let count = rng.random_range(0..pool.len());
        let mut chosen: Vec<_> =
            pool.sample(&mut rng, count).map(|text| Picture::read(text).unwrap()).collect();
        let named = original.labels.first().cloned().zip(chosen.pop_if(|_| rng.random()));
        original.pictures = Pictures::new(chosen, named.into_iter().collect());
        original.letters = rng.random_bool(0.3);
        let Ok(deal) = original.deal(0) else { continue };
        let fixed = original.fixed(&deal);
        let linked = Share::decode(&Share { level: fixed.clone(), score: None }.encode()).unwrap();
        let plain = [&original, &fixed].map(|it| level(&it.clone().with_plain_labels().to_json()));
        assert_eq!(level(&original.to_json()), original);
        for copy in [linked.level, level(&fixed.to_json())].iter().chain(&plain) {
            assert_eq!(shown(copy), shown(&original), "{}", original.to_json());
        }
        checked += 1;
    }
    assert!(checked > 150, "{checked}");
}

#[test]
fn a_bad_picture_is_refused_with_its_place_and_cause() {
    let data = |bytes: &[u8]| format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes));
    let mut scrambled = png(30, [9; 4]);
    scrambled[45] ^= 0x55;
    let noise =
        |x: u16, y: u16| [x.wrapping_mul(y), x.wrapping_mul(91 + y), 77 * (x ^ y)].map(|n| n as u8);
    for (picture, words) in [
        ("https://example.org/cat", "never fetches"),
        ("cat.JPG", "never fetches"),
        ("a name that is far too long", "too long"),
        ("\u{202e}", "cannot be seen"),
        ("data:image/svg+xml,<svg/>", "JPEG or PNG"),
        ("data:image/png;base64,!!", "damaged"),
        (&address(RED)[..403], "damaged"),
        (&data(&scrambled), "damaged"),
        (&data(&png(257, [0; 4])), "257 × 257"),
        (&data(&jpeg([256, 256], 1, noise)), "64 KiB"),
    ] {
        let file = format!("{{\"board\": [\"??\"], \"pictures\": [\"🎂\",\n{}]}}", json!(picture));
        refused(file, &["line 2", "Picture 2", words]);
    }
    refused("pictures: https://example.org/a\nXX", &["line 1", "never fetches"]);
    refused(r#"{"pictures": {"A": "b.png"}, "levels": [["AA"]]}"#, &["for A", "never fetches"]);
    refused(r#"{"board": ["??"], "pictures": [["🎂"]]}"#, &["pictures", "a list of emoji"]);
    refused(format!("pictures: {}\nXX", ('一'..).take(65).collect::<String>()), &["limit is 64"]);
    assert_holds(&warnings("pictures: 🎂❤️❤\nXX"), &["Picture 3", "left out"]);
}

#[test]
fn the_first_file_with_pictures_opens_whole() {
    let file = load("fixture", include_bytes!("../../../tests/fixtures/pictures-2.json")).unwrap();
    let [first, second] = [0, 1].map(|index| shown(&file.levels[index].clone().unwrap().level));
    assert!(first[0].starts_with("data:image/jpeg;") && second[0].starts_with("data:image/png;"));
    assert_eq!([&first[2], &first[4], &second[2], &second[4]], ["猫", "🇯🇵", "Q", "Mum"]);
}
