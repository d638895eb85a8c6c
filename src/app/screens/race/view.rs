//! One race on show: passes the players' picks and items to the feed, and shows what comes back.

use std::collections::BTreeMap;

use super::feed::Feed;
use super::items;
use super::layout::{Layout, Place};
use super::people::name_in;
use super::seat_view::{SeatView, Showing};
use crate::app::assets::worlds::World;
use crate::app::board::Geometry;
use crate::app::context::Context;
use crate::app::slices::at_once;
use crate::app::sound::Sound;
use crate::board::Pos;
use crate::game::race::{Act, ActError, Attack, Ghost, Item, RaceEvent, StopReason};
use crate::rules::Refusal;
use crate::text::Message;

/// The seconds that a cleared board waits for its place before the results show without it.
pub const PLACE_WAIT: f64 = 2.0;

/// An attack on its way across the screen.
pub struct FlyingAttack {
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
    /// Whether it came while someone at this screen was still picking tiles.
    pub is_sudden: bool,
    /// Whether the player has cleared the board, and has not been given a place.
    awaits_place: bool,
}

pub struct RaceView {
    pub feed: Box<dyn Feed>,
    pub world: &'static World,
    /// The seats whose boards are known. In a class that is only the player's.
    pub seats: BTreeMap<usize, SeatView>,
    /// The seats whose boards are at full size.
    pub shown: Vec<usize>,
    pub flying: Vec<FlyingAttack>,
    pub ending: Option<Ending>,
    /// The rival that the player has chosen to attack.
    pub aim: Option<usize>,
    /// When the player cleared the board, while the results wait for the referee.
    pub cleared_at: Option<f64>,
    /// Whether the player, whose own race is over, has put the results aside to watch the rest.
    is_looking_on: bool,
    /// The race's id, and the player's first seat in it.
    race: (u32, Option<usize>),
    /// The number of the countdown that was last sounded. Zero is the start.
    counted: Option<u32>,
}

/// What is on show.
impl RaceView {
    pub fn layout(&self, cx: &Context) -> Layout {
        Layout::of(&*self.feed, &self.shown, self.rivals(), cx)
    }

    pub fn geometry(&self, place: &Place) -> Geometry {
        let deal = self.feed.race().seats()[place.seat].racer.round().deal();
        self.seats[&place.seat].board.geometry(place.board, deal)
    }

    /// The player's seat, unless they are watching or sharing the screen.
    pub fn only_seat(&self) -> Option<usize> {
        if let [seat] = self.feed.own_seats() { Some(*seat) } else { None }
    }

    /// The seats that have a card beside the board: all the others, or in a class the nearest.
    pub fn rivals(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = if self.feed.is_class() {
            self.feed.nearest().iter().map(|(seat, _)| *seat).collect()
        } else {
            (0..self.feed.race().seats().len()).collect()
        };
        seats.retain(|seat| !self.shown.contains(seat) && *seat < self.feed.race().seats().len());
        seats
    }

    /// The place that `seat` would take now. In a class only the referee knows every standing.
    pub fn rank(&self, seat: usize) -> usize {
        let told = self.feed.nearest().iter().find(|(near, _)| *near == seat);
        told.map_or_else(|| self.feed.race().rank(seat), |(_, rank)| *rank)
    }

    /// Whether the player has no board of their own on show.
    pub fn is_watching(&self) -> bool {
        self.is_looking_on || self.feed.own_seats().is_empty()
    }

    /// Whether everyone's progress shows in place of any board.
    pub fn is_overview(&self) -> bool {
        self.feed.is_class() && self.is_watching()
    }

    /// The seconds since the first start of anyone at this screen.
    pub fn own_time(&self) -> f64 {
        let times = self.feed.own_seats().iter().map(|seat| self.feed.time_of(*seat));
        times.reduce(f64::max).unwrap_or_else(|| self.feed.time())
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
            && !own.racer.is_waiting()
            && own.free_at() <= self.feed.now()
    }

    /// Whom an attack from `seat` would hit: the chosen rival unless they are immune, or else the
    /// leader of those on show.
    pub fn target(&self, seat: usize) -> Option<usize> {
        let (race, now) = (self.feed.race(), self.feed.now());
        let mut rivals = self.rivals();
        rivals.extend(self.shown.iter().filter(|shown| **shown != seat));
        let aim = self.aim.filter(|aim| rivals.contains(aim));
        race.target_among(aim.into_iter(), now).or(race.target_among(rivals.into_iter(), now))
    }

    fn awaits_place(&self) -> bool {
        let standing = self.only_seat().map(|seat| self.feed.race().seats()[seat].standing);
        standing.is_some_and(|standing| standing.left == 0 && standing.place.is_none())
    }

    /// How the race has gone, as a heading.
    pub fn verdict(&self, cx: &Context) -> String {
        let (feed, is_lost) = (&*self.feed, self.feed.has_lost_referee(cx));
        cx.say(&match (feed.race().winner(), feed.ghost()) {
            _ if self.awaits_place() && is_lost => Message::new("race.cleared"),
            _ if self.awaits_place() => Message::new("race.finished-waiting"),
            (None, _) if feed.race().is_over() || is_lost => Message::new("race.over"),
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

/// What the players do.
impl RaceView {
    pub fn new(feed: Box<dyn Feed>, cx: &Context) -> Self {
        let mut view = Self {
            feed,
            world: World::classic(),
            seats: BTreeMap::new(),
            shown: Vec::new(),
            flying: Vec::new(),
            ending: None,
            aim: None,
            cleared_at: None,
            is_looking_on: false,
            race: (0, None),
            counted: None,
        };
        view.reset(cx);
        view
    }

    fn current_race(&self) -> (u32, Option<usize>) {
        (self.feed.race_id(), self.feed.own_seats().first().copied())
    }

    fn reset(&mut self, cx: &Context) {
        let (feed, own) = (&self.feed, self.feed.own_seats());
        self.shown = if own.is_empty() && !feed.is_class() { vec![0] } else { own.to_vec() };
        (self.world, self.is_looking_on) = (World::of_level(feed.level(0)), false);
        (self.ending, self.aim, self.counted, self.cleared_at) = (None, None, None, None);
        self.race = self.current_race();
        self.flying.clear();
        self.seats.clear();
        self.add_seat_views(cx);
    }

    /// Gives a view to each seat that is new, or has come to its next board.
    fn add_seat_views(&mut self, cx: &Context) {
        let (feed, own) = (&*self.feed, self.feed.own_seats());
        for (index, seat) in feed.race().seats().iter().enumerate() {
            let board_index = seat.racer.board_index();
            let is_current = self.seats.get(&index).is_some_and(|it| it.board_index == board_index);
            if !is_current && (own.contains(&index) || !feed.is_class()) {
                let id = if own.get(1) == Some(&index) { "second-board" } else { "board" };
                self.seats.insert(index, SeatView::new(id, seat, feed.level(board_index), cx));
            }
        }
    }

    /// Shows the others, until the race is over.
    pub fn look_on(&mut self) {
        (self.is_looking_on, self.ending) = (true, None);
    }

    pub fn choose(&mut self, seat: usize) {
        if !self.is_watching() {
            self.aim = Some(seat);
        } else if let Some(view) = self.seats.get_mut(&seat) {
            self.shown = vec![seat];
            view.board.show_jump(self.feed.race().seats()[seat].racer.round().board());
        }
    }

    pub fn pick(&mut self, seat: usize, pos: Pos, cx: &mut Context) {
        let (can_act, round) = (self.can_act(seat), self.feed.race().seats()[seat].racer.round());
        let Some(view) = self.seats.get_mut(&seat).filter(|_| can_act) else { return };
        cx.shell.clear_notice();
        if let Some(pair) = view.board.pick_aloud(pos, round, cx)
            && let Err(ActError::Refused(why)) = self.act(seat, Act::Pair(pair), cx)
            && let Some(view) = self.seats.get_mut(&seat)
        {
            view.board.refuse_aloud(pair, &why, cx);
            if why == Refusal::DifferentKinds {
                _ = self.act(seat, Act::Miss(pair), cx);
            }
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
            _ = self.act(seat, Act::Stop(StopReason::GaveUp), cx);
        }
    }

    fn act(&mut self, seat: usize, act: Act, cx: &mut Context) -> Result<(), ActError> {
        self.feed.act(seat, act, cx)?;
        at_once(|_| self.search(cx));
        self.follow(cx);
        Ok(())
    }

    /// Does one slice of the search for a player's shuffle or hint. It is `None` while there is more.
    pub fn search(&mut self, cx: &mut Context) -> Option<()> {
        let own = self.feed.own_seats();
        let Some(seat) = self.feed.race().waiting().find(|seat| own.contains(seat)) else {
            return Some(());
        };
        let found = self.feed.search(seat)?;
        self.feed.act(seat, found, cx).err().map(drop)
    }
}

/// Following the feed.
impl RaceView {
    /// Shows whatever has happened.
    pub fn follow(&mut self, cx: &mut Context) {
        if self.race != self.current_race() {
            self.reset(cx);
            cx.shell.clear_notice();
            cx.load_world(self.world);
        }
        self.count_down(cx);
        for (seat, event) in self.feed.take_events() {
            self.show(seat, &event, cx);
        }
        self.add_seat_views(cx);
        for (&index, view) in &mut self.seats {
            let seat = &self.feed.race().seats()[index];
            if self.feed.time_of(index) >= 0.0 {
                view.start(seat, self.world, self.shown.contains(&index), cx);
            }
            view.catch_up(seat);
            view.follow_mirror(seat, self.feed.now(), cx);
        }
        let race = self.feed.race();
        let is_done = |seat: &usize| !race.seats()[*seat].is_racing();
        let (next, is_lost) = (race.racing().next(), self.feed.has_lost_referee(cx));
        if !self.is_watching() {
            if self.feed.own_seats().iter().all(is_done) {
                self.end(cx);
            }
        } else if race.is_over() || is_lost {
            self.end(cx);
        } else if let Some(next) = next.filter(|_| self.shown.iter().all(is_done)) {
            self.choose(next);
        }
    }

    fn count_down(&mut self, cx: &mut Context) {
        let number = (-self.own_time()).ceil() as u32;
        if self.counted.is_some_and(|counted| counted <= number) {
            return;
        }
        let was_counting = self.counted.replace(number).is_some();
        if number > 0 {
            cx.sound(Sound::LowTime);
            cx.announce(&number.to_string());
        } else if was_counting {
            cx.sound(Sound::Star(2));
            cx.announce(cx.text("race.go"));
        }
    }

    fn show(&mut self, seat: usize, event: &RaceEvent, cx: &mut Context) {
        let layout = matches!(event, RaceEvent::Hinted(_)).then(|| self.layout(cx));
        let place = layout.iter().flat_map(|it| &it.places).find(|place| place.seat == seat);
        let geometry = place.map(|place| self.geometry(place));
        let (feed, is_own) = (&*self.feed, self.feed.own_seats().contains(&seat));
        let showing = match self.shown.contains(&seat) {
            _ if is_own => Showing::Own,
            true => Showing::Watched,
            false => Showing::Miniature,
        };
        if let Some(view) = self.seats.get_mut(&seat) {
            view.show(event, &feed.race().seats()[seat], showing, geometry.as_ref(), cx);
        }
        let is_playing = |own: &usize| feed.race().seats()[*own].is_racing();
        match *event {
            _ if self.ending.is_some() || self.is_overview() => {}
            RaceEvent::Hit { attack, by } => {
                let launched_at = cx.shell.now;
                self.flying.push(FlyingAttack { attack, from: by, to: seat, launched_at });
                if self.shown.contains(&seat) || self.shown.contains(&by) {
                    cx.sound(items::sound_of(attack));
                }
                if self.only_seat() == Some(seat) && by < feed.race().seats().len() {
                    let hit = Message::new("race.hit").with("name", name_in(feed, by, cx));
                    cx.inform(hit.with("item", items::name_of(Item::Attack(attack), cx)));
                }
            }
            RaceEvent::Shielded { by, .. } if self.only_seat() == Some(by) => {
                let name = name_in(feed, seat, cx);
                cx.inform(Message::new("race.shielded").with("name", name));
            }
            // In a class, a notice for each of sixty would never stop.
            RaceEvent::Finished if feed.is_class() && feed.race().winner() != Some(seat) => {}
            RaceEvent::Finished if !is_own && feed.own_seats().iter().all(is_playing) => {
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

    /// Brings on the results, and sounds them once the player's place is known.
    fn end(&mut self, cx: &mut Context) {
        let (awaits_place, now) = (self.awaits_place(), cx.shell.now);
        let is_answer_near = awaits_place && self.feed.banner(cx).is_none();
        match &self.ending {
            Some(ending) if ending.awaits_place == awaits_place => return,
            None if is_answer_near && now < *self.cleared_at.get_or_insert(now) + PLACE_WAIT => {
                return;
            }
            _ => self.cleared_at = None,
        }
        let (race, own) = (self.feed.race(), self.feed.own_seats());
        let standings = || own.iter().map(|seat| race.seats()[*seat].standing);
        let round = self.only_seat().map(|seat| race.seats()[seat].racer.round());
        let ghost = round.filter(|_| race.deals().len() == 1);
        let ghost =
            ghost.and_then(|round| Ghost::of(self.feed.level(0), round, &cx.settings().name));
        cx.shell.clear_notice();
        cx.sound(match race.winner() {
            Some(winner) if own.contains(&winner) && !self.is_looking_on => Sound::Fanfare,
            _ if standings().all(|standing| standing.left == 0) => Sound::Win,
            _ => Sound::Loss,
        });
        cx.announce(&self.verdict(cx));
        let is_sudden = standings().any(|standing| standing.left > 0 && standing.stopped.is_none());
        let (at, time) =
            self.ending.as_ref().map_or((now, self.feed.time()), |it| (it.at, it.time));
        // After a reload, the race may have gone on since the player finished.
        let finished_at = standings().filter_map(|standing| standing.finished_at).max();
        let time =
            finished_at.filter(|_| !self.is_looking_on).map_or(time, |at| at as f64 / 1000.0);
        self.ending = Some(Ending { at, time, ghost, is_sudden, awaits_place });
    }
}
