//! The cards that open over the editor.

use macroquad::math::{Rect, Vec2, vec2};

use super::board::draw_paint;
use super::brush::{mark_id, mark_name};
use super::command::{Command, Task};
use super::layout::status_height;
use super::options::draw_options;
use super::state::Editor;
use super::status::draw_status;
use super::tools::button;
use crate::app::board::{FINGER, Tile};
use crate::app::context::{Context, Ui};
use crate::app::route::{Card, Page};
use crate::board::{Kind, MAX_KINDS, Mark, Slot};
use crate::draft::Paint;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, ROW, around};
use crate::gui::widgets::Button;
use crate::text::Message;

/// Each shortcut, and the name of the text that says what it does.
const KEYS: [(&str, &str); 17] = [
    ("←↑→↓", "move"),
    ("Enter  Del", "paint"),
    ("D", "pen"),
    ("1  2  3  4", "brushes"),
    ("5  6", "marks"),
    ("[  ]", "pictures"),
    ("I", "pick"),
    ("P", "fault"),
    ("F  X", "modes"),
    ("U  R", "undo"),
    ("+  -", "zoom"),
    ("N  O", "options"),
    ("K", "pack"),
    ("T", "test"),
    ("L", "share"),
    ("Ctrl+S", "save"),
    ("Ctrl+O", "open"),
];

fn what_it_does(name: &str, cx: &Context) -> &'static str {
    cx.text(&format!("editor.key.{name}"))
}

pub fn show(editor: &mut Editor, card: Card, cx: &mut Context) {
    cx.shell.clear_notice();
    cx.announce(cx.text(card.title_key()));
    match editor.card.insert(card) {
        Card::Keys => {
            for (keys, name) in KEYS {
                cx.announce(&format!("{keys}: {}.", what_it_does(name, cx)));
            }
        }
        Card::Replace(name) => cx.announce(&replace_question(name, cx)),
        _ => {}
    }
}

pub fn draw_card(editor: &Editor, ui: &mut Ui<Command>) {
    let (Some(card), cx) = (&editor.card, ui.cx) else { return };
    let width = match card {
        Card::Palette | Card::Marks | Card::Keys if cx.shell.is_short() => 760.0,
        Card::Palette => 456.0,
        _ => 360.0,
    };
    ui.card(width, |ui, column| {
        let mut top = column.row(ROW);
        let close = Button::new("close", cx.text("editor.close")).icon_only(icons::CLOSE);
        ui.button(top.take_right(ROW), close, Command::Close);
        let style = TextStyle::heading(ui.theme.text);
        ui.label(cx.text(card.title_key()), top.inset(GAP, 0.0), style);
        match card {
            Card::Menu => draw_menu(ui, column, editor.page),
            Card::Options => {
                // Upright, the card hides the status that these options change.
                if !cx.shell.is_short() {
                    draw_status(editor, ui, column.row(status_height(column.w)));
                }
                draw_options(editor, ui, column);
                column.take_top(GAP);
            }
            Card::Palette => draw_palette(editor, ui, column),
            Card::Marks => draw_marks(editor, ui, column),
            Card::Keys => draw_keys(ui, column),
            Card::Replace(name) => draw_replace(ui, column, name),
        }
    });
}

/// Each mark with its rule, and then the eraser for marks.
fn draw_marks(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, theme, faces) = (ui.cx, ui.theme, editor.painter.view.faces(ui.cx));
    let marks = Mark::ALL.map(Some).into_iter().chain([None]);
    let across = if column.w > 480.0 { 2 } else { 1 };
    for (rect, mark) in column.grid(Mark::ALL.len() + 1, across, 54.0).into_iter().zip(marks) {
        let (id, paint) = (mark_id(mark), mark.map_or(Paint::NoMark, Paint::Mark));
        let (name, rule) = (mark_name(mark, cx), cx.text(&format!("editor.mark.{id}-rule")));
        let button = Button::new(format!("mark-{id}"), format!("{name}, {rule}")).blank();
        ui.button(
            rect,
            button.selected(paint == editor.painter.brush.paint),
            Command::Brush(paint),
        );
        let mut inside = Rect { h: rect.h - 3.0, ..rect }.inset(GAP, 4.0);
        let sample = Tile::new(None, inside.take_left(38.0).center(), vec2(36.0, 40.0));
        draw_paint(ui, sample, paint, &faces, theme.wall);
        inside.take_left(GAP);
        ui.label(name, inside.take_top(24.0), TextStyle::body(theme.text).bold());
        ui.label(rule, inside, TextStyle::caption(theme.muted));
    }
}

fn draw_palette(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, faces, mut counts) = (ui.cx, editor.painter.view.faces(ui.cx), [0; MAX_KINDS]);
    for slot in &editor.doc.level().shape.slots {
        if let Slot::Fixed(kind) = slot {
            counts[kind.index()] += 1;
        }
    }
    let more = Button::new("more-pictures", cx.text("picture.more")).icon(icons::PHOTO);
    ui.button(column.row(ROW), more, Command::AskPictures);
    let fitting = ((column.w / (FINGER + 1.0)) as usize).max(1);
    let across = [16, 8].into_iter().find(|even| *even <= fitting).unwrap_or(fitting);
    let pitch = vec2(column.w / across as f32, column.w / across as f32 + GAP);
    let grid = column.row(MAX_KINDS.div_ceil(across) as f32 * pitch.y).point();
    let rect_of = |index: usize| {
        let place = vec2((index % across) as f32, (index / across) as f32);
        around(grid + (place + 0.5) * pitch, (pitch * 0.93).max(Vec2::splat(FINGER)))
    };
    for (index, count) in counts.into_iter().enumerate() {
        let (kind, rect) = (Kind::new(index), rect_of(index));
        let is_chosen = kind == editor.painter.brush.kind;
        let label =
            Message::new("editor.in-use").with_message("what", faces.of(kind).name(cx.art()));
        let button = Button::new(format!("kind-{index}"), cx.say(&label.with("count", count)));
        ui.button(
            rect,
            button.blank().primary(is_chosen),
            Command::Brush(Paint::Slot(Slot::Fixed(kind))),
        );
        // The tile covers its button.
        let mut tile = Tile::new(Some(faces.of(kind)), rect.center(), rect.size() + rect.w * 0.064);
        if is_chosen || cx.shell.pointer.is_some_and(|at| rect.contains(at)) {
            tile.colours = Tile::GOLD;
        }
        tile.draw(ui);
    }
    // A kind in use has a dot, and one that lacks a partner shows its count.
    for (index, count) in counts.into_iter().enumerate().filter(|(_, count)| *count > 0) {
        let rect = rect_of(index).inset(3.0, 3.0);
        if count % 2 == 0 {
            ui.disc(vec2(rect.right() - 3.0, rect.y + 3.0), 3.5, ink::DEEP_GOLD);
        } else {
            ui.badge(rect, &count.to_string());
        }
    }
}

fn draw_menu(ui: &mut Ui<Command>, column: &mut Rect, page: Page) {
    let cx = ui.cx;
    let pack = Button::new("show-pack", cx.text("pack.open")).icon(icons::PACK);
    ui.button(column.row(ROW), pack, Command::ShowPack);
    if page == Page::Level {
        let swap = Button::new("swap-gaps", cx.text("preview.swap-gaps")).icon(icons::SHUFFLE);
        ui.button(column.row(ROW), swap, Command::SwapGaps);
    }
    let items = [
        ("new", icons::PLUS, Command::New),
        ("open", icons::FOLDER, Command::Browse),
        ("save-copy", icons::SAVE, Command::Start(Task::SaveCopy)),
        ("save-file", icons::EXPORT, Command::SaveFile),
        ("keys", icons::KEYBOARD, Command::Show(Card::Keys)),
    ];
    for (id, icon, command) in items {
        ui.button(column.row(ROW), button(id, icon, cx), command);
    }
}

fn draw_keys(ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, across) = (ui.cx, if column.w > 600.0 { 2 } else { 1 });
    for (row, (keys, name)) in column.grid(KEYS.len(), across, 30.0).into_iter().zip(KEYS) {
        ui.shortcut(row, keys, what_it_does(name, cx));
    }
}

fn replace_question(name: &str, cx: &Context) -> String {
    cx.say(&Message::new("editor.replace-question").with("name", name))
}

fn draw_replace(ui: &mut Ui<Command>, column: &mut Rect, name: &str) {
    let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text).centred());
    ui.prose(column, &replace_question(name, cx), style);
    column.take_top(GAP);
    let buttons = [
        (button("keep-both", icons::PLUS, cx), Command::Start(Task::SaveCopy)),
        (button("replace", icons::SAVE, cx), Command::SaveOver),
    ];
    ui.buttons(column.row(ROW), buttons);
}
