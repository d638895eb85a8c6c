//! Carrying results and unfinished games over to the set that an edit has made of another.
//!
//! Both are stored under keys that include a level's name, so a renamed level would lose them.

use super::{Progress, Store};
use crate::game::{Mode, Place, level_key};
use crate::level::{Level, LevelSet};

impl Store {
    /// `old`, which has had each of `old_ids`, is being replaced by `new`.
    pub(super) fn carry_over(&mut self, old: &LevelSet, old_ids: &[String], new: &LevelSet) {
        let (progress, unfinished) =
            (self.get::<Progress>().unwrap_or_default(), self.unfinished());
        let (id, count) = (new.id(), new.levels.len());
        for (old_index, level) in old.levels.iter().enumerate() {
            let (record, waits) = (progress.record(&level_key(level)), unfinished.has_level(level));
            if record.is_none() && !waits {
                continue;
            }
            let Some(index) = successor(level, old_index, &new.levels) else { continue };
            let revised = &new.levels[index];
            if let Some(record) = record.filter(|_| level_key(level) != level_key(revised)) {
                self.update(|progress: &mut Progress| progress.add(level_key(revised), record));
            }
            if waits && has_same_terms(level, revised) {
                let mode = Mode::Set { id: id.clone(), index, count, to_beat: None };
                self.move_game(level, old_ids, revised, &mode);
            }
        }
    }

    /// A game that was started in some other set stays with that one.
    fn move_game(&mut self, old: &Level, old_ids: &[String], new: &Level, mode: &Mode) {
        if let Some((mut game, mut slot)) = self.game_at(&Place::of_level(old), None)
            && matches!(game.mode(), Mode::Set { id, .. } if old_ids.contains(id))
        {
            game.join_set(mode);
            game.retitle(new);
            let salt = game.setup().seed;
            self.save_game(&mut slot, &game, salt);
        }
    }
}

/// Where the same challenge as `level` is among `levels`: under its name if it can be, and nearest
/// to its old place.
fn successor(level: &Level, old_index: usize, levels: &[Level]) -> Option<usize> {
    let is_same = |(_, new): &(usize, &Level)| {
        new.shape == level.shape
            && level_key(&Level { name: new.name.clone(), ..level.clone() }) == level_key(new)
    };
    let distance =
        |(index, new): &(usize, &Level)| (new.name != level.name, index.abs_diff(old_index));
    levels.iter().enumerate().filter(is_same).min_by_key(distance).map(|(index, _)| index)
}

/// Whether what a result does not depend on, but a game in progress does, is the same too.
fn has_same_terms(old: &Level, new: &Level) -> bool {
    let terms = |level: &Level| (level.hints, level.shuffles, level.seed, level.time_bonus);
    terms(old) == terms(new)
}
