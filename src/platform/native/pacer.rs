//! When the desktop draws. macroquad has no timed wake-up there, and does not wake for a drop or
//! a change of focus. So the next frame is always asked for, and does its waiting itself.

use std::cell::Cell;
use std::future::poll_fn;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::task::Poll;
use std::thread::sleep;
use std::time::{Duration, Instant};

use macroquad::miniquad::window::schedule_update;

use super::os::Events;

/// Where the driver does not wait for the display, this keeps an animation from taking a core.
const SHORTEST_FRAME: Duration = Duration::from_millis(7);
/// Where events cannot be waited for, they are looked for this often while a frame is due.
const LONGEST_SLEEP: Duration = Duration::from_millis(50);
/// They are also looked for this long after input, since more input often follows.
const LINGER: Duration = Duration::from_millis(300);
/// While a waker exists, a wait is interrupted this often to check it. That draws no frame.
const CHECK_WAKERS_EVERY: Duration = Duration::from_millis(8);

static WAKER_COUNT: AtomicUsize = AtomicUsize::new(0);
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_IN_FRAME: Cell<bool> = const { Cell::new(false) };
    static NEEDS_REDRAW: Cell<bool> = const { Cell::new(false) };
}

/// Lets another thread ask for a frame. miniquad's own way can panic the loop.
pub struct FrameWaker(());

impl FrameWaker {
    pub fn new() -> Self {
        WAKER_COUNT.fetch_add(1, SeqCst);
        Self(())
    }

    #[expect(clippy::unused_self, reason = "the flag is checked only while a waker exists")]
    pub fn wake(&self) {
        IS_WOKEN.store(true, SeqCst);
    }

    /// Whether a waker has asked for a frame, or still may.
    fn is_expected() -> bool {
        WAKER_COUNT.load(SeqCst) > 0 || IS_WOKEN.load(SeqCst)
    }
}

impl Drop for FrameWaker {
    fn drop(&mut self) {
        WAKER_COUNT.fetch_sub(1, SeqCst);
    }
}

pub struct Pacer {
    /// Absent on X11 with EGL, which does not reveal the window's connection.
    events: Option<Events>,
    due: Option<Instant>,
    music_due: Option<Instant>,
    last_frame: Instant,
    last_input: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            events: Events::of_window(),
            due: Some(now),
            music_due: None,
            last_frame: now,
            last_input: now,
        }
    }

    /// Waits until a frame is due, `take_input` finds some, or an event is ready for macroquad to
    /// read. macroquad reads it between this frame and the next. Meanwhile it calls `play_music`,
    /// which returns the seconds until it must be called again.
    pub fn rest(
        &mut self,
        mut take_input: impl FnMut() -> bool,
        mut play_music: impl FnMut() -> Option<f64>,
    ) {
        sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        loop {
            self.music_due = after(Instant::now(), play_music());
            let is_woken = IS_WOKEN.swap(false, SeqCst);
            if take_input() || NEEDS_REDRAW.take() || is_woken {
                self.last_input = Instant::now();
                break;
            }
            let Some(events) = &self.events else {
                sleep(self.time_left().unwrap_or(LONGEST_SLEEP).min(LONGEST_SLEEP));
                break;
            };
            if self.due.is_some_and(|due| due <= Instant::now()) || self.wait(events) {
                break;
            }
        }
        self.last_frame = Instant::now();
    }

    /// Until a frame or the music is due.
    fn time_left(&self) -> Option<Duration> {
        let soonest = self.due.into_iter().chain(self.music_due).min();
        soonest.map(|due| due.saturating_duration_since(Instant::now()))
    }

    /// Returns whether an event is ready. It gives up once something is due or a waker asks for a frame.
    fn wait(&self, events: &Events) -> bool {
        while FrameWaker::is_expected() {
            let limit = self.time_left().unwrap_or(CHECK_WAKERS_EVERY).min(CHECK_WAKERS_EVERY);
            if limit.is_zero() || IS_WOKEN.load(SeqCst) {
                return false;
            }
            if events.wait(Some(limit)) {
                return true;
            }
        }
        events.wait(self.time_left())
    }

    /// `delay` is the seconds until the next frame is due, if one is.
    pub fn plan_frame(&mut self, delay: Option<f64>) {
        self.due = after(self.last_frame, delay);
        let expects_more = FrameWaker::is_expected() || self.last_input.elapsed() < LINGER;
        if self.events.is_some() || self.time_left().is_some() || expects_more {
            schedule_update();
        }
    }
}

fn after(start: Instant, seconds: Option<f64>) -> Option<Instant> {
    start.checked_add(Duration::try_from_secs_f64(seconds?.max(0.0)).ok()?)
}

/// Windows and macOS may start a frame from within one that is waiting, for a file dialog or for
/// an event. Such a frame is left blank, and the one that was waiting draws the window again.
pub fn one_frame_at_a_time(frames: impl Future<Output = ()>) -> impl Future<Output = ()> {
    let mut frames = Box::pin(frames);
    poll_fn(move |context| {
        if IS_IN_FRAME.replace(true) {
            NEEDS_REDRAW.set(true);
            return Poll::Pending;
        }
        let progress = frames.as_mut().poll(context);
        IS_IN_FRAME.set(false);
        progress
    })
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Waker};

    use super::*;

    fn start_frame(frames: impl Future<Output = ()>) -> Poll<()> {
        Box::pin(one_frame_at_a_time(frames)).as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    #[test]
    fn a_frame_within_a_frame_is_skipped_and_made_up_for() {
        let outer = async {
            assert!(!NEEDS_REDRAW.get());
            assert_eq!(start_frame(async { panic!("it ran") }), Poll::Pending);
            assert!(NEEDS_REDRAW.get());
        };
        assert_eq!(start_frame(outer), Poll::Ready(()));
        assert_eq!(start_frame(async {}), Poll::Ready(()));
    }
}
