//! Everything that a button, a shortcut or a dialog can ask of the editor.

use std::rc::Rc;

use super::numbers::Number;
use super::pictures::PictureChoice;
use super::texts::Text;
use crate::app::level_files::Remarks;
use crate::app::route::{Card, Page};
use crate::app::screens::preview::Preview;
use crate::board::Shift;
use crate::draft::{Contents, Draft, Paint};
use crate::level::{Level, LevelSet};
use crate::store::DraftSlot;

pub enum Command {
    Brush(Paint),
    ToggleFill,
    NextMirror,
    Undo,
    Redo,
    Show(Card),
    Close,
    AskText(Text),
    SetText(Text, String),
    AskWorld,
    /// For the level on the board or, in the list of levels, for all of them.
    SetWorld(&'static str),
    /// Likewise for one level or for all.
    AskPictures,
    /// What the picker chose, and where it stored the draft.
    SetPictures(PictureChoice, Option<DraftSlot>),
    ShowPack,
    Pack(PackCommand),
    Ask(Number),
    Set(Number, String),
    SetShift(Shift),
    ToggleBorder,
    NewDeal,
    SwapGaps,
    Start(Task),
    ShareAnyway,
    New,
    Browse,
    /// What a file held, and what was wrong with it.
    OpenFile(Option<LevelSet>, Remarks),
    /// Ask how to read a file, and then open it.
    Preview(Box<Preview>),
    OpenLink(String),
    /// Edit this level of a set instead, or else the whole set. In the list of levels, add it.
    /// Last comes the id of the set's entry, if it has one.
    Take(Rc<LevelSet>, Option<usize>, Option<String>),
    Replace(Box<Draft>, Page),
    /// Save the draft, and then replace it.
    SaveAndReplace(Box<Draft>, Page),
    /// Go on with another stored draft, keeping this one.
    Resume(DraftSlot, Box<Draft>),
    SaveOver,
    SaveFile,
}

impl Page {
    /// Changes the levels that are on show: the one on the board, or all of them.
    pub fn change(self, pack: &mut Contents, mut change: impl FnMut(&mut Level)) {
        match self {
            Self::Level => change(pack.level_mut(pack.current())),
            Self::Pack => pack.change_all(change),
        }
    }
}

/// A change to the list of levels. Each number is a level's place.
#[derive(Clone, Copy)]
pub enum PackCommand {
    Open(usize),
    Add,
    Copy(usize),
    Swap(usize, usize),
    AskToRemove(usize),
    Remove(usize),
}

/// What needs a valid level that deals. All but saving may have to wait for the dealer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Test,
    Share,
    Save,
    SaveCopy,
    KeepDeal,
}

impl Card {
    pub fn title_key(&self) -> &'static str {
        match self {
            Self::Menu => "editor.title",
            Self::Options => "editor.options",
            Self::Palette => "editor.palette",
            Self::Marks => "editor.choose-mark",
            Self::Keys => "editor.keys",
            Self::Replace(_) => "editor.save",
        }
    }
}
