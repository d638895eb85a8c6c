//! A round as a deal and a timed log, its score, and the modes that rounds are played in.

mod adviser;
mod attempt;
pub mod campaign;
mod classic;
mod daily;
mod dealing;
mod format_1;
mod history;
pub mod ladder;
mod limits;
mod log;
mod marathon;
mod mode;
mod model;
mod quick;
pub mod race;
mod replay;
mod round;
mod saved;
pub mod score;
mod sequel;
mod setup;
mod transcript;

pub use adviser::{Hint, Outlook};
pub use classic::Classic;
pub use daily::Day;
pub use dealing::Dealing;
pub use format_1::Format1;
pub use limits::Limits;
#[cfg(test)]
pub use log::Entry;
pub use log::{Command, Millis};
pub use marathon::Marathon;
pub use mode::{Mode, Place, challenge, entry_in_key, level_key};
pub use model::Game;
pub use quick::Quick;
pub use replay::Replay;
pub use round::{Denial, Event, Round, Status};
pub use score::Outcome;
pub use sequel::Sequel;
pub use setup::Setup;
