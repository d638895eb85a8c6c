//! The results of the classes that were hosted on this device. A key is `class-NUMBER-SEED`.

use serde::{Deserialize, Serialize};

use super::Store;
use super::format::Document;
use crate::game::Day;
use crate::room::ClassResults;

/// The results of one race, and what tells it from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedClass {
    /// When it ended.
    pub day: Day,
    /// The room's code.
    pub room: String,
    /// What its host was told.
    pub results: ClassResults,
}

impl Document for HostedClass {
    const FORMAT: &str = "class";
}

impl Store {
    /// Keeps `class`, in place of any earlier results of the same race.
    pub fn keep_class(&mut self, class: &HostedClass) {
        match self.class_keys(class).first() {
            Some(key) => self.documents.write(key, class),
            None => _ = self.add(class, class.results.seed),
        }
    }

    /// The latest first.
    pub fn classes(&mut self) -> Vec<HostedClass> {
        self.all().into_iter().map(|(_, class)| class).collect()
    }

    /// Removes the results of one race.
    pub fn remove_class(&mut self, class: &HostedClass) {
        self.class_keys(class).iter().for_each(|key| self.documents.remove(key));
    }

    fn class_keys(&mut self, class: &HostedClass) -> Vec<String> {
        let is_same = |(key, kept): (String, HostedClass)| {
            (kept.results.seed == class.results.seed).then_some(key)
        };
        self.all().into_iter().filter_map(is_same).collect()
    }
}
