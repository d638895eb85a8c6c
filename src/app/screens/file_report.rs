//! Every error and warning in the files just opened, where a notice could not hold them.

use macroquad::math::Rect;

use super::play::{SetStart, open_set};
use crate::app::context::{Context, Ui};
use crate::app::level_files::Remarks;
use crate::app::report::Report;
use crate::app::route::Route;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN};
use crate::gui::{Screen, Wake};
use crate::level::LevelSet;
use crate::platform::OpenedFile;
use crate::text::Message;

/// How many remarks a notice holds.
pub const IN_A_NOTICE: usize = 3;
const WIDTH: f32 = 760.0;
const ICON_WIDTH: f32 = 30.0;

/// Shows `remarks` in a notice if they fit, and else on a screen of their own.
pub fn show_remarks(remarks: Remarks, cx: &mut Context) {
    if remarks.0.len() > IN_A_NOTICE {
        return cx.push(FileReport::new(remarks));
    }
    for remark in remarks.0 {
        cx.complain(remark.message);
    }
}

struct Line {
    text: String,
    /// On a remark's first line, whether it is an error.
    starts_error: Option<bool>,
}

pub struct FileReport {
    remarks: Remarks,
    /// Wrapped once for each width, so that a frame handles only the lines in view.
    lines: Vec<Line>,
    wrapped_at: f32,
}

impl FileReport {
    pub fn new(remarks: Remarks) -> Self {
        Self { remarks, lines: Vec::new(), wrapped_at: 0.0 }
    }

    fn texts(&self, cx: &Context) -> Vec<String> {
        let messages = self.remarks.0.iter().map(|remark| cx.say(&remark.message));
        [cx.say(&self.remarks.summary())].into_iter().chain(messages).collect()
    }

    fn wrap(&mut self, cx: &Context) {
        let width = (cx.shell.size.x - 2.0 * MARGIN).min(WIDTH) - ICON_WIDTH;
        if (std::mem::replace(&mut self.wrapped_at, width) - width).abs() < 0.5 {
            return;
        }
        self.lines.clear();
        for remark in &self.remarks.0 {
            let (text, mut starts_error) = (cx.say(&remark.message), Some(remark.is_error));
            for line in TextStyle::body(cx.shell.theme.text)
                .wrap(&text, width, cx.art())
                .into_iter()
                .chain([""])
            {
                self.lines.push(Line { text: line.to_owned(), starts_error: starts_error.take() });
            }
        }
    }
}

fn draw_line(ui: &mut Ui<()>, mut rect: Rect, line: &Line) {
    let (theme, corner) = (ui.theme, rect.take_left(ICON_WIDTH).take_left(20.0).center());
    match line.starts_error {
        Some(true) => ui.icon(icons::CLOSE, corner, 18.0, theme.bad),
        Some(false) => ui.icon(icons::WARNING, corner, 18.0, theme.accent),
        None => {}
    }
    ui.text(&line.text, rect.take_left(0.0).center(), TextStyle::body(theme.text));
}

impl Screen<Context> for FileReport {
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::FileReport
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, style) = (ui.cx, TextStyle::body(ui.theme.muted).bold());
        let (_, body) = ui.header(cx.text("store.report"));
        ui.scroll(body, WIDTH, |ui, column| {
            ui.prose(column, &cx.say(&self.remarks.summary()), style);
            column.take_top(GAP);
            for (index, rect) in
                ui.long_grid(column, self.lines.len(), 1, style.line_height() - GAP)
            {
                draw_line(ui, rect, &self.lines[index]);
            }
        });
    }

    fn act(&mut self, (): (), _cx: &mut Context) {}

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.wrap(cx);
        Wake::Never
    }

    fn enter(&mut self, cx: &mut Context) {
        self.wrap(cx);
        cx.announce(&self.texts(cx).join(" "));
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        report.message = Some(self.texts(cx).join(" "));
    }
}

/// Plays the levels that were read from `file`, and shows what was wrong with it.
pub fn play_set(
    file: &OpenedFile,
    set: LevelSet,
    index: Option<usize>,
    mut remarks: Remarks,
    cx: &mut Context,
) {
    let (seed, file) = (file.seed, Some(file.name.clone()));
    open_set(SetStart { set, index, seed, to_beat: None, file }, cx);
    // The game starts at once, so a long report waits in My levels.
    cx.remarks = remarks.clone();
    if remarks.0.len() > IN_A_NOTICE {
        cx.complain(Message::new("store.see-report").with_message("summary", remarks.summary()));
        remarks.0.truncate(1);
    }
    show_remarks(remarks, cx);
}
