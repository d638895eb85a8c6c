//! The game as people see it: a stack of screens, fed by input and drawn on demand.

pub mod assets;
mod board;
mod context;
mod frame;
mod level_files;
mod opening;
mod reloading;
mod report;
mod room_visit;
mod route;
mod screens;
mod slices;
mod sound;
#[cfg(test)]
mod tests;
mod widgets;
pub mod window;

use macroquad::math::{Vec2, vec2};

use crate::gui::art::Art;
use crate::gui::draw::Canvas;
use crate::gui::widgets::Role;
use crate::gui::{Event, Stack, Wake};
use crate::platform::{Input, Key, Phase, Platform};
use crate::store::HostedClass;
use assets::worlds::World;
use context::{Context, Opening};
use opening::{files, links};
use reloading::Tab;
use report::Report;
use route::Route;
use screens::backups::ExportReminder;
use screens::title::Menu;
use screens::{help, room, settings};
use sound::MusicPlayer;
use widgets::unsaved::Unsaved;

/// Layouts are made for windows at least this long and this wide, and shrink whole below that.
const SMALLEST: Vec2 = vec2(560.0, 320.0);
/// Above this size they grow whole.
const LARGEST: Vec2 = vec2(1440.0, 900.0);
/// How much large text enlarges everything. Where the window is too small for that, text makes up
/// the rest as far as its room allows.
const LARGE_TEXT: f32 = 1.35;

pub struct App {
    cx: Context,
    stack: Stack<Context>,
    /// In device pixels.
    window: Vec2,
    /// Device pixels per layout unit.
    scale: f32,
    /// Device pixels per CSS pixel, or the desktop's display scale.
    density: f32,

    /// As the platform was last told.
    can_go_back: bool,
    has_opened: bool,
    tab: Tab,
    music: MusicPlayer,
    /// Music waits for a press, as a browser would make it.
    has_been_pressed: bool,
    unsaved: Unsaved,
    export_reminder: ExportReminder,
}

impl App {
    pub fn new(platform: Box<dyn Platform>, art: Art) -> Self {
        let mut cx = Context::new(platform, art);
        let stack = Stack::new(Menu::default(), &mut cx);
        let tab = Tab::restore(&mut cx);
        let (unsaved, export_reminder) = (Unsaved::default(), ExportReminder::new(&cx));
        let mut app = Self {
            cx,
            stack,
            window: Vec2::ONE,
            scale: 1.0,
            density: 1.0,
            can_go_back: false,
            has_opened: false,
            tab,
            music: MusicPlayer::default(),
            has_been_pressed: false,
            unsaved,
            export_reminder,
        };
        app.settle();
        app
    }

    /// `size` is in device pixels.
    pub fn resize(&mut self, size: Vec2, density: f32) {
        (self.window, self.density) = (size.max(Vec2::ONE), density);
        self.fit_window();
    }

    fn fit_window(&mut self) {
        let sides = vec2(self.window.max_element(), self.window.min_element()) / self.density;
        let (most, growth) =
            ((sides / SMALLEST).min_element(), (sides / LARGEST).min_element().max(1.0));
        let wanted = if self.cx.settings().large_text { LARGE_TEXT } else { 1.0 };
        let zoom = (wanted * growth).min(most);
        self.scale = self.density * zoom;
        self.cx.shell.size = self.window / self.scale;
        self.cx.shell.text_scale = (wanted / zoom).clamp(1.0, wanted);
    }

    pub fn input(&mut self, input: Input) {
        self.has_been_pressed |= matches!(
            input,
            Input::Key(_) | Input::Keystroke(_) | Input::Pointer { phase: Phase::Down, .. }
        );
        let is_leaving = matches!(input, Input::Suspend);
        self.handle(input);
        self.take_answers();
        // A hidden page gets no frame in which to fall silent.
        if is_leaving {
            self.music.follow(None, &mut *self.cx.platform);
        }
    }

    /// Takes what screens have asked for and the platform has answered, before any input that came later.
    fn take_answers(&mut self) {
        while let Some(opening) =
            self.cx.openings.pop_front().or_else(|| self.cx.platform.poll().map(Opening::Input))
        {
            match opening {
                Opening::Input(input) => self.handle(input),
                Opening::Screen(route) => {
                    reloading::reopen(&route, &mut self.cx);
                    self.settle();
                }
            }
        }
    }

    fn handle(&mut self, input: Input) {
        if self.cx.system.is_framed {
            self.cx.named_levels.note(&input);
        }
        if self.tab.is_repeat(&input) {
            return;
        }
        self.tick();
        let Self { cx, stack, .. } = self;
        // What was said of one file is not left over the next. The first may be the one that the
        // game was started with, and must not hide the news of a damaged save.
        if input.is_opening() && std::mem::replace(&mut self.has_opened, true) {
            cx.shell.drop_notice();
        }
        match input {
            Input::Pointer { pointer, phase, at } => {
                stack.pointer(pointer, phase, Vec2::from(at) / self.scale, cx);
            }
            Input::PointerLeft => cx.shell.pointer = None,
            Input::Wheel(notches) => stack.wheel(notches, cx),
            Input::SystemTheme(theme) => cx.system.theme = Some(theme),
            Input::Back => stack.back(cx),
            Input::Key(key) => self.key(key),
            Input::Keystroke(keystroke) => {
                if let Some(key) = keystroke.key(stack.screen().style().takes_text) {
                    self.key(key);
                }
            }
            Input::Paste(text) => {
                if !stack.screen().handle(Event::Paste(&text), cx) {
                    files::open_text(&text, cx);
                }
            }
            Input::Link(text) => links::open_link(&text, cx),
            Input::File(file) => {
                if !stack.screen().handle(Event::Files(std::slice::from_ref(&file)), cx) {
                    files::open_file(&file, cx);
                }
            }
            Input::Files(files) => {
                if !stack.screen().handle(Event::Files(&files), cx) {
                    files::open_files(&files, cx);
                }
            }
            Input::Photos(lot) => cx.assets.shrunk_photos.push_back(lot),
            Input::Pixels(number, pixels) => cx.art().own.add_pixels(number, pixels),
            Input::Folder { name, files } => files::open_folder(&name, &files, cx),
            Input::Part { name, bytes } => cx.receive_part(&name, bytes),
            Input::Socket(event) => {
                if let Some(visit) = &mut cx.room
                    && let Some(results) = visit.receive(event, cx.shell.now)
                {
                    let room = visit.client.invitation().code().as_str().to_owned();
                    cx.store.keep_class(&HostedClass { day: cx.platform.today(), room, results });
                }
                stack.screen().handle(Event::Tick(0.0), cx);
            }
            Input::Suspend => {
                stack.suspend(cx);
                cx.store.retry();
            }
            Input::Copied => cx.say_copied(),
            Input::Done(message) => cx.inform(message),
            Input::Failed(message) => cx.complain(message),
        }
        self.settle();
    }

    fn key(&mut self, key: Key) {
        let Self { cx, stack, .. } = self;
        match key {
            Key::F11 => cx.platform.toggle_full_screen(),
            Key::Command('v' | 'V') => cx.platform.paste(),
            _ if stack.key(key, cx) => {}
            Key::Char('?') | Key::F1 if stack.screen().route(cx) != Route::Help => {
                cx.push(help::Help);
            }
            Key::Char('m' | 'M') => settings::toggle_mute(cx),
            _ => {}
        }
    }

    /// Keeps the music going, which needs no frame. Call it after each frame, and when it says.
    pub fn play_music(&mut self) -> Wake {
        let (settings, tune) = (self.cx.settings(), &self.cx.world.tune);
        let is_heard = self.has_been_pressed
            && self.stack.screen().style().has_music
            && !settings.muted
            && settings.music > 0;
        self.music.follow(is_heard.then_some((tune, settings.music)), &mut *self.cx.platform)
    }

    fn tick(&mut self) {
        let before = self.cx.shell.now;
        self.cx.shell.now = self.cx.platform.now().max(before);
        self.stack.screen().handle(Event::Tick(self.cx.shell.now - before), &mut self.cx);
    }

    /// Carries out what screens have asked for. Returns when a room will next need that.
    fn settle(&mut self) -> Wake {
        let Self { cx, stack, .. } = self;
        if stack.navigate(cx) {
            cx.art().own.drop_unused();
        }
        let wake = room::update(stack, cx);
        let (world, has_scenery) = stack.world().unwrap_or_default();
        cx.world = World::named(world).unwrap_or(World::classic());
        cx.shell.theme = cx.theme_of(cx.world);
        cx.shell.scenery = cx.scenery_of(cx.world).filter(|_| has_scenery);
        let could_go_back = std::mem::replace(&mut self.can_go_back, stack.can_go_back());
        if self.can_go_back != could_go_back {
            cx.platform.set_can_go_back(!could_go_back);
            if could_go_back {
                cx.store.retry();
                self.export_reminder.at_menu(cx);
            }
        }
        self.tab.follow(stack, cx);
        for notice in cx.store.take_notices() {
            cx.complain(notice);
        }
        self.unsaved.follow(cx);
        if let Some(text) = cx.shell.take_announcement() {
            let language = cx.shell.language;
            cx.platform.announce(&text, language);
        }
        self.fit_window();
        wake
    }

    /// Advances to the present, and returns the picture and when the next one is due.
    pub fn frame(&mut self) -> (Canvas, Wake) {
        self.tick();
        let wake = self.stack.update(&mut self.cx);
        let wake = wake.sooner(self.settle());
        self.take_answers();
        let (mut canvas, mut change) = self.stack.draw(&mut self.cx);
        while self.cx.fetch_pictures() {
            (canvas, change) = self.stack.draw(&mut self.cx);
        }
        self.unsaved.draw(&mut canvas, &self.cx);
        (canvas, wake.sooner(change).sooner(self.unsaved.wake(&self.cx)))
    }

    /// The state for tests and embedding pages, in CSS pixels.
    pub fn report(&mut self) -> Report {
        let Self { cx, stack, .. } = self;
        let view = stack.view(cx);
        let mut report = Report::of(stack.screen().route(cx).name());
        stack.screen().report(&mut report, cx);
        let sign = self.unsaved.sign(cx);
        report.message = cx.shell.notice_text().or(report.message).or(sign.map(str::to_owned));
        report.note("world", cx.world.id);
        report.note("scenery", cx.shell.scenery.is_some());
        report.note("unsaved", sign.is_some());
        for control in view.controls.iter().filter(|control| control.role != Role::Area) {
            if let Some(visible) =
                control.visible.filter(|visible| visible.h > control.rect.h / 2.0)
            {
                report.buttons.insert(control.id.clone(), visible.center().into());
            }
        }
        let focused = stack.focused(&view);
        report.note("focus", focused.map(|control| control.id.clone()));
        report.note(
            "tab_leaves",
            focused.map_or([true; 2], |at| view.ends_of_tab_order(at)).to_vec(),
        );
        report.scale(self.scale / self.density);
        report
    }
}
