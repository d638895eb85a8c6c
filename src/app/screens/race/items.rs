//! How items look and sound.

use macroquad::color::Color;
use macroquad::math::Vec2;

use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::board::Mark;
use crate::game::race::{Attack, Item};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{Canvas, ink};

const BOLT: Icon = Icon::solid("M13.5 3L6 13.5h5L10.5 21L18 10.5h-5z");
const SNOWFLAKE: Icon =
    Icon::line("M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 4l3 2.5L15 4M9 20l3-2.5L15 20");
const CLOUD: Icon =
    Icon::line("M7 15a4 4 0 0 1 0-8a5.5 5.5 0 0 1 10.5 1a3.5 3.5 0 0 1 0 7zM6 19.5h12");
pub const SHIELD: Icon = Icon::line("M12 3l8 3v6q0 6-8 9q-8-3-8-9V6z");

/// Its id, which is also the end of its text's key, its icon and its colour.
fn look(item: Item) -> (&'static str, Icon, Color) {
    match item {
        Item::Hint => ("hint", icons::HINT, ink::JADE),
        Item::Shuffle => ("shuffle", icons::SHUFFLE, ink::JADE),
        Item::FreePair => ("free-pair", BOLT, ink::GOLD),
        Item::Attack(Attack::Freeze) => ("freeze", SNOWFLAKE, ink::SKY),
        Item::Attack(Attack::Mirror) => ("mirror", icons::MIRROR_ACROSS, ink::VIOLET),
        Item::Attack(Attack::Fog) => ("fog", CLOUD, Color::from_hex(0xdd_e5ec)),
    }
}

pub fn id_of(item: Item) -> &'static str {
    look(item).0
}

pub fn name_of(item: Item, cx: &Context) -> &'static str {
    cx.text(&format!("race.item-{}", id_of(item)))
}

pub fn colour_of(item: Item) -> Color {
    look(item).2
}

/// Its icon, on a disc of its colour that is `zoom` times `size` across.
pub fn draw(canvas: &mut Canvas, item: Item, centre: Vec2, size: f32, zoom: f32) {
    let (_, icon, colour) = look(item);
    canvas.disc(centre, size * zoom / 2.0, colour);
    canvas.icon(icon, centre, (size * 0.66).round(), ink::NIGHT);
}

pub fn sound_of(attack: Attack) -> Sound {
    match attack {
        Attack::Freeze => Sound::Cleared(Mark::Ice),
        Attack::Mirror => Sound::Shuffle,
        Attack::Fog => Sound::Cleared(Mark::Hidden),
    }
}
