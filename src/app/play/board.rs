//! Drawing the board in play, with its selection, hint and cursor.

use lianliankan::{Board, Pos};
use macroquad::color::WHITE;
use macroquad::math::vec2;

use super::{Command, Play};
use crate::app::board_view::{Geometry, Tile};
use crate::app::context::{Context, Ui};
use crate::app::faces::Faces;
use crate::app::x_ray::XRay;
use crate::gui::draw::ink;

impl Play {
    pub(super) fn faces(&self, cx: &Context) -> Faces {
        Faces::new(cx.settings().tiles, &self.session.level.labels, self.variety)
    }

    pub(super) fn draw_board(&self, ui: &mut Ui<Command>, geometry: &Geometry) {
        let (cx, theme, board) = (ui.cx, ui.theme, self.session.game.board());
        let shows_cursor = ui.area(geometry.shot.area, "board", cx.text("play.board"));
        let hovered = cx.pointer.and_then(|at| geometry.pos_at(at));
        let clip = ui.set_clip(geometry.shot.is_zoomed().then_some(geometry.shot.area));
        if self.is_paused {
            geometry.draw_felt(ui, theme, board.border());
        } else if let Some((x_ray, board)) = self.trace() {
            self.draw_x_ray(ui, geometry, x_ray, board);
        } else {
            let faces = self.faces(cx);
            geometry.draw_ground(ui, theme, board);
            self.effects.draw_tiles(ui, geometry, board, &faces, cx);
            self.draw_marks(
                ui,
                geometry,
                &faces,
                hovered.filter(|_| self.is_clock_running() || self.lens.is_some()),
            );
            self.effects.draw_over(ui, geometry, &faces, cx);
        }
        if shows_cursor && !self.is_paused && !self.session.game.is_over() {
            let cell = geometry.tile(self.cursor, None);
            cell.ring(ui, 0.0, 0.13, ink::NIGHT);
            cell.ring(ui, 0.03, 0.07, ink::SKY);
        }
        ui.set_clip(clip);
        if let Some((x_ray, _)) = self.trace().filter(|_| !self.is_paused) {
            let inspected = if cx.pointer.is_some() { hovered } else { Some(self.cursor) };
            inspected.into_iter().for_each(|pos| x_ray.draw_inspector(ui, geometry, pos, cx));
        }
    }

    /// Hover is a thin ring, a hint has corner brackets, and a selected tile rises in gold.
    fn draw_marks(
        &self,
        ui: &mut Ui<Command>,
        geometry: &Geometry,
        faces: &Faces,
        hovered: Option<Pos>,
    ) {
        let (cx, game) = (ui.cx, &self.session.game);
        let tile_at = |pos: Pos| {
            Some(self.effects.tile(geometry, pos, game.board().kind_at(pos)?, faces, cx))
        };
        if let Some(tile) = hovered.filter(|pos| Some(*pos) != game.selected()).and_then(tile_at) {
            let tile = Tile { zoom: tile.zoom * 1.04, ..tile };
            tile.draw(ui);
            tile.ring(ui, -0.02, 0.05, ink::GOLD);
        }
        let selected_kind = game.selected().and_then(|pos| game.board().kind_at(pos));
        let is_marked = |kind| cx.settings().highlight_kind && Some(kind) == selected_kind;
        for tile in game
            .board()
            .tiles()
            .filter(|(_, kind)| is_marked(*kind))
            .filter_map(|(pos, _)| tile_at(pos))
        {
            Tile { colours: Tile::GOLD, ..tile }.draw(ui);
            ui.disc(
                tile.top().point() + geometry.cell.x * 0.15,
                geometry.cell.x * 0.075,
                ink::ON_GOLD,
            );
        }
        for tile in game.hint().into_iter().flat_map(<[Pos; 2]>::from).filter_map(tile_at) {
            let colours = [WHITE, macroquad::color::Color::from_hex(0xb9_f3da), tile.colours[2]];
            let tile = Tile { zoom: tile.zoom * self.effects.hint_zoom(cx), colours, ..tile };
            tile.draw(ui);
            tile.brackets(ui, ink::JADE);
        }
        if let Some(tile) = game.selected().and_then(tile_at) {
            let centre = tile.centre - vec2(0.0, geometry.cell.x * 0.06);
            let tile = Tile { centre, zoom: tile.zoom * 1.08, colours: Tile::GOLD, ..tile };
            ui.blur(tile.body(), tile.radius(), geometry.cell.x * 0.7, ink::NIGHT);
            tile.draw(ui);
            tile.ring(ui, -0.02, 0.06, ink::DEEP_GOLD);
        }
    }

    fn draw_x_ray(&self, ui: &mut Ui<Command>, geometry: &Geometry, x_ray: &XRay, board: &Board) {
        let (theme, faces) = (ui.theme, self.faces(ui.cx));
        geometry.draw_ground(ui, theme, board);
        geometry.draw_tiles(ui, board, &faces);
        ui.fill(geometry.cells, geometry.cell.x * 0.17, theme.felt.with_alpha(0.66));
        if self.lens.as_ref().is_some_and(|lens| lens.shows_bfs) {
            x_ray.draw_bfs(ui, geometry);
        } else {
            x_ray.draw_astar(ui, geometry);
        }
        for pos in [x_ray.pair.from, x_ray.pair.to] {
            let face = board.kind_at(pos).map(|kind| faces.of(kind));
            Tile { colours: Tile::GOLD, ..geometry.tile(pos, face) }.draw(ui);
        }
    }
}
