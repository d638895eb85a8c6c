//! Motion that follows the rules. It only ever changes how things look, never what a click hits.

use std::collections::HashMap;
use std::f32::consts::TAU;

use macroquad::color::WHITE;
use macroquad::math::Vec2;

use super::debris;
use super::geometry::Geometry;
use super::style::LinkStyle;
use super::tile::Tile;
use crate::board::{Board, Mark, Pos};
use crate::gui::Shell;
use crate::gui::draw::{Canvas, ink};
use crate::gui::layout::ease_out;
use crate::rules::Change;

// In seconds.
const GROW: f32 = 0.14;
const POP: f32 = 0.22;
const VANISH: f32 = 0.62;
const SLIDE_DELAY: f32 = 0.2;
const SLIDE: f32 = 0.24;
const DEAL: f32 = 0.45;
const SHAKE: f32 = 0.3;
const HINT: f32 = 0.6;

/// The link and the burst grow with the combo up to this.
const HOTTEST_COMBO: u32 = 12;

/// When something started, or `None` if it is over or was never to move.
#[derive(Clone, Copy, Default)]
struct Started(Option<f64>);

impl Started {
    fn age(self, cx: &Shell) -> f32 {
        self.0.map_or(f32::MAX, |start| (cx.now - start) as f32)
    }
}

/// A pair on its way out, with the marks that it took with it.
struct Vanishing {
    /// Where each tile was drawn when it was picked, and how it looked.
    tiles: [(Vec2, Tile); 2],
    marks: Vec<(Vec2, Mark)>,
    path: Vec<Pos>,
    /// From 0 for a single pair to 1 for a long combo.
    intensity: f32,
    started: Started,
}

#[derive(Default)]
pub struct Effects {
    vanishing: Vec<Vanishing>,
    /// Where the tile now at each position is sliding from.
    slides: HashMap<Pos, (Vec2, Started)>,
    shaking: (Vec<Pos>, Started),
    dealt: Started,
    hinted: Started,
    exploded: Started,
    busy_until: f64,
}

impl Effects {
    /// Starts a motion of this length, unless the player wants none.
    fn start(&mut self, seconds: f32, cx: &Shell) -> Started {
        if cx.reduces_motion {
            return Started(None);
        }
        self.busy_until = self.busy_until.max(cx.now + f64::from(seconds));
        Started(Some(cx.now))
    }

    pub fn follow(&mut self, change: &Change, tiles: [Tile; 2], combo: u32, cx: &Shell) {
        let (pair, started) = ([change.pair.from, change.pair.to], self.start(VANISH, cx));
        let keys = pair.into_iter().zip(change.taken).filter(|(_, mark)| *mark == Some(Mark::Key));
        let marks = change.cleared.iter().copied().chain(keys.map(|(pos, _)| (pos, Mark::Key)));
        // With reduced motion the link still shows for a moment, whole and still.
        self.busy_until = self.busy_until.max(cx.now + f64::from(VANISH));
        self.vanishing.push(Vanishing {
            tiles: [0, 1].map(|tile| (self.place(pair[tile], cx), tiles[tile])),
            marks: marks.map(|(pos, mark)| (self.place(pos, cx), mark)).collect(),
            path: change.link.path.clone(),
            intensity: (combo.clamp(1, HOTTEST_COMBO) - 1) as f32 / (HOTTEST_COMBO - 1) as f32,
            started: Started(Some(cx.now)),
        });
        let slid = change.slides.iter().map(|(from, to)| (*to, (self.place(*from, cx), started)));
        let slid: Vec<_> = slid.collect();
        for left in pair.iter().chain(change.slides.iter().map(|(from, _)| from)) {
            self.slides.remove(left);
        }
        self.slides.extend(slid);
        if change.fuse == Some(0) {
            self.exploded = started;
        }
    }

    pub fn shake(&mut self, cells: &[Pos], cx: &Shell) {
        self.shaking = (cells.to_vec(), self.start(SHAKE, cx));
    }

    pub fn deal(&mut self, cx: &Shell) {
        self.slides.clear();
        self.dealt = self.start(DEAL, cx);
    }

    pub fn hint(&mut self, cx: &Shell) {
        self.hinted = self.start(HINT, cx);
    }

    /// Forgets what is over, and returns whether anything still moves.
    pub fn advance(&mut self, cx: &Shell) -> bool {
        self.vanishing.retain(|pair| pair.started.age(cx) < VANISH);
        self.slides.retain(|_, (_, started)| started.age(cx) < SLIDE_DELAY + SLIDE);
        cx.now <= self.busy_until
    }

    fn place(&self, pos: Pos, cx: &Shell) -> Vec2 {
        self.slides.get(&pos).map_or(Geometry::place(pos), |(from, started)| {
            from.lerp(Geometry::place(pos), ease_out((started.age(cx) - SLIDE_DELAY) / SLIDE))
        })
    }

    /// A blank tile for `pos`, where and as large as it is this instant.
    pub fn tile(&self, geometry: &Geometry, pos: Pos, cx: &Shell) -> Tile {
        let mut tile = Tile::new(None, geometry.point(self.place(pos, cx)), geometry.cell);
        let cells = geometry.cells;
        let along = ((tile.centre - cells.point()) / cells.size()).element_sum() / 2.0;
        tile.zoom = ease_out((self.dealt.age(cx) / DEAL - along * 0.5) * 2.0);
        if self.shaking.0.contains(&pos) {
            let time = (self.shaking.1.age(cx) / SHAKE).min(1.0);
            tile.centre.x += (time * 3.0 * TAU).sin() * (1.0 - time) * geometry.side() * 0.09;
        }
        tile
    }

    /// How much larger than at rest a hinted tile is.
    pub fn hint_zoom(&self, cx: &Shell) -> f32 {
        1.0 + 0.12 * ((self.hinted.age(cx) / HINT).min(1.0) * TAU).sin().abs()
    }

    /// What goes over the tiles: links, popping pairs and breaking marks.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        geometry: &Geometry,
        board: &Board,
        style: LinkStyle,
        cx: &Shell,
    ) {
        for pair in &self.vanishing {
            if cx.reduces_motion {
                geometry.draw_thick_link(canvas, &pair.path, 1.0, 1.0, style);
            } else {
                pair.draw(canvas, geometry, style, pair.started.age(cx));
            }
        }
        let blast = self.exploded.age(cx) / VANISH;
        for (pos, mark) in board.marks().filter(|(_, mark)| blast < 1.0 && *mark == Mark::Bomb) {
            debris::draw(canvas, geometry.tile(pos, None), mark, blast);
        }
    }
}

impl Vanishing {
    fn draw(&self, canvas: &mut Canvas, geometry: &Geometry, style: LinkStyle, age: f32) {
        let blank = |place| Tile::new(None, geometry.point(place), geometry.cell);
        let pop = ((age - GROW) / POP).clamp(0.0, 1.0);
        let after = ((age - GROW) / (VANISH - GROW)).clamp(0.0, 1.0);
        canvas.opacity = (2.0 - 2.5 * after).clamp(0.0, 1.0).powi(2);
        geometry.draw_thick_link(
            canvas,
            &self.path,
            (age / GROW).min(1.0),
            1.0 + 0.8 * self.intensity,
            style,
        );
        for (place, Tile { face, rounding, .. }) in self.tiles {
            canvas.opacity = 1.0 - pop * pop;
            let zoom = 1.05 + 0.9 * pop - 1.7 * pop * pop;
            let tile = Tile { zoom, colours: Tile::GOLD, face, rounding, ..blank(place) };
            tile.draw(canvas);
            canvas.opacity = if after > 0.0 { 1.0 - after * after } else { 0.0 };
            self.draw_burst(canvas, tile, after);
        }
        canvas.opacity = 1.0;
        for (place, mark) in &self.marks {
            debris::draw(canvas, blank(*place), *mark, age / VANISH);
        }
    }

    /// Sparks and, in a combo, a ring. They are thin, so the tiles under them stay plain to see.
    fn draw_burst(&self, canvas: &mut Canvas, tile: Tile, time: f32) {
        let (side, spread) = (tile.side(), ease_out(time) * (1.0 + 1.2 * self.intensity));
        let sparks = 10 + 2 * (7.0 * self.intensity) as usize;
        let hot = if self.intensity > 0.6 { ink::CORAL } else { WHITE };
        for spark in 0..sparks {
            let way = Vec2::from_angle(spark as f32 * TAU / sparks as f32 + 0.3);
            let at = tile.centre + way * side * (0.3 + spread * [0.62, 0.4][spark % 2]);
            canvas.disc(at, side * 0.07 * (1.0 - time), [ink::GOLD, hot][spark % 2]);
        }
        if self.intensity > 0.0 {
            let colour = ink::PALE_GOLD.with_alpha(0.4 + 0.5 * self.intensity);
            canvas.ring(
                tile.centre,
                side * (0.3 + 0.5 * spread),
                side * 0.05 * (1.0 - time),
                colour,
            );
        }
    }
}
