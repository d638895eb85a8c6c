//! Where the title's other buttons lead, and which of them show together.

use macroquad::math::{Vec2, vec2};

use crate::app::board::Tile;
use crate::app::board::faces::Face;
use crate::app::context::Context;
use crate::app::screens::calendar::Calendar;
use crate::app::screens::campaign::CampaignMap;
use crate::app::screens::classic::{self, ClassicOptions};
use crate::app::screens::editor::open_editor;
use crate::app::screens::help::Help;
use crate::app::screens::lab::Lab;
use crate::app::screens::language_list::LanguageList;
use crate::app::screens::level_list::LevelList;
use crate::app::screens::play::resume_or_start;
use crate::app::screens::quick_play::{self, QuickPlay};
use crate::app::screens::race_menu::RaceMenu;
use crate::app::screens::rewards::Rewards;
use crate::app::screens::statistics::Statistics;
use crate::app::screens::words::WordLists;
use crate::app::widgets::dates::day_and_month;
use crate::app::widgets::results::best_results;
use crate::game::{Marathon, Mode, Place, campaign};
use crate::gui::art::{Icon, icons};
use crate::gui::widgets::Surface;
use crate::store::Record;
use crate::text::Message;

const WORDS: Icon =
    Icon::line("M2 15L6.5 4 11 15M3.6 11.5h5.8M13 12h9M17.5 9.5V12M20 12q-1 6-7 9M15 12q1 6 7 9");

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Play,
    Make,
    More,
}

impl Tab {
    pub fn entries(self) -> &'static [Entry] {
        match self {
            Self::Play => &[
                Entry::Campaign,
                Entry::Classic,
                Entry::Quick,
                Entry::Daily,
                Entry::Race,
                Entry::Marathon,
            ],
            Self::Make => &[Entry::Editor, Entry::Words, Entry::Levels, Entry::File],
            Self::More => &[
                Entry::QuickOptions,
                Entry::ClassicOptions,
                Entry::Rewards,
                Entry::Statistics,
                Entry::Help,
                Entry::Language,
                Entry::Lab,
            ],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Campaign,
    Classic,
    Quick,
    Daily,
    Race,
    Marathon,
    Editor,
    Words,
    Levels,
    File,
    QuickOptions,
    ClassicOptions,
    Rewards,
    Statistics,
    Help,
    Language,
    Lab,
}

enum Picture {
    Emoji(char),
    Icon(Icon),
    Tile(Face),
}

impl Entry {
    /// Its button's id, the key of its name, and its picture.
    fn look(self) -> (&'static str, &'static str, Picture) {
        match self {
            Self::Campaign => ("campaign", "app.campaign", Picture::Emoji('⭐')),
            Self::Classic => ("classic", "classic.title", Picture::Tile(Face::RED_DRAGON)),
            Self::ClassicOptions => {
                ("classic-options", "classic.options", Picture::Icon(icons::GRID))
            }
            Self::Quick => ("quick", "app.quick", Picture::Emoji('⚡')),
            Self::Daily => ("daily", "app.daily", Picture::Emoji('🌻')),
            Self::Race => ("race", "race.title", Picture::Emoji('🚀')),
            Self::Marathon => ("marathon", "app.marathon", Picture::Emoji('🐢')),
            Self::Editor => ("editor", "editor.title", Picture::Icon(icons::PENCIL)),
            Self::Words => ("word-lists", "words.lists", Picture::Icon(WORDS)),
            Self::Levels => ("levels", "app.levels", Picture::Icon(icons::GRID)),
            Self::File => ("open", "app.open", Picture::Icon(icons::FOLDER)),
            Self::QuickOptions => {
                ("quick-options", "menu.quick-options", Picture::Icon(icons::SETTINGS))
            }
            Self::Rewards => ("rewards", "reward.title", Picture::Icon(icons::STAR)),
            Self::Statistics => ("statistics", "menu.statistics", Picture::Icon(icons::CHART)),
            Self::Help => ("help", "app.help", Picture::Icon(icons::HELP)),
            Self::Language => ("language", "app.language", Picture::Icon(icons::GLOBE)),
            Self::Lab => ("lab", "app.lab", Picture::Icon(icons::FLASK)),
        }
    }

    pub fn id(self) -> &'static str {
        self.look().0
    }

    pub fn name(self, cx: &Context) -> &'static str {
        cx.text(self.look().1)
    }

    pub fn draw_picture(self, ui: &mut Surface, centre: Vec2, size: f32) {
        match self.look().2 {
            Picture::Emoji(emoji) => ui.picture(Face::Picture(emoji), centre, size, 1.0),
            Picture::Tile(face) => {
                Tile::new(Some(face), centre, vec2(0.9 * size, 1.1 * size)).draw(ui);
            }
            Picture::Icon(icon) => {
                let colour = ui.theme.accent;
                ui.icon(icon, centre, (0.85 * size).round(), colour);
            }
        }
    }

    /// Where its unfinished game would be.
    pub fn place(self, cx: &Context) -> Option<Place> {
        match self {
            Self::Classic => Some(Place::Classic),
            Self::Quick => Some(Place::Quick),
            Self::Daily => Some(Place::Daily(cx.platform.today())),
            Self::Marathon => Some(Place::Marathon),
            _ => None,
        }
    }

    /// What a screen reader says after its name.
    pub fn about(self, cx: &Context) -> Option<String> {
        let (today, stages, progress) =
            (cx.platform.today(), campaign::stages(), cx.store.progress());
        Some(
            cx.say(&match self {
                Self::Campaign => Message::new("app.stars")
                    .with("earned", progress.stars(stages))
                    .with("all", 3 * stages.len()),
                Self::Daily => {
                    let key = if progress.daily(today).is_some() {
                        "menu.daily-done"
                    } else {
                        "menu.daily-new"
                    };
                    Message::new(key).with("date", day_and_month(today, &cx.shell))
                }
                Self::Classic => Message::new("classic.about"),
                Self::Race => Message::new("race.about"),
                Self::Marathon => {
                    match progress.record(Marathon::record_key(cx.settings().relaxed)) {
                        Some(run) => return Some(best_results(Record { time: None, ..run }, cx)),
                        None => Message::new("app.marathon-about"),
                    }
                }
                Self::Quick => return Some(quick_play::summary(cx)),
                _ => return None,
            }),
        )
    }

    pub fn open(self, cx: &mut Context) {
        match self {
            Self::Campaign => cx.push(CampaignMap::default()),
            Self::Classic => classic::play(cx),
            Self::ClassicOptions => cx.push(ClassicOptions),
            Self::Quick => quick_play::play(cx),
            Self::Daily => cx.push(Calendar::default()),
            Self::Race => cx.push(RaceMenu::default()),
            Self::Marathon => {
                resume_or_start(&Mode::Marathon(Marathon::new(cx.platform.random())), cx);
            }
            Self::Editor => open_editor(cx),
            Self::Words => cx.push(WordLists::default()),
            Self::Levels => cx.push(LevelList::default()),
            Self::File => cx.platform.pick_file(),
            Self::QuickOptions => cx.push(QuickPlay::default()),
            Self::Rewards => cx.push(Rewards),
            Self::Statistics => cx.push(Statistics::default()),
            Self::Help => cx.push(Help),
            Self::Language => cx.push(LanguageList::default()),
            Self::Lab => cx.push(Lab::default()),
        }
    }
}
