//! The list, and what its buttons do.

use macroquad::math::Rect;

use super::filter::Query;
use super::listed::Listed;
use super::row::{self, Row, Tool};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::screens::editor::edit_from_set;
use crate::app::screens::file_report::FileReport;
use crate::app::screens::play::play_from_set;
use crate::app::widgets::dialogs::{Confirm, Prompt};
use crate::app::widgets::sharing::share_set;
use crate::game::Place;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen};
use crate::level::LevelSet;
use crate::platform::{Input, Key};
use crate::store::{LevelOrder, SetEntry, Unfinished};
use crate::text::{Message, printable};

/// A pack of no more levels than this is taken in at a glance, and needs no search.
const FEW_LEVELS: usize = 12;

pub enum Action {
    OpenFile,
    OpenFolder,
    AskForLink,
    OpenLink(String),
    ShowReport,
    AskWhatToFind,
    Find(String),
    Sort(LevelOrder),
    /// A button of the row with this number.
    Use(Tool, usize),
    /// By its id, since another window may change the list while the question is up.
    Remove(String),
}

#[derive(Default)]
pub struct LevelList {
    /// The player's sets and then the examples, or just the one being browsed.
    sets: Vec<Listed>,
    /// How many of them are the player's.
    own: usize,
    /// The set being browsed, until the screen is entered.
    to_browse: Option<SetEntry>,
    is_one_set: bool,
    /// What is being searched for, as it was typed.
    wanted: String,
    /// The numbers of the rows on show, in order: the player's own, and the examples.
    shown: [Vec<usize>; 2],
    unfinished: Unfinished,
}

impl LevelList {
    pub fn of_entry(entry: SetEntry) -> Self {
        Self { to_browse: Some(entry), is_one_set: true, ..Self::default() }
    }

    /// The player's set or the example with this id, if there still is one.
    pub fn of_id(id: &str, cx: &mut Context) -> Option<Self> {
        cx.store.entry(id).map(Self::of_entry)
    }

    /// The set of a row, and the row's level in it unless the row is a whole pack.
    fn place(&self, number: usize) -> (&Listed, Option<usize>) {
        if self.is_one_set {
            return (&self.sets[0], Some(number));
        }
        let listed = &self.sets[number];
        (listed, (!listed.entry.set.is_pack()).then_some(0))
    }

    fn arrange(&mut self, cx: &Context) {
        let (query, order) =
            (Query::new(&self.wanted), cx.settings().level_order.unwrap_or_default());
        self.shown = if self.is_one_set {
            let levels = self.sets.iter().flat_map(|listed| &listed.entry.set.levels).enumerate();
            let found = levels.filter(|(_, level)| query.finds_level(level));
            [found.map(|(index, _)| index).collect(), Vec::new()]
        } else {
            [0..self.own, self.own..self.sets.len()]
                .map(|part| query.arrange(&self.sets, part, order))
        };
    }

    /// The search, and beside it the order unless that is a pack's own.
    fn draw_filter(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, theme, mut field) = (ui.cx, ui.theme, column.row(ROW));
        let sort = (!self.is_one_set).then(|| field.take_right((field.w * 0.46).min(220.0)));
        field.take_right(if sort.is_some() { GAP } else { 0.0 });
        let clear = (!self.wanted.is_empty()).then(|| field.take_right(ROW + GAP / 2.0));
        let label = format!("{} {}", cx.text("pack.search"), printable(&self.wanted));
        ui.button(field, Button::new("search", label).blank().quiet(), Action::AskWhatToFind);
        let mut inside = Rect { h: field.h - 3.0, ..field }.inset(1.5 * GAP, 0.0);
        ui.icon(icons::SEARCH, inside.take_left(20.0).center(), 20.0, theme.muted);
        inside.take_left(GAP);
        if let Some(mut rect) = clear {
            ui.excerpt(&self.wanted, inside, TextStyle::body(theme.text).bold());
            let clear = Button::new("clear-search", cx.text("pack.clear-search"));
            ui.button(
                rect.take_right(ROW),
                clear.icon_only(icons::CLOSE),
                Action::Find(String::new()),
            );
        } else {
            ui.label(cx.text("pack.search"), inside, TextStyle::body(theme.muted));
        }
        if let Some(rect) = sort {
            let (key, next) = match cx.settings().level_order.unwrap_or_default() {
                LevelOrder::Newest => ("pack.by-date", LevelOrder::Name),
                LevelOrder::Name => ("pack.by-name", LevelOrder::Unwon),
                LevelOrder::Unwon => ("pack.by-unwon", LevelOrder::Newest),
            };
            ui.button(
                rect,
                Button::new("sort", cx.text(key)).icon(icons::SORT),
                Action::Sort(next),
            );
        }
        if self.shown.iter().all(Vec::is_empty) {
            let nothing = cx.say(&Message::new("pack.nothing-found").with("text", &self.wanted));
            column.take_top(MARGIN);
            ui.prose(column, &nothing, TextStyle::body(theme.muted).centred());
        }
    }

    fn draw_rows(&self, ui: &mut Ui<Action>, column: &mut Rect, numbers: &[usize]) {
        let across = if column.w > 760.0 { 2 } else { 1 };
        for (offset, rect) in ui.long_grid(column, numbers.len(), across, row::HEIGHT) {
            let number = numbers[offset];
            let (listed, index) = self.place(number);
            let SetEntry { id, set, .. } = &listed.entry;
            let place = index.map(|index| Place::of_level(id, index, &set.levels[index]));
            let is_unfinished = place.is_some_and(|place| self.unfinished.has(&place));
            let row = Row { number, listed, index, is_removable: number < self.own, is_unfinished };
            row.draw(ui, rect, |tool| Action::Use(tool, number));
        }
    }

    fn draw_all(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let cx = ui.cx;
        let way_in =
            |id, icon, action| (Button::new(id, cx.text(&format!("app.{id}"))).icon(icon), action);
        let mut ways = vec![way_in("open", icons::IMPORT, Action::OpenFile)];
        if cx.system.opens_folders {
            ways.push(way_in("open-folder", icons::FOLDER, Action::OpenFolder));
        }
        ways.push(way_in("open-link", icons::LINK, Action::AskForLink));
        ui.buttons(column.row(ROW + 10.0), ways);
        if !cx.remarks.0.is_empty() {
            let report = Button::new("report", cx.text("store.report")).icon(icons::WARNING);
            ui.button(
                column.row(ROW),
                report.badge(Some(cx.remarks.0.len() as u32)),
                Action::ShowReport,
            );
        }
        if self.own == 0 {
            let style = TextStyle::body(ui.theme.muted).centred();
            column.take_top(MARGIN);
            ui.prose(column, cx.text("app.no-levels"), style);
        }
        if self.own > 0 || !self.wanted.is_empty() {
            self.draw_filter(ui, column);
        }
        column.take_top(GAP);
        let [own, examples] = &self.shown;
        self.draw_rows(ui, column, own);
        if !examples.is_empty() {
            ui.caption(column, cx.text("app.examples"));
            self.draw_rows(ui, column, examples);
        }
    }

    fn use_tool(&self, tool: Tool, number: usize, cx: &mut Context) {
        let (Listed { entry, .. }, index) = self.place(number);
        let set = &entry.set;
        match (tool, index) {
            (Tool::Remove, _) => {
                let question = cx.say(&Message::new("app.remove-question").with("name", &set.name));
                let remove = Action::Remove(entry.id.clone());
                cx.push(Confirm::new(question, cx.text("app.remove"), move |cx| cx.answer(remove)));
            }
            (Tool::Open, None) => cx.push(Self::of_entry(entry.clone())),
            (Tool::Open, Some(index)) => play_from_set(entry, index, cx),
            (Tool::Share, None) => share_set(set, cx),
            (Tool::Share, Some(index)) => share_set(&LevelSet::of(set.levels[index].clone()), cx),
            (Tool::Edit, index) => edit_from_set(entry, index, cx),
        }
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_search = matches!(key, Key::Char('/') | Key::Command('f'));
        if is_search {
            self.act(Action::AskWhatToFind, cx);
        }
        is_search
    }
}

impl Screen<Context> for LevelList {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        let set = self.sets.first().filter(|_| self.is_one_set);
        set.map_or(Route::Levels, |listed| Route::Set(listed.entry.id.clone()))
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let browsed = self.sets.first().map(|listed| &listed.entry.set).filter(|_| self.is_one_set);
        let title = browsed.map_or(ui.cx.text("app.levels"), |set| &set.name);
        let (_, body) = ui.header(title);
        ui.scroll(body, 1000.0, |ui, column| match browsed {
            Some(set) => {
                if set.levels.len() > FEW_LEVELS || !self.wanted.is_empty() {
                    self.draw_filter(ui, column);
                }
                self.draw_rows(ui, column, &self.shown[0]);
            }
            None => self.draw_all(ui, column),
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::OpenFile => cx.platform.pick_file(),
            Action::OpenFolder => cx.platform.pick_folder(),
            Action::AskForLink => {
                cx.push(Prompt::new(cx.text("app.paste-link"), "", move |text, cx| {
                    cx.answer(Action::OpenLink(text));
                }));
            }
            Action::OpenLink(text) => cx.open(Input::Paste(text)),
            Action::ShowReport => cx.push(FileReport::new(cx.remarks.clone())),
            Action::AskWhatToFind => {
                cx.push(Prompt::new(cx.text("pack.search-for"), &self.wanted, move |text, cx| {
                    cx.answer(Action::Find(text));
                }));
            }
            Action::Find(text) => {
                text.trim().clone_into(&mut self.wanted);
                self.arrange(cx);
                let count = self.shown.iter().map(Vec::len).sum::<usize>();
                cx.announce(&cx.say(&Message::new("pack.found").with("count", count)));
            }
            Action::Sort(order) => {
                cx.change_settings(|settings| settings.level_order = Some(order));
                self.arrange(cx);
            }
            Action::Use(tool, number) => self.use_tool(tool, number, cx),
            Action::Remove(id) => {
                cx.store.remove_entry(&id);
                self.enter(cx);
            }
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let Event::Key(key) = event else { return false };
        self.press_key(key, cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.reload();
        self.unfinished = cx.store.unfinished();
        let entries = if self.is_one_set {
            // The editor may have changed it since it was shown.
            let shown =
                self.sets.pop().map(|old| cx.store.entry(&old.entry.id).unwrap_or(old.entry));
            let entry = self.to_browse.take().or(shown);
            // Only a whole entry is marked as received.
            entry.into_iter().map(|entry| SetEntry { is_received: false, ..entry }).collect()
        } else {
            let mut entries = cx.store.entries();
            entries.retain(|entry| !entry.set.levels.is_empty());
            self.own = entries.len();
            entries.extend(cx.store.examples());
            entries
        };
        self.sets = entries.into_iter().map(|entry| Listed::new(entry, cx)).collect();
        self.arrange(cx);
    }
}
