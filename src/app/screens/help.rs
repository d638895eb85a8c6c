//! The rules, the score, the keys and the credits.

use macroquad::math::{Rect, Vec2, vec2};

use super::licences::Licences;
use crate::app::board::faces::Faces;
use crate::app::board::{Geometry, Tile};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::rule::{Demo, Rule, RuleCard};
use crate::board::{Board, Pos, Shift};
use crate::game::score;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;
use crate::gui::{Camera, Screen};
use crate::level::Level;
use crate::rules::find_link;
use crate::text::Message;

/// Boards whose two `A`s link with no turn, one and two.
const EXAMPLES: [[&str; 3]; 3] =
    [["BCD", "A.A", "DBC"], ["A..", "BC.", "CBA"], ["ABA", "CDB", "D.C"]];

const DEMO: Vec2 = vec2(84.0, 72.0);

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

pub enum Action {
    Show(Rule),
    Licences,
}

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

/// A rule's small board beside its sentence. Returns where the board is to go.
fn add_sentence<A>(ui: &mut Ui<A>, column: &mut Rect, rule: Rule) -> Rect {
    let art = ui.cx.art();
    let (sentence, style) = (rule.sentence(ui.cx), TextStyle::body(ui.theme.text));
    let height = style.height(&sentence, column.w - DEMO.x - 1.5 * GAP, art);
    let mut row = column.row(height.max(DEMO.y));
    let place = row.take_left(DEMO.x).middle(DEMO.x, DEMO.y);
    row.take_left(1.5 * GAP);
    ui.paragraph(&sentence, row.middle(row.w, height), style);
    place
}

fn section<A>(ui: &mut Ui<A>, column: &mut Rect, name: &str, text: &str) {
    let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text));
    ui.caption(column, cx.text(&format!("app.help.{name}-title")));
    ui.prose(column, text, style);
}

/// How tiles link, and the other rules of `board`.
pub fn draw_rule<A>(ui: &mut Ui<A>, column: &mut Rect, board: &Board) {
    draw_linking(ui, column);
    let level = Level::new("", board.into());
    for rule in Rule::ALL.into_iter().filter(|rule| rule.is_in(&level)) {
        let (place, cx) = (add_sentence(ui, column, rule), ui.cx);
        Demo::still(rule).draw(ui, place, cx);
    }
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

fn draw_rules(ui: &mut Ui<Action>, column: &mut Rect) {
    let cx = ui.cx;
    draw_linking(ui, column);
    for rule in Rule::ALL {
        if rule == Rule::Ice {
            ui.caption(column, cx.text("play.help.marks-title"));
        }
        let place = add_sentence(ui, column, rule);
        let button = Button::new(format!("rule-{}", rule.id()), rule.sentence(cx)).blank();
        ui.button(place, button, Action::Show(rule));
        Demo::still(rule).draw(ui, place, cx);
        let corner = place.point() + place.size() - 6.0;
        ui.disc(corner, 10.0, ink::GOLD);
        ui.icon(icons::PLAY, corner, 11.0, ink::ON_GOLD);
    }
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

fn draw_keys(ui: &mut Ui<Action>, column: &mut Rect) {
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
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Help
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let title = ui.cx.text("app.help");
        let (mut bar, body) = ui.header(title);
        let licences = Button::new("licences", ui.cx.text("app.licences"));
        ui.button(bar.take_right(120.0), licences, Action::Licences);
        ui.two_columns(body, draw_rules, draw_keys);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Show(rule) => cx.push(RuleCard(Demo::new(rule, Shift::Down, cx.shell.now))),
            Action::Licences => cx.push(Licences::Loading),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(cx.text("app.help.rule"));
        for rule in Rule::ALL {
            cx.announce(&rule.sentence(cx));
        }
        for (keys, name) in KEYS {
            cx.announce(&format!("{keys}: {}.", cx.text(&format!("app.help.key.{name}"))));
        }
    }
}
