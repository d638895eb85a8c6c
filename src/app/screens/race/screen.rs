//! The race screen: the countdown, play and the results, for players and for watchers.

use macroquad::math::Rect;

use super::action::Action;
use super::feed::Feed;
use super::layout::Place;
use super::people::name_in;
use super::report::ClassReport;
use super::view::{PLACE_WAIT, RaceView};
use super::{cards, hud, overlays, overview, rivals, state};
use crate::app::board::Steered;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::{RaceScene, Route};
use crate::app::screens::help::Help;
use crate::app::screens::replay::ReplayScreen;
use crate::app::screens::settings::SettingsScreen;
use crate::app::slices::in_this_frame;
use crate::app::widgets::combo;
use crate::app::widgets::confetti::draw_confetti;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::sharing::share_ghost;
use crate::game::race::MAX_ITEMS;
use crate::gui::draw::ink;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::{Event, Gesture, Screen, Style, Wake};
use crate::platform::Key;
use crate::room::Request;

const CONFETTI_SECONDS: f64 = 2.4;
/// How often an attack or a wait is drawn: smoothly, or in calm steps.
const FRAME_SECONDS: [f64; 2] = [1.0 / 30.0, 0.25];
/// In a class, standings come just after each second, and their frame shows the clock too.
const CLASS_CLOCK_DELAY: f64 = 0.25;

pub struct RaceScreen {
    view: RaceView,
    /// Whether the pause's card is up. Only a feed that can pause waits for it.
    has_card: bool,
    /// On a shared screen the keyboard's cursor stays in sight while the mouse moves.
    has_keyboard: bool,
    /// The race that was last added to the statistics, and whether as a win.
    counted: Option<(u32, bool)>,
}

impl RaceScreen {
    pub fn new(feed: Box<dyn Feed>, cx: &Context) -> Self {
        let has_card = feed.can_pause() && feed.time() > 0.0;
        Self { view: RaceView::new(feed, cx), has_card, has_keyboard: false, counted: None }
    }

    /// For a player whose own race is over.
    pub fn looking_on(feed: Box<dyn Feed>, cx: &Context) -> Self {
        let mut screen = Self::new(feed, cx);
        screen.view.look_on();
        screen
    }

    fn is_paused(&self) -> bool {
        self.has_card && self.view.feed.can_pause()
    }

    fn is_covered(&self) -> bool {
        self.is_paused() || !self.view.has_started()
    }

    fn follow(&mut self, cx: &mut Context) {
        self.view.follow(cx);
        self.has_card &= self.view.ending.is_none();
        self.count_result(cx);
    }

    /// Adds the player's race to the statistics once it is over for them. A win may be known later.
    fn count_result(&mut self, cx: &mut Context) {
        let (feed, race) = (&self.view.feed, self.view.feed.race());
        let Some(&seat) = feed.own_seats().first() else { return };
        let Some(own) = race.seats().get(seat).filter(|own| !own.is_racing()) else { return };
        let result = (feed.race_id(), race.winner() == Some(seat));
        if self.counted.replace(result) != Some(result) {
            cx.store.count_race(own.racer.round(), result.1);
        }
    }

    /// The share of the winner's confetti that has fallen, while some is in the air.
    fn confetti(&self, cx: &Context) -> Option<f32> {
        let (feed, age) = (&self.view.feed, cx.shell.now - self.view.ending.as_ref()?.at);
        let has_won = feed.own_seats().contains(&feed.race().winner()?);
        (has_won && !cx.shell.reduces_motion && age < CONFETTI_SECONDS)
            .then_some((age / CONFETTI_SECONDS) as f32)
    }

    fn add_board(&self, ui: &mut Ui<Action>, place: &Place) {
        let (cx, view, feed) = (ui.cx, &self.view, &*self.view.feed);
        let (seat, tiles) = (&feed.race().seats()[place.seat], &view.seats[&place.seat].board);
        let (geometry, board) = (view.geometry(place), seat.racer.round().board());
        let time = feed.time_of(place.seat);
        if self.is_covered() || time < 0.0 {
            tiles.draw_covered(ui, &geometry, board);
        } else {
            let has_keys = view.shown[0] == place.seat;
            let keeps_cursor = self.has_keyboard && has_keys && view.shown.len() > 1;
            tiles.draw_steered(ui, &geometry, board, view.can_act(place.seat), has_keys);
            let pointer = cx.shell.pointer.filter(|at| place.board.contains(*at));
            let lamp = pointer.unwrap_or(geometry.centre(tiles.cursor));
            if keeps_cursor && place.board.contains(geometry.centre(tiles.cursor)) {
                geometry.tile(tiles.cursor, None).cursor(ui, ink::SKY);
            }
            overlays::draw_hindrances(ui, &geometry, seat, lamp, feed.now());
        }
        if !self.is_paused() && time < overlays::GO && view.ending.is_none() {
            overlays::draw_countdown(ui, &geometry, time, &hud::briefing(view, place, cx));
        }
    }

    fn add_boards(&self, ui: &mut Ui<Action>) {
        let (cx, view, layout) = (ui.cx, &self.view, self.view.layout(ui.cx));
        hud::add_top(ui, view, &layout);
        for place in &layout.places {
            self.add_board(ui, place);
            hud::draw_label(ui, view, place);
            hud::draw_strip(ui, view, place);
            hud::add_items(ui, view, place);
        }
        for (seat, card) in &layout.rivals {
            rivals::add(ui, view, *seat, *card, self.is_covered());
        }
        ui.set_notice_area(match (&layout.places[..], layout.track) {
            ([place], Some(_)) => place.strip,
            (_, Some(track)) => track,
            (places, None) => places[0].board.inset(GAP, GAP).take_bottom(ROW),
        });
        for flying in view.flying.iter().filter(|_| !cx.shell.reduces_motion) {
            overlays::draw_flying(ui, flying, &layout, cx);
        }
        match &view.ending {
            Some(ending) => cards::add_results(ui, view, ending),
            None if self.has_card => cards::add_pause(ui, view),
            None => {}
        }
    }

    /// When the clock, a combo, an attack or the countdown next looks different.
    fn next_change(&self, cx: &Context) -> Wake {
        let (view, feed) = (&self.view, &*self.view.feed);
        let (time, now) = (feed.time(), feed.now());
        let frame = Wake::After(FRAME_SECONDS[usize::from(cx.shell.reduces_motion)]);
        let of_seat = |&index: &usize| {
            let seat = &feed.race().seats()[index];
            let is_moving = feed.time_of(index) < overlays::GO
                || seat.attack_at(now).is_some()
                || now < seat.racer.resumes_at()
                || cx.shell.now < view.seats[&index].earned_at + hud::SPARKLE_SECONDS;
            if is_moving { frame } else { combo::wake(hud::combo_of(feed, index), cx) }
        };
        let delay = if feed.is_class() && time > 0.0 { CLASS_CLOCK_DELAY } else { 0.002 };
        let second = Wake::After(time.floor() + 1.0 + delay - time);
        let place =
            view.cleared_at.map_or(Wake::Never, |at| Wake::After(at + PLACE_WAIT - cx.shell.now));
        view.shown.iter().map(of_seat).fold(second.sooner(place), Wake::sooner)
    }

    fn watch(&self, seat: usize, cx: &mut Context) {
        let (view, feed) = (&self.view, &*self.view.feed);
        let (round, tiles) = (feed.race().seats()[seat].racer.round(), &view.seats[&seat].board);
        cx.push(ReplayScreen::of_round(name_in(feed, seat, cx), round, tiles, view.world));
    }

    /// A race that waits is saved, and is left at once. Any other asks first, and once it has
    /// started only the card's button gives it up.
    fn go_back(&mut self, cx: &mut Context) {
        let has_asked = self.has_card && !self.view.has_started();
        if has_asked || self.view.feed.can_pause() || self.view.is_watching() {
            self.act(Action::Leave, cx);
        } else {
            self.escape(cx);
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        let action = match self.view.ending {
            Some(_) => Action::Leave,
            None if self.view.is_overview() => Action::Leave,
            None if self.has_card => Action::Resume,
            None => Action::Pause,
        };
        self.act(action, cx);
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if self.view.ending.is_some() || self.view.is_overview() {
            // These come only while the results' heading has the focus, and were meant for a board.
            return matches!(key, Key::Enter | Key::Char(' ')) || key.direction().is_some();
        }
        let place = self.view.layout(cx).places[0];
        let key = match key {
            Key::Char('p' | 'P') => {
                self.escape(cx);
                return true;
            }
            _ if self.has_card => return false,
            Key::Char(digit @ '1'..='9') if digit as usize - ('1' as usize) < MAX_ITEMS => {
                self.view.spend(place.seat, digit as usize - '1' as usize, cx);
                return true;
            }
            Key::Char('w' | 'W') => Key::Up,
            Key::Char('a' | 'A') => Key::Left,
            Key::Char('s' | 'S') => Key::Down,
            Key::Char('d' | 'D') => Key::Right,
            key => key,
        };
        let (geometry, is_covered) = (self.view.geometry(&place), self.is_covered());
        let Some(view) = self.view.seats.get_mut(&place.seat) else { return false };
        let (steered, cursor) = (view.board.steer(key, &geometry), view.board.cursor);
        self.has_keyboard |= steered.is_some();
        match steered {
            Some(Steered::Moved) if !is_covered && self.view.feed.time_of(place.seat) >= 0.0 => {
                let board = self.view.feed.race().seats()[place.seat].racer.round().board();
                cx.announce(&view.board.describe(cursor, board, cx));
            }
            Some(Steered::Confirmed) => self.view.pick(place.seat, cursor, cx),
            _ => {}
        }
        steered.is_some()
    }

    fn touch(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        if self.view.is_overview() {
            return;
        }
        let layout = self.view.layout(cx);
        let place = layout.places.iter().find(|place| place.board.contains(area.center()));
        let Some(place) = place.filter(|_| !self.has_card) else { return };
        let geometry = self.view.geometry(place);
        if let Some(view) = self.view.seats.get_mut(&place.seat)
            && let Some(pos) = view.board.touch(gesture, &geometry, &cx.shell)
        {
            self.view.pick(place.seat, pos, cx);
        }
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if !self.is_paused() {
            self.view.feed.advance(seconds, cx);
            self.follow(cx);
        }
    }
}

impl Screen<Context> for RaceScreen {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        let scene = match self.view.ending {
            Some(_) => RaceScene::Results,
            None if self.has_card => RaceScene::Paused,
            None if self.view.has_started() => RaceScene::Playing,
            None => RaceScene::Countdown,
        };
        Route::Race { seed: self.view.feed.saved_seed(), scene }
    }

    fn style(&self) -> Style {
        let has_music = !self.is_covered() && self.view.ending.is_none();
        Style { has_music, ..Style::in_world(self.view.world.id) }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        if self.view.is_overview() {
            overview::add(ui, &self.view);
        } else {
            self.add_boards(ui);
        }
        if let Some(time) = self.confetti(cx) {
            draw_confetti(ui, cx.shell.window(), time);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let view = &mut self.view;
        match action {
            Action::Pause => {
                self.has_card = true;
                view.feed.suspend(cx);
            }
            Action::Resume => self.has_card = false,
            Action::Spend { seat, slot } => view.spend(seat, slot, cx),
            Action::Choose(seat) => view.choose(seat),
            Action::GiveUp => {
                self.has_card = false;
                view.give_up(cx);
            }
            Action::LookOn => view.look_on(),
            Action::Rematch => view.feed.ask_rematch(cx),
            Action::SetHeadStart(head_start) => view.feed.set_head_start(head_start),
            Action::StartLate => cx.send_to_room(&Request::StartLate),
            Action::AskToEnd => {
                let (question, race) = (cx.text("room.ask-end").to_owned(), view.feed.race_id());
                let end = move |cx: &mut Context| cx.answer(Action::End(race));
                cx.push(Confirm::new(question, cx.text("room.end-race"), end));
            }
            Action::End(race) => {
                self.has_card = false;
                cx.send_to_room(&Request::End(race));
            }
            Action::Report => cx.push(ClassReport::default()),
            Action::Watch(seat) => self.watch(seat, cx),
            Action::Share => {
                if let Some(ghost) = view.ending.as_ref().and_then(|ending| ending.ghost.as_ref()) {
                    share_ghost(ghost, None, cx);
                }
            }
            Action::Settings => cx.push(SettingsScreen::default()),
            Action::Help => cx.push(Help),
            Action::Leave => {
                if !view.feed.can_pause() {
                    view.give_up(cx);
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
                self.has_card |= self.view.feed.can_pause() && self.view.ending.is_none();
                self.view.feed.suspend(cx);
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let is_busy = in_this_frame(|_, cx| self.view.search(cx), cx).is_none();
        self.follow(cx);
        self.view
            .flying
            .retain(|flying| cx.shell.now - flying.launched_at < overlays::FLIGHT_AND_BURST);
        let is_moving = is_busy || !self.view.flying.is_empty() || self.confetti(cx).is_some();
        let seats = self.view.seats.values_mut().map(|seat| seat.update(cx));
        let wake = seats.fold(Wake::now_if(is_moving), Wake::sooner);
        match self.view.ending {
            _ if self.is_paused() => wake,
            Some(_) => wake.sooner(self.view.feed.wake()),
            None => wake.sooner(self.view.feed.wake()).sooner(self.next_change(cx)),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.load_world(self.view.world);
        self.view.feed.advance(0.0, cx);
        self.follow(cx);
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        state::report(&self.view, report, self.is_covered() || self.has_card, cx);
    }
}
