//! Buttons, switches, steppers and stars.

use macroquad::color::{BLANK, Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::surface::{Role, Surface};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS, ROW, around};

/// How much of a button's side shows below its face.
const DEPTH: f32 = 3.0;
const ICON_SIZE: f32 = 22.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    Plain,
    Quiet,
    Primary,
    Selected,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// The label, beside the icon or below it as room allows.
    Labelled,
    IconOnly,
    /// The screen draws on it.
    Blank,
}

#[derive(Clone)]
pub struct Button {
    id: String,
    label: String,
    icon: Option<Icon>,
    badge: Option<String>,
    emphasis: Emphasis,
    content: Content,
    is_enabled: bool,
}

impl Button {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        let (id, label) = (id.into(), label.into());
        let (emphasis, content) = (Emphasis::Plain, Content::Labelled);
        Self { id, label, icon: None, badge: None, emphasis, content, is_enabled: true }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows only the icon. The label is still read out.
    pub fn icon_only(self, icon: Icon) -> Self {
        Self { content: Content::IconOnly, ..self.icon(icon) }
    }

    /// Shows nothing, for the screen to draw on. The label is still read out.
    pub fn blank(self) -> Self {
        Self { content: Content::Blank, ..self }
    }

    /// A count on its corner.
    pub fn badge(self, count: Option<u32>) -> Self {
        Self { badge: count.map(|n| if n > 99 { "99+".to_owned() } else { n.to_string() }), ..self }
    }

    /// Gold, and where the focus starts: the thing to do next.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { emphasis: if is_primary { Emphasis::Primary } else { self.emphasis }, ..self }
    }

    /// Flat, so that it stands back from the others.
    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    /// Marked as the present choice.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { emphasis: if is_selected { Emphasis::Selected } else { self.emphasis }, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl Surface<'_> {
    fn is_hovered(&self, rect: Rect) -> bool {
        let reaches =
            |point| rect.contains(point) && self.clip().is_none_or(|clip| clip.contains(point));
        self.cx.pointer.is_some_and(reaches)
    }

    fn with_state(&self, label: &str, is_on: bool) -> String {
        format!("{label}, {}", self.cx.text(if is_on { "app.on" } else { "app.off" }))
    }

    pub(super) fn add_button(&mut self, rect: Rect, button: Button, role: Role) {
        let label = match button.emphasis {
            Emphasis::Selected => self.with_state(&button.label, true),
            Emphasis::Plain | Emphasis::Quiet | Emphasis::Primary => button.label.clone(),
        };
        let control = self.add_control(rect, &button.id, &label, role);
        control.is_enabled = button.is_enabled;
        control.is_default = button.emphasis == Emphasis::Primary;
        if !self.shows(rect) {
            return;
        }
        if !button.is_enabled {
            // Or scenery would show through the faded button.
            let ground = self.theme.panel;
            self.fill(Rect { h: rect.h - DEPTH, ..rect }, RADIUS, ground);
        }
        let opacity = self.opacity;
        self.opacity *= if button.is_enabled { 1.0 } else { 0.45 };
        let (face, colour) = self.draw_body(rect, &button);
        self.draw_content(face, &button, colour);
        self.opacity = opacity;
        if let Some(badge) = button.badge {
            self.badge(rect, &badge);
        }
    }

    /// Returns the button's face and the colour for what is on it.
    fn draw_body(&mut self, rect: Rect, button: &Button) -> (Rect, Color) {
        let theme = self.theme;
        let is_hovered = button.is_enabled && self.is_hovered(rect);
        let is_down = button.emphasis == Emphasis::Selected
            || button.is_enabled && self.interaction.pressed.contains(&button.id);
        let face =
            Rect { y: rect.y + if is_down { DEPTH / 2.0 } else { 0.0 }, h: rect.h - DEPTH, ..rect };
        let plain = if is_hovered { theme.button_hovered } else { theme.button };
        let (top, bottom, side, colour) = match button.emphasis {
            Emphasis::Primary => {
                let top = if is_hovered { ink::PALE_GOLD } else { Color::from_hex(0xff_d777) };
                (top, ink::GOLD, ink::DEEP_GOLD, ink::ON_GOLD)
            }
            Emphasis::Selected => (plain, plain, theme.button_side, theme.accent),
            Emphasis::Quiet => {
                let flat = if is_hovered { theme.button } else { theme.panel };
                (flat, flat, BLANK, theme.text)
            }
            Emphasis::Plain => (plain, plain, theme.button_side, theme.text),
        };
        if button.is_enabled && !is_down {
            self.fill(face.offset(vec2(0.0, DEPTH)), RADIUS, side);
        }
        self.gradient(face, RADIUS, top, bottom);
        match button.emphasis {
            Emphasis::Selected => self.outline(
                face,
                RADIUS,
                if theme.is_high_contrast { 5.0 } else { 2.5 },
                theme.accent,
            ),
            _ if theme.is_high_contrast => self.outline(face, RADIUS, 2.0, theme.text),
            _ => self.outline(face, RADIUS, 1.0, WHITE.with_alpha(0.08)),
        }
        (face, colour)
    }

    fn draw_content(&mut self, face: Rect, button: &Button, colour: Color) {
        let style = TextStyle::body(colour).bold();
        let inside = face.inset(GAP * 0.75, 0.0);
        let beside = ICON_SIZE + GAP + self.text_scale * style.width(&button.label, self.cx.art());
        match (button.content, button.icon) {
            (Content::Blank, _) => {}
            (Content::IconOnly, Some(icon)) => self.icon(icon, face.center(), ICON_SIZE, colour),
            (_, None) => self.label(&button.label, inside, style.centred()),
            (_, Some(icon)) if face.h >= ROW + 4.0 && face.w < 2.2 * face.h => {
                let mut stack = face.inset(2.0, 0.0).middle(face.w, 42.0);
                self.icon(icon, stack.take_top(26.0).center(), ICON_SIZE, colour);
                self.label(&button.label, stack, TextStyle::caption(colour).centred());
            }
            // The words matter more than the icon.
            (_, Some(_))
                if ICON_SIZE + GAP + 0.85 * style.width(&button.label, self.cx.art())
                    > inside.w =>
            {
                self.label(&button.label, inside, style.centred());
            }
            (_, Some(icon)) => {
                let mut line = inside.middle(beside + 1.0, face.h);
                self.icon(icon, line.take_left(ICON_SIZE).center(), ICON_SIZE, colour);
                line.take_left(GAP);
                self.label(&button.label, line, style);
            }
        }
    }

    /// A count on the corner of `rect`.
    pub fn badge(&mut self, rect: Rect, text: &str) {
        let centre = vec2(rect.right() - 7.0, rect.y + 4.0);
        let style = TextStyle::caption(ink::ON_GOLD).bold().centred();
        let (pill, rim) = (
            around(centre, vec2((style.width(text, self.cx.art()) + 10.0).max(20.0), 20.0)),
            self.theme.backdrop_bottom,
        );
        self.fill(pill.inset(-2.0, -2.0), 12.0, rim);
        self.fill(pill, 10.0, ink::GOLD);
        self.text(text, centre, style);
    }

    pub(super) fn add_switch(
        &mut self,
        rect: Rect,
        id: &str,
        label: &str,
        is_on: bool,
        role: Role,
    ) {
        self.add_control(rect, id, &self.with_state(label, is_on), role);
        let theme = self.theme;
        if self.is_hovered(rect) {
            self.fill(rect, RADIUS, theme.well.with_alpha(theme.well.a / 2.0));
        }
        let mut line = rect.inset(GAP, 0.0);
        let track = line.take_right(50.0).middle(50.0, 28.0);
        line.take_right(GAP);
        self.label(label, line, TextStyle::body(theme.text));
        self.fill(track, 14.0, if is_on { theme.good } else { theme.muted.with_alpha(0.35) });
        if theme.is_high_contrast {
            self.outline(track.inset(-2.0, -2.0), 16.0, 2.0, theme.text);
        }
        let knob = track.center() + vec2(if is_on { 11.0 } else { -11.0 }, 0.0);
        self.disc(knob, 11.0, WHITE);
        if is_on {
            self.icon(icons::CHECK, knob, 14.0, ink::NIGHT);
        }
    }

    pub(super) fn add_stepper(
        &mut self,
        mut rect: Rect,
        id: &str,
        label: &str,
        value: &str,
        roles: [Option<Role>; 2],
    ) {
        let (more, shown, less) =
            (rect.take_right(ROW), rect.take_right(72.0), rect.take_right(ROW));
        let style = TextStyle::body(self.theme.text);
        self.label(label, rect.inset(GAP, 0.0), style);
        self.label(value, shown.inset(2.0, 0.0), style.bold().centred());
        let sides =
            [(less, "less", "app.less", icons::MINUS), (more, "more", "app.more", icons::PLUS)];
        for ((rect, suffix, key, icon), role) in sides.into_iter().zip(roles) {
            let label = format!("{label} {value}, {}", self.cx.text(key));
            let button = Button::new(format!("{id}-{suffix}"), label).icon_only(icon);
            // A disabled control is never triggered, so any role will do.
            self.add_button(rect, button.enabled(role.is_some()), role.unwrap_or(Role::Back));
        }
    }

    /// Three stars, of which `earned` are lit.
    pub fn stars(&mut self, centre: Vec2, size: f32, earned: u8) {
        // It must show on a light card and on a dark label.
        let unlit = Color::from_hex(0x86_9099);
        for star in 0..3 {
            let at = centre + vec2((f32::from(star) - 1.0) * size * 1.02, 0.0);
            if star < earned {
                self.icon(icons::STAR, at + vec2(0.0, size * 0.05), size, ink::DEEP_GOLD);
                self.icon(icons::STAR, at, size, ink::GOLD);
            } else {
                self.icon(icons::STAR.hollow(), at, size, unlit);
            }
        }
    }
}
