//! Clears a blank board at random, starting again when stuck. Frozen, like all of the dealer.
//!
//! It prefers tiles that do not touch at the start, or the deal would be full of easy pairs.

use super::goals::{Blanks, reach_goals};
use crate::board::{Board, Kind, Move};
use crate::solve::playout::Playout;
use crate::solve::random::StableRng;
use crate::solve::sliced::Meter;

const GAMES: usize = 200;
pub(super) const WORK: u64 = 16_000_000;
/// How many tiles are drawn, and how many of those that are not shut in are asked for a distant
/// partner, before any move will do.
const DRAWS: usize = 256;
const ASKED: usize = 8;
/// How long each game in turn digs towards a bomb or key. Where tiles slide, tunnels cave in.
const PATIENCE: [usize; 4] = [12, 6, 3, 0];

pub(super) async fn clear(
    board: &Board,
    blank: Kind,
    rng: &mut StableRng,
    meter: &Meter,
    work: u64,
) -> Option<Vec<Move>> {
    let until = meter.spent() + work;
    let start = Playout::new(board.clone());
    for patience in PATIENCE.into_iter().cycle().take(GAMES) {
        if meter.spent() >= until {
            break;
        }
        let mut game = start.clone();
        if !reach_goals(&mut game, Some(Blanks { kind: blank, patience }), rng, meter, until).await
        {
            continue;
        }
        while meter.spent() < until {
            if game.left.is_empty() {
                return Some(game.moves);
            }
            let found = match distant_move(&game, rng, meter).await {
                None => game.random_move(rng, meter).await,
                distant => distant,
            };
            let Some(pair) = found else { break };
            meter.spend(game.play(pair)).await;
        }
    }
    None
}

/// A legal move whose tiles did not touch at the start.
async fn distant_move(game: &Playout, rng: &mut StableRng, meter: &Meter) -> Option<Move> {
    let count = game.left.len();
    let tile = |place: usize| game.tile(game.left[place]);
    let mut asked = 0;
    for _ in 0..DRAWS {
        let place = rng.below(count);
        meter.spend(1).await;
        if game.position.board().blocks().encloses(tile(place).pos) {
            continue;
        }
        let partners: Vec<Move> = (0..count)
            .filter(|&other| tile(place).start.distance(tile(other).start) > 1)
            .filter_map(|other| game.move_between(place, other))
            .collect();
        meter.spend(count).await;
        asked += 1;
        if !partners.is_empty() || asked == ASKED {
            return rng.pick(&partners);
        }
    }
    None
}
