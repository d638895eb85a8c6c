//! "Show me": a winning line, played out, paused and stepped through.

use macroquad::math::Rect;

use super::layout::Layout;
use super::table::Table;
use crate::app::assets::worlds::World;
use crate::app::board::{BoardView, Geometry};
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::sound::Sound;
use crate::board::{Board, Move};
use crate::gui::draw::TextStyle;
use crate::gui::{Camera, Gesture, Playhead, Screen, Seek, Timeline, Wake};
use crate::platform::Key;
use crate::rules::Position;
use crate::text::Message;

const MOVES_A_SECOND: f64 = 1.5;

pub struct Solution {
    /// The board before the first move, and after each one that has been reached.
    boards: Vec<Board>,
    moves: Vec<Move>,
    /// How many moves the board on show has had.
    shown: usize,
    playhead: Playhead,
    world: &'static World,
    view: BoardView,
}

impl Solution {
    /// From the last position of its game that is proven winnable, if there is one.
    pub fn of(table: &Table) -> Option<Self> {
        let (board, moves) = table.game.known_win()?;
        let mut playhead = Playhead::new(Timeline::Steps, MOVES_A_SECOND);
        playhead.set_length(Some(moves.len()));
        playhead.run();
        let mut view = table.view.twin();
        view.camera = Camera::default();
        view.show_jump(&board);
        Some(Self {
            boards: vec![board],
            moves: moves.to_vec(),
            shown: 0,
            playhead,
            world: table.world,
            view,
        })
    }

    fn board(&self) -> &Board {
        &self.boards[self.shown]
    }

    fn geometry(&self, cx: &Context) -> Geometry {
        self.view.geometry(Layout::of(cx).board, self.board())
    }

    fn progress(&self, cx: &Context) -> String {
        let progress = Message::new("play.solution").with("move", self.shown);
        cx.say(&progress.with("moves", self.moves.len()))
    }

    /// Brings the board to the playhead: one move forwards is played out, and any other is a jump.
    fn follow_playhead(&mut self, cx: &mut Context) {
        let step = self.playhead.step();
        let mut change = None;
        for index in (self.boards.len() - 1).min(step.saturating_sub(1))..step {
            let mut position = Position::new(self.boards[index].clone());
            change = Some(position.play(self.moves[index]).expect("a proven line is legal"));
            if index + 1 == self.boards.len() {
                self.boards.push(position.into_board());
            }
        }
        match change.filter(|_| step == self.shown + 1) {
            Some(change) => {
                self.view.show_change(&change, 1, cx);
                cx.sound(Sound::Link(1));
            }
            None => self.view.show_jump(&self.boards[step]),
        }
        self.shown = step;
    }
}

impl Screen<Context> for Solution {
    type Action = Seek;

    fn name(&self) -> &'static str {
        "solution"
    }

    fn look(&self, _cx: &Context) -> Option<&'static str> {
        Some(self.world.id)
    }

    fn view(&self, ui: &mut Ui<Seek>) {
        let (cx, layout) = (ui.cx, Layout::of(ui.cx));
        ui.back_button(layout.corner);
        let style = TextStyle::body(ui.theme.text).bold();
        ui.label(&self.progress(cx), layout.title_alone(), style);
        self.view.draw(ui, &self.geometry(cx), self.board(), false);
        self.playhead.add_buttons(ui, layout.tools, std::convert::identity);
    }

    fn act(&mut self, seek: Seek, cx: &mut Context) {
        self.playhead.seek(seek);
        self.update(cx);
        cx.announce(&self.progress(cx));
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
        if self.playhead.step() != self.shown {
            self.follow_playhead(cx);
        }
        self.view.update(cx).sooner(self.playhead.wake())
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.playhead.pause();
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        self.view.report(report, &self.geometry(cx));
        report.show_board(self.board().to_rows(), self.board(), self.boards[0].has_marks());
    }
}
