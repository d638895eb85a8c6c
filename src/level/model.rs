//! A level in memory, and dealing it.

use super::error::LevelError;
use super::pictures::Pictures;
use super::words::{self, Words};
use crate::board::{Board, Cell, Kind, MAX_KINDS, Mark, Move, Pos, Shape, Shift, Slot};
use crate::solve::{self, Dealer, Dealt};
use crate::text::Message;

/// The newest version of the format. A version also fixes what each seed deals.
pub(super) const VERSION: u32 = 3;
pub(super) const DEFAULT_HINTS: u32 = 3;
pub(super) const DEFAULT_SHUFFLES: u32 = 2;
const MOST_DEFAULT_KINDS: usize = 36;

/// A level as its author wrote it. With serde it is its level file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// Any text.
    pub name: String,
    /// Who made it.
    pub author: Option<String>,
    /// What its author says to the player before it.
    pub intro: Option<String>,
    /// What its author says to the player who wins it.
    pub outro: Option<String>,
    /// Seconds to clear the board in, or `None` for no clock.
    pub time_limit: Option<f64>,
    /// Seconds gained per pair.
    pub time_bonus: f64,
    /// How many hints the player gets.
    pub hints: u32,
    /// How many shuffles the player gets.
    pub shuffles: u32,
    /// The seed to deal with, or `None` for a new deal each play.
    pub seed: Option<u64>,
    /// The id of the world to play it in. Any text is kept, since a later release may know it.
    #[doc(hidden)]
    pub theme: Option<String>,
    /// What its author has the tiles show. It never changes a deal.
    #[doc(hidden)]
    pub pictures: Pictures,
    /// Whether letters and numbers are drawn as they are written, and dealt tiles as letters.
    #[doc(hidden)]
    pub letters: bool,
    /// The word pairs that its tiles show, if it is a board of a word list.
    #[doc(hidden)]
    pub words: Option<Words>,
    /// The board before dealing.
    #[doc(hidden)]
    pub shape: Shape,
    /// The author's text for each fixed kind, by its number.
    #[doc(hidden)]
    pub labels: Vec<String>,
    /// How many kinds the author asks dealt tiles to use.
    #[doc(hidden)]
    pub kinds: Option<usize>,
    /// Moves that clear a board with no dealt tiles.
    #[doc(hidden)]
    pub solution: Option<Vec<Move>>,
}

/// A board ready to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The board before the first move.
    pub board: Board,
    /// Moves that clear it. Only a fixed board can be without them.
    pub solution: Option<Vec<Move>>,
}

/// A level being dealt in slices.
#[derive(Debug)]
pub struct Dealing(Stage);

#[derive(Debug)]
enum Stage {
    Dealing { dealer: Dealer, kinds: Vec<Kind> },
    Done(Result<Deal, LevelError>),
}

impl Dealing {
    /// Does about `work` more. The deal does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<Deal, LevelError>> {
        let (dealer, kinds) = match &mut self.0 {
            Stage::Dealing { dealer, kinds } => (dealer, kinds),
            Stage::Done(result) => return Some(result.clone()),
        };
        let renumbered = |Dealt { mut board, solution }| {
            for (pos, kind) in board.tiles().collect::<Vec<_>>() {
                board.set(pos, Cell::Tile(kinds[kind.index()]));
            }
            Deal { board, solution: Some(solution) }
        };
        Some(dealer.step(work)?.map(renumbered).map_err(LevelError::from))
    }
}

impl Level {
    /// A level of this shape, with every other key at its default.
    #[doc(hidden)]
    pub fn new(name: &str, shape: Shape) -> Self {
        let mut level = Self {
            name: name.to_owned(),
            author: None,
            intro: None,
            outro: None,
            time_limit: None,
            time_bonus: 0.0,
            hints: DEFAULT_HINTS,
            shuffles: DEFAULT_SHUFFLES,
            seed: None,
            theme: None,
            pictures: Pictures::default(),
            letters: false,
            words: None,
            shape,
            labels: Vec::new(),
            kinds: None,
            solution: None,
        };
        level.labels = level.distinct_labels();
        level
    }

    /// The oldest version of the format that can hold this level.
    pub(super) fn version(&self) -> u32 {
        if self.words.is_some() {
            return 3;
        }
        let has_old_rules =
            self.shape.marks.is_empty() && Shift::VERSION_1.contains(&self.shape.shift);
        if has_old_rules && self.pictures.is_empty() && !self.letters { 1 } else { 2 }
    }

    /// Where the tiles or walls with this mark are.
    pub(super) fn marked(&self, wanted: Mark) -> impl Iterator<Item = Pos> {
        self.shape.marks.iter().filter(move |(_, mark)| **mark == wanted).map(|(pos, _)| *pos)
    }

    /// The fuse, if there is a bomb for it.
    pub(super) fn fuse(&self) -> Option<u32> {
        self.marked(Mark::Bomb).next().and(self.shape.fuse)
    }

    /// How many kinds the dealt tiles get.
    #[doc(hidden)]
    pub fn dealt_kinds(&self) -> usize {
        let dealt = self.shape.dealt_count();
        self.kinds.unwrap_or(dealt.div_ceil(4).min(MOST_DEFAULT_KINDS)).min(dealt / 2)
    }

    /// The kinds of the fixed tiles, in the order they first appear.
    #[doc(hidden)]
    pub fn fixed_kinds(&self) -> Vec<Kind> {
        let mut seen = [false; MAX_KINDS];
        let first_sight = |slot: &Slot| match *slot {
            Slot::Fixed(kind) if !std::mem::replace(&mut seen[kind.index()], true) => Some(kind),
            _ => None,
        };
        self.shape.slots.iter().filter_map(first_sight).collect()
    }

    /// The kinds that the dealt tiles get, in the dealer's order.
    pub(super) fn kinds_to_deal(&self) -> Vec<Kind> {
        let spare = self.shape_for_dealer().1.into_iter().skip(self.fixed_kinds().len());
        spare.take(self.dealt_kinds()).collect()
    }

    /// Deals a board that can be won. One level and seed always give the same board; the level's
    /// own [`seed`](Self::seed) is not consulted. A board with no dealt tiles comes back as it is.
    pub fn deal(&self, seed: u64) -> Result<Deal, LevelError> {
        self.start_deal(seed).step(u64::MAX).expect("the dealer has a limit")
    }

    /// Gets ready to do what [`Level::deal`] does, in slices.
    #[doc(hidden)]
    pub fn start_deal(&self, seed: u64) -> Dealing {
        Dealing(match self.refuse_problems() {
            Err(error) => Stage::Done(Err(error)),
            Ok(()) if self.shape.dealt_count() == 0 => {
                let solution = self.proven_solution().map(<[Move]>::to_vec);
                Stage::Done(Ok(Deal { board: self.undealt_board(), solution }))
            }
            Ok(()) if let Some(words) = &self.words => {
                let Dealt { board, solution } = words::deal(words, seed);
                Stage::Done(Ok(Deal { board, solution: Some(solution) }))
            }
            Ok(()) => {
                let (shape, kinds) = self.shape_for_dealer();
                Stage::Dealing { dealer: Dealer::new(&shape, self.dealt_kinds(), seed), kinds }
            }
        })
    }

    /// The share of games of random moves that clear this level.
    #[doc(hidden)]
    pub fn win_rate(&self, seed: u64) -> Result<f64, LevelError> {
        self.refuse_problems()?;
        solve::rate(&self.shape_for_dealer().0, self.dealt_kinds(), seed).map_err(LevelError::from)
    }

    /// Gets ready to do what [`Level::win_rate`] does, in slices, for a level with no problems.
    #[doc(hidden)]
    pub fn start_rating(&self, seed: u64) -> solve::Rating {
        solve::Rating::new(&self.shape_for_dealer().0, self.dealt_kinds(), seed)
    }

    /// The board with every dealt tile of one kind.
    pub(super) fn undealt_board(&self) -> Board {
        self.shape.fill(|| Kind::new(0))
    }

    /// The shape with its fixed kinds numbered as they appear, so that a deal does not depend on
    /// how they are spelt; and, by the dealer's number, each kind's number in this level.
    fn shape_for_dealer(&self) -> (Shape, Vec<Kind>) {
        let mut kinds = self.fixed_kinds();
        let mut shape = self.shape.clone();
        for slot in &mut shape.slots {
            if let Some(number) = kinds.iter().position(|&kind| *slot == Slot::Fixed(kind)) {
                *slot = Slot::Fixed(Kind::new(number));
            }
        }
        // A number that has a label but no tile is the last that dealt tiles should take.
        let labelled = span(kinds.iter().copied()).max(self.labels.len());
        let unused = (labelled..labelled + MAX_KINDS).map(|number| Kind::new(number % MAX_KINDS));
        kinds.extend(unused.filter(|kind| !kinds.contains(kind)).collect::<Vec<_>>());
        (shape, kinds)
    }

    fn refuse_problems(&self) -> Result<(), LevelError> {
        self.problems().into_iter().next().map_or(Ok(()), |problem| Err(problem.message.into()))
    }
}

/// One more than the highest number among `kinds`.
pub(super) fn span(kinds: impl IntoIterator<Item = Kind>) -> usize {
    kinds.into_iter().max().map_or(0, |kind| kind.index() + 1)
}

#[doc(hidden)]
impl From<solve::NoDeal> for LevelError {
    fn from(cause: solve::NoDeal) -> Self {
        let cause = Message::new(match cause {
            solve::NoDeal::Fuse => "deal.fuse",
            solve::NoDeal::Ice => "deal.ice",
            solve::NoDeal::Locks => "deal.locks",
            solve::NoDeal::FixedTiles => "deal.fixed-tiles",
            solve::NoDeal::Walls => "deal.walls",
            solve::NoDeal::Shape => "deal.shape",
        });
        Message::new("deal.refused").with_message("cause", cause).into()
    }
}
