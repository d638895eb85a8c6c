//! The palette.

use macroquad::color::Color;

const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

/// Colours of the board, which is dark felt in either theme.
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

/// Colours of everything round the board.
pub struct Theme {
    pub backdrop_top: Color,
    pub backdrop_bottom: Color,
    pub felt: Color,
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
}

pub const DARK: Theme = Theme {
    backdrop_top: hex(0x17_3f4b),
    backdrop_bottom: hex(0x0c_212c),
    felt: hex(0x0b_2730),
    panel: hex(0x18_3c48),
    button: hex(0x27_5664),
    button_hovered: hex(0x32_6b7b),
    button_side: hex(0x0d_2830),
    well: Color::new(0.0, 0.04, 0.06, 0.42),
    text: hex(0xf7_f3e8),
    muted: hex(0xa9_c4ca),
    accent: ink::GOLD,
    good: ink::JADE,
    bad: hex(0xff_9484),
    focus: ink::SKY,
};

pub const LIGHT: Theme = Theme {
    backdrop_top: hex(0xf9_f2e1),
    backdrop_bottom: hex(0xe9_dcbf),
    felt: hex(0x1c_5a58),
    panel: hex(0xf7_efdc),
    button: hex(0xff_fdf7),
    button_hovered: hex(0xff_f0c9),
    button_side: hex(0xcd_bb94),
    well: Color::new(0.35, 0.25, 0.05, 0.14),
    text: hex(0x1c_333a),
    muted: hex(0x54_666a),
    accent: hex(0x99_5a00),
    good: hex(0x0e_7550),
    bad: hex(0xb5_3122),
    focus: hex(0x0a_6fc2),
};
