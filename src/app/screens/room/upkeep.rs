//! What a room needs done whichever screen is on top.

use crate::app::context::Context;
use crate::app::route::Route;
use crate::gui::{Event, Stack, Wake};
use crate::platform::Key;

/// Sends what the room's client has to say. Returns when it will next have something.
pub fn update(stack: &mut Stack<Context>, cx: &mut Context) -> Wake {
    let is_race = |route| matches!(route, Route::Race { seed: None, .. });
    let has_race_screen = cx.room.is_some() && stack.screens().any(|it| is_race(it.route(cx)));
    let Some(visit) = &mut cx.room else { return Wake::Never };
    visit.client.rename(&cx.store.settings().name);
    visit.flush(&mut *cx.platform, cx.shell.now);
    let wake = visit.client.due().map_or(Wake::Never, |due| Wake::After(due - cx.shell.now));
    let has_seat = visit.client.live_race().is_some_and(|race| race.seat.is_some());
    let is_called = has_seat && visit.has_race_to_show();
    let is_put_out = visit.client.race().is_none() && has_race_screen;
    visit.shown.take_if(|_| is_put_out);
    if let Some(problem) = visit.client.take_problem() {
        cx.complain(problem.message());
    }
    if is_put_out {
        // The lobby says why.
        cx.pop();
        stack.navigate(cx);
        return Wake::Now;
    }
    if is_called { uncover_race(stack, cx).sooner(wake) } else { wake }
}

/// Closes the screen that lies over the lobby or the last race. A half-typed name is kept.
fn uncover_race(stack: &mut Stack<Context>, cx: &mut Context) -> Wake {
    match stack.screen().route(cx) {
        Route::Room { .. } | Route::Race { seed: None, .. } => return Wake::Never,
        Route::Prompt if cx.platform.accept_question() => return Wake::Never,
        Route::Prompt => _ = stack.screen().handle(Event::Key(Key::Enter), cx),
        _ => cx.pop(),
    }
    stack.navigate(cx);
    Wake::Now
}
