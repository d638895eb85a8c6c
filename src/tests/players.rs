//! A model player, to measure levels on which random play says too little.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::board::{Board, Mark, Move, Pos};
use crate::level::Level;
use crate::rules::{all_moves, play};

const GAMES_PER_DEAL: usize = 8;

/// The share of games, on the deals of `seeds` seeds, that a casual player wins with no help. Such
/// a player never looks ahead, and picks pairs at random unless there is a bomb to see to.
pub fn casual_win_rate(level: &Level, seeds: u64) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let boards = (0..seeds).flat_map(|seed| vec![level.deal(seed).unwrap().board; GAMES_PER_DEAL]);
    let wins = boards.filter(|board| casual_game_wins(board.clone(), &mut rng)).count();
    wins as f64 / (seeds as usize * GAMES_PER_DEAL) as f64
}

fn casual_game_wins(mut board: Board, rng: &mut ChaCha8Rng) -> bool {
    loop {
        let mut moves = all_moves(&board);
        moves.shuffle(rng);
        let Some(pair) = moves.into_iter().min_by_key(|&pair| distance_to_bombs(&board, pair))
        else {
            return board.tile_count() == 0;
        };
        play(&mut board, pair).unwrap();
    }
}

/// How far the nearer tile of `pair` is from a bomb: 0 if it is one, and `None` with no bombs.
fn distance_to_bombs(board: &Board, pair: Move) -> Option<u32> {
    let bombs = board.marks().filter(|&(_, mark)| mark == Mark::Bomb);
    let distance = |bomb: Pos| bomb.distance(pair.from).min(bomb.distance(pair.to));
    bombs.map(|(bomb, _)| distance(bomb)).min()
}
