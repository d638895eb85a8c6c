//! The sound effects, synthesised from plucked notes of a pentatonic scale.

use std::f32::consts::TAU;

use crate::platform::SAMPLE_RATE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    /// A pair, rising with the combo.
    Link(u32),
    Refusal,
    Shuffle,
    LowTime,
    Win,
    Loss,
}

struct Note {
    /// Steps of the scale from the C above middle C.
    degree: i32,
    start: f32,
    length: f32,
    loudness: f32,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let run = |degrees: &[i32], pace: f32, length: f32, loudness: f32| {
            let note = |(i, degree): (usize, &i32)| Note {
                degree: *degree,
                start: i as f32 * pace,
                length,
                loudness,
            };
            degrees.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Select => run(&[3], 0.0, 0.08, 0.25),
            Self::Link(combo) => {
                let base = combo.clamp(1, 9) as i32 - 1;
                run(&[base, base + 2], 0.06, 0.35, 0.35)
            }
            Self::Refusal => run(&[-6, -8], 0.08, 0.18, 0.45),
            Self::Shuffle => run(&[0, 4, 1, 5, 2, 6], 0.035, 0.1, 0.2),
            Self::LowTime => run(&[7, 7], 0.1, 0.06, 0.25),
            Self::Win => run(&[0, 2, 3, 5, 7, 8, 10], 0.09, 0.8, 0.25),
            Self::Loss => run(&[-1, -3, -4, -6], 0.2, 0.7, 0.35),
        }
    }

    /// Mono samples at `volume` percent.
    pub fn samples(self, volume: u8) -> Vec<f32> {
        let rate = SAMPLE_RATE as f32;
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
        let mut samples = Vec::new();
        for note in self.notes() {
            let (first, count) = ((note.start * rate) as usize, (note.length * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            let pitch = frequency(note.degree);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let time = index as f32 / rate;
                let left = 1.0 - time / note.length;
                let envelope = (time / 0.004).min(1.0) * left.powi(3);
                // The overtone dies first, as in a struck wooden bar.
                let wave = (TAU * pitch * time).sin()
                    + 0.3 * left.powi(6) * (3.0 * TAU * pitch * time).sin();
                *sample += wave * envelope * note.loudness * gain;
            }
        }
        samples
    }
}

fn frequency(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(5) + [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize];
    523.25 * (semitones as f32 / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_never_clips_and_follows_the_volume() {
        use Sound::*;
        for sound in [Select, Link(1), Link(99), Refusal, Shuffle, LowTime, Win, Loss] {
            let loud = peak(&sound.samples(100));
            assert!((0.1..1.0).contains(&loud), "{sound:?} peaks at {loud}");
            assert!(peak(&sound.samples(30)) < loud / 3.0);
        }
    }

    #[test]
    fn a_link_rises_with_the_combo() {
        let crossings = |combo| {
            Sound::Link(combo).samples(100).windows(2).filter(|w| w[0] * w[1] < 0.0).count()
        };
        assert!((1..9).all(|combo| crossings(combo) < crossings(combo + 1)));
    }
}
