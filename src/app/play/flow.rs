//! A round's life: its commands, saving it, its end, and what comes next.

use lianliankan::internal::game::{Action, MARATHON_STAGES, Mode, Session, Status, campaign};
use lianliankan::internal::level::Share;
use lianliankan::internal::store::{Progress, Record};
use lianliankan::internal::text::Message;

use super::solution::Solution;
use super::{Command, Lens, Play};
use crate::app::context::Context;
use crate::app::help::open_help;
use crate::app::opening::deal_from_set;
use crate::app::results;
use crate::app::settings::SettingsScreen;
use crate::app::sound::Sound;
use crate::app::x_ray::XRay;
use crate::gui::Screen;

impl Play {
    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Pause => self.pause(cx),
            Command::Resume => self.is_paused = false,
            Command::Hint => self.ask_for_hint(cx),
            Command::Shuffle => self.apply(Action::Shuffle(cx.platform.random()), cx),
            Command::Undo => self.apply(Action::Undo, cx),
            Command::Redo => self.apply(Action::Redo, cx),
            Command::Rewind => self.apply(Action::Rewind, cx),
            Command::ToggleXRay => self.toggle_x_ray(cx),
            Command::Seek(seek) => self.x_ray_mut().into_iter().for_each(|x_ray| x_ray.seek(seek)),
            Command::ToggleSearch => self.lens.iter_mut().for_each(|lens| lens.shows_bfs ^= true),
            Command::NextPair => self.lens.iter_mut().for_each(|lens| lens.trace = None),
            Command::Restart => self.start(self.session.restarted(), cx),
            Command::Next => match self.next_session(cx) {
                Some(Ok(session)) => self.start(session, cx),
                Some(Err(problem)) => cx.complain(problem),
                None => cx.pop(),
            },
            Command::ShowSolution => {
                if let Some((board, moves)) = self.session.game.known_win() {
                    cx.push(Solution::new(board, moves, self.faces(cx)));
                }
            }
            Command::Share => {
                // A marathon's score is not one deal's.
                let is_won =
                    self.name() == "won" && !matches!(self.session.mode, Mode::Marathon(_));
                let mut level = self.session.dealt_level();
                level.name = self.title(cx);
                cx.copy_link(&Share { level, score: is_won.then(|| self.session.outcome().score) });
            }
            Command::Settings => cx.push(SettingsScreen::default()),
            Command::Help => open_help("play", cx),
            Command::Leave => cx.pop(),
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if !self.is_paused && !self.session.game.is_over() {
            (self.is_paused, self.hint_asked_at) = (true, None);
            cx.announce(cx.text("play.paused"));
            self.save(cx);
        }
    }

    fn toggle_x_ray(&mut self, cx: &mut Context) {
        if self.lens.take().is_none() {
            self.apply(Action::XRay, cx);
            let trace = self.last_try.clone().map(|(pair, board)| (XRay::new(&board, pair), board));
            self.lens = Some(Lens { trace, ..Lens::default() });
            self.save(cx);
        }
    }

    fn start(&mut self, session: Session, cx: &mut Context) {
        *self = Self { slot: self.slot.take(), ..Self::new(session) };
        cx.clear_notice();
        self.enter(cx);
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        if self.is_wanted && self.session.mode != Mode::Trial {
            cx.store.save_game(&mut self.slot, &self.session, cx.platform.random());
        }
    }

    /// The round has just been won or lost.
    pub(super) fn finish(&mut self, cx: &mut Context) {
        let is_won = self.session.game.status() == Status::Won;
        (self.lens, self.hint_asked_at) = (None, None);
        cx.clear_notice();
        cx.sound(if is_won { Sound::Win } else { Sound::Loss });
        cx.announce(cx.text(if is_won { "play.won" } else { "play.time-up" }));
        self.effects.end(is_won, cx);
        if !self.session.is_finished() {
            return self.save(cx);
        }
        let counts = is_won || matches!(self.session.mode, Mode::Marathon(_));
        if counts && self.session.mode != Mode::Trial {
            let (key, record) =
                (self.session.record_key(), Record::of(self.session.outcome(), is_won));
            cx.progress = cx.store.update(|progress: &mut Progress| {
                self.is_new_best =
                    progress.record(&key).is_some_and(|old| old.score.value < record.score.value);
                progress.add(key, record);
            });
        }
        if let Some(slot) = self.slot.take() {
            cx.store.drop_game(&slot);
        }
    }

    /// The words on the button that goes on after a win, if anything follows.
    pub(super) fn next_label(&self) -> Option<&'static str> {
        match &self.session.mode {
            Mode::Campaign(id) => (campaign::position(id)? + 1 < campaign::stages().len())
                .then_some("play.next-level"),
            Mode::Marathon(run) => run.goes_on().then_some("play.next-stage"),
            Mode::Quick(_) => Some("play.new-deal"),
            Mode::Set { index, count, .. } if index + 1 < *count => Some("play.next-level"),
            Mode::Set { .. } => (self.session.level.seed.is_none()
                && self.session.level.dealt_kinds() > 0)
                .then_some("play.new-deal"),
            Mode::Daily(_) | Mode::Trial => None,
        }
    }

    fn next_session(&self, cx: &mut Context) -> Option<Result<Session, Message>> {
        let (seed, relaxed) = (cx.platform.random(), cx.settings().relaxed);
        Some(match &self.session.mode {
            Mode::Campaign(id) => Ok(Session::campaign(
                campaign::stages().get(campaign::position(id)? + 1)?,
                seed,
                relaxed,
            )),
            Mode::Marathon(_) => Ok(self.session.next_stage()?),
            Mode::Quick(quick) => Ok(Session::quick(*quick, seed)),
            Mode::Set { id, index, count, .. } if index + 1 < *count => {
                let set = cx
                    .store
                    .set(id)
                    .or_else(|| campaign::examples().find(|set| set.id() == *id))?;
                deal_from_set(
                    &set,
                    (index + 1).min(set.levels.len().checked_sub(1)?),
                    None,
                    None,
                    cx,
                )
            }
            mode => Session::new(mode.clone(), self.session.level.clone(), seed, relaxed)
                .map_err(|error| error.message()),
        })
    }

    pub(super) fn title(&self, cx: &Context) -> String {
        title_of(&self.session, cx)
    }
}

pub fn title_of(session: &Session, cx: &Context) -> String {
    match &session.mode {
        Mode::Campaign(id) if let Some(index) = campaign::position(id) => {
            format!("{} · {}", index + 1, cx.text(&format!("campaign.level.{id}")))
        }
        Mode::Quick(quick) => {
            format!("{} · {}", session.level.name, results::difficulty_name(quick.difficulty, cx))
        }
        Mode::Daily(_) => cx.text("app.daily").to_owned(),
        Mode::Marathon(run) => {
            let stage =
                Message::new("play.marathon-stage").with("stage", run.stage.saturating_add(1));
            cx.say(&stage.with("stages", MARATHON_STAGES))
        }
        _ => lianliankan::internal::text::printable(&session.level.name),
    }
}
