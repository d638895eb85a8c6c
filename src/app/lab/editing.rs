//! Painting walls and dragging ends, by pointer and by keyboard.

use lianliankan::internal::lab::Spot;
use lianliankan::internal::text::Message;
use macroquad::math::{Rect, Vec2};

use super::Lab;
use super::lens::{Lens, point};
use crate::app::context::Context;
use crate::gui::Gesture;

/// How far from an end's middle a mouse and a finger still take hold of it.
const REACH: [f32; 2] = [9.0, 22.0];

/// What a pointer that is down, or the keyboard's cursor, has hold of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    End(usize),
    Brush { paints_walls: bool },
}

impl Lab {
    pub(super) fn handle_gesture(&mut self, gesture: Gesture, pane: Rect) {
        let lens = self.camera.lens(pane);
        match gesture {
            Gesture::Press { at, is_touch } => {
                self.cursor = self.camera.clamp(lens.spot_at(at));
                self.grip = Some(
                    self.end_near(at, is_touch, &lens).map_or_else(|| self.brush(), Grip::End),
                );
                // A finger may yet turn out to be half of a pinch.
                if !is_touch {
                    self.paint(lens.spot_at(at));
                }
            }
            Gesture::Drag { from, to } => {
                let [from, to] =
                    [from, to].map(|at| at.clamp(pane.point(), pane.point() + pane.size()));
                let steps = lens.spot_at(from).steps_to(lens.spot_at(to)) * 2 + 1;
                for step in 0..=steps {
                    self.paint(lens.spot_at(from.lerp(to, step as f32 / steps as f32)));
                }
                self.carry_to(self.camera.clamp(lens.spot_at(to)));
            }
            Gesture::Release { at, is_touch, is_tap } => {
                if is_touch && is_tap {
                    self.paint(lens.spot_at(at));
                }
                self.grip = None;
            }
            Gesture::Zoom { centre, factor, shift } => {
                let side = lens.frame.w.max(1.0);
                self.camera.zoom(factor, (centre - pane.center()) / side, shift / side);
                self.grip = None;
            }
        }
    }

    pub(super) fn move_cursor(&mut self, (rows, cols): (i32, i32), cx: &mut Context) {
        self.carry_to(self.camera.clamp(Spot::new(self.cursor.row + rows, self.cursor.col + cols)));
        self.camera.reveal(self.cursor);
        self.announce_cursor(cx);
    }

    /// Picks up or puts down an end, or else paints or clears the cell.
    pub(super) fn use_cursor(&mut self, cx: &mut Context) {
        if self.grip.take().is_none() {
            self.grip = self.setup.ends().iter().position(|&end| end == self.cursor).map(Grip::End);
            if self.grip.is_none() {
                self.grip = Some(self.brush());
                self.paint(self.cursor);
                self.grip = None;
            }
        }
        self.announce_cursor(cx);
    }

    fn announce_cursor(&self, cx: &mut Context) {
        let key = match self.setup.ends().iter().position(|&end| end == self.cursor) {
            _ if self.grip.is_some() => "lab.cell.carried",
            Some(index) => ["lab.key.start", "lab.key.goal"][index % 2],
            None if self.setup.grid.is_free(self.cursor) => "lab.cell.free",
            None => "lab.cell.wall",
        };
        let place =
            Message::new("lab.cell").with("row", self.cursor.row).with("col", self.cursor.col);
        cx.announce(&cx.say(&place.with_message("what", Message::new(key))));
    }

    fn end_near(&self, at: Vec2, is_touch: bool, lens: &Lens) -> Option<usize> {
        let ends = self.setup.ends();
        // In a crowd a wide reach would leave nowhere to paint.
        let reach = if ends.len() > 2 { 3.0 } else { REACH[usize::from(is_touch)] };
        let distance = |index: usize| lens.place(point(ends[index])).distance(at);
        let nearest =
            (0..ends.len()).min_by(|&one, &other| distance(one).total_cmp(&distance(other)));
        nearest.filter(|&index| distance(index) <= reach || ends[index] == lens.spot_at(at))
    }

    fn brush(&self) -> Grip {
        Grip::Brush { paints_walls: self.setup.grid.is_free(self.cursor) }
    }

    fn paint(&mut self, spot: Spot) {
        let Some(Grip::Brush { paints_walls }) = self.grip else { return };
        let is_taken =
            self.setup.ends().contains(&spot) || self.experiment.occupied() == Some(spot);
        if self.camera.contains(spot)
            && self.setup.grid.is_free(spot) == paints_walls
            && !(is_taken && paints_walls)
        {
            self.setup.grid.set_wall(spot, paints_walls);
            self.edits.get_or_insert_default().push(spot);
        }
    }

    fn carry_to(&mut self, spot: Spot) {
        self.cursor = spot;
        if let Some(Grip::End(index)) = self.grip
            && self.setup.move_end(index, spot)
        {
            self.edits.get_or_insert_default();
        }
    }
}
