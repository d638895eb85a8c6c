//! Finds a level's cells, in whichever way they are written.

use super::cells::Cells;
use super::error::Fault;
use super::fields::Fields;
use super::flat::FlatBoard;
use super::grid::Grid;
use super::legend::Legend;
use crate::text::Message;

pub(super) struct WrittenBoard {
    pub cells: Cells,
    /// The legend to add, if the symbols were probably meant otherwise.
    pub advice: Option<Fault>,
}

impl WrittenBoard {
    /// The cells of the `grid`, of `board` or of `data`, or `None` if the level has none of them.
    pub fn read(
        fields: &Fields,
        grid: Option<&Grid>,
        warnings: &mut Vec<Fault>,
    ) -> Result<Option<Self>, Fault> {
        let legend = fields.read("legend", |field| Legend::read(field, warnings))?;
        let (has_legend, legend) = (legend.is_some(), legend.unwrap_or_default());
        // A `board` in an object is what the game writes and stores, so it is never a silhouette.
        let (mut cells, line, is_pasted) = match (grid, FlatBoard::of(fields), fields.get("board"))
        {
            (Some(_), _, Some(board)) => {
                return Err(board.value.fault(Message::new("level.grid.board")));
            }
            (Some(grid), ..) => (grid.cells(&legend)?, grid.first_line, true),
            (_, Some(flat), _) => (flat.cells(&legend)?, flat.data.line(), true),
            (.., Some(board)) => {
                (Cells::read(board.value, &legend)?, board.value.line(), board.value.is_root())
            }
            _ => return Ok(None),
        };
        if has_legend {
            return Ok(Some(Self { cells, advice: None }));
        }
        if is_pasted {
            cells.read_as_silhouette();
        }
        let advice = cells.advice(is_pasted || fields.get("version").is_none());
        Ok(Some(Self { cells, advice: advice.map(|cause| Fault { line: Some(line), cause }) }))
    }
}
