//! Formats 2 and 3 of a saved game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::adviser::{Adviser, Proofs};
use super::attempt::Attempt;
use super::mode::Mode;
use super::model::Game;
use super::round::Round;
use super::setup::Setup;
use super::transcript::Transcript;
use crate::level::Level;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub mode: Mode,
    pub level: Level,
    pub seed: u64,
    pub round: Transcript,
    pub proofs: Proofs,
    #[serde(default)]
    pub attempt: Attempt,
}

impl Saved {
    /// The game, once its round and its proofs have been replayed through the rules.
    pub fn check(self) -> Result<Game, &'static str> {
        let Self { mode, level, seed, round, proofs, attempt } = self;
        let round = Round::read(round)?;
        let adviser = Adviser::knowing(proofs, round.history())
            .ok_or("a solution does not clear its board")?;
        Ok(Game { setup: Setup { mode, level, seed }, round, adviser, attempt })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Setup { mode, level, seed } = self.setup.clone();
        let round = self.round.transcript().clone();
        let proofs = self.adviser.proofs_to_keep(self.round.history());
        Saved { mode, level, seed, round, proofs, attempt: self.attempt }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.check().map_err(de::Error::custom)
    }
}
