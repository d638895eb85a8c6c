//! How a board answers its player in sound and words, in any sort of game.

use super::view::{BoardView, Pick};
use super::words;
use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::board::{Mark, Move, Pos};
use crate::game::{Event, Round};
use crate::rules::{Change, Refusal};
use crate::text::Message;

impl BoardView {
    /// Picks a cell, and returns the pair that this makes, for the rules to judge.
    pub fn pick_aloud(&mut self, pos: Pos, round: &Round, cx: &mut Context) -> Option<Move> {
        match self.pick(pos, round.position(), &cx.shell) {
            Pick::Nothing => {}
            Pick::Selected => {
                cx.sound(Sound::Select);
                let tile = self.describe(pos, round.board(), cx);
                cx.announce(&cx.say(&Message::new("play.selected").with("tile", tile)));
            }
            Pick::Blocked(why) => {
                cx.sound(Sound::Refusal);
                cx.inform(refusal(&why));
            }
            Pick::Pair(pair) => return Some(pair),
        }
        None
    }

    pub fn refuse_aloud(&mut self, pair: Move, why: &Refusal, cx: &mut Context) {
        self.show_refusal(pair, why, &cx.shell);
        let said = match (self.list(), why) {
            (None, _) => refusal(why),
            (Some(_), Refusal::DifferentKinds) => Message::new("words.wrong"),
            (Some(_), _) => Message::new("words.blocked").with_message("why", refusal(why)),
        };
        cx.sound(Sound::Refusal);
        cx.inform(said);
    }

    /// Shows and sounds what has just happened in a round that is being watched.
    pub fn show_event(&mut self, event: &Event, round: &Round, cx: &mut Context) {
        match event {
            Event::Linked { change, .. } => {
                cx.sound(Sound::Link(round.combo()));
                self.show_change(change, round.combo(), cx);
            }
            Event::Shuffled => {
                cx.sound(Sound::Shuffle);
                self.show_deal(round.board(), &cx.shell);
            }
            Event::Undone | Event::Redone => {
                cx.sound(Sound::Select);
                self.show_jump(round.board());
            }
            Event::Helped => {}
        }
    }

    /// Likewise for the player's own round, where a link is also felt and read out.
    pub fn show_own(&mut self, event: &Event, round: &Round, cx: &mut Context) {
        self.show_event(event, round, cx);
        let Event::Linked { change, points } = event else { return };
        sound_marks(change, cx);
        if cx.settings().vibration && !cx.settings().muted {
            cx.platform.vibrate(8 + 2 * round.combo().min(12));
        }
        if let Some(pair) = self.list().and_then(|words| words.pair_of(change.kind)) {
            let [first, second] = pair.faces.each_ref().map(|face| cx.say(&words::spoken(face)));
            cx.announce(&format!("{first} = {second}."));
        }
        let linked = Message::new("play.linked").with("points", points);
        cx.announce(&cx.say(&linked.with("left", round.board().tile_count())));
        for news in board_news(change) {
            cx.announce(&cx.say(&news));
        }
    }

    /// Sounds and reads out the hint that is on show.
    pub fn hint_aloud(&self, pair: Move, round: &Round, cx: &mut Context) {
        cx.sound(Sound::Hint);
        let [first, second] = [pair.from, pair.to].map(|pos| self.describe(pos, round.board(), cx));
        let hinted = Message::new("play.hinted").with("first", first).with("second", second);
        cx.announce(&cx.say(&hinted));
    }
}

/// One sound for each sort of mark that a move has done away with.
fn sound_marks(change: &Change, cx: &mut Context) {
    for mark in Mark::ALL {
        let is_taken = matches!(mark, Mark::Key | Mark::Bomb) && change.taken.contains(&Some(mark));
        if is_taken || change.cleared.iter().any(|(_, cleared)| *cleared == mark) {
            cx.sound(Sound::Cleared(mark));
        }
    }
    if change.fuse == Some(0) {
        cx.sound(Sound::Blast);
    }
}

/// Why a tile cannot be picked, or two are not linked.
fn refusal(why: &Refusal) -> Message {
    match why {
        Refusal::TooManyTurns(link) => Message::new("play.needs-turns").with("turns", link.turns),
        Refusal::Frozen(_) => Message::new("play.frozen"),
        Refusal::Locked(_) => Message::new("play.locked"),
        _ => Message::new("play.no-path"),
    }
}

/// What a move did to the other tiles, for a screen reader.
fn board_news(change: &Change) -> Vec<Message> {
    let cleared = [
        (Mark::Ice, "play.thawed"),
        (Mark::Hidden, "play.turned-up"),
        (Mark::Crate, "play.crates-broken"),
        (Mark::Lock, "play.unlocked"),
    ];
    let counted = cleared.into_iter().filter_map(|(mark, key)| {
        let count = change.cleared.iter().filter(|(_, cleared)| *cleared == mark).count();
        (count > 0).then(|| Message::new(key).with("count", count))
    });
    let burning = change.fuse.filter(|fuse| *fuse > 0);
    let slid = Some(change.slides.len()).filter(|count| *count > 0);
    let slid = slid.map(|count| Message::new("rule.slid").with("count", count));
    counted
        .chain(slid)
        .chain(burning.map(|fuse| Message::new("play.fuse").with("fuse", fuse)))
        .collect()
}
