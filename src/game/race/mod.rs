//! A race: one proven deal, a round on it for each seat, and the acts that the seats take.
//!
//! It has no clock, and the same deeds in the same order give the same race. A seat's own board,
//! shuffles and items follow from the seed and that seat's acts alone, so a player far from the
//! referee can be shown their own moves at once.

mod act;
mod choices;
mod contest;
mod entrant;
mod ghost;
mod items;
mod model;
mod proving;
mod racer;
mod rival;
mod search;

pub use act::{Act, Deed, Foul, News, Retirement};
pub use choices::RaceChoices;
pub use contest::{Contest, GHOST_SEAT, Opponents, SavedContest};
#[cfg(test)]
pub use entrant::MAX_NAME_LETTERS;
pub use entrant::{Entrant, Strength, tidy_name};
pub use ghost::{Ghost, SavedGhost};
pub use items::{Attack, COMBO_PER_ITEM, Item, MAX_ITEMS, Spell};
pub use model::{COUNTDOWN, MAX_SEATS, Race, Seat, Terms};
pub use proving::Proving;
pub use racer::STUCK_PENALTY;
pub use rival::Rival;
