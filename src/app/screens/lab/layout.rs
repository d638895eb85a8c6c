//! Where the parts of the screen go, in a window of any shape.

use macroquad::math::{Rect, Vec2, vec2};

use super::experiment::Pane;
use crate::app::context::Context;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const HEADER: f32 = ROW + 2.5 * GAP;
pub const SIDEBAR: f32 = 348.0;
pub const CONTROLS_WIDTH: f32 = 520.0;
const TITLE: f32 = 28.0;
/// A count's least width in a column beside a pane, and its height in a row below one.
pub const COUNT: Vec2 = vec2(84.0, 50.0);
/// The least room for the details: their width beside the panes, and their height below them.
const DETAILS: Vec2 = vec2(240.0, 128.0);

pub struct Layout {
    /// `None` where they fit in the header.
    pub tabs: Option<Rect>,
    pub controls: Rect,
    /// What the header, the controls and the sidebar leave.
    pub stage: Rect,
    pub panes: Vec<Place>,
    /// The column that scrolls, with its margins. As a sidebar it holds the options too.
    pub details: Rect,
}

impl Layout {
    pub fn new(panes: &[Pane], cx: &Context) -> Self {
        let mut stage = cx.shell.window();
        stage.take_top(HEADER);
        stage.take_bottom(if cx.shell.is_short() { GAP } else { MARGIN });
        stage = stage.inset(MARGIN, 0.0);
        let tabs = (cx.shell.is_narrow() && !cx.shell.is_short()).then(|| stage.row(ROW));
        let sidebar =
            has_sidebar(cx).then(|| stage.take_right(SIDEBAR + MARGIN).take_right(SIDEBAR));
        let controls = take_controls(&mut stage, cx);
        let (panes, details) = if let Some(sidebar) = sidebar {
            let width = (stage.w + MARGIN) / panes.len() as f32 - MARGIN;
            let heights = panes.iter().map(|pane| pane.colour_key.height(width, &cx.shell));
            let key_height = heights.fold(0.0, f32::max) + GAP;
            (place_panes(stage, panes.len(), key_height), sidebar.inset(0.0, GAP))
        } else {
            place_with_details(stage, panes.len())
        };
        Self { tabs, controls, stage, panes, details }
    }
}

pub fn has_sidebar(cx: &Context) -> bool {
    cx.shell.size.x >= 1000.0 && !cx.shell.is_short()
}

/// A row along the foot or, where height is scarce, a column at the side.
fn take_controls(body: &mut Rect, cx: &Context) -> Rect {
    if cx.shell.is_short() {
        body.take_right(2.0 * ROW + GAP + MARGIN).take_right(2.0 * ROW + GAP)
    } else {
        body.take_bottom(ROW + GAP).take_bottom(ROW).middle(CONTROLS_WIDTH, ROW)
    }
}

/// Where one pane's parts go.
#[derive(Clone, Copy)]
pub struct Place {
    pub title: Rect,
    pub grid: Rect,
    pub counts: Rect,
    /// `None` where it goes with the details.
    pub colour_key: Option<Rect>,
}

impl Place {
    /// The largest square grid that fits, with the counts below it or beside it.
    fn within(mut cell: Rect, key_height: f32) -> Self {
        cell.take_bottom(key_height);
        let height = cell.h - TITLE;
        let above = cell.w.min(height - COUNT.y - GAP / 2.0);
        let side = above.max(height.min(cell.w - COUNT.x - GAP)).max(0.0);
        let mut block = if above >= side {
            cell.middle(side, TITLE + side + COUNT.y + GAP / 2.0)
        } else {
            cell.middle(side + GAP + COUNT.x * 1.5, TITLE + side)
        };
        let colour_key =
            (key_height > 0.0).then_some(Rect { y: block.bottom() + GAP, h: key_height, ..cell });
        let title = block.take_top(TITLE);
        let (grid, counts) = if above >= side {
            (block.take_top(side), block.take_bottom(COUNT.y))
        } else {
            (block.take_left(side), block.take_right(block.w - GAP))
        };
        Self { title, grid, counts, colour_key }
    }

    fn bounds(self) -> Rect {
        self.title.combine_with(self.grid).combine_with(self.counts)
    }
}

/// The panes in a row or a column, whichever makes them larger.
fn place_panes(region: Rect, count: usize, key_height: f32) -> Vec<Place> {
    let gaps = (count - 1) as f32;
    let width = (region.w - MARGIN * gaps) / count as f32;
    let in_row = (0..count).map(|index| Rect {
        x: region.x + index as f32 * (width + MARGIN),
        w: width.max(0.0),
        ..region
    });
    let height = region.h / count as f32;
    let in_column =
        (0..count).map(|index| Rect { y: region.y + index as f32 * height, h: height, ..region });
    let place = |cell| Place::within(cell, key_height);
    let [row, column]: [Vec<_>; 2] = [in_row.map(place).collect(), in_column.map(place).collect()];
    if row[0].grid.w >= column[0].grid.w { row } else { column }
}

fn bounds(panes: &[Place]) -> Rect {
    panes.iter().fold(panes[0].bounds(), |all, pane| all.combine_with(pane.bounds()))
}

/// The panes, with the details below them or beside them, whichever leaves them larger.
fn place_with_details(mut region: Rect, count: usize) -> (Vec<Place>, Rect) {
    let over = place_panes({ region }.take_top(region.h - DETAILS.y), count, 0.0);
    let beside = place_panes({ region }.take_left(region.w - DETAILS.x - MARGIN), count, 0.0);
    // The details get whatever the panes do not use.
    let used = if over[0].grid.w >= beside[0].grid.w {
        region.take_top(bounds(&over).h + 0.5)
    } else {
        let used = region.take_left(bounds(&beside).w + 0.5);
        region.take_left(MARGIN);
        used
    };
    (place_panes(used, count, 0.0), region.inset(-MARGIN, 0.0))
}
