//! A room's race, for the race screen.

use crate::app::context::{Context, SharedClient};
use crate::app::screens::race::Feed;
use crate::game::race::{Act, Foul, Race};
use crate::gui::Wake;
use crate::level::Level;
use crate::room::{Client, Phase, Presence, Replica, Starter};
use crate::text::Message;

pub struct RoomFeed {
    client: SharedClient,
    replica: Replica,
    now: f64,
}

/// What the next race waits for, unless this player can start it.
pub fn why_not_start(client: &Client) -> Option<Message> {
    Some(match (client.presence(), client.lobby().phase) {
        (Presence::Gone(why), _) => why.clone(),
        (Presence::Joining | Presence::Returning(_), _) => Message::new("room.reconnecting"),
        (_, Phase::Racing) => Message::new("room.wait-for-others"),
        (_, Phase::Dealing) => Message::new("room.dealing"),
        (_, Phase::Open) if client.is_host() => return None,
        (_, Phase::Open) => Message::new("room.wait-for-host"),
    })
}

impl RoomFeed {
    /// The race that `client` last heard of, if there has been one.
    pub fn new(client: SharedClient, now: f64) -> Option<Self> {
        let replica = Replica::new(client.borrow().record()?);
        Some(Self { client, replica, now })
    }

    fn starter(&self, seat: usize) -> Option<Starter> {
        self.client.borrow().record()?.heat.starters.get(seat).cloned()
    }

    fn has_lost_room(&self) -> bool {
        let client = self.client.borrow();
        matches!(client.presence(), Presence::Gone(_))
            || client.record().is_some_and(|record| record.is_orphaned)
    }
}

impl Feed for RoomFeed {
    fn race(&self) -> &Race {
        &self.replica.race
    }

    fn race_mut(&mut self) -> &mut Race {
        &mut self.replica.race
    }

    fn level(&self) -> &Level {
        &self.replica.level
    }

    fn time(&self) -> f64 {
        self.client.borrow().record().map_or(0.0, |record| record.time(self.now))
    }

    fn own_seats(&self) -> &[usize] {
        self.replica.seat.as_slice()
    }

    fn advance(&mut self, _seconds: f64, cx: &mut Context) {
        self.now = cx.shell.now;
        self.replica.follow(&self.client.borrow(), cx.shell.now);
    }

    fn wake(&self) -> Wake {
        let due = self.replica.due(&self.client.borrow());
        due.map_or(Wake::Never, |due| Wake::After(due - self.now))
    }

    fn act(&mut self, _seat: usize, act: Act, _cx: &mut Context) -> Result<(), Foul> {
        self.replica.act(act, &mut self.client.borrow_mut(), self.now)
    }

    fn wins(&self, seat: usize) -> u32 {
        let before = self.starter(seat).map_or(0, |starter| starter.wins);
        before.saturating_add(u32::from(self.race().winner() == Some(seat)))
    }

    fn why_no_rematch(&self) -> Option<Message> {
        why_not_start(&self.client.borrow())
    }

    fn ask_rematch(&mut self, _cx: &mut Context) {
        self.client.borrow_mut().start();
    }

    fn heat(&self) -> u32 {
        self.replica.id
    }

    fn banner(&self) -> Option<Message> {
        if self.has_lost_room() {
            return (!self.race().is_over()).then(|| Message::new("room.finish-alone"));
        }
        let is_present = *self.client.borrow().presence() == Presence::Present;
        (!is_present).then(|| Message::new("room.reconnecting"))
    }

    fn is_away(&self, seat: usize) -> bool {
        let member = self.starter(seat).and_then(|starter| starter.member);
        let client = self.client.borrow();
        let is_here = |id| client.lobby().members.iter().any(|it| it.id == id && !it.is_away);
        let is_reached = self.banner().is_none() && member.is_none_or(is_here);
        Some(seat) != self.replica.seat && !is_reached
    }
}
