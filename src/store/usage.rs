//! What takes the room in the storage, and freeing it.

use std::collections::{BTreeMap, BTreeSet};

use super::backup::LAB_FORMAT;
use super::photos::references;
use super::{BestRun, Document, HostedClass, Store};
use crate::game::Game;
use crate::game::race::SavedContest;

/// Something stored that the player can remove as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holding {
    /// What it is.
    pub kind: HoldingKind,
    /// The room that it takes, with its photos.
    pub bytes: usize,
    keys: Vec<String>,
}

/// The sorts of [`Holding`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HoldingKind {
    /// The entry of My levels with this name, with its unfinished games and its best runs.
    Entry(String),
    /// The editor's draft with this name.
    Draft(String),
    /// All other unfinished games and races.
    Games,
    /// All other best runs.
    Runs,
    /// The grids painted in the lab.
    Grids,
    /// The results of the classes that were hosted here.
    Classes,
    /// The documents that were set aside as unreadable.
    SetAside,
}

impl Store {
    /// What the storage holds, the largest first. Settings and results are small, and are left out.
    pub fn holdings(&mut self) -> Vec<Holding> {
        let mut groups = Vec::new();
        let mut owned = BTreeMap::<String, Vec<String>>::new();
        for (id, key) in self.owned_keys() {
            owned.entry(id).or_default().push(key);
        }
        for entry in self.entries() {
            groups.push((
                HoldingKind::Entry(entry.set.name),
                owned.remove(&entry.id).unwrap_or_default(),
            ));
        }
        for (slot, draft) in self.drafts() {
            let name = draft.contents().title().to_owned();
            groups.push((HoldingKind::Draft(name), vec![slot.name().to_owned()]));
        }
        let taken: BTreeSet<_> = groups.iter().flat_map(|(_, keys)| keys.clone()).collect();
        let others = [
            (HoldingKind::Games, &[Game::FORMAT, SavedContest::FORMAT][..]),
            (HoldingKind::Runs, &[BestRun::FORMAT, "runs"]),
            (HoldingKind::Grids, &[LAB_FORMAT]),
            (HoldingKind::Classes, &[HostedClass::FORMAT]),
            (HoldingKind::SetAside, &["kept"]),
        ];
        for (kind, formats) in others {
            let keys = formats.iter().flat_map(|format| self.documents.keys(format));
            groups.push((kind, keys.filter(|key| !taken.contains(key)).collect()));
        }
        let holdings = groups.into_iter().map(|(kind, keys)| {
            let bytes = self.bytes_under(&keys);
            Holding { kind, bytes, keys }
        });
        let mut holdings: Vec<_> = holdings.filter(|holding| holding.bytes > 0).collect();
        holdings.sort_by_key(|holding| std::cmp::Reverse(holding.bytes));
        holdings
    }

    fn bytes_under(&self, keys: &[String]) -> usize {
        let storage = self.documents.storage();
        let texts: Vec<_> = keys.iter().flat_map(|key| self.documents.stored_texts(key)).collect();
        let ids: BTreeSet<_> = texts.iter().flat_map(|text| references(text)).collect();
        let photos = ids.into_iter().filter_map(|id| storage.photo(id).ok().flatten());
        photos.map(|address| address.len()).chain(texts.iter().map(String::len)).sum()
    }

    /// Removes a holding, and writes what was waiting for room.
    pub fn free(&mut self, holding: &Holding) {
        for key in &holding.keys {
            if key.starts_with(Game::FORMAT)
                && let Some((game, mut slot)) = self.game_in(key.clone())
                && game.marathon().is_some()
            {
                // A marathon's points count however it ends, and on any day.
                self.close_game(&mut slot, &game, 0);
            }
            self.documents.remove(key);
        }
        self.retry();
    }
}
