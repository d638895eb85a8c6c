//! The sound effects.

use super::instrument::Instrument::{self, Bass, Bell, Flute, Marimba, Zither};
use super::instrument::{gain, mix_in, noise, semitones};
use crate::board::Mark;

/// A link's pitch stops rising at this combo.
const HIGHEST_COMBO: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    /// A pair, rising with the combo.
    Link(u32),
    Refusal,
    Hint,
    Shuffle,
    /// A mark has gone: for a bomb, in time.
    Cleared(Mark),
    Blast,
    LowTime,
    Win,
    Loss,
    /// The first, second or third star, from 0.
    Star(u8),
    /// For a new best, or the end of a chapter.
    Fanfare,
}

struct Mix {
    samples: Vec<f32>,
    gain: f32,
    /// When the parts that are added start.
    delay: f32,
}

impl Mix {
    /// Steps of the scale from the C above middle C, one every `pace` seconds.
    fn run(
        &mut self,
        instrument: Instrument,
        steps: &[i32],
        pace: f32,
        length: f32,
        loudness: f32,
    ) {
        for (index, step) in steps.iter().enumerate() {
            let note = instrument.cut_note(12 + semitones(*step), length);
            mix_in(
                &mut self.samples,
                &note,
                self.delay + index as f32 * pace,
                loudness * self.gain,
            );
        }
    }

    fn noise(&mut self, brightness: f32, length: f32, loudness: f32) {
        mix_in(&mut self.samples, &noise(brightness, length), self.delay, loudness * self.gain);
    }

    fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Ice => {
                self.noise(0.9, 0.07, 0.14);
                self.run(Bell, &[13, 10, 14, 12], 0.035, 0.22, 0.11);
            }
            Mark::Crate => {
                self.noise(0.25, 0.2, 0.26);
                self.run(Marimba, &[-8, -6, -9], 0.05, 0.1, 0.24);
            }
            Mark::Hidden => self.run(Flute, &[3, 6], 0.06, 0.16, 0.2),
            Mark::Key => self.run(Bell, &[8, 10, 8, 10], 0.05, 0.3, 0.13),
            Mark::Lock => {
                self.noise(0.6, 0.03, 0.25);
                self.run(Zither, &[-2, 0, 5], 0.07, 0.4, 0.2);
            }
            Mark::Bomb => {
                self.noise(0.7, 0.35, 0.09);
                self.run(Flute, &[5, 3], 0.1, 0.2, 0.16);
            }
        }
    }
}

impl Sound {
    /// Mono samples at `volume` percent.
    pub fn samples(self, volume: u8) -> Vec<f32> {
        // These wait for the link to reach what they are about.
        let delay = if matches!(self, Self::Cleared(_) | Self::Blast) { 0.15 } else { 0.0 };
        let mut mix = Mix { samples: Vec::new(), gain: gain(volume), delay };
        match self {
            Self::Select => mix.run(Marimba, &[3], 0.0, 0.08, 0.25),
            Self::Link(combo) => {
                let base = combo.clamp(1, HIGHEST_COMBO) as i32 - 3;
                let steps = [base, base + 2, base + 5];
                mix.run(Marimba, &steps[..if combo < 5 { 2 } else { 3 }], 0.055, 0.35, 0.3);
            }
            Self::Refusal => mix.run(Marimba, &[-6, -8], 0.08, 0.18, 0.42),
            Self::Hint => mix.run(Bell, &[5, 8], 0.13, 0.7, 0.24),
            Self::Shuffle => mix.run(Marimba, &[0, 4, 1, 5, 2, 6], 0.035, 0.1, 0.2),
            Self::Cleared(mark) => mix.mark(mark),
            Self::Blast => {
                mix.noise(0.05, 1.0, 0.34);
                mix.run(Bass, &[-14], 0.0, 0.6, 0.25);
            }
            Self::LowTime => mix.run(Marimba, &[7, 7], 0.1, 0.06, 0.25),
            Self::Win => mix.run(Marimba, &[0, 2, 3, 5, 7, 8, 10], 0.09, 0.8, 0.2),
            Self::Loss => mix.run(Marimba, &[-1, -3, -4, -6], 0.2, 0.7, 0.33),
            Self::Star(star) => {
                let step = [5, 7, 8][usize::from(star.min(2))];
                mix.run(Bell, &[step, step + 5], 0.02, 0.8, 0.18);
            }
            Self::Fanfare => {
                mix.run(Zither, &[-2, 0, 2, 3, 2, 3, 5], 0.12, 0.8, 0.2);
                mix.delay = 0.72;
                mix.run(Bell, &[-5, 3, 7, 10], 0.03, 1.6, 0.11);
            }
        }
        mix.samples
    }
}
