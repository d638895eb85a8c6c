//! What a host is told after a class's race, and saving it for a spreadsheet.

use macroquad::math::Rect;

use super::people::name_of;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::widgets::results::clock;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::room::ClassResults;

const LINE: f32 = 30.0;
/// The file has them all.
const WORDS_SHOWN: usize = 20;

pub struct ClassReport;

fn results(cx: &Context) -> Option<&ClassResults> {
    cx.room.as_ref()?.results.as_ref()
}

/// A text, and to its right a column for each figure.
fn draw_line(ui: &mut Ui<()>, rect: Rect, text: &str, figures: &[String], style: TextStyle) {
    let (mut line, width) = (rect.inset(GAP, 0.0), (rect.w * 0.21).min(96.0));
    for figure in figures.iter().rev() {
        ui.label(figure, line.take_right(width), style.right());
    }
    ui.excerpt(text, line, style);
}

fn draw_table(
    ui: &mut Ui<()>,
    column: &mut Rect,
    headings: &[&str],
    rows: &[(String, Vec<String>)],
) {
    let (cx, theme) = (ui.cx, ui.theme);
    let headings: Vec<_> = headings.iter().map(|key| cx.text(key).to_owned()).collect();
    let style = TextStyle::caption(theme.accent).bold();
    draw_line(ui, column.row(LINE), &headings[0], &headings[1..], style);
    for (index, rect) in ui.long_grid(column, rows.len(), 1, LINE) {
        ui.fill(rect, GAP, theme.panel);
        draw_line(ui, rect, &rows[index].0, &rows[index].1, TextStyle::body(theme.text));
    }
}

impl Screen<Context> for ClassReport {
    /// Saves the file.
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::ClassReport
    }

    fn view(&self, ui: &mut Ui<()>) {
        let cx = ui.cx;
        let (_, mut body) = ui.header(cx.text("class.report"));
        let Some(ClassResults { people, words }) = results(cx) else { return };
        let foot = body.take_bottom(ROW + 2.0 * GAP).inset(MARGIN, GAP).middle(420.0, ROW);
        let people: Vec<_> = (people.iter())
            .map(|person| {
                let time = person.time.map_or("–".to_owned(), |time| clock((time / 1000) as u32));
                let name = format!("{}  {}", person.place, name_of(&person.entrant, cx));
                (name, vec![time, person.pairs.to_string(), person.misses.to_string()])
            })
            .collect();
        let words: Vec<_> = (words.iter().take(WORDS_SHOWN))
            .map(|pair| (pair.texts(cx.shell.language).join(" · "), vec![pair.misses.to_string()]))
            .collect();
        let draw_people = |ui: &mut Ui<()>, column: &mut Rect| {
            draw_table(
                ui,
                column,
                &["class.name", "play.time", "class.pairs", "class.misses"],
                &people,
            );
        };
        if words.is_empty() {
            ui.scroll(body, 620.0, draw_people);
        } else {
            let headings = ["class.missed-most", "class.misses"];
            ui.two_columns(
                body,
                |ui, column| draw_table(ui, column, &headings, &words),
                draw_people,
            );
        }
        ui.button(
            foot,
            Button::new("save", cx.text("class.save")).icon(icons::SAVE).primary(true),
            (),
        );
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        let csv = |results: &ClassResults| results.to_csv(cx.shell.language, |it| name_of(it, cx));
        if let Some(text) = results(cx).map(csv) {
            let name = format!("lianliankan-results-{}.csv", cx.platform.today());
            cx.platform.save_file(&name, &text);
        }
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let misses =
            results(cx).iter().flat_map(|it| &it.people).map(|it| it.misses).collect::<Vec<_>>();
        report.note("misses", misses);
    }
}
