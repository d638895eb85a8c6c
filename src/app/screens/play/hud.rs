//! The title, the clock, the score and the tools.

use macroquad::math::{Rect, Vec2, vec2};

use super::action::Action;
use super::layout::Layout;
use super::session::Session;
use super::words::title_of;
use crate::app::board::{shift_icon, shift_name};
use crate::app::context::Ui;
use crate::app::widgets::results::clock;
use crate::board::Shift;
use crate::game::Round;
use crate::gui::Wake;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;

/// From here the clock shows red, and ticks aloud.
pub const LOW_SECONDS: f64 = 10.0;

pub fn add(ui: &mut Ui<Action>, session: &Session, layout: &Layout) {
    let (cx, game, round) = (ui.cx, &session.game, session.game.round());
    if let Some(panel) = layout.panel {
        ui.panel(panel);
    }
    ui.button(layout.corner, Action::Pause.button(game, cx), Action::Pause);
    let style = if cx.shell.is_narrow() || cx.shell.is_short() {
        TextStyle::body(ui.theme.text).bold()
    } else {
        TextStyle::heading(ui.theme.text)
    };
    let is_low = round.time_left().is_some_and(|left| left <= LOW_SECONDS);
    let shows_time = round.time_left().is_some() && (is_low || !cx.settings().hide_clock);
    let rect = if shows_time { layout.title } else { layout.title_alone() };
    let title = title_of(game, cx);
    let small =
        if cx.shell.is_short() { TextStyle::caption } else { TextStyle::body }(ui.theme.text)
            .bold();
    let wraps = small.wraps_whole(&title, rect.w, cx.art())
        && small.height(&title, rect.w, cx.art()) <= rect.h;
    if layout.is_beside() && style.width(&title, cx.art()) > rect.w && wraps {
        ui.paragraph(&title, rect, small);
    } else {
        ui.label(&title, rect, style);
    }
    if shows_time {
        draw_time(ui, layout.time, round);
    }
    if !session.is_classic() {
        draw_score(ui, layout, game.outcome().score.saturating_sub(session.points.in_the_air()));
    }
    draw_shift(ui, layout.shift, round.board().shift(), session.geometry(cx).is_rotated);
    if session.guide.has_card() {
        return;
    }
    let mut tools = vec![Action::Undo, Action::Redo, Action::Hint, Action::Shuffle];
    tools.retain(|tool| *tool != Action::Shuffle || game.level().words.is_none());
    // In a roomy window the board fits either way up.
    if round.board().rows() != round.board().cols() && (cx.shell.is_narrow() || cx.shell.is_short())
    {
        tools.push(Action::Turn);
    }
    for (rect, action) in layout.tool_rects(tools.len()).into_iter().zip(tools) {
        let button = match action {
            Action::Hint if session.advice.hint_asked_at.is_some() => {
                Button::new("hint", cx.text("play.thinking")).icon(icons::HINT)
            }
            Action::Shuffle => {
                let is_way_out = session.advice.knows_lost && session.advice.can_shuffle(game);
                action.button(game, cx).primary(is_way_out)
            }
            _ => action.button(game, cx),
        };
        ui.button(rect, button, action);
    }
}

/// When a running clock next looks different.
pub fn wake(round: &Round) -> Wake {
    round.time_left().map_or(Wake::Never, |left| Wake::After(left - left.ceil() + 1.005))
}

/// Where the score's figures are.
pub fn score_point(layout: &Layout) -> Vec2 {
    let Rect { x, y, w, .. } = layout.score;
    vec2(if layout.is_beside() { x + 20.0 } else { x + w - 20.0 }, y + 32.0)
}

fn draw_time(ui: &mut Ui<Action>, mut rect: Rect, round: &Round) {
    let art = ui.cx.art();
    let Some((left, limit)) = round.time_left().zip(round.limits().time_limit) else { return };
    let (theme, is_low) = (ui.theme, left <= LOW_SECONDS);
    let style = TextStyle::body(if is_low { theme.bad } else { theme.text }).bold();
    let text = clock(left.ceil() as u32);
    ui.label(&text, rect.take_left(style.width(&text, art) + GAP), style);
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

fn draw_score(ui: &mut Ui<Action>, layout: &Layout, score: u32) {
    let (cx, theme, mut rect) = (ui.cx, ui.theme, layout.score);
    let align = if layout.is_beside() { std::convert::identity } else { TextStyle::right };
    ui.label(cx.text("play.score"), rect.take_top(18.0), align(TextStyle::caption(theme.muted)));
    let style = if cx.shell.is_narrow() { TextStyle::heading } else { TextStyle::title };
    ui.label(&score.to_string(), rect, align(style(theme.text)));
}

fn draw_shift(ui: &mut Ui<Action>, mut room: Rect, shift: Shift, is_rotated: bool) {
    if shift == Shift::None {
        return;
    }
    let (cx, theme, chip) = (ui.cx, ui.theme, room.take_left(34.0).middle(34.0, 34.0));
    ui.fill(chip, chip.h / 2.0, theme.well);
    let size = if chip.h < chip.w { 18.0 } else { 22.0 };
    ui.icon(shift_icon(shift, is_rotated), chip.center(), size, theme.accent);
    if room.w > 80.0 {
        let name = shift_name(shift, is_rotated, &cx.shell);
        ui.label(name, room.inset(GAP, 0.0), TextStyle::caption(theme.muted));
    }
}
