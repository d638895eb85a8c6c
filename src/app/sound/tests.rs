use std::collections::BTreeSet;

use super::instrument::{Instrument, RATE, mix_in};
use super::music::Music;
use super::tune::BARS;
use super::{Sound, Tune};
use crate::board::Mark;

const TUNE: Tune = Tune {
    seed: 1,
    key: 0,
    is_minor: false,
    tempo: 96.0,
    melody: Instrument::Zither,
    accompaniment: Instrument::Marimba,
};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn effects() -> Vec<Sound> {
    use Sound::*;
    let plain =
        [Select, Link(1), Link(99), Refusal, Hint, Shuffle, Blast, LowTime, Win, Loss, Fanfare];
    plain.into_iter().chain(Mark::ALL.map(Cleared)).chain((0..3).map(Star)).collect()
}

#[test]
fn every_effect_is_its_own_never_clips_or_clicks_and_follows_the_volume() {
    let all: Vec<_> = effects().into_iter().map(|sound| (sound, sound.samples(100))).collect();
    for (sound, samples) in &all {
        let loud = peak(samples);
        assert!((0.1..0.7).contains(&loud), "{sound:?} peaks at {loud}");
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 1e-4, "{sound:?} clicks");
        assert!(peak(&sound.samples(30)) < loud / 3.0);
        assert_eq!(all.iter().filter(|(_, other)| other == samples).count(), 1, "{sound:?}");
    }
}

#[test]
fn a_link_rises_with_the_combo() {
    let crossings = |combo| {
        let samples = Sound::Link(combo).samples(100);
        samples[..(RATE * 0.05) as usize].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    };
    assert!((1..12).all(|combo| crossings(combo) < crossings(combo + 1)));
}

#[test]
fn bars_follow_on_the_beat_with_no_gap_or_click_whenever_frames_come() {
    let (mut music, mut mix, mut now, mut starts) = (Music::default(), Vec::new(), 0.0, Vec::new());
    for frame in 0..90 {
        let (bar, wait) = music.play(&TUNE, 100, now);
        if let Some(bar) = bar {
            starts.push(now + bar.delay);
            mix_in(&mut mix, &bar.samples, (now + bar.delay) as f32, 1.0);
        }
        now += (wait * [1.0, 0.3, 0.8][frame % 3]).max(0.03);
    }
    assert!(
        starts.len() > 8 && starts.windows(2).all(|pair| (pair[1] - pair[0] - 2.5).abs() < 1e-6)
    );
    let heard = &mix[(RATE * starts[0] as f32) as usize..(RATE * 20.0) as usize];
    assert!(heard.chunks(RATE as usize / 10).all(|part| (0.005..0.4).contains(&peak(part))));
    assert!(heard.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.1));
}

#[test]
fn a_tune_runs_over_twenty_minutes_and_seldom_repeats_a_section() {
    assert!(BARS as f32 * Tune { tempo: 120.0, ..TUNE }.bar_seconds() > 20.0 * 60.0);
    let section = |first: usize| -> Vec<_> {
        let notes = (first..first + 8).flat_map(|bar| TUNE.bar(bar));
        notes.map(|note| (note.pitch, note.start.to_bits())).collect()
    };
    let sections: BTreeSet<_> = (0..BARS).step_by(8).map(section).collect();
    assert!(sections.len() > BARS / 8 * 2 / 3, "{}", sections.len());
    assert_eq!(TUNE.bar(BARS), TUNE.bar(0));
}
