//! One round of play, its score, and the modes.

mod adviser;
pub mod campaign;
mod history;
mod mode;
mod round;
pub mod score;
mod session;

pub use adviser::Outlook;
pub use mode::{Day, MARATHON_STAGES, Marathon, Mode, Quick, level_key};
pub use round::{Action, Event, Game, Help, Hint, Rules, Status};
pub use score::Outcome;
pub use session::Session;
