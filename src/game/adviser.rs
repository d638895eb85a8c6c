//! Keeps track of whether the position can still be won, a slice of search at a time.

use std::collections::BTreeMap;

use super::history::History;
use crate::board::{Mark, Move};
use crate::rules::Position;
use crate::solve::{BombRoute, Solver, Verdict};

/// What is known about the present position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It is proven winnable, starting with this move.
    Winning(Move),
    /// It is proven lost.
    Lost,
    /// The search is still going.
    Thinking,
    /// The search ran out of budget.
    Unknown,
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

/// A winning line from the deal and from each shuffle, by its step in the history. A line is changed
/// to follow the player whenever the solver proves their moves sound, so a position is known to be
/// winnable exactly when it lies on one.
pub type Proofs = BTreeMap<usize, Vec<Move>>;

#[derive(Debug, Default)]
enum Search {
    #[default]
    Idle,
    Running(Box<Solver>),
    /// The position is proven winnable, and the proof is being made to head for a bomb.
    HeadingForBomb(BombRoute),
    HeadsForBomb,
    GaveUp,
    ProvedLost,
}

#[derive(Debug, Default)]
pub struct Adviser {
    proofs: Proofs,
    search: Search,
}

impl Adviser {
    /// An adviser that knows `proofs`, if each of them clears its board in `history`.
    pub fn knowing(proofs: Proofs, history: &History) -> Option<Self> {
        let holds = |(step, moves): (&usize, &Vec<Move>)| {
            *step < history.steps().len() && clears(history.position_after(*step), moves)
        };
        proofs.iter().all(holds).then_some(Self { proofs, search: Search::Idle })
    }

    /// The proofs for the deal and for the last shuffle. The others are large and seldom wanted
    /// again, and the solver can stand in for them.
    pub fn proofs_to_keep(&self, history: &History) -> Proofs {
        let kept = |step| Some((step, self.proofs.get(&step)?.clone()));
        [0, history.last_deal()].into_iter().filter_map(kept).collect()
    }

    /// The moves that clear the deal.
    pub fn solution(&self) -> Option<&Vec<Move>> {
        self.proofs.get(&0)
    }

    /// The latest step proven winnable, and the moves that win from it.
    pub fn last_proof(&self, history: &History) -> Option<(usize, &[Move])> {
        let start = history.last_deal();
        let line = self.proofs.get(&start)?;
        let is_same = |(a, b): &(Move, &Move)| a == *b || *a == Move::new(b.to, b.from);
        let followed = history.pairs_since_deal().zip(line).take_while(is_same).count();
        Some((start + followed, &line[followed..]))
    }

    pub fn outlook(&self, history: &History) -> Outlook {
        if self.is_heading_for_bomb(history) { Outlook::Thinking } else { self.proven(history) }
    }

    /// The outlook, before a winning move has been made to head for a bomb.
    fn proven(&self, history: &History) -> Outlook {
        match (self.last_proof(history), &self.search) {
            (Some((step, [next, ..])), _) if step == history.present() => Outlook::Winning(*next),
            (_, Search::ProvedLost) => Outlook::Lost,
            (_, Search::GaveUp) => Outlook::Unknown,
            _ if history.position().is_won() => Outlook::Unknown,
            _ if history.position().has_exploded() => Outlook::Lost,
            _ => Outlook::Thinking,
        }
    }

    /// Starts afresh after a pair is removed, which cannot make a lost position winnable.
    pub fn follow_pair(&mut self, history: &History) {
        self.forget_proofs_from(history.present());
        if !matches!(self.search, Search::ProvedLost) {
            self.forget_search();
        }
    }

    /// Starts afresh after a shuffle.
    pub fn follow_shuffle(&mut self, history: &History) {
        self.forget_proofs_from(history.present());
        self.forget_search();
    }

    /// A new step takes the place of those that were undone, and of their proofs.
    fn forget_proofs_from(&mut self, first: usize) {
        self.proofs.retain(|step, _| *step < first);
    }

    /// Starts afresh on another position.
    pub fn forget_search(&mut self) {
        self.search = Search::Idle;
    }

    /// Notes that `moves` win from the present position.
    pub fn prove(&mut self, history: &History, moves: Vec<Move>) {
        self.proofs.insert(history.last_deal(), history.pairs_since_deal().chain(moves).collect());
        self.forget_search();
    }

    /// Searches on, and returns the outlook once it is settled.
    pub fn think(&mut self, history: &History, work: u64) -> Option<Outlook> {
        let outlook = self.outlook(history);
        if self.is_heading_for_bomb(history) {
            return self.head_for_bomb(history, work);
        } else if outlook != Outlook::Thinking {
            return Some(outlook);
        }
        let mut solver = match std::mem::take(&mut self.search) {
            Search::Running(solver) => solver,
            _ => Box::new(self.solver_for(history)),
        };
        match solver.step(work) {
            Some(Verdict::Winnable(moves)) => self.prove(history, moves),
            Some(Verdict::Unwinnable) => self.search = Search::ProvedLost,
            Some(Verdict::Undecided) => self.search = Search::GaveUp,
            None => self.search = Search::Running(solver),
        }
        if self.is_heading_for_bomb(history) {
            return self.head_for_bomb(history, work);
        }
        Some(self.outlook(history)).filter(|outlook| *outlook != Outlook::Thinking)
    }

    /// Whether the winning move may still change to one that heads for a bomb.
    fn is_heading_for_bomb(&self, history: &History) -> bool {
        history.position().board().count_of(Mark::Bomb) > 0
            && !matches!(self.search, Search::HeadsForBomb)
            && matches!(self.proven(history), Outlook::Winning(_))
    }

    fn head_for_bomb(&mut self, history: &History, work: u64) -> Option<Outlook> {
        let mut route = match std::mem::take(&mut self.search) {
            Search::HeadingForBomb(route) => route,
            _ => BombRoute::new(history.position().board(), self.last_proof(history)?.1),
        };
        let Some(moves) = route.step(work) else {
            self.search = Search::HeadingForBomb(route);
            return None;
        };
        self.prove(history, moves);
        self.search = Search::HeadsForBomb;
        Some(self.outlook(history))
    }

    fn solver_for(&self, history: &History) -> Solver {
        let solver = Solver::new(history.position().board());
        match self.last_proof(history) {
            Some((step, moves)) => solver.guided_by(history.position_after(step).board(), moves),
            None => solver,
        }
    }
}

fn clears(mut position: Position, moves: &[Move]) -> bool {
    for &pair in moves {
        if !position.is_legal(pair) {
            return false;
        }
        position.advance(pair, |_| {});
    }
    position.is_won()
}
