//! The panes, with their titles, counts and colour keys.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2};

use super::experiment::Pane;
use super::input::{Drag, GridInput};
use super::layout::{COUNT, Layout};
use super::workbench::Workbench;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, around};
use crate::gui::widgets::Surface;
use crate::lab::Spot;

/// Dark in either theme, as small cells in many colours need the contrast.
const FELT: Color = Color::from_hex(0x0b_2730);
/// Counts that would be narrower than this side by side are listed in lines.
const NARROWEST_COUNT: f32 = 64.0;

pub struct Stage<'a> {
    pub bench: &'a Workbench,
    pub input: &'a GridInput,
    pub panes: &'a [Pane],
    pub layout: &'a Layout,
}

impl Stage<'_> {
    pub fn add_panes(&self, surface: &mut Surface) {
        for (index, (pane, place)) in self.panes.iter().zip(&self.layout.panes).enumerate() {
            let style = TextStyle::body(surface.theme.text).bold();
            surface.label(&pane.title, place.title.inset(2.0, 0.0), style);
            self.add_grid(surface, index, place.grid);
            draw_counts(surface, place.counts, pane);
            if let Some(mut rect) = place.colour_key {
                pane.colour_key.add(surface, &mut rect);
            }
        }
    }

    /// The colour keys in a column, where there is no room for them under the panes.
    pub fn add_colour_keys(&self, surface: &mut Surface, column: &mut Rect) {
        for pane in self.panes {
            if self.panes.len() > 1 {
                surface.caption(column, &pane.title);
            }
            pane.colour_key.add(surface, column);
        }
    }

    /// More about the cell that the player is asking about, over everything else.
    pub fn draw_inspector(&self, surface: &mut Surface) {
        let (cx, input, first) = (surface.cx, self.input, self.layout.panes[0].grid);
        let is_hovering = input.drag.is_none() && cx.pointer.is_some_and(|at| first.contains(at));
        let passing = self.under_mouse(surface).filter(|_| is_hovering);
        let passing = passing.or(cx.uses_keyboard.then_some(input.cursor));
        if let Some(spot) = passing.or(input.inspected) {
            let projection = input.projection(first, self.bench);
            self.bench.experiment.draw_inspector(surface, &projection, spot, passing.is_none());
        }
    }

    fn under_mouse(&self, surface: &Surface) -> Option<Spot> {
        let at = surface.cx.pointer?;
        let place = self.layout.panes.iter().find(|place| place.grid.contains(at))?;
        let projection = self.input.projection(place.grid, self.bench);
        Some(projection.spot_at(at)).filter(|&spot| projection.contains(spot))
    }

    fn add_grid(&self, surface: &mut Surface, index: usize, rect: Rect) {
        let Self { bench, input, .. } = self;
        let has_cursor = surface.area(rect, &format!("grid-{index}"), &self.panes[index].title);
        let projection = input.projection(rect, bench);
        surface.fill(rect, RADIUS, FELT);
        surface.outline(rect, RADIUS, 1.0, WHITE.with_alpha(0.1));
        let clip = surface.set_clip(Some(rect.inset(2.0, 2.0)));
        projection.floor(surface);
        bench.experiment.draw(index, &bench.setup, &projection, surface);
        let cell = |spot, least| {
            around(projection.centre(spot), Vec2::splat(projection.size(1.0, least) + 4.0))
        };
        if has_cursor {
            let colour = if matches!(input.drag, Some(Drag::End(_))) { ink::GOLD } else { WHITE };
            surface.outline(cell(input.cursor, 14.0).inset(-2.0, -2.0), 6.0, 5.0, ink::NIGHT);
            surface.outline(cell(input.cursor, 14.0).inset(-1.0, -1.0), 5.0, 3.0, colour);
        } else if let Some(spot) = self.under_mouse(surface) {
            surface.outline(cell(spot, 4.0), 4.0, 1.5, WHITE.with_alpha(0.7));
        }
        surface.set_clip(clip);
    }
}

fn draw_counts(surface: &mut Surface, mut rect: Rect, pane: &Pane) {
    let (theme, count) = (surface.theme, pane.counts.len());
    let cells = if rect.h > COUNT.y + 1.0 {
        let height = ((rect.h + GAP) / count as f32 - GAP).min(2.0 * COUNT.y);
        rect.grid(count, 1, height)
    } else {
        rect.columns(count)
    };
    if cells[0].w < NARROWEST_COUNT {
        return draw_counts_in_lines(surface, rect, pane);
    }
    for (cell, (name, value)) in cells.into_iter().zip(&pane.counts) {
        surface.fill(cell, RADIUS * 0.75, theme.well);
        let mut text = cell.inset(3.0, 0.0).middle(cell.w, 38.0);
        let (name, top) = (surface.cx.text(name), text.take_top(text.h * 0.45));
        surface.label(name, top, TextStyle::caption(theme.muted).centred());
        surface.label(value, text, TextStyle::body(theme.text).bold().centred());
    }
}

fn draw_counts_in_lines(surface: &mut Surface, mut rect: Rect, pane: &Pane) {
    let (cx, theme, height) = (surface.cx, surface.theme, rect.h / pane.counts.len() as f32);
    for (name, value) in &pane.counts {
        let (mut line, style) =
            (rect.take_top(height).inset(2.0, 0.0), TextStyle::caption(theme.text).bold());
        surface.label(value, line.take_right(style.width(value, cx.art()) + 4.0), style.right());
        surface.label(cx.text(name), line, TextStyle::caption(theme.muted));
    }
}
