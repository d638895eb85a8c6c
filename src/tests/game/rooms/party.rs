//! Honest clients on a [`Network`].

use super::network::{Event, Network};
use crate::board::{Kind, Pos};
use crate::game::Millis;
use crate::game::race::{Act, Item, Race, Seat};
use crate::room::{Client, Code, Invitation, Line, Order, Replica};

/// Each way, so an answer takes 300 ms.
const DELAY: Millis = 150;
const FRAME: Millis = 50;

type Tiles = Vec<(Pos, Kind)>;

pub struct Player {
    pub client: Client,
    pub replica: Option<Replica>,
    pub line: Option<Line>,
}

impl Player {
    pub fn new(name: &str, token: Option<String>) -> Self {
        let room = Invitation::new(Some("http://127.0.0.1/"), Code::parse("TEST").unwrap());
        Self { client: Client::new(room.unwrap(), name, token), replica: None, line: None }
    }

    pub fn race(&self) -> &Race {
        &self.replica.as_ref().expect("a race").race
    }

    /// Each seat's board and place.
    pub fn standing(&self) -> Vec<(Tiles, Option<usize>)> {
        let seats = self.race().seats().iter().enumerate();
        let tiles = |seat: &Seat| seat.racer.round().board().tiles().collect();
        seats.map(|(index, seat)| (tiles(seat), self.race().place(index))).collect()
    }

    /// Spends an item or takes a pair, if the screen would let it. Returns whether it did.
    pub fn play(&mut self, now: Millis) -> bool {
        let now = now as f64 / 1000.0;
        let Some((replica, record)) = self.replica.as_mut().zip(self.client.record()) else {
            return false;
        };
        let Some(seat) = replica.seat else { return false };
        let (own, clock) = (&replica.race.seats()[seat], record.time(now) * 1000.0);
        let item = own.racer.items().iter().find_map(|item| match *item {
            Item::Attack(attack) => {
                Some(Act::Attack(attack, replica.race.target_for(seat, clock as Millis)?))
            }
            item => Some(Act::Use(item)),
        });
        let act = item.or_else(|| own.racer.round().position().moves().pop().map(Act::Pair));
        let act = act.filter(|_| clock >= own.free_at() as f64);
        act.is_some_and(|act| replica.act(act, &mut self.client, now).is_ok())
    }

    fn exchange(&mut self, network: &mut Network) {
        let now = network.now as f64 / 1000.0;
        while let Some(event) = self.line.and_then(|line| network.next_event(line)) {
            match event {
                Event::Opened => self.client.opened(),
                Event::Text(text) => self.client.hear(&text, now),
                Event::Closed => {
                    self.line = None;
                    self.client.closed(now);
                }
            }
        }
        while let Some(order) = self.client.next_order(now) {
            match order {
                Order::Open(_) => self.line = Some(network.open()),
                Order::Send(text) => self.line.iter().for_each(|line| network.send(*line, &text)),
                Order::Close => self.line.take().into_iter().for_each(|line| network.close(line)),
            }
        }
        if let Some(record) = self.client.record() {
            let replica = self.replica.get_or_insert_with(|| Replica::new(record));
            replica.follow(&self.client, now);
            while replica.race.step(1) {}
            replica.race.take_news();
        }
    }
}

pub struct Party {
    pub network: Network,
    pub players: Vec<Player>,
}

impl Party {
    /// A lobby with this many in it.
    pub fn of(count: usize, seed: u8) -> Self {
        let players = (0..count).map(|number| Player::new(&format!("P{number}"), None)).collect();
        let mut party = Self { network: Network::new(seed, DELAY), players };
        party.wait(1000);
        party
    }

    pub fn wait(&mut self, time: Millis) {
        for _ in 0..time.div_ceil(FRAME) {
            self.players.iter_mut().for_each(|player| player.exchange(&mut self.network));
            self.network.run_to(self.network.now + FRAME);
        }
    }

    pub fn play(&mut self, player: usize) -> bool {
        self.players[player].play(self.network.now)
    }

    pub fn cut(&mut self, player: usize) {
        self.players[player].line.into_iter().for_each(|line| self.network.cut(line));
    }

    /// Forgets all but the token.
    pub fn reload(&mut self, player: usize) {
        self.cut(player);
        let token = self.players[player].client.token().map(str::to_owned);
        self.players[player] = Player::new(&format!("P{player}"), token);
    }
}
