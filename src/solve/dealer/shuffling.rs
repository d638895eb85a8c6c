//! Shuffles until a game of random moves wins. Frozen, like all of the dealer.

use super::deck::{Dealt, Deck};
use super::goals::{goal, reach_goals};
use crate::board::{Board, Cell, Mark, Pos};
use crate::rules::matches;
use crate::solve::playout::Playout;
use crate::solve::random::StableRng;
use crate::solve::sliced::Meter;

const SHUFFLES: usize = 48;
const GAMES: usize = 16;
const WORK: u64 = 12_000_000;
/// Marks can make a chance win very rare, so with them the next method takes over sooner.
const WORK_WITH_MARKS: u64 = 400_000;
/// Games that head for bombs or keys are much alike, so another shuffle is the better bet.
const GAMES_WITH_GOALS: usize = 3;

pub(super) async fn deal(deck: &Deck, rng: &mut StableRng, meter: &Meter) -> Option<Dealt> {
    let is_there = |mark| deck.board.count_of(mark) > 0;
    let has_marks = [Mark::Ice, Mark::Crate, Mark::Lock, Mark::Bomb].into_iter().any(is_there);
    let until = meter.spent() + if has_marks { WORK_WITH_MARKS } else { WORK };
    let games = if goal(&deck.board).is_some() { GAMES_WITH_GOALS } else { GAMES };
    let is_blank = |(pos, kind)| (kind == deck.blank).then_some(pos);
    let cells: Vec<Pos> = deck.board.tiles().filter_map(is_blank).collect();
    let is_dealt = |pos: &Pos| deck.board.kind_at(*pos) == Some(deck.blank);
    let bombs: Vec<Pos> = deck.board.marked(Mark::Bomb).filter(is_dealt).collect();
    let mut kinds = deck.pairs.repeat(2);
    for _ in 0..SHUFFLES {
        rng.shuffle(&mut kinds);
        let mut board = deck.board.clone();
        for (&pos, &kind) in cells.iter().zip(&kinds) {
            board.set(pos, Cell::Tile(kind));
        }
        meter.spend(4 * board.tile_count()).await;
        // These would be won most often, and most bombs would then be a giveaway.
        if bombs.iter().any(|&pos| is_beside_partner(&board, pos)) {
            continue;
        }
        let start = Playout::new(board);
        for _ in 0..games {
            let mut game = start.clone();
            if reach_goals(&mut game, None, rng, meter, until).await
                && game.play_out(rng, meter, until).await
            {
                return Some(Dealt { board: start.position.into_board(), solution: game.moves });
            } else if meter.spent() >= until {
                return None;
            }
        }
    }
    None
}

fn is_beside_partner(board: &Board, pos: Pos) -> bool {
    let is_partner =
        |other| board.kind_at(pos).zip(board.kind_at(other)).is_some_and(|(a, b)| matches(a, b));
    pos.neighbours().into_iter().any(is_partner)
}
