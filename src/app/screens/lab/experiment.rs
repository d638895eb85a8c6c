//! What the screen asks of a tab.

use macroquad::math::Rect;

use super::projection::Projection;
use super::setup::Setup;
use crate::app::context::Context;
use crate::app::screens::x_ray::{ColourKey, add_status};
use crate::gui::draw::Canvas;
use crate::gui::widgets::Surface;
use crate::gui::{Shell, Timeline};
use crate::lab::Spot;
use crate::text::Message;

/// One picture of the grid, with its title and live counts.
pub struct Pane {
    pub title: String,
    /// The text key of each count's name, and its value.
    pub counts: Vec<(&'static str, String)>,
    pub colour_key: ColourKey,
}

impl Pane {
    /// For a screen reader.
    pub fn in_words(&self, cx: &Context) -> String {
        let counts = self.counts.iter().map(|(name, value)| format!("{} {value}", cx.text(name)));
        format!("{}: {}.", self.title, counts.collect::<Vec<_>>().join(", "))
    }
}

pub trait Experiment {
    fn timeline(&self) -> Timeline;

    /// Its steps a second at normal speed.
    fn rate(&self) -> f64;

    /// Its last step, once that is known.
    fn length(&self) -> Option<usize> {
        None
    }

    /// Does a frame's work towards step `position`, and holds that back if it cannot keep up.
    /// Returns whether there is more work to do.
    fn seek(&mut self, position: &mut f64, cx: &Context) -> bool;

    /// Whether playing on would change nothing.
    fn is_at_rest(&self) -> bool {
        false
    }

    /// Takes in the `painted` cells, moved ends and new options, and says whether it could do so
    /// without starting again.
    fn adapt(&mut self, _setup: &Setup, _painted: &[Spot]) -> bool {
        false
    }

    /// A cell that must not be painted over, besides the ends.
    fn occupied(&self) -> Option<Spot> {
        None
    }

    /// The rows and columns that it uses, from the top left.
    fn extent(&self, setup: &Setup) -> [usize; 2] {
        [setup.grid.rows(), setup.grid.cols()]
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane>;

    fn draw(&self, pane: usize, setup: &Setup, projection: &Projection, canvas: &mut Canvas);

    /// How it stands, in a sentence.
    fn status(&self) -> Message;

    /// The status, and any list or table that goes with the panes, at the top of `column`.
    fn add_details(&self, surface: &mut Surface, column: &mut Rect) {
        add_status(surface, column, &self.status());
    }

    /// Whether [`Self::draw_inspector`] has anything to say of cells.
    fn can_inspect(&self) -> bool {
        false
    }

    /// More about a cell of the first pane, which the player `has_tapped` or is only passing over.
    fn draw_inspector(
        &self,
        _surface: &mut Surface,
        _projection: &Projection,
        _spot: Spot,
        _has_tapped: bool,
    ) {
    }
}

/// Calls `slice` until it says that it is done, or this frame has had its share. Returns whether
/// it is done.
pub fn in_slices(cx: &Context, mut slice: impl FnMut() -> bool) -> bool {
    // A page's clock can be too coarse to end a frame's work in time.
    const MOST_SLICES: usize = 16;
    let mut slices = 0;
    let outcome = cx.work(|| {
        slices += 1;
        let is_done = slice();
        (is_done || slices == MOST_SLICES).then_some(is_done)
    });
    outcome == Some(true)
}

/// A count that is not known, or does not exist.
pub const NO_VALUE: &str = "–";
