//! Estimates how much must be cleared before the bombs or keys can go. Frozen, like all of the
//! dealer.

use super::goals::{distances, goal};
use crate::board::{Board, Cell, Kind, Mark, Pos};
use crate::rules::Position;

/// How many of its nearest partners are considered for each goal.
const PARTNERS: usize = 4;
/// How many goals have their routes measured. The rest count as a move each.
const GOALS: usize = 8;

/// Costs, in tiles to remove. A move removes two.
const MOVE: u32 = 2;
const FIXED_TILE: u32 = 3;
const LOCKED_TILE: u32 = 4;
const IMPASSABLE: u32 = 1000;

/// The cheapest route from each goal to a partner.
#[derive(Default)]
pub(super) struct Routes {
    /// Roughly, the tiles to remove until no goal is left.
    pub cost: u32,
    /// The goals and their partners.
    pub ends: Vec<Pos>,
    /// The tiles and crates in between.
    pub blockers: Vec<Pos>,
    /// What finding them cost.
    pub work: usize,
}

impl Routes {
    pub fn find(position: &Position, blank: Kind) -> Self {
        let board = position.board();
        let mut routes = Self::default();
        let Some(goal) = goal(board) else { return routes };
        let costs = Costs::new(position, blank);
        routes.work = board.rows() * board.cols();
        routes.add_goals(&costs, goal);
        let is_locked = |pos: &Pos| board.mark(*pos) == Some(Mark::Lock);
        if goal == Mark::Bomb && routes.ends.iter().chain(&routes.blockers).any(is_locked) {
            routes.add_goals(&costs, Mark::Key);
        }
        routes
    }

    fn add_goals(&mut self, costs: &Costs, goal: Mark) {
        let board = costs.board;
        let count = board.count_of(goal);
        // With fewer moves than bombs, some bombs must go together.
        let is_tight = goal == Mark::Bomb && board.fuse().is_some_and(|fuse| count > fuse as usize);
        self.cost += MOVE * count as u32;
        for from in board.marked(goal).take(GOALS) {
            let is_partner =
                |&(to, kind): &(Pos, Kind)| to != from && board.kind_at(from) == Some(kind);
            let mut partners: Vec<_> = board.tiles().filter(is_partner).map(|(to, _)| to).collect();
            if is_tight && partners.iter().any(|&to| board.mark(to) == Some(goal)) {
                partners.retain(|&to| board.mark(to) == Some(goal));
            }
            self.work += board.tile_count() / 2;
            let rank = |to: &Pos| (from.distance(*to) + costs.to_unblock(*to), *to);
            if partners.len() > PARTNERS {
                partners.select_nth_unstable_by_key(PARTNERS, rank);
                partners.truncate(PARTNERS);
            }
            partners.sort_unstable_by_key(rank);
            self.add_cheapest(costs, from, &partners);
        }
    }

    fn add_cheapest(&mut self, costs: &Costs, from: Pos, partners: &[Pos]) {
        let board = costs.board;
        let (mut least, mut best) = (IMPASSABLE, None);
        for &to in partners {
            for corners in corners(board, from, to) {
                let (mut tiles, mut depth) = (0, costs.to_unblock(from).max(costs.to_unblock(to)));
                for pos in cells_between(from, corners, to) {
                    self.work += 1;
                    tiles += costs.to_remove(pos);
                    depth = depth.max(costs.to_unblock(pos));
                    if tiles + depth >= least {
                        break;
                    }
                }
                if tiles + depth < least {
                    (least, best) = (tiles + depth, Some((corners, to)));
                }
            }
        }
        self.cost += least;
        self.ends.push(from);
        if let Some((corners, to)) = best {
            self.ends.push(to);
            self.blockers
                .extend(cells_between(from, corners, to).filter(|&pos| !board.is_open(pos)));
        }
    }
}

/// What it takes to clear each cell.
struct Costs<'a> {
    board: &'a Board,
    blank: Kind,
    /// By cell, the steps to the nearest tile that could go. Empty if nothing needs it.
    depths: Vec<u8>,
}

impl<'a> Costs<'a> {
    fn new(position: &'a Position, blank: Kind) -> Self {
        let board = position.board();
        let can_pick = |pos: &Pos| position.pick(*pos).is_ok();
        // A tile that is shut in by ice cannot go, so it melts nothing.
        let can_go = |pos: &Pos| {
            can_pick(pos)
                && (!board.blocks().encloses(*pos) || pos.neighbours().iter().any(can_pick))
        };
        let free = board.tiles().map(|(pos, _)| pos).filter(can_go);
        let is_needed = board.count_of(Mark::Ice) + board.count_of(Mark::Crate) > 0;
        Self { board, blank, depths: if is_needed { distances(board, free) } else { Vec::new() } }
    }

    fn to_remove(&self, pos: Pos) -> u32 {
        match self.board.get(pos) {
            None | Some(Cell::Empty) => 0,
            Some(Cell::Tile(kind)) if kind == self.blank => 1,
            Some(Cell::Tile(_)) => FIXED_TILE,
            Some(Cell::Wall) if self.board.mark(pos) == Some(Mark::Crate) => 0,
            Some(Cell::Wall) => IMPASSABLE,
        }
    }

    /// What must come before that. Ice and crates give way one layer with each move.
    fn to_unblock(&self, pos: Pos) -> u32 {
        match self.board.mark(pos) {
            Some(Mark::Ice | Mark::Crate) => MOVE * u32::from(self.depths[self.board.index(pos)]),
            Some(Mark::Lock) => LOCKED_TILE,
            _ => 0,
        }
    }
}

/// The corners of every route of up to two turns, open or not. One may coincide with an end.
fn corners(board: &Board, from: Pos, to: Pos) -> impl Iterator<Item = [Pos; 2]> {
    let lane = i32::from(board.border());
    let rows = if from.col == to.col { 0..0 } else { -lane..board.rows() as i32 + lane };
    let cols = if from.row == to.row { 0..0 } else { -lane..board.cols() as i32 + lane };
    let by_row = move |row| [Pos::new(row, from.col), Pos::new(row, to.col)];
    let by_col = move |col| [Pos::new(from.row, col), Pos::new(to.row, col)];
    rows.map(by_row).chain(cols.map(by_col))
}

fn cells_between(from: Pos, [first, second]: [Pos; 2], to: Pos) -> impl Iterator<Item = Pos> {
    let legs = [(from, first), (first, second), (second, to)];
    legs.into_iter().flat_map(|(start, end)| start.line_to(end)).filter(move |&pos| pos != to)
}
