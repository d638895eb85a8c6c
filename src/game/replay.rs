//! A round played again from its log, at its own pace.

use std::collections::VecDeque;

use super::log::{Entry, Millis};
use super::round::{Event, Round};

/// A round that follows the log of another.
#[derive(Debug)]
pub struct Replay {
    round: Round,
    to_come: VecDeque<Entry>,
    end: Millis,
}

impl Replay {
    /// The replay of `original`, at its start.
    pub fn of(original: &Round) -> Self {
        let round = Round::before_log(original.transcript()).expect("a round's own start is legal");
        Self { round, to_come: original.log().iter().cloned().collect(), end: original.clock() }
    }

    /// The round as it was at the time reached.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Goes on to `time` on the round's clock, and returns what has happened on the way.
    pub fn run_to(&mut self, time: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(Entry(at, command)) = self.to_come.pop_front_if(|entry| entry.0 <= time) {
            self.round.run_clock_to(at);
            events.push(self.round.apply(command).expect("a logged command is legal"));
        }
        self.round.run_clock_to(time.min(self.end));
        events
    }
}
