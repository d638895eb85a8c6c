//! What keys and pointers mean in play.

use lianliankan::internal::text::Message;
use lianliankan::{Cell, Pos};
use macroquad::math::Vec2;

use super::{Command, Play};
use crate::app::board_view::{FINGER, Geometry};
use crate::app::context::Context;
use crate::app::x_ray::Seek;
use crate::gui::{Gesture, Screen};
use crate::platform::Key;

impl Play {
    pub(super) fn touch_board(&mut self, gesture: Gesture, geometry: &Geometry, cx: &mut Context) {
        // Where a finger may be starting a pinch or a pan, only a whole tap picks.
        let waits_for_tap =
            |is_touch| is_touch && (geometry.shot.is_zoomed() || geometry.cell.x < FINGER);
        match gesture {
            Gesture::Press { at, is_touch } if !waits_for_tap(is_touch) => {
                self.pick_at(at, geometry, cx);
            }
            Gesture::Release { at, is_touch, is_tap: true } if waits_for_tap(is_touch) => {
                self.pick_at(at, geometry, cx);
            }
            Gesture::Drag { from, to } if cx.pointer.is_none() => {
                self.camera = geometry.shot.zoomed(to, 1.0, to - from);
            }
            Gesture::Zoom { centre, factor, shift }
                if geometry.shot.is_zoomed() || geometry.cell.x < FINGER =>
            {
                self.camera = geometry.shot.zoomed(centre, factor, shift);
            }
            _ => {}
        }
    }

    fn pick_at(&mut self, at: Vec2, geometry: &Geometry, cx: &mut Context) {
        if let Some(pos) = geometry.pos_at(at) {
            self.cursor = pos;
            self.pick(pos, cx);
        }
    }

    pub(super) fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let geometry = self.geometry(cx);
        let is_board_live = matches!(self.name(), "play" | "x-ray");
        match key {
            _ if let Some(command) = self.shortcut(key) => self.run(command, cx),
            _ if !is_board_live => return false,
            _ if let Some(direction) = key.direction() => {
                self.cursor = geometry.step(self.cursor, direction);
                self.camera = geometry.revealing(&[self.cursor]);
                cx.announce(&self.describe(self.cursor, cx));
            }
            Key::Enter | Key::Char(' ') => self.pick(self.cursor, cx),
            Key::Char(sign @ ('+' | '=' | '-')) => {
                let factor = if sign == '-' { 0.8 } else { 1.25 };
                self.camera =
                    geometry.shot.zoomed(geometry.centre(self.cursor), factor, Vec2::ZERO);
            }
            _ => return false,
        }
        true
    }

    fn shortcut(&self, key: Key) -> Option<Command> {
        let letter = match key {
            Key::Command('z') => 'u',
            Key::Command('y' | 'Z') => 'r',
            Key::Char(letter) => letter.to_ascii_lowercase(),
            _ => return None,
        };
        Some(match (letter, self.name()) {
            ('p', "paused") => Command::Resume,
            (_, "paused" | "won" | "lost") => return None,
            ('p', _) => Command::Pause,
            ('x', _) => Command::ToggleXRay,
            (',', "x-ray") => Command::Seek(Seek::Back),
            ('.', "x-ray") => Command::Seek(Seek::Forward),
            (' ', "x-ray") => Command::Seek(Seek::RunOrStop),
            ('b', "x-ray") => Command::ToggleSearch,
            ('n', "x-ray") => Command::NextPair,
            (_, "x-ray") => return None,
            ('h', _) => Command::Hint,
            ('s', _) => Command::Shuffle,
            ('u', _) => Command::Undo,
            ('r', _) => Command::Redo,
            _ => return None,
        })
    }

    /// What is at `pos`, for a screen reader.
    pub(super) fn describe(&self, pos: Pos, cx: &Context) -> String {
        let what = match self.session.game.board().get(pos) {
            Some(Cell::Tile(kind)) => self.faces(cx).of(kind).name(),
            Some(Cell::Wall) => Message::new("play.wall"),
            _ => Message::new("play.empty"),
        };
        let cell = Message::new("play.cell").with("row", pos.row + 1).with("column", pos.col + 1);
        cx.say(&cell.with_message("what", what))
    }
}
