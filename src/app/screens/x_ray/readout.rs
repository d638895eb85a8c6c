//! A recorded search in numbers and words: the sum for F, the open list, and how it ends.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::overlay::{CLOSED, OPEN};
use super::recording::{Outcome, Recording};
use crate::app::board::Geometry;
use crate::board::{Heading, Pos};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, around};
use crate::gui::widgets::Surface;
use crate::link::Visit;
use crate::text::Message;

const TABLE_ROW: f32 = 20.0;
const SUM_HEIGHT: f32 = 50.0;
const FAINT: Color = Color::new(1.0, 1.0, 1.0, 0.75);
/// The terms of F = G + H + C: each one's letter, its meaning, and the sign after it.
const TERMS: [(&str, &str, &str); 4] = [
    ("F", "lab.x-ray.f", "="),
    ("G", "lab.x-ray.g", "+"),
    ("H", "lab.x-ray.h", "+"),
    ("C", "lab.x-ray.c", ""),
];

fn terms(state: Visit) -> [u32; 4] {
    [state.f(), state.g, state.h, state.c]
}

fn sum(state: Visit) -> Message {
    let [f, g, h, c] = terms(state);
    Message::new("lab.x-ray.sum").with("f", f).with("g", g).with("h", h).with("c", c)
}

/// Its row and column, counted from 1 as everywhere in play.
fn cell_name(Pos { row, col }: Pos) -> String {
    format!("{}, {}", row + 1, col + 1)
}

/// A* as it stands after `step` steps.
pub struct Readout<'a> {
    pub recording: &'a Recording,
    pub step: usize,
    /// Whether the board is rotated, which turns the arrows.
    pub is_rotated: bool,
}

impl Readout<'_> {
    /// How far A* has come or, at its end, what it found.
    pub fn status(&self) -> Message {
        let Self { recording, step, .. } = *self;
        let progress = if step < recording.steps() {
            Message::new("lab.x-ray.step")
                .with("step", step)
                .with("open", recording.open(step).count())
        } else {
            Message::new("lab.x-ray.astar-end").with_message("outcome", outcome(recording))
        };
        progress.with("steps", recording.steps())
    }

    /// The sum, for a screen reader.
    pub fn spoken_sum(&self) -> Option<Message> {
        self.recording.latest(self.step).map(sum)
    }

    /// Likewise for the best state at `pos`.
    pub fn spoken_cell(&self, pos: Pos) -> Message {
        self.states_at(pos)
            .first()
            .map_or(Message::new("lab.x-ray.unreached"), |(state, _)| sum(*state))
    }

    /// F = G + H + C for the state just expanded, with a word under each term.
    pub fn add_sum(&self, surface: &mut Surface, column: &mut Rect) {
        let (cx, rect) = (surface.cx, column.row(SUM_HEIGHT));
        let values = self.recording.latest(self.step).map(terms);
        surface.fill(rect, RADIUS, ink::NIGHT);
        for (index, mut cell) in rect.inset(4.0, 5.0).columns(4).into_iter().enumerate() {
            let (letter, meaning, sign) = TERMS[index];
            let term = values.map_or(letter.into(), |values| format!("{letter} {}", values[index]));
            let (top, colour) = (cell.take_top(23.0), if index == 0 { ink::GOLD } else { WHITE });
            surface.label(&term, top, TextStyle::body(colour).bold().centred());
            let after = vec2(top.right() + GAP / 2.0, top.center().y);
            surface.text(sign, after, TextStyle::body(FAINT).centred());
            surface.label(cx.text(meaning), cell, TextStyle::caption(FAINT).centred());
        }
    }

    /// A table of the open list with room for `rows` states. Its height never changes.
    pub fn add_open_list(&self, surface: &mut Surface, column: &mut Rect, rows: usize) {
        let (cx, open) = (surface.cx, self.recording.open(self.step).collect::<Vec<_>>());
        surface.caption(column, cx.text("lab.x-ray.open-list"));
        let card = column.row((rows + 1) as f32 * TABLE_ROW + 2.0 * GAP);
        surface.fill(card, RADIUS, ink::NIGHT);
        let mut table = card.inset(GAP, GAP);
        draw_heading(surface, &mut table, cx.text("lab.x-ray.cell"));
        let shown = if open.len() > rows { rows - 1 } else { open.len() };
        for &state in &open[..shown] {
            self.draw_state(surface, &mut table, &cell_name(state.cell), state, OPEN);
        }
        let rest = match open.len() - shown {
            _ if open.is_empty() => Message::new("lab.x-ray.nothing-open"),
            0 => return,
            count => Message::new("lab.x-ray.more").with("count", count),
        };
        surface.label(&cx.say(&rest), table, TextStyle::caption(FAINT).centred());
    }

    /// Each state met at `pos`, by least F, and whether it is closed.
    pub fn states_at(&self, pos: Pos) -> Vec<(Visit, bool)> {
        let closed = self.recording.closed(self.step).map(|state| (state, true));
        let open = self.recording.open(self.step).map(|state| (state, false));
        closed.chain(open).filter(|(state, _)| state.cell == pos).collect()
    }

    /// A card beside `pos` with its states.
    pub fn draw_inspector(&self, surface: &mut Surface, geometry: &Geometry, pos: Pos) {
        let (cx, states, at) = (surface.cx, self.states_at(pos), geometry.centre(pos));
        let size = vec2(216.0, (states.len().max(1) + 1) as f32 * TABLE_ROW + 2.0 * GAP);
        let mark = around(at, geometry.rect(pos).size().max(Vec2::splat(12.0)));
        surface.outline(mark, geometry.cell.x * 0.14, 2.0, ink::GOLD);
        let side = if at.y > geometry.shot.area.center().y { -1.0 } else { 1.0 };
        let centre = at + vec2(0.0, side * (mark.h + size.y + GAP) / 2.0);
        let room = cx.window().inset(size.x / 2.0 + 4.0, size.y / 2.0 + 4.0);
        let card = around(centre.clamp(room.point(), room.point() + room.size()), size);
        surface.fill(card, RADIUS, ink::NIGHT);
        surface.outline(card, RADIUS, 1.0, WHITE.with_alpha(0.3));
        let mut table = card.inset(GAP, GAP);
        draw_heading(surface, &mut table, &cell_name(pos));
        if states.is_empty() {
            let style = TextStyle::caption(FAINT).centred();
            surface.label(cx.text("lab.x-ray.unreached"), table, style);
        }
        for (state, is_closed) in states {
            let (name, colour) =
                if is_closed { ("lab.key.closed", CLOSED) } else { ("lab.key.open", OPEN) };
            self.draw_state(surface, &mut table, cx.text(name), state, colour);
        }
    }

    fn draw_state(
        &self,
        canvas: &mut Canvas,
        table: &mut Rect,
        name: &str,
        state: Visit,
        colour: Color,
    ) {
        let arrow = draw_row(canvas, table, name, &terms(state).map(|n| n.to_string()), colour);
        canvas.icon(self.heading_icon(state), arrow, 14.0, colour);
    }

    fn heading_icon(&self, state: Visit) -> Icon {
        match (state.heading, self.is_rotated) {
            _ if state.g == 0 => icons::STILL,
            (Heading::Up, false) | (Heading::Left, true) => icons::ARROW_UP,
            (Heading::Down, false) | (Heading::Right, true) => icons::ARROW_DOWN,
            (Heading::Left, false) | (Heading::Down, true) => icons::ARROW_LEFT,
            (Heading::Right, false) | (Heading::Up, true) => icons::ARROW_RIGHT,
        }
    }
}

/// How far BFS has come after `layers` layers or, at its end, what it found.
pub fn bfs_status(recording: &Recording, layers: usize) -> Message {
    let all = &recording.bfs.layers;
    match layers.checked_sub(1) {
        _ if layers >= all.len() => Message::new("lab.x-ray.bfs-end")
            .with("expanded", recording.bfs.expanded)
            .with_message("outcome", outcome(recording)),
        None => Message::new("lab.x-ray.bfs-start"),
        Some(turns) => {
            Message::new("lab.x-ray.layer").with("turns", turns).with("cells", all[turns].len())
        }
    }
}

/// A sentence at the top of `column`. It takes at least two lines, so that what follows stays put.
pub fn add_status(surface: &mut Surface, column: &mut Rect, status: &Message) {
    let (text, style) = (surface.cx.say(status), TextStyle::caption(surface.theme.text));
    let height = surface.paragraph(&text, *column, style);
    column.row(height.max(2.0 * style.line_height()));
}

fn outcome(recording: &Recording) -> Message {
    match recording.outcome {
        Outcome::Linked { turns, length } => {
            Message::new("lab.x-ray.linked").with("turns", turns).with("length", length)
        }
        Outcome::BoxedIn(_) => Message::new("lab.x-ray.boxed-in"),
        Outcome::TooManyTurns(turns) => {
            Message::new("lab.x-ray.too-many-turns").with("turns", turns)
        }
        Outcome::NoPath => Message::new("lab.x-ray.no-path"),
    }
}

fn draw_heading(canvas: &mut Canvas, table: &mut Rect, name: &str) {
    draw_row(canvas, table, name, &TERMS.map(|(letter, ..)| letter.to_owned()), ink::GOLD);
}

/// Takes a row from `table`, and returns the place in it for an arrow.
fn draw_row(
    canvas: &mut Canvas,
    table: &mut Rect,
    name: &str,
    cells: &[String],
    colour: Color,
) -> Vec2 {
    let (mut row, style) = (table.take_top(TABLE_ROW), TextStyle::caption(colour).centred());
    canvas.label(name, row.take_left(56.0), style);
    let arrow = row.take_left(22.0).center();
    for (text, column) in cells.iter().zip(row.columns(cells.len())) {
        canvas.text(text, column.center(), style);
    }
    arrow
}
