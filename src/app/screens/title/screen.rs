//! The first screen: one button that plays, and under it the ways to play, the ways to make
//! something, or the rest.

use macroquad::math::{Rect, vec2};

use super::entry::{Entry, Tab};
use super::lead::Lead;
use super::logo::draw_logo;
use crate::app::assets::worlds::World;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::screens::settings::SettingsScreen;
use crate::app::screens::storage::StorageScreen;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::results::draw_unfinished_badge;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen, Style};
use crate::platform::Key;
use crate::store::Unfinished;
use crate::text::Message;

const WIDTH: f32 = 380.0;
const SHORT_WIDTH: f32 = 450.0;
/// A lower button has its picture beside its name, and not above it.
const STACKED_HEIGHT: f32 = 72.0;

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    AskToDrop,
    Show(Tab),
    Open(Entry),
    Settings,
    Storage,
}

#[derive(Default)]
pub struct Menu {
    /// That of the campaign's next level.
    world: Option<&'static str>,
    lead: Lead,
    unfinished: Unfinished,
    tab: Tab,
}

impl Menu {
    fn add_play(&self, ui: &mut Ui<Action>, mut rect: Rect) {
        let (cx, (id, title)) = (ui.cx, self.lead.id_and_title(ui.cx));
        let can_drop = matches!(self.lead, Lead::Unfinished(_));
        let drop = can_drop.then(|| rect.take_right(ROW + GAP).take_right(ROW));
        let word = cx.text(&format!("menu.{id}"));
        ui.shadow(rect, 16.0, 8.0);
        ui.button(
            rect,
            Button::new(id, format!("{word}: {title}")).blank().primary(true),
            Action::Play,
        );
        if let Some(drop) = drop {
            let button = Button::new("drop", cx.text("title.drop")).icon_only(icons::TRASH);
            ui.button(drop, button.quiet(), Action::AskToDrop);
        }
        let mut inside = rect.inset(MARGIN, 0.0).middle(rect.w, 56.0).offset(vec2(0.0, -2.0));
        let style = TextStyle::title(ink::ON_GOLD);
        let mut line = inside.take_top(36.0).middle(style.width(word, cx.art()) + 35.0, 36.0);
        ui.icon(icons::PLAY, line.take_left(34.0).center() - vec2(4.0, 0.0), 28.0, ink::ON_GOLD);
        ui.label(word, line, style);
        ui.label(&title, inside, TextStyle::caption(ink::ON_GOLD).bold().centred());
    }

    fn add_entry(&self, ui: &mut Ui<Action>, rect: Rect, entry: Entry) {
        let (cx, style) = (ui.cx, TextStyle::body(ui.theme.text).bold());
        let (name, has_game) =
            (entry.name(cx), entry.place(cx).is_some_and(|at| self.unfinished.has(&at)));
        let about =
            if has_game { Some(cx.text("play.unfinished").to_owned()) } else { entry.about(cx) };
        let label = about.map_or(name.to_owned(), |about| format!("{name}, {about}"));
        ui.button(rect, Button::new(entry.id(), label).blank(), Action::Open(entry));
        let mut inside = rect.inset(GAP / 2.0, 2.0).offset(vec2(0.0, -1.5));
        if rect.h >= STACKED_HEIGHT {
            let size = (0.42 * rect.h).round().min(44.0);
            inside = inside.middle(inside.w, size + 38.0);
            entry.draw_picture(ui, inside.take_top(size + 6.0).center() + vec2(0.0, 3.0), size);
            ui.label(name, inside, style.centred());
        } else {
            entry.draw_picture(ui, inside.take_left(36.0).center(), 26.0);
            ui.label(name, inside, style);
        }
        if has_game {
            draw_unfinished_badge(ui, rect);
        }
    }

    /// `height` is what the column may take.
    fn add_choices(&self, ui: &mut Ui<Action>, column: &mut Rect, height: f32) {
        let (cx, entries) = (ui.cx, self.tab.entries());
        let play = if height < 420.0 { 64.0 } else { 84.0 };
        self.add_play(ui, column.row(play));
        // Every tab takes the same room, so that the buttons under it stay where they are.
        let mut room = column.take_top((height - play - GAP - ROW).min(330.0));
        let across = if cx.shell.is_short() && entries.len() > 4 { 3 } else { 2 };
        let each = room.h / entries.len().div_ceil(across) as f32 - GAP;
        room.h += 1.0;
        for (rect, entry) in room.grid(entries.len(), across, each).into_iter().zip(entries) {
            self.add_entry(ui, rect, *entry);
        }
        let mut bar = column.take_top(ROW);
        let settings = bar.take_right(ROW + GAP).take_right(ROW);
        let tabs = [("make", icons::PENCIL, Tab::Make), ("more", icons::MORE, Tab::More)];
        ui.buttons(
            bar,
            tabs.map(|(id, icon, tab)| {
                let button = Button::new(id, cx.text(&format!("title.{id}"))).icon(icon).quiet();
                (
                    button.selected(tab == self.tab),
                    Action::Show(if tab == self.tab { Tab::Play } else { tab }),
                )
            }),
        );
        let button = Button::new("settings", cx.text("app.settings")).icon_only(icons::SETTINGS);
        ui.button(settings, button.quiet(), Action::Settings);
    }

    fn show(&mut self, tab: Tab, cx: &Context) {
        self.tab = tab;
        let names: Vec<_> = tab.entries().iter().map(|entry| entry.name(cx)).collect();
        cx.announce(&names.join(", "));
    }
}

impl Screen<Context> for Menu {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Title
    }

    fn style(&self) -> Style {
        Style { world: self.world, takes_back: self.tab != Tab::Play, ..Style::default() }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, window) = (ui.cx, ui.cx.shell.window());
        let mut body = window.inset(MARGIN, if cx.shell.is_short() { GAP } else { MARGIN });
        let width = if cx.shell.is_short() { SHORT_WIDTH } else { WIDTH };
        let (logo, choices) = if window.w > window.h * 1.2 {
            body = body.middle(1000.0, 468.0);
            let choices = body.take_right(width.min(body.w * 0.7));
            (body.take_left(body.w - MARGIN), choices)
        } else {
            body = body.middle(width, 790.0);
            (body.row((body.h - 476.0).max(0.24 * body.h)), body)
        };
        draw_logo(ui, logo);
        self.add_choices(ui, &mut { choices }, choices.h);
        if self.tab != Tab::Play {
            ui.back_button(Rect::new(GAP, GAP, ROW, ROW));
        }
        if cx.store.has_unwritten() {
            let room = Rect {
                x: ROW + 2.0 * GAP,
                y: 2.0 * GAP,
                w: logo.right() - ROW - 2.0 * GAP,
                h: ROW,
            };
            let free = Button::new("storage", cx.text("store.free-room")).icon(icons::WARNING);
            ui.button(room.middle(230.0, ROW), free, Action::Storage);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play => {
                if !self.lead.play(cx) {
                    self.enter(cx);
                }
            }
            Action::AskToDrop => {
                let (_, title) = self.lead.id_and_title(cx);
                let question = cx.say(&Message::new("title.drop-question").with("title", title));
                cx.push(Confirm::new(question, cx.text("title.drop"), {
                    let lead = self.lead.clone();
                    move |cx| lead.drop_game(cx)
                }));
            }
            Action::Show(tab) => self.show(tab, cx),
            Action::Open(entry) => entry.open(cx),
            Action::Storage => cx.push(StorageScreen::default()),
            Action::Settings => cx.push(SettingsScreen::default()),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back if self.tab != Tab::Play => self.show(Tab::Play, cx),
            Event::Back => {}
            Event::Key(Key::Command('o')) => cx.platform.pick_file(),
            _ => return false,
        }
        true
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.reload();
        let world = World::reached(cx.store.progress());
        cx.load_world(world);
        *self = Self {
            world: Some(world.id),
            lead: Lead::find(cx),
            unfinished: cx.store.unfinished(),
            tab: Tab::Play,
        };
    }
}
