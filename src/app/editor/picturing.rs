//! The editor's side of the pictures: opening the picker, and following what it chose.

use std::cell::RefCell;

use lianliankan::internal::level::FileType;

use super::command::Command;
use super::pictures::Picker;
use super::state::Editor;
use crate::app::context::Context;
use crate::app::level_files::type_of;
use crate::platform::OpenedFile;

impl Editor {
    /// The picker stores the draft after each change, since a phone may drop the page while its
    /// camera is open. Here all of it is one edit.
    pub fn picker(&self) -> Picker {
        let (draft, slot) = (self.draft.clone(), RefCell::new(self.slot.clone()));
        let answer = self.answer.clone();
        Picker::new(self.level(), move |choice, cx| {
            let mut draft = draft.clone();
            draft.edit(|level| choice.apply(level));
            cx.store.keep_draft(&mut slot.borrow_mut(), &draft, cx.platform.random());
            answer.give(Command::SetPictures(choice.clone(), slot.borrow().clone()));
        })
    }

    /// Opens the picker on `files`, if there is an image among them.
    pub fn take_photos(&self, files: &[OpenedFile], cx: &mut Context) -> bool {
        let has_image = files.iter().any(|file| type_of(file) == FileType::Picture);
        if has_image {
            let mut picker = self.picker();
            picker.add_files(files, cx);
            cx.push(picker);
        }
        has_image
    }

    pub fn follow_pictures(&mut self, cx: &mut Context) {
        let deal = self.appraisal.deal.as_ref().map(|deal| &deal.board);
        if let Some(palette) = self.preview.follow(self.draft.level(), deal, cx) {
            self.view.casting = palette;
        }
    }
}
