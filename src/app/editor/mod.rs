//! The level editor. Every change goes to a [`Draft`], which is stored and appraised at once.

mod board;
mod cards;
mod commands;
mod controls;
mod files;
mod layout;
mod numbers;
mod options;
mod shelf;
mod status;
mod tools;

use lianliankan::internal::board::Slot;
use lianliankan::internal::draft::{Appraisal, Draft, Mirror};
use lianliankan::internal::solve::SLICE;
use lianliankan::internal::store::DraftSlot;
use lianliankan::{Kind, Level, Pos};
use macroquad::math::Rect;

use crate::app::board_view::Geometry;
use crate::app::context::{Context, Ui};
use crate::app::dialogs::Answer;
use crate::app::faces::Faces;
use crate::app::report::Report;
use crate::gui::Camera;
use crate::gui::{Gesture, Screen, Wake};
use crate::platform::{Key, OpenedFile};
use cards::Card;
use commands::{Command, Errand};
use controls::Stroke;
pub use files::draft_in_set;
use layout::Layout;

/// What a press on the board does.
#[derive(Clone, Copy)]
struct Brush {
    slot: Slot,
    /// The fixed tile chosen last, whether or not it is in use.
    kind: Kind,
    fills: bool,
    mirror: Mirror,
}

struct Editor {
    draft: Draft,
    slot: Option<DraftSlot>,
    /// Whether the draft has changed since it was stored.
    is_dirty: bool,
    answer: Answer<Command>,
    appraisal: Appraisal,
    /// Deals a level that has no seed of its own.
    seed: u64,
    /// Whether dealt tiles show the faces of that deal.
    shows_deal: bool,
    /// What is to be done as soon as the deal is ready.
    errand: Option<Errand>,
    /// The status that a screen reader last heard.
    heard: String,
    brush: Brush,
    stroke: Option<Stroke>,
    cursor: Pos,
    camera: Camera,
    card: Option<Card>,
}

/// Opens the editor on the latest draft, and offers `level` in its place.
pub fn open_editor(level: Option<Draft>, cx: &mut Context) {
    let (slot, draft) = cx.store.drafts().into_iter().next().unzip();
    let (draft, seed) = (draft.unwrap_or_else(|| files::blank_draft(cx)), cx.platform.random());
    let (kind, mirror) = (Kind::new(0), Mirror::default());
    let answer = Answer::default();
    if let Some(level) = level {
        answer.give(Command::Offer(Box::new(level)));
    }
    cx.push(Editor {
        appraisal: Appraisal::new(draft.level(), seed),
        draft,
        slot,
        is_dirty: false,
        answer,
        seed,
        shows_deal: false,
        errand: None,
        heard: String::new(),
        brush: Brush { slot: Slot::Dealt, kind, fills: false, mirror },
        stroke: None,
        cursor: Pos::default(),
        camera: Camera::default(),
        card: None,
    });
}

impl Editor {
    fn level(&self) -> &Level {
        self.draft.level()
    }

    fn faces(&self, cx: &Context) -> Faces {
        Faces::new(cx.settings().tiles, &self.level().labels, 0)
    }

    /// Never transposed: an author draws the level the way up that it is written.
    fn geometry_in(&self, area: Rect) -> Geometry {
        let shape = &self.level().shape;
        Geometry::oriented(area, shape.rows, shape.cols, self.camera, false)
    }

    fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        if self.draft.edit(change) {
            self.follow_draft();
        }
    }

    /// Catches up with a change to the draft.
    fn follow_draft(&mut self) {
        let level = self.draft.level();
        self.appraisal.follow(level, self.seed);
        self.cursor.row = self.cursor.row.min(level.shape.rows as i32 - 1);
        self.cursor.col = self.cursor.col.min(level.shape.cols as i32 - 1);
        (self.is_dirty, self.errand) = (true, None);
    }

    fn store(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_dirty) {
            cx.store.keep_draft(&mut self.slot, &self.draft, cx.platform.random());
        }
    }

    /// Spends this frame's share of work on the appraisal.
    fn appraise(&mut self, cx: &mut Context) {
        cx.work(|| {
            self.appraisal.step(SLICE);
            self.appraisal.is_done().then_some(())
        });
        self.try_errand(cx);
    }
}

impl Screen<Context> for Editor {
    type Action = Command;

    fn name(&self) -> &'static str {
        self.card.map_or("editor", Card::name)
    }

    fn view(&self, ui: &mut Ui<Command>) {
        let layout = Layout::of(ui.cx);
        self.draw_board(ui, &self.geometry_in(layout.board));
        self.draw_status(ui, layout.status);
        ui.set_notice_area(layout.notices);
        self.draw_tools(ui, &layout);
        if let Some(panel) = layout.options {
            self.draw_options_panel(ui, panel);
        }
        self.draw_card(ui);
    }

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.run(command, cx);
        self.store(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.card.take().is_none() && self.stroke.take().is_none() {
            cx.pop();
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_used = self.press_key(key, cx);
        self.store(cx);
        is_used
    }

    fn gesture(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        self.touch_board(gesture, &self.geometry_in(area), cx);
        if self.stroke.is_none() {
            self.store(cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.act(Command::OpenLink(text.to_owned()), cx);
        true
    }

    fn open(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        if let Some(command) = files::open_file(file, cx) {
            self.act(command, cx);
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.appraise(cx);
        if self.stroke.is_none() {
            self.store(cx);
            self.announce_status(cx);
        }
        Wake::now_if(!self.appraisal.is_done())
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(command) = self.answer.take() {
            self.act(command, cx);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        (self.stroke, self.errand) = (None, None);
        self.store(cx);
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let status = self.status(cx);
        report.board = Some(self.draft.rows());
        report.centres = Some(self.geometry_in(Layout::of(cx).board).centres());
        report.message = status.is_fault().then(|| status.text());
        report.note("status", status.text());
        report.note("finding", format!("{:?}", self.appraisal.finding));
        report.note("win_rate", self.appraisal.win_rate().filter(|_| self.appraisal.is_done()));
        report.note("marked", serde_json::json!(self.odd_cells().collect::<Vec<_>>()));
        report.note("name", self.level().name.clone());
        report.note("cursor", vec![self.cursor.row, self.cursor.col]);
    }
}
