//! What a win is worth celebrating for, and how: stars that land in turn, confetti and fireworks.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::app::widgets::confetti::{COLOURS, draw_burst, draw_confetti, scatter};
use crate::game::campaign::{self, Stage};
use crate::game::{Game, Mode};
use crate::gui::art::icons;
use crate::gui::draw::{Canvas, ink};
use crate::store::Progress;

const GOLDS: [Color; 3] = [ink::GOLD, ink::PALE_GOLD, WHITE];

// In seconds from the win.
const FIRST_STAR: f64 = 0.75;
const STAR_GAP: f64 = 0.32;
const STAR_FALL: f64 = 0.2;
const SPARKLE: f64 = 0.4;
const CONFETTI: f64 = 2.2;
const FIREWORK: f64 = 1.1;
const FIREWORK_GAP: f64 = 0.28;

/// The greatest thing that a game has achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Milestone {
    #[default]
    None,
    NewBest,
    /// It won the last level that the chapter with this number lacked.
    Chapter(&'static str),
    /// It won the last level that the campaign lacked.
    Campaign,
}

impl Milestone {
    /// What `game` has completed of the campaign, given the progress before and after it.
    pub fn in_campaign(game: &Game, before: &Progress, after: &Progress) -> Option<Self> {
        let Mode::Campaign(id) = game.mode() else { return None };
        let stages = campaign::stages();
        let chapter = stages[campaign::position(id)?].chapter();
        let is_won = |stage: &Stage| after.record_of(&Mode::Campaign(stage.id.into())).is_some();
        let is_first_win = before.record_of(game.mode()).is_none();
        let mut of_chapter = stages.iter().filter(|stage| stage.chapter() == chapter);
        let milestone =
            if stages.iter().all(is_won) { Self::Campaign } else { Self::Chapter(chapter) };
        (is_first_win && of_chapter.all(is_won)).then_some(milestone)
    }

    fn fireworks(self) -> usize {
        match self {
            Self::None | Self::NewBest => 0,
            Self::Chapter(_) => 6,
            Self::Campaign => 18,
        }
    }

    /// How long its celebration lasts.
    pub fn seconds(self) -> f64 {
        CONFETTI.max(FIRST_STAR + self.fireworks() as f64 * FIREWORK_GAP + FIREWORK)
    }

    /// Draws its celebration as it is `age` seconds after the win.
    pub fn draw(self, canvas: &mut Canvas, window: Rect, age: f64) {
        match self {
            Self::NewBest => draw_gold_rain(canvas, window, (age / CONFETTI) as f32),
            _ => draw_confetti(canvas, window, (age / CONFETTI) as f32),
        }
        for index in 0..self.fireworks() {
            let [across, down, _] = scatter(index + 1);
            let centre =
                window.point() + window.size() * vec2(0.1 + 0.8 * across, 0.08 + 0.3 * down);
            let time = (age - FIRST_STAR - index as f64 * FIREWORK_GAP) / FIREWORK;
            let reach = 0.22 * window.size().min_element();
            draw_burst(canvas, centre, reach, time as f32, COLOURS[index % COLOURS.len()]);
        }
    }
}

/// How many stars have landed `age` seconds after a win, if there are as many.
pub fn stars_landed(age: f64) -> u8 {
    (0..3).filter(|&star| age >= landing(star)).count() as u8
}

fn landing(star: u8) -> f64 {
    FIRST_STAR + f64::from(star) * STAR_GAP
}

/// The earned stars that are still falling into their places about `centre`, and the sparks of
/// those that have just landed.
pub fn draw_arriving_stars(canvas: &mut Canvas, centre: Vec2, size: f32, earned: u8, age: f64) {
    for star in 0..earned {
        let place = centre + vec2((f32::from(star) - 1.0) * size * 1.02, 0.0);
        let to_go = ((landing(star) - age) / STAR_FALL) as f32;
        if (0.0..1.0).contains(&to_go) {
            let at = place - vec2(0.0, (1.0 - (1.0 - to_go).powi(2)) * size);
            canvas.icon(icons::STAR, at, size, ink::PALE_GOLD.with_alpha(1.0 - to_go));
        }
        draw_burst(canvas, place, size, ((age - landing(star)) / SPARKLE) as f32, ink::PALE_GOLD);
    }
}

fn draw_gold_rain(canvas: &mut Canvas, window: Rect, time: f32) {
    for index in (0..70).filter(|_| time < 1.0) {
        let [across, speed, delay] = scatter(index);
        let down = (time - 0.45 * delay) * (1.3 + 0.9 * speed) - 0.05;
        let centre = window.point() + window.size() * vec2(across, down);
        let colour = GOLDS[index % GOLDS.len()].with_alpha((4.0 * (1.0 - time)).min(1.0));
        canvas.icon(icons::STAR, centre, [14.0, 22.0][index % 2], colour);
    }
}
