//! What a screen is lent.

use std::collections::VecDeque;
use std::rc::Rc;

use super::assets::worlds::World;
use super::assets::{Assets, Part, Status};
use super::frame::NamedLevels;
use super::level_files::Remarks;
use super::report::Report;
use super::room_visit::RoomVisit;
use super::route::Route;
use super::sound::Sound;
use crate::gui::art::{Art, Scenery};
use crate::gui::draw::Theme;
use crate::gui::{Host, Navigation, Screen, Shell, widgets};
use crate::platform::{Input, Platform, System};
use crate::room::{Client, Request};
use crate::store::{Settings, Store, ThemeChoice};
use crate::text::{Language, Message};

/// How long one frame may spend on searching.
const WORK_SECONDS: f64 = 0.004;

/// What a screen with these actions describes itself to.
pub type Ui<'a, Action> = widgets::Ui<'a, Action, Context>;

/// Lets a screen open one that opens it in turn, without the two knowing of each other.
pub enum Opening {
    /// As if the player had pasted or dropped it.
    Input(Input),
    Screen(Route),
}

pub struct Context {
    pub platform: Box<dyn Platform>,
    pub system: System,
    pub store: Store,
    pub assets: Assets,
    pub shell: Shell,
    /// The one whose colours and music are in use.
    pub world: &'static World,
    /// What was wrong with the level files that were opened last.
    pub remarks: Remarks,
    /// Empty, unless the game is in a frame.
    pub named_levels: NamedLevels,
    /// The room that the player is in. Its lobby joins and leaves it.
    pub room: Option<RoomVisit>,
    /// What screens have asked the app to open.
    pub openings: VecDeque<Opening>,
    navigation: Vec<Navigation<Self>>,
}

impl Context {
    pub fn new(mut platform: Box<dyn Platform>, art: Art) -> Self {
        let (assets, theme) = (Assets::new(art), World::classic().theme(ThemeChoice::default()));
        let mut cx = Self {
            store: Store::new(platform.storage()),
            system: platform.system(),
            remarks: Remarks::default(),
            named_levels: NamedLevels::default(),
            shell: Shell::new(platform.now(), theme, Rc::clone(&assets.art)),
            platform,
            assets,
            world: World::classic(),
            room: None,
            openings: VecDeque::new(),
            navigation: Vec::new(),
        };
        cx.apply_settings();
        cx
    }

    pub fn art(&self) -> &Rc<Art> {
        &self.assets.art
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn theme_choice(&self) -> ThemeChoice {
        self.system.visit_theme.or(self.settings().theme).or(self.system.theme).unwrap_or_default()
    }

    /// The colours of `world`, as the player has asked for them.
    pub fn theme_of(&self, world: &'static World) -> &'static Theme {
        match self.theme_choice() {
            choice if !self.settings().high_contrast => world.theme(choice),
            ThemeChoice::Dark => &Theme::HIGH_CONTRAST_DARK,
            ThemeChoice::Light => &Theme::HIGH_CONTRAST_LIGHT,
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.update(change);
        self.apply_settings();
    }

    /// Picks up what another window, or an import, has stored.
    pub fn reload(&mut self) {
        self.store.refresh();
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        let settings = self.store.settings();
        let language = self.system.visit_language.or(settings.language);
        let language = language.unwrap_or(Language::of_locale(&self.system.locale));
        self.shell.reduces_motion = settings.reduced_motion.unwrap_or(self.system.reduced_motion);
        // One that failed is tried again only from the list, or each menu would repeat the complaint.
        let part = Part::Language(language);
        if self.assets.status(part) != Some(Status::Failed) && self.request(part) == Status::Here {
            (self.shell.language, self.store.language) = (language, language);
        }
    }

    /// Takes the answer to a request for a part.
    pub fn receive_part(&mut self, name: &str, part: Option<&'static [u8]>) {
        match self.assets.receive(name, part, self.shell.now) {
            Some(Part::Language(language)) if language.is_loaded() => self.apply_settings(),
            Some(Part::Language(language)) => self.complain(
                Message::new("app.language-unavailable").with("language", language.name()),
            ),
            _ => {}
        }
    }

    pub fn request(&mut self, part: Part) -> Status {
        self.assets.request(part, &mut *self.platform)
    }

    /// Asks for a world's art. A screen does so on entering, for each world that it shows.
    pub fn load_world(&mut self, world: &World) {
        self.request(Part::World(world.id));
    }

    /// Asks for the pictures and glyphs that have been missed. Returns whether any were at hand.
    pub fn fetch_pictures(&mut self) -> bool {
        self.assets.request_wanted(&mut *self.platform)
    }

    /// Dark or light as the player likes it, once it has loaded, unless they want none.
    pub fn scenery_of(&self, world: &World) -> Option<Scenery> {
        let is_wanted = !(self.settings().plain_background || self.settings().high_contrast);
        Some(self.assets.world(world).filter(|_| is_wanted)?.scenery(self.theme_choice()))
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings().muted && self.settings().volume > 0 {
            self.platform.play_sound(sound.samples(self.settings().volume));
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
        self.system.site.as_deref().or(self.settings().site.as_deref()).or(built_in)
    }

    /// The client of the room that the player is in.
    pub fn client(&self) -> Option<&Client> {
        self.room.as_ref().map(|visit| &visit.client)
    }

    pub fn send_to_room(&mut self, request: &Request) {
        self.room.iter_mut().for_each(|visit| visit.client.send(request));
    }

    pub fn say_copied(&mut self) {
        let is_link = self.site().is_some() || self.room.is_some();
        let key = if is_link { "app.link-copied" } else { "app.code-copied" };
        self.inform(Message::new(key));
    }

    pub fn text(&self, key: &str) -> &'static str {
        self.shell.text(key)
    }

    pub fn say(&self, message: &Message) -> String {
        self.shell.say(message)
    }

    pub fn inform(&mut self, message: Message) {
        self.shell.inform(message);
    }

    pub fn complain(&mut self, message: Message) {
        self.shell.complain(message);
    }

    pub fn announce(&self, text: &str) {
        self.shell.announce(text);
    }

    pub fn push(&mut self, screen: impl Screen<Self>) {
        self.navigation.push(Navigation::Push(Box::new(screen)));
    }

    pub fn open(&mut self, input: Input) {
        self.openings.push_back(Opening::Input(input));
    }

    /// Closes the screen on top, and opens that of `route`.
    pub fn switch_to(&mut self, route: Route) {
        self.pop();
        self.openings.push_back(Opening::Screen(route));
    }

    pub fn pop(&mut self) {
        self.navigation.push(Navigation::Pop);
    }

    pub fn replace(&mut self, screen: impl Screen<Self>) {
        self.navigation.push(Navigation::Replace(Box::new(screen)));
    }

    /// Gives one of its own actions to the screen that is on top after the changes asked for so far.
    pub fn answer(&mut self, action: impl std::any::Any) {
        self.navigation.push(Navigation::Answer(Box::new(action)));
    }

    pub fn scroll_to_top(&mut self) {
        self.navigation.push(Navigation::ScrollToTop);
    }

    pub fn go_home(&mut self) {
        self.navigation.push(Navigation::Home);
    }
}

impl Host for Context {
    type Route = Route;
    type Report = Report;

    fn navigation(&mut self) -> &mut Vec<Navigation<Self>> {
        &mut self.navigation
    }
}

impl AsRef<Shell> for Context {
    fn as_ref(&self) -> &Shell {
        &self.shell
    }
}

impl AsMut<Shell> for Context {
    fn as_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }
}
