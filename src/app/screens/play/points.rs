//! A pair's points, flying from the board to the score.

use macroquad::math::{Vec2, vec2};

use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::{Shell, Wake};

const SECONDS: f64 = 0.7;

struct Flight {
    points: u32,
    from: Vec2,
    started: f64,
}

#[derive(Default)]
pub struct FlyingPoints(Vec<Flight>);

impl FlyingPoints {
    /// With reduced motion, points reach the score at once.
    pub fn launch(&mut self, points: u32, from: Vec2, cx: &Shell) {
        if !cx.reduces_motion {
            self.0.push(Flight { points, from, started: cx.now });
        }
    }

    /// The points that have yet to reach the score.
    pub fn in_the_air(&self) -> u32 {
        self.0.iter().map(|flight| flight.points).sum()
    }

    pub fn update(&mut self, cx: &Shell) -> Wake {
        self.0.retain(|flight| cx.now - flight.started < SECONDS);
        Wake::now_if(!self.0.is_empty())
    }

    /// They linger where the pair was and then dart off, so they never rest over a tile.
    pub fn draw(&self, canvas: &mut Canvas, score: Vec2, cx: &Shell) {
        for Flight { points, from, started } in &self.0 {
            let time = ((cx.now - started) / SECONDS).min(1.0) as f32;
            let (text, at) = (format!("+{points}"), from.lerp(score, time.powi(4)));
            for offset in [vec2(-1.5, 0.0), vec2(1.5, 0.0), vec2(0.0, -1.5), vec2(0.0, 2.0)] {
                canvas.text(&text, at + offset, TextStyle::heading(ink::NIGHT).centred());
            }
            canvas.text(&text, at, TextStyle::heading(ink::PALE_GOLD).centred());
        }
    }
}
