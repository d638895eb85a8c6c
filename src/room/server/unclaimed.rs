//! The results that a host's device has not yet confirmed. They outlast the start of another race,
//! which someone may begin while the host is away.

use super::members::Members;
use super::outbox::{ConnectionId, Outbox};
use crate::room::lobby::MemberId;
use crate::room::results::ClassResults;
use crate::room::wire::Notice;

/// Past this, the latest take each other's place, so the race that the host last saw is kept.
const MOST_PER_ROOM: usize = 8;

#[derive(Default)]
pub struct UnclaimedResults(Vec<Entry>);

struct Entry {
    host: MemberId,
    results: ClassResults,
    sent_on: Option<ConnectionId>,
}

impl UnclaimedResults {
    /// They take the place of any earlier results of the same race.
    pub fn add(&mut self, host: MemberId, results: ClassResults) {
        self.remove(host, results.seed);
        self.0.truncate(MOST_PER_ROOM - 1);
        self.0.push(Entry { host, results, sent_on: None });
    }

    pub fn remove(&mut self, host: MemberId, seed: u64) {
        self.0.retain(|entry| (entry.host, entry.results.seed) != (host, seed));
    }

    /// Sends each once on every connection that its host comes on.
    pub fn send(&mut self, members: &Members, outbox: &mut Outbox) {
        for entry in &mut self.0 {
            let connection = members.connection_of(entry.host);
            if std::mem::replace(&mut entry.sent_on, connection) != connection {
                outbox.send(connection, Notice::Results(Box::new(entry.results.clone())));
            }
        }
    }
}
