//! A question before something is lost.

use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Style};

type OnYes = Box<dyn FnOnce(&mut Context)>;

pub struct Confirm {
    question: String,
    accept: &'static str,
    on_yes: Option<OnYes>,
}

impl Confirm {
    /// `accept` is the word on the button that calls `on_yes`.
    pub fn new(
        question: String,
        accept: &'static str,
        on_yes: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self { question, accept, on_yes: Some(Box::new(on_yes)) }
    }
}

impl Screen<Context> for Confirm {
    /// Whether the answer is yes.
    type Action = bool;

    fn route(&self, _cx: &Context) -> Route {
        Route::Confirm
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<bool>) {
        let (cancel, style) = (ui.cx.text("app.cancel"), TextStyle::body(ui.theme.text).centred());
        ui.card(360.0, |ui, column| {
            ui.prose(column, &self.question, style);
            column.take_top(GAP);
            ui.buttons(
                column.row(ROW),
                [
                    (Button::new("cancel", cancel), false),
                    (Button::new("accept", self.accept), true),
                ],
            );
        });
    }

    fn act(&mut self, is_yes: bool, cx: &mut Context) {
        cx.pop();
        if let Some(on_yes) = self.on_yes.take().filter(|_| is_yes) {
            on_yes(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&self.question);
    }
}
