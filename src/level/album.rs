//! A pack's `album`: photos that are written once, and that any `pictures` may give by name.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::error::Fault;
use super::fields::Field;
use super::model::Level;
use super::picture::Picture;
use super::pictures::Pictures;
use crate::photo::{Flaw, Photo};
use crate::text::Message;

/// Photos by name. With serde it is the value of the key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Album(BTreeMap<String, Photo>);

impl Album {
    /// Takes each photo that stands more than once out of the pictures of a pack and of its levels,
    /// and leaves its name there. [`Album::fill_in`] puts them back.
    pub fn gather(of_pack: &mut Pictures, levels: &mut [Level]) -> Self {
        let mut lists: Vec<_> = levels.iter_mut().map(|level| &mut level.pictures).collect();
        lists.insert(0, of_pack);
        let (mut words, mut seen, mut repeated) = (BTreeSet::new(), BTreeMap::new(), Vec::new());
        for picture in lists.iter().flat_map(|pictures| pictures.all()) {
            match picture {
                Picture::Text(text) => words.extend([text.clone()]),
                Picture::Photo(photo) => {
                    let count = seen.entry(photo.content_hash()).or_insert(0);
                    *count += 1;
                    repeated.extend((*count == 2).then(|| photo.clone()));
                }
            }
        }
        let names = (1..).map(|number| format!("photo{number}")).filter(|it| !words.contains(it));
        let album: BTreeMap<_, _> = names.zip(repeated).collect();
        let by_hash: BTreeMap<_, _> = album.iter().map(|it| (it.1.content_hash(), it)).collect();
        let name_of = |picture: &Picture| {
            let Picture::Photo(photo) = picture else { return None };
            let (name, named) = by_hash.get(&photo.content_hash())?;
            (*named == photo).then(|| Picture::Text((*name).clone()))
        };
        for pictures in lists {
            *pictures = pictures.replacing(name_of);
        }
        Self(album)
    }

    /// `pictures` with a photo for each of its names.
    pub fn fill_in(&self, pictures: &Pictures) -> Pictures {
        pictures.replacing(|picture| match picture {
            Picture::Text(name) => self.0.get(name).cloned().map(Picture::Photo),
            Picture::Photo(_) => None,
        })
    }

    /// Whether it has no photo.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of the key, or null if it is empty.
    pub(super) fn to_value(&self) -> Value {
        let photos = self.0.iter().map(|(name, photo)| (name, photo.to_string()));
        if self.is_empty() { Value::Null } else { photos.collect() }
    }

    pub(super) fn read(field: &Field) -> Result<Self, Fault> {
        let wrong = |value| {
            Field { key: field.key.clone(), value }.wrong(Message::new("store.album-wanted"))
        };
        let mut album = BTreeMap::new();
        for (name, node) in field.value.entries().ok_or_else(|| wrong(field.value))? {
            let about = |cause| {
                node.fault(
                    Message::new("picture.named").with("label", &name).with_message("cause", cause),
                )
            };
            let read = |text: &str| Picture::read(text).map_err(about);
            let address = node.string().ok_or_else(|| wrong(node))?;
            let (Picture::Text(word), Picture::Photo(photo)) = (read(&name)?, read(&address)?)
            else {
                return Err(wrong(node));
            };
            if album.insert(word, photo).is_some() {
                return Err(node.fault(Message::new("level.key.repeated").with("key", name)));
            }
        }
        Ok(Self(album))
    }
}

impl Serialize for Album {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, photo)| (name, photo.to_string())))
    }
}

impl<'de> Deserialize<'de> for Album {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let addresses = BTreeMap::<String, String>::deserialize(deserializer)?.into_iter();
        let photos = addresses.map(|(name, address)| Ok((name, Photo::of_address(&address)?)));
        photos
            .collect::<Result<_, Flaw>>()
            .map(Self)
            .map_err(|flaw| D::Error::custom(flaw.message()))
    }
}
