//! "Show me": a winning line, played out.

use lianliankan::internal::rules::{Change, Position};
use lianliankan::internal::text::Message;
use lianliankan::{Board, Move};

use super::effects::Effects;
use super::layout::Layout;
use crate::app::board_view::Geometry;
use crate::app::context::{Context, Ui};
use crate::app::faces::Faces;
use crate::app::report::Report;
use crate::app::sound::Sound;
use crate::gui::Camera;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::widgets::Button;
use crate::gui::{Screen, Wake};

const SECONDS_PER_MOVE: f64 = 0.65;

pub struct Solution {
    board: Board,
    moves: Vec<Move>,
    played: usize,
    /// Seconds until the next move.
    wait: f64,
    faces: Faces,
    effects: Effects,
}

impl Solution {
    pub fn new(board: Board, moves: Vec<Move>, faces: Faces) -> Self {
        Self { board, moves, played: 0, wait: SECONDS_PER_MOVE, faces, effects: Effects::default() }
    }

    fn geometry(&self, cx: &Context) -> Geometry {
        Geometry::new(Layout::of(cx).board, self.board.rows(), self.board.cols(), Camera::default())
    }

    fn play(&mut self, pair: Move, cx: &mut Context) -> Option<()> {
        let Change { kind, link, slides, .. } = Position::new(&mut self.board).play(pair).ok()?;
        self.effects.link(pair, kind, &link.path, &slides, None, cx);
        cx.sound(Sound::Link(1));
        Some(())
    }
}

impl Screen<Context> for Solution {
    type Action = ();

    fn name(&self) -> &'static str {
        "solution"
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, theme, layout, geometry) =
            (ui.cx, ui.theme, Layout::of(ui.cx), self.geometry(ui.cx));
        ui.button(
            layout.corner,
            Button::new("back", cx.text("app.back")).icon_only(icons::ARROW_LEFT),
            (),
        );
        let title =
            Message::new("play.solution").with("move", self.played).with("moves", self.moves.len());
        ui.label(&cx.say(&title), layout.title_alone(), TextStyle::body(theme.text).bold());
        geometry.draw_ground(ui, theme, &self.board);
        self.effects.draw_tiles(ui, &geometry, &self.board, &self.faces, cx);
        self.effects.draw_over(ui, &geometry, &self.faces, cx);
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.pop();
    }

    fn tick(&mut self, seconds: f64, _cx: &mut Context) {
        self.wait -= seconds;
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.wait <= 0.0 {
            match self.moves.get(self.played).copied().and_then(|pair| self.play(pair, cx)) {
                Some(()) => (self.played, self.wait) = (self.played + 1, SECONDS_PER_MOVE),
                None => cx.pop(),
            }
        }
        Wake::now_if(self.effects.advance(cx)).sooner(Wake::After(self.wait))
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        (report.board, report.centres) =
            (Some(self.board.to_rows()), Some(self.geometry(cx).centres()));
    }
}
