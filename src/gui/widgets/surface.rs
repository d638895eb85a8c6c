//! A canvas that also collects controls.

use std::ops::{Deref, DerefMut};

use macroquad::math::{Rect, Vec2};

use crate::gui::Shell;
use crate::gui::draw::{Canvas, TextStyle, Theme};
use crate::gui::layout::{Cut, GAP, MARGIN, RADIUS, ROW};

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Sends the screen's action with this index.
    Button(usize),
    /// Goes back a screen.
    Back,
    /// Passes gestures, and the arrow keys while focused, to the screen.
    Area,
}

#[derive(Clone, Debug)]
pub struct Control {
    /// Stable, and unique on its screen.
    pub id: String,
    /// What a screen reader says.
    pub label: String,
    pub rect: Rect,
    /// The part of `rect` that is not scrolled out of sight.
    pub visible: Option<Rect>,
    pub role: Role,
    pub is_enabled: bool,
    /// Whether the focus starts here.
    pub is_default: bool,
}

/// How the player is engaging with a screen's controls.
#[derive(Clone, Default)]
pub struct Interaction {
    pub focus: Option<String>,
    pub pressed: Vec<String>,
    pub scroll: f32,
}

/// A screen's picture and controls at one moment.
pub struct View {
    pub canvas: Canvas,
    pub controls: Vec<Control>,
    /// The region that scrolls, and how far it can.
    pub scrolling: Option<(Rect, f32)>,
    /// Where notices sit. They grow upwards from its foot.
    pub notice_area: Rect,
    /// Whether a widget is in motion, and so needs another frame.
    pub is_changing: bool,
}

impl View {
    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        self.controls
            .iter()
            .rev()
            .find(|control| control.visible.is_some_and(|r| r.contains(point)))
    }

    pub fn control(&self, id: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    /// Whether `control` is the first that Tab reaches, and whether it is the last. The order starts
    /// where the focus does, so that the first Tab never leaves a page.
    pub fn ends_of_tab_order(&self, control: &Control) -> [bool; 2] {
        let mut enabled: Vec<_> = self.controls.iter().filter(|it| it.is_enabled).collect();
        let start = enabled.iter().position(|control| control.is_default).unwrap_or(0);
        enabled.rotate_left(start);
        [enabled.first(), enabled.last()].map(|end| end.is_some_and(|end| end.id == control.id))
    }

    /// The control with the focus: the one asked for if it is still there, else the default.
    pub fn focused(&self, interaction: &Interaction) -> Option<&Control> {
        let asked = interaction.focus.as_ref().and_then(|id| self.control(id));
        let mut enabled = self.controls.iter().filter(|control| control.is_enabled);
        asked
            .or_else(|| enabled.clone().find(|control| control.is_default))
            .or_else(|| enabled.next())
    }
}

pub struct Surface<'a> {
    pub cx: &'a Shell,
    pub theme: &'static Theme,
    pub(super) interaction: &'a Interaction,
    pub(super) view: View,
}

impl<'a> Surface<'a> {
    pub fn new(cx: &'a Shell, interaction: &'a Interaction) -> Self {
        let notice_area = cx.window().inset(MARGIN, MARGIN).take_bottom(ROW);
        let (mut canvas, controls) = (Canvas::new(cx.art().clone()), Vec::new());
        canvas.text_scale = cx.text_scale;
        let view = View { canvas, controls, scrolling: None, notice_area, is_changing: false };
        Self { cx, theme: cx.theme, interaction, view }
    }

    pub(super) fn finish(mut self) -> View {
        let focused = self.view.focused(self.interaction).filter(|_| self.cx.uses_keyboard);
        if let Some(rect) =
            focused.filter(|control| control.role != Role::Area).and_then(|c| c.visible)
        {
            let colour = self.theme.focus;
            self.outline(rect.inset(-4.0, -4.0), RADIUS + 4.0, 3.0, colour);
        }
        self.view
    }

    pub(super) fn add_control(
        &mut self,
        rect: Rect,
        id: &str,
        label: &str,
        role: Role,
    ) -> &mut Control {
        let visible = self.clip().map_or(Some(rect), |clip| clip.intersect(rect));
        let (id, label, is_default) = (id.to_owned(), label.to_owned(), role == Role::Area);
        self.view.controls.push(Control {
            id,
            label,
            rect,
            visible,
            role,
            is_enabled: true,
            is_default,
        });
        self.view.controls.last_mut().expect("just pushed")
    }

    /// A region such as a board, whose gestures and arrow keys go to the screen. Returns whether
    /// to draw a keyboard cursor in it.
    pub fn area(&mut self, rect: Rect, id: &str, label: &str) -> bool {
        self.add_control(rect, id, label, Role::Area);
        self.cx.uses_keyboard && self.interaction.focus.as_ref().is_none_or(|focus| focus == id)
    }

    /// Whether any of `rect` would show. Skip costly drawing where it would not.
    pub fn shows(&self, rect: Rect) -> bool {
        self.clip().unwrap_or(self.cx.window()).overlaps(&rect)
    }

    /// Asks for another frame after this one.
    pub fn keep_drawing(&mut self) {
        self.view.is_changing = true;
    }

    pub fn set_notice_area(&mut self, rect: Rect) {
        self.view.notice_area = rect;
    }

    /// A small heading at the top of `column`.
    pub fn caption(&mut self, column: &mut Rect, text: &str) {
        column.take_top(GAP / 2.0);
        let style = TextStyle::caption(self.theme.muted).bold();
        self.label(text, column.take_top(24.0).inset(2.0, 0.0), style);
    }

    /// A paragraph at the top of `column`, and a gap after it.
    pub fn prose(&mut self, column: &mut Rect, text: &str, style: TextStyle) {
        let large = Some(self.enlarged(style))
            .filter(|large| large.wraps_whole(text, column.w, self.cx.art()));
        let height = self.paragraph(text, *column, large.unwrap_or(style));
        column.row(height);
    }
}

impl Deref for Surface<'_> {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.view.canvas
    }
}

impl DerefMut for Surface<'_> {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.view.canvas
    }
}
