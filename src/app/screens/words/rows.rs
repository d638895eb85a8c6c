//! How the editor of a word list looks.

use macroquad::math::Rect;

use super::action::Action;
use super::document::Document;
use super::face_button::FaceButton;
use super::summary::summary;
use crate::app::context::Ui;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::level::PER_BOARD;
use crate::text::{Message, printable};

const WIDTH: f32 = 640.0;
const ROW_HEIGHT: f32 = ROW + 8.0;

pub fn add(ui: &mut Ui<Action>, doc: &Document) {
    let cx = ui.cx;
    let (mut bar, mut body) = ui.header(cx.text("words.list"));
    let undo = Button::new("undo", cx.text("editor.undo")).icon_only(icons::UNDO);
    ui.button(bar.take_right(ROW), undo.enabled(doc.can_undo()), Action::Undo);
    let tools = body.take_bottom(ROW + 3.0 * GAP).inset(MARGIN, GAP).middle(WIDTH, ROW + GAP);
    ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
    ui.scroll(body, WIDTH, |ui, column| {
        add_settings(ui, column, doc);
        add_pairs(ui, column, doc);
    });
    let is_ready = doc.set().is_ok();
    let tool = |id, key, icon| Button::new(id, cx.text(key)).icon(icon);
    let play = tool("play", "app.start", icons::PLAY).primary(is_ready);
    ui.buttons(
        tools,
        [
            (tool("add-pair", "words.add", icons::PLUS).primary(!is_ready), Action::Add),
            (tool("share", "play.share", icons::LINK).enabled(is_ready), Action::Share),
            (play.enabled(is_ready), Action::Play),
        ],
    );
}

fn add_settings(ui: &mut Ui<Action>, column: &mut Rect, doc: &Document) {
    let (cx, theme, list, field) = (ui.cx, ui.theme, doc.list(), column.row(ROW));
    let label = format!("{}: {}", cx.text("words.name"), printable(&list.name));
    ui.button(field, Button::new("name", label).blank().quiet(), Action::AskName);
    let mut inside = Rect { h: field.h - 3.0, ..field }.inset(1.5 * GAP, 0.0);
    ui.icon(icons::PENCIL, inside.take_right(28.0).center(), 18.0, theme.muted);
    ui.excerpt(&list.name, inside, TextStyle::body(theme.text).bold());
    let step = |count: usize| PER_BOARD.contains(&count).then_some(Action::PerBoard(count));
    let steps = [step(list.per_board - 1), step(list.per_board + 1)];
    let value = list.per_board.to_string();
    ui.stepper(column.row(ROW), "per-board", cx.text("words.per-board"), &value, steps);
    let style = TextStyle::caption(theme.muted).centred();
    let status = doc.set().map_or_else(Message::clone, summary);
    ui.prose(column, &cx.say(&status), style);
    if doc.has_undrawable == Some(true) {
        let style = TextStyle::caption(theme.bad).centred();
        ui.prose(column, cx.text("words.undrawable"), style);
    }
}

fn add_pairs(ui: &mut Ui<Action>, column: &mut Rect, doc: &Document) {
    let (cx, pairs) = (ui.cx, &doc.list().pairs);
    for (index, mut row) in ui.long_grid(column, pairs.len(), 1, ROW_HEIGHT) {
        let more = row.take_right(ROW + GAP).take_right(ROW).middle(ROW, ROW);
        for (side, rect) in row.columns(2).into_iter().enumerate() {
            let (id, face) = (format!("face-{index}-{}", side + 1), &pairs[index].faces[side]);
            FaceButton { id, side, face: Some(face) }.add(ui, rect, Action::AskFace(index, side));
        }
        let label = cx.say(&Message::new("words.change").with("number", index + 1));
        let button = Button::new(format!("pair-{index}"), label).icon_only(icons::PENCIL);
        ui.button(more, button.quiet(), Action::Open(index));
    }
    let paste = Button::new("paste", cx.text("words.paste")).icon(icons::COPY);
    ui.button(column.row(ROW), paste.quiet(), Action::AskForLines);
}
