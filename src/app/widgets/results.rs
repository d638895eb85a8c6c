//! Results in words and signs, the same on every screen.

use macroquad::math::{Rect, vec2};

use crate::app::context::Context;
use crate::game::Millis;
use crate::gui::art::icons;
use crate::gui::draw::{Canvas, ink};
use crate::solve::Difficulty;
use crate::store::{Best, Record};
use crate::text::Message;

/// Minutes and seconds.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Minutes, seconds and tenths.
pub fn race_time(millis: Millis) -> String {
    format!("{}.{}", clock((millis / 1000) as u32), millis / 100 % 10)
}

/// The best score and time, each marked if it took help.
pub fn best_results(record: Record, cx: &Context) -> String {
    let marked = |best: Best, text: String| {
        cx.say(
            &Message::new(if best.helped { "app.with-help" } else { "app.verbatim" })
                .with("text", text),
        )
    };
    let score = marked(record.score, record.score.value.to_string());
    let time = record.time.map(|time| marked(time, clock(time.value)));
    let both = [Some(score), time].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    cx.say(&Message::new("app.best").with("results", both))
}

/// A pause sign on the corner of a button that leads back to an unfinished game.
pub fn draw_unfinished_badge(canvas: &mut Canvas, button: Rect) {
    let centre = vec2(button.right() - 14.0, button.y + 14.0);
    canvas.disc(centre, 12.0, ink::NIGHT);
    canvas.disc(centre, 10.0, ink::JADE);
    canvas.icon(icons::PAUSE, centre, 13.0, ink::NIGHT);
}

pub fn difficulty_name(difficulty: Difficulty, cx: &Context) -> &'static str {
    cx.text(["app.easy", "app.normal", "app.hard"][difficulty as usize])
}
