//! How the lobby is laid out: on a phone, in a window, and on a class's whiteboard.

use macroquad::math::Rect;

use super::feed::why_not_start;
use super::invite::Invite;
use super::lobby_action::Action;
use super::{options, roster};
use crate::app::context::Ui;
use crate::app::room_visit::RoomVisit;
use crate::app::screens::help::draw_rule;
use crate::app::screens::race::draw_item_guide;
use crate::app::widgets::sharing::add_name_button;
use crate::board::{Board, Shift};
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::room::{Client, Request, Status};
use crate::text::Message;

const WIDE: f32 = 940.0;
const NARROW: f32 = 520.0;
/// The least width of a window that is laid out as a whiteboard, and the width of its options.
const WHITEBOARD: f32 = 1000.0;
const WHITEBOARD_OPTIONS: f32 = 360.0;

pub fn is_inside(client: &Client) -> bool {
    !client.lobby().members.is_empty()
        && matches!(client.status(), Status::Present | Status::Reconnecting)
}

pub fn add(ui: &mut Ui<Action>, visit: &RoomVisit, invite: &Invite) {
    let (cx, client) = (ui.cx, &visit.client);
    if let Status::Closed(why) = client.status() {
        return add_trouble(ui, why, visit.has_results);
    }
    let (mut bar, body) = ui.header(cx.text("room.title"));
    if !is_inside(client) {
        let style = TextStyle::heading(ui.theme.muted).centred();
        ui.label(cx.text("room.joining"), body.inset(MARGIN, 0.0), style);
    } else if client.is_host() && client.lobby().is_class() && body.w >= WHITEBOARD {
        add_next_step(ui, bar.take_right(WHITEBOARD_OPTIONS), client);
        add_whiteboard(ui, body, visit, invite);
    } else {
        add_columns(ui, bar, body, visit, invite);
    }
}

fn add_whiteboard(ui: &mut Ui<Action>, body: Rect, visit: &RoomVisit, invite: &Invite) {
    ui.scroll(body, body.w, |ui, column| {
        let mut left = *column;
        let mut right = left.take_right(WHITEBOARD_OPTIONS);
        left.take_right(1.5 * MARGIN);
        invite.add_large(ui, &mut left, visit.client.invitation(), Action::Share);
        roster::add(ui, &mut left, &visit.client);
        options::add(ui, &mut right, &visit.client);
        add_name_button(ui, right.row(ROW), Action::AskName);
        add_host_controls(ui, &mut right, visit);
        column.take_top(left.y.max(right.y) - column.y);
    });
}

fn add_columns(
    ui: &mut Ui<Action>,
    mut bar: Rect,
    mut body: Rect,
    visit: &RoomVisit,
    invite: &Invite,
) {
    let client = &visit.client;
    // In a class, a pupil needs their name and the rule before a list of sixty.
    let is_pupil = !client.is_host() && client.lobby().is_class();
    let first = |ui: &mut Ui<Action>, column: &mut Rect| {
        if is_pupil {
            add_name_button(ui, column.row(ROW), Action::AskName);
            options::add(ui, column, client);
            return add_guide(ui, column, client);
        }
        invite.add(ui, column, client.invitation(), Action::Share);
        roster::add(ui, column, client);
        add_name_button(ui, column.row(ROW), Action::AskName);
        add_host_controls(ui, column, visit);
    };
    let second = |ui: &mut Ui<Action>, column: &mut Rect| {
        if is_pupil {
            roster::add(ui, column, client);
            return invite.add(ui, column, client.invitation(), Action::Share);
        }
        options::add(ui, column, client);
        if !client.is_host() {
            add_guide(ui, column, client);
        }
    };
    let side_by_side = |ui: &mut Ui<Action>, column: &mut Rect| {
        let mut right = *column;
        let mut left = right.take_left(column.w * 0.52);
        right.take_left(2.0 * MARGIN);
        first(ui, &mut left);
        second(ui, &mut right);
        right.take_top((left.y - right.y - ROW - 3.0 * GAP).max(GAP));
        add_next_step(ui, right.row(ROW + 2.0 * GAP), client);
        column.take_top(left.y.max(right.y) - column.y);
    };
    let width = WIDE.min(body.w - 2.0 * MARGIN);
    if body.w > 780.0 && ui.measure(width, &side_by_side) + 2.0 * GAP <= body.h {
        return ui.centred(body, WIDE, side_by_side);
    }
    // The next step is never scrolled out of sight.
    let next_step = if ui.cx.shell.is_short() {
        bar.take_right(bar.w * 0.6)
    } else {
        body.take_bottom(ROW + 3.0 * GAP).inset(MARGIN, GAP).middle(NARROW, ROW + GAP)
    };
    ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
    ui.two_columns(body, first, second);
    add_next_step(ui, next_step, client);
}

/// The rule, for someone who has never won a game, and what the items do.
fn add_guide(ui: &mut Ui<Action>, column: &mut Rect, client: &Client) {
    let (cx, lobby) = (ui.cx, client.lobby());
    if lobby.chosen_pack().is_some_and(|pack| pack.is_word_list) {
        ui.prose(column, cx.text("words.rule"), TextStyle::body(cx.shell.theme.text).bold());
    } else if cx.store.progress().totals.wins == 0 {
        // The marks of the next race are not known here.
        draw_rule(ui, column, &Board::empty(1, 2, true, Shift::None));
    }
    if lobby.terms().items {
        draw_item_guide(ui, column);
    }
}

fn add_host_controls(ui: &mut Ui<Action>, column: &mut Rect, visit: &RoomVisit) {
    let (cx, client) = (ui.cx, &visit.client);
    let watches = client.own_member().is_some_and(|own| own.watches);
    if client.is_host() || watches {
        let toggle = Action::Send(Request::Watch(!watches));
        ui.switch(column.row(ROW), "only-watch", cx.text("room.only-watch"), watches, toggle);
    }
    if client.is_host() {
        let is_locked = client.lobby().state.is_locked;
        let toggle = Action::Send(Request::Lock(!is_locked));
        ui.switch(column.row(ROW), "lock", cx.text("room.lock"), is_locked, toggle);
    }
    if visit.has_results {
        let results = Button::new("report", cx.text("class.report")).icon(icons::CHART);
        ui.button(column.row(ROW), results, Action::Results);
    }
}

/// The buttons that start or show a race, or what is being waited for.
fn add_next_step(ui: &mut Ui<Action>, rect: Rect, client: &Client) {
    let (cx, theme) = (ui.cx, ui.theme);
    let is_live = client.live_race().is_some();
    let waiting = match why_not_start(client) {
        _ if is_live && client.race_levels().is_none() => Message::new("room.fetching"),
        _ if is_live && client.can_start_late() => {
            let watch = Button::new("watch", cx.text("room.watch")).icon_only(icons::EYE);
            let (start, mut rect) = (Button::new("start", cx.text("room.start-late")), rect);
            ui.button(rect.take_left(rect.h), watch, Action::Watch);
            rect.take_left(GAP);
            let action = Action::Send(Request::StartLate);
            return ui.button(rect, start.icon(icons::PLAY).primary(true), action);
        }
        _ if is_live => {
            let watch = Button::new("watch", cx.text("room.watch")).icon(icons::EYE);
            return ui.button(rect, watch.primary(true), Action::Watch);
        }
        None => {
            let start = Button::new("start", cx.text("room.start")).icon(icons::PLAY);
            return ui.button(rect, start.primary(true), Action::Send(Request::Start));
        }
        Some(why) => why,
    };
    ui.fill(rect, rect.h / 2.0, theme.well);
    ui.label(&cx.say(&waiting), rect.inset(MARGIN, 0.0), TextStyle::body(theme.accent).centred());
}

fn add_trouble(ui: &mut Ui<Action>, why: &Message, has_results: bool) {
    let (cx, theme) = (ui.cx, ui.theme);
    ui.card(420.0, |ui, column| {
        ui.prose(column, cx.text("room.not-in"), TextStyle::heading(theme.text).centred());
        ui.prose(column, &cx.say(why), TextStyle::body(theme.muted).centred());
        column.take_top(GAP);
        if has_results {
            let results = Button::new("report", cx.text("class.report")).icon(icons::CHART);
            ui.button(column.row(ROW), results, Action::Results);
        }
        let back = Button::new("back", cx.text("app.back")).icon(icons::ARROW_LEFT);
        let retry = Button::new("retry", cx.text("room.try-again")).icon(icons::RESTART);
        ui.buttons(column.row(ROW), [(back, Action::Leave), (retry.primary(true), Action::Retry)]);
    });
}
