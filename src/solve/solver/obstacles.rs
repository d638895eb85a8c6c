//! Which moves lead towards the bombs and keys. This changes only how soon a verdict comes.

use crate::board::{Board, Kind, Mark, Move, Pos};
use crate::rules::{Position, matches};

/// How many bombs and keys are looked at, and how many of the nearest partners for each tile.
const GOALS: usize = 6;
const PARTNERS: usize = 5;
/// How many tiles on their routes get a route of their own.
const BLOCKERS: usize = 6;

/// The urgency of a bomb or key, of a tile on its best route, and of a tile on that tile's route.
const URGENCY: [u8; 3] = [8, 3, 1];

/// The tiles that stand between the bombs and keys and their partners.
#[derive(Default)]
pub struct Obstacles {
    /// By cell. Empty where there is no bomb or lock.
    urgencies: Vec<u8>,
    cols: usize,
    /// What finding them cost.
    pub work: usize,
}

impl Obstacles {
    pub fn find(position: &Position) -> Self {
        let board = position.board();
        let keys = board.marked(Mark::Key).filter(|_| board.count_of(Mark::Lock) > 0);
        let mut wanted: Vec<_> = board.marked(Mark::Bomb).chain(keys).collect();
        if wanted.is_empty() {
            return Self::default();
        }
        let tiles: Vec<_> = board.tiles().collect();
        let urgencies = vec![0; board.rows() * board.cols()];
        let mut obstacles = Self { urgencies, cols: board.cols(), work: tiles.len() };
        obstacles.raise(&wanted, URGENCY[0]);
        for (most, urgency) in [(GOALS, URGENCY[1]), (BLOCKERS, URGENCY[2])] {
            wanted.truncate(most);
            obstacles.work += wanted.len() * (tiles.len() / 8 + 8 * (board.rows() + board.cols()));
            wanted = wanted.iter().flat_map(|&pos| blockers(position, &tiles, pos)).collect();
            obstacles.raise(&wanted, urgency);
        }
        obstacles
    }

    /// The greater, the sooner `pair` should be tried.
    pub fn urgency(&self, pair: Move) -> u8 {
        let of = |pos| self.urgencies.get(self.index(pos)).copied().unwrap_or(0);
        of(pair.from) + of(pair.to)
    }

    fn raise(&mut self, cells: &[Pos], urgency: u8) {
        for &pos in cells {
            let index = self.index(pos);
            self.urgencies[index] = self.urgencies[index].max(urgency);
        }
    }

    fn index(&self, pos: Pos) -> usize {
        pos.row as usize * self.cols + pos.col as usize
    }
}

/// The tiles to remove before the one at `from` can go by its least blocked route.
fn blockers(position: &Position, tiles: &[(Pos, Kind)], from: Pos) -> Vec<Pos> {
    let board = position.board();
    let Some(kind) = board.kind_at(from) else { return Vec::new() };
    let is_partner =
        |&(to, other): &(Pos, Kind)| (to != from && matches(kind, other)).then_some(to);
    let mut partners: Vec<_> = tiles.iter().filter_map(is_partner).collect();
    partners.sort_by_key(|&to| from.distance(to));
    partners.truncate(PARTNERS);
    let cost = |route: &Route| {
        blocked_cells(board, route) + 2 * u32::from(position.pick(route[3]).is_err())
    };
    let best = partners.into_iter().flat_map(|to| routes(board, from, to)).min_by_key(cost);
    let Some(route) = best else { return Vec::new() };
    let mut cells: Vec<_> = route.windows(2).flat_map(|leg| leg[0].line_to(leg[1])).collect();
    cells.retain(|&pos| pos != route[3] && board.kind_at(pos).is_some());
    // Ice melts when any neighbour goes.
    if board.mark(route[3]) == Some(Mark::Ice) || board.mark(from) == Some(Mark::Ice) {
        let iced = if board.mark(from) == Some(Mark::Ice) { from } else { route[3] };
        cells.extend(iced.neighbours().into_iter().filter(|&pos| board.kind_at(pos).is_some()));
    }
    cells
}

/// Two tiles and the two corners between them. A corner may coincide with the cell before it.
type Route = [Pos; 4];

/// Every route of up to two turns, open or not.
fn routes(board: &Board, from: Pos, to: Pos) -> impl Iterator<Item = Route> {
    let lane = i32::from(board.border());
    let by_row = move |row| [from, Pos::new(row, from.col), Pos::new(row, to.col), to];
    let by_col = move |col| [from, Pos::new(from.row, col), Pos::new(to.row, col), to];
    // Tiles in one column have only the straight route by rows, and likewise for one row.
    let rows = if from.col == to.col { 0..0 } else { -lane..board.rows() as i32 + lane };
    let cols = if from.row == to.row { 0..0 } else { -lane..board.cols() as i32 + lane };
    rows.map(by_row).chain(cols.map(by_col))
}

/// The tiles and walls on a route after its start, its end included.
fn blocked_cells(board: &Board, route: &Route) -> u32 {
    route.windows(2).map(|leg| board.blocks().count_after(leg[0], leg[1])).sum()
}
