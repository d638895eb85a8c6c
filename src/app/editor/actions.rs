//! Carrying out commands.

use lianliankan::internal::draft::Draft;
use lianliankan::internal::level::{LevelSet, MAX_TEXT_CHARS, Share};
use lianliankan::internal::text::Message;

use super::brush::Brush;
use super::command::{Card, Command};
use super::shelf::Shelf;
use super::sources::{blank_draft, draft_of};
use super::state::Editor;
use crate::app::context::Context;
use crate::app::dialogs::{Confirm, Prompt};
use crate::app::file_report::show_remarks;

impl Editor {
    pub fn run(&mut self, command: Command, cx: &mut Context) {
        self.stroke = None;
        self.card.take_if(|card| *card != Card::Options);
        let brush = self.brush;
        match command {
            Command::Brush(paint) => self.take_brush(brush.with(paint), cx),
            Command::ToggleFill => self.take_brush(Brush { fills: !brush.fills, ..brush }, cx),
            Command::NextMirror => {
                self.take_brush(Brush { mirror: brush.mirror.next(), ..brush }, cx);
            }
            Command::Undo if self.draft.can_undo() => {
                self.draft.undo();
                cx.announce(cx.text("editor.undone"));
                self.follow_draft();
            }
            Command::Redo if self.draft.can_redo() => {
                self.draft.redo();
                cx.announce(cx.text("editor.redone"));
                self.follow_draft();
            }
            Command::Undo | Command::Redo => {}
            Command::Show(card) => self.show(card, cx),
            Command::Close => self.card = None,
            Command::AskName => {
                self.ask(cx.text("editor.name"), &self.level().name, Command::SetName, cx);
            }
            Command::SetName(name) => {
                if let Some(name) = within_limit(&name, cx) {
                    self.edit(|level| level.name = name);
                }
            }
            Command::AskAuthor => {
                let author = self.level().author.as_deref().unwrap_or_default();
                self.ask(cx.text("editor.author"), author, Command::SetAuthor, cx);
            }
            Command::SetAuthor(author) => {
                self.edit(|level| level.author = within_limit(&author, cx));
            }
            Command::Ask(number) => {
                let answer = move |text| Command::Set(number, text);
                self.ask(number.question(cx), &number.typed(self.level()), answer, cx);
            }
            Command::Set(number, text) => self.edit(|level| {
                number.set(level, &text).unwrap_or_else(|problem| cx.complain(problem));
            }),
            Command::SetShift(shift) => self.edit(|level| level.shape.shift = shift),
            Command::ToggleBorder => self.edit(|level| level.shape.border ^= true),
            Command::NewDeal => self.deal_again(cx),
            Command::Start(task) => {
                self.task = Some(task);
                self.appraise(cx);
            }
            Command::CopyLink => self.copy_link(cx),
            Command::New => self.offer(blank_draft(cx), cx),
            Command::Browse => {
                let shelf = Shelf::of_everything(self.slot.as_ref(), &self.answer, cx);
                cx.push(shelf);
            }
            Command::OpenFile(set, remarks) => {
                if let Some(set) = set {
                    self.offer_set(set, cx);
                }
                show_remarks(remarks, cx);
            }
            Command::OpenLink(text) => match Share::decode(&text) {
                Ok(share) => self.offer(draft_of(share.level, None), cx),
                Err(error) => cx.complain(error.message()),
            },
            Command::Offer(draft) => self.offer(*draft, cx),
            Command::Replace(draft) => self.replace_draft(*draft),
            Command::Resume(slot, draft) => {
                self.slot = Some(slot);
                self.replace_draft(*draft);
            }
            Command::SaveOver => self.save_over(cx),
            Command::SaveFile => self.save_file(cx),
        }
    }

    fn ask(
        &self,
        question: &'static str,
        text: &str,
        answer: impl Fn(String) -> Command + 'static,
        cx: &mut Context,
    ) {
        cx.push(Prompt::new(question, text, &self.answer, answer));
    }

    fn take_brush(&mut self, brush: Brush, cx: &mut Context) {
        self.brush = brush;
        cx.announce(&brush.describe(&self.view.faces(cx), cx));
    }

    fn deal_again(&mut self, cx: &mut Context) {
        // A seed that an author may have to read or type is kept short.
        self.seed = cx.platform.random() % 1_000_000;
        let seed = self.level().seed.and(Some(self.seed));
        self.edit(|level| level.seed = seed);
        self.appraisal.follow(self.draft.level(), self.seed);
        (self.shows_deal, self.card) = (true, None);
    }

    fn offer_set(&mut self, mut set: LevelSet, cx: &mut Context) {
        if set.levels.len() == 1 {
            self.offer(draft_of(set.levels.remove(0), None), cx);
        } else {
            cx.push(Shelf::of_pack(set, &self.answer));
        }
    }

    fn offer(&mut self, draft: Draft, cx: &mut Context) {
        if self.draft.is_saved() {
            return self.replace_draft(draft);
        }
        let question = Message::new("editor.discard-question").with("name", &self.level().name);
        let replace = Command::Replace(Box::new(draft));
        cx.push(Confirm::new(cx.say(&question), cx.text("editor.discard"), &self.answer, replace));
    }
}

/// A name or an author as a level file may hold it. Blank is none.
fn within_limit(typed: &str, cx: &mut Context) -> Option<String> {
    let kept: String = typed.trim().chars().take(MAX_TEXT_CHARS).collect();
    if kept != typed.trim() {
        cx.complain(Message::new("editor.too-long").with("most", MAX_TEXT_CHARS));
    }
    Some(kept.trim_end().to_owned()).filter(|kept| !kept.is_empty())
}
