//! The store: photos, entries, a quota, and what earlier releases left in it.

mod entries;
mod photos;
mod upgrades;

use std::cell::Cell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::game::{deal, play_winning_move, win};
use super::pictures::images::jpeg;
use crate::game::race::Ghost;
use crate::game::{Game, Mode, Place, Setup, level_key};
use crate::level::{LevelSet, load};
use crate::photo::Photo;
use crate::store::{Backup, GameSlot, Imported, MemoryStorage, SetEntry, Storage, Store};

/// A storage that counts as a browser's does: every key with its prefix, and every value.
#[derive(Clone)]
pub struct Quota {
    texts: MemoryStorage,
    used: Rc<Cell<usize>>,
    pub limit: Rc<Cell<usize>>,
}

impl Quota {
    pub fn of(limit: usize) -> Self {
        Self { texts: MemoryStorage::default(), used: Rc::default(), limit: Rc::new(limit.into()) }
    }

    /// Leaves no room for another byte.
    pub fn fill(&self) {
        self.limit.set(self.used.get());
    }

    fn size_under(&self, key: &str) -> usize {
        self.read(key).unwrap().map_or(0, |text| "lianliankan/".len() + key.len() + text.len())
    }

    fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    fn text(&self) -> String {
        let texts = self.keys().into_iter().flat_map(|key| self.read(&key).unwrap().unwrap());
        String::from_utf8(texts.collect()).unwrap()
    }
}

impl Storage for Quota {
    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.texts.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        let others = self.used.get() - self.size_under(key);
        let used = others + "lianliankan/".len() + key.len() + text.len();
        if used > self.limit.get() {
            return Err("QuotaExceededError".into());
        }
        self.used.set(used);
        self.texts.write(key, text)
    }

    fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String> {
        self.write(new_key, &String::from_utf8(self.read(key)?.unwrap()).unwrap())?;
        self.remove(key);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.used.set(self.used.get() - self.size_under(key));
        self.texts.remove(key);
    }

    fn has_quota(&self) -> bool {
        true
    }
}

/// `count` different photos, each a little over the 4 KB that the editor makes.
pub fn photos(series: u8, count: u8) -> Vec<String> {
    thread_local!(static NOISE: Vec<u8> = jpeg([56, 48], 1, |x, y| [x * y, x * x, y * y % 251 * x].map(|n| n as u8)));
    let photo = |number: u8| {
        // The JFIF segment's densities tell them apart.
        let mut file = NOISE.with(Clone::clone);
        (file[14], file[16]) = (series, number);
        Photo::new(&file).unwrap().to_string()
    };
    (0..count).map(photo).collect()
}

fn set_of(file: &Value) -> LevelSet {
    load("pack.json", file.to_string().as_bytes()).unwrap().into_set().unwrap()
}

/// Its levels are the same as those of every other such pack.
fn pack_file(name: &str, photos: &[String], levels: usize) -> Value {
    let level = |number| json!({"name": format!("Level {number}"), "rows": 2, "cols": 4});
    json!({"name": name, "pictures": photos, "levels": (1..=levels).map(level).collect::<Value>()})
}

fn list(store: &mut Store, file: &Value) -> SetEntry {
    let id = store.add_set(&set_of(file));
    store.entry(&id).unwrap()
}

fn dealt(SetEntry { id, set, .. }: &SetEntry, index: usize) -> Game {
    let mode = Mode::Set { id: id.clone(), index, count: set.levels.len(), to_beat: None };
    deal(Setup::new(mode, set.levels[index].clone(), 1))
}

fn begin(store: &mut Store, entry: &SetEntry, index: usize) {
    let mut game = dealt(entry, index);
    play_winning_move(&mut game);
    store.save_game(&mut GameSlot::default(), &game, 0);
}

fn finish(store: &mut Store, entry: &SetEntry, index: usize) {
    let mut game = dealt(entry, index);
    win(&mut game);
    store.close_game(&mut GameSlot::default(), &game, 0);
    let ghost = Ghost::of(game.level(), game.round(), "").unwrap();
    store.keep_run(&game.record_key(0).unwrap(), &ghost);
}

/// Each entry's name and, for each of its levels: `W` if it is won, `R` if it has a best run that
/// can be raced, and `G` if a game of it waits and opens.
fn overview(store: &mut Store) -> Vec<String> {
    let mut lines = Vec::new();
    for SetEntry { id, set, .. } in store.entries() {
        let levels = set.levels.iter().enumerate().map(|(index, level)| {
            let key = level_key(&id, index, level);
            let game = store.game_at(&Place::of_level(&id, index, level), None);
            let signs = [
                ('W', store.progress().record(&key).is_some()),
                ('R', store.best_run(&key).is_some_and(|run| run.ghost.replay().is_some())),
                ('G', game.is_some_and(|(game, _)| game.level() == level)),
            ];
            signs.into_iter().filter_map(|(sign, is_so)| is_so.then_some(sign)).collect()
        });
        lines.push(format!("{}: {}", set.name, levels.collect::<Vec<String>>().join(",")));
    }
    lines
}

fn copy(from: &mut Store, to: &mut Store) -> Imported {
    let mut backup = Backup::default();
    for file in from.export().files {
        backup.append(Backup::read("backup", file.as_bytes()).unwrap());
    }
    to.import(&backup)
}

fn roomy() -> Store {
    Quota::of(usize::MAX).store()
}
