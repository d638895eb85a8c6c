//! What a screen reader is told of things that a sighted player takes in at a glance.

use super::words;
use crate::app::context::Context;
use crate::app::widgets::results::clock;
use crate::board::Shift;
use crate::game::{Game, Round, score};
use crate::text::Message;

/// The seconds left at which the player is warned.
const WARNINGS: [f64; 3] = [60.0, 30.0, 10.0];

/// The terms of a game, as it opens.
pub fn opening(game: &Game, is_rotated: bool, cx: &Context) {
    let (round, tip) = (game.round(), words::tip(game, is_rotated, cx));
    if let Some(left) = round.time_left() {
        time_left(left, cx);
    }
    let slide = words::slide(round.board().shift(), is_rotated, cx);
    if round.board().shift() != Shift::None && !tip.as_ref().is_some_and(|tip| tip.contains(slide))
    {
        cx.announce(slide);
    }
    tip.iter().for_each(|tip| cx.announce(tip));
    help_left(round, cx);
}

pub fn help_left(round: &Round, cx: &Context) {
    for (key, left) in
        [("rule.hints-left", round.hints_left()), ("rule.shuffles-left", round.shuffles_left())]
    {
        if let Some(count) = left {
            cx.announce(&cx.say(&Message::new(key).with("count", count)));
        }
    }
}

/// Warns if the clock has just passed a mark on its way from `before` to `now`.
pub fn clock_moved(before: f64, now: f64, cx: &Context) {
    if now > 0.0 && WARNINGS.iter().any(|mark| now <= *mark && *mark < before) {
        time_left(now, cx);
    }
}

fn time_left(seconds: f64, cx: &Context) {
    cx.announce(
        &cx.say(&Message::new("rule.time-left").with("time", clock(seconds.ceil() as u32))),
    );
}

/// The figures of a round that is over.
pub fn result(game: &Game, cx: &Context) {
    let outcome = game.outcome();
    if game.is_finished() && game.round().board().tile_count() == 0 {
        cx.announce(&cx.say(&Message::new("rule.stars").with("count", score::stars(outcome.help))));
    }
    for (key, value) in
        [("play.score", outcome.score.to_string()), ("play.time", clock(outcome.seconds))]
    {
        cx.announce(&format!("{}: {value}.", cx.text(key)));
    }
}
