//! Composes a world's music, a bar at a time.
//!
//! A tune has four motifs of two bars. Each section of eight bars sets some of them over a chord
//! progression, in a texture of its own, so the music stays recognisable and seldom repeats.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::instrument::{Instrument, semitones};

const SECTION_BARS: usize = 8;
/// It starts again after this many bars, which is over twenty minutes at any tempo.
pub const BARS: usize = 80 * SECTION_BARS;

/// In quavers over two bars: `x` is a note.
const RHYTHMS: [&[u8; 16]; 8] = [
    b"x..xx.x.x...x...",
    b"x.x.x..xx.......",
    b"x...x.xxx.x.x...",
    b"..x.x.x.x..xx...",
    b"x..x..x.x.......",
    b"x.xxx.x.x...x.x.",
    b"x...x...x.xxx...",
    b".xx.x.x.x.....x.",
];
/// Which of the chord's notes falls on each quaver.
const ARPEGGIOS: [&[u8; 8]; 4] = [b"0.1.2.1.", b"012.3.2.", b"0..2..3.", b".12.1.2."];
/// By root, as steps of the scale.
const CHORDS: [[i32; 4]; 5] =
    [[0, 2, 3, 5], [1, 3, 4, 6], [2, 3, 5, 7], [-2, 0, 1, 3], [-1, 0, 2, 4]];
const BRIGHT: [[usize; 4]; 3] = [[0, 4, 3, 0], [0, 3, 1, 0], [2, 4, 3, 0]];
const WISTFUL: [[usize; 4]; 3] = [[4, 0, 3, 4], [4, 1, 2, 4], [1, 0, 3, 4]];

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Tune {
    /// Picks the motifs.
    pub seed: u32,
    /// Semitones from C.
    pub key: i32,
    #[serde(rename = "minor")]
    pub is_minor: bool,
    /// Beats a minute.
    pub tempo: f32,
    pub melody: Instrument,
    pub accompaniment: Instrument,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// Semitones from middle C.
    pub pitch: i32,
    /// Seconds into its bar.
    pub start: f32,
    pub loudness: f32,
}

impl Tune {
    pub fn bar_seconds(&self) -> f32 {
        4.0 * 60.0 / self.tempo
    }

    /// One of `count` choices, the same whenever it is asked about the same thing.
    fn choose(&self, what: &str, which: usize, count: usize) -> usize {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.seed.to_le_bytes());
        hasher.write(&(which as u32).to_le_bytes());
        hasher.write(what.as_bytes());
        ((hasher.finish() >> 24) % count as u64) as usize
    }

    pub fn bar(&self, bar: usize) -> Vec<Note> {
        let bar = bar % BARS;
        let (section, within) = (bar / SECTION_BARS, bar % SECTION_BARS);
        let progressions = if self.is_minor { WISTFUL } else { BRIGHT };
        let chord = CHORDS[progressions[self.choose("chords", section, 3)][within / 2]];
        let mut notes = Vec::new();
        let mut add = |instrument, step, quaver: usize, loudness: f32| {
            let start = quaver as f32 * self.bar_seconds() / 8.0;
            // No two notes are struck quite alike.
            let touch = 0.8 + 0.05 * self.choose("touch", 8 * bar + quaver, 5) as f32;
            let (pitch, loudness) = (self.key + semitones(step), loudness * touch);
            notes.push(Note { instrument, pitch, start, loudness });
        };
        add(Instrument::Bass, chord[0] - 5, 0, 0.1);
        add(Instrument::Strings, chord[1 + bar % 2], 0, 0.035);
        let arpeggio = ARPEGGIOS[self.choose("arpeggio", section, ARPEGGIOS.len())];
        for (quaver, sign) in arpeggio.iter().enumerate().filter(|(_, sign)| **sign != b'.') {
            add(self.accompaniment, chord[usize::from(sign - b'0')], quaver, 0.065);
        }
        // The ear gets a rest from the melody in every third section.
        if section % 3 != 2 {
            let melody = self.phrase(section, within / 2, chord);
            for (quaver, step) in melody.into_iter().filter(|(quaver, _)| quaver / 8 == bar % 2) {
                add(self.melody, step, quaver % 8, 0.12);
            }
        }
        notes
    }

    /// Two bars of melody, as quavers and steps. A section goes motif, motif, another, close.
    fn phrase(&self, section: usize, phrase: usize, chord: [i32; 4]) -> Vec<(usize, i32)> {
        if phrase == 3 {
            let from = if self.choose("close", section, 2) == 0 { 1 } else { -1 };
            return vec![(0, chord[0] + 5 + 2 * from), (2, chord[0] + 5 + from), (4, chord[0] + 5)];
        }
        let motif = (self.choose("motif", section, 4) + phrase / 2) % 4;
        let rhythm = RHYTHMS[self.choose("rhythm", motif, RHYTHMS.len())];
        let mut step = chord[self.choose("start", section, 3)] + 5;
        let mut melody = Vec::new();
        for quaver in (0..rhythm.len()).filter(|quaver| rhythm[*quaver] == b'x') {
            if quaver % 8 == 0 {
                // A bar starts on a note of its chord.
                let tones = chord.map(|tone| tone + 5).into_iter();
                step = tones.min_by_key(|tone| tone.abs_diff(step)).unwrap_or(step);
            }
            melody.push((quaver, step));
            let leap = [-2, -1, -1, 1, 1, 2][self.choose("leap", 16 * motif + quaver, 6)];
            step += if (3..=10).contains(&(step + leap)) { leap } else { -leap };
        }
        melody
    }
}
