//! A room's race, for the race screen.

use crate::app::context::Context;
use crate::app::room_visit::RoomVisit;
use crate::app::screens::race::Feed;
use crate::game::race::{Act, ActError, Race, RaceEvent};
use crate::gui::Wake;
use crate::level::Level;
use crate::room::{Client, Participant, Phase, Replica, Request, Status};
use crate::text::Message;

pub struct RoomFeed {
    replica: Replica,
    /// In a class, the player's seat and those nearest it, each with its rank.
    nearest: Vec<(usize, usize)>,
    now: f64,
}

/// What the next race waits for, unless this player can start it.
pub fn why_not_start(client: &Client) -> Option<Message> {
    Some(match (client.status(), client.lobby().state.phase) {
        (Status::Closed(why), _) => why.clone(),
        (Status::Joining | Status::Reconnecting, _) => Message::new("room.reconnecting"),
        (_, Phase::Racing) => Message::new("room.wait-for-others"),
        (_, Phase::Dealing) => Message::new("room.dealing"),
        (_, Phase::Open) if client.is_host() => return None,
        (_, Phase::Open) => Message::new("room.wait-for-host"),
    })
}

impl RoomFeed {
    /// The race that the room last told of, once its levels are at hand.
    pub fn new(visit: &mut RoomVisit, now: f64) -> Option<Self> {
        let mut feed = Self { replica: Replica::new(&visit.client)?, nearest: Vec::new(), now };
        feed.follow(visit);
        Some(feed)
    }

    fn follow(&mut self, visit: &mut RoomVisit) {
        self.replica.follow(&visit.client);
        visit.shown = Some((self.replica.id, self.replica.seat.is_some()));
        if let Some(race) = visit.client.race().filter(|race| race.dealt.id == self.replica.id) {
            self.nearest.clone_from(&race.nearest);
        }
    }

    fn participant<'a>(&self, seat: usize, cx: &'a Context) -> Option<&'a Participant> {
        let race = cx.client()?.race().filter(|race| race.dealt.id == self.replica.id)?;
        race.dealt.participants.get(seat)
    }
}

impl Feed for RoomFeed {
    fn race(&self) -> &Race {
        &self.replica.race
    }

    fn take_events(&mut self) -> Vec<(usize, RaceEvent)> {
        self.replica.race.take_events()
    }

    fn level(&self, board: usize) -> &Level {
        &self.replica.levels[board]
    }

    fn time(&self) -> f64 {
        self.replica.time(self.now)
    }

    fn own_seats(&self) -> &[usize] {
        self.replica.seat.as_slice()
    }

    fn advance(&mut self, _seconds: f64, cx: &mut Context) {
        self.now = cx.shell.now;
        cx.room.iter_mut().for_each(|visit| self.follow(visit));
    }

    fn search(&mut self, seat: usize) -> Option<Act> {
        self.replica.race.search(seat)
    }

    fn wake(&self) -> Wake {
        Wake::Never
    }

    fn act(&mut self, _seat: usize, act: Act, cx: &mut Context) -> Result<(), ActError> {
        let visit = cx.room.as_mut().ok_or(ActError::NotRacing)?;
        self.replica.act(act, &mut visit.client, self.now)
    }

    fn wins(&self, seat: usize, cx: &Context) -> u32 {
        let before = self.participant(seat, cx).map_or(0, |participant| participant.wins);
        before.saturating_add(u32::from(self.race().winner() == Some(seat)))
    }

    fn ask_rematch(&mut self, cx: &mut Context) {
        cx.send_to_room(&Request::Start);
    }

    fn race_id(&self) -> u32 {
        self.replica.id
    }

    fn is_class(&self) -> bool {
        self.replica.is_class
    }

    fn nearest(&self) -> &[(usize, usize)] {
        &self.nearest
    }

    fn client<'a>(&self, cx: &'a Context) -> Option<&'a Client> {
        cx.client()
    }

    fn why_no_rematch(&self, cx: &Context) -> Option<Message> {
        why_not_start(cx.client()?)
    }

    fn has_lost_referee(&self, cx: &Context) -> bool {
        cx.client().is_none_or(|client| {
            matches!(client.status(), Status::Closed(_))
                || client.race().is_some_and(|it| it.is_lost)
        })
    }

    fn banner(&self, cx: &Context) -> Option<Message> {
        let is_playing =
            self.replica.seat.is_some_and(|seat| self.race().seats()[seat].is_racing());
        match cx.client()?.status() {
            Status::Closed(why) => Some(why.clone()),
            Status::Joining | Status::Reconnecting => Some(Message::new("room.reconnecting")),
            _ if self.race().is_over() || !self.has_lost_referee(cx) => None,
            _ if is_playing => Some(Message::new("room.finish-alone")),
            Status::Present => Some(Message::new("room.race-lost")),
        }
    }

    fn is_away(&self, seat: usize, cx: &Context) -> bool {
        let member = self.participant(seat, cx).and_then(|participant| participant.member);
        let is_here =
            |id| cx.client().and_then(|it| it.lobby().member(id)).is_some_and(|it| !it.is_away);
        let is_reached = self.banner(cx).is_none() && member.is_none_or(is_here);
        Some(seat) != self.replica.seat && !is_reached
    }
}
