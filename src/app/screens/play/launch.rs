//! Getting a game ready: resuming it, or dealing it without freezing the window.

use super::missed;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::slices::{at_once, in_this_frame};
use crate::board::Shift;
use crate::game::{Dealing, Game, Mode, Quick, Setup, campaign, level_key};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Style, Wake};
use crate::solve::{Difficulty, Size};
use crate::store::{GameSlot, SetEntry};
use crate::text::Message;

/// A game that is ready to play, or why there is none.
pub type Launched = Result<(Game, GameSlot), Message>;

/// Levels to try in turn, until one has a game waiting or can be dealt.
pub struct Launch {
    setups: Box<dyn Iterator<Item = Setup>>,
    /// Whether only a game of the same seed may be resumed.
    is_exact: bool,
    dealing: Option<Dealing>,
    /// The name of each level that could not be dealt, and why.
    skipped: Vec<(String, Message)>,
}

impl Launch {
    /// Resumes nothing.
    pub fn dealing(dealing: Dealing) -> Self {
        Self { dealing: Some(dealing), ..Self::among(std::iter::empty(), None) }
    }

    /// The levels of an entry at `indices`.
    pub fn of_set(
        SetEntry { id, set, .. }: SetEntry,
        indices: std::ops::Range<usize>,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> Self {
        let count = set.levels.len();
        let (random, progress) = (cx.platform.random(), cx.store.progress().clone());
        let levels = set.levels.into_iter().enumerate().take(indices.end).skip(indices.start);
        let setups = levels.map(move |(index, level)| {
            let to_beat = progress.challenge(&level_key(&id, index, &level));
            Setup::new(Mode::Set { id: id.clone(), index, count, to_beat }, level, random)
        });
        Self::among(setups, seed)
    }

    /// The game of `mode`. In a set, the levels after it stand in if it cannot be dealt.
    pub fn of_mode(mode: &Mode, seed: Option<u64>, cx: &mut Context) -> Self {
        let random = cx.platform.random();
        let setup = match mode {
            Mode::Campaign(id) => campaign::position(id)
                .map(|index| Setup::campaign(&campaign::stages()[index], random)),
            Mode::Quick(quick) => Some(Setup::quick(*quick, random)),
            Mode::Classic(size) => Some(Setup::classic(*size, random)),
            Mode::Daily(day) => Some(Setup::daily(*day)),
            Mode::Marathon(run) => Some(Setup::marathon(*run)),
            Mode::Set { id, index, .. } => match cx.store.entry(id) {
                Some(entry) => return Self::of_set(entry, *index..usize::MAX, seed, cx),
                None => None,
            },
            Mode::Practice { id, .. } => missed::practice(mode, id, cx),
            Mode::Trial => None,
        };
        Self::among(setup.into_iter(), seed)
    }

    /// A `seed` overrides that of each setup.
    fn among(setups: impl Iterator<Item = Setup> + 'static, seed: Option<u64>) -> Self {
        let setups = setups.map(move |setup| Setup { seed: seed.unwrap_or(setup.seed), ..setup });
        Self { setups: Box::new(setups), is_exact: seed.is_some(), dealing: None, skipped: vec![] }
    }

    /// Calls `then` with the result: at once, or after showing that it is dealing. If the player
    /// gives up waiting, it is never called.
    pub fn run(mut self, cx: &mut Context, then: impl FnOnce(Launched, &mut Context) + 'static) {
        match at_once(|work| self.step(work, cx)) {
            Some(launched) => then(launched, cx),
            None => cx.push(Waiting { launch: self, then: Some(Box::new(then)) }),
        }
    }

    fn step(&mut self, work: u64, cx: &mut Context) -> Option<Launched> {
        let ready = if let Some(dealing) = &mut self.dealing {
            let dealt = dealing.step(work)?;
            let name = dealing.setup().level.name.clone();
            self.dealing = None;
            let game = dealt.map_err(|error| self.skipped.push((name, error.message()))).ok()?;
            (game, GameSlot::default())
        } else if let Some(setup) = self.setups.next() {
            let Some(waiting) = self.waiting_game(&setup, cx) else {
                self.dealing = Some(Dealing::new(setup, cx.settings().relaxed));
                return None;
            };
            waiting
        } else {
            let cause = self.skipped.first().map(|(_, cause)| cause.clone());
            return Some(Err(cause.unwrap_or(Message::new("play.level-gone"))));
        };
        self.report_skipped(cx);
        Some(Ok(ready))
    }

    fn waiting_game(&self, setup: &Setup, cx: &mut Context) -> Option<(Game, GameSlot)> {
        let seed = (self.is_exact && setup.level.dealt_kinds() > 0).then_some(setup.seed);
        let (mut game, slot) = cx.store.game_at(&setup.mode.place(&setup.level)?, seed)?;
        game.join_set(&setup.mode);
        Some((game, slot))
    }

    fn report_skipped(&self, cx: &mut Context) {
        if let [(name, cause), others @ ..] = &self.skipped[..] {
            let key = if others.is_empty() { "play.skipped" } else { "play.skipped-several" };
            let skipped = Message::new(key).with("name", name).with("count", self.skipped.len());
            cx.complain(skipped.with_message("cause", cause.clone()));
        }
    }
}

type Then = Box<dyn FnOnce(Launched, &mut Context)>;

/// The card that shows while a deal takes long.
struct Waiting {
    launch: Launch,
    then: Option<Then>,
}

impl Screen<Context> for Waiting {
    /// Cancel.
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::Dealing
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text).centred());
        ui.card(240.0, |ui, column| {
            ui.prose(column, cx.text("play.dealing"), style);
            ui.button(column.row(ROW), Button::new("cancel", cx.text("app.cancel")), ());
        });
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.pop();
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if let Some(launched) = in_this_frame(|work, cx| self.launch.step(work, cx), cx)
            && let Some(then) = self.then.take()
        {
            cx.pop();
            then(launched, cx);
        }
        Wake::Now
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(cx.text("play.dealing"));
    }
}

/// The choices of Quick play, as last made.
pub fn chosen_quick(cx: &Context) -> Quick {
    let size = if cx.shell.is_narrow() || cx.shell.is_short() { Size::Medium } else { Size::Large };
    let usual = Quick { size, shift: Shift::None, difficulty: Difficulty::Normal, timed: true };
    cx.settings().quick.unwrap_or(usual)
}
