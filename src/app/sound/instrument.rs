//! Instruments, each a few sine waves that die away.

use std::f32::consts::TAU;

use crate::platform::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    Marimba,
    Zither,
    Bell,
    Flute,
    Strings,
    Bass,
}

impl Instrument {
    /// The seconds that it takes to speak, and that it rings for.
    fn times(self) -> (f32, f32) {
        match self {
            Self::Marimba => (0.004, 0.9),
            Self::Zither => (0.005, 1.8),
            Self::Bell => (0.004, 2.2),
            Self::Flute => (0.07, 1.1),
            Self::Strings => (0.9, 4.0),
            Self::Bass => (0.015, 2.0),
        }
    }

    /// For each wave: its multiple of the pitch, its share, and how fast it dies.
    fn partials(self) -> &'static [[f32; 3]] {
        match self {
            Self::Marimba => &[[1.0, 0.8, 3.0], [4.0, 0.2, 14.0]],
            Self::Zither => {
                &[[1.0, 0.55, 2.5], [2.0, 0.25, 4.0], [3.0, 0.13, 6.0], [4.0, 0.07, 9.0]]
            }
            Self::Bell => &[[1.0, 0.7, 3.0], [2.0, 0.15, 5.0], [5.4, 0.08, 14.0]],
            Self::Flute => &[[1.0, 0.62, 0.5], [2.0, 0.12, 1.0], [3.0, 0.05, 1.5]],
            Self::Strings => &[[0.998, 0.5, 0.3], [1.002, 0.3, 0.3], [2.001, 0.2, 1.0]],
            Self::Bass => &[[1.0, 0.7, 2.0], [2.0, 0.22, 3.0], [3.0, 0.08, 5.0]],
        }
    }

    /// A note that rings for its natural length. `pitch` is in semitones from middle C.
    pub fn note(self, pitch: i32) -> Vec<f32> {
        self.cut_note(pitch, self.times().1)
    }

    /// A note that starts and ends in silence, so that it can never click.
    pub fn cut_note(self, pitch: i32, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * RATE) as usize];
        let frequency = 261.63 * (pitch as f32 / 12.0).exp2();
        for [multiple, share, fading] in self.partials() {
            if frequency * multiple > 0.4 * RATE {
                continue;
            }
            // Turning a point round a shrinking circle is far cheaper than a sine per sample.
            let shrink = (-fading / samples.len() as f32).exp();
            let (sin, cos) = (TAU * frequency * multiple / RATE).sin_cos();
            let (sin, cos, mut x, mut y) = (sin * shrink, cos * shrink, *share, 0.0);
            for sample in &mut samples {
                *sample += y;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
            }
        }
        fade_ends(&mut samples, self.times().0);
        samples
    }
}

/// A burst of noise, dull for a `brightness` near 0 and hissing near 1.
pub fn noise(brightness: f32, seconds: f32) -> Vec<f32> {
    let (count, mut state, mut level) = ((seconds * RATE) as usize, 1_u32, [0.0; 2]);
    let sample = |index| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        level[0] += brightness * (state as i32 as f32 / i32::MAX as f32 - level[0]);
        level[1] += brightness * (level[0] - level[1]);
        level[1] / brightness.sqrt() * (1.0 - index as f32 / count as f32).powi(2)
    };
    let mut samples: Vec<f32> = (0..count).map(sample).collect();
    fade_ends(&mut samples, 0.003);
    samples
}

fn fade_ends(samples: &mut [f32], attack_seconds: f32) {
    let attack = ((attack_seconds * RATE) as usize).min(samples.len() / 2);
    let release = samples.len() / 2;
    for (index, sample) in samples[..attack].iter_mut().enumerate() {
        *sample *= index as f32 / attack as f32;
    }
    for (index, sample) in samples.iter_mut().rev().take(release).enumerate() {
        *sample *= index as f32 / release as f32;
    }
}

/// Adds `part` to `mix`, from `start` seconds on.
pub fn mix_in(mix: &mut Vec<f32>, part: &[f32], start: f32, loudness: f32) {
    let first = (start * RATE) as usize;
    mix.resize(mix.len().max(first + part.len()), 0.0);
    for (mixed, sample) in mix[first..].iter_mut().zip(part) {
        *mixed += sample * loudness;
    }
}

/// The semitones from its first note to a step of the pentatonic scale.
pub fn semitones(step: i32) -> i32 {
    12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize]
}

/// What samples are multiplied by at a volume in percent.
pub fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}
