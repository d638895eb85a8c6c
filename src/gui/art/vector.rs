//! Layered outlines, and their pixels.

use std::str::FromStr;

use macroquad::color::Color;
use zeno::{Cap, Command, Fill, Join, Mask, PathData, Stroke, Style, Transform};

/// One outline in one colour.
#[derive(Clone)]
pub struct Layer {
    pub path: Vec<Command>,
    pub colour: Color,
    pub style: Style<'static>,
}

impl Layer {
    pub fn fill(path: impl PathData, colour: Color) -> Self {
        Self { path: path.commands().collect(), colour, style: Fill::NonZero.into() }
    }

    pub fn stroke(path: impl PathData, width: f32, colour: Color) -> Self {
        Self { style: round_stroke(width), ..Self::fill(path, colour) }
    }
}

fn round_stroke(width: f32) -> Style<'static> {
    (*Stroke::new(width).cap(Cap::Round).join(Join::Round)).into()
}

/// Reads a baked fill rule, or the width of a stroke.
pub fn style(word: &str) -> Option<Style<'static>> {
    match word {
        "evenodd" => Some(Fill::EvenOdd.into()),
        "nonzero" => Some(Fill::NonZero.into()),
        width => width.parse().ok().map(round_stroke),
    }
}

/// Reads a baked colour: RGBA in hex.
pub fn colour(word: &str) -> Option<Color> {
    Some(u32::from_str_radix(word, 16).ok()?.to_be_bytes().into())
}

/// Reads exactly `N` baked numbers.
pub fn numbers<'a, T: FromStr, const N: usize>(
    words: impl Iterator<Item = &'a str>,
) -> Option<[T; N]> {
    words.map(|word| word.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
}

/// RGBA pixels with premultiplied alpha, row after row.
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub fn paint(layers: &[Layer], width: usize, height: usize, transform: Transform) -> Self {
        let mut pixels = vec![[0; 4]; width * height];
        for layer in layers {
            let (coverage, _) = Mask::new(layer.path.as_slice())
                .style(layer.style)
                .transform(Some(transform))
                .size(width as u32, height as u32)
                .render();
            for (pixel, coverage) in pixels.iter_mut().zip(coverage).filter(|(_, c)| *c > 0) {
                *pixel = over(premultiplied(layer.colour, coverage), *pixel);
            }
        }
        Self { width, height, pixels }
    }

    /// With its rows as columns.
    pub fn transposed(&self) -> Self {
        let column = |x| self.pixels[x..].iter().step_by(self.width).copied();
        let pixels = (0..self.width).flat_map(column).collect();
        Self { width: self.height, height: self.width, pixels }
    }

    /// Adds a line of `colour` round the silhouette, so that pale pictures hold their shape.
    pub fn outlined(mut self, reach: usize, colour: Color) -> Self {
        let alpha: Vec<u8> = self.pixels.iter().map(|pixel| pixel[3]).collect();
        let (straight, slant) = (reach as isize, (reach as f32 * 0.7).round() as isize);
        let offsets = [(straight, 0), (0, straight), (slant, slant), (slant, -slant)];
        for (index, pixel) in self.pixels.iter_mut().enumerate().filter(|(_, p)| p[3] < 255) {
            let (x, y) = (index % self.width, index / self.width);
            let alpha_at = |(dx, dy): (isize, isize)| {
                let x = x.checked_add_signed(dx).filter(|x| *x < self.width)?;
                alpha.get(y.checked_add_signed(dy)? * self.width + x).copied()
            };
            let around = offsets.into_iter().flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]);
            *pixel =
                over(*pixel, premultiplied(colour, around.filter_map(alpha_at).max().unwrap_or(0)));
        }
        self
    }
}

pub fn premultiplied(colour: Color, coverage: u8) -> [u8; 4] {
    let alpha = colour.a * f32::from(coverage);
    [colour.r, colour.g, colour.b, 1.0].map(|channel| (channel * alpha + 0.5) as u8)
}

pub fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let through = 255 - u16::from(top[3]);
    std::array::from_fn(|i| {
        top[i].saturating_add(((u16::from(under[i]) * through + 127) / 255) as u8)
    })
}
