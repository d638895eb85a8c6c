//! The dealer.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::boards::{
    MIXED, assert_clears, can_be_won, marked_shape, random_board, random_marked_board,
};
use crate::board::{Board, Cell, Heading, Kind, Mark, Move, Pos, Shape, Shift, Slot};
use crate::rules::{all_moves, play};
use crate::solve::{BombRoute, Dealer, Dealt, NoDeal, SLICE, deal, rate, shuffle};

/// `?` is a dealt tile.
pub fn shape(rows: &[impl AsRef<str>], border: bool, shift: Shift) -> Shape {
    let rows: Vec<_> = rows.iter().map(|row| row.as_ref().replace('?', "z")).collect();
    let board = Board::from_rows(&rows, border, shift).unwrap();
    with_dealt(&board, |kind| kind.symbol() == 'z')
}

fn with_dealt(board: &Board, is_dealt: impl Fn(Kind) -> bool) -> Shape {
    let mut shape = Shape::from(board);
    for slot in &mut shape.slots {
        if matches!(*slot, Slot::Fixed(kind) if is_dealt(kind)) {
            *slot = Slot::Dealt;
        }
    }
    shape
}

/// A rectangle of dealt tiles with about `density` of its cells walls, and none of them shut in.
pub fn walled(side: usize, density: f64, border: bool, shift: Shift) -> Shape {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut shape = Shape { border, ..Shape::rectangle(side, side, shift) };
    for (index, slot) in shape.slots.iter_mut().enumerate() {
        if index / side % 2 == 1 && index % 4 != 0 && rng.random_bool(density * 8.0 / 3.0) {
            *slot = Slot::Wall;
        }
    }
    if shape.dealt_count() % 2 == 1 {
        shape.slots[0] = Slot::Empty;
    }
    shape
}

/// How many tiles there are of each kind that is there, by the kind's number.
fn counts(kinds: impl Iterator<Item = Kind>) -> Vec<(Kind, usize)> {
    let mut kinds: Vec<_> = kinds.collect();
    kinds.sort_unstable();
    kinds.chunk_by(|a, b| a == b).map(|group| (group[0], group.len())).collect()
}

fn assert_fair(shape: &Shape, kinds: usize, Dealt { board, solution }: &Dealt) {
    assert_clears(board, solution);
    let is_dealt = |pos| shape.cells().any(|cell| cell == (pos, Slot::Dealt));
    let mut dealt = board.tiles().filter(|&(pos, _)| is_dealt(pos)).map(|(_, kind)| kind);
    let counts = counts(dealt.clone());
    assert_eq!(shape.fill(|| dealt.next().unwrap()), *board);
    assert_eq!(counts.len(), kinds.min(shape.dealt_count() / 2));
    for (kind, count) in &counts {
        assert!(!shape.slots.contains(&Slot::Fixed(*kind)));
        assert!(count.abs_diff(counts[0].1) <= 2);
    }
}

/// FNV-1a of a board's text.
fn digest(board: &Board) -> u64 {
    let add = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    board.to_rows().concat().bytes().fold(0xCBF2_9CE4_8422_2325, add)
}

/// If this fails, published levels have changed. Mend the dealer, never these values.
#[test]
fn seeds_deal_the_same_for_ever() {
    let small = deal(&Shape::rectangle(4, 6, Shift::None), 6, 1).unwrap().board;
    assert_eq!(small.to_rows(), ["FAEEDC", "DFBBED", "BCAFAE", "FBACCD"]);
    let comb = ["?????????"; 4].map(|row| [row, "?#?#?#?#?"]).concat();
    let closed = |shift| Shape { border: false, ..Shape::rectangle(8, 18, shift) };
    let deals = [
        // By shuffling.
        deal(&Shape::rectangle(8, 18, Shift::None), 36, 0),
        deal(&Shape::rectangle(8, 18, Shift::InY), 36, u64::MAX),
        deal(&shape(&["A????A", "??##??", "B?..?B"], true, Shift::Down), 3, 7),
        shuffle(&small, 2),
        // By playing forwards, since no shuffle of these is won by chance.
        deal(&closed(Shift::None), 64, 0),
        deal(&closed(Shift::Left), 64, 1),
        deal(&shape(&comb, false, Shift::OutX), 28, 2),
        // By a sweep, since playing forwards strands tiles among these walls.
        deal(&winding(40), 64, 0),
    ];
    let digests = [
        0x050F_D76E_A44D_7BE1,
        0x4B05_4454_C159_E1AF,
        0x365A_4194_7AE0_54E9,
        0x3115_056C_7534_C169,
        0x8A29_6048_6DBC_6471,
        0xF801_4589_F7BA_A341,
        0x0C37_EE5F_514B_D3F3,
        0x986D_6C65_E024_1A61,
    ];
    assert_eq!(deals.map(|dealt| digest(&dealt.unwrap().board)), digests);
}

/// The same for marks and the newer shifts.
#[test]
fn seeds_with_marks_deal_the_same_for_ever() {
    let full = |shift| Shape::rectangle(8, 12, shift);
    let closed = |shift| Shape { border: false, ..full(shift) };
    let goals =
        [([3, 4], Mark::Bomb), ([5, 9], Mark::Bomb), ([2, 2], Mark::Key), ([0, 0], Mark::Lock)];
    let in_passage = [([0, 9], Mark::Ice), ([1, 4], Mark::Crate), ([8, 8], Mark::Bomb)];
    let first = deal(&with_marks(full(Shift::TwistY), 20, &goals), 16, 0).unwrap();
    let deals = [
        // By shuffling.
        shuffle(&first.board, 1),
        Ok(first),
        deal(&full(Shift::TwistX), 24, 2),
        deal(
            &with_marks(full(Shift::Out), 0, &[([4, 4], Mark::Ice), ([0, 1], Mark::Hidden)]),
            24,
            3,
        ),
        // By playing forwards.
        deal(&closed(Shift::In), 48, 4),
        deal(&with_marks(closed(Shift::Down), 3, &goals), 48, 5),
        // By backtracking.
        deal(&with_marks(winding(40), 5, &in_passage), 64, 6),
    ];
    let digests = [
        0x0FCC_8912_F971_9975,
        0x60AA_E9A1_92A2_7DE1,
        0x8309_DF47_BC13_5F67,
        0x1A6A_6471_0F0B_7D4F,
        0x64FB_D0CF_52A9_11F3,
        0xE287_4874_756F_F069,
        0x7579_7A64_F128_2989,
    ];
    assert_eq!(deals.map(|dealt| digest(&dealt.unwrap().board)), digests);
}

/// One passage, a tile wide, that winds to and fro through a square.
fn winding(side: usize) -> Shape {
    let wall = "#".repeat(side - 1);
    let rows = ["?".repeat(side), format!("{wall}?"), "?".repeat(side), format!("?{wall}")];
    shape(&rows.iter().cycle().take(side).collect::<Vec<_>>(), false, Shift::None)
}

#[test]
fn every_shift_is_dealt_with_and_without_a_border() {
    for shift in Shift::ALL {
        for (border, kinds) in [(true, 12), (true, 36), (false, 36), (false, 64)] {
            let shape = Shape { border, ..Shape::rectangle(8, 18, shift) };
            assert_fair(&shape, kinds, &deal(&shape, kinds, 7).unwrap());
        }
    }
}

#[test]
fn a_small_shape_is_dealt_exactly_when_it_has_a_winnable_deal() {
    let mut refused = 0;
    let boards = |seed| [(seed, random_board(seed, 6, 8)), (seed, random_marked_board(seed, 6, 7))];
    for (seed, board) in (0..500).flat_map(boards) {
        let shape = with_dealt(&board, |kind| kind.index() >= seed as usize % 3);
        let has_deal = can_be_won(&shape.fill(|| Kind::new(63)));
        let dealt = deal(&shape, 5, seed);
        assert_eq!(dealt.is_ok(), has_deal, "{shape:?}");
        if let Ok(dealt) = &dealt {
            assert_fair(&shape, 5, dealt);
        }
        refused += usize::from(!has_deal);
    }
    assert!(refused > 100);
}

#[test]
fn large_shapes_full_of_walls_are_dealt() {
    for (border, shift) in [(true, Shift::None), (false, Shift::Down), (false, Shift::InX)] {
        let shape = walled(30, 0.3, border, shift);
        assert_fair(&shape, 64, &deal(&shape, 64, 0).unwrap());
    }
    for shape in
        [walled(30, 0.3, false, Shift::In), walled(30, 0.3, true, Shift::Down), winding(32)]
    {
        let shape = marked_shape(shape, &MIXED, 12, 0);
        assert_fair(&shape, 64, &deal(&shape, 64, 0).unwrap());
    }
}

#[test]
fn every_shift_is_dealt_with_every_mark() {
    for (seed, shift) in (0..).zip(Shift::ALL) {
        for (border, kinds, fuse) in [(true, 16, 20), (true, 36, 3), (false, 24, 8)] {
            let shape = Shape { border, ..Shape::rectangle(8, 12, shift) };
            let shape = marked_shape(shape, &MIXED, fuse, seed);
            assert_fair(&shape, kinds, &deal(&shape, kinds, seed).unwrap());
        }
    }
}

#[test]
fn fixed_bombs_and_keys_are_dug_out_in_time() {
    let rows = ["????????", "??A???B?", "????????", "?B???A??", "????????"];
    let mut shape = Shape { fuse: Some(6), ..shape(&rows, true, Shift::None) };
    let marks = [([1, 2], Mark::Bomb), ([1, 6], Mark::Key), ([0, 0], Mark::Lock)];
    shape.marks.extend(marks.map(|(pos, mark)| (Pos::from(pos), mark)));
    for seed in 0..10 {
        assert_fair(&shape, 18, &deal(&shape, 18, seed).unwrap());
    }
    assert_eq!(deal(&Shape { fuse: Some(2), ..shape }, 18, 0), Err(NoDeal::Fuse));
}

fn with_marks(mut shape: Shape, fuse: u32, marks: &[([i32; 2], Mark)]) -> Shape {
    shape.marks.extend(marks.iter().map(|&(pos, mark)| (Pos::from(pos), mark)));
    Shape { fuse: Some(fuse), ..shape }
}

#[test]
fn a_fuse_that_is_barely_long_enough_is_dealt_for_every_seed() {
    let mut rows = ["????????????"; 8];
    (rows[3], rows[6]) = ("?????A??????", "??????????A?");
    let shape = with_marks(shape(&rows, true, Shift::None), 5, &[([3, 5], Mark::Bomb)]);
    let deals = [0, 1].map(|seed| deal(&shape, 24, seed).unwrap());
    for dealt in &deals {
        assert_fair(&shape, 24, dealt);
    }
    // Like the values above, these must never change.
    assert_eq!(
        deals.map(|dealt| digest(&dealt.board)),
        [0xE5F7_E8D9_4AB1_80E5, 0x9E63_6E24_99AB_5365]
    );
}

#[test]
fn a_refusal_names_the_obstacle_that_is_to_blame() {
    use Mark::{Bomb, Ice, Key, Lock};
    // Each also has a wall and a pair of fixed tiles that do no harm.
    let cause = |fuse, marks: &[_]| {
        let shape = shape(&["??.#.A?", ".....?A"], true, Shift::None);
        deal(&with_marks(shape, fuse, marks), 2, 0).err()
    };
    assert_eq!(cause(2, &[([0, 0], Bomb), ([0, 5], Bomb)]), None);
    assert_eq!(cause(1, &[([0, 0], Bomb), ([0, 5], Bomb)]), Some(NoDeal::Fuse));
    assert_eq!(cause(9, &[([0, 0], Ice), ([0, 1], Ice), ([0, 5], Bomb)]), Some(NoDeal::Ice));
    assert_eq!(cause(9, &[([0, 5], Key), ([1, 6], Lock)]), Some(NoDeal::Locks));
    let crossed = shape(&["AB??#", "BA??#"], true, Shift::None);
    assert_eq!(deal(&crossed, 1, 0), Err(NoDeal::FixedTiles));
}

#[test]
fn a_quick_shuffle_settles_in_few_slices_whether_a_buried_bomb_can_be_reached() {
    let mut shape = Shape::rectangle(20, 20, Shift::None);
    let middle = (2..18).flat_map(|row| (2..18).map(move |col| Pos::new(row, col)));
    shape.marks.extend(middle.map(|pos| (pos, Mark::Ice)));
    for (fuse, is_possible) in [(1, false), (3, false), (7, false), (8, true), (12, true)] {
        let board = with_marks(shape.clone(), fuse, &[([10, 10], Mark::Bomb)]);
        let mut kinds = (0..).map(|tile| Kind::new(tile / 2 % 36));
        let mut dealer = Dealer::shuffling_quickly(&board.fill(|| kinds.next().unwrap()), 1);
        let most = if is_possible { 200 } else { 40 };
        let dealt = (0..most).find_map(|_| dealer.step(SLICE)).expect("an answer");
        assert_eq!(dealt.is_ok(), is_possible, "fuse {fuse}");
        if let Ok(Dealt { board, solution }) = dealt {
            assert_clears(&board, &solution);
        }
    }
}

/// The fewest moves that take a bomb and leave a win, by trying them all.
fn fewest_moves_to_a_bomb(board: &Board) -> usize {
    let mut boards = vec![board.clone()];
    for moves in 1.. {
        let after =
            |(mut board, pair): (Board, Move)| play(&mut board, pair).map(|_| board).unwrap();
        let pairs = boards
            .iter()
            .flat_map(|board| all_moves(board).into_iter().map(|pair| (board.clone(), pair)));
        boards = pairs.map(after).collect();
        let bombs = board.count_of(Mark::Bomb);
        if boards.iter().any(|next| next.count_of(Mark::Bomb) < bombs && can_be_won(next)) {
            return moves;
        }
    }
    unreachable!()
}

#[test]
fn a_bomb_route_wins_and_takes_a_bomb_as_soon_as_can_be() {
    let mut improved = 0;
    for (seed, shift) in (0..39).zip(Shift::ALL.into_iter().cycle()) {
        let shape = marked_shape(Shape::rectangle(4, 5, shift), &[(Mark::Bomb, 2)], 8, seed);
        let Dealt { board, solution } = deal(&shape, 7, seed).unwrap();
        let route = BombRoute::new(&board, &solution).step(u64::MAX).unwrap();
        assert_clears(&board, &route);
        let moves_to_bomb = |moves: &[Move]| {
            let mut next = board.clone();
            let takes =
                |&pair: &Move| play(&mut next, pair).is_ok() && next.count_of(Mark::Bomb) < 2;
            1 + moves.iter().position(takes).unwrap()
        };
        assert_eq!(moves_to_bomb(&route), fewest_moves_to_a_bomb(&board), "{board:?}");
        improved += usize::from(moves_to_bomb(&route) < moves_to_bomb(&solution));
    }
    assert!(improved > 0);
}

#[test]
fn bombs_are_seldom_dealt_beside_a_partner() {
    let mut beside = 0;
    for seed in 0..25 {
        let shape = Shape::rectangle(8, 12, Shift::ALL[seed as usize % 13]);
        let board =
            deal(&marked_shape(shape, &[(Mark::Bomb, 4)], 16, seed), 24, seed).unwrap().board;
        let is_beside = |&pos: &Pos| {
            Heading::ALL.iter().any(|&way| board.kind_at(pos.step(way)) == board.kind_at(pos))
        };
        beside += board.marked(Mark::Bomb).filter(is_beside).count();
    }
    // By chance alone it would be about 12.
    assert!(beside <= 20, "{beside} of 100 bombs");
}

#[test]
fn shapes_with_no_winnable_deal_are_refused() {
    assert_eq!(deal(&shape(&["?#?"], false, Shift::None), 1, 0), Err(NoDeal::Walls));
    assert!(deal(&shape(&["?#?"], true, Shift::None), 1, 0).is_ok());
    assert_eq!(deal(&shape(&["???"], true, Shift::None), 1, 0), Err(NoDeal::Shape));
    assert_eq!(deal(&shape(&["AB??", "BA??"], true, Shift::None), 1, 0), Err(NoDeal::FixedTiles));
    let mut split = Shape { border: false, ..Shape::rectangle(59, 59, Shift::Down) };
    split.slots[59..2 * 59].fill(Slot::Wall);
    assert_eq!(Dealer::new(&split, 64, 0).step(SLICE), Some(Err(NoDeal::Walls)));
}

#[test]
fn a_shuffle_keeps_the_tiles_cells_and_marks_and_can_be_won() {
    for board in
        (0..300).flat_map(|seed| [random_board(seed, 6, 8), random_marked_board(seed, 6, 7)])
    {
        let cells = with_dealt(&board, |_| true);
        let shuffled = shuffle(&board, 1);
        assert_eq!(shuffled.is_ok(), can_be_won(&cells.fill(|| Kind::new(0))));
        let Ok(Dealt { board: after, solution }) = shuffled else { continue };
        assert_clears(&after, &solution);
        assert_eq!(with_dealt(&after, |_| true), cells);
        let kinds = |board: &Board| counts(board.tiles().map(|(_, kind)| kind));
        assert_eq!(kinds(&after), kinds(&board));
    }
}

#[test]
fn walls_can_leave_a_shuffle_nothing_to_offer() {
    let mut board = Board::from_rows(&["AA#", "#A.", "##A"], false, Shift::None).unwrap();
    assert!(shuffle(&board, 0).is_ok());
    play(&mut board, Move::new(Pos::new(0, 1), Pos::new(1, 1))).unwrap();
    assert_eq!(all_moves(&board), []);
    assert_eq!(shuffle(&board, 0), Err(NoDeal::Shape));
}

#[test]
fn deals_are_no_giveaway() {
    let touching = |board: Board| {
        let equal =
            |pos: Pos, kind, heading| board.get(pos.step(heading)) == Some(Cell::Tile(kind));
        let count =
            |heading| board.tiles().filter(|&(pos, kind)| equal(pos, kind, heading)).count();
        count(Heading::Right) + count(Heading::Down)
    };
    for shift in Shift::ALL {
        let shape = Shape::rectangle(8, 18, shift);
        let total: usize =
            (0..20).map(|seed| touching(deal(&shape, 36, seed).unwrap().board)).sum();
        assert!(total <= 8 * 20, "{total} pairs touch in 20 deals with {shift:?}");
    }
    assert!(rate(&Shape::rectangle(8, 18, Shift::None), 36, 0).unwrap() <= 0.6);
}
