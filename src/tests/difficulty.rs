//! Difficulty, the search for a seed, and the rating.

use super::boards::{MIXED, in_slices, marked_shape, random_board, random_marked_board};
use super::dealer::{shape, walled};
use crate::board::{Board, Shape, Shift};
use crate::rules::{all_moves, play};
use crate::solve::{
    Dealer, Difficulty, NoDeal, Rating, SeedSearch, Size, Tally, deal, kinds_for, rate, seed_for,
};

#[test]
fn kinds_follow_the_difficulty() {
    for size in Size::ALL {
        for shift in Shift::ALL {
            let kinds = Difficulty::ALL.map(|difficulty| kinds_for(size, shift, difficulty));
            assert!(kinds.is_sorted_by(|a, b| a < b) && kinds[2] <= size.rows() * size.cols() / 2);
        }
    }
    // The aims that kinds alone can reach on the classic board.
    let reachable = |shift| match shift {
        Shift::OutY => 1,
        Shift::None | Shift::InY | Shift::TwistX | Shift::TwistY => 2,
        _ => 3,
    };
    for shift in Shift::ALL {
        for &difficulty in &Difficulty::ALL[..reachable(shift)] {
            let kinds = kinds_for(Size::Large, shift, difficulty);
            let won = rate(&Shape::rectangle(8, 18, shift), kinds, 1000).unwrap();
            assert!((won - difficulty.aim()).abs() < 0.12, "{won} for {shift:?}, {difficulty:?}");
        }
    }
}

#[test]
fn chosen_seeds_reach_aims_that_kinds_alone_cannot() {
    for (size, shift) in
        [(Size::Small, Shift::None), (Size::Medium, Shift::None), (Size::Large, Shift::InY)]
    {
        let shape = Shape::rectangle(size.rows(), size.cols(), shift);
        for difficulty in Difficulty::ALL {
            let rate_of = |seed| {
                let seed = seed_for(size, shift, difficulty, seed);
                let dealt = deal(&shape, kinds_for(size, shift, difficulty), seed).unwrap();
                rate(&Shape::from(&dealt.board), 0, 0).unwrap()
            };
            let won = (0..4).map(rate_of).sum::<f64>() / 4.0;
            assert!((won - difficulty.aim()).abs() < 0.12, "{won} for {size:?}, {difficulty:?}");
        }
    }
}

#[test]
fn slices_and_parts_give_the_same_deal_seed_and_rating() {
    let marked = marked_shape(Shape::rectangle(8, 12, Shift::In), &MIXED, 6, 0);
    for shape in [Shape::rectangle(8, 18, Shift::Left), walled(20, 0.3, false, Shift::None), marked]
    {
        let mut dealer = Dealer::new(&shape, 36, 3);
        assert_eq!(in_slices(|| dealer.step(1000)), deal(&shape, 36, 3));
    }
    let shape = Shape::rectangle(4, 6, Shift::Down);
    let mut rating = Rating::new(&shape, 9, u64::MAX);
    assert_eq!(rating.so_far(), None);
    assert_eq!(in_slices(|| rating.step(1000)), rate(&shape, 9, u64::MAX));
    assert_eq!(rating.so_far(), rate(&shape, 9, u64::MAX).ok());
    let parts = (0..Rating::PARTS).rev().map(|part| rating.play_part(part).unwrap());
    assert_eq!(parts.fold(Tally::default(), |sum, part| sum + part).share(), rating.so_far());
    let mut search = SeedSearch::new(Size::Small, Shift::In, Difficulty::Hard, 3);
    let seed = seed_for(Size::Small, Shift::In, Difficulty::Hard, 3);
    assert_eq!(in_slices(|| search.step(1000)), seed);
}

/// The chance that uniformly random legal moves clear `board`.
fn exact_win_rate(board: &Board) -> f64 {
    let moves = all_moves(board);
    let after = |&pair| {
        let mut next = board.clone();
        play(&mut next, pair).unwrap();
        exact_win_rate(&next) / moves.len() as f64
    };
    if board.tile_count() == 0 { 1.0 } else { moves.iter().map(after).sum() }
}

#[test]
fn a_rating_is_close_to_the_exact_chance_of_a_random_win() {
    let boards =
        (0..3000).flat_map(|seed| [random_board(seed, 5, 4), random_marked_board(seed, 5, 4)]);
    let open = boards.map(|board| (exact_win_rate(&board), board));
    let mut checked = 0;
    for (exact, board) in open.filter(|(exact, _)| (0.01..0.99).contains(exact)).take(60) {
        let measured = rate(&Shape::from(&board), 0, 0).unwrap();
        assert!((measured - exact).abs() < 0.06, "{measured} for {exact}: {:?}", board.to_rows());
        checked += 1;
    }
    assert_eq!(checked, 60);
    assert_eq!(rate(&shape(&["AB", "BA"], true, Shift::None), 0, 0), Ok(0.0));
    assert_eq!(rate(&shape(&["?#?"], false, Shift::None), 1, 0), Err(NoDeal::Walls));
}
