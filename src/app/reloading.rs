//! Bringing a reloaded page back to where the player was.
//!
//! A page's address still holds the link or file that the visit began with, and delivers it again.
//! The tab's bookmark says whether it has been opened already.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::opening::links::open_link;
use super::screens::calendar::Calendar;
use super::screens::campaign::CampaignMap;
use super::screens::editor::reopen_editor;
use super::screens::help::open_help;
use super::screens::lab::Lab;
use super::screens::language_list::LanguageList;
use super::screens::level_list::LevelList;
use super::screens::quick_play::QuickPlay;
use super::screens::race_menu::RaceMenu;
use super::screens::settings::SettingsScreen;
use super::screens::statistics::Statistics;
use super::screens::{play, race, room};
use crate::gui::Stack;
use crate::platform::Input;

/// Each open screen's name, with what else it takes to open it again.
type Screens = Vec<(String, Option<String>)>;

/// Digests of what an address has delivered.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Address {
    link: Option<u64>,
    file: Option<u64>,
}

#[derive(Default, Serialize, Deserialize)]
struct Bookmark {
    screens: Screens,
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
        for (name, detail) in &bookmark.screens {
            reopen(name, detail.as_deref(), cx);
        }
        let opened = bookmark.opened;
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

    /// Notes the screens that are open now, less their dialogs.
    pub fn follow(&mut self, stack: &Stack<Context>, cx: &mut Context) {
        let screens = stack.screens().filter(|screen| !screen.is_overlay());
        let screens: Screens =
            screens.map(|screen| (screen.name().to_owned(), screen.bookmark())).collect();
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

/// Passing screens, such as a solution or the editor's shelf, are not opened again.
fn reopen(name: &str, detail: Option<&str>, cx: &mut Context) {
    match (name, detail) {
        ("campaign", _) => cx.push(CampaignMap::default()),
        ("quick", _) => cx.push(QuickPlay::default()),
        ("race", _) => cx.push(RaceMenu::default()),
        ("online", _) => cx.push(room::Entrance),
        ("joining" | "lobby", Some(seat)) => room::reopen(seat, cx),
        ("challenge", Some(code)) => open_link(code, cx),
        ("daily", _) => cx.push(Calendar::default()),
        ("statistics", _) => cx.push(Statistics),
        ("settings", _) => cx.push(SettingsScreen::default()),
        ("languages", _) => cx.push(LanguageList::default()),
        ("help", _) => open_help("menu", cx),
        ("levels", _) => cx.push(LevelList::default()),
        ("lab", _) => cx.push(Lab::default()),
        ("set", Some(id)) => {
            if let Some(list) = LevelList::of_id(id, cx) {
                cx.push(list);
            }
        }
        (_, Some(draft)) if name.starts_with("editor") => reopen_editor(name, draft, cx),
        (_, Some(race)) if race::restore(race, cx) => {}
        (_, Some(game)) => play::restore(game, cx),
        _ => {}
    }
}
