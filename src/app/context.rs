//! What every screen shares: the platform, the stored things, the time and the way to other screens.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::assets::languages::{Arrival, Languages};
use super::assets::supplies::Supplies;
use super::assets::worlds::{Gallery, World};
use super::level_files::Remarks;
use super::report::Report;
use super::sound::Sound;
use crate::gui::art::Scenery;
use crate::gui::{Host, Navigation, Screen, Shell, widgets};
use crate::platform::{Platform, System};
use crate::room::Client;
use crate::store::{Progress, Settings, Store, ThemeChoice};
use crate::text::{Language, Message};

/// How long one frame may spend on searching.
const WORK_SECONDS: f64 = 0.004;

/// What a screen with these actions describes itself to.
pub type Ui<'a, Action> = widgets::Ui<'a, Action, Context>;

/// The player stays in a room for as long as a screen holds this.
pub type SharedClient = Rc<RefCell<Client>>;

pub struct Context {
    pub platform: Box<dyn Platform>,
    pub store: Store,
    pub system: System,
    /// What was wrong with the level files that were opened last.
    pub remarks: Remarks,
    /// As last read from the store.
    pub progress: Progress,
    pub gallery: Gallery,
    pub supplies: Supplies,
    pub languages: Languages,
    /// The client that has the socket.
    pub room: Option<SharedClient>,
    /// The one whose colours are worn.
    world: &'static World,
    settings: Settings,
    shell: Shell,
    navigation: Vec<Navigation<Self>>,
}

impl Context {
    pub fn new(mut platform: Box<dyn Platform>) -> Self {
        let mut cx = Self {
            store: Store::new(platform.storage()),
            system: platform.system(),
            remarks: Remarks::default(),
            shell: Shell::new(platform.now(), World::classic().theme(ThemeChoice::default())),
            platform,
            progress: Progress::default(),
            gallery: Gallery::default(),
            supplies: Supplies::default(),
            languages: Languages::default(),
            room: None,
            world: World::classic(),
            settings: Settings::default(),
            navigation: Vec::new(),
        };
        cx.reload();
        cx
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let settings = self.store.update(change);
        self.adopt(settings);
    }

    /// Picks up what another window, or an import, has stored.
    pub fn reload(&mut self) {
        self.progress = self.store.get().unwrap_or_default();
        let settings = self.store.get().unwrap_or_default();
        self.adopt(settings);
    }

    fn adopt(&mut self, settings: Settings) {
        self.shell.theme = self.world.theme(settings.theme);
        let language = settings.language.unwrap_or(Language::of_locale(&self.system.locale));
        if self.languages.request(language, &mut *self.platform) == Arrival::Here {
            self.shell.language = language;
        }
        self.shell.reduces_motion = settings.reduced_motion.unwrap_or(self.system.reduced_motion);
        self.settings = settings;
    }

    /// Takes the answer to a request for a part.
    pub fn receive_part(&mut self, name: &str, part: Option<&'static [u8]>) {
        self.gallery.receive(name, part);
        self.supplies.receive(name, part, self.shell.now);
        match self.languages.receive(name, part) {
            Some(language) if language.is_loaded() => self.adopt(self.settings.clone()),
            Some(language) => self.complain(
                Message::new("app.language-unavailable").with("language", language.name()),
            ),
            None => {}
        }
    }

    /// The world on show.
    pub fn world(&self) -> &'static World {
        self.world
    }

    /// Takes on the colours of `world`, and perhaps its scenery.
    pub fn wear(&mut self, world: &'static World, has_scenery: bool) {
        self.world = world;
        self.shell.theme = world.theme(self.settings.theme);
        self.shell.scenery = self.scenery_of(world).filter(|_| has_scenery);
    }

    /// Asks for a world's art. A screen does so on entering, for each world that it shows.
    pub fn load_world(&mut self, world: &World) {
        self.gallery.request(world, &mut *self.platform);
    }

    /// Asks for the pictures and glyphs that have been missed. Returns whether any were at hand.
    pub fn fetch_pictures(&mut self) -> bool {
        self.supplies.fetch(&mut *self.platform, self.shell.now)
    }

    /// Dark or light as the player likes it, once it has loaded.
    pub fn scenery_of(&self, world: &World) -> Option<Scenery> {
        Some(self.gallery.art(world)?.scenery(self.settings.theme))
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.platform.play_sound(sound.samples(self.settings.volume));
        }
    }

    /// Calls `slice` until it gives a result or this frame's time for work is up.
    pub fn work<T>(&self, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
        let deadline = self.platform.now() + WORK_SECONDS;
        loop {
            let result = slice();
            if result.is_some() || self.platform.now() >= deadline {
                return result;
            }
        }
    }

    /// The game's address on the web: the page's own, or else the one in the settings, or else the
    /// one that it was built with.
    pub fn site(&self) -> Option<&str> {
        let built_in = option_env!("LIANLIANKAN_SITE").filter(|site| !site.is_empty());
        self.system.site.as_deref().or(self.settings.site.as_deref()).or(built_in)
    }

    pub fn say_copied(&mut self) {
        let is_link = self.site().is_some() || self.room.is_some();
        let key = if is_link { "app.link-copied" } else { "app.code-copied" };
        self.inform(Message::new(key));
    }

    pub fn push(&mut self, screen: impl Screen<Self>) {
        self.navigation.push(Navigation::Push(Box::new(screen)));
    }

    pub fn pop(&mut self) {
        self.navigation.push(Navigation::Pop);
    }

    pub fn scroll_to_top(&mut self) {
        self.navigation.push(Navigation::ScrollToTop);
    }

    pub fn go_home(&mut self) {
        self.navigation.push(Navigation::Home);
    }
}

impl Host for Context {
    type Report = Report;

    fn navigation(&mut self) -> &mut Vec<Navigation<Self>> {
        &mut self.navigation
    }
}

impl Deref for Context {
    type Target = Shell;

    fn deref(&self) -> &Shell {
        &self.shell
    }
}

impl DerefMut for Context {
    fn deref_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }
}
