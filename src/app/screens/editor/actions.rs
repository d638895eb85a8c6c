//! Carrying out commands.

use std::rc::Rc;

use super::brush::Brush;
use super::cards::show;
use super::command::{Command, Task};
use super::level_picker::LevelPicker;
use super::pack_actions::{add_levels, run_on_pack, set_world};
use super::pictures::Picker;
use super::saving::{save_file, save_over};
use super::sources::{blank_draft, draft_at, edit_words, has_words, is_word_list};
use super::state::Editor;
use super::tasks::{appraise, share};
use super::texts::Text;
use super::world_picker::WorldPicker;
use crate::app::context::Context;
use crate::app::level_files::Remarks;
use crate::app::route::{Card, Page};
use crate::app::screens::file_report::show_remarks;
use crate::app::widgets::dialogs::{Confirm, Prompt};
use crate::draft::{Draft, MAX_DRAFT_LEVELS, swap_gaps_and_tiles};
use crate::level::LevelSet;
use crate::platform::OpenedFile;
use crate::text::Message;

impl Editor {
    pub fn run(&mut self, command: Command, cx: &mut Context) {
        self.painter.stroke = None;
        self.card.take_if(|card| *card != Card::Options);
        if !matches!(command, Command::SaveOver | Command::Start(Task::SaveCopy)) {
            self.doc.after_saving = None;
        }
        let brush = self.painter.brush;
        match command {
            Command::Brush(paint) => self.take_brush(brush.with(paint), cx),
            Command::ToggleFill => self.take_brush(Brush { fills: !brush.fills, ..brush }, cx),
            Command::NextMirror => {
                self.take_brush(Brush { mirror: brush.mirror.next(), ..brush }, cx);
            }
            Command::Undo if self.doc.draft.can_undo() => {
                self.step(Draft::undo, "editor.undone", cx);
            }
            Command::Redo if self.doc.draft.can_redo() => {
                self.step(Draft::redo, "editor.redone", cx);
            }
            Command::Undo | Command::Redo => {}
            Command::Show(card) => show(self, card, cx),
            Command::Close => self.card = None,
            Command::AskText(text) => {
                Self::ask_for(text, text.get(self.doc.draft.contents()).unwrap_or_default(), cx);
            }
            Command::SetText(text, typed) => self.set_text(text, &typed, cx),
            Command::AskWorld => cx.push(WorldPicker { chosen: self.world() }),
            Command::SetWorld(id) => set_world(self, id),
            Command::AskPictures => self.open_picker(&[], cx),
            Command::SetPictures(choice, slot) => {
                self.doc.slot = slot;
                self.doc.edit_shown(self.page, |level| choice.apply(level));
                (self.painter.shows_deal, self.card) = (true, None);
            }
            Command::ShowPack => self.turn_page(Page::Pack, cx),
            Command::Pack(command) => run_on_pack(self, command, cx),
            Command::Ask(number) => {
                let (question, typed) = (number.question(cx), number.typed(self.doc.level()));
                let answer = move |text, cx: &mut Context| cx.answer(Command::Set(number, text));
                cx.push(Prompt::new(question, &typed, answer));
            }
            Command::Set(number, text) => self.doc.edit(|level| {
                number.set(level, &text).unwrap_or_else(|problem| cx.complain(problem));
            }),
            Command::SetShift(shift) => self.doc.edit(|level| level.shape.shift = shift),
            Command::ToggleBorder => self.doc.edit(|level| level.shape.border ^= true),
            Command::SwapGaps => self.doc.edit(|level| swap_gaps_and_tiles(&mut level.shape)),
            Command::NewDeal => self.deal_again(cx),
            Command::Start(task) => {
                self.doc.task = Some(task);
                appraise(self, cx);
            }
            Command::ShareAnyway => share(self, cx),
            Command::New => self.offer(blank_draft(cx), Page::Level, cx),
            Command::Browse => {
                let level_picker =
                    LevelPicker::of_everything(self.doc.slot.as_ref(), self.page, cx);
                cx.push(level_picker);
            }
            Command::OpenFile(set, remarks) => {
                if let Some(set) = set {
                    self.take(&Rc::new(set), None, None, cx);
                }
                show_remarks(remarks, cx);
            }
            Command::Preview(preview) => {
                let open = |set| Command::OpenFile(Some(set), Remarks::default());
                preview.show_for(move |set, cx| cx.answer(open(set)), cx);
            }
            Command::OpenLink(text) => match LevelSet::decode(&text) {
                Ok((set, _)) => self.take(&Rc::new(set), None, None, cx),
                Err(error) => cx.complain(error.message()),
            },
            Command::Take(set, index, id) => {
                self.take(&set, index, id.filter(|id| cx.store.has_entry(id)), cx);
            }
            Command::SaveAndReplace(draft, page) => {
                self.run(Command::Start(Task::Save), cx);
                let replace = Command::Replace(draft, page);
                if self.doc.draft.is_saved() {
                    self.run(replace, cx);
                } else if self.card.is_some() {
                    self.doc.after_saving = Some(replace);
                }
            }
            Command::Replace(draft, page) => {
                (self.page, self.card) = (page, None);
                self.doc.replace_draft(*draft);
            }
            Command::Resume(slot, draft) => {
                (self.doc.slot, self.card) = (Some(slot), None);
                self.doc.replace_draft(*draft);
            }
            Command::SaveOver => save_over(self, cx),
            Command::SaveFile => save_file(self, cx),
        }
    }

    /// Undoes or redoes, and shows the level that it was done to.
    fn step(&mut self, step: fn(&mut Draft), news: &str, cx: &mut Context) {
        let place = |draft: &Draft| (draft.contents().current(), draft.contents().levels().len());
        let before = place(&self.doc.draft);
        step(&mut self.doc.draft);
        cx.shell.clear_notice();
        cx.announce(cx.text(news));
        if place(&self.doc.draft) == before {
            self.doc.follow_draft();
        } else {
            self.doc.follow_turn();
        }
    }

    fn ask_for(text: Text, typed: &str, cx: &mut Context) {
        let answer = move |typed, cx: &mut Context| cx.answer(Command::SetText(text, typed));
        let prompt = Prompt::new(text.label(cx), typed, answer);
        cx.push(prompt.multiline(text.is_message()));
    }

    fn set_text(&mut self, text: Text, typed: &str, cx: &mut Context) {
        if let Some(objection) = text.objection(typed) {
            cx.complain(objection);
            return Self::ask_for(text, typed, cx);
        }
        let tidy = text.tidy(typed, cx);
        self.doc.edit_pack(cx, |pack| text.set(pack, tidy));
    }

    /// Opens the picker, with `photos` to add. All that is done there is one edit.
    pub fn open_picker(&mut self, photos: &[OpenedFile], cx: &mut Context) {
        self.doc.store_draft(cx);
        let answer = |choice, slot, cx: &mut Context| cx.answer(Command::SetPictures(choice, slot));
        let mut picker =
            Picker::new(self.doc.draft.clone(), self.doc.slot.clone(), self.page, answer);
        if !photos.is_empty() {
            picker.add_files(photos, cx);
        }
        cx.push(picker);
    }

    fn take_brush(&mut self, brush: Brush, cx: &mut Context) {
        self.painter.brush = brush;
        cx.announce(&brush.describe(&self.painter.view.faces(cx), cx));
    }

    fn deal_again(&mut self, cx: &mut Context) {
        // A seed that an author may have to read or type is kept short.
        self.doc.seed = cx.platform.random() % 1_000_000;
        let seed = self.doc.level().seed.and(Some(self.doc.seed));
        self.doc.edit(|level| level.seed = seed);
        self.doc.survey.follow(self.doc.draft.contents(), self.doc.seed);
        (self.painter.shows_deal, self.card) = (true, None);
    }

    /// Takes the level at `index` or else all of `set`: into the pack if its levels are on show,
    /// and otherwise in place of the draft.
    fn take(
        &mut self,
        set: &Rc<LevelSet>,
        index: Option<usize>,
        id: Option<String>,
        cx: &mut Context,
    ) {
        match index {
            _ if is_word_list(set, index) => edit_words(set, id, cx),
            None if has_words(set) || set.levels.len() > MAX_DRAFT_LEVELS && id.is_none() => {
                cx.push(LevelPicker::of_pack(set));
            }
            None if self.page == Page::Pack => add_levels(self, &set.levels, cx),
            Some(index) if self.page == Page::Pack => {
                add_levels(self, &set.levels[index..=index], cx);
            }
            _ => {
                let draft = draft_at(set, index.unwrap_or(0), id);
                let shows_pack = index.is_none() && draft.contents().is_pack();
                self.offer(draft, if shows_pack { Page::Pack } else { Page::Level }, cx);
            }
        }
    }

    fn offer(&mut self, draft: Draft, page: Page, cx: &mut Context) {
        let replace = Command::Replace(Box::new(draft.clone()), page);
        if self.doc.draft.is_saved() {
            return self.run(replace, cx);
        }
        let name = self.doc.draft.contents().title();
        let question = cx.say(&Message::new("editor.discard-question").with("name", name));
        let ask = Confirm::new(question, cx.text("editor.discard"), move |cx| cx.answer(replace));
        cx.push(ask.or_save(move |cx| cx.answer(Command::SaveAndReplace(Box::new(draft), page))));
    }
}
