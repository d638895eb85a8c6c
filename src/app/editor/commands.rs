//! Everything that a button, a shortcut or a dialog can ask of the editor.

use lianliankan::internal::board::{Shape, Slot};
use lianliankan::internal::draft::{Draft, Finding};
use lianliankan::internal::game::{Mode, Session};
use lianliankan::internal::level::Share;
use lianliankan::internal::store::DraftSlot;
use lianliankan::internal::text::Message;
use lianliankan::{Deal, Level, Shift};

use super::cards::Card;
use super::numbers::Number;
use super::shelf::Shelf;
use super::{Brush, Editor, files};
use crate::app::context::Context;
use crate::app::dialogs::{Confirm, Prompt};
use crate::app::play::Play;

#[derive(Clone)]
pub enum Command {
    Brush(Slot),
    ToggleFill,
    NextMirror,
    Undo,
    Redo,
    Show(Card),
    Close,
    AskName,
    SetName(String),
    AskAuthor,
    SetAuthor(String),
    Ask(Number),
    Set(Number, String),
    SetShift(Shift),
    ToggleBorder,
    NewDeal,
    Run(Errand),
    CopyLink,
    New,
    Browse,
    BrowsePack(String, Vec<Level>),
    OpenLink(String),
    /// Edit this instead, asking first if work would be lost.
    Offer(Box<Draft>),
    Replace(Box<Draft>),
    /// Go on with another stored draft, keeping this one.
    Resume(DraftSlot, Box<Draft>),
    SaveOver,
    SaveCopy,
    SaveFile,
}

/// What needs a valid level that deals, and so may have to wait for the dealer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Test,
    Share,
    Save,
    FixDeal,
}

impl Editor {
    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        self.stroke = None;
        self.card.take_if(|card| *card != Card::Options);
        let brush = self.brush;
        match command {
            Command::Brush(slot) => self.take_brush(Brush { slot, ..brush }, cx),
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
                cx.push(Prompt::new(
                    cx.text("editor.name"),
                    &self.level().name,
                    &self.answer,
                    Command::SetName,
                ));
            }
            Command::SetName(name) if name.trim().is_empty() => {}
            Command::SetName(name) => self.edit(|level| name.trim().clone_into(&mut level.name)),
            Command::AskAuthor => {
                let author = self.level().author.as_deref().unwrap_or_default();
                cx.push(Prompt::new(
                    cx.text("editor.author"),
                    author,
                    &self.answer,
                    Command::SetAuthor,
                ));
            }
            Command::SetAuthor(author) => {
                let author = Some(author.trim().to_owned()).filter(|author| !author.is_empty());
                self.edit(|level| level.author = author);
            }
            Command::Ask(number) => {
                let answer = move |text| Command::Set(number, text);
                cx.push(Prompt::new(
                    number.question(cx),
                    &number.typed(self.level()),
                    &self.answer,
                    answer,
                ));
            }
            Command::Set(number, text) => self.edit(|level| {
                number.set(level, &text).unwrap_or_else(|problem| cx.complain(problem));
            }),
            Command::SetShift(shift) => self.edit(|level| level.shape.shift = shift),
            Command::ToggleBorder => self.edit(|level| level.shape.border ^= true),
            Command::NewDeal => self.deal_again(cx),
            Command::Run(errand) => {
                self.errand = Some(errand);
                self.appraise(cx);
            }
            Command::CopyLink => self.copy_link(cx),
            Command::New => self.offer(files::blank_draft(cx), cx),
            Command::Browse => {
                let shelf = Shelf::of_everything(self.slot.as_ref(), &self.answer, cx);
                cx.push(shelf);
            }
            Command::BrowsePack(name, levels) => {
                cx.push(Shelf::of_pack(name, levels, &self.answer))
            }
            Command::OpenLink(text) => match Share::decode(&text) {
                Ok(share) => self.offer(files::draft_of(share.level, None), cx),
                Err(error) => cx.complain(error.message()),
            },
            Command::Offer(draft) => self.offer(*draft, cx),
            Command::Replace(draft) => self.replace(*draft),
            Command::Resume(slot, draft) => {
                self.slot = Some(slot);
                self.replace(*draft);
            }
            Command::SaveOver => self.save(true, cx),
            Command::SaveCopy => self.save(false, cx),
            Command::SaveFile => self.save_file(cx),
        }
    }

    fn take_brush(&mut self, brush: Brush, cx: &mut Context) {
        self.brush = brush;
        if let Slot::Fixed(kind) = brush.slot {
            self.brush.kind = kind;
        }
        cx.announce(&self.describe_brush(cx));
    }

    fn deal_again(&mut self, cx: &mut Context) {
        // A seed that an author may have to read or type is kept short.
        self.seed = cx.platform.random() % 1_000_000;
        let seed = self.level().seed.and(Some(self.seed));
        self.edit(|level| level.seed = seed);
        self.appraisal.follow(self.draft.level(), self.seed);
        (self.shows_deal, self.card) = (true, None);
    }

    /// Carries out the waiting errand if it now can be, or says why it never can.
    pub(super) fn try_errand(&mut self, cx: &mut Context) {
        let Some(errand) = self.errand else { return };
        let finding = self.appraisal.finding;
        let needs_verdict = matches!(errand, Errand::FixDeal | Errand::Share);
        if finding == Finding::Pending && (needs_verdict || self.appraisal.deal.is_none()) {
            return;
        }
        (self.errand, self.card) = (None, None);
        let Some(deal) = self.appraisal.deal.clone() else {
            let why = self.status(cx).text();
            return cx.complain(Message::new("editor.not-yet").with("why", why));
        };
        match errand {
            Errand::Test => self.test(&deal, cx),
            Errand::Share if matches!(finding, Finding::Unwinnable | Finding::SomeDealsFail) => {
                let question = Message::new("editor.share-anyway");
                let question = cx.say(&question.with("why", self.status(cx).text()));
                cx.push(Confirm::new(
                    question,
                    cx.text("play.share"),
                    &self.answer,
                    Command::CopyLink,
                ));
            }
            Errand::Share => self.copy_link(cx),
            Errand::Save => self.ask_to_save(cx),
            Errand::FixDeal if deal.solution.is_none() => {
                cx.complain(Message::new("editor.no-solution"));
            }
            Errand::FixDeal => {
                self.edit(|level| {
                    (level.shape, level.solution) = (Shape::from(&deal.board), deal.solution);
                    (level.kinds, level.seed) = (None, None);
                });
                cx.inform(Message::new("editor.fixed"));
            }
        }
    }

    /// Plays the very deal that was appraised, so that "Fix this deal" can keep it.
    fn test(&mut self, deal: &Deal, cx: &mut Context) {
        match Session::new(Mode::Trial, self.level().fixed(deal), 0, cx.settings().relaxed) {
            Ok(session) => cx.push(Play::new(session)),
            Err(error) => cx.complain(error.message()),
        }
        self.shows_deal = true;
    }

    fn copy_link(&self, cx: &mut Context) {
        if let Some(level) = self.finished(cx) {
            cx.copy_link(&Share { level, score: None });
        }
    }
}
