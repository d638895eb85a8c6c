//! A list that is let go in mid-drag scrolls on, and slows to a stop.

/// The speed on letting go is that of the drag's last moments.
const RECENT_SECONDS: f64 = 0.1;
/// Input arrives a frame at a time, so no drag is known to be quicker than this.
const SHORTEST_SECONDS: f64 = 1.0 / 60.0;
/// The seconds in which a glide slows to about a third.
const FADE_SECONDS: f32 = 0.35;
/// In layout units a second.
const SLOWEST: f32 = 40.0;

#[derive(Default)]
pub struct Flick {
    /// When each recent part of the drag came, and how far it scrolled.
    recent: Vec<(f64, f32)>,
    speed: f32,
    glided_until: f64,
}

impl Flick {
    pub fn drag(&mut self, distance: f32, now: f64) {
        self.recent.retain(|(time, _)| now - time < RECENT_SECONDS);
        self.recent.push((now, distance));
    }

    pub fn release(&mut self, now: f64) {
        self.drag(0.0, now);
        let seconds = (now - self.recent[0].0 + SHORTEST_SECONDS) as f32;
        self.speed = self.recent.drain(..).map(|(_, distance)| distance).sum::<f32>() / seconds;
        self.glided_until = now;
    }

    pub fn is_gliding(&self) -> bool {
        self.speed.abs() > SLOWEST
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// How far it has scrolled since this was last called.
    pub fn glide(&mut self, now: f64) -> f32 {
        let seconds = (now - std::mem::replace(&mut self.glided_until, now)) as f32;
        let before = self.speed;
        self.speed *= (-seconds / FADE_SECONDS).exp();
        (before - self.speed) * FADE_SECONDS
    }
}
