//! What pointers and keys mean on the editor's board.

use macroquad::math::Vec2;

use super::brush::{mark_name, slot_name};
use super::command::{Command, Task};
use super::layout::Layout;
use super::state::{Device, Editor, Stroke};
use super::texts::Text;
use crate::app::board::{Geometry, Steered};
use crate::app::context::Context;
use crate::app::route::{Card, Page};
use crate::board::{Mark, Pos, Slot};
use crate::draft::{Paint, paint, region, slot_at};
use crate::gui::Gesture;
use crate::level::Level;
use crate::platform::Key;
use crate::text::Message;

/// A second finger that lands this soon makes the first one's stroke half of a pinch.
const PINCH_SECONDS: f64 = 0.3;

impl Editor {
    fn begin_stroke(&mut self, device: Device, cx: &Context) {
        self.stroke = Some(Stroke { device, began_at: cx.shell.now, has_painted: false });
    }

    fn paint(&mut self, cells: &[Pos], with: Paint, cx: &mut Context) {
        let (mirror, had_fuse) = (self.brush.mirror, self.level().shape.fuse.is_some());
        let change = |level: &mut Level| {
            let before = level.shape.slots.clone();
            paint(&mut level.shape, cells, with, mirror);
            if level.shape.slots != before {
                self.preview.pin(level);
            }
        };
        if self.stroke.is_some_and(|stroke| stroke.has_painted) {
            self.draft.amend(change);
        } else if !self.draft.edit(change) {
            return;
        }
        if let Some(stroke) = &mut self.stroke {
            stroke.has_painted = true;
        }
        if let Some(fuse) = self.level().shape.fuse.filter(|_| !had_fuse) {
            cx.inform(Message::new("editor.fuse-set").with("fuse", fuse));
        }
        self.shows_deal = false;
        self.follow_draft();
        self.follow_pictures(cx);
    }

    /// Paints one cell, or with the bucket all that is joined to it.
    fn paint_at(&mut self, pos: Pos, cx: &mut Context) {
        let (shape, with) = (&self.level().shape, self.brush.paint);
        let Some(slot) = slot_at(shape, pos) else { return };
        if !with.goes_on(slot) {
            cx.inform(Message::new("editor.needs-tile"));
        }
        let cells = if self.brush.fills { region(shape, pos, with) } else { vec![pos] };
        self.view.cursor = pos;
        self.paint(&cells, with, cx);
    }

    pub fn touch_board(&mut self, gesture: Gesture, geometry: &Geometry, cx: &mut Context) {
        let finger = self.stroke.filter(|stroke| stroke.device == Device::Finger);
        match gesture {
            Gesture::Press { is_touch: true, .. } => match finger {
                Some(first) if cx.shell.now - first.began_at < PINCH_SECONDS => {
                    self.stroke = None;
                    if first.has_painted {
                        self.draft.retract();
                        self.follow_draft();
                    }
                }
                _ => self.begin_stroke(Device::Finger, cx),
            },
            Gesture::Press { at, .. } => {
                self.begin_stroke(Device::Mouse, cx);
                if let Some(pos) = geometry.pos_at(at) {
                    self.paint_at(pos, cx);
                }
            }
            Gesture::Drag { from, to } if self.stroke.is_some() && !self.brush.fills => {
                self.paint(&cells_between(geometry, from, to), self.brush.paint, cx);
            }
            Gesture::Drag { .. } => {}
            Gesture::Release { at, is_tap, .. } => {
                if let Some(pos) = geometry.pos_at(at).filter(|_| is_tap && finger.is_some()) {
                    self.paint_at(pos, cx);
                }
                self.stroke = None;
            }
            Gesture::Zoom { centre, factor, shift } => {
                self.view.camera = geometry.shot.zoomed(centre, factor, shift);
                self.stroke = None;
            }
        }
    }

    pub fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if self.card.is_some() {
            return false;
        }
        let suits_page = |command: &Command| match command {
            Command::Undo
            | Command::Redo
            | Command::SaveFile
            | Command::Browse
            | Command::Start(Task::Save | Task::Share) => true,
            _ => self.page == Page::Level,
        };
        if let Some(command) = self.shortcut(key).filter(suits_page) {
            self.run(command, cx);
            return true;
        }
        if self.page == Page::Pack {
            return false;
        }
        let geometry = self.geometry_in(Layout::of(cx).board);
        match (self.view.steer(key, &geometry), key) {
            (Some(Steered::Moved), _) if self.is_pen_down() => self.paint_at(self.view.cursor, cx),
            (Some(Steered::Confirmed), _) => self.paint_at(self.view.cursor, cx),
            (Some(Steered::Moved | Steered::Zoomed), _) => {}
            (_, Key::Delete | Key::Backspace) => {
                let has_mark = self.level().shape.marks.contains_key(&self.view.cursor);
                let eraser = if has_mark { Paint::NoMark } else { Paint::Slot(Slot::Empty) };
                self.paint(&[self.view.cursor], eraser, cx);
            }
            (_, Key::Char('d' | 'D')) if self.is_pen_down() => {
                self.stroke = None;
                cx.announce(cx.text("editor.pen-up"));
            }
            (_, Key::Char('d' | 'D')) => {
                self.begin_stroke(Device::Keyboard, cx);
                self.paint_at(self.view.cursor, cx);
                cx.announce(cx.text("editor.pen-down"));
            }
            (_, Key::Char('p' | 'P')) => self.go_to_next_fault(&geometry),
            _ => return false,
        }
        cx.announce(&self.describe_cursor(cx));
        true
    }

    fn go_to_next_fault(&mut self, geometry: &Geometry) {
        let cells = self.appraisal().faulty_cells();
        if let Some(&pos) = cells.iter().find(|pos| **pos > self.view.cursor).or(cells.first()) {
            (self.view.cursor, self.view.camera) = (pos, geometry.revealing(&[pos]));
        }
    }

    fn shortcut(&self, key: Key) -> Option<Command> {
        let (brush, shape, cursor) = (self.brush, &self.level().shape, self.view.cursor);
        let letter = match key {
            Key::Command('z') => 'u',
            Key::Command('y' | 'Z') => 'r',
            Key::Command('s') => return Some(Command::Start(Task::Save)),
            Key::Command('S') => return Some(Command::SaveFile),
            Key::Command('o') => return Some(Command::Browse),
            Key::F1 => '?',
            Key::Char(letter) => letter.to_ascii_lowercase(),
            _ => return None,
        };
        Some(match letter {
            '1' => Command::Brush(Paint::Slot(Slot::Dealt)),
            '2' => Command::Brush(Paint::Slot(Slot::Fixed(brush.kind))),
            '3' => Command::Brush(Paint::Slot(Slot::Wall)),
            '4' => Command::Brush(Paint::Slot(Slot::Empty)),
            '5' => Command::Brush(Paint::Mark(brush.mark)),
            '6' => Command::Brush(Paint::NoMark),
            '[' => Command::Brush(brush.turned(-1)),
            ']' => Command::Brush(brush.turned(1)),
            'i' if let Some(&mark) = shape.marks.get(&cursor) => Command::Brush(Paint::Mark(mark)),
            'i' => Command::Brush(Paint::Slot(slot_at(shape, cursor)?)),
            'f' => Command::ToggleFill,
            'x' => Command::NextMirror,
            'u' => Command::Undo,
            'r' => Command::Redo,
            'n' => Command::AskText(Text::Name),
            'k' => Command::ShowPack,
            'o' => Command::Show(Card::Options),
            't' => Command::Start(Task::Test),
            'l' => Command::Start(Task::Share),
            '?' => Command::Show(Card::Keys),
            _ => return None,
        })
    }

    fn describe_cursor(&self, cx: &Context) -> String {
        let (shape, pos) = (&self.level().shape, self.view.cursor);
        let slot = slot_name(slot_at(shape, pos).unwrap_or(Slot::Empty), &self.view.faces(cx));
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
