//! What a game is called, and what is said about it.

use super::celebration::Milestone;
use crate::app::board::as_seen;
use crate::app::context::Context;
use crate::app::screens::rewards::next_reward;
use crate::app::widgets::dates::full_date;
use crate::app::widgets::results::{clock, difficulty_name};
use crate::board::Shift;
use crate::game::{Day, Game, Mode, Outcome, Sequel, campaign, score};
use crate::text::{Message, printable};

pub fn title_of(game: &Game, cx: &Context) -> String {
    match game.mode() {
        Mode::Campaign(id) if let Some(index) = campaign::position(id) => {
            format!("{} · {}", index + 1, name_of(game, cx))
        }
        Mode::Practice { .. } => format!("{} · {}", cx.text("words.practise"), name_of(game, cx)),
        // The name of a word list's board says which it is.
        Mode::Set { index, count, .. } if *count > 1 && game.level().words.is_none() => {
            let place = Message::new("play.place-in-set").with("number", index.saturating_add(1));
            format!("{} · {}", cx.say(&place.with("count", count)), name_of(game, cx))
        }
        Mode::Daily(day) => daily_title(*day, cx),
        _ => name_of(game, cx),
    }
}

/// The title without what is true only here and today, as a friend gets it.
pub fn name_of(game: &Game, cx: &Context) -> String {
    let level = game.level();
    match game.mode() {
        Mode::Campaign(id) if campaign::position(id).is_some() => {
            cx.text(&format!("campaign.level.{id}")).to_owned()
        }
        Mode::Quick(quick) => format!("{} · {}", level.name, difficulty_name(quick.difficulty, cx)),
        Mode::Classic(_) => format!("{} · {}", cx.text("classic.title"), level.name),
        Mode::Daily(_) => cx.text("app.daily").to_owned(),
        Mode::Marathon(run) => {
            cx.say(&Message::new("play.marathon-stage").with("stage", run.stage.saturating_add(1)))
        }
        _ => printable(&level.name),
    }
}

fn daily_title(day: Day, cx: &Context) -> String {
    let title = match cx.platform.today().saturating_sub(day) {
        ..0 => Message::new("play.daily-ahead"),
        0 => Message::new("app.daily"),
        1 => Message::new("play.daily-yesterday"),
        days => Message::new("play.daily-earlier").with("days", days),
    };
    cx.say(&title)
}

/// A campaign level's tip, in which `$slide` says how the tiles move on this screen.
pub fn tip(game: &Game, is_rotated: bool, cx: &Context) -> Option<String> {
    if game.level().words.is_some() && !game.round().can_undo() {
        return Some(cx.text("words.rule").to_owned());
    }
    let Mode::Campaign(id) = game.mode() else { return None };
    let tip = Message::from_key(format!("campaign.tip.{id}"));
    cx.shell.language.find(tip.key())?;
    Some(cx.say(&tip.with("slide", slide(game.round().board().shift(), is_rotated, cx))))
}

/// How the tiles move on this screen.
pub fn slide(shift: Shift, is_rotated: bool, cx: &Context) -> &'static str {
    cx.text(&format!("play.slide.{}", as_seen(shift, is_rotated).name()))
}

/// How the game stands against the friend who shared it.
pub fn challenge(game: &Game) -> Option<Message> {
    let score = game.score_to_beat()?;
    let key = match game.outcome().score.cmp(&score) {
        _ if game.is_relaxed() => "play.challenge-needs-clock",
        _ if !game.is_finished() => "play.to-beat",
        _ if game.round().board().tile_count() > 0 => "play.missed",
        std::cmp::Ordering::Less => "play.missed",
        std::cmp::Ordering::Equal => "play.tied",
        std::cmp::Ordering::Greater => "play.beaten",
    };
    Some(Message::new(key).with("score", score))
}

/// What to ask before an unfinished game is thrown away, and the key of the word for yes.
pub fn restart_question(game: &Game) -> (Message, &'static str) {
    if game.marathon().is_some() {
        (Message::new("play.end-run-question").with("score", game.outcome().score), "play.new-run")
    } else {
        (Message::new("play.restart-question"), "play.restart")
    }
}

/// What is worth saying about a round that is over, besides its figures.
pub fn closing_notes(game: &Game, milestone: Milestone, cx: &Context) -> Vec<Message> {
    let tiles_left = game.round().board().tile_count();
    let (is_won, time_points) = (tiles_left == 0, game.time_points());
    let lacks_stars = is_won && game.is_finished() && game.outcome().help > 0;
    let notes = [
        (!is_won).then(|| Message::new("play.time-up-with").with("count", tiles_left)),
        is_won.then(|| progress_note(game, milestone, cx)).flatten(),
        challenge(game),
        (time_points > 0).then(|| Message::new("play.time-points").with("points", time_points)),
        lacks_stars.then(|| Message::new("play.three-stars")),
        (is_won && matches!(game.mode(), Mode::Campaign(_))).then(|| next_reward(cx)).flatten(),
    ];
    notes.into_iter().flatten().collect()
}

/// How far a win has brought the player in its mode.
fn progress_note(game: &Game, milestone: Milestone, cx: &Context) -> Option<Message> {
    let is_last = Sequel::of(game).is_none();
    match *game.mode() {
        _ if milestone == Milestone::Campaign => {
            Some(Message::new("play.all-levels-won").with("count", campaign::stages().len()))
        }
        _ if let Milestone::Chapter(chapter) = milestone => {
            let name = cx.text(&format!("campaign.chapter.{chapter}"));
            Some(Message::new("play.all-of-chapter-won").with("chapter", name))
        }
        Mode::Campaign(_) if is_last => Some(Message::new("play.campaign-end")),
        Mode::Set { index, count, .. } if count > 1 => {
            let key = if is_last { "play.set-end" } else { "play.set-progress" };
            Some(Message::new(key).with("number", index.saturating_add(1)).with("count", count))
        }
        Mode::Daily(_) if cx.store.progress().record_of(game.mode()).is_none() => {
            Some(Message::new("play.daily-late"))
        }
        Mode::Daily(_) => Some(
            Message::new("app.streak")
                .with("days", cx.store.progress().streak(cx.platform.today())),
        ),
        _ => None,
    }
}

/// A daily puzzle's result in a few lines, to go before its link. Other games have none.
pub fn daily_result(game: &Game, cx: &Context) -> Option<String> {
    let (Mode::Daily(day), 0) = (game.mode(), game.round().board().tile_count()) else {
        return None;
    };
    let Outcome { score, seconds, help } = game.outcome();
    let heading = Message::new("play.daily-shared").with("date", full_date(*day, &cx.shell));
    let figures =
        Message::new("play.daily-figures").with("time", clock(seconds)).with("score", score);
    let stars = "⭐".repeat(score::stars(help).into());
    Some(format!("{}\n{stars} {}", cx.say(&heading), cx.say(&figures)))
}
