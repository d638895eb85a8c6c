//! Being in a room: a client that has the platform's socket, from joining until leaving.

use crate::platform::{Platform, SocketEvent};
use crate::room::{ClassResults, Client, SocketCommand};
use crate::text::Message;

pub struct RoomVisit {
    pub client: Client,
    /// The race that has been put on screen, so that the player is not taken to it again.
    pub shown: Option<ShownRace>,
    /// Whether this device holds the results of a class's race in this room.
    pub has_results: bool,
}

/// A race's id, and whether the player has a seat in it. A watcher can take one.
pub type ShownRace = (u32, bool);

impl RoomVisit {
    pub fn join(client: Client, shown: Option<ShownRace>) -> Self {
        Self { client, shown, has_results: false }
    }

    pub fn leave(mut self, platform: &mut dyn Platform, now: f64) {
        self.client.leave();
        self.flush(platform, now);
    }

    /// Returns the results of a class that the player has hosted, whenever they come.
    pub fn receive(&mut self, event: SocketEvent, now: f64) -> Option<ClassResults> {
        let client = &mut self.client;
        match event {
            SocketEvent::Opened => client.opened(),
            SocketEvent::Text(text) => client.receive(&text, now),
            SocketEvent::Closed => client.closed(now),
            SocketEvent::Online => client.hurry(now),
            SocketEvent::Untrusted => {
                let site = client.invitation().host();
                client.give_up(Message::new("room.untrusted").with("site", site));
            }
        }
        client.take_results().inspect(|_| self.has_results = true)
    }

    /// Has the socket do all that the client asks.
    pub fn flush(&mut self, platform: &mut dyn Platform, now: f64) {
        while let Some(command) = self.client.next_command(now) {
            match command {
                SocketCommand::Open(url) => platform.open_socket(&url),
                SocketCommand::Send(text) => platform.send_on_socket(&text),
                SocketCommand::Close => platform.close_socket(),
            }
        }
    }

    /// The client's race, as [`RoomVisit::shown`] would have it.
    pub fn current_race(&self) -> Option<ShownRace> {
        self.client.race().map(|race| (race.dealt.id, race.seat.is_some()))
    }

    /// Whether there is a race to take the player to. A latecomer to a class stays in the lobby,
    /// to give a name and read the rule before starting.
    pub fn has_race_to_show(&self) -> bool {
        let Some(race) = self.client.race().filter(|_| self.current_race() != self.shown) else {
            return false;
        };
        let is_wanted = match race.seat {
            Some(_) => true,
            None if race.is_over() => self.client.is_host(),
            None => !race.dealt.is_class || !self.client.can_start_late(),
        };
        is_wanted && self.client.race_levels().is_some()
    }
}
