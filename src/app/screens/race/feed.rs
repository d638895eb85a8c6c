//! Where the race screen gets its race, its time and its opponents.

use crate::app::context::Context;
use crate::game::Millis;
use crate::game::race::{Act, ActError, Ghost, HeadStart, Race, RaceEvent};
use crate::gui::Wake;
use crate::level::Level;
use crate::room::Client;
use crate::text::Message;

pub trait Feed {
    fn race(&self) -> &Race;
    fn take_events(&mut self) -> Vec<(usize, RaceEvent)>;
    /// The level of the board with this index, for its faces and its world.
    fn level(&self, board: usize) -> &Level;
    /// Seconds since time zero. They are negative in the countdown.
    fn time(&self) -> f64;
    /// The seats played on this screen. With none, the race is watched.
    fn own_seats(&self) -> &[usize];
    /// Brings the race up to date. It comes before every input and frame, except in a pause.
    fn advance(&mut self, seconds: f64, cx: &mut Context);
    /// Does one slice of the search that one of its own seats is waiting for.
    fn search(&mut self, seat: usize) -> Option<Act>;
    /// When it next needs to advance.
    fn wake(&self) -> Wake;
    /// Carries out an act of one of its own seats, now.
    fn act(&mut self, seat: usize, act: Act, cx: &mut Context) -> Result<(), ActError>;
    /// The races that `seat` has won, with this one.
    fn wins(&self, seat: usize, cx: &Context) -> u32;
    fn ask_rematch(&mut self, cx: &mut Context);
    /// It changes with each new race, and the screen then starts afresh.
    fn race_id(&self) -> u32;

    /// [`Feed::time`] on the race's own clock.
    fn now(&self) -> Millis {
        (self.time() * 1000.0) as Millis
    }

    /// The seconds since the start of `seat`, which may be later than the race's.
    fn time_of(&self, seat: usize) -> f64 {
        self.time() - self.race().seats()[seat].entrant.starts_at as f64 / 1000.0
    }

    /// Whether the race waits for the player. If not, leaving it is giving up.
    fn can_pause(&self) -> bool {
        false
    }

    /// The player has paused or gone elsewhere.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// The ghost that is raced, and whether it is the player's own best.
    fn ghost(&self) -> Option<(&Ghost, bool)> {
        None
    }

    /// For two on one screen, the head start in the next race.
    fn head_start(&self) -> Option<HeadStart> {
        None
    }

    fn set_head_start(&mut self, _head_start: HeadStart) {}

    /// The seed of a race that is saved on this device, by which a reload finds it.
    fn saved_seed(&self) -> Option<u64> {
        None
    }

    /// The client of a room's race.
    fn client<'a>(&self, _cx: &'a Context) -> Option<&'a Client> {
        None
    }

    /// Whether the rivals' standings are known, and not their boards.
    fn is_class(&self) -> bool {
        false
    }

    /// In a class, the player's seat and those ranked nearest to it, each with its rank.
    fn nearest(&self) -> &[(usize, usize)] {
        &[]
    }

    /// Why the player cannot ask for another race just now.
    fn why_no_rematch(&self, _cx: &Context) -> Option<Message> {
        None
    }

    /// Whether the places will never be given.
    fn has_lost_referee(&self, _cx: &Context) -> bool {
        false
    }

    /// What the player must know for as long as it is so, such as a lost connection.
    fn banner(&self, _cx: &Context) -> Option<Message> {
        None
    }

    /// Whether the player of `seat` cannot be reached.
    fn is_away(&self, _seat: usize, _cx: &Context) -> bool {
        false
    }
}
