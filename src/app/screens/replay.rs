//! Watching a timed log: a finished round at its own pace, or the winning line of "Show me".

use macroquad::math::Rect;

use crate::app::assets::worlds::World;
use crate::app::board::{BoardView, Geometry};
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::widgets::combo::{self, Combo};
use crate::app::widgets::results::clock;
use crate::board::{Board, Move};
use crate::game::{Command, Limits, Millis, Replay, Round};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::{Camera, Event, Playhead, Screen, Seek, Style, Timeline, Wake};
use crate::text::Message;

/// More events than this at once are a jump, and are not played out.
const MOST_SHOWN_AT_ONCE: usize = 4;

const SOLUTION_MOVES_A_SECOND: f64 = 1.5;

pub struct ReplayScreen {
    /// A solution has none, and counts its moves instead.
    title: Option<String>,
    original: Round,
    replay: Replay,
    reached: Millis,
    /// Its steps are seconds.
    playhead: Playhead,
    world: &'static World,
    view: BoardView,
}

/// The bar along the top, the board, the combo and the buttons.
fn layout(cx: &Context) -> [Rect; 4] {
    let mut board = cx.shell.window();
    if cx.shell.is_short() {
        let mut side = board.take_left(190.0).inset(GAP, GAP);
        let buttons = board.take_right(2.0 * ROW + 3.0 * GAP).inset(GAP, GAP);
        return [side.row(ROW), board.inset(0.0, 4.0), side.take_top(ROW), buttons];
    }
    let margin = if cx.shell.is_narrow() { GAP } else { MARGIN };
    let bar = board.take_top(ROW + 2.0 * GAP).inset(margin, GAP);
    let buttons = board.take_bottom(ROW + margin).take_top(ROW).inset(margin, 0.0);
    let strip = board.take_bottom(ROW + GAP).inset(margin, GAP / 2.0);
    [bar, board.inset(margin / 2.0, 0.0), strip, buttons.middle(600.0, ROW)]
}

impl ReplayScreen {
    /// It has the faces of `view`.
    pub fn of_round(title: String, round: &Round, view: &BoardView, world: &'static World) -> Self {
        Self::new(Some(title), round.clone(), Playhead::new(Timeline::Film, 1.0), view, world)
    }

    /// Plays `moves` on `board` as a round with one move in each second.
    pub fn of_solution(
        board: Board,
        moves: &[Move],
        view: &BoardView,
        world: &'static World,
    ) -> Self {
        let mut round = Round::new(board, Limits::default());
        for pair in moves {
            round.tick(1.0);
            round.apply(Command::Pair(*pair)).expect("a proven line is legal");
        }
        Self::new(None, round, Playhead::new(Timeline::Steps, SOLUTION_MOVES_A_SECOND), view, world)
    }

    fn new(
        title: Option<String>,
        original: Round,
        mut playhead: Playhead,
        view: &BoardView,
        world: &'static World,
    ) -> Self {
        let (replay, mut view) = (Replay::of(&original), view.twin());
        view.camera = Camera::default();
        view.show_jump(replay.round().board());
        let seconds = original.clock().div_ceil(1000).clamp(1, u32::MAX.into());
        playhead.set_length(Some(seconds as usize));
        playhead.run();
        Self { title, original, replay, reached: 0, playhead, world, view }
    }

    fn heading(&self, cx: &Context) -> String {
        self.title.clone().unwrap_or_else(|| {
            let progress = Message::new("play.solution").with("move", self.playhead.step());
            cx.say(&progress.with("moves", self.original.log().len()))
        })
    }

    fn geometry(&self, cx: &Context) -> Geometry {
        self.view.geometry(layout(cx)[1], self.original.deal())
    }

    fn follow_playhead(&mut self, cx: &mut Context) {
        let time = (self.playhead.position() * 1000.0) as Millis;
        let has_gone_back = time < std::mem::replace(&mut self.reached, time);
        if has_gone_back {
            self.replay = Replay::of(&self.original);
        }
        let (events, round) = (self.replay.run_to(time), self.replay.round());
        if has_gone_back || events.len() > MOST_SHOWN_AT_ONCE {
            return self.view.show_jump(round.board());
        }
        for event in &events {
            self.view.show_event(event, round, cx);
        }
    }
}

impl Screen<Context> for ReplayScreen {
    type Action = Seek;

    fn route(&self, _cx: &Context) -> Route {
        if self.title.is_some() { Route::Replay } else { Route::Solution }
    }

    fn style(&self) -> Style {
        Style::in_world(self.world.id)
    }

    fn view(&self, ui: &mut Ui<Seek>) {
        let (cx, theme, round) = (ui.cx, ui.theme, self.replay.round());
        let [mut bar, _, strip, buttons] = layout(cx);
        ui.back_button(bar.take_left(ROW));
        bar.take_left(1.5 * GAP);
        ui.label(&self.heading(cx), bar.take_top(26.0), TextStyle::body(theme.text).bold());
        let (time, style) = (clock((round.clock() / 1000) as u32), TextStyle::caption(theme.text));
        let is_timed = self.title.is_some();
        if is_timed {
            ui.label(&time, bar.take_left(style.width(&time, cx.art()) + GAP), style);
        }
        let (track, share) =
            (bar.middle(bar.w, 8.0), round.clock() as f32 / self.original.clock().max(1) as f32);
        ui.fill(track, 4.0, theme.well);
        ui.fill(Rect { w: track.w * share, ..track }, 4.0, ink::JADE);
        self.view.draw(ui, &self.geometry(cx), round.board(), false);
        if let Some(running) =
            Combo::of(round, 0.0).filter(|_| is_timed && self.playhead.is_moving())
        {
            combo::draw(ui, strip, running);
        }
        self.playhead.add_buttons(ui, buttons, std::convert::identity);
    }

    fn act(&mut self, seek: Seek, cx: &mut Context) {
        self.playhead.seek(seek);
        self.follow_playhead(cx);
        cx.announce(&self.heading(cx));
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Key(key) => {
                return Seek::of_free_key(key).map(|seek| self.act(seek, cx)).is_some();
            }
            Event::Gesture(gesture, _) => {
                _ = self.view.touch(gesture, &self.geometry(cx), &cx.shell);
            }
            Event::Tick(seconds) => self.playhead.tick(seconds),
            Event::Suspend => self.playhead.pause(),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.follow_playhead(cx);
        self.view.update(&cx.shell).sooner(self.playhead.wake())
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let board = self.replay.round().board();
        self.view.report(report, &self.geometry(cx));
        report.show_board(board.to_rows(), board, self.original.deal().has_marks());
        self.view.report_faces(report, board);
    }
}
