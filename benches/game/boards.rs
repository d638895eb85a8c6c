//! The boards that are measured.

use lianliankan::internal::board::Shape;
use lianliankan::{Board, Kind, Shift, all_moves, play};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// The shifts named on the command line, or else all but `up` and `right`, which only mirror others.
pub fn shifts() -> impl Iterator<Item = Shift> {
    let is_named = |shift: &Shift| std::env::args().any(|arg| arg == shift.name());
    let takes_all = !Shift::ALL.iter().any(is_named);
    let is_mirror = |shift: &Shift| [Shift::Up, Shift::Right].contains(shift);
    Shift::ALL.into_iter().filter(move |shift| is_named(shift) || takes_all && !is_mirror(shift))
}

/// A full board in a uniformly random order, winnable or not.
pub fn shuffled(rows: usize, cols: usize, kinds: usize, shift: Shift, seed: u64) -> Board {
    let mut tiles: Vec<_> = (0..rows * cols).map(|tile| Kind::new(tile / 2 % kinds)).collect();
    tiles.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    Shape::rectangle(rows, cols, shift).fill(|| tiles.pop().expect("a tile for every cell"))
}

/// The board after `moves` uniformly random moves, unless play sticks before that.
pub fn after_random_moves(mut board: Board, moves: usize, seed: u64) -> Option<Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    for _ in 0..moves {
        let mut legal = all_moves(&board);
        legal.sort_unstable();
        play(&mut board, *legal.choose(&mut rng)?).expect("a legal move");
    }
    Some(board)
}

/// Full and half-cleared boards of three sizes. There are too many of each for the processor to
/// learn their branches.
pub fn samples() -> impl Iterator<Item = (String, Vec<Board>)> {
    let sizes = [(8, 18, 36, 400), (16, 30, 64, 40), (60, 60, 64, 2)];
    sizes.into_iter().flat_map(|(rows, cols, kinds, count)| {
        [("full", 0), ("half cleared", rows * cols / 4)].map(|(stage, moves)| {
            let board = |seed| {
                after_random_moves(shuffled(rows, cols, kinds, Shift::None, seed), moves, seed)
            };
            (format!("{cols}×{rows}, {stage}"), (0..).filter_map(board).take(count).collect())
        })
    })
}
