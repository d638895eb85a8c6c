//! The next race: controls for the host, and a summary for the others.

use macroquad::math::Rect;

use super::lobby_action::Action;
use crate::app::board::{shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::screens::play::board_is_rotated;
use crate::app::screens::race::{add_board_choices, add_items_switch, add_strengths};
use crate::app::widgets::results::clock;
use crate::board::Shift;
use crate::game::race::{RaceChoices, SMALL_RACE_SEATS};
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::room::{Client, Lobby, Options, PackInfo, TimeLimit};
use crate::text::Message;

const TIME_LIMITS: [TimeLimit; 6] = [
    TimeLimit::Seconds(15),
    TimeLimit::Seconds(30),
    TimeLimit::Seconds(60),
    TimeLimit::Seconds(120),
    TimeLimit::Seconds(300),
    TimeLimit::Unlimited,
];

pub fn add(ui: &mut Ui<Action>, column: &mut Rect, client: &Client) {
    let (cx, lobby) = (ui.cx, client.lobby());
    ui.caption(column, cx.text("room.next-race"));
    if !client.is_host() {
        return draw_summary(ui, column, lobby);
    }
    let (now, pack) = (lobby.state.options, lobby.chosen_pack());
    let set = |race| Action::Choose(Options { race, ..now });
    let full = Button::new("full-board", cx.text("room.full-board")).icon(icons::GRID);
    let own = Button::new("own-level", cx.text("room.own-level")).icon(icons::FOLDER);
    let full = (full.selected(pack.is_none()), Action::Choose(Options { uses_pack: false, ..now }));
    ui.buttons(column.row(ROW), [full, (own.selected(pack.is_some()), Action::AskLevel)]);
    if let Some(pack) = pack {
        let (rect, name) = (column.row(ROW), describe(pack, cx));
        ui.button(rect, Button::new("level", &name).blank().quiet(), Action::AskLevel);
        ui.label(
            &name,
            rect.inset(MARGIN, 0.0),
            TextStyle::body(cx.shell.theme.text).bold().centred(),
        );
    } else {
        add_board_choices(ui, column, now.race, &set);
    }
    let set_items = |race| Action::Choose(Options { race, has_set_items: true, ..now });
    add_items_switch(
        ui,
        column,
        RaceChoices { items: lobby.terms().items, ..now.race },
        &set_items,
    );
    let free = SMALL_RACE_SEATS.saturating_sub(lobby.racers().count());
    let rivals = now.race.rivals.min(free);
    if free > 0 {
        let counts = [rivals.checked_sub(1), (rivals < free).then_some(rivals + 1)];
        let steps = counts.map(|count| count.map(|rivals| set(RaceChoices { rivals, ..now.race })));
        ui.stepper(
            column.row(ROW),
            "rivals",
            cx.text("race.computers"),
            &rivals.to_string(),
            steps,
        );
    }
    if rivals > 0 {
        add_strengths(ui, column, now.race, &set);
    }
    add_time_limit(ui, column.row(ROW), lobby);
}

fn add_time_limit(ui: &mut Ui<Action>, rect: Rect, lobby: &Lobby) {
    let (limit, now) = (lobby.time_after_first(), lobby.state.options);
    let index = TIME_LIMITS.iter().position(|each| *each == limit).unwrap_or(0);
    let steps = [index.checked_sub(1), Some(index + 1)].map(|index| {
        Some(Action::Choose(Options { time_after_first: Some(*TIME_LIMITS.get(index?)?), ..now }))
    });
    let value = match limit {
        TimeLimit::Seconds(seconds) => clock(seconds.into()),
        TimeLimit::Unlimited => ui.cx.text("app.untimed").to_owned(),
    };
    ui.stepper(rect, "time", ui.cx.text("room.time-after-first"), &value, steps);
}

fn describe(pack: &PackInfo, cx: &Context) -> String {
    let (key, count) = match pack.boards {
        1 => ("room.level-tiles", pack.tiles),
        boards => ("room.pack-boards", boards),
    };
    cx.say(&Message::new(key).with("name", &pack.name).with("count", count))
}

fn draw_summary<A>(ui: &mut Ui<A>, column: &mut Rect, lobby: &Lobby) {
    let (cx, theme) = (ui.cx, ui.theme);
    let RaceChoices { size, shift, .. } = lobby.state.options.race;
    let (rows, cols) = (size.rows(), size.cols());
    let is_rotated = board_is_rotated(rows, cols, cx);
    let mut lines = match lobby.chosen_pack() {
        Some(pack) => vec![(icons::FOLDER, describe(pack, cx))],
        None => vec![(icons::GRID, format!("{cols}×{rows}"))],
    };
    if shift != Shift::None && lobby.chosen_pack().is_none() {
        let name = shift_name(shift, is_rotated, &cx.shell);
        lines.push((shift_icon(shift, is_rotated), format!("{} · {name}", cx.text("app.shift"))));
    }
    let key = if lobby.terms().items { "room.items-on" } else { "room.items-off" };
    lines.push((icons::HINT, cx.text(key).to_owned()));
    let panel = column.row(lines.len() as f32 * 36.0 + 2.0 * GAP);
    ui.panel(panel);
    let mut inside = panel.inset(MARGIN, GAP);
    for (icon, text) in lines {
        let mut line = inside.take_top(36.0);
        ui.icon(icon, line.take_left(24.0).center(), 22.0, theme.accent);
        ui.label(&text, line.inset(1.5 * GAP, 0.0), TextStyle::body(theme.text));
    }
}
