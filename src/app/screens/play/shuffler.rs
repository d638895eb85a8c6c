//! Dealing a shuffle without freezing the window.

use crate::app::context::Context;
use crate::app::slices::{at_once, in_this_frame};
use crate::game::{Command, Round};
use crate::solve::{Dealer, Dealt, NoDeal};
use crate::text::Message;

/// A second shuffle this soon after the first is half of a double tap.
const DOUBLE_TAP_SECONDS: f64 = 0.5;

pub type Shuffled = Result<Dealt, NoDeal>;

#[derive(Default)]
pub struct Shuffler {
    dealer: Option<Dealer>,
}

impl Shuffler {
    pub fn is_busy(&self) -> bool {
        self.dealer.is_some()
    }

    /// Starts on a round whose board last changed at `changed_at`. A quick result comes at once.
    pub fn start(&mut self, round: &Round, changed_at: f64, cx: &mut Context) -> Option<Shuffled> {
        let is_double_tap = cx.shell.now - changed_at < DOUBLE_TAP_SECONDS
            && round.log().last().is_some_and(|entry| matches!(entry.1, Command::Shuffle(_)));
        if is_double_tap || self.is_busy() {
            return None;
        }
        cx.shell.clear_notice();
        if round.shuffles_left() == Some(0) {
            cx.inform(Message::new("play.no-shuffles"));
            return None;
        }
        let mut dealer = Dealer::shuffling(round.board(), cx.platform.random());
        let shuffled = at_once(|work| dealer.step(work));
        if shuffled.is_none() {
            self.dealer = Some(dealer);
            cx.announce(cx.text("play.shuffling"));
        }
        shuffled
    }

    /// Works for one frame.
    pub fn step(&mut self, cx: &mut Context) -> Option<Shuffled> {
        let dealer = self.dealer.as_mut()?;
        in_this_frame(|work, _| dealer.step(work), cx).inspect(|_| self.dealer = None)
    }
}
