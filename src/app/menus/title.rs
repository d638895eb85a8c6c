//! The first screen.

use lianliankan::internal::game::{Marathon, Mode, Place, campaign};
use lianliankan::internal::store::{Record, Unfinished};
use lianliankan::internal::text::{Language, Message};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::campaign_map::{CampaignMap, stars_earned};
use super::daily_choice::open_daily;
use super::level_list::LevelList;
use super::quick_play::QuickPlay;
use crate::app::board_view::Tile;
use crate::app::context::{Context, Ui};
use crate::app::editor::open_editor;
use crate::app::faces::Face;
use crate::app::help::open_help;
use crate::app::lab::Lab;
use crate::app::play::{continue_latest, resume_or_start, title_of};
use crate::app::results::{best_results, draw_unfinished_badge};
use crate::app::settings::SettingsScreen;
use crate::app::worlds::World;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::platform::Key;

const WIDTH: f32 = 440.0;
const SEAL_RED: Color = Color::from_hex(0xd8_3f33);

#[derive(Clone, Copy)]
pub enum Choice {
    Continue,
    Campaign,
    Quick,
    Daily,
    Marathon,
    Levels,
    Open,
    Editor,
    Lab,
    Language,
    Settings,
    Help,
}

#[derive(Default)]
pub struct Menu {
    world: Option<&'static World>,
    /// The title of the game that "Continue" resumes.
    saved: Option<String>,
    unfinished: Unfinished,
}

impl Menu {
    /// Whether the tile of a mode leads back to an unfinished game.
    fn has_game(&self, mode: Choice, cx: &Context) -> bool {
        match mode {
            Choice::Quick => self.unfinished.has(&Place::Quick),
            Choice::Daily => self.unfinished.has(&Place::Daily(cx.platform.today())),
            Choice::Marathon => self.unfinished.has(&Place::Marathon),
            _ => false,
        }
    }

    /// The line under the name of a mode.
    fn about(&self, mode: Choice, cx: &Context) -> String {
        let streak = cx.progress.streak(cx.platform.today());
        let best_run = cx.progress.record(Marathon::record_key(cx.settings().relaxed));
        cx.say(&match (mode, best_run) {
            _ if self.has_game(mode, cx) => Message::new("play.unfinished"),
            (Choice::Campaign, _) => Message::new("app.stars")
                .with("earned", stars_earned(campaign::stages(), cx))
                .with("all", 3 * campaign::stages().len()),
            (Choice::Daily, _) if streak > 0 => Message::new("app.streak").with("days", streak),
            (Choice::Daily, _) => Message::new("app.daily-about"),
            (Choice::Marathon, Some(run)) => return best_results(Record { time: None, ..run }, cx),
            (Choice::Marathon, None) => Message::new("app.marathon-about"),
            _ => Message::new("app.quick-about"),
        })
    }

    fn draw_choices(&self, ui: &mut Ui<Choice>, column: &mut Rect) {
        let cx = ui.cx;
        if let Some(title) = &self.saved {
            let label = cx.say(&Message::new("app.continue").with("title", title));
            ui.button(
                column.row(ROW + 6.0),
                Button::new("continue", label).icon(icons::PLAY).primary(true),
                Choice::Continue,
            );
        }
        let modes = [
            ("campaign", '🏮', Choice::Campaign),
            ("quick", '⚡', Choice::Quick),
            ("daily", '🌻', Choice::Daily),
            ("marathon", '🐢', Choice::Marathon),
        ];
        let height = if cx.is_short() { 68.0 } else { 120.0 };
        for (rect, (id, emoji, choice)) in column.grid(4, 2, height).into_iter().zip(modes) {
            let (name, about) = (cx.text(&format!("app.{id}")), self.about(choice, cx));
            ui.button(rect, Button::new(id, format!("{name}, {about}")).blank(), choice);
            draw_mode(ui, rect.inset(GAP, GAP), emoji, name, &about);
            if self.has_game(choice, cx) {
                draw_unfinished_badge(ui, rect);
            }
        }
        let tool =
            |id, icon, choice| (Button::new(id, cx.text(&format!("app.{id}"))).icon(icon), choice);
        ui.buttons(
            column.row(ROW + 16.0),
            [
                tool("levels", icons::GRID, Choice::Levels),
                tool("open", icons::FOLDER, Choice::Open),
                (
                    Button::new("editor", cx.text("editor.title")).icon(icons::PENCIL),
                    Choice::Editor,
                ),
                tool("lab", icons::FLASK, Choice::Lab),
            ],
        );
        let other_language = Button::new("language", other(cx.language).text("app.language-name"))
            .icon(icons::GLOBE);
        let row = [
            (other_language, Choice::Language),
            tool("settings", icons::SETTINGS, Choice::Settings),
            tool("help", icons::HELP, Choice::Help),
        ];
        ui.buttons(column.row(ROW), row);
    }
}

fn other(language: Language) -> Language {
    if language == Language::English { Language::Chinese } else { Language::English }
}

fn draw_mode(ui: &mut Ui<Choice>, mut rect: Rect, emoji: char, name: &str, about: &str) {
    let (mut title, mut caption) =
        (TextStyle::heading(ui.theme.text), TextStyle::caption(ui.theme.muted));
    let picture = if rect.h > 80.0 {
        (title, caption) = (title.centred(), caption.centred());
        rect.take_top(52.0)
    } else {
        title = TextStyle::body(ui.theme.text).bold();
        rect.take_left(46.0)
    };
    ui.picture(
        Face::Picture(emoji),
        picture.center() - vec2(0.0, 1.0),
        picture.size().min_element() - GAP,
        1.0,
    );
    ui.label(name, rect.take_top(25.0), title);
    ui.label(about, rect, caption);
}

/// The name as three tiles, of which the two equal ones are linked over the top.
fn draw_logo(ui: &mut Ui<Choice>, rect: Rect) {
    let side = (rect.w / 3.6).min(rect.h / 2.75).min(132.0);
    let (cell, middle) = (vec2(side, side * 1.2), rect.center() - vec2(0.0, side * 0.16));
    let at = |index: f32| middle + vec2((index - 1.0) * side * 1.06, 0.0);
    let rise = vec2(0.0, -side * 0.88);
    let link = [at(0.0), at(0.0) + rise, at(1.0) + rise, at(1.0)];
    ui.glowing_line(&link, side * 0.085);
    for (index, character) in ["连", "连", "看"].into_iter().enumerate() {
        let mut tile = Tile::new(None, at(index as f32), cell);
        tile.colours = if index < 2 { Tile::GOLD } else { tile.colours };
        ui.shadow(tile.body(), tile.radius(), side * 0.1);
        tile.draw(ui);
        let colour = if index < 2 { SEAL_RED } else { Color::from_hex(0x17_6b5c) };
        ui.text(
            character,
            tile.top().center(),
            TextStyle::sized((side * 0.66).round(), colour).bold().centred(),
        );
    }
    let (theme, tagline) = (ui.theme, ui.cx.text("app.tagline"));
    let mut below = Rect { y: middle.y + side * 0.72, ..rect };
    let name =
        if side > 100.0 { TextStyle::display(theme.text) } else { TextStyle::title(theme.text) };
    ui.label("Lianliankan", below.take_top(name.line_height()), name.centred());
    ui.label(tagline, below.take_top(24.0), TextStyle::body(theme.muted).centred());
}

impl Screen<Context> for Menu {
    type Action = Choice;

    fn name(&self) -> &'static str {
        "menu"
    }

    fn look(&self, _cx: &Context) -> Option<&'static str> {
        self.world.map(|world| world.id)
    }

    fn view(&self, ui: &mut Ui<Choice>) {
        let (size, window) = (ui.cx.size, ui.cx.window());
        if size.x > size.y * 1.2 {
            let mut both = window.middle(1040.0, size.y);
            let choices = both.take_right((WIDTH + 2.0 * MARGIN).min(both.w * 0.66));
            draw_logo(ui, both.inset(MARGIN, MARGIN));
            ui.centred(choices, WIDTH, |ui, column| self.draw_choices(ui, column));
        } else {
            ui.centred(window, WIDTH, |ui, column| {
                draw_logo(ui, column.row((size.y - 480.0).clamp(190.0, 300.0)));
                self.draw_choices(ui, column);
            });
        }
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Continue => {
                if !continue_latest(cx) {
                    self.enter(cx);
                }
            }
            Choice::Campaign => cx.push(CampaignMap::default()),
            Choice::Quick => cx.push(QuickPlay::default()),
            Choice::Daily => open_daily(cx),
            Choice::Marathon => {
                resume_or_start(&Mode::Marathon(Marathon::new(cx.platform.random())), cx);
            }
            Choice::Levels => cx.push(LevelList::default()),
            Choice::Open => cx.platform.pick_file(),
            Choice::Editor => open_editor(cx),
            Choice::Lab => cx.push(Lab::default()),
            Choice::Language => {
                let language = Some(other(cx.language));
                cx.change_settings(|settings| settings.language = language);
                self.enter(cx);
            }
            Choice::Settings => cx.push(SettingsScreen::default()),
            Choice::Help => open_help("menu", cx),
        }
    }

    fn back(&mut self, _cx: &mut Context) {}

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_open = key == Key::Command('o');
        if is_open {
            cx.platform.pick_file();
        }
        is_open
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.reload();
        let world = World::reached(&cx.progress);
        cx.load_world(world);
        self.world = Some(world);
        self.saved = cx.store.latest_game().map(|(game, _)| title_of(&game, cx));
        self.unfinished = cx.store.unfinished();
    }
}
