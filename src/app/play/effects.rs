//! Motion that follows the rules. It only ever changes how things look, never what a click hits.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use lianliankan::{Board, Kind, Move, Pos};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::app::board_view::{Geometry, Tile};
use crate::app::context::Context;
use crate::app::faces::Faces;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::ease_out;

// In seconds.
const GROW: f32 = 0.14;
const POP: f32 = 0.22;
const VANISH: f32 = 0.62;
const SLIDE_DELAY: f32 = 0.2;
const SLIDE: f32 = 0.24;
const DEAL: f32 = 0.45;
const SHAKE: f32 = 0.3;
const HINT: f32 = 0.6;
const CARD_DELAY: f32 = 0.3;
const CARD_FADE: f32 = 0.2;
const CONFETTI: f32 = 2.0;

const FESTIVE: [Color; 5] = [ink::GOLD, ink::CORAL, ink::JADE, ink::SKY, ink::VIOLET];

/// When something started, or `None` if it is over or was never to move.
#[derive(Clone, Copy, Default)]
struct Started(Option<f64>);

impl Started {
    fn age(self, cx: &Context) -> f32 {
        self.0.map_or(f32::MAX, |start| (cx.now - start) as f32)
    }
}

/// A pair on its way out.
struct Vanishing {
    /// Where each tile was drawn when it was picked.
    places: [Vec2; 2],
    kind: Kind,
    path: Vec<Pos>,
    points: Option<u32>,
    started: Started,
}

#[derive(Default)]
pub struct Effects {
    vanishing: Vec<Vanishing>,
    /// Where the tile now at each position is sliding from.
    slides: HashMap<Pos, (Vec2, Started)>,
    /// A refused pair, with the path it would need.
    refusal: Option<(Move, Option<Vec<Pos>>, Started)>,
    dealt: Started,
    hinted: Started,
    won: Started,
    /// The latest link or the round's end, which a card waits for.
    latest: Started,
    busy_until: f64,
}

impl Effects {
    /// Starts a motion of this length, unless the player wants none.
    fn start(&mut self, seconds: f32, cx: &Context) -> Started {
        if cx.reduces_motion {
            return Started(None);
        }
        self.busy_until = self.busy_until.max(cx.now + f64::from(seconds));
        Started(Some(cx.now))
    }

    pub fn link(
        &mut self,
        pair: Move,
        kind: Kind,
        path: &[Pos],
        slid: &[(Pos, Pos)],
        points: Option<u32>,
        cx: &Context,
    ) {
        let places = [pair.from, pair.to].map(|pos| self.place(pos, cx));
        self.latest = self.start(VANISH, cx);
        // With reduced motion the link still shows for a moment, whole and still.
        self.busy_until = self.busy_until.max(cx.now + f64::from(VANISH));
        self.vanishing.push(Vanishing {
            places,
            kind,
            path: path.to_vec(),
            points,
            started: Started(Some(cx.now)),
        });
        let moving: Vec<_> =
            slid.iter().map(|(from, to)| (*to, (self.place(*from, cx), self.latest))).collect();
        for left in [pair.from, pair.to].iter().chain(slid.iter().map(|(from, _)| from)) {
            self.slides.remove(left);
        }
        self.slides.extend(moving);
    }

    pub fn refuse(&mut self, pair: Move, path: Option<Vec<Pos>>, cx: &Context) {
        self.refusal = Some((pair, path, self.start(SHAKE, cx)));
    }

    pub fn clear_refusal(&mut self) {
        self.refusal = None;
    }

    pub fn deal(&mut self, cx: &Context) {
        self.slides.clear();
        self.dealt = self.start(DEAL, cx);
    }

    pub fn hint(&mut self, cx: &Context) {
        self.hinted = self.start(HINT, cx);
    }

    pub fn end(&mut self, is_won: bool, cx: &Context) {
        self.latest = self.start(CARD_DELAY + CARD_FADE, cx);
        if is_won {
            self.won = self.start(CONFETTI, cx);
        }
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Forgets what is over, and returns whether anything still moves.
    pub fn advance(&mut self, cx: &Context) -> bool {
        self.vanishing.retain(|pair| pair.started.age(cx) < VANISH);
        self.slides.retain(|_, (_, started)| started.age(cx) < SLIDE_DELAY + SLIDE);
        cx.now <= self.busy_until
    }

    /// A card works at once, but lets the last link be seen before it shows.
    pub fn card_opacity(&self, cx: &Context) -> f32 {
        ((self.latest.age(cx) - CARD_DELAY) / CARD_FADE).clamp(0.0, 1.0)
    }

    fn place(&self, pos: Pos, cx: &Context) -> Vec2 {
        self.slides.get(&pos).map_or(Geometry::place(pos), |(from, started)| {
            from.lerp(Geometry::place(pos), ease_out((started.age(cx) - SLIDE_DELAY) / SLIDE))
        })
    }

    /// The tile at `pos`, as it looks this instant.
    pub fn tile(
        &self,
        geometry: &Geometry,
        pos: Pos,
        kind: Kind,
        faces: &Faces,
        cx: &Context,
    ) -> Tile {
        let mut tile =
            Tile::new(Some(faces.of(kind)), geometry.point(self.place(pos, cx)), geometry.cell);
        let along =
            ((tile.centre - geometry.cells.point()) / geometry.cells.size()).element_sum() / 2.0;
        tile.zoom = ease_out((self.dealt.age(cx) / DEAL - along * 0.5) * 2.0);
        if let Some((pair, _, started)) = &self.refusal
            && (pos == pair.from || pos == pair.to)
        {
            let time = (started.age(cx) / SHAKE).min(1.0);
            tile.centre.x += (time * 3.0 * TAU).sin() * (1.0 - time) * geometry.cell.x * 0.09;
        }
        tile
    }

    /// How much larger than at rest a hinted tile is.
    pub fn hint_zoom(&self, cx: &Context) -> f32 {
        1.0 + 0.12 * ((self.hinted.age(cx) / HINT).min(1.0) * TAU).sin().abs()
    }

    pub fn draw_tiles(
        &self,
        canvas: &mut Canvas,
        geometry: &Geometry,
        board: &Board,
        faces: &Faces,
        cx: &Context,
    ) {
        let tiles = board.tiles().map(|(pos, kind)| self.tile(geometry, pos, kind, faces, cx));
        tiles.filter(|tile| geometry.shows(tile.centre)).for_each(|tile| tile.draw(canvas));
    }

    /// What goes over the tiles: links, popping pairs, and the path of a refusal.
    pub fn draw_over(&self, canvas: &mut Canvas, geometry: &Geometry, faces: &Faces, cx: &Context) {
        if let Some((pair, path, _)) = &self.refusal {
            path.iter().for_each(|path| geometry.draw_refusal(canvas, path));
            for pos in [pair.from, pair.to] {
                geometry.tile(pos, None).ring(canvas, -0.03, 0.06, ink::CORAL);
            }
        }
        for pair in &self.vanishing {
            if cx.reduces_motion {
                geometry.draw_link(canvas, &pair.path, 1.0);
            } else {
                pair.draw(canvas, geometry, faces, pair.started.age(cx));
            }
        }
    }

    pub fn draw_confetti(&self, canvas: &mut Canvas, window: Rect, cx: &Context) {
        let time = self.won.age(cx) / CONFETTI;
        for index in (0..90).filter(|_| time < 1.0) {
            // Irrational multiples of squares scatter well enough, with no generator.
            let [across, speed, spin] = [0.618_034, 0.414_214, 0.732_051]
                .map(|step: f32| ((index * index) as f32 * step).fract());
            let height = (0.55 + 0.55 * speed) * (time * PI * 0.95).sin().max(0.0).powf(0.7);
            let x = 0.5 + (across - 0.5) * (0.3 + ease_out(time));
            let centre = window.point() + window.size() * vec2(x, 1.0 - height);
            let half = Vec2::from_angle(spin * TAU + time * 14.0 * (speed - 0.5)) * 4.0;
            let colour = FESTIVE[index % FESTIVE.len()].with_alpha((4.0 * (1.0 - time)).min(1.0));
            canvas.line(centre - half, centre + half, 6.0, colour);
        }
    }
}

impl Vanishing {
    fn draw(&self, canvas: &mut Canvas, geometry: &Geometry, faces: &Faces, age: f32) {
        let pop = ((age - GROW) / POP).clamp(0.0, 1.0);
        let after = ((age - GROW) / (VANISH - GROW)).clamp(0.0, 1.0);
        canvas.opacity = (2.0 - 2.5 * after).clamp(0.0, 1.0).powi(2);
        geometry.draw_link(canvas, &self.path, (age / GROW).min(1.0));
        for centre in self.places.map(|place| geometry.point(place)) {
            canvas.opacity = 1.0 - pop * pop;
            let zoom = 1.05 + 0.9 * pop - 1.7 * pop * pop;
            Tile {
                zoom,
                colours: Tile::GOLD,
                ..Tile::new(Some(faces.of(self.kind)), centre, geometry.cell)
            }
            .draw(canvas);
            canvas.opacity = if after > 0.0 { 1.0 - after * after } else { 0.0 };
            for spark in 0..10 {
                let reach = geometry.cell.x * (0.3 + ease_out(after) * [0.62, 0.4][spark % 2]);
                let at = centre + Vec2::from_angle(spark as f32 * TAU / 10.0 + 0.3) * reach;
                canvas.disc(
                    at,
                    geometry.cell.x * 0.07 * (1.0 - after),
                    [ink::GOLD, WHITE][spark % 2],
                );
            }
        }
        if let Some(points) = self.points {
            let at = geometry.point(self.places[1]) - vec2(0.0, ease_out(after) * 26.0);
            let (text, style) =
                (format!("+{points}"), TextStyle::heading(ink::PALE_GOLD).centred());
            let pill = crate::gui::layout::around(at, vec2(style.width(&text) + 14.0, 26.0));
            canvas.fill(pill, 13.0, ink::NIGHT.with_alpha(0.8));
            canvas.text(&text, at, style);
        }
        canvas.opacity = 1.0;
    }
}
