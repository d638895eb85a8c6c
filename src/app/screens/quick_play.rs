//! Quick play, and choosing its size, difficulty, clock, shift and world.

use macroquad::math::{Rect, vec2};

use super::play::{self, board_is_rotated, chosen_quick, title_of};
use crate::app::assets::worlds::World;
use crate::app::board::{as_seen, looking_like, shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::results::{best_results, difficulty_name};
use crate::app::widgets::world_choice;
use crate::board::Shift;
use crate::game::{Mode, Place, Quick, Setup};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::solve::{Difficulty, Size};
use crate::text::Message;

const WIDTH: f32 = 560.0;

pub enum Action {
    Set(Quick),
    World(&'static World),
    UnfoldShifts,
    Resume,
    AskToStart,
    Start,
}

#[derive(Default)]
pub struct QuickPlay {
    /// The title of the unfinished game.
    waiting: Option<String>,
    shows_shifts: bool,
}

/// Goes on with the unfinished game, or deals one as last chosen.
pub fn play(cx: &mut Context) {
    play::resume_or_start(&Mode::Quick(chosen_quick(cx)), cx);
}

/// The choices, in a few words.
pub fn summary(cx: &Context) -> String {
    let Quick { size, difficulty, .. } = chosen_quick(cx);
    format!("{}×{} · {}", size.cols(), size.rows(), difficulty_name(difficulty, cx))
}

fn is_rotated(size: Size, cx: &Context) -> bool {
    board_is_rotated(size.rows(), size.cols(), cx)
}

/// `quick` at another size, with tiles that slide the same way on screen.
fn resized(quick: Quick, size: Size, cx: &Context) -> Quick {
    let seen = as_seen(quick.shift, is_rotated(quick.size, cx));
    let shift = looking_like(seen, is_rotated(size, cx));
    Quick { size, shift, ..quick }
}

fn option(button: Button, quick: Quick, cx: &Context) -> (Button, Action) {
    (button.selected(quick == chosen_quick(cx)), Action::Set(quick))
}

/// The shift that is chosen, and all the others when they are unfolded.
fn add_shifts(ui: &mut Ui<Action>, column: &mut Rect, is_unfolded: bool) {
    let (cx, now) = (ui.cx, chosen_quick(ui.cx));
    ui.caption(column, cx.text("app.shift"));
    let is_rotated = is_rotated(now.size, cx);
    if !is_unfolded {
        let (name, row) = (shift_name(now.shift, is_rotated, &cx.shell), column.row(ROW));
        let button = Button::new("shifts", name).icon(shift_icon(now.shift, is_rotated));
        ui.button(row, button, Action::UnfoldShifts);
        let colour = ui.theme.muted;
        return ui.icon(
            icons::UNFOLD,
            vec2(row.right() - 22.0, row.center().y - 1.0),
            18.0,
            colour,
        );
    }
    let mut rects = vec![column.row(ROW)];
    rects.extend(if column.w < WIDTH {
        column.grid(Shift::ALL.len() - 1, 2, ROW)
    } else {
        column.grid(Shift::ALL.len() - 1, 4, ROW + 18.0)
    });
    for (rect, seen) in rects.into_iter().zip(Shift::ALL) {
        let shift = looking_like(seen, is_rotated);
        let name = shift_name(shift, is_rotated, &cx.shell);
        let button = Button::new(format!("shift-{}", shift.name()), name);
        let (button, action) =
            option(button.icon(shift_icon(shift, is_rotated)), Quick { shift, ..now }, cx);
        ui.button(rect, button, action);
    }
}

fn add_clocks(ui: &mut Ui<Action>, column: &mut Rect) {
    let (cx, now, relaxed) = (ui.cx, chosen_quick(ui.cx), ui.cx.settings().relaxed);
    let clocks = [("timed", icons::CLOCK, true), ("untimed", icons::ENDLESS, false)];
    let buttons = clocks.map(|(id, icon, timed)| {
        let button = Button::new(id, cx.text(&format!("app.{id}"))).icon(icon);
        let button = button.selected(timed == now.as_played(relaxed).timed);
        (button.enabled(!(timed && relaxed)), Action::Set(Quick { timed, ..now }))
    });
    let caption = cx.text(if relaxed { "play.clock-relaxed" } else { "app.clock" });
    ui.choice(column, caption, buttons);
}

impl QuickPlay {
    fn add_options(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, now) = (ui.cx, chosen_quick(ui.cx));
        if let Some(title) = &self.waiting {
            let label = cx.say(&Message::new("app.continue").with("title", title));
            let resume = Button::new("resume", label).icon(icons::PLAY).primary(true);
            ui.button(column.row(ROW + 4.0), resume, Action::Resume);
        }
        let sizes = Size::ALL.map(|size| {
            let (cols, rows) = (size.cols(), size.rows());
            let button = Button::new(format!("size-{cols}x{rows}"), format!("{cols}×{rows}"));
            option(button, resized(now, size, cx), cx)
        });
        ui.choice(column, cx.text("app.size"), sizes);
        let difficulties = Difficulty::ALL.map(|difficulty| {
            let id = format!("{difficulty:?}").to_lowercase();
            option(
                Button::new(id, difficulty_name(difficulty, cx)),
                Quick { difficulty, ..now },
                cx,
            )
        });
        ui.choice(column, cx.text("app.difficulty"), difficulties);
        add_clocks(ui, column);
        add_shifts(ui, column, self.shows_shifts);
        let record =
            cx.store.progress().record_of(&Mode::Quick(now.as_played(cx.settings().relaxed)));
        let best = record.map(|record| best_results(record, cx));
        let style = TextStyle::body(ui.theme.muted).centred();
        ui.label(best.as_deref().unwrap_or(cx.text("app.no-best")), column.take_top(36.0), style);
        world_choice::add(ui, column, Action::World);
    }
}

impl Screen<Context> for QuickPlay {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::QuickPlay
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (mut bar, body) = ui.header(cx.text("app.quick"));
        let key = if self.waiting.is_some() { "play.new-deal" } else { "app.start" };
        let start = Button::new("start", cx.text(key)).icon(icons::PLAY);
        let start = start.primary(self.waiting.is_none());
        let options = |ui: &mut Ui<Action>, column: &mut Rect| self.add_options(ui, column);
        let width = WIDTH.min(body.w - 2.0 * MARGIN);
        if body.h < ui.measure(width, &options) + ROW + 2.0 * MARGIN {
            ui.button(bar.take_right((bar.w - GAP).min(140.0)), start, Action::AskToStart);
            ui.scroll(body, WIDTH, options);
        } else {
            ui.centred(body, WIDTH, |ui, column| {
                options(ui, column);
                ui.button(column.row(ROW + GAP), start.clone(), Action::AskToStart);
            });
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &self.waiting) {
            (Action::Set(quick), _) => cx.change_settings(|settings| settings.quick = Some(quick)),
            (Action::World(world), _) => world_choice::choose(world, cx),
            (Action::UnfoldShifts, _) => self.shows_shifts = true,
            (Action::Resume, _) => play(cx),
            (Action::AskToStart, Some(title)) => {
                let question = cx.say(&Message::new("play.new-deal-question").with("title", title));
                cx.push(Confirm::new(question, cx.text("play.new-deal"), move |cx| {
                    cx.answer(Action::Start);
                }));
            }
            (Action::Start | Action::AskToStart, _) => {
                if self.waiting.take().is_some()
                    && let Some((game, mut slot)) = cx.store.game_at(&Place::Quick, None)
                {
                    cx.store.close_game(&mut slot, &game, cx.platform.today());
                }
                play::start(Setup::quick(chosen_quick(cx), cx.platform.random()), cx);
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        world_choice::load(cx);
        self.waiting = cx.store.game_at(&Place::Quick, None).map(|(game, _)| title_of(&game, cx));
    }
}
