//! A class in a room: its race, its results and its screens.

use macroquad::math::vec2;

use super::driver::{DESKTOP, Driver, PHONE};
use super::languages::{Misfits, checked_languages};
use super::screens::SMALL_SIZES;
use crate::platform::Input;

use super::rooms::Party;

/// A teacher who watches, and pupils in the countdown of a list of two boards.
fn class(pupils: usize) -> Party {
    let mut party = Party::of(1 + pupils);
    party.players[0].press("only-watch");
    party.players[0].open(
        r#"{"name": "Unit 3", "per_board": 2, "pairs": [["a", "A1"], ["b", "B1"], ["c", "C1"], ["d", "D1"]]}"#,
    );
    party.wait(1.0);
    party.players[0].press("start");
    party.wait(1.0);
    party
}

fn pick_words(pupil: &mut Driver, words: [&str; 2]) {
    for word in words {
        let faces = pupil.state().faces.unwrap();
        let row = faces.iter().position(|row| row.iter().any(|face| face == word)).unwrap();
        pupil.click(&[(row, faces[row].iter().position(|face| face == word).unwrap())]);
    }
}

#[test]
fn a_class_races_a_word_list_and_its_teacher_saves_the_results() {
    let mut party = class(2);
    party.wait(3.0);
    assert_eq!((party.seat(0), party.players[0].state().board), (None, None));
    for words in [["a", "B1"], ["a", "A1"], ["B1", "b"], ["c", "C1"], ["d", "D1"]] {
        pick_words(&mut party.players[1], words);
        party.wait(1.0);
    }
    party.join();
    party.wait(1.0);
    assert_eq!(party.screens(), ["play", "results", "play", "lobby"]);
    party.players[3].press("start");
    party.wait(4.0);
    pick_words(&mut party.players[3], ["b", "B1"]);
    party.wait(1.0);
    assert_eq!(party.lefts(0), [0, 8, 6]);

    party.players[0].press_all(&["end-race", "accept"]);
    party.wait(2.0);
    assert_eq!(party.screens(), ["results"; 4]);
    assert!(!party.players[1].state().buttons.contains_key("report"));
    let clock = |party: &mut Party| {
        let letters = party.players[0].app.frame().0.letters();
        letters[letters.find(':').unwrap()..][..3].to_owned()
    };
    let ended_at = clock(&mut party);
    party.wait(20.0);
    party.reload(0);
    party.wait(1.0);
    assert_eq!(clock(&mut party), ended_at);
    party.players[0].press_all(&["report", "save"]);
    let (name, csv) = party.players[0].world.borrow().saved_files[0].clone();
    assert_eq!(name.rsplit('.').next(), Some("csv"));
    assert!(csv.contains("\r\n2,Player 4,,1,0\r\n3,Player 3,,0,0\r\n"), "{csv}");
    assert!(csv.ends_with("\r\na,A1,1,,\r\n"), "{csv}");

    // They outlast the next race, and leaving the room.
    party.players[0].press_all(&["back", "rematch"]);
    party.wait(4.0);
    (0..2).for_each(|_| party.players[0].app.input(Input::Back));
    party.players[0].press_all(&["cancel", "watch", "end-race", "accept"]);
    party.wait(2.0);
    let teacher = &mut party.players[0];
    teacher.app.cx.go_home();
    teacher.wait(1.0);
    teacher.press_all(&["race", "online", "report", "earlier", "save"]);
    assert_eq!(teacher.world.borrow().saved_files[1].1, csv);
    teacher.press_all(&["remove", "accept"]);
    assert_eq!(teacher.app.cx.store.classes().len(), 1);
    assert_eq!(teacher.state().debug["misses"], serde_json::json!([0, 0, 0]));
}

#[test]
fn a_class_s_screens_fit_in_every_language() {
    let (mut party, mut misfits) = (class(7), Misfits::default());
    let mut check = |party: &mut Party, seconds, screens: &[(usize, &str)]| {
        party.wait(seconds);
        for &(player, screen) in screens {
            let driver = &mut party.players[player];
            assert_eq!(driver.screen(), screen);
            for language in checked_languages() {
                driver.app.cx.change_settings(|settings| settings.language = Some(language));
                for size in SMALL_SIZES.into_iter().chain([DESKTOP]) {
                    driver.resize(size, 1.0);
                    misfits.look_through(driver);
                }
                driver.app.cx.change_settings(|settings| settings.large_text = true);
                driver.resize(PHONE, 1.0);
                misfits.look_through(driver);
                driver.app.cx.change_settings(|settings| settings.large_text = false);
                driver.resize(DESKTOP, 1.0);
            }
        }
    };
    check(&mut party, 0.0, &[(1, "countdown")]);
    party.join();
    check(&mut party, 3.0, &[(0, "play"), (1, "play"), (8, "lobby")]);
    pick_words(&mut party.players[1], ["a", "B1"]);
    party.players[0].press_all(&["end-race", "accept"]);
    check(&mut party, 2.0, &[(0, "results"), (1, "results")]);
    party.players[0].press("report");
    check(&mut party, 0.5, &[(0, "report")]);
    party.players[0].press_all(&["back", "leave"]);
    check(&mut party, 0.5, &[(0, "lobby")]);
    misfits.assert_none();
}

#[test]
fn a_full_lobby_fits_every_screen_with_its_start_button_in_sight() {
    let mut party = Party::of(8);
    party.reload(7);
    party.players[5].world.borrow_mut().socket.close();
    party.wait(1.0);
    for size in [DESKTOP, PHONE, vec2(320.0, 568.0), vec2(740.0, 340.0), vec2(900.0, 600.0)] {
        for (player, driver) in party.players.iter_mut().enumerate() {
            driver.resize(size, 1.0);
            let cut = driver.app.stack.view(&driver.app.cx).canvas.cut_texts;
            assert!(cut.is_empty(), "{cut:?} at {size}");
            assert_eq!(driver.state().buttons.contains_key("start"), player == 0);
        }
    }
}
