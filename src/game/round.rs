//! One round of play. Actions change the rules' state at once and yield events for the screen to
//! animate at leisure.

use serde::{Deserialize, Serialize};

use super::adviser::{Adviser, Outlook};
use super::history::History;
use super::score;
use crate::board::{Board, Kind, Move, Pos};
use crate::link::Link;
use crate::rules::{Refusal, all_moves, find_link};
use crate::solve::shuffle;

/// The terms a round is played on. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// Seconds to clear the board in.
    pub time_limit: Option<f64>,
    /// Seconds gained per pair.
    pub time_bonus: f64,
    /// Hints allowed.
    pub hints: Option<u32>,
    /// Shuffles allowed.
    pub shuffles: Option<u32>,
    /// Whether the level's own clock was taken away, which counts as help.
    pub relaxed: bool,
}

/// The help a player has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Proven hints given.
    pub hints: u32,
    /// Shuffles made.
    pub shuffles: u32,
    /// Times gone back.
    pub undos: u32,
    /// Times the X-ray was opened.
    pub x_rays: u32,
}

/// Something the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Picks whatever is at this position.
    Pick(Pos),
    /// Asks for a hint from what is known so far.
    Hint,
    /// Deals the remaining tiles again, from this seed.
    Shuffle(u64),
    /// Takes back one step.
    Undo,
    /// Plays an undone step again.
    Redo,
    /// Goes back to the last position proven winnable.
    Rewind,
    /// Opens the X-ray.
    XRay,
}

/// The answer to asking for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A move on a proven winning line.
    Winning(Move),
    /// A legal move with no proof behind it. It costs nothing.
    Guess(Move),
    /// The position is proven lost. It costs nothing.
    Lost,
    /// The hints are used up.
    NoneLeft,
}

/// What an action led to.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are plain from their variants")]
pub enum Event {
    /// A tile was selected.
    Selected,
    /// A pair was removed, and these tiles slid from one place to another.
    Linked { pair: Move, kind: Kind, link: Link, slides: Vec<(Pos, Pos)>, points: u32 },
    /// Two equal tiles were picked that no link joins.
    Refused { pair: Move, why: Refusal },
    /// A hint was asked for.
    Hinted(Hint),
    /// The tiles were dealt again.
    Shuffled,
    /// The shuffles are used up.
    NoShufflesLeft,
    /// No arrangement of these tiles was found that can be won.
    ShuffleCannotHelp,
    /// The board went back or forward in its history.
    Travelled,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// Tiles remain but no pair is linked.
    Stuck,
    /// The board is clear.
    Won,
    /// The time is up.
    Lost,
}

/// A round in progress. Its serialised form is a stored format.
#[derive(Serialize, Deserialize)]
pub struct Game {
    rules: Rules,
    history: History,
    help: Help,
    /// Seconds played.
    elapsed: f64,
    /// The most pairs ever off the board at once. Time is gained on this, so that undo neither
    /// takes time away nor lets it be gained twice.
    most_pairs: u32,
    combo: u32,
    last_pair_at: f64,
    #[serde(skip)]
    selected: Option<Pos>,
    #[serde(skip)]
    hint: Option<Hint>,
    #[serde(skip)]
    adviser: Adviser,
    #[serde(skip)]
    moves: std::cell::OnceCell<Vec<Move>>,
}

impl Game {
    /// A round on `board`. `solution`, if given, must clear it.
    pub fn new(board: Board, solution: Option<Vec<Move>>, rules: Rules) -> Self {
        Self {
            rules,
            history: History::new(board, solution),
            help: Help::default(),
            elapsed: 0.0,
            most_pairs: 0,
            combo: 0,
            last_pair_at: 0.0,
            selected: None,
            hint: None,
            adviser: Adviser::default(),
            moves: std::cell::OnceCell::new(),
        }
    }

    /// Carries out an action. Once the round is won or lost, nothing happens.
    pub fn apply(&mut self, action: Action) -> Option<Event> {
        if self.is_over() {
            return None;
        }
        let done = self.history.done();
        match action {
            Action::Pick(pos) => self.pick(pos),
            Action::Hint => Some(Event::Hinted(self.give_hint())),
            Action::Shuffle(seed) => Some(self.shuffle(seed)),
            Action::Undo => Some(self.travel(done.checked_sub(1)?)),
            Action::Redo => self.can_redo().then(|| self.travel(done + 1)),
            Action::Rewind => Some(self.travel(done - self.steps_since_winnable()?)),
            Action::XRay => {
                self.help.x_rays = self.help.x_rays.saturating_add(1);
                None
            }
        }
    }

    /// Lets `seconds` pass. The clock stands still unless there is a move to look for.
    pub fn tick(&mut self, seconds: f64) {
        if self.status() == Status::Playing {
            self.elapsed =
                (self.elapsed + seconds.max(0.0)).min(self.deadline().unwrap_or(f64::MAX));
        }
    }

    /// Spends `work` on the present position, and returns the outlook if that settles it.
    pub fn think(&mut self, work: u64) -> Option<Outlook> {
        self.adviser.think(&mut self.history, work)
    }

    fn pick(&mut self, pos: Pos) -> Option<Event> {
        let previous = self.selected.take();
        let kind = self.board().kind_at(pos).filter(|_| previous != Some(pos))?;
        let Some(from) = previous.filter(|from| self.board().kind_at(*from) == Some(kind)) else {
            self.selected = Some(pos);
            return Some(Event::Selected);
        };
        let pair = Move::new(from, pos);
        Some(match find_link(self.board(), from, pos) {
            Ok(link) => self.remove(pair, kind, link),
            Err(why) => Event::Refused { pair, why },
        })
    }

    fn remove(&mut self, pair: Move, kind: Kind, link: Link) -> Event {
        self.combo = self.combo().saturating_add(1);
        self.last_pair_at = self.elapsed;
        let points = score::PAIR_POINTS * score::multiplier(self.combo);
        let mut slides = Vec::new();
        self.history.push_pair(pair, points, |from, to| slides.push((from, to)));
        self.most_pairs = self.most_pairs.max(self.history.points().count() as u32);
        self.adviser.follow_move();
        self.forget_position();
        Event::Linked { pair, kind, link, slides, points }
    }

    fn give_hint(&mut self) -> Hint {
        if let Some(shown @ Hint::Winning(_)) = self.hint {
            return shown;
        }
        let hint = match (self.outlook(), self.moves().first()) {
            _ if self.hints_left() == Some(0) => Hint::NoneLeft,
            (Outlook::Winning(pair), _) => Hint::Winning(pair),
            (Outlook::Thinking | Outlook::Unknown, Some(pair)) => Hint::Guess(*pair),
            (Outlook::Lost, _) | (_, None) => Hint::Lost,
        };
        if matches!(hint, Hint::Winning(_)) {
            self.help.hints = self.help.hints.saturating_add(1);
        }
        self.hint = Some(hint);
        if self.hint().is_some() {
            // A tile left selected could pair with a hinted one and make another move.
            self.selected = None;
        }
        hint
    }

    fn shuffle(&mut self, seed: u64) -> Event {
        if self.shuffles_left() == Some(0) {
            return Event::NoShufflesLeft;
        }
        let Ok(dealt) = shuffle(self.board(), seed) else { return Event::ShuffleCannotHelp };
        self.history.push_shuffle(dealt.board, dealt.solution);
        self.help.shuffles = self.help.shuffles.saturating_add(1);
        self.adviser = Adviser::default();
        self.forget_position();
        Event::Shuffled
    }

    fn travel(&mut self, done: usize) -> Event {
        if done < self.history.done() {
            self.help.undos = self.help.undos.saturating_add(1);
        }
        self.history.go_to(done);
        self.combo = 0;
        self.adviser = Adviser::default();
        self.forget_position();
        Event::Travelled
    }

    fn forget_position(&mut self) {
        (self.selected, self.hint) = (None, None);
        self.moves.take();
    }
}

impl Game {
    /// The board as the rules have it now.
    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// The board as dealt, with a solution if one is known.
    pub fn deal(&self) -> (Board, Option<Vec<Move>>) {
        self.history.deal()
    }

    /// The terms of this round.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        if self.board().tile_count() == 0 {
            Status::Won
        } else if self.time_left() == Some(0.0) {
            Status::Lost
        } else if self.moves().is_empty() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    /// Whether the round is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    /// Every legal move.
    pub fn moves(&self) -> &[Move] {
        self.moves.get_or_init(|| all_moves(self.board()))
    }

    /// The tile waiting for its partner.
    pub fn selected(&self) -> Option<Pos> {
        self.selected
    }

    /// The hinted move, until the board changes.
    pub fn hint(&self) -> Option<Move> {
        match self.hint? {
            Hint::Winning(pair) | Hint::Guess(pair) => Some(pair),
            Hint::Lost | Hint::NoneLeft => None,
        }
    }

    /// What is known about winning from here.
    pub fn outlook(&self) -> Outlook {
        self.adviser.outlook(&self.history)
    }

    /// How far back the last position proven winnable is, unless it is this one or there is none.
    pub fn steps_since_winnable(&self) -> Option<usize> {
        let (steps, _) = self.history.last_proof()?;
        Some(self.history.done() - steps).filter(|since| *since > 0)
    }

    /// The last position proven winnable, and the moves that win from it.
    pub fn known_win(&self) -> Option<(Board, Vec<Move>)> {
        let (steps, moves) = self.history.last_proof()?;
        Some((self.history.board_after(steps), moves.to_vec()))
    }

    /// Whether a step can be undone.
    pub fn can_undo(&self) -> bool {
        self.history.done() > 0
    }

    /// Whether a step can be redone.
    pub fn can_redo(&self) -> bool {
        self.history.done() < self.history.len()
    }

    /// Seconds played.
    pub fn elapsed(&self) -> f64 {
        self.elapsed
    }

    /// The seconds allowed in all, with those gained so far.
    fn deadline(&self) -> Option<f64> {
        Some(self.rules.time_limit? + self.rules.time_bonus * f64::from(self.most_pairs))
    }

    /// Seconds left, if there is a limit.
    pub fn time_left(&self) -> Option<f64> {
        Some((self.deadline()? - self.elapsed).max(0.0))
    }

    /// Hints left, if they are limited.
    pub fn hints_left(&self) -> Option<u32> {
        Some(self.rules.hints?.saturating_sub(self.help.hints))
    }

    /// Shuffles left, if they are limited.
    pub fn shuffles_left(&self) -> Option<u32> {
        Some(self.rules.shuffles?.saturating_sub(self.help.shuffles))
    }

    /// The pairs in the running combo, or 0 once it has lapsed.
    pub fn combo(&self) -> u32 {
        if self.combo_time_left() >= 0.0 { self.combo } else { 0 }
    }

    /// Seconds until the running combo lapses.
    pub fn combo_time_left(&self) -> f64 {
        self.last_pair_at + score::COMBO_SECONDS - self.elapsed
    }

    /// The points for the pairs removed.
    pub fn points(&self) -> u32 {
        self.history.points().fold(0, u32::saturating_add)
    }

    /// How many times the player has been helped.
    pub fn help_count(&self) -> u32 {
        let Help { hints, shuffles, undos, x_rays } = self.help;
        [hints, shuffles, undos, x_rays]
            .into_iter()
            .fold(self.rules.relaxed.into(), u32::saturating_add)
    }
}
