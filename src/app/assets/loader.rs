//! Asks for each part once, takes the answers, and tries again after a failure.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use super::languages;
use super::part::Part;
use super::worlds::{World, WorldArt};
use crate::gui::art::{Art, ArtPart};
use crate::platform::{Platform, Shrunk};

/// How long after a failure a part may be asked for again, in seconds.
const RETRY_SECONDS: f64 = 5.0;
/// How long after asking for a world a board may still wait for it.
const WORLD_WAIT_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Coming,
    Here,
    Failed,
}

/// Whether a board can be shown in a world.
pub enum Readiness {
    /// It deals from this pool, which is empty if the art is not to be had.
    Ready(&'static str),
    /// It should wait, for at most so many seconds.
    Within(f64),
}

struct Request {
    part: Part,
    status: Status,
    /// When it took that status.
    since: f64,
}

pub struct Assets {
    /// The shell and each canvas share it, to measure and draw with.
    pub art: Rc<Art>,
    /// By their parts' file names.
    requests: HashMap<String, Request>,
    worlds: HashMap<&'static str, WorldArt>,
    /// What has been made of each batch of the player's image files, until the picker takes it.
    pub shrunk_photos: VecDeque<Vec<Shrunk>>,
}

impl Assets {
    pub fn new(art: Art) -> Self {
        let (requests, worlds, shrunk_photos) = Default::default();
        Self { art: Rc::new(art), requests, worlds, shrunk_photos }
    }

    /// Asks for a part, unless it is here, on its way, or has only just failed.
    pub fn request(&mut self, part: Part, platform: &mut dyn Platform) -> Status {
        if matches!(part, Part::Language(language) if language.is_loaded()) {
            return Status::Here;
        }
        let (name, now) = (part.file_name(), platform.now());
        let is_due =
            |last: &Request| last.status == Status::Failed && last.since + RETRY_SECONDS <= now;
        if self.requests.get(&name).is_none_or(is_due) {
            self.requests
                .insert(name.clone(), Request { part, status: Status::Coming, since: now });
            if let Some(bytes) = platform.part(&name) {
                self.receive(&name, Some(bytes), now);
            }
        }
        self.requests[&name].status
    }

    /// Takes the answer to a request, and returns what it was for.
    pub fn receive(&mut self, name: &str, bytes: Option<&'static [u8]>, now: f64) -> Option<Part> {
        let part = self.requests.get(name)?.part;
        let status = if self.install(part, bytes) { Status::Here } else { Status::Failed };
        self.requests.insert(name.to_owned(), Request { part, status, since: now });
        Some(part)
    }

    /// Puts a part to use, and returns whether it was whole.
    fn install(&mut self, part: Part, bytes: Option<&'static [u8]>) -> bool {
        match part {
            Part::World(id) => {
                self.worlds.extend(bytes.and_then(|it| Some((id, WorldArt::load(it, &self.art)?))));
                self.worlds.contains_key(id)
            }
            Part::Language(language) => {
                languages::install(&part.file_name(), bytes.unwrap_or_default(), &self.art);
                language.is_loaded()
            }
            Part::Art(ArtPart::Glyphs(number)) => {
                self.art.fonts.add_slice(number, bytes);
                bytes.is_some()
            }
            Part::Art(part) => {
                bytes.and_then(|bytes| self.art.emoji.add_part(part, bytes)).is_some()
            }
        }
    }

    /// Asks for the emoji, glyphs and photos that have been missed. Returns whether any were at hand.
    pub fn request_wanted(&mut self, platform: &mut dyn Platform) -> bool {
        let mut has_news = false;
        let wanted = self.art.fonts.take_wanted().into_iter().chain(self.art.emoji.take_wanted());
        for part in wanted.map(Part::Art) {
            let was_here = self.status(part) == Some(Status::Here);
            has_news |= self.request(part, platform) == Status::Here && !was_here;
        }
        for (number, photo) in self.art.own.take_wanted() {
            if let Some(pixels) = platform.decode_photo(number, &photo) {
                self.art.own.add_pixels(number, pixels);
                has_news = true;
            }
        }
        has_news
    }

    /// `None` if it has not been asked for.
    pub fn status(&self, part: Part) -> Option<Status> {
        self.requests.get(&part.file_name()).map(|request| request.status)
    }

    /// Lets every part that failed be asked for again at once.
    pub fn forget_failures(&mut self) {
        self.requests.retain(|_, request| request.status != Status::Failed);
    }

    pub fn world(&self, world: &World) -> Option<WorldArt> {
        self.worlds.get(world.id).copied()
    }

    pub fn readiness(&self, world: &World, now: f64) -> Readiness {
        let request = self.requests.get(&Part::World(world.id).file_name());
        let coming = request.filter(|it| it.status == Status::Coming && !world.is_classic());
        match coming.map(|request| request.since + WORLD_WAIT_SECONDS - now) {
            Some(seconds) if seconds > 0.0 => Readiness::Within(seconds),
            _ => Readiness::Ready(self.world(world).map_or("", |art| art.pool)),
        }
    }
}
