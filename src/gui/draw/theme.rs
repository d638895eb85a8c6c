//! The colours that never change, and the themes that give all the others.

use macroquad::color::{BLACK, Color, WHITE};
use serde::{Deserialize, Deserializer};

const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

/// Colours for what lies on the felt, in any theme.
pub mod ink {
    use super::{Color, hex};

    pub const TILE_TOP: Color = hex(0xff_fef8);
    pub const TILE_BOTTOM: Color = hex(0xf3_e9d0);
    pub const TILE_SIDE: Color = hex(0xc2_a876);
    pub const WALL_TOP: Color = hex(0x6c_7f8c);
    pub const WALL_BOTTOM: Color = hex(0x4f_616f);
    pub const WALL_SIDE: Color = hex(0x2c_3a47);
    pub const GOLD: Color = hex(0xff_c24b);
    pub const PALE_GOLD: Color = hex(0xff_efb8);
    pub const DEEP_GOLD: Color = hex(0xd4_8a14);
    pub const ON_GOLD: Color = hex(0x3b_2600);
    pub const SKY: Color = hex(0x54_c8ff);
    pub const JADE: Color = hex(0x4f_dba6);
    pub const CORAL: Color = hex(0xff_7d6b);
    pub const VIOLET: Color = hex(0xc0_9bff);
    pub const NIGHT: Color = hex(0x08_1a21);
}

/// The pattern on a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WallStyle {
    Bricks,
    Boulder,
    Hedge,
    Bamboo,
    Shingles,
}

#[derive(Clone, Copy)]
pub struct Wall {
    pub masonry: WallStyle,
    /// Its top, its foot and its side.
    pub colours: [Color; 3],
}

/// Colours of everything round the tiles.
pub struct Theme {
    pub backdrop_top: Color,
    pub backdrop_bottom: Color,
    /// Dark in any theme, and a little transparent.
    pub felt: Color,
    pub wall: Wall,
    pub panel: Color,
    pub button: Color,
    pub button_hovered: Color,
    pub button_side: Color,
    /// Sunken things: tracks and fields.
    pub well: Color,
    pub text: Color,
    pub muted: Color,
    /// Gold that reads as text.
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub focus: Color,
    /// Whether controls are outlined, and nothing decorative is drawn behind them.
    pub is_high_contrast: bool,
}

/// The few colours that a theme follows from.
#[derive(Deserialize)]
pub struct Palette {
    #[serde(deserialize_with = "css_colour")]
    top: Color,
    #[serde(deserialize_with = "css_colour")]
    bottom: Color,
    #[serde(deserialize_with = "css_colour")]
    felt: Color,
    #[serde(deserialize_with = "css_colour")]
    panel: Color,
    #[serde(deserialize_with = "css_colour")]
    button: Color,
    #[serde(deserialize_with = "css_colour")]
    wall: Color,
}

fn css_colour<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    let digits = <&str>::deserialize(deserializer)?.trim_start_matches('#');
    u32::from_str_radix(digits, 16).map(hex).map_err(serde::de::Error::custom)
}

fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

impl Theme {
    /// White on black.
    pub const HIGH_CONTRAST_DARK: Self = Self {
        backdrop_top: BLACK,
        backdrop_bottom: BLACK,
        felt: BLACK,
        wall: Wall {
            masonry: WallStyle::Bricks,
            colours: [hex(0x80_8080), hex(0x70_7070), hex(0x40_4040)],
        },
        panel: BLACK,
        button: BLACK,
        button_hovered: hex(0x30_3030),
        button_side: BLACK,
        well: hex(0x30_3030),
        text: WHITE,
        muted: WHITE,
        accent: hex(0xff_e600),
        good: hex(0x3d_ff9e),
        bad: hex(0xff_b3a8),
        focus: hex(0x00_e5ff),
        is_high_contrast: true,
    };

    /// Black on white.
    pub const HIGH_CONTRAST_LIGHT: Self = Self {
        backdrop_top: WHITE,
        backdrop_bottom: WHITE,
        panel: WHITE,
        button: WHITE,
        button_hovered: hex(0xe2_e2e2),
        button_side: WHITE,
        well: hex(0xe2_e2e2),
        text: BLACK,
        muted: BLACK,
        accent: hex(0x00_2fa7),
        good: hex(0x00_5226),
        bad: hex(0x8f_0000),
        focus: hex(0x8a_00a8),
        ..Self::HIGH_CONTRAST_DARK
    };

    /// Light text on `palette`.
    pub fn dark(palette: &Palette, masonry: WallStyle) -> Self {
        let Palette { top, bottom, felt, panel, button, wall } = *palette;
        let colours = [mix(wall, WHITE, 0.12), mix(wall, BLACK, 0.1), mix(wall, BLACK, 0.48)];
        Self {
            backdrop_top: top,
            backdrop_bottom: bottom,
            felt: felt.with_alpha(0.7),
            wall: Wall { masonry, colours },
            panel,
            button,
            button_hovered: mix(button, WHITE, 0.06),
            button_side: mix(button, BLACK, 0.55),
            well: mix(felt, BLACK, 0.6).with_alpha(0.45),
            text: hex(0xfd_f9f0),
            muted: mix(button, WHITE, 0.78),
            accent: hex(0xff_cc66),
            good: hex(0x6b_e8b8),
            bad: hex(0xff_bdb2),
            focus: hex(0x74_d2ff),
            is_high_contrast: false,
        }
    }

    /// Dark text on `palette`.
    pub fn light(palette: &Palette, masonry: WallStyle) -> Self {
        let Palette { bottom, felt, button, .. } = *palette;
        Self {
            felt: felt.with_alpha(0.8),
            button_hovered: mix(button, ink::PALE_GOLD, 0.6),
            button_side: mix(bottom, felt, 0.32),
            well: felt.with_alpha(0.13),
            text: mix(felt, BLACK, 0.5),
            muted: mix(felt, hex(0x38_3838), 0.4),
            accent: hex(0x7d_4500),
            good: hex(0x08_6240),
            bad: hex(0xa3_2418),
            focus: hex(0x08_5cad),
            ..Self::dark(palette, masonry)
        }
    }
}
