//! Lets screens with different action types share one stack.

use std::any::Any;

use macroquad::math::Rect;

use super::context::Context;
use super::report::Report;
use super::screen::{Gesture, Screen, Wake};
use super::ui::{Interaction, Role, Surface, Ui, View};
use crate::platform::{Key, OpenedFile};

/// [`Screen`] with its action type erased, so that different screens can share a stack.
pub trait AnyScreen {
    fn is_overlay(&self) -> bool;
    fn view(&self, cx: &Context, interaction: &Interaction) -> View;
    fn trigger(&mut self, role: Role, cx: &mut Context, interaction: &Interaction);
    fn reply(&mut self, action: Box<dyn Any>, cx: &mut Context);
    fn key(&mut self, key: Key, cx: &mut Context) -> bool;
    fn gesture(&mut self, gesture: Gesture, area: Rect, cx: &mut Context);
    fn paste(&mut self, text: &str, cx: &mut Context) -> bool;
    fn open(&mut self, file: &OpenedFile, cx: &mut Context) -> bool;
    fn tick(&mut self, seconds: f64, cx: &mut Context);
    fn update(&mut self, cx: &mut Context) -> Wake;
    fn enter(&mut self, cx: &mut Context);
    fn suspend(&mut self, cx: &mut Context);
    fn report(&self, cx: &Context) -> Report;
}

fn describe<S: Screen>(
    screen: &S,
    cx: &Context,
    interaction: &Interaction,
) -> (View, Vec<S::Action>) {
    let mut ui = Ui::new(Surface::new(cx, interaction));
    screen.view(&mut ui);
    ui.finish()
}

/// Keeps [`AnyScreen`]'s methods from clashing with a screen's own.
pub struct Erased<S>(pub S);

impl<S: Screen> AnyScreen for Erased<S> {
    fn is_overlay(&self) -> bool {
        S::IS_OVERLAY
    }

    fn view(&self, cx: &Context, interaction: &Interaction) -> View {
        describe(&self.0, cx, interaction).0
    }

    fn trigger(&mut self, role: Role, cx: &mut Context, interaction: &Interaction) {
        match role {
            Role::Button(index) => {
                let action = describe(&self.0, cx, interaction).1.swap_remove(index);
                self.0.act(action, cx);
            }
            Role::Back => self.0.back(cx),
            Role::Area => {}
        }
    }

    fn reply(&mut self, action: Box<dyn Any>, cx: &mut Context) {
        self.0.act(*action.downcast().expect("a dialog answers the screen that opened it"), cx);
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.0.key(key, cx)
    }

    fn gesture(&mut self, gesture: Gesture, area: Rect, cx: &mut Context) {
        self.0.gesture(gesture, area, cx);
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.0.paste(text, cx)
    }

    fn open(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        self.0.open(file, cx)
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        self.0.tick(seconds, cx);
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.0.update(cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.0.enter(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.0.suspend(cx);
    }

    fn report(&self, cx: &Context) -> Report {
        let mut report = Report::of(self.0.name());
        self.0.report(&mut report, cx);
        report
    }
}
