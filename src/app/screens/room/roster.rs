//! The lobby's six seats, and who is in them.

use macroquad::math::Rect;

use crate::app::context::{Context, Ui};
use crate::app::report::{PlayerReport, RaceReport};
use crate::app::screens::race::{draw_portrait, name_of};
use crate::game::race::MAX_SEATS;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, RADIUS};
use crate::room::{Client, Starter};
use crate::text::Message;

const SEAT_HEIGHT: f32 = 56.0;

/// By seat.
pub fn names(client: &Client, cx: &Context) -> Vec<String> {
    let starters = client.lobby().starters();
    starters.iter().enumerate().map(|(seat, it)| name_of(&it.entrant, seat, cx)).collect()
}

fn own_seat(client: &Client) -> Option<usize> {
    let mut racers = client.lobby().members.iter().take(MAX_SEATS);
    racers.position(|member| Some(member.id) == client.member())
}

pub fn report(client: &Client, cx: &Context) -> RaceReport {
    let player = |name| PlayerReport { name, left: client.lobby().tiles(), place: None };
    RaceReport {
        you: own_seat(client),
        players: names(client, cx).into_iter().map(player).collect(),
    }
}

pub fn add<A>(ui: &mut Ui<A>, column: &mut Rect, client: &Client) {
    let (cx, theme, starters) = (ui.cx, ui.theme, client.lobby().starters());
    let muted = TextStyle::caption(theme.muted).centred();
    ui.caption(column, cx.text("room.racers"));
    for (seat, rect) in column.grid(MAX_SEATS, 2, SEAT_HEIGHT).into_iter().enumerate() {
        if let Some(starter) = starters.get(seat) {
            draw_seat(ui, rect, seat, starter, client);
        } else {
            ui.outline(rect, RADIUS, 1.5, theme.muted.with_alpha(0.25));
            ui.label(cx.text("room.free-seat"), rect.inset(GAP, 0.0), muted);
        }
    }
    let watchers = client.lobby().members.len().saturating_sub(MAX_SEATS);
    if own_seat(client).is_none() {
        ui.prose(column, cx.text("room.you-watch"), muted);
    } else if watchers > 0 {
        ui.prose(column, &cx.say(&Message::new("room.watchers").with("count", watchers)), muted);
    }
}

fn draw_seat<A>(ui: &mut Ui<A>, rect: Rect, seat: usize, starter: &Starter, client: &Client) {
    let (cx, theme, lobby) = (ui.cx, ui.theme, client.lobby());
    let is_own = own_seat(client) == Some(seat);
    let is_away = lobby.members.get(seat).is_some_and(|member| member.is_away);
    ui.fill(rect, RADIUS, theme.panel);
    if is_own {
        ui.outline(rect, RADIUS, 2.0, theme.accent);
    }
    let (mut line, size) = (rect.inset(GAP, GAP), if rect.w < 170.0 { 32.0 } else { 40.0 });
    ui.opacity = if is_away { 0.4 } else { 1.0 };
    draw_portrait(ui, seat, line.take_left(size).center(), size);
    ui.opacity = 1.0;
    line.take_left(GAP);
    let role = match (starter.member.is_some(), starter.member == lobby.host(), is_own) {
        (false, ..) => Some("room.computer"),
        _ if is_away => Some("room.away"),
        (_, true, true) => Some("room.you-host"),
        (_, true, false) => Some("room.host"),
        (_, false, true) => Some("room.you"),
        (_, false, false) => None,
    };
    if let Some(role) = role {
        ui.label(cx.text(role), line.take_bottom(18.0), TextStyle::caption(theme.muted));
    }
    ui.label(&name_of(&starter.entrant, seat, cx), line, TextStyle::body(theme.text).bold());
    if starter.wins > 0 {
        ui.badge(rect, &starter.wins.to_string());
    }
}
