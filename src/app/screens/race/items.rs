//! How items look and sound.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::app::context::{Context, Ui};
use crate::app::sound::Sound;
use crate::board::Mark;
use crate::game::race::{Attack, COMBO_PER_ITEM, Item};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::text::Message;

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

/// What it does, in a few words.
pub fn about(item: Item, cx: &Context) -> &'static str {
    cx.text(&format!("race.about-{}", id_of(item)))
}

/// How items are earned, what each does, and how an attack is aimed.
pub fn draw_item_guide<A>(ui: &mut Ui<A>, column: &mut Rect) {
    let (cx, style) = (ui.cx, TextStyle::caption(ui.theme.text));
    ui.caption(column, cx.text("race.items"));
    let earning = cx.say(&Message::new("race.items-about").with("count", COMBO_PER_ITEM));
    ui.prose(column, &format!("{earning} {}", cx.text("race.aiming")), style);
    for item in Item::ALL {
        let text = format!("{} · {}", name_of(item, cx), about(item, cx));
        let height = style.height(&text, column.w - 26.0 - GAP, cx.art());
        let mut row = column.take_top(height.max(26.0) + 4.0);
        draw(ui, item, row.take_left(26.0).center(), 24.0, 1.0);
        row.take_left(GAP);
        ui.paragraph(&text, row.middle(row.w, height), style);
    }
    column.take_top(GAP);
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
