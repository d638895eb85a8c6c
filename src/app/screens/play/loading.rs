//! Waiting for a board's pictures, which a page may have to fetch.

use crate::app::assets::Readiness;
use crate::app::assets::worlds::World;
use crate::app::board::BoardView;
use crate::app::context::Context;
use crate::gui::art::emoji::Found;
use crate::text::Message;

/// How long a board waits for its author's pictures, in seconds. Others then stand in until they come.
const LONGEST_WAIT: f64 = 4.0;

pub struct Loading {
    pub since: f64,
}

impl Loading {
    /// The seconds still worth waiting. When there are none, `view` has been given its pictures.
    pub fn wait(&self, view: &mut BoardView, world: &World, cx: &mut Context) -> Option<f64> {
        view.face_plan.search(cx.art());
        view.can_draw_words();
        cx.fetch_pictures();
        let (own, left) =
            (view.face_plan.search(cx.art()), self.since + LONGEST_WAIT - cx.shell.now);
        let can_draw_words = view.can_draw_words();
        let is_coming = own.contains(&Found::Coming) || can_draw_words.is_none();
        match cx.assets.readiness(world, cx.shell.now) {
            Readiness::Within(seconds) => return Some(seconds),
            _ if is_coming && left > 0.0 => return Some(left),
            Readiness::Ready(pool) => view.use_pool(pool, cx.art()),
        }
        if can_draw_words == Some(false) {
            cx.inform(Message::new("words.undrawable"));
        } else if own.iter().any(|found| !matches!(found, Found::Here(_))) {
            cx.inform(Message::new("picture.stand-ins"));
        }
        None
    }
}
