//! Notices a board whose symbols were probably meant otherwise, and finds the legend to advise.

use super::cells::{Cells, Written};
use super::legend::write_legend;
use super::token::{Notation, Token};
use crate::board::{Slot, positions};
use crate::text::Message;

/// Roles for some of a board's symbols. The others keep theirs.
type Changes = Vec<(Token, Slot)>;

/// With more kinds than this, an odd count is a slip of the hand and not another game's notation.
const MOST_KINDS_OF_A_PICTURE: usize = 4;

impl Cells {
    /// Advice to add a legend, if the board looks like a picture or like another game's.
    /// `may_be_picture` is false for what the game wrote, where `⬜` is surely a tile.
    pub fn advice(&self, may_be_picture: bool) -> Option<Message> {
        let (advice, readings) = self.doubt(may_be_picture)?;
        let with_dealt_tiles = readings.iter().map(|changes| self.dealing_the_rest(changes));
        let mut all = readings.iter().cloned().chain(with_dealt_tiles);
        let changes = all.find(|changes| self.pairs_up(changes));
        let legend = self.legend_for(changes.as_ref().unwrap_or(&readings[0]));
        Some(advice.with("legend", format!("\"legend\": {legend}")))
    }

    /// Whether the tiles do not pair up as they are read, and would if they were a picture: all
    /// dealt, with a symbol as its background, or with the gaps for tiles.
    pub fn has_better_reading(&self) -> bool {
        let symbols = self.symbols();
        let kinds: Vec<_> = symbols.iter().filter(|cell| cell.role.is_none()).collect();
        if kinds.len() > MOST_KINDS_OF_A_PICTURE || self.pairs_up(&Vec::new()) {
            return false;
        }
        let swap = |cell: &&Written| match cell.role {
            Some(Slot::Empty) => Some((cell.token.clone(), Slot::Dealt)),
            Some(Slot::Wall) => None,
            _ => Some((cell.token.clone(), Slot::Empty)),
        };
        // A board with gaps has its background already.
        let has_gaps = symbols.iter().any(|cell| cell.role == Some(Slot::Empty));
        let as_background =
            kinds.iter().filter(|_| !has_gaps).map(|cell| vec![(cell.token.clone(), Slot::Empty)]);
        let swapped = symbols.iter().filter_map(swap).collect();
        let mut readings = as_background.chain([Vec::new(), swapped]);
        readings.any(|changes| self.pairs_up(&self.dealing_the_rest(&changes)))
    }

    /// What looks wrong, and the readings that may have been meant, the likeliest first.
    fn doubt(&self, may_be_picture: bool) -> Option<(Message, Vec<Changes>)> {
        let is_digit = |cell: &Written| {
            cell.notation == Notation::Text && matches!(cell.token, Token::Number(_))
        };
        let tiles = self.written.iter().filter(|cell| cell.is_tile()).count();
        let fixed = || self.written.iter().filter(|cell| cell.role.is_none());
        let background = self.background().filter(|_| may_be_picture);
        let dash = fixed().find(|cell| tiles > 4 && cell.token.is_dash());
        let number = |number, role| (Token::Number(number), role);
        let outside = number(-1, Slot::Empty);
        let outside = vec![vec![outside.clone()], vec![outside, number(0, Slot::Empty)]];
        if self.written.iter().all(is_digit) {
            let mask = vec![number(0, Slot::Empty), number(1, Slot::Dealt)];
            Some((Message::new("level.legend.digits"), vec![mask]))
        } else if self.has_ring_of_minus_one() {
            Some((Message::new("level.legend.ring"), outside))
        } else if self.looks_exported_from_tiled() {
            Some((Message::new("level.legend.tiled"), outside))
        } else if let Some(gap) = dash.or(background) {
            let advice = Message::new("level.legend.dash").with("dash", &gap.text);
            let gap = (gap.token.clone(), Slot::Empty);
            let hash = (Token::of("#"), Slot::Dealt);
            let has_other_tiles = self.written.iter().any(|c| c.is_tile() && c.token != gap.0);
            Some((advice, vec![if has_other_tiles { vec![gap] } else { vec![gap, hash] }]))
        } else if tiles > 2 && 2 * fixed().filter(|cell| cell.is_number(1)).count() > tiles {
            let kinds = self.symbols().into_iter().filter(|cell| cell.role.is_none());
            let role = |cell: &Written| if cell.is_number(1) { Slot::Dealt } else { Slot::Wall };
            let with_walls = kinds.map(|cell| (cell.token.clone(), role(cell))).collect();
            let readings = vec![vec![number(1, Slot::Dealt)], with_walls];
            Some((Message::new("level.legend.mask"), readings))
        } else {
            None
        }
    }

    /// The tile that is likeliest to be the background of a picture drawn in the other symbols.
    fn background(&self) -> Option<&Written> {
        let mut drawn = self.symbols();
        drawn.retain(|cell| cell.role != Some(Slot::Empty));
        let ranked = drawn.iter().filter_map(|cell| Some((cell.token.background_rank()?, *cell)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, cell)| cell).filter(|_| drawn.len() > 1)
    }

    fn has_ring_of_minus_one(&self) -> bool {
        let (last_row, last_col) = (self.rows as i32 - 1, self.cols as i32 - 1);
        let mut ring = positions(self.rows, self.cols).zip(&self.written).filter(|(pos, _)| {
            [0, last_row].contains(&pos.row) || [0, last_col].contains(&pos.col)
        });
        ring.all(|(_, cell)| cell.is_number(-1) && cell.role == Some(Slot::Wall))
    }

    /// Tiled writes -1 for no tile and counts its tiles from 0. A wall in one bottom corner, with a
    /// gap in another corner, is how our own boards look.
    fn looks_exported_from_tiled(&self) -> bool {
        let last = self.written.len() - 1;
        let corners = [0, self.cols - 1, last, last + 1 - self.cols].map(|at| &self.written[at]);
        let outside = |corners: &[&Written]| corners.iter().filter(|c| c.is_number(-1)).count();
        let gaps = corners.iter().filter(|cell| cell.role == Some(Slot::Empty)).count();
        let symbols = self.symbols();
        (outside(&corners[..2]) > 0 || outside(&corners) > gaps)
            && symbols.len() > 2
            && symbols.iter().all(|cell| matches!(cell.token, Token::Number(_)))
            && symbols.iter().any(|cell| cell.is_number(0))
    }

    /// A cell's role after `changes`. Once -1 is the gap, 0 is a tile unless it is named too.
    fn role_after(cell: &Written, changes: &Changes) -> Option<Slot> {
        let given = changes.iter().find(|(token, _)| *token == cell.token).map(|(_, role)| *role);
        let is_freed = cell.is_number(0) && changes.contains(&(Token::Number(-1), Slot::Empty));
        given.or(cell.role.filter(|_| !is_freed))
    }

    /// `changes`, and with them every kind that is left dealt.
    fn dealing_the_rest(&self, changes: &Changes) -> Changes {
        let kinds = self.symbols().into_iter().filter(|c| Self::role_after(c, changes).is_none());
        changes.iter().cloned().chain(kinds.map(|cell| (cell.token.clone(), Slot::Dealt))).collect()
    }

    /// Whether after `changes` there are tiles, and an even count of each kind and of dealt ones.
    fn pairs_up(&self, changes: &Changes) -> bool {
        let kind = |cell| match Self::role_after(cell, changes) {
            None => Some(Some(&cell.token)),
            Some(Slot::Dealt) => Some(None),
            Some(_) => None,
        };
        let mut tiles: Vec<_> = self.written.iter().filter_map(kind).collect();
        tiles.sort();
        !tiles.is_empty() && tiles.chunk_by(PartialEq::eq).all(|kind| kind.len().is_multiple_of(2))
    }

    /// A legend that names a role takes it from its usual symbol, so this names those again.
    fn legend_for(&self, changes: &Changes) -> String {
        let is_named = |role: &Slot| changes.iter().any(|(_, named)| named == role);
        let keep = |cell: &Written| {
            let kept = (cell.token.clone(), Self::role_after(cell, changes).filter(is_named)?);
            (!changes.contains(&kept)).then_some(kept)
        };
        let kept = self.symbols().into_iter().filter_map(keep);
        write_legend(&changes.iter().cloned().chain(kept).collect::<Vec<_>>())
    }
}
