//! The lane along the top, where each racer is as near the flag as their board is clear.

use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::people::{colour_of, draw_racer};
use super::rivals::progress;
use super::view::RaceView;
use crate::app::context::Ui;
use crate::gui::art::Icon;
use crate::gui::layout::Cut;

pub const FLAG: Icon = Icon::line("M5 22V3M5 4h15v10H5M10 4v10M15 4v10M5 9h15");
const PORTRAIT: f32 = 32.0;

pub fn draw(ui: &mut Ui<Action>, view: &RaceView, mut track: Rect) {
    let (theme, feed) = (ui.theme, &*view.feed);
    ui.icon(FLAG, track.take_right(26.0).center(), 24.0, theme.text);
    let lane = track.inset(18.0, 0.0).middle(track.w, 10.0);
    ui.fill(lane.inset(-10.0, 0.0), 5.0, theme.well);
    let (along, y) = (|seat| lane.w * progress(view, seat), lane.center().y);
    if let [seat] = view.shown[..] {
        ui.line(vec2(lane.x - 5.0, y), vec2(lane.x + along(seat), y), 10.0, colour_of(feed, seat));
    }
    let mut seats = view.rivals();
    // On a phone there is no room for them all, and their cards are just below.
    if (seats.len() + 1) as f32 * PORTRAIT > lane.w / 2.0 {
        for (index, seat) in seats.drain(..).enumerate() {
            let lift = [-20.0, 20.0, -13.0, 13.0, -6.0][index % 5];
            ui.disc(vec2(lane.x + along(seat), y + lift), 3.5, colour_of(feed, seat));
        }
    }
    seats.extend(&view.shown);
    seats.sort_by(|a, b| along(*a).total_cmp(&along(*b)));
    let wanted: Vec<f32> = seats.iter().map(|seat| along(*seat)).collect();
    for (seat, x) in seats.iter().zip(spread(&wanted, PORTRAIT, lane.w)) {
        let size = if view.shown.contains(seat) { PORTRAIT + 2.0 } else { PORTRAIT - 4.0 };
        draw_racer(ui, feed, *seat, vec2(lane.x + x, y), size);
    }
}

/// Points from 0 to `end`, in the order of `wanted` and near them, at least `gap` apart.
fn spread(wanted: &[f32], gap: f32, end: f32) -> Vec<f32> {
    let mut points = wanted.to_vec();
    let mut most = end;
    for (index, point) in points.iter_mut().enumerate().rev() {
        *point = point.min(most).max(index as f32 * gap);
        most = *point - gap;
    }
    points
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn portraits_keep_their_order_and_never_overlap() {
        assert_eq!(spread(&[0.0, 0.0, 0.0], 30.0, 200.0), [0.0, 30.0, 60.0]);
        assert_eq!(spread(&[10.0, 190.0, 200.0], 30.0, 200.0), [10.0, 170.0, 200.0]);
    }
}
