//! Each language's Fluent files, against the English ones.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

use super::folder::{checked_languages, files_of};
use crate::gui::art::emoji;
use crate::gui::art::fonts::Fonts;
use crate::text::Language;

/// What each message and term of a file uses: `$variables`, `-terms` and other messages.
#[derive(Default)]
struct Outline {
    uses: BTreeMap<String, BTreeSet<String>>,
    faults: Vec<String>,
}

impl Outline {
    fn of(source: &str) -> Self {
        let mut outline = Self::default();
        let resource = parse(source).unwrap_or_else(|(rest, errors)| {
            for error in errors {
                let line = source.bytes().take(error.pos.start).filter(|byte| *byte == b'\n');
                outline.faults.push(format!("line {}: {error}", line.count() + 1));
            }
            rest
        });
        for entry in &resource.body {
            let (id, pattern) = match entry {
                Entry::Message(message) if let Some(value) = &message.value => {
                    (message.id.name.to_owned(), value)
                }
                Entry::Term(term) => (format!("-{}", term.id.name), &term.value),
                _ => continue,
            };
            if outline.uses.insert(id.clone(), used_by(pattern)).is_some() {
                outline.faults.push(format!("{id} is there twice"));
            }
        }
        let is_unknown =
            |name: &&String| !name.starts_with('$') && !outline.uses.contains_key(*name);
        let unknown = outline.uses.values().flatten().filter(is_unknown);
        let unknown: Vec<_> = unknown.map(|name| format!("{name} is not in this file")).collect();
        outline.faults.extend(unknown);
        outline
    }

    /// Whether it is there for other messages, as the names of the months are.
    fn is_helper(&self, id: &str) -> bool {
        id.starts_with('-') || self.uses.values().any(|used| used.contains(id))
    }

    /// The variables of a message, and of the messages that it uses.
    fn variables(&self, id: &String) -> BTreeSet<String> {
        let next = |id: &&String| {
            self.uses.get(*id).into_iter().flatten().filter(|name| !name.starts_with('-'))
        };
        let reached = pathfinding::prelude::bfs_reach(id, next);
        reached.filter(|name| name.starts_with('$')).cloned().collect()
    }

    fn missing(&self, english: &Self) -> Vec<String> {
        let ids = english.uses.keys();
        let missing = ids.filter(|id| !english.is_helper(id) && !self.uses.contains_key(*id));
        missing.map(|id| format!("{id} is missing")).collect()
    }

    fn mistakes(&self, english: &Self) -> Vec<String> {
        let mistake = |id: &String| {
            let (found, wanted) = (self.variables(id), english.variables(id));
            if english.uses.contains_key(id) && !english.is_helper(id) {
                (found != wanted).then(|| format!("{id} uses {found:?}, not {wanted:?}"))
            } else {
                (!self.is_helper(id)).then(|| format!("{id} is not needed"))
            }
        };
        self.faults.iter().cloned().chain(self.uses.keys().filter_map(mistake)).collect()
    }
}

fn used_by(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let used = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => used_in(expression),
        PatternElement::TextElement { .. } => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(used).collect()
}

fn used_in(expression: &Expression<&str>) -> BTreeSet<String> {
    let (inline, variants) = match expression {
        Expression::Select { selector, variants } => (selector, &variants[..]),
        Expression::Inline(inline) => (inline, &[][..]),
    };
    let own = match inline {
        InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
        InlineExpression::TermReference { id, .. } => [format!("-{}", id.name)].into(),
        InlineExpression::MessageReference { id, .. }
        | InlineExpression::FunctionReference { id, .. } => [id.name.to_owned()].into(),
        InlineExpression::Placeable { expression } => used_in(expression),
        _ => BTreeSet::new(),
    };
    variants.iter().flat_map(|variant| used_by(&variant.value)).chain(own).collect()
}

/// Runs `check` on each file's outline and that of the English file of its name.
#[track_caller]
fn assert_no_faults(check: fn(&Outline, &Outline) -> Vec<String>) {
    let (english, mut faults) = (files_of(Language::English), Vec::new());
    for language in checked_languages() {
        let files = files_of(language);
        for area in english.keys().chain(files.keys()).collect::<BTreeSet<_>>() {
            let [own, source] = [&files, &english]
                .map(|files| Outline::of(files.get(area).map_or("", String::as_str)));
            let placed = |fault| format!("{}/{area}.ftl: {fault}", language.tag());
            faults.extend(check(&own, &source).into_iter().map(placed));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_text_is_good_fluent_with_the_variables_of_the_english() {
    assert_no_faults(Outline::mistakes);
}

#[test]
fn every_language_has_every_text() {
    assert_no_faults(Outline::missing);
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = Outline::of("a = { $x }\nb = B\nc = { d }\nd = { $y }\ne = E\n");
    let other = Outline::of("a = { $z }\nb = }\nc = { $y }\ne = { f }\ne = { -g }\nh = H\n");
    assert_eq!(other.missing(&english), ["b is missing"]);
    let mistakes = other.mistakes(&english);
    assert!(mistakes[0].starts_with("line "));
    let rest = [
        "e is there twice",
        "-g is not in this file",
        r#"a uses {"$z"}, not {"$x"}"#,
        "h is not needed",
    ];
    assert_eq!(mistakes[1..], rest);
}

#[test]
fn the_fonts_have_every_character_of_every_text() {
    let fonts = Fonts::default();
    for language in checked_languages() {
        let files = files_of(language);
        let lines = files.values().flat_map(|file| file.lines());
        let characters = lines.filter(|line| !line.starts_with('#')).flat_map(str::chars);
        let missing: BTreeSet<_> =
            characters.filter(|c| !fonts.has(*c) && !emoji::is_emoji(&c.to_string())).collect();
        assert!(missing.is_empty(), "{}: {missing:?}", language.tag());
    }
}
