//! Every screen, with what it takes to open it again after a reload.

use serde::{Deserialize, Serialize};

use super::room_visit::ShownRace;
use crate::game::{Game, Mode, Place, Sequel, Status};
use crate::level::{WordPair, WordTable};
use crate::room::Intent;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Route {
    Title,
    Campaign,
    Calendar,
    QuickPlay,
    ClassicOptions,
    Statistics,
    Rewards,
    Ladder,
    Rule,
    Settings,
    Storage,
    Languages,
    Help,
    Licences,
    Licence,

    Levels,
    /// The levels of the entry of My levels that has this id.
    Set(String),
    FileReport,
    /// A file as it was read.
    Preview {
        is_word_list: bool,
        is_from_address: bool,
    },
    /// Likewise a word list that no address would bring back, with the player's changes.
    KeptWordPreview(Box<WordTable>),

    Play {
        game: Option<GameRoute>,
        scene: Scene,
    },
    Dealing,
    Intro,
    Solution,
    Replay,
    XRay,

    RaceMenu,
    /// A friend's ghost, by its code.
    Challenge(String),
    Race {
        /// That of a race on this device, which is saved. A room's race has none.
        seed: Option<u64>,
        scene: RaceScene,
    },
    Online,
    Room {
        link: String,
        token: String,
        intent: Intent,
        left_race: Option<ShownRace>,
        is_inside: bool,
    },
    RoomLevel,
    ClassReport,

    Editor {
        /// The name of the draft's slot, once it is stored.
        draft: Option<String>,
        page: Page,
        card: Option<Card>,
    },
    EditorOpen,
    EditorWorld,
    Pictures,
    Emoji,

    WordLists,
    /// The editor of a word list, with the id of its entry once it has one.
    WordList(Option<String>),
    /// A pair's card: the pair that it changes, unless it is new, and its sides so far.
    WordPair {
        original: Option<WordPair>,
        sides: [String; 2],
    },

    Lab,
    LabKeys,

    Confirm,
    Prompt,
    Share,
}

impl Route {
    /// Its name in `state()`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Calendar => "daily",
            Self::Campaign => "campaign",
            Self::ClassicOptions => "classic",
            Self::ClassReport => "report",
            Self::Confirm => "confirm",
            Self::Dealing => "dealing",
            Self::EditorOpen => "editor-open",
            Self::EditorWorld => "editor-world",
            Self::FileReport => "file-report",
            Self::Help => "help",
            Self::Intro => "intro",
            Self::Lab => "lab",
            Self::LabKeys => "lab-keys",
            Self::Languages => "languages",
            Self::Licence => "licence",
            Self::Licences => "licences",
            Self::Online => "online",
            Self::Pictures => "pictures",
            Self::Preview { is_word_list: true, .. } | Self::KeptWordPreview(_) => "word-preview",
            Self::Preview { is_word_list: false, .. } => "board-preview",
            Self::Prompt => "prompt",
            Self::QuickPlay => "quick",
            Self::RaceMenu => "race",
            Self::Replay => "replay",
            Self::RoomLevel => "room-level",
            Self::Settings => "settings",
            Self::Share => "share",
            Self::Solution => "solution",
            Self::Rewards => "rewards",
            Self::Ladder => "ladder",
            Self::Rule => "rule",
            Self::Statistics => "statistics",
            Self::Storage => "storage",
            Self::Title => "menu",
            Self::Emoji => "emoji",
            Self::WordLists => "word-lists",
            Self::WordList(_) => "word-list",
            Self::WordPair { .. } => "word-pair",
            Self::XRay => "x-ray",
            Self::Levels => "levels",
            Self::Set(_) => "set",
            Self::Challenge(_) => "challenge",
            Self::Room { is_inside: true, .. } => "lobby",
            Self::Room { is_inside: false, .. } => "joining",
            Self::Play { scene, .. } => match scene {
                Scene::Playing => "play",
                Scene::Loading | Scene::Shuffling => "dealing",
                Scene::Paused => "paused",
                Scene::Stuck => "stuck",
                Scene::Won => "won",
                Scene::Exploded | Scene::TimeUp => "lost",
            },
            Self::Race { scene, .. } => match scene {
                RaceScene::Countdown => "countdown",
                RaceScene::Playing => "play",
                RaceScene::Paused => "paused",
                RaceScene::Results => "results",
            },
            Self::Editor { card, page, .. } => match (card, page) {
                (None, Page::Level) => "editor",
                (None, Page::Pack) => "editor-pack",
                (Some(Card::Menu), _) => "editor-menu",
                (Some(Card::Options), _) => "editor-options",
                (Some(Card::Palette), _) => "editor-palette",
                (Some(Card::Marks), _) => "editor-marks",
                (Some(Card::Keys), _) => "editor-keys",
                (Some(Card::Replace(_)), _) => "editor-replace",
            },
        }
    }
}

/// The game that a reload returns to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum GameRoute {
    /// The game that was dealt from this seed.
    Saved(Place, u64),
    /// A game with no move in it, dealt from this seed.
    Fresh { mode: Mode, seed: u64, is_turned: bool },
    /// The level after the one that was won. It waits for the player to start it.
    Next(Mode),
}

impl GameRoute {
    pub fn of(game: &Game) -> Option<Self> {
        let (place, seed) = (game.place(), game.setup().seed);
        if *game.mode() == Mode::Trial {
            return None;
        }
        match Sequel::of(game) {
            Some(Sequel::Level(mode)) => Some(Self::Next(mode)),
            _ if game.is_finished() => None,
            _ if let Some(place) = place.filter(|_| game.is_worth_keeping()) => {
                Some(Self::Saved(place, seed))
            }
            _ => Some(Self::Fresh { mode: game.mode().clone(), seed, is_turned: game.is_turned() }),
        }
    }
}

/// What the play screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scene {
    Playing,
    /// The world's pictures are on their way.
    Loading,
    /// A shuffle is taking long enough to be noticed.
    Shuffling,
    Paused,
    Stuck,
    Exploded,
    Won,
    TimeUp,
}

impl From<Status> for Scene {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Stuck => Self::Stuck,
            Status::Exploded => Self::Exploded,
            Status::Won => Self::Won,
            Status::TimeUp => Self::TimeUp,
        }
    }
}

/// What the race screen is showing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RaceScene {
    Countdown,
    Playing,
    Paused,
    Results,
}

/// The editor's list of a pack's levels, or the board of one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    Level,
    Pack,
}

/// What can open over the editor's board.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    Menu,
    Options,
    Palette,
    Marks,
    Keys,
    /// Whether to save over the level of this name in "My levels".
    Replace(String),
}
