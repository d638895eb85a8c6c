//! The picker on the stack of screens.

use super::picker::{Action, Picker};
use crate::app::board::faces::Face;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::widgets::dialogs::Prompt;
use crate::gui::{Event, Screen, Wake};
use crate::level::Picture;
use crate::platform::{Key, OpenedFile};

/// How often to look for photos, in seconds. On the desktop their coming brings no frame.
const GLANCE: f64 = 0.05;

impl Picker {
    /// It waits for photos that are on their way, unless it is asked twice.
    fn go_back(&mut self, cx: &mut Context) {
        if self.pending == 0 || std::mem::replace(&mut self.is_leaving, true) {
            self.close(cx);
        }
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let action = match key {
            Key::Command('z') | Key::Char('u' | 'U') => Action::Undo,
            Key::Command('o') => Action::AskPhotos,
            _ => return false,
        };
        self.act(action, cx);
        true
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.add_text(text, cx);
        true
    }

    fn open_files(&mut self, files: &[OpenedFile], cx: &mut Context) -> bool {
        self.add_files(files, cx);
        true
    }
}

impl Screen<Context> for Picker {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Pictures
    }

    fn view(&self, ui: &mut Ui<Action>) {
        self.draw(ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Toggle(picture) if self.choice.listed.contains(&picture) => {
                self.change(|choice| choice.listed.retain(|other| *other != picture), cx);
            }
            Action::Toggle(picture) => self.add(vec![picture], cx),
            Action::Show(tab) => {
                self.tab = tab;
                cx.scroll_to_top();
            }
            Action::AskText => {
                let question = cx.text("picture.type-question");
                cx.push(Prompt::new(question, "", move |text, cx| {
                    cx.answer(Action::AddText(text));
                }));
            }
            Action::AddText(text) => self.add_text(&text, cx),
            Action::AskPhotos => cx.platform.pick_photos(),
            Action::ToggleLetters => self.change(|choice| choice.letters ^= true, cx),
            Action::SetKinds => self.change(|choice| choice.sets_kinds = true, cx),
            Action::Clear => self.change(|choice| choice.listed.clear(), cx),
            Action::Undo => {
                if let Some(choice) = self.earlier.pop() {
                    self.adopt(choice, cx);
                }
            }
            Action::Retry => cx.assets.forget_failures(),
            Action::Done => self.go_back(cx),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => self.go_back(cx),
            Event::Key(key) => return self.press_key(key, cx),
            Event::Paste(text) => return self.paste(text, cx),
            Event::Files(files) => return self.open_files(files, cx),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.take_photos(cx);
        self.drop_the_undrawable(cx);
        if self.pending > 0 {
            return Wake::After(GLANCE);
        }
        if std::mem::take(&mut self.is_leaving) {
            self.close(cx);
        }
        Wake::Never
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let name = |picture: &Picture| cx.say(&Face::of(picture, cx.art()).name(cx.art()));
        report.note("pictures", self.choice.listed.iter().map(name).collect::<Vec<_>>());
        report.note("adding", self.pending > 0);
    }
}
