//! A finished round, watched again at its own pace.

use macroquad::math::Rect;

use crate::app::assets::worlds::World;
use crate::app::board::{BoardView, Geometry};
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::sound::Sound;
use crate::app::widgets::combo::{self, Combo};
use crate::app::widgets::results::clock;
use crate::game::{Event, Millis, Replay, Round};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::{Camera, Gesture, Playhead, Screen, Seek, Timeline, Wake};
use crate::platform::Key;

/// More events than this at once are a jump, and are not played out.
const MOST_SHOWN_AT_ONCE: usize = 4;

pub struct ReplayScreen {
    title: String,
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
    let mut board = cx.window();
    if cx.is_short() {
        let mut side = board.take_left(190.0).inset(GAP, GAP);
        let buttons = board.take_right(2.0 * ROW + 3.0 * GAP).inset(GAP, GAP);
        return [side.row(ROW), board.inset(0.0, 4.0), side.take_top(ROW), buttons];
    }
    let margin = if cx.is_narrow() { GAP } else { MARGIN };
    let bar = board.take_top(ROW + 2.0 * GAP).inset(margin, GAP);
    let buttons = board.take_bottom(ROW + margin).take_top(ROW).inset(margin, 0.0);
    let strip = board.take_bottom(ROW + GAP).inset(margin, GAP / 2.0);
    [bar, board.inset(margin / 2.0, 0.0), strip, buttons.middle(600.0, ROW)]
}

impl ReplayScreen {
    /// It has the faces of `view`.
    pub fn new(title: String, round: &Round, view: &BoardView, world: &'static World) -> Self {
        let (replay, mut view) = (Replay::of(round), view.twin());
        view.camera = Camera::default();
        view.show_jump(replay.round().board());
        let mut playhead = Playhead::new(Timeline::Film, 1.0);
        playhead.set_length(Some(round.clock().div_ceil(1000).clamp(1, u32::MAX.into()) as usize));
        playhead.run();
        Self { title, original: round.clone(), replay, reached: 0, playhead, world, view }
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
        for event in events {
            match event {
                Event::Linked { change, .. } => {
                    cx.sound(Sound::Link(round.combo()));
                    self.view.show_change(&change, round.combo(), cx);
                }
                Event::Shuffled => self.view.show_deal(round.board(), cx),
                Event::Undone | Event::Redone => self.view.show_jump(round.board()),
                Event::Helped => {}
            }
        }
    }
}

impl Screen<Context> for ReplayScreen {
    type Action = Seek;

    fn name(&self) -> &'static str {
        "replay"
    }

    fn look(&self, _cx: &Context) -> Option<&'static str> {
        Some(self.world.id)
    }

    fn view(&self, ui: &mut Ui<Seek>) {
        let (cx, theme, round) = (ui.cx, ui.theme, self.replay.round());
        let [mut bar, _, strip, buttons] = layout(cx);
        ui.back_button(bar.take_left(ROW));
        bar.take_left(1.5 * GAP);
        ui.label(&self.title, bar.take_top(26.0), TextStyle::body(theme.text).bold());
        let (time, style) = (clock((round.clock() / 1000) as u32), TextStyle::caption(theme.text));
        ui.label(&time, bar.take_left(style.width(&time) + GAP), style);
        let (track, share) =
            (bar.middle(bar.w, 8.0), round.clock() as f32 / self.original.clock().max(1) as f32);
        ui.fill(track, 4.0, theme.well);
        ui.fill(Rect { w: track.w * share, ..track }, 4.0, ink::JADE);
        self.view.draw(ui, &self.geometry(cx), round.board(), false);
        if let Some(running) = Combo::of(round, 0.0).filter(|_| self.playhead.is_moving()) {
            combo::draw(ui, strip, running);
        }
        self.playhead.add_buttons(ui, buttons, std::convert::identity);
    }

    fn act(&mut self, seek: Seek, cx: &mut Context) {
        self.playhead.seek(seek);
        self.follow_playhead(cx);
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        Seek::of_free_key(key).map(|seek| self.act(seek, cx)).is_some()
    }

    fn gesture(&mut self, gesture: Gesture, _area: Rect, cx: &mut Context) {
        self.view.touch(gesture, &self.geometry(cx), cx);
    }

    fn tick(&mut self, seconds: f64, _cx: &mut Context) {
        self.playhead.tick(seconds);
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.follow_playhead(cx);
        self.view.update(cx).sooner(self.playhead.wake())
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.playhead.pause();
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let board = self.replay.round().board();
        self.view.report(report, &self.geometry(cx));
        report.show_board(board.to_rows(), board, self.original.deal().has_marks());
    }
}
