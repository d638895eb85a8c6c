//! The tabs, the playing controls, and the place of the options.

use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use super::experiment::Timeline;
use super::layout::{CONTROLS_WIDTH, Layout, SIDEBAR, has_sidebar};
use super::playhead::SPEEDS;
use super::setup::Tab;
use super::{Action, Lab};
use crate::app::context::{Context, Ui};
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;

impl Lab {
    pub(super) fn covers_with_options(&self, cx: &Context) -> bool {
        self.shows_options && !has_sidebar(cx)
    }

    pub(super) fn layout(&self, cx: &Context) -> Layout {
        let experiment = &self.experiment;
        let key: Vec<_> =
            experiment.key(&self.setup.options).iter().map(|(_, name)| cx.text(name)).collect();
        Layout::new(experiment.panes(cx).len(), experiment.chart_title().is_some(), &key, cx)
    }

    pub(super) fn describe(&self, ui: &mut Ui<Action>) {
        let (cx, layout) = (ui.cx, self.layout(ui.cx));
        let (mut bar, _) = ui.header(cx.text("app.lab"));
        let options = layout.sidebar.is_none().then(|| bar.take_right(ROW));
        let tab = |tab: Tab| {
            let button = Button::new(
                format!("tab-{}", tab.name()),
                cx.text(&format!("lab.tab.{}", tab.name())),
            );
            (button.selected(tab == self.setup.tab), Action::Show(tab))
        };
        let centred = Rect { y: bar.y, h: bar.h, ..layout.stage }.middle(CONTROLS_WIDTH, ROW);
        let in_header = centred.intersect(bar.inset(MARGIN, 0.0)).unwrap_or(bar);
        ui.buttons(layout.tabs.unwrap_or(in_header), Tab::ALL.map(tab));
        if let Some(rect) = options {
            let button = Button::new("options", cx.text("lab.options")).icon_only(icons::SETTINGS);
            ui.button(rect, button, Action::ToggleOptions);
        }
        self.add_stage(ui, &layout);
        self.add_controls(ui, layout.controls);
        ui.set_notice_area({ layout.stage }.take_bottom(ROW));
        if let Some(sidebar) = layout.sidebar {
            ui.panel(sidebar);
            ui.scroll(sidebar.inset(0.0, GAP), SIDEBAR, |ui, column| self.add_options(ui, column));
        } else if self.shows_options {
            ui.card(SIDEBAR, |ui, column| {
                let mut top = column.row(ROW);
                let close = Button::new("options-done", cx.text("lab.done"))
                    .icon_only(icons::CHECK)
                    .primary(true);
                ui.button(top.take_right(ROW), close, Action::ToggleOptions);
                let style = TextStyle::heading(ui.theme.text);
                ui.label(cx.text("lab.options"), top, style);
                self.add_options(ui, column);
            });
        }
    }

    /// Reset, back, run, step, finish and speed: in a row, or in a block beside a low stage.
    fn add_controls(&self, ui: &mut Ui<Action>, mut rect: Rect) {
        let cx = ui.cx;
        let can_rewind = self.experiment.timeline() != Timeline::Live;
        let (is_at_start, is_at_end) = (self.playhead.position == 0.0, self.is_at_end());
        let small = |id: &str, icon, is_enabled| {
            Button::new(id, cx.text(&format!("lab.control.{id}")))
                .icon_only(icon)
                .enabled(is_enabled)
        };
        let (key, icon) = if self.playhead.is_running() {
            ("lab.control.pause", icons::PAUSE)
        } else {
            ("lab.control.run", icons::PLAY)
        };
        let run = Button::new("run", cx.text(key)).primary(true);
        let speed = Message::new("lab.control.speed").with("speed", SPEEDS[self.speed]);
        let buttons = [
            (small("reset", icons::RESTART, !is_at_start), Action::Reset),
            (small("step-back", icons::STEP_BACK, can_rewind && !is_at_start), Action::StepBack),
            (if cx.is_narrow() { run.icon_only(icon) } else { run.icon(icon) }, Action::RunOrPause),
            (small("step", icons::STEP_FORWARD, !is_at_end), Action::Step),
            (small("finish", icons::TO_END, can_rewind && !is_at_end), Action::Finish),
            (Button::new("speed", cx.say(&speed)), Action::Speed((self.speed + 1) % SPEEDS.len())),
        ];
        let places = if cx.is_short() {
            rect = rect.middle(rect.w, 4.0 * ROW + 3.0 * GAP);
            let (run, steps, jumps) =
                (rect.row(ROW), rect.row(ROW).columns(2), rect.row(ROW).columns(2));
            vec![jumps[0], steps[0], run, steps[1], jumps[1], rect.row(ROW)]
        } else {
            let mut places = rect.columns(if cx.is_narrow() { 6 } else { 7 });
            if places.len() > buttons.len() {
                places[2] = places.remove(3).combine_with(places[2]);
            }
            places
        };
        for (place, (button, action)) in places.into_iter().zip(buttons) {
            ui.button(place, button, action);
        }
    }
}
