//! How hard a level is: the share of random games that clear it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::dealer::{NoDeal, Pack};
use super::dice::{Dice, Purpose};
use super::playout::Playout;
use super::sliced::{Meter, Sliced};
use crate::board::Shape;

const GAMES: u64 = 1000;
const DEALS: u64 = 50;

/// The share of 1,000 games of uniformly random legal moves that clear `shape`. If it has dealt
/// tiles, the games are spread over the deals of 50 seeds counting up from `seed`.
pub fn rate(shape: &Shape, kinds: usize, seed: u64) -> Result<f64, NoDeal> {
    Rating::new(shape, kinds, seed).games.finish()
}

/// A rating made in slices.
#[derive(Debug)]
pub struct Rating {
    games: Sliced<Result<f64, NoDeal>>,
    tally: Arc<Tally>,
}

impl Rating {
    /// Gets ready to do what [`rate`] does.
    pub fn new(shape: &Shape, kinds: usize, seed: u64) -> Self {
        let tally = Arc::<Tally>::default();
        let (shape, shared) = (shape.clone(), Arc::clone(&tally));
        let games =
            Sliced::new(|meter| async move { play(&shape, kinds, seed, &shared, &meter).await });
        Self { games, tally }
    }

    /// Does about `work` more. The result does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<f64, NoDeal>> {
        self.games.step(work)
    }

    /// The share won of the games finished so far, once there is one.
    pub fn so_far(&self) -> Option<f64> {
        (self.tally.played.load(Relaxed) > 0).then(|| self.tally.share())
    }
}

#[derive(Debug, Default)]
struct Tally {
    played: AtomicU32,
    won: AtomicU32,
}

impl Tally {
    fn share(&self) -> f64 {
        f64::from(self.won.load(Relaxed)) / f64::from(self.played.load(Relaxed))
    }
}

async fn play(
    shape: &Shape,
    kinds: usize,
    seed: u64,
    tally: &Tally,
    meter: &Meter,
) -> Result<f64, NoDeal> {
    let dice = &mut Dice::new(seed, Purpose::Rating);
    let is_fixed = shape.dealt_count() == 0;
    let deals = if is_fixed { 1 } else { DEALS };
    for deal in 0..deals {
        let start = Playout::new(if is_fixed {
            shape.fill(|| unreachable!("no tile is dealt"))
        } else {
            Pack::for_shape(shape, kinds)?.deal(seed.wrapping_add(deal), meter).await?.board
        });
        for _ in 0..GAMES / deals {
            meter.spend(20 + shape.slots.len() / 8).await;
            let won = start.clone().play_out(dice, meter, u64::MAX).await;
            tally.won.fetch_add(u32::from(won), Relaxed);
            tally.played.fetch_add(1, Relaxed);
        }
    }
    Ok(tally.share())
}
