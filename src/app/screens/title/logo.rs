//! The game's name, as three tiles and in the player's language.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::board::Tile;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Surface;

/// How far the tiles and their link reach, in tile widths.
const ABOVE: f32 = 0.95;
const BELOW: f32 = 0.72;
const ACROSS: f32 = 3.6;
/// In less room than this, the name goes beside the tiles.
const STACKED_HEIGHT: f32 = 140.0;
const SEAL_RED: Color = Color::from_hex(0xd8_3f33);

pub fn draw_logo(ui: &mut Surface, mut rect: Rect) {
    let theme = ui.theme;
    let styles = match rect.h.min(0.7 * rect.w) {
        280.0.. => [TextStyle::display(theme.text), TextStyle::body(theme.muted)],
        180.0.. => [TextStyle::title(theme.text), TextStyle::body(theme.muted)],
        _ => [TextStyle::body(theme.text).bold(), TextStyle::caption(theme.muted)],
    };
    let height = styles[0].line_height() + styles[1].line_height() + 12.0;
    let side_in = |room: Rect| (room.w / ACROSS).min(room.h / (ABOVE + BELOW)).min(132.0);
    let tiles = if rect.h < STACKED_HEIGHT {
        rect.take_left(0.4 * rect.w)
    } else {
        let tiles = (ABOVE + BELOW) * side_in(Rect { h: rect.h - height - GAP, ..rect });
        rect = rect.middle(rect.w, tiles + height + GAP).take_top(tiles + height);
        rect.take_top(tiles)
    };
    draw_tiles(ui, tiles, side_in(tiles));
    draw_name(ui, rect.middle(rect.w, height), styles);
}

/// The two equal tiles are linked over the top.
fn draw_tiles(ui: &mut Surface, rect: Rect, side: f32) {
    let middle = rect.center() + vec2(0.0, side * (ABOVE - BELOW) / 2.0);
    let at = |index: f32| middle + vec2((index - 1.0) * side * 1.06, 0.0);
    let rise = vec2(0.0, -side * 0.88);
    let link = [at(0.0), at(0.0) + rise, at(1.0) + rise, at(1.0)];
    ui.glowing_line(&link, side * 0.085, ink::GOLD);
    for (index, character) in ["连", "连", "看"].into_iter().enumerate() {
        let mut tile = Tile::new(None, at(index as f32), vec2(side, side * 1.2));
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
}

fn draw_name(ui: &mut Surface, rect: Rect, [large, small]: [TextStyle; 2]) {
    let art = ui.cx.art();
    let (name, tagline) = (ui.cx.text("app.game-name"), ui.cx.text("app.tagline"));
    let plaque = rect.middle(large.width(name, art).max(small.width(tagline, art)) + 32.0, rect.h);
    let ground = ui.theme.panel.with_alpha(0.8);
    ui.fill(plaque, 16.0, ground);
    let mut inside = plaque.inset(8.0, 4.0);
    ui.label(name, inside.take_top(large.line_height()), large.centred());
    ui.label(tagline, inside.take_top(small.line_height()), small.centred());
}
