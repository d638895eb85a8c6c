//! What is round the boards: the track, the clock, the strip of news and the items.

use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::feed::Feed;
use super::layout::{Layout, Place};
use super::people::{colour_of, draw_racer, name_in};
use super::view::RaceView;
use super::{cards, items, track};
use crate::app::board::{shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::widgets::combo::{self, Combo};
use crate::app::widgets::confetti::draw_burst;
use crate::app::widgets::results::clock;
use crate::board::Shift;
use crate::game::race::{COMBO_PER_ITEM, Item, MAX_ITEMS};
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::text::Message;

/// How long a new item sparkles.
pub const SPARKLE_SECONDS: f64 = 0.5;
/// How long the strip says what a new item does.
pub const ITEM_ABOUT_SECONDS: f64 = 3.0;

pub fn combo_of(feed: &dyn Feed, seat: usize) -> Option<Combo> {
    let seat = Some(&feed.race().seats()[seat]).filter(|seat| seat.is_racing())?;
    Combo::of(seat.racer.round(), feed.time() - seat.racer.round().clock() as f64 / 1000.0)
}

pub fn add_top(ui: &mut Ui<Action>, view: &RaceView, layout: &Layout) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*view.feed);
    let (key, icon) =
        if feed.can_pause() { ("play.pause", icons::PAUSE) } else { ("race.menu", icons::MORE) };
    ui.button(layout.corner, Button::new("pause", cx.text(key)).icon_only(icon), Action::Pause);
    let mut room = layout.clock;
    let shows_time = view.ending.is_some() || !cx.settings().hide_clock;
    let caption = match view.only_seat().filter(|_| !view.is_watching()) {
        Some(seat) => Some(Message::new("race.rank").with("place", view.rank(seat))),
        None => shows_time.then(|| Message::new("play.time")),
    };
    if let Some(caption) = caption {
        let caption = cx.say(&caption.with("count", feed.race().seats().len()));
        let line = if shows_time { room.take_top(18.0) } else { room };
        ui.label(&caption, line, TextStyle::caption(theme.accent).bold().right());
    }
    let style = if cx.shell.is_narrow() || cx.shell.is_short() {
        TextStyle::heading
    } else {
        TextStyle::title
    };
    let time = view.ending.as_ref().map_or(feed.time(), |ending| ending.time);
    if shows_time {
        ui.label(&clock(time as u32), room, style(theme.text).right());
    }
    if let Some(track) = layout.track {
        track::draw(ui, view, track);
    }
}

/// What matters more than the combo: a lost connection, or time running out.
pub fn warning(view: &RaceView, cx: &Context) -> Option<String> {
    let (feed, race) = (&*view.feed, view.feed.race());
    let last_call = || {
        let seconds = race.ends_at()?.saturating_sub(feed.now()).div_ceil(1000);
        let call = Message::new("race.last-call").with("name", name_in(feed, race.winner()?, cx));
        (view.ending.is_none() && !feed.has_lost_referee(cx)).then(|| call.with("seconds", seconds))
    };
    Some(cx.say(&feed.banner(cx).or_else(last_call)?))
}

/// What the item that `seat` has just earned does, and for an attack how to aim it.
fn new_item(view: &RaceView, seat: usize, cx: &Context) -> Option<String> {
    let is_new = cx.shell.now < view.seats[&seat].earned_at + ITEM_ABOUT_SECONDS;
    let item = *view.feed.race().seats()[seat].racer.items().last().filter(|_| is_new)?;
    let can_aim = matches!(item, Item::Attack(_)) && view.rivals().len() > 1;
    let aiming = if can_aim && !cx.shell.is_short() { cx.text("race.aiming") } else { "" };
    (view.shown.len() == 1).then(|| format!("{} {aiming}", items::about(item, cx)))
}

fn tiles_left(view: &RaceView, seat: usize, cx: &Context) -> String {
    let (racer, boards) = (&view.feed.race().seats()[seat].racer, view.feed.race().deals().len());
    cx.say(&match boards {
        1 => Message::new("play.tiles-left").with("count", racer.round().board().tile_count()),
        _ => Message::new("race.board-of")
            .with("number", racer.board_index() + 1)
            .with("count", boards),
    })
}

/// On a shared screen: whose side it is, and what they play with.
pub fn draw_label(ui: &mut Ui<Action>, view: &RaceView, place: &Place) {
    let (cx, theme, Some(mut label)) = (ui.cx, ui.theme, place.label) else { return };
    ui.fill(label, label.h / 2.0, theme.backdrop_bottom.with_alpha(0.8));
    ui.disc(label.take_left(label.h).center(), 5.0, colour_of(&*view.feed, place.seat));
    let (name, style) =
        (name_in(&*view.feed, place.seat, cx), TextStyle::caption(theme.text).bold());
    ui.label(&name, label.take_left(style.width(&name, cx.art()) + GAP), style);
    let key = if view.shown[0] == place.seat { "race.keyboard-side" } else { "race.mouse-side" };
    ui.label(cx.text(key), label.inset(GAP / 2.0, 0.0), TextStyle::caption(theme.text));
}

pub fn draw_strip(ui: &mut Ui<Action>, view: &RaceView, place: &Place) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*view.feed);
    let (Place { seat, mut strip, .. }, race) = (*place, feed.race());
    if let Some((start, action)) = cards::start_late_button(view, cx) {
        return ui.button(strip.middle(360.0, ROW), start, action);
    } else if view.shown.len() > 1 {
        draw_racer(ui, feed, seat, strip.take_left(ROW).center(), 38.0);
    } else if cx.shell.has_notice() && !cx.shell.is_short() {
        return;
    }
    let (text, colour) = match (warning(view, cx), combo_of(feed, seat)) {
        (Some(warning), _) => (warning, theme.bad),
        _ if view.is_watching() && view.only_seat() != Some(seat) => (
            cx.say(&Message::new("race.watching").with("name", name_in(feed, seat, cx))),
            theme.text,
        ),
        _ if let Some(about) = new_item(view, seat, cx) => (about, theme.text),
        (None, Some(combo)) => return combo::draw(ui, strip, combo),
        (None, None) => (tiles_left(view, seat, cx), theme.text),
    };
    let (shift, is_rotated) =
        (race.seats()[seat].racer.round().board().shift(), view.geometry(place).is_rotated);
    let mut style = TextStyle::body(colour).bold().centred();
    if shift != Shift::None && strip.w > 4.0 * ROW {
        let chip = strip.take_right(34.0).center();
        ui.disc(chip, 17.0, theme.well);
        ui.icon(shift_icon(shift, is_rotated), chip, 20.0, theme.accent);
    }
    if style.width(&text, cx.art()) > strip.w - GAP {
        style = TextStyle::caption(colour).bold().centred();
    }
    let words = strip.middle(strip.w, style.height(&text, strip.w, cx.art()));
    ui.blur(
        words.middle(style.width(&text, cx.art()), words.h).inset(-GAP, -4.0),
        GAP,
        2.0 * GAP,
        theme.backdrop_bottom.with_alpha(0.7),
    );
    ui.paragraph(&text, words, style);
}

/// What to say over the board of `place` in the countdown.
pub fn briefing(view: &RaceView, place: &Place, cx: &Context) -> String {
    let (race, is_shared) = (view.feed.race(), view.shown.len() > 1);
    let waits = view.feed.time_of(place.seat) < view.own_time();
    let first = match race.deals().len() {
        _ if waits && is_shared => "race.head-start",
        1 => "race.goal",
        _ => "race.goal-boards",
    };
    let mut lines = vec![cx.text(first).to_owned()];
    if view.feed.level(0).words.is_some() {
        lines.push(cx.text("room.rule-words").to_owned());
    } else if cx.store.progress().totals.wins == 0 && place.board.h > 380.0 && !is_shared {
        lines.push(cx.text("app.help.rule").to_owned());
    }
    let shift = race.deals()[0].shift();
    if shift != Shift::None {
        lines.push(shift_name(shift, view.geometry(place).is_rotated, &cx.shell).to_owned());
    }
    if race.terms().items && place.board.h > 300.0 {
        lines.push(cx.say(&Message::new("race.items-about").with("count", COMBO_PER_ITEM)));
    }
    lines.join("\n")
}

pub fn add_items(ui: &mut Ui<Action>, view: &RaceView, place: &Place) {
    let (cx, theme, Place { seat, items: mut room, .. }) = (ui.cx, ui.theme, *place);
    if room.size().min_element() <= 0.0 || view.is_watching() {
        return;
    }
    let held = view.feed.race().seats()[seat].racer.items();
    let slots =
        if room.w > room.h { room.columns(MAX_ITEMS) } else { room.grid(MAX_ITEMS, 1, ROW) };
    for (slot, rect) in slots.into_iter().enumerate() {
        let Some(&item) = held.get(slot) else {
            ui.fill(rect, RADIUS, theme.well);
            if slot == held.len() {
                draw_charge(ui, rect, combo_of(&*view.feed, seat).map_or(0, |combo| combo.pairs));
            }
            continue;
        };
        let side = if view.shown[0] == seat { "item" } else { "second-item" };
        let name = items::name_of(item, cx);
        let button = Button::new(format!("{side}-{}", slot + 1), name).blank();
        ui.button(rect, button.enabled(view.can_act(seat)), Action::Spend { seat, slot });
        let mut face = Rect { h: rect.h - 3.0, ..rect };
        ui.outline(face, RADIUS, 2.0, items::colour_of(item));
        let centre = if face.w > 2.0 * ROW { face.take_left(42.0) } else { face }.center();
        let age = ((cx.shell.now - view.seats[&seat].earned_at) / SPARKLE_SECONDS) as f32;
        let age =
            if slot + 1 == held.len() && !cx.shell.reduces_motion { age.min(1.0) } else { 1.0 };
        items::draw(ui, item, centre, 30.0, 1.0 + 0.8 * (1.0 - age).powi(2));
        draw_burst(ui, centre, 54.0, age, items::colour_of(item));
        if rect.w > 2.0 * ROW {
            face.take_right(4.0);
            ui.label(name, face, TextStyle::body(theme.text).bold());
        }
        if view.shown[0] == seat && (cx.shell.uses_keyboard || cx.shell.pointer.is_some()) {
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
