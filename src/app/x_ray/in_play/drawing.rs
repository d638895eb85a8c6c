//! How the X-ray looks on a board.

use std::collections::BTreeMap;

use lianliankan::Pos;
use lianliankan::internal::board::Heading;
use lianliankan::internal::link::{MAX_TURNS, Visit};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use super::{Known, XRay};
use crate::app::board_view::Geometry;
use crate::gui::Shell;
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP, around};

pub const OPEN: Color = ink::JADE;
pub const CLOSED: Color = ink::SKY;
pub const LAYER_COLOURS: [Color; 4] = [ink::JADE, ink::SKY, ink::VIOLET, ink::CORAL];
pub const TABLE_ROW: f32 = 20.0;

impl XRay {
    /// Open cells are outlined and closed ones filled, each with its least F.
    pub fn draw_astar(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let mut cells: BTreeMap<Pos, (bool, u32)> = BTreeMap::new();
        for Known { visit, is_closed } in self.known().into_values() {
            let (any_closed, least) = cells.entry(visit.cell).or_insert((false, u32::MAX));
            (*any_closed, *least) = (*any_closed || is_closed, visit.f().min(*least));
        }
        for (pos, (is_closed, f)) in cells {
            self.draw_cell(
                canvas,
                geometry,
                pos,
                if is_closed { CLOSED } else { OPEN },
                is_closed,
                f,
            );
        }
        match (&self.astar.link, self.step().checked_sub(1)) {
            (Some(link), _) if self.is_at_end() => geometry.draw_link(canvas, &link.path, 1.0),
            (_, Some(last)) if !self.is_at_end() => {
                let rect = geometry.rect(self.astar.steps[last].state.cell);
                canvas.outline(rect, geometry.cell.x * 0.17, 3.0, WHITE);
            }
            _ => {}
        }
    }

    /// Each cell shows the turns it takes to reach.
    pub fn draw_bfs(&self, canvas: &mut Canvas, geometry: &Geometry) {
        for (turns, layer) in self.layers().iter().enumerate() {
            let colour = LAYER_COLOURS[turns.min(LAYER_COLOURS.len() - 1)];
            for pos in layer {
                self.draw_cell(
                    canvas,
                    geometry,
                    *pos,
                    colour,
                    turns as u32 <= MAX_TURNS,
                    turns as u32,
                );
            }
        }
        match self.bfs.link.as_ref().filter(|_| self.is_at_end()) {
            Some(link) if link.turns <= MAX_TURNS => geometry.draw_link(canvas, &link.path, 1.0),
            Some(link) => geometry.draw_refusal(canvas, &link.path),
            None => {}
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        geometry: &Geometry,
        pos: Pos,
        colour: Color,
        is_filled: bool,
        number: u32,
    ) {
        if pos == self.pair.from || pos == self.pair.to || !geometry.shows(geometry.centre(pos)) {
            return;
        }
        let gap = geometry.cell.x * 0.04;
        let (rect, radius) = (geometry.rect(pos).inset(gap, gap), geometry.cell.x * 0.14);
        if is_filled {
            canvas.fill(rect, radius, colour.with_alpha(0.42));
        } else {
            canvas.outline(rect, radius, 1.5, colour);
        }
        let size = (rect.size().min_element() * 0.55).min(18.0).round();
        if size >= 8.0 {
            canvas.text(
                &number.to_string(),
                rect.center(),
                TextStyle::sized(size, WHITE).centred(),
            );
        }
    }

    /// What the marks on the board mean, in a line across `rect`.
    pub fn draw_key(canvas: &mut Canvas, mut rect: Rect, colour: Color, cx: &Shell) {
        let style = TextStyle::caption(colour);
        for (key, is_closed) in [("play.x-ray.open", false), ("play.x-ray.closed", true)] {
            let swatch = rect.take_left(20.0).middle(14.0, 14.0);
            canvas.fill(swatch, 4.0, ink::NIGHT);
            if is_closed {
                canvas.fill(swatch, 4.0, CLOSED.with_alpha(0.6));
            } else {
                canvas.outline(swatch, 4.0, 1.5, OPEN);
            }
            canvas.label(cx.text(key), rect.take_left(style.width(cx.text(key)) + GAP), style);
        }
    }

    /// A table of the states at `pos`, beside it.
    pub fn draw_inspector(&self, canvas: &mut Canvas, geometry: &Geometry, pos: Pos, cx: &Shell) {
        let mut states: Vec<Known> =
            self.known().into_values().filter(|known| known.visit.cell == pos).collect();
        if states.is_empty() {
            return;
        }
        states.sort_by_key(|known| known.visit.f());
        let size = vec2(216.0, (states.len() + 1) as f32 * TABLE_ROW + 2.0 * GAP);
        let (at, room) =
            (geometry.centre(pos), cx.window().inset(size.x / 2.0 + 4.0, size.y / 2.0 + 4.0));
        let side = if at.y > geometry.shot.area.center().y { -1.0 } else { 1.0 };
        let centre = at + vec2(0.0, side * (geometry.cell.y + size.y + GAP) / 2.0);
        let card = around(centre.clamp(room.point(), room.point() + room.size()), size);
        canvas.fill(card, 12.0, ink::NIGHT);
        canvas.outline(card, 12.0, 1.0, WHITE.with_alpha(0.3));
        Self::draw_table(canvas, card.inset(GAP, GAP), &states, geometry.is_transposed, cx);
    }

    /// Heading, F, G, H and C for as many of `states` as fit in `rect`, which should be dark.
    pub fn draw_table(
        canvas: &mut Canvas,
        mut rect: Rect,
        states: &[Known],
        is_transposed: bool,
        cx: &Shell,
    ) {
        let mut line = |cells: [String; 4], colour, state: Option<&Known>| {
            let mut row = rect.take_top(TABLE_ROW);
            if row.h < TABLE_ROW - 0.5 {
                return;
            }
            let (heading, status) = (row.take_left(22.0), row.take_right(56.0));
            let style = TextStyle::caption(colour).centred();
            for (text, column) in cells.iter().zip(row.columns(4)) {
                canvas.text(text, column.center(), style);
            }
            if let Some(Known { visit, is_closed }) = state {
                canvas.icon(heading_icon(visit, is_transposed), heading.center(), 14.0, colour);
                let key = if *is_closed { "play.x-ray.closed" } else { "play.x-ray.open" };
                canvas.label(cx.text(key), status, style.right());
            }
        };
        line(["F", "G", "H", "C"].map(String::from), ink::GOLD, None);
        for state in states {
            let Visit { g, h, c, .. } = state.visit;
            let colour = if state.is_closed { CLOSED } else { OPEN };
            line([state.visit.f(), g, h, c].map(|n| n.to_string()), colour, Some(state));
        }
    }
}

fn heading_icon(visit: &Visit, is_transposed: bool) -> Icon {
    match (visit.heading, is_transposed) {
        _ if visit.g == 0 => icons::STILL,
        (Heading::Up, false) | (Heading::Left, true) => icons::ARROW_UP,
        (Heading::Down, false) | (Heading::Right, true) => icons::ARROW_DOWN,
        (Heading::Left, false) | (Heading::Up, true) => icons::ARROW_LEFT,
        (Heading::Right, false) | (Heading::Down, true) => icons::ARROW_RIGHT,
    }
}
