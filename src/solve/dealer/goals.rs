//! Plays towards the bombs and then the keys, as a player would. Frozen, like all of the dealer.

use crate::board::{Board, Kind, MAX_KINDS, Mark, Move, Pos};
use crate::solve::playout::Playout;
use crate::solve::random::StableRng;
use crate::solve::sliced::Meter;

/// The range of the random part of a tile's rank. A step farther from the goals adds two.
const NOISE: usize = 4;

/// The mark whose tiles should go next: bombs, and then keys while they lock anything.
pub(super) fn goal(board: &Board) -> Option<Mark> {
    let has = |mark| board.count_of(mark) > 0;
    if has(Mark::Bomb) {
        Some(Mark::Bomb)
    } else {
        (has(Mark::Key) && has(Mark::Lock)).then_some(Mark::Key)
    }
}

/// How to play a board whose dealt tiles are still blank.
#[derive(Clone, Copy)]
pub(super) struct Blanks {
    pub kind: Kind,
    /// For how many moves it digs towards a goal, before it pairs the goal with a neighbour.
    pub patience: usize,
}

/// Plays until no [`goal`] is left, and says whether it got there. It takes two `blanks` that
/// touched at the start only when it must.
pub(super) async fn reach_goals(
    game: &mut Playout,
    blanks: Option<Blanks>,
    rng: &mut StableRng,
    meter: &Meter,
    until: u64,
) -> bool {
    let (blank, mut moves_dug) = (blanks.map(|blanks| blanks.kind), 0);
    while let Some(goal) = goal(game.position.board()) {
        if game.position.has_exploded() || meter.spent() >= until {
            return false;
        }
        let order = nearest_first(game, goal, blank, rng);
        meter.spend(6 * order.len()).await;
        let mut found = None;
        let goals = game.position.board().count_of(goal);
        if let Some(Blanks { patience, .. }) = blanks {
            // With no move to spare, only a goal will do. They are first in the order.
            let has_time = game.position.board().fuse().is_none_or(|fuse| fuse as usize > goals);
            let tiles = if has_time && moves_dug < patience { order.len() } else { goals };
            found = first_move(game, &order, tiles, blank, meter).await;
        }
        if found.is_none() {
            found = first_move(game, &order, order.len(), None, meter).await;
        }
        let Some(pair) = found else { return false };
        meter.spend(game.play(pair)).await;
        moves_dug = if game.position.board().count_of(goal) < goals { 0 } else { moves_dug + 1 };
    }
    true
}

/// The places in `game.left`: the goals, and then the rest roughly by their distance from a goal
/// or from a tile that one needs.
fn nearest_first(
    game: &Playout,
    goal: Mark,
    blank: Option<Kind>,
    rng: &mut StableRng,
) -> Vec<usize> {
    let board = game.position.board();
    let is_goal = |pos| board.mark(pos) == Some(goal);
    let mut is_needed = [false; MAX_KINDS];
    for kind in board.marked(goal).filter_map(|pos| board.kind_at(pos)) {
        is_needed[kind.index()] = Some(kind) != blank;
    }
    let targets = board.tiles().filter(|&(pos, kind)| is_goal(pos) || is_needed[kind.index()]);
    let distances = distances(board, targets.map(|(pos, _)| pos));
    let ranked = |place: usize| {
        let pos = game.tile(game.left[place]).pos;
        // A tile that a goal needs goes last, or it could be paired with another.
        let distance = distances[board.index(pos)].checked_sub(1).unwrap_or(u8::MAX);
        (!is_goal(pos), 2 * usize::from(distance) + rng.below(NOISE), place)
    };
    let mut order: Vec<_> = (0..game.left.len()).map(ranked).collect();
    order.sort_unstable();
    order.into_iter().map(|(.., place)| place).collect()
}

/// By cell, the steps to the nearest of `targets` with nothing in the way.
pub(super) fn distances(board: &Board, targets: impl Iterator<Item = Pos>) -> Vec<u8> {
    let (rows, cols) = (board.rows(), board.cols());
    let mut distances = vec![u8::MAX - 1; rows * cols];
    for pos in targets {
        distances[board.index(pos)] = 0;
    }
    // Two passes: from the top left, and then the same with the board turned round.
    for _ in 0..2 {
        for start in (0..rows).map(|row| row * cols) {
            let (above, row) = distances[..start + cols].split_at_mut(start);
            for (cell, up) in row.iter_mut().zip(&above[start.saturating_sub(cols)..]) {
                *cell = (*cell).min(up + 1);
            }
            let mut left = u8::MAX - 1;
            for cell in row {
                left = (*cell).min(left + 1);
                *cell = left;
            }
        }
        distances.reverse();
    }
    distances
}

/// The first legal move in `order` that takes one of its first `tiles`. Tiles of the kind `apart`
/// are not paired if they touched at the start.
async fn first_move(
    game: &Playout,
    order: &[usize],
    tiles: usize,
    apart: Option<Kind>,
    meter: &Meter,
) -> Option<Move> {
    let tile = |place: usize| game.tile(game.left[place]);
    for (index, &place) in order[..tiles].iter().enumerate() {
        let (from, later) = (tile(place), &order[index + 1..]);
        let keeps_apart = Some(from.kind) == apart;
        if keeps_apart && game.position.board().blocks().encloses(from.pos) {
            continue;
        }
        let is_allowed =
            |&&other: &&usize| !keeps_apart || from.start.distance(tile(other).start) > 1;
        let found =
            later.iter().filter(is_allowed).find_map(|&other| game.move_between(place, other));
        meter.spend(1 + later.len() / if keeps_apart { 1 } else { 6 }).await;
        if found.is_some() {
            return found;
        }
    }
    None
}
