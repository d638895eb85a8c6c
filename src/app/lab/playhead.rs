//! How far an experiment has been played, in its own steps.

/// How many times faster than normal it can be played.
pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];
/// After a rest or a slow frame, play goes on from where it was.
const LONGEST_FRAME: f64 = 0.1;
/// Stands for the end, wherever that turns out to be.
const END: f64 = 1e15;

#[derive(Clone, Copy, Default)]
pub struct Playhead {
    pub position: f64,
    /// The whole step at which it will stop.
    target: f64,
    is_running: bool,
}

impl Playhead {
    pub fn at(position: f64) -> Self {
        Self { position, target: position, is_running: false }
    }

    pub fn at_end() -> Self {
        Self::at(END)
    }

    pub fn is_running(self) -> bool {
        self.is_running
    }

    pub fn is_moving(self) -> bool {
        self.position < self.target
    }

    pub fn run(&mut self) {
        (self.target, self.is_running) = (END, true);
    }

    pub fn pause(&mut self) {
        (self.target, self.is_running) = (self.position.ceil(), false);
    }

    pub fn step(&mut self) {
        let from = if self.is_running { self.position.floor() } else { self.target };
        // Steps asked for in a hurry do not queue up behind the animation.
        *self = Self { position: self.position.max(from), target: from + 1.0, is_running: false };
    }

    pub fn step_back(&mut self) {
        *self = Self::at((self.position.ceil() - 1.0).max(0.0));
    }

    pub fn advance(&mut self, seconds: f64, steps_a_second: f64) {
        self.position =
            self.target.min(self.position + seconds.min(LONGEST_FRAME) * steps_a_second);
    }

    /// Stops at `end`, if it has got that far.
    pub fn stop_at(&mut self, end: f64) {
        if self.position >= end {
            *self = Self::at(end);
        }
    }
}
