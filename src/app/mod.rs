//! The game as people see it: a stack of screens, fed by input and drawn on demand.

mod any_screen;
mod art;
mod board_view;
mod context;
mod draw;
mod editor;
mod lab;
mod notice;
mod opening;
mod page;
mod report;
mod screen;
mod screens;
mod sound;
#[cfg(test)]
mod tests;
mod ui;
pub mod window;
mod x_ray;

use macroquad::math::{Vec2, vec2};

use crate::platform::{Input, Key, Phase, Platform};
use context::{Context, Navigation};
use draw::{Canvas, Theme};
use page::Page;
use report::Report;
use screen::Wake;
use ui::Cut;

/// Layouts are made for windows at least this long and this wide, and shrink whole below that.
const SMALLEST: Vec2 = vec2(560.0, 320.0);
/// Above this size they grow whole.
const LARGEST: Vec2 = vec2(1440.0, 900.0);

pub struct App {
    cx: Context,
    /// The menu first, the screen in use last.
    pages: Vec<Page>,
    /// Device pixels per layout unit.
    scale: f32,
    /// Device pixels per CSS pixel, or the desktop's display scale.
    density: f32,
    has_opened: bool,
}

impl App {
    pub fn new(platform: Box<dyn Platform>) -> Self {
        let cx = Context::new(platform);
        let mut app = Self { cx, pages: Vec::new(), scale: 1.0, density: 1.0, has_opened: false };
        app.cx.push(screens::Menu::default());
        app.settle();
        app
    }

    /// `size` is in device pixels.
    pub fn resize(&mut self, size: Vec2, density: f32) {
        let size = size.max(Vec2::ONE);
        let sides = vec2(size.max_element(), size.min_element()) / density;
        let zoom =
            (sides / SMALLEST).min_element().min(1.0) * (sides / LARGEST).min_element().max(1.0);
        (self.scale, self.density) = (density * zoom, density);
        self.cx.size = size / self.scale;
    }

    fn top(&mut self) -> (&mut Page, &mut Context) {
        (self.pages.last_mut().expect("the menu is never closed"), &mut self.cx)
    }

    pub fn input(&mut self, input: Input) {
        self.tick();
        // What was said of one file is not left over the next. The first may be the one that the
        // game was started with, and must not hide the news of a damaged save.
        if input.is_opening() && std::mem::replace(&mut self.has_opened, true) {
            self.cx.notice = None;
        }
        let scale = self.scale;
        let (page, cx) = self.top();
        let is_press = matches!(input, Input::Key(_) | Input::Pointer { phase: Phase::Down, .. });
        let is_by_hand = matches!(input, Input::Key(_) | Input::Pointer { .. });
        if is_press && cx.notice.as_ref().is_some_and(|notice| notice.reading_time_left(cx) <= 0.0)
        {
            cx.notice = None;
        }
        match input {
            Input::Pointer { pointer, phase, at } => {
                let at = Vec2::from(at) / scale;
                cx.pointer = (!pointer.is_touch()).then_some(at);
                cx.uses_keyboard &= phase != Phase::Down;
                page.pointer(pointer, phase, at, cx);
            }
            Input::PointerLeft => cx.pointer = None,
            Input::Wheel(notches) => page.wheel(notches, cx.pointer.unwrap_or(cx.size / 2.0), cx),
            Input::Key(key) => self.key(key),
            Input::Paste(text) => {
                if !page.screen.paste(&text, cx) {
                    opening::open_link(&text, cx);
                }
            }
            Input::Link(text) => opening::open_link(&text, cx),
            Input::File(file) => {
                if !page.screen.open(&file, cx) {
                    opening::open_file(&file, cx);
                }
            }
            Input::Folder { name, files } => opening::open_folder(&name, &files, cx),
            Input::Suspend => {
                page.release_all();
                page.screen.suspend(cx);
            }
            Input::Done(message) => cx.inform(message),
            Input::Failed(message) => cx.complain(message),
        }
        // A problem outlasts a change of screen only where the player did not ask for the change.
        if is_by_hand && !self.cx.navigation.is_empty() {
            let now = self.cx.now;
            self.cx.notice.take_if(|notice| notice.shown_at < now);
        }
        self.settle();
    }

    fn key(&mut self, key: Key) {
        let (page, cx) = self.top();
        (cx.uses_keyboard, cx.pointer) = (true, None);
        if page.key(key, cx) {
            return;
        }
        match key {
            Key::Char('?') | Key::F1 => screens::open_help(page.screen.report(cx).screen, cx),
            Key::Char('m' | 'M') => screens::toggle_mute(cx),
            _ => {}
        }
    }

    fn tick(&mut self) {
        let (page, cx) = self.top();
        let before = cx.now;
        cx.now = cx.platform.now().max(before);
        page.screen.tick(cx.now - before, cx);
    }

    /// Carries out what screens have asked for.
    fn settle(&mut self) {
        while !self.cx.navigation.is_empty() {
            for navigation in std::mem::take(&mut self.cx.navigation) {
                self.navigate(navigation);
            }
        }
        for notice in self.cx.store.take_notices() {
            self.cx.complain(notice);
        }
        if !self.cx.announcements.is_empty() {
            let text = std::mem::take(&mut self.cx.announcements).join(" ");
            self.cx.platform.announce(&text, self.cx.language());
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        if let Some(page) = self.pages.last_mut() {
            if let Navigation::Reply(action) = navigation {
                return page.screen.reply(action, &mut self.cx);
            }
            page.release_all();
            page.screen.suspend(&mut self.cx);
        }
        self.cx.notice.take_if(|notice| !notice.is_problem && notice.shown_at < self.cx.now);
        match navigation {
            Navigation::Push(page) => self.pages.push(page),
            Navigation::Pop => self.pages.truncate(self.pages.len().max(2) - 1),
            Navigation::Home => self.pages.truncate(1),
            Navigation::Reply(_) => {}
        }
        let (page, cx) = self.top();
        page.screen.enter(cx);
        page.announce_focus(cx);
    }

    /// Advances to the present, and returns the picture and when the next one is due.
    pub fn frame(&mut self) -> (Canvas, Wake) {
        self.tick();
        let (page, cx) = self.top();
        let mut wake = page.screen.update(cx).sooner(Wake::now_if(!cx.navigation.is_empty()));
        self.settle();
        let (page, cx) = self.top();
        if let Some(notice) = cx.notice.as_ref().filter(|notice| !notice.is_problem) {
            match notice.reading_time_left(cx) {
                left if left > 0.0 => wake = wake.sooner(Wake::After(left)),
                _ => cx.notice = None,
            }
        }
        let top = page.settled_view(cx);
        let (theme, mut canvas) = (Theme::of(self.cx.settings().theme), Canvas::default());
        canvas.gradient(
            self.cx.window().inset(-2.0, -2.0),
            0.0,
            theme.backdrop_top,
            theme.backdrop_bottom,
        );
        let base = self.pages.iter().rposition(|page| !page.screen.is_overlay()).unwrap_or(0);
        // What lies under a dialog shows no focus and no hover.
        let engagement = (std::mem::take(&mut self.cx.uses_keyboard), self.cx.pointer.take());
        for page in &self.pages[base..self.pages.len() - 1] {
            canvas.append(page.view(&self.cx).canvas);
        }
        (self.cx.uses_keyboard, self.cx.pointer) = engagement;
        canvas.append(top.canvas);
        if let Some(notice) = &self.cx.notice {
            notice.draw(&mut canvas, top.notice_area, &self.cx);
        }
        (canvas, wake)
    }

    /// The state for tests and embedding pages, in CSS pixels.
    pub fn report(&mut self) -> Report {
        let to_css = self.scale / self.density;
        let (page, cx) = self.top();
        let view = page.settled_view(cx);
        let mut report = page.screen.report(cx);
        report.message = cx.notice.as_ref().map(|notice| notice.text(cx)).or(report.message);
        for control in view.controls.iter().filter(|control| control.role != ui::Role::Area) {
            if let Some(visible) =
                control.visible.filter(|visible| visible.h > control.rect.h / 2.0)
            {
                report.buttons.insert(control.id.clone(), visible.center().into());
            }
        }
        report.note("focus", page.focused(&view).map(|control| control.id.clone()));
        report.scale(to_css);
        report
    }
}
