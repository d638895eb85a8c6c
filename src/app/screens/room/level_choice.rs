//! Choosing a level of one's own for a room: from My levels, or from a file.

use crate::app::board::thumbnail;
use crate::app::context::{Context, Ui};
use crate::app::level_files::{Remarks, belongs_elsewhere, read_set};
use crate::app::route::Route;
use crate::app::screens::file_report::show_remarks;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen};
use crate::level::Level;
use crate::platform::OpenedFile;
use crate::text::printable;

const HEIGHT: f32 = 72.0;

pub enum Pick {
    Level(usize),
    File,
}

pub struct LevelChoice {
    levels: Vec<Level>,
    then: fn(Level, &mut Context),
}

/// The good levels of `file`, which join My levels. The player is told of the first that is not.
pub fn levels_in(file: &OpenedFile, cx: &mut Context) -> Vec<Level> {
    let mut remarks = Remarks::default();
    let read = read_set(file, &mut remarks);
    remarks.0.truncate(1);
    show_remarks(remarks, cx);
    let Some((set, _)) = read else { return Vec::new() };
    cx.store.add_set(&set);
    set.levels
}

impl LevelChoice {
    pub fn new(then: fn(Level, &mut Context), cx: &mut Context) -> Self {
        let levels = cx.store.sets().into_iter().flat_map(|set| set.levels).collect();
        Self { levels, then }
    }

    /// The file's levels go to the top of the list, and one alone is chosen at once.
    fn open_file(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        if belongs_elsewhere(file) {
            return false;
        }
        let levels = levels_in(file, cx);
        let is_single = levels.len() == 1;
        self.levels.splice(..0, levels);
        if is_single {
            self.act(Pick::Level(0), cx);
        }
        true
    }
}

impl Screen<Context> for LevelChoice {
    type Action = Pick;

    fn route(&self, _cx: &Context) -> Route {
        Route::RoomLevel
    }

    fn view(&self, ui: &mut Ui<Pick>) {
        let (cx, theme) = (ui.cx, ui.theme);
        let (_, body) = ui.header(cx.text("room.choose-level"));
        ui.scroll(body, 760.0, |ui, column| {
            let open = Button::new("open", cx.text("room.open-file")).icon(icons::FOLDER);
            ui.button(column.row(ROW), open.primary(self.levels.is_empty()), Pick::File);
            column.take_top(GAP);
            if self.levels.is_empty() {
                ui.prose(column, cx.text("room.no-levels"), TextStyle::body(theme.muted).centred());
            }
            let across = if column.w < 560.0 { 1 } else { 2 };
            for (index, rect) in ui.long_grid(column, self.levels.len(), across, HEIGHT) {
                let (level, mut face) = (&self.levels[index], rect.inset(GAP, GAP));
                let name = printable(&level.name);
                let button = Button::new(format!("level-{}", index + 1), &name).blank();
                ui.button(rect, button, Pick::Level(index));
                face.take_bottom(3.0);
                thumbnail(ui, theme, face.take_left(HEIGHT), &level.shape);
                ui.label(&name, face.inset(1.5 * GAP, 0.0), TextStyle::body(theme.text).bold());
            }
        });
    }

    fn act(&mut self, pick: Pick, cx: &mut Context) {
        match pick {
            Pick::Level(index) => {
                cx.pop();
                (self.then)(self.levels[index].clone(), cx);
            }
            Pick::File => cx.platform.pick_file(),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let Event::Files([file]) = event else { return false };
        self.open_file(file, cx)
    }
}
