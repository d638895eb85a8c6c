//! Choosing a size, a shift, a difficulty and a clock.

use lianliankan::Shift;
use lianliankan::internal::game::{Mode, Quick, Session};
use lianliankan::internal::solve::{Difficulty, Size};
use macroquad::math::Rect;

use crate::app::board_view::{as_seen, shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::play::Play;
use crate::app::play::board_is_transposed;
use crate::app::results::{best_results, difficulty_name};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;

const WIDTH: f32 = 560.0;

pub enum Choice {
    Set(Quick),
    Start,
}

pub struct QuickPlay;

fn chosen(cx: &Context) -> Quick {
    let size = if cx.is_narrow() || cx.is_short() { Size::Medium } else { Size::Large };
    cx.settings().quick.unwrap_or(Quick {
        size,
        shift: Shift::None,
        difficulty: Difficulty::Normal,
        timed: !cx.settings().relaxed,
    })
}

fn draw_options(ui: &mut Ui<Choice>, column: &mut Rect) {
    let (cx, now) = (ui.cx, chosen(ui.cx));
    let option = |button: Button, quick: Quick| (button.selected(quick == now), Choice::Set(quick));
    let sizes = Size::ALL.map(|size| {
        let (cols, rows) = (size.cols(), size.rows());
        option(
            Button::new(format!("size-{cols}x{rows}"), format!("{cols}×{rows}")),
            Quick { size, ..now },
        )
    });
    ui.choice(column, cx.text("app.size"), sizes);
    let difficulties = Difficulty::ALL.map(|difficulty| {
        let id = format!("{difficulty:?}").to_lowercase();
        option(Button::new(id, difficulty_name(difficulty, cx)), Quick { difficulty, ..now })
    });
    ui.choice(column, cx.text("app.difficulty"), difficulties);
    ui.caption(column, cx.text("app.shift"));
    let is_transposed = board_is_transposed(now.size.rows(), now.size.cols(), cx);
    for (rect, shift) in column
        .grid(Shift::ALL.len(), 3, ROW + 10.0)
        .into_iter()
        .zip(Shift::ALL.map(|shift| as_seen(shift, is_transposed)))
    {
        let button =
            Button::new(format!("shift-{}", shift.name()), shift_name(shift, is_transposed, cx));
        let (button, choice) =
            option(button.icon(shift_icon(shift, is_transposed)), Quick { shift, ..now });
        ui.button(rect, button, choice);
    }
    let clocks = [("timed", icons::CLOCK, true), ("untimed", icons::ENDLESS, false)].map(
        |(id, icon, timed)| {
            option(
                Button::new(id, cx.text(&format!("app.{id}"))).icon(icon),
                Quick { timed, ..now },
            )
        },
    );
    ui.choice(column, cx.text("app.clock"), clocks);
    let record = cx.progress.record_of(&Mode::Quick(now));
    let best =
        record.map_or_else(|| cx.text("app.no-best").to_owned(), |record| best_results(record, cx));
    let style = TextStyle::body(ui.theme.muted).centred();
    ui.label(&best, column.take_top(36.0), style);
}

impl Screen<Context> for QuickPlay {
    type Action = Choice;

    fn name(&self) -> &'static str {
        "quick"
    }

    fn view(&self, ui: &mut Ui<Choice>) {
        let cx = ui.cx;
        let (mut bar, body) = ui.header(cx.text("app.quick"));
        let start = Button::new("start", cx.text("app.start")).icon(icons::PLAY).primary(true);
        if body.h < ui.measure(WIDTH, &draw_options) + ROW + 2.0 * MARGIN {
            ui.button(bar.take_right(130.0), start, Choice::Start);
            ui.scroll(body, WIDTH, draw_options);
        } else {
            ui.centred(body, WIDTH, |ui, column| {
                draw_options(ui, column);
                ui.button(column.row(ROW + GAP), start.clone(), Choice::Start);
            });
        }
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Set(quick) => cx.change_settings(|settings| settings.quick = Some(quick)),
            Choice::Start => {
                let session = Session::quick(chosen(cx), cx.platform.random());
                cx.push(Play::new(session));
            }
        }
    }
}
