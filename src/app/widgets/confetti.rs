//! Confetti and sparks.

use std::f32::consts::{PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::gui::draw::{Canvas, ink};
use crate::gui::layout::ease_out;

pub const COLOURS: [Color; 5] = [ink::GOLD, ink::CORAL, ink::JADE, ink::SKY, ink::VIOLET];

/// Three numbers from 0 to 1. Irrational multiples of squares scatter well enough.
pub fn scatter(index: usize) -> [f32; 3] {
    [0.618_034, 0.414_214, 0.732_051].map(|step: f32| ((index * index) as f32 * step).fract())
}

/// Each of these draws something only while `time` is from 0 to 1.
pub fn draw_burst(canvas: &mut Canvas, centre: Vec2, reach: f32, time: f32, colour: Color) {
    const RAYS: usize = 20;
    let centre = centre + vec2(0.0, 0.2 * reach * time * time);
    for ray in (0..RAYS).filter(|_| (0.0..1.0).contains(&time)) {
        let way = Vec2::from_angle(ray as f32 * TAU / RAYS as f32) * reach * [1.0, 0.62][ray % 2];
        let [tail, head] = [time * 0.7, time].map(|time| centre + way * ease_out(time));
        canvas.line(tail, head, 4.0 - 2.0 * time, colour.with_alpha(1.0 - time * time));
    }
}

pub fn draw_confetti(canvas: &mut Canvas, window: Rect, time: f32) {
    for index in (0..90).filter(|_| time < 1.0) {
        let [across, speed, spin] = scatter(index);
        let height = (0.55 + 0.55 * speed) * (time * PI * 0.95).sin().max(0.0).powf(0.7);
        let x = 0.5 + (across - 0.5) * (0.3 + ease_out(time));
        let centre = window.point() + window.size() * vec2(x, 1.0 - height);
        let half = Vec2::from_angle(spin * TAU + time * 14.0 * (speed - 0.5)) * 4.0;
        let colour = COLOURS[index % COLOURS.len()].with_alpha((4.0 * (1.0 - time)).min(1.0));
        canvas.line(centre - half, centre + half, 6.0, colour);
    }
}
