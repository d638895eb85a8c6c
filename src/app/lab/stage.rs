//! The panes with their counts, the chart and the colour key.

use lianliankan::internal::lab::Spot;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::Lab;
use super::editing::Grip;
use super::experiment::{Pane, Swatch};
use super::layout::{COUNT, KEY_SAMPLE, Layout, TITLE};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, around};
use crate::gui::widgets::Surface;

/// Dark in either theme, as small cells in many colours need the contrast.
const FELT: Color = Color::from_hex(0x0b_2730);

impl Lab {
    pub(super) fn add_stage(&self, surface: &mut Surface, layout: &Layout) {
        let (cx, panes) = (surface.cx, self.experiment.panes(surface.cx));
        let under_mouse = layout.panes.iter().find_map(|place| {
            let at = cx.pointer.filter(|&at| place.grid.contains(at))?;
            Some(self.camera.lens(place.grid).spot_at(at))
                .filter(|&spot| self.camera.contains(spot))
        });
        let mut has_cursor = false;
        for (index, (pane, place)) in panes.iter().zip(&layout.panes).enumerate() {
            draw_title(surface, place.title, &pane.title);
            has_cursor |= self.add_grid(surface, index, pane, place.grid, under_mouse);
            draw_counts(surface, place.counts, pane);
        }
        if let Some((mut rect, title)) = layout.chart.zip(self.experiment.chart_title()) {
            draw_title(surface, rect.take_top(TITLE), cx.text(title));
            draw_felt(surface, rect);
            self.experiment.draw_chart(surface, rect);
        }
        for ((swatch, name), &rect) in
            self.experiment.key(&self.setup.options).into_iter().zip(&layout.key)
        {
            draw_key_entry(surface, rect, swatch, cx.text(name));
        }
        let first = layout.panes[0].grid;
        let hovered = under_mouse
            .filter(|_| self.grip.is_none() && cx.pointer.is_some_and(|at| first.contains(at)));
        if let Some(spot) = hovered.or(has_cursor.then_some(self.cursor)) {
            self.experiment.draw_details(surface, &self.camera.lens(first), spot);
        }
    }

    /// Returns whether the keyboard's cursor is in it.
    fn add_grid(
        &self,
        surface: &mut Surface,
        index: usize,
        pane: &Pane,
        rect: Rect,
        under_mouse: Option<Spot>,
    ) -> bool {
        let has_cursor = surface.area(rect, &format!("grid-{index}"), &pane.title);
        let lens = self.camera.lens(rect);
        draw_felt(surface, rect);
        let clip = surface.set_clip(Some(lens.frame.inset(-2.0, -2.0)));
        lens.floor(surface);
        self.experiment.draw(index, &self.setup, &lens, surface);
        let frame =
            |spot, least| around(lens.centre(spot), Vec2::splat(lens.size(1.0, least) + 4.0));
        if has_cursor {
            let colour = if matches!(self.grip, Some(Grip::End(_))) { ink::GOLD } else { WHITE };
            surface.outline(frame(self.cursor, 14.0).inset(-2.0, -2.0), 6.0, 5.0, ink::NIGHT);
            surface.outline(frame(self.cursor, 14.0).inset(-1.0, -1.0), 5.0, 3.0, colour);
        } else if let Some(spot) = under_mouse {
            surface.outline(frame(spot, 4.0), 4.0, 1.5, WHITE.with_alpha(0.7));
        }
        surface.set_clip(clip);
        has_cursor
    }
}

fn draw_felt(surface: &mut Surface, rect: Rect) {
    surface.fill(rect, RADIUS, FELT);
    surface.outline(rect, RADIUS, 1.0, WHITE.with_alpha(0.1));
}

fn draw_title(surface: &mut Surface, rect: Rect, title: &str) {
    let style = TextStyle::body(surface.theme.text).bold();
    surface.label(title, rect.inset(2.0, 0.0), style);
}

fn draw_counts(surface: &mut Surface, mut rect: Rect, pane: &Pane) {
    let (theme, count) = (surface.theme, pane.counts.len());
    let cells = if rect.h > COUNT.y + 1.0 {
        let height = ((rect.h + GAP) / count as f32 - GAP).min(2.0 * COUNT.y);
        rect.grid(count, 1, height)
    } else {
        rect.columns(count)
    };
    for (cell, (name, value)) in cells.into_iter().zip(&pane.counts) {
        surface.fill(cell, RADIUS * 0.75, theme.well);
        let (mut text, name) = (cell.inset(4.0, 0.0).middle(cell.w, 38.0), surface.cx.text(name));
        surface.label(
            name,
            text.take_top(text.h * 0.45),
            TextStyle::caption(theme.muted).centred(),
        );
        surface.label(value, text, TextStyle::body(theme.text).bold().centred());
    }
}

fn draw_key_entry(surface: &mut Surface, mut rect: Rect, swatch: Swatch, name: &str) {
    let theme = surface.theme;
    let sample = rect.take_left(KEY_SAMPLE - 4.0).middle(18.0, 18.0);
    let (centre, reach) = (sample.center(), vec2(4.0, 0.0));
    surface.fill(sample, 5.0, FELT);
    match swatch {
        Swatch::Cell(colour) => surface.fill(sample.inset(2.5, 2.5), 3.0, colour),
        Swatch::Outline(colour) => surface.outline(sample.inset(2.5, 2.5), 3.0, 1.5, colour),
        Swatch::Line(colour) => surface.line(centre - reach, centre + reach, 3.5, colour),
        Swatch::Disc(colour) => surface.disc(centre, 6.0, colour),
        Swatch::Ring(colour) => surface.ring(centre, 6.5, 2.0, colour),
    }
    rect.take_left(4.0);
    surface.label(name, rect, TextStyle::caption(theme.muted));
}
