//! What is round the boards: the track, the clock, the strip of news and the items.

use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::arena::Arena;
use super::feed::Feed;
use super::items;
use super::layout::{Layout, Place};
use super::people::{colour_of, draw_racer, name_in};
use super::rivals::progress;
use crate::app::board::{shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::widgets::combo::{self, Combo};
use crate::app::widgets::confetti::draw_burst;
use crate::app::widgets::results::clock;
use crate::board::Shift;
use crate::game::race::{COMBO_PER_ITEM, MAX_ITEMS};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::text::Message;

pub const FLAG: Icon = Icon::line("M5 22V3M5 4h15v10H5M10 4v10M15 4v10M5 9h15");
/// How long a new item sparkles.
pub const SPARKLE_SECONDS: f64 = 0.5;
/// An idle player is warned from this many seconds before they are out.
const IDLE_WARNING: u64 = 10;

pub fn combo_of(feed: &dyn Feed, seat: usize) -> Option<Combo> {
    let seat = Some(&feed.race().seats()[seat]).filter(|seat| seat.is_racing())?;
    Combo::of(seat.racer.round(), feed.time() - seat.racer.round().clock() as f64 / 1000.0)
}

pub fn add_top(ui: &mut Ui<Action>, arena: &Arena, layout: &Layout) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*arena.feed);
    let (key, icon) =
        if feed.can_pause() { ("play.pause", icons::PAUSE) } else { ("race.menu", icons::MORE) };
    ui.button(layout.corner, Button::new("pause", cx.text(key)).icon_only(icon), Action::Pause);
    let mut room = layout.clock;
    let caption = match arena.only_seat().filter(|_| !arena.is_watching()) {
        Some(seat) => Message::new("race.rank").with("place", feed.race().rank(seat)),
        None => Message::new("play.time"),
    };
    let caption = cx.say(&caption.with("count", feed.race().seats().len()));
    ui.label(&caption, room.take_top(18.0), TextStyle::caption(theme.accent).bold().right());
    let style = if cx.shell.is_narrow() || cx.shell.is_short() {
        TextStyle::heading
    } else {
        TextStyle::title
    };
    let time = arena.ending.as_ref().map_or(feed.time(), |ending| ending.time);
    ui.label(&clock(time as u32), room, style(theme.text).right());
    if let Some(track) = layout.track {
        draw_track(ui, arena, track);
    }
}

/// Everyone's portrait, as far towards the flag as their board is cleared.
fn draw_track(ui: &mut Ui<Action>, arena: &Arena, mut track: Rect) {
    let (theme, feed) = (ui.theme, &*arena.feed);
    ui.icon(FLAG, track.take_right(26.0).center(), 24.0, theme.text);
    let lane = track.inset(18.0, 0.0).middle(track.w, 10.0);
    ui.fill(lane.inset(-10.0, 0.0), 5.0, theme.well);
    let point = |seat| vec2(lane.x + lane.w * progress(arena, seat), lane.center().y);
    if let [seat] = arena.shown[..] {
        ui.line(vec2(lane.x - 5.0, lane.center().y), point(seat), 10.0, colour_of(seat));
    }
    let others = (0..arena.stations.len()).filter(|seat| !arena.shown.contains(seat));
    for (index, seat) in others.enumerate() {
        let lift = if arena.stations.len() > 2 { [-11.0, 11.0][index % 2] } else { -11.0 };
        draw_racer(ui, feed, seat, point(seat) + vec2(0.0, lift), 24.0);
    }
    for (index, &seat) in arena.shown.iter().enumerate() {
        let lift = if arena.shown.len() > 1 { [-7.0, 7.0][index] } else { 0.0 };
        draw_racer(ui, feed, seat, point(seat) + vec2(0.0, lift), 34.0);
    }
}

/// What matters more than the combo: a lost connection, or time running out.
pub fn warning(arena: &Arena, cx: &Context) -> Option<String> {
    let (feed, race) = (&*arena.feed, arena.feed.race());
    let seconds_to = |at: u64| at.saturating_sub(feed.now()).div_ceil(1000);
    let racing = || arena.only_seat().filter(|seat| race.seats()[*seat].is_racing());
    let idle = || {
        let left =
            Some(seconds_to(race.idle_at(racing()?)?)).filter(|left| *left <= IDLE_WARNING)?;
        Some(Message::new("race.idle").with("seconds", left))
    };
    let last_call = || {
        let (_, left) = (racing()?, seconds_to(race.ends_at()?));
        let call = Message::new("race.last-call").with("name", name_in(feed, race.winner()?, cx));
        Some(call.with("seconds", left))
    };
    Some(cx.say(&feed.banner().or_else(idle).or_else(last_call)?))
}

pub fn draw_strip(ui: &mut Ui<Action>, arena: &Arena, place: &Place) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*arena.feed);
    let (Place { seat, mut strip, .. }, race) = (*place, feed.race());
    let left = Message::new("play.tiles-left").with("count", race.seats()[seat].left());
    if arena.shown.len() > 1 {
        draw_racer(ui, feed, seat, strip.take_left(ROW).center(), 38.0);
    } else if cx.shell.has_notice() && !cx.shell.is_short() {
        return;
    }
    let (text, colour) = match (warning(arena, cx), combo_of(feed, seat)) {
        (Some(warning), _) => (warning, theme.bad),
        _ if arena.is_watching() && arena.only_seat() != Some(seat) => (
            cx.say(&Message::new("race.watching").with("name", name_in(feed, seat, cx))),
            theme.text,
        ),
        (None, Some(combo)) => return combo::draw(ui, strip, combo),
        (None, None) => (cx.say(&left), theme.text),
    };
    let (shift, is_transposed) = (race.deal().shift(), arena.geometry(place).is_transposed);
    let mut style = TextStyle::body(colour).bold().centred();
    if shift != Shift::None && strip.w > 4.0 * ROW {
        let chip = strip.take_right(34.0).center();
        ui.disc(chip, 17.0, theme.well);
        ui.icon(shift_icon(shift, is_transposed), chip, 20.0, theme.accent);
    }
    if style.width(&text) > strip.w - GAP {
        style = TextStyle::caption(colour).bold().centred();
    }
    let words = strip.middle(strip.w, style.height(&text, strip.w));
    ui.blur(
        words.middle(style.width(&text), words.h).inset(-GAP, -4.0),
        GAP,
        2.0 * GAP,
        theme.backdrop_bottom.with_alpha(0.7),
    );
    ui.paragraph(&text, words, style);
}

/// What to say over the board of `place` in the countdown.
pub fn briefing(arena: &Arena, place: &Place, cx: &Context) -> String {
    let race = arena.feed.race();
    let first = match arena.shown[..] {
        [first, _] if first == place.seat => "race.keyboard-side",
        [_, _] => "race.mouse-side",
        _ => "race.goal",
    };
    let mut lines = vec![cx.text(first).to_owned()];
    if race.deal().shift() != Shift::None {
        lines.push(
            shift_name(race.deal().shift(), arena.geometry(place).is_transposed, &cx.shell)
                .to_owned(),
        );
    }
    if race.terms().items && place.board.h > 300.0 {
        lines.push(cx.say(&Message::new("race.items-about").with("count", COMBO_PER_ITEM)));
    }
    lines.join("\n")
}

pub fn add_items(ui: &mut Ui<Action>, arena: &Arena, place: &Place) {
    let (cx, theme, Place { seat, items: mut room, .. }) = (ui.cx, ui.theme, *place);
    if room.size().min_element() <= 0.0 || arena.is_watching() {
        return;
    }
    let held = arena.feed.race().seats()[seat].racer.items();
    let slots =
        if room.w > room.h { room.columns(MAX_ITEMS) } else { room.grid(MAX_ITEMS, 1, ROW) };
    for (slot, rect) in slots.into_iter().enumerate() {
        let Some(&item) = held.get(slot) else {
            ui.fill(rect, RADIUS, theme.well);
            if slot == held.len() {
                draw_charge(ui, rect, combo_of(&*arena.feed, seat).map_or(0, |combo| combo.pairs));
            }
            continue;
        };
        let side = if arena.shown[0] == seat { "item" } else { "second-item" };
        let name = items::name_of(item, cx);
        let button = Button::new(format!("{side}-{}", slot + 1), name).blank();
        ui.button(rect, button.enabled(arena.can_act(seat)), Action::Spend { seat, slot });
        let mut face = Rect { h: rect.h - 3.0, ..rect };
        ui.outline(face, RADIUS, 2.0, items::colour_of(item));
        let centre = if face.w > 2.0 * ROW { face.take_left(42.0) } else { face }.center();
        let age = ((cx.shell.now - arena.stations[seat].earned_at) / SPARKLE_SECONDS) as f32;
        let age =
            if slot + 1 == held.len() && !cx.shell.reduces_motion { age.min(1.0) } else { 1.0 };
        items::draw(ui, item, centre, 30.0, 1.0 + 0.8 * (1.0 - age).powi(2));
        draw_burst(ui, centre, 54.0, age, items::colour_of(item));
        if rect.w > 2.0 * ROW {
            face.take_right(4.0);
            ui.label(name, face, TextStyle::body(theme.text).bold());
        }
        if arena.shown[0] == seat && (cx.shell.uses_keyboard || cx.shell.pointer.is_some()) {
            ui.badge(rect, &(slot + 1).to_string());
        }
    }
}

/// A dot for each pair that the next item takes, lit as the combo grows.
fn draw_charge(ui: &mut Ui<Action>, slot: Rect, combo: u32) {
    let (unlit, pitch) = (ui.theme.muted.with_alpha(0.35), (slot.w / 6.0).min(14.0));
    for dot in 0..COMBO_PER_ITEM {
        let across = (dot as f32 - (COMBO_PER_ITEM - 1) as f32 / 2.0) * pitch;
        let colour = if dot < combo % COMBO_PER_ITEM { ink::GOLD } else { unlit };
        ui.disc(slot.center() + vec2(across, 0.0), pitch * 0.33, colour);
    }
}
