//! The editor's side of the pictures: opening the picker, and showing what play will.

use super::command::Command;
use super::pictures::Picker;
use super::state::Editor;
use crate::app::context::Context;
use crate::platform::OpenedFile;

impl Editor {
    /// Opens the picker, with `photos` to add. All that is done there is one edit.
    pub fn open_picker(&mut self, photos: &[OpenedFile], cx: &mut Context) {
        self.store_draft(cx);
        let answer = |choice, slot, cx: &mut Context| cx.answer(Command::SetPictures(choice, slot));
        let mut picker = Picker::new(self.draft.clone(), self.slot.clone(), self.page, answer);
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
