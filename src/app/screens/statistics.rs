//! The player's totals, streaks and best times.

use macroquad::math::Rect;

use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::results::clock;
use crate::game::{Classic, Marathon, Mode, campaign};
use crate::gui::Screen;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP};
use crate::solve::Size;
use crate::store::Totals;
use crate::text::Message;

const NOTHING: &str = "–";

#[derive(Default)]
pub struct Statistics {
    totals: Totals,
}

/// A captioned group of figures, each over its name.
fn add_figures(ui: &mut Ui<()>, column: &mut Rect, caption: &str, figures: &[(String, String)]) {
    let (cx, theme) = (ui.cx, ui.theme);
    ui.caption(column, cx.text(caption));
    let rects = column.grid(figures.len(), if column.w < 560.0 { 2 } else { 4 }, 84.0);
    for (rect, (name, value)) in rects.into_iter().zip(figures) {
        ui.panel(rect);
        let mut inside = rect.inset(GAP, GAP);
        ui.label(value, inside.take_top(40.0), TextStyle::title(theme.accent).centred());
        ui.label(name, inside, TextStyle::caption(theme.muted).centred());
    }
}

/// Each group's caption, and its figures with their names.
fn groups(totals: Totals, cx: &Context) -> [(&'static str, Vec<(String, String)>); 5] {
    let (progress, stages) = (cx.store.progress(), campaign::stages());
    let named = |figures: [(&str, String); 4]| {
        figures
            .map(|(key, value)| (cx.text(&format!("menu.statistics.{key}")).to_owned(), value))
            .into()
    };
    let played = Message::new("menu.statistics.duration").with("hours", totals.seconds / 3600);
    let won = stages.iter().filter(|stage| progress.stage(stage).is_some()).count();
    let marathon = progress.record(Marathon::record_key(false));
    let best_time = |size: Size| {
        let time = progress.best_time(size).map_or(NOTHING.to_owned(), clock);
        (format!("{}×{}", size.cols(), size.rows()), time)
    };
    let classic_time = |size: Classic| {
        let time = progress.record_of(&Mode::Classic(size)).and_then(|record| record.time);
        (size.name(), time.map_or(NOTHING.to_owned(), |best| clock(best.value)))
    };
    let overall = named([
        ("wins", totals.wins.to_string()),
        ("points", totals.points.to_string()),
        ("time", cx.say(&played.with("minutes", totals.seconds / 60 % 60))),
        ("combo", totals.best_combo.to_string()),
    ]);
    let daily = named([
        ("streak", progress.streak(cx.platform.today()).to_string()),
        ("longest-streak", progress.longest_streak().to_string()),
        ("dailies", progress.dailies_won().to_string()),
        ("marathon", marathon.map_or(NOTHING.to_owned(), |run| run.score.value.to_string())),
    ]);
    let journey = [
        ("levels", format!("{won} / {}", stages.len())),
        ("stars", format!("{} / {}", progress.stars(stages), 3 * stages.len())),
    ];
    let journey =
        journey.map(|(key, value)| (cx.text(&format!("menu.statistics.{key}")).to_owned(), value));
    [
        ("menu.statistics.overall", overall),
        ("app.campaign", journey.into()),
        ("menu.statistics.runs", daily),
        ("menu.statistics.best-times", Size::ALL.map(best_time).into()),
        ("classic.title", Classic::ALL.map(classic_time).into()),
    ]
}

impl Screen<Context> for Statistics {
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::Statistics
    }

    fn view(&self, ui: &mut Ui<()>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("menu.statistics"));
        ui.scroll(body, 760.0, |ui, column| {
            for (caption, figures) in groups(self.totals, cx) {
                add_figures(ui, column, caption, &figures);
            }
        });
    }

    fn act(&mut self, (): (), _cx: &mut Context) {}

    fn enter(&mut self, cx: &mut Context) {
        self.totals = cx.store.totals();
        for (caption, figures) in groups(self.totals, cx) {
            cx.announce(cx.text(caption));
            for (name, value) in figures {
                cx.announce(&format!("{name}: {value}."));
            }
        }
    }
}
