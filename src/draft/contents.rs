//! What a draft holds at one moment: a level, or a pack of them.

use std::rc::Rc;

use super::painting::has_mark;
use crate::board::Mark;
use crate::level::{Cover, Level, LevelError, LevelSet, load};

/// The most levels in a pack that is edited whole. The draft is stored after every stroke.
pub const MAX_DRAFT_LEVELS: usize = 100;

/// Levels that need not be valid yet. Each step of the history shares those it did not change.
#[derive(Clone, Debug)]
pub struct Contents {
    /// The pack's name. With none, it goes by its first level's.
    pub name: Option<String>,
    /// The pack's author and messages.
    pub cover: Cover,
    pub(super) levels: Vec<Rc<Level>>,
    /// The level that is on the board.
    pub(super) current: usize,
}

/// Which level is on the board is no part of the work.
impl PartialEq for Contents {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Rc<Level>, &Rc<Level>)| Rc::ptr_eq(a, b) || a == b;
        (&self.name, &self.cover, self.levels.len())
            == (&other.name, &other.cover, other.levels.len())
            && self.levels.iter().zip(&other.levels).all(is_same)
    }
}

impl Contents {
    /// `set`, which must have a level, with its levels' author as the pack's wherever they agree.
    pub(super) fn of(set: LevelSet) -> Self {
        let (is_pack, LevelSet { name, cover, mut levels }) = (set.is_pack(), set);
        for level in levels.iter_mut().filter(|_| is_pack) {
            level.author.take_if(|own| Some(&*own) == cover.author.as_ref());
        }
        let levels = levels.into_iter().map(Rc::new).collect();
        Self { name: is_pack.then_some(name), cover, levels, current: 0 }
    }

    /// Its levels, in play order. There is at least one.
    pub fn levels(&self) -> &[Rc<Level>] {
        &self.levels
    }

    /// The place of the level that is on the board.
    pub fn current(&self) -> usize {
        self.current
    }

    /// Whether it is more than its one level.
    pub fn is_pack(&self) -> bool {
        self.levels.len() > 1 || self.cover.has_messages()
    }

    /// What it is listed and shared as.
    pub fn title(&self) -> &str {
        self.name.as_deref().filter(|_| self.is_pack()).unwrap_or(&self.levels[0].name)
    }

    /// Gives it this [`title`](Self::title).
    pub fn rename(&mut self, title: String) {
        if self.is_pack() {
            self.name = Some(title);
        } else {
            self.level_mut(0).name = title;
        }
    }

    /// The level at `index`, to change.
    pub fn level_mut(&mut self, index: usize) -> &mut Level {
        Rc::make_mut(&mut self.levels[index])
    }

    /// Changes every level.
    pub fn change_all(&mut self, change: impl FnMut(&mut Level)) {
        self.levels.iter_mut().map(Rc::make_mut).for_each(change);
    }

    /// Puts `level` at `index`, and on the board.
    pub fn insert(&mut self, index: usize, level: Level) {
        self.levels.insert(index, Rc::new(level));
        self.current = index;
    }

    /// Takes out the level at `index`, unless it is the only one.
    pub fn remove(&mut self, index: usize) {
        if self.levels.len() > 1 {
            self.levels.remove(index);
            self.current -= usize::from(self.current > index);
            self.current = self.current.min(self.levels.len() - 1);
        }
    }

    /// Moves the level at `from` to the neighbouring place `to`, and puts it on the board.
    pub fn swap(&mut self, from: usize, to: usize) {
        self.levels.swap(from, to);
        self.current = to;
    }

    /// Exactly what its file would load as, with no unused kinds or fuse.
    pub fn finished(&self) -> Result<LevelSet, LevelError> {
        let finish = |level: &Rc<Level>| {
            let mut level = Level::clone(level);
            let has_bomb = has_mark(&level.shape, Mark::Bomb);
            level.shape.fuse.take_if(|_| !has_bomb);
            level.author = level.author.or_else(|| self.cover.author.clone());
            level
        };
        let (name, levels) = (self.title().to_owned(), self.levels.iter().map(finish).collect());
        let set = LevelSet { name, cover: self.cover.clone(), levels };
        load(&set.name, set.to_json().as_bytes())?.into_set()
    }
}
