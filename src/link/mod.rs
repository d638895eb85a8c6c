//! Whether two tiles are linked: one question, three answers.
//!
//! A* answers a click, BFS backs it up and explains a refusal, and the scan lists every move.

mod astar;
mod bfs;
mod checked;
mod frontier;
mod scan;
mod sight;
mod trace;

pub use astar::{Visit, astar};
pub use bfs::bfs;
pub use checked::{Refusal, find_link, play};
pub use scan::{all_moves, scan};
pub use sight::is_linked;
pub(crate) use sight::{Sight, run};
pub use trace::{AStarTrace, BfsTrace, Expansion, trace_astar, trace_bfs};

use crate::board::{Board, Move, Pos};

/// The most turns a link may take.
pub const MAX_TURNS: u32 = 2;

/// A path between two tiles with the fewest turns and, among those, the fewest steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The two tiles and the corners between them, in order.
    pub path: Vec<Pos>,
    /// The number of corners.
    pub turns: u32,
    /// The number of steps: 1 for tiles that touch.
    pub length: u32,
}

impl Link {
    fn along(path: Vec<Pos>) -> Self {
        let length = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        Self { turns: path.len() as u32 - 2, length, path }
    }
}

/// The ways to decide whether two tiles are linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// Best first, by steps, distance left and turns.
    AStar,
    /// Breadth first, by turns.
    Bfs,
    /// By bit masks.
    Scan,
}

/// Every legal move with its turns and length, in reading order, as `search` alone finds them.
pub fn all_links(board: &Board, search: Search) -> Vec<(Move, u32, u32)> {
    let measured =
        |pair: Move, link: Option<Link>| link.map(|link| (pair, link.turns, link.length));
    let mut links: Vec<_> = match search {
        Search::AStar => equal_pairs(board)
            .filter_map(|pair| measured(pair, astar(board, pair.from, pair.to)))
            .collect(),
        Search::Bfs => equal_pairs(board)
            .filter_map(|pair| measured(pair, bfs(board, pair.from, pair.to, MAX_TURNS)))
            .collect(),
        Search::Scan => all_moves(board)
            .into_iter()
            .filter_map(|pair| sight::measure(board, pair).map(|(turns, len)| (pair, turns, len)))
            .collect(),
    };
    links.sort_unstable();
    links
}

/// Every two tiles of one kind, linked or not, in reading order.
pub fn equal_pairs(board: &Board) -> impl Iterator<Item = Move> + '_ {
    board.tiles().flat_map(move |(from, kind)| {
        let partners = board.tiles().filter(move |&(to, other)| other == kind && from < to);
        partners.map(move |(to, _)| Move::new(from, to))
    })
}
