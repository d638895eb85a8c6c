//! What the buttons and keys of play ask for.

use crate::app::context::Context;
use crate::app::route::Scene;
use crate::app::screens::race::FLAG;
use crate::game::{Game, Mode, Sequel, Status};
use crate::gui::art::{Icon, icons};
use crate::gui::widgets::Button;
use crate::platform::Key;
use crate::text::Message;

const TURN: Icon = Icon::line("M3 12h11v9H3zM9 4h3a8 8 0 0 1 8 8v2M17 11l3 3 3-3");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pause,
    Resume,
    Hint,
    Shuffle,
    Undo,
    Redo,
    /// Back to the last position proven winnable.
    Rewind,
    XRay,
    /// The X-ray, on the pair that has just been refused.
    Why,
    LeaveXRay {
        has_shown: bool,
    },
    Turn,
    /// Past the card of a new rule.
    NextCard,
    /// Quick play in the world that a finished chapter has opened.
    PlayInWorld,
    /// After a question, if anything would be lost.
    Restart,
    RestartNow,
    Next,
    /// A board of the words that were missed.
    Practise,

    ShowSolution,
    /// Replays the round.
    Watch,
    RaceBest,
    Share,
    /// Those of Classic or of quick play.
    Options,
    /// The buttons that the card of a first win leaves out.
    ShowMore,
    Settings,
    Help,
    Leave,
}

impl Action {
    pub fn of_key(key: Key, scene: Scene) -> Option<Self> {
        let letter = match key {
            Key::Command('z') => 'u',
            Key::Command('y' | 'Z') => 'r',
            Key::Char(letter) => letter.to_ascii_lowercase(),
            _ => return None,
        };
        Some(match (letter, scene) {
            ('p', Scene::Paused) => Self::Resume,
            (_, Scene::Loading | Scene::Paused | Scene::Won | Scene::TimeUp) => return None,
            ('p', _) => Self::Pause,
            ('u', _) => Self::Undo,
            ('r', _) => Self::Redo,
            (_, Scene::Exploded) => return None,
            ('h', _) => Self::Hint,
            ('s', _) => Self::Shuffle,
            ('x', _) => Self::XRay,
            ('t', _) => Self::Turn,
            _ => return None,
        })
    }

    /// The way out of a position that cannot be won.
    pub fn way_back(game: &Game) -> Self {
        if game.steps_since_winnable().is_some() { Self::Rewind } else { Self::Restart }
    }

    /// Its button, as it stands in `game`.
    pub fn button(self, game: &Game, cx: &Context) -> Button {
        let round = game.round();
        let plain = |id, key, icon| Button::new(id, cx.text(key)).icon(icon);
        match self {
            Self::Pause => Button::new("pause", cx.text("play.pause")).icon_only(icons::PAUSE),
            Self::Resume => plain("resume", "play.resume", icons::PLAY),
            Self::Hint => plain("hint", "play.hint", icons::HINT).badge(round.hints_left()),
            Self::Shuffle => {
                plain("shuffle", "play.shuffle", icons::SHUFFLE).badge(round.shuffles_left())
            }
            Self::Undo => plain("undo", "play.undo", icons::UNDO).enabled(round.can_undo()),
            Self::Redo => plain("redo", "play.redo", icons::REDO).enabled(round.can_redo()),
            Self::Rewind => {
                let steps = game.steps_since_winnable().unwrap_or(0);
                let label = cx.say(&Message::new("play.go-back").with("steps", steps));
                Button::new("rewind", label).icon(icons::TO_START)
            }
            Self::XRay | Self::LeaveXRay { .. } => plain("x-ray", "play.x-ray", icons::EYE),
            Self::NextCard => Button::new("start", cx.text("app.ok")).icon_only(icons::CHECK),
            Self::PlayInWorld => plain("play-in-world", "reward.play-in-world", icons::PLAY),
            Self::Why => plain("why", "play.why", icons::EYE),
            Self::Turn => plain("turn", "play.turn", TURN),
            Self::Restart if game.marathon().is_some() => {
                plain("restart", "play.new-run", icons::RESTART)
            }
            Self::Restart | Self::RestartNow => match round.status() {
                Status::Won => plain("restart", "play.again", icons::RESTART),
                Status::TimeUp => plain("restart", "play.try-again", icons::RESTART),
                _ => plain("restart", "play.restart", icons::RESTART),
            },
            Self::Next => match Sequel::of(game) {
                Some(Sequel::Stage(_)) => plain("next", "play.next-stage", icons::PLAY),
                Some(Sequel::Deal) if matches!(game.mode(), Mode::Classic(_)) => {
                    plain("next", "classic.new-game", icons::PLAY)
                }
                Some(Sequel::Deal) => plain("next", "play.new-deal", icons::PLAY),
                _ if game.level().words.is_some() => plain("next", "words.next-board", icons::PLAY),
                _ => plain("next", "play.next-level", icons::PLAY),
            },
            Self::Practise => plain("practise", "words.practise", icons::HINT),
            Self::ShowSolution => {
                plain("show-me", "play.show-me", icons::EYE).enabled(game.known_win().is_some())
            }
            Self::Watch => plain("watch", "race.watch", icons::EYE),
            Self::RaceBest => plain("race-best", "race.race-best", FLAG),
            Self::Share => plain("share", "play.share", icons::LINK),
            Self::Options => plain("options", "classic.change", icons::GRID),
            Self::ShowMore => plain("more", "title.more", icons::UNFOLD),
            Self::Settings => plain("settings", "app.settings", icons::SETTINGS),
            Self::Help => plain("help", "app.help", icons::HELP),
            Self::Leave if *game.mode() == Mode::Trial => {
                plain("leave", "play.to-editor", icons::PENCIL)
            }
            Self::Leave => plain("leave", "play.leave", icons::HOME),
        }
    }
}
