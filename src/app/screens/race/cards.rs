//! The cards that interrupt or end a race.

use macroquad::math::Rect;

use super::action::Action;
use super::choices::add_head_start;
use super::items::draw_item_guide;
use super::people::{draw_racer, name_in};
use super::rivals::draw_medal;
use super::track::FLAG;
use super::view::{Ending, RaceView};
use crate::app::context::{Context, Ui};
use crate::app::widgets::results::race_time;
use crate::game::race::{SMALL_RACE_SEATS, Seat, StopReason};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::room::Client;
use crate::text::Message;

const CUP: Icon =
    Icon::line("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8");
const LINE: f32 = 46.0;

pub fn button(action: Action, id: &str, key: &str, icon: Icon, cx: &Context) -> (Button, Action) {
    (Button::new(id, cx.text(key)).icon(icon), action)
}

/// A room's race lies over its lobby, so leaving it leads there.
fn leave_button(view: &RaceView, cx: &Context) -> (Button, Action) {
    if view.feed.can_pause() {
        button(Action::Leave, "leave", "race.leave", icons::HOME, cx)
    } else {
        button(Action::Leave, "leave", "room.title", icons::ARROW_LEFT, cx)
    }
}

/// For the host of a room's race, while it runs.
pub fn end_button(view: &RaceView, cx: &Context) -> Option<(Button, Action)> {
    let client = view.feed.client(cx).filter(|client| client.is_host())?;
    client
        .live_race()
        .map(|_| button(Action::AskToEnd, "end-race", "room.end-race", icons::CLOSE, cx))
}

/// For a latecomer, while there is a seat.
pub fn start_late_button(view: &RaceView, cx: &Context) -> Option<(Button, Action)> {
    let (start, action) = button(Action::StartLate, "start", "room.start-late", icons::PLAY, cx);
    view.feed.client(cx).is_some_and(Client::can_start_late).then(|| (start.primary(true), action))
}

/// For the host of a class's race, once it is over.
pub fn report_button(view: &RaceView, cx: &Context) -> Option<(Button, Action)> {
    let has_results = cx.room.as_ref().is_some_and(|visit| visit.has_results);
    (has_results && view.feed.is_class() && view.feed.race().is_over())
        .then(|| button(Action::Report, "report", "class.report", icons::CHART, cx))
}

pub fn rematch_button(view: &RaceView, cx: &Context) -> Option<(Button, Action)> {
    let can_start = view.feed.why_no_rematch(cx).is_none();
    can_start.then(|| button(Action::Rematch, "rematch", "race.rematch", icons::RESTART, cx))
}

pub fn add_pause(ui: &mut Ui<Action>, view: &RaceView) {
    let (cx, theme, can_pause) = (ui.cx, ui.theme, view.feed.can_pause());
    ui.card(340.0, |ui, column| {
        let heading = cx.text(if can_pause { "play.paused" } else { "race.goes-on" });
        ui.label(heading, column.row(40.0), TextStyle::title(theme.text).centred());
        let (resume, action) = button(Action::Resume, "resume", "play.resume", icons::PLAY, cx);
        ui.button(column.row(ROW + 4.0), resume.primary(true), action);
        if can_pause {
            let settings =
                button(Action::Settings, "settings", "app.settings", icons::SETTINGS, cx);
            let help = button(Action::Help, "help", "app.help", icons::HELP, cx);
            ui.buttons(column.row(ROW), [settings, help]);
        }
        let can_give_up = view.has_started() && !view.is_watching();
        let give_up =
            can_give_up.then(|| button(Action::GiveUp, "give-up", "race.give-up", FLAG, cx));
        let leave = (can_pause || !can_give_up)
            .then(|| button(Action::Leave, "leave", "race.leave", icons::HOME, cx));
        ui.buttons(column.row(ROW), give_up.into_iter().chain(leave));
        if let Some((end, action)) = end_button(view, cx) {
            ui.button(column.row(ROW), end, action);
        }
        if view.feed.race().terms().items && !view.is_watching() {
            draw_item_guide(ui, column);
        }
    });
}

/// The seats on the results: all of them, or in a class the leaders and those round the player.
fn listed(view: &RaceView) -> Vec<usize> {
    let mut order: Vec<usize> = view.feed.race().ranking().iter().map(|(seat, _)| *seat).collect();
    let own = order.iter().position(|seat| Some(*seat) == view.only_seat()).unwrap_or(0);
    if order.len() > SMALL_RACE_SEATS {
        order.truncate((own + 2).max(SMALL_RACE_SEATS));
        order.drain(3..order.len() - 3);
    }
    order
}

pub fn add_results(ui: &mut Ui<Action>, view: &RaceView, ending: &Ending) {
    let (cx, theme, feed, order) = (ui.cx, ui.theme, &*view.feed, listed(view));
    let is_short = cx.shell.is_short();
    let across = if is_short && order.len() > 1 { 2 } else { 1 };
    ui.arriving_card(ending.at, if is_short { 660.0 } else { 420.0 }, |ui, column| {
        let (heading, verdict) = (column.row(if is_short { 32.0 } else { 44.0 }), view.verdict(cx));
        ui.label(&verdict, heading, TextStyle::title(theme.text).centred());
        // It takes the focus, so that a Space that was meant for a tile presses no button.
        let has_focus = ending.is_sudden || feed.own_seats().len() > 1;
        if has_focus {
            ui.area(heading, "verdict", &verdict);
        }
        for (rect, seat) in column.grid(order.len(), across, LINE).into_iter().zip(&order) {
            add_line(ui, view, *seat, rect);
        }
        if let Some(note) = feed.banner(cx).or(feed.why_no_rematch(cx)).or(scores(view, ending)) {
            ui.prose(column, &cx.say(&note), TextStyle::caption(theme.muted).centred());
        }
        if let Some(head_start) = feed.head_start() {
            add_head_start(ui, column.row(ROW), head_start, Action::SetHeadStart);
        }
        let can_watch = feed.client(cx).and_then(Client::live_race).is_some();
        let watch =
            can_watch.then(|| button(Action::LookOn, "watch", "room.watch", icons::EYE, cx));
        let next = rematch_button(view, cx).or(watch);
        let mut row = Vec::from_iter(next.map(|(next, action)| (next.primary(true), action)));
        if !row.is_empty() && !is_short {
            column.take_top(GAP / 2.0);
            ui.buttons(column.row(ROW + 4.0), row.drain(..));
        }
        if let Some(for_host) = end_button(view, cx).or(report_button(view, cx)) {
            row.push(for_host);
        } else if ending.ghost.is_some() {
            row.push(button(Action::Share, "share", "play.share", icons::LINK, cx));
        }
        row.push(leave_button(view, cx));
        ui.buttons(column.row(ROW), row);
    });
}

/// The player's score against the ghost's.
fn scores(view: &RaceView, ending: &Ending) -> Option<Message> {
    let (own, (theirs, _)) = (ending.ghost.as_ref()?, view.feed.ghost()?);
    Some(Message::new("race.scores").with("own", own.score()).with("other", theirs.score()))
}

pub fn result_of(seat: &Seat, cx: &Context) -> String {
    let key = match (seat.standing.finished_at, seat.standing.stopped) {
        (Some(time), _) => return race_time(time),
        (None, Some(StopReason::GaveUp)) => "race.gave-up",
        _ if seat.left() == 0 => "race.cleared",
        _ if seat.is_racing() => "race.still-racing",
        _ => "play.tiles-left",
    };
    cx.say(&Message::new(key).with("count", seat.left()))
}

/// A racer's place, result and wins. It is also the button that replays their round.
fn add_line(ui: &mut Ui<Action>, view: &RaceView, seat: usize, rect: Rect) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*view.feed);
    let (race, name, wins) = (feed.race(), name_in(feed, seat, cx), feed.wins(seat, cx));
    let (own, face) = (&race.seats()[seat], Rect { h: rect.h - 3.0, ..rect });
    let result = result_of(own, cx);
    let can_watch = race.is_over() && race.deals().len() == 1 && own.racer.round().is_begun();
    if can_watch {
        let about = Message::new("race.result").with("place", race.rank(seat)).with("name", &name);
        let label = cx.say(&about.with("result", &result).with("wins", wins));
        ui.button(rect, Button::new(format!("watch-{seat}"), label).blank(), Action::Watch(seat));
    } else {
        ui.fill(face, RADIUS, theme.well);
    }
    if view.only_seat() == Some(seat) {
        ui.outline(face, RADIUS, 2.0, theme.accent);
    }
    let mut line = face.inset(GAP, 3.0);
    let medal = line.take_left(26.0).center();
    if let Some(place) = own.standing.place {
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
