//! A landscape of layered outlines, which composes itself for a rectangle of any shape.

use std::hash::{Hash, Hasher};

use macroquad::math::{Affine2, Vec2, Vec4, vec2};
use zeno::{Command, Mask, PathData, Style, Transform};

use super::vector::{self, Bitmap, over};

/// Scenery is drawn on a stage of this size.
const STAGE: Vec2 = vec2(1600.0, 1000.0);
/// A narrow view shows at least this much of the stage's width, under a taller sky.
const NARROWEST: f32 = 640.0;
/// What is pinned to its sides shrinks further, and so leaves the middle clear.
const NARROWEST_SIDES: f32 = 840.0;
/// A view that shows less of the stage's height is cropped, so that sky and ground never collide.
const LOWEST: f32 = 720.0;
/// The share of that cropping which comes off the top.
const CROP_ABOVE: f32 = 0.55;
/// The colours in a gradient.
const STEPS: usize = 256;

/// Outlines and layers, as `build/art/scenery.rs` wrote them.
#[derive(Clone, Copy)]
pub struct Scenery {
    pub shapes: &'static str,
    pub layers: &'static str,
}

impl PartialEq for Scenery {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.layers, other.layers)
    }
}

impl Eq for Scenery {}

impl Hash for Scenery {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.layers, hasher);
    }
}

impl Scenery {
    /// Paints it `width` by `height` pixels, with corners rounded by `radius`.
    pub fn paint(self, width: usize, height: usize, radius: usize) -> Bitmap {
        let shapes: Vec<Vec<Command>> =
            self.shapes.lines().map(|shape| shape.commands().collect()).collect();
        let mut bitmap = Bitmap { width, height, pixels: vec![[0; 4]; width * height] };
        let view = vec2(width as f32, height as f32);
        for layer in self.layers.lines().filter_map(|line| Layer::read(line, &shapes, view)) {
            layer.paint(&mut bitmap);
        }
        round_corners(&mut bitmap, radius.min(width.min(height) / 2));
        bitmap
    }
}

/// From the stage to a view, for what stays at `pins`: shares of the width and height of both.
fn framing(view: Vec2, pins: Vec2) -> Affine2 {
    let scale = (view.y / STAGE.y).min(view.x / NARROWEST).max(view.x / STAGE.x);
    let uncropped = vec2(view.x, view.y.max(LOWEST * scale));
    let scale = if pins.x.fract() == 0.0 { scale.min(view.x / NARROWEST_SIDES) } else { scale };
    let corner = pins * (uncropped - STAGE * scale) + (view - uncropped) * CROP_ABOVE;
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner)
}

fn transform(text: &str) -> Option<Affine2> {
    Some(Affine2::from_cols_array(&vector::numbers(text.split(' '))?))
}

struct Layer<'a> {
    shape: &'a [Command],
    style: Style<'static>,
    /// From the shape to pixels.
    place: Affine2,
    paint: Paint,
}

impl<'a> Layer<'a> {
    fn read(line: &str, shapes: &'a [Vec<Command>], view: Vec2) -> Option<Self> {
        let fields: Vec<&str> = line.split(';').collect();
        let [pins, shape, style, place, paint @ ..] = &fields[..] else { return None };
        let framing = match *pins {
            "stretch" => Affine2::from_scale(view / STAGE),
            pins => framing(view, Vec2::from_array(vector::numbers(pins.split(' '))?)),
        };
        Some(Self {
            shape: shapes.get(shape.parse::<usize>().ok()?)?,
            style: vector::style(style)?,
            place: framing * transform(place)?,
            paint: Paint::read(paint, framing)?,
        })
    }

    /// Touches only the pixels within its own bounds, since most layers are small.
    fn paint(&self, bitmap: &mut Bitmap) {
        let [xx, xy, yx, yy, x, y] = self.place.to_cols_array();
        let place = Transform::new(xx, xy, yx, yy, x, y);
        let bounds = zeno::bounds(self.shape, self.style, Some(place));
        let (left, top) = (bounds.min.x as usize, bounds.min.y as usize);
        let width = (bounds.max.x.ceil() as usize).min(bitmap.width).saturating_sub(left);
        let height = (bounds.max.y.ceil() as usize).min(bitmap.height).saturating_sub(top);
        if width == 0 || height == 0 {
            return;
        }
        let (coverage, _) = Mask::new(self.shape)
            .style(self.style)
            .transform(Some(place.then_translate(-(left as f32), -(top as f32))))
            .size(width as u32, height as u32)
            .render();
        for (y, coverage) in (top..).zip(coverage.chunks(width)) {
            let pixels = &mut bitmap.pixels[y * bitmap.width + left..][..width];
            self.paint.fill_row(pixels, coverage, vec2(left as f32, y as f32) + 0.5);
        }
    }
}

/// Colours have premultiplied alpha.
enum Paint {
    Flat([u8; 4]),
    Gradient {
        /// From pixels to where the gradient runs from 0 to 1, along x or out from the origin.
        to_unit: Affine2,
        is_radial: bool,
        colours: Vec<[u8; 4]>,
    },
}

impl Paint {
    fn read(fields: &[&str], framing: Affine2) -> Option<Self> {
        let [kind, unit, stops @ ..] = fields else {
            return Some(Self::Flat(vector::premultiplied(vector::colour(fields.first()?)?, 255)));
        };
        let stop = |text: &&str| {
            let (offset, colour) = text.split_once(' ')?;
            Some((offset.parse().ok()?, vector::colour(colour)?.to_vec()))
        };
        let stops: Vec<(f32, Vec4)> = stops.iter().map(stop).collect::<Option<_>>()?;
        let first = stops.first()?.1;
        let colour = |step: usize| {
            let along = step as f32 / (STEPS - 1) as f32;
            let mixed = stops.windows(2).fold(first, |colour, pair| {
                let share = (along - pair[0].0) / (pair[1].0 - pair[0].0).max(f32::EPSILON);
                colour.lerp(pair[1].1, share.clamp(0.0, 1.0))
            });
            vector::premultiplied(mixed.to_array().into(), 255)
        };
        Some(Self::Gradient {
            to_unit: (framing * transform(unit)?).inverse(),
            is_radial: *kind == "radial",
            colours: (0..STEPS).map(colour).collect(),
        })
    }

    /// `start` is the centre of the first pixel.
    fn fill_row(&self, pixels: &mut [[u8; 4]], coverage: &[u8], start: Vec2) {
        let (to_unit, is_radial, colours) = match self {
            Self::Flat(colour) => return blend(pixels, coverage, |_| *colour),
            Self::Gradient { to_unit, is_radial, colours } => (to_unit, *is_radial, colours),
        };
        let (start, step) = (to_unit.transform_point2(start), to_unit.matrix2.x_axis);
        let at = |along: f32| colours[((along * STEPS as f32) as usize).min(STEPS - 1)];
        if is_radial {
            blend(pixels, coverage, |x| at((start + step * x as f32).length()));
        } else if step.x == 0.0 {
            let colour = at(start.x);
            blend(pixels, coverage, |_| colour);
        } else {
            blend(pixels, coverage, |x| at(start.x + step.x * x as f32));
        }
    }
}

fn blend(pixels: &mut [[u8; 4]], coverage: &[u8], colour_at: impl Fn(usize) -> [u8; 4]) {
    for (x, (pixel, coverage)) in pixels.iter_mut().zip(coverage).enumerate() {
        if *coverage > 0 {
            let colour =
                if *coverage == 255 { colour_at(x) } else { faded(colour_at(x), *coverage) };
            *pixel = if colour[3] == 255 { colour } else { over(colour, *pixel) };
        }
    }
}

fn faded(colour: [u8; 4], coverage: u8) -> [u8; 4] {
    colour.map(|channel| ((u16::from(channel) * u16::from(coverage) + 127) / 255) as u8)
}

fn round_corners(bitmap: &mut Bitmap, radius: usize) {
    let (right, bottom) = (bitmap.width - 1, bitmap.height - 1);
    for (x, y) in (0..radius).flat_map(|x| (0..radius).map(move |y| (x, y))) {
        let distance = (vec2(x as f32, y as f32) + 0.5).distance(Vec2::splat(radius as f32));
        let coverage = ((radius as f32 - distance + 0.5) * 255.0) as u8;
        for (x, y) in [(x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y)] {
            let pixel = &mut bitmap.pixels[y * bitmap.width + x];
            *pixel = faded(*pixel, coverage);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: [u8; 4] = [255, 0, 0, 255];
    const GREEN: [u8; 4] = [0, 255, 0, 255];

    /// A sky from black to blue, a red square at the bottom left and a green one at the top right.
    const SAMPLE: Scenery = Scenery {
        shapes: "M0 0l1600 0l0 1000l-1600 0z\nM0 0l200 0l0 200l-200 0z",
        layers: "stretch;0;nonzero;1 0 0 1 0 0;linear;0 1000 -1600 0 0 0;0 000000ff;1 0000ffff\n\
                 0 1;1;nonzero;1 0 0 1 0 800;ff0000ff\n\
                 1 0;1;nonzero;1 0 0 1 1400 0;00ff00ff",
    };

    #[test]
    fn pinned_things_keep_their_corners_and_their_shape_in_any_view() {
        for (width, height, side) in [(160, 100, 20), (84, 180, 20), (240, 110, 30)] {
            let pixels = SAMPLE.paint(width, height, 0).pixels;
            assert_eq!([pixels[(height - 1) * width], pixels[width - 1]], [RED, GREEN]);
            for colour in [RED, GREEN] {
                assert_eq!(pixels.iter().filter(|pixel| **pixel == colour).count(), side * side);
            }
            assert!(pixels[height / 2 * width + width / 2][2].abs_diff(128) <= 2);
        }
    }

    #[test]
    fn only_the_corners_are_rounded_off() {
        let pixels = SAMPLE.paint(40, 30, 8).pixels;
        assert_eq!([0, 39, 29 * 40, 30 * 40 - 1].map(|corner| pixels[corner]), [[0; 4]; 4]);
        assert_eq!([8, 8 * 40, 4 * 40 + 4].map(|inside| pixels[inside][3]), [255; 3]);
    }
}
