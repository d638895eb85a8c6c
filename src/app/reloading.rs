//! Bringing a reloaded page back to where the player was.
//!
//! A page's address still holds the link or file that the visit began with, and delivers it again.
//! The tab's bookmark says whether it has been opened already.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::opening::links::open_link;
use super::route::Route;
use super::screens::calendar::Calendar;
use super::screens::campaign::CampaignMap;
use super::screens::classic::ClassicOptions;
use super::screens::editor::reopen_editor;
use super::screens::help::Help;
use super::screens::lab::Lab;
use super::screens::ladder::Ladder;
use super::screens::language_list::LanguageList;
use super::screens::level_list::LevelList;
use super::screens::preview::Preview;
use super::screens::quick_play::QuickPlay;
use super::screens::race_menu::RaceMenu;
use super::screens::rewards::Rewards;
use super::screens::settings::SettingsScreen;
use super::screens::statistics::Statistics;
use super::screens::storage::StorageScreen;
use super::screens::words::{WordEditor, WordLists};
use super::screens::{play, race, room};
use crate::gui::{Stack, Style};
use crate::platform::Input;

/// Digests of what an address has delivered.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Address {
    link: Option<u64>,
    file: Option<u64>,
}

#[derive(Default, Serialize, Deserialize)]
struct Bookmark {
    screens: Vec<Route>,
    opened: Address,
}

#[derive(Default)]
pub struct Tab {
    bookmark: Bookmark,
    /// What was opened before the reload, and has not been delivered again yet.
    expected: Address,
    /// It counts as opened once the screens change, so one that was refused is refused again.
    delivered: Address,
}

impl Tab {
    /// Opens the screens that were open before a reload. A fresh visit has none.
    pub fn restore(cx: &mut Context) -> Self {
        let kept = cx.system.bookmark.as_deref().and_then(|text| serde_json::from_str(text).ok());
        let bookmark: Bookmark = kept.unwrap_or_default();
        for route in &bookmark.screens {
            reopen(route, cx);
        }
        let mut opened = bookmark.opened;
        // A preview is not kept, so the address's file has to open it again.
        if let Some(Route::Preview { is_from_address: true, .. }) = bookmark.screens.last() {
            opened.file = None;
        }
        let tab = Self { bookmark, expected: opened, delivered: opened };
        tab.keep(cx);
        tab
    }

    /// Whether `input` is the address's link or file, unchanged since before the reload.
    pub fn is_repeat(&mut self, input: &Input) -> bool {
        let Self { expected, delivered, .. } = self;
        let (digest, expected, delivered) = match input {
            Input::Link(text) => (digest(text), &mut expected.link, &mut delivered.link),
            Input::File(file)
                if file.is_from_address
                    && let Ok(bytes) = &file.bytes =>
            {
                (digest(&(bytes, file.seed, file.index)), &mut expected.file, &mut delivered.file)
            }
            _ => return false,
        };
        *delivered = Some(digest);
        expected.take() == Some(digest)
    }

    /// Notes the screens that are open now, less the dialogs that a reload closes.
    pub fn follow(&mut self, stack: &Stack<Context>, cx: &mut Context) {
        let is_kept = |style: Style| !style.is_overlay || style.outlasts_reload;
        let screens = stack.screens().filter(|screen| is_kept(screen.style()));
        let screens: Vec<Route> = screens.map(|screen| screen.route(cx)).collect();
        if screens != self.bookmark.screens {
            self.bookmark = Bookmark { screens, opened: self.delivered };
            self.keep(cx);
        }
    }

    fn keep(&self, cx: &mut Context) {
        let text = serde_json::to_string(&self.bookmark).expect("a bookmark serialises");
        cx.platform.keep_bookmark(&text);
    }
}

fn digest(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Passing screens, such as a solution or the editor's level picker, are not opened again.
pub fn reopen(route: &Route, cx: &mut Context) {
    match route {
        Route::Campaign => cx.push(CampaignMap::default()),
        Route::Calendar => cx.push(Calendar::default()),
        Route::ClassicOptions => cx.push(ClassicOptions),
        Route::QuickPlay => cx.push(QuickPlay::default()),
        Route::Statistics => cx.push(Statistics::default()),
        Route::Settings => cx.push(SettingsScreen::default()),
        Route::Storage => cx.push(StorageScreen::default()),
        Route::Languages => cx.push(LanguageList::default()),
        Route::Rewards => cx.push(Rewards),
        Route::Ladder => cx.push(Ladder),
        Route::Help => cx.push(Help),
        Route::Levels => cx.push(LevelList::default()),
        Route::Set(id) if let Some(list) = LevelList::of_id(id, cx) => cx.push(list),
        Route::Play { game: Some(game), .. } => play::restore(game, cx),
        Route::RaceMenu => cx.push(RaceMenu::default()),
        Route::Challenge(code) => open_link(code, cx),
        Route::Race { seed: Some(seed), .. } => race::resume(*seed, cx),
        Route::Online => cx.push(room::OnlineMenu::default()),
        Route::ClassReport => cx.push(race::ClassReport::default()),
        Route::Room { .. } => room::reopen(route, cx),
        Route::Editor { draft, page, .. } => reopen_editor(draft.as_deref(), *page, cx),
        Route::WordLists => cx.push(WordLists::default()),
        Route::WordList(id) => {
            let editor = WordEditor::reopened(id.as_deref(), cx);
            cx.push(editor);
        }
        Route::WordPair { original, sides } => {
            WordEditor::reopen_card(original.clone(), sides.clone(), cx);
        }
        Route::KeptWordPreview(table) => Preview::reopen((**table).clone(), cx),
        Route::Lab => cx.push(Lab::default()),
        _ => {}
    }
}
