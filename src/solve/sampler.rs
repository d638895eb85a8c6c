//! Games of uniformly random legal moves on large boards, for ratings. No deal depends on them.
//!
//! A [`Playout`] draws from all the equal pairs, and on a large board nearly all are buried. But two
//! linked tiles either touch or are both *exposed*: next to an open cell. So this draws only from
//! those pairs, each as likely as any other, until it finds a legal one.

use super::playout::{Playout, Tile};
use super::random::StableRng;
use super::sliced::Meter;
use crate::board::{Heading, MAX_KINDS, Move, Pos};
use crate::rules::{Effect, matches};

/// With fewer tiles of each kind than this, on average, a playout's own draws are as quick.
const FEWEST_OF_A_KIND: usize = 12;
/// Lists only grow as moves are played, so they are made afresh this often.
const MOVES_PER_LISTING: usize = 24;
/// How many pairs are drawn between two looks at the meter.
const BATCH: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Buried,
    Listed,
    Gone,
}

struct Sampler {
    game: Playout,
    /// By kind, the numbers of the exposed tiles, and of some that have since been buried or gone.
    exposed: Vec<Vec<u16>>,
    /// By tile number.
    states: Vec<State>,
    /// The cells that the last move changed.
    changed: Vec<Pos>,
}

/// Plays at random until no move is left, and says whether it won.
pub(super) async fn play_out(mut game: Playout, rng: &mut StableRng, meter: &Meter) -> bool {
    let fewest = FEWEST_OF_A_KIND * game.kind_count();
    if game.left.len() > fewest {
        let mut sampler = Sampler::new(game);
        while sampler.game.left.len() > fewest {
            if sampler.game.moves.len().is_multiple_of(MOVES_PER_LISTING) {
                meter.spend(sampler.list_afresh()).await;
            }
            let Some(pair) = sampler.random_move(rng, meter).await else { return false };
            meter.spend(sampler.play(pair)).await;
        }
        game = sampler.game;
    }
    game.play_out(rng, meter, u64::MAX).await
}

impl Sampler {
    fn new(game: Playout) -> Self {
        let states = vec![State::Buried; game.tiles.len()];
        Self { game, exposed: vec![Vec::new(); MAX_KINDS], states, changed: Vec::new() }
    }

    /// Returns the work that took.
    fn list_afresh(&mut self) -> usize {
        for number in self.exposed.iter_mut().flat_map(|list| list.drain(..)) {
            let state = &mut self.states[usize::from(number)];
            *state = if *state == State::Gone { State::Gone } else { State::Buried };
        }
        for place in 0..self.game.left.len() {
            self.list_if_exposed(self.game.left[place]);
        }
        self.game.left.len() / 2
    }

    fn list_if_exposed(&mut self, number: u16) {
        let Tile { pos, kind, .. } = self.game.tile(number);
        let state = &mut self.states[usize::from(number)];
        if !self.game.position.board().blocks().encloses(pos) && *state == State::Buried {
            *state = State::Listed;
            self.exposed[kind.index()].push(number);
        }
    }

    /// Plays a legal move, lists the tiles it exposes, and returns the work that took.
    fn play(&mut self, pair: Move) -> usize {
        for pos in [pair.from, pair.to] {
            self.states[usize::from(self.game.number_at(pos))] = State::Gone;
        }
        let mut changed = std::mem::take(&mut self.changed);
        changed.extend([pair.from, pair.to]);
        let work = self.game.play_watching(pair, |effect| match effect {
            Effect::Cleared(pos, _) => changed.push(pos),
            Effect::Slid(from, to) => changed.extend([from, to]),
        });
        for pos in changed.drain(..) {
            if self.game.position.board().is_open(pos) {
                for neighbour in pos.neighbours() {
                    self.list_tile_at(neighbour);
                }
            } else {
                self.list_tile_at(pos);
            }
        }
        self.changed = changed;
        2 * work
    }

    fn list_tile_at(&mut self, pos: Pos) {
        if self.game.position.board().kind_at(pos).is_some() {
            self.list_if_exposed(self.game.number_at(pos));
        }
    }

    /// A legal move, each as likely as any other.
    async fn random_move(&self, rng: &mut StableRng, meter: &Meter) -> Option<Move> {
        // Every candidate is counted twice, once from each tile. Each kind's pairs of exposed tiles
        // take a range of the count, and the touching pairs take the rest.
        let mut total = 0;
        let range_ends: [usize; MAX_KINDS] = std::array::from_fn(|kind| {
            total += self.exposed[kind].len() * self.exposed[kind].len().saturating_sub(1);
            total
        });
        total += Heading::ALL.len() * self.game.left.len();
        for _ in 0..total.div_ceil(BATCH) {
            let mut draws = 0;
            let found = (0..BATCH).find_map(|_| {
                draws += 1;
                let drawn = rng.below(total);
                match self.exposed.get(range_ends.partition_point(|&end| end <= drawn)) {
                    Some(tiles) => self.distant_move(tiles, rng),
                    None => self.touching_move(rng),
                }
            });
            meter.spend(4 + 3 * draws).await;
            if found.is_some() {
                return found;
            }
        }
        // So many misses mean few moves or none.
        self.game.random_move(rng, meter).await
    }

    /// Draws two of `tiles`, and gives their move if it is legal and they do not touch.
    fn distant_move(&self, tiles: &[u16], rng: &mut StableRng) -> Option<Move> {
        let (first, second) = rng.two_below(tiles.len(), tiles.len() - 1);
        let numbers = [tiles[first], tiles[second + usize::from(second >= first)]];
        let [from, to] = numbers.map(|number| self.game.tile(number).pos);
        let is_there = |number: u16| self.states[usize::from(number)] != State::Gone;
        let is_legal = numbers.into_iter().all(is_there) && self.game.position.can_join(from, to);
        (is_legal && from.distance(to) > 1).then_some(Move::new(from, to))
    }

    /// Draws a tile and one of its sides, and gives the move across it if that is legal.
    fn touching_move(&self, rng: &mut StableRng) -> Option<Move> {
        let (place, side) = rng.two_below(self.game.left.len(), Heading::ALL.len());
        let Tile { pos: from, kind, .. } = self.game.tile(self.game.left[place]);
        let (position, to) = (&self.game.position, from.step(Heading::ALL[side]));
        let is_legal = matches(kind, position.board().kind_at(to)?) && position.can_join(from, to);
        is_legal.then_some(Move::new(from, to))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::board::{Kind, Mark, Shape, Shift, Slot};
    use crate::solve::random::Purpose;
    use crate::solve::sliced::Sliced;

    /// A board of six kinds, with some ice and crates.
    fn crowded(shift: Shift, rng: &mut StableRng) -> Playout {
        let mut shape = Shape::rectangle(10, 12, shift);
        for (index, (pos, _)) in shape.clone().cells().enumerate() {
            if let Some(&mark) = [Mark::Ice, Mark::Crate].get(rng.below(16)) {
                shape.marks.insert(pos, mark);
                shape.slots[index] = if mark == Mark::Crate { Slot::Wall } else { Slot::Dealt };
            }
        }
        Playout::new(shape.fill(|| Kind::new(rng.below(6))))
    }

    /// Draws 200 times as many moves as are legal, and checks that each has about its share.
    async fn assert_uniform(sampler: &Sampler, rng: &mut StableRng, meter: &Meter) {
        let legal = sampler.game.position.moves();
        let mut counts: BTreeMap<_, usize> = legal.iter().map(|&pair| (pair, 0)).collect();
        for _ in 0..200 * legal.len() {
            let Move { from, to } = sampler.random_move(rng, meter).await.unwrap();
            *counts.get_mut(&Move::new(from.min(to), from.max(to))).expect("a legal move") += 1;
        }
        assert!(counts.values().all(|count| (135..270).contains(count)), "{counts:?}");
    }

    #[test]
    fn every_legal_move_is_as_likely_as_any_other_as_the_lists_grow() {
        let games = Sliced::new(|meter| async move {
            let rng = &mut StableRng::new(0, Purpose::Rating);
            for shift in Shift::ALL {
                let mut sampler = Sampler::new(crowded(shift, rng));
                for moves in [3, 15] {
                    sampler.list_afresh();
                    for _ in 0..moves {
                        let pair = sampler.random_move(rng, &meter).await.unwrap();
                        sampler.play(pair);
                    }
                    assert_uniform(&sampler, rng, &meter).await;
                }
            }
        });
        games.finish();
    }
}
