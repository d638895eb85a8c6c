//! The cards that interrupt or end a race.

use macroquad::math::Rect;

use super::action::Action;
use super::arena::{Arena, Ending};
use super::hud::FLAG;
use super::people::{draw_racer, name_in};
use super::rivals::draw_medal;
use crate::app::context::{Context, Ui};
use crate::app::widgets::results::race_time;
use crate::game::race::{Retirement, Seat};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::text::Message;

const CUP: Icon =
    Icon::line("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8");
const LINE: f32 = 46.0;

fn button(action: Action, id: &str, key: &str, icon: Icon, cx: &Context) -> (Button, Action) {
    (Button::new(id, cx.text(key)).icon(icon), action)
}

/// A room's race lies over its lobby, so leaving it leads there.
fn leave_button(arena: &Arena, cx: &Context) -> (Button, Action) {
    if arena.feed.can_pause() {
        button(Action::Leave, "leave", "race.leave", icons::HOME, cx)
    } else {
        button(Action::Leave, "leave", "room.title", icons::ARROW_LEFT, cx)
    }
}

pub fn add_pause(ui: &mut Ui<Action>, arena: &Arena) {
    let (cx, theme, can_pause) = (ui.cx, ui.theme, arena.feed.can_pause());
    ui.card(340.0, |ui, column| {
        let heading = cx.text(if can_pause { "play.paused" } else { "race.goes-on" });
        ui.label(heading, column.row(40.0), TextStyle::title(theme.text).centred());
        let (resume, action) = button(Action::Resume, "resume", "play.resume", icons::PLAY, cx);
        ui.button(column.row(ROW + 4.0), resume.primary(true), action);
        if can_pause {
            let settings =
                button(Action::Settings, "settings", "app.settings", icons::SETTINGS, cx);
            ui.buttons(
                column.row(ROW),
                [settings, button(Action::Help, "help", "app.help", icons::HELP, cx)],
            );
        }
        let can_give_up = arena.has_started() && !arena.is_watching();
        let give_up =
            can_give_up.then(|| button(Action::GiveUp, "give-up", "race.give-up", FLAG, cx));
        let leave = (can_pause || !can_give_up)
            .then(|| button(Action::Leave, "leave", "race.leave", icons::HOME, cx));
        ui.buttons(column.row(ROW), give_up.into_iter().chain(leave));
    });
}

pub fn add_results(ui: &mut Ui<Action>, arena: &Arena, ending: &Ending) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*arena.feed);
    let mut order: Vec<usize> = (0..arena.stations.len()).collect();
    order.sort_by_key(|seat| feed.race().rank(*seat));
    let across = if cx.shell.is_short() && order.len() > 2 { 2 } else { 1 };
    ui.arriving_card(ending.at, if cx.shell.is_short() { 660.0 } else { 420.0 }, |ui, column| {
        let heading = column.row(if cx.shell.is_short() { 32.0 } else { 44.0 });
        ui.label(&arena.verdict(cx), heading, TextStyle::title(theme.text).centred());
        for (rect, seat) in column.grid(order.len(), across, LINE).into_iter().zip(&order) {
            add_line(ui, arena, *seat, rect);
        }
        let waiting = feed.why_no_rematch();
        let next = match waiting {
            None => Some(button(Action::Rematch, "rematch", "race.rematch", icons::RESTART, cx)),
            Some(_) if feed.race().is_over() => None,
            Some(_) => Some(button(Action::LookOn, "watch", "room.watch", icons::EYE, cx)),
        };
        if let Some(note) = feed.banner().or(waiting).or_else(|| scores(arena, ending)) {
            ui.prose(column, &cx.say(&note), TextStyle::caption(theme.muted).centred());
        }
        let mut row = Vec::from_iter(next.map(|(next, action)| (next.primary(true), action)));
        if !row.is_empty() && !cx.shell.is_short() {
            column.take_top(GAP / 2.0);
            ui.buttons(column.row(ROW + 4.0), row.drain(..));
        }
        if ending.ghost.is_some() {
            row.push(button(Action::Share, "share", "play.share", icons::LINK, cx));
        }
        row.push(leave_button(arena, cx));
        ui.buttons(column.row(ROW), row);
    });
}

/// The player's score against the ghost's.
fn scores(arena: &Arena, ending: &Ending) -> Option<Message> {
    let (own, (theirs, _)) = (ending.ghost.as_ref()?, arena.feed.ghost()?);
    Some(Message::new("race.scores").with("own", own.score()).with("other", theirs.score()))
}

fn result_of(seat: &Seat, cx: &Context) -> String {
    let key = match (seat.finished_at, seat.retired) {
        (Some(time), _) => return race_time(time),
        (None, None) => "race.still-racing",
        (None, Some(Retirement::GaveUp)) => "race.gave-up",
        (None, Some(Retirement::Idle)) => "race.out",
        (None, Some(Retirement::Beaten)) => "play.tiles-left",
    };
    cx.say(&Message::new(key).with("count", seat.left()))
}

/// A racer's place, result and wins. It is also the button that replays their round.
fn add_line(ui: &mut Ui<Action>, arena: &Arena, seat: usize, rect: Rect) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*arena.feed);
    let (race, name, wins) = (feed.race(), name_in(feed, seat, cx), feed.wins(seat));
    let (result, face) = (result_of(&race.seats()[seat], cx), Rect { h: rect.h - 3.0, ..rect });
    let can_watch = race.is_over() && race.seats()[seat].racer.round().is_begun();
    if can_watch {
        let about = Message::new("race.result").with("place", race.rank(seat)).with("name", &name);
        let label = cx.say(&about.with("result", &result).with("wins", wins));
        ui.button(rect, Button::new(format!("watch-{seat}"), label).blank(), Action::Watch(seat));
    } else {
        ui.fill(face, RADIUS, theme.well);
    }
    if arena.only_seat() == Some(seat) {
        ui.outline(face, RADIUS, 2.0, theme.accent);
    }
    let mut line = face.inset(GAP, 3.0);
    let medal = line.take_left(26.0).center();
    if let Some(place) = race.place(seat) {
        draw_medal(ui, place, medal, 26.0);
    }
    draw_racer(ui, feed, seat, line.take_left(44.0).center(), 32.0);
    let eye = line.take_right(22.0).center();
    if can_watch {
        ui.icon(icons::EYE, eye, 18.0, theme.muted);
    }
    let mut tally = line.take_right(48.0);
    let colour = if wins > 0 { theme.accent } else { theme.muted.with_alpha(0.6) };
    if race.winner() == Some(seat) {
        ui.fill(tally.inset(1.0, 5.0).offset([-3.0, 0.0].into()), 12.0, ink::GOLD.with_alpha(0.2));
    }
    ui.icon(CUP, tally.take_left(22.0).center(), 18.0, colour);
    ui.label(&wins.to_string(), tally, TextStyle::body(colour).bold());
    ui.label(&name, line.take_top(20.0), TextStyle::body(theme.text).bold());
    ui.label(&result, line, TextStyle::caption(theme.muted));
}
