//! Keeps a tune playing, by handing the platform each bar a little before it is due. A bar rings
//! on into the next, and starts and ends in silence, so there is no seam.

use std::collections::HashMap;

use super::instrument::{Instrument, gain, mix_in};
use super::tune::Tune;

/// How early a bar is handed over, so that a late frame leaves no gap.
const LEAD_SECONDS: f64 = 1.2;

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
        let mut start = self.next_start.unwrap_or(now).max(now);
        let mut bar = None;
        if start - now <= LEAD_SECONDS {
            bar = Some(Bar { samples: self.render(tune, volume), delay: start - now });
            self.next_bar += 1;
            start += f64::from(tune.bar_seconds());
        }
        self.next_start = Some(start);
        // A running clock's frames come often enough, so music then asks for none of its own.
        (bar, start - now - 0.15)
    }

    fn render(&mut self, tune: &Tune, volume: u8) -> Vec<f32> {
        let mut samples = Vec::new();
        for note in tune.bar(self.next_bar) {
            let sound = self.notes.entry((note.instrument, note.pitch));
            let sound = sound.or_insert_with(|| note.instrument.note(note.pitch));
            mix_in(&mut samples, sound, note.start, note.loudness * gain(volume));
        }
        samples
    }
}
