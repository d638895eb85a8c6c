//! The way in to word pairs: bringing a list, and the lists that are here already.

use macroquad::math::Rect;

use super::editor::WordEditor;
use super::summary::{boards, summary};
use crate::app::board::words::{draw_face, side_look};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::screens::play::{play_entry, resume_or_start};
use crate::app::widgets::dialogs::Prompt;
use crate::app::widgets::emoji_picker::tile_over;
use crate::game::Mode;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::level::Share;
use crate::platform::{Input, OpenedFile};
use crate::room::Invitation;
use crate::store::SetEntry;
use crate::text::printable;

const WIDTH: f32 = 640.0;
const ROW_HEIGHT: f32 = ROW + 22.0;

pub enum Action {
    Paste,
    OpenFile,
    New,
    /// These have the number of a row.
    Play(usize),
    Practise(usize),
    Edit(usize),
}

struct Row {
    entry: SetEntry,
    /// How many of its words the player has missed.
    missed: usize,
}

#[derive(Default)]
pub struct WordLists {
    /// The player's lists, and then the examples.
    rows: Vec<Row>,
    /// How many are the player's.
    own: usize,
}

impl WordLists {
    fn add_rows(&self, ui: &mut Ui<Action>, column: &mut Rect, numbers: std::ops::Range<usize>) {
        for (offset, rect) in ui.long_grid(column, numbers.len(), 1, ROW_HEIGHT) {
            self.add_row(ui, rect, numbers.start + offset);
        }
    }

    fn add_row(&self, ui: &mut Ui<Action>, mut rect: Rect, number: usize) {
        let (cx, theme, Row { entry, missed }) = (ui.cx, ui.theme, &self.rows[number]);
        let mut tool = || rect.take_right(ROW + GAP).take_right(ROW).middle(ROW, ROW);
        let (edit, practise) = (tool(), (*missed > 0).then(tool));
        let (name, summary) = (printable(&entry.set.name), cx.say(&summary(&entry.set)));
        let button = Button::new(format!("list-{number}"), format!("{name}, {summary}"));
        ui.button(rect, button.blank(), Action::Play(number));
        let mut inside = Rect { h: rect.h - 3.0, ..rect }.inset(1.5 * GAP, GAP);
        if inside.w > 380.0
            && ui.shows(rect)
            && let Some(pair) = boards(&entry.set).next().and_then(|words| words.pairs().first())
        {
            let sample = inside.take_right(200.0).middle(200.0, 38.0).columns(2);
            for (side, (rect, face)) in sample.into_iter().zip(&pair.faces).enumerate() {
                draw_face(ui, side_look(tile_over(rect, None), side), face, 16.0);
            }
            inside.take_right(GAP);
        }
        ui.excerpt(&name, inside.take_top(28.0), TextStyle::body(theme.text).bold());
        ui.label(&summary, inside, TextStyle::caption(theme.muted));
        if let Some(rect) = practise {
            let button = Button::new(format!("practise-{number}"), cx.text("words.practise"));
            let button = button.icon_only(icons::RESTART).badge(Some(*missed as u32));
            ui.button(rect, button, Action::Practise(number));
        }
        let button = Button::new(format!("edit-{number}"), cx.text("editor.edit"));
        ui.button(edit, button.icon_only(icons::PENCIL).quiet(), Action::Edit(number));
    }
}

impl Screen<Context> for WordLists {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::WordLists
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("words.lists"));
        let way = |id, key, icon| Button::new(id, cx.text(key)).icon(icon);
        ui.scroll(body, WIDTH, |ui, column| {
            let style = TextStyle::body(ui.theme.muted).centred();
            ui.prose(column, cx.text("words.about"), style);
            let paste = way("paste-list", "words.paste", icons::COPY).primary(true);
            ui.button(column.row(ROW + 4.0), paste, Action::Paste);
            let others = [
                (way("open", "editor.open-file", icons::IMPORT), Action::OpenFile),
                (way("new-list", "words.new", icons::PLUS), Action::New),
            ];
            ui.buttons(column.row(ROW + 10.0), others);
            if self.own > 0 {
                ui.caption(column, cx.text("app.levels"));
                self.add_rows(ui, column, 0..self.own);
            }
            ui.caption(column, cx.text("app.examples"));
            self.add_rows(ui, column, self.own..self.rows.len());
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Paste => ask_for_list(cx),
            Action::OpenFile => cx.platform.pick_file(),
            Action::New => cx.push(WordEditor::blank(cx)),
            Action::Play(number) => play_entry(&self.rows[number].entry, cx),
            Action::Practise(number) => {
                let id = self.rows[number].entry.id.clone();
                resume_or_start(&Mode::Practice { id, next: None }, cx);
            }
            Action::Edit(number) => {
                if let Some(editor) = WordEditor::of_entry(self.rows[number].entry.clone(), cx) {
                    cx.push(editor);
                }
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.reload();
        let is_list = |entry: &SetEntry| boards(&entry.set).next().is_some();
        let own: Vec<_> = cx.store.entries().into_iter().filter(is_list).collect();
        self.own = own.len();
        let row = |entry: SetEntry| {
            let missed = cx.store.progress().missed.among(&entry.id, &entry.set.levels).len();
            Row { entry, missed }
        };
        self.rows = own.into_iter().chain(cx.store.examples().filter(is_list)).map(row).collect();
    }
}

/// Asks for a list or a board in a box, since a phone can paste nowhere else.
fn ask_for_list(cx: &mut Context) {
    let open = |text: String, cx: &mut Context| {
        let file = OpenedFile::new(cx.text("store.pasted"), Ok(text.clone().into()));
        match text.trim() {
            "" => {}
            link if Share::is_code(link) || Invitation::is_in(link) => cx.open(Input::Paste(text)),
            _ => cx.open(Input::File(file)),
        }
    };
    cx.push(Prompt::new(cx.text("preview.paste-question"), "", open).multiline(true));
}
