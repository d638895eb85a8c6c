//! A board as it was read, with each symbol's role to change by a tap.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::next_step::{NextStep, Reading, WIDTH, problem_style, reading, take_footer};
use crate::app::board::Tile;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::board::Kind;
use crate::gui::Screen;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, RADIUS, ROW, around};
use crate::gui::widgets::Button;
use crate::level::{Role, Symbol, SymbolBoard};
use crate::text::{Message, printable};

const LARGEST_CELL: f32 = 56.0;
/// In a smaller cell a symbol could not be read.
const SMALLEST_LETTERED_CELL: f32 = 14.0;

pub enum Action {
    SetRole(usize, Role),
    Accept,
}

pub struct SymbolPreview {
    board: SymbolBoard,
    reading: Reading,
    next: NextStep,
}

impl SymbolPreview {
    pub(super) fn new(board: SymbolBoard, next: NextStep) -> Self {
        Self { reading: reading(board.load()), board, next }
    }

    fn status(&self, cx: &Context) -> String {
        let is_tile = |&place: &usize| {
            matches!(self.board.symbols[place].role, Role::Tile | Role::RandomTile)
        };
        let tiles = self.board.cells.iter().flatten().copied().filter(is_tile).count();
        match &self.reading {
            Ok(_) => cx.say(&Message::new("preview.tiles").with("count", tiles)),
            Err(error) => cx.say(&error.message()),
        }
    }

    /// The board as the editor would report it.
    fn rows(&self) -> Vec<String> {
        let letter = |place: &Option<usize>| match place.map(|at| (at, self.board.symbols[at].role))
        {
            None | Some((_, Role::Gap)) => '.',
            Some((_, Role::Wall)) => '#',
            Some((_, Role::RandomTile)) => '?',
            Some((at, Role::Tile)) => Kind::new(at).symbol(),
        };
        self.board
            .cells
            .chunks(self.board.cols)
            .map(|row| row.iter().map(letter).collect())
            .collect()
    }

    fn draw_board(&self, ui: &mut Ui<Action>, area: Rect) {
        let SymbolBoard { cols, cells, symbols, .. } = &self.board;
        let count = vec2(*cols as f32, (cells.len() / cols) as f32);
        let side = (area.inset(GAP, GAP).size() / count).min_element().min(LARGEST_CELL);
        let (frame, felt) = (around(area.center(), count * side), ui.theme.felt);
        ui.fill(frame.inset(-GAP, -GAP), RADIUS, felt);
        for (index, place) in cells.iter().enumerate() {
            let cell = vec2((index % cols) as f32, (index / cols) as f32);
            let tile = Tile::new(None, frame.point() + (cell + 0.5) * side, Vec2::splat(side));
            draw_cell(ui, tile, place.map(|place| &symbols[place]));
        }
    }

    fn draw_roles(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme) = (ui.cx, ui.theme);
        let style =
            if self.reading.is_ok() { TextStyle::body(theme.muted) } else { problem_style(ui) };
        for (place, symbol) in self.board.symbols.iter().enumerate() {
            let (mut row, text) = (column.row(ROW), printable(&symbol.text));
            let sample = row.take_left(ROW - GAP / 2.0);
            ui.fill(sample, RADIUS, theme.well);
            ui.label(&text, sample.inset(3.0, 0.0), TextStyle::heading(theme.text).centred());
            row.take_left(GAP);
            for (rect, role) in row.columns(Role::ALL.len()).into_iter().zip(Role::ALL) {
                let (id, key) = role_names(role);
                let button = Button::new(format!("symbol-{place}-{id}"), cx.text(key));
                ui.button(rect, button.selected(role == symbol.role), Action::SetRole(place, role));
            }
        }
        ui.prose(column, &self.status(cx), style);
    }
}

/// Its word in a button's id, and the key of its text.
fn role_names(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Gap => ("gap", "preview.gap"),
        Role::Wall => ("wall", "editor.wall"),
        Role::Tile => ("tile", "preview.tile"),
        Role::RandomTile => ("random", "editor.dealt"),
    }
}

fn draw_cell(ui: &mut Ui<Action>, tile: Tile, symbol: Option<&Symbol>) {
    let (colours, text) = match symbol.map(|symbol| (symbol.role, symbol.text.as_str())) {
        None | Some((Role::Gap, _)) => {
            return ui.fill(tile.body(), tile.radius(), WHITE.with_alpha(0.06));
        }
        Some((Role::Wall, _)) => (ui.theme.wall.colours, ""),
        Some((Role::Tile, text)) => (tile.colours, text),
        Some((Role::RandomTile, _)) => (Tile::GOLD, "?"),
    };
    Tile { colours, ..tile }.draw(ui);
    if tile.cell.x >= SMALLEST_LETTERED_CELL {
        let style = TextStyle::sized((tile.cell.x * 0.55).round(), ink::NIGHT).bold().centred();
        ui.label(&printable(text), tile.top(), style);
    }
}

impl Screen<Context> for SymbolPreview {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        self.next.route(false)
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (_, mut body) = ui.header(cx.text("preview.symbols-title"));
        let area = if body.w > 1.3 * body.h {
            body.take_left(body.w - (body.w / 2.0).clamp(340.0, 520.0).min(0.7 * body.w))
        } else {
            body.take_top(0.42 * body.h)
        };
        self.draw_board(ui, area.inset(MARGIN, GAP));
        let footer = take_footer(ui, &mut body);
        ui.button(footer, self.next.button(self.reading.is_ok(), cx), Action::Accept);
        ui.scroll(body, WIDTH, |ui, column| self.draw_roles(ui, column));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::SetRole(place, role) => {
                let symbol = &mut self.board.symbols[place];
                symbol.role = role;
                let chosen =
                    format!("{}: {}.", printable(&symbol.text), cx.text(role_names(role).1));
                self.reading = reading(self.board.load());
                cx.announce(&format!("{chosen} {}", self.status(cx)));
            }
            Action::Accept => self.next.take(&self.reading, cx),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let role = |symbol: &Symbol| {
            format!("{}: {}.", printable(&symbol.text), cx.text(role_names(symbol.role).1))
        };
        let roles: Vec<_> = self.board.symbols.iter().map(role).collect();
        let title = cx.text("preview.symbols-title");
        cx.announce(&format!("{title} {} {}", roles.join(" "), self.status(cx)));
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let roles = self.board.symbols.iter().map(|it| (it.text.as_str(), role_names(it.role).0));
        report.note("roles", roles.collect::<serde_json::Value>());
        report.note("status", self.status(cx));
        report.board = Some(self.rows());
        report.message = self.reading.is_err().then(|| self.status(cx));
    }
}
