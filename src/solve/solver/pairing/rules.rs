//! What the search holds about which tiles are partners: guesses, and what follows from them.
//!
//! Each conclusion keeps the guesses it rests on. A dead end then overturns only the latest guess
//! that had a part in it, and all unrelated work stands (Ginsberg's dynamic backtracking).

use std::ops::Range;

/// Two tiles, by number.
pub type Pair = (usize, usize);
/// Later rules have greater ones.
pub type RuleId = u32;

/// That two tiles are partners, or that they are not.
#[derive(Clone, Copy)]
pub struct Claim {
    pub pair: Pair,
    pub are_partners: bool,
}

struct Rule {
    id: RuleId,
    claim: Claim,
    /// The guesses it rests on, in order. A guess rests on itself.
    guesses: Vec<RuleId>,
}

/// A rule as one of its tiles sees it.
struct Note {
    id: RuleId,
    other: usize,
    is_partner: bool,
}

pub struct Rules {
    /// By tile, the numbers of all the tiles of its kind.
    kin: Vec<Range<usize>>,
    notes: Vec<Vec<Note>>,
    /// In order of id.
    held: Vec<Rule>,
    next_id: RuleId,
}

impl Rules {
    pub fn new(kin: Vec<Range<usize>>) -> Self {
        let notes = kin.iter().map(|_| Vec::new()).collect();
        Self { kin, notes, held: Vec::new(), next_id: 0 }
    }

    pub fn len(&self) -> usize {
        self.held.len()
    }

    pub fn kin(&self, tile: usize) -> Range<usize> {
        self.kin[tile].clone()
    }

    /// A rule that keeps two tiles of a kind apart, if there is one.
    #[inline]
    pub fn against(&self, (a, b): Pair) -> Option<RuleId> {
        let objection = |tile: usize, other| {
            self.notes[tile].iter().find(|note| note.is_partner != (note.other == other))
        };
        objection(a, b).or_else(|| objection(b, a)).map(|note| note.id)
    }

    /// The guesses that a rule rests on.
    pub fn guesses(&self, id: RuleId) -> &[RuleId] {
        &self.held[self.place(id)].guesses
    }

    /// The tiles that a rule is about.
    pub fn pair(&self, id: RuleId) -> Pair {
        self.held[self.place(id)].claim.pair
    }

    pub fn guess(&mut self, claim: Claim) {
        self.add(claim, vec![self.next_id]);
    }

    /// Given that the `latest` guess cannot hold with the `others`, concludes its opposite.
    pub fn overturn(&mut self, latest: RuleId, others: Vec<RuleId>) {
        let Claim { pair, are_partners } = self.held[self.place(latest)].claim;
        self.drop_if(|rule| rule.guesses.binary_search(&latest).is_ok());
        self.add(Claim { pair, are_partners: !are_partners }, others);
    }

    /// Keeps only the rules that rest on no guess, and of those only the `most` latest.
    pub fn keep_proven(&mut self, most: usize) {
        self.drop_if(|rule| !rule.guesses.is_empty());
        if let Some(newest_dropped) = self.held.iter().rev().nth(most).map(|rule| rule.id) {
            self.drop_if(|rule| rule.id <= newest_dropped);
        }
    }

    fn drop_if(&mut self, is_dropped: impl FnMut(&mut Rule) -> bool) {
        for rule in self.held.extract_if(.., is_dropped).collect::<Vec<_>>() {
            for (tile, _) in self.sides(rule.claim.pair) {
                self.notes[tile].retain(|note| note.id != rule.id);
            }
        }
    }

    fn add(&mut self, claim: Claim, guesses: Vec<RuleId>) {
        let id = self.next_id;
        self.next_id += 1;
        for (tile, other) in self.sides(claim.pair) {
            self.notes[tile].push(Note { id, other, is_partner: claim.are_partners });
        }
        self.held.push(Rule { id, claim, guesses });
    }

    fn place(&self, id: RuleId) -> usize {
        self.held.partition_point(|rule| rule.id < id)
    }

    /// A pair both ways round. In a kind of four, what holds of it holds of the other two as well.
    fn sides(&self, (a, b): Pair) -> impl Iterator<Item = Pair> + use<> {
        let kin = self.kin(a);
        let mut rest = kin.clone().filter(|&tile| tile != a && tile != b);
        let twin = if kin.len() == 4 { rest.next().zip(rest.next()) } else { None };
        [(a, b)].into_iter().chain(twin).flat_map(|(a, b)| [(a, b), (b, a)])
    }
}
