//! What a screen describes itself to.

use std::ops::{Deref, DerefMut};

use macroquad::math::Rect;

use super::button::Button;
use super::surface::{Interaction, Role, Surface, View};
use crate::gui::Shell;
use crate::gui::layout::{Cut, ROW};

/// A [`Surface`] whose buttons carry a screen's own actions.
pub struct Ui<'a, A, C> {
    /// The application's context.
    pub cx: &'a C,
    surface: Surface<'a>,
    actions: Vec<A>,
}

impl<'a, A, C: AsRef<Shell>> Ui<'a, A, C> {
    pub fn new(cx: &'a C, interaction: &'a Interaction) -> Self {
        Self { cx, surface: Surface::new(cx.as_ref(), interaction), actions: Vec::new() }
    }

    /// The view, and the actions that its controls index.
    pub fn finish(self) -> (View, Vec<A>) {
        (self.surface.finish(), self.actions)
    }

    fn role_of(&mut self, action: A) -> Role {
        self.actions.push(action);
        Role::Button(self.actions.len() - 1)
    }

    pub fn button(&mut self, rect: Rect, button: Button, action: A) {
        let role = self.role_of(action);
        self.surface.add_button(rect, button, role);
    }

    /// Buttons of equal width across `rect`.
    pub fn buttons(&mut self, rect: Rect, buttons: impl IntoIterator<Item = (Button, A)>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        for (rect, (button, action)) in rect.columns(buttons.len()).into_iter().zip(buttons) {
            self.button(rect, button, action);
        }
    }

    /// A captioned row of buttons at the top of `column`, for choosing one of a few things.
    pub fn choice(
        &mut self,
        column: &mut Rect,
        caption: &str,
        buttons: impl IntoIterator<Item = (Button, A)>,
    ) {
        self.caption(column, caption);
        self.buttons(column.row(ROW), buttons);
    }

    /// A labelled on-off switch.
    pub fn switch(&mut self, rect: Rect, id: &str, label: &str, is_on: bool, action: A) {
        let role = self.role_of(action);
        self.surface.add_switch(rect, id, label, is_on, role);
    }

    /// A labelled value between a minus and a plus button, whose ids are `id` with `-less` and
    /// `-more`. A missing action disables its button.
    pub fn stepper(
        &mut self,
        rect: Rect,
        id: &str,
        label: &str,
        value: &str,
        steps: [Option<A>; 2],
    ) {
        let roles = steps.map(|action| action.map(|action| self.role_of(action)));
        self.surface.add_stepper(rect, id, label, value, roles);
    }
}

impl<'a, A, C> Deref for Ui<'a, A, C> {
    type Target = Surface<'a>;

    fn deref(&self) -> &Self::Target {
        &self.surface
    }
}

impl<A, C> DerefMut for Ui<'_, A, C> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.surface
    }
}
