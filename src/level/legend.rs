//! What each value in a row stands for.

use std::collections::BTreeMap;

use super::error::Fault;
use super::fields::{Field, Fields};
use super::json::Node;
use super::token::{Notation, Token};
use crate::board::Slot;
use crate::text::Message;

/// The legend's keys, with the slot each names and its usual character.
pub(super) const ROLES: [(&str, Slot, char); 3] =
    [("empty", Slot::Empty, '.'), ("wall", Slot::Wall, '#'), ("dealt", Slot::Dealt, '?')];

/// The text of a cell in an array row, or of a value in a legend.
pub(super) fn cell_text(node: Node) -> Option<String> {
    let number = || node.whole::<i128>().map(|number| number.to_string());
    if node.is_null() { Some(String::new()) } else { node.string().or_else(number) }
}

/// A `legend` as JSON that gives each of these tokens its role.
pub(super) fn write_legend(roles: &[(Token, Slot)]) -> String {
    let entry = |(name, role, _): &(&str, Slot, char)| {
        let tokens = roles.iter().filter(|(_, given)| given == role);
        let values = tokens.map(|(token, _)| match token {
            Token::Number(number) => number.to_string(),
            Token::Text(text) => serde_json::json!(text).to_string(),
        });
        match &values.collect::<Vec<_>>()[..] {
            [] => None,
            [value] => Some(format!("\"{name}\": {value}")),
            values => Some(format!("\"{name}\": [{}]", values.join(", "))),
        }
    };
    format!("{{{}}}", ROLES.iter().filter_map(entry).collect::<Vec<_>>().join(", "))
}

/// A level's `legend`. The default one names nothing.
#[derive(Default)]
pub(super) struct Legend {
    values: BTreeMap<Token, Slot>,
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
            let text = cell_text(node);
            let text = text.ok_or_else(|| field.wrong(Message::new("level.wanted.cell")))?;
            if text.is_empty() {
                continue;
            }
            if self.values.insert(Token::of(&text), role).is_some_and(|earlier| earlier != role) {
                return Err(node.fault(Message::new("level.legend.twice").with("value", node)));
            }
        }
        Ok(())
    }

    pub fn names(&self, token: &Token) -> bool {
        self.values.contains_key(token)
    }

    /// What `token` stands for, or `None` for a fixed tile.
    pub fn role(&self, token: &Token, notation: Notation) -> Option<Slot> {
        let usual = || token.usual_role(notation).filter(|role| !self.roles.contains(role));
        self.values.get(token).copied().or_else(usual).or(token.is_blank().then_some(Slot::Empty))
    }
}
