//! Unfinished games. Each waits at the place where it was started, however many there are.
//!
//! A key is `game-NUMBER-SALT-PLACE`, so the keys alone tell what is unfinished and what is latest.

use std::collections::BTreeSet;

use super::format::{Document, hash};
use super::progress::{Progress, Record};
use super::totals::Totals;
use super::{Store, next_number};
use crate::game::{Day, Format1, Game, Mode, Place, Status};

/// The start of the key of a game with no move in it. Only the latest of those is kept, and it
/// sorts before every game that has been played.
const UNTOUCHED: &str = "game-0000000000-untouched-";
/// The start of the key of a daily puzzle with no move in it whose clock has run. It waits like any
/// other, but behind them.
const LOOKED_AT: &str = "game-0000000000-looked-";

impl Document for Game {
    const FORMAT: &str = "game";
    const VERSION: u32 = 3;

    fn migrate(version: u32, data: &str) -> serde_json::Result<Self> {
        match version {
            2 => serde_json::from_str(data),
            _ => serde_json::from_str(data).map(|Format1(game)| game),
        }
    }
}

/// Where one game is saved, if it is yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSlot {
    key: Option<String>,
    /// A window writes only to keys that it made, so another that plays the same game keeps its own.
    is_own: bool,
    /// How far the game had come when it was last saved or read.
    reach: Reach,
}

/// A marathon's stage, and the commands in the log.
type Reach = (usize, usize);

fn reach_of(game: &Game) -> Reach {
    (game.marathon().map_or(0, |run| run.stage), game.round().log().len())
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

    /// The days whose puzzles wait.
    pub fn days(&self) -> impl Iterator<Item = Day> + '_ {
        self.0.iter().filter_map(|name| name.strip_prefix("daily-")?.parse().ok())
    }
}

fn name_of(place: &Place) -> String {
    let name = match place {
        Place::Campaign(id) => format!("campaign-{id}"),
        Place::Quick => "quick".to_owned(),
        Place::Classic => "classic".to_owned(),
        Place::Daily(day) => format!("daily-{day}"),
        Place::Marathon => "marathon".to_owned(),
        Place::Level(id) => format!("level-{id}"),
    };
    // It becomes a file's name, and an imported game may call its stage anything.
    name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(80).collect()
}

/// The name of the place of the game under `key`.
fn place_in(key: &str) -> Option<&str> {
    key.splitn(4, '-').nth(3)
}

fn deal_name(game: &Game) -> String {
    let deal = game.round().deal();
    hash([deal.to_rows().join("/"), deal.shift().name().to_owned()].concat().as_bytes())
}

impl Store {
    /// Gets `game` ready to be played on `today`. `salt` is any random number.
    pub fn open_game(&mut self, game: &mut Game, today: Day, salt: u64) {
        let progress = self.get::<Progress>().unwrap_or_default();
        game.open(today, salt, progress.shown_deals.contains(&deal_name(game)));
    }

    /// Notes that the solution of `game` has been shown, so the next win on its deal is a helped one.
    pub fn note_shown(&mut self, game: &Game) {
        // A trial sets no record, and a marathon's deals never come again.
        if !matches!(game.mode(), Mode::Trial | Mode::Marathon(_)) {
            self.update(|progress: &mut Progress| progress.shown_deals.extend([deal_name(game)]));
        }
    }

    /// Saves a game as the one that "Continue" resumes. `salt` is any random number.
    pub fn save_game(&mut self, slot: &mut GameSlot, game: &Game, salt: u64) {
        let Some(place) = game.place().as_ref().map(name_of) else { return };
        let keys = self.keys::<Game>();
        let has_gone = |key: &String| !key.starts_with(UNTOUCHED) && !keys.contains(key);
        // Another window has gone on with it or finished it, and this one has nothing to add.
        if slot.key.as_ref().is_some_and(has_gone) && slot.reach == reach_of(game) {
            return;
        }
        let is_latest = |key: &&String| slot.is_own && keys.last() == Some(*key);
        let is_played = |key: &str| !key.starts_with(UNTOUCHED) && !key.starts_with(LOOKED_AT);
        let key = match slot.key.as_ref().filter(is_latest) {
            _ if !game.is_worth_keeping() => format!("{UNTOUCHED}{place}"),
            _ if !game.is_begun() => format!("{LOOKED_AT}{place}"),
            Some(key) if is_played(key) && key.ends_with(&place) => key.clone(),
            _ => format!("game-{:010}-{salt:016x}-{place}", next_number(&keys)),
        };
        self.documents.write(&key, game);
        // These hold no work, so they do not keep their room until the new one is written.
        for old in keys.iter().filter(|old| old.starts_with(UNTOUCHED) && **old != key) {
            self.documents.remove(old);
        }
        if let Some(old) = slot.key.take() {
            self.documents.supersede(&old, &key);
        }
        *slot = GameSlot { key: Some(key), is_own: true, reach: reach_of(game) };
    }

    /// Records the result of a game that has ended or been given up, as played on `day`, and frees
    /// its slot. Returns whether its score beat an earlier best.
    pub fn close_game(&mut self, slot: &mut GameSlot, game: &Game, day: Day) -> bool {
        let mut is_new_best = false;
        if let Some(key) = game.record_key(day).filter(|_| game.is_begun()) {
            self.update(|progress: &mut Progress| {
                progress.count(game.attempt_name(), Totals::of_game(game));
                if game.round().status() == Status::Won {
                    progress.shown_deals.remove(&deal_name(game));
                }
                if let Some(record) = Record::set_by(game) {
                    let best = progress.record(&key);
                    is_new_best = best.is_some_and(|best| best.score.value < record.score.value);
                    progress.add(key, record);
                }
            });
        }
        // What another window saved of it at an earlier point is over too.
        let copies = self.copies_of(game).into_iter();
        let behind = copies.filter(|(copy, _)| reach_of(copy) <= reach_of(game));
        for key in behind.filter_map(|(_, slot)| slot.key).chain(slot.key.take()) {
            self.documents.remove(&key);
        }
        is_new_best
    }

    /// The totals, with what the marathons that still wait have come to.
    pub fn totals(&mut self) -> Totals {
        let mut progress = self.get::<Progress>().unwrap_or_default();
        for (game, _) in self.games_at(&Place::Marathon) {
            progress.count(game.attempt_name(), Totals::of_game(&game));
        }
        progress.totals
    }

    /// The game that was played last, or else the one that was opened last.
    pub fn latest_game(&mut self) -> Option<(Game, GameSlot)> {
        let latest = self.keys::<Game>().into_iter().rev().find_map(|key| self.game_in(key))?;
        Some(self.furthest(latest))
    }

    /// The game that waits at `place`: the one dealt from `seed`, if that is given.
    pub fn game_at(&mut self, place: &Place, seed: Option<u64>) -> Option<(Game, GameSlot)> {
        let mut games = self.keys_at(place).into_iter().filter_map(|key| self.game_in(key));
        match seed {
            Some(seed) => games.find(|(game, _)| seed == game.setup().seed),
            None => games.next().map(|latest| self.furthest(latest)),
        }
    }

    /// Of a marathon that two windows have played, the copy with the most points.
    fn furthest(&mut self, latest: (Game, GameSlot)) -> (Game, GameSlot) {
        let copies = latest.0.marathon().map(|_| self.copies_of(&latest.0)).unwrap_or_default();
        let progress = |(game, _): &(Game, _)| (reach_of(game).0, game.outcome().score);
        copies.into_iter().fold(latest, |best, copy| std::cmp::max_by_key(copy, best, progress))
    }

    /// Every saved state of the attempt that `game` is.
    fn copies_of(&mut self, game: &Game) -> Vec<(Game, GameSlot)> {
        let Some((place, name)) = game.place().zip(game.attempt_name()) else { return Vec::new() };
        let mut games = self.games_at(&place);
        games.retain(|(other, _)| other.attempt_name().as_ref() == Some(&name));
        games
    }

    /// Where games are waiting.
    pub fn unfinished(&mut self) -> Unfinished {
        Unfinished(
            self.waiting().iter().filter_map(|key| place_in(key)).map(str::to_owned).collect(),
        )
    }

    /// The key of each game in a set, after the id of the set's entry.
    pub(super) fn games_by_entry(&self) -> impl Iterator<Item = (String, String)> + use<> {
        self.keys::<Game>().into_iter().filter_map(|key| {
            let (id, _) = place_in(&key)?.strip_prefix("level-")?.split_once('-')?;
            Some((id.to_owned(), key))
        })
    }

    /// The keys that do not name a game's place as it is named today.
    pub(super) fn old_game_keys(&self) -> Vec<String> {
        let is_old = |place: &str| place.strip_prefix("level-").is_some_and(|it| !it.contains('-'));
        self.keys::<Game>().into_iter().filter(|key| place_in(key).is_none_or(is_old)).collect()
    }

    /// Stores `game` in place of what is under `old`, no later and no earlier among the others.
    pub(super) fn move_game(&mut self, old: &str, game: &Game) {
        let Some(place) = game.place().as_ref().map(name_of) else { return };
        let start: Vec<_> = old.split('-').take(3).collect();
        let key = if game.is_worth_keeping() {
            format!("{}-{place}", start.join("-"))
        } else {
            format!("{UNTOUCHED}{place}")
        };
        self.documents.write(&key, game);
        self.documents.supersede(old, &key);
    }

    /// Adds `game` behind those that have been played here, and ahead of those imported before. It is
    /// left out if there is nothing in it, or if its deal has been played here for at least as long.
    pub(super) fn import_game(&mut self, game: &Game, keys: &mut BTreeSet<String>) {
        let Some(place) = game.place().filter(|_| game.is_worth_keeping()) else { return };
        let name = name_of(&place);
        let is_ahead = |(here, _): (Game, _)| {
            let (here, there) = (here.round(), game.round());
            here.deal() == there.deal() && here.clock() >= there.clock()
        };
        let rivals = keys.iter().filter(|key| !key.starts_with(UNTOUCHED));
        let rivals = rivals.filter(|key| place_in(key) == Some(&name));
        if rivals.filter_map(|key| self.game_in(key.clone())).any(is_ahead) {
            return;
        }
        let key_of = |salt| format!("game-0000000000-{salt:016x}-{name}");
        let mut unused = (keys.len()..=2 * keys.len()).map(key_of);
        let key = unused.find(|key| !keys.contains(key)).expect("more salts than keys");
        self.documents.write(&key, game);
        keys.insert(key);
    }

    pub(super) fn game_in(&mut self, key: String) -> Option<(Game, GameSlot)> {
        let game = self.documents.read(&key)?;
        let slot = GameSlot { key: Some(key), is_own: false, reach: reach_of(&game) };
        Some((game, slot))
    }

    /// The key of each game that is worth keeping, the latest first.
    fn waiting(&self) -> Vec<String> {
        self.keys::<Game>().into_iter().rev().filter(|key| !key.starts_with(UNTOUCHED)).collect()
    }

    fn keys_at(&self, place: &Place) -> Vec<String> {
        let name = name_of(place);
        self.waiting().into_iter().filter(|key| place_in(key) == Some(&name)).collect()
    }

    fn games_at(&mut self, place: &Place) -> Vec<(Game, GameSlot)> {
        self.keys_at(place).into_iter().filter_map(|key| self.game_in(key)).collect()
    }
}
