//! The race screen: the countdown, play and the results, for players and for watchers.

use macroquad::math::Rect;

use super::action::Action;
use super::arena::Arena;
use super::feed::Feed;
use super::layout::Place;
use super::people::name_in;
use super::{cards, hud, rivals, spells, state};
use crate::app::board::Steered;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::{RaceScene, Route};
use crate::app::screens::help::Help;
use crate::app::screens::replay::ReplayScreen;
use crate::app::screens::settings::SettingsScreen;
use crate::app::widgets::combo;
use crate::app::widgets::confetti::draw_confetti;
use crate::app::widgets::sharing::share_ghost;
use crate::game::race::MAX_ITEMS;
use crate::gui::draw::ink;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::{Event, Gesture, Screen, Style, Wake};
use crate::platform::Key;
use crate::solve::SLICE;

const CONFETTI_SECONDS: f64 = 2.4;
/// How often a spell or a wait is drawn: smoothly, or in calm steps.
const FRAME_SECONDS: [f64; 2] = [1.0 / 30.0, 0.25];

pub struct RaceScreen {
    arena: Arena,
    /// Whether the pause's card is up. Only a feed that can pause waits for it.
    has_card: bool,
    /// On a shared screen the keyboard's cursor stays in sight while the mouse moves.
    has_keyboard: bool,
    /// The race that was last added to the statistics, and whether as a win.
    counted: Option<(u32, bool)>,
}

impl RaceScreen {
    pub fn new(feed: Box<dyn Feed>) -> Self {
        let has_card = feed.can_pause() && feed.time() > 0.0;
        Self { arena: Arena::new(feed), has_card, has_keyboard: false, counted: None }
    }

    /// For a player whose own race is over.
    pub fn looking_on(feed: Box<dyn Feed>) -> Self {
        let mut screen = Self::new(feed);
        screen.arena.look_on();
        screen
    }

    fn is_paused(&self) -> bool {
        self.has_card && self.arena.feed.can_pause()
    }

    fn is_covered(&self) -> bool {
        self.is_paused() || !self.arena.has_started()
    }

    fn follow(&mut self, cx: &mut Context) {
        self.arena.follow(cx);
        self.has_card &= self.arena.ending.is_none();
        self.count_result(cx);
    }

    /// Adds the player's race to the statistics once it is over for them. A win may be known later.
    fn count_result(&mut self, cx: &mut Context) {
        let (feed, race) = (&self.arena.feed, self.arena.feed.race());
        let Some(&seat) = feed.own_seats().first() else { return };
        let Some(own) = race.seats().get(seat).filter(|own| !own.is_racing()) else { return };
        let result = (feed.heat(), race.winner() == Some(seat));
        if self.counted.replace(result) != Some(result) {
            cx.store.count_race(own.racer.round(), result.1);
        }
    }

    /// The share of the winner's confetti that has fallen, while some is in the air.
    fn confetti(&self, cx: &Context) -> Option<f32> {
        let (feed, age) = (&self.arena.feed, cx.shell.now - self.arena.ending.as_ref()?.at);
        let has_won = feed.own_seats().contains(&feed.race().winner()?);
        (has_won && !cx.shell.reduces_motion && age < CONFETTI_SECONDS)
            .then_some((age / CONFETTI_SECONDS) as f32)
    }

    fn add_board(&self, ui: &mut Ui<Action>, place: &Place) {
        let (cx, arena, feed) = (ui.cx, &self.arena, &*self.arena.feed);
        let (seat, view) = (&feed.race().seats()[place.seat], &arena.stations[place.seat].view);
        let (geometry, board) = (arena.geometry(place), seat.racer.round().board());
        if self.is_covered() {
            view.draw_covered(ui, &geometry, board);
        } else {
            let has_keys = arena.shown[0] == place.seat;
            let keeps_cursor = self.has_keyboard && has_keys && arena.shown.len() > 1;
            view.draw_steered(ui, &geometry, board, arena.can_act(place.seat), has_keys);
            let pointer = cx.shell.pointer.filter(|at| place.board.contains(*at));
            let lamp = pointer.unwrap_or(geometry.centre(view.cursor));
            if keeps_cursor && place.board.contains(geometry.centre(view.cursor)) {
                geometry.tile(view.cursor, None).cursor(ui, ink::SKY);
            }
            spells::draw_hindrances(ui, &geometry, seat, lamp, feed.now());
        }
        if !self.is_paused() && feed.time() < spells::GO && arena.ending.is_none() {
            spells::draw_countdown(ui, &geometry, feed.time(), &hud::briefing(arena, place, cx));
        }
    }

    /// When the clock, a combo, a spell or the countdown next looks different.
    fn next_change(&self, cx: &Context) -> Wake {
        let (arena, feed) = (&self.arena, &*self.arena.feed);
        let (time, now) = (feed.time(), feed.now());
        let frame = Wake::After(FRAME_SECONDS[usize::from(cx.shell.reduces_motion)]);
        let of_seat = |&index: &usize| {
            let seat = &feed.race().seats()[index];
            let is_moving = time < spells::GO
                || seat.spell(now).is_some()
                || now < seat.racer.resumes_at()
                || cx.shell.now < arena.stations[index].earned_at + hud::SPARKLE_SECONDS;
            if is_moving { frame } else { combo::wake(hud::combo_of(feed, index), cx) }
        };
        arena.shown.iter().map(of_seat).fold(Wake::After(time.floor() + 1.002 - time), Wake::sooner)
    }

    fn watch(&self, seat: usize, cx: &mut Context) {
        let (arena, feed) = (&self.arena, &*self.arena.feed);
        let (round, view) = (feed.race().seats()[seat].racer.round(), &arena.stations[seat].view);
        cx.push(ReplayScreen::of_round(name_in(feed, seat, cx), round, view, arena.world));
    }

    /// A race that waits is saved, and is left at once. Any other asks first, and once it has
    /// started only the card's button gives it up.
    fn go_back(&mut self, cx: &mut Context) {
        let has_asked = self.has_card && !self.arena.has_started();
        if has_asked || self.arena.feed.can_pause() || self.arena.is_watching() {
            self.act(Action::Leave, cx);
        } else {
            self.escape(cx);
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        let action = match self.arena.ending {
            Some(_) => Action::Leave,
            None if self.has_card => Action::Resume,
            None => Action::Pause,
        };
        self.act(action, cx);
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let place = self.arena.layout(cx).places[0];
        let key = match key {
            _ if self.arena.ending.is_some() => return false,
            Key::Char('p' | 'P') => {
                self.escape(cx);
                return true;
            }
            _ if self.has_card => return false,
            Key::Char(digit @ '1'..='9') if digit as usize - ('1' as usize) < MAX_ITEMS => {
                self.arena.spend(place.seat, digit as usize - '1' as usize, cx);
                return true;
            }
            Key::Char('w' | 'W') => Key::Up,
            Key::Char('a' | 'A') => Key::Left,
            Key::Char('s' | 'S') => Key::Down,
            Key::Char('d' | 'D') => Key::Right,
            key => key,
        };
        let (geometry, is_covered) = (self.arena.geometry(&place), self.is_covered());
        let view = &mut self.arena.stations[place.seat].view;
        let (steered, cursor) = (view.steer(key, &geometry), view.cursor);
        self.has_keyboard |= steered.is_some();
        match steered {
            Some(Steered::Moved) if !is_covered => {
                let board = self.arena.feed.race().seats()[place.seat].racer.round().board();
                cx.announce(&view.describe(cursor, board, cx));
            }
            Some(Steered::Confirmed) => self.arena.pick(place.seat, cursor, cx),
            _ => {}
        }
        steered.is_some()
    }

    fn touch(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        let layout = self.arena.layout(cx);
        let place = layout.places.iter().find(|place| place.board.contains(area.center()));
        let Some(place) = place.filter(|_| !self.has_card) else { return };
        let geometry = self.arena.geometry(place);
        if let Some(pos) = self.arena.stations[place.seat].view.touch(gesture, &geometry, &cx.shell)
        {
            self.arena.pick(place.seat, pos, cx);
        }
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if !self.is_paused() {
            self.arena.feed.advance(seconds, cx);
            self.follow(cx);
        }
    }
}

impl Screen<Context> for RaceScreen {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        let scene = match self.arena.ending {
            Some(_) => RaceScene::Results,
            None if self.has_card => RaceScene::Paused,
            None if self.arena.has_started() => RaceScene::Playing,
            None => RaceScene::Countdown,
        };
        Route::Race { seed: self.arena.feed.saved_seed(), scene }
    }

    fn style(&self) -> Style {
        let has_music = !self.is_covered() && self.arena.ending.is_none();
        Style { has_music, ..Style::in_world(self.arena.world.id) }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, arena, layout) = (ui.cx, &self.arena, self.arena.layout(ui.cx));
        hud::add_top(ui, arena, &layout);
        for place in &layout.places {
            self.add_board(ui, place);
            hud::draw_strip(ui, arena, place);
            hud::add_items(ui, arena, place);
        }
        for (seat, card) in &layout.rivals {
            rivals::add(ui, arena, *seat, *card, self.is_covered());
        }
        ui.set_notice_area(match (&layout.places[..], layout.track) {
            ([place], Some(_)) => place.strip,
            (_, Some(track)) => track,
            (places, None) => places[0].board.inset(GAP, GAP).take_bottom(ROW),
        });
        for missile in arena.missiles.iter().filter(|_| !cx.shell.reduces_motion) {
            spells::draw_missile(ui, missile, &layout, cx);
        }
        match &arena.ending {
            Some(ending) => cards::add_results(ui, arena, ending),
            None if self.has_card => cards::add_pause(ui, arena),
            None => {}
        }
        if let Some(time) = self.confetti(cx) {
            draw_confetti(ui, cx.shell.window(), time);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let arena = &mut self.arena;
        match action {
            Action::Pause => {
                self.has_card = true;
                arena.feed.suspend(cx);
            }
            Action::Resume => self.has_card = false,
            Action::Spend { seat, slot } => arena.spend(seat, slot, cx),
            Action::Choose(seat) => arena.choose(seat),
            Action::GiveUp => {
                self.has_card = false;
                arena.give_up(cx);
            }
            Action::LookOn => arena.look_on(),
            Action::Rematch => arena.feed.ask_rematch(cx),
            Action::Watch(seat) => self.watch(seat, cx),
            Action::Share => {
                if let Some(ghost) = arena.ending.as_ref().and_then(|ending| ending.ghost.as_ref())
                {
                    share_ghost(ghost, None, cx);
                }
            }
            Action::Settings => cx.push(SettingsScreen::default()),
            Action::Help => cx.push(Help),
            Action::Leave => {
                if !arena.feed.can_pause() {
                    arena.give_up(cx);
                }
                return cx.pop();
            }
        }
        self.follow(cx);
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => self.go_back(cx),
            Event::Escape => self.escape(cx),
            Event::Key(key) => return self.press_key(key, cx),
            Event::Gesture(gesture, area) => self.touch(gesture, area, cx),
            Event::Tick(seconds) => self.tick(seconds, cx),
            Event::Suspend => {
                self.has_card |= self.arena.feed.can_pause() && self.arena.ending.is_none();
                self.arena.feed.suspend(cx);
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let race = self.arena.feed.race_mut();
        let is_busy = race.is_busy() && cx.work(|| (!race.step(SLICE)).then_some(())).is_none();
        self.follow(cx);
        self.arena.missiles.retain(|missile| cx.shell.now - missile.launched_at < spells::MISSILE);
        let is_moving = is_busy || !self.arena.missiles.is_empty() || self.confetti(cx).is_some();
        let stations = self.arena.stations.iter_mut().map(|station| station.update(cx));
        let wake = stations.fold(Wake::now_if(is_moving), Wake::sooner);
        match self.arena.ending {
            _ if self.is_paused() => wake,
            Some(_) => wake.sooner(self.arena.feed.wake()),
            None => wake.sooner(self.arena.feed.wake()).sooner(self.next_change(cx)),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.load_world(self.arena.world);
        self.arena.feed.advance(0.0, cx);
        self.follow(cx);
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        state::report(&self.arena, report, self.is_covered() || self.has_card, cx);
    }
}
