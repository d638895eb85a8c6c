//! A list of things to draw, back to front, in layout units.

use std::rc::Rc;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::gui::art::{Art, Depicted, Icon, Picture, Scenery};

/// A rounded box, the one shape that the shader draws. Discs, rings, lines and shadows are all
/// cases of it.
#[derive(Clone, Copy)]
pub(super) struct RoundBox {
    pub centre: Vec2,
    /// The direction of its own x axis.
    pub axis: Vec2,
    pub half: Vec2,
    pub radius: f32,
    /// How wide its edge fades.
    pub blur: f32,
    /// The width of its outline, inwards, or zero to fill it.
    pub stroke: f32,
    /// The lowest and highest corner of the part to draw, in its own coordinates.
    pub part: [Vec2; 2],
    pub top: Color,
    pub bottom: Color,
}

impl RoundBox {
    fn new(rect: Rect, radius: f32, colour: Color) -> Self {
        let half = rect.size().max(Vec2::ZERO) / 2.0;
        Self {
            centre: rect.center(),
            axis: Vec2::X,
            half,
            radius: radius.min(half.min_element()),
            blur: 0.0,
            stroke: 0.0,
            part: [Vec2::NEG_INFINITY, Vec2::INFINITY],
            top: colour,
            bottom: colour,
        }
    }

    fn capsule(from: Vec2, to: Vec2, width: f32, colour: Color) -> Self {
        let rect = Rect::new(0.0, 0.0, from.distance(to) + width, width);
        let axis = (to - from).try_normalize().unwrap_or(Vec2::X);
        Self { centre: (from + to) / 2.0, axis, ..Self::new(rect, width, colour) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    Box(RoundBox),
    Glyph { character: char, bold: bool, size: f32, pen: Vec2, colour: Color },
    Icon { icon: Icon, centre: Vec2, size: f32, colour: Color },
    Picture { picture: Picture, centre: Vec2, size: f32, zoom: f32, colour: Color },
    Scenery { scenery: Scenery, rect: Rect, radius: f32, most_pixels: f32, colour: Color },
    Clip(Option<Rect>),
}

pub struct Canvas {
    /// What its text and its pictures are drawn with.
    pub(super) art: Rc<Art>,
    pub(super) items: Vec<Item>,
    /// Multiplies the alpha of whatever is added.
    pub opacity: f32,
    /// How much small text grows where it has the room.
    pub text_scale: f32,
    clip: Option<Rect>,
    /// Texts that lost their end or were broken within a word.
    #[cfg(test)]
    pub cut_texts: Vec<String>,
}

impl Canvas {
    pub fn new(art: Rc<Art>) -> Self {
        Self {
            art,
            items: Vec::new(),
            opacity: 1.0,
            text_scale: 1.0,
            clip: None,
            #[cfg(test)]
            cut_texts: Vec::new(),
        }
    }

    pub fn art(&self) -> Rc<Art> {
        Rc::clone(&self.art)
    }

    pub(super) fn faded(&self, colour: Color) -> Color {
        colour.with_alpha(colour.a * self.opacity)
    }

    fn add(&mut self, shape: RoundBox) {
        let (top, bottom) = (self.faded(shape.top), self.faded(shape.bottom));
        if shape.half.min_element() > 0.0 && top.a + bottom.a > 0.0 {
            self.items.push(Item::Box(RoundBox { top, bottom, ..shape }));
        }
    }

    /// Draws `above` over what is here.
    pub fn append(&mut self, mut above: Self) {
        self.items.append(&mut above.items);
    }

    /// The rectangle that drawing is now confined to.
    pub fn clip(&self) -> Option<Rect> {
        self.clip
    }

    /// Confines drawing to `clip`, and returns the clip to put back afterwards.
    pub fn set_clip(&mut self, clip: Option<Rect>) -> Option<Rect> {
        self.items.push(Item::Clip(clip));
        std::mem::replace(&mut self.clip, clip)
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.add(RoundBox::new(rect, radius, colour));
    }

    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.add(RoundBox { bottom, ..RoundBox::new(rect, radius, top) });
    }

    /// A line of `width` just inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        self.add(RoundBox { stroke: width, ..RoundBox::new(rect, radius, colour) });
    }

    /// A shadow or a glow.
    pub fn blur(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color) {
        self.add(RoundBox { blur, ..RoundBox::new(rect, radius, colour) });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.line(centre, centre, 2.0 * radius, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        let disc = RoundBox::capsule(centre, centre, 2.0 * radius, colour);
        self.add(RoundBox { stroke: width, ..disc });
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.add(RoundBox::capsule(from, to, width, colour));
    }

    /// A path of right angles with rounded corners. Its pieces meet without overlapping, so it can
    /// be faint or blurred.
    pub fn route(&mut self, points: &[Vec2], width: f32, blur: f32, rounding: f32, colour: Color) {
        let last = points.len().saturating_sub(1);
        let rounding_at = |i: usize| {
            let room = |j: usize| points[i].distance(points[j]) / 2.0;
            if i == 0 || i == last { 0.0 } else { rounding.min(room(i - 1)).min(room(i + 1)) }
        };
        for (i, ends) in points.windows(2).enumerate() {
            let mut piece = RoundBox { blur, ..RoundBox::capsule(ends[0], ends[1], width, colour) };
            let reach = ends[0].distance(ends[1]) / 2.0;
            if i > 0 {
                piece.part[0].x = rounding_at(i) - reach;
            }
            if let Some(next) = points.get(i + 2) {
                let radius = rounding_at(i + 1);
                piece.part[1].x = reach - radius;
                let inward = (*next - ends[1]).normalize_or_zero() - piece.axis;
                let centre = ends[1] + inward * radius;
                let ring = RoundBox::capsule(centre, centre, 2.0 * radius + width, colour);
                let far = -inward * (radius + width + blur);
                let part = [far.min(Vec2::ZERO), far.max(Vec2::ZERO)];
                self.add(RoundBox { blur, stroke: width, part, ..ring });
            }
            self.add(piece);
        }
    }

    /// The golden line of a link.
    pub fn glowing_line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.route(points, width * 2.4, width * 2.4, width * 2.5, colour.with_alpha(0.55));
        self.route(points, width, 0.0, width * 2.5, colour);
        self.route(points, width * 0.4, 0.0, width * 2.5, WHITE);
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color) {
        self.items.push(Item::Icon { icon, centre, size, colour: self.faded(colour) });
    }

    /// Draws a picture `zoom` times `size` across. Animate `zoom`: each new `size` is rasterised.
    pub fn picture(&mut self, picture: impl Depicted, centre: Vec2, size: f32, zoom: f32) {
        self.items.push(Item::Picture {
            picture: picture.picture(&self.art),
            centre,
            size,
            zoom,
            colour: self.faded(WHITE),
        });
    }

    /// Scenery behind a whole screen. There is room for one such at a time.
    pub fn backdrop(&mut self, scenery: Scenery, rect: Rect) {
        let most_pixels = 1_200_000.0;
        self.items.push(Item::Scenery { scenery, rect, radius: 0.0, most_pixels, colour: WHITE });
    }

    /// Scenery on a card or a banner. Each new size is rasterised, so do not animate it.
    pub fn scenery(&mut self, scenery: Scenery, rect: Rect, radius: f32) {
        if self.clip.is_none_or(|clip| clip.overlaps(&rect)) {
            let (most_pixels, colour) = (160_000.0, self.faded(WHITE));
            self.items.push(Item::Scenery { scenery, rect, radius, most_pixels, colour });
        }
    }

    /// A soft shadow for something raised.
    pub fn shadow(&mut self, rect: Rect, radius: f32, height: f32) {
        let below = rect.offset(vec2(0.0, height / 2.0));
        self.blur(below, radius, 2.5 * height, Color::new(0.0, 0.03, 0.05, 0.3));
    }
}
