//! The size that the window opens at.

use serde::{Deserialize, Serialize};

use crate::store::Document;

/// A window smaller than this could be hard to find and to take hold of.
const SMALLEST: f32 = 320.0;
/// A limit for where the screen's size is unknown.
const LARGEST: f32 = 8192.0;

/// The window's size as it would be on a screen of ordinary density.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    width: u32,
    height: u32,
}

impl Document for WindowSize {
    const FORMAT: &str = "window";
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1280, height: 800 }
    }
}

impl WindowSize {
    pub fn of(device_pixels: [f32; 2], density: f32) -> Self {
        let [width, height] = device_pixels.map(|side| (side / density).round() as u32);
        Self { width, height }
    }

    /// The size to ask for, on a system that counts `scale` to our one and has this much `room`.
    pub fn fitted(self, scale: f32, room: Option<[f32; 2]>) -> [i32; 2] {
        let [across, down] = room.unwrap_or([LARGEST; 2]);
        [(self.width, across), (self.height, down)]
            .map(|(side, room)| ((side as f32).max(SMALLEST) * scale).min(room).round() as i32)
    }
}

#[cfg(test)]
mod tests {
    use crate::store::{MemoryStorage, Storage, Store};

    use super::*;

    #[test]
    fn a_stored_size_of_version_1_opens() {
        let mut storage = MemoryStorage::default();
        storage.write("window", include_str!("../../../tests/fixtures/window-1.json")).unwrap();
        let stored = Store::new(Box::new(storage)).get();
        assert_eq!(stored, Some(WindowSize { width: 900, height: 700 }));
    }

    #[test]
    fn a_size_follows_the_density_and_stays_on_the_screen() {
        let size = WindowSize::of([1800.0, 1400.0], 2.0);
        assert_eq!(size.fitted(1.0, None), [900, 700]);
        assert_eq!(size.fitted(1.5, Some([3840.0, 2160.0])), [1350, 1050]);
        assert_eq!(size.fitted(2.0, Some([1920.0, 1080.0])), [1800, 1080]);
        assert_eq!(WindowSize { width: 0, height: u32::MAX }.fitted(1.0, None), [320, 8192]);
    }
}
