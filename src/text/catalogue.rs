//! One language's wording, read from Fluent.

use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

/// A language's files travel as one text. Each starts with this and a line that names its area.
pub const AREA_START: char = '\u{c}';

/// By the name of their file.
pub struct Catalogue(HashMap<String, Area>);

struct Area {
    bundle: FluentBundle<FluentResource>,
    /// Each message with no blank filled, so that a label costs no formatting.
    plain: HashMap<String, String>,
}

impl Catalogue {
    pub fn new(tag: &str, files: &str) -> Self {
        let files = files.split(AREA_START).filter_map(|file| file.split_once('\n'));
        Self(files.map(|(name, source)| (name.to_owned(), Area::new(tag, source))).collect())
    }

    /// The key `app.help.rule` is the message `help-rule` in `app.ftl`.
    fn locate(&self, key: &str) -> Option<(&Area, String)> {
        let (area, id) = key.split_once('.')?;
        Some((self.0.get(area)?, id.replace('.', "-")))
    }

    pub fn plain(&self, key: &str) -> Option<&str> {
        let (area, id) = self.locate(key)?;
        area.plain.get(&id).map(String::as_str)
    }

    pub fn filled(&self, key: &str, values: &FluentArgs) -> Option<String> {
        let (area, id) = self.locate(key)?;
        format(&area.bundle, &id, values)
    }
}

impl Area {
    /// A broken message is left out. The tests report it.
    fn new(tag: &str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        let id = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        let ids: Vec<String> = resource.entries().filter_map(id).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // No language here is written from right to left, and terminals would show the marks.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let plain = |id: String| format(&bundle, &id, &FluentArgs::new()).map(|text| (id, text));
        Self { plain: ids.into_iter().filter_map(plain).collect(), bundle }
    }
}

fn format(bundle: &FluentBundle<FluentResource>, id: &str, values: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned())
}
