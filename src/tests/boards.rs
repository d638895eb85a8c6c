//! Boards for the tests of the rules: from the case files, and at random.

#![allow(dead_code, reason = "each test file uses only some of these")]

use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::board::{Board, Cell, Kind, Mark, Move, Pos, Shape, Shift, Slot, positions};
use crate::rules::{all_moves, play};

/// Each line of a case file: the board its level describes, and the whole case.
pub fn cases(lines: &str) -> impl Iterator<Item = (Board, Value)> {
    lines.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let level = &case["level"];
        let border = field::<Option<bool>>(level, "border").unwrap_or(true);
        let shift = field::<Option<Shift>>(level, "shift").unwrap_or_default();
        let board = Board::from_rows(&field::<Vec<String>>(level, "board"), border, shift).unwrap();
        match field::<Option<Vec<String>>>(level, "marks") {
            Some(marks) => (board.with_marks(&marks, field(level, "fuse")).unwrap(), case),
            None => (board, case),
        }
    })
}

pub fn field<T: DeserializeOwned>(object: &Value, key: &str) -> T {
    serde_json::from_value(object[key].clone()).unwrap()
}

/// A board of up to `side` by `side` with up to `pairs` pairs. Its walls, gaps, border, shift and
/// number of kinds all vary with `seed`, and its tiles may float.
pub fn random_board(seed: u64, side: usize, pairs: usize) -> Board {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (rows, cols) = (rng.random_range(1..=side), rng.random_range(2..=side));
    let shift = Shift::ALL[rng.random_range(0..16_usize).saturating_sub(7)];
    let mut board = Board::empty(rows, cols, rng.random_bool(0.6), shift);
    let mut cells: Vec<_> = positions(rows, cols).collect();
    cells.shuffle(&mut rng);
    let most = pairs.min(cells.len() / 2);
    let pairs = rng.random_range(1..=2 * most).min(most);
    let kinds = rng.random_range(1..=pairs.min(64));
    let walls = [0.0, 0.3, 0.7][rng.random_range(0..3)];
    for (index, pos) in cells.into_iter().enumerate() {
        if index < 2 * pairs {
            board.set(pos, Cell::Tile(Kind::new(index / 2 % kinds)));
        } else if rng.random_bool(walls) {
            board.set(pos, Cell::Wall);
        }
    }
    board
}

/// A full board in a random order, winnable or not.
pub fn shuffled(shape: &Shape, kinds: usize, rng: &mut ChaCha8Rng) -> Board {
    let mut tiles: Vec<_> = (0..shape.dealt_count()).map(|n| Kind::new(n / 2 % kinds)).collect();
    tiles.shuffle(rng);
    shape.fill(|| tiles.pop().unwrap())
}

/// A rectangle of dealt tiles with this many of each mark, at random. Each crate replaces a tile.
pub fn marked_shape(mut shape: Shape, marks: &[(Mark, usize)], fuse: u32, seed: u64) -> Shape {
    let mut cells: Vec<_> =
        shape.cells().enumerate().filter(|cell| cell.1.1 == Slot::Dealt).collect();
    cells.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let marks = marks.iter().flat_map(|&(mark, count)| std::iter::repeat_n(mark, count));
    for ((index, (pos, _)), mark) in cells.into_iter().zip(marks) {
        shape.marks.insert(pos, mark);
        if mark == Mark::Crate {
            shape.slots[index] = Slot::Wall;
        }
    }
    Shape { fuse: Some(fuse), ..shape }
}

/// A few of every mark.
pub const MIXED: [(Mark, usize); 6] = [
    (Mark::Ice, 10),
    (Mark::Hidden, 10),
    (Mark::Crate, 6),
    (Mark::Key, 2),
    (Mark::Lock, 8),
    (Mark::Bomb, 2),
];

/// A [`random_board`] under any shift, with some of the marks, a few or many of each.
pub fn random_marked_board(seed: u64, side: usize, pairs: usize) -> Board {
    with_random_marks(&random_board(seed, side, pairs), seed)
}

/// The cells of `board` under a random shift, with random marks. A lock may have no key.
pub fn with_random_marks(board: &Board, seed: u64) -> Board {
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    let shift = Shift::ALL[rng.random_range(0..18_usize).saturating_sub(5)];
    let fuse = Some(rng.random_range(1..=board.tile_count() as u32 / 2));
    let mut shape = Shape { shift, fuse, ..Shape::from(board) };
    for mark in Mark::ALL {
        let share = [0.0, 0.0, 0.08, 0.2][rng.random_range(0..4)];
        let share = if mark == Mark::Crate { 4.0 * share } else { share };
        let cells = board.cells().filter(|&(_, cell)| mark.fits(cell.into()));
        shape.marks.extend(cells.filter(|_| rng.random_bool(share)).map(|(pos, _)| (pos, mark)));
    }
    shape.fill(|| unreachable!("no tile is dealt"))
}

pub fn assert_clears(board: &Board, moves: &[Move]) {
    let mut board = board.clone();
    for &pair in moves {
        play(&mut board, pair).unwrap();
    }
    assert_eq!(board.tile_count(), 0);
}

/// Tries every order of moves.
pub fn can_be_won(board: &Board) -> bool {
    type Seen = HashSet<(Vec<Cell>, Vec<(Pos, Mark)>, Option<u32>)>;
    fn search(board: &Board, seen: &mut Seen) -> bool {
        let cells = board.cells().map(|(_, cell)| cell).collect();
        let is_new = seen.insert((cells, board.marks().collect(), board.fuse()));
        let wins = |pair| {
            let mut next = board.clone();
            play(&mut next, pair).unwrap();
            search(&next, seen)
        };
        board.tile_count() == 0 || is_new && all_moves(board).into_iter().any(wins)
    }
    search(board, &mut HashSet::new())
}

/// Calls `step` until it has a result.
pub fn in_slices<T>(step: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(step).flatten().next().unwrap()
}
