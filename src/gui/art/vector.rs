//! Layered outlines, and their pixels.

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
        let style = (*Stroke::new(width).cap(Cap::Round).join(Join::Round)).into();
        Self { style, ..Self::fill(path, colour) }
    }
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
            let (coverage, _) = Mask::new(&layer.path)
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

fn premultiplied(colour: Color, coverage: u8) -> [u8; 4] {
    let alpha = colour.a * f32::from(coverage);
    [colour.r, colour.g, colour.b, 1.0].map(|channel| (channel * alpha + 0.5) as u8)
}

fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let through = 255 - u16::from(top[3]);
    std::array::from_fn(|i| {
        top[i].saturating_add(((u16::from(under[i]) * through + 127) / 255) as u8)
    })
}
