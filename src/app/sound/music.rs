//! Keeps a tune playing, by handing the platform each bar a little before it is due. A bar rings
//! on into the next, and starts and ends in silence, so there is no seam.

use std::collections::HashMap;

use super::instrument::{Instrument, gain, mix_in};
use super::tune::Tune;

/// How early a bar is handed over, so that a late frame leaves no gap.
const LEAD_SECONDS: f64 = 1.2;
/// How early music asks for a frame. It is time enough to make a bar's new notes.
const LAST_CALL_SECONDS: f64 = 0.5;

/// Samples, and the seconds from now at which they start.
pub struct Bar {
    pub samples: Vec<f32>,
    pub delay: f64,
}

#[derive(Default)]
pub struct Music {
    tune: Option<Tune>,
    /// The bar to hand over next. It outlasts a pause.
    next_bar: usize,
    /// When that bar starts, while the music is playing.
    next_start: Option<f64>,
    /// That bar's samples, with the notes that have been mixed in so far.
    mix: Vec<f32>,
    notes_mixed: usize,
    notes: HashMap<(Instrument, i32), Vec<f32>>,
}

impl Music {
    pub fn is_playing(&self, tune: &Tune) -> bool {
        self.next_start.is_some() && self.tune.as_ref() == Some(tune)
    }

    /// Returns whether it was playing.
    pub fn stop(&mut self) -> bool {
        self.next_start.take().is_some()
    }

    /// The next bar of `tune` if it is time for it, and the seconds until it will be again.
    pub fn play(&mut self, tune: &Tune, volume: u8, now: f64) -> (Option<Bar>, f64) {
        if self.tune.as_ref() != Some(tune) {
            *self = Self { tune: Some(*tune), ..Self::default() };
        }
        let start = self.next_start.unwrap_or(now).max(now);
        if start - now > LEAD_SECONDS {
            return (None, start - now - LAST_CALL_SECONDS);
        }
        for note in tune.bar(self.next_bar).into_iter().skip(self.notes_mixed) {
            let key = (note.instrument, note.pitch);
            let is_new = !self.notes.contains_key(&key);
            let sound = self.notes.entry(key).or_insert_with(|| note.instrument.note(note.pitch));
            mix_in(&mut self.mix, sound, note.start, note.loudness * gain(volume));
            self.notes_mixed += 1;
            // A bar's new notes would be too much for one frame, so each has a frame of its own.
            if is_new {
                return (None, (start - now - LAST_CALL_SECONDS).max(0.0));
            }
        }
        let samples = std::mem::take(&mut self.mix);
        self.notes_mixed = 0;
        let end = start + f64::from(tune.bar_seconds());
        (self.next_bar, self.next_start) = (self.next_bar + 1, Some(end));
        (Some(Bar { samples, delay: start - now }), end - now - LAST_CALL_SECONDS)
    }
}
