//! How far something that happens in steps has been played, and the buttons that move it.

use macroquad::math::Rect;

use super::art::icons;
use super::layout::{Cut, GAP, ROW};
use super::shell::Shell;
use super::stack::Wake;
use super::widgets::{Button, Ui};
use crate::platform::Key;
use crate::text::Message;

/// Multiples of the normal speed.
const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// A slow frame counts as this many seconds, or as one step if that is longer.
const LONGEST_FRAME: f64 = 0.1;
/// Stands for the end, while that is not known.
const FAR: f64 = 1e15;
/// The least width of a button that suits a finger.
const NARROWEST: f32 = 40.0;

/// How the steps can be moved through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeline {
    /// Both ways, a whole step at a time.
    Steps,
    /// Both ways, gliding from each step to the next.
    Film,
    /// Only forwards, gliding.
    Live,
}

/// What the player asks of a playhead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Start,
    Back,
    RunOrPause,
    Forward,
    End,
    Slower,
    Faster,
    /// Faster, and from the fastest round to the slowest.
    NextSpeed,
}

impl Seek {
    pub fn of_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Home => Self::Start,
            Key::Char(',') => Self::Back,
            Key::Char('p' | 'P') => Self::RunOrPause,
            Key::Char('.') => Self::Forward,
            Key::End => Self::End,
            Key::Char('[') => Self::Slower,
            Key::Char(']') => Self::Faster,
            _ => return None,
        })
    }

    /// Likewise on a screen with no cursor, where the arrows, Enter and Space are free.
    pub fn of_free_key(key: Key) -> Option<Self> {
        match key {
            Key::Left => Some(Self::Back),
            Key::Right => Some(Self::Forward),
            Key::Enter | Key::Char(' ') => Some(Self::RunOrPause),
            _ => Self::of_key(key),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Playhead {
    timeline: Timeline,
    /// Steps a second at normal speed.
    rate: f64,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The last step, once that is known.
    length: Option<usize>,
    position: f64,
    /// The step at which it will stop.
    target: f64,
    is_running: bool,
}

impl Playhead {
    /// Paused at step 0. At normal speed it plays `rate` steps a second.
    pub fn new(timeline: Timeline, rate: f64) -> Self {
        let (speed, length) = (NORMAL_SPEED, None);
        Self { timeline, rate, speed, length, position: 0.0, target: 0.0, is_running: false }
    }

    /// Starts afresh on something else, at the speed that the player chose.
    pub fn load(&mut self, timeline: Timeline, rate: f64) {
        *self = Self { speed: self.speed, ..Self::new(timeline, rate) };
    }

    pub fn set_rate(&mut self, rate: f64) {
        self.rate = rate;
    }

    /// Sets the last step, where that is known. The playhead stops there.
    pub fn set_length(&mut self, length: Option<usize>) {
        self.length = length;
        if let Some(length) = length.filter(|_| self.is_at_end()) {
            self.stop_at(length as f64);
        }
    }

    /// The whole steps played.
    pub fn step(&self) -> usize {
        self.position as usize
    }

    /// The steps played, with the part of the next.
    pub fn position(&self) -> f64 {
        self.position
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whether it is running, or gliding to a step.
    pub fn is_moving(&self) -> bool {
        self.position < self.target
    }

    pub fn is_at_end(&self) -> bool {
        self.position >= self.length.map_or(FAR, |length| length as f64)
    }

    /// Plays on, or from the start if it is at the end.
    pub fn run(&mut self) {
        if self.is_at_end() {
            self.position = 0.0;
        }
        (self.target, self.is_running) = (FAR, true);
    }

    pub fn pause(&mut self) {
        if self.timeline == Timeline::Steps {
            self.position = self.position.floor();
        }
        (self.target, self.is_running) = (self.position.ceil(), false);
    }

    pub fn seek(&mut self, seek: Seek) {
        match seek {
            Seek::Back | Seek::End if self.timeline == Timeline::Live => {}
            Seek::Start => self.stop_at(0.0),
            Seek::Back => {
                self.pause();
                self.stop_at((self.target - 1.0).max(0.0));
            }
            Seek::RunOrPause if self.is_running => self.pause(),
            Seek::RunOrPause => self.run(),
            Seek::Forward => self.step_forward(),
            Seek::End => self.stop_at(FAR),
            Seek::Slower => self.speed = self.speed.saturating_sub(1),
            Seek::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Seek::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        self.set_length(self.length);
    }

    /// Lets time pass.
    pub fn tick(&mut self, seconds: f64) {
        let most = (LONGEST_FRAME * self.steps_a_second()).max(1.0);
        let steps = (seconds * self.steps_a_second()).min(most);
        self.position = self.target.min(self.position + steps);
        self.set_length(self.length);
    }

    /// Keeps it from running ahead of work that has only got to `position`.
    pub fn hold_back(&mut self, position: f64) {
        if self.is_moving() {
            self.position = self.position.min(position);
        }
    }

    /// When it will next have something new to show.
    pub fn wake(&self) -> Wake {
        if self.is_moving() && self.timeline == Timeline::Steps {
            Wake::After((1.0 - self.position.fract()) / self.steps_a_second())
        } else {
            Wake::now_if(self.is_moving())
        }
    }

    /// Adds the buttons `reset`, `step-back`, `run`, `step`, `finish` and `speed`: in a row one
    /// button high or, where `rect` is too narrow for that, in a block two wide and four high.
    pub fn add_buttons<A, C: AsRef<Shell>>(
        &self,
        ui: &mut Ui<A, C>,
        rect: Rect,
        action: impl Fn(Seek) -> A,
    ) {
        let (cx, places) = (ui.cx.as_ref(), button_places(rect));
        let (has_begun, has_more) = (self.position > 0.0, !self.is_at_end());
        let can_rewind = self.timeline != Timeline::Live;
        let label = |name: &str| cx.text(&format!("app.playhead.{name}"));
        let small =
            |id, icon, is_enabled| Button::new(id, label(id)).icon_only(icon).enabled(is_enabled);
        let (name, icon) =
            if self.is_running { ("pause", icons::PAUSE) } else { ("run", icons::PLAY) };
        let run = Button::new("run", label(name)).primary(true);
        let speed = Message::new("app.playhead.speed").with("speed", SPEEDS[self.speed]);
        let buttons = [
            (small("reset", icons::TO_START, has_begun), Seek::Start),
            (small("step-back", icons::STEP_BACK, can_rewind && has_begun), Seek::Back),
            (
                if places[2].w < 2.0 * ROW { run.icon_only(icon) } else { run.icon(icon) },
                Seek::RunOrPause,
            ),
            (small("step", icons::STEP_FORWARD, has_more), Seek::Forward),
            (small("finish", icons::TO_END, can_rewind && has_more), Seek::End),
            (Button::new("speed", cx.say(&speed)), Seek::NextSpeed),
        ];
        for (place, (button, seek)) in places.into_iter().zip(buttons) {
            ui.button(place, button, action(seek));
        }
    }

    fn steps_a_second(&self) -> f64 {
        self.rate * SPEEDS[self.speed]
    }

    fn stop_at(&mut self, position: f64) {
        (self.position, self.target, self.is_running) = (position, position, false);
    }

    fn step_forward(&mut self) {
        // Steps asked for in a hurry do not queue up behind the glide.
        let from = if self.is_running { self.position.floor() } else { self.target };
        (self.target, self.is_running) = (from + 1.0, false);
        let least = if self.timeline == Timeline::Steps { self.target } else { from };
        self.position = self.position.max(least);
    }
}

fn button_places(mut rect: Rect) -> Vec<Rect> {
    if rect.w < 6.0 * NARROWEST + 5.0 * GAP {
        rect = rect.middle(rect.w, 4.0 * ROW + 3.0 * GAP);
        let (run, steps, jumps) =
            (rect.row(ROW), rect.row(ROW).columns(2), rect.row(ROW).columns(2));
        return vec![jumps[0], steps[0], run, steps[1], jumps[1], rect.row(ROW)];
    }
    if rect.w < 7.0 * (ROW + GAP) + ROW {
        return rect.columns(6);
    }
    // With room to spare, Run is two buttons wide and shows its name.
    let mut places = rect.columns(7);
    places[2] = places.remove(3).combine_with(places[2]);
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_three(timeline: Timeline) -> Playhead {
        let mut playhead = Playhead::new(timeline, 2.0);
        playhead.set_length(Some(3));
        playhead
    }

    #[test]
    fn it_runs_to_the_end_and_from_there_starts_again() {
        let mut playhead = of_three(Timeline::Steps);
        playhead.seek(Seek::RunOrPause);
        assert_eq!(playhead.wake(), Wake::After(0.5));
        for step in [1, 2, 3, 3] {
            playhead.tick(60.0);
            assert_eq!(playhead.step(), step, "a slow frame skips no step");
        }
        assert_eq!((playhead.is_running(), playhead.wake()), (false, Wake::Never));
        playhead.seek(Seek::RunOrPause);
        assert_eq!((playhead.step(), playhead.is_running()), (0, true));
    }

    #[test]
    fn whole_steps_count_from_the_one_on_show() {
        for (seek, step) in [(Seek::Back, 0), (Seek::RunOrPause, 1), (Seek::Forward, 2)] {
            let mut playhead = of_three(Timeline::Steps);
            playhead.run();
            playhead.tick(0.4);
            playhead.tick(0.4);
            playhead.seek(seek);
            assert_eq!((playhead.step(), playhead.is_moving()), (step, false), "{seek:?}");
        }
    }

    #[test]
    fn a_film_glides_to_its_next_step() {
        let mut playhead = of_three(Timeline::Film);
        playhead.seek(Seek::Forward);
        playhead.tick(0.25);
        assert_eq!((playhead.step(), playhead.wake()), (0, Wake::Now));
        playhead.tick(0.5);
        assert_eq!((playhead.step(), playhead.wake()), (1, Wake::Never));
    }

    #[test]
    fn a_jump_to_an_unknown_end_lands_once_it_is_known() {
        let mut playhead = Playhead::new(Timeline::Steps, 1.0);
        playhead.seek(Seek::End);
        playhead.hold_back(2.0);
        playhead.set_length(Some(7));
        assert_eq!((playhead.step(), playhead.is_at_end()), (7, true));
    }
}
