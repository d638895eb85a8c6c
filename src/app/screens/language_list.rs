//! Choosing a language, from a list that names each in itself.

use crate::app::assets::{Part, Status};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Wake};
use crate::text::Language;

#[derive(Default)]
pub struct LanguageList {
    /// The choice is kept only once its texts have come.
    chosen: Option<Language>,
}

impl Screen<Context> for LanguageList {
    type Action = Language;

    fn route(&self, _cx: &Context) -> Route {
        Route::Languages
    }

    fn view(&self, ui: &mut Ui<Language>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("app.language"));
        let (across, shown) =
            (if cx.shell.is_narrow() { 2 } else { 3 }, self.chosen.unwrap_or(cx.shell.language));
        ui.centred(body, 660.0, |ui, column| {
            let cells = column.grid(Language::ALL.len(), across, ROW + GAP);
            for (rect, language) in cells.into_iter().zip(Language::ALL) {
                let button = Button::new(format!("language-{}", language.tag()), language.name());
                ui.button(rect, button.selected(language == shown), language);
            }
        });
    }

    fn act(&mut self, language: Language, cx: &mut Context) {
        cx.assets.forget_failures();
        self.chosen = Some(language);
        self.update(cx);
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let Some(language) = self.chosen else { return Wake::Never };
        let status = cx.request(Part::Language(language));
        if status != Status::Coming {
            self.chosen = None;
        }
        if status == Status::Here {
            cx.system.visit_language = None;
            cx.change_settings(|settings| settings.language = Some(language));
            cx.announce(language.name());
            cx.pop();
        }
        Wake::Never
    }
}
