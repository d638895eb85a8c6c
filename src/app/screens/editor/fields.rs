//! The fields that a level's options and a pack's page both have.

use macroquad::math::Rect;

use super::command::Command;
use super::state::Editor;
use super::texts::Text;
use crate::app::context::{Context, Ui};
use crate::app::route::Page;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;
use crate::text::{Message, printable};

/// A small label over a value, which is pressed to change it.
pub struct Field<'a> {
    pub id: &'a str,
    pub label: &'a str,
    /// `Err` is what stands for no value.
    pub value: Result<&'a str, &'a str>,
}

impl<'a> Field<'a> {
    pub fn of_text(text: Text, value: Result<&'a str, &'a str>, cx: &Context) -> Self {
        Self { id: text.id(), label: text.label(cx), value }
    }

    pub fn draw(self, ui: &mut Ui<Command>, rect: Rect, command: Command) {
        let Self { id, label, value } = self;
        let (theme, text) = (ui.theme, printable(value.unwrap_or_else(|unset| unset)));
        ui.button(rect, Button::new(id, format!("{label}, {text}")).blank(), command);
        let mut inside = Rect { h: rect.h - 3.0, ..rect }.middle(rect.w - 3.0 * GAP, 37.0);
        ui.label(label, inside.take_top(16.0), TextStyle::caption(theme.muted));
        match value {
            Ok(_) => ui.excerpt(&text, inside, TextStyle::body(theme.text).bold()),
            Err(_) => ui.label(&text, inside, TextStyle::body(theme.muted)),
        }
    }
}

/// The pictures and the world of the levels on show, side by side.
pub fn draw_looks(editor: &Editor, ui: &mut Ui<Command>, row: Rect) {
    let (cx, halves, levels) = (ui.cx, row.columns(2), editor.doc.draft.contents().levels());
    let (listed, mixed) = (editor.doc.level().pictures.listed(), cx.text("pack.mixed"));
    let count = cx.say(&Message::new("picture.chosen-count").with("count", listed.len()));
    let differs = || levels.iter().any(|level| level.pictures.listed() != listed);
    let value = match listed {
        _ if editor.page == Page::Pack && differs() => Err(mixed),
        [] => Err(cx.text("picture.automatic")),
        _ => Ok(count.as_str()),
    };
    let pictures = Field { id: "pictures", label: cx.text("picture.title"), value };
    pictures.draw(ui, halves[0], Command::AskPictures);
    let value = editor.world().map(|world| world.name(cx.shell.language)).ok_or(mixed);
    let world = Field { id: "world", label: cx.text("pack.world"), value };
    world.draw(ui, halves[1], Command::AskWorld);
}
