//! What the player does on the grid: painting, dragging ends, zooming and inspecting, by pointer and
//! by keyboard.

use macroquad::math::{Rect, Vec2};

use super::projection::Projection;
use super::workbench::Workbench;
use crate::app::context::Context;
use crate::gui::layout::around;
use crate::gui::{Camera, Gesture};
use crate::lab::Spot;
use crate::platform::Key;
use crate::text::Message;

/// How far from an end's middle a mouse and a finger still take hold of it.
const REACH: [f32; 2] = [9.0, 22.0];

/// What a pointer that is down, or the keyboard's cursor, has hold of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    End(usize),
    Brush { paints_walls: bool },
}

#[derive(Default)]
pub struct GridInput {
    /// Every pane shows the same part of the grid.
    pub camera: Camera,
    pub cursor: Spot,
    pub drag: Option<Drag>,
    /// The cell that a finger has asked about.
    pub inspected: Option<Spot>,
}

impl GridInput {
    pub fn projection(&self, pane: Rect, bench: &Workbench) -> Projection {
        Projection::new(self.camera, pane, bench.extent())
    }

    pub fn gesture(&mut self, gesture: Gesture, pane: Rect, bench: &mut Workbench) {
        let projection = self.projection(pane, bench);
        match gesture {
            Gesture::Press { at, is_touch } => {
                self.cursor = projection.clamp(projection.spot_at(at));
                let end = end_near(at, is_touch, bench.setup.ends(), &projection);
                self.drag = Some(end.map_or_else(|| self.brush(bench), Drag::End));
                // A finger may yet turn out to be half of a pinch.
                if !is_touch {
                    self.inspected = None;
                    self.paint(projection.spot_at(at), &projection, bench);
                }
            }
            Gesture::Drag { from, to } => {
                let [from, to] =
                    [from, to].map(|at| at.clamp(pane.point(), pane.point() + pane.size()));
                let steps = projection.spot_at(from).steps_to(projection.spot_at(to)) * 2 + 1;
                for step in 0..=steps {
                    let at = from.lerp(to, step as f32 / steps as f32);
                    self.paint(projection.spot_at(at), &projection, bench);
                }
                self.inspected = None;
                self.carry_to(projection.clamp(projection.spot_at(to)), bench);
            }
            Gesture::Release { at, is_touch, is_tap } => {
                if is_touch && is_tap {
                    self.tap(projection.spot_at(at), &projection, bench);
                }
                self.drag = None;
            }
            Gesture::Zoom { centre, factor, shift } => {
                (self.camera, self.drag) = (projection.shot.zoomed(centre, factor, shift), None);
            }
        }
    }

    /// Returns whether the key means anything on the grid.
    pub fn key(&mut self, key: Key, pane: Rect, bench: &mut Workbench, cx: &mut Context) -> bool {
        let projection = self.projection(pane, bench);
        match key {
            Key::Enter | Key::Char(' ') => self.use_cursor(bench),
            Key::Char(sign @ ('+' | '=' | '-')) => {
                let factor = if sign == '-' { 1.0 / 1.5 } else { 1.5 };
                self.camera =
                    projection.shot.zoomed(projection.centre(self.cursor), factor, Vec2::ZERO);
                return true;
            }
            _ if let Some((rows, cols)) = key.direction() => {
                let next = Spot::new(self.cursor.row + rows, self.cursor.col + cols);
                self.carry_to(projection.clamp(next), bench);
                let margin = Vec2::splat(3.0 * projection.cell);
                self.camera =
                    projection.shot.revealing(around(projection.centre(self.cursor), margin));
            }
            _ => return false,
        }
        self.inspected = None;
        cx.announce(&cx.say(&self.describe_cursor(bench)));
        true
    }

    /// A finger cannot hover. So where cells have more to tell, its first tap on one asks for that
    /// and its second paints.
    fn tap(&mut self, spot: Spot, projection: &Projection, bench: &mut Workbench) {
        if bench.experiment.can_inspect() && self.inspected.take() != Some(spot) {
            self.inspected = projection.contains(spot).then_some(spot);
        } else {
            self.paint(spot, projection, bench);
        }
    }

    /// Picks up or puts down an end, or else paints or clears the cell.
    fn use_cursor(&mut self, bench: &mut Workbench) {
        if self.drag.take().is_none() {
            self.drag = self.end_at_cursor(bench).map(Drag::End);
            if self.drag.is_none() {
                bench.paint(self.cursor, bench.setup.grid.is_free(self.cursor));
            }
        }
    }

    fn end_at_cursor(&self, bench: &Workbench) -> Option<usize> {
        bench.setup.ends().iter().position(|&end| end == self.cursor)
    }

    fn describe_cursor(&self, bench: &Workbench) -> Message {
        let key = match self.end_at_cursor(bench) {
            _ if self.drag.is_some() => "lab.cell.carried",
            Some(index) => ["lab.key.start", "lab.key.goal"][index % 2],
            None if bench.setup.grid.is_free(self.cursor) => "lab.cell.free",
            None => "lab.cell.wall",
        };
        let place = Message::new("lab.cell")
            .with("row", self.cursor.row + 1)
            .with("col", self.cursor.col + 1);
        place.with_message("what", Message::new(key))
    }

    fn brush(&self, bench: &Workbench) -> Drag {
        Drag::Brush { paints_walls: bench.setup.grid.is_free(self.cursor) }
    }

    fn paint(&self, spot: Spot, projection: &Projection, bench: &mut Workbench) {
        if let Some(Drag::Brush { paints_walls }) = self.drag
            && projection.contains(spot)
        {
            bench.paint(spot, paints_walls);
        }
    }

    fn carry_to(&mut self, spot: Spot, bench: &mut Workbench) {
        self.cursor = spot;
        if let Some(Drag::End(index)) = self.drag {
            bench.move_end(index, spot);
        }
    }
}

fn end_near(at: Vec2, is_touch: bool, ends: &[Spot], projection: &Projection) -> Option<usize> {
    // In a crowd a wide reach would leave nowhere to paint.
    let reach = if ends.len() > 2 { 3.0 } else { REACH[usize::from(is_touch)] };
    let distance = |index: usize| projection.centre(ends[index]).distance(at);
    let nearest = (0..ends.len()).min_by(|&one, &other| distance(one).total_cmp(&distance(other)));
    nearest.filter(|&index| distance(index) <= reach || ends[index] == projection.spot_at(at))
}
