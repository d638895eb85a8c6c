//! One round of play: a deal, and a log of timed commands. A command changes the round at once, and
//! yields an event for a screen to animate at leisure.

use std::cell::OnceCell;

use super::history::History;
use super::limits::{Help, Limits, Tally};
use super::log::{Command, Entry, Millis, millis, seconds};
use super::score;
use super::transcript::{Prologue, Transcript, WrittenBoard};
use crate::board::{Board, Move};
use crate::rules::{Change, Position, Refusal, Standing};

/// What a command led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A pair was removed.
    Linked {
        /// What that did to the board.
        change: Change,
        /// What it scored.
        points: u32,
    },
    /// The tiles were dealt again.
    Shuffled,
    /// Steps were taken back.
    Undone,
    /// A step was played again.
    Redone,
    /// Help was counted, and the board is as it was.
    Helped,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    /// The round is won, or its time is up.
    Over,
    /// The rules refuse the pair.
    Refused(Refusal),
    /// The hints or the shuffles are used up.
    NoneLeft,
    /// The command does not fit the position.
    Impossible,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// Tiles remain but no pair is linked.
    Stuck,
    /// A bomb has gone off. Only undo leads on.
    Exploded,
    /// The board is clear.
    Won,
    /// The time is up.
    TimeUp,
}

/// A round in progress.
#[derive(Clone, Debug)]
pub struct Round {
    transcript: Transcript,
    history: History,
    tally: Tally,
    best_combo: u32,
    /// Time that has passed but is not yet a whole millisecond on the clock.
    spare_millis: f64,
    /// The standing of the present position, once it has been asked for.
    standing: OnceCell<Standing>,
}

impl Round {
    /// A round that starts on `deal`.
    pub fn new(deal: Board, limits: Limits) -> Self {
        let written = WrittenBoard::of(&deal);
        Self {
            transcript: Transcript {
                deal: written,
                limits,
                prologue: None,
                log: Vec::new(),
                clock: 0,
            },
            history: History::new(deal),
            tally: Tally::default(),
            best_combo: 0,
            spare_millis: 0.0,
            standing: OnceCell::new(),
        }
    }

    /// The round that `transcript` tells of, if the rules allow all of it.
    pub fn read(transcript: Transcript) -> Result<Self, &'static str> {
        let mut round = Self::before_log(&transcript)?;
        for Entry(time, command) in transcript.log {
            round.run_clock_to(time);
            round.enact(command).map_err(|_| "a move is not legal")?;
        }
        round.run_clock_to(transcript.clock);
        Ok(round)
    }

    /// The round of `transcript` as it was before the first entry of its log.
    pub(super) fn before_log(transcript: &Transcript) -> Result<Self, &'static str> {
        let mut round = Self::new(transcript.deal.read()?, transcript.limits);
        if let Some(prologue @ Prologue { tally, clock, .. }) = &transcript.prologue {
            prologue.play_on(&mut round.history).ok_or("a move is not legal")?;
            (round.tally, round.transcript.clock) = (*tally, *clock);
            round.transcript.prologue = Some(prologue.clone());
        }
        Ok(round)
    }

    /// Carries out a command at the clock's present time, and logs it.
    pub fn apply(&mut self, command: Command) -> Result<Event, Denial> {
        let event = match command {
            _ if self.is_over() => return Err(Denial::Over),
            Command::Pair(pair) => Event::Linked {
                change: self.position().clone().play(pair).map_err(Denial::Refused)?,
                points: score::pair_points(self.next_combo()),
            },
            Command::Shuffle(_) => Event::Shuffled,
            Command::Undo(_) => Event::Undone,
            Command::Redo => Event::Redone,
            Command::Hint | Command::XRay => Event::Helped,
        };
        self.enact(command)?;
        Ok(event)
    }

    /// [`Round::apply`] without the event, whose path is most of a pair's cost.
    pub(super) fn enact(&mut self, command: Command) -> Result<(), Denial> {
        let count = |times: &mut u32| *times = times.saturating_add(1);
        let present = self.history.present();
        match &command {
            _ if self.is_over() => return Err(Denial::Over),
            Command::Pair(pair) => self.remove(*pair).ok_or(Denial::Impossible)?,
            Command::Shuffle(_) if self.shuffles_left() == Some(0) => return Err(Denial::NoneLeft),
            Command::Shuffle(_) if self.position().has_exploded() => {
                return Err(Denial::Impossible);
            }
            Command::Shuffle(letters) => {
                self.history.shuffle(letters).ok_or(Denial::Impossible)?;
                count(&mut self.tally.help.shuffles);
            }
            Command::Undo(steps) => {
                let earlier = present.checked_sub(*steps).filter(|step| *step < present);
                earlier.and_then(|step| self.history.go_to(step)).ok_or(Denial::Impossible)?;
                self.tally.combo = 0;
                count(&mut self.tally.help.undos);
            }
            Command::Redo => self.history.go_to(present + 1).ok_or(Denial::Impossible)?,
            Command::Hint if self.hints_left() == Some(0) => return Err(Denial::NoneLeft),
            Command::Hint => count(&mut self.tally.help.hints),
            Command::XRay => count(&mut self.tally.help.x_rays),
        }
        self.standing.take();
        self.transcript.log.push(Entry(self.clock(), command));
        Ok(())
    }

    fn remove(&mut self, pair: Move) -> Option<()> {
        let combo = self.next_combo();
        self.history.play(pair, score::pair_points(combo))?;
        self.best_combo = self.best_combo.max(combo);
        let most_pairs = self.tally.most_pairs.max(self.history.now().pairs);
        self.tally = Tally { combo, most_pairs, last_pair_at: self.clock(), ..self.tally };
        Some(())
    }

    fn next_combo(&self) -> u32 {
        if self.limits().no_combo { 1 } else { self.combo().saturating_add(1) }
    }

    /// Lets `seconds` pass. The clock stands still unless there is a move to look for.
    pub fn tick(&mut self, seconds: f64) {
        if self.status() == Status::Playing {
            let passed = self.spare_millis + seconds.max(0.0) * 1000.0;
            self.spare_millis = passed.fract();
            self.run_clock_to(self.clock().saturating_add(passed as Millis));
        }
    }

    /// The clock never goes back, past the time limit, or on after a win.
    pub(super) fn run_clock_to(&mut self, time: Millis) {
        if !self.is_over() {
            self.transcript.clock =
                time.clamp(self.clock(), self.deadline().unwrap_or(Millis::MAX));
        }
    }

    /// The time allowed in all, with what has been gained so far.
    fn deadline(&self) -> Option<Millis> {
        let Limits { time_limit, time_bonus, .. } = self.limits();
        Some(millis(time_limit? + time_bonus * f64::from(self.tally.most_pairs)).max(1))
    }
}

/// What a round has come to.
impl Round {
    /// All that it takes to make this round again.
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The commands so far.
    pub fn log(&self) -> &[Entry] {
        &self.transcript.log
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    /// The position as the rules have it now.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Its board.
    pub fn board(&self) -> &Board {
        self.position().board()
    }

    /// The board as it was dealt.
    pub fn deal(&self) -> &Board {
        self.history.deal()
    }

    /// What the round allows.
    pub fn limits(&self) -> Limits {
        self.transcript.limits
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        match self.standing.get_or_init(|| self.position().standing()) {
            Standing::Won => Status::Won,
            _ if self.is_time_up() => Status::TimeUp,
            Standing::Open => Status::Playing,
            Standing::Stuck => Status::Stuck,
            Standing::Exploded => Status::Exploded,
        }
    }

    /// Whether the round is won or its time is up, after which no command counts.
    pub fn is_over(&self) -> bool {
        self.position().is_won() || self.is_time_up()
    }

    fn is_time_up(&self) -> bool {
        self.deadline().is_some_and(|deadline| self.clock() >= deadline)
    }

    /// Whether anything has been done in it.
    pub fn is_begun(&self) -> bool {
        self.history.steps().len() > 1 || self.help().total() > 0
    }

    /// Whether a step can be undone.
    pub fn can_undo(&self) -> bool {
        self.history.present() > 0
    }

    /// Whether a step can be redone.
    pub fn can_redo(&self) -> bool {
        self.history.present() + 1 < self.history.steps().len()
    }

    /// The time played.
    pub fn clock(&self) -> Millis {
        self.transcript.clock
    }

    /// Seconds left, if there is a limit.
    pub fn time_left(&self) -> Option<f64> {
        Some(seconds(self.deadline()?.saturating_sub(self.clock())))
    }

    /// Hints left, if they are limited.
    pub fn hints_left(&self) -> Option<u32> {
        Some(self.limits().hints?.saturating_sub(self.help().hints))
    }

    /// Shuffles left, if they are limited.
    pub fn shuffles_left(&self) -> Option<u32> {
        Some(self.limits().shuffles?.saturating_sub(self.help().shuffles))
    }

    /// The pairs in the running combo, or 0 once it has lapsed.
    pub fn combo(&self) -> u32 {
        if self.combo_time_left() >= 0.0 { self.tally.combo } else { 0 }
    }

    /// The most pairs that have been in one combo.
    pub fn best_combo(&self) -> u32 {
        self.best_combo
    }

    /// Seconds until the running combo lapses.
    pub fn combo_time_left(&self) -> f64 {
        score::COMBO_SECONDS - seconds(self.clock().saturating_sub(self.tally.last_pair_at))
    }

    /// The points for the pairs removed.
    pub fn points(&self) -> u32 {
        self.history.now().points
    }

    /// The help had so far.
    pub fn help(&self) -> Help {
        self.tally.help
    }
}
