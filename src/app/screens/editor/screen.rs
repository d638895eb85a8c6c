//! The editor on the stack of screens.

use std::rc::Rc;

use macroquad::math::Rect;

use super::board::{draw_board, pictures_on_board};
use super::cards::draw_card;
use super::command::Command;
use super::document::Document;
use super::layout::Layout;
use super::options::draw_options_panel;
use super::pack_view::draw_pack;
use super::saving::follow_storage;
use super::shortcuts::command_of;
use super::sources::{self, blank_draft, open_file, open_pasted};
use super::state::Editor;
use super::status::{announce_status, draw_status, status, verdict};
use super::tasks::{appraise, is_appraised};
use super::tools::draw_tools;
use crate::app::context::{Context, Ui};
use crate::app::level_files::type_of;
use crate::app::report::Report;
use crate::app::route::{Page, Route};
use crate::board::Mark;
use crate::draft::has_mark;
use crate::gui::{Event, Gesture, Screen, Style, Wake};
use crate::level::FileType;
use crate::platform::Key;
use crate::store::SetEntry;

/// Opens the editor on the latest draft.
pub fn open_editor(cx: &mut Context) {
    reopen_editor(None, Page::Level, cx);
}

/// Opens the editor on the draft, and the page, that it had before a reload.
pub fn reopen_editor(draft: Option<&str>, page: Page, cx: &mut Context) {
    let editor = Editor::new(document(draft, cx), page);
    cx.push(editor);
}

/// Opens the editor, and offers a set, or one of its levels, in place of the latest draft.
pub fn edit_from_set(entry: &SetEntry, index: Option<usize>, cx: &mut Context) {
    if sources::is_word_list(&entry.set, index) {
        return sources::edit_words(&entry.set, Some(entry.id.clone()), cx);
    }
    open_editor(cx);
    cx.answer(Command::Take(Rc::new(entry.set.clone()), index, Some(entry.id.clone())));
}

/// The draft in the slot of this name, else the latest, else a blank one.
fn document(slot_name: Option<&str>, cx: &mut Context) -> Document {
    let drafts = cx.store.drafts();
    let place = drafts.iter().position(|(slot, _)| Some(slot.name()) == slot_name).unwrap_or(0);
    let (slot, draft) = drafts.into_iter().nth(place).unzip();
    Document::new(draft.unwrap_or_else(|| blank_draft(cx)), slot, cx.platform.random())
}

impl Editor {
    fn go_back(&mut self, cx: &mut Context) {
        if self.card.take().is_some() || self.painter.stroke.take().is_some() {
            return;
        }
        // A pack's list comes before its boards. One level's is only a side trip.
        match (self.page, self.doc.draft.contents().is_pack()) {
            (Page::Level, true) => self.turn_page(Page::Pack, cx),
            (Page::Pack, false) => self.turn_page(Page::Level, cx),
            _ => cx.pop(),
        }
    }

    fn take_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_used = match command_of(self, key) {
            _ if self.card.is_some() => false,
            Some(command) => {
                self.run(command, cx);
                true
            }
            None => self.page == Page::Level && self.painter.press_key(&mut self.doc, key, cx),
        };
        self.doc.store_draft(cx);
        self.painter.follow(&mut self.doc, cx);
        is_used
    }

    fn touch(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        let geometry = self.painter.geometry_in(&self.doc, area);
        self.painter.touch_board(&mut self.doc, gesture, &geometry, cx);
        if self.painter.stroke.is_none() {
            self.doc.store_draft(cx);
        }
    }
}

impl Screen<Context> for Editor {
    type Action = Command;

    fn route(&self, _cx: &Context) -> Route {
        let draft = self.doc.slot.as_ref().map(|slot| slot.name().to_owned());
        Route::Editor { draft, page: self.page, card: self.card.clone() }
    }

    fn style(&self) -> Style {
        let world = self.world().filter(|world| self.page == Page::Level && !world.is_classic());
        Style { world: world.map(|world| world.id), ..Style::default() }
    }

    fn view(&self, ui: &mut Ui<Command>) {
        if self.page == Page::Pack {
            draw_pack(self, ui);
            return draw_card(self, ui);
        }
        let layout = Layout::of(ui.cx);
        draw_board(self, ui, &self.painter.geometry_in(&self.doc, layout.board));
        draw_status(self, ui, layout.status);
        ui.set_notice_area(layout.notices);
        draw_tools(self, ui, &layout);
        if let Some(panel) = layout.options {
            draw_options_panel(self, ui, panel);
        }
        draw_card(self, ui);
    }

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.run(command, cx);
        self.doc.store_draft(cx);
        self.painter.follow(&mut self.doc, cx);
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => self.go_back(cx),
            Event::Key(key) => return self.take_key(key, cx),
            Event::Gesture(gesture, area) => self.touch(gesture, area, cx),
            Event::Paste(text) => {
                return open_pasted(text, cx).map(|command| self.act(command, cx)).is_some();
            }
            Event::Files(files) if files.iter().any(|file| type_of(file) == FileType::Picture) => {
                self.open_picker(files, cx);
            }
            Event::Files([file]) => {
                return open_file(file).map(|command| self.act(command, cx)).is_some();
            }
            Event::Suspend => {
                (self.painter.stroke, self.doc.task) = (None, None);
                self.doc.store_draft(cx);
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        appraise(self, cx);
        self.painter.follow(&mut self.doc, cx);
        follow_storage(self, cx);
        if self.painter.stroke.is_none() {
            self.doc.store_draft(cx);
            announce_status(self, cx);
        }
        Wake::now_if(!is_appraised(self))
    }

    fn enter(&mut self, cx: &mut Context) {
        self.painter.follow(&mut self.doc, cx);
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        if self.page == Page::Pack {
            let levels = self.doc.draft.contents().levels().iter().zip(self.doc.survey.all());
            let lines =
                levels.map(|(level, known)| format!("{}: {}", level.name, verdict(known, cx).1));
            return report.note("levels", lines.collect::<Vec<_>>());
        }
        let (status, shape) = (status(self, cx), &self.doc.level().shape);
        self.painter
            .view
            .report(report, &self.painter.geometry_in(&self.doc, Layout::of(cx).board));
        report.board = Some(self.doc.draft.rows());
        report.marks = (!shape.marks.is_empty()).then(|| shape.mark_rows());
        report.fuse = shape.fuse.filter(|_| has_mark(shape, Mark::Bomb));
        report.message = status.is_fault().then(|| status.text());
        report.note("status", status.text());
        report.note("finding", format!("{:?}", self.doc.appraisal().finding));
        report.note(
            "win_rate",
            self.doc.appraisal().win_rate().filter(|_| self.doc.appraisal().is_done()),
        );
        report.note("faulty", serde_json::json!(self.doc.appraisal().faulty_cells()));
        report.note("pictures", pictures_on_board(self, cx));
        report.note("name", self.doc.level().name.clone());
    }
}
