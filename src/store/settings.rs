//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::game::race::RaceChoices;
use crate::game::{Classic, Quick};
use crate::text::Language;

/// The colours of everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    /// Light on dark.
    #[default]
    Dark,
    /// Dark on light.
    Light,
}

/// What is drawn on the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TileSet {
    /// Fruit, animals and things.
    #[default]
    Pictures,
    /// Mahjong suits and honours.
    Mahjong,
    /// Black letters and digits.
    Letters,
}

/// What comes first in "My levels".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelOrder {
    /// What was added last.
    #[default]
    Newest,
    /// The first in the alphabet.
    Name,
    /// What has a level still to win.
    Unwon,
}

/// The player's preferences. `None` follows the system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(clippy::struct_excessive_bools, reason = "each is an independent switch")]
pub struct Settings {
    /// The language.
    pub language: Option<Language>,
    /// The colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<ThemeChoice>,
    /// Whether text and controls are enlarged.
    pub large_text: bool,
    /// Whether the colours are black and white, with outlines.
    pub high_contrast: bool,
    /// Whether the scenery is left out.
    pub plain_background: bool,
    /// Whether mahjong tiles have a numeral or a letter in their corner.
    pub corner_numerals: bool,
    /// Whether a level's clock shows only in its last seconds, and a racer's only at the end.
    pub hide_clock: bool,
    /// Whether a phone vibrates at each link, unless it is muted.
    pub vibration: bool,
    /// The tile faces.
    pub tiles: TileSet,
    /// The loudness of effects, in percent.
    pub volume: u8,
    /// The loudness of the music, in percent.
    pub music: u8,
    /// Silence, whatever the volume.
    pub muted: bool,
    /// Whether things appear in place rather than move.
    pub reduced_motion: Option<bool>,
    /// Whether selecting a tile marks all of its kind.
    pub highlight_kind: bool,
    /// Whether the number of open pairs is shown.
    pub show_open_pairs: bool,
    /// Whether a stuck board shuffles by itself.
    pub auto_shuffle: bool,
    /// Whether a losing move is pointed out at once.
    pub warn_when_lost: bool,
    /// Whether levels are played without their clocks.
    pub relaxed: bool,
    /// The last choices for quick play.
    pub quick: Option<Quick>,
    /// The size last chosen for Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classic: Option<Classic>,
    /// The id of the world chosen for quick play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quick_world: Option<String>,
    /// What others see the player called, in a ghost or a room. It may be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The last choices for a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceChoices>,
    /// The address of the game on the web, for links that are made on the desktop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// The last choice of order in "My levels".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_order: Option<LevelOrder>,
    /// The id of the tile back that the player has chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_back: Option<String>,
    /// Likewise for the link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link_style: Option<String>,
    /// The rules whose cards have been shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seen_rules: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            large_text: false,
            high_contrast: false,
            plain_background: false,
            corner_numerals: false,
            hide_clock: false,
            vibration: true,
            tiles: TileSet::default(),
            volume: 70,
            music: 60,
            muted: false,
            reduced_motion: None,
            highlight_kind: false,
            show_open_pairs: false,
            auto_shuffle: false,
            warn_when_lost: false,
            relaxed: false,
            quick: None,
            classic: None,
            quick_world: None,
            name: String::new(),
            race: None,
            site: None,
            level_order: None,
            tile_back: None,
            link_style: None,
            seen_rules: Vec::new(),
        }
    }
}

impl Document for Settings {
    const FORMAT: &str = "settings";

    /// The other window's settings, with those that were changed here.
    fn merged(self, base: Option<Self>, stored: Self) -> Self {
        let [ours, base, mut merged] = [self, base.unwrap_or_default(), stored]
            .map(|settings| serde_json::to_value(settings).expect("settings serialise"));
        // An option that has been cleared is missing from `ours`.
        let names = [&ours, &base]
            .into_iter()
            .flat_map(|all| all.as_object().into_iter().flat_map(|all| all.keys()));
        let fields = merged.as_object_mut().expect("settings have fields");
        for name in names.filter(|name| base[name] != ours[name]) {
            match ours.get(name) {
                Some(value) => _ = fields.insert(name.clone(), value.clone()),
                None => _ = fields.remove(name),
            }
        }
        serde_json::from_value(merged).expect("each field is from valid settings")
    }
}
