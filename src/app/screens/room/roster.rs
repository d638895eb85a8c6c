//! The lobby's list of who is in the room.

use macroquad::math::Rect;

use super::lobby_action::Action;
use crate::app::context::{Context, Ui};
use crate::app::report::{PlayerReport, RaceReport};
use crate::app::screens::race::{draw_portrait, name_of};
use crate::game::race::{Entrant, SMALL_RACE_SEATS};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::room::{Client, MAX_RACERS, Member, Participant};
use crate::text::Message;

const SEAT_HEIGHT: f32 = 56.0;
/// The least width of a seat in a long list.
const SEAT_WIDTH: f32 = 132.0;

pub fn report(client: &Client, cx: &Context) -> RaceReport {
    let (participants, left) = (client.lobby().participants(), client.lobby().tiles());
    let player =
        |it: &Participant| PlayerReport { name: name_of(&it.entrant, cx), left, place: None };
    RaceReport {
        you: participants.iter().position(|participant| participant.member == client.member()),
        players: participants.iter().map(player).collect(),
    }
}

pub fn add(ui: &mut Ui<Action>, column: &mut Rect, client: &Client) {
    let (cx, theme, lobby) = (ui.cx, ui.theme, client.lobby());
    let (participants, muted) = (lobby.participants(), TextStyle::caption(theme.muted).centred());
    let computers = participants.iter().filter(|participant| participant.member.is_none());
    let computers = computers.map(|computer| (computer.entrant.clone(), None));
    let people = lobby.members.iter().map(|member| (member.entrant(), Some(member)));
    let seats: Vec<_> = people.chain(computers).collect();
    let (across, height) = match seats.len() {
        ..=SMALL_RACE_SEATS if !lobby.is_class() => (2, SEAT_HEIGHT),
        _ => (((column.w / (SEAT_WIDTH + GAP)) as usize).max(2), ROW),
    };
    ui.caption(column, &format!("{} · {}", cx.text("room.racers"), participants.len()));
    // A few free seats show that there is space for more.
    let count = seats.len().next_multiple_of(across).max(2 * across);
    for (index, rect) in ui.long_grid(column, count, across, height) {
        if let Some((entrant, member)) = seats.get(index) {
            add_seat(ui, rect, entrant, *member, client);
        } else if participants.len() < MAX_RACERS {
            ui.outline(rect, RADIUS, 1.5, theme.muted.with_alpha(0.25));
            ui.label(cx.text("room.free-seat"), rect.inset(GAP, 0.0), muted);
        }
    }
    let is_left_out = |own: &Member| !own.watches && lobby.racers().all(|it| it.id != own.id);
    if client.own_member().is_some_and(is_left_out) {
        ui.prose(column, cx.text("room.you-watch"), muted);
    }
}

/// For the host, another person's seat is the button that removes them.
fn add_seat(
    ui: &mut Ui<Action>,
    rect: Rect,
    entrant: &Entrant,
    member: Option<&Member>,
    client: &Client,
) {
    let (cx, theme, lobby, name) = (ui.cx, ui.theme, client.lobby(), name_of(entrant, ui.cx));
    let (id, face) = (member.map(|member| member.id), Rect { h: rect.h - 3.0, ..rect });
    let is_own = id == client.member();
    if let Some(id) = id.filter(|_| client.is_host() && !is_own) {
        let label = cx.say(&Message::new("room.ask-remove").with("name", &name));
        let button = Button::new(format!("remove-{}", entrant.number + 1), label).blank().quiet();
        ui.button(rect, button, Action::AskToRemove(id, name.clone()));
    } else {
        ui.fill(face, RADIUS, theme.panel);
    }
    if is_own {
        ui.outline(face, RADIUS, 2.0, theme.accent);
    }
    let (mut line, size) =
        (face.inset(6.0, (face.h - 40.0) / 2.0), if rect.w < 170.0 { 30.0 } else { 38.0 });
    ui.opacity = if member.is_some_and(|member| member.is_away) { 0.4 } else { 1.0 };
    draw_portrait(ui, entrant.number, line.take_left(size).center(), size);
    ui.opacity = 1.0;
    line.take_left(6.0);
    let role = match (member, id == lobby.state.host, is_own) {
        (None, ..) => Some("room.computer"),
        (Some(member), ..) if member.is_away => Some("room.away"),
        (_, true, true) => Some("room.you-host"),
        (_, true, false) => Some("room.host"),
        (_, false, true) => Some("room.you"),
        _ => lobby.racers().all(|racer| Some(racer.id) != id).then_some("room.watching"),
    };
    if let Some(role) = role {
        ui.label(cx.text(role), line.take_bottom(18.0), TextStyle::caption(theme.muted));
    }
    ui.excerpt(&name, line, TextStyle::body(theme.text).bold());
    if let Some(member) = member.filter(|member| member.wins > 0) {
        ui.badge(rect, &member.wins.to_string());
    }
}
