//! What the picker holds, and the changes that can be made to it.

use super::choice::PictureChoice;
use crate::app::board::faces::Face;
use crate::app::context::Context;
use crate::app::route::Page;
use crate::board::MAX_KINDS;
use crate::draft::Draft;
use crate::gui::art::emoji::Found;
use crate::level::{Level, Picture};
use crate::platform::OpenedFile;
use crate::store::DraftSlot;
use crate::text::Message;

pub enum Action {
    /// Adds it, or removes it if it is there.
    Toggle(Picture),
    Show(Tab),
    AskText,
    AddText(String),
    AskPhotos,
    ToggleLetters,
    SetKinds,
    Clear,
    Undo,
    Retry,
    Done,
}

/// What the scrolling part shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// The group of emoji with this number.
    Emoji(usize),
    Letters,
    /// All that is chosen, where it is too much for the tray.
    Chosen,
}

type Then = fn(PictureChoice, Option<DraftSlot>, &mut Context);

pub struct Picker {
    /// As it was when the picker opened.
    draft: Draft,
    slot: Option<DraftSlot>,
    /// Whether the choice is for one level or all.
    page: Page,
    has_changed: bool,
    pub(super) choice: PictureChoice,
    pub(super) usage: Usage,
    pub(super) earlier: Vec<PictureChoice>,
    pub(super) tab: Tab,
    /// How many lots of files are being shrunk.
    pub(super) pending: usize,
    /// Whether it closes once they are.
    pub(super) is_leaving: bool,
    /// Typed text that may yet turn out to have no glyphs.
    unproven: Vec<Picture>,
    then: Then,
}

/// How the chosen pictures fit the level.
#[derive(Default)]
pub struct Usage {
    /// How many kinds there are that have no picture, or one of these.
    pub kinds: usize,
    /// Whether each is on a tile.
    pub is_shown: Vec<bool>,
    /// Whether setting the number of kinds would make them fit.
    pub can_fit: bool,
}

impl Usage {
    fn of(level: &Level, choice: &PictureChoice) -> Self {
        let [plain, fitted] = [choice.sets_kinds, true].map(|sets_kinds| {
            let mut level = level.clone();
            choice.setting_kinds(sets_kinds).apply(&mut level);
            level
        });
        let shown = plain.shown();
        let is_listed = |picture: &Picture| choice.listed.contains(picture);
        let is_open =
            |kind: &&crate::board::Kind| shown[kind.index()].as_ref().is_none_or(is_listed);
        let is_shown = |picture| shown.iter().flatten().any(|shown| shown == picture);
        let fixed = plain.fixed_kinds();
        Self {
            kinds: plain.dealt_kinds() + fixed.iter().filter(is_open).count(),
            is_shown: choice.listed.iter().map(is_shown).collect(),
            can_fit: fitted.dealt_kinds() != plain.dealt_kinds()
                && fixed.len() + fitted.dealt_kinds() <= MAX_KINDS,
        }
    }
}

impl Picker {
    /// If anything was changed, it closes with a call of `then`.
    pub fn new(draft: Draft, slot: Option<DraftSlot>, page: Page, then: Then) -> Self {
        let level = draft.level();
        let (levels, current) = (draft.contents().levels(), draft.contents().current());
        let choice =
            PictureChoice::of(if page == Page::Pack { levels } else { &levels[current..=current] });
        Self {
            usage: Usage::of(level, &choice),
            choice,
            earlier: Vec::new(),
            tab: Tab::Emoji(0),
            pending: 0,
            is_leaving: false,
            unproven: Vec::new(),
            draft,
            slot,
            page,
            has_changed: false,
            then,
        }
    }

    pub(super) fn close(&self, cx: &mut Context) {
        cx.pop();
        if self.has_changed {
            (self.then)(self.choice.clone(), self.slot.clone(), cx);
        }
    }

    /// Makes a change that can be undone.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut PictureChoice), cx: &mut Context) {
        let mut choice = self.choice.clone();
        change(&mut choice);
        if choice != self.choice {
            self.earlier.push(self.choice.clone());
            self.adopt(choice, cx);
        }
    }

    pub(super) fn adopt(&mut self, choice: PictureChoice, cx: &mut Context) {
        self.usage = Usage::of(self.draft.level(), &choice);
        self.has_changed = true;
        // A phone may drop the page while its camera is open, so each change is stored.
        let mut draft = self.draft.clone();
        draft.edit_pack(|pack| self.page.change(pack, |level| choice.apply(level)));
        cx.store.keep_draft(&mut self.slot, &draft, cx.platform.random());
        cx.announce(
            &cx.say(&Message::new("picture.chosen-count").with("count", choice.listed.len())),
        );
        self.choice = choice;
    }

    /// Adds those that are new, as far as they fit.
    pub(super) fn add(&mut self, pictures: Vec<Picture>, cx: &mut Context) {
        let (mut listed, is_any) = (self.choice.listed.clone(), !pictures.is_empty());
        for picture in pictures {
            if listed.len() <= MAX_KINDS && !listed.contains(&picture) {
                listed.push(picture);
            }
        }
        if listed.len() > MAX_KINDS {
            cx.complain(Message::new("picture.full").with("limit", MAX_KINDS));
            listed.truncate(MAX_KINDS);
        } else if is_any && listed == self.choice.listed {
            cx.inform(Message::new("picture.nothing-new"));
        }
        self.change(|choice| choice.listed = listed, cx);
    }

    pub(super) fn add_text(&mut self, text: &str, cx: &mut Context) {
        let read: Vec<_> = Picture::words(text).into_iter().map(Picture::read).collect();
        let pictures: Vec<_> = read.iter().flatten().cloned().collect();
        self.add(pictures.clone(), cx);
        self.unproven.extend(pictures.into_iter().filter(|it| self.choice.listed.contains(it)));
        if let Some(cause) = read.into_iter().find_map(Result::err) {
            cx.complain(cause);
        }
    }

    /// Takes out typed text that the fonts lack, as soon as that is known.
    pub(super) fn drop_the_undrawable(&mut self, cx: &mut Context) {
        let mut lacking = Vec::new();
        self.unproven.retain(|picture| {
            let found = Face::of(picture, cx.art()).find(cx.art());
            lacking.extend((found == Found::Never).then(|| picture.clone()));
            found == Found::Coming
        });
        if let Some(first) = lacking.first() {
            cx.complain(Message::new("picture.no-glyph").with("text", first));
            let mut choice = self.choice.clone();
            choice.listed.retain(|picture| !lacking.contains(picture));
            self.earlier.pop_if(|earlier| *earlier == choice);
            self.adopt(choice, cx);
        }
    }

    /// Starts making photos of `files`.
    pub fn add_files(&mut self, files: &[OpenedFile], cx: &mut Context) {
        if self.pending == 0 {
            // Any that wait were meant for a picker that has closed.
            cx.assets.shrunk_photos.clear();
        }
        self.pending += 1;
        // One more than fit is enough to be told so.
        cx.platform.shrink_photos(&files[..files.len().min(MAX_KINDS + 1)]);
    }

    /// Adds the photos that have been made, and explains the first file that was refused.
    pub(super) fn take_photos(&mut self, cx: &mut Context) {
        while self.pending > 0
            && let Some(lot) = cx.assets.shrunk_photos.pop_front()
        {
            self.pending -= 1;
            self.add(lot.iter().flatten().cloned().map(Picture::Photo).collect(), cx);
            let mut refusals = lot.into_iter().filter_map(Result::err);
            if let Some(first) = refusals.next() {
                cx.complain(match refusals.count() {
                    0 => first,
                    more => Message::new("picture.refused-more")
                        .with_message("first", first)
                        .with("count", more),
                });
            }
        }
    }
}
