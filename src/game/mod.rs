//! One round of play, the modes, and what is stored.

mod adviser;
pub mod campaign;
pub mod draft;
mod history;
mod mode;
mod round;
pub mod score;
mod session;
pub mod store;

pub use adviser::Outlook;
pub use mode::{Day, MARATHON_STAGES, Marathon, Mode, Quick, fingerprint};
pub use round::{Action, Event, Game, Help, Hint, Rules, Status};
pub use session::Session;
