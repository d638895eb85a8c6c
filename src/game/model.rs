//! A round in its setting: what is saved, and what "Continue" brings back.

use super::adviser::{Adviser, Hint, Outlook};
use super::attempt::Attempt;
use super::daily::Day;
use super::log::Command;
use super::marathon::Marathon;
use super::mode::{Mode, Place, level_key};
use super::round::{Denial, Event, Round, Status};
use super::score::{self, Outcome};
use super::setup::Setup;
use crate::board::{Board, Move};
use crate::level::{Deal, Level, Share};
use crate::solve::Dealt;

/// A round, the level and mode that it belongs to, and what is known about winning it.
#[derive(Debug)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) round: Round,
    pub(super) adviser: Adviser,
    pub(super) attempt: Attempt,
}

/// Playing.
impl Game {
    /// `solution`, if given, must clear the round's board.
    pub(super) fn new(setup: Setup, round: Round, solution: Option<Vec<Move>>) -> Self {
        let mut adviser = Adviser::default();
        if let Some(moves) = solution {
            adviser.prove(round.history(), moves);
        }
        Self { setup, round, adviser, attempt: Attempt::default() }
    }

    /// The round.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, seconds: f64) {
        self.round.tick(seconds);
    }

    /// Carries out a command.
    pub fn apply(&mut self, command: Command) -> Result<Event, Denial> {
        let event = self.round.apply(command)?;
        match event {
            Event::Linked { .. } => self.adviser.follow_pair(self.round.history()),
            Event::Shuffled => self.adviser.follow_shuffle(self.round.history()),
            Event::Undone | Event::Redone => self.adviser.forget_search(),
            Event::Helped => {}
        }
        Ok(event)
    }

    /// Makes the shuffle that the dealer has found for the present board.
    pub fn shuffle(&mut self, dealt: Dealt) -> Result<Event, Denial> {
        let event = self.apply(Command::shuffle_to(&dealt.board))?;
        self.adviser.prove(self.round.history(), dealt.solution);
        Ok(event)
    }

    /// Spends `work` on the present position, and returns the outlook once it is settled.
    pub fn think(&mut self, work: u64) -> Option<Outlook> {
        self.adviser.think(self.round.history(), work)
    }

    /// What is known about winning from here.
    pub fn outlook(&self) -> Outlook {
        self.adviser.outlook(self.round.history())
    }

    /// A hint from what is known so far. Only a winning move spends one, and only once.
    pub fn hint(&mut self) -> Hint {
        let since_change = self.round.log().iter().rev().map(|entry| &entry.1);
        let mut helps = since_change.take_while(|c| matches!(c, Command::Hint | Command::XRay));
        let is_paid = helps.any(|command| *command == Command::Hint);
        match (self.outlook(), self.round.position().moves().first()) {
            (Outlook::Lost, _) | (_, None) => Hint::Lost,
            (Outlook::Winning(pair), _) if is_paid || self.apply(Command::Hint).is_ok() => {
                Hint::Winning(pair)
            }
            (_, Some(pair)) if self.round.hints_left() != Some(0) => Hint::Guess(*pair),
            _ => Hint::NoneLeft,
        }
    }

    /// How far back the last position proven winnable is, unless it is this one or there is none.
    pub fn steps_since_winnable(&self) -> Option<usize> {
        let (step, _) = self.adviser.last_proof(self.round.history())?;
        Some(self.round.history().present() - step).filter(|since| *since > 0)
    }

    /// The last position proven winnable, and the moves that win from it.
    pub fn known_win(&self) -> Option<(Board, &[Move])> {
        let (step, moves) = self.adviser.last_proof(self.round.history())?;
        Some((self.round.history().position_after(step).board().clone(), moves))
    }
}

/// The setting, and the result.
impl Game {
    /// What was dealt.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What the round is part of.
    pub fn mode(&self) -> &Mode {
        &self.setup.mode
    }

    /// The level as written.
    pub fn level(&self) -> &Level {
        &self.setup.level
    }

    /// Where it is resumed.
    pub fn place(&self) -> Option<Place> {
        self.mode().place(self.level())
    }

    /// Goes on at the place in a set that `mode` names.
    pub fn join_set(&mut self, mode: &Mode) {
        if let (Mode::Set { to_beat: old, .. }, Mode::Set { id, index, count, to_beat }) =
            (self.mode(), mode.clone())
        {
            self.setup.mode = Mode::Set { id, index, count, to_beat: to_beat.or(*old) };
        }
    }

    /// Goes on as a game of `level`, which differs from its own only in its words and its looks.
    pub fn retitle(&mut self, level: &Level) {
        self.setup.level = level.clone();
    }

    /// The board as dealt, with a solution if one is known.
    pub fn deal(&self) -> Deal {
        Deal { board: self.round.deal().clone(), solution: self.adviser.solution().cloned() }
    }

    /// Whether the Relaxed setting took the level's clock away.
    pub fn is_relaxed(&self) -> bool {
        self.level().time_limit.is_some() && self.round.limits().time_limit.is_none()
    }

    /// The run that this is a stage of, if it is a marathon.
    pub fn marathon(&self) -> Option<Marathon> {
        if let Mode::Marathon(run) = self.mode() { Some(*run) } else { None }
    }

    /// Whether it holds any of the player's work.
    pub fn is_begun(&self) -> bool {
        self.round.is_begun() || self.marathon().is_some_and(|run| run.stage > 0)
    }

    /// Whether it must wait for the player. A daily puzzle does once its clock has run, since it is
    /// the same deal when they come back.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_begun() || matches!(self.mode(), Mode::Daily(_)) && self.round.clock() > 0
    }

    /// Whether there is nothing more to play. A marathon ends only with its clock.
    pub fn is_finished(&self) -> bool {
        match self.round.status() {
            Status::Won => self.marathon().is_none(),
            status => status == Status::TimeUp,
        }
    }

    /// The points for the time left after a win.
    pub fn time_points(&self) -> u32 {
        let is_earned = self.round.status() == Status::Won
            && self.marathon().is_none_or(Marathon::earns_time_points);
        score::time_points(self.round.time_left().filter(|_| is_earned))
    }

    /// The score, time and help so far, over all stages.
    pub fn outcome(&self) -> Outcome {
        let earlier = self.marathon().unwrap_or(Marathon::new(0));
        let seconds = u32::try_from(self.round.clock().div_ceil(1000)).unwrap_or(u32::MAX);
        let points = self.round.points().saturating_add(self.time_points());
        let help = self.round.help().total().saturating_add(self.attempt.was_shown.into());
        Outcome {
            score: earlier.points.saturating_add(points),
            seconds: earlier.seconds.saturating_add(seconds),
            help: earlier.help.saturating_add(help),
        }
    }

    /// The score of the friend who shared this deal. It was made on the level's own terms, so a
    /// relaxed game cannot be set against it.
    pub fn score_to_beat(&self) -> Option<u32> {
        if let Mode::Set { to_beat, .. } = self.mode() { *to_beat } else { None }
    }

    /// This very deal on the terms that it was played on, with the score if it was won.
    pub fn share(&self) -> Share {
        let mut level = self.level().fixed(&self.deal());
        level.time_limit = self.round.limits().time_limit;
        let is_won = self.is_finished() && self.round.status() == Status::Won;
        Share { level, score: is_won.then(|| self.outcome().score) }
    }

    /// Notes what is known when it is first opened, on `today`. `salt` is any random number, and
    /// `was_shown` says whether the player has seen this deal's solution.
    pub fn open(&mut self, today: Day, salt: u64, was_shown: bool) {
        // A daily puzzle from a release that noted no day is taken to have been begun on its own.
        let day = match self.mode() {
            Mode::Daily(day) if self.is_begun() => *day,
            _ => today,
        };
        self.attempt.id.get_or_insert(salt);
        self.attempt.begun_on.get_or_insert(day);
        self.attempt.was_shown |= was_shown;
    }

    /// The same in every window that has this attempt open, and through all stages of a marathon.
    pub fn attempt_name(&self) -> Option<String> {
        match self.marathon() {
            Some(run) => Some(format!("marathon/{:x}", run.seed)),
            None => Some(format!("{:x}/{:x}", self.setup.seed, self.attempt.id?)),
        }
    }

    /// The day that it counts for if it ends on `today` in this `hour`. A game that was begun
    /// yesterday has until one o'clock.
    pub fn counts_for(&self, today: Day, hour: u8) -> Day {
        let is_in_grace = |begun: &Day| hour == 0 && today.checked_sub(*begun) == Some(1);
        self.attempt.begun_on.filter(is_in_grace).unwrap_or(today)
    }

    /// Whether the player has turned the board on its side.
    pub fn is_turned(&self) -> bool {
        self.attempt.is_turned
    }

    /// Turns the board on its side, or back.
    pub fn turn(&mut self) {
        self.attempt.is_turned ^= true;
    }

    /// The name that its best results are stored under, when it counts for `today`.
    pub fn record_key(&self, today: Day) -> Option<String> {
        match self.mode() {
            Mode::Quick(quick) => Some(quick.as_played(self.is_relaxed()).record_key()),
            // A streak counts the days whose puzzle was won on the day.
            Mode::Daily(day) if *day < today => Some(format!("daily-late/{day}")),
            Mode::Marathon(_) => Some(Marathon::record_key(self.is_relaxed()).to_owned()),
            Mode::Set { id, index, .. } => Some(level_key(id, *index, self.level())),
            mode => mode.record_key(),
        }
    }
}
