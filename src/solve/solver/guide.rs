//! What a solution of an earlier position says about the present one.

use crate::board::{Board, Kind, Move, Shift};
use crate::rules::Position;
use crate::solve::sliced::Meter;

#[derive(Default)]
pub(super) struct Guide {
    /// The rest of the solution, if the present position lies on it.
    pub rest: Option<Vec<Move>>,
    /// Its moves, as far as they are legal.
    pub moves: Vec<Move>,
    /// The mark of each move with its place in the solution, sorted.
    turns: Vec<(u32, usize)>,
}

impl Guide {
    /// Replays `solution` from `board`, looking out for `present`.
    pub async fn follow(
        earlier: Board,
        solution: Vec<Move>,
        present: &Board,
        meter: &Meter,
    ) -> Self {
        let mut guide = Self::default();
        let (mut position, mut joins_at) = (Position::new(earlier), None);
        for (turn, &pair) in solution.iter().enumerate() {
            let board = position.board();
            if board.tile_count() == present.tile_count() && board == present {
                joins_at = Some(turn);
            }
            let Some(kind) = board.kind_at(pair.from).filter(|_| position.is_legal(pair)) else {
                break;
            };
            guide.moves.push(pair);
            guide.turns.push((mark(board.shift(), kind, pair), turn));
            let mut work = 10;
            position.advance(pair, |_| work += 1);
            meter.spend(work).await;
        }
        guide.turns.sort_unstable();
        guide.rest =
            joins_at.filter(|_| position.is_won()).map(|turn| guide.moves[turn..].to_vec());
        guide
    }

    /// How early the solution makes a move like `pair`, if it makes one.
    pub fn turn_of(&self, shift: Shift, kind: Kind, pair: Move) -> Option<usize> {
        let wanted = mark(shift, kind, pair);
        let &(found, turn) =
            self.turns.get(self.turns.partition_point(|&(mark, _)| mark < wanted))?;
        (found == wanted).then_some(turn)
    }
}

/// What stays the same about a move however its tiles slide: their kind, and their two lines.
fn mark(shift: Shift, kind: Kind, pair: Move) -> u32 {
    let (a, b) = (shift.line_of(pair.from) as u32, shift.line_of(pair.to) as u32);
    (kind.index() as u32) << 12 | a.min(b) << 6 | a.max(b)
}
