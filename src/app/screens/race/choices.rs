//! The controls that choose a race, here or in a room.

use macroquad::math::Rect;

use crate::app::board::{Geometry, shift_name};
use crate::app::context::Ui;
use crate::app::widgets::results::clock;
use crate::board::Shift;
use crate::game::race::{HeadStart, RaceChoices, Strength};
use crate::gui::Camera;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::solve::Size;
use crate::text::Message;

const SIZES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];

pub fn add_strengths<A>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    now: RaceChoices,
    set: &dyn Fn(RaceChoices) -> A,
) {
    let strengths = Strength::ALL.map(|strength| {
        let id = ["easy", "normal", "hard"][strength as usize];
        let button = Button::new(id, ui.cx.text(&format!("app.{id}")));
        (button.selected(strength == now.strength), set(RaceChoices { strength, ..now }))
    });
    ui.buttons(column.row(ROW), strengths);
}

pub fn add_items_switch<A>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    now: RaceChoices,
    set: &dyn Fn(RaceChoices) -> A,
) {
    let toggled = set(RaceChoices { items: !now.items, ..now });
    ui.switch(column.row(ROW), "items", ui.cx.text("race.items"), now.items, toggled);
}

/// For two on one screen. One way gives it to the first player, and the other to the second.
pub fn add_head_start<A>(ui: &mut Ui<A>, rect: Rect, now: HeadStart, set: fn(HeadStart) -> A) {
    let cx = ui.cx;
    let label = match now.leader() {
        Some(seat) => {
            let name = cx.say(&Message::new("race.player").with("number", seat + 1));
            cx.say(&Message::new("race.head-start-for").with("name", name))
        }
        None => cx.text("race.head-start").to_owned(),
    };
    let steps = now.neighbours().map(|next| next.map(set));
    ui.stepper(rect, "head-start", &label, &clock(now.seconds()), steps);
}

/// The board's size, and the way that its tiles slide.
pub fn add_board_choices<A>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    now: RaceChoices,
    set: &dyn Fn(RaceChoices) -> A,
) {
    let (cx, theme) = (ui.cx, ui.theme);
    let sizes = SIZES.map(|size| {
        let (cols, rows) = (size.cols(), size.rows());
        let button = Button::new(format!("size-{cols}x{rows}"), format!("{cols}×{rows}"));
        (button.selected(size == now.size), set(RaceChoices { size, ..now }))
    });
    ui.choice(column, cx.text("race.board"), sizes);
    let index = Shift::ALL.iter().position(|shift| *shift == now.shift).unwrap_or(0);
    let [before, after] = [Shift::ALL.len() - 1, 1].map(|step| {
        set(RaceChoices { shift: Shift::ALL[(index + step) % Shift::ALL.len()], ..now })
    });
    let geometry =
        Geometry::new(cx.shell.window(), now.size.rows(), now.size.cols(), Camera::default());
    let (mut row, name) = (column.row(ROW), shift_name(now.shift, geometry.is_rotated, &cx.shell));
    let step = |id, key, icon| Button::new(id, format!("{name}, {}", cx.text(key))).icon_only(icon);
    ui.button(row.take_left(ROW), step("shift-before", "race.before", icons::STEP_BACK), before);
    ui.button(row.take_right(ROW), step("shift-after", "race.after", icons::STEP_FORWARD), after);
    let mut words = row.inset(GAP, 2.0);
    ui.label(cx.text("app.shift"), words.take_top(18.0), TextStyle::caption(theme.muted).centred());
    ui.label(name, words, TextStyle::body(theme.text).bold().centred());
}
