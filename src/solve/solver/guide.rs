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
    /// The signature of each move with its place in the solution, sorted.
    places: Vec<(u32, usize)>,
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
        for (place, &pair) in solution.iter().enumerate() {
            let board = position.board();
            if board.tile_count() == present.tile_count() && board == present {
                joins_at = Some(place);
            }
            let Some(kind) = board.kind_at(pair.from).filter(|_| position.is_legal(pair)) else {
                break;
            };
            guide.moves.push(pair);
            guide.places.push((signature(board.shift(), kind, pair), place));
            let mut work = 10;
            position.advance(pair, |_| work += 1);
            meter.spend(work).await;
        }
        guide.places.sort_unstable();
        guide.rest =
            joins_at.filter(|_| position.is_won()).map(|place| guide.moves[place..].to_vec());
        guide
    }

    /// If the solution makes a move like `pair`, a rank above any other: the earlier, the greater.
    pub fn rank(&self, shift: Shift, kind: Kind, pair: Move) -> Option<i32> {
        let wanted = signature(shift, kind, pair);
        let &(found, place) =
            self.places.get(self.places.partition_point(|&(signature, _)| signature < wanted))?;
        (found == wanted).then_some(i32::MAX - place as i32)
    }
}

/// A move's kind and the two lines it takes tiles from. Under most shifts, sliding changes neither.
fn signature(shift: Shift, kind: Kind, pair: Move) -> u32 {
    let (a, b) = (shift.line_of(pair.from) as u32, shift.line_of(pair.to) as u32);
    (kind.index() as u32) << 12 | a.min(b) << 6 | a.max(b)
}
