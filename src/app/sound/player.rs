//! Plays the music of the world on show, for as long as the screen wants any.

use super::music::Music;
use super::tune::Tune;
use crate::gui::Wake;
use crate::platform::Platform;

#[derive(Default)]
pub struct MusicPlayer(Music);

impl MusicPlayer {
    /// Plays a tune at a volume, or nothing. Returns when it must be called again.
    pub fn follow(&mut self, wanted: Option<(&Tune, u8)>, platform: &mut dyn Platform) -> Wake {
        if !wanted.is_some_and(|(tune, _)| self.0.is_playing(tune)) && self.0.stop() {
            platform.stop_music();
        }
        let Some((tune, volume)) = wanted else { return Wake::Never };
        let (bar, wait) = self.0.play(tune, volume, platform.now());
        if let Some(bar) = bar {
            platform.play_music(bar.samples, bar.delay);
        }
        Wake::After(wait)
    }
}

/// The first bar of `tune`, by which to judge a volume.
pub fn preview(tune: &Tune, volume: u8) -> Vec<f32> {
    let mut music = Music::default();
    loop {
        if let (Some(bar), _) = music.play(tune, volume, 0.0) {
            return bar.samples;
        }
    }
}
