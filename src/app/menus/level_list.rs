//! "My levels", and the levels of one pack or folder in it.

use lianliankan::Level;
use lianliankan::internal::game::campaign;
use lianliankan::internal::game::level_key;
use lianliankan::internal::level::LevelSet;
use lianliankan::internal::level::Share;
use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use crate::app::board_view::thumbnail;
use crate::app::context::{Context, Ui};
use crate::app::dialogs::{Answer, Confirm, Prompt};
use crate::app::editor::edit_from_set;
use crate::app::opening::open_link;
use crate::app::play::play_from_set;
use crate::app::results::best_results;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;

const ROW_HEIGHT: f32 = 2.0 * ROW;

/// A set in the list, and one of its levels.
type Place = (usize, usize);

pub enum Choice {
    OpenFile,
    OpenFolder,
    AskForLink,
    OpenLink(String),
    Browse(usize),
    Play(Place),
    Share(Place),
    Edit(Place),
    AskToRemove(usize),
    /// By id, since another window may change the list while the question is up.
    Remove(String),
}

#[derive(Default)]
pub struct LevelList {
    /// The player's sets and then the examples, or just the one being browsed.
    sets: Vec<LevelSet>,
    /// How many of them are the player's.
    own: usize,
    is_one_set: bool,
    /// Whether that one set is the player's.
    is_stored_set: bool,
    answer: Answer<Choice>,
}

impl LevelList {
    pub fn of_set(set: LevelSet) -> Self {
        Self { sets: vec![set], is_one_set: true, ..Self::default() }
    }

    fn level(&self, (set, index): Place) -> &Level {
        &self.sets[set].levels[index]
    }

    /// Saving one of a set's levels gives the set a new id, and makes it the latest.
    fn follow_edits(&mut self, cx: &mut Context) {
        let shown = &self.sets[0];
        let is_same =
            |set: &LevelSet| set.name == shown.name && set.levels.len() == shown.levels.len();
        let stored = cx.store.set(&shown.id());
        let was_stored = std::mem::replace(&mut self.is_stored_set, stored.is_some());
        let edited = || cx.store.sets().into_iter().find(|set| was_stored && is_same(set));
        if let Some(set) = stored.or_else(edited) {
            (self.sets, self.is_stored_set) = (vec![set], true);
        }
    }

    fn draw_row(&self, ui: &mut Ui<Choice>, mut rect: Rect, place: Place) {
        let (cx, theme, (number, index)) = (ui.cx, ui.theme, place);
        let (set, level) = (&self.sets[number], self.level(place));
        let is_pack = !self.is_one_set && set.levels.len() > 1;
        let (name, row) = (if is_pack { &set.name } else { &level.name }, number + index);
        let mut tools = Vec::new();
        if !is_pack {
            tools.push(("share", "play.share", icons::LINK, Choice::Share(place)));
            tools.push(("edit", "editor.edit", icons::PENCIL, Choice::Edit(place)));
        }
        if number < self.own {
            tools.push(("remove", "app.remove", icons::TRASH, Choice::AskToRemove(number)));
        }
        let mut side = rect.take_right(tools.len().div_ceil(2) as f32 * (ROW + GAP / 2.0));
        let main =
            Button::new(format!("level-{row}"), lianliankan::internal::text::printable(name))
                .blank();
        ui.button(rect, main, if is_pack { Choice::Browse(number) } else { Choice::Play(place) });
        let mut tools = tools.into_iter().peekable();
        while tools.peek().is_some() {
            let mut stack = side.take_left(ROW + GAP / 2.0).take_right(ROW);
            let pair: Vec<_> = tools.by_ref().take(2).collect();
            let height = (stack.h + GAP / 2.0) / pair.len() as f32 - GAP / 2.0;
            for (id, key, icon, choice) in pair {
                ui.button(
                    stack.take_top(height),
                    Button::new(format!("{id}-{row}"), cx.text(key)).icon_only(icon),
                    choice,
                );
                stack.take_top(GAP / 2.0);
            }
        }
        if !ui.shows(rect) {
            return;
        }
        let mut inside = Rect { h: rect.h - 3.0, ..rect }.inset(GAP, GAP);
        thumbnail(
            ui,
            theme,
            inside.take_left(if cx.is_narrow() { 76.0 } else { 104.0 }),
            &level.shape,
        );
        inside.take_left(1.5 * GAP);
        ui.label(name, inside.take_top(28.0), TextStyle::body(theme.text).bold());
        let caption = TextStyle::caption(theme.muted);
        let record = |level| cx.progress.record(&level_key(level));
        if is_pack {
            let won = set.levels.iter().filter_map(record).count();
            let about =
                Message::new("app.pack-about").with("count", set.levels.len()).with("won", won);
            return ui.label(&cx.say(&about), inside.take_top(22.0), caption);
        }
        let mut line = inside.take_top(22.0);
        ui.stars(
            line.take_left(46.0).center(),
            14.0,
            record(level).map_or(0, |record| record.stars),
        );
        let author = level.author.as_ref().map(|author| format!(" · {author}")).unwrap_or_default();
        ui.label(&format!("  {}×{}{author}", level.shape.cols, level.shape.rows), line, caption);
        ui.label(
            &record(level)
                .map_or_else(|| cx.text("app.no-best").to_owned(), |best| best_results(best, cx)),
            inside,
            caption,
        );
    }

    fn draw_rows(&self, ui: &mut Ui<Choice>, column: &mut Rect, places: &[Place]) {
        let across = if column.w > 760.0 { 2 } else { 1 };
        for (rect, place) in column.grid(places.len(), across, ROW_HEIGHT).into_iter().zip(places) {
            self.draw_row(ui, rect, *place);
        }
    }

    fn draw_all(&self, ui: &mut Ui<Choice>, column: &mut Rect) {
        let cx = ui.cx;
        let way_in =
            |id, icon, choice| (Button::new(id, cx.text(&format!("app.{id}"))).icon(icon), choice);
        let mut ways = vec![way_in("open", icons::IMPORT, Choice::OpenFile)];
        ways.extend(
            cx.system
                .opens_folders
                .then(|| way_in("open-folder", icons::FOLDER, Choice::OpenFolder)),
        );
        ways.push(way_in("open-link", icons::LINK, Choice::AskForLink));
        ui.buttons(column.row(ROW + 10.0), ways);
        let places: Vec<Place> = (0..self.sets.len()).map(|set| (set, 0)).collect();
        if self.own == 0 {
            let style = TextStyle::body(ui.theme.muted).centred();
            column.take_top(MARGIN);
            ui.prose(column, cx.text("app.no-levels"), style);
        }
        column.take_top(GAP);
        self.draw_rows(ui, column, &places[..self.own]);
        ui.caption(column, cx.text("app.examples"));
        self.draw_rows(ui, column, &places[self.own..]);
    }
}

impl Screen<Context> for LevelList {
    type Action = Choice;

    fn name(&self) -> &'static str {
        if self.is_one_set { "set" } else { "levels" }
    }

    fn view(&self, ui: &mut Ui<Choice>) {
        let title = if self.is_one_set { &self.sets[0].name } else { ui.cx.text("app.levels") };
        let (_, body) = ui.header(title);
        ui.scroll(body, 1000.0, |ui, column| {
            if self.is_one_set {
                let places: Vec<Place> =
                    (0..self.sets[0].levels.len()).map(|index| (0, index)).collect();
                self.draw_rows(ui, column, &places);
            } else {
                self.draw_all(ui, column);
            }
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
            Choice::Browse(set) => cx.push(Self::of_set(self.sets[set].clone())),
            Choice::Play((set, index)) => play_from_set(&self.sets[set], index, cx),
            Choice::Share(place) => {
                cx.copy_link(&Share { level: self.level(place).clone(), score: None });
            }
            Choice::Edit((set, index)) => edit_from_set(&self.sets[set], index, cx),
            Choice::AskToRemove(set) => {
                let question =
                    cx.say(&Message::new("app.remove-question").with("name", &self.sets[set].name));
                cx.push(Confirm::new(
                    question,
                    cx.text("app.remove"),
                    &self.answer,
                    Choice::Remove(self.sets[set].id()),
                ));
            }
            Choice::Remove(id) => {
                cx.store.remove_set(&id);
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(choice) = self.answer.take() {
            self.act(choice, cx);
        }
        if self.is_one_set {
            self.follow_edits(cx);
        } else {
            self.sets = cx.store.sets();
            self.sets.retain(|set| !set.levels.is_empty());
            self.own = self.sets.len();
            self.sets.extend(campaign::examples());
        }
    }
}
