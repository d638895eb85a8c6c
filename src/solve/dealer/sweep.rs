//! The fast way to make an attempt: on one board, with moves taken back. Frozen, like all of the
//! dealer.

use std::collections::BTreeSet;

use super::attempt::{Attempt, Outcome};
use crate::board::{Board, Kind, Move};
use crate::link::Sight;
use crate::solve::variation::Variation;

/// How far the moves of one position have been tried.
#[derive(Default)]
struct Cursor {
    /// The place in the order of the tile being paired.
    place: usize,
    blanks_passed: usize,
    /// How many of its candidates for a partner have been looked at.
    looked_at: usize,
}

pub(super) async fn run(
    attempt: &Attempt<'_>,
    board: &Board,
    dead_ends: &mut BTreeSet<u64>,
) -> Outcome {
    let (mut variation, mut moves) = (Variation::new(board), attempt.moves);
    let mut cursors = vec![Cursor::default()];
    while let Some(cursor) = cursors.last_mut() {
        if variation.board().tile_count() == 0 {
            return Outcome::Cleared(variation.moves());
        } else if moves == 0 || attempt.meter.spent() >= attempt.until {
            return Outcome::OutOfWork;
        }
        if let Some(pair) = next_move(attempt, variation.board(), cursor).await {
            attempt.meter.spend(30 + 2 * variation.push(pair)).await;
            if dead_ends.contains(&variation.hash()) {
                variation.pop();
            } else {
                cursors.push(Cursor::default());
                moves -= 1;
            }
        } else {
            dead_ends.insert(variation.hash());
            cursors.pop();
            variation.pop();
        }
    }
    Outcome::Exhausted
}

async fn next_move(attempt: &Attempt<'_>, board: &Board, cursor: &mut Cursor) -> Option<Move> {
    while cursor.blanks_passed < attempt.width {
        let kind_ahead = |(gap, &pos)| Some((gap, board.kind_at(pos)?));
        let (gap, kind) = attempt.order[cursor.place..].iter().enumerate().find_map(kind_ahead)?;
        cursor.place += gap;
        let looked_at = cursor.looked_at;
        let found = next_partner(attempt, board, kind, cursor);
        attempt.meter.spend(2 + gap / 4 + (cursor.looked_at - looked_at) / 2).await;
        if found.is_some() {
            return found;
        }
        let blanks_passed = cursor.blanks_passed + usize::from(kind == attempt.blank);
        *cursor = Cursor { place: cursor.place + 1, blanks_passed, looked_at: 0 };
    }
    None
}

/// Goes twice through the cells after the cursor's tile, leaving those that it avoids to the second pass.
fn next_partner(
    attempt: &Attempt<'_>,
    board: &Board,
    kind: Kind,
    cursor: &mut Cursor,
) -> Option<Move> {
    let (from, later) = (attempt.order[cursor.place], &attempt.order[cursor.place + 1..]);
    let sight = Sight::new(board.blocks(), from);
    let passes = if attempt.avoids_touching { 2 } else { 1 };
    while cursor.looked_at < passes * later.len() {
        let is_second_pass = cursor.looked_at >= later.len();
        let to = later[cursor.looked_at - if is_second_pass { later.len() } else { 0 }];
        cursor.looked_at += 1;
        let is_avoided = attempt.avoids_touching && from.distance(to) == 1;
        if is_avoided == is_second_pass
            && board.kind_at(to) == Some(kind)
            && sight.reaches(board.blocks(), to)
        {
            return Some(Move::new(from, to));
        }
    }
    None
}
