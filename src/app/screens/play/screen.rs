//! The play screen: input, pausing, and going on to other games and screens.

use macroquad::math::Rect;

use super::action::Action;
use super::celebration::Feat;
use super::hud::LOW_SECONDS;
use super::keeper::Bookmark;
use super::launch::Launch;
use super::layout::Layout;
use super::letters::{Intro, spoken};
use super::scene::Scene;
use super::solution::Solution;
use super::table::Table;
use super::{cards, celebration, hud, strip, words};
use crate::app::board::Steered;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::screens::help::open_help;
use crate::app::screens::race::race_best;
use crate::app::screens::replay::ReplayScreen;
use crate::app::screens::settings::SettingsScreen;
use crate::app::screens::x_ray;
use crate::app::sound::Sound;
use crate::app::widgets::combo::{self, Combo};
use crate::app::widgets::dialogs::{Answer, Confirm};
use crate::app::widgets::sharing::{share_deal, share_ghost};
use crate::game::{Command, Dealing, Game, Sequel, Setup, score};
use crate::gui::{Gesture, Screen, Wake};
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

/// What a screen opened from here comes back with.
enum Reply {
    Restart,
    Play(Box<Game>, GameSlot),
}

pub struct Play {
    table: Table,
    phase: Phase,
    reply: Answer<Reply>,
    search_shown: Answer<()>,
    stars_sounded: u8,
    /// Whether the game before it on this screen was of the same level.
    is_repeat: bool,
}

impl Play {
    pub fn new(game: Game, slot: GameSlot, cx: &Context) -> Self {
        Self {
            table: Table::new(game, slot, cx),
            phase: Phase::New,
            reply: Answer::default(),
            search_shown: Answer::default(),
            stars_sounded: 0,
            is_repeat: false,
        }
    }

    fn scene(&self) -> Scene {
        if matches!(self.phase, Phase::Paused | Phase::Asking) {
            Scene::Paused
        } else {
            self.table.scene()
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.phase == Phase::Running && !self.table.game.round().is_over() {
            self.phase = Phase::Paused;
            self.table.stop_work();
            self.table.save(cx);
            cx.announce(cx.text("play.paused"));
        }
    }

    fn open_x_ray(&mut self, cx: &mut Context) {
        let table = &mut self.table;
        let board = table.game.round().board().clone();
        x_ray::open(board, &table.view, table.last_try.clone(), &self.search_shown, cx);
        table.stop_work();
        let has_shown = self.search_shown.take().is_some();
        if has_shown {
            table.apply(Command::XRay, cx);
        } else {
            table.save(cx);
        }
        let is_from_pause = self.phase == Phase::Paused;
        self.phase = Phase::InXRay { unpaid_since: (!has_shown).then_some(cx.now), is_from_pause };
    }

    /// The X-ray is help if it showed a search. If not, the player has only looked at the board, and
    /// pays in time as anywhere else, though never so much as to lose by it.
    fn pay_for_x_ray(&mut self, unpaid_since: Option<f64>, cx: &mut Context) {
        match (unpaid_since, self.search_shown.take()) {
            (None, _) => {}
            (Some(_), Some(())) => self.table.apply(Command::XRay, cx),
            (Some(since), None) => {
                let spare = self.table.game.round().time_left().map(|left| left - LOW_SECONDS);
                self.table.tick((cx.now - since).min(spare.unwrap_or(LONGEST_UNTIMED_TICK)), cx);
                self.table.save(cx);
            }
        }
    }

    fn ask_to_restart(&mut self, cx: &mut Context) {
        let game = &self.table.game;
        if game.is_finished() || !game.is_begun() {
            return self.restart(cx);
        }
        let (question, accept) = words::restart_question(game);
        cx.push(Confirm::new(cx.say(&question), cx.text(accept), &self.reply, Reply::Restart));
        self.pause(cx);
        self.phase = Phase::Asking;
    }

    fn restart(&mut self, cx: &mut Context) {
        let Table { game, keeper, .. } = &mut self.table;
        if !game.is_finished() {
            keeper.close(game, cx);
        }
        let again = Dealing::again(game, cx.settings().relaxed);
        self.launch(Launch::dealing(again), cx);
    }

    fn play_sequel(&mut self, cx: &mut Context) {
        let game = &self.table.game;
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
        self.launch(launch, cx);
    }

    fn launch(&mut self, launch: Launch, cx: &mut Context) {
        let reply = self.reply.clone();
        launch.run(cx, move |launched, cx| match launched {
            Ok((game, slot)) => reply.give(Reply::Play(Box::new(game), slot)),
            Err(problem) => cx.complain(problem),
        });
        self.take_reply(cx);
    }

    fn take_reply(&mut self, cx: &mut Context) {
        match self.reply.take() {
            Some(Reply::Restart) => self.restart(cx),
            Some(Reply::Play(game, slot)) => {
                // A marathon's next stage takes the place of the one that was won.
                let slot = if slot.is_used() { slot } else { self.table.keeper.slot.clone() };
                let is_repeat = game.mode() == self.table.game.mode();
                *self = Self { is_repeat, ..Self::new(*game, slot, cx) };
                cx.clear_notice();
                self.enter(cx);
            }
            None => {}
        }
    }

    /// Sounds each star as it lands.
    fn sound_stars(&mut self, cx: &mut Context) {
        let game = &self.table.game;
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
        let (feat, age) = (self.table.keeper.feat, cx.now - self.table.changed_at);
        let is_deserved =
            self.scene() == Scene::Won || self.scene() == Scene::TimeUp && feat == Feat::NewBest;
        (is_deserved && !cx.reduces_motion && age < feat.seconds()).then_some(age)
    }
}

impl Screen<Context> for Play {
    type Action = Action;

    fn name(&self) -> &'static str {
        self.scene().name()
    }

    fn look(&self, _cx: &Context) -> Option<&'static str> {
        Some(self.table.world.id)
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, table, scene) = (ui.cx, &self.table, self.scene());
        let (layout, geometry, board) =
            (Layout::of(cx), table.geometry(cx), table.game.round().board());
        hud::add(ui, table, &layout);
        if matches!(scene, Scene::Paused | Scene::Loading) {
            table.view.draw_covered(ui, &geometry, board);
        } else {
            table.view.draw(ui, &geometry, board, scene == Scene::Playing);
        }
        strip::add(ui, table, scene, &layout);
        table.points.draw(ui, hud::score_point(&layout, cx), cx);
        if self.phase != Phase::Asking {
            cards::add(ui, table, scene);
        }
        if let Some(age) = self.celebration_age(cx) {
            table.keeper.feat.draw(ui, cx.window(), age);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let table = &mut self.table;
        match action {
            Action::Pause => self.pause(cx),
            Action::Resume => self.phase = Phase::Running,
            Action::Hint => table.ask_for_hint(cx),
            Action::Shuffle => table.shuffle(cx),
            Action::Undo => table.apply(Command::Undo(1), cx),
            Action::Redo => table.apply(Command::Redo, cx),
            Action::Rewind => {
                table.apply(Command::Undo(table.game.steps_since_winnable().unwrap_or(0)), cx);
            }
            Action::XRay | Action::Why => self.open_x_ray(cx),
            Action::Turn => table.view.turn(),
            Action::Restart => self.ask_to_restart(cx),
            Action::Next => self.play_sequel(cx),
            Action::ShowSolution => {
                if let Some(solution) = Solution::of(table) {
                    cx.push(solution);
                }
            }
            Action::Watch => {
                let (title, round) = (words::title_of(&table.game, cx), table.game.round());
                cx.push(ReplayScreen::new(title, round, &table.view, table.world));
            }
            Action::RaceBest => table.keeper.best_run.iter().for_each(|run| race_best(run, cx)),
            Action::Share => {
                let lines = words::daily_result(&table.game, cx);
                match table.ghost(&cx.settings().name, cx) {
                    Some(ghost) => share_ghost(&ghost, lines, cx),
                    None => share_deal(&table.share(cx), lines, cx),
                }
            }
            Action::Settings => cx.push(SettingsScreen::default()),
            Action::Help => open_help("play", cx),
            Action::Leave => cx.pop(),
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        let action = match self.scene() {
            Scene::Paused => Action::Resume,
            Scene::Won | Scene::TimeUp => Action::Leave,
            _ => Action::Pause,
        };
        self.act(action, cx);
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        if let Some(action) = Action::of_key(key, self.scene()) {
            self.act(action, cx);
            return true;
        }
        if self.scene() != Scene::Playing {
            return false;
        }
        let table = &mut self.table;
        let steered = table.view.steer(key, &table.geometry(cx));
        match steered {
            Some(Steered::Moved) => cx.announce(&table.describe(table.view.cursor, cx)),
            Some(Steered::Confirmed) => table.pick(table.view.cursor, cx),
            Some(Steered::Zoomed) | None => {}
        }
        steered.is_some()
    }

    fn gesture(&mut self, gesture: Gesture, _area: Rect, cx: &mut Context) {
        let picked = self.table.view.touch(gesture, &self.table.geometry(cx), cx);
        if let Some(pos) = picked.filter(|_| self.scene() == Scene::Playing) {
            self.table.pick(pos, cx);
        }
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if self.phase != Phase::Running {
            return;
        }
        let shown = |play: &Self| play.table.game.round().time_left().map(f64::ceil);
        let before = shown(self);
        let longest = if before.is_some() { LONGEST_TIMED_TICK } else { LONGEST_UNTIMED_TICK };
        self.table.tick(seconds.min(longest), cx);
        let is_low = |left: f64| left > 0.0 && left <= LOW_SECONDS;
        if shown(self) != before && shown(self).is_some_and(is_low) {
            cx.sound(Sound::LowTime);
        }
    }

    fn has_music(&self) -> bool {
        self.phase == Phase::Running && !self.table.game.round().is_over()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.sound_stars(cx);
        let work = if self.phase == Phase::Running { self.table.work(cx) } else { Wake::Never };
        let round = self.table.game.round();
        let clock = hud::wake(round).sooner(combo::wake(Combo::of(round, 0.0), cx));
        work.sooner(self.table.view.update(cx))
            .sooner(self.table.points.update(cx))
            .sooner(if self.scene() == Scene::Playing { clock } else { Wake::Never })
            .sooner(Wake::now_if(self.celebration_age(cx).is_some()))
    }

    fn enter(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::New => {
                self.phase = Phase::Running;
                self.table.open(cx);
                let Table { game, letters, world, .. } = &self.table;
                if !(letters.before.is_empty() || game.is_begun() || self.is_repeat) {
                    cx.push(Intro { letters: letters.before.clone(), world: world.id });
                    self.phase = Phase::Reading;
                }
            }
            Phase::Reading => self.phase = Phase::Running,
            Phase::InXRay { unpaid_since, is_from_pause } => {
                self.phase = if is_from_pause { Phase::Paused } else { Phase::Running };
                self.pay_for_x_ray(unpaid_since, cx);
            }
            Phase::Asking => {
                self.phase = Phase::Paused;
                self.take_reply(cx);
            }
            Phase::Running | Phase::Paused => self.take_reply(cx),
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.pause(cx);
    }

    fn bookmark(&self) -> Option<String> {
        serde_json::to_string(&Bookmark::of(&self.table.game)?).ok()
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let Table { game, view, advice, keeper, .. } = &self.table;
        let (round, board, outcome) = (game.round(), game.round().board(), game.outcome());
        view.report(report, &self.table.geometry(cx));
        if self.phase != Phase::Paused {
            #[cfg(test)]
            report.note("pictures", self.table.view.pictures(self.table.game.round().board(), cx));
            report.show_board(game.level().plain_rows(board), board, round.deal().has_marks());
            report.message = advice.trouble(game).map(|key| cx.text(key).to_owned());
        }
        if self.scene() == Scene::Won {
            report.note("outro", spoken(&self.table.letters.after, cx));
        }
        report.note("title", words::title_of(game, cx));
        report.note("score", outcome.score);
        report.note("time_left", round.time_left());
        report.note("seconds", outcome.seconds);
        report.note("help", round.help().total());
        report.note("shift", board.shift().name());
        report.note("border", board.border());
        report.note("is_saved", keeper.slot.is_used());
    }
}
