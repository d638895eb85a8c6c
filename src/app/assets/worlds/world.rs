//! What is known of each world before its art is loaded, and which world a game is played in.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::app::sound::Tune;
use crate::game::{Mode, campaign};
use crate::gui::draw::{Palette, Theme, WallStyle};
use crate::level::{Level, WORLDS};
use crate::store::{Progress, Settings, ThemeChoice};
use crate::text::Language;

/// A marathon climbs from the orchard to the sky.
const MARATHON: [&str; 9] =
    ["orchard", "pond", "forest", "harbour", "tides", "wind", "frozen-lake", "peaks", "palace"];

pub struct World {
    /// What a level's `theme` and the settings call it.
    pub id: &'static str,
    pub tune: Tune,
    dark: Theme,
    light: Theme,
}

static ALL: LazyLock<[World; WORLDS.len()]> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Entry {
        walls: WallStyle,
        tune: Tune,
        dark: Palette,
        light: Palette,
    }
    let json = include_str!("../../../../assets/worlds/palettes.json");
    let colours: BTreeMap<&str, Entry> = serde_json::from_str(json).expect("valid palettes");
    WORLDS.map(|id| {
        let Entry { walls, tune, dark, light } = &colours[id];
        World {
            id,
            tune: *tune,
            dark: Theme::dark(dark, *walls),
            light: Theme::light(light, *walls),
        }
    })
});

impl World {
    /// The classic world, and then each chapter's.
    pub fn all() -> &'static [Self] {
        &*ALL
    }

    /// For whatever names no world. It deals the common pictures.
    pub fn classic() -> &'static Self {
        &ALL[0]
    }

    pub fn is_classic(&self) -> bool {
        self.id == Self::classic().id
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        ALL.iter().find(|world| world.id == id)
    }

    /// The one that `level` names, or else the classic one.
    pub fn of_level(level: &Level) -> &'static Self {
        level.theme.as_deref().and_then(Self::named).unwrap_or(Self::classic())
    }

    /// The world of the campaign stage with this id, which starts with its chapter's number.
    pub fn of_stage(id: &str) -> &'static Self {
        let chapter = id.split('-').next().and_then(|number| number.parse::<usize>().ok());
        chapter.and_then(|chapter| ALL.get(chapter)).unwrap_or(Self::classic())
    }

    /// The world of the campaign stage to play next, or else of the last.
    pub fn reached(progress: &Progress) -> &'static Self {
        let stages = campaign::stages();
        Self::of_stage(stages[progress.next_stage().unwrap_or(stages.len() - 1)].id)
    }

    /// Whether quick play may use it, which it may once all of its chapter is won.
    pub fn is_open(&self, progress: &Progress) -> bool {
        let stages = campaign::stages().iter();
        let mut own = stages.filter(|stage| Self::of_stage(stage.id).id == self.id).peekable();
        self.is_classic()
            || own.peek().is_some() && own.all(|stage| progress.stage(stage).is_some())
    }

    pub fn of_quick_play(settings: &Settings, progress: &Progress) -> &'static Self {
        let chosen = settings.quick_world.as_deref().and_then(Self::named);
        chosen.filter(|world| world.is_open(progress)).unwrap_or(Self::classic())
    }

    pub fn of_game(
        mode: &Mode,
        level: &Level,
        settings: &Settings,
        progress: &Progress,
    ) -> &'static Self {
        let named = level.theme.as_deref().and_then(Self::named);
        let of_mode = || match mode {
            Mode::Campaign(id) => Some(Self::of_stage(id)),
            Mode::Daily(day) => ALL.get(1 + day.rem_euclid(ALL.len() as i32 - 1) as usize),
            Mode::Marathon(run) => MARATHON.get(run.stage).and_then(|id| Self::named(id)),
            Mode::Quick(_) => Some(Self::of_quick_play(settings, progress)),
            Mode::Classic(_) | Mode::Set { .. } | Mode::Practice { .. } | Mode::Trial => None,
        };
        named.or_else(of_mode).unwrap_or(Self::classic())
    }

    pub fn theme(&self, choice: ThemeChoice) -> &Theme {
        match choice {
            ThemeChoice::Dark => &self.dark,
            ThemeChoice::Light => &self.light,
        }
    }

    pub fn name(&self, language: Language) -> &'static str {
        language.text(&format!("world.{}", self.id))
    }
}
