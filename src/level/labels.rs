//! The text that stands for each kind when a board is written out.

use unicode_segmentation::UnicodeSegmentation;

use super::model::{Level, span};
use super::token::{Notation, Token, objection, without_selectors};
use crate::board::{Board, Cell, Kind, MAX_KINDS};

pub(super) fn symbols() -> impl Iterator<Item = String> + Clone {
    (0..MAX_KINDS).map(|index| Kind::new(index).symbol().to_string())
}

/// Where `label` comes among the letters that boards are printed in, if it is one.
pub(super) fn symbol_rank(label: &str) -> Option<usize> {
    let letter: char = label.parse().ok()?;
    (0..MAX_KINDS).position(|index| Kind::new(index).symbol() == letter)
}

/// Whether `label` is a tile with no legend to say so, and looks like no other game's mask.
pub(super) fn needs_no_legend(label: &str) -> bool {
    let token = Token::of(label);
    matches!(token, Token::Text(_))
        && !token.is_dash()
        && token.usual_role(Notation::Array).is_none()
}

/// Whether `label` is one character that is a tile wherever it stands in a text row.
fn is_plain(label: &str) -> bool {
    let stands_alone = || label.repeat(2).graphemes(true).count() == 2;
    label.chars().count() == 1
        && needs_no_legend(label)
        && objection(label).is_none()
        && stands_alone()
}

/// `count` distinct labels: the `given` ones that are `usable`, and spare letters for the rest.
fn complete(given: &[String], count: usize, usable: fn(&str) -> bool) -> Vec<String> {
    let mut taken = Vec::new();
    let mut keep = |label: &&String| {
        let token = Token::of(label);
        let is_kept = usable(label) && !token.is_blank() && !taken.contains(&token);
        taken.extend(is_kept.then_some(token));
        is_kept
    };
    let kept: Vec<_> = (0..count).map(|index| given.get(index).filter(&mut keep)).collect();
    // Letters after the last one in use come first: they load back in the same order.
    let latin = kept.iter().flatten().filter(|label| label.is_ascii());
    let start = latin.filter_map(|label| symbol_rank(label)).max().unwrap_or(0);
    let mut spare = symbols().cycle().skip(start).filter(|s| !taken.contains(&Token::of(s)));
    kept.into_iter().filter_map(|label| label.cloned().or_else(|| spare.next())).collect()
}

impl Level {
    /// A distinct label for every fixed kind, even where `labels` is short or repeats itself.
    pub(super) fn distinct_labels(&self) -> Vec<String> {
        complete(&self.labels, span(self.fixed_kinds()), |_| true)
    }

    /// One character for every fixed kind.
    pub(super) fn plain_labels(&self) -> Vec<String> {
        plain_labels(&self.labels, span(self.fixed_kinds()))
    }

    /// A board of this level as text rows, with the labels of [`Level::with_plain_labels`].
    #[doc(hidden)]
    pub fn plain_rows(&self, board: &Board) -> Vec<String> {
        plain_rows(&self.labels, board)
    }
}

fn plain_labels(labels: &[String], count: usize) -> Vec<String> {
    let bare: Vec<_> = labels.iter().map(|label| without_selectors(label)).collect();
    complete(&bare, count, is_plain)
}

/// A board as text rows, for a level whose author wrote these `labels`.
pub fn plain_rows(labels: &[String], board: &Board) -> Vec<String> {
    let labels = plain_labels(labels, span(board.tiles().map(|(_, kind)| kind)));
    let mut rows = vec![String::new(); board.rows()];
    for (pos, cell) in board.cells() {
        rows[pos.row as usize] += match cell {
            Cell::Empty => ".",
            Cell::Wall => "#",
            Cell::Tile(kind) => &labels[kind.index()],
        };
    }
    rows
}
