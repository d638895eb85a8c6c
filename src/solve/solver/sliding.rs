//! The solver for boards whose tiles slide: depth-first search with restarts.
//!
//! Here the order of moves matters, except for a *quiet* move: one that makes nothing slide. No
//! tile will ever rest on its two, so any win that pairs them could as well pair them at once.
//! Hence, if a quiet move loses, its tiles need never be paired further down the line. And if quiet
//! moves clear a whole kind and lose, the position they started from is lost too.

use super::lost::LostPositions;
use super::taste::{Taste, Traits};
use super::track::{Couple, Pushed, Track};
use super::{Guide, Verdict};
use crate::board::{Board, Kind, MAX_KINDS, Move};
use crate::solve::dice::luby;
use crate::solve::sliced::Meter;

/// The most moves kept for one position, and the most bans. They bound memory and a step's time.
const WIDEST: usize = 256;
const MOST_BANS: usize = 64;

/// A position on the current line.
#[derive(Clone, Copy)]
struct Frame {
    /// Where its untried moves begin in `Search::untried`, and its bans in `Search::bans`.
    first_move: usize,
    first_ban: usize,
    /// Whether every move from here on has been kept, so that running out of them is a proof.
    is_complete: bool,
}

/// A move on the current line.
#[derive(Clone, Copy)]
struct Step {
    couple: Couple,
    played: Move,
    is_quiet: bool,
}

/// A quiet move that lost.
struct Ban {
    couple: Couple,
    /// With four of the kind left, pairing the other two would pair these as well.
    covers_the_rest: bool,
}

impl Ban {
    fn forbids(&self, other: Couple) -> bool {
        let shared = self.couple.names.iter().filter(|name| other.names.contains(name)).count();
        self.couple.kind == other.kind && (shared == 2 || shared == 0 && self.covers_the_rest)
    }
}

/// How a run ended.
enum Stop {
    Verdict(Verdict),
    GaveUp,
}

struct Search<'a, T: Track> {
    track: T,
    start: &'a Board,
    /// The keys of the couples that have gone, so the same on any track.
    hash: u64,
    steps: Vec<Step>,
    frames: Vec<Frame>,
    /// The moves still to try in each frame, with their ranks, the best last.
    untried: Vec<(i32, T::Pair)>,
    bans: Vec<Ban>,
    counts: [u16; MAX_KINDS],
    lost: LostPositions,
    taste: Taste,
    listed: Vec<T::Pair>,
    meter: &'a Meter,
    until: u64,
}

pub(super) async fn search(
    board: &Board,
    track: impl Track,
    guide: &Guide,
    meter: &Meter,
    until: u64,
) -> Verdict {
    let mut counts = [0; MAX_KINDS];
    board.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
    let mut search = Search {
        track,
        start: board,
        hash: 1,
        steps: Vec::new(),
        frames: Vec::new(),
        untried: Vec::new(),
        bans: Vec::new(),
        counts,
        lost: LostPositions::new(),
        taste: Taste::new(),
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
        search.start_again().await;
        run += 1;
    }
    Verdict::Undecided
}

impl<T: Track> Search<'_, T> {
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

    async fn start_again(&mut self) {
        self.taste.learn();
        while self.take_back().is_some() {
            self.meter.spend(10).await;
        }
        self.frames.clear();
        self.untried.clear();
        self.bans.clear();
    }

    /// Opens a frame for the position reached, and returns the work that took.
    fn expand(&mut self, guide: Option<&Guide>) -> usize {
        self.listed.clear();
        let mut work = 10 + self.track.list(WIDEST, &mut self.listed);
        let track = &self.track;
        self.listed.truncate(WIDEST);
        let (first_move, is_complete) = (self.untried.len(), self.listed.len() < WIDEST);
        self.frames.push(Frame { first_move, first_ban: self.bans.len(), is_complete });

        let mut moves_by_kind = [0; MAX_KINDS];
        self.listed.iter().for_each(|&pair| moves_by_kind[track.couple(pair).kind.index()] += 1);
        for &pair in &self.listed {
            let couple @ Couple { kind, .. } = track.couple(pair);
            if self.bans.iter().any(|ban| ban.forbids(couple)) {
                continue;
            }
            let load = track.load(pair);
            if self.lost.contains(self.hash ^ couple.key()) {
                // A quiet move that loses rules out others, so it is worth playing, and first.
                self.untried.extend((load == 0).then_some((i32::MAX, pair)));
                continue;
            }
            let traits = Traits {
                kin: self.counts[kind.index()],
                kin_moves: moves_by_kind[kind.index()],
                load,
            };
            let turn = |guide: &Guide| guide.turn_of(self.start.shift(), kind, track.locate(pair));
            let rank = match guide.and_then(turn) {
                Some(turn) => i32::MAX - turn as i32,
                None => self.taste.rank(couple, &traits),
            };
            self.untried.push((rank, pair));
        }
        self.untried[first_move..].sort_unstable_by_key(|&(rank, _)| rank);

        if self.untried.len() == first_move {
            work += self.taste.note(self.steps.iter().map(|step| step.couple), &self.counts);
        }
        work + self.listed.len() * (4 + self.bans.len() / 8)
    }

    /// Goes on to the next position not known to be lost, backtracking as far as it must.
    async fn advance(&mut self) -> Result<(), Stop> {
        // The kind that the quiet moves just taken back had cleared.
        let mut cleared = None;
        while let Some(&Frame { first_move, first_ban, is_complete }) = self.frames.last() {
            let has_move = self.untried.len() > first_move;
            if let Some((_, pair)) = self.untried.pop_if(|_| has_move) {
                let work = self.play(pair);
                self.meter.spend(work).await;
                if !self.lost.contains(self.hash) {
                    return Ok(());
                }
                cleared = self.retreat(true, None);
                continue;
            }
            self.frames.pop();
            self.bans.truncate(first_ban);
            if is_complete && self.frames.is_empty() {
                return Err(Stop::Verdict(Verdict::Unwinnable));
            } else if is_complete {
                self.lost.insert(self.hash, self.meter).await;
            }
            cleared = self.retreat(is_complete, cleared);
        }
        Err(Stop::GaveUp)
    }

    /// Takes back a move that failed, and draws what follows if it `is_proven` to lose. Returns its
    /// kind if it began a series of quiet moves that cleared the kind.
    fn retreat(&mut self, is_proven: bool, cleared: Option<Kind>) -> Option<Kind> {
        let Step { couple, is_quiet, .. } = self.take_back()?;
        let frame = self.frames.last_mut()?;
        frame.is_complete &= is_proven;
        if !(is_proven && is_quiet) {
            return None;
        }
        let count = self.counts[couple.kind.index()];
        if count == 2 || cleared == Some(couple.kind) {
            self.untried.truncate(frame.first_move);
            frame.is_complete = true;
            return Some(couple.kind);
        }
        if self.bans.len() < MOST_BANS {
            self.bans.push(Ban { couple, covers_the_rest: count == 4 });
        }
        None
    }

    fn play(&mut self, pair: T::Pair) -> usize {
        let (couple, played) = (self.track.couple(pair), self.track.locate(pair));
        self.hash ^= couple.key();
        self.counts[couple.kind.index()] -= 2;
        let Pushed { is_quiet, work } = self.track.push(pair);
        self.steps.push(Step { couple, played, is_quiet });
        work
    }

    fn take_back(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        self.track.pop();
        self.hash ^= step.couple.key();
        self.counts[step.couple.kind.index()] += 2;
        Some(step)
    }
}
