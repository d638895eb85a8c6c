//! The stack of screens. Input goes to the one on top.

mod double_tap;
mod flick;
mod layer;
mod screen;

use macroquad::math::Vec2;

use super::draw::Canvas;
use super::layout::Cut;
use super::widgets::{Control, View};
use crate::platform::{Key, Phase, Pointer};
use double_tap::DoubleTap;
use layer::Layer;
pub use screen::{Event, Gesture, Host, Navigation, Screen, Style, Wake};

pub struct Stack<C> {
    /// The first screen, which is never closed, and then those opened over it.
    layers: Vec<Layer<C>>,
    double_tap: DoubleTap,
}

impl<C: Host> Stack<C> {
    pub fn new(first: impl Screen<C>, cx: &mut C) -> Self {
        let mut stack =
            Self { layers: vec![Layer::new(Box::new(first))], double_tap: DoubleTap::default() };
        stack.screen().enter(cx);
        stack
    }

    fn top(&mut self) -> &mut Layer<C> {
        self.layers.last_mut().expect("the first screen is never closed")
    }

    /// The screen in use.
    pub fn screen(&mut self) -> &mut dyn Screen<C> {
        &mut *self.top().screen
    }

    /// Every open screen, from the first up.
    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen<C>> {
        self.layers.iter().map(|layer| &*layer.screen)
    }

    /// The lowest screen that shows.
    fn base(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.screen.style().is_overlay).unwrap_or(0)
    }

    /// The world of the highest screen that has one, and whether that screen shows.
    pub fn world(&self) -> Option<(&'static str, bool)> {
        let mut layers = self.layers.iter().enumerate().rev();
        layers.find_map(|(index, layer)| {
            let style = layer.screen.style();
            Some((style.world?, index >= self.base() && !style.is_plain))
        })
    }

    /// How the screen in use now looks.
    pub fn view(&mut self, cx: &C) -> View {
        self.top().settled_view(cx)
    }

    pub fn focused<'a>(&mut self, view: &'a View) -> Option<&'a Control> {
        self.top().focused(view)
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut C) {
        cx.as_mut().pointer = (!pointer.is_touch()).then_some(at);
        if phase == Phase::Down {
            cx.as_mut().uses_keyboard = false;
            cx.as_mut().expire_notice(true);
            if let Some(control) = self.view(cx).control_at(at)
                && !self.double_tap.admits(&control.id, at, pointer.is_touch(), cx.as_ref().now)
            {
                return;
            }
        }
        self.top().pointer(pointer, phase, at, cx);
        drop_notice_if_leaving(cx);
    }

    /// `notches` is positive away from the user.
    pub fn wheel(&mut self, notches: f32, cx: &mut C) {
        let at = cx.as_ref().pointer.unwrap_or(cx.as_ref().size / 2.0);
        self.top().wheel(notches, at, cx);
    }

    /// Returns whether the key meant anything to the screen in use.
    pub fn key(&mut self, key: Key, cx: &mut C) -> bool {
        cx.as_mut().uses_keyboard = true;
        cx.as_mut().pointer = None;
        cx.as_mut().expire_notice(true);
        let is_used = self.top().key(key, cx);
        drop_notice_if_leaving(cx);
        is_used
    }

    pub fn can_go_back(&self) -> bool {
        self.layers.len() > 1 || self.layers[0].screen.style().takes_back
    }

    pub fn back(&mut self, cx: &mut C) {
        self.top().back(cx);
        drop_notice_if_leaving(cx);
    }

    /// Tells the screen in use that it no longer is.
    pub fn suspend(&mut self, cx: &mut C) {
        self.top().release_all();
        self.screen().handle(Event::Suspend, cx);
    }

    /// Makes the changes of screen that have been asked for, and returns whether there were any.
    pub fn navigate(&mut self, cx: &mut C) -> bool {
        let is_asked = !cx.navigation().is_empty();
        while !cx.navigation().is_empty() {
            match cx.navigation().remove(0) {
                Navigation::Push(screen) => self.change(self.layers.len(), Some(screen), cx),
                Navigation::Pop => self.change(self.layers.len().max(2) - 1, None, cx),
                Navigation::Replace(screen) => self.change(self.layers.len() - 1, Some(screen), cx),
                Navigation::Home => self.change(1, None, cx),
                Navigation::Answer(action) => self.screen().take_answer(action, cx),
                Navigation::ScrollToTop => self.top().scroll_to_top(),
            }
        }
        is_asked
    }

    /// Closes all but the lowest `kept` screens, and opens `new` over them.
    fn change(&mut self, kept: usize, new: Option<Box<dyn Screen<C>>>, cx: &mut C) {
        self.suspend(cx);
        cx.as_mut().drop_old_notice(true);
        for mut closed in self.layers.drain(kept..).rev() {
            closed.screen.handle(Event::Close, cx);
        }
        self.layers.extend(new.map(Layer::new));
        self.screen().enter(cx);
        self.top().announce_focus(cx);
    }

    /// Gives the screen in use its frame, and returns when the next is due.
    pub fn update(&mut self, cx: &mut C) -> Wake {
        let is_gliding = self.top().glide(cx);
        self.screen().update(cx).sooner(Wake::now_if(is_gliding || !cx.navigation().is_empty()))
    }

    /// The picture of every screen that shows, and when it will change by itself.
    pub fn draw(&mut self, cx: &mut C) -> (Canvas, Wake) {
        let wake = cx.as_mut().expire_notice(false).map_or(Wake::Never, Wake::After);
        let (top, theme, mut canvas) =
            (self.view(cx), cx.as_ref().theme, Canvas::new(cx.as_ref().art().clone()));
        let window = cx.as_ref().window().inset(-2.0, -2.0);
        match cx.as_ref().scenery {
            Some(scenery) => canvas.backdrop(scenery, cx.as_ref().window()),
            None => canvas.gradient(window, 0.0, theme.backdrop_top, theme.backdrop_bottom),
        }
        let base = self.base();
        // What lies under a dialog shows no focus and no hover.
        let (uses_keyboard, pointer) =
            (std::mem::take(&mut cx.as_mut().uses_keyboard), cx.as_mut().pointer.take());
        for layer in &self.layers[base..self.layers.len() - 1] {
            canvas.append(layer.view(cx).canvas);
        }
        cx.as_mut().uses_keyboard = uses_keyboard;
        cx.as_mut().pointer = pointer;
        canvas.append(top.canvas);
        cx.as_ref().draw_notice(&mut canvas, top.notice_area);
        (canvas, wake.sooner(Wake::now_if(top.is_changing)))
    }
}

/// A problem outlasts a change of screen only where the player did not ask for the change.
fn drop_notice_if_leaving(cx: &mut impl Host) {
    if !cx.navigation().is_empty() {
        cx.as_mut().drop_old_notice(false);
    }
}
