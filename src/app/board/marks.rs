//! How marks look. Each has a shape of its own, and leaves the tile's face readable.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::tile::Tile;
use crate::board::Mark;
use crate::gui::art::Icon;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::Cut;

pub const ICE: Color = Color::from_hex(0x8f_d8ff);
pub const DEEP_ICE: Color = Color::from_hex(0x2f_8fd0);
pub const WOOD: [Color; 3] =
    [Color::from_hex(0xe0_a45c), Color::from_hex(0xc4_843f), Color::from_hex(0x6e_4219)];
pub const FACE_DOWN: [Color; 3] =
    [Color::from_hex(0x93_7ae6), Color::from_hex(0x6b_52c4), Color::from_hex(0x3f_2d85)];
pub const IRON: Color = Color::from_hex(0x2a_3140);
pub const STEEL: Color = Color::from_hex(0xd5_dde8);
pub const FLAME: Color = Color::from_hex(0xff_8a2b);
const DANGER: Color = Color::from_hex(0xd9_2f27);

const CLOSED_EYE: Icon =
    Icon::line("M3 9q9 10 18 0M6 12l-2.5 3.5M10 14l-1 4M14 14l1 4M18 12l2.5 3.5");
const ICICLES: Icon =
    Icon::solid("M2.5 1.5h19v1.2l-1.6 4-1.6-4h-2l-1 2-1-2H8.5l-1.4 3-1.4-3H5l-1.2 5-1.3-5z");
pub const KEY: Icon =
    Icon::line("M3.5 16.5a4 4 0 0 1 8 0a4 4 0 0 1-8 0M10.5 13.5L20 4M17.5 6.5l3 3M14.5 9.5l2 2");
const SPARK: Icon = Icon::solid("M12 2l2 7 7-3-5 6 5 6-7-3-2 7-2-7-7 3 5-6-5-6 7 3z");

/// With this many moves left, or fewer, a bomb shows red.
const SHORT_FUSE: u32 = 2;
/// The fuse is drawn at full length until this many moves are left.
const LONG_FUSE: u32 = 8;

/// What stands for a mark where there is room for no more than a colour.
pub fn colour_of(mark: Mark) -> Color {
    match mark {
        Mark::Ice => ICE,
        Mark::Hidden => FACE_DOWN[0],
        Mark::Crate => WOOD[1],
        Mark::Key => ink::GOLD,
        Mark::Lock => ink::DEEP_GOLD,
        Mark::Bomb => DANGER,
    }
}

impl Tile {
    /// Draws it as a player sees it, so face down if it is hidden.
    pub fn draw_marked(&self, canvas: &mut Canvas, mark: Option<Mark>, fuse: Option<u32>) {
        if mark == Some(Mark::Hidden) {
            return self.draw_face_down(canvas);
        }
        self.draw(canvas);
        if let Some(mark) = mark {
            self.draw_mark(canvas, mark, fuse);
        }
    }

    /// Draws `mark` over a tile or wall. A hidden tile that shows its face gets a badge.
    pub fn draw_mark(&self, canvas: &mut Canvas, mark: Mark, fuse: Option<u32>) {
        match mark {
            Mark::Ice => self.draw_ice(canvas),
            Mark::Crate => self.draw_crate(canvas),
            Mark::Hidden => self.draw_badge(canvas, CLOSED_EYE, FACE_DOWN[1], WHITE),
            Mark::Key => self.draw_badge(canvas, KEY, ink::GOLD, ink::ON_GOLD),
            Mark::Lock => {
                self.draw_chain(canvas);
                draw_padlock(canvas, self.badge_centre(), self.unit(), 0.0);
            }
            Mark::Bomb => self.draw_bomb(canvas, fuse),
        }
    }

    /// The length that marks are measured in.
    pub(super) fn unit(&self) -> f32 {
        self.side() * self.zoom
    }

    pub(super) fn badge_centre(&self) -> Vec2 {
        self.body().point() + self.body().size() - self.unit() * 0.2
    }

    /// A point of its top, in shares of the width and height.
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.top().point() + self.top().size() * vec2(x, y)
    }

    /// Icons are rasterised for each size, so they wait until a tile that pops in is nearly there.
    fn draw_icon(&self, canvas: &mut Canvas, icon: Icon, centre: Vec2, share: f32, colour: Color) {
        if self.zoom > 0.85 {
            canvas.icon(icon, centre, self.side() * share, colour);
        }
    }

    pub(super) fn draw_face_down(&self, canvas: &mut Canvas) {
        Self { face: None, colours: FACE_DOWN, ..*self }.draw(canvas);
        let (unit, pale) = (self.unit(), WHITE.with_alpha(0.3));
        canvas.outline(self.top().inset(unit * 0.08, unit * 0.08), unit * 0.1, unit * 0.025, pale);
        self.draw_icon(canvas, CLOSED_EYE, self.top().center(), 0.5, WHITE.with_alpha(0.9));
    }

    fn draw_badge(&self, canvas: &mut Canvas, icon: Icon, ground: Color, colour: Color) {
        let (centre, radius) = (self.badge_centre(), self.unit() * 0.23);
        canvas.disc(centre, radius, colour);
        canvas.disc(centre, radius * 0.88, ground);
        self.draw_icon(canvas, icon, centre, 0.32, colour);
    }

    fn draw_ice(&self, canvas: &mut Canvas) {
        let (unit, block) = (self.unit(), self.body().inset(-0.5, -0.5));
        canvas.gradient(block, unit * 0.1, ICE.with_alpha(0.34), DEEP_ICE.with_alpha(0.38));
        canvas.outline(block, unit * 0.1, unit * 0.07, ICE);
        for ([x, y], length) in [([0.88, 0.6], 0.3), ([0.88, 0.8], 0.1)] {
            let (from, to) = (self.at(x, y), self.at(x - length, y + length));
            canvas.line(from, to, unit * 0.045, WHITE.with_alpha(0.85));
        }
        self.draw_icon(
            canvas,
            ICICLES,
            vec2(self.centre.x, block.y + self.side() * 0.47),
            0.98,
            WHITE,
        );
    }

    fn draw_crate(&self, canvas: &mut Canvas) {
        let (unit, [light, dark, edge]) = (self.unit(), WOOD);
        let (top, radius) = (self.top(), unit * 0.06);
        canvas.fill(self.body(), radius, edge);
        canvas.fill(top.inset(1.0, 1.0), radius, dark);
        for x in [0.36, 0.64] {
            canvas.line(self.at(x, 0.1), self.at(x, 0.9), unit * 0.025, edge);
        }
        for (width, colour) in [(0.2, edge), (0.14, light)] {
            canvas.line(self.at(0.16, 0.84), self.at(0.84, 0.16), unit * width, colour);
        }
        canvas.outline(top, radius, unit * 0.17, edge);
        canvas.outline(top, radius, unit * 0.14, light);
        for [x, y] in [[0.08, 0.08], [0.92, 0.08], [0.08, 0.92], [0.92, 0.92]] {
            canvas.disc(self.at(x, y), unit * 0.025, edge);
        }
    }

    fn draw_chain(&self, canvas: &mut Canvas) {
        let unit = self.unit();
        canvas.fill(self.body(), self.radius(), IRON.with_alpha(0.3));
        canvas.outline(self.body(), self.radius(), unit * 0.06, IRON);
        let y = self.badge_centre().y + unit * 0.03;
        for link in 0..4 {
            let x = self.body().x + unit * (0.02 + 0.16 * link as f32);
            let ring = Rect::new(x, y - unit * 0.07, unit * 0.21, unit * 0.14);
            canvas.outline(ring.inset(-1.0, -1.0), unit, unit * 0.045 + 2.0, IRON);
            canvas.outline(ring, unit, unit * 0.045, STEEL);
        }
    }

    fn draw_bomb(&self, canvas: &mut Canvas, fuse: Option<u32>) {
        let (unit, centre) = (self.unit(), self.badge_centre() - self.unit() * 0.03);
        let left = fuse.unwrap_or(LONG_FUSE);
        if left == 0 {
            canvas.fill(self.body(), self.radius(), IRON.with_alpha(0.8));
            self.draw_icon(canvas, SPARK, self.top().center(), 0.85, FLAME);
            return self.draw_icon(canvas, SPARK, self.top().center(), 0.45, ink::PALE_GOLD);
        }
        let is_short = left <= SHORT_FUSE;
        if is_short {
            canvas.outline(self.body(), self.radius(), unit * 0.06, DANGER);
        }
        let cap = centre + vec2(0.1, -0.24) * unit;
        let tip = cap + vec2(0.06, -0.36) * unit * left.min(LONG_FUSE) as f32 / LONG_FUSE as f32;
        canvas.line(cap, tip, unit * 0.05, WOOD[2]);
        canvas.disc(centre, unit * 0.275, WHITE);
        canvas.line(centre, cap, unit * 0.13, IRON);
        canvas.disc(centre, unit * 0.25, if is_short { DANGER } else { IRON });
        self.draw_icon(canvas, SPARK, tip - vec2(0.0, unit * 0.05), 0.22, FLAME);
        if let Some(fuse) = fuse.filter(|_| self.zoom > 0.85) {
            let count = if fuse > 999 { "…".to_owned() } else { fuse.to_string() };
            let size = self.side() * [0.38, 0.32, 0.24][count.len() - 1];
            canvas.text(&count, centre, TextStyle::sized(size.round(), WHITE).bold().centred());
        }
    }
}

/// `open` runs from 0 to 1 as its shackle springs up.
pub fn draw_padlock(canvas: &mut Canvas, centre: Vec2, unit: f32, open: f32) {
    let sized = |x: f32, y: f32, w: f32, h: f32| {
        Rect::new(centre.x + x * unit, centre.y + y * unit, w * unit, h * unit)
    };
    let (shackle, body) = (
        sized(-0.12 + 0.14 * open, -0.28 - 0.1 * open, 0.24, 0.36),
        sized(-0.18, -0.1, 0.36, 0.29),
    );
    canvas.outline(shackle.inset(-1.0, -1.0), unit, unit * 0.055 + 2.0, IRON);
    canvas.outline(shackle, unit, unit * 0.055, STEEL);
    canvas.fill(body.inset(-1.0, -1.0), unit * 0.07, IRON);
    canvas.gradient(body, unit * 0.06, ink::GOLD, ink::DEEP_GOLD);
    canvas.line(
        centre + vec2(0.0, unit * 0.01),
        centre + vec2(0.0, unit * 0.09),
        unit * 0.06,
        IRON,
    );
}
