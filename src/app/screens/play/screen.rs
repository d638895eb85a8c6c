//! The play screen: input, pausing, and going on to other games and screens.

use super::action::Action;
use super::author_notes::{Intro, spoken};
use super::celebration::Milestone;
use super::hud::LOW_SECONDS;
use super::launch::{Launch, chosen_quick};
use super::layout::Layout;
use super::session::Session;
use super::{cards, celebration, hud, missed, sharing, strip, words};
use crate::app::board::Steered;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::{GameRoute, Route, Scene};
use crate::app::screens::help::Help;
use crate::app::screens::race::race_best;
use crate::app::screens::replay::ReplayScreen;
use crate::app::screens::settings::SettingsScreen;
use crate::app::screens::x_ray;
use crate::app::sound::Sound;
use crate::app::widgets::combo::{self, Combo};
use crate::app::widgets::dialogs::Confirm;
use crate::game::{Command, Dealing, Game, Mode, Sequel, Setup, score};
use crate::gui::{Event, Gesture, Screen, Style, Wake};
use crate::platform::Key;
use crate::store::GameSlot;

/// A longer gap between frames is a sleeping machine, not the player thinking. With a clock there
/// is a frame every second; without one, only on input.
const LONGEST_TIMED_TICK: f64 = 3.0;
const LONGEST_UNTIMED_TICK: f64 = 120.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// It has not been on screen yet.
    New,
    /// Likewise, and it will start paused.
    Held,
    /// Its author's words are on top, and the clock has not started.
    Reading,
    Running,
    Paused,
    /// A question is on top, which stands in for the pause's card.
    Asking,
    InXRay {
        /// When it was opened, unless it has been counted as help already.
        unpaid_since: Option<f64>,
        is_from_pause: bool,
    },
}

pub struct Play {
    session: Session,
    phase: Phase,

    stars_sounded: u8,
    /// Whether the game before it on this screen was of the same level.
    is_repeat: bool,
    /// Whether the player has asked for the buttons that a first win leaves out.
    shows_more: bool,
}

impl Play {
    pub fn new(game: Game, slot: GameSlot, cx: &Context) -> Self {
        Self {
            session: Session::new(game, slot, cx),
            phase: Phase::New,

            stars_sounded: 0,
            is_repeat: false,
            shows_more: false,
        }
    }

    /// The same, with its clock held until the player is ready.
    pub fn held(self) -> Self {
        Self { phase: Phase::Held, ..self }
    }

    fn scene(&self) -> Scene {
        if matches!(self.phase, Phase::Paused | Phase::Asking) {
            Scene::Paused
        } else {
            self.session.scene()
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.phase == Phase::Running && !self.session.game.round().is_over() {
            self.phase = Phase::Paused;
            self.session.stop_work();
            self.session.save(cx);
            cx.announce(cx.text("play.paused"));
        }
    }

    fn open_x_ray(&mut self, cx: &mut Context) {
        let session = &mut self.session;
        let board = session.game.round().board().clone();
        let answer = |has_shown, cx: &mut Context| cx.answer(Action::LeaveXRay { has_shown });
        x_ray::open(board, &session.view, session.last_try.clone(), answer, cx);
        session.stop_work();
        let has_shown = session.last_try.is_some();
        if has_shown {
            session.apply(Command::XRay, cx);
        } else {
            session.save(cx);
        }
        let is_from_pause = self.phase == Phase::Paused;
        self.phase =
            Phase::InXRay { unpaid_since: (!has_shown).then_some(cx.shell.now), is_from_pause };
    }

    /// The X-ray is help if it showed a search. If not, the player has only looked at the board, and
    /// pays in time as anywhere else, though never so much as to lose by it.
    fn leave_x_ray(&mut self, has_shown: bool, cx: &mut Context) {
        let Phase::InXRay { unpaid_since, is_from_pause } = self.phase else { return };
        self.phase = if is_from_pause { Phase::Paused } else { Phase::Running };
        match unpaid_since {
            None => {}
            Some(_) if has_shown => self.session.apply(Command::XRay, cx),
            Some(since) => {
                let spare = self.session.game.round().time_left().map(|left| left - LOW_SECONDS);
                self.session
                    .tick((cx.shell.now - since).min(spare.unwrap_or(LONGEST_UNTIMED_TICK)), cx);
                self.session.save(cx);
            }
        }
    }

    fn ask_to_restart(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        if game.is_finished() || !game.is_begun() {
            return self.restart(cx);
        }
        let (question, accept) = words::restart_question(game);
        cx.push(Confirm::new(cx.say(&question), cx.text(accept), |cx| {
            cx.answer(Action::RestartNow);
        }));
        self.pause(cx);
        self.phase = Phase::Asking;
    }

    fn restart(&mut self, cx: &mut Context) {
        let Session { game, autosave, .. } = &mut self.session;
        if !game.is_finished() {
            autosave.close(game, cx);
            // Or leaving the screen would save it again.
            self.phase = Phase::Paused;
        }
        let again = Dealing::again(game, cx.settings().relaxed, cx.platform.random());
        self.go_on_to(Launch::dealing(again), cx);
    }

    fn play_sequel(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        let launch = match Sequel::of(game) {
            Some(Sequel::Level(mode)) => Launch::of_mode(&mode, None, cx),
            // One run has one clock, or none, whatever the setting has become.
            Some(Sequel::Stage(setup)) => Launch::dealing(Dealing::new(*setup, game.is_relaxed())),
            Some(Sequel::Deal) => {
                let setup = Setup { seed: cx.platform.random(), ..game.setup().clone() };
                Launch::dealing(Dealing::new(setup, cx.settings().relaxed))
            }
            None => return,
        };
        self.go_on_to(launch, cx);
    }

    /// Puts the game of `launch` in place of this one.
    fn go_on_to(&self, launch: Launch, cx: &mut Context) {
        let (mode, own_slot) =
            (self.session.game.mode().clone(), self.session.autosave.slot.clone());
        launch.run(cx, move |launched, cx| match launched {
            Ok((game, slot)) => {
                // A marathon's next stage takes the place of the one that was won.
                let slot = if slot.is_used() { slot } else { own_slot };
                let next = Self { is_repeat: *game.mode() == mode, ..Self::new(game, slot, cx) };
                cx.shell.clear_notice();
                cx.replace(next);
            }
            Err(problem) => cx.complain(problem),
        });
    }

    /// Sounds each star as it lands.
    fn sound_stars(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        let has_stars = self.scene() == Scene::Won && game.is_finished();
        let age = self.celebration_age(cx).filter(|_| has_stars);
        let landed =
            age.map_or(0, celebration::stars_landed).min(score::stars(game.outcome().help));
        if landed > self.stars_sounded {
            self.stars_sounded = landed;
            cx.sound(Sound::Star(landed - 1));
        }
    }

    /// Seconds since the round ended, while that is being celebrated.
    fn celebration_age(&self, cx: &Context) -> Option<f64> {
        let (milestone, age) =
            (self.session.autosave.milestone, cx.shell.now - self.session.changed_at);
        let is_deserved = self.scene() == Scene::Won
            || self.scene() == Scene::TimeUp && milestone == Milestone::NewBest;
        (is_deserved && !cx.shell.reduces_motion && age < milestone.seconds()).then_some(age)
    }

    fn escape(&mut self, cx: &mut Context) {
        let action = match self.scene() {
            Scene::Paused => Action::Resume,
            Scene::Won | Scene::TimeUp => Action::Leave,
            _ => Action::Pause,
        };
        self.act(action, cx);
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if let Some(action) = Action::of_key(key, self.scene()) {
            self.act(action, cx);
            return true;
        }
        if self.scene() != Scene::Playing {
            return false;
        }
        let session = &mut self.session;
        let steered = session.view.steer(key, &session.geometry(cx));
        match steered {
            Some(Steered::Moved) => cx.announce(&session.describe(session.view.cursor, cx)),
            Some(Steered::Confirmed) => session.pick(session.view.cursor, cx),
            Some(Steered::Zoomed) | None => {}
        }
        steered.is_some()
    }

    fn touch(&mut self, gesture: Gesture, cx: &mut Context) {
        let picked = self.session.view.touch(gesture, &self.session.geometry(cx), &cx.shell);
        if let Some(pos) = picked.filter(|_| self.scene() == Scene::Playing) {
            self.session.pick(pos, cx);
        }
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if self.phase != Phase::Running {
            return;
        }
        let shown = |play: &Self| play.session.game.round().time_left().map(f64::ceil);
        let before = shown(self);
        let longest = if before.is_some() { LONGEST_TIMED_TICK } else { LONGEST_UNTIMED_TICK };
        self.session.tick(seconds.min(longest), cx);
        let is_low = |left: f64| left > 0.0 && left <= LOW_SECONDS;
        if shown(self) != before && shown(self).is_some_and(is_low) {
            cx.sound(Sound::LowTime);
        }
    }
}

impl Screen<Context> for Play {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Play { game: GameRoute::of(&self.session.game), scene: self.scene() }
    }

    fn style(&self) -> Style {
        let has_music = self.phase == Phase::Running && !self.session.game.round().is_over();
        let is_plain = self.session.is_classic();
        Style {
            has_music: has_music && !is_plain,
            is_plain,
            ..Style::in_world(self.session.world.id)
        }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, session, scene) = (ui.cx, &self.session, self.scene());
        let (layout, geometry, board) = (
            Layout::of(session.game.round().board(), cx),
            session.geometry(cx),
            session.game.round().board(),
        );
        hud::add(ui, session, &layout);
        if matches!(scene, Scene::Paused | Scene::Loading) {
            session.view.draw_covered(ui, &geometry, board);
        } else {
            session.view.draw(ui, &geometry, board, scene == Scene::Playing);
        }
        if session.guide.has_card() && scene == Scene::Playing {
            session.guide.add_card(ui, &session.game, &layout);
        } else {
            strip::add(ui, session, scene, &layout);
        }
        session.points.draw(ui, hud::score_point(&layout), &cx.shell);
        if self.phase != Phase::Asking {
            cards::add(ui, session, scene, self.shows_more);
        }
        if let Some(age) = self.celebration_age(cx) {
            session.autosave.milestone.draw(ui, cx.shell.window(), age);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let session = &mut self.session;
        match action {
            Action::Pause => self.pause(cx),
            Action::Resume => self.phase = Phase::Running,
            Action::Hint => session.ask_for_hint(cx),
            Action::Shuffle => session.shuffle(cx),
            Action::Undo => session.apply(Command::Undo(1), cx),
            Action::Redo => session.apply(Command::Redo, cx),
            Action::Rewind => {
                session.apply(Command::Undo(session.game.steps_since_winnable().unwrap_or(0)), cx);
            }
            Action::XRay | Action::Why => self.open_x_ray(cx),
            Action::NextCard => session.guide.next_card(cx),
            Action::PlayInWorld => {
                let id = session.world.id;
                cx.change_settings(|settings| settings.quick_world = Some(id.to_owned()));
                let launch = Launch::of_mode(&Mode::Quick(chosen_quick(cx)), None, cx);
                self.go_on_to(launch, cx);
            }
            Action::Turn => session.turn(cx),
            Action::Restart => self.ask_to_restart(cx),
            Action::RestartNow => self.restart(cx),

            Action::LeaveXRay { has_shown } => self.leave_x_ray(has_shown, cx),
            Action::Next => self.play_sequel(cx),
            Action::Practise => {
                if let Some(mode) = missed::practice_after(&session.game) {
                    self.go_on_to(Launch::of_mode(&mode, None, cx), cx);
                }
            }
            Action::ShowSolution => {
                if let Some((board, moves)) = session.game.known_win() {
                    cx.store.note_shown(&session.game);
                    cx.push(ReplayScreen::of_solution(board, moves, &session.view, session.world));
                }
            }
            Action::Watch => {
                let (title, round) = (words::title_of(&session.game, cx), session.game.round());
                cx.push(ReplayScreen::of_round(title, round, &session.view, session.world));
            }
            Action::RaceBest => session.autosave.best_run.iter().for_each(|run| race_best(run, cx)),
            Action::Share => sharing::share(&session.game, session.world, cx),
            Action::Options if session.is_classic() => cx.switch_to(Route::ClassicOptions),
            Action::Options => cx.switch_to(Route::QuickPlay),
            Action::ShowMore => self.shows_more = true,
            Action::Settings => cx.push(SettingsScreen::default()),
            Action::Help => cx.push(Help),
            Action::Leave => cx.pop(),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Escape => self.escape(cx),
            Event::Key(key) => return self.press_key(key, cx),
            Event::Gesture(gesture, _) => self.touch(gesture, cx),
            Event::Tick(seconds) => self.tick(seconds, cx),
            Event::Suspend if self.session.awaits_first_pick => {}
            Event::Suspend => self.pause(cx),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.sound_stars(cx);
        let work = if self.phase == Phase::Running { self.session.work(cx) } else { Wake::Never };
        let round = self.session.game.round();
        let is_timing = self.phase == Phase::Running && self.session.is_timing();
        let clock = hud::wake(round).sooner(combo::wake(Combo::of(round, 0.0), cx));
        work.sooner(self.session.view.update(&cx.shell))
            .sooner(self.session.points.update(&cx.shell))
            .sooner(if is_timing { clock } else { Wake::Never })
            .sooner(Wake::now_if(self.celebration_age(cx).is_some()))
    }

    fn enter(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::New | Phase::Held => {
                self.phase = if self.phase == Phase::Held { Phase::Paused } else { Phase::Running };
                self.session.open(cx);
                let Session { game, author_notes, world, .. } = &self.session;
                if !(author_notes.before.is_empty() || game.is_begun() || self.is_repeat) {
                    cx.push(Intro { author_notes: author_notes.before.clone(), world: world.id });
                    self.phase = Phase::Reading;
                }
            }
            Phase::Reading => self.phase = Phase::Running,
            Phase::Asking => self.phase = Phase::Paused,
            Phase::Running | Phase::Paused | Phase::InXRay { .. } => {}
        }
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let Session { game, view, advice, autosave, .. } = &self.session;
        let (round, board, outcome) = (game.round(), game.round().board(), game.outcome());
        view.report(report, &self.session.geometry(cx));
        if self.phase != Phase::Paused {
            #[cfg(test)]
            report.note(
                "pictures",
                self.session.view.pictures(self.session.game.round().board(), cx),
            );
            report.show_board(game.level().plain_rows(board), board, round.deal().has_marks());
            view.report_faces(report, board);
            report.message = advice.trouble(game).map(|key| cx.text(key).to_owned());
        }
        if self.scene() == Scene::Won {
            report.note("missed", serde_json::json!(self.session.missed));
            report.note("outro", spoken(&self.session.author_notes.after, cx));
        }
        report.note("title", words::title_of(game, cx));
        report.note("score", outcome.score);
        report.note("time_left", round.time_left());
        report.note("seconds", outcome.seconds);
        report.note("help", outcome.help - game.marathon().map_or(0, |run| run.help));
        report.note("shift", board.shift().name());
        report.note("border", board.border());
        report.note("is_saved", autosave.slot.is_used());
    }
}
