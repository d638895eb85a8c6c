//! How hard a level is: the share of random games that clear it.

use std::ops::Add;
use std::sync::{Arc, Mutex};

use super::dealer::{Deck, NoDeal, deal_deck};
use super::playout::Playout;
use super::random::{Purpose, StableRng};
use super::sampler::play_out;
use super::sliced::{Meter, Sliced};
use crate::board::Shape;

const GAMES_PER_PART: u32 = 20;

/// The share of 1,000 games of uniformly random legal moves that clear `shape`. If it has dealt
/// tiles, the games are spread over the deals of 50 seeds counting up from `seed`.
pub fn rate(shape: &Shape, kinds: usize, seed: u64) -> Result<f64, NoDeal> {
    Rating::new(shape, kinds, seed).games.finish()
}

/// Random games, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    won: u32,
    played: u32,
}

impl Tally {
    /// The share won, once a game has been played.
    pub fn share(self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { won: self.won + other.won, played: self.played + other.played }
    }
}

/// A rating, made either in slices or in independent parts.
#[derive(Debug)]
pub struct Rating {
    subject: Arc<Subject>,
    games: Sliced<Result<f64, NoDeal>>,
    tally: Arc<Mutex<Tally>>,
}

impl Rating {
    /// The number of parts. Each has a deal and random numbers of its own.
    pub const PARTS: u32 = 50;

    /// Gets ready to do what [`rate`] does.
    pub fn new(shape: &Shape, kinds: usize, seed: u64) -> Self {
        let subject = Arc::new(Subject { shape: shape.clone(), kinds, seed });
        let tally = Arc::<Mutex<Tally>>::default();
        let (rated, counted) = (Arc::clone(&subject), Arc::clone(&tally));
        let games = Sliced::new(|meter| async move {
            for part in 0..Self::PARTS {
                rated.play(part, &counted, &meter).await?;
            }
            Ok(read(&counted).share().expect("every part has games"))
        });
        Self { subject, games, tally }
    }

    /// Does about `work` more. The result does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<f64, NoDeal>> {
        self.games.step(work)
    }

    /// The share won of the games that [`Rating::step`] has finished, once there is one.
    pub fn so_far(&self) -> Option<f64> {
        read(&self.tally).share()
    }

    /// Plays one of the [`Rating::PARTS`] whole. They add up to what [`rate`] gives, in any order
    /// and on any thread.
    pub fn play_part(&self, part: u32) -> Result<Tally, NoDeal> {
        let subject = Arc::clone(&self.subject);
        let games = Sliced::new(|meter| async move {
            let tally = Mutex::default();
            subject.play(part, &tally, &meter).await?;
            Ok(read(&tally))
        });
        games.finish()
    }
}

fn read(tally: &Mutex<Tally>) -> Tally {
    *tally.lock().expect("adding cannot panic")
}

/// What is being rated.
#[derive(Debug)]
struct Subject {
    shape: Shape,
    kinds: usize,
    seed: u64,
}

impl Subject {
    /// Plays the games of one part, and adds each to `tally` as it ends.
    async fn play(&self, part: u32, tally: &Mutex<Tally>, meter: &Meter) -> Result<(), NoDeal> {
        let start = Playout::new(if self.shape.dealt_count() == 0 {
            self.shape.fill(|| unreachable!("no tile is dealt"))
        } else {
            let deck = Deck::for_shape(&self.shape, self.kinds)?;
            deal_deck(&deck, self.seed.wrapping_add(part.into()), meter).await?.board
        });
        let rng = &mut StableRng::for_part(self.seed, Purpose::Rating, part);
        for _ in 0..GAMES_PER_PART {
            meter.spend(20 + self.shape.slots.len() / 8).await;
            let won = play_out(start.clone(), rng, meter).await.into();
            let mut tally = tally.lock().expect("adding cannot panic");
            *tally = *tally + Tally { won, played: 1 };
        }
        Ok(())
    }
}
