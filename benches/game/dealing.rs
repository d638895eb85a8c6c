//! How fast deals are made, and how hard they are.

use lianliankan::internal::board::{MAX_KINDS, Shape};
use lianliankan::internal::solve::{Difficulty, Rating, Size, deal, kinds_for, rate, seed_for};
use lianliankan::{Board, all_moves};

use crate::boards::shifts;
use crate::timing::{show, table, timed};

const DEALS: u64 = 100;

pub fn deals() {
    table(
        "Shift | 18×8, normal | 18×8, 36 kinds | Pairs that touch | Random wins | 60×60, slowest",
    );
    for shift in shifts() {
        let shape = Shape::rectangle(8, 18, shift);
        let many =
            |kinds| timed(|| (0..DEALS).map(|seed| board(&shape, kinds, seed)).collect::<Vec<_>>());
        let (_, normal) = many(kinds_for(Size::Large, shift, Difficulty::Normal));
        let (boards, classic) = many(36);
        let touching =
            boards.iter().flat_map(all_moves).filter(|m| m.from.distance(m.to) == 1).count();
        let largest = (0..4).map(|seed| {
            let shape = Shape { border: seed % 2 == 0, ..Shape::rectangle(60, 60, shift) };
            timed(|| board(&shape, MAX_KINDS, seed)).1
        });
        println!(
            "| `{}` | {} | {} | {:.1} | {:.0}% | {} |",
            shift.name(),
            show(normal / DEALS as f64),
            show(classic / DEALS as f64),
            touching as f64 / DEALS as f64,
            100.0 * win_rate(&shape, 36, 0..1),
            show(largest.fold(0.0, f64::max)),
        );
    }
}

/// One thread's time for a rating of the largest board, from five of its parts.
pub fn ratings() {
    const PARTS: u32 = 5;
    table("Shift | Dealing | Playing");
    for shift in shifts() {
        let shape = Shape::rectangle(60, 60, shift);
        let rating = Rating::new(&shape, 36, 0);
        let total = |work: &dyn Fn(u32)| {
            timed(|| (0..PARTS).for_each(work)).1 * f64::from(Rating::PARTS / PARTS)
        };
        let dealing = total(&|part| drop(board(&shape, 36, part.into())));
        let whole = total(&|part| assert!(rating.play_part(part).is_ok()));
        println!("| `{}` | {} | {} |", shift.name(), show(dealing), show(whole - dealing));
    }
}

fn board(shape: &Shape, kinds: usize, seed: u64) -> Board {
    deal(shape, kinds, seed).expect("a rectangle has a deal").board
}

/// The mean of some ratings, which share no deal.
fn win_rate(shape: &Shape, kinds: usize, ratings: std::ops::Range<u64>) -> f64 {
    let count = (ratings.end - ratings.start) as f64;
    ratings.map(|rating| rate(shape, kinds, 50 * rating).expect("a deal")).sum::<f64>() / count
}

fn by_shift_and_size(cell: impl Fn(Size, &Shape) -> String) {
    table("Shift | 8×6 | 12×8 | 18×8 | 24×12");
    for shift in shifts() {
        let cells =
            Size::ALL.map(|size| cell(size, &Shape::rectangle(size.rows(), size.cols(), shift)));
        println!("| `{}` | {} |", shift.name(), cells.join(" | "));
    }
}

/// What `kinds_for` reaches, on other seeds than it was chosen by, and then what `seed_for` does.
pub fn difficulties() {
    let each = |cell: &dyn Fn(Difficulty) -> String| Difficulty::ALL.map(cell).join(", ");
    by_shift_and_size(|size, shape| {
        each(&|difficulty| {
            let kinds = kinds_for(size, shape.shift, difficulty);
            format!("{kinds}: {:.0}%", 100.0 * win_rate(shape, kinds, 100..102))
        })
    });
    println!();
    by_shift_and_size(|size, shape| {
        each(&|difficulty| {
            let rate_of = |seed| {
                let seed = seed_for(size, shape.shift, difficulty, seed);
                let board = board(shape, kinds_for(size, shape.shift, difficulty), seed);
                win_rate(&Shape::from(&board), 0, 0..1)
            };
            format!("{:.0}%", 100.0 * (0..10).map(rate_of).sum::<f64>() / 10.0)
        })
    });
}

/// The table for `kinds_for`. Kinds are added until the hardest aim is passed or deals get easier
/// again. Each difficulty then gets the fewest kinds that come about as close as any.
pub fn choose_kinds() {
    by_shift_and_size(|_, shape| {
        let (mut rates, mut least) = (Vec::new(), 1.0_f64);
        for kinds in 2..=MAX_KINDS.min(shape.slots.len() / 2) {
            let rough = win_rate(shape, kinds, 0..1);
            let rate = if rough < 0.9 { win_rate(shape, kinds, 0..4) } else { rough };
            rates.push((kinds, rate));
            least = least.min(rate);
            if rate < Difficulty::Hard.aim() || rate > least + 0.06 {
                break;
            }
        }
        let mut chosen = [0; 3];
        for (place, difficulty) in Difficulty::ALL.into_iter().enumerate().rev() {
            let miss = |&(_, rate): &(usize, f64)| (rate - difficulty.aim()).abs();
            let best = rates.iter().map(miss).fold(1.0, f64::min);
            let first = rates.iter().position(|rate| miss(rate) <= best + 0.02).expect("a rate");
            chosen[place] = rates[first].0;
            rates.truncate(first);
        }
        format!("{chosen:?}")
    });
}
