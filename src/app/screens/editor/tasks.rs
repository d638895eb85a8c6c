//! Testing, sharing, saving and keeping a deal, each as soon as the appraisals allow it.

use std::ops::Range;

use super::command::{Command, Task};
use super::pictures::with_spare_labels;
use super::state::Editor;
use super::status::{Tone, verdict};
use crate::app::context::Context;
use crate::app::route::Page;
use crate::app::screens::play::try_level;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::sharing::share_set;
use crate::draft::{Appraisal, Finding};
use crate::level::Deal;
use crate::solve::SLICE;
use crate::text::Message;

impl Editor {
    /// Whether what is on show, or waited for, concerns every level and not just one.
    fn concerns_all(&self) -> bool {
        self.page == Page::Pack
            || matches!(self.task, Some(Task::Share | Task::Save | Task::SaveCopy))
    }

    pub fn is_appraised(&self) -> bool {
        if self.concerns_all() { self.survey.is_done() } else { self.appraisal().is_done() }
    }

    /// Spends this frame's share of work on the appraisals.
    pub fn appraise(&mut self, cx: &mut Context) {
        cx.work(|| {
            if self.concerns_all() {
                self.survey.step(SLICE);
            } else {
                self.survey.step_level(self.draft.contents().current(), SLICE);
            }
            self.is_appraised().then_some(())
        });
        self.try_task(cx);
    }

    /// The first of the levels at `places` whose appraisal is like this.
    fn first_that(
        &self,
        mut places: Range<usize>,
        is: &dyn Fn(&Appraisal) -> bool,
    ) -> Option<usize> {
        places.find(|index| is(&self.survey.all()[*index]))
    }

    /// What is the matter with the level at `index`, which in a pack is named.
    pub fn trouble_with(&self, index: usize, cx: &Context) -> Message {
        let levels = self.draft.contents().levels();
        if levels.len() == 1 {
            return Message::new("app.verbatim").with("text", self.status(cx).text());
        }
        let level = Message::new("pack.trouble").with("number", index + 1);
        level
            .with("name", &levels[index].name)
            .with("status", verdict(&self.survey.all()[index], cx).1)
    }

    /// Carries out the waiting task if it now can be, or says why it never can.
    fn try_task(&mut self, cx: &mut Context) {
        let Some(task) = self.task else { return };
        let current = self.draft.contents().current();
        let places =
            if self.concerns_all() { 0..self.survey.all().len() } else { current..current + 1 };
        let needs_verdict = matches!(task, Task::KeepDeal | Task::Share);
        let is_awaited = |level: &Appraisal| {
            level.finding == Finding::Pending && (needs_verdict || level.deal.is_none())
        };
        if self.first_that(places.clone(), &is_awaited).is_some() {
            return;
        }
        (self.task, self.card) = (None, None);
        if let Some(index) = self.first_that(places.clone(), &|level| level.deal.is_none()) {
            return self.say_not_ready(index, cx);
        }
        let deal = self.appraisal().deal.clone().expect("every level in question is dealt");
        let faulty = self.first_that(places, &|level| verdict(level, cx).0 == Tone::Fault);
        match task {
            Task::Test => self.test(&deal, cx),
            Task::Share if let Some(index) = faulty => {
                let why = self.trouble_with(index, cx);
                let question =
                    cx.say(&Message::new("editor.share-anyway").with_message("why", why));
                let share = cx.text("editor.share");
                cx.push(Confirm::new(question, share, move |cx| cx.answer(Command::ShareAnyway)));
            }
            Task::Share => self.share(cx),
            Task::Save => self.save(cx),
            Task::SaveCopy => self.save_copy(cx),
            Task::KeepDeal if deal.solution.is_none() => {
                cx.complain(Message::new("editor.no-solution"));
            }
            Task::KeepDeal => {
                self.edit(|level| *level = with_spare_labels(level.fixed(&deal)));
                cx.inform(Message::new("editor.fixed"));
            }
        }
    }

    pub fn say_not_ready(&self, index: usize, cx: &mut Context) {
        let key = if self.survey.all().len() > 1 { "pack.not-yet" } else { "editor.not-yet" };
        let why = self.trouble_with(index, cx);
        cx.complain(Message::new(key).with_message("why", why));
    }

    /// Plays the very deal that was appraised, so that "Keep this deal" can keep it. The first and
    /// the last level bring the pack's messages with them.
    fn test(&mut self, deal: &Deal, cx: &mut Context) {
        let (pack, mut level) = (self.draft.contents(), self.level().fixed(deal));
        let (is_first, is_last) = (pack.current() == 0, pack.current() + 1 == pack.levels().len());
        let cover = pack.cover.clone();
        let joined = |texts: [Option<String>; 2]| {
            texts.into_iter().flatten().reduce(|first, second| format!("{first}\n\n{second}"))
        };
        level.intro = joined([cover.intro.filter(|_| is_first), level.intro]);
        level.outro = joined([level.outro, cover.outro.filter(|_| is_last)]);
        level.author = level.author.or(cover.author);
        try_level(level, cx);
        self.shows_deal = true;
    }

    pub fn share(&self, cx: &mut Context) {
        if let Some(set) = self.finished(cx) {
            share_set(&set, cx);
        }
    }
}
