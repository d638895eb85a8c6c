//! What the lab's buttons and keys ask for.

use super::setup::{Options, Tab};
use crate::gui::Seek;
use crate::lab::Preset;

#[derive(Clone, Copy)]
pub enum Action {
    Show(Tab),
    Seek(Seek),
    Choose(Options),
    /// A new crowd of this many.
    Gather(usize),
    /// A new grid of this side: a preset, or an empty one.
    Generate(Option<Preset>, usize),
    /// Back to the grid that the player last painted on.
    Restore,
    OpenMap,
    ToggleOptions,
    ShowKeys,
}
