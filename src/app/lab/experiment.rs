//! What the screen asks of a tab.

use lianliankan::internal::lab::Spot;
use macroquad::color::Color;
use macroquad::math::Rect;

use super::lens::Lens;
use super::setup::{Options, Setup};
use crate::app::context::Context;
use crate::gui::Shell;
use crate::gui::draw::Canvas;
use crate::gui::widgets::Surface;

/// How an experiment's steps can be moved through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timeline {
    /// Both ways. It opens on its result, which follows the player's edits.
    Search,
    /// Both ways, from the start.
    Film,
    /// Only forwards, without end.
    Live,
}

/// One picture of the grid, with its title and live counts.
pub struct Pane {
    pub title: String,
    /// The text key of each count's name, and its value.
    pub counts: Vec<(&'static str, String)>,
}

impl Pane {
    /// For a screen reader.
    pub fn in_words(&self, cx: &Context) -> String {
        let counts = self.counts.iter().map(|(name, value)| format!("{} {value}", cx.text(name)));
        format!("{}: {}.", self.title, counts.collect::<Vec<_>>().join(", "))
    }
}

/// A sample in the colour key.
#[derive(Clone, Copy)]
pub enum Swatch {
    Cell(Color),
    Outline(Color),
    Line(Color),
    Disc(Color),
    Ring(Color),
}

pub trait Experiment {
    fn timeline(&self) -> Timeline;

    /// Its steps a second at normal speed.
    fn rate(&self) -> f64;

    /// Its last step, once that is known.
    fn length(&self) -> Option<f64> {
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

    fn draw(&self, pane: usize, setup: &Setup, lens: &Lens, canvas: &mut Canvas);

    /// Each sample, with the text key of its meaning.
    fn key(&self, options: &Options) -> Vec<(Swatch, &'static str)>;

    /// The text key of the title of a list or plot that goes with the panes.
    fn chart_title(&self) -> Option<&'static str> {
        None
    }

    /// Draws it on felt.
    fn draw_chart(&self, _surface: &mut Surface, _rect: Rect) {}

    /// More about the cell that is pointed at in the first pane. It may cover other things.
    fn draw_details(&self, _surface: &mut Surface, _lens: &Lens, _spot: Spot) {}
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
