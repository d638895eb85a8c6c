//! The first screen: one button that plays, and the other ways in behind it.

use macroquad::math::{Rect, vec2};

use super::calendar::Calendar;
use super::campaign::CampaignMap;
use super::editor::open_editor;
use super::help::Help;
use super::lab::Lab;
use super::language_list::LanguageList;
use super::level_list::LevelList;
use super::logo::draw_logo;
use super::play::{continue_latest, resume_or_start, title_of};
use super::quick_play::{self, QuickPlay};
use super::race_menu::RaceMenu;
use super::settings::SettingsScreen;
use super::statistics::Statistics;
use super::storage::StorageScreen;
use crate::app::assets::worlds::World;
use crate::app::board::faces::Face;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::dates::day_and_month;
use crate::app::widgets::results::{best_results, draw_unfinished_badge};
use crate::game::{Marathon, Mode, Place, campaign};
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen, Style};
use crate::platform::Key;
use crate::store::{Record, Unfinished};
use crate::text::Message;

const WIDTH: f32 = 380.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    Campaign,
    Quick,
    QuickOptions,
    Daily,
    Marathon,
    Race,
    Levels,
    Open,
    Editor,
    Lab,
    Statistics,
    Storage,
    Language,
    Settings,
    Help,
}

/// Where the large button leads.
#[derive(Default)]
enum Lead {
    /// To the unfinished game with this title.
    Unfinished(String),
    /// To this level of the campaign.
    Stage(usize),
    /// The whole campaign is won.
    #[default]
    Quick,
}

#[derive(Default)]
pub struct Menu {
    /// That of the campaign's next level.
    world: Option<&'static str>,
    lead: Lead,
    unfinished: Unfinished,
}

impl Menu {
    /// Whether a mode leads back to an unfinished game.
    fn has_game(&self, mode: Action, cx: &Context) -> bool {
        match mode {
            Action::Quick => self.unfinished.has(&Place::Quick),
            Action::Daily => self.unfinished.has(&Place::Daily(cx.platform.today())),
            Action::Marathon => self.unfinished.has(&Place::Marathon),
            _ => false,
        }
    }

    /// The line under the name of a mode.
    fn about(&self, mode: Action, cx: &Context) -> String {
        let (today, stages) = (cx.platform.today(), campaign::stages());
        let best_run = cx.store.progress().record(Marathon::record_key(cx.settings().relaxed));
        cx.say(&match (mode, best_run) {
            _ if self.has_game(mode, cx) => Message::new("play.unfinished"),
            (Action::Campaign, _) => Message::new("app.stars")
                .with("earned", cx.store.progress().stars(stages))
                .with("all", 3 * stages.len()),
            (Action::Daily, _) => {
                let key = if cx.store.progress().daily(today).is_some() {
                    "menu.daily-done"
                } else {
                    "menu.daily-new"
                };
                Message::new(key).with("date", day_and_month(today, &cx.shell))
            }
            (Action::Race, _) => Message::new("race.about"),
            (Action::Marathon, Some(run)) => return best_results(Record { time: None, ..run }, cx),
            (Action::Marathon, None) => Message::new("app.marathon-about"),
            _ => return quick_play::summary(cx),
        })
    }

    fn add_play(&self, ui: &mut Ui<Action>, rect: Rect) {
        let cx = ui.cx;
        let (id, title) = match &self.lead {
            Lead::Unfinished(title) => ("continue", title.clone()),
            Lead::Stage(index) => {
                let name = cx.text(&format!("campaign.level.{}", campaign::stages()[*index].id));
                ("play", format!("{} · {name}", index + 1))
            }
            Lead::Quick => ("play", cx.text("app.quick").to_owned()),
        };
        let word = cx.text(&format!("menu.{id}"));
        ui.shadow(rect, 16.0, 8.0);
        ui.button(
            rect,
            Button::new(id, format!("{word}: {title}")).blank().primary(true),
            Action::Play,
        );
        let mut inside = rect.inset(MARGIN, 0.0).middle(rect.w, 56.0).offset(vec2(0.0, -2.0));
        let style = TextStyle::title(ink::ON_GOLD);
        let mut line = inside.take_top(36.0).middle(style.width(word) + 35.0, 36.0);
        ui.icon(icons::PLAY, line.take_left(34.0).center() - vec2(4.0, 0.0), 28.0, ink::ON_GOLD);
        ui.label(word, line, style);
        ui.label(&title, inside, TextStyle::caption(ink::ON_GOLD).bold().centred());
    }

    fn add_mode(
        &self,
        ui: &mut Ui<Action>,
        mut rect: Rect,
        (id, emoji, action): (&str, char, Action),
    ) {
        let (cx, theme) = (ui.cx, ui.theme);
        let key =
            if action == Action::Race { "race.title".to_owned() } else { format!("app.{id}") };
        let (name, about) = (cx.text(&key), self.about(action, cx));
        let options = (action == Action::Quick).then(|| rect.take_right(ROW + 4.0).take_right(ROW));
        ui.button(rect, Button::new(id, format!("{name}, {about}")).blank().quiet(), action);
        if let Some(options) = options {
            let button = Button::new("quick-options", cx.text("menu.quick-options"));
            ui.button(options, button.icon_only(icons::SETTINGS).quiet(), Action::QuickOptions);
        }
        let mut inside = rect.inset(GAP, 0.0).middle(rect.w, 40.0).offset(vec2(0.0, -1.5));
        ui.picture(
            Face::Picture(emoji),
            inside.take_left(44.0).center() - vec2(3.0, 0.0),
            32.0,
            1.0,
        );
        ui.label(name, inside.take_top(22.0), TextStyle::body(theme.text).bold());
        ui.label(&about, inside, TextStyle::caption(theme.muted));
        if self.has_game(action, cx) {
            draw_unfinished_badge(ui, rect);
        }
    }

    fn add_choices(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let cx = ui.cx;
        let mut top = column.row(if cx.shell.size.y < 600.0 { 68.0 } else { 84.0 });
        let beside = (column.w > WIDTH).then(|| top.take_right(top.w.midpoint(GAP)));
        self.add_play(ui, top);
        column.take_top(if cx.shell.size.y < 600.0 { 0.0 } else { GAP });
        let modes = [
            ("race", '🚀', Action::Race),
            ("campaign", '⭐', Action::Campaign),
            ("quick", '⚡', Action::Quick),
            ("daily", '🌻', Action::Daily),
            ("marathon", '🐢', Action::Marathon),
        ];
        let (across, height) = if column.w > WIDTH {
            (2, 54.0)
        } else {
            (1, (cx.shell.size.y / 14.0).clamp(46.0, 58.0))
        };
        let beside = beside.map(|mut rect| rect.take_right(rect.w - GAP));
        let below = column.grid(modes.len() - usize::from(beside.is_some()), across, height);
        for (rect, mode) in beside.into_iter().chain(below).zip(modes) {
            self.add_mode(ui, rect, mode);
        }
        let tools = [
            ("levels", "app.levels", icons::GRID, Action::Levels),
            ("open", "app.open", icons::FOLDER, Action::Open),
            ("editor", "editor.title", icons::PENCIL, Action::Editor),
            ("lab", "app.lab", icons::FLASK, Action::Lab),
        ];
        let tool =
            |(id, key, icon, action)| (Button::new(id, cx.text(key)).icon(icon).quiet(), action);
        ui.buttons(column.row(ROW + 10.0), tools.map(tool));
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_open = key == Key::Command('o');
        if is_open {
            cx.platform.pick_file();
        }
        is_open
    }
}

/// Small buttons in the corners of `bar`.
fn add_corners(ui: &mut Ui<Action>, mut bar: Rect) {
    let cx = ui.cx;
    let language = Button::new("language", cx.text("app.language")).icon_only(icons::GLOBE);
    ui.button(bar.take_left(ROW), language.quiet(), Action::Language);
    let corners = [
        ("statistics", "menu.statistics", icons::CHART, Action::Statistics),
        ("settings", "app.settings", icons::SETTINGS, Action::Settings),
        ("help", "app.help", icons::HELP, Action::Help),
    ];
    let corner =
        |(id, key, icon, action)| (Button::new(id, cx.text(key)).icon_only(icon).quiet(), action);
    ui.buttons(bar.take_right(3.0 * ROW + 2.0 * GAP), corners.map(corner));
    if cx.store.has_unwritten() {
        let (free, room) =
            (Button::new("storage", cx.text("store.free-room")), bar.inset(GAP, 0.0));
        let (free, width) = if room.w < 230.0 {
            (free.icon_only(icons::WARNING), ROW)
        } else {
            (free.icon(icons::WARNING), 230.0)
        };
        ui.button(room.middle(width, ROW), free, Action::Storage);
    }
}

impl Screen<Context> for Menu {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Title
    }

    fn style(&self) -> Style {
        Style { world: self.world, ..Style::default() }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, mut body) = (ui.cx, ui.cx.shell.window());
        let bar = body.take_top(ROW + 1.5 * GAP).inset(1.5 * GAP, 0.0).take_bottom(ROW);
        if cx.shell.size.x > cx.shell.size.y * 1.2 {
            let (mut both, width) =
                (body.middle(1040.0, body.h), if cx.shell.is_short() { 470.0 } else { WIDTH });
            let choices = both.take_right((width + 2.0 * MARGIN).min(both.w * 0.7));
            draw_logo(ui, both.inset(MARGIN, MARGIN));
            ui.centred(choices, width, |ui, column| self.add_choices(ui, column));
        } else {
            ui.centred(body, WIDTH, |ui, column| {
                draw_logo(ui, column.row((cx.shell.size.y - 610.0).clamp(80.0, 300.0)));
                self.add_choices(ui, column);
            });
        }
        add_corners(ui, bar);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &self.lead) {
            (Action::Play, Lead::Unfinished(_)) => {
                if !continue_latest(cx) {
                    self.enter(cx);
                }
            }
            (Action::Play, Lead::Stage(index)) => {
                resume_or_start(&Mode::Campaign(campaign::stages()[*index].id.to_owned()), cx);
            }
            (Action::Play | Action::Quick, _) => quick_play::play(cx),
            (Action::Campaign, _) => cx.push(CampaignMap::default()),
            (Action::QuickOptions, _) => cx.push(QuickPlay::default()),
            (Action::Daily, _) => cx.push(Calendar::default()),
            (Action::Marathon, _) => {
                resume_or_start(&Mode::Marathon(Marathon::new(cx.platform.random())), cx);
            }
            (Action::Race, _) => cx.push(RaceMenu::default()),
            (Action::Levels, _) => cx.push(LevelList::default()),
            (Action::Open, _) => cx.platform.pick_file(),
            (Action::Editor, _) => open_editor(cx),
            (Action::Lab, _) => cx.push(Lab::default()),
            (Action::Statistics, _) => cx.push(Statistics::default()),
            (Action::Storage, _) => cx.push(StorageScreen::default()),
            (Action::Language, _) => cx.push(LanguageList::default()),
            (Action::Settings, _) => cx.push(SettingsScreen::default()),
            (Action::Help, _) => cx.push(Help),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => {}
            Event::Key(key) => return self.press_key(key, cx),
            _ => return false,
        }
        true
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.reload();
        let world = World::reached(cx.store.progress());
        cx.load_world(world);
        self.world = Some(world.id);
        let saved = cx.store.latest_game().map(|(game, _)| Lead::Unfinished(title_of(&game, cx)));
        self.lead = saved.or(cx.store.progress().next_stage().map(Lead::Stage)).unwrap_or_default();
        self.unfinished = cx.store.unfinished();
    }
}
