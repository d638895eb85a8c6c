//! The pack's page: its name and messages, and the list of its levels.

use macroquad::math::Rect;

use super::command::{Command, PackCommand, Task};
use super::fields::{Field, draw_looks};
use super::state::Editor;
use super::status::verdict;
use super::texts::Text;
use super::tools::button;
use crate::app::board::thumbnail;
use crate::app::context::Ui;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::text::{Message, printable};

const LEVEL_HEIGHT: f32 = 2.0 * ROW;
const FIELD_HEIGHT: f32 = 58.0;

pub fn draw_pack(editor: &Editor, ui: &mut Ui<Command>) {
    let (cx, draft) = (ui.cx, &editor.doc.draft);
    let (mut bar, mut body) = ui.header(cx.text("pack.title"));
    let foot = if cx.shell.is_narrow() {
        body.take_bottom(ROW + 2.5 * GAP).inset(MARGIN, 1.25 * GAP)
    } else {
        let tasks = bar.take_right(290.0);
        bar.take_right(MARGIN);
        tasks
    };
    let step = |id, icon, is_open| button(id, icon, cx).icon_only(icon).enabled(is_open);
    let steps = [
        (step("undo", icons::UNDO, draft.can_undo()), Command::Undo),
        (step("redo", icons::REDO, draft.can_redo()), Command::Redo),
    ];
    ui.buttons(bar.take_right(2.0 * ROW + GAP), steps);
    let (text, style) = (cx.text("editor.unsaved"), TextStyle::caption(ui.theme.muted));
    if !draft.is_saved() && bar.w > style.width(text, cx.art()) + 3.0 * GAP {
        ui.label(text, bar.inset(1.5 * GAP, 0.0), style.right());
    }
    ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
    ui.two_columns(
        body,
        |ui, column| draw_cover(editor, ui, column),
        |ui, column| draw_levels(editor, ui, column),
    );
    let task = |id, icon, task| {
        let button = button(id, icon, cx).primary(task == Task::Share);
        (button.selected(editor.doc.task == Some(task)), Command::Start(task))
    };
    let tasks = [task("save", icons::SAVE, Task::Save), task("share", icons::LINK, Task::Share)];
    ui.buttons(foot, tasks);
}

fn draw_cover(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let cx = ui.cx;
    ui.caption(column, cx.text("pack.about"));
    let halves = column.row(FIELD_HEIGHT).columns(2);
    let texts = [
        (halves[0], Text::PackName, "pack.untitled"),
        (halves[1], Text::PackAuthor, "editor.unset.author"),
        (column.row(FIELD_HEIGHT), Text::PackIntro, "pack.no-intro"),
        (column.row(FIELD_HEIGHT), Text::PackOutro, "pack.no-outro"),
    ];
    for (rect, text, unset) in texts {
        let value = text.get(editor.doc.draft.contents()).ok_or(cx.text(unset));
        Field::of_text(text, value, cx).draw(ui, rect, Command::AskText(text));
    }
    draw_looks(editor, ui, column.row(FIELD_HEIGHT));
}

fn draw_levels(editor: &Editor, ui: &mut Ui<Command>, column: &mut Rect) {
    let (cx, count) = (ui.cx, editor.doc.draft.contents().levels().len());
    ui.caption(column, &cx.say(&Message::new("pack.levels").with("count", count)));
    for (index, rect) in ui.long_grid(column, count, 1, LEVEL_HEIGHT) {
        draw_level(editor, ui, rect, index);
    }
    let add = Button::new("add-level", cx.text("editor.new")).icon(icons::PLUS);
    let import = Button::new("add-existing", cx.text("pack.add-existing")).icon(icons::FOLDER);
    let ways = [(add, Command::Pack(PackCommand::Add)), (import, Command::Browse)];
    ui.buttons(column.row(ROW), ways);
}

fn draw_level(editor: &Editor, ui: &mut Ui<Command>, mut rect: Rect, index: usize) {
    let (cx, theme, levels) = (ui.cx, ui.theme, editor.doc.draft.contents().levels());
    let (level, (tone, status)) = (&levels[index], verdict(&editor.doc.survey.all()[index], cx));
    let name = format!("{} · {}", index + 1, printable(&level.name));
    let side = rect.take_right(2.0 * ROW + GAP);
    let open = Button::new(format!("level-{index}"), format!("{name}, {status}")).blank();
    ui.button(rect, open, Command::Pack(PackCommand::Open(index)));
    draw_level_tools(ui, side, index, levels.len());
    if !ui.shows(rect) {
        return;
    }
    let mut inside = Rect { h: rect.h - 3.0, ..rect }.inset(GAP, GAP);
    thumbnail(ui, theme, inside.take_left((inside.w * 0.28).min(104.0)), &level.shape);
    inside.take_left(1.25 * GAP);
    ui.excerpt(&name, inside.take_top(30.0), TextStyle::body(theme.text).bold());
    let ((icon, colour), mut line) = (tone.sign(theme), inside.take_top(36.0));
    ui.icon(icon, line.take_left(16.0).center(), 15.0, colour);
    line.take_left(GAP / 2.0);
    ui.label(&status, line, TextStyle::caption(colour));
}

/// Up over down, and beside them copy over remove.
fn draw_level_tools(ui: &mut Ui<Command>, mut side: Rect, index: usize, count: usize) {
    let swap_with = |other| (other < count).then_some(PackCommand::Swap(index, other));
    let remove = (count > 1).then_some(PackCommand::AskToRemove(index));
    let stacks = [
        [
            ("up", "pack.move-up", icons::ARROW_UP, index.checked_sub(1).and_then(swap_with)),
            ("down", "pack.move-down", icons::ARROW_DOWN, swap_with(index + 1)),
        ],
        [
            ("copy", "pack.copy", icons::COPY, Some(PackCommand::Copy(index))),
            ("remove", "app.remove", icons::TRASH, remove),
        ],
    ];
    for tools in stacks {
        let mut stack = side.take_left(ROW + GAP / 2.0).take_right(ROW);
        for (id, key, icon, command) in tools {
            let button = Button::new(format!("{id}-{index}"), ui.cx.text(key)).icon_only(icon);
            let rect = stack.take_top(ROW + GAP / 4.0).take_top(ROW - GAP / 4.0);
            ui.button(
                rect,
                button.enabled(command.is_some()),
                command.map_or(Command::Close, Command::Pack),
            );
        }
    }
}
