//! Stars, best results and the daily streak. Merging two of these never loses anything.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::format::Document;
use super::missed::MissedWords;
use super::totals::Totals;
use crate::game::campaign::{self, Stage};
use crate::game::ladder::{RUNGS, Rung};
use crate::game::{Day, Game, Mode, Outcome, Status, entry_in_key, score};
use crate::solve::Size;

/// How many of the latest games are known to have been counted.
const REMEMBERED_GAMES: usize = 100;

/// A best score or time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Points or seconds.
    pub value: u32,
    /// Whether it was reached with help.
    pub helped: bool,
}

/// The best results on one level, or one kind of quick play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The most stars. A marathon earns none.
    pub stars: u8,
    /// The highest score.
    pub score: Best,
    /// The shortest time to a win.
    pub time: Option<Best>,
}

impl Record {
    /// The record that `game` sets if it ends here. A marathon's score counts however it ends.
    pub fn set_by(game: &Game) -> Option<Self> {
        let outcome = game.outcome();
        match game.marathon() {
            Some(_) => (outcome.score > 0).then(|| Self::of(outcome, false)),
            None => (game.round().status() == Status::Won).then(|| Self::of(outcome, true)),
        }
    }

    /// The record that one outcome sets.
    pub fn of(outcome: Outcome, is_won: bool) -> Self {
        let best = |value| Best { value, helped: outcome.help > 0 };
        Self {
            stars: if is_won { score::stars(outcome.help) } else { 0 },
            score: best(outcome.score),
            time: is_won.then(|| best(outcome.seconds)),
        }
    }

    fn merged(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            score: std::cmp::max_by_key(self.score, other.score, |best| (best.value, !best.helped)),
            time: self
                .time
                .into_iter()
                .chain(other.time)
                .min_by_key(|best| (best.value, best.helped)),
        }
    }
}

/// Every record, by the key of what was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    records: BTreeMap<String, Record>,
    /// The scores that friends have sent, by the key of the level.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    challenges: BTreeMap<String, u32>,
    /// What has been done over all games.
    #[serde(default)]
    pub totals: Totals,
    /// What the latest games have added to the totals, the oldest first. A game that is open in two
    /// windows must not add the same points twice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    counted: Vec<(String, Totals)>,
    /// The deals whose solution has been shown, and which have not been won since.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) shown_deals: BTreeSet<String>,
    /// The words that are still to be learnt.
    #[serde(default, skip_serializing_if = "MissedWords::is_empty")]
    pub missed: MissedWords,
}

impl Document for Progress {
    const FORMAT: &str = "progress";

    fn merged(mut self, base: Option<Self>, stored: Self) -> Self {
        let gained = self.totals.combined(base.unwrap_or_default().totals, u64::saturating_sub);
        self.totals = stored.totals.combined(gained, u64::saturating_add);
        self.merge(stored);
        self
    }
}

impl Progress {
    /// The record under `key`.
    pub fn record(&self, key: &str) -> Option<Record> {
        self.records.get(key).copied()
    }

    /// The record of a built-in mode.
    pub fn record_of(&self, mode: &Mode) -> Option<Record> {
        self.record(&mode.record_key()?)
    }

    /// Keeps whatever in `record` beats the one under `key`.
    pub fn add(&mut self, key: String, record: Record) {
        self.records.entry(key).and_modify(|old| *old = old.merged(record)).or_insert(record);
    }

    /// Merging twice adds nothing, so each total becomes the larger of the two, not their sum.
    pub(super) fn merge(&mut self, other: Self) {
        self.totals = self.totals.combined(other.totals, u64::max);
        for (key, record) in other.records {
            self.add(key, record);
        }
        for (key, score) in other.challenges {
            self.challenges.entry(key).or_insert(score);
        }
        for (game, totals) in other.counted {
            self.note_counted(game, totals);
        }
        self.shown_deals.extend(other.shown_deals);
        self.missed.merge(other.missed);
    }

    /// Adds to the totals what `game` has not added yet. One with no name is counted in full.
    pub(super) fn count(&mut self, game: Option<String>, totals: Totals) {
        let before = game.map(|game| self.note_counted(game, totals)).unwrap_or_default();
        let new = totals.combined(before, u64::saturating_sub);
        self.totals = self.totals.combined(new, u64::saturating_add);
    }

    /// Returns what was counted of `game` before.
    fn note_counted(&mut self, game: String, totals: Totals) -> Totals {
        if let Some((_, known)) = self.counted.iter_mut().find(|(name, _)| *name == game) {
            return std::mem::replace(known, known.combined(totals, u64::max));
        }
        self.counted.push((game, totals));
        self.counted.drain(..self.counted.len().saturating_sub(REMEMBERED_GAMES));
        Totals::default()
    }

    /// With each result and challenge under its `new_key`, if it has one.
    pub(super) fn rekeyed(mut self, new_key: &dyn Fn(&str) -> Option<String>) -> Self {
        for (key, record) in std::mem::take(&mut self.records) {
            self.add(new_key(&key).unwrap_or(key), record);
        }
        let challenges = self.challenges.into_iter();
        self.challenges = challenges.map(|(key, it)| (new_key(&key).unwrap_or(key), it)).collect();
        self
    }

    /// Gives what belongs to each entry in `new_ids` to the entry with its new id.
    pub(super) fn rename_entries(&mut self, new_ids: &BTreeMap<String, String>) {
        *self = std::mem::take(self).rekeyed(&|key| renamed_key(key, new_ids));
        self.missed.rename_entries(new_ids);
    }

    /// Whether it has results that were stored before they belonged to entries.
    pub(super) fn has_old_level_keys(&self) -> bool {
        let is_old = |key: &String| key.starts_with("level/") && entry_in_key(key).is_none();
        self.records.keys().chain(self.challenges.keys()).any(is_old)
    }

    /// Copies the result and the challenge under each key to its new keys.
    pub(super) fn copy_results(&mut self, keys: &BTreeMap<String, Vec<String>>) {
        for (old, new) in keys.iter().flat_map(|(old, all)| all.iter().map(move |new| (old, new))) {
            if let Some(record) = self.record(old) {
                self.add(new.clone(), record);
            }
            if let Some(score) = self.challenge(old) {
                self.challenges.entry(new.clone()).or_insert(score);
            }
        }
    }

    /// The score of the friend who last sent the level with this key.
    pub fn challenge(&self, key: &str) -> Option<u32> {
        self.challenges.get(key).copied()
    }

    /// Keeps the score that a friend has sent with the level with this key.
    pub fn accept(&mut self, key: String, score: u32) {
        self.challenges.insert(key, score);
    }

    /// Daily puzzles won on consecutive days. Today's is not missed until tomorrow.
    pub fn streak(&self, today: Day) -> usize {
        let is_won = |day: &Day| self.record_of(&Mode::Daily(*day)).is_some();
        usize::from(is_won(&today)) + (Day::MIN..today).rev().take_while(is_won).count()
    }

    /// The longest run of daily puzzles won on consecutive days.
    pub fn longest_streak(&self) -> usize {
        let mut days: Vec<Day> = self.days("daily/").collect();
        days.sort_unstable();
        days.chunk_by(|day, next| day.abs_diff(*next) == 1).map(<[Day]>::len).max().unwrap_or(0)
    }

    /// The record of a day's puzzle, won on the day or later.
    pub fn daily(&self, day: Day) -> Option<Record> {
        let records = ["daily", "daily-late"].map(|when| self.record(&format!("{when}/{day}")));
        records.into_iter().flatten().reduce(Record::merged)
    }

    /// How many days' puzzles have been won, on the day or later.
    pub fn dailies_won(&self) -> usize {
        self.days("daily/").chain(self.days("daily-late/")).collect::<BTreeSet<_>>().len()
    }

    fn days(&self, prefix: &str) -> impl Iterator<Item = Day> {
        self.records.keys().filter_map(move |key| key.strip_prefix(prefix)?.parse().ok())
    }

    /// The shortest win in quick play at this size, in seconds.
    pub fn best_time(&self, size: Size) -> Option<u32> {
        let prefix = format!("quick/{}x{}/", size.cols(), size.rows());
        let records = self.records.iter().filter(|(key, _)| key.starts_with(&prefix));
        records.filter_map(|(_, record)| Some(record.time?.value)).min()
    }

    /// Whether a race at least as hard as `rung` has been won.
    pub fn has_beaten(&self, rung: Rung) -> bool {
        RUNGS.iter().any(|won| won.covers(rung) && self.record(&won.record_key()).is_some())
    }

    /// The record of a campaign level.
    pub fn stage(&self, stage: &Stage) -> Option<Record> {
        self.record_of(&Mode::Campaign(stage.id.to_owned()))
    }

    /// The stars earned on these campaign levels.
    pub fn stars(&self, stages: &[Stage]) -> usize {
        stages.iter().filter_map(|stage| self.stage(stage)).map(|won| usize::from(won.stars)).sum()
    }

    /// The campaign level after the furthest one won, or else the first that was skipped.
    pub fn next_stage(&self) -> Option<usize> {
        let (stages, is_won) = (campaign::stages(), |stage| self.stage(stage).is_some());
        let after_furthest = stages.iter().rposition(is_won).map_or(0, |index| index + 1);
        (after_furthest..stages.len())
            .chain(0..after_furthest)
            .find(|index| !is_won(&stages[*index]))
    }
}

/// The key of a level's results once its entry has its new id, if it gets one.
pub(super) fn renamed_key(key: &str, new_ids: &BTreeMap<String, String>) -> Option<String> {
    let id = entry_in_key(key)?;
    Some(key.replacen(id, new_ids.get(id)?, 1))
}
