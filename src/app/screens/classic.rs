//! Classic, and the card for choosing its size.

use super::play::{self, title_of};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::results::best_results;
use crate::game::{Classic, Mode, Place, Setup};
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Style};
use crate::text::Message;

pub enum Action {
    Size(Classic),
    Numerals(bool),
    Close,
    AskToStart,
    Start,
}

pub struct ClassicOptions;

pub fn chosen(cx: &Context) -> Classic {
    cx.settings().classic.unwrap_or_default()
}

/// Goes on with the unfinished game, or deals one at the size last chosen.
pub fn play(cx: &mut Context) {
    play::resume_or_start(&Mode::Classic(chosen(cx)), cx);
}

impl Screen<Context> for ClassicOptions {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::ClassicOptions
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, theme, is_short) = (ui.cx, ui.theme, ui.cx.shell.is_short());
        let best = cx.store.progress().record_of(&Mode::Classic(chosen(cx)));
        let note = best.map_or(cx.text("classic.about").to_owned(), |best| best_results(best, cx));
        ui.card(if is_short { 480.0 } else { 340.0 }, |ui, column| {
            ui.label(
                cx.text("classic.title"),
                column.row(40.0),
                TextStyle::title(theme.text).centred(),
            );
            let rects = column.grid(Classic::ALL.len(), if is_short { 6 } else { 3 }, ROW);
            for (rect, size) in rects.into_iter().zip(Classic::ALL) {
                let button =
                    Button::new(format!("size-{}x{}", size.cols(), size.rows()), size.name());
                ui.button(rect, button.selected(size == chosen(cx)), Action::Size(size));
            }
            ui.label(&note, column.take_top(36.0), TextStyle::body(theme.muted).centred());
            let (label, is_on) =
                (cx.text("settings.corner-numerals"), cx.settings().corner_numerals);
            ui.switch(column.row(ROW), "corner-numerals", label, is_on, Action::Numerals(!is_on));
            let start = Button::new("start", cx.text("app.start")).icon(icons::PLAY).primary(true);
            let back = Button::new("back", cx.text("app.back"));
            ui.buttons(column.row(ROW + 4.0), [(back, Action::Close), (start, Action::AskToStart)]);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Size(size) => cx.change_settings(|settings| settings.classic = Some(size)),
            Action::Numerals(is_on) => {
                cx.change_settings(|settings| settings.corner_numerals = is_on);
            }
            Action::Close => cx.pop(),
            Action::AskToStart if let Some((game, _)) = cx.store.game_at(&Place::Classic, None) => {
                let question =
                    Message::new("play.new-deal-question").with("title", title_of(&game, cx));
                cx.push(Confirm::new(cx.say(&question), cx.text("classic.new-game"), |cx| {
                    cx.answer(Action::Start);
                }));
            }
            Action::AskToStart | Action::Start => {
                if let Some((game, mut slot)) = cx.store.game_at(&Place::Classic, None) {
                    cx.store.close_game(&mut slot, &game, cx.platform.today());
                }
                cx.pop();
                play::start(Setup::classic(chosen(cx), cx.platform.random()), cx);
            }
        }
    }
}
