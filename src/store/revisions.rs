//! Carrying results, best runs and unfinished games through an edit of their entry.
//!
//! They are stored under a level's name and its place in the pack, which an edit may change.

use std::collections::BTreeMap;

use super::{Progress, Store};
use crate::game::{Mode, Place, challenge, level_key};
use crate::level::{Level, LevelSet};

impl Store {
    /// The entry with this id held `old`, and now holds `new`.
    pub(super) fn carry_over(&mut self, id: &str, old: &LevelSet, new: &LevelSet) {
        let successors = successors(&old.levels, &new.levels);
        let keys = successors.iter().map(|(&from, &to)| {
            (level_key(id, from, &old.levels[from]), level_key(id, to, &new.levels[to]))
        });
        let moved: BTreeMap<_, _> = keys.filter(|(from, to)| from != to).collect();
        let progress = self.get::<Progress>().unwrap_or_default();
        let new_key = |key: &str| moved.get(key).cloned();
        if progress.clone().rekeyed(&new_key) != progress {
            self.update(|progress: &mut Progress| *progress = progress.clone().rekeyed(&new_key));
        }
        self.rekey_runs(id, &new_key);

        let places = successors.iter().filter_map(|(&from, &to)| {
            let (level, revised) = (&old.levels[from], &new.levels[to]);
            has_same_terms(level, revised).then(|| (Place::of_level(id, from, level), to))
        });
        let places: Vec<_> = places.collect();
        for (_, key) in self.games_by_entry().filter(|(owner, _)| owner == id) {
            let Some((mut game, _)) = self.game_in(key.clone()) else { continue };
            let place = game.place();
            if let Some(&(_, index)) = places.iter().find(|(old, _)| Some(old) == place.as_ref()) {
                let count = new.levels.len();
                game.join_set(&Mode::Set { id: id.to_owned(), index, count, to_beat: None });
                game.retitle(&new.levels[index]);
                self.move_game(&key, &game);
            }
        }
    }
}

/// For each of `old` that is still there as the same challenge, its place in `new`. Levels that are
/// unchanged are paired first, then those that kept their name.
fn successors(old: &[Level], new: &[Level]) -> BTreeMap<usize, usize> {
    let mut free = BTreeMap::<u64, Vec<usize>>::new();
    for (index, level) in new.iter().enumerate() {
        free.entry(challenge(level)).or_default().push(index);
    }
    let likenesses: [fn(&Level, &Level) -> bool; 3] =
        [|old, new| old == new, |old, new| old.name == new.name, |_, _| true];
    let mut found = BTreeMap::new();
    for is_like in likenesses {
        for (from, level) in old.iter().enumerate() {
            if !found.contains_key(&from)
                && let Some(places) = free.get_mut(&challenge(level))
                && let Some(at) = places.iter().position(|&to| is_like(level, &new[to]))
            {
                found.insert(from, places.remove(at));
            }
        }
    }
    found
}

/// Whether what a result does not depend on, but a game in progress does, is the same too.
fn has_same_terms(old: &Level, new: &Level) -> bool {
    let terms = |level: &Level| (level.hints, level.shuffles, level.seed, level.time_bonus);
    terms(old) == terms(new)
}
