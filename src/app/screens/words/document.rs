//! A word list being edited. Each change is stored in My levels at once.

use crate::app::board::words::can_draw;
use crate::app::context::Context;
use crate::draft::Entry;
use crate::level::{LevelSet, MAX_PAIRS, Picture, WordList};
use crate::store::SetEntry;
use crate::text::Message;

const MOST_UNDOS: usize = 100;

pub struct Document {
    list: WordList,
    /// Its boards, or why it has none.
    set: Result<LevelSet, Message>,
    earlier: Vec<WordList>,
    /// The entry that it was opened from or last stored in, as that then was.
    entry: Option<SetEntry>,
    /// Whether a change replaces that entry. If not, it makes a new one.
    is_own: bool,
    /// Whether some face cannot be drawn. `None` until that is known of them all.
    pub has_undrawable: Option<bool>,
}

impl Document {
    pub fn new(list: WordList) -> Self {
        let (set, earlier) = (list.to_set(), Vec::new());
        Self { list, set, earlier, entry: None, is_own: false, has_undrawable: None }
    }

    /// The word pairs of an entry, if it has any. Only the player's own list is changed in place.
    pub fn of_entry(entry: SetEntry, cx: &Context) -> Option<Self> {
        let whole = WordList::of(&entry.set);
        let is_own = whole.is_some() && !entry.is_received && cx.store.has_entry(&entry.id);
        let list = whole.or_else(|| WordList::gathered(&entry.set))?;
        Some(Self { entry: Some(entry), is_own, ..Self::new(list) })
    }

    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub fn set(&self) -> Result<&LevelSet, &Message> {
        self.set.as_ref()
    }

    /// The id of the entry that it can be opened from again.
    pub fn id(&self) -> Option<&str> {
        self.entry.as_ref().map(|entry| entry.id.as_str())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Makes a change that can be undone, and returns whether it was allowed.
    pub fn change(&mut self, change: impl FnOnce(&mut WordList), cx: &mut Context) -> bool {
        let mut list = self.list.clone();
        change(&mut list);
        if list.pairs.len() > MAX_PAIRS
            && let Err(cause) = list.to_set()
        {
            cx.complain(cause);
            return false;
        }
        if list != self.list {
            self.earlier.push(self.list.clone());
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.adopt(list, cx);
        }
        true
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(list) = self.earlier.pop() {
            self.adopt(list, cx);
            cx.announce(cx.text("editor.undone"));
        }
    }

    fn adopt(&mut self, list: WordList, cx: &mut Context) {
        (self.set, self.has_undrawable) = (list.to_set(), None);
        self.list = list;
        self.store(cx);
    }

    /// Its entry, which a list that has not been changed may not have yet.
    pub fn listed(&mut self, cx: &mut Context) -> Option<SetEntry> {
        if self.entry.as_ref().map(|entry| &entry.set) != self.set.as_ref().ok() {
            self.store(cx);
        }
        self.entry.clone()
    }

    /// The entry that a change replaces. What another window has made of it is not overwritten.
    fn own_id(&self, cx: &mut Context) -> Option<String> {
        let entry = self.entry.as_ref().filter(|_| self.is_own)?;
        cx.store.entry(&entry.id).filter(|now| now.set == entry.set).map(|now| now.id)
    }

    /// An emptied list is removed only now, so that Undo can bring it back with its results.
    pub fn close(&self, cx: &mut Context) {
        if let Some(id) = self.own_id(cx).filter(|_| self.list.pairs.is_empty()) {
            cx.store.remove_entry(&id);
        }
    }

    fn store(&mut self, cx: &mut Context) {
        // One pair is too few to play, but it is kept.
        let Ok(set) = self.set.clone().or_else(|_| self.list.to_unfinished_set()) else {
            return;
        };
        let place = self.own_id(cx).map(|set| Entry { set, index: None });
        let listed = cx.store.list_draft(&set, place.as_ref());
        if place.is_none() && !listed.was_there {
            cx.inform(Message::new("editor.saved").with("name", &set.name));
        }
        self.is_own = !listed.was_there;
        self.entry = Some(SetEntry { id: listed.entry.set, set, is_received: false });
    }

    /// Finds out whether every text can be drawn. A page may first have to fetch glyphs.
    pub fn check_faces(&mut self, cx: &Context) {
        if self.has_undrawable.is_none() {
            let faces = self.list.pairs.iter().flat_map(|pair| &pair.faces);
            let texts = faces.filter(|face| matches!(face, Picture::Text(_)));
            let each: Vec<_> = texts.map(|face| can_draw(face, cx.art())).collect();
            self.has_undrawable = (!each.contains(&None)).then(|| each.contains(&Some(false)));
        }
    }
}
