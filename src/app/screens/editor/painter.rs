//! The editor's board as the author works on it: the brush, the stroke and the faces on show.

use macroquad::math::{Rect, Vec2};

use super::brush::{Brush, mark_name, slot_name};
use super::document::Document;
use super::layout::Layout;
use super::pictures::Preview;
use crate::app::board::{BoardView, Geometry, Steered};
use crate::app::context::Context;
use crate::board::{Mark, Pos, Slot};
use crate::draft::{Paint, paint, region, slot_at};
use crate::gui::Gesture;
use crate::level::Level;
use crate::platform::Key;
use crate::text::Message;

/// A second finger that lands this soon makes the first one's stroke half of a pinch.
const PINCH_SECONDS: f64 = 0.3;

/// Painting in progress, which is undone as one.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub device: Device,
    pub began_at: f64,
    pub has_painted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
    /// The cursor, with its pen down.
    Keyboard,
}

pub struct Painter {
    pub brush: Brush,
    pub stroke: Option<Stroke>,
    /// Its faces come from the preview.
    pub view: BoardView,
    pub preview: Preview,
    /// Whether dealt tiles show the faces of the appraised deal.
    pub shows_deal: bool,
}

impl Painter {
    pub fn new() -> Self {
        let (brush, stroke, preview) = Default::default();
        Self { brush, stroke, view: BoardView::new("board", &[]), preview, shows_deal: false }
    }

    /// Catches up with the level that is now on the board, and with its faces.
    pub fn follow(&mut self, doc: &mut Document, cx: &mut Context) {
        if std::mem::take(&mut doc.has_turned) {
            let shows_deal = doc.level().letters || !doc.level().pictures.listed().is_empty();
            *self = Self { brush: self.brush, shows_deal, ..Self::new() };
        }
        let (level, cursor) = (doc.level(), &mut self.view.cursor);
        cursor.row = cursor.row.min(level.shape.rows as i32 - 1);
        cursor.col = cursor.col.min(level.shape.cols as i32 - 1);
        let deal = doc.appraisal().deal.as_ref().map(|deal| &deal.board);
        if let Some(palette) = self.preview.follow(level, deal, cx) {
            self.view.face_plan = palette;
        }
    }

    /// Never transposed: an author draws the level the way up that it is written.
    pub fn geometry_in(&self, doc: &Document, area: Rect) -> Geometry {
        let shape = &doc.level().shape;
        Geometry::oriented(area, shape.rows, shape.cols, self.view.camera, false)
    }

    pub fn is_pen_down(&self) -> bool {
        self.stroke.is_some_and(|stroke| stroke.device == Device::Keyboard)
    }

    fn begin_stroke(&mut self, device: Device, cx: &Context) {
        self.stroke = Some(Stroke { device, began_at: cx.shell.now, has_painted: false });
    }

    fn paint(&mut self, doc: &mut Document, cells: &[Pos], with: Paint, cx: &mut Context) {
        let (mirror, had_fuse) = (self.brush.mirror, doc.level().shape.fuse.is_some());
        let change = |level: &mut Level| {
            let before = level.shape.slots.clone();
            paint(&mut level.shape, cells, with, mirror);
            if level.shape.slots != before {
                self.preview.pin(level, cx.art());
            }
        };
        if self.stroke.is_some_and(|stroke| stroke.has_painted) {
            doc.draft.amend(change);
        } else if !doc.draft.edit(change) {
            return;
        }
        if let Some(stroke) = &mut self.stroke {
            stroke.has_painted = true;
        }
        if let Some(fuse) = doc.level().shape.fuse.filter(|_| !had_fuse) {
            cx.inform(Message::new("editor.fuse-set").with("fuse", fuse));
        }
        self.shows_deal = false;
        doc.follow_draft();
        self.follow(doc, cx);
    }

    /// Paints one cell, or with the bucket all that is joined to it.
    fn paint_at(&mut self, doc: &mut Document, pos: Pos, cx: &mut Context) {
        let (shape, with) = (&doc.level().shape, self.brush.paint);
        let Some(slot) = slot_at(shape, pos) else { return };
        if !with.goes_on(slot) {
            cx.inform(Message::new("editor.needs-tile"));
        }
        let cells = if self.brush.fills { region(shape, pos, with) } else { vec![pos] };
        self.view.cursor = pos;
        self.paint(doc, &cells, with, cx);
    }

    pub fn touch_board(
        &mut self,
        doc: &mut Document,
        gesture: Gesture,
        geometry: &Geometry,
        cx: &mut Context,
    ) {
        let finger = self.stroke.filter(|stroke| stroke.device == Device::Finger);
        match gesture {
            Gesture::Press { is_touch: true, .. } => match finger {
                Some(first) if cx.shell.now - first.began_at < PINCH_SECONDS => {
                    self.stroke = None;
                    if first.has_painted {
                        doc.draft.retract();
                        doc.follow_draft();
                    }
                }
                _ => self.begin_stroke(Device::Finger, cx),
            },
            Gesture::Press { at, .. } => {
                self.begin_stroke(Device::Mouse, cx);
                if let Some(pos) = geometry.pos_at(at) {
                    self.paint_at(doc, pos, cx);
                }
            }
            Gesture::Drag { from, to } if self.stroke.is_some() && !self.brush.fills => {
                self.paint(doc, &cells_between(geometry, from, to), self.brush.paint, cx);
            }
            Gesture::Drag { .. } => {}
            Gesture::Release { at, is_tap, .. } => {
                if let Some(pos) = geometry.pos_at(at).filter(|_| is_tap && finger.is_some()) {
                    self.paint_at(doc, pos, cx);
                }
                self.stroke = None;
            }
            Gesture::Zoom { centre, factor, shift } => {
                self.view.camera = geometry.shot.zoomed(centre, factor, shift);
                self.stroke = None;
            }
        }
    }

    pub fn press_key(&mut self, doc: &mut Document, key: Key, cx: &mut Context) -> bool {
        let geometry = self.geometry_in(doc, Layout::of(cx).board);
        match (self.view.steer(key, &geometry), key) {
            (Some(Steered::Moved), _) if self.is_pen_down() => {
                self.paint_at(doc, self.view.cursor, cx);
            }
            (Some(Steered::Confirmed), _) => self.paint_at(doc, self.view.cursor, cx),
            (Some(Steered::Moved | Steered::Zoomed), _) => {}
            (_, Key::Delete | Key::Backspace) => {
                let has_mark = doc.level().shape.marks.contains_key(&self.view.cursor);
                let eraser = if has_mark { Paint::NoMark } else { Paint::Slot(Slot::Empty) };
                self.paint(doc, &[self.view.cursor], eraser, cx);
            }
            (_, Key::Char('d' | 'D')) if self.is_pen_down() => {
                self.stroke = None;
                cx.announce(cx.text("editor.pen-up"));
            }
            (_, Key::Char('d' | 'D')) => {
                self.begin_stroke(Device::Keyboard, cx);
                self.paint_at(doc, self.view.cursor, cx);
                cx.announce(cx.text("editor.pen-down"));
            }
            (_, Key::Char('p' | 'P')) => self.go_to_next_fault(doc, &geometry),
            _ => return false,
        }
        cx.announce(&self.describe_cursor(doc, cx));
        true
    }

    fn go_to_next_fault(&mut self, doc: &Document, geometry: &Geometry) {
        let cells = doc.appraisal().faulty_cells();
        if let Some(&pos) = cells.iter().find(|pos| **pos > self.view.cursor).or(cells.first()) {
            (self.view.cursor, self.view.camera) = (pos, geometry.revealing(&[pos]));
        }
    }

    fn describe_cursor(&self, doc: &Document, cx: &Context) -> String {
        let (shape, pos) = (&doc.level().shape, self.view.cursor);
        let slot = slot_name(slot_at(shape, pos).unwrap_or(Slot::Empty), &self.view.faces(cx), cx);
        let what = match shape.marks.get(&pos).copied() {
            None => slot,
            Some(Mark::Crate) => Message::new("editor.mark.crate"),
            mark => Message::new("editor.marked")
                .with_message("what", slot)
                .with("mark", mark_name(mark, cx)),
        };
        let cell = Message::new("play.cell").with("row", pos.row + 1).with("column", pos.col + 1);
        cx.say(&cell.with_message("what", what))
    }
}

/// The cells under a line on screen, with none skipped however fast the pointer went.
fn cells_between(geometry: &Geometry, from: Vec2, to: Vec2) -> Vec<Pos> {
    const MOST_STEPS: f32 = 1000.0;
    let steps = (3.0 * from.distance(to) / geometry.cell.x).ceil().clamp(1.0, MOST_STEPS);
    let points = (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps));
    points.filter_map(|point| geometry.pos_at(point)).collect()
}
