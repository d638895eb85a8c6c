//! The list, and what its buttons do.

use std::ops::Range;

use lianliankan::internal::game::campaign;
use lianliankan::internal::level::{LevelSet, Share};
use lianliankan::internal::store::Unfinished;
use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use super::row::{self, Listed, Row, Tool};
use crate::app::context::{Context, Ui};
use crate::app::dialogs::{Answer, Confirm, Prompt};
use crate::app::editor::edit_from_set;
use crate::app::file_report::FileReport;
use crate::app::links::open_link;
use crate::app::play::play_from_set;
use crate::app::sharing::ShareCard;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;

pub enum Choice {
    OpenFile,
    OpenFolder,
    AskForLink,
    OpenLink(String),
    ShowReport,
    /// A button of the row with this number.
    Use(Tool, usize),
    /// The set itself, since another window may change the list while the question is up.
    Remove(LevelSet),
}

#[derive(Default)]
pub struct LevelList {
    /// The player's sets and then the examples, or just the one being browsed.
    sets: Vec<Listed>,
    /// How many of them are the player's.
    own: usize,
    /// The set being browsed, until the screen is entered.
    to_browse: Option<LevelSet>,
    is_one_set: bool,
    unfinished: Unfinished,
    answer: Answer<Choice>,
}

impl LevelList {
    pub fn of_set(set: LevelSet) -> Self {
        Self { to_browse: Some(set), is_one_set: true, ..Self::default() }
    }

    /// The player's set or the example with this id, if there still is one.
    pub fn of_id(id: &str, cx: &mut Context) -> Option<Self> {
        cx.store
            .set(id)
            .or_else(|| campaign::examples().find(|set| set.id() == id))
            .map(Self::of_set)
    }

    /// The set of a row, and the row's level in it unless the row is a whole pack.
    fn place(&self, number: usize) -> (&Listed, Option<usize>) {
        if self.is_one_set {
            return (&self.sets[0], Some(number));
        }
        let listed = &self.sets[number];
        (listed, (listed.set.levels.len() == 1).then_some(0))
    }

    fn draw_rows(&self, ui: &mut Ui<Choice>, column: &mut Rect, numbers: Range<usize>) {
        let across = if column.w > 760.0 { 2 } else { 1 };
        for (offset, rect) in ui.long_grid(column, numbers.len(), across, row::HEIGHT) {
            let number = numbers.start + offset;
            let (listed, index) = self.place(number);
            let level = index.map(|index| &listed.set.levels[index]);
            let is_unfinished = level.is_some_and(|level| self.unfinished.has_level(level));
            let row = Row { number, listed, level, is_removable: number < self.own, is_unfinished };
            row.draw(ui, rect, |tool| Choice::Use(tool, number));
        }
    }

    fn draw_all(&self, ui: &mut Ui<Choice>, column: &mut Rect) {
        let cx = ui.cx;
        let way_in =
            |id, icon, choice| (Button::new(id, cx.text(&format!("app.{id}"))).icon(icon), choice);
        let mut ways = vec![way_in("open", icons::IMPORT, Choice::OpenFile)];
        if cx.system.opens_folders {
            ways.push(way_in("open-folder", icons::FOLDER, Choice::OpenFolder));
        }
        ways.push(way_in("open-link", icons::LINK, Choice::AskForLink));
        ui.buttons(column.row(ROW + 10.0), ways);
        if !cx.remarks.0.is_empty() {
            let report = Button::new("report", cx.text("store.report")).icon(icons::WARNING);
            ui.button(
                column.row(ROW),
                report.badge(Some(cx.remarks.0.len() as u32)),
                Choice::ShowReport,
            );
        }
        if self.own == 0 {
            let style = TextStyle::body(ui.theme.muted).centred();
            column.take_top(MARGIN);
            ui.prose(column, cx.text("app.no-levels"), style);
        }
        column.take_top(GAP);
        self.draw_rows(ui, column, 0..self.own);
        ui.caption(column, cx.text("app.examples"));
        self.draw_rows(ui, column, self.own..self.sets.len());
    }

    fn use_tool(&self, tool: Tool, number: usize, cx: &mut Context) {
        let (Listed { set, .. }, index) = self.place(number);
        match (tool, index) {
            (Tool::Remove, _) => {
                let question = cx.say(&Message::new("app.remove-question").with("name", &set.name));
                let remove = Choice::Remove(set.clone());
                cx.push(Confirm::new(question, cx.text("app.remove"), &self.answer, remove));
            }
            (_, None) => cx.push(Self::of_set(set.clone())),
            (Tool::Open, Some(index)) => play_from_set(set, index, cx),
            (Tool::Share, Some(index)) => {
                let level = &set.levels[index];
                let code = Share { level: level.clone(), score: None }.encode();
                let card = ShareCard::new(&level.name, format!("#{code}"));
                card.with_file("level.json".to_owned(), level.to_json()).open(cx);
            }
            (Tool::Edit, Some(index)) => edit_from_set(set, index, cx),
        }
    }
}

impl Screen<Context> for LevelList {
    type Action = Choice;

    fn name(&self) -> &'static str {
        if self.is_one_set { "set" } else { "levels" }
    }

    fn view(&self, ui: &mut Ui<Choice>) {
        let browsed = self.sets.first().map(|listed| &listed.set).filter(|_| self.is_one_set);
        let title = browsed.map_or(ui.cx.text("app.levels"), |set| &set.name);
        let (_, body) = ui.header(title);
        ui.scroll(body, 1000.0, |ui, column| match browsed {
            Some(set) => self.draw_rows(ui, column, 0..set.levels.len()),
            None => self.draw_all(ui, column),
        });
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::OpenFile => cx.platform.pick_file(),
            Choice::OpenFolder => cx.platform.pick_folder(),
            Choice::AskForLink => {
                cx.push(Prompt::new(cx.text("app.paste-link"), "", &self.answer, Choice::OpenLink));
            }
            Choice::OpenLink(text) => open_link(&text, cx),
            Choice::ShowReport => cx.push(FileReport::new(cx.remarks.clone())),
            Choice::Use(tool, number) => self.use_tool(tool, number, cx),
            Choice::Remove(set) => {
                cx.store.remove_set(&set.id());
                cx.store.forget_games_of(&set);
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(choice) = self.answer.take() {
            self.act(choice, cx);
        }
        cx.reload();
        self.unfinished = cx.store.unfinished();
        let sets = if self.is_one_set {
            // The editor may have changed it since it was shown.
            let shown =
                self.sets.pop().map(|listed| cx.store.set(&listed.id).unwrap_or(listed.set));
            self.to_browse.take().or(shown).into_iter().collect()
        } else {
            let mut sets = cx.store.sets();
            sets.retain(|set| !set.levels.is_empty());
            self.own = sets.len();
            sets.extend(campaign::examples());
            sets
        };
        self.sets = sets.into_iter().map(|set| Listed::new(set, cx)).collect();
    }

    fn bookmark(&self) -> Option<String> {
        self.sets.first().filter(|_| self.is_one_set).map(|listed| listed.id.clone())
    }
}
