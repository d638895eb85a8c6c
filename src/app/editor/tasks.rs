//! Testing, sharing, saving and keeping a deal, each as soon as the appraisal allows it.

use lianliankan::Deal;
use lianliankan::internal::board::Shape;
use lianliankan::internal::draft::Finding;
use lianliankan::internal::level::Share;
use lianliankan::internal::solve::SLICE;
use lianliankan::internal::text::Message;

use super::command::{Command, Task};
use super::state::Editor;
use crate::app::context::Context;
use crate::app::dialogs::Confirm;
use crate::app::play::try_level;

impl Editor {
    /// Spends this frame's share of work on the appraisal.
    pub fn appraise(&mut self, cx: &mut Context) {
        cx.work(|| {
            self.appraisal.step(SLICE);
            self.appraisal.is_done().then_some(())
        });
        self.try_task(cx);
    }

    /// Carries out the waiting task if it now can be, or says why it never can.
    fn try_task(&mut self, cx: &mut Context) {
        let Some(task) = self.task else { return };
        let finding = self.appraisal.finding;
        let needs_verdict = matches!(task, Task::KeepDeal | Task::Share);
        if finding == Finding::Pending && (needs_verdict || self.appraisal.deal.is_none()) {
            return;
        }
        (self.task, self.card) = (None, None);
        let why = self.status(cx).text();
        let Some(deal) = self.appraisal.deal.clone() else {
            return cx.complain(Message::new("editor.not-yet").with("why", why));
        };
        match task {
            Task::Test => self.test(&deal, cx),
            Task::Share if self.status(cx).is_fault() => {
                let question = cx.say(&Message::new("editor.share-anyway").with("why", why));
                let share = cx.text("editor.share");
                cx.push(Confirm::new(question, share, &self.answer, Command::CopyLink));
            }
            Task::Share => self.copy_link(cx),
            Task::Save => self.save(cx),
            Task::SaveCopy => self.save_copy(cx),
            Task::KeepDeal if deal.solution.is_none() => {
                cx.complain(Message::new("editor.no-solution"));
            }
            Task::KeepDeal => {
                self.edit(|level| {
                    (level.shape, level.solution) = (Shape::from(&deal.board), deal.solution);
                    (level.kinds, level.seed) = (None, None);
                });
                cx.inform(Message::new("editor.fixed"));
            }
        }
    }

    /// Plays the very deal that was appraised, so that "Keep this deal" can keep it.
    fn test(&mut self, deal: &Deal, cx: &mut Context) {
        try_level(self.level().fixed(deal), cx);
        self.shows_deal = true;
    }

    pub fn copy_link(&self, cx: &mut Context) {
        if let Some(level) = self.finished(cx) {
            cx.copy_link(&Share { level, score: None });
        }
    }
}
