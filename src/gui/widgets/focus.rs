//! Where Tab and the arrow keys take the focus.

use macroquad::math::Vec2;

use super::surface::{Control, View};

pub fn next_in_order<'a>(view: &'a View, from: &'a Control, forwards: bool) -> &'a Control {
    let mut ring: Vec<&Control> = view.controls.iter().collect();
    if !forwards {
        ring.reverse();
    }
    let start = ring.iter().position(|control| control.id == from.id).unwrap_or(0);
    ring.rotate_left(start + 1);
    ring.into_iter().find(|control| control.is_enabled).unwrap_or(from)
}

pub fn nearest_towards<'a>(view: &'a View, from: &Control, direction: Vec2) -> Option<&'a Control> {
    let cost = |control: &Control| {
        let offset = control.rect.center() - from.rect.center();
        let gap = offset.abs() - (control.rect.size() + from.rect.size()) / 2.0;
        let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.perp().abs()).max(0.0));
        let is_ahead = offset.dot(direction) > 0.0 && ahead > -1.0;
        is_ahead
            .then(|| (ahead + 3.0 * aside + 0.01 * offset.length()) * 100.0)
            .map(|cost| cost as i64)
    };
    let candidates = view.controls.iter().filter(|control| control.is_enabled);
    candidates
        .filter_map(|control| Some((cost(control)?, control)))
        .min_by_key(|(cost, _)| *cost)
        .map(|(_, c)| c)
}
