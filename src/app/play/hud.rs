//! The title, the clock, the score and the tools.

use lianliankan::Shift;
use lianliankan::internal::game::{Game, Round, score};
use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use super::action::Action;
use super::layout::Layout;
use super::table::Table;
use super::words::title_of;
use crate::app::board_view::{shift_icon, shift_name};
use crate::app::context::Ui;
use crate::app::results::clock;
use crate::gui::Wake;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;

/// From here the clock shows red, and ticks aloud.
pub const LOW_SECONDS: f64 = 10.0;

const TOOLS: [Action; 5] =
    [Action::Undo, Action::Redo, Action::Hint, Action::Shuffle, Action::XRay];

pub fn add(ui: &mut Ui<Action>, table: &Table, layout: &Layout) {
    let (cx, game, round) = (ui.cx, &table.game, table.game.round());
    ui.button(layout.corner, Action::Pause.button(game, cx), Action::Pause);
    let style = if cx.is_narrow() || cx.is_short() {
        TextStyle::body(ui.theme.text).bold()
    } else {
        TextStyle::heading(ui.theme.text)
    };
    let rect = if round.time_left().is_some() { layout.title } else { layout.title_alone() };
    ui.label(&title_of(game, cx), rect, style);
    draw_time(ui, layout.time, round);
    draw_score(ui, layout.score, game);
    draw_shift(ui, layout.shift, round.board().shift(), table.geometry(cx).is_transposed);
    for (rect, action) in layout.tool_rects(TOOLS.len()).into_iter().zip(TOOLS) {
        let button = match action {
            Action::Hint if table.advice.hint_asked_at.is_some() => {
                Button::new("hint", cx.text("play.thinking")).icon(icons::HINT)
            }
            Action::Shuffle => {
                let is_way_out = table.advice.knows_lost && table.advice.can_shuffle(game);
                action.button(game, cx).primary(is_way_out)
            }
            _ => action.button(game, cx),
        };
        ui.button(rect, button, action);
    }
}

/// When a running clock or combo next looks different.
pub fn wake(round: &Round) -> Wake {
    let next_second = round.time_left().map(|left| left - left.ceil() + 1.0);
    let combo_end = (round.combo() > 1).then(|| round.combo_time_left());
    let soonest = next_second.into_iter().chain(combo_end).reduce(f64::min);
    soonest.map_or(Wake::Never, |seconds| Wake::After(seconds + 0.005))
}

fn draw_time(ui: &mut Ui<Action>, mut rect: Rect, round: &Round) {
    let Some((left, limit)) = round.time_left().zip(round.limits().time_limit) else { return };
    let (theme, is_low) = (ui.theme, left <= LOW_SECONDS);
    let style = TextStyle::body(if is_low { theme.bad } else { theme.text }).bold();
    let text = clock(left.ceil() as u32);
    ui.label(&text, rect.take_left(style.width(&text) + GAP), style);
    let track = rect.middle(rect.w, 12.0);
    ui.fill(track, 6.0, theme.well);
    // By whole seconds, so that the bar moves only with the figure.
    let share = (left.ceil() / limit).min(1.0) as f32;
    let colour = if is_low {
        ink::CORAL
    } else if share < 0.3 {
        ink::GOLD
    } else {
        ink::JADE
    };
    ui.fill(Rect { w: track.w * share, ..track }, 6.0, colour);
}

fn draw_score(ui: &mut Ui<Action>, mut rect: Rect, game: &Game) {
    let (cx, theme, combo) = (ui.cx, ui.theme, game.round().combo());
    let align = if cx.is_short() { std::convert::identity } else { TextStyle::right };
    let (caption, style) = if combo > 1 {
        let times = Message::new("play.combo").with("times", score::multiplier(combo));
        (cx.say(&times), TextStyle::caption(theme.accent).bold())
    } else {
        (cx.text("play.score").to_owned(), TextStyle::caption(theme.muted))
    };
    ui.label(&caption, rect.take_top(18.0), align(style));
    let style = if cx.is_narrow() { TextStyle::heading } else { TextStyle::title };
    ui.label(&game.outcome().score.to_string(), rect, align(style(theme.text)));
}

fn draw_shift(ui: &mut Ui<Action>, mut room: Rect, shift: Shift, is_transposed: bool) {
    if shift == Shift::None {
        return;
    }
    let (cx, theme, chip) = (ui.cx, ui.theme, room.take_left(34.0).middle(34.0, 34.0));
    ui.fill(chip, 17.0, theme.well);
    ui.icon(shift_icon(shift, is_transposed), chip.center(), 22.0, theme.accent);
    if room.w > 80.0 {
        let name = shift_name(shift, is_transposed, cx);
        ui.label(name, room.inset(GAP, 0.0), TextStyle::caption(theme.muted));
    }
}
