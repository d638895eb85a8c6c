//! Sliding a board's tiles by its shift.

use super::blocks::Blocks;
use super::cell::Cell;
use super::grid::Board;
use super::pos::{Move, Pos};
use super::shift::{Shift, Stretch};

impl Board {
    /// Slides every line by the board's shift. `slid` is called for each slide with where the tile was, and
    /// where it is. Under a shift of two passes, a tile may slide twice.
    #[doc(hidden)]
    pub fn settle(&mut self, mut slid: impl FnMut(Pos, Pos)) {
        for pass in self.shift().passes() {
            for line in 0..self.lines_and_len(pass).0 {
                self.settle_line(pass, line, &mut slid);
            }
        }
    }

    /// [`Board::settle`] where only the lines of `pair` have gaps, under a shift of one pass.
    pub(crate) fn settle_lines_of(&mut self, pair: Move, mut slid: impl FnMut(Pos, Pos)) {
        let shift = self.shift();
        if shift != Shift::None {
            self.settle_line(shift, shift.line_of(pair.from), &mut slid);
            self.settle_line(shift, shift.line_of(pair.to), &mut slid);
        }
    }

    fn settle_line(&mut self, pass: Shift, line: i32, slid: &mut impl FnMut(Pos, Pos)) {
        let along_rows = pass.along_rows();
        let (blocked, stretches) = self.stretches_of(pass, line);
        for stretch in stretches {
            if stretch.is_packed(blocked) {
                continue;
            }
            let at = |height: i32| {
                let place = stretch.floor + height * stretch.step;
                if along_rows { Pos::new(line, place) } else { Pos::new(place, line) }
            };
            let first_gap = stretch.piled_from(0, blocked);
            let mut rest = first_gap;
            for height in first_gap + 1..stretch.len {
                match self.cell(at(height)) {
                    Cell::Empty => {}
                    Cell::Wall => rest = height + 1,
                    Cell::Tile(_) => {
                        if rest != height {
                            self.slide(at(height), at(rest));
                            slid(at(height), at(rest));
                        }
                        rest += 1;
                    }
                }
            }
        }
    }

    /// How many tiles and walls are piled on the tile at `pos` with no gap, in the shift's first
    /// pass.
    pub(crate) fn load(&self, pos: Pos) -> i32 {
        let Some(pass) = self.shift().passes().next() else { return 0 };
        let (blocked, stretches) = self.stretches_of(pass, pass.line_of(pos));
        let place = if pass.along_rows() { pos.col } else { pos.row };
        let load_in = |stretch: Stretch| {
            let height = (place - stretch.floor) * stretch.step;
            (0..stretch.len).contains(&height).then(|| stretch.piled_from(height + 1, blocked))
        };
        stretches.into_iter().find_map(load_in).unwrap_or(0)
    }

    /// The mask of a line's tiles and walls, and the stretches that it settles in.
    fn stretches_of(&self, pass: Shift, line: i32) -> (u64, [Stretch; 2]) {
        let masks = if pass.along_rows() { &self.blocks().rows } else { &self.blocks().cols };
        let (lines, len) = self.lines_and_len(pass);
        (masks[Blocks::place(line)], pass.stretches(len, line < lines / 2))
    }

    /// How many lines tiles slide in, and how long each is.
    fn lines_and_len(&self, pass: Shift) -> (i32, i32) {
        let (rows, cols) = (self.rows() as i32, self.cols() as i32);
        if pass.along_rows() { (rows, cols) } else { (cols, rows) }
    }
}
