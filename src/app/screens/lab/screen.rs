//! The lab's screen: its tabs, and where input goes.

use macroquad::math::Rect;

use super::action::Action;
use super::experiment::Pane;
use super::input::GridInput;
use super::keys::{KeyCard, shortcut};
use super::layout::{CONTROLS_WIDTH, Layout, SIDEBAR, has_sidebar};
use super::options::add_options;
use super::setup::{LARGEST_SIDE, Setup, Tab};
use super::stage::Stage;
use super::workbench::Workbench;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::board::MAX_SIDE;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Camera, Event, Screen, Wake};
use crate::lab::{Grid, Spot, read_map_middle};
use crate::level::FileType;
use crate::platform::{Key, OpenedFile};
use crate::text::Message;

#[derive(Default)]
pub struct Lab {
    bench: Workbench,
    input: GridInput,
    /// Whether the options are up as a card, in a window with no room for them at the side.
    shows_options: bool,
    /// Whether a screen reader should hear the results once they stop changing.
    has_news: bool,
    has_been_entered: bool,
}

/// Opens the lab on a `.map` file, or says why it cannot.
pub fn open_map(file: &OpenedFile, cx: &mut Context) {
    if let Some(grid) = read_map(file, cx) {
        let mut lab = Lab::default();
        lab.enter(cx);
        // The Link tab would show only a corner of most maps.
        lab.bench.setup.tab = Tab::Route;
        lab.rearrange(|bench| bench.set_grid(grid, cx));
        cx.push(lab);
    }
}

/// Reads a map, and tells the player its size or what is wrong with it.
fn read_map(file: &OpenedFile, cx: &mut Context) -> Option<Grid> {
    let in_file =
        |cause| Message::new("lab.file").with("file", &file.name).with_message("cause", cause);
    let bytes = file.bytes.as_ref().map_err(Clone::clone);
    let read = bytes.and_then(|bytes| read_map_middle(bytes, LARGEST_SIDE).map_err(in_file));
    let (grid, [height, width]) = read.map_err(|problem| cx.complain(problem)).ok()?;
    let key = if height.max(width) > LARGEST_SIDE { "lab.map.cropped" } else { "lab.map.opened" };
    let news = Message::new(key).with("width", width).with("height", height);
    cx.shell.clear_notice();
    cx.inform(in_file(news.with("cols", grid.cols()).with("rows", grid.rows())));
    Some(grid)
}

impl Lab {
    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(&self.bench.experiment.panes(&cx.shell), cx)
    }

    fn covers_with_options(&self, cx: &Context) -> bool {
        self.shows_options && !has_sidebar(cx)
    }

    /// Changes what the grid shows. The camera stays where it is if the extent does.
    fn rearrange(&mut self, change: impl FnOnce(&mut Workbench)) {
        let extent = self.bench.extent();
        change(&mut self.bench);
        let camera =
            if self.bench.extent() == extent { self.input.camera } else { Camera::default() };
        self.input =
            GridInput { camera, cursor: self.bench.setup.pair()[0], ..GridInput::default() };
    }

    fn add_header(&self, ui: &mut Ui<Action>, layout: &Layout) {
        let cx = ui.cx;
        let (mut bar, _) = ui.header(cx.text("app.lab"));
        let options = (!has_sidebar(cx)).then(|| bar.take_right(ROW + GAP).take_right(ROW));
        let keys = bar.take_right(ROW);
        let tab = |tab: Tab| {
            let label = cx.text(&format!("lab.tab.{}", tab.name()));
            let button = Button::new(format!("tab-{}", tab.name()), label);
            (button.selected(tab == self.bench.setup.tab), Action::Show(tab))
        };
        let centred = Rect { y: bar.y, h: bar.h, ..layout.stage }.middle(CONTROLS_WIDTH, ROW);
        let in_header = centred.intersect(bar.inset(MARGIN, 0.0)).unwrap_or(bar);
        ui.buttons(layout.tabs.unwrap_or(in_header), Tab::ALL.map(tab));
        let button = Button::new("keys", cx.text("lab.keys")).icon_only(icons::KEYBOARD);
        ui.button(keys, button, Action::ShowKeys);
        if let Some(rect) = options {
            let button = Button::new("options", cx.text("lab.options")).icon_only(icons::SETTINGS);
            ui.button(rect, button, Action::ToggleOptions);
        }
    }

    fn add_options_card(&self, ui: &mut Ui<Action>) {
        let (cx, style) = (ui.cx, TextStyle::heading(ui.theme.text));
        ui.card(SIDEBAR, |ui, column| {
            let mut top = column.row(ROW);
            let done = Button::new("options-done", cx.text("lab.done")).icon_only(icons::CHECK);
            ui.button(top.take_right(ROW), done.primary(true), Action::ToggleOptions);
            ui.label(cx.text("lab.options"), top, style);
            add_options(ui, column, &self.bench);
        });
    }

    fn go_back(&mut self, cx: &mut Context) {
        if self.covers_with_options(cx) {
            self.shows_options = false;
        } else {
            cx.pop();
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.input.drag.take().is_none() {
            self.go_back(cx);
        }
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if self.covers_with_options(cx) {
            return false;
        }
        if let Some(action) = shortcut(key) {
            self.act(action, cx);
            return true;
        }
        let pane = self.layout(cx).panes[0].grid;
        self.input.key(key, pane, &mut self.bench, cx)
    }

    fn open_file(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        let is_map = file.name.to_lowercase().ends_with(".map")
            || file.bytes.as_ref().is_ok_and(|bytes| FileType::of(bytes) == FileType::Map);
        if is_map && let Some(grid) = read_map(file, cx) {
            (self.shows_options, self.has_news) = (false, true);
            self.rearrange(|bench| bench.set_grid(grid, cx));
        }
        is_map
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.input.drag = None;
        self.bench.playhead.pause();
        self.bench.store(cx);
    }
}

impl Screen<Context> for Lab {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Lab
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, panes) = (ui.cx, self.bench.experiment.panes(&ui.cx.shell));
        let layout = Layout::new(&panes, cx);
        let stage =
            Stage { bench: &self.bench, input: &self.input, panes: &panes, layout: &layout };
        self.add_header(ui, &layout);
        stage.add_panes(ui);
        self.bench.playhead.add_buttons(ui, layout.controls, Action::Seek);
        ui.set_notice_area({ layout.stage }.take_bottom(ROW));
        if self.covers_with_options(cx) {
            return self.add_options_card(ui);
        }
        if has_sidebar(cx) {
            ui.panel(layout.details.inset(0.0, -GAP));
        }
        ui.scroll(layout.details, CONTROLS_WIDTH, |ui, column| {
            self.bench.experiment.add_details(ui, column);
            if has_sidebar(cx) {
                add_options(ui, column, &self.bench);
            } else {
                stage.add_colour_keys(ui, column);
            }
        });
        stage.draw_inspector(ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.bench.apply_edits();
        self.has_news = true;
        match action {
            Action::Show(tab) => self.rearrange(|bench| bench.show(tab, cx)),
            Action::Seek(seek) => self.bench.seek(seek),
            Action::Choose(options) => self.bench.choose(options, cx),
            Action::Gather(walkers) => self.rearrange(|bench| bench.gather(walkers, cx)),
            Action::Generate(preset, side) => {
                let seed = cx.platform.random();
                let grid =
                    preset.map_or_else(|| Grid::open(side, side), |it| it.grid(side, side, seed));
                (self.bench.setup.recipe, self.bench.setup.seed) = ((preset, side), seed);
                self.rearrange(|bench| bench.set_grid(grid, cx));
            }
            Action::Restore => self.rearrange(|bench| bench.restore(false, cx)),
            Action::OpenMap => cx.platform.pick_file(),
            Action::ToggleOptions => self.shows_options = !self.shows_options,
            Action::ShowKeys => cx.push(KeyCard),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => self.go_back(cx),
            Event::Escape => self.escape(cx),
            Event::Key(key) => return self.press_key(key, cx),
            Event::Gesture(gesture, area) => self.input.gesture(gesture, area, &mut self.bench),
            Event::Files([file]) => return self.open_file(file, cx),
            Event::Tick(seconds) => self.bench.playhead.tick(seconds),
            Event::Suspend => self.suspend(cx),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.has_news |= self.bench.apply_edits();
        let wake = self.bench.update(cx);
        if self.input.drag.is_none() {
            self.bench.store(cx);
            if wake == Wake::Never && std::mem::take(&mut self.has_news) {
                cx.announce(&cx.say(&self.bench.experiment.status()));
                for pane in self.bench.experiment.panes(&cx.shell) {
                    cx.announce(&pane.in_words(cx));
                }
            }
        }
        wake
    }

    fn enter(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_been_entered, true) {
            self.rearrange(|bench| bench.restore(true, cx));
        }
        self.has_news = true;
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let Workbench { setup, experiment, playhead, .. } = &self.bench;
        let Setup { grid, tab, .. } = setup;
        let counts = |pane: Pane| pane.counts.into_iter().collect::<serde_json::Value>();
        report.note("tab", tab.name());
        report.note("step", playhead.position());
        report.note("running", playhead.is_running());
        report.note("size", [grid.rows(), grid.cols()]);
        report.note("ends", serde_json::json!(setup.ends()));
        report.note("inspected", serde_json::json!(self.input.inspected));
        report.note("status", cx.say(&experiment.status()));
        report.note(
            "counts",
            experiment.panes(&cx.shell).into_iter().map(counts).collect::<Vec<_>>(),
        );
        if setup.side() <= MAX_SIDE {
            let projection = self.input.projection(self.layout(cx).panes[0].grid, &self.bench);
            let centre = |row, col| projection.centre(Spot::new(row, col)).into();
            let centres = |row| (0..grid.cols() as i32).map(|col| centre(row, col)).collect();
            report.note("grid", grid.text_rows());
            report.centres = Some((0..grid.rows() as i32).map(centres).collect());
        }
    }
}
