//! Confetti for a win.

use std::f32::consts::{PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::gui::draw::{Canvas, ink};
use crate::gui::layout::ease_out;

pub const SECONDS: f64 = 2.0;
const PIECES: usize = 90;
const COLOURS: [Color; 5] = [ink::GOLD, ink::CORAL, ink::JADE, ink::SKY, ink::VIOLET];

/// Draws it as it is `age` seconds after it was thrown.
pub fn draw(canvas: &mut Canvas, window: Rect, age: f64) {
    let time = (age / SECONDS) as f32;
    for index in 0..PIECES {
        // Irrational multiples of squares scatter well enough, with no generator.
        let [across, speed, spin] = [0.618_034, 0.414_214, 0.732_051]
            .map(|step: f32| ((index * index) as f32 * step).fract());
        let height = (0.55 + 0.55 * speed) * (time * PI * 0.95).sin().max(0.0).powf(0.7);
        let x = 0.5 + (across - 0.5) * (0.3 + ease_out(time));
        let centre = window.point() + window.size() * vec2(x, 1.0 - height);
        let half = Vec2::from_angle(spin * TAU + time * 14.0 * (speed - 0.5)) * 4.0;
        let colour = COLOURS[index % COLOURS.len()].with_alpha((4.0 * (1.0 - time)).min(1.0));
        canvas.line(centre - half, centre + half, 6.0, colour);
    }
}
