//! Joins a room's client to the platform's socket, whichever screen is on top.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::context::{Context, SharedClient};
use crate::app::route::Route;
use crate::gui::{Stack, Wake};
use crate::platform::SocketEvent;
use crate::room::{Client, Order};
use crate::text::Message;

/// Gives the socket to `client`, and leaves any other room.
pub fn connect(client: Client, cx: &mut Context) -> SharedClient {
    leave(cx);
    Rc::clone(cx.room.insert(Rc::new(RefCell::new(client))))
}

fn leave(cx: &mut Context) {
    if let Some(client) = cx.room.take() {
        client.borrow_mut().leave();
        obey(&mut client.borrow_mut(), cx);
    }
}

fn obey(client: &mut Client, cx: &mut Context) {
    while let Some(order) = client.next_order(cx.shell.now) {
        match order {
            Order::Open(url) => cx.platform.open_socket(&url),
            Order::Send(text) => cx.platform.send_on_socket(&text),
            Order::Close => cx.platform.close_socket(),
        }
    }
}

pub fn hear(event: SocketEvent, cx: &mut Context) {
    let Some(mut client) = cx.room.as_ref().map(|client| client.borrow_mut()) else { return };
    match event {
        SocketEvent::Opened => client.opened(),
        SocketEvent::Text(text) => client.hear(&text, cx.shell.now),
        SocketEvent::Closed => client.closed(cx.shell.now),
        SocketEvent::Untrusted => {
            let why = Message::new("room.untrusted").with("site", client.invitation().host());
            client.give_up(why);
        }
    }
}

/// Sends what the client has to say. Returns when it will next have something.
pub fn tend(stack: &mut Stack<Context>, cx: &mut Context) -> Wake {
    if cx.room.as_ref().is_some_and(|client| Rc::strong_count(client) == 1) {
        leave(cx);
    }
    let Some(shared) = cx.room.clone() else { return Wake::Never };
    let mut client = shared.borrow_mut();
    client.rename(&cx.settings().name);
    obey(&mut client, cx);
    if let Some(problem) = client.take_problem() {
        cx.complain(problem.message());
    }
    let wake = client.due().map_or(Wake::Never, |due| Wake::After(due - cx.shell.now));
    let is_called =
        client.record().is_some_and(|it| it.seat.is_some() && it.time(cx.shell.now) < 0.0);
    drop(client);
    // A countdown takes the player out of the help or a replay, but not out of a half-typed name.
    let top = stack.screen();
    let is_in_room = matches!(top.route(cx), Route::Room { .. } | Route::Race { .. });
    if is_called && !is_in_room && !top.style().takes_text {
        cx.pop();
        stack.navigate(cx);
        return Wake::Now;
    }
    wake
}
