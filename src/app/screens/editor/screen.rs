//! The editor on the stack of screens.

use std::rc::Rc;

use macroquad::math::Rect;

use super::command::{Command, Page};
use super::layout::Layout;
use super::sources::{blank_draft, open_file, open_pasted};
use super::state::Editor;
use super::status::verdict;
use crate::app::context::{Context, Ui};
use crate::app::level_files::type_of;
use crate::app::report::Report;
use crate::board::Mark;
use crate::draft::has_mark;
use crate::gui::{Gesture, Screen, Wake};
use crate::level::{FileType, LevelSet};
use crate::platform::{Key, OpenedFile};

const PACK_SCREEN: &str = "editor-pack";

/// Opens the editor on the latest draft.
pub fn open_editor(cx: &mut Context) {
    let editor = editor_on(None, cx);
    cx.push(editor);
}

/// Opens the editor on the draft, and the screen, that it had before a reload.
pub fn reopen_editor(screen: &str, bookmark: &str, cx: &mut Context) {
    let mut editor = editor_on(Some(bookmark), cx);
    if screen == PACK_SCREEN {
        editor.page = Page::Pack;
    }
    cx.push(editor);
}

/// Opens the editor, and offers a set, or one of its levels, in place of the latest draft.
pub fn edit_from_set(set: &LevelSet, index: Option<usize>, cx: &mut Context) {
    let editor = editor_on(None, cx);
    editor.answer.give(Command::Take(Rc::new(set.clone()), index));
    cx.push(editor);
}

/// The editor on the draft in the slot of this name, else on the latest, else on a blank one.
fn editor_on(slot_name: Option<&str>, cx: &mut Context) -> Editor {
    let drafts = cx.store.drafts();
    let place = drafts.iter().position(|(slot, _)| Some(slot.name()) == slot_name).unwrap_or(0);
    let (slot, draft) = drafts.into_iter().nth(place).unzip();
    Editor::new(draft.unwrap_or_else(|| blank_draft(cx)), slot, cx.platform.random())
}

impl Screen<Context> for Editor {
    type Action = Command;

    fn name(&self) -> &'static str {
        let page = if self.page == Page::Pack { PACK_SCREEN } else { "editor" };
        self.card.as_ref().map_or(page, |card| card.name_and_title().0)
    }

    fn look(&self, _cx: &Context) -> Option<&'static str> {
        let world = self.world().filter(|world| self.page == Page::Level && !world.is_classic());
        world.map(|world| world.id)
    }

    fn view(&self, ui: &mut Ui<Command>) {
        if self.page == Page::Pack {
            self.draw_pack(ui);
            return self.draw_card(ui);
        }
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
        self.store_draft(cx);
        self.follow_pictures(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.card.take().is_some() || self.stroke.take().is_some() {
            return;
        }
        // A pack's list comes before its boards. One level's is only a side trip.
        match (self.page, self.draft.contents().is_pack()) {
            (Page::Level, true) => self.turn_page(Page::Pack, cx),
            (Page::Pack, false) => self.turn_page(Page::Level, cx),
            _ => cx.pop(),
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_used = self.press_key(key, cx);
        self.store_draft(cx);
        self.follow_pictures(cx);
        is_used
    }

    fn gesture(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        self.touch_board(gesture, &self.geometry_in(area), cx);
        if self.stroke.is_none() {
            self.store_draft(cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        open_pasted(text, cx).map(|command| self.act(command, cx)).is_some()
    }

    fn open(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        open_file(file).map(|command| self.act(command, cx)).is_some()
    }

    fn open_all(&mut self, files: &[OpenedFile], cx: &mut Context) -> bool {
        let has_image = files.iter().any(|file| type_of(file) == FileType::Picture);
        if has_image {
            self.open_picker(files, cx);
        }
        has_image
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.appraise(cx);
        self.follow_pictures(cx);
        self.follow_storage(cx);
        if self.stroke.is_none() {
            self.store_draft(cx);
            self.announce_status(cx);
        }
        Wake::now_if(!self.is_appraised())
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(command) = self.answer.take() {
            self.act(command, cx);
        }
        self.follow_pictures(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        (self.stroke, self.task) = (None, None);
        self.store_draft(cx);
    }

    fn bookmark(&self) -> Option<String> {
        Some(self.slot.as_ref().map_or("", |slot| slot.name()).to_owned())
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        if self.page == Page::Pack {
            let levels = self.draft.contents().levels().iter().zip(self.survey.all());
            let lines =
                levels.map(|(level, known)| format!("{}: {}", level.name, verdict(known, cx).1));
            return report.note("levels", lines.collect::<Vec<_>>());
        }
        let (status, shape) = (self.status(cx), &self.level().shape);
        self.view.report(report, &self.geometry_in(Layout::of(cx).board));
        report.board = Some(self.draft.rows());
        report.marks = (!shape.marks.is_empty()).then(|| shape.mark_rows());
        report.fuse = shape.fuse.filter(|_| has_mark(shape, Mark::Bomb));
        report.message = status.is_fault().then(|| status.text());
        report.note("status", status.text());
        report.note("finding", format!("{:?}", self.appraisal().finding));
        report.note("win_rate", self.appraisal().win_rate().filter(|_| self.appraisal().is_done()));
        report.note("faulty", serde_json::json!(self.appraisal().faulty_cells()));
        report.note("pictures", self.pictures_on_board(cx));
        report.note("name", self.level().name.clone());
    }
}
