//! How the maze's three algorithms are doing: a table of their responses, and a plot of their costs.

use std::collections::VecDeque;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use super::experiment::NO_VALUE;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS};
use crate::gui::widgets::Surface;
use crate::lab::maze::{Algorithm, GENERATION_LIMITS, Race, Sample};

const LINE: f32 = 19.0;
const NAME_WIDTH: f32 = 66.0;
const PLOT_HEIGHT: f32 = 90.0;
const PLOTTED_GENERATIONS: usize = 120;
const FAINT: Color = Color::new(1.0, 1.0, 1.0, 0.7);
/// Each algorithm's pen. The lines often coincide, so each is thinner than the one under it.
const PENS: [(f32, Color); 3] = [(6.0, ink::VIOLET), (3.6, ink::SKY), (1.6, ink::GOLD)];

/// For each algorithm: what it does, how often it has been blocked, and how soon it recovered.
pub fn add_table(surface: &mut Surface, column: &mut Rect, race: &Race) {
    let cx = surface.cx;
    surface.caption(column, cx.text("lab.maze.results"));
    let card = column.row(7.0 * LINE + 1.5 * GAP);
    surface.fill(card, RADIUS, ink::NIGHT);
    let mut table = card.inset(GAP, 0.75 * GAP);
    let limits = GENERATION_LIMITS.map(|limit| limit.to_string());
    let heading = draw_shares(surface, table.take_top(LINE), &limits, FAINT);
    surface.label(cx.text("lab.maze.blocks"), heading, TextStyle::caption(FAINT).right());
    for (algorithm, (_, colour)) in Algorithm::ALL.into_iter().zip(PENS) {
        let (name, tally) = (cx.say(&algorithm.label()), race.tally(algorithm));
        let shares = match tally.percents() {
            Some(percents) => percents.map(|percent| format!("{percent:.0}%")),
            None => [NO_VALUE; 3].map(String::from),
        };
        let (mut row, style) = (
            draw_shares(surface, table.take_top(LINE), &shares, colour),
            TextStyle::caption(colour),
        );
        surface.label(&name, row.take_left(NAME_WIDTH), style.bold());
        surface.label(&tally.changes.to_string(), row, style.right());
        let what = cx.text(&format!("lab.maze.{}.what", algorithm.name()));
        surface.label(what, table.take_top(LINE), TextStyle::caption(FAINT));
    }
}

/// Fills the last three columns of `row`, and returns the rest of it.
fn draw_shares(surface: &mut Surface, mut row: Rect, shares: &[String; 3], colour: Color) -> Rect {
    let width = row.w * 0.19;
    for share in shares.iter().rev() {
        surface.label(share, row.take_right(width), TextStyle::caption(colour).right());
    }
    row
}

/// Each algorithm's best cost over the latest generations, with a rule at each change.
pub fn add_plot(surface: &mut Surface, column: &mut Rect, history: &VecDeque<Sample>) {
    let art = surface.cx.art();
    surface.caption(column, surface.cx.text("lab.maze.plot"));
    let (card, style) = (column.row(PLOT_HEIGHT), TextStyle::caption(FAINT));
    surface.fill(card, RADIUS, ink::NIGHT);
    let samples = || history.iter().skip(history.len().saturating_sub(PLOTTED_GENERATIONS));
    let costs = || samples().flat_map(|sample| sample.costs).flatten();
    let low = costs().min().unwrap_or(0) / 10 * 10;
    let high = (costs().max().unwrap_or(0) / 10 + 1) * 10;
    let mut area = card.inset(GAP, GAP / 2.0);
    let scale = area.take_left(style.width(&high.to_string(), art).max(22.0) + GAP);
    let axis = area.take_bottom(14.0);
    let area = area.inset(0.0, GAP);
    let height = |cost: usize| area.bottom() - area.h * (cost - low) as f32 / (high - low) as f32;
    let across = |index: usize| area.x + area.w * index as f32 / (PLOTTED_GENERATIONS - 1) as f32;
    for cost in [low, high] {
        let y = height(cost);
        surface.line(vec2(area.x, y), vec2(area.right(), y), 1.0, WHITE.with_alpha(0.12));
        surface.text(&cost.to_string(), vec2(scale.right() - GAP, y), style.right());
    }
    let first = samples().next().map_or(1, |sample| sample.generation);
    surface.label(&first.to_string(), axis, style);
    surface.label(&(first + PLOTTED_GENERATIONS - 1).to_string(), axis, style.right());
    for (index, _) in samples().enumerate().filter(|(_, sample)| sample.after_change) {
        let x = across(index);
        surface.line(vec2(x, area.y), vec2(x, area.bottom()), 1.0, ink::CORAL.with_alpha(0.45));
    }
    for (algorithm, (width, colour)) in PENS.into_iter().enumerate() {
        let point = |(index, sample): (usize, &Sample)| {
            Some(vec2(across(index), height(sample.costs[algorithm]?)))
        };
        let points: Vec<_> = samples().enumerate().map(point).collect();
        for leg in points.windows(2) {
            if let [Some(from), Some(to)] = *leg {
                surface.line(from, to, width, colour);
            }
        }
    }
}
