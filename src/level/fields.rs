//! An object's keys however they are spelt, and their values by type.

use std::collections::{BTreeMap, BTreeSet};

use super::error::Fault;
use super::json::Node;
use super::keys::{closest, folded};
use crate::text::Message;

/// An object's entries by folded key, less the nulls.
pub(super) struct Fields<'a>(BTreeMap<String, Field<'a>>);

/// A value with its key as written.
pub(super) struct Field<'a> {
    pub key: String,
    pub value: Node<'a>,
}

impl<'a> Fields<'a> {
    pub fn new(entries: Vec<(String, Node<'a>)>) -> Result<Self, Fault> {
        let mut fields = BTreeMap::<String, Field>::new();
        let mut written = BTreeSet::new();
        for (key, value) in entries {
            // Even a null counts here: other readers let it erase the earlier value.
            if !written.insert(key.clone()) {
                return Err(value.fault(Message::new("level.key.repeated").with("key", key)));
            }
            if value.is_null() {
                continue;
            }
            let name = folded(&key);
            let name = if name == "gravity" { "shift".to_owned() } else { name };
            if let Some(earlier) = fields.get(&name) {
                let cause = Message::new("level.key.respelt").with("earlier", &earlier.key);
                return Err(value.fault(cause.with("key", key)));
            }
            fields.insert(name, Field { key, value });
        }
        Ok(Self(fields))
    }

    pub fn get(&self, name: &str) -> Option<&Field<'a>> {
        self.0.get(name)
    }

    /// Gives `name` this value, whatever the file says.
    pub fn set(&mut self, name: &str, value: Node<'a>) {
        self.0.insert(name.to_owned(), Field { key: name.to_owned(), value });
    }

    /// The value of `name` as `reader` takes it, if the key is there.
    pub fn read<T>(
        &self,
        name: &str,
        reader: impl FnOnce(&Field<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(name).map(reader).transpose()
    }

    /// A warning for each key that is not `known`.
    pub fn unknown(&self, known: &[&str]) -> Vec<Fault> {
        let strangers = self.0.iter().filter(|(name, _)| !known.contains(&name.as_str()));
        let warn = |(name, field): (&String, &Field)| {
            let cause = match closest(name, known) {
                Some(real) => Message::new("level.key.misspelt").with("real", real),
                None => Message::new("level.key.unknown"),
            };
            field.value.fault(cause.with("key", &field.key))
        };
        let mut warnings: Vec<Fault> = strangers.map(warn).collect();
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }
}

impl Field<'_> {
    /// The fault of a value that is not what the message `wanted` describes.
    pub fn wrong(&self, wanted: Message) -> Fault {
        let cause = Message::new("level.value.wrong").with("key", self.key.trim());
        self.value.fault(cause.with_message("wanted", wanted).with("value", self.value))
    }

    pub fn text(&self) -> Result<String, Fault> {
        self.value.scalar().ok_or_else(|| self.wrong(Message::new("level.wanted.text")))
    }

    /// Text for the player. A blank one is none.
    pub fn message(&self) -> Result<Option<String>, Fault> {
        Ok(Some(self.text()?).filter(|text| !text.trim().is_empty()))
    }

    pub fn seconds(&self) -> Result<f64, Fault> {
        let seconds = self.value.number().or_else(|| clock_seconds(&self.value.string()?));
        let seconds = seconds.filter(|seconds| *seconds >= 0.0);
        seconds.ok_or_else(|| self.wrong(Message::new("level.wanted.seconds")))
    }

    pub fn count(&self) -> Result<u32, Fault> {
        self.whole(0, u32::MAX)
    }

    pub fn whole<T>(&self, least: T, most: T) -> Result<T, Fault>
    where
        T: TryFrom<i128> + PartialOrd + Copy + std::fmt::Display,
    {
        self.value.whole().filter(|number| (least..=most).contains(number)).ok_or_else(|| {
            self.wrong(Message::new("level.wanted.whole").with("least", least).with("most", most))
        })
    }

    pub fn switch(&self) -> Result<bool, Fault> {
        let word = self.value.scalar().map(|word| folded(&word));
        match (word.as_deref(), self.value.whole::<u8>()) {
            (Some("true" | "yes" | "on"), _) | (_, Some(1)) => Ok(true),
            (Some("false" | "no" | "off"), _) | (_, Some(0)) => Ok(false),
            _ => Err(self.wrong(Message::new("level.wanted.switch"))),
        }
    }
}

/// The seconds in `1:30` or `1:02:30`.
fn clock_seconds(text: &str) -> Option<f64> {
    let number = |part: &str| part.trim().parse::<u32>().ok().map(f64::from);
    let parts: Vec<_> = text.split([':', '：']).map(number).collect::<Option<_>>()?;
    let is_clock = parts.len() <= 3 && parts[1..].iter().all(|&part| part < 60.0);
    is_clock.then(|| parts.iter().fold(0.0, |total, part| total * 60.0 + part))
}
