//! The moment that a mark goes: ice cracks, a crate splinters, a lock springs, a bomb goes off.

use std::f32::consts::TAU;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use super::marks::{DEEP_ICE, FLAME, ICE, IRON, KEY, WOOD, draw_padlock};
use super::tile::Tile;
use crate::board::Mark;
use crate::gui::draw::{Canvas, ink};
use crate::gui::layout::ease_out;

/// The share of the time that a mark holds, while the link reaches it.
const HOLD: f32 = 0.25;

/// Draws `mark` leaving `tile`, as `time` runs from 0 to 1.
pub fn draw(canvas: &mut Canvas, tile: Tile, mark: Mark, time: f32) {
    let flight = ((time - HOLD) / (1.0 - HOLD)).clamp(0.0, 1.0);
    let unit = tile.unit();
    canvas.opacity = 1.0 - flight * flight;
    match mark {
        Mark::Hidden => Tile { zoom: 1.0 - ease_out(2.0 * flight), ..tile }.draw_face_down(canvas),
        Mark::Ice | Mark::Crate | Mark::Lock if time < HOLD => {
            tile.draw_mark(canvas, mark, None);
            match mark {
                Mark::Ice => draw_cracks(canvas, tile, time / HOLD, WHITE),
                Mark::Crate => draw_cracks(canvas, tile, time / HOLD, WOOD[2]),
                _ => {}
            }
        }
        Mark::Ice => draw_pieces(canvas, tile, flight, vec2(0.1, 0.11), [WHITE, ICE, DEEP_ICE]),
        Mark::Crate => draw_pieces(canvas, tile, flight, vec2(0.34, 0.09), WOOD),
        Mark::Lock => {
            let hop = vec2(0.25 * flight, 2.4 * flight * flight - 1.7 * flight) * unit;
            draw_padlock(canvas, tile.badge_centre() + hop, unit * 1.25, ease_out(4.0 * flight));
        }
        Mark::Key => {
            let at = tile.centre - vec2(0.0, ease_out(time) * unit * 0.7);
            canvas.disc(at, unit * 0.3, ink::GOLD);
            canvas.icon(KEY, at, tile.side() * 0.44, ink::ON_GOLD);
        }
        Mark::Bomb => {
            for (reach, colour) in [(1.5, FLAME), (1.05, ink::GOLD), (0.6, WHITE)] {
                canvas.disc(tile.centre, unit * reach * ease_out(flight), colour.with_alpha(0.8));
            }
            let large = Tile { zoom: 2.0, ..tile };
            draw_pieces(canvas, large, flight, vec2(0.05, 0.07), [IRON, FLAME, ink::PALE_GOLD]);
        }
    }
    canvas.opacity = 1.0;
}

fn draw_cracks(canvas: &mut Canvas, tile: Tile, share: f32, colour: Color) {
    let reach = tile.unit() * 0.24 * share;
    for crack in 0..5 {
        let angle = crack as f32 * TAU / 5.0 + 0.5;
        let bend = tile.centre + Vec2::from_angle(angle) * reach;
        let end = bend + Vec2::from_angle(angle + 0.6) * reach;
        canvas.line(tile.centre, bend, tile.unit() * 0.04, colour);
        canvas.line(bend, end, tile.unit() * 0.025, colour);
    }
}

/// Pieces of this length and width, in cells, that fly apart and fall.
fn draw_pieces(canvas: &mut Canvas, tile: Tile, flight: f32, size: Vec2, colours: [Color; 3]) {
    const COUNT: usize = 11;
    let unit = tile.unit();
    for piece in (0..COUNT).filter(|_| flight > 0.0) {
        let angle = piece as f32 * TAU / COUNT as f32;
        let reach = 0.25 + ease_out(flight) * [0.5, 0.25, 0.4][piece % 3];
        let at = tile.centre
            + (Vec2::from_angle(angle) * reach + Vec2::Y * flight * flight * 0.6) * unit;
        let half = Vec2::from_angle(angle * 3.0 + flight * 6.0) * size.x * unit / 2.0;
        canvas.line(at - half, at + half, size.y * unit * (1.0 - flight / 2.0), colours[piece % 3]);
    }
}
