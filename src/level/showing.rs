//! Which kind shows which of the author's pictures, and keeping that so when a level is rewritten.

use std::collections::BTreeMap;

use super::labels::{symbol_rank, symbols};
use super::model::{Deal, Level};
use super::picture::Picture;
use super::pictures::Pictures;
use super::token::Token;
use crate::board::{Kind, MAX_KINDS, Shape};

/// A picture for each kind, by its number. The game chooses for those that have none.
pub type Shown = Vec<Option<Picture>>;

impl Level {
    /// What the author has each kind show. No two kinds show the same.
    ///
    /// A fixed kind shows the picture that is named for it, or else itself, unless it is a plain
    /// letter or number. The list goes to the dealt kinds, and what is left of it to the others.
    #[doc(hidden)]
    pub fn shown(&self) -> Shown {
        if self.words.is_some() {
            return vec![None; MAX_KINDS];
        }
        let (labels, mut fixed) = (self.distinct_labels(), self.fixed_kinds());
        fixed.sort_by_cached_key(|kind| Token::of(&labels[kind.index()]));
        let label = |kind: &Kind| labels[kind.index()].as_str();
        let mut shown: Shown = vec![None; MAX_KINDS];
        let mut give = |kind: &Kind, pictures: &mut dyn Iterator<Item = Picture>| {
            while shown[kind.index()].is_none()
                && let picture @ Some(_) = pictures.next()
            {
                if !shown.contains(&picture) {
                    shown[kind.index()] = picture;
                }
            }
        };
        for (name, picture) in self.pictures.named() {
            if let Some(kind) = fixed.iter().find(|kind| Token::of(label(kind)) == Token::of(name))
            {
                give(kind, &mut Some(picture.clone()).into_iter());
            }
        }
        // A printed board that runs out of Latin letters goes on with Greek ones.
        let is_past_z = fixed.iter().any(|kind| label(kind) == "z");
        let is_plain = |label: &str| {
            let is_word = label.chars().filter(char::is_ascii_alphabetic).nth(1).is_some();
            label.is_ascii() && !is_word || is_past_z && symbol_rank(label).is_some()
        };
        for kind in fixed.iter().filter(|kind| self.letters || !is_plain(label(kind))) {
            let own = Picture::read_named(label(kind)).ok();
            give(kind, &mut own.into_iter().filter(|own| matches!(own, Picture::Text(_))));
        }
        let letters = symbols().filter(|_| self.letters).map(Picture::Text);
        let mut listed = self.pictures.listed().iter().cloned().chain(letters);
        self.kinds_to_deal().iter().chain(&fixed).for_each(|kind| give(kind, &mut listed));
        shown
    }

    /// This level with `deal` as its fixed board and solution.
    #[doc(hidden)]
    pub fn fixed(&self, deal: &Deal) -> Self {
        // A label with no tile says nothing of the dealt kind that has taken its number.
        let mut labels = vec![String::new(); MAX_KINDS];
        for kind in self.fixed_kinds().into_iter().filter(|_| self.words.is_none()) {
            labels[kind.index()] = self.labels.get(kind.index()).cloned().unwrap_or_default();
        }
        let (shape, solution) = (Shape::from(&deal.board), deal.solution.clone());
        let level = Self { shape, solution, labels, kinds: None, seed: None, ..self.clone() };
        Self { labels: level.distinct_labels(), ..level }.showing(&self.shown())
    }

    /// This level with one character for each kind: the author's own, where that will do.
    #[doc(hidden)]
    pub fn with_plain_labels(self) -> Self {
        let shown = self.shown();
        Self { labels: self.plain_labels(), ..self }.showing(&shown)
    }

    /// This level with just the `pictures` that it takes to show these.
    fn showing(mut self, wanted: &Shown) -> Self {
        let is_wanted = |picture: &Picture| wanted.iter().flatten().any(|shown| shown == picture);
        let listed = self.pictures.listed().iter().filter(|picture| is_wanted(picture));
        let named = self.pictures.named().iter().filter(|(_, picture)| is_wanted(picture));
        self.pictures = Pictures::new(listed.cloned().collect(), named.cloned().collect());
        if self.shown() == *wanted {
            return self;
        }
        let listed =
            self.kinds_to_deal().into_iter().filter_map(|kind| wanted[kind.index()].clone());
        let (listed, labels) = (listed.collect(), self.distinct_labels());
        self.pictures = Pictures::default();
        let unaided = self.shown();
        let differing = self.fixed_kinds().into_iter().map(Kind::index);
        let differing = differing.filter(|&kind| unaided[kind] != wanted[kind]);
        let named =
            differing.filter_map(|kind| Some((labels[kind].clone(), wanted[kind].clone()?)));
        Self { pictures: Pictures::new(listed, named.collect()), ..self }
    }

    /// Takes its pack's pictures, unless it has a `pictures` key of its own.
    #[doc(hidden)]
    pub fn inherit_pictures(&mut self, of_pack: &Pictures) {
        if self.pictures.is_unset() {
            self.pictures = of_pack.clone();
        } else if self.pictures.is_empty() {
            self.pictures = Pictures::default();
        }
    }
}

/// Takes out of `levels` the pictures that most of them share, to be written once for their pack.
/// [`Level::inherit_pictures`] puts them back.
pub fn hoist_pictures(levels: &mut [Level]) -> Pictures {
    let mut counts = BTreeMap::new();
    for Level { pictures, .. } in levels.iter().filter(|level| !level.pictures.is_empty()) {
        counts.entry(pictures.quick_digest()).or_insert((0, pictures)).0 += 1;
    }
    let most = counts.into_values().filter(|(count, _)| *count > 1).max_by_key(|(count, _)| *count);
    let Some(shared) = most.map(|(_, pictures)| pictures.clone()) else {
        return Pictures::default();
    };
    for Level { pictures, .. } in levels {
        if *pictures == shared {
            *pictures = Pictures::default();
        } else if pictures.is_empty() {
            *pictures = Pictures::declined();
        }
    }
    shared
}
