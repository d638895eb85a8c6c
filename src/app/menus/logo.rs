//! The game's name, as three tiles.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::board_view::Tile;
use crate::gui::draw::TextStyle;
use crate::gui::layout::Cut;
use crate::gui::widgets::Surface;

/// The least room for the name and the line under it.
const NAME_HEIGHT: f32 = 52.0;
const SEAL_RED: Color = Color::from_hex(0xd8_3f33);

/// The two equal tiles are linked over the top.
pub fn draw_logo(ui: &mut Surface, rect: Rect) {
    let side = (rect.w / 3.6).min((rect.h - NAME_HEIGHT) / 1.9).min(132.0);
    let (cell, middle) =
        (vec2(side, side * 1.2), rect.center() + vec2(0.0, side * 0.08 - NAME_HEIGHT / 2.0));
    let at = |index: f32| middle + vec2((index - 1.0) * side * 1.06, 0.0);
    let rise = vec2(0.0, -side * 0.88);
    let link = [at(0.0), at(0.0) + rise, at(1.0) + rise, at(1.0)];
    ui.glowing_line(&link, side * 0.085);
    for (index, character) in ["连", "连", "看"].into_iter().enumerate() {
        let mut tile = Tile::new(None, at(index as f32), cell);
        tile.colours = if index < 2 { Tile::GOLD } else { tile.colours };
        ui.shadow(tile.body(), tile.radius(), side * 0.1);
        tile.draw(ui);
        let colour = if index < 2 { SEAL_RED } else { Color::from_hex(0x17_6b5c) };
        ui.text(
            character,
            tile.top().center(),
            TextStyle::sized((side * 0.66).round(), colour).bold().centred(),
        );
    }
    let (theme, title, tagline) =
        (ui.theme, ui.cx.text("app.game-name"), ui.cx.text("app.tagline"));
    let name = match side {
        100.0.. => TextStyle::display(theme.text),
        60.0.. => TextStyle::title(theme.text),
        _ => TextStyle::body(theme.text).bold(),
    };
    let small =
        if side < 60.0 { TextStyle::caption(theme.muted) } else { TextStyle::body(theme.muted) };
    let width = name.width(title).max(small.width(tagline)) + 32.0;
    let height = name.line_height() + small.line_height() + 12.0;
    let plaque = Rect { y: middle.y + side * 0.72, h: height, ..rect }.middle(width, height);
    ui.fill(plaque, 16.0, theme.panel.with_alpha(0.8));
    let mut inside = plaque.inset(8.0, 4.0);
    ui.label(title, inside.take_top(name.line_height()), name.centred());
    ui.label(tagline, inside.take_top(small.line_height()), small.centred());
}
