//! Where the parts of the screen go, in a window of any shape.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::app::context::Context;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const HEADER: f32 = ROW + 2.5 * GAP;
pub const SIDEBAR: f32 = 348.0;
/// The height that the longest options take in the sidebar.
const OPTIONS_HEIGHT: f32 = 468.0;
pub const CONTROLS_WIDTH: f32 = 520.0;
pub const TITLE: f32 = 28.0;
/// A count's least width in a column beside a pane, and its height in a row below one.
pub const COUNT: Vec2 = vec2(84.0, 46.0);
const KEY_ROW: f32 = 22.0;
pub const KEY_SAMPLE: f32 = 22.0;
/// The least room for a chart: its width beside the panes, and its height below them.
const CHART: Vec2 = vec2(250.0, 104.0);
const TALLEST_CHART: f32 = 220.0;

pub struct Layout {
    /// `None` where they fit in the header.
    pub tabs: Option<Rect>,
    /// `None` where the options come up as a card.
    pub sidebar: Option<Rect>,
    pub controls: Rect,
    /// What is left for the panes and the colour key.
    pub stage: Rect,
    pub panes: Vec<Place>,
    pub chart: Option<Rect>,
    /// Each entry of the colour key.
    pub key: Vec<Rect>,
}

impl Layout {
    /// For this many `panes`, and a colour key with these names.
    pub fn new(panes: usize, has_chart: bool, key: &[&str], cx: &Context) -> Self {
        let mut body = cx.window();
        body.take_top(HEADER);
        body.take_bottom(if cx.is_short() { GAP } else { MARGIN });
        body = body.inset(MARGIN, 0.0);
        let tabs = cx.is_narrow().then(|| body.row(ROW));
        let mut sidebar = has_sidebar(cx).then(|| body.take_right(SIDEBAR));
        body.take_right(if sidebar.is_some() { MARGIN } else { 0.0 });
        let controls = take_controls(&mut body, cx);
        let (stage, key) = (body, flow_key(key, body.w));
        body.take_bottom(key.last().map_or(0.0, Rect::bottom) + GAP);
        let (panes, chart) = match &mut sidebar {
            _ if !has_chart => (place_panes(body, panes), None),
            Some(sidebar) => {
                let chart =
                    sidebar.take_bottom((sidebar.h - OPTIONS_HEIGHT).max(CHART.y + 2.0 * TITLE));
                sidebar.take_bottom(GAP);
                (place_panes(body, panes), Some(chart))
            }
            None => {
                let (panes, chart) = place_with_chart(body, panes);
                (panes, Some(chart))
            }
        };
        let foot = chart.filter(|_| sidebar.is_none()).map_or(0.0, |chart| chart.bottom());
        let origin = vec2(body.x, bounds(&panes).bottom().max(foot) + GAP);
        let key = key.into_iter().map(|entry| entry.offset(origin)).collect();
        Self { tabs, sidebar, controls, stage, panes, chart, key }
    }
}

pub fn has_sidebar(cx: &Context) -> bool {
    cx.size.x >= 1000.0 && !cx.is_short()
}

/// A row along the foot or, where height is scarce, a column at the side.
fn take_controls(body: &mut Rect, cx: &Context) -> Rect {
    if cx.is_short() {
        body.take_right(2.0 * (ROW + GAP)).take_right(2.0 * ROW + GAP)
    } else {
        body.take_bottom(ROW + GAP).take_bottom(ROW).middle(CONTROLS_WIDTH, ROW)
    }
}

/// The key's entries in centred rows of about equal length, from the origin.
fn flow_key(names: &[&str], room: f32) -> Vec<Rect> {
    const SPACE: f32 = 1.5 * GAP;
    let width = |name: &&str| KEY_SAMPLE + TextStyle::caption(WHITE).width(name) + 1.0;
    let length = |row: &[&str]| row.iter().map(|name| width(name) + SPACE).sum::<f32>() - SPACE;
    let mut counts = (1..=names.len()).map(|rows| names.len().div_ceil(rows));
    let across = counts.find(|&across| names.chunks(across).all(|row| length(row) <= room));
    let mut entries = Vec::new();
    for (index, row) in names.chunks(across.unwrap_or(1)).enumerate() {
        let mut x = (room - length(row)) / 2.0;
        for name in row {
            entries.push(Rect::new(x, index as f32 * KEY_ROW, width(name), KEY_ROW));
            x += width(name) + SPACE;
        }
    }
    entries
}

/// Where one pane's parts go.
#[derive(Clone, Copy)]
pub struct Place {
    pub title: Rect,
    pub grid: Rect,
    pub counts: Rect,
}

impl Place {
    /// The largest square grid that fits, with the counts below it or beside it.
    fn within(cell: Rect) -> Self {
        let height = cell.h - TITLE;
        let (above, beside) =
            (cell.w.min(height - COUNT.y - GAP / 2.0), height.min(cell.w - COUNT.x - GAP));
        let side = above.max(beside).max(0.0);
        if above >= beside {
            let mut block = cell.middle(side, TITLE + side + COUNT.y + GAP / 2.0);
            Self {
                title: block.take_top(TITLE),
                grid: block.take_top(side),
                counts: block.take_bottom(COUNT.y),
            }
        } else {
            let mut block = cell.middle(side + GAP + COUNT.x * 1.5, TITLE + side);
            Self {
                title: block.take_top(TITLE),
                grid: block.take_left(side),
                counts: block.take_right(block.w - GAP),
            }
        }
    }

    fn bounds(self) -> Rect {
        self.title.combine_with(self.grid).combine_with(self.counts)
    }
}

/// The panes in a row or a column, whichever makes them larger.
fn place_panes(region: Rect, count: usize) -> Vec<Place> {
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
    let [row, column]: [Vec<_>; 2] =
        [in_row.map(Place::within).collect(), in_column.map(Place::within).collect()];
    if row[0].grid.w >= column[0].grid.w { row } else { column }
}

fn bounds(panes: &[Place]) -> Rect {
    panes.iter().fold(panes[0].bounds(), |all, pane| all.combine_with(pane.bounds()))
}

/// The panes, with a chart below them or beside them, whichever leaves them larger.
fn place_with_chart(region: Rect, count: usize) -> (Vec<Place>, Rect) {
    let (upper, left) = (
        { region }.take_top(region.h - CHART.y - TITLE),
        { region }.take_left(region.w - CHART.x - MARGIN),
    );
    let (over, beside) = (place_panes(upper, count), place_panes(left, count));
    if over[0].grid.w >= beside[0].grid.w {
        let used = bounds(&over);
        let mut block = region.middle(used.w, used.h + TALLEST_CHART + TITLE);
        let panes = place_panes(Rect { y: block.y, h: used.h + 0.5, ..region }, count);
        block.take_top(used.h);
        (panes, block)
    } else {
        let used = bounds(&beside);
        let mut block = region.middle(used.w + MARGIN + 1.4 * CHART.x, used.h);
        let panes = place_panes(block.take_left(used.w + 0.5), count);
        block.take_left(MARGIN);
        (panes, block)
    }
}
