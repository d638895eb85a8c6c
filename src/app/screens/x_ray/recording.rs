//! The game's two searches between one pair of cells, recorded so that any step can be shown.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::board::{Board, Heading, Move, Pos};
use crate::link::{AStarTrace, BfsTrace, Visit, trace_astar, trace_bfs};

/// At normal speed a run takes at most this many seconds, however many steps it has.
const LONGEST_RUN: f64 = 12.0;
/// Steps a second that leave time to read each one's numbers.
const SLOWEST_RATE: f64 = 2.0;

/// How the searches end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Linked {
        turns: u32,
        length: u32,
    },
    /// No free cell touches this end.
    BoxedIn(Pos),
    /// The fewest turns that any path takes.
    TooManyTurns(u32),
    NoPath,
}

/// One state's time on the open list. Steps count expansions.
struct OpenSpan {
    state: Visit,
    queued_at: usize,
    /// When it was expanded, or replaced by another way to the same state.
    left_at: Option<usize>,
    expanded_at: Option<usize>,
}

pub struct Recording {
    pub pair: Move,
    pub astar: AStarTrace,
    pub bfs: BfsTrace,
    pub outcome: Outcome,
    /// In the order in which A* takes them.
    open_spans: Vec<OpenSpan>,
}

impl Recording {
    pub fn new(board: &Board, pair: Move) -> Self {
        let astar = trace_astar(board, pair.from, pair.to);
        let bfs = trace_bfs(board, pair.from, pair.to);
        let is_boxed_in =
            |end: &Pos| Heading::ALL.into_iter().all(|heading| !board.is_open(end.step(heading)));
        let outcome = match (&astar.link, &bfs.link) {
            (Some(link), _) => Outcome::Linked { turns: link.turns, length: link.length },
            (None, Some(link)) => Outcome::TooManyTurns(link.turns),
            (None, None) => [pair.from, pair.to]
                .into_iter()
                .find(is_boxed_in)
                .map_or(Outcome::NoPath, Outcome::BoxedIn),
        };
        Self { pair, open_spans: open_spans(&astar), astar, bfs, outcome }
    }

    /// The number of A*'s expansions.
    pub fn steps(&self) -> usize {
        self.astar.steps.len()
    }

    /// A*'s steps a second at normal speed.
    pub fn rate(&self) -> f64 {
        (self.steps() as f64 / LONGEST_RUN).max(SLOWEST_RATE)
    }

    /// The states expanded in the first `step` steps, in order.
    pub fn closed(&self, step: usize) -> impl DoubleEndedIterator<Item = Visit> {
        self.astar.steps[..step.min(self.steps())].iter().map(|expansion| expansion.state)
    }

    /// The state that `step` expanded.
    pub fn latest(&self, step: usize) -> Option<Visit> {
        self.closed(step).next_back()
    }

    /// The open list after `step` steps, in the order in which A* goes on to take it.
    pub fn open(&self, step: usize) -> impl Iterator<Item = Visit> {
        let is_open = move |span: &&OpenSpan| {
            span.queued_at <= step && span.left_at.is_none_or(|left_at| step < left_at)
        };
        self.open_spans.iter().filter(is_open).map(|span| span.state)
    }
}

fn open_spans(trace: &AStarTrace) -> Vec<OpenSpan> {
    let identity = |state: &Visit| (state.cell, state.heading, state.c);
    let queue = |state, queued_at| OpenSpan { state, queued_at, left_at: None, expanded_at: None };
    // Each state's spans, as indices into `open_spans`. The last is the one that counts.
    let mut by_state: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    let mut open_spans = Vec::new();
    if let Some(first) = trace.steps.first() {
        by_state.insert(identity(&first.state), vec![0]);
        open_spans.push(queue(first.state, 0));
    }
    for (expansion, step) in trace.steps.iter().zip(1..) {
        for &index in &by_state[&identity(&expansion.state)] {
            open_spans[index].left_at.get_or_insert(step);
            open_spans[index].expanded_at = Some(step);
        }
        for &state in &expansion.queued {
            let earlier = by_state.entry(identity(&state)).or_default();
            if let Some(known) = earlier.last().map(|&index| &mut open_spans[index]) {
                if known.expanded_at.is_some() || known.state.g < state.g {
                    continue;
                }
                known.left_at = Some(step);
            }
            earlier.push(open_spans.len());
            open_spans.push(queue(state, step));
        }
    }
    // States that the search ends without taking would come by least F, and then newest first.
    let mut open_spans: Vec<_> = open_spans.into_iter().enumerate().collect();
    open_spans.sort_by_key(|(serial, span)| {
        (span.state.f(), span.expanded_at.unwrap_or(usize::MAX), Reverse(*serial))
    });
    open_spans.into_iter().map(|(_, span)| span).collect()
}

#[cfg(test)]
mod tests {
    use crate::board::Cell;
    use crate::board::Shift;
    use crate::board::positions;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_head_of_the_open_list_is_always_the_next_state_expanded() {
        let (random, mut steps) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
        for _ in 0..150 {
            let mut board = Board::empty(7, 8, random.random(), Shift::None);
            for pos in positions(7, 8).filter(|_| random.random_bool(0.15)) {
                board.set(pos, Cell::Wall);
            }
            let [from, to] =
                [(); 2].map(|()| Pos::new(random.random_range(0..7), random.random_range(0..8)));
            let recording = Recording::new(&board, Move::new(from, to));
            for step in 0..recording.steps() {
                assert_eq!(recording.open(step).next(), recording.latest(step + 1));
                assert!(recording.open(step).is_sorted_by_key(|state| state.f()));
                steps += 1;
            }
            if recording.astar.link.is_none() {
                assert_eq!(recording.open(recording.steps()).count(), 0);
            }
        }
        assert!(steps > 1_000);
    }

    #[test]
    fn every_failure_has_its_reason() {
        let outcome = |rows: &[&str]| {
            let rows: Vec<_> = rows.iter().map(ToString::to_string).collect();
            let board = Board::from_rows(&rows, false, Shift::None).unwrap();
            let ends: Vec<_> = board.tiles().map(|(pos, _)| pos).collect();
            Recording::new(&board, Move::new(ends[0], ends[1])).outcome
        };
        assert_eq!(outcome(&["AA"]), Outcome::Linked { turns: 0, length: 1 });
        assert_eq!(outcome(&["A#.A"]), Outcome::BoxedIn(Pos::new(0, 0)));
        assert_eq!(outcome(&["A.#A"]), Outcome::BoxedIn(Pos::new(0, 3)));
        assert_eq!(outcome(&["A.#.A"]), Outcome::NoPath);
        assert_eq!(outcome(&["A.#", "#..", "##A"]), Outcome::TooManyTurns(3));
    }
}
