//! The one message on screen. It never takes a click.

use macroquad::color::WHITE;
use macroquad::math::{Rect, vec2};

use super::art::icons;
use super::draw::{Canvas, TextStyle, ink};
use super::layout::{Cut, GAP, MARGIN, around};
use crate::text::{Language, Message};

const WIDEST: f32 = 680.0;

pub struct Notice {
    pub messages: Vec<Message>,
    /// A problem stays until the player has had time to read it and then does something.
    pub is_problem: bool,
    pub shown_at: f64,
}

impl Notice {
    pub fn text(&self, language: Language) -> String {
        self.messages.iter().map(|message| message.render(language)).collect::<Vec<_>>().join(" ")
    }

    /// When it will have been up long enough to read.
    pub fn read_at(&self, language: Language) -> f64 {
        let seconds = 2.5 + self.text(language).len() as f64 / 25.0;
        self.shown_at + seconds.min(if self.is_problem { 4.0 } else { 9.0 })
    }

    /// Draws it in `area`, growing upwards if it needs to.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, window: Rect, language: Language) {
        let art = &canvas.art();
        let window = window.inset(GAP, GAP);
        if self.is_problem {
            (area.x, area.w) = (window.x, window.w);
        }
        let text = self.text(language);
        let icon_width = if self.is_problem { 32.0 } else { 0.0 };
        let room = area.w.min(WIDEST) - 1.5 * MARGIN - icon_width;
        let body = TextStyle::body(WHITE);
        let style = if body.width(&text, art) > room && area.w.min(window.w) < WIDEST {
            TextStyle::caption(WHITE)
        } else {
            body
        };
        let lines = style.wrap(&text, room, art);
        let width = lines.iter().map(|line| style.width(line, art)).fold(0.0, f32::max) + 1.0;
        let size = vec2(width + 1.5 * MARGIN + icon_width, style.height(&text, room, art) + 14.0);
        let mut pill = around(area.center(), size);
        pill.y = pill.y.min(area.bottom() - pill.h).max(window.y);
        canvas.fill(pill, 16.0, ink::NIGHT.with_alpha(0.94));
        canvas.outline(
            pill,
            16.0,
            1.5,
            if self.is_problem { ink::CORAL } else { ink::GOLD.with_alpha(0.6) },
        );
        let mut inside = pill.inset(0.75 * MARGIN, 7.0);
        if self.is_problem {
            let centre = inside.take_left(icon_width).center() - vec2(4.0, 0.0);
            canvas.icon(icons::WARNING, centre, 20.0, ink::CORAL);
        }
        canvas.paragraph(&text, inside, if self.is_problem { style } else { style.centred() });
    }
}
