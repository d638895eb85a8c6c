//! The level's options: beside the board where there is room, else on a card.

use macroquad::math::Rect;

use super::command::{Command, Task};
use super::fields::{Field, draw_looks};
use super::numbers::Number;
use super::state::Editor;
use super::texts::Text;
use super::tools::button;
use crate::app::board::{FINGER, shift_icon, shift_name};
use crate::app::context::Ui;
use crate::board::{Mark, Shift};
use crate::draft::has_mark;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;

/// Lower than other buttons, so that every option shows at once on a laptop.
const LINE: f32 = 42.0;
const LINE_GAP: f32 = 4.5;
const VALUE_WIDTH: f32 = 84.0;
const FIELD_WIDTH: f32 = VALUE_WIDTH + 2.0 * LINE + GAP;

fn take_line(column: &mut Rect) -> Rect {
    column.take_top(LINE + LINE_GAP).take_top(LINE)
}

pub fn draw_options_panel(editor: &Editor, ui: &mut Ui<Command>, panel: Rect) {
    ui.panel(panel);
    ui.scroll(panel.inset(0.0, GAP / 2.0), panel.w, |ui, column| draw_options(editor, ui, column));
}

pub fn draw_options(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, level) = (ui.cx, editor.doc.level());
    for number in [Number::Cols, Number::Rows, Number::Kinds] {
        draw_number(editor, ui, column, number);
    }
    if has_mark(&level.shape, Mark::Bomb) {
        draw_number(editor, ui, column, Number::Fuse);
    }
    draw_shifts(editor, ui, column);
    let border = cx.text("editor.border");
    ui.switch(column.row(LINE), "border", border, level.shape.border, Command::ToggleBorder);
    for number in [Number::TimeLimit, Number::TimeBonus, Number::Hints, Number::Shuffles] {
        draw_number(editor, ui, column, number);
    }
    draw_trimmings(editor, ui, column);
    draw_deal_buttons(editor, ui, column);
}

/// Two to a line: what changes no rule, and the seed.
fn draw_trimmings(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, pack, seed) = (ui.cx, editor.doc.draft.contents(), Number::Seed);
    let mut row = || column.take_top(ROW + LINE_GAP).take_top(ROW);
    draw_looks(editor, ui, row());
    let halves = row().columns(2);
    let author = Text::Author.get(pack).or(Text::PackAuthor.get(pack));
    let field = Field::of_text(Text::Author, author.ok_or(cx.text("editor.unset.author")), cx);
    field.draw(ui, halves[0], Command::AskText(Text::Author));
    let shown = seed.shown(editor.doc.level(), cx);
    let value = if editor.doc.level().seed.is_some() { Ok(&*shown) } else { Err(&*shown) };
    Field { id: seed.id(), label: seed.label(cx), value }.draw(ui, halves[1], Command::Ask(seed));
    let messages = [Text::Intro, Text::Outro].map(|text| {
        let icon = if text.get(pack).is_some() { icons::CHECK } else { icons::PLUS };
        let label = cx.text(&format!("pack.{}-short", text.id()));
        (Button::new(text.id(), label).icon(icon), Command::AskText(text))
    });
    ui.buttons(take_line(column), messages);
}

fn draw_number(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect, number: Number) {
    let (cx, id) = (ui.cx, number.id());
    let (label, value) = (number.label(cx), number.shown(editor.doc.level(), cx));
    let (mut line, style) = (take_line(column), TextStyle::body(ui.theme.text));
    let mut rect = line.take_right(FIELD_WIDTH);
    ui.label(label, Rect { h: LINE - 3.0, ..line }.inset(GAP, 0.0), style);
    let step = |ui: &mut Ui<Command>, rect, side: &str, icon, text: Option<String>| {
        let label = format!("{label} {value}, {}", cx.text(&format!("app.{side}")));
        let button = Button::new(format!("{id}-{side}"), label).icon_only(icon);
        let button = button.enabled(text.is_some());
        ui.button(rect, button, Command::Set(number, text.unwrap_or_default()));
    };
    let ([less, more], last) = (number.steps(editor.doc.level()), rect.take_right(LINE));
    step(ui, rect.take_left(LINE), "less", icons::MINUS, less);
    let (rect, typed) = (rect.inset(GAP / 2.0, 0.0), Button::new(id, format!("{label}, {value}")));
    ui.button(rect, typed.blank(), Command::Ask(number));
    ui.label(&value, Rect { h: LINE - 3.0, ..rect }.inset(GAP / 2.0, 0.0), style.bold().centred());
    step(ui, last, "more", icons::PLUS, more);
}

fn draw_shifts(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, theme, now) = (ui.cx, ui.theme, editor.doc.level().shape.shift);
    let mut heading = column.take_top(28.0).inset(GAP, 0.0);
    let (label, style) = (cx.text("editor.slide"), TextStyle::body(theme.text));
    ui.label(label, heading.take_left(style.width(label, cx.art()) + GAP), style);
    ui.label(
        shift_name(now, false, &cx.shell),
        heading,
        TextStyle::body(theme.accent).bold().right(),
    );
    let across = if column.w >= 7.0 * (FINGER + GAP) - GAP { 7 } else { 5 };
    for (rect, shift) in column.grid(Shift::ALL.len(), across, LINE).into_iter().zip(Shift::ALL) {
        let button =
            Button::new(format!("shift-{}", shift.name()), shift_name(shift, false, &cx.shell));
        let button = button.icon_only(shift_icon(shift, false)).selected(shift == now);
        ui.button(rect, button, Command::SetShift(shift));
    }
}

fn draw_deal_buttons(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, level) = (ui.cx, editor.doc.level());
    let (is_valid, is_dealt) =
        (editor.doc.appraisal().problems.is_empty(), level.shape.dealt_count() > 0);
    let key = if is_dealt || !is_valid { "editor.keep-deal" } else { "editor.keep-solution" };
    let fix = Button::new("fix-deal", cx.text(key)).icon(icons::LOCK);
    let again = button("new-deal", icons::SHUFFLE, cx);
    let buttons = [
        (again.enabled(is_valid && is_dealt), Command::NewDeal),
        (fix.enabled(is_valid && level.solution.is_none()), Command::Start(Task::KeepDeal)),
    ];
    ui.buttons(column.take_top(LINE), buttons);
}
