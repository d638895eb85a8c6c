//! What the search holds about which tiles are partners: guesses, and what follows from them.
//!
//! Each conclusion keeps the guesses it rests on. A dead end then overturns only the latest guess
//! that had a part in it, and all unrelated work stands (Ginsberg's dynamic backtracking).

use std::ops::Range;

/// Two tiles, by number.
pub type Pair = (usize, usize);
/// Constraints are numbered in the order they were made.
pub type ConstraintId = u32;

/// That two tiles are partners, or that they are not.
#[derive(Clone, Copy)]
pub struct Claim {
    pub pair: Pair,
    pub are_partners: bool,
}

struct Constraint {
    id: ConstraintId,
    claim: Claim,
    /// The guesses it rests on, in order. A guess rests on itself.
    guesses: Vec<ConstraintId>,
}

/// A constraint, listed under one of its two tiles.
struct Entry {
    id: ConstraintId,
    other: usize,
    is_partner: bool,
}

pub struct Constraints {
    /// By tile, the numbers of all the tiles of its kind.
    same_kind: Vec<Range<usize>>,
    entries: Vec<Vec<Entry>>,
    /// In order of id.
    held: Vec<Constraint>,
    next_id: ConstraintId,
}

impl Constraints {
    pub fn new(same_kind: Vec<Range<usize>>) -> Self {
        let entries = same_kind.iter().map(|_| Vec::new()).collect();
        Self { same_kind, entries, held: Vec::new(), next_id: 0 }
    }

    pub fn len(&self) -> usize {
        self.held.len()
    }

    pub fn same_kind(&self, tile: usize) -> Range<usize> {
        self.same_kind[tile].clone()
    }

    /// A constraint that keeps two tiles of a kind apart, if there is one.
    pub fn against(&self, (a, b): Pair) -> Option<ConstraintId> {
        let objection = |tile: usize, other| {
            self.entries[tile].iter().find(|entry| entry.is_partner != (entry.other == other))
        };
        objection(a, b).or_else(|| objection(b, a)).map(|entry| entry.id)
    }

    /// The guesses that a constraint rests on.
    pub fn guesses(&self, id: ConstraintId) -> &[ConstraintId] {
        &self.held[self.place(id)].guesses
    }

    /// The tiles that a constraint is about.
    pub fn pair(&self, id: ConstraintId) -> Pair {
        self.held[self.place(id)].claim.pair
    }

    pub fn guess(&mut self, claim: Claim) {
        self.add(claim, vec![self.next_id]);
    }

    /// Given that the `latest` guess cannot hold with the `others`, concludes its opposite.
    pub fn overturn(&mut self, latest: ConstraintId, others: Vec<ConstraintId>) {
        let Claim { pair, are_partners } = self.held[self.place(latest)].claim;
        self.drop_if(|constraint| constraint.guesses.binary_search(&latest).is_ok());
        self.add(Claim { pair, are_partners: !are_partners }, others);
    }

    /// Keeps only the constraints that rest on no guess, and of those only the `most` latest.
    pub fn keep_proven(&mut self, most: usize) {
        self.drop_if(|constraint| !constraint.guesses.is_empty());
        if let Some(newest_dropped) =
            self.held.iter().rev().nth(most).map(|constraint| constraint.id)
        {
            self.drop_if(|constraint| constraint.id <= newest_dropped);
        }
    }

    fn drop_if(&mut self, is_dropped: impl FnMut(&mut Constraint) -> bool) {
        for constraint in self.held.extract_if(.., is_dropped).collect::<Vec<_>>() {
            for (tile, _) in self.sides(constraint.claim.pair) {
                self.entries[tile].retain(|entry| entry.id != constraint.id);
            }
        }
    }

    fn add(&mut self, claim: Claim, guesses: Vec<ConstraintId>) {
        let id = self.next_id;
        self.next_id += 1;
        for (tile, other) in self.sides(claim.pair) {
            self.entries[tile].push(Entry { id, other, is_partner: claim.are_partners });
        }
        self.held.push(Constraint { id, claim, guesses });
    }

    fn place(&self, id: ConstraintId) -> usize {
        self.held.partition_point(|constraint| constraint.id < id)
    }

    /// A pair both ways round. In a kind of four, what holds of it holds of the other two as well.
    fn sides(&self, (a, b): Pair) -> impl Iterator<Item = Pair> + use<> {
        let same_kind = self.same_kind(a);
        let mut rest = same_kind.clone().filter(|&tile| tile != a && tile != b);
        let twin = if same_kind.len() == 4 { rest.next().zip(rest.next()) } else { None };
        [(a, b)].into_iter().chain(twin).flat_map(|(a, b)| [(a, b), (b, a)])
    }
}
