//! A word list as it was read: its columns to choose, its first row to keep or skip, and its rows
//! to mend.

use macroquad::math::Rect;

use super::next_step::{NextStep, Reading, WIDTH, problem_style, reading, take_footer};
use crate::app::board::words::can_draw;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::screens::words::WordEditor;
use crate::app::widgets::dialogs::{Confirm, Prompt};
use crate::app::widgets::sharing::share_set;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen, Wake};
use crate::level::{Picture, WordList, WordTable};
use crate::text::{Message, printable};

/// A row and one of its two sides.
type Place = (usize, usize);

pub enum Action {
    AskName,
    SetName(String),
    /// Takes a side of the pairs from a column.
    Choose(usize, usize),
    AskSide(Place),
    SetSide(Place, String),
    /// Leaves a row out, or takes it back.
    ToggleRow(usize),
    Accept,
    Edit,
    Share,
    Save,
}

pub struct WordPreview {
    table: WordTable,
    /// Whether it has changes that leaving would lose.
    is_changed: bool,
    next: NextStep,
    reading: Reading,
    /// The rows that have anything in the chosen columns.
    shown: Vec<usize>,
    /// The sides that keep the list from loading, in order.
    faulty: Vec<Place>,
    /// The sides that no font here can draw, in order.
    undrawable: Vec<Place>,
    /// The sides of which that is not known yet, as their glyphs may be on the way.
    unchecked: Vec<(Place, Picture)>,
}

impl WordPreview {
    pub(super) fn new(mut table: WordTable, next: NextStep) -> Self {
        table.chosen = table.chosen.or(Some(table.likeliest_columns()));
        let (shown, faulty, undrawable, unchecked) = Default::default();
        let reading = reading(table.load());
        let mut preview =
            Self { table, is_changed: false, next, reading, shown, faulty, undrawable, unchecked };
        preview.find_faults();
        preview
    }

    pub(super) fn changed(self) -> Self {
        Self { is_changed: true, ..self }
    }

    fn ask_to_leave(&self, cx: &mut Context) {
        let question = Message::new("editor.discard-question").with("name", self.table.name());
        let mut ask = Confirm::new(cx.say(&question), cx.text("editor.discard"), Context::pop);
        if self.reading.is_ok() {
            ask = ask.or_save(|cx| {
                cx.answer(Action::Save);
                cx.pop();
            });
        }
        cx.push(ask);
    }

    fn change(&mut self, change: impl FnOnce(&mut WordTable), cx: &mut Context) {
        change(&mut self.table);
        self.is_changed = true;
        self.reading = reading(self.table.load());
        self.find_faults();
        cx.announce(&self.status(cx));
    }

    fn find_faults(&mut self) {
        let rows = 0..self.table.row_count();
        self.shown = rows.filter(|&row| self.table.sides(row) != [""; 2]).collect();
        (self.faulty, self.undrawable, self.unchecked) = Default::default();
        let kept = self.shown.iter().filter(|&&row| !self.table.is_skipped(row));
        for (row, side) in kept.flat_map(|&row| [(row, 0), (row, 1)]) {
            match Picture::read_face(self.table.sides(row)[side]) {
                Ok(face) => self.unchecked.push(((row, side), face)),
                Err(_) => self.faulty.push((row, side)),
            }
        }
    }

    fn text(&self, (row, side): Place) -> &str {
        self.table.sides(row)[side]
    }

    fn status(&self, cx: &Context) -> String {
        cx.say(&match &self.reading {
            Ok((set, _)) => {
                let pairs = set
                    .levels
                    .iter()
                    .flat_map(|level| &level.words)
                    .map(|words| words.pairs().len())
                    .sum::<usize>();
                Message::new("preview.pairs").with("pairs", pairs).with("boards", set.levels.len())
            }
            Err(error) => error.message(),
        })
    }

    fn undrawable_note(&self, cx: &Context) -> Option<String> {
        // The side itself shows as boxes, so its partner says which it is.
        let first = self.table.sides(self.undrawable.first()?.0).join(" = ");
        let note = Message::new("preview.undrawable").with("count", self.undrawable.len());
        Some(cx.say(&note.with("text", first)))
    }

    fn draw_status(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme) = (ui.cx, ui.theme);
        let style =
            if self.reading.is_ok() { TextStyle::body(theme.muted) } else { problem_style(ui) };
        ui.prose(column, &self.status(cx), style);
        if let Some(note) = self.undrawable_note(cx) {
            ui.prose(column, &note, TextStyle::body(theme.accent).bold());
        }
        // The row may be far down the list.
        if let Some(&place) = self.faulty.first().or(self.undrawable.first()) {
            let mend = Button::new("mend", cx.text("preview.mend")).icon(icons::PENCIL);
            let skip = Button::new("skip", cx.text("preview.skip")).icon(icons::CLOSE);
            let mend = mend.primary(self.reading.is_err());
            let buttons = [(mend, Action::AskSide(place)), (skip, Action::ToggleRow(place.0))];
            ui.buttons(column.row(ROW), buttons);
        }
    }

    fn draw_columns(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, columns) = (ui.cx, self.table.columns());
        if columns.len() <= 2 {
            return;
        }
        ui.caption(column, cx.text("preview.columns"));
        for (number, first) in columns {
            for (side, rect) in column.row(ROW).columns(2).into_iter().enumerate() {
                let is_chosen = self.table.chosen.is_some_and(|chosen| chosen[side] == number);
                let id = format!("side-{}-column-{}", side + 1, number + 1);
                let button = Button::new(id, printable(first)).selected(is_chosen);
                ui.button(rect, button, Action::Choose(side, number));
            }
        }
    }

    fn draw_row(&self, ui: &mut Ui<Action>, mut rect: Rect, row: usize) {
        let (cx, theme, is_skipped) = (ui.cx, ui.theme, self.table.is_skipped(row));
        let end = rect.take_right(ROW + GAP / 2.0).take_right(ROW);
        for (side, rect) in rect.columns(2).into_iter().enumerate() {
            let (place, text) = ((row, side), printable(self.text((row, side))));
            let label = if text.is_empty() { cx.text("preview.missing") } else { &text };
            let button = Button::new(format!("row-{}-side-{}", row + 1, side + 1), label);
            ui.button(rect, button.blank().quiet().enabled(!is_skipped), Action::AskSide(place));
            let face = Rect { h: rect.h - 3.0, ..rect };
            let mut inside = face.inset(1.5 * GAP, 0.0);
            let flags = [(&self.faulty, theme.bad), (&self.undrawable, theme.accent)];
            if let Some((_, colour)) =
                flags.iter().find(|(all, _)| all.binary_search(&place).is_ok())
            {
                ui.outline(face, RADIUS, 2.0, *colour);
                ui.icon(icons::WARNING, inside.take_right(20.0).center(), 18.0, *colour);
            }
            let colour = if is_skipped || text.is_empty() { theme.muted } else { theme.text };
            ui.excerpt(label, inside, TextStyle::body(colour));
        }
        let (key, icon) =
            if is_skipped { ("preview.keep", icons::PLUS) } else { ("preview.skip", icons::CLOSE) };
        let toggle = Button::new(format!("row-{}-toggle", row + 1), cx.text(key));
        ui.button(end, toggle.icon_only(icon).quiet(), Action::ToggleRow(row));
    }

    fn draw_list(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        self.draw_status(ui, column);
        self.draw_columns(ui, column);
        let (label, is_on) = (ui.cx.text("preview.skip-first"), self.table.is_skipped(0));
        ui.switch(column.row(ROW), "skip-first", label, is_on, Action::ToggleRow(0));
        for (index, rect) in ui.long_grid(column, self.shown.len(), 1, ROW) {
            self.draw_row(ui, rect, self.shown[index]);
        }
    }
}

impl Screen<Context> for WordPreview {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        if self.next.is_play() && (self.is_changed || !self.next.file.is_from_address) {
            Route::KeptWordPreview(Box::new(self.table.clone()))
        } else {
            self.next.route(true)
        }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, is_valid) = (ui.cx, self.reading.is_ok());
        let (mut bar, mut body) = ui.header("");
        let edit = self.next.is_play().then(|| bar.take_right(ROW + GAP).take_right(ROW));
        let (name, style) = (printable(&self.table.name()), TextStyle::heading(ui.theme.text));
        let title =
            bar.take_left((style.width(&name, cx.art()) + 4.0 * GAP).max(2.0 * ROW).min(bar.w));
        let rename = Button::new("name", format!("{}: {name}", cx.text("preview.name")));
        ui.button(title, rename.blank().quiet(), Action::AskName);
        ui.excerpt(&name, Rect { h: title.h - 3.0, ..title }.inset(1.5 * GAP, 0.0), style);
        if let Some(rect) = edit {
            let edit = Button::new("edit", cx.text("editor.edit")).icon_only(icons::PENCIL);
            ui.button(rect, edit.enabled(is_valid), Action::Edit);
        }

        let mut footer = take_footer(ui, &mut body);
        let next = if self.next.is_play() { footer.take_right(footer.w * 0.4) } else { footer };
        ui.button(next, self.next.button(is_valid, cx), Action::Accept);
        if self.next.is_play() {
            footer.take_right(GAP);
            let button = |id| Button::new(id, cx.text(&format!("editor.{id}"))).enabled(is_valid);
            ui.buttons(footer, [(button("share"), Action::Share), (button("save"), Action::Save)]);
        }
        ui.scroll(body, WIDTH, |ui, column| self.draw_list(ui, column));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &self.reading) {
            (Action::AskName, _) => {
                let answer = |name, cx: &mut Context| cx.answer(Action::SetName(name));
                cx.push(Prompt::new(cx.text("preview.name"), &self.table.name(), answer));
            }
            (Action::SetName(name), _) => self.change(|table| table.rename(&name), cx),
            (Action::Choose(side, column), _) => {
                self.change(|table| table.choose(side, column), cx);
            }
            (Action::AskSide(place), _) => {
                let answer = move |text, cx: &mut Context| cx.answer(Action::SetSide(place, text));
                cx.push(Prompt::new(cx.text("preview.side"), self.text(place), answer));
            }
            (Action::SetSide((row, side), text), _) => {
                self.change(|table| table.set_side(row, side, &text), cx);
            }
            (Action::ToggleRow(row), _) => self.change(|table| table.toggle_row(row), cx),
            (Action::Accept, reading) => self.next.take(reading, cx),
            (Action::Edit, Ok((set, _))) => {
                WordList::of(set).into_iter().for_each(|list| cx.replace(WordEditor::new(list)));
            }
            (Action::Share, Ok((set, _))) => share_set(set, cx),
            (Action::Save, Ok((set, _))) => {
                cx.store.add_set(set);
                self.is_changed = false;
                cx.inform(Message::new("editor.saved").with("name", &set.name));
            }
            (Action::Edit | Action::Share | Action::Save, Err(_)) => {}
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let asks = matches!(event, Event::Back) && self.is_changed;
        if asks {
            self.ask_to_leave(cx);
        }
        asks
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&format!("{}. {}", printable(&self.table.name()), self.status(cx)));
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let known = self.undrawable.len();
        self.unchecked.retain(|(place, face)| {
            let is_drawable = can_draw(face, cx.art());
            self.undrawable.extend((is_drawable == Some(false)).then_some(*place));
            is_drawable.is_none()
        });
        self.undrawable.sort_unstable();
        if let Some(note) = self.undrawable_note(cx).filter(|_| known == 0) {
            cx.announce(&note);
        }
        Wake::Never
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let rows = self.shown.iter().filter(|&&row| !self.table.is_skipped(row));
        report.note("pairs", rows.map(|&row| self.table.sides(row).to_vec()).collect::<Vec<_>>());
        report.note("status", self.status(cx));
        report.message = self.reading.is_err().then(|| self.status(cx));
        report.note("undrawable", self.undrawable_note(cx));
    }
}
