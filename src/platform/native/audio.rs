//! Sound output. With no sound device the game is silent.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::platform::SAMPLE_RATE;

/// Longer than any effect or bar. After this the device is stopped, so that an idle game costs nothing.
const STOP_AFTER: Duration = Duration::from_secs(10);
/// Music that is stopped fades over this many samples, or it would click.
const FADE: usize = SAMPLE_RATE as usize / 12;

pub enum Command {
    Effect(Vec<f32>),
    /// With the seconds until it starts.
    Music(Vec<f32>, f64),
    StopMusic,
}

pub struct Output(Sender<Command>);

impl Output {
    /// Opening a device can take a while, so it has a thread of its own.
    pub fn start() -> Self {
        let (sender, commands) = mpsc::channel();
        std::thread::spawn(move || play_all(&commands).ok());
        Self(sender)
    }

    pub fn send(&self, command: Command) {
        self.0.send(command).ok();
    }
}

/// The samples still to be played.
#[derive(Default)]
struct Mixer {
    effects: VecDeque<f32>,
    music: VecDeque<f32>,
}

impl Mixer {
    fn apply(&mut self, command: Command) {
        let (track, start, samples) = match command {
            Command::Effect(samples) => (&mut self.effects, 0, samples),
            Command::Music(samples, delay) => {
                (&mut self.music, (delay * f64::from(SAMPLE_RATE)) as usize, samples)
            }
            Command::StopMusic => {
                self.music.truncate(FADE);
                for (index, sample) in self.music.iter_mut().enumerate() {
                    *sample *= 1.0 - index as f32 / FADE as f32;
                }
                return;
            }
        };
        track.resize(track.len().max(start + samples.len()), 0.0);
        for (mixed, sample) in track.range_mut(start..).zip(samples) {
            *mixed += sample;
        }
    }

    fn next_sample(&mut self) -> f32 {
        let sum = self.effects.pop_front().unwrap_or(0.0) + self.music.pop_front().unwrap_or(0.0);
        // Many sounds at once are rounded off, not clipped.
        sum.tanh()
    }
}

fn play_all(commands: &Receiver<Command>) -> MaResult<()> {
    // Without a sound card ALSA fills the terminal with complaints.
    let alsa = Path::new("/dev/snd").exists().then_some(Backend::Alsa);
    let backends =
        [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(alsa);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let playing = Arc::clone(&mixer);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
        .with_callback(move |_, out| {
            let mut mixer = playing.lock().expect("mixing never panics");
            out.fill_with(|| mixer.next_sample());
        })?;
    while let Ok(first) = commands.recv() {
        device.device_start()?;
        let later = std::iter::from_fn(|| commands.recv_timeout(STOP_AFTER).ok());
        for command in std::iter::once(first).chain(later) {
            mixer.lock().expect("mixing never panics").apply(command);
        }
        device.device_stop()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_starts_when_due_and_fades_out_while_effects_play_on() {
        let (mut mixer, second) = (Mixer::default(), SAMPLE_RATE as usize);
        mixer.apply(Command::Effect(vec![0.01; 3 * second]));
        mixer.apply(Command::Music(vec![0.02; 3 * second], 1.0));
        let mut heard: Vec<f32> = (0..2 * second).map(|_| mixer.next_sample()).collect();
        mixer.apply(Command::StopMusic);
        heard.extend((0..second).map(|_| mixer.next_sample()));
        let at = [second - 1, second, 2 * second + FADE / 2, 2 * second + FADE];
        assert_eq!(at.map(|index| (heard[index] * 100.0).round() as i32), [1, 3, 2, 1]);
    }
}
