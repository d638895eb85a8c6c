//! One race on show: passes the players' picks and items to the feed, and shows what comes back.

use super::feed::Feed;
use super::items;
use super::layout::{Layout, Place};
use super::people::name_in;
use super::station::{Showing, Station};
use crate::app::assets::Readiness;
use crate::app::assets::worlds::World;
use crate::app::board::{BoardView, Geometry};
use crate::app::context::Context;
use crate::app::slices::at_once;
use crate::app::sound::Sound;
use crate::board::Pos;
use crate::game::race::{Act, Attack, Foul, Ghost, Item, News, Retirement};
use crate::text::Message;

/// An attack on its way.
pub struct Missile {
    pub attack: Attack,
    pub from: usize,
    pub to: usize,
    pub launched_at: f64,
}

/// The player's race is over, though others may still be running.
pub struct Ending {
    pub at: f64,
    /// What the race's clock said.
    pub time: f64,
    /// The player's win, to share.
    pub ghost: Option<Ghost>,
}

pub struct Arena {
    pub feed: Box<dyn Feed>,
    pub world: &'static World,
    /// By seat.
    pub stations: Vec<Station>,
    /// The seats whose boards are at full size.
    pub shown: Vec<usize>,
    pub missiles: Vec<Missile>,
    pub ending: Option<Ending>,
    /// The rival that the player has chosen to attack.
    pub aim: Option<usize>,
    /// Whether the player, whose own race is over, has put the results aside to watch the rest.
    is_looking_on: bool,
    heat: u32,
    /// The number of the countdown that was last sounded. Zero is the start.
    counted: Option<u32>,
}

impl Arena {
    pub fn new(feed: Box<dyn Feed>) -> Self {
        let (stations, shown, missiles) = Default::default();
        let (world, heat) = (World::classic(), feed.heat());
        let mut arena = Self {
            feed,
            world,
            stations,
            shown,
            missiles,
            ending: None,
            aim: None,
            is_looking_on: false,
            heat,
            counted: None,
        };
        arena.reset();
        arena
    }

    fn reset(&mut self) {
        let (feed, own) = (&self.feed, self.feed.own_seats());
        let station = |seat| {
            let id = if own.get(1) == Some(&seat) { "second-board" } else { "board" };
            Station::new(BoardView::of_deal(id, feed.race().deal(), feed.level()))
        };
        self.stations = (0..feed.race().seats().len()).map(station).collect();
        self.shown = if own.is_empty() { vec![0] } else { own.to_vec() };
        (self.world, self.is_looking_on) = (World::of_level(feed.level()), false);
        (self.ending, self.aim, self.counted, self.heat) = (None, None, None, feed.heat());
        self.missiles.clear();
    }

    pub fn layout(&self, cx: &Context) -> Layout {
        Layout::of(&*self.feed, &self.shown, cx)
    }

    pub fn geometry(&self, place: &Place) -> Geometry {
        self.stations[place.seat].view.geometry(place.board, self.feed.race().deal())
    }

    /// The player's seat, unless they are watching or sharing the screen.
    pub fn only_seat(&self) -> Option<usize> {
        if let [seat] = self.feed.own_seats() { Some(*seat) } else { None }
    }

    /// Whether the board at full size is someone else's.
    pub fn is_watching(&self) -> bool {
        self.is_looking_on || self.feed.own_seats().is_empty()
    }

    /// Shows the others, until the race is over.
    pub fn look_on(&mut self) {
        (self.is_looking_on, self.ending) = (true, None);
    }

    pub fn has_started(&self) -> bool {
        self.counted == Some(0)
    }

    /// Whether the player of `seat` can pick a tile or spend an item now.
    pub fn can_act(&self, seat: usize) -> bool {
        let own = &self.feed.race().seats()[seat];
        self.has_started()
            && self.feed.own_seats().contains(&seat)
            && own.is_racing()
            && !own.racer.is_busy()
            && own.free_at() <= self.feed.now()
    }

    /// Whom an attack from `seat` would hit: the chosen rival unless they are immune, or the leader.
    pub fn target(&self, seat: usize) -> Option<usize> {
        let (race, now) = (self.feed.race(), self.feed.now());
        self.aim.filter(|aim| !race.seats()[*aim].is_immune(now)).or(race.target_for(seat, now))
    }

    pub fn choose(&mut self, seat: usize) {
        if self.is_watching() {
            self.shown = vec![seat];
            self.stations[seat]
                .view
                .show_jump(self.feed.race().seats()[seat].racer.round().board());
        } else {
            self.aim = Some(seat);
        }
    }

    pub fn pick(&mut self, seat: usize, pos: Pos, cx: &mut Context) {
        if !self.can_act(seat) {
            return;
        }
        cx.shell.clear_notice();
        let (view, round) =
            (&mut self.stations[seat].view, self.feed.race().seats()[seat].racer.round());
        if let Some(pair) = view.pick_aloud(pos, round, cx)
            && let Err(Foul::Refused(why)) = self.act(seat, Act::Pair(pair), cx)
        {
            self.stations[seat].view.refuse_aloud(pair, &why, cx);
        }
    }

    pub fn spend(&mut self, seat: usize, slot: usize, cx: &mut Context) {
        let held = self.feed.race().seats()[seat].racer.items().get(slot);
        let act = match (held.filter(|_| self.can_act(seat)), self.target(seat)) {
            (None, _) => return,
            (Some(Item::Attack(attack)), Some(target)) => Act::Attack(*attack, target),
            (Some(Item::Attack(_)), None) => return cx.inform(Message::new("race.no-target")),
            (Some(item), _) => Act::Use(*item),
        };
        _ = self.act(seat, act, cx);
    }

    pub fn give_up(&mut self, cx: &mut Context) {
        for seat in self.feed.own_seats().to_vec() {
            _ = self.act(seat, Act::Retire(Retirement::GaveUp), cx);
        }
    }

    fn act(&mut self, seat: usize, act: Act, cx: &mut Context) -> Result<(), Foul> {
        self.feed.act(seat, act, cx)?;
        at_once(|work| (!self.feed.race_mut().step(work)).then_some(()));
        self.follow(cx);
        Ok(())
    }

    /// Shows whatever has happened in the feed.
    pub fn follow(&mut self, cx: &mut Context) {
        if self.heat != self.feed.heat() {
            self.reset();
            cx.shell.clear_notice();
            cx.load_world(self.world);
        }
        self.count_down(cx);
        for (seat, news) in self.feed.race_mut().take_news() {
            self.show(seat, &news, cx);
        }
        let (race, now) = (self.feed.race(), self.feed.now());
        for (station, seat) in self.stations.iter_mut().zip(race.seats()) {
            station.catch_up(seat);
            station.follow_mirror(seat, now, cx);
        }
        let own = self.feed.own_seats();
        let is_done = |seat: &usize| !race.seats()[*seat].is_racing();
        let next = race.racing().next();
        if self.is_watching()
            && let Some(next) = next
        {
            if is_done(&self.shown[0]) {
                self.choose(next);
            }
        } else if own.iter().all(is_done) && self.ending.is_none() {
            self.end(cx);
        }
    }

    fn count_down(&mut self, cx: &mut Context) {
        let number = (-self.feed.time()).ceil() as u32;
        if self.counted.is_some_and(|counted| counted <= number) {
            return;
        }
        let was_counting = self.counted.replace(number).is_some();
        if number > 0 {
            cx.sound(Sound::LowTime);
            return cx.announce(&number.to_string());
        }
        for (seat, station) in self.stations.iter_mut().enumerate() {
            let readiness = cx.assets.readiness(self.world, cx.shell.now);
            station.view.use_pool(if let Readiness::Ready(pool) = readiness { pool } else { "" });
            if self.shown.contains(&seat) {
                station
                    .view
                    .show_deal(self.feed.race().seats()[seat].racer.round().board(), &cx.shell);
            }
        }
        if was_counting {
            cx.sound(Sound::Star(2));
            cx.announce(cx.text("race.go"));
        }
    }

    fn show(&mut self, seat: usize, news: &News, cx: &mut Context) {
        let (feed, is_own) = (&*self.feed, self.feed.own_seats().contains(&seat));
        let showing = match self.shown.contains(&seat) {
            _ if is_own => Showing::Own,
            true => Showing::Watched,
            false => Showing::Miniature,
        };
        let racer = &feed.race().seats()[seat];
        self.stations[seat].show(news, racer, showing, cx);
        match *news {
            _ if self.ending.is_some() => {}
            News::Hinted(pair) if is_own => {
                let layout = self.layout(cx);
                for place in layout.places.iter().filter(|place| place.seat == seat) {
                    let geometry = self.geometry(place);
                    self.stations[seat].view.show_hint(pair, &geometry, &cx.shell);
                    self.stations[seat].view.hint_aloud(pair, racer.racer.round(), cx);
                }
            }
            News::Hit { attack, by } => {
                self.missiles.push(Missile {
                    attack,
                    from: by,
                    to: seat,
                    launched_at: cx.shell.now,
                });
                if self.shown.contains(&seat) || self.shown.contains(&by) {
                    cx.sound(items::sound_of(attack));
                }
                if self.only_seat() == Some(seat) {
                    let hit = Message::new("race.hit").with("name", name_in(feed, by, cx));
                    let item = items::name_of(Item::Attack(attack), cx);
                    cx.inform(hit.with("item", item));
                }
            }
            News::Shielded { by, .. } if self.only_seat() == Some(by) => {
                let name = name_in(feed, seat, cx);
                cx.inform(Message::new("race.shielded").with("name", name));
            }
            News::Finished
                if !is_own
                    && feed.own_seats().iter().all(|own| feed.race().seats()[*own].is_racing()) =>
            {
                cx.sound(Sound::LowTime);
                // On a phone held sideways a notice would cover tiles.
                if !cx.shell.is_short() {
                    let name = name_in(feed, seat, cx);
                    cx.inform(Message::new("race.finished").with("name", name));
                }
            }
            _ => {}
        }
    }

    fn end(&mut self, cx: &mut Context) {
        let (race, own) = (self.feed.race(), self.feed.own_seats());
        let round = self.only_seat().map(|seat| race.seats()[seat].racer.round());
        let ghost =
            round.and_then(|round| Ghost::of(self.feed.level(), round, &cx.settings().name));
        cx.shell.clear_notice();
        cx.sound(match race.winner() {
            Some(winner) if own.contains(&winner) && !self.is_looking_on => Sound::Fanfare,
            _ if ghost.is_some() || own.is_empty() => Sound::Win,
            _ => Sound::Loss,
        });
        cx.announce(&self.verdict(cx));
        self.ending = Some(Ending { at: cx.shell.now, time: self.feed.time(), ghost });
    }

    /// How the race has gone, as a heading.
    pub fn verdict(&self, cx: &Context) -> String {
        let feed = &*self.feed;
        cx.say(&match (feed.race().winner(), feed.ghost()) {
            (None, _) if feed.race().is_over() => Message::new("race.over"),
            (None, _) => Message::new("race.goes-on"),
            (winner, Some((_, true))) if winner == self.only_seat() => {
                Message::new("play.new-best")
            }
            (winner, _) if winner == self.only_seat() => Message::new("race.you-won"),
            (_, Some((_, true))) => Message::new("race.best-stands"),
            (Some(seat), _) => Message::new("race.won").with("name", name_in(feed, seat, cx)),
        })
    }
}
