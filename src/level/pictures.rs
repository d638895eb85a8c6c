//! The `pictures` key: a list for dealt tiles, and pictures for fixed tiles by their symbol.

use std::hash::Hasher;
use std::sync::{Arc, OnceLock};

use fnv::FnvHasher;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::error::Fault;
use super::fields::Field;
use super::json::{Document, Node};
use super::limits::check_label;
use super::picture::Picture;
use super::token::Token;
use crate::board::MAX_KINDS;
use crate::photo::Photo;
use crate::text::Message;

/// The pictures that an author chose. Copies share them, so a pack holds its own once. With serde
/// it is the value of the key.
#[derive(Clone, Debug, Default)]
pub struct Pictures(Option<Arc<Chosen>>);

#[derive(Debug, Default)]
struct Chosen {
    /// Worked out only when it is asked for, since it reads every photo.
    digest: OnceLock<u64>,
    listed: Vec<Picture>,
    named: Vec<(String, Picture)>,
}

impl Chosen {
    fn hash(&self, hash_photo: fn(&Photo, &mut FnvHasher)) -> u64 {
        let mut hasher = FnvHasher::default();
        let labelled = self.named.iter().map(|(label, picture)| (label.as_str(), picture));
        for (label, picture) in self.listed.iter().map(|picture| ("", picture)).chain(labelled) {
            hasher.write(label.as_bytes());
            hasher.write_u8(0);
            match picture {
                Picture::Text(text) => hasher.write(text.as_bytes()),
                Picture::Photo(photo) => hash_photo(photo, &mut hasher),
            }
            hasher.write_u8(0);
        }
        hasher.finish()
    }
}

impl Pictures {
    /// `listed` are for kinds with no picture of their own, and `named` for those with these labels.
    pub fn new(listed: Vec<Picture>, mut named: Vec<(String, Picture)>) -> Self {
        if listed.is_empty() && named.is_empty() {
            return Self::default();
        }
        named.sort_by(|a, b| a.0.cmp(&b.0));
        Self(Some(Arc::new(Chosen { digest: OnceLock::new(), listed, named })))
    }

    /// No pictures, written as `[]`, so that a level does not take its pack's.
    pub(super) fn declined() -> Self {
        Self(Some(Arc::default()))
    }

    /// Whether a level with these has no `pictures` key.
    pub fn is_unset(&self) -> bool {
        self.0.is_none()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.chosen().is_none()
    }

    fn chosen(&self) -> Option<&Arc<Chosen>> {
        self.0.as_ref().filter(|chosen| chosen.listed.len() + chosen.named.len() > 0)
    }

    /// Those that kinds take in turn.
    pub fn listed(&self) -> &[Picture] {
        self.0.as_ref().map_or(&[], |chosen| &chosen.listed)
    }

    /// Those for fixed tiles, each after its label.
    pub fn named(&self) -> &[(String, Picture)] {
        self.0.as_ref().map_or(&[], |chosen| &chosen.named)
    }

    /// Tells these from other pictures, if there are any. Stored ids depend on it.
    pub(super) fn digest(&self) -> Option<u64> {
        let (chosen, by_bytes) =
            (self.chosen()?, |it: &Photo, to: &mut FnvHasher| to.write(it.bytes()));
        Some(*chosen.digest.get_or_init(|| chosen.hash(by_bytes)))
    }

    /// Likewise, without reading any photo.
    pub(super) fn quick_digest(&self) -> Option<u64> {
        Some(self.chosen()?.hash(|photo, hasher| hasher.write(&photo.content_hash().to_le_bytes())))
    }

    /// The listed pictures, and then the named ones.
    pub fn all(&self) -> impl Iterator<Item = &Picture> {
        self.listed().iter().chain(self.named().iter().map(|(_, picture)| picture))
    }

    /// With each picture replaced by what `other` gives for it, if anything.
    pub(super) fn replacing(&self, other: impl Fn(&Picture) -> Option<Picture>) -> Self {
        if self.all().all(|picture| other(picture).is_none()) {
            return self.clone();
        }
        let replace = |picture: &Picture| other(picture).unwrap_or_else(|| picture.clone());
        let named = self.named().iter().map(|(label, picture)| (label.clone(), replace(picture)));
        Self::new(self.listed().iter().map(replace).collect(), named.collect())
    }

    /// The value of the key, or null if it is unset.
    pub fn to_value(&self) -> Value {
        let named = self.named().iter().map(|(label, picture)| (label, picture.to_string()));
        let named = (!self.named().is_empty()).then(|| named.collect::<Value>());
        let listed = self.listed().iter().map(|picture| picture.to_string().into());
        match named {
            _ if self.is_unset() => Value::Null,
            Some(named) if self.listed().is_empty() => named,
            named => listed.chain(named).collect(),
        }
    }

    pub(super) fn read(field: &Field, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let mut reader = Reader { field, listed: Vec::new(), named: Vec::new(), warnings };
        if let Some(line) = field.value.string() {
            let pieces = Picture::split(&line);
            (1..)
                .zip(pieces)
                .try_for_each(|(place, text)| reader.list(field.value, place, text))?;
        } else if field.value.is_object() {
            reader.name(field.value)?;
        } else {
            let items = field.value.list().ok_or_else(|| reader.wrong(field.value))?;
            for (place, item) in (1..).zip(items) {
                match item.scalar() {
                    Some(text) => reader.list(item, place, &text)?,
                    None => reader.name(item)?,
                }
            }
        }
        let pictures = Self::new(reader.listed, reader.named);
        Ok(if pictures.is_unset() { Self::declined() } else { pictures })
    }
}

struct Reader<'a> {
    field: &'a Field<'a>,
    listed: Vec<Picture>,
    named: Vec<(String, Picture)>,
    warnings: &'a mut Vec<Fault>,
}

impl Reader<'_> {
    fn wrong(&self, value: Node) -> Fault {
        Field { key: self.field.key.clone(), value }.wrong(Message::new("picture.wanted"))
    }

    fn list(&mut self, node: Node, place: usize, text: &str) -> Result<(), Fault> {
        let about = |cause| {
            node.fault(
                Message::new("picture.listed").with("number", place).with_message("cause", cause),
            )
        };
        if place > MAX_KINDS + usize::from(!self.named.is_empty()) {
            return Err(node.fault(too_many()));
        }
        let picture = Picture::read(text).map_err(about)?;
        if self.listed.contains(&picture) {
            self.warnings.push(about(Message::new("picture.repeated")));
        } else {
            self.listed.push(picture);
        }
        Ok(())
    }

    fn name(&mut self, object: Node) -> Result<(), Fault> {
        for (label, node) in object.entries().ok_or_else(|| self.wrong(object))? {
            check_label(&label).map_err(|cause| node.fault(cause))?;
            let about = |cause| {
                node.fault(
                    Message::new("picture.named")
                        .with("label", &label)
                        .with_message("cause", cause),
                )
            };
            let picture = Picture::read_named(&node.scalar().ok_or_else(|| self.wrong(node))?)
                .map_err(about)?;
            if self.named.iter().any(|(earlier, _)| Token::of(earlier) == Token::of(&label)) {
                return Err(node.fault(Message::new("level.key.repeated").with("key", label)));
            } else if self.named.len() == MAX_KINDS {
                return Err(node.fault(too_many()));
            } else if self.named.iter().any(|(_, earlier)| *earlier == picture) {
                self.warnings.push(about(Message::new("picture.repeated")));
            } else {
                self.named.push((label, picture));
            }
        }
        Ok(())
    }
}

fn too_many() -> Message {
    Message::new("picture.many").with("limit", MAX_KINDS)
}

impl PartialEq for Pictures {
    fn eq(&self, other: &Self) -> bool {
        (self.listed(), self.named()) == (other.listed(), other.named())
    }
}

impl Serialize for Pictures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pictures {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        if value.is_null() {
            return Ok(Self::default());
        }
        let read = Document::parse(&value.to_string()).and_then(|json| {
            Self::read(&Field { key: "pictures".to_owned(), value: json.root() }, &mut Vec::new())
        });
        read.map_err(|fault| D::Error::custom(fault.cause))
    }
}
