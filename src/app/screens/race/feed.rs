//! Where the race screen gets its race, its time and its opponents.

use crate::app::context::Context;
use crate::game::Millis;
use crate::game::race::{Act, Foul, Ghost, Race};
use crate::gui::Wake;
use crate::level::Level;
use crate::text::Message;

pub trait Feed {
    fn race(&self) -> &Race;
    /// The screen does its searches and takes its news.
    fn race_mut(&mut self) -> &mut Race;
    /// For the faces and the world.
    fn level(&self) -> &Level;
    /// Seconds since time zero. They are negative in the countdown.
    fn time(&self) -> f64;
    /// The seats played on this screen. With none, the race is watched.
    fn own_seats(&self) -> &[usize];
    /// Brings the race up to date. It comes before every input and frame, except in a pause.
    fn advance(&mut self, seconds: f64, cx: &mut Context);
    /// When it next needs to advance.
    fn wake(&self) -> Wake;
    /// Carries out an act of one of its own seats, now.
    fn act(&mut self, seat: usize, act: Act, cx: &mut Context) -> Result<(), Foul>;
    /// The races that `seat` has won, with this one.
    fn wins(&self, seat: usize) -> u32;
    fn ask_rematch(&mut self, cx: &mut Context);
    /// It changes with each new race, and the screen then starts afresh.
    fn heat(&self) -> u32;

    /// [`Feed::time`] on the race's own clock.
    fn now(&self) -> Millis {
        (self.time() * 1000.0) as Millis
    }

    /// Whether the race waits for the player. If not, leaving it is giving up.
    fn can_pause(&self) -> bool {
        false
    }

    /// Why the player cannot ask for another race just now.
    fn why_no_rematch(&self) -> Option<Message> {
        None
    }

    /// The player has paused or gone elsewhere.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// What the player must know for as long as it is so, such as a lost connection.
    fn banner(&self) -> Option<Message> {
        None
    }

    /// Whether the player of `seat` cannot be reached.
    fn is_away(&self, _seat: usize) -> bool {
        false
    }

    /// The ghost that is raced, and whether it is the player's own best.
    fn ghost(&self) -> Option<(&Ghost, bool)> {
        None
    }

    /// The seed of a race that is saved on this device, by which a reload finds it.
    fn saved_seed(&self) -> Option<u64> {
        None
    }
}
