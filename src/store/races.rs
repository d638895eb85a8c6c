//! The races on this device. Each waits until it is finished or thrown away.
//!
//! A key is `race-NUMBER-SEED`. Version 1 kept one race, under `race`.

use super::format::{Document, hash};
use super::totals::Totals;
use super::{Progress, Record, Store, key_of, next_number};
use crate::game::ladder::{RUNGS, Rung};
use crate::game::race::{Contest, Opponents, SavedContest};
use crate::game::{Outcome, Round};

impl Document for SavedContest {
    const FORMAT: &str = "race";
    const VERSION: u32 = 2;
}

impl Store {
    /// Keeps a race as the latest, in place of its own earlier state.
    pub fn save_race(&mut self, race: &Contest) {
        let (keys, earlier) = (self.keys::<SavedContest>(), self.race_keys(race.seed()));
        let is_latest = |key: &&String| keys.last() == Some(key) && *key != SavedContest::FORMAT;
        let key = earlier.last().filter(is_latest).cloned();
        let key = key.unwrap_or_else(|| key_of::<SavedContest>(next_number(&keys), race.seed()));
        self.documents.write(&key, race.saved());
        earlier.iter().for_each(|old| self.documents.supersede(old, &key));
        self.climb_ladder(race);
    }

    /// Records the highest rung that a win against the computer amounts to.
    fn climb_ladder(&mut self, race: &Contest) {
        let Opponents::Computers(rivals, strength) = *race.opponents() else { return };
        let won = RUNGS.into_iter().rfind(|rung| Rung { rivals, strength }.covers(*rung));
        if let Some(rung) =
            won.filter(|rung| race.race().winner() == Some(0) && !self.progress().has_beaten(*rung))
        {
            let record = Record::of(Outcome { score: 0, seconds: 0, help: 0 }, false);
            self.update(|progress: &mut Progress| progress.add(rung.record_key(), record));
        }
    }

    /// Keeps a new race, and drops the others that are over or were never begun.
    pub fn begin_race(&mut self, race: &Contest) {
        for (key, saved) in self.all::<SavedContest>() {
            if Contest::resume(saved).is_some_and(|mut old| !is_unfinished(&mut old)) {
                self.documents.remove(&key);
            }
        }
        self.save_race(race);
    }

    /// The race with this seed, finished or not.
    pub fn race(&mut self, seed: u64) -> Option<Contest> {
        let key = self.race_keys(seed).pop()?;
        Contest::resume(self.documents.read(&key)?)
    }

    /// The races that were left in mid-course, the latest first.
    pub fn unfinished_races(&mut self) -> Vec<Contest> {
        let races = self.all().into_iter().filter_map(|(_, saved)| Contest::resume(saved));
        races.filter_map(|mut race| is_unfinished(&mut race).then_some(race)).collect()
    }

    /// Throws away the race with this seed.
    pub fn remove_race(&mut self, seed: u64) {
        self.race_keys(seed).iter().for_each(|key| self.documents.remove(key));
    }

    /// Adds the player's `round` of a race to the totals. Doing so again adds only what is new.
    pub fn count_race(&mut self, round: &Round, is_won: bool) {
        let Some(first) = round.log().first() else { return };
        let played = serde_json::to_vec(&(round.deal().to_rows(), first)).expect("it serialises");
        let (name, totals) = (format!("race/{}", hash(&played)), Totals::of_race(round, is_won));
        self.update(|progress: &mut Progress| progress.count(Some(name), totals));
    }

    /// Adds a race behind those that are here, unless it is one of them.
    pub(super) fn import_race(&mut self, saved: SavedContest) {
        if let Some(race) = Contest::resume(saved)
            && self.race(race.seed()).is_none_or(|here| here.clock() < race.clock())
        {
            let (earlier, key) =
                (self.race_keys(race.seed()), key_of::<SavedContest>(0, race.seed()));
            self.documents.write(&key, race.saved());
            earlier.iter().for_each(|old| self.documents.supersede(old, &key));
        }
    }

    fn race_keys(&mut self, seed: u64) -> Vec<String> {
        let (mut keys, ending) = (self.keys::<SavedContest>(), format!("-{seed:016x}"));
        keys.retain(|key| match key.as_str() {
            SavedContest::FORMAT => self.get::<SavedContest>().is_some_and(|it| it.seed() == seed),
            key => key.ends_with(&ending),
        });
        keys
    }
}

fn is_unfinished(race: &mut Contest) -> bool {
    let clock = race.clock();
    while race.is_anyone_racing() && race.run_to(clock) {}
    clock > 0 && race.is_anyone_racing()
}
