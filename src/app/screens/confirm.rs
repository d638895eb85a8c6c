//! A question before something is lost.

use std::any::Any;

use crate::app::context::Context;
use crate::app::draw::TextStyle;
use crate::app::screen::Screen;
use crate::app::ui::{Button, Cut, GAP, ROW, Ui};

pub struct Confirm {
    question: String,
    accept: &'static str,
    /// What the screen below is told, on a yes.
    action: Option<Box<dyn Any>>,
}

impl Confirm {
    /// `accept` is the word on the button that sends `action`.
    pub fn new(question: String, accept: &'static str, action: impl Any) -> Self {
        Self { question, accept, action: Some(Box::new(action)) }
    }
}

impl Screen for Confirm {
    /// Whether the answer is yes.
    type Action = bool;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "confirm"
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
        match self.action.take().filter(|_| is_yes) {
            Some(action) => cx.reply(action),
            None => cx.pop(),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&self.question);
    }
}
