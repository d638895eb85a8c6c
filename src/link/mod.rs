//! Whether a path joins two tiles: one question, three answers.
//!
//! A* answers a click, BFS backs it up and explains a refusal, and the scan lists every linked pair.
//! Whether the tiles may be picked is a question for `rules`.

mod astar;
mod bfs;
mod closed_set;
mod open_list;
mod path;
mod scan;
mod sight;
mod state;
mod trace;

pub use astar::astar;
pub use bfs::bfs;
pub use path::{Link, MAX_TURNS};
pub use scan::scan;
pub use sight::is_linked;
pub(crate) use sight::{Sight, clear_span, measure};
pub use state::Visit;
pub use trace::{AStarTrace, BfsTrace, trace_astar, trace_bfs};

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
