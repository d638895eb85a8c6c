//! The editor's side of the pictures: opening the picker, and showing what play will.

use std::cell::RefCell;

use super::command::Command;
use super::pictures::Picker;
use super::state::Editor;
use crate::app::context::Context;
use crate::platform::OpenedFile;

impl Editor {
    /// Opens the picker, with `photos` to add. It stores the draft after each change, since a phone
    /// may drop the page while its camera is open. Here all of it is one edit.
    pub fn open_picker(&mut self, photos: &[OpenedFile], cx: &mut Context) {
        self.store_draft(cx);
        let (draft, slot) = (self.draft.clone(), RefCell::new(self.slot.clone()));
        let (answer, page) = (self.answer.clone(), self.page);
        let mut picker = Picker::new(self.level(), move |choice, cx| {
            let mut draft = draft.clone();
            draft.edit_pack(|pack| page.change(pack, |level| choice.apply(level)));
            cx.store.keep_draft(&mut slot.borrow_mut(), &draft, cx.platform.random());
            answer.give(Command::SetPictures(choice.clone(), slot.borrow().clone()));
        });
        if !photos.is_empty() {
            picker.add_files(photos, cx);
        }
        cx.push(picker);
    }

    /// Gives the board and the brushes the faces that the level now has.
    pub fn follow_pictures(&mut self, cx: &mut Context) {
        let appraisal = &self.survey.all()[self.draft.contents().current()];
        let deal = appraisal.deal.as_ref().map(|deal| &deal.board);
        if let Some(palette) = self.preview.follow(self.draft.level(), deal, cx) {
            self.view.casting = palette;
        }
    }
}
