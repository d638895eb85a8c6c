//! The player's preferences, and carrying progress elsewhere.

use macroquad::math::{Rect, vec2};

use super::backups;
use super::language_list::LanguageList;
use super::storage::StorageScreen;
use crate::app::board::Tile;
use crate::app::board::faces::Faces;
use crate::app::context::{Context, Ui};
use crate::app::level_files::type_of;
use crate::app::route::Route;
use crate::app::sound::{Sound, preview};
use crate::app::widgets::sharing::{add_site_setting, ask_for_site};
use crate::board::Kind;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen};
use crate::level::FileType;
use crate::platform::OpenedFile;
use crate::store::{Settings, ThemeChoice, TileSet};
use crate::text::Message;

const VOLUME_STEP: u8 = 10;

/// Finds one switch among the settings.
type Switch = fn(&mut Settings) -> &mut bool;

const DISPLAY_SWITCHES: [(&str, Switch); 3] = [
    ("settings.large-text", |settings| &mut settings.large_text),
    ("settings.high-contrast", |settings| &mut settings.high_contrast),
    ("settings.plain-background", |settings| &mut settings.plain_background),
];

const PLAY_SWITCHES: [(&str, Switch); 6] = [
    ("app.relaxed", |settings| &mut settings.relaxed),
    ("settings.hide-clock", |settings| &mut settings.hide_clock),
    ("app.highlight-kind", |settings| &mut settings.highlight_kind),
    ("app.open-pairs", |settings| &mut settings.show_open_pairs),
    ("app.auto-shuffle", |settings| &mut settings.auto_shuffle),
    ("app.warn-lost", |settings| &mut settings.warn_when_lost),
];

pub enum Change {
    Language,
    /// `None` follows the system.
    Theme(Option<ThemeChoice>),
    FullScreen,
    Tiles(TileSet),
    Volume(u8),
    Music(u8),
    Mute(bool),
    ReduceMotion(bool),
    /// It holds the new value, since another window may have changed the stored one.
    Set(Switch, bool),
    Site,
    Export,
    Storage,
    Import,
}

#[derive(Default)]
pub struct SettingsScreen {
    /// Whether the next file is the one that Import asked for.
    is_importing: bool,
}

pub fn toggle_mute(cx: &mut Context) {
    set_muted(!cx.settings().muted, cx);
}

fn set_muted(is_muted: bool, cx: &mut Context) {
    cx.change_settings(|settings| settings.muted = is_muted);
    let key = if is_muted { "app.sound-off" } else { "app.sound-on" };
    cx.inform(Message::new(key));
}

/// The last part of `key` is its id.
fn add_switch(ui: &mut Ui<Change>, column: &mut Rect, (key, switch): (&str, Switch)) {
    let (id, is_on) =
        (key.rsplit('.').next().unwrap_or(key), *switch(&mut ui.cx.settings().clone()));
    ui.switch(column.take_top(ROW), id, ui.cx.text(key), is_on, Change::Set(switch, !is_on));
}

fn draw_looks(ui: &mut Ui<Change>, column: &mut Rect) {
    let (cx, settings) = (ui.cx, ui.cx.settings());
    ui.caption(column, cx.text("app.language"));
    let language = Button::new("language", cx.shell.language.name()).icon(icons::GLOBE);
    ui.button(column.row(ROW), language, Change::Language);
    let themes = [
        ("system", "settings.system", None),
        ("dark", "app.dark", Some(ThemeChoice::Dark)),
        ("light", "app.light", Some(ThemeChoice::Light)),
    ];
    let chosen = cx.system.visit_theme.or(settings.theme);
    let themes = themes.map(|(id, key, theme)| {
        (Button::new(id, cx.text(key)).selected(theme == chosen), Change::Theme(theme))
    });
    ui.choice(column, cx.text("app.theme"), themes);
    ui.caption(column, cx.text("settings.display"));
    for switch in DISPLAY_SWITCHES {
        add_switch(ui, column, switch);
    }
    let (label, is_on) = (cx.text("app.reduced-motion"), cx.shell.reduces_motion);
    ui.switch(column.row(ROW), "reduced-motion", label, is_on, Change::ReduceMotion(!is_on));
    if !cx.system.lacks_full_screen {
        let button =
            Button::new("full-screen", cx.text("settings.full-screen")).icon(icons::FULL_SCREEN);
        ui.button(column.row(ROW), button, Change::FullScreen);
    }
    ui.caption(column, cx.text("app.tiles"));
    let sets = [
        ("pictures", TileSet::Pictures),
        ("mahjong", TileSet::Mahjong),
        ("letters", TileSet::Letters),
    ];
    for (rect, (id, set)) in column.row(92.0).columns(3).into_iter().zip(sets) {
        let (name, faces) = (
            cx.text(&format!("app.{id}")),
            Faces::of_set(set).with_numerals(settings.corner_numerals),
        );
        ui.button(
            rect,
            Button::new(id, name).blank().selected(set == settings.tiles),
            Change::Tiles(set),
        );
        let mut inside = rect.inset(4.0, GAP);
        let style = TextStyle::caption(ui.theme.text).bold().centred();
        ui.label(name, inside.take_bottom(24.0), style);
        for (kind, side) in [-20.0, 20.0].into_iter().enumerate() {
            Tile::new(
                Some(faces.of(Kind::new(kind))),
                inside.center() + vec2(side, 0.0),
                vec2(40.0, 47.0),
            )
            .draw(ui);
        }
    }
    add_switch(ui, column, ("settings.corner-numerals", |settings| &mut settings.corner_numerals));
}

fn add_volume(ui: &mut Ui<Change>, rect: Rect, id: &str, volume: u8, change: fn(u8) -> Change) {
    let volume = volume.min(100);
    let steps = [
        (volume > 0).then(|| change(volume.saturating_sub(VOLUME_STEP))),
        (volume < 100).then(|| change((volume + VOLUME_STEP).min(100))),
    ];
    ui.stepper(rect, id, ui.cx.text(&format!("app.{id}")), &format!("{volume}%"), steps);
}

fn draw_rest(ui: &mut Ui<Change>, column: &mut Rect) {
    let (cx, settings) = (ui.cx, ui.cx.settings());
    ui.caption(column, cx.text("app.sound"));
    add_volume(ui, column.row(ROW), "volume", settings.volume, Change::Volume);
    add_volume(ui, column.take_top(ROW), "music", settings.music, Change::Music);
    ui.switch(
        column.take_top(ROW),
        "mute",
        cx.text("app.mute"),
        settings.muted,
        Change::Mute(!settings.muted),
    );
    if !cx.system.lacks_vibration {
        add_switch(ui, column, ("settings.vibration", |settings| &mut settings.vibration));
    }
    ui.caption(column, cx.text("app.in-play"));
    for switch in PLAY_SWITCHES {
        add_switch(ui, column, switch);
    }
    column.take_top(GAP);
    add_site_setting(ui, column, Change::Site);
    let export = (Button::new("export", cx.text("app.export")).icon(icons::EXPORT), Change::Export);
    let import = (Button::new("import", cx.text("app.import")).icon(icons::IMPORT), Change::Import);
    ui.choice(column, cx.text("app.progress"), [export, import]);
    let is_full = cx.store.has_unwritten();
    let label = cx.text(if is_full { "store.free-room" } else { "store.storage" });
    let storage = Button::new("storage", label).icon(icons::FOLDER).primary(is_full);
    ui.button(column.row(ROW), storage, Change::Storage);
    if cx.system.may_evict {
        let style = TextStyle::caption(ui.theme.muted);
        ui.prose(column, cx.text("store.may-evict"), style);
    }
}

impl SettingsScreen {
    fn open_file(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        let is_wanted = std::mem::take(&mut self.is_importing) && type_of(file) == FileType::Backup;
        if is_wanted {
            match backups::read(file) {
                Ok(backup) => backups::import(vec![backup], cx),
                Err(problem) => cx.complain(problem),
            }
        }
        is_wanted
    }
}

impl Screen<Context> for SettingsScreen {
    type Action = Change;

    fn route(&self, _cx: &Context) -> Route {
        Route::Settings
    }

    fn view(&self, ui: &mut Ui<Change>) {
        let title = ui.cx.text("app.settings");
        let (_, body) = ui.header(title);
        ui.two_columns(body, draw_looks, draw_rest);
    }

    fn act(&mut self, change: Change, cx: &mut Context) {
        self.is_importing = matches!(change, Change::Import);
        match change {
            Change::Language => cx.push(LanguageList::default()),
            Change::Theme(theme) => {
                cx.system.visit_theme = None;
                cx.change_settings(|settings| settings.theme = theme);
            }
            Change::FullScreen => cx.platform.toggle_full_screen(),
            Change::Tiles(tiles) => cx.change_settings(|settings| settings.tiles = tiles),
            Change::Volume(volume) => {
                cx.change_settings(|settings| (settings.volume, settings.muted) = (volume, false));
                cx.sound(Sound::Link(1));
            }
            Change::Music(volume) => {
                cx.change_settings(|settings| (settings.music, settings.muted) = (volume, false));
                let bar = preview(&cx.world.tune, volume);
                cx.platform.stop_music();
                cx.platform.play_music(bar, 0.0);
            }
            Change::Mute(is_muted) => set_muted(is_muted, cx),
            Change::ReduceMotion(is_on) => {
                cx.change_settings(|settings| settings.reduced_motion = Some(is_on));
            }
            Change::Set(switch, is_on) => cx.change_settings(|settings| *switch(settings) = is_on),
            Change::Site => ask_for_site(cx),
            Change::Storage => cx.push(StorageScreen::default()),
            Change::Export => backups::export(cx),
            Change::Import => cx.platform.pick_file(),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.reload();
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let Event::Files([file]) = event else { return false };
        self.open_file(file, cx)
    }
}
