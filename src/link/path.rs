//! A link, and the limit on its turns.

use crate::board::Pos;

/// The most turns a link may take. Code that is built round this number asserts it.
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
    pub(super) fn along(path: Vec<Pos>) -> Self {
        let length = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        Self { turns: path.len() as u32 - 2, length, path }
    }
}
