//! A screen on the stack: routes pointers and keys to its controls.

use macroquad::math::{Rect, Vec2, vec2};

use super::flick::Flick;
use super::screen::{Event, Gesture, Host, Navigation, Screen};
use crate::gui::layout::MARGIN;
use crate::gui::widgets::{Control, Interaction, Role, View, nearest_towards, next_in_order};
use crate::platform::{Key, Phase, Pointer};

/// How far a finger may slip and still be tapping.
const TAP_SLOP: f32 = 10.0;
const SCROLL_STEP: f32 = 80.0;

/// A finger or mouse button that is down.
struct Hold {
    pointer: Pointer,
    control: Option<Control>,
    start: Vec2,
    last: Vec2,
    has_moved: bool,
}

impl Hold {
    fn area(&self) -> Option<Rect> {
        self.control.as_ref().filter(|control| control.role == Role::Area).map(|area| area.rect)
    }
}

pub struct Layer<C> {
    pub screen: Box<dyn Screen<C>>,
    interaction: Interaction,
    holds: Vec<Hold>,
    flick: Flick,
    has_been_shown: bool,
}

impl<C: Host> Layer<C> {
    pub fn new(screen: Box<dyn Screen<C>>) -> Self {
        Self {
            screen,
            interaction: Interaction::default(),
            holds: Vec::new(),
            flick: Flick::default(),
            has_been_shown: false,
        }
    }

    pub fn view(&self, cx: &C) -> View {
        self.screen.describe(cx, &self.interaction)
    }

    pub fn focused<'a>(&self, view: &'a View) -> Option<&'a Control> {
        view.focused(&self.interaction)
    }

    /// The view, once the focus and the scroll position have caught up with what it now holds.
    pub fn settled_view(&mut self, cx: &C) -> View {
        let view = self.view(cx);
        let before = (self.interaction.scroll, self.interaction.focus.clone());
        self.interaction.focus.take_if(|id| view.control(id).is_none());
        let is_new = !std::mem::replace(&mut self.has_been_shown, true);
        match self.focused(&view).filter(|_| is_new) {
            Some(control) if control.visible != Some(control.rect) => {
                let middle = view.scrolling.map_or(0.0, |(region, _)| region.center().y);
                self.scroll_by(control.rect.center().y - middle, &view);
            }
            _ => self.scroll_by(0.0, &view),
        }
        if before == (self.interaction.scroll, self.interaction.focus.clone()) {
            view
        } else {
            self.view(cx)
        }
    }

    pub fn release_all(&mut self) {
        self.holds.clear();
        self.flick.stop();
        self.interaction.pressed.clear();
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut C) {
        let held = self.holds.iter().position(|hold| hold.pointer == pointer);
        if phase == Phase::Move {
            if let Some(index) = held {
                self.drag(index, at, cx);
            }
        } else {
            let hold = held.map(|index| self.holds.remove(index));
            match (phase, hold) {
                (Phase::Down, _) => self.press(pointer, at, cx),
                (Phase::Up, Some(hold)) => self.release(&hold, at, cx),
                _ => {}
            }
        }
        let controls = self.holds.iter().filter_map(|hold| hold.control.as_ref());
        self.interaction.pressed = controls.map(|control| control.id.clone()).collect();
    }

    fn press(&mut self, pointer: Pointer, at: Vec2, cx: &mut C) {
        // A finger that catches a gliding list presses nothing on it.
        let view = self.settled_view(cx);
        let control = view.control_at(at).filter(|_| !self.flick.is_gliding()).cloned();
        self.flick.stop();
        let hold = Hold { pointer, control, start: at, last: at, has_moved: false };
        if let Some(area) = hold.area().filter(|_| pointer != Pointer::OtherButton) {
            self.interaction.focus = None;
            self.gesture(Gesture::Press { at, is_touch: pointer.is_touch() }, area, cx);
        }
        self.holds.push(hold);
    }

    fn drag(&mut self, index: usize, to: Vec2, cx: &mut C) {
        let hold = &mut self.holds[index];
        hold.has_moved |= hold.start.distance(to) > TAP_SLOP;
        if !hold.has_moved {
            return;
        }
        let (from, pointer) = (std::mem::replace(&mut hold.last, to), hold.pointer);
        let Some(area) = hold.area() else {
            let view = self.view(cx);
            if view.scrolling.is_some_and(|(region, range)| range > 1.0 && region.contains(from)) {
                self.holds[index].control = None;
                self.scroll_by(from.y - to.y, &view);
                self.flick.drag(from.y - to.y, cx.as_ref().now);
            }
            return;
        };
        let partner = self
            .holds
            .iter_mut()
            .find(|other| other.pointer != pointer && other.area() == Some(area));
        let gesture = match partner {
            Some(other) => {
                other.has_moved = true;
                let factor = to.distance(other.last).max(1.0) / from.distance(other.last).max(1.0);
                Gesture::Zoom {
                    centre: (from + other.last) / 2.0,
                    factor,
                    shift: (to - from) / 2.0,
                }
            }
            None if pointer == Pointer::OtherButton => {
                Gesture::Zoom { centre: to, factor: 1.0, shift: to - from }
            }
            None => Gesture::Drag { from, to },
        };
        self.gesture(gesture, area, cx);
    }

    fn release(&mut self, hold: &Hold, at: Vec2, cx: &mut C) {
        let Some(pressed) = hold.control.as_ref().filter(|_| hold.pointer != Pointer::OtherButton)
        else {
            return self.flick.release(cx.as_ref().now);
        };
        if let Some(area) = hold.area() {
            let (is_touch, is_tap) = (hold.pointer.is_touch(), !hold.has_moved);
            return self.gesture(Gesture::Release { at, is_touch, is_tap }, area, cx);
        }
        let view = self.view(cx);
        let is_still_on = |now: &&Control| !hold.has_moved || now.rect.contains(at);
        if let Some(control) = view.control(&pressed.id).filter(is_still_on) {
            self.trigger(control, cx);
        }
    }

    fn gesture(&mut self, gesture: Gesture, area: Rect, cx: &mut C) {
        self.screen.handle(Event::Gesture(gesture, area), cx);
    }

    pub fn back(&mut self, cx: &mut C) {
        if !self.screen.handle(Event::Back, cx) {
            cx.navigation().push(Navigation::Pop);
        }
    }

    fn trigger(&mut self, control: &Control, cx: &mut C) {
        match control.role {
            _ if !control.is_enabled => {}
            Role::Button(index) => self.screen.press_button(index, cx, &self.interaction),
            Role::Back => self.back(cx),
            Role::Area => {}
        }
    }

    /// `notches` is positive away from the user.
    pub fn wheel(&mut self, notches: f32, at: Vec2, cx: &mut C) {
        let view = self.view(cx);
        match view.control_at(at).filter(|control| control.role == Role::Area) {
            Some(area) => {
                let zoom =
                    Gesture::Zoom { centre: at, factor: 1.2_f32.powf(notches), shift: Vec2::ZERO };
                self.gesture(zoom, area.rect, cx);
            }
            None => self.scroll_by(-notches * SCROLL_STEP, &view),
        }
    }

    /// Scrolls on after a flick, and returns whether it still does.
    pub fn glide(&mut self, cx: &C) -> bool {
        if self.flick.is_gliding() {
            let wanted = self.interaction.scroll + self.flick.glide(cx.as_ref().now);
            self.scroll_by(wanted - self.interaction.scroll, &self.view(cx));
            if (self.interaction.scroll - wanted).abs() > 1.0 {
                self.flick.stop();
            }
        }
        self.flick.is_gliding()
    }

    pub fn scroll_to_top(&mut self) {
        (self.interaction.scroll, self.flick) = Default::default();
    }

    fn scroll_by(&mut self, distance: f32, view: &View) {
        let range = view.scrolling.map_or(0.0, |(_, range)| range);
        self.interaction.scroll = (self.interaction.scroll + distance).clamp(0.0, range);
    }

    /// Returns whether the key meant anything here.
    pub fn key(&mut self, key: Key, cx: &mut C) -> bool {
        let view = self.settled_view(cx);
        let focused = self.focused(&view);
        let is_confirm = matches!(key, Key::Enter | Key::Char(' '));
        let is_for_buttons = is_confirm || key.direction().is_some();
        let in_area = focused.is_some_and(|control| control.role == Role::Area);
        if (in_area || !is_for_buttons) && self.screen.handle(Event::Key(key), cx) {
            // A shortcut hands the keys back to the board.
            self.interaction
                .focus
                .take_if(|_| !is_for_buttons && view.controls.iter().any(|c| c.role == Role::Area));
            return true;
        }
        match (key, focused) {
            (Key::Escape, _) if self.screen.handle(Event::Escape, cx) => {}
            (Key::Escape, _) => self.back(cx),
            (Key::PageUp, _) => self.scroll_by(-4.0 * SCROLL_STEP, &view),
            (Key::PageDown, _) => self.scroll_by(4.0 * SCROLL_STEP, &view),
            (_, Some(control)) if is_confirm => {
                self.trigger(control, cx);
                if cx.navigation().is_empty() {
                    self.announce_focus(cx);
                }
            }
            (Key::Tab | Key::BackTab, Some(control)) => {
                self.focus_on(next_in_order(&view, control, key == Key::Tab), &view, cx);
            }
            (_, Some(control)) if let Some((rows, cols)) = key.direction() => {
                match nearest_towards(&view, control, vec2(cols as f32, rows as f32)) {
                    Some(next) => self.focus_on(next, &view, cx),
                    None => self.scroll_by(rows as f32 * SCROLL_STEP, &view),
                }
            }
            _ => return false,
        }
        true
    }

    /// Tells a screen reader what has the focus, and how it now stands.
    pub fn announce_focus(&self, cx: &mut C) {
        if cx.as_ref().uses_keyboard
            && let Some(control) = self.focused(&self.view(cx))
        {
            cx.as_ref().announce(&control.label);
        }
    }

    fn focus_on(&mut self, control: &Control, view: &View, cx: &mut C) {
        self.interaction.focus = Some(control.id.clone());
        cx.as_ref().announce(&control.label);
        self.reveal(control, view);
    }

    fn reveal(&mut self, control: &Control, view: &View) {
        let hidden = view.scrolling.filter(|_| control.visible != Some(control.rect));
        let distance = hidden.map_or(0.0, |(region, _)| {
            let above = control.rect.y - region.y - 3.0 * MARGIN;
            if above < 0.0 { above } else { control.rect.bottom() + 3.0 * MARGIN - region.bottom() }
        });
        self.scroll_by(distance, view);
    }
}
