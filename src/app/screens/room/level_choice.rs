//! Choosing a level, a pack or a word list for a room: from My levels, or from a file.

use crate::app::board::thumbnail;
use crate::app::context::{Context, Ui};
use crate::app::level_files::{Remarks, belongs_elsewhere, read_set};
use crate::app::route::Route;
use crate::app::screens::file_report::show_remarks;
use crate::app::screens::preview::Preview;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen};
use crate::level::LevelSet;
use crate::platform::OpenedFile;
use crate::text::printable;

const HEIGHT: f32 = 72.0;

pub enum Action {
    Choose(usize),
    OpenFile,
    Take(Box<LevelSet>),
}

pub struct LevelChoice {
    /// Each with its button's id. A pack comes before its levels.
    choices: Vec<(String, LevelSet)>,
    then: fn(LevelSet, &mut Context),
}

/// Gives the good levels of `file`, which join My levels, to the screen on top as its `action`. The
/// player is told of the first that is not, and is asked if the file can be read in two ways.
pub fn answer_with_file<A: 'static>(
    file: &OpenedFile,
    action: fn(LevelSet) -> A,
    cx: &mut Context,
) {
    let answer = move |set: LevelSet, cx: &mut Context| {
        cx.store.add_set(&set);
        cx.answer(action(set));
    };
    if let Some(preview) = Preview::of(file).filter(Preview::needs_a_choice) {
        return preview.show_for(answer, cx);
    }
    let mut remarks = Remarks::default();
    let read = read_set(file, &mut remarks);
    remarks.0.truncate(1);
    show_remarks(remarks, cx);
    if let Some((set, _)) = read {
        answer(set, cx);
    }
}

impl LevelChoice {
    pub fn new(then: fn(LevelSet, &mut Context), cx: &mut Context) -> Self {
        let (mut choices, mut packs, mut levels) = (Vec::new(), 1.., 1..);
        for set in cx.store.sets() {
            if set.levels.len() > 1 {
                choices.extend(packs.next().map(|number| (format!("pack-{number}"), set.clone())));
            }
            let numbered = set.levels.into_iter().zip(&mut levels);
            choices.extend(
                numbered.map(|(level, number)| (format!("level-{number}"), LevelSet::of(level))),
            );
        }
        Self { choices, then }
    }

    fn choose(&self, set: LevelSet, cx: &mut Context) {
        cx.pop();
        (self.then)(set, cx);
    }
}

impl Screen<Context> for LevelChoice {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::RoomLevel
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, theme) = (ui.cx, ui.theme);
        let (_, body) = ui.header(cx.text("room.choose-level"));
        ui.scroll(body, 760.0, |ui, column| {
            let open = Button::new("open", cx.text("room.open-file")).icon(icons::FOLDER);
            ui.button(column.row(ROW), open.primary(self.choices.is_empty()), Action::OpenFile);
            column.take_top(GAP);
            if self.choices.is_empty() {
                ui.prose(column, cx.text("room.no-levels"), TextStyle::body(theme.muted).centred());
            }
            let across = if column.w < 560.0 { 1 } else { 2 };
            for (index, rect) in ui.long_grid(column, self.choices.len(), across, HEIGHT) {
                let ((id, set), mut face) = (&self.choices[index], rect.inset(GAP, GAP));
                let name = printable(&set.name);
                ui.button(rect, Button::new(id, &name).blank(), Action::Choose(index));
                face.take_bottom(3.0);
                match &set.levels[..] {
                    [level] => thumbnail(ui, theme, face.take_left(HEIGHT), &level.shape),
                    _ => ui.icon(icons::PACK, face.take_left(HEIGHT).center(), 36.0, theme.accent),
                }
                ui.label(&name, face.inset(1.5 * GAP, 0.0), TextStyle::body(theme.text).bold());
            }
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Choose(index) => self.choose(self.choices[index].1.clone(), cx),
            Action::Take(set) => self.choose(*set, cx),
            Action::OpenFile => cx.platform.pick_file(),
        }
    }

    /// A file is chosen at once, with all of its levels.
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let Event::Files([file]) = event else { return false };
        let is_level = !belongs_elsewhere(file);
        if is_level {
            answer_with_file(file, |set| Action::Take(Box::new(set)), cx);
        }
        is_level
    }
}
