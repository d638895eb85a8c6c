//! The rules, the score, the keys and the credits.

use macroquad::math::{Rect, Vec2, vec2};

use super::licences::Licences;
use crate::app::board::faces::Faces;
use crate::app::board::{Geometry, Tile};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::board::{Board, Kind, Mark, Pos, Shift};
use crate::game::score;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;
use crate::gui::{Camera, Screen};
use crate::rules::find_link;
use crate::text::Message;

/// Boards whose two `A`s link with no turn, one and two.
const EXAMPLES: [[&str; 3]; 3] =
    [["BCD", "A.A", "DBC"], ["A..", "BC.", "CBA"], ["ABA", "CDB", "D.C"]];

/// Each mark, and the name of the text that gives its rule.
const MARKS: [(Mark, &str); 6] = [
    (Mark::Ice, "ice"),
    (Mark::Crate, "crate"),
    (Mark::Key, "key"),
    (Mark::Lock, "lock"),
    (Mark::Hidden, "hidden"),
    (Mark::Bomb, "bomb"),
];
const TILE: Vec2 = vec2(48.0, 54.0);
const EXAMPLE_FUSE: u32 = 5;

/// Each key, and the name of the text that says what it does.
const KEYS: [(&str, &str); 13] = [
    ("←↑→↓", "move"),
    ("Enter", "pick"),
    ("Tab", "tab"),
    ("H", "hint"),
    ("S", "shuffle"),
    ("U  R", "undo"),
    ("X", "x-ray"),
    (",  .  B  N", "x-ray-steps"),
    ("+  -", "zoom"),
    ("T", "turn"),
    ("P  Esc", "pause"),
    ("M", "mute"),
    ("F11", "full-screen"),
];

pub struct Help;

fn draw_example<A>(ui: &mut Ui<A>, rect: Rect, rows: [&str; 3]) -> Option<()> {
    let (theme, faces) = (ui.theme, Faces::of_set(ui.cx.settings().tiles));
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

/// Each mark on a tile of its own, beside its rule.
fn draw_marks<A>(ui: &mut Ui<A>, column: &mut Rect, is_wanted: impl Fn(Mark) -> bool) {
    let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text));
    let faces = Faces::of_set(cx.settings().tiles);
    for (index, (mark, name)) in
        MARKS.into_iter().enumerate().filter(|(_, (mark, _))| is_wanted(*mark))
    {
        let rule = cx.text(&format!("play.help.{name}"));
        let height = style.height(rule, column.w - TILE.x - 1.5 * GAP);
        let mut row = column.row(height.max(TILE.y));
        let centre = row.take_left(TILE.x).center();
        let face = (mark != Mark::Crate).then(|| faces.of(Kind::new(index)));
        Tile::new(face, centre, TILE).draw_marked(ui, Some(mark), Some(EXAMPLE_FUSE));
        row.take_left(1.5 * GAP);
        ui.paragraph(rule, row.middle(row.w, height), style);
    }
}

fn section<A>(ui: &mut Ui<A>, column: &mut Rect, name: &str, text: &str) {
    let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text));
    ui.caption(column, cx.text(&format!("app.help.{name}-title")));
    ui.prose(column, text, style);
}

/// How tiles link, and what the marks on `board` do.
pub fn draw_rule<A>(ui: &mut Ui<A>, column: &mut Rect, board: &Board) {
    draw_linking(ui, column);
    draw_marks(ui, column, |mark| board.count_of(mark) > 0);
}

fn draw_linking<A>(ui: &mut Ui<A>, column: &mut Rect) {
    let cx = ui.cx;
    section(ui, column, "rule", cx.text("app.help.rule"));
    for (rect, rows) in
        column.row((column.w - 2.0 * GAP) / 3.0).columns(3).into_iter().zip(EXAMPLES)
    {
        draw_example(ui, rect, rows);
    }
}

fn draw_rules(ui: &mut Ui<()>, column: &mut Rect) {
    let cx = ui.cx;
    draw_linking(ui, column);
    ui.caption(column, cx.text("play.help.marks-title"));
    draw_marks(ui, column, |_| true);
    ui.prose(column, cx.text("play.help.mahjong"), TextStyle::body(cx.shell.theme.text));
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

    fn route(&self, _cx: &Context) -> Route {
        Route::Help
    }

    fn view(&self, ui: &mut Ui<()>) {
        let title = ui.cx.text("app.help");
        let (mut bar, body) = ui.header(title);
        let licences = Button::new("licences", ui.cx.text("app.licences"));
        ui.button(bar.take_right(120.0), licences, ());
        ui.two_columns(body, draw_rules, draw_keys);
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.push(Licences::Loading);
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(cx.text("app.help.rule"));
        for (_, name) in MARKS {
            cx.announce(cx.text(&format!("play.help.{name}")));
        }
        for (keys, name) in KEYS {
            cx.announce(&format!("{keys}: {}.", cx.text(&format!("app.help.key.{name}"))));
        }
    }
}
