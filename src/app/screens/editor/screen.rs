//! The editor on the stack of screens.

use std::rc::Rc;

use macroquad::math::Rect;

use super::command::Command;
use super::layout::Layout;
use super::sources::{blank_draft, open_file, open_pasted};
use super::state::Editor;
use super::status::verdict;
use crate::app::context::{Context, Ui};
use crate::app::level_files::type_of;
use crate::app::report::Report;
use crate::app::route::{Page, Route};
use crate::board::Mark;
use crate::draft::has_mark;
use crate::gui::{Event, Gesture, Screen, Style, Wake};
use crate::level::{FileType, LevelSet};
use crate::platform::Key;

/// Opens the editor on the latest draft.
pub fn open_editor(cx: &mut Context) {
    let editor = editor_on(None, cx);
    cx.push(editor);
}

/// Opens the editor on the draft, and the page, that it had before a reload.
pub fn reopen_editor(draft: Option<&str>, page: Page, cx: &mut Context) {
    let editor = Editor { page, ..editor_on(draft, cx) };
    cx.push(editor);
}

/// Opens the editor, and offers a set, or one of its levels, in place of the latest draft.
pub fn edit_from_set(set: &LevelSet, index: Option<usize>, cx: &mut Context) {
    open_editor(cx);
    cx.answer(Command::Take(Rc::new(set.clone()), index));
}

/// The editor on the draft in the slot of this name, else on the latest, else on a blank one.
fn editor_on(slot_name: Option<&str>, cx: &mut Context) -> Editor {
    let drafts = cx.store.drafts();
    let place = drafts.iter().position(|(slot, _)| Some(slot.name()) == slot_name).unwrap_or(0);
    let (slot, draft) = drafts.into_iter().nth(place).unzip();
    Editor::new(draft.unwrap_or_else(|| blank_draft(cx)), slot, cx.platform.random())
}

impl Editor {
    fn go_back(&mut self, cx: &mut Context) {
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

    fn take_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_used = self.press_key(key, cx);
        self.store_draft(cx);
        self.follow_pictures(cx);
        is_used
    }

    fn touch(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        self.touch_board(gesture, &self.geometry_in(area), cx);
        if self.stroke.is_none() {
            self.store_draft(cx);
        }
    }
}

impl Screen<Context> for Editor {
    type Action = Command;

    fn route(&self, _cx: &Context) -> Route {
        let draft = self.slot.as_ref().map(|slot| slot.name().to_owned());
        Route::Editor { draft, page: self.page, card: self.card.clone() }
    }

    fn style(&self) -> Style {
        let world = self.world().filter(|world| self.page == Page::Level && !world.is_classic());
        Style { world: world.map(|world| world.id), ..Style::default() }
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

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => self.go_back(cx),
            Event::Key(key) => return self.take_key(key, cx),
            Event::Gesture(gesture, area) => self.touch(gesture, area, cx),
            Event::Paste(text) => {
                return open_pasted(text, cx).map(|command| self.act(command, cx)).is_some();
            }
            Event::Files(files) if files.iter().any(|file| type_of(file) == FileType::Picture) => {
                self.open_picker(files, cx)
            }
            Event::Files([file]) => {
                return open_file(file).map(|command| self.act(command, cx)).is_some();
            }
            Event::Suspend => {
                (self.stroke, self.task) = (None, None);
                self.store_draft(cx);
            }
            _ => return false,
        }
        true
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
        self.follow_pictures(cx);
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
