//! One frame of a board in play. Hover is a thin ring, a hint has corner brackets, a selected tile
//! rises in gold, and what was refused is ringed in coral.

use macroquad::color::{Color, WHITE};
use macroquad::math::vec2;

use super::art::TileArt;
use super::effects::Effects;
use super::geometry::Geometry;
use super::style::{LinkStyle, tile_back};
use super::tile::Tile;
use crate::app::context::Context;
use crate::board::{Board, Mark, Move, Pos};
use crate::gui::draw::{Canvas, ink};
use crate::rules::{Refusal, matches};

const HINTED: [Color; 3] = [WHITE, Color::from_hex(0xb9_f3da), ink::TILE_SIDE];

/// Why the latest pick came to nothing. It shows until the next.
pub struct RefusedPick {
    refused: Vec<Pos>,
    /// The tiles whose removal would free the refused one.
    remedies: Vec<Pos>,
    /// The path that a refused pair would need.
    path: Option<Vec<Pos>>,
    /// Whether the refused tiles are a pair, which only lacks a link.
    is_match: bool,
}

impl RefusedPick {
    pub fn to_pair(pair: Move, why: &Refusal) -> Self {
        let path =
            if let Refusal::TooManyTurns(link) = why { Some(link.path.clone()) } else { None };
        let is_match = *why != Refusal::DifferentKinds;
        Self { refused: vec![pair.from, pair.to], remedies: Vec::new(), path, is_match }
    }

    pub fn to_tile(pos: Pos, why: &Refusal, board: &Board) -> Self {
        let is_remedy = |other: &Pos| match why {
            Refusal::Frozen(_) => other.row.abs_diff(pos.row) + other.col.abs_diff(pos.col) == 1,
            Refusal::Locked(_) => board.mark(*other) == Some(Mark::Key),
            _ => false,
        };
        let remedies = board.tiles().map(|(other, _)| other).filter(is_remedy).collect();
        Self { refused: vec![pos], remedies, path: None, is_match: false }
    }
}

pub struct Painting<'a> {
    pub geometry: &'a Geometry,
    pub board: &'a Board,
    pub art: TileArt<'a>,
    pub effects: &'a Effects,
    pub selected: Option<Pos>,
    pub hint: Option<Move>,
    pub hovered: Option<Pos>,
    pub refused_pick: Option<&'a RefusedPick>,
    pub cx: &'a Context,
}

impl Painting<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.geometry.draw_ground(canvas, self.cx.shell.theme, self.board);
        for (pos, _) in self.board.tiles() {
            if let Some(tile) = self.tile(pos).filter(|tile| self.geometry.shows(tile.centre)) {
                self.draw_at_rest(canvas, pos, tile);
            }
        }
        self.draw_pointed_out(canvas);
        if let Some(refused_pick) = self.refused_pick {
            self.draw_refused_pick(canvas, refused_pick);
        }
        self.effects.draw(
            canvas,
            self.geometry,
            self.board,
            LinkStyle::of(self.cx.settings()),
            &self.cx.shell,
        );
    }

    fn tile(&self, pos: Pos) -> Option<Tile> {
        let mut blank = self.effects.tile(self.geometry, pos, &self.cx.shell);
        blank.colours[2] = tile_back(self.cx.settings());
        self.art.with_face(blank, pos)
    }

    /// Whether the player has asked for the selected kind to be shown, and this is seen to be one.
    fn is_highlighted(&self, pos: Pos) -> bool {
        let selected = self.selected.and_then(|selected| self.board.kind_at(selected));
        self.cx.settings().highlight_kind
            && !self.art.is_word_list()
            && self.board.mark(pos) != Some(Mark::Hidden)
            && selected.zip(self.board.kind_at(pos)).is_some_and(|(a, b)| matches(a, b))
    }

    fn draw_at_rest(&self, canvas: &mut Canvas, pos: Pos, tile: Tile) {
        if self.is_highlighted(pos) {
            self.art.draw(canvas, Tile { colours: Tile::GOLD, ..tile }, pos);
            canvas.disc(tile.top().point() + tile.side() * 0.15, tile.side() * 0.075, ink::ON_GOLD);
        } else {
            self.art.draw(canvas, tile, pos);
        }
    }

    fn draw_pointed_out(&self, canvas: &mut Canvas) {
        let placed = |pos: Pos| Some((pos, self.tile(pos)?));
        if let Some((pos, tile)) =
            self.hovered.filter(|pos| Some(*pos) != self.selected).and_then(placed)
        {
            let tile = Tile { zoom: tile.zoom * grown(tile, 1.04), ..tile };
            self.draw_at_rest(canvas, pos, tile);
            tile.ring(canvas, -0.02, 0.05, ink::GOLD);
        }
        for (pos, tile) in self.hint.into_iter().flat_map(<[Pos; 2]>::from).filter_map(placed) {
            let tile = Tile {
                zoom: tile.zoom * grown(tile, self.effects.hint_zoom(&self.cx.shell)),
                colours: HINTED,
                ..tile
            };
            self.art.draw_face_up(canvas, tile, pos);
            tile.brackets(canvas, ink::JADE);
        }
        if let Some((pos, tile)) = self.selected.and_then(placed) {
            let centre = tile.centre - vec2(0.0, tile.side() * 0.06);
            let tile =
                Tile { centre, zoom: tile.zoom * grown(tile, 1.08), colours: Tile::GOLD, ..tile };
            canvas.blur(tile.body(), tile.radius(), tile.side() * 0.7, ink::NIGHT);
            self.art.draw_face_up(canvas, tile, pos);
            tile.ring(canvas, -0.02, 0.06, ink::DEEP_GOLD);
        }
    }

    fn draw_refused_pick(&self, canvas: &mut Canvas, refused_pick: &RefusedPick) {
        if let Some(path) = &refused_pick.path {
            self.geometry.draw_refusal(canvas, path);
        }
        for pos in &refused_pick.remedies {
            self.geometry.tile(*pos, None).brackets(canvas, ink::GOLD);
        }
        let is_right = refused_pick.is_match && self.art.is_word_list();
        for &pos in &refused_pick.refused {
            let blank = self.geometry.tile(pos, None);
            let colour = if is_right { ink::JADE } else { ink::CORAL };
            self.art.with_face(blank, pos).unwrap_or(blank).ring(canvas, -0.03, 0.06, colour);
            if is_right && refused_pick.path.is_none() {
                self.draw_enclosure(canvas, pos);
            }
        }
    }

    /// Points out the neighbours of a tile that has no free side.
    fn draw_enclosure(&self, canvas: &mut Canvas, pos: Pos) {
        if pos.neighbours().into_iter().all(|next| !self.board.is_open(next)) {
            for next in pos.neighbours() {
                self.geometry.tile(next, None).brackets(canvas, ink::CORAL);
            }
        }
    }
}

/// A zoom that adds as much to a wide tile's width as `zoom` does to a square one's.
fn grown(tile: Tile, zoom: f32) -> f32 {
    1.0 + (zoom - 1.0) * tile.side() / tile.cell.x
}
