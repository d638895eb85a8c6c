//! While the storage refuses anything: trying again, and a sign on every screen.

use macroquad::math::{Rect, vec2};

use crate::app::context::Context;
use crate::gui::Wake;
use crate::gui::art::icons;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::text::Message;

const RETRY_SECONDS: f64 = 5.0;
/// Low enough to stay clear of the text in a screen's top bar.
const SIGN_HEIGHT: f32 = 14.0;

#[derive(Default)]
pub struct Unsaved {
    /// When to write again, if anything is unsaved.
    retry_at: Option<f64>,
}

impl Unsaved {
    /// Writes again if that is due, and says when saving stops or starts working.
    pub fn follow(&mut self, cx: &mut Context) {
        if self.retry_at.is_some_and(|due| due <= cx.shell.now) {
            cx.store.retry();
            self.retry_at = Some(cx.shell.now + RETRY_SECONDS);
        }
        match (self.retry_at, cx.store.has_unwritten()) {
            (None, true) => {
                self.retry_at = Some(cx.shell.now + RETRY_SECONDS);
                cx.complain(Message::new("store.cannot-save"));
            }
            (Some(_), false) => {
                self.retry_at = None;
                cx.shell.clear_notice();
                cx.inform(Message::new("store.saved-again"));
            }
            _ => {}
        }
    }

    pub fn wake(&self, cx: &Context) -> Wake {
        self.retry_at.map_or(Wake::Never, |due| Wake::After(due - cx.shell.now))
    }

    /// The words on the sign, while it is up.
    pub fn sign(&self, cx: &Context) -> Option<&'static str> {
        self.retry_at.map(|_| cx.text("store.unsaved"))
    }

    /// Hangs the sign from the top of the window. It takes no clicks and moves nothing.
    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(text) = self.sign(cx) else { return };
        let style = TextStyle::sized(11.0, ink::NIGHT).bold();
        let width = style.width(text, cx.art()) + SIGN_HEIGHT + 2.5 * GAP;
        let sign = cx.shell.window().take_top(SIGN_HEIGHT).middle(width, SIGN_HEIGHT);
        canvas.fill(Rect { y: sign.y - GAP, h: sign.h + GAP, ..sign }, GAP, ink::CORAL);
        let mut inside = sign.inset(GAP, 0.0).offset(vec2(0.0, -0.5));
        canvas.icon(icons::WARNING, inside.take_left(SIGN_HEIGHT).center(), 11.0, ink::NIGHT);
        canvas.label(text, inside, style.centred());
    }
}
