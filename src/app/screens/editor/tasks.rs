//! Testing, sharing, saving and keeping a deal, each as soon as the appraisals allow it.

use std::ops::Range;

use super::command::{Command, Task};
use super::pictures::with_spare_labels;
use super::saving::{finished, save, save_copy};
use super::state::Editor;
use super::status::{Tone, say_not_ready, trouble_with, verdict};
use crate::app::context::Context;
use crate::app::route::Page;
use crate::app::screens::play::try_level;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::sharing::share_set;
use crate::draft::{Appraisal, Finding};
use crate::level::Deal;
use crate::solve::SLICE;
use crate::text::Message;

/// Whether what is on show, or waited for, concerns every level and not just one.
fn concerns_all(editor: &Editor) -> bool {
    editor.page == Page::Pack
        || matches!(editor.doc.task, Some(Task::Share | Task::Save | Task::SaveCopy))
}

pub fn is_appraised(editor: &Editor) -> bool {
    if concerns_all(editor) {
        editor.doc.survey.is_done()
    } else {
        editor.doc.appraisal().is_done()
    }
}

/// Spends this frame's share of work on the appraisals.
pub fn appraise(editor: &mut Editor, cx: &mut Context) {
    cx.work(|| {
        if concerns_all(editor) {
            editor.doc.survey.step(SLICE);
        } else {
            editor.doc.survey.step_level(editor.doc.draft.contents().current(), SLICE);
        }
        is_appraised(editor).then_some(())
    });
    try_task(editor, cx);
}

/// The first of the levels at `places` whose appraisal is like this.
fn first_that(
    editor: &Editor,
    mut places: Range<usize>,
    is: &dyn Fn(&Appraisal) -> bool,
) -> Option<usize> {
    places.find(|index| is(&editor.doc.survey.all()[*index]))
}

/// Carries out the waiting task if it now can be, or says why it never can.
fn try_task(editor: &mut Editor, cx: &mut Context) {
    let Some(task) = editor.doc.task else { return };
    let current = editor.doc.draft.contents().current();
    let places =
        if concerns_all(editor) { 0..editor.doc.survey.all().len() } else { current..current + 1 };
    // Saving never waits, since the next tap would cancel it. It goes by what is known so far.
    if matches!(task, Task::Save | Task::SaveCopy) {
        (editor.doc.task, editor.card) = (None, None);
        let has_failed = |it: &Appraisal| it.finding != Finding::Pending && it.deal.is_none();
        return match first_that(editor, places, &has_failed) {
            Some(index) => say_not_ready(editor, index, cx),
            None if task == Task::Save => save(editor, cx),
            None => save_copy(editor, cx),
        };
    }
    let needs_verdict = matches!(task, Task::KeepDeal | Task::Share);
    let is_awaited = |level: &Appraisal| {
        level.finding == Finding::Pending && (needs_verdict || level.deal.is_none())
    };
    if first_that(editor, places.clone(), &is_awaited).is_some() {
        return;
    }
    (editor.doc.task, editor.card) = (None, None);
    if let Some(index) = first_that(editor, places.clone(), &|level| level.deal.is_none()) {
        return say_not_ready(editor, index, cx);
    }
    let deal = editor.doc.appraisal().deal.clone().expect("every level in question is dealt");
    let faulty = first_that(editor, places, &|level| verdict(level, cx).0 == Tone::Fault);
    match task {
        Task::Test => test(editor, &deal, cx),
        Task::Share if let Some(index) = faulty => {
            let why = trouble_with(editor, index, cx);
            let question = cx.say(&Message::new("editor.share-anyway").with_message("why", why));
            let share = cx.text("editor.share");
            cx.push(Confirm::new(question, share, move |cx| cx.answer(Command::ShareAnyway)));
        }
        Task::Share => share(editor, cx),
        Task::Save | Task::SaveCopy => {}
        Task::KeepDeal if deal.solution.is_none() => {
            cx.complain(Message::new("editor.no-solution"));
        }
        Task::KeepDeal => {
            editor.doc.edit(|level| *level = with_spare_labels(level.fixed(&deal)));
            cx.inform(Message::new("editor.fixed"));
        }
    }
}

/// Plays the very deal that was appraised, so that "Keep this deal" can keep it. The first and
/// the last level bring the pack's messages with them.
fn test(editor: &mut Editor, deal: &Deal, cx: &mut Context) {
    let (pack, mut level) = (editor.doc.draft.contents(), editor.doc.level().fixed(deal));
    let (is_first, is_last) = (pack.current() == 0, pack.current() + 1 == pack.levels().len());
    let cover = pack.cover.clone();
    let joined = |texts: [Option<String>; 2]| {
        texts.into_iter().flatten().reduce(|first, second| format!("{first}\n\n{second}"))
    };
    level.intro = joined([cover.intro.filter(|_| is_first), level.intro]);
    level.outro = joined([level.outro, cover.outro.filter(|_| is_last)]);
    level.author = level.author.or(cover.author);
    try_level(level, cx);
    editor.painter.shows_deal = true;
}

pub fn share(editor: &Editor, cx: &mut Context) {
    if let Some(set) = finished(editor, cx) {
        share_set(&set, cx);
    }
}
