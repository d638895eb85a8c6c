//! The Link tab: the game's X-ray on the lab's grid.

use lianliankan::internal::board::MAX_SIDE;
use lianliankan::internal::lab::crowd::Trip;
use lianliankan::internal::lab::{Grid, Spot};
use lianliankan::internal::link::{self, MAX_TURNS};
use lianliankan::{Board, Cell, Move, Pos, Shift};
use macroquad::color::WHITE;
use macroquad::math::Rect;

use super::experiment::{Experiment, NO_VALUE, Pane, Swatch, Timeline};
use super::lens::{Lens, blend};
use super::setup::{Options, Setup};
use crate::app::board_view::{Geometry, Tile};
use crate::app::context::Context;
use crate::app::faces::Face;
use crate::app::x_ray::{self, XRay};
use crate::gui::Shell;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Surface;

pub struct Link {
    x_ray: XRay,
}

fn pos(spot: Spot) -> Pos {
    Pos::new(spot.row, spot.col)
}

/// The rows and columns of the grid that fit on one of the game's boards.
fn extent(grid: &Grid) -> [usize; 2] {
    [grid.rows().min(MAX_SIDE), grid.cols().min(MAX_SIDE)]
}

fn board_of(grid: &Grid) -> Board {
    let [rows, cols] = extent(grid);
    let mut board = Board::empty(rows, cols, false, Shift::None);
    for at in lianliankan::internal::board::positions(rows, cols) {
        if !grid.is_free(Spot::new(at.row, at.col)) {
            board.set(at, Cell::Wall);
        }
    }
    board
}

/// Two cells that are worth watching: of some at random, those with the longest link.
pub fn telling_pair(grid: &Grid, seed: u64) -> [Spot; 2] {
    let ([rows, cols], board) = (extent(grid), board_of(grid));
    let corner = Grid::from_fn(rows, cols, |spot| !grid.is_free(spot));
    let length = |trip: &Trip| {
        let link = link::trace_astar(&board, pos(trip.start), pos(trip.goal)).link;
        link.map(|link| (link.turns, link.length))
    };
    let best = Trip::random(&corner, 300, seed).into_iter().max_by_key(length);
    best.map_or_else(Default::default, |trip| [trip.start, trip.goal])
}

impl Link {
    pub fn new(setup: &Setup) -> Self {
        let [from, to] = setup.pair().map(pos);
        Self { x_ray: XRay::new(&board_of(&setup.grid), Move::new(from, to)) }
    }

    fn open_list(&self) -> Vec<x_ray::Known> {
        let mut open: Vec<_> =
            self.x_ray.known().into_values().filter(|known| !known.is_closed).collect();
        open.sort_by_key(|known| (known.visit.f(), known.visit.h));
        open
    }

    /// A count of what a search found, once the end of it is shown.
    fn result(
        &self,
        link: Option<&lianliankan::Link>,
        count: fn(&lianliankan::Link) -> u32,
        cx: &Shell,
    ) -> String {
        match link {
            _ if !self.x_ray.is_at_end() => NO_VALUE.into(),
            Some(link) => count(link).to_string(),
            None => cx.text("lab.count.no_path").into(),
        }
    }
}

fn geometry(lens: &Lens) -> Geometry {
    Geometry::placed(lens.frame, lens.bounds(), lens.cell)
}

impl Experiment for Link {
    fn timeline(&self) -> Timeline {
        Timeline::Search
    }

    fn rate(&self) -> f64 {
        1.0 / self.x_ray.step_seconds()
    }

    fn length(&self) -> Option<f64> {
        Some(self.x_ray.traces().0.steps.len() as f64)
    }

    fn seek(&mut self, position: &mut f64, _cx: &Context) -> bool {
        self.x_ray.show_step(*position as usize);
        false
    }

    fn extent(&self, setup: &Setup) -> [usize; 2] {
        extent(&setup.grid)
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
        let (astar, bfs) = self.x_ray.traces();
        let expanded = [
            self.x_ray.step().to_string(),
            if self.x_ray.is_at_end() { bfs.expanded.to_string() } else { NO_VALUE.into() },
        ];
        let searches = [("lab.link.astar", &astar.link), ("lab.link.bfs", &bfs.link)];
        let pane = |((title, link), expanded): ((&str, &Option<_>), String)| Pane {
            title: cx.text(title).into(),
            counts: vec![
                ("lab.count.turns", self.result(link.as_ref(), |link| link.turns, cx)),
                ("lab.count.length", self.result(link.as_ref(), |link| link.length, cx)),
                ("lab.count.expanded", expanded),
            ],
        };
        searches.into_iter().zip(expanded).map(pane).collect()
    }

    fn draw(&self, pane: usize, setup: &Setup, lens: &Lens, canvas: &mut Canvas) {
        lens.walls(canvas, &setup.grid);
        if pane == 0 {
            self.x_ray.draw_astar(canvas, &geometry(lens));
        } else {
            self.x_ray.draw_bfs(canvas, &geometry(lens));
        }
        for end in setup.pair() {
            // Each size of a face is rasterised, so zooming goes through only a few.
            let side = (lens.size(1.1, 18.0) / 4.0).round() * 4.0;
            let tile = Tile::new(Some(Face::Picture('🐼')), lens.centre(end), [side; 2].into());
            Tile { colours: Tile::GOLD, ..tile }.draw(canvas);
        }
    }

    fn draw_details(&self, surface: &mut Surface, lens: &Lens, spot: Spot) {
        let cx = surface.cx;
        self.x_ray.draw_inspector(surface, &geometry(lens), pos(spot), cx);
    }

    fn key(&self, _options: &Options) -> Vec<(Swatch, &'static str)> {
        let shade = |colour| Swatch::Cell(blend(ink::NIGHT, colour, 0.5));
        let layers = x_ray::LAYER_COLOURS.into_iter().zip([
            "lab.key.turns_0",
            "lab.key.turns_1",
            "lab.key.turns_2",
            "lab.key.turns_more",
        ]);
        let layer = |(turns, (colour, name))| {
            (if turns <= MAX_TURNS { shade(colour) } else { Swatch::Outline(colour) }, name)
        };
        let astar = [
            (Swatch::Outline(x_ray::OPEN), "lab.key.astar_open"),
            (shade(x_ray::CLOSED), "lab.key.astar_closed"),
        ];
        astar.into_iter().chain((0..).zip(layers).map(layer)).collect()
    }

    fn chart_title(&self) -> Option<&'static str> {
        Some("lab.link.open_list")
    }

    fn draw_chart(&self, surface: &mut Surface, rect: Rect) {
        let (cx, open) = (surface.cx, self.open_list());
        let mut area = rect.inset(GAP, GAP);
        if open.is_empty() {
            return surface.label(
                cx.text("lab.link.nothing_open"),
                area,
                TextStyle::caption(WHITE.with_alpha(0.7)).centred(),
            );
        }
        // A wide chart holds the list in several columns, under a heading each.
        let rows = ((area.h / x_ray::TABLE_ROW) as usize).max(2) - 1;
        area = area.middle(area.w, (rows + 1) as f32 * x_ray::TABLE_ROW);
        for (mut table, states) in
            area.columns((area.w / 270.0).max(1.0) as usize).into_iter().zip(open.chunks(rows))
        {
            let mut cells = table.take_left(56.0);
            let style = TextStyle::caption(WHITE).centred();
            surface.label(
                cx.text("lab.link.cell"),
                cells.take_top(x_ray::TABLE_ROW),
                TextStyle::caption(ink::GOLD).centred(),
            );
            for state in states {
                surface.label(
                    &state.visit.cell.to_string(),
                    cells.take_top(x_ray::TABLE_ROW),
                    style,
                );
            }
            XRay::draw_table(surface, table.inset(GAP / 2.0, 0.0), states, false, cx);
        }
    }
}
