//! What a move did, for whoever shows it.

use std::collections::BTreeMap;

use crate::board::{Kind, Mark, Move, Pos};
use crate::link::Link;

/// Everything that one move changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The tiles removed.
    pub pair: Move,
    /// Their kind.
    pub kind: Kind,
    /// The path between them.
    pub link: Link,
    /// The marks that went with `pair.from` and `pair.to`.
    pub taken: [Option<Mark>; 2],
    /// The ice, hidden faces, crates and locks cleared, where they were before anything slid.
    pub cleared: Vec<(Pos, Mark)>,
    /// Each tile that slid, once: where it was, and where it came to rest.
    pub slides: Vec<(Pos, Pos)>,
    /// The fuse afterwards, if a bomb is left. At zero it has gone off.
    pub fuse: Option<u32>,
}

/// One thing that follows from removing a pair, reported as it happens.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Cleared(Pos, Mark),
    /// From one cell to another. A shift of two passes may slide a tile twice.
    Slid(Pos, Pos),
}

/// Gathers the effects of a move as a [`Change`] lists them.
#[derive(Default)]
pub(super) struct Effects {
    pub cleared: Vec<(Pos, Mark)>,
    /// By where a tile is now, where it was before the move.
    origins: BTreeMap<Pos, Pos>,
}

impl Effects {
    pub fn add(&mut self, effect: Effect) {
        match effect {
            Effect::Cleared(pos, mark) => self.cleared.push((pos, mark)),
            Effect::Slid(from, to) => {
                let origin = self.origins.remove(&from).unwrap_or(from);
                self.origins.insert(to, origin);
            }
        }
    }

    pub fn slides(&self) -> Vec<(Pos, Pos)> {
        self.origins.iter().map(|(&to, &from)| (from, to)).collect()
    }
}
