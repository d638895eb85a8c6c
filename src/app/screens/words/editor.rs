//! The editor of a word list: what its buttons do.

use super::action::Action;
use super::document::Document;
use super::pair_card::{Outcome, PairCard, face_prompt};
use super::rows;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::screens::play::play_entry;
use crate::app::widgets::dialogs::Prompt;
use crate::app::widgets::sharing::share_set;
use crate::gui::{Event, Screen, Wake};
use crate::level::{MAX_TEXT_CHARS, Picture, Share, WordList, WordPair, WordTable, load};
use crate::platform::Key;
use crate::store::SetEntry;
use crate::text::Message;

pub struct WordEditor {
    doc: Document,
}

impl WordEditor {
    /// For a list that is not in My levels until it is changed or played.
    pub fn new(list: WordList) -> Self {
        Self { doc: Document::new(list) }
    }

    pub fn blank(cx: &Context) -> Self {
        Self::new(WordList::new(cx.text("words.untitled"), Vec::new()))
    }

    /// For the word pairs of an entry, if it has any.
    pub fn of_entry(entry: SetEntry, cx: &Context) -> Option<Self> {
        Document::of_entry(entry, cx).map(|doc| Self { doc })
    }

    /// The editor that was open before a reload.
    pub fn reopened(id: Option<&str>, cx: &mut Context) -> Self {
        let entry = id.and_then(|id| cx.store.entry(id));
        entry.and_then(|entry| Self::of_entry(entry, cx)).unwrap_or_else(|| Self::blank(cx))
    }

    /// Has the editor on top open the pair's card that was open before a reload.
    pub fn reopen_card(original: Option<WordPair>, sides: [String; 2], cx: &mut Context) {
        cx.answer(Action::Reopen(original, sides));
    }

    fn card(&self, index: Option<usize>) -> PairCard {
        let pair = index.map(|index| self.doc.list().pairs[index].clone());
        PairCard::new(pair, move |outcome, cx| cx.answer(Action::Closed(index, outcome)))
    }

    fn set_face(&mut self, index: usize, side: usize, text: &str, cx: &mut Context) {
        match Picture::read_face(text) {
            Ok(face) => _ = self.doc.change(|list| list.pairs[index].faces[side] = face, cx),
            Err(cause) => {
                cx.complain(cause);
                ask_again(index, side, text, cx);
            }
        }
    }

    fn append(&mut self, pairs: Vec<WordPair>, cx: &mut Context) -> bool {
        let count = pairs.len();
        let is_added = self.doc.change(|list| list.pairs.extend(pairs), cx);
        if is_added && !cx.shell.has_notice() {
            cx.inform(Message::new("words.added").with("count", count));
        }
        is_added
    }

    fn take_card(&mut self, index: Option<usize>, outcome: Outcome, cx: &mut Context) {
        match (index, outcome) {
            (Some(index), Outcome::Kept { pair, .. }) => {
                self.doc.change(|list| list.pairs[index] = pair, cx);
            }
            (Some(index), Outcome::Removed) => {
                self.doc.change(|list| _ = list.pairs.remove(index), cx);
            }
            (None, Outcome::Kept { pair, wants_another }) => {
                if self.append(vec![pair], cx) && wants_another {
                    cx.push(self.card(None));
                }
            }
            (None, Outcome::Removed) => {}
        }
    }
}

fn ask_again(index: usize, side: usize, text: &str, cx: &mut Context) {
    cx.push(face_prompt(
        side,
        text,
        move |text, cx| cx.answer(Action::Face(index, side, text)),
        cx,
    ));
}

/// The pairs in `text`. Here one is enough, though it is too few for a list.
fn pasted_pairs(text: &str, cx: &mut Context) -> Result<Vec<WordPair>, Message> {
    let (name, bytes) = (cx.text("store.pasted"), text.as_bytes());
    if let Some(table) = WordTable::of_file(name, bytes).filter(|table| table.row_count() == 1) {
        let [first, second] = table.sides(0);
        return Ok(vec![WordPair::read(first, second)?]);
    }
    let file = load(name, bytes).map_err(|error| error.message())?;
    let warnings = file.levels.iter().flatten().flat_map(|loaded| loaded.warnings.clone());
    warnings.for_each(|warning| cx.complain(warning));
    let list = WordList::gathered(&file.into_set().map_err(|error| error.message())?);
    Ok(list.ok_or_else(|| Message::new("words.about"))?.pairs)
}

fn ask_for_lines(text: &str, cx: &mut Context) {
    let prompt =
        Prompt::new(cx.text("words.paste"), text, |text, cx| cx.answer(Action::Lines(text)));
    cx.push(prompt.multiline(true));
}

impl Screen<Context> for WordEditor {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::WordList(self.doc.id().map(str::to_owned))
    }

    fn view(&self, ui: &mut Ui<Action>) {
        rows::add(ui, &self.doc);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (doc, list) = (&self.doc, self.doc.list());
        match action {
            Action::AskName => {
                let named = |text, cx: &mut Context| cx.answer(Action::Name(text));
                cx.push(Prompt::new(cx.text("words.name"), &list.name, named));
            }
            Action::Name(text) | Action::Lines(text) if text.trim().is_empty() => {}
            Action::Name(text) => {
                let name = text.trim().chars().take(MAX_TEXT_CHARS).collect();
                self.doc.change(|list| list.name = name, cx);
            }
            Action::PerBoard(count) => _ = self.doc.change(|list| list.per_board = count, cx),
            Action::AskFace(index, side) => match &list.pairs[index].faces[side] {
                Picture::Photo(_) => cx.push(self.card(Some(index))),
                Picture::Text(text) => ask_again(index, side, text, cx),
            },
            Action::Face(index, side, text) => self.set_face(index, side, &text, cx),
            Action::Add => cx.push(self.card(None)),
            Action::Open(index) => cx.push(self.card(Some(index))),
            Action::Reopen(original, sides) => {
                // Another tab may have moved the pair. If it has gone, the card adds a new one.
                let index = list.pairs.iter().position(|pair| Some(pair) == original.as_ref());
                cx.push(self.card(index).with_sides(sides));
            }
            Action::Closed(index, outcome) => self.take_card(index, outcome, cx),
            Action::AskForLines => ask_for_lines("", cx),
            Action::Lines(text) => match pasted_pairs(&text, cx) {
                Ok(pairs) => _ = self.append(pairs, cx),
                Err(cause) => {
                    cx.complain(cause);
                    ask_for_lines(&text, cx);
                }
            },
            Action::Undo => self.doc.undo(cx),
            Action::Share => doc.set().into_iter().for_each(|set| share_set(set, cx)),
            Action::Play => self.doc.listed(cx).iter().for_each(|entry| play_entry(entry, cx)),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Key(Key::Command('z')) => self.doc.undo(cx),
            Event::Close => self.doc.close(cx),
            Event::Paste(text) if !Share::is_code(text) => {
                self.act(Action::Lines(text.to_owned()), cx);
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.doc.check_faces(cx);
        Wake::Never
    }

    fn report(&self, report: &mut Report, _cx: &Context) {
        report.note("pairs", self.doc.list().pairs.len());
    }
}
