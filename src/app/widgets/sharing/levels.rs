//! Sharing a level or a pack as its author wrote it, one deal of a level, or a win.

use super::card::ShareCard;
use crate::app::context::Context;
use crate::game::race::Ghost;
use crate::level::{LevelSet, MAX_FILE_BYTES, Share};
use crate::text::Message;

const LONGEST_FILE_NAME: usize = 60;

pub fn share_set(set: &LevelSet, cx: &mut Context) {
    let text = set.to_json();
    if text.len() > MAX_FILE_BYTES {
        return cx.complain(Message::new("share.too-large"));
    }
    let card = ShareCard::new(&set.name, format!("#{}", set.encode()));
    card.with_file(file_name(&set.name), text).open(cx);
}

/// `lines` are copied above the link.
pub fn share_deal(share: &Share, lines: Option<String>, cx: &mut Context) {
    let level = &share.level;
    let card = ShareCard::new(&level.name, format!("#{}", share.encode())).with_lines(lines);
    card.with_file(file_name(&level.name), level.to_json()).copy_or_open(cx);
}

/// A level with photos is too long for a link, so it is offered as a file, with no ghost.
pub fn share_ghost(ghost: &Ghost, lines: Option<String>, cx: &mut Context) {
    let level = ghost.level();
    let mut card = ShareCard::of_ghost(ghost, cx).with_lines(lines);
    if card.may_be_cut(cx) {
        card = card.with_file(file_name(&level.name), level.to_json());
    }
    card.open(cx);
}

/// The name's words joined by hyphens, which every system takes as a file's name.
pub fn file_name(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_FILE_NAME).collect();
    format!("{}.json", if stem.is_empty() { "level" } else { &stem })
}
