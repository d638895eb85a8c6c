//! What the editor holds, and keeping all of it in step with the draft.

use macroquad::math::Rect;

use super::brush::Brush;
use super::command::Task;
use super::pictures::Preview;
use crate::app::board::{BoardView, Geometry};
use crate::app::context::Context;
use crate::app::route::{Card, Page};
use crate::draft::{Appraisal, Contents, Draft, Survey};
use crate::level::Level;
use crate::store::DraftSlot;

/// Painting in progress, which is undone as one.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub device: Device,
    pub began_at: f64,
    pub has_painted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
    /// The cursor, with its pen down.
    Keyboard,
}

/// Where the draft stands with its entry in "My levels".
#[derive(Clone, Copy, Default)]
pub struct Listing {
    /// Whether the entry was written since the editor was opened, so that Save need not ask.
    pub is_own: bool,
    /// Whether the draft as it stands is listed, and waits only for the storage to take it.
    pub is_unwritten: bool,
}

pub struct Editor {
    pub draft: Draft,
    pub slot: Option<DraftSlot>,
    /// Whether the draft has changed since it was stored.
    pub is_dirty: bool,
    pub listing: Listing,
    pub survey: Survey,
    pub page: Page,
    /// Deals a level that has no seed of its own.
    pub seed: u64,
    /// Whether dealt tiles show the faces of that deal.
    pub shows_deal: bool,
    /// What is to be done as soon as the deal is ready.
    pub task: Option<Task>,
    /// The status that a screen reader was last told.
    pub announced: String,
    pub brush: Brush,
    pub stroke: Option<Stroke>,
    pub view: BoardView,
    pub preview: Preview,
    pub card: Option<Card>,
}

impl Editor {
    pub fn new(draft: Draft, slot: Option<DraftSlot>, seed: u64) -> Self {
        Self {
            survey: Survey::new(draft.contents(), seed),
            page: Page::Level,
            view: board_view(),
            preview: Preview::default(),
            shows_deal: has_pictures_to_deal(&draft),
            draft,
            slot,
            is_dirty: false,
            listing: Listing::default(),
            seed,
            task: None,
            announced: String::new(),
            brush: Brush::default(),
            stroke: None,
            card: None,
        }
    }

    pub fn level(&self) -> &Level {
        self.draft.level()
    }

    /// What is known of the level on the board.
    pub fn appraisal(&self) -> &Appraisal {
        &self.survey.all()[self.draft.contents().current()]
    }

    /// Never transposed: an author draws the level the way up that it is written.
    pub fn geometry_in(&self, area: Rect) -> Geometry {
        let shape = &self.level().shape;
        Geometry::oriented(area, shape.rows, shape.cols, self.view.camera, false)
    }

    pub fn is_pen_down(&self) -> bool {
        self.stroke.is_some_and(|stroke| stroke.device == Device::Keyboard)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        if self.draft.edit(change) {
            self.follow_draft();
        }
    }

    /// Changes the level on the board or, in the list of levels, all of them.
    pub fn edit_shown(&mut self, change: impl FnMut(&mut Level)) {
        let page = self.page;
        self.draft.edit_pack(|pack| page.change(pack, change));
        self.follow_draft();
    }

    /// Changes the pack, which gets a name as soon as it is one.
    pub fn edit_pack(&mut self, cx: &Context, change: impl FnOnce(&mut Contents)) {
        let named = |pack: &mut Contents| {
            change(pack);
            if pack.is_pack() && pack.name.is_none() {
                pack.name = Some(cx.text("pack.untitled").to_owned());
            }
        };
        if self.draft.edit_pack(named) {
            self.follow_turn();
        }
    }

    /// Catches up with a change that may have put another level on the board.
    pub fn follow_turn(&mut self) {
        (self.view, self.preview) = (board_view(), Preview::default());
        self.shows_deal = has_pictures_to_deal(&self.draft);
        self.follow_draft();
    }

    pub fn replace_draft(&mut self, draft: Draft) {
        self.listing.is_own &= draft.entry == self.draft.entry;
        (self.draft, self.card) = (draft, None);
        self.follow_turn();
    }

    /// Catches up with a change to the draft.
    pub fn follow_draft(&mut self) {
        let (level, cursor) = (self.draft.level(), &mut self.view.cursor);
        self.survey.follow(self.draft.contents(), self.seed);
        cursor.row = cursor.row.min(level.shape.rows as i32 - 1);
        cursor.col = cursor.col.min(level.shape.cols as i32 - 1);
        (self.is_dirty, self.task, self.listing.is_unwritten) = (true, None, false);
    }

    pub fn store_draft(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_dirty) {
            cx.store.keep_draft(&mut self.slot, &self.draft, cx.platform.random());
        }
    }
}

fn has_pictures_to_deal(draft: &Draft) -> bool {
    draft.level().letters || !draft.level().pictures.listed().is_empty()
}

/// Its faces come from the preview.
fn board_view() -> BoardView {
    BoardView::new("board", &[])
}
