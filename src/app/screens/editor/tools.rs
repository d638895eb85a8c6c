//! The buttons round the board.

use macroquad::math::{Rect, vec2};

use super::board::draw_paint;
use super::command::{Command, Task};
use super::layout::Layout;
use super::state::Editor;
use super::texts::Text;
use crate::app::board::Tile;
use crate::app::context::{Context, Ui};
use crate::app::route::Card;
use crate::board::Slot;
use crate::draft::{Mirror, Paint};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::text::printable;

pub fn button(id: &str, icon: Icon, cx: &Context) -> Button {
    Button::new(id, cx.text(&format!("editor.{id}"))).icon(icon)
}

/// The top of a button's face, and the room for a caption under it if there is any.
fn picture_and_caption(rect: Rect) -> (Rect, Option<Rect>) {
    let mut face = Rect { h: rect.h - 3.0, ..rect }.inset(1.0, 0.0).middle(rect.w, 46.0);
    let caption = (rect.h > ROW + 6.0).then(|| face.take_bottom(18.0));
    (face, caption)
}

pub fn draw_tools(editor: &Editor, ui: &mut Ui<Command>, layout: &Layout) {
    let (cx, brush) = (ui.cx, editor.painter.brush);
    let marks = if brush.paint == Paint::NoMark { brush.paint } else { Paint::Mark(brush.mark) };
    let brushes = [
        ("dealt", Paint::Slot(Slot::Dealt)),
        ("picture", Paint::Slot(Slot::Fixed(brush.kind))),
        ("wall", Paint::Slot(Slot::Wall)),
        ("marks", marks),
        ("gap", Paint::Slot(Slot::Empty)),
    ];
    for (rect, (id, paint)) in layout.tools.iter().zip(brushes) {
        draw_brush(editor, ui, *rect, id, paint);
    }
    let (mirror, draft) = (editor.painter.brush.mirror, &editor.doc.draft);
    let mirror_icon = match mirror {
        Mirror { down: false, .. } => icons::MIRROR_ACROSS,
        Mirror { across: false, .. } => icons::MIRROR_DOWN,
        _ => icons::MIRROR_BOTH,
    };
    let first = match layout.options {
        Some(_) => ("keys", icons::KEYBOARD, Command::Show(Card::Keys)),
        None => ("options", icons::SETTINGS, Command::Show(Card::Options)),
    };
    let buttons = [
        ("fill", icons::BUCKET, Command::ToggleFill),
        ("mirror", mirror_icon, Command::NextMirror),
        ("undo", icons::UNDO, Command::Undo),
        ("redo", icons::REDO, Command::Redo),
        ("save", icons::SAVE, Command::Start(Task::Save)),
        ("share", icons::LINK, Command::Start(Task::Share)),
        ("test", icons::PLAY, Command::Start(Task::Test)),
        first,
        ("menu", icons::MORE, Command::Show(Card::Menu)),
    ];
    let rects = layout.tools[brushes.len()..].iter().chain(&layout.cards);
    for (rect, (id, icon, command)) in rects.zip(buttons) {
        let plain = button(id, icon, cx);
        let is_cramped = rect.h <= ROW + 6.0 && rect.w < 2.0 * ROW;
        let plain = if is_cramped { plain.icon_only(icon) } else { plain };
        let button = match command {
            Command::ToggleFill => plain.selected(editor.painter.brush.fills),
            Command::NextMirror => plain.selected(mirror != Mirror::default()),
            Command::Undo => plain.enabled(draft.can_undo()),
            Command::Redo => plain.enabled(draft.can_redo()),
            Command::Start(task) => {
                plain.primary(task == Task::Test).selected(editor.doc.task == Some(task))
            }
            _ => plain,
        };
        ui.button(*rect, button, command);
    }
    ui.back_button(layout.back);
    draw_name(editor, ui, layout.name);
    let count = draft.contents().levels().len() as u32;
    let pack = Button::new("pack", cx.text("pack.title")).icon(icons::PACK);
    let pack = if layout.pack.w > 2.0 * ROW { pack } else { pack.icon_only(icons::PACK) };
    ui.button(layout.pack, pack.badge((count > 1).then_some(count)), Command::ShowPack);
}

fn draw_brush(editor: &Editor, ui: &mut Ui<Command>, rect: Rect, id: &str, paint: Paint) {
    let (cx, theme, is_chosen) = (ui.cx, ui.theme, editor.painter.brush.paint == paint);
    let label = cx.text(&format!("editor.{id}"));
    let command = match paint {
        Paint::Slot(Slot::Fixed(_)) => Command::Show(Card::Palette),
        Paint::Mark(_) | Paint::NoMark => Command::Show(Card::Marks),
        Paint::Slot(_) => Command::Brush(paint),
    };
    ui.button(rect, Button::new(id, label).blank().selected(is_chosen), command);
    let (picture, caption) = picture_and_caption(rect);
    let colour = if is_chosen { theme.accent } else { theme.text };
    let centre = picture.center() + vec2(0.0, 1.0);
    let sample = Tile::new(None, centre, vec2(24.0, 26.0));
    match paint {
        Paint::Slot(Slot::Empty) => ui.icon(icons::ERASER, centre, 22.0, colour),
        _ => draw_paint(ui, sample, paint, &editor.painter.view.faces(cx), cx.shell.theme.wall),
    }
    if let Some(caption) = caption {
        ui.label(label, caption, TextStyle::caption(colour).centred());
    }
}

fn draw_name(editor: &Editor, ui: &mut Ui<Command>, rect: Rect) {
    let (cx, theme, name) = (ui.cx, ui.theme, &editor.doc.level().name);
    let label = format!("{}, {}", cx.text("editor.name"), printable(name));
    ui.button(rect, Button::new("name", label).blank(), Command::AskText(Text::Name));
    let mut inside = Rect { h: rect.h - 3.0, ..rect }.inset(1.25 * GAP, 0.0);
    if rect.w > 2.5 * ROW {
        ui.icon(icons::PENCIL, inside.take_right(18.0).center(), 16.0, theme.muted);
    }
    if rect.w > 4.0 * ROW && !editor.doc.draft.is_saved() {
        let (text, style) = (cx.text("editor.unsaved"), TextStyle::caption(theme.muted));
        ui.label(text, inside.take_right(style.width(text, cx.art()) + 2.0 * GAP), style.centred());
    }
    ui.label(name, inside, TextStyle::body(theme.text).bold());
}
