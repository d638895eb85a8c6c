//! Rooms and their clients, with 300 ms between a message and its answer.

mod classes;
mod links;
pub mod network;
mod party;
mod people;
mod racing;
mod script;

use crate::board::Shift;
use crate::game::race::{RaceChoices, Strength};
use crate::level::load;
use crate::room::{CloseReason, Intent, Options, Request, Status};
use crate::solve::Size;
use party::{Party, Player};

const SMALL: RaceChoices = RaceChoices {
    size: Size::Small,
    shift: Shift::None,
    items: false,
    rivals: 0,
    strength: Strength::Normal,
};

impl Party {
    /// Just after the countdown.
    fn racing(count: usize, race: RaceChoices) -> Self {
        let mut party = Self::of(count, 1);
        party.players[0].client.choose(Options { race, has_set_items: true, ..Options::default() });
        party.start();
        party
    }

    fn offer(&mut self, file: &str) {
        let set = load("level", file.as_bytes()).unwrap().into_set().unwrap();
        self.players[0].client.offer(&set);
        self.wait(1000);
    }

    fn start(&mut self) {
        self.ask(0, &Request::Start);
        self.wait(3000);
    }

    /// These players move in turn until the first of them has cleared every board.
    fn race(&mut self, players: &[usize]) {
        let seat = self.seat(players[0]).unwrap();
        for turn in 0.. {
            if self.left(players[0], seat) == 0 {
                break;
            }
            players.iter().for_each(|player| _ = self.play(*player));
            self.wait(200);
            assert!(turn < 1000, "the race never ends");
        }
        self.wait(1000);
    }

    fn seat(&self, player: usize) -> Option<usize> {
        self.players[player].replica.as_ref().unwrap().seat
    }

    fn left(&self, seen_by: usize, seat: usize) -> usize {
        self.players[seen_by].race().seats()[seat].left()
    }

    fn places(&self, seen_by: usize) -> Vec<Option<usize>> {
        self.players[seen_by].standings().into_iter().map(|(_, place)| place).collect()
    }

    fn names(&self, seen_by: usize) -> Vec<&str> {
        self.players[seen_by].client.lobby().members.iter().map(|member| &*member.name).collect()
    }

    /// Opens the link in this browser, and returns the new player's index.
    fn join(&mut self, browser: usize) -> usize {
        self.players.push(Player::new(&format!("P{browser}"), browser, Intent::Open));
        self.wait(1000);
        self.players.len() - 1
    }

    /// Through the player's client.
    fn ask(&mut self, player: usize, request: &Request) {
        self.players[player].client.send(request);
        self.wait(500);
    }

    fn set_offline(&mut self, player: usize, is_offline: bool) {
        self.players[player].is_offline = is_offline;
        if is_offline {
            self.cut(player);
        }
    }

    fn status(&self, player: usize) -> &Status {
        self.players[player].client.status()
    }

    fn is_closed(&self, player: usize, why: CloseReason) -> bool {
        *self.status(player) == Status::Closed(why.message())
    }
}
