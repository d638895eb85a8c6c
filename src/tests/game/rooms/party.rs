//! Honest clients on a [`Network`].

use super::network::{Event, Network};
use crate::game::Millis;
use crate::game::race::{Act, Item, Race};
use crate::room::{Client, Code, ConnectionId, Intent, Invitation, Replica, SocketCommand};

/// Each way, so an answer takes 300 ms.
const DELAY: Millis = 150;
const FRAME: Millis = 50;

pub struct Player {
    pub client: Client,
    pub replica: Option<Replica>,
    pub connection: Option<ConnectionId>,
    /// Whether its connections fail.
    pub is_offline: bool,
    /// The bytes that it has been sent.
    pub received: usize,
}

impl Player {
    /// Players with the same `browser` have the same seat.
    pub fn new(name: &str, browser: usize, intent: Intent) -> Self {
        let room = Invitation::new(Some("http://127.0.0.1/"), Code::parse("TEST").unwrap());
        let client = Client::new(room.unwrap(), name, format!("{browser:032}"), intent);
        Self { client, replica: None, connection: None, is_offline: false, received: 0 }
    }

    pub fn race(&self) -> &Race {
        &self.replica.as_ref().expect("a race").race
    }

    /// Each seat's tiles left and place.
    pub fn standings(&self) -> Vec<(usize, Option<usize>)> {
        self.race().seats().iter().map(|seat| (seat.left(), seat.standing.place)).collect()
    }

    /// Makes `act`, and any search that it calls for. Returns whether the rules allow it.
    pub fn act(&mut self, act: Act, now: Millis) -> bool {
        let (now, Some(replica)) = (now as f64 / 1000.0, &mut self.replica) else { return false };
        let is_legal = replica.act(act, &mut self.client, now).is_ok();
        self.search(now);
        is_legal
    }

    fn search(&mut self, now: f64) {
        while let Some(replica) = &mut self.replica
            && let Some(seat) =
                replica.seat.filter(|own| replica.race.waiting().any(|seat| seat == *own))
        {
            if let Some(found) = replica.race.search(seat) {
                replica.act(found, &mut self.client, now).expect("its own search is sound");
            }
        }
    }

    /// Spends an item or takes a pair, if the screen would let it. Returns whether it did.
    pub fn play(&mut self, now: Millis) -> bool {
        let Some(replica @ Replica { seat: Some(seat), race, .. }) = &self.replica else {
            return false;
        };
        let (own, clock) = (&race.seats()[*seat], replica.time(now as f64 / 1000.0) * 1000.0);
        let item = own.racer.items().iter().find_map(|item| match *item {
            Item::Attack(attack) => {
                Some(Act::Attack(attack, race.target_for(*seat, clock as Millis)?))
            }
            item => Some(Act::Use(item)),
        });
        let act = item.or_else(|| own.racer.round().position().moves().pop().map(Act::Pair));
        act.filter(|_| clock >= own.free_at() as f64).is_some_and(|act| self.act(act, now))
    }

    fn exchange(&mut self, network: &mut Network) {
        let now = network.now as f64 / 1000.0;
        while let Some(event) = self.connection.and_then(|it| network.next_event(it)) {
            match event {
                Event::Opened => self.client.opened(),
                Event::Text(text) => {
                    self.received += text.len();
                    self.client.receive(&text, now);
                }
                Event::Closed => {
                    self.connection = None;
                    self.client.closed(now);
                }
            }
        }
        while let Some(command) = self.client.next_command(now) {
            match command {
                SocketCommand::Open(_) => {
                    let connection = *self.connection.insert(network.open());
                    if self.is_offline {
                        network.cut(connection);
                    }
                }
                SocketCommand::Send(text) => {
                    self.connection.iter().for_each(|it| network.send(*it, &text));
                }
                SocketCommand::Close => {
                    self.connection.take().into_iter().for_each(|it| network.close(it));
                }
            }
        }
        match &mut self.replica {
            Some(replica) => {
                replica.follow(&self.client);
                replica.race.take_events();
            }
            None => self.replica = Replica::new(&self.client),
        }
        self.search(now);
    }
}

pub struct Party {
    pub network: Network,
    pub players: Vec<Player>,
}

impl Party {
    /// A lobby with this many in it.
    pub fn of(count: usize, seed: u8) -> Self {
        let player = |number| Player::new(&format!("P{number}"), number, Intent::Open);
        let players = (0..count).map(player).collect();
        let mut party = Self { network: Network::new(seed, DELAY), players };
        party.wait(1000);
        party
    }

    pub fn wait(&mut self, time: Millis) {
        // A long wait takes longer steps.
        let frame = if time > 60_000 { 20 * FRAME } else { FRAME };
        for _ in 0..time.div_ceil(frame) {
            self.players.iter_mut().for_each(|player| player.exchange(&mut self.network));
            self.network.run_to(self.network.now + frame);
        }
    }

    pub fn play(&mut self, player: usize) -> bool {
        self.players[player].play(self.network.now)
    }

    pub fn cut(&mut self, player: usize) {
        self.players[player].connection.into_iter().for_each(|it| self.network.cut(it));
    }

    /// Forgets all but the token.
    pub fn reload(&mut self, player: usize) {
        self.cut(player);
        let intent = self.players[player].client.intent();
        self.players[player] = Player::new(&format!("P{player}"), player, intent);
    }
}
