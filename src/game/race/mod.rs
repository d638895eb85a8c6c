//! A race: proven deals, a round on each for each seat, and the acts that the seats take.
//!
//! It has no clock, and the same acts in the same order give the same race. A seat's own board and
//! items follow from the seed and that seat's acts alone, so a player far from the referee can be
//! shown their own moves at once.

mod act;
mod choices;
mod contest;
mod entrant;
mod ghost;
mod head_start;
mod items;
mod model;
mod proving;
mod racer;
mod rival;
mod search;
mod seat;

pub use super::transcript::WrittenBoard;
pub use act::{Act, ActError, LoggedAct, RaceEvent, StopReason};
pub use choices::RaceChoices;
pub use contest::{Contest, GHOST_SEAT, Opponents, SavedContest};
pub use entrant::{Entrant, MAX_NAME_LETTERS, Strength, tidy_name};
pub use ghost::{Ghost, SavedGhost};
pub use head_start::HeadStart;
pub use items::{ActiveAttack, Attack, COMBO_PER_ITEM, Item, MAX_ITEMS};
pub use model::{COUNTDOWN, Race, SMALL_RACE_SEATS, Terms};
pub use proving::Proving;
pub use racer::STUCK_PENALTY;
pub use rival::Rival;
pub use seat::{Seat, Standing};
