//! The tile backs and link styles that the campaign's stars open. They change nothing but looks.

use macroquad::color::{Color, WHITE, hsl_to_rgb};
use macroquad::math::Vec2;

use crate::gui::draw::{Canvas, ink};
use crate::store::Settings;

#[derive(Clone, Copy)]
pub enum Look {
    /// The colour of a tile's back, which shows along its foot.
    Back(Color),
    Link(LinkStyle),
}

#[derive(Clone, Copy)]
pub enum LinkStyle {
    Glow(Color),
    Beads,
    Rainbow,
}

pub struct Reward {
    /// What the settings call it.
    pub id: &'static str,
    /// The stars that open it.
    pub stars: usize,
    pub look: Look,
}

const fn reward(id: &'static str, stars: usize, look: Look) -> Reward {
    Reward { id, stars, look }
}

/// In the order that they open.
pub const REWARDS: [Reward; 12] = [
    reward("ivory", 0, Look::Back(ink::TILE_SIDE)),
    reward("gold", 0, Look::Link(LinkStyle::Glow(ink::GOLD))),
    reward("jade", 10, Look::Back(Color::from_hex(0x2f_a57c))),
    reward("frost", 24, Look::Link(LinkStyle::Glow(ink::SKY))),
    reward("cobalt", 45, Look::Back(Color::from_hex(0x3c_78d8))),
    reward("blossom", 70, Look::Link(LinkStyle::Glow(Color::from_hex(0xff_7fb5)))),
    reward("cinnabar", 100, Look::Back(Color::from_hex(0xd8_4a3c))),
    reward("beads", 135, Look::Link(LinkStyle::Beads)),
    reward("plum", 175, Look::Back(Color::from_hex(0x96_5ad0))),
    reward("bamboo", 220, Look::Link(LinkStyle::Glow(ink::JADE))),
    reward("amber", 270, Look::Back(Color::from_hex(0xf0_9a12))),
    reward("rainbow", 320, Look::Link(LinkStyle::Rainbow)),
];

fn look(id: Option<&str>) -> Option<Look> {
    REWARDS.iter().find(|reward| Some(reward.id) == id).map(|reward| reward.look)
}

pub fn tile_back(settings: &Settings) -> Color {
    match look(settings.tile_back.as_deref()) {
        Some(Look::Back(colour)) => colour,
        _ => ink::TILE_SIDE,
    }
}

impl LinkStyle {
    pub const PLAIN: Self = Self::Glow(ink::GOLD);

    pub fn of(settings: &Settings) -> Self {
        match look(settings.link_style.as_deref()) {
            Some(Look::Link(style)) => style,
            _ => Self::PLAIN,
        }
    }

    pub fn draw(self, canvas: &mut Canvas, points: &[Vec2], width: f32) {
        match self {
            Self::Glow(colour) => canvas.glowing_line(points, width, colour),
            Self::Beads => {
                canvas.route(points, 0.3 * width, 0.0, 0.0, ink::GOLD);
                for at in spaced(points, 2.2 * width) {
                    canvas.disc(at, 0.85 * width, ink::GOLD);
                    canvas.disc(at, 0.55 * width, WHITE);
                }
            }
            Self::Rainbow => {
                for (at, step) in spaced(points, 0.5 * width).zip(0_u16..) {
                    canvas.disc(
                        at,
                        0.75 * width,
                        hsl_to_rgb((f32::from(step) / 36.0).fract(), 0.95, 0.62),
                    );
                }
            }
        }
    }
}

/// Points about `gap` apart along a line, with one at each corner.
fn spaced(points: &[Vec2], gap: f32) -> impl Iterator<Item = Vec2> {
    points.windows(2).flat_map(move |leg| {
        let steps = (leg[0].distance(leg[1]) / gap).ceil().max(1.0);
        (0..=steps as u16).map(move |step| leg[0].lerp(leg[1], f32::from(step) / steps))
    })
}
