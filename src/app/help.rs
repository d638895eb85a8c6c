//! The rules, the score, the keys and the credits.

use lianliankan::internal::game::score;
use lianliankan::internal::text::Message;
use lianliankan::{Board, Pos, Shift, find_link};
use macroquad::math::Rect;

use crate::app::board_view::{Geometry, Tile};
use crate::app::context::{Context, Ui};
use crate::app::faces::Faces;
use crate::gui::Camera;
use crate::gui::Screen;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP};

/// Boards whose two `A`s link with no turn, one and two.
const EXAMPLES: [[&str; 3]; 3] =
    [["BCD", "A.A", "DBC"], ["A..", "BC.", "CBA"], ["ABA", "CDB", "D.C"]];

/// Each key, and the name of the text that says what it does.
const KEYS: [(&str, &str); 12] = [
    ("←↑→↓", "move"),
    ("Enter", "pick"),
    ("Tab", "tab"),
    ("H", "hint"),
    ("S", "shuffle"),
    ("U  R", "undo"),
    ("X", "x-ray"),
    (",  .  B  N", "x-ray-steps"),
    ("+  -", "zoom"),
    ("P  Esc", "pause"),
    ("M", "mute"),
    ("F11", "full-screen"),
];

struct Help;

/// `from` is the name of the screen on top.
pub fn open_help(from: &str, cx: &mut Context) {
    if from != Help.name() {
        cx.push(Help);
    }
}

fn draw_example(ui: &mut Ui<()>, rect: Rect, rows: [&str; 3]) -> Option<()> {
    let (theme, faces) = (ui.theme, Faces::new(ui.cx.settings().tiles, &[], 0));
    let board = Board::from_rows(&rows.map(String::from), true, Shift::None)?;
    let geometry = Geometry::new(rect, 3, 3, Camera::default());
    let ends: Vec<Pos> =
        board.tiles().filter(|(_, kind)| kind.index() == 0).map(|(pos, _)| pos).collect();
    geometry.draw_ground(ui, theme, &board);
    geometry.draw_tiles(ui, &board, &faces);
    geometry.draw_link(ui, &find_link(&board, ends[0], ends[1]).ok()?.path, 1.0);
    for pos in ends {
        Tile { colours: Tile::GOLD, ..geometry.tile(pos, Some(faces.of(board.kind_at(pos)?))) }
            .draw(ui);
    }
    Some(())
}

fn section(ui: &mut Ui<()>, column: &mut Rect, name: &str, text: &str) {
    let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text));
    ui.caption(column, cx.text(&format!("app.help.{name}-title")));
    ui.prose(column, text, style);
}

fn draw_rules(ui: &mut Ui<()>, column: &mut Rect) {
    let cx = ui.cx;
    section(ui, column, "rule", cx.text("app.help.rule"));
    for (rect, rows) in
        column.row((column.w - 2.0 * GAP) / 3.0).columns(3).into_iter().zip(EXAMPLES)
    {
        draw_example(ui, rect, rows);
    }
    section(ui, column, "aids", cx.text("app.help.aids"));
    let scoring = Message::new("app.help.score")
        .with("pair", score::PAIR_POINTS)
        .with("seconds", score::COMBO_SECONDS)
        .with("most", score::MAX_MULTIPLIER)
        .with("second", score::SECOND_POINTS)
        .with("help", score::TWO_STAR_HELP);
    section(ui, column, "score", &cx.say(&scoring));
}

fn draw_keys(ui: &mut Ui<()>, column: &mut Rect) {
    let (cx, theme) = (ui.cx, ui.theme);
    ui.caption(column, cx.text("app.help.keys-title"));
    for (keys, name) in KEYS {
        let row = column.take_top(34.0).inset(0.0, 3.0);
        ui.shortcut(row, keys, cx.text(&format!("app.help.key.{name}")));
    }
    column.take_top(GAP);
    ui.caption(column, cx.text("app.help.credits-title"));
    ui.prose(column, cx.text("app.help.credits"), TextStyle::caption(theme.muted));
}

impl Screen<Context> for Help {
    type Action = ();

    fn name(&self) -> &'static str {
        "help"
    }

    fn view(&self, ui: &mut Ui<()>) {
        let title = ui.cx.text("app.help");
        let (_, body) = ui.header(title);
        ui.two_columns(body, draw_rules, draw_keys);
    }

    fn act(&mut self, (): (), _cx: &mut Context) {}

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(cx.text("app.help.rule"));
        for (keys, name) in KEYS {
            cx.announce(&format!("{keys}: {}.", cx.text(&format!("app.help.key.{name}"))));
        }
    }
}
