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
    on_save: Option<OnYes>,
}

pub enum Action {
    Cancel,
    Accept,
    Save,
}

impl Confirm {
    /// `accept` is the word on the button that calls `on_yes`.
    pub fn new(
        question: String,
        accept: &'static str,
        on_yes: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self { question, accept, on_yes: Some(Box::new(on_yes)), on_save: None }
    }

    /// With a Save button as well, which calls `on_save`.
    pub fn or_save(self, on_save: impl FnOnce(&mut Context) + 'static) -> Self {
        Self { on_save: Some(Box::new(on_save)), ..self }
    }
}

impl Screen<Context> for Confirm {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Confirm
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cancel, style) = (ui.cx.text("app.cancel"), TextStyle::body(ui.theme.text).centred());
        ui.card(360.0, |ui, column| {
            ui.prose(column, &self.question, style);
            column.take_top(GAP);
            if self.on_save.is_some() {
                let save = Button::new("save", ui.cx.text("editor.save")).primary(true);
                ui.button(column.row(ROW), save, Action::Save);
            }
            ui.buttons(
                column.row(ROW),
                [
                    (Button::new("cancel", cancel), Action::Cancel),
                    (Button::new("accept", self.accept), Action::Accept),
                ],
            );
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.pop();
        let chosen = match action {
            Action::Cancel => None,
            Action::Accept => self.on_yes.take(),
            Action::Save => self.on_save.take(),
        };
        if let Some(chosen) = chosen {
            chosen(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&self.question);
    }
}
