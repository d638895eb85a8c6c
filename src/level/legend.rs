//! What each value in a row stands for.

use std::collections::BTreeMap;

use super::error::Fault;
use super::fields::{Field, Fields};
use super::json::{Node, whole_number};
use crate::board::Slot;
use crate::text::Message;

/// The legend's keys, with the slot each names and its usual character.
pub(super) const ROLES: [(&str, Slot, char); 3] =
    [("empty", Slot::Empty, '.'), ("wall", Slot::Wall, '#'), ("dealt", Slot::Dealt, '?')];

/// Keyboards differ on whether an emoji gets a variation selector, and nobody can see one.
pub(super) fn without_selectors(text: &str) -> String {
    text.replace(['\u{fe0e}', '\u{fe0f}'], "")
}

/// A cell's value with spelling set aside: equal marks mean the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Number(i128),
    Text(String),
}

impl Mark {
    pub fn of(text: &str) -> Self {
        let bare = without_selectors(text);
        let word = if bare.trim().is_empty() { &bare } else { bare.trim() };
        whole_number(word).map_or_else(|| Self::Text(word.to_owned()), Self::Number)
    }

    /// The text of a cell in an array row, or of a value in a legend.
    pub fn text_in(node: Node) -> Option<String> {
        let number = || node.whole::<i128>().map(|number| number.to_string());
        if node.is_null() { Some(String::new()) } else { node.string().or_else(number) }
    }

    /// What this means where no legend speaks. In a text row a digit is only a character.
    pub fn usual_role(&self, in_array: bool) -> Option<Slot> {
        match self {
            Self::Number(0) if in_array => Some(Slot::Empty),
            Self::Number(-1) => Some(Slot::Wall),
            Self::Number(_) => None,
            Self::Text(text) => match text.as_str() {
                "." | "。" | "．" => Some(Slot::Empty),
                "#" | "＃" => Some(Slot::Wall),
                "?" | "？" => Some(Slot::Dealt),
                _ => None,
            },
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim().is_empty())
    }
}

/// A level's `legend`. The default one names nothing.
#[derive(Default)]
pub(super) struct Legend {
    values: BTreeMap<Mark, Slot>,
    roles: Vec<Slot>,
}

impl Legend {
    pub fn read(field: &Field, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let entries = field.value.entries();
        let fields =
            Fields::new(entries.ok_or_else(|| field.wrong(Message::new("level.wanted.legend")))?)?;
        warnings.extend(fields.unknown(&ROLES.map(|(name, ..)| name)));
        let mut legend = Self::default();
        for (name, role, _) in ROLES {
            fields.read(name, |field| legend.name(role, field))?;
        }
        Ok(legend)
    }

    /// Gives `role` the field's value, or each of a list of them.
    fn name(&mut self, role: Slot, field: &Field) -> Result<(), Fault> {
        self.roles.push(role);
        for node in field.value.list().unwrap_or_else(|| vec![field.value]) {
            let text = Mark::text_in(node);
            let text = text.ok_or_else(|| field.wrong(Message::new("level.wanted.mark")))?;
            if text.is_empty() {
                continue;
            }
            if self.values.insert(Mark::of(&text), role).is_some_and(|earlier| earlier != role) {
                return Err(node.fault(Message::new("level.legend.twice").with("value", node)));
            }
        }
        Ok(())
    }

    pub fn names(&self, mark: &Mark) -> bool {
        self.values.contains_key(mark)
    }

    /// What `mark` stands for, or `None` for a fixed tile.
    pub fn role(&self, mark: &Mark, in_array: bool) -> Option<Slot> {
        let usual = || mark.usual_role(in_array).filter(|role| !self.roles.contains(role));
        self.values.get(mark).copied().or_else(usual).or(mark.is_blank().then_some(Slot::Empty))
    }
}
