//! Searching and sorting the list.

use std::ops::Range;

use super::listed::Listed;
use crate::level::Level;
use crate::store::LevelOrder;

/// The words that a row must have, in any order and any letter case.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(typed.to_lowercase().split_whitespace().map(str::to_owned).collect())
    }

    fn is_in<'a>(&self, texts: impl Iterator<Item = &'a String>) -> bool {
        self.0.is_empty() || {
            let text = texts.map(|text| text.to_lowercase()).collect::<Vec<_>>().join("\n");
            self.0.iter().all(|word| text.contains(word))
        }
    }

    pub fn finds_level(&self, level: &Level) -> bool {
        self.is_in(names(level))
    }

    /// A pack is found by any of its levels too.
    fn finds(&self, listed: &Listed) -> bool {
        let set = &listed.entry.set;
        let own = [&set.name].into_iter().chain(&set.cover.author);
        self.is_in(own.chain(set.levels.iter().flat_map(names)))
    }

    /// The places in `range` of the sets that it finds, in `order`. `sets` has the newest first.
    pub fn arrange(&self, sets: &[Listed], range: Range<usize>, order: LevelOrder) -> Vec<usize> {
        let key = |Listed { entry, won, .. }: &Listed| match order {
            LevelOrder::Newest => String::new(),
            LevelOrder::Name => sort_key(&entry.set.name),
            LevelOrder::Unwon => u8::from(*won == entry.set.levels.len()).to_string(),
        };
        let found = range.filter(|place| self.finds(&sets[*place]));
        let mut keyed: Vec<_> = found.map(|place| (key(&sets[place]), place)).collect();
        keyed.sort_unstable();
        keyed.into_iter().map(|(_, place)| place).collect()
    }
}

fn names(level: &Level) -> impl Iterator<Item = &String> {
    [&level.name].into_iter().chain(&level.author)
}

/// Ignores letter case, and pads numbers so that "Level 2" comes before "Level 10".
fn sort_key(name: &str) -> String {
    let (mut key, mut number) = (String::new(), String::new());
    for character in name.trim().to_lowercase().chars().chain([' ']) {
        if character.is_ascii_digit() {
            number.push(character);
            continue;
        }
        if !number.is_empty() {
            key.extend(std::iter::repeat_n('0', 12_usize.saturating_sub(number.len())));
            key.push_str(&std::mem::take(&mut number));
        }
        key.push(character);
    }
    key
}
