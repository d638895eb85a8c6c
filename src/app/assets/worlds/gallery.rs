//! The art of the worlds that have been needed so far. In a page it takes a while to come.

use std::collections::HashMap;

use super::art::Art;
use super::world::World;
use crate::platform::Platform;

/// How long after asking for a world a board may still wait for it, in seconds.
const PATIENCE: f64 = 2.0;

#[derive(Clone, Copy)]
enum State {
    AskedAt(f64),
    Failed,
    Loaded(Art),
}

/// Whether a board can be shown in a world.
pub enum Readiness {
    /// It deals from this pool, which is empty if the art is not to be had.
    Ready(&'static str),
    /// It should wait, for at most so many seconds.
    Within(f64),
}

/// By the names of their parts.
#[derive(Default)]
pub struct Gallery(HashMap<String, State>);

fn part_name(world: &World) -> String {
    format!("world-{}.txt", world.id)
}

impl Gallery {
    /// Asks for the world's art, unless that is here or on its way.
    pub fn request(&mut self, world: &World, platform: &mut dyn Platform) {
        let name = part_name(world);
        if matches!(self.0.get(&name), None | Some(State::Failed)) {
            self.0.insert(name.clone(), State::AskedAt(platform.now()));
            if let Some(part) = platform.part(&name) {
                self.receive(&name, Some(part));
            }
        }
    }

    /// Takes the answer to a request. A part that is no world's is ignored.
    pub fn receive(&mut self, name: &str, part: Option<&'static [u8]>) {
        if let Some(state) = self.0.get_mut(name) {
            *state = part.and_then(Art::load).map_or(State::Failed, State::Loaded);
        }
    }

    pub fn art(&self, world: &World) -> Option<Art> {
        match self.0.get(&part_name(world))? {
            State::Loaded(art) => Some(*art),
            _ => None,
        }
    }

    pub fn readiness(&self, world: &World, now: f64) -> Readiness {
        match self.0.get(&part_name(world)) {
            Some(State::Loaded(art)) => Readiness::Ready(art.pool),
            Some(State::AskedAt(time)) if now < time + PATIENCE && !world.is_classic() => {
                Readiness::Within(time + PATIENCE - now)
            }
            _ => Readiness::Ready(""),
        }
    }
}
