//! The solver for boards whose tiles slide: depth-first search with restarts.

use super::lost::LostPositions;
use super::{Guide, Verdict};
use crate::board::{Board, MAX_KINDS, Move};
use crate::link::Scanner;
use crate::solve::dice::{Dice, Purpose, luby};
use crate::solve::line::Line;
use crate::solve::sliced::Meter;

/// The most moves kept for one position. It bounds memory, and the time of a scan.
const WIDEST: usize = 256;

/// A position on the current line.
struct Frame {
    /// Where its untried moves begin in `Search::untried`.
    first: usize,
    /// Whether every move from here on has been kept, so that running out of them is a proof.
    is_complete: bool,
}

struct Search<'a> {
    line: Line,
    frames: Vec<Frame>,
    untried: Vec<Move>,
    ranked: Vec<(u32, Move)>,
    counts: [u16; MAX_KINDS],
    lost: LostPositions,
    scanner: Scanner,
    dice: Dice,
    meter: &'a Meter,
}

pub(super) async fn search(board: &Board, guide: &Guide, meter: &Meter, until: u64) -> Verdict {
    let mut counts = [0; MAX_KINDS];
    board.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
    let mut search = Search {
        line: Line::new(board),
        frames: Vec::new(),
        untried: Vec::new(),
        ranked: Vec::new(),
        counts,
        lost: LostPositions::new(),
        scanner: Scanner::default(),
        dice: Dice::new(0, Purpose::Solving),
        meter,
    };
    let mut run = 0;
    while meter.spent() < until {
        let positions = luby(run) * (board.tile_count() as u64 + 32);
        let guide = Some(guide).filter(|guide| run == 0 && !guide.moves.is_empty());
        if let Some(verdict) = search.run(positions, guide, until).await {
            return verdict;
        }
        run += 1;
    }
    Verdict::Undecided
}

impl Search<'_> {
    async fn run(
        &mut self,
        mut positions: u64,
        guide: Option<&Guide>,
        until: u64,
    ) -> Option<Verdict> {
        while self.take_back() {
            self.meter.spend(10).await;
        }
        self.frames.clear();
        self.untried.clear();
        while self.line.board().tile_count() > 0 {
            if positions == 0 || self.meter.spent() >= until {
                return None;
            }
            positions -= 1;
            let work = self.expand(guide);
            self.meter.spend(work).await;
            if let Err(is_proof) = self.advance().await {
                return is_proof.then_some(Verdict::Unwinnable);
            }
        }
        Some(Verdict::Winnable(self.line.moves()))
    }

    async fn advance(&mut self) -> Result<(), bool> {
        loop {
            let &Frame { first, is_complete } = self.frames.last().ok_or(false)?;
            if self.untried.len() > first {
                let pair = self.untried.pop().ok_or(false)?;
                let work = self.play(pair);
                self.meter.spend(work).await;
                if !self.lost.contains(self.line.hash()) {
                    return Ok(());
                }
            } else {
                self.frames.pop();
                if is_complete {
                    self.lost.insert(self.line.hash(), self.meter).await;
                }
                self.frames.last_mut().ok_or(is_complete)?.is_complete &= is_complete;
            }
            self.take_back();
        }
    }

    fn kind(&self, pair: Move) -> usize {
        self.line.board().kind_at(pair.from).expect("a legal move").index()
    }

    fn play(&mut self, pair: Move) -> usize {
        self.counts[self.kind(pair)] -= 2;
        15 + 2 * self.line.push(pair)
    }

    fn take_back(&mut self) -> bool {
        let Some(pair) = self.line.pop() else { return false };
        self.counts[self.kind(pair)] += 2;
        true
    }

    fn expand(&mut self, guide: Option<&Guide>) -> usize {
        let first = self.untried.len();
        let board = self.line.board();
        let tested = self.scanner.scan(board, first + WIDEST, &mut self.untried);
        self.untried.truncate(first + WIDEST);
        self.frames.push(Frame { first, is_complete: self.untried.len() < first + WIDEST });
        self.ranked.clear();
        for pair in self.untried.drain(first..) {
            let kind = board.kind_at(pair.from).expect("a legal move");
            let finishes = u32::from(self.counts[kind.index()] == 2);
            let rank = match guide.and_then(|guide| guide.turn_of(board.shift(), kind, pair)) {
                Some(turn) => u32::MAX - turn as u32,
                None => finishes * 1000 + self.dice.below(1000) as u32,
            };
            self.ranked.push((rank, pair));
        }
        self.ranked.sort_unstable_by_key(|&(rank, _)| rank);
        self.untried.extend(self.ranked.iter().map(|&(_, pair)| pair));
        20 + board.tile_count() + tested / 2 + 3 * self.ranked.len()
    }
}
