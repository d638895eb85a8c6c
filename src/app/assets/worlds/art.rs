//! The heavy part of a world, as `build/art/mod.rs` wrote it.

use crate::gui::art::{Art, Scenery};
use crate::store::ThemeChoice;

#[derive(Clone, Copy)]
pub struct WorldArt {
    /// The emoji that its deals show.
    pub pool: &'static str,
    dark: Scenery,
    light: Scenery,
}

impl WorldArt {
    /// Also makes its pictures known. Anything but a whole part gives `None`.
    pub fn load(part: &'static [u8], art: &Art) -> Option<Self> {
        let sections: Vec<&str> = str::from_utf8(part).ok()?.split("\n---\n").collect();
        let [pool, pictures, shapes, dark, light, "end"] = sections[..] else { return None };
        art.emoji.add(pictures);
        let [dark, light] = [dark, light].map(|layers| Scenery { shapes, layers });
        Some(Self { pool, dark, light })
    }

    pub fn scenery(&self, choice: ThemeChoice) -> Scenery {
        match choice {
            ThemeChoice::Dark => self.dark,
            ThemeChoice::Light => self.light,
        }
    }
}
