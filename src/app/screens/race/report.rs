//! The results of the classes that were hosted here, and saving them for a spreadsheet.

use macroquad::math::Rect;

use super::people::name_of;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::widgets::dates::{date_of, full_date};
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::results::clock;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::room::ClassResults;
use crate::store::HostedClass;
use crate::text::Message;

const LINE: f32 = 30.0;
/// The file has them all.
const WORDS_SHOWN: usize = 20;

pub enum Action {
    Show(usize),
    Save,
    AskToRemove,
    Remove,
}

#[derive(Default)]
pub struct ClassReport {
    /// The latest first.
    classes: Vec<HostedClass>,
    shown: usize,
}

fn title_of(class: &HostedClass, cx: &Context) -> String {
    format!("{} · {}", name_or_room(class), full_date(class.day, &cx.shell))
}

fn name_or_room(class: &HostedClass) -> &str {
    if class.results.name.is_empty() { &class.room } else { &class.results.name }
}

impl ClassReport {
    /// The race's title, between the ways to the races before and after it.
    fn add_pager(&self, ui: &mut Ui<Action>, mut row: Rect, class: &HostedClass) {
        let (cx, count) = (ui.cx, self.classes.len());
        let steps = [
            (row.take_left(ROW), "earlier", icons::STEP_BACK, Some(self.shown + 1)),
            (row.take_right(ROW), "later", icons::STEP_FORWARD, self.shown.checked_sub(1)),
        ];
        for (rect, id, icon, index) in steps.into_iter().filter(|_| count > 1) {
            let button = Button::new(id, cx.text(&format!("class.{id}"))).icon_only(icon);
            let index = index.filter(|index| *index < count);
            ui.button(rect, button.enabled(index.is_some()), Action::Show(index.unwrap_or(0)));
        }
        let (mut inside, theme) = (row.inset(GAP, 0.0), ui.theme);
        let when =
            format!("{} · {} / {count}", full_date(class.day, &cx.shell), count - self.shown);
        ui.label(&when, inside.take_bottom(20.0), TextStyle::caption(theme.muted).centred());
        ui.label(name_or_room(class), inside, TextStyle::body(theme.text).bold().centred());
    }
}

/// A text, and to its right a column for each figure.
fn draw_line(ui: &mut Ui<Action>, rect: Rect, text: &str, figures: &[String], style: TextStyle) {
    let (mut line, width) = (rect.inset(GAP, 0.0), (rect.w * 0.21).min(96.0));
    for figure in figures.iter().rev() {
        ui.label(figure, line.take_right(width), style.right());
    }
    ui.excerpt(text, line, style);
}

fn draw_table(
    ui: &mut Ui<Action>,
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
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::ClassReport
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (mut bar, mut body) = ui.header(cx.text("class.report"));
        let Some(class) = self.classes.get(self.shown) else { return };
        let ClassResults { people, words, .. } = &class.results;
        let remove = Button::new("remove", cx.text("app.remove")).icon_only(icons::TRASH);
        ui.button(bar.take_right(ROW), remove, Action::AskToRemove);
        let row = if cx.shell.is_narrow() { body.take_top(ROW).inset(MARGIN, 0.0) } else { bar };
        self.add_pager(ui, row.middle(380.0, ROW), class);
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
        let draw_people = |ui: &mut Ui<Action>, column: &mut Rect| {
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
            Action::Save,
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        // Pairs that arrived late may have changed what is stored.
        self.enter(cx);
        let Some(class) = self.classes.get(self.shown) else { return };
        match action {
            Action::Show(index) => {
                self.shown = index;
                cx.scroll_to_top();
                self.classes.get(index).iter().for_each(|class| cx.announce(&title_of(class, cx)));
            }
            Action::Save => {
                let text = class.results.to_csv(cx.shell.language, |it| name_of(it, cx));
                let date = date_of(class.day);
                let (year, month, day) = (date.year(), date.month(), date.day());
                let name = format!("lianliankan-results-{year}-{month:02}-{day:02}.csv");
                cx.platform.save_file(&name, &text);
            }
            Action::AskToRemove => {
                let question =
                    Message::new("store.remove-question").with("name", title_of(class, cx));
                let remove = |cx: &mut Context| cx.answer(Action::Remove);
                cx.push(Confirm::new(cx.say(&question), cx.text("app.remove"), remove));
            }
            Action::Remove => {
                cx.store.remove_class(class);
                self.enter(cx);
                if self.classes.is_empty() {
                    cx.room.iter_mut().for_each(|visit| visit.has_results = false);
                    cx.pop();
                }
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.classes = cx.store.classes();
        self.shown = self.shown.min(self.classes.len().saturating_sub(1));
    }

    fn report(&self, report: &mut Report, _cx: &Context) {
        let people = self.classes.get(self.shown).into_iter().flat_map(|it| &it.results.people);
        report.note("misses", people.map(|it| it.misses).collect::<Vec<_>>());
    }
}
