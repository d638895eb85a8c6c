//! What a press on the board does, and what things on it are called.

use crate::app::board::faces::Faces;
use crate::app::context::Context;
use crate::board::{Kind, MAX_KINDS, Mark, Slot};
use crate::draft::{Mirror, Paint};
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct Brush {
    pub paint: Paint,
    /// The fixed tile and the mark that were chosen last, whether or not they are in use.
    pub kind: Kind,
    pub mark: Mark,
    pub fills: bool,
    pub mirror: Mirror,
}

impl Default for Brush {
    fn default() -> Self {
        let (paint, mirror) = (Paint::Slot(Slot::Dealt), Mirror::default());
        Self { paint, kind: Kind::new(0), mark: Mark::Ice, fills: false, mirror }
    }
}

impl Brush {
    pub fn with(mut self, paint: Paint) -> Self {
        match paint {
            Paint::Slot(Slot::Fixed(kind)) => self.kind = kind,
            Paint::Mark(mark) => self.mark = mark,
            Paint::Slot(_) | Paint::NoMark => {}
        }
        Self { paint, ..self }
    }

    /// The mark this many places on while a mark is being painted, and else the picture.
    pub fn turned(self, steps: isize) -> Paint {
        let turn = |index: usize, count: usize| (index as isize + steps).rem_euclid(count as isize);
        match self.paint {
            Paint::Mark(mark) => {
                Paint::Mark(Mark::ALL[turn(mark as usize, Mark::ALL.len()) as usize])
            }
            _ => Paint::Slot(Slot::Fixed(Kind::new(turn(self.kind.index(), MAX_KINDS) as usize))),
        }
    }

    /// For a screen reader.
    pub fn describe(self, faces: &Faces, cx: &Context) -> String {
        let what = match self.paint {
            Paint::Slot(slot) => cx.say(&slot_name(slot, faces, cx)),
            Paint::Mark(mark) => mark_name(Some(mark), cx).to_owned(),
            Paint::NoMark => mark_name(None, cx).to_owned(),
        };
        let Mirror { across, down } = self.mirror;
        let mirror = ["off", "across", "down", "both"][usize::from(across) + 2 * usize::from(down)];
        let brush = Message::new(if self.fills { "editor.filling" } else { "editor.painting" });
        cx.say(
            &brush.with("what", what).with("mirror", cx.text(&format!("editor.mirror.{mirror}"))),
        )
    }
}

pub fn slot_name(slot: Slot, faces: &Faces, cx: &Context) -> Message {
    match slot {
        Slot::Dealt => Message::new("editor.dealt-tile"),
        Slot::Fixed(kind) => faces.of(kind).name(cx.art()),
        Slot::Wall => Message::new("editor.wall"),
        Slot::Empty => Message::new("editor.empty"),
    }
}

/// Names a mark, or the lack of one, in button ids and in the keys of texts.
pub fn mark_id(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::Ice) => "ice",
        Some(Mark::Hidden) => "hidden",
        Some(Mark::Crate) => "crate",
        Some(Mark::Key) => "key",
        Some(Mark::Lock) => "lock",
        Some(Mark::Bomb) => "bomb",
        None => "none",
    }
}

pub fn mark_name(mark: Option<Mark>, cx: &Context) -> &'static str {
    cx.text(&format!("editor.mark.{}", mark_id(mark)))
}
