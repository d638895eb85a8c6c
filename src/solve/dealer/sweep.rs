//! Clears a blank board that defeats random play, by backtracking. Frozen, like all of the dealer.
//!
//! Among walls, random play strands tiles where no other can reach them. A sweep works from the
//! ends of the passages towards one cell, so that the tiles left stay together. A narrow sweep
//! must take one of the first few blanks, and so sees at once that it has stranded one. A full
//! sweep tries every move, so it finds a way if there is one and the work lasts.

use std::collections::BTreeSet;

use crate::board::{Board, Kind, Move, Pos};
use crate::link::Sight;
use crate::solve::dice::{Dice, luby};
use crate::solve::line::Line;
use crate::solve::rooms::forest;
use crate::solve::sliced::Meter;

const WORK: u64 = 80_000_000;
const FULL: usize = usize::MAX;
/// The sweeps of one round: how many blanks each may choose from, and whether it takes tiles that
/// touch only when it must.
const ROUND: [(usize, bool); 5] = [(1, true), (2, true), (1, false), (3, false), (FULL, true)];
/// The moves that a sweep of the first round may try, for each tile on the board.
const MOVES_PER_TILE: u64 = 2;

pub(super) async fn clear(
    board: &Board,
    blank: Kind,
    dice: &mut Dice,
    meter: &Meter,
) -> Option<Vec<Move>> {
    let until = meter.spent() + WORK;
    let mut lost = BTreeSet::new();
    for round in 0.. {
        for (width, shuns_touching) in ROUND {
            let order = sweeping_order(board, dice);
            meter.spend(6 * order.len()).await;
            let sweep = Sweep { order, blank, width, shuns_touching, meter, until };
            let moves = luby(round) * MOVES_PER_TILE * board.tile_count() as u64;
            // What a narrow sweep gives up on may still be winnable.
            let dead_ends = if width == FULL { &mut lost } else { &mut BTreeSet::new() };
            match sweep.run(Line::new(board), dead_ends, moves).await {
                Outcome::Cleared(solution) => return Some(solution),
                Outcome::Exhausted if width == FULL => return None,
                _ if meter.spent() >= until => return None,
                _ => {}
            }
        }
    }
    None
}

/// The cells of each room, every branch of a spanning tree before the cell that it hangs from.
fn sweeping_order(board: &Board, dice: &mut Dice) -> Vec<Pos> {
    let mut roots: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    dice.shuffle(&mut roots);
    let cells = forest(board, roots);
    let mut sizes = vec![1; cells.len()];
    for (index, &(_, parent)) in cells.iter().enumerate().rev() {
        if parent != index {
            sizes[parent] += sizes[index];
        }
    }
    // Each branch gets a stretch of the order, and its own first cell goes last in it.
    let mut order = vec![Pos::default(); cells.len()];
    let mut free_from: Vec<usize> = (0..cells.len()).collect();
    for (index, &(pos, parent)) in cells.iter().enumerate() {
        if parent != index {
            free_from[index] = free_from[parent];
            free_from[parent] += sizes[index];
        }
        order[free_from[index] + sizes[index] - 1] = pos;
    }
    order
}

struct Sweep<'a> {
    order: Vec<Pos>,
    blank: Kind,
    width: usize,
    shuns_touching: bool,
    meter: &'a Meter,
    until: u64,
}

enum Outcome {
    Cleared(Vec<Move>),
    Exhausted,
    OutOfWork,
}

/// How far the moves of one position have been tried.
#[derive(Default)]
struct Cursor {
    /// The place in the order of the tile being paired.
    place: usize,
    blanks_passed: usize,
    /// How many of its candidates for a partner have been looked at.
    looked_at: usize,
}

impl Sweep<'_> {
    async fn run(&self, mut line: Line, dead_ends: &mut BTreeSet<u64>, mut moves: u64) -> Outcome {
        let mut cursors = vec![Cursor::default()];
        while let Some(cursor) = cursors.last_mut() {
            if line.board().tile_count() == 0 {
                return Outcome::Cleared(line.moves());
            } else if moves == 0 || self.meter.spent() >= self.until {
                return Outcome::OutOfWork;
            }
            if let Some(pair) = self.next_move(line.board(), cursor).await {
                self.meter.spend(30 + 2 * line.push(pair)).await;
                if dead_ends.contains(&line.hash()) {
                    line.pop();
                } else {
                    cursors.push(Cursor::default());
                    moves -= 1;
                }
            } else {
                dead_ends.insert(line.hash());
                cursors.pop();
                line.pop();
            }
        }
        Outcome::Exhausted
    }

    async fn next_move(&self, board: &Board, cursor: &mut Cursor) -> Option<Move> {
        while cursor.blanks_passed < self.width {
            let kind_ahead = |(gap, &pos)| Some((gap, board.kind_at(pos)?));
            let (gap, kind) = self.order[cursor.place..].iter().enumerate().find_map(kind_ahead)?;
            cursor.place += gap;
            let looked_at = cursor.looked_at;
            let found = self.next_partner(board, kind, cursor);
            self.meter.spend(2 + gap / 4 + (cursor.looked_at - looked_at) / 2).await;
            if found.is_some() {
                return found;
            }
            let blanks_passed = cursor.blanks_passed + usize::from(kind == self.blank);
            *cursor = Cursor { place: cursor.place + 1, blanks_passed, looked_at: 0 };
        }
        None
    }

    /// Goes twice through the cells after the cursor's tile, leaving shunned ones to the second time.
    fn next_partner(&self, board: &Board, kind: Kind, cursor: &mut Cursor) -> Option<Move> {
        let (from, later) = (self.order[cursor.place], &self.order[cursor.place + 1..]);
        let sight = Sight::new(board.blocks(), from);
        let passes = if self.shuns_touching { 2 } else { 1 };
        while cursor.looked_at < passes * later.len() {
            let is_second_pass = cursor.looked_at >= later.len();
            let to = later[cursor.looked_at - if is_second_pass { later.len() } else { 0 }];
            cursor.looked_at += 1;
            let is_shunned = self.shuns_touching && from.distance(to) == 1;
            if is_shunned == is_second_pass
                && board.kind_at(to) == Some(kind)
                && sight.reaches(board.blocks(), to)
            {
                return Some(Move::new(from, to));
            }
        }
        None
    }
}
