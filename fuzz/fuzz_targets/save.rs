//! Any bytes are refused, or give stored things that can be played on and stored again.
#![no_main]

use lianliankan::internal::game::{Command, Game, Sequel};
use lianliankan::internal::solve::shuffle;
use lianliankan::internal::store::{Backup, MemoryStorage, Store, read_any};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_any(bytes);
    let mut store = Store::new(Box::new(MemoryStorage::default()));
    let Ok(backup) = Backup::read("fuzz.json", bytes) else { return };
    store.import(&backup);
    if let Some((mut game, mut slot)) = store.latest_game() {
        play_on(&mut game);
        store.save_game(&mut slot, &game, 0);
    }
    for file in store.export().files {
        let backup = Backup::read("fuzz.json", file.as_bytes()).unwrap();
        assert_eq!(Store::new(Box::new(MemoryStorage::default())).import(&backup).unreadable, 0);
    }
    assert_eq!(store.take_notices(), []);
});

fn play_on(game: &mut Game) {
    game.tick(1.0);
    for command in [Command::Redo, Command::Undo(1), Command::XRay] {
        game.think(1000);
        game.hint();
        game.apply(command).ok();
    }
    if let Ok(dealt) = shuffle(game.round().board(), 0) {
        game.shuffle(dealt).ok();
    }
    while let Some(&pair) = game.round().position().moves().first() {
        if game.apply(Command::Pair(pair)).is_err() {
            break;
        }
    }
    Sequel::of(game);
    game.share().encode();
}
