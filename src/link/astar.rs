//! A* with a count of turns. It finds the link with the fewest turns, then the fewest steps.
//!
//! States are expanded in order of F = G + H + C:
//!
//! - G is the steps taken,
//! - H is the Manhattan distance left,
//! - C is the turns taken.
//!
//! No step lowers F, so the first state to arrive has the least F of any link. That is the link
//! the rules ask for: one with no turn or one turn never detours, so its F is the distance plus
//! its turns, and every link with two turns has a greater F, which then grows with its length.
//!
//! A state is a cell, a heading and a turn count. A cell alone would not do: the first path to
//! reach a cell may have spent the turn that a later one still has. `state.rs` has the steps
//! between states, and `docs/dev/astar.md` follows one run.

use super::closed_set::ClosedSet;
use super::open_list::OpenList;
use super::path::Link;
use super::state::Visit;
use crate::board::{Board, Heading, Pos};

/// The link between two different cells of the board, whatever they hold.
pub fn astar(board: &Board, from: Pos, goal: Pos) -> Option<Link> {
    search(board, from, goal, &mut ())
}

/// The search itself. It tells `observer` what it does.
pub(super) fn search(
    board: &Board,
    from: Pos,
    goal: Pos,
    observer: &mut impl Observer,
) -> Option<Link> {
    let mut open = OpenList::starting_at(Visit::start(from, goal));
    let mut closed = ClosedSet::default();
    while let Some(state) = open.pop_least_f() {
        let is_new = closed.insert(state);
        if !is_new {
            continue;
        }
        observer.expanded(state);
        if state.cell == goal {
            return Some(Link::along(open.corners_of_last_popped()));
        }
        for heading in Heading::ALL {
            if let Some(next) = state.step(heading, board, goal) {
                observer.queued(next);
                open.push(next);
            }
        }
    }
    None
}

/// Watches a search, as the X-ray does. `()` watches nothing, and costs nothing.
pub(super) trait Observer {
    fn expanded(&mut self, _state: Visit) {}
    fn queued(&mut self, _state: Visit) {}
}

impl Observer for () {}
