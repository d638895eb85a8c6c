//! Sound output. With no device, there is quiet.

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

/// Longer than any effect. After this the device rests, so that an idle game costs nothing.
const REST_AFTER: Duration = Duration::from_secs(4);

pub struct Speaker(Sender<Vec<f32>>);

impl Speaker {
    /// Opening a device can take a while, so it has a thread of its own.
    pub fn start() -> Self {
        let (sender, sounds) = mpsc::channel();
        std::thread::spawn(move || play_all(&sounds).ok());
        Self(sender)
    }

    pub fn play(&self, samples: Vec<f32>) {
        self.0.send(samples).ok();
    }
}

fn play_all(sounds: &Receiver<Vec<f32>>) -> MaResult<()> {
    // Without a sound card ALSA fills the terminal with complaints.
    let alsa = Path::new("/dev/snd").exists().then_some(Backend::Alsa);
    let backends =
        [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(alsa);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mix = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let playing = Arc::clone(&mix);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
        .with_callback(move |_, out| {
            let mut mix = playing.lock().expect("mixing never panics");
            out.fill_with(|| mix.pop_front().unwrap_or(0.0));
        })?;
    while let Ok(first) = sounds.recv() {
        device.device_start()?;
        for sound in std::iter::once(first)
            .chain(std::iter::from_fn(|| sounds.recv_timeout(REST_AFTER).ok()))
        {
            let mut mix = mix.lock().expect("mixing never panics");
            let length = mix.len().max(sound.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(sound).for_each(|(mixed, sample)| *mixed += sample);
        }
        device.device_stop()?;
    }
    Ok(())
}
