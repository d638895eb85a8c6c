//! How long a racer waits for a board after a bomb has gone off.

use lianliankan::internal::game::race::{Act, Entrant, Race, Terms};
use lianliankan::internal::solve::shuffle;
use lianliankan::{Level, Move};

use crate::timing::{show, table, timed};

const CASES: [&str; 2] = ["four-bombs", "bomb-in-ice-20x20"];
const SEEDS: u64 = 20;

pub fn shuffles() {
    table("Level | Slowest of 20 races | The dealer's thorough shuffle, once");
    for name in CASES {
        let read = |ending| {
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bombs");
            std::fs::read(format!("{folder}/{name}{ending}.json")).expect("the case is there")
        };
        let level = Level::parse(name, &read("")).expect("it loads");
        let moves: Vec<Move> = serde_json::from_slice(&read("-moves")).expect("they load");
        let deal = level.deal(level.seed.unwrap_or(0)).expect("it deals").board;
        let played = |seed, moves: &[Move]| {
            let entrants = vec![Entrant::person("", 0)];
            let mut race = Race::new(vec![deal.clone()], seed, Terms::default(), entrants);
            moves.iter().for_each(|pair| race.play(0, 0, &Act::Pair(*pair)).expect("it is legal"));
            race
        };
        let waits = (0..SEEDS).map(|seed| {
            let mut race = played(seed, &moves);
            assert_eq!(race.waiting().count(), 1, "the bomb has gone off");
            timed(|| while race.search(0).is_none() {}).1
        });
        let before = played(0, &moves[..moves.len() / 2]);
        let thorough = timed(|| shuffle(before.seats()[0].racer.round().board(), 0)).1;
        println!("| `{name}` | {} | {} |", show(waits.fold(0.0, f64::max)), show(thorough));
    }
}
