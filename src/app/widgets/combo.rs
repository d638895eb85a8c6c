//! The running combo: its count, and a meter of the time left to keep it going.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::context::{Context, Ui};
use crate::game::{Round, score};
use crate::gui::Wake;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, around, ease_out};
use crate::text::Message;

const WIDEST: f32 = 280.0;
const HEIGHT: f32 = 44.0;
/// How long the count jumps for after a pair.
const JUMP_SECONDS: f64 = 0.3;
/// How often the meter moves: smoothly, or in calm steps.
const FRAME_SECONDS: f64 = 1.0 / 30.0;
const CALM_SECONDS: f64 = 1.0;

#[derive(Clone, Copy)]
pub struct Combo {
    pub pairs: u32,
    seconds_left: f64,
}

impl Combo {
    /// The combo of `round`, `later` seconds past its clock. A single pair is no combo yet.
    pub fn of(round: &Round, later: f64) -> Option<Self> {
        let (pairs, seconds_left) = (round.combo(), round.combo_time_left() - later.max(0.0));
        (pairs > 1 && seconds_left >= 0.0).then_some(Self { pairs, seconds_left })
    }
}

/// When it next looks different.
pub fn wake(combo: Option<Combo>, cx: &Context) -> Wake {
    let step = if cx.shell.reduces_motion { CALM_SECONDS } else { FRAME_SECONDS };
    combo.map_or(Wake::Never, |combo| Wake::After(combo.seconds_left % step + 0.005))
}

fn colour_of(combo: u32) -> Color {
    match combo {
        ..score::MAX_MULTIPLIER => ink::JADE,
        score::MAX_MULTIPLIER..10 => ink::GOLD,
        10..20 => ink::CORAL,
        _ => ink::VIOLET,
    }
}

/// Draws it in `room`: in a line, or where that is narrow with the count on top, or alone.
pub fn draw<A>(ui: &mut Ui<A>, room: Rect, combo: Combo) {
    let (cx, Combo { pairs: combo, seconds_left: left }) = (ui.cx, combo);
    let (count, colour) = (combo.to_string(), colour_of(combo));
    let style = TextStyle::title(ink::NIGHT).centred();
    let badge_size =
        vec2(style.width(&count, cx.art()).max(HEIGHT - 2.0 * GAP) + 2.0 * GAP, HEIGHT);
    let (badge, mut rest);
    if room.w < WIDEST / 2.0 {
        rest = room;
        badge = Rect { w: badge_size.x, ..rest.take_top(HEIGHT) };
    } else {
        rest = room.middle(WIDEST, HEIGHT);
        badge = rest.take_left(badge_size.x);
        rest.take_left(1.5 * GAP);
    }
    let age = (score::COMBO_SECONDS - left) / JUMP_SECONDS;
    let jump = if cx.shell.reduces_motion { 0.0 } else { 1.0 - ease_out(age as f32) };
    let badge = around(badge.center(), badge.size() * (1.0 + 0.3 * jump));
    ui.fill(badge, badge.h / 2.0, colour);
    ui.text(&count, badge.center(), style);

    if rest.h < HEIGHT / 2.0 {
        return;
    }
    let times = Message::new("play.combo").with("times", score::multiplier(combo));
    let (style, well) = (TextStyle::body(ui.theme.text).bold(), ui.theme.well);
    ui.label(&cx.say(&times), rest.take_top(26.0), style);
    let track = rest.take_top(10.0);
    let left =
        if cx.shell.reduces_motion { (left / CALM_SECONDS).ceil() * CALM_SECONDS } else { left };
    ui.fill(track, 5.0, well);
    ui.fill(Rect { w: track.w * (left / score::COMBO_SECONDS) as f32, ..track }, 5.0, colour);
}
