//! Any bytes are refused, or give stored things that can be played on and stored again.
#![no_main]

use lianliankan::internal::store::{Backup, MemoryStorage, Store, read_any};
use lianliankan::internal::game::{Action, Session};
use lianliankan::internal::level::Share;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_any(bytes);
    let mut store = Store::new(Box::new(MemoryStorage::default()));
    let Ok(backup) = Backup::read("fuzz.json", bytes) else { return };
    store.import(backup);
    if let Some((slot, mut session)) = store.latest_game() {
        play_on(&mut session);
        store.save_game(&mut Some(slot), &session, 0);
    }
    for file in store.export().files {
        assert_eq!(Backup::read("fuzz.json", file.as_bytes()).unwrap().unreadable, 0);
    }
    assert_eq!(store.take_notices(), []);
});

fn play_on(session: &mut Session) {
    let game = &mut session.game;
    game.tick(1.0);
    for action in [Action::Redo, Action::Hint, Action::Undo, Action::Rewind, Action::Shuffle(0)] {
        game.think(1000);
        game.apply(action);
    }
    while let Some(&pair) = game.moves().first().filter(|_| !game.is_over()) {
        game.apply(Action::Pick(pair.from));
        game.apply(Action::Pick(pair.to));
    }
    session.outcome();
    session.next_stage();
    Share { level: session.dealt_level(), score: None }.encode();
}
