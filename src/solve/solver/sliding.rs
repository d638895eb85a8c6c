//! The fast solver for boards whose tiles slide: depth-first search with restarts.
//!
//! Here the order of moves matters, except for a *quiet* move: one that makes nothing slide. No
//! tile will ever rest on its two, so any win that pairs them could as well pair them at once.
//! Hence, if a quiet move loses, its tiles need never be paired further down the path. And if quiet
//! moves clear a whole kind and lose, the position they started from is lost too.

use super::generator::{MoveGenerator, Pushed};
use super::guide::Guide;
use super::lost::LostPositions;
use super::ordering::{Features, MoveOrdering};
use super::verdict::Verdict;
use crate::board::{Board, Kind, MAX_KINDS, Move};
use crate::solve::random::luby;
use crate::solve::sliced::Meter;
use crate::solve::variation::TilePair;

/// The most moves kept for one position, and the most bans. They bound memory and a step's time.
const MOST_MOVES: usize = 256;
const MOST_BANS: usize = 64;

/// A position on the path from the start.
#[derive(Clone, Copy)]
struct Node {
    /// Where its untried moves begin in `Search::untried`, and its bans in `Search::bans`.
    first_move: usize,
    first_ban: usize,
    /// Whether every move from here on has been kept, so that running out of them is a proof.
    is_complete: bool,
}

/// A move on that path.
#[derive(Clone, Copy)]
struct Step {
    tiles: TilePair,
    played: Move,
    is_quiet: bool,
}

/// A quiet move that lost.
struct Ban {
    tiles: TilePair,
    /// With four of the kind left, pairing the other two would leave these to pair as well.
    covers_the_rest: bool,
}

impl Ban {
    fn forbids(&self, other: TilePair) -> bool {
        let shared = self.tiles.ids.iter().filter(|id| other.ids.contains(id)).count();
        self.tiles.kind == other.kind && (shared == 2 || shared == 0 && self.covers_the_rest)
    }
}

/// How a run ended.
enum Stop {
    Verdict(Verdict),
    GaveUp,
}

struct Search<'a, G: MoveGenerator> {
    generator: G,
    start: &'a Board,
    /// The XOR of the keys of the pairs that have gone.
    hash: u64,
    steps: Vec<Step>,
    path: Vec<Node>,
    /// The moves still to try in each node, with their ranks, the best last.
    untried: Vec<(i32, G::Pair)>,
    bans: Vec<Ban>,
    counts: [u16; MAX_KINDS],
    lost: LostPositions,
    ordering: MoveOrdering,
    listed: Vec<G::Pair>,
    meter: &'a Meter,
    until: u64,
}

pub(super) async fn search(
    board: &Board,
    generator: impl MoveGenerator,
    guide: &Guide,
    meter: &Meter,
    until: u64,
) -> Verdict {
    let mut counts = [0; MAX_KINDS];
    board.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
    let mut search = Search {
        generator,
        start: board,
        hash: 1,
        steps: Vec::new(),
        path: Vec::new(),
        untried: Vec::new(),
        bans: Vec::new(),
        counts,
        lost: LostPositions::new(),
        ordering: MoveOrdering::new(),
        listed: Vec::new(),
        meter,
        until,
    };
    let mut run = 0;
    while meter.spent() < until {
        let positions = luby(run) * (board.tile_count() as u64 / 2 + 32);
        let guide = Some(guide).filter(|guide| run == 0 && !guide.moves.is_empty());
        if let Stop::Verdict(verdict) = search.run(positions, guide).await {
            return verdict;
        }
        search.restart().await;
        run += 1;
    }
    Verdict::Undecided
}

impl<G: MoveGenerator> Search<'_, G> {
    async fn run(&mut self, positions: u64, guide: Option<&Guide>) -> Stop {
        for _ in 0..positions {
            if 2 * self.steps.len() == self.start.tile_count() {
                return Stop::Verdict(Verdict::Winnable(
                    self.steps.iter().map(|step| step.played).collect(),
                ));
            } else if self.meter.spent() >= self.until {
                break;
            }
            let work = self.expand(guide);
            self.meter.spend(work).await;
            if let Err(stop) = self.advance().await {
                return stop;
            }
        }
        Stop::GaveUp
    }

    async fn restart(&mut self) {
        self.ordering.learn();
        while self.take_back().is_some() {
            self.meter.spend(10).await;
        }
        self.path.clear();
        self.untried.clear();
        self.bans.clear();
    }

    /// Adds the position reached to the path, and returns the work that took.
    fn expand(&mut self, guide: Option<&Guide>) -> usize {
        self.listed.clear();
        let mut work = 10 + self.generator.list(MOST_MOVES, &mut self.listed);
        let generator = &self.generator;
        self.listed.truncate(MOST_MOVES);
        let (first_move, is_complete) = (self.untried.len(), self.listed.len() < MOST_MOVES);
        self.path.push(Node { first_move, first_ban: self.bans.len(), is_complete });

        let mut moves_by_kind = [0; MAX_KINDS];
        for &pair in &self.listed {
            moves_by_kind[generator.tiles(pair).kind.index()] += 1;
        }
        for &pair in &self.listed {
            let tiles @ TilePair { kind, .. } = generator.tiles(pair);
            if self.bans.iter().any(|ban| ban.forbids(tiles)) {
                continue;
            }
            let load = generator.load(pair);
            if self.lost.contains(self.hash ^ tiles.key()) {
                // A quiet move that loses rules out others, so it is worth playing, and first.
                self.untried.extend((load == 0).then_some((i32::MAX, pair)));
                continue;
            }
            let features = Features {
                tiles_of_kind: self.counts[kind.index()],
                moves_of_kind: moves_by_kind[kind.index()],
                load,
            };
            let guided =
                |guide: &Guide| guide.rank(self.start.shift(), kind, generator.locate(pair));
            let rank =
                guide.and_then(guided).unwrap_or_else(|| self.ordering.rank(tiles, &features));
            self.untried.push((rank, pair));
        }
        self.untried[first_move..].sort_unstable_by_key(|&(rank, _)| rank);

        if self.untried.len() == first_move {
            work +=
                self.ordering.note_dead_end(self.steps.iter().map(|step| step.tiles), &self.counts);
        }
        work + self.listed.len() * (4 + self.bans.len() / 8)
    }

    /// Goes on to the next position not known to be lost, backtracking as far as it must.
    async fn advance(&mut self) -> Result<(), Stop> {
        // The kind that the quiet moves just taken back had cleared.
        let mut cleared = None;
        while let Some(&Node { first_move, first_ban, is_complete }) = self.path.last() {
            let has_move = self.untried.len() > first_move;
            if let Some((_, pair)) = self.untried.pop_if(|_| has_move) {
                let work = self.play(pair);
                self.meter.spend(work).await;
                if !self.lost.contains(self.hash) {
                    return Ok(());
                }
                cleared = self.backtrack(true, None);
                continue;
            }
            self.path.pop();
            self.bans.truncate(first_ban);
            if is_complete && self.path.is_empty() {
                return Err(Stop::Verdict(Verdict::Unwinnable));
            } else if is_complete {
                self.lost.insert(self.hash, self.meter).await;
            }
            cleared = self.backtrack(is_complete, cleared);
        }
        Err(Stop::GaveUp)
    }

    /// Takes back a move that failed. If it was quiet and `is_proven` to lose, bans it, or gives up
    /// the position if it began a series of quiet moves that cleared its kind. Returns that kind.
    fn backtrack(&mut self, is_proven: bool, cleared: Option<Kind>) -> Option<Kind> {
        let Step { tiles, is_quiet, .. } = self.take_back()?;
        let node = self.path.last_mut()?;
        node.is_complete &= is_proven;
        if !(is_proven && is_quiet) {
            return None;
        }
        let count = self.counts[tiles.kind.index()];
        if count == 2 || cleared == Some(tiles.kind) {
            self.untried.truncate(node.first_move);
            node.is_complete = true;
            return Some(tiles.kind);
        }
        if self.bans.len() < MOST_BANS {
            self.bans.push(Ban { tiles, covers_the_rest: count == 4 });
        }
        None
    }

    fn play(&mut self, pair: G::Pair) -> usize {
        let (tiles, played) = (self.generator.tiles(pair), self.generator.locate(pair));
        self.hash ^= tiles.key();
        self.counts[tiles.kind.index()] -= 2;
        let Pushed { is_quiet, work } = self.generator.push(pair);
        self.steps.push(Step { tiles, played, is_quiet });
        work
    }

    fn take_back(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        self.generator.pop();
        self.hash ^= step.tiles.key();
        self.counts[step.tiles.kind.index()] += 2;
        Some(step)
    }
}
