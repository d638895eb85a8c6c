//! The next race: controls for the host, and a summary for the others.

use macroquad::math::Rect;

use crate::app::board::{shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::screens::play::board_is_transposed;
use crate::app::screens::race::{add_board_choices, add_items_switch, add_strengths};
use crate::board::Shift;
use crate::game::race::{MAX_SEATS, RaceChoices};
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::room::{Choice, Client, Lobby, OwnLevel};
use crate::text::Message;

pub fn add<A>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    client: &Client,
    choose: fn(Choice) -> A,
    ask_level: fn() -> A,
) {
    let (cx, lobby) = (ui.cx, client.lobby());
    ui.caption(column, cx.text("room.next-race"));
    if !client.is_host() {
        return draw_summary(ui, column, lobby);
    }
    let (now, level) = (lobby.choice, lobby.chosen_level());
    let set = |race| choose(Choice { race, ..now });
    let full = Button::new("full-board", cx.text("room.full-board")).icon(icons::GRID);
    let own = Button::new("own-level", cx.text("room.own-level")).icon(icons::FOLDER);
    let full = (full.selected(level.is_none()), choose(Choice { is_own: false, ..now }));
    ui.buttons(column.row(ROW), [full, (own.selected(level.is_some()), ask_level())]);
    if let Some(level) = level {
        let button = Button::new("level", describe(level, cx)).quiet();
        ui.button(column.row(ROW), button, ask_level());
    } else {
        add_board_choices(ui, column, now.race, &set);
    }
    add_items_switch(ui, column, now.race, &set);
    let free = MAX_SEATS.saturating_sub(lobby.members.len());
    let rivals = now.race.rivals.min(free);
    let counts = [rivals.checked_sub(1), (rivals < free).then_some(rivals + 1)];
    let steps = counts.map(|count| count.map(|rivals| set(RaceChoices { rivals, ..now.race })));
    ui.stepper(column.row(ROW), "rivals", cx.text("race.computers"), &rivals.to_string(), steps);
    if rivals > 0 {
        add_strengths(ui, column, now.race, &set);
    }
}

fn describe(level: &OwnLevel, cx: &Context) -> String {
    cx.say(&Message::new("room.level-tiles").with("name", &level.name).with("count", level.tiles))
}

fn draw_summary<A>(ui: &mut Ui<A>, column: &mut Rect, lobby: &Lobby) {
    let (cx, theme) = (ui.cx, ui.theme);
    let RaceChoices { size, shift, items, .. } = lobby.choice.race;
    let (rows, cols) = (size.rows(), size.cols());
    let is_transposed = board_is_transposed(rows, cols, cx);
    let mut lines = match lobby.chosen_level() {
        Some(level) => vec![(icons::FOLDER, describe(level, cx))],
        None => vec![(icons::GRID, format!("{cols}×{rows}"))],
    };
    if shift != Shift::None && lobby.chosen_level().is_none() {
        let name = shift_name(shift, is_transposed, &cx.shell);
        lines
            .push((shift_icon(shift, is_transposed), format!("{} · {name}", cx.text("app.shift"))));
    }
    let key = if items { "room.items-on" } else { "room.items-off" };
    lines.push((icons::HINT, cx.text(key).to_owned()));
    let panel = column.row(lines.len() as f32 * ROW + 2.0 * GAP);
    ui.panel(panel);
    let mut inside = panel.inset(MARGIN, GAP);
    for (icon, text) in lines {
        let mut line = inside.take_top(ROW);
        ui.icon(icon, line.take_left(24.0).center(), 22.0, theme.accent);
        ui.label(&text, line.inset(1.5 * GAP, 0.0), TextStyle::body(theme.text));
    }
}
