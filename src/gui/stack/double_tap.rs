//! The second half of a double tap must not press whatever the first half brought up.

use macroquad::math::Vec2;

const SECONDS: f64 = 0.5;
/// How far apart the halves may land, by mouse and by finger.
const REACH: [f32; 2] = [6.0, 24.0];

/// The latest press on a control.
#[derive(Default)]
pub struct DoubleTap(Option<Press>);

struct Press {
    at: Vec2,
    time: f64,
    /// The control that was there.
    id: String,
}

impl DoubleTap {
    /// Whether a press on the control `id` is meant for it, and not for one that was just there.
    pub fn admits(&mut self, id: &str, at: Vec2, is_touch: bool, now: f64) -> bool {
        let is_stray = self.0.as_ref().is_some_and(|first| {
            let is_near = first.at.distance(at) <= REACH[usize::from(is_touch)];
            is_near && now - first.time < SECONDS && first.id != id
        });
        if !is_stray {
            self.0 = Some(Press { at, time: now, id: id.to_owned() });
        }
        !is_stray
    }
}
