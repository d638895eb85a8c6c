//! Headers, scrolling columns and modal cards.

use macroquad::color::WHITE;
use macroquad::math::Rect;

use super::button::Button;
use super::surface::{Interaction, Role, Surface};
use super::ui::Ui;
use crate::gui::Shell;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

/// Taller than any content, yet small enough for exact arithmetic.
const ENDLESS: f32 = 2_000_000.0;
const CARD_PADDING: f32 = 20.0;
// In seconds.
const CARD_DELAY: f64 = 0.3;
const CARD_FADE: f64 = 0.2;

impl Surface<'_> {
    /// A back button and a title along the top. Returns the free part of that bar, and the rest
    /// of the window.
    pub fn header(&mut self, title: &str) -> (Rect, Rect) {
        let art = self.cx.art();
        let mut body = self.cx.window();
        let mut bar = body.take_top(ROW + 2.5 * GAP).inset(MARGIN, 1.25 * GAP);
        self.back_button(bar.take_left(ROW));
        bar.take_left(MARGIN * 0.75);
        let style = TextStyle::heading(self.theme.text);
        self.label(title, bar.take_left(style.width(title, art) + 1.0), style);
        (bar, body)
    }

    /// The button that goes back a screen.
    pub fn back_button(&mut self, rect: Rect) {
        let back = Button::new("back", self.cx.text("app.back")).icon_only(icons::ARROW_LEFT);
        self.add_button(rect, back, Role::Back);
    }

    /// A line of a list of keys.
    pub fn shortcut(&mut self, mut row: Rect, keys: &str, meaning: &str) {
        let (theme, cap) = (self.theme, row.take_left(104.0));
        self.fill(cap, 8.0, theme.well);
        self.label(keys, cap, TextStyle::body(theme.accent).bold().centred());
        row.take_left(1.5 * GAP);
        self.label(meaning, row, TextStyle::body(theme.text));
    }

    /// A raised background for a group of things.
    pub fn panel(&mut self, rect: Rect) {
        let theme = self.theme;
        self.fill(rect, 20.0, theme.panel);
        if theme.is_high_contrast {
            self.outline(rect, 20.0, 2.0, theme.text);
        } else {
            self.outline(rect, 20.0, 1.0, theme.muted.with_alpha(0.18));
        }
    }

    fn start_scrolling(&mut self, region: Rect, width: f32) -> (Rect, Option<Rect>) {
        let column = region.inset(MARGIN, 0.0).middle(width, region.h);
        let top = region.y + GAP - self.interaction.scroll;
        (Rect { y: top, h: ENDLESS, ..column }, self.set_clip(Some(region)))
    }

    fn end_scrolling(&mut self, region: Rect, rest: Rect, clip: Option<Rect>) {
        let height = ENDLESS - rest.h + 2.0 * GAP;
        let range = (height - region.h).max(0.0);
        self.view.scrolling = Some((region, range));
        if range > 1.0 {
            let track = region.inset(4.0, GAP).take_right(4.0);
            let length = (track.h * region.h / height).max(24.0);
            let y = track.y + (track.h - length) * (self.interaction.scroll / range).min(1.0);
            let colour = self.theme.muted.with_alpha(0.5);
            self.fill(Rect { y, h: length, ..track }, 2.0, colour);
        }
        self.set_clip(clip);
    }

    fn start_card(&mut self, width: f32, content_height: f32) -> Rect {
        let window = self.cx.window();
        self.view.controls.clear();
        self.fill(window.inset(-2.0, -2.0), 0.0, ink::NIGHT.with_alpha(0.55));
        let height = content_height + 2.0 * CARD_PADDING - GAP;
        let card = window.inset(GAP, GAP).middle(width + 2.0 * CARD_PADDING, height);
        self.shadow(card, 20.0, 14.0);
        self.panel(card);
        self.outline(card, 20.0, 1.0, WHITE.with_alpha(0.05));
        self.set_notice_area(window.inset(MARGIN, MARGIN).take_bottom(ROW));
        card.inset(CARD_PADDING - MARGIN, CARD_PADDING - 1.5 * GAP)
    }
}

impl<A, C: AsRef<Shell>> Ui<'_, A, C> {
    /// A centred column of at most `width`, which scrolls within `region` if it must. `content`
    /// takes its rows from the top of the column. A screen has one such column at a time.
    pub fn scroll(&mut self, region: Rect, width: f32, content: impl FnOnce(&mut Self, &mut Rect)) {
        let (mut column, clip) = self.start_scrolling(region, width);
        content(self, &mut column);
        self.end_scrolling(region, column, clip);
    }

    /// The height that `content` takes in a column of `width`.
    pub fn measure(&self, width: f32, content: &impl Fn(&mut Ui<A, C>, &mut Rect)) -> f32 {
        let interaction = Interaction::default();
        let mut column = Rect::new(0.0, 0.0, width, ENDLESS);
        content(&mut Ui::new(self.cx, &interaction), &mut column);
        column.y
    }

    /// Like [`Ui::scroll`], but in the middle of `region` when there is room to spare.
    pub fn centred(
        &mut self,
        region: Rect,
        width: f32,
        content: impl Fn(&mut Ui<A, C>, &mut Rect),
    ) {
        let height = self.measure(width.min(region.inset(MARGIN, 0.0).w), &content);
        self.scroll(region.middle(region.w, height + 2.0 * GAP), width, |ui, column| {
            content(ui, column);
        });
    }

    /// Two columns side by side where there is room, else one after the other.
    pub fn two_columns(
        &mut self,
        region: Rect,
        first: impl Fn(&mut Ui<A, C>, &mut Rect),
        second: impl Fn(&mut Ui<A, C>, &mut Rect),
    ) {
        let is_wide = region.w > 780.0;
        self.scroll(region, if is_wide { 980.0 } else { 520.0 }, |ui, column| {
            if !is_wide {
                first(ui, column);
                return second(ui, column);
            }
            let width = column.w / 2.0 - 1.5 * MARGIN;
            let mut left = Rect { w: width, ..*column };
            let mut right = Rect { x: column.right() - width, ..left };
            first(ui, &mut left);
            second(ui, &mut right);
            column.take_top(left.y.max(right.y) - column.y);
        });
    }

    /// A card in the middle of the window, as tall as its content. Controls behind it stop working.
    pub fn card(&mut self, width: f32, content: impl Fn(&mut Ui<A, C>, &mut Rect)) {
        let width = width.min(self.cx.as_ref().window().inset(GAP + CARD_PADDING, 0.0).w);
        let height = self.measure(width, &content);
        let region = self.start_card(width, height);
        self.scroll(region, width, |ui, column| content(ui, column));
    }

    /// A card that the player did not ask for, brought on by something that happened at `since`.
    /// It lets that be seen first, and takes no tap or key until it can be seen itself.
    pub fn arriving_card(
        &mut self,
        since: f64,
        width: f32,
        content: impl Fn(&mut Ui<A, C>, &mut Rect),
    ) {
        let shown = ((self.cx.as_ref().now - since - CARD_DELAY) / CARD_FADE) as f32;
        self.opacity =
            if self.cx.as_ref().reduces_motion { shown.signum() } else { shown }.clamp(0.0, 1.0);
        self.card(width, content);
        self.opacity = 1.0;
        if shown < 1.0 {
            self.view.controls.clear();
            self.keep_drawing();
        }
    }
}
