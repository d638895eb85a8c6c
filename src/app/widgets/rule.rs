//! The rules that come after linking, each with a sentence and a small board that shows it.

use macroquad::math::Rect;

use crate::app::board::faces::Faces;
use crate::app::board::{Geometry, Tile};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::board::{Board, Mark, Move, Pos, Shift};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, ROW, ease_out};
use crate::gui::widgets::Button;
use crate::gui::{Camera, Screen, Style, Wake};
use crate::level::Level;
use crate::rules::{Change, Position};

const LOOP_SECONDS: f64 = 3.0;
/// After so many loops it comes to rest, as every screen does.
const LOOPS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Clock,
    Slide,
    Ice,
    Crate,
    Lock,
    Hidden,
    Bomb,
}

impl Rule {
    pub const ALL: [Self; 7] =
        [Self::Clock, Self::Slide, Self::Ice, Self::Crate, Self::Lock, Self::Hidden, Self::Bomb];

    /// Its name in the settings, and in its button's id.
    pub fn id(self) -> &'static str {
        ["clock", "slide", "ice", "crate", "lock", "hidden", "bomb"][self as usize]
    }

    pub fn is_in(self, level: &Level) -> bool {
        let has = |mark| level.shape.marks.values().any(|other| *other == mark);
        match self {
            Self::Clock => level.time_limit.is_some(),
            Self::Slide => level.shape.shift != Shift::None,
            Self::Ice => has(Mark::Ice),
            Self::Crate => has(Mark::Crate),
            Self::Lock => has(Mark::Lock),
            Self::Hidden => has(Mark::Hidden),
            Self::Bomb => has(Mark::Bomb),
        }
    }

    pub fn sentence(self, cx: &Context) -> String {
        match self {
            Self::Clock | Self::Slide => cx.text(&format!("rule.{}", self.id())).to_owned(),
            Self::Lock => format!("{} {}", cx.text("play.help.lock"), cx.text("play.help.key")),
            _ => cx.text(&format!("play.help.{}", self.id())).to_owned(),
        }
    }

    /// A level on which linking the two `A`s shows the rule.
    fn example(self, shift: Shift) -> String {
        let marked =
            |marks: &str| format!(r#"{{"board": ["AAB", "CCB"], "marks": ["{marks}", "..."]}}"#);
        match self {
            Self::Clock => marked("..."),
            Self::Slide => {
                format!(r#"{{"board": ["BCCB", "DAAD", "EFFE"], "shift": "{}"}}"#, shift.name())
            }
            Self::Ice => marked("..i"),
            Self::Crate => r#"{"board": ["AA#", "BB."], "marks": ["..c", "..."]}"#.to_owned(),
            Self::Lock => marked("k.l"),
            Self::Hidden => marked("..h"),
            Self::Bomb => marked("b..").replace('}', r#", "fuse": 3}"#),
        }
    }
}

/// One move on a small board, played over and over.
pub struct Demo {
    pub rule: Rule,
    before: Board,
    after: Board,
    change: Change,
    started_at: f64,
}

impl Demo {
    /// `shift` is the way that tiles slide, if that is the rule.
    pub fn new(rule: Rule, shift: Shift, now: f64) -> Self {
        let level = Level::parse("rule", rule.example(shift).as_bytes()).expect("a valid example");
        let before = level.deal(0).expect("its tiles are fixed").board;
        let first = if rule == Rule::Slide { Pos::new(1, 1) } else { Pos::new(0, 0) };
        let mut position = Position::new(before.clone());
        let pair = Move::new(first, Pos::new(first.row, first.col + 1));
        let change = position.play(pair).expect("the two touch");
        Self { rule, before, after: position.into_board(), change, started_at: now }
    }

    /// The same, standing at its start.
    pub fn still(rule: Rule) -> Self {
        Self::new(rule, Shift::Down, f64::MIN)
    }

    pub fn restart(&mut self, now: f64) {
        self.started_at = now;
    }

    /// How far through a loop it is, unless it is at rest.
    fn progress(&self, cx: &Context) -> Option<f32> {
        let loops = (cx.shell.now - self.started_at) / LOOP_SECONDS;
        (loops < LOOPS && !cx.shell.reduces_motion).then(|| loops.fract() as f32)
    }

    pub fn wake(&self, cx: &Context) -> Wake {
        Wake::now_if(self.progress(cx).is_some())
    }

    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect, cx: &Context) {
        let (time, faces) = (self.progress(cx).unwrap_or(0.0), Faces::of_set(cx.settings().tiles));
        let phase = |from: f32, to: f32| ((time - from) / (to - from)).clamp(0.0, 1.0);
        canvas.fill(rect, 10.0, cx.shell.theme.felt);
        if self.rule == Rule::Clock {
            let track = rect.take_top(16.0).inset(8.0, 0.0).take_bottom(7.0);
            canvas.fill(track, 3.5, ink::NIGHT);
            canvas.fill(Rect { w: track.w * (1.0 - 0.8 * time), ..track }, 3.5, ink::JADE);
        }
        let (rows, cols) = (self.before.rows(), self.before.cols());
        let geometry = Geometry::oriented(rect, rows, cols, Camera::default(), false);
        if time < 0.45 {
            geometry.draw_walls(canvas, cx.shell.theme, &self.before);
            geometry.draw_tiles(canvas, &self.before, &faces);
            if time > 0.25 {
                geometry.draw_link(canvas, &self.change.link.path, phase(0.25, 0.35));
            }
            return;
        }
        for (pos, kind) in self.after.tiles() {
            let slid = self.change.slides.iter().find(|(_, to)| *to == pos);
            let from = geometry.centre(slid.map_or(pos, |(from, _)| *from));
            let centre = from.lerp(geometry.centre(pos), ease_out(phase(0.55, 0.7)));
            Tile { centre, ..geometry.tile(pos, Some(faces.of(kind))) }.draw(canvas);
        }
        canvas.opacity = 1.0 - phase(0.55, 0.7);
        for (pos, mark) in &self.change.cleared {
            let tile = geometry.tile(*pos, self.after.kind_at(*pos).map(|kind| faces.of(kind)));
            tile.draw_marked(canvas, Some(*mark), None);
        }
        canvas.opacity = 1.0;
    }
}

/// A rule's demonstration over the screen that asked for it.
pub struct RuleCard(pub Demo);

impl Screen<Context> for RuleCard {
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::Rule
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text).centred());
        ui.card(360.0, |ui, column| {
            self.0.draw(ui, column.row(130.0).middle(170.0, 130.0), cx);
            ui.prose(column, &self.0.rule.sentence(cx), style);
            ui.button(column.row(ROW), Button::new("close", cx.text("app.ok")).primary(true), ());
        });
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.pop();
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&self.0.rule.sentence(cx));
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.0.wake(cx)
    }
}
