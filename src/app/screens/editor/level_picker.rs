//! Choosing a level to edit, or to add to the pack.

use std::rc::Rc;

use macroquad::math::Rect;

use super::command::Command;
use super::sources::{open_file, open_pasted};
use crate::app::board::thumbnail;
use crate::app::context::{Context, Ui};
use crate::app::route::{Page, Route};
use crate::app::widgets::dialogs::Prompt;
use crate::draft::Draft;
use crate::game::campaign;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen};
use crate::level::{Level, LevelSet};
use crate::store::DraftSlot;
use crate::text::printable;

enum Source {
    /// A level of a set, which may be the entry with this id.
    Level(Rc<LevelSet>, usize, Option<String>),
    Draft(DraftSlot, Box<Draft>),
}

struct Section {
    /// Starts the id of each of its buttons.
    id: &'static str,
    caption: &'static str,
    items: Vec<(String, Source)>,
}

impl Section {
    fn new(id: &'static str, caption: &'static str, sources: impl Iterator<Item = Source>) -> Self {
        let items = sources.map(|source| (source.name().to_owned(), source)).collect();
        Self { id, caption, items }
    }
}

impl Source {
    fn each_of(set: Rc<LevelSet>, id: Option<String>) -> impl Iterator<Item = Self> {
        (0..set.levels.len()).map(move |index| Self::Level(Rc::clone(&set), index, id.clone()))
    }

    fn name(&self) -> &str {
        match self {
            Self::Level(..) => &self.level().name,
            Self::Draft(_, draft) => draft.contents().title(),
        }
    }

    fn level(&self) -> &Level {
        match self {
            Self::Level(set, index, _) => &set.levels[*index],
            Self::Draft(_, draft) => draft.level(),
        }
    }
}

pub enum Action {
    File,
    AskForLink,
    Link(String),
    /// A section, and one of its items.
    Item(usize, usize),
}

pub struct LevelPicker {
    /// The name of the pack on show, if it is one.
    pack: Option<String>,
    /// The key of its title otherwise.
    title: &'static str,
    sections: Vec<Section>,
}

impl LevelPicker {
    /// Every level that the game knows, and every unsaved draft but the one in `open`. From
    /// the pack's page it offers levels to add, and so no drafts.
    pub fn of_everything(open: Option<&DraftSlot>, page: Page, cx: &mut Context) -> Self {
        let mut drafts = cx.store.drafts();
        drafts
            .retain(|(slot, draft)| page == Page::Level && Some(slot) != open && !draft.is_saved());
        let drafts = drafts.into_iter().map(|(slot, draft)| Source::Draft(slot, Box::new(draft)));
        let own = cx.store.entries().into_iter();
        let own = own.flat_map(|entry| Source::each_of(Rc::new(entry.set), Some(entry.id)));
        let examples = cx.store.examples().flat_map(|it| Source::each_of(Rc::new(it.set), None));
        let stages = campaign::stages().iter().map(|stage| {
            let name = cx.text(&format!("campaign.level.{}", stage.id));
            (name.to_owned(), Source::Level(Rc::new(LevelSet::of(stage.level.clone())), 0, None))
        });
        let sections = vec![
            Section::new("draft", "editor.drafts", drafts),
            Section::new("mine", "app.levels", own),
            Section::new("example", "app.examples", examples),
            Section { id: "stage", caption: "app.campaign", items: stages.collect() },
        ];
        let title = if page == Page::Pack { "pack.choose-to-add" } else { "editor.choose" };
        Self { pack: None, title, sections }
    }

    pub fn of_pack(set: &Rc<LevelSet>) -> Self {
        let sources = Source::each_of(Rc::clone(set), None);
        Self {
            pack: Some(set.name.clone()),
            title: "editor.choose",
            sections: vec![Section::new("level", "editor.choose", sources)],
        }
    }

    fn draw_section(&self, ui: &mut Ui<Action>, column: &mut Rect, number: usize) {
        let (cx, theme, Section { id, caption, items }) = (ui.cx, ui.theme, &self.sections[number]);
        if items.is_empty() {
            return;
        }
        ui.caption(column, cx.text(caption));
        for (index, rect) in ui.long_grid(column, items.len(), (column.w / 116.0) as usize, 112.0) {
            let (name, source) = &items[index];
            let label = format!("{}, {}", cx.text(caption), printable(name));
            let button = Button::new(format!("{id}-{index}"), label).blank();
            ui.button(rect, button, Action::Item(number, index));
            if ui.shows(rect) {
                let mut inside = rect.inset(5.0, 5.0);
                let style = TextStyle::caption(theme.text).bold().centred();
                ui.label(name, inside.take_bottom(26.0), style);
                thumbnail(ui, theme, inside, &source.level().shape);
            }
        }
    }
}

/// Hands `command` to the editor.
fn choose(command: Command, cx: &mut Context) {
    cx.pop();
    cx.answer(command);
}

impl Screen<Context> for LevelPicker {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::EditorOpen
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (_, body) = ui.header(self.pack.as_deref().unwrap_or(cx.text(self.title)));
        ui.scroll(body, 1000.0, |ui, column| {
            if self.pack.is_none() {
                let file = Button::new("open", cx.text("editor.open-file")).icon(icons::IMPORT);
                let link = Button::new("open-link", cx.text("app.open-link")).icon(icons::LINK);
                ui.buttons(
                    column.row(ROW + GAP),
                    [(file, Action::File), (link, Action::AskForLink)],
                );
            }
            for number in 0..self.sections.len() {
                self.draw_section(ui, column, number);
            }
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let command = match action {
            Action::File => return cx.platform.pick_file(),
            Action::AskForLink => {
                return cx.push(Prompt::new(cx.text("app.paste-link"), "", move |text, cx| {
                    cx.answer(Action::Link(text));
                }));
            }
            Action::Link(text) => Command::OpenLink(text),
            Action::Item(section, index) => match &self.sections[section].items[index].1 {
                Source::Level(set, index, id) => {
                    Command::Take(Rc::clone(set), Some(*index), id.clone())
                }
                Source::Draft(slot, draft) => Command::Resume(slot.clone(), draft.clone()),
            },
        };
        choose(command, cx);
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Paste(text) => {
                open_pasted(text, cx).map(|command| choose(command, cx)).is_some()
            }
            Event::Files([file]) => open_file(file).map(|command| choose(command, cx)).is_some(),
            _ => false,
        }
    }
}
