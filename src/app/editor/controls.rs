//! What pointers and keys mean on the editor's board.

use lianliankan::internal::board::{MAX_KINDS, Slot};
use lianliankan::internal::draft::{paint, region, slot_at};
use lianliankan::internal::text::Message;
use lianliankan::{Kind, Level, Pos};
use macroquad::math::Vec2;

use super::Editor;
use super::cards::Card;
use super::commands::{Command, Errand};
use super::layout::Layout;
use crate::app::board_view::Geometry;
use crate::app::context::Context;
use crate::gui::Gesture;
use crate::platform::Key;

/// A second finger that lands this soon makes the first one's stroke half of a pinch.
const PINCH_SECONDS: f64 = 0.3;

/// Painting in progress, which is undone as one.
#[derive(Clone, Copy)]
pub struct Stroke {
    tool: Tool,
    began_at: f64,
    has_painted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Mouse,
    Finger,
    /// The keyboard's cursor, with its pen down.
    Pen,
}

impl Editor {
    fn begin_stroke(&mut self, tool: Tool, cx: &Context) {
        self.stroke = Some(Stroke { tool, began_at: cx.now, has_painted: false });
    }

    pub(super) fn is_pen_down(&self) -> bool {
        self.stroke.is_some_and(|stroke| stroke.tool == Tool::Pen)
    }

    fn paint(&mut self, cells: &[Pos], slot: Slot) {
        let mirror = self.brush.mirror;
        let change = |level: &mut Level| paint(&mut level.shape, cells, slot, mirror);
        match &mut self.stroke {
            Some(Stroke { has_painted: true, .. }) => self.draft.amend(change),
            _ if !self.draft.edit(change) => return,
            stroke => stroke.iter_mut().for_each(|stroke| stroke.has_painted = true),
        }
        self.shows_deal = false;
        self.follow_draft();
    }

    /// Paints one cell, or with the bucket all that is joined to it.
    fn dab(&mut self, pos: Pos) {
        let shape = &self.level().shape;
        if slot_at(shape, pos).is_some() {
            let cells = if self.brush.fills { region(shape, pos) } else { vec![pos] };
            self.cursor = pos;
            self.paint(&cells, self.brush.slot);
        }
    }

    pub(super) fn touch_board(&mut self, gesture: Gesture, geometry: &Geometry, cx: &mut Context) {
        let finger = self.stroke.filter(|stroke| stroke.tool == Tool::Finger);
        match gesture {
            Gesture::Press { is_touch: true, .. } => match finger {
                Some(first) if cx.now - first.began_at < PINCH_SECONDS => {
                    self.stroke = None;
                    if first.has_painted {
                        self.draft.retract();
                        self.follow_draft();
                    }
                }
                _ => self.begin_stroke(Tool::Finger, cx),
            },
            Gesture::Press { at, .. } => {
                self.begin_stroke(Tool::Mouse, cx);
                geometry.pos_at(at).into_iter().for_each(|pos| self.dab(pos));
            }
            Gesture::Drag { from, to } if self.stroke.is_some() && !self.brush.fills => {
                self.paint(&cells_between(geometry, from, to), self.brush.slot);
            }
            Gesture::Drag { .. } => {}
            Gesture::Release { at, is_tap, .. } => {
                if let Some(pos) = geometry.pos_at(at).filter(|_| is_tap && finger.is_some()) {
                    self.dab(pos);
                }
                self.stroke = None;
            }
            Gesture::Zoom { centre, factor, shift } => {
                (self.camera, self.stroke) = (geometry.shot.zoomed(centre, factor, shift), None);
            }
        }
    }

    pub(super) fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let geometry = self.geometry_in(Layout::of(cx).board);
        match key {
            _ if self.card.is_some() => return false,
            _ if let Some(command) = self.shortcut(key) => {
                self.run(command, cx);
                return true;
            }
            _ if let Some(direction) = key.direction() => {
                self.cursor = geometry.step(self.cursor, direction);
                self.camera = geometry.revealing(&[self.cursor]);
                if self.is_pen_down() {
                    self.dab(self.cursor);
                }
            }
            Key::Enter | Key::Char(' ') => self.dab(self.cursor),
            Key::Delete | Key::Backspace => self.paint(&[self.cursor], Slot::Empty),
            Key::Char('d' | 'D') if self.is_pen_down() => {
                self.stroke = None;
                cx.announce(cx.text("editor.pen-up"));
            }
            Key::Char('d' | 'D') => {
                self.begin_stroke(Tool::Pen, cx);
                self.dab(self.cursor);
                cx.announce(cx.text("editor.pen-down"));
            }
            Key::Char(sign @ ('+' | '=' | '-')) => {
                let factor = if sign == '-' { 0.8 } else { 1.25 };
                self.camera =
                    geometry.shot.zoomed(geometry.centre(self.cursor), factor, Vec2::ZERO);
            }
            _ => return false,
        }
        cx.announce(&self.describe_cursor(cx));
        true
    }

    fn shortcut(&self, key: Key) -> Option<Command> {
        let turned = |steps| Slot::Fixed(Kind::new((self.brush.kind.index() + steps) % MAX_KINDS));
        let letter = match key {
            Key::Command('z') => 'u',
            Key::Command('y' | 'Z') => 'r',
            Key::Command('s') => return Some(Command::Run(Errand::Save)),
            Key::Command('S') => return Some(Command::SaveFile),
            Key::Command('o') => return Some(Command::Browse),
            Key::F1 => '?',
            Key::Char(letter) => letter.to_ascii_lowercase(),
            _ => return None,
        };
        Some(match letter {
            '1' => Command::Brush(Slot::Dealt),
            '2' => Command::Brush(turned(0)),
            '3' => Command::Brush(Slot::Wall),
            '4' => Command::Brush(Slot::Empty),
            '[' => Command::Brush(turned(MAX_KINDS - 1)),
            ']' => Command::Brush(turned(1)),
            'i' => Command::Brush(slot_at(&self.level().shape, self.cursor)?),
            'f' => Command::ToggleFill,
            'x' => Command::NextMirror,
            'u' => Command::Undo,
            'r' => Command::Redo,
            'n' => Command::AskName,
            'o' => Command::Show(Card::Options),
            't' => Command::Run(Errand::Test),
            'l' => Command::Run(Errand::Share),
            '?' => Command::Show(Card::Keys),
            _ => return None,
        })
    }

    pub(super) fn name_of(&self, slot: Slot, cx: &Context) -> Message {
        match slot {
            Slot::Dealt => Message::new("editor.dealt-tile"),
            Slot::Fixed(kind) => self.faces(cx).of(kind).name(),
            Slot::Wall => Message::new("play.wall"),
            Slot::Empty => Message::new("play.empty"),
        }
    }

    fn describe_cursor(&self, cx: &Context) -> String {
        let slot = slot_at(&self.level().shape, self.cursor).unwrap_or(Slot::Empty);
        let cell = Message::new("play.cell").with("row", self.cursor.row + 1);
        cx.say(
            &cell.with("column", self.cursor.col + 1).with_message("what", self.name_of(slot, cx)),
        )
    }

    pub(super) fn describe_brush(&self, cx: &Context) -> String {
        let brush =
            Message::new(if self.brush.fills { "editor.filling" } else { "editor.painting" });
        let brush = brush.with_message("what", self.name_of(self.brush.slot, cx));
        cx.say(&brush.with("mirror", self.mirror_name(cx)))
    }
}

/// The cells under a line on screen, with none skipped however fast the pointer went.
fn cells_between(geometry: &Geometry, from: Vec2, to: Vec2) -> Vec<Pos> {
    const MOST_STEPS: f32 = 1000.0;
    let steps = (3.0 * from.distance(to) / geometry.cell.x).ceil().clamp(1.0, MOST_STEPS);
    let points = (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps));
    points.filter_map(|point| geometry.pos_at(point)).collect()
}
