//! A game on show: passes commands to its round, and turns the events into motion, sound and words.

use super::advice::Advice;
use super::celebration::Feat;
use super::keeper::Keeper;
use super::layout::Layout;
use super::letters::{Letters, spoken};
use super::points::FlyingPoints;
use super::scene::Scene;
use super::words;
use crate::app::assets::worlds::{Readiness, World};
use crate::app::board::{BoardView, Geometry};
use crate::app::context::Context;
use crate::app::slices::{at_once, in_this_frame};
use crate::app::sound::Sound;
use crate::board::{Board, Move, Pos};
use crate::game::race::Ghost;
use crate::game::{Command, Denial, Event, Game, Hint, Outlook, Status};
use crate::gui::Wake;
use crate::gui::art::emoji::Found;
use crate::level::Share;
use crate::solve::{Dealer, Dealt, NoDeal, SLICE};
use crate::store::GameSlot;
use crate::text::Message;

/// A second shuffle this soon after the first is half of a double tap.
const DOUBLE_TAP_SECONDS: f64 = 0.5;

/// How long a board waits for its author's pictures, in seconds. Others then stand in until they come.
const PATIENCE: f64 = 4.0;

pub struct Table {
    pub game: Game,
    pub world: &'static World,
    pub view: BoardView,
    pub advice: Advice,
    pub keeper: Keeper,
    pub letters: Letters,
    pub points: FlyingPoints,
    /// When the board last changed or the time ran out, which a card waits for.
    pub changed_at: f64,
    /// The latest matching pair picked, and the board as it was then.
    pub last_try: Option<(Move, Board)>,
    /// A shuffle that is still being dealt. The clock waits for it.
    shuffler: Option<Dealer>,
    /// Whether the tiles have their pictures.
    is_laid_out: bool,
    opened_at: f64,
}

impl Table {
    pub fn new(game: Game, slot: GameSlot, cx: &Context) -> Self {
        Self {
            view: BoardView::of_deal("board", game.round().deal(), game.level()),
            world: World::of_game(game.mode(), game.level(), cx.settings(), &cx.progress),
            game,
            advice: Advice::default(),
            keeper: Keeper::new(slot, cx),
            letters: Letters::default(),
            points: FlyingPoints::default(),
            changed_at: f64::MIN,
            last_try: None,
            shuffler: None,
            is_laid_out: false,
            opened_at: cx.now,
        }
    }

    /// It is shown for the first time.
    pub fn open(&mut self, cx: &mut Context) {
        cx.announce(&words::title_of(&self.game, cx));
        self.save(cx);
        self.keeper.find_best_run(&self.game, None, cx);
        self.letters = Letters::of(&self.game, cx);
        cx.load_world(self.world);
        self.lay_out(cx);
    }

    /// Lays out the tiles, unless their pictures are still worth waiting for.
    fn lay_out(&mut self, cx: &mut Context) -> Wake {
        self.view.casting.search();
        cx.fetch_pictures();
        let (own, patience) = (self.view.casting.search(), self.opened_at + PATIENCE - cx.now);
        match cx.gallery.readiness(self.world, cx.now) {
            Readiness::Within(seconds) => return Wake::After(seconds),
            _ if own.contains(&Found::Coming) && patience > 0.0 => return Wake::After(patience),
            Readiness::Ready(pool) => self.view.use_pool(pool),
        }
        if own.iter().any(|found| !matches!(found, Found::Here(_))) {
            cx.inform(Message::new("picture.stand-ins"));
        }
        self.is_laid_out = true;
        self.view.show_deal(self.game.round().board(), cx);
        self.react_to_dead_end(cx);
        Wake::Now
    }

    pub fn scene(&self) -> Scene {
        if !self.is_laid_out {
            Scene::Loading
        } else if self.shuffler.is_some() {
            Scene::Shuffling
        } else {
            self.game.round().status().into()
        }
    }

    pub fn geometry(&self, cx: &Context) -> Geometry {
        self.view.geometry(Layout::of(cx).board, self.game.round().board())
    }

    pub fn describe(&self, pos: Pos, cx: &Context) -> String {
        self.view.describe(pos, self.game.round().board(), cx)
    }

    /// This very deal, named and dressed as it is here.
    pub fn share(&self, cx: &Context) -> Share {
        let mut share = self.game.share();
        share.level.name = words::name_of(&self.game, cx);
        if !self.world.is_classic() {
            share.level.theme = Some(self.world.id.to_owned());
        }
        share
    }

    /// The game as a ghost called `name`, once it is won. A marathon's stage is only part of one.
    pub fn ghost(&self, name: &str, cx: &Context) -> Option<Ghost> {
        let game = Some(&self.game).filter(|game| game.is_finished())?;
        Ghost::of(&self.share(cx).level, game.round(), name)
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.keeper.keep(&self.game, cx);
    }

    /// Drops the hint and the shuffle that are being worked on, which have cost nothing yet.
    pub fn stop_work(&mut self) {
        (self.advice.hint_asked_at, self.shuffler) = (None, None);
    }

    pub fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if self.scene() == Scene::Playing {
            self.game.tick(seconds);
            if self.game.round().is_over() {
                self.follow_change(cx);
            }
        }
    }

    /// Gives the shuffler or the solver their share of a frame.
    pub fn work(&mut self, cx: &mut Context) -> Wake {
        if !self.is_laid_out {
            return self.lay_out(cx);
        }
        if let Some(shuffler) = &mut self.shuffler {
            if let Some(dealt) = in_this_frame(|work, _| shuffler.step(work), cx) {
                self.finish_shuffle(dealt, cx);
            }
            return Wake::Now;
        }
        if self.game.round().is_over() {
            return Wake::Never;
        }
        let outlook = cx.work(|| self.game.think(SLICE));
        if self.advice.take_due_hint(&self.game, cx.now) {
            self.give_hint(cx);
        }
        let is_news = outlook == Some(Outlook::Lost) && !self.advice.knows_lost;
        if is_news && cx.settings().warn_when_lost && self.scene() == Scene::Playing {
            self.report_loss(cx);
        }
        Wake::now_if(outlook.is_none())
    }

    pub fn pick(&mut self, pos: Pos, cx: &mut Context) {
        cx.clear_notice();
        self.advice.was_refused = false;
        let Some(pair) = self.view.pick_aloud(pos, self.game.round(), cx) else { return };
        self.last_try = Some((pair, self.game.round().board().clone()));
        match self.game.apply(Command::Pair(pair)) {
            Ok(event) => self.show(event, cx),
            Err(Denial::Refused(why)) => {
                self.advice.was_refused = true;
                self.view.refuse_aloud(pair, &why, cx);
            }
            Err(_) => {}
        }
    }

    /// Carries out a command that needs no word if it cannot be done.
    pub fn apply(&mut self, command: Command, cx: &mut Context) {
        cx.clear_notice();
        if let Ok(event) = self.game.apply(command) {
            self.show(event, cx);
        }
    }

    pub fn shuffle(&mut self, cx: &mut Context) {
        let round = self.game.round();
        let has_just_shuffled = cx.now - self.changed_at < DOUBLE_TAP_SECONDS
            && round.log().last().is_some_and(|entry| matches!(entry.1, Command::Shuffle(_)));
        if has_just_shuffled || self.shuffler.is_some() {
            return;
        }
        cx.clear_notice();
        if round.shuffles_left() == Some(0) {
            return cx.inform(Message::new("play.no-shuffles"));
        }
        let mut shuffler = Dealer::shuffling(round.board(), cx.platform.random());
        if let Some(dealt) = at_once(|work| shuffler.step(work)) {
            self.finish_shuffle(dealt, cx);
        } else {
            self.shuffler = Some(shuffler);
            cx.announce(cx.text("play.shuffling"));
        }
    }

    fn finish_shuffle(&mut self, dealt: Result<Dealt, NoDeal>, cx: &mut Context) {
        self.shuffler = None;
        if let Some(event) = dealt.ok().and_then(|dealt| self.game.shuffle(dealt).ok()) {
            return self.show(event, cx);
        }
        self.advice.shuffle_failed = true;
        if self.scene() == Scene::Stuck {
            cx.announce(cx.text("play.shuffle-cannot-help"));
        } else {
            cx.inform(Message::new("play.shuffle-cannot-help"));
        }
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.shuffler.is_none() {
            self.advice.hint_asked_at.get_or_insert(cx.now);
            self.work(cx);
        }
    }

    fn give_hint(&mut self, cx: &mut Context) {
        cx.clear_notice();
        self.advice.was_refused = false;
        let pair = match self.game.hint() {
            Hint::Lost => return self.report_loss(cx),
            Hint::NoneLeft => return cx.inform(Message::new("play.no-hints")),
            Hint::Guess(pair) => {
                cx.inform(Message::new("play.hint-guess"));
                pair
            }
            Hint::Winning(pair) => pair,
        };
        self.view.show_hint(pair, &self.geometry(cx), cx);
        self.view.hint_aloud(pair, self.game.round(), cx);
        self.save(cx);
    }

    fn report_loss(&mut self, cx: &mut Context) {
        self.advice.knows_lost = true;
        cx.sound(Sound::Refusal);
        self.announce_trouble(cx);
    }

    fn show(&mut self, event: Event, cx: &mut Context) {
        let board = self.game.round().board();
        // Removing a pair cannot mend a lost position.
        let knows_lost = self.advice.knows_lost && matches!(event, Event::Linked { .. });
        match event {
            Event::Linked { change, points } => {
                self.view.link_aloud(&change, points, self.game.round(), cx);
                self.points.launch(points, self.geometry(cx).centre(change.pair.to), cx);
            }
            Event::Shuffled => {
                cx.sound(Sound::Shuffle);
                cx.inform(Message::new("play.shuffled"));
                self.view.show_deal(board, cx);
            }
            Event::Undone | Event::Redone => {
                let key = if event == Event::Undone { "play.undone" } else { "play.redone" };
                cx.sound(Sound::Select);
                cx.announce(cx.text(key));
                self.view.show_jump(board);
            }
            Event::Helped => return self.save(cx),
        }
        self.advice = Advice { knows_lost, ..Advice::default() };
        self.follow_change(cx);
    }

    fn follow_change(&mut self, cx: &mut Context) {
        self.stop_work();
        self.changed_at = cx.now;
        self.save(cx);
        if let Some(ghost) = self.ghost("", cx) {
            self.keeper.find_best_run(&self.game, Some(ghost), cx);
        }
        let (sound, news) = match self.game.round().status() {
            Status::Won if self.keeper.feat != Feat::None => (Sound::Fanfare, "play.won"),
            Status::Won => (Sound::Win, "play.won"),
            Status::TimeUp => (Sound::Loss, "play.time-up"),
            _ => return self.react_to_dead_end(cx),
        };
        cx.clear_notice();
        cx.sound(sound);
        cx.announce(cx.text(news));
        if self.scene() == Scene::Won && !self.letters.after.is_empty() {
            cx.announce(&spoken(&self.letters.after, cx));
        }
    }

    fn react_to_dead_end(&mut self, cx: &mut Context) {
        if matches!(self.scene(), Scene::Stuck | Scene::Exploded) {
            self.announce_trouble(cx);
        }
        // Undoing into a dead end is deliberate, and a shuffle would erase the moves to redo.
        let may_shuffle = !self.game.round().can_redo() && self.advice.can_shuffle(&self.game);
        if self.scene() == Scene::Stuck && cx.settings().auto_shuffle && may_shuffle {
            self.shuffle(cx);
        }
    }

    fn announce_trouble(&self, cx: &mut Context) {
        if let Some(trouble) = self.advice.trouble(&self.game) {
            cx.announce(cx.text(trouble));
        }
    }
}
