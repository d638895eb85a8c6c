//! Playing a round. The rules change the moment a tile is picked; the picture follows.

mod board;
mod cards;
mod controls;
mod effects;
mod flow;
mod hud;
mod layout;
mod moves;
mod solution;
mod strip;

use lianliankan::internal::game::{Outlook, Session, Status};
use lianliankan::internal::solve::SLICE;
use lianliankan::internal::store::GameSlot;
use lianliankan::{Board, Move, Pos};
use macroquad::math::Rect;

use crate::app::board_view::Geometry;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::sound::Sound;
use crate::app::x_ray::{Seek, XRay};
use crate::gui::Camera;
use crate::gui::{Gesture, Screen, Wake};
use crate::platform::Key;
use effects::Effects;
pub use flow::title_of;
use layout::Layout;

/// From here the clock shows red, and ticks aloud.
const LOW_SECONDS: f64 = 10.0;
/// A longer gap between frames is a sleeping machine, not the player thinking. With a clock
/// there is a frame every second; without one, only on input.
const LONGEST_TICKS: [f64; 2] = [3.0, 120.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Resume,
    Hint,
    Shuffle,
    Undo,
    Redo,
    Rewind,
    ToggleXRay,
    Seek(Seek),
    ToggleSearch,
    NextPair,
    Restart,
    Next,
    ShowSolution,
    Share,
    Settings,
    Help,
    Leave,
}

/// The X-ray, while it is on.
#[derive(Default)]
struct Lens {
    /// The search on show and the board it ran on, unless a pair has yet to be tried.
    trace: Option<(XRay, Board)>,
    shows_bfs: bool,
}

#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Play {
    session: Session,
    slot: Option<GameSlot>,
    /// Whether to save it even before its first move.
    is_wanted: bool,
    /// Picks the pictures, so that each deal has its own.
    variety: u64,
    camera: Camera,
    effects: Effects,
    cursor: Pos,
    is_paused: bool,
    /// When a hint was asked for that the solver is still working on.
    hint_asked_at: Option<f64>,
    /// Whether the player has been told that this position is lost.
    knows_lost: bool,
    /// Whether a shuffle of this position has been tried in vain.
    shuffle_failed: bool,
    is_new_best: bool,
    last_link: Option<Vec<Pos>>,
    /// The latest equal pair picked, and the board as it was then.
    last_try: Option<(Move, Board)>,
    lens: Option<Lens>,
}

impl Play {
    /// A round that the player chose to start, which "Continue" now resumes.
    pub fn new(session: Session) -> Self {
        Self { is_wanted: true, ..Self::opened(session) }
    }

    /// A round from a file or link. A reload opens it again, so until its first move it does not
    /// displace the saved game.
    pub fn opened(session: Session) -> Self {
        let (deal, _) = session.game.deal();
        let cursor = session.game.board().tiles().next().map_or(Pos::default(), |(pos, _)| pos);
        let mix = |hash: u64, (_, kind): (_, lianliankan::Kind)| {
            hash.wrapping_mul(31).wrapping_add(kind.index() as u64)
        };
        Self {
            slot: None,
            is_wanted: false,
            variety: deal.tiles().fold(0, mix) >> 8,
            camera: Camera::default(),
            effects: Effects::default(),
            cursor,
            is_paused: false,
            hint_asked_at: None,
            knows_lost: false,
            shuffle_failed: false,
            is_new_best: false,
            last_link: None,
            last_try: None,
            lens: None,
            session,
        }
    }

    pub fn resumed(slot: GameSlot, session: Session, cx: &mut Context) -> Self {
        let mut play = Self { slot: Some(slot), ..Self::new(session) };
        cx.store.move_game(&mut play.slot, &play.session, cx.platform.random());
        play
    }

    fn geometry_in(&self, area: Rect) -> Geometry {
        let board = self.session.game.board();
        Geometry::new(area, board.rows(), board.cols(), self.camera)
    }

    fn geometry(&self, cx: &Context) -> Geometry {
        self.geometry_in(Layout::of(cx).board)
    }

    fn trace(&self) -> Option<&(XRay, Board)> {
        self.lens.as_ref()?.trace.as_ref()
    }

    fn x_ray_mut(&mut self) -> Option<&mut XRay> {
        Some(&mut self.lens.as_mut()?.trace.as_mut()?.0)
    }

    fn is_clock_running(&self) -> bool {
        !self.is_paused && self.lens.is_none() && self.session.game.status() == Status::Playing
    }

    /// When the clock or the combo next looks different.
    fn clock_wake(&self) -> Wake {
        let game = &self.session.game;
        let next_second = game.time_left().map(|left| left - left.ceil() + 1.0);
        let combo_end = (game.combo() > 1).then(|| game.combo_time_left());
        let soonest = next_second.into_iter().chain(combo_end).reduce(f64::min);
        soonest
            .filter(|_| self.is_clock_running())
            .map_or(Wake::Never, |seconds| Wake::After(seconds + 0.005))
    }
}

impl Screen<Context> for Play {
    type Action = Command;

    fn name(&self) -> &'static str {
        match self.session.game.status() {
            _ if self.is_paused => "paused",
            Status::Won => "won",
            Status::Lost => "lost",
            _ if self.trace().is_some() => "x-ray",
            Status::Stuck => "stuck",
            Status::Playing => "play",
        }
    }

    fn view(&self, ui: &mut Ui<Command>) {
        let layout = Layout::of(ui.cx);
        let geometry = self.geometry_in(layout.board);
        self.draw_hud(ui, &layout, &geometry);
        self.draw_board(ui, &geometry);
        self.draw_strip(ui, &layout);
        self.draw_card(ui);
    }

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.run(command, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        let command = match self.name() {
            "paused" => Command::Resume,
            "won" | "lost" => Command::Leave,
            _ if self.lens.is_some() => Command::ToggleXRay,
            _ => Command::Pause,
        };
        self.run(command, cx);
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.press_key(key, cx)
    }

    fn gesture(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        self.touch_board(gesture, &self.geometry_in(area), cx);
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        if !self.is_paused
            && let Some(x_ray) = self.x_ray_mut()
        {
            x_ray.tick(seconds);
        }
        if !self.is_clock_running() {
            return;
        }
        let game = &mut self.session.game;
        let before = game.time_left().map(f64::ceil);
        game.tick(seconds.min(LONGEST_TICKS[usize::from(before.is_none())]));
        let after = game.time_left().map(f64::ceil);
        if game.is_over() {
            self.finish(cx);
        } else if after != before && after <= Some(LOW_SECONDS) {
            cx.sound(Sound::LowTime);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let is_thinking =
            |play: &Self| play.session.game.outlook() == Outlook::Thinking && !play.is_paused;
        if is_thinking(self) {
            cx.work(|| self.session.game.think(SLICE));
        }
        self.follow_solver(cx);
        let x_ray =
            self.trace().filter(|_| !self.is_paused).map_or(Wake::Never, |(x_ray, _)| x_ray.wake());
        Wake::now_if(is_thinking(self) || self.effects.advance(cx))
            .sooner(self.clock_wake())
            .sooner(x_ray)
    }

    fn enter(&mut self, cx: &mut Context) {
        if !self.is_paused && !self.session.game.is_over() {
            self.effects.deal(cx);
            cx.announce(&self.title(cx));
            self.save(cx);
            self.react_to_stuck(cx);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.run(Command::Pause, cx);
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let game = &self.session.game;
        report.board = (!self.is_paused).then(|| self.session.level.plain_rows(game.board()));
        report.centres = Some(self.geometry(cx).centres());
        (report.selected, report.hint) = (game.selected(), game.hint());
        report.link.clone_from(&self.last_link);
        report.message = self.standing_message(cx);
        report.note("score", self.session.outcome().score);
        report.note("time_left", game.time_left());
        report.note("seconds", self.session.outcome().seconds);
        report.note("help", game.help_count());
        report.note("shift", game.board().shift().name());
        report.note("border", game.board().border());
        report.note("is_saved", self.slot.is_some());
        report.note("cursor", vec![self.cursor.row, self.cursor.col]);
        report.note("x_ray_step", self.trace().map(|(x_ray, _)| x_ray.step()));
    }
}

/// Whether a board of this size would be drawn with its rows running down the screen.
pub fn board_is_transposed(rows: usize, cols: usize, cx: &Context) -> bool {
    Geometry::new(Layout::of(cx).board, rows, cols, Camera::default()).is_transposed
}
