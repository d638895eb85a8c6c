//! Unfinished games. Each waits at the place where it was started, however many there are.
//!
//! A key is `game-NUMBER-SALT-PLACE`, so the keys alone tell what is unfinished and what is latest.

use std::collections::BTreeSet;

use super::format::Document;
use super::progress::{Progress, Record};
use super::{Store, next_number};
use crate::game::{Day, Format1, Game, Place};
use crate::level::{Level, LevelSet};

/// The start of the key of a game with no move in it. Only the latest of those is kept, and it
/// sorts before every game that has been played.
const UNTOUCHED: &str = "game-0000000000-untouched-";

impl Document for Game {
    const FORMAT: &str = "game";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, data: &str) -> serde_json::Result<Self> {
        serde_json::from_str(data).map(|Format1(game)| game)
    }
}

/// Where one game is saved, if it is yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSlot {
    key: Option<String>,
    /// A window writes only to keys that it made, so another that plays the same game keeps its own.
    is_own: bool,
}

impl GameSlot {
    /// Whether a game has been saved in it.
    pub fn is_used(&self) -> bool {
        self.key.is_some()
    }
}

/// The places where a game that has been begun is waiting.
#[derive(Clone, Debug, Default)]
pub struct Unfinished(BTreeSet<String>);

impl Unfinished {
    /// Whether a game waits at `place`.
    pub fn has(&self, place: &Place) -> bool {
        self.0.contains(&name_of(place))
    }

    /// Whether a game of this level of a set waits.
    pub fn has_level(&self, level: &Level) -> bool {
        self.0.iter().any(|name| name.starts_with("level-")) && self.has(&Place::of_level(level))
    }

    /// The days whose puzzles wait.
    pub fn days(&self) -> impl Iterator<Item = Day> + '_ {
        self.0.iter().filter_map(|name| name.strip_prefix("daily-")?.parse().ok())
    }
}

fn name_of(place: &Place) -> String {
    let name = match place {
        Place::Campaign(id) => format!("campaign-{id}"),
        Place::Quick => "quick".to_owned(),
        Place::Daily(day) => format!("daily-{day}"),
        Place::Marathon => "marathon".to_owned(),
        Place::Level(id) => format!("level-{id}"),
    };
    // It becomes a file's name, and an imported game may call its stage anything.
    name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(80).collect()
}

impl Store {
    /// Saves a game as the one that "Continue" resumes. `salt` is any random number.
    pub fn save_game(&mut self, slot: &mut GameSlot, game: &Game, salt: u64) {
        let Some(place) = game.place().as_ref().map(name_of) else { return };
        let keys = self.keys::<Game>();
        let is_latest = |key: &&String| slot.is_own && keys.last() == Some(*key);
        let key = match slot.key.as_ref().filter(is_latest) {
            _ if !game.is_begun() => format!("{UNTOUCHED}{place}"),
            Some(key) if !key.starts_with(UNTOUCHED) && key.ends_with(&place) => key.clone(),
            _ => format!("game-{:010}-{salt:016x}-{place}", next_number(&keys)),
        };
        self.documents.write(&key, game);
        let untouched = keys.into_iter().filter(|key| key.starts_with(UNTOUCHED));
        for old in untouched.chain(slot.key.take()) {
            self.documents.supersede(&old, &key);
        }
        *slot = GameSlot { key: Some(key), is_own: true };
    }

    /// Records the result of a game that has ended or been given up on `today`, and frees its slot.
    /// Returns whether its score beat an earlier best.
    pub fn close_game(&mut self, slot: &mut GameSlot, game: &Game, today: Day) -> bool {
        let mut is_new_best = false;
        if let Some(key) = game.record_key(today).filter(|_| game.is_begun()) {
            self.update(|progress: &mut Progress| {
                progress.totals.count(game);
                if let Some(record) = Record::set_by(game) {
                    let best = progress.record(&key);
                    is_new_best = best.is_some_and(|best| best.score.value < record.score.value);
                    progress.add(key, record);
                }
            });
        }
        if let Some(key) = slot.key.take() {
            self.documents.remove(&key);
        }
        is_new_best
    }

    /// The game that was played last, or else the one that was opened last.
    pub fn latest_game(&mut self) -> Option<(Game, GameSlot)> {
        self.keys::<Game>().into_iter().rev().find_map(|key| self.game_in(key))
    }

    /// The game that waits at `place`: the one dealt from `seed`, if that is given.
    pub fn game_at(&mut self, place: &Place, seed: Option<u64>) -> Option<(Game, GameSlot)> {
        let keys = self.keys_at(place);
        let mut games = keys.into_iter().filter_map(|key| self.game_in(key));
        games.find(|(game, _)| seed.is_none_or(|seed| seed == game.setup().seed))
    }

    /// Where games are waiting.
    pub fn unfinished(&mut self) -> Unfinished {
        Unfinished(self.waiting().into_iter().map(|(_, place)| place).collect())
    }

    /// Forgets the games that were started in `set`.
    pub fn forget_games_of(&mut self, set: &LevelSet) {
        let places: BTreeSet<_> =
            set.levels.iter().map(|level| name_of(&Place::of_level(level))).collect();
        for key in self.keys::<Game>() {
            if self.place_of(&key).is_some_and(|place| places.contains(&place)) {
                self.documents.remove(&key);
            }
        }
    }

    /// Every unfinished game, the latest first.
    pub(super) fn games(&mut self) -> Vec<Game> {
        self.all().into_iter().map(|(_, game)| game).collect()
    }

    /// Adds `games`, which come latest first, behind those that are here. One is left out if it has
    /// no move in it, or if its deal has been played here for at least as long.
    pub(super) fn import_games(&mut self, games: &[Game]) {
        let mut keys = self.keys::<Game>();
        for game in games.iter().rev().filter(|game| game.is_begun()) {
            let Some(place) = game.place() else { continue };
            let is_ahead = |(here, _): (Game, _)| {
                let (here, there) = (here.round(), game.round());
                here.deal() == there.deal() && here.clock() >= there.clock()
            };
            if self.keys_at(&place).into_iter().filter_map(|key| self.game_in(key)).any(is_ahead) {
                continue;
            }
            let key_of = |salt| format!("game-0000000000-{salt:016x}-{}", name_of(&place));
            let mut unused = (keys.len()..=2 * keys.len()).map(key_of);
            let key = unused.find(|key| !keys.contains(key)).expect("more salts than keys");
            self.documents.write(&key, game);
            keys.push(key);
        }
    }

    fn game_in(&mut self, key: String) -> Option<(Game, GameSlot)> {
        Some((self.documents.read(&key)?, GameSlot { key: Some(key), is_own: false }))
    }

    /// The name of the place of the game under `key`. The keys of format 1 do not hold it.
    fn place_of(&mut self, key: &str) -> Option<String> {
        if let Some(place) = key.splitn(4, '-').nth(3) {
            return Some(place.to_owned());
        }
        let game = self.documents.read::<Game>(key).filter(Game::is_begun)?;
        game.place().as_ref().map(name_of)
    }

    /// The key and the place of each game that has been begun, the latest first.
    fn waiting(&mut self) -> Vec<(String, String)> {
        let keys = self.keys::<Game>().into_iter().rev().filter(|key| !key.starts_with(UNTOUCHED));
        keys.filter_map(|key| self.place_of(&key).map(|place| (key, place))).collect()
    }

    fn keys_at(&mut self, place: &Place) -> Vec<String> {
        let name = name_of(place);
        self.waiting().into_iter().filter(|(_, at)| *at == name).map(|(key, _)| key).collect()
    }
}
