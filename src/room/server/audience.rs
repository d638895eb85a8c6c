//! Who is told what of a race.
//!
//! In a small race everyone is sent every act. In a class a racer is sent only their own acts, and
//! twice a second a bounded number of standings, so the traffic grows in step with the people.

use std::collections::BTreeMap;

use super::outbox::{ConnectionId, Outbox};
use super::referee::Referee;
use crate::game::Millis;
use crate::game::race::{Act, LoggedAct, Standing};
use crate::room::lobby::MemberId;
use crate::room::wire::{Notice, Snapshot, Standings};

/// The time between two rounds of standings in a class.
const STANDINGS_EVERY: Millis = 500;
/// Rounds come this long after the race's seconds and half seconds, so that one frame can show both
/// the standings and the clock's next second.
const STANDINGS_DELAY: Millis = 50;
/// A racer and the two on each side.
const NEAREST: usize = 5;
/// How many more distant seats a racer is told of in one round.
const DISTANT: usize = 8;

pub struct Audience {
    viewers: BTreeMap<ConnectionId, Viewer>,
    /// The room's maker, and whoever started the race. They see every standing, and the results.
    pub hosts: Vec<MemberId>,
    /// How much of the log has been sent, and the referee's milestones at that time.
    acts_sent: usize,
    milestones: usize,
    next_round: Option<Millis>,
}

struct Viewer {
    member: MemberId,
    seat: Option<usize>,
    /// What it was last told, by seat.
    known: Vec<Standing>,
    nearest: Vec<(usize, usize)>,
    /// The distant seats take turns, and this one is next.
    next_distant: usize,
}

impl Audience {
    pub fn new(hosts: Vec<MemberId>) -> Self {
        Self { viewers: BTreeMap::new(), hosts, acts_sent: 0, milestones: 0, next_round: None }
    }

    /// Sends a connection the race so far, and from then on what happens.
    pub fn add(
        &mut self,
        (member, connection): (MemberId, ConnectionId),
        referee: &Referee,
        now: Millis,
        outbox: &mut Outbox,
    ) {
        let (race, seat) = (referee.dealt().clone(), referee.dealt().seat_of(member));
        let mut viewer = Viewer { member, seat, known: vec![], nearest: vec![], next_distant: 0 };
        let sent = referee.log()[..self.acts_sent].iter();
        let acts = sent.filter(|act| viewer.sees(act, race.is_class)).cloned().collect();
        let standings = viewer.news(referee, &referee.race().ranking(), usize::MAX);
        let (clock, standings) = (referee.elapsed(now), standings.unwrap_or_default());
        outbox
            .send([connection], Notice::Race(Box::new(Snapshot { race, clock, acts, standings })));
        self.viewers.insert(connection, viewer);
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        self.viewers.remove(&connection);
    }

    /// Tells everyone that the watcher on `connection` has taken the referee's last seat.
    pub fn seat_latecomer(
        &mut self,
        connection: ConnectionId,
        referee: &Referee,
        outbox: &mut Outbox,
    ) {
        let participants = &referee.dealt().participants;
        if let Some((viewer, last)) = self.viewers.get_mut(&connection).zip(participants.last()) {
            viewer.seat = Some(participants.len() - 1);
            outbox.send(self.viewers.keys().copied(), Notice::LateStart(last.clone()));
        }
    }

    /// When [`Audience::update`] next has standings to send.
    pub fn due(&self) -> Option<Millis> {
        self.next_round
    }

    /// Sends what has happened since the last call. Returns whether a round of standings was due.
    pub fn update(&mut self, referee: &Referee, now: Millis, outbox: &mut Outbox) -> bool {
        let (is_class, is_over) = (referee.dealt().is_class, referee.race().is_over());
        let acts = &referee.log()[std::mem::replace(&mut self.acts_sent, referee.log().len())..];
        for act in acts {
            let viewers = self.viewers.iter().filter(|(_, viewer)| viewer.sees(act, is_class));
            outbox.send(viewers.map(|(connection, _)| *connection), Notice::Act(act.clone()));
        }
        let milestones = std::mem::replace(&mut self.milestones, referee.milestones());
        let is_milestone = milestones != self.milestones;
        if is_milestone && (is_over || !is_class) {
            self.next_round = Some(now);
        } else if is_milestone || !acts.is_empty() && (is_class || is_over) {
            self.next_round.get_or_insert(round_after(now, referee));
        }
        let is_due = self.next_round.is_some_and(|due| due <= now);
        if is_due {
            self.send_standings(referee, now, outbox);
        }
        is_due
    }

    fn send_standings(&mut self, referee: &Referee, now: Millis, outbox: &mut Outbox) {
        self.next_round = None;
        let (ranking, is_over) = (referee.race().ranking(), referee.race().is_over());
        for (&connection, viewer) in &mut self.viewers {
            let is_host = self.hosts.contains(&viewer.member);
            let sees_all = is_host || is_over || viewer.seat.is_none();
            let distant = if sees_all { usize::MAX } else { DISTANT };
            if let Some(standings) = viewer.news(referee, &ranking, distant) {
                if standings.changed.len() >= distant {
                    self.next_round = Some(round_after(now, referee));
                }
                outbox.send([connection], Notice::Standings(referee.elapsed(now), standings));
            }
        }
    }
}

fn round_after(now: Millis, referee: &Referee) -> Millis {
    let since_last = (referee.elapsed(now) + STANDINGS_EVERY - STANDINGS_DELAY) % STANDINGS_EVERY;
    now + STANDINGS_EVERY - since_last
}

impl Viewer {
    fn sees(&self, logged: &LoggedAct, is_class: bool) -> bool {
        match logged.act {
            _ if Some(logged.seat) == self.seat => true,
            Act::Attack(_, target) if Some(target) == self.seat => true,
            Act::Miss(_) => false,
            _ => !is_class,
        }
    }

    /// What it has not been told of the winner, of the seats nearest its own, and of at most
    /// `distant` others.
    fn news(
        &mut self,
        referee: &Referee,
        ranking: &[(usize, usize)],
        distant: usize,
    ) -> Option<Standings> {
        let (race, count) = (referee.race(), ranking.len());
        let own = ranking.iter().position(|(seat, _)| Some(*seat) == self.seat);
        let nearest = own.filter(|_| referee.dealt().is_class).map_or(&[][..], |own| {
            let first = own.saturating_sub(NEAREST / 2).min(count.saturating_sub(NEAREST));
            &ranking[first..count.min(first + NEAREST)]
        });
        self.known.resize(count, Standing::default());
        let mut changed = Vec::new();
        let mut tell = |seat: usize| {
            let standing = race.seats()[seat].standing;
            let is_new = std::mem::replace(&mut self.known[seat], standing) != standing;
            changed.extend(is_new.then_some((seat, standing)));
            is_new
        };
        nearest.iter().map(|(seat, _)| *seat).chain(race.winner()).for_each(|seat| _ = tell(seat));
        let in_turn = (0..count).map(|step| (self.next_distant + step) % count);
        if let Some(last) = in_turn.filter(|seat| tell(*seat)).take(distant).last() {
            self.next_distant = last + 1;
        }
        if changed.is_empty() && self.nearest == nearest {
            return None;
        }
        nearest.clone_into(&mut self.nearest);
        Some(Standings { changed, nearest: nearest.to_vec() })
    }
}
