//! The plot of each algorithm's best cost by generation.

use std::collections::VecDeque;

use lianliankan::internal::lab::maze::{Algorithm, Sample};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Surface;

const GENERATIONS: usize = 120;
/// The lines often coincide, so each is thinner than the one under it.
const PENS: [(f32, Color); 3] = [(6.0, ink::VIOLET), (3.6, ink::SKY), (1.6, ink::GOLD)];

pub fn draw(surface: &mut Surface, rect: Rect, history: &VecDeque<Sample>) {
    let (mut area, style) =
        (rect.inset(GAP * 1.5, GAP / 2.0), TextStyle::caption(WHITE.with_alpha(0.75)));
    let cells = area.take_top(24.0).columns(PENS.len());
    for ((mut cell, algorithm), (width, colour)) in cells.into_iter().zip(Algorithm::ALL).zip(PENS)
    {
        let (sample, name) = (cell.take_left(20.0).center(), surface.cx.say(&algorithm.label()));
        surface.line(sample - vec2(7.0, 0.0), sample + vec2(3.0, 0.0), width.max(2.5), colour);
        surface.label(&name, cell, style);
    }
    let samples = || history.iter().skip(history.len().saturating_sub(GENERATIONS));
    let costs = || samples().flat_map(|sample| sample.costs);
    let (low, high) =
        (costs().min().unwrap_or(0) / 10 * 10, (costs().max().unwrap_or(0) / 10 + 1) * 10);
    let first = samples().next().map_or(1, |sample| sample.generation);
    let scale = area.take_left(style.width(&high.to_string()).max(22.0) + GAP);
    let axis = area.take_bottom(16.0);
    let area = area.inset(0.0, GAP * 0.75);
    let height = |cost: usize| area.bottom() - area.h * (cost - low) as f32 / (high - low) as f32;
    let across = |index: usize| area.x + area.w * index as f32 / (GENERATIONS - 1) as f32;
    let rule = WHITE.with_alpha(0.12);
    for cost in [low, high] {
        surface.line(vec2(area.x, height(cost)), vec2(area.right(), height(cost)), 1.0, rule);
        surface.text(&cost.to_string(), vec2(scale.right() - GAP, height(cost)), style.right());
    }
    surface.label(&first.to_string(), axis, style);
    surface.label(&(first + GENERATIONS - 1).to_string(), axis, style.right());
    for (index, _) in samples().enumerate().filter(|(_, sample)| sample.after_change) {
        surface.line(
            vec2(across(index), area.y),
            vec2(across(index), area.bottom()),
            1.0,
            ink::CORAL.with_alpha(0.45),
        );
    }
    for (kind, (width, colour)) in PENS.into_iter().enumerate() {
        let points = || {
            samples()
                .enumerate()
                .map(|(index, sample)| vec2(across(index), height(sample.costs[kind])))
        };
        points().zip(points().skip(1)).for_each(|(from, to)| surface.line(from, to, width, colour));
    }
}
