//! What the editor holds.

use super::document::Document;
use super::painter::Painter;
use crate::app::assets::worlds::World;
use crate::app::context::Context;
use crate::app::route::{Card, Page};
use crate::text::printable;

pub struct Editor {
    pub doc: Document,
    pub painter: Painter,
    pub page: Page,
    pub card: Option<Card>,
    /// The status that a screen reader was last told.
    pub announced: String,
}

impl Editor {
    pub fn new(doc: Document, page: Page) -> Self {
        Self { doc, painter: Painter::new(), page, card: None, announced: String::new() }
    }

    pub fn turn_page(&mut self, page: Page, cx: &mut Context) {
        (self.page, self.card, self.doc.task) = (page, None, None);
        cx.shell.clear_notice();
        match page {
            Page::Pack => cx.announce(cx.text("pack.title")),
            Page::Level => cx.announce(&printable(&self.doc.level().name)),
        }
    }

    /// The world of the level on the board or, in the list, the one that every level has.
    pub fn world(&self) -> Option<&'static World> {
        let (world, levels) =
            (World::of_level(self.doc.level()), self.doc.draft.contents().levels());
        let is_shared = || levels.iter().all(|level| World::of_level(level).id == world.id);
        (self.page == Page::Level || is_shared()).then_some(world)
    }
}
