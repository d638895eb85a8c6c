//! A game on show: passes commands to its round, and turns the events into motion, sound and words.

use super::advice::Advice;
use super::author_notes::{AuthorNotes, spoken};
use super::autosave::Autosave;
use super::celebration::Milestone;
use super::guide::Guide;
use super::layout::Layout;
use super::loading::Loading;
use super::points::FlyingPoints;
use super::shuffler::{Shuffled, Shuffler};
use super::{missed, narration, sharing, words};
use crate::app::assets::worlds::World;
use crate::app::board::{BoardView, Geometry, as_seen};
use crate::app::context::Context;
use crate::app::route::Scene;
use crate::app::sound::Sound;
use crate::board::{Board, Move, Pos};
use crate::game::{Command, Denial, Event, Game, Mode, Outlook, Status};
use crate::gui::Wake;
use crate::level::WordPair;
use crate::rules::Refusal;
use crate::store::{GameSlot, TileSet};
use crate::text::Message;

pub struct Session {
    pub game: Game,
    pub world: &'static World,
    pub view: BoardView,
    pub advice: Advice,
    pub guide: Guide,
    pub autosave: Autosave,
    pub author_notes: AuthorNotes,
    pub points: FlyingPoints,
    /// When the board last changed or the time ran out, which a card waits for.
    pub changed_at: f64,
    /// The latest matching pair picked, and the board as it was then.
    pub last_try: Option<(Move, Board)>,
    /// In a frame the reader may not have scrolled to the game yet, so the clock waits for a pick.
    pub awaits_first_pick: bool,
    /// Once a word board is over, the words of its list that are still to be learnt.
    pub missed: Vec<WordPair>,
    /// The clock waits for it.
    shuffler: Shuffler,
    /// Until the tiles have their pictures.
    loading: Option<Loading>,
}

impl Session {
    pub fn new(game: Game, slot: GameSlot, cx: &Context) -> Self {
        let mut view = BoardView::of_deal("board", game.round().deal(), game.level(), cx.art());
        view.tiles = matches!(game.mode(), Mode::Classic(_)).then_some(TileSet::Mahjong);
        if game.is_turned() {
            view.turn();
        }
        Self {
            view,
            world: World::of_game(game.mode(), game.level(), cx.settings(), cx.store.progress()),
            game,
            advice: Advice::default(),
            guide: Guide::default(),
            autosave: Autosave::new(slot, cx),
            author_notes: AuthorNotes::default(),
            points: FlyingPoints::default(),
            changed_at: f64::MIN,
            last_try: None,
            missed: Vec::new(),
            awaits_first_pick: cx.system.is_framed,
            shuffler: Shuffler::default(),
            loading: Some(Loading { since: cx.shell.now }),
        }
    }

    /// It is shown for the first time.
    pub fn open(&mut self, cx: &mut Context) {
        cx.announce(&words::title_of(&self.game, cx));
        cx.store.open_game(&mut self.game, cx.platform.today(), cx.platform.random());
        self.save(cx);
        self.autosave.find_best_run(&self.game, None, cx);
        self.author_notes = AuthorNotes::of(&self.game, cx);
        cx.load_world(self.world);
        self.lay_out(cx);
    }

    /// Lays out the tiles, unless their pictures are still worth waiting for.
    fn lay_out(&mut self, cx: &mut Context) -> Wake {
        let wait = self.loading.as_ref().and_then(|it| it.wait(&mut self.view, self.world, cx));
        if let Some(seconds) = wait {
            return Wake::After(seconds);
        }
        self.loading = None;
        let is_rotated = self.geometry(cx).is_rotated;
        narration::opening(&self.game, is_rotated, cx);
        self.guide =
            Guide::new(&self.game, as_seen(self.game.round().board().shift(), is_rotated), cx);
        self.view.show_deal(self.game.round().board(), &cx.shell);
        self.react_to_dead_end(cx);
        Wake::Now
    }

    pub fn is_classic(&self) -> bool {
        matches!(self.game.mode(), Mode::Classic(_))
    }

    pub fn scene(&self) -> Scene {
        if self.loading.is_some() {
            Scene::Loading
        } else if self.shuffler.is_busy() {
            Scene::Shuffling
        } else {
            self.game.round().status().into()
        }
    }

    pub fn geometry(&self, cx: &Context) -> Geometry {
        let board = self.game.round().board();
        self.view.geometry(Layout::of(board, cx).board, board)
    }

    pub fn describe(&self, pos: Pos, cx: &Context) -> String {
        self.view.describe(pos, self.game.round().board(), cx)
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.autosave.keep(&self.game, cx);
    }

    pub fn turn(&mut self, cx: &mut Context) {
        self.view.turn();
        self.game.turn();
        self.save(cx);
    }

    /// Drops the hint and the shuffle that are being worked on, which have cost nothing yet.
    pub fn stop_work(&mut self) {
        (self.advice.hint_asked_at, self.shuffler) = Default::default();
    }

    /// Whether its clock runs, unless the screen pauses it.
    pub fn is_timing(&self) -> bool {
        self.scene() == Scene::Playing && !self.awaits_first_pick && !self.guide.has_card()
    }

    pub fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if self.is_timing() {
            let before = self.game.round().time_left();
            self.game.tick(seconds);
            if let Some((before, now)) = before.zip(self.game.round().time_left()) {
                narration::clock_moved(before, now, cx);
            }
            if self.game.round().is_over() {
                self.follow_change(cx);
            }
        }
    }

    /// Gives the shuffler or the solver their share of a frame.
    pub fn work(&mut self, cx: &mut Context) -> Wake {
        if self.loading.is_some() {
            return self.lay_out(cx);
        }
        if self.shuffler.is_busy() {
            if let Some(dealt) = self.shuffler.step(cx) {
                self.finish_shuffle(dealt, cx);
            }
            return Wake::Now;
        }
        if self.game.round().is_over() {
            return Wake::Never;
        }
        if let Some(pair) = self.advice.think(&mut self.game, cx) {
            self.view.show_hint(pair, &self.geometry(cx), &cx.shell);
            self.view.hint_aloud(pair, self.game.round(), cx);
            narration::help_left(self.game.round(), cx);
            missed::note(&self.game, pair.from, cx);
            self.save(cx);
        }
        if let Some(pair) = self.guide.take_pair(&self.game, cx) {
            self.view.show_hint(pair, &self.geometry(cx), &cx.shell);
            self.view.hint_aloud(pair, self.game.round(), cx);
        }
        Wake::now_if(self.game.outlook() == Outlook::Thinking).sooner(self.guide.wake(cx))
    }

    pub fn pick(&mut self, pos: Pos, cx: &mut Context) {
        cx.shell.clear_notice();
        self.advice.was_refused = false;
        self.guide.follow_pick(cx);
        self.awaits_first_pick &= self.game.round().board().kind_at(pos).is_none();
        let Some(pair) = self.view.pick_aloud(pos, self.game.round(), cx) else { return };
        let board = self.game.round().board().clone();
        let result = self.game.apply(Command::Pair(pair));
        if result == Err(Denial::Refused(Refusal::DifferentKinds)) {
            missed::note(&self.game, pair.from, cx);
            return self.view.refuse_aloud(pair, &Refusal::DifferentKinds, cx);
        }
        self.last_try = Some((pair, board));
        match result {
            Ok(event) => self.show(&event, cx),
            Err(Denial::Refused(why)) => {
                self.advice.was_refused = true;
                self.view.refuse_aloud(pair, &why, cx);
            }
            Err(_) => {}
        }
    }

    /// Carries out a command that needs no word if it cannot be done.
    pub fn apply(&mut self, command: Command, cx: &mut Context) {
        cx.shell.clear_notice();
        if let Ok(event) = self.game.apply(command) {
            self.show(&event, cx);
        }
    }

    pub fn shuffle(&mut self, cx: &mut Context) {
        if self.game.level().words.is_none()
            && let Some(dealt) = self.shuffler.start(self.game.round(), self.changed_at, cx)
        {
            self.finish_shuffle(dealt, cx);
        }
    }

    fn finish_shuffle(&mut self, dealt: Shuffled, cx: &mut Context) {
        if let Some(event) = dealt.ok().and_then(|dealt| self.game.shuffle(dealt).ok()) {
            return self.show(&event, cx);
        }
        self.advice.shuffle_failed = true;
        if self.scene() == Scene::Stuck {
            cx.announce(cx.text("play.shuffle-cannot-help"));
        } else {
            cx.inform(Message::new("play.shuffle-cannot-help"));
        }
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if !self.shuffler.is_busy() {
            self.advice.hint_asked_at.get_or_insert(cx.shell.now);
            self.work(cx);
        }
    }

    fn show(&mut self, event: &Event, cx: &mut Context) {
        // Removing a pair cannot mend a lost position.
        let knows_lost = self.advice.knows_lost && matches!(event, Event::Linked { .. });
        self.view.show_own(event, self.game.round(), cx);
        match event {
            Event::Linked { .. } if self.is_classic() => {}
            Event::Linked { change, points } => {
                self.points.launch(*points, self.geometry(cx).centre(change.pair.to), &cx.shell);
            }
            Event::Shuffled => {
                cx.inform(Message::new("play.shuffled"));
                narration::help_left(self.game.round(), cx);
            }
            Event::Undone => cx.announce(cx.text("play.undone")),
            Event::Redone => cx.announce(cx.text("play.redone")),
            Event::Helped => return self.save(cx),
        }
        self.advice = Advice { knows_lost, ..Advice::default() };
        self.follow_change(cx);
    }

    fn follow_change(&mut self, cx: &mut Context) {
        self.stop_work();
        self.changed_at = cx.shell.now;
        if let Some(result) = cx.named_levels.result_of(&self.game) {
            cx.platform.post_result(&result);
        }
        self.save(cx);
        if let Some(ghost) = sharing::ghost(&self.game, self.world, "", cx) {
            self.autosave.find_best_run(&self.game, Some(ghost), cx);
        }
        let (sound, news) = match self.game.round().status() {
            Status::Won if self.autosave.milestone != Milestone::None => {
                (Sound::Fanfare, "play.won")
            }
            Status::Won => (Sound::Win, "play.won"),
            Status::TimeUp => (Sound::Loss, "play.time-up"),
            _ => return self.react_to_dead_end(cx),
        };
        self.missed = missed::finish(&self.game, cx);
        cx.shell.clear_notice();
        cx.sound(sound);
        cx.announce(cx.text(news));
        narration::result(&self.game, cx);
        if self.scene() == Scene::Won && !self.author_notes.after.is_empty() {
            cx.announce(&spoken(&self.author_notes.after, cx));
        }
    }

    fn react_to_dead_end(&mut self, cx: &mut Context) {
        if matches!(self.scene(), Scene::Stuck | Scene::Exploded) {
            self.advice.announce_trouble(&self.game, cx);
        }
        // Undoing into a dead end is deliberate, and a shuffle would erase the moves to redo.
        let may_shuffle = !self.game.round().can_redo() && self.advice.can_shuffle(&self.game);
        if self.scene() == Scene::Stuck && cx.settings().auto_shuffle && may_shuffle {
            self.shuffle(cx);
        }
    }
}
