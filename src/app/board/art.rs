//! What the tiles of one board look like at one size.

use super::faces::Faces;
use super::members::Members;
use super::tile::Tile;
use super::words::{TypeSizes, WordTiles};
use crate::board::{Board, Mark, Pos};
use crate::gui::draw::Canvas;

pub struct TileArt<'a> {
    pub(super) board: &'a Board,
    pub(super) faces: Faces,
    pub(super) members: &'a Members,
    pub(super) words: Option<(&'a WordTiles, TypeSizes)>,
}

impl TileArt<'_> {
    /// `blank` with the picture, tint and shape of the tile at `pos`, if there is one.
    pub fn with_face(&self, blank: Tile, pos: Pos) -> Option<Tile> {
        if let Some((words, _)) = self.words
            && let Some(face) = words.face_at(self.board, pos)
        {
            return Some(words.with_face(blank, face));
        }
        let face = self.faces.of(self.board.kind_at(pos)?).of_tile(self.members.number(pos));
        Some(Tile { face: Some(face), ..blank })
    }

    /// Draws the finished tile of `pos` as a player sees it, so face down if it is hidden.
    pub fn draw(&self, canvas: &mut Canvas, tile: Tile, pos: Pos) {
        if self.board.mark(pos) == Some(Mark::Hidden) {
            tile.draw_face_down(canvas);
        } else {
            self.draw_face_up(canvas, tile, pos);
        }
    }

    pub(super) fn draw_face_up(&self, canvas: &mut Canvas, tile: Tile, pos: Pos) {
        tile.draw(canvas);
        if let Some((words, sizes)) = self.words
            && let Some(face) = words.face_at(self.board, pos)
        {
            WordTiles::write(canvas, tile, face, sizes);
        }
        if let Some(mark) = self.board.mark(pos) {
            tile.draw_mark(canvas, mark, self.board.fuse());
        }
    }

    /// Whether the two tiles of a kind show different faces, so that finding them is the game.
    pub(super) fn is_word_list(&self) -> bool {
        self.words.is_some_and(|(words, _)| words.list().is_some())
    }
}
