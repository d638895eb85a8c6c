//! Flattens the emoji that worlds deal, and measures how they look.
//!
//! A picture is a paragraph. Its first line has the emoji, `pale` or `strong`, its silhouette and
//! its colours. Each further line is a layer: an RGBA colour in hex, a fill rule, and SVG path data
//! in a square of side 720.

use std::fmt::Write;

use zeno::{Fill, Mask, Transform};

use super::svg::{self, Result};
use super::twemoji::{self, SIDE};

/// Pictures are measured at this many pixels across.
const SAMPLES: usize = 16;
/// A colour lighter than this is lost on the cream of a tile.
const PALE: f32 = 0.76;

struct Layer {
    rgba: [u8; 4],
    style: String,
    path: String,
}

/// The colour of each sample, where the picture covers it.
type Samples = [Option<[u8; 4]>; SAMPLES * SAMPLES];

pub fn bake(emoji: &str) -> Result<String> {
    let flatten = |twemoji::Layer { rgba, style, outline }| {
        outline.flattened().map(|path| Layer { rgba, style, path })
    };
    let mut layers =
        twemoji::layers(emoji)?.into_iter().map(flatten).collect::<Result<Vec<_>>>()?;
    let mut samples = sample(&layers);
    let is_pale = is_pale(&samples);
    if is_pale {
        layers.iter_mut().for_each(|layer| deepen(&mut layer.rgba));
        samples.iter_mut().flatten().for_each(deepen);
    }
    let tone = if is_pale { "pale" } else { "strong" };
    let mut baked = format!("{emoji} {tone} {:x}", silhouette(&samples));
    for share in colour_shares(&samples) {
        write!(baked, " {share}")?;
    }
    for Layer { rgba, style, path } in layers {
        write!(baked, "\n{} {style} {path}", svg::hex(rgba))?;
    }
    Ok(baked + "\n\n")
}

fn sample(layers: &[Layer]) -> Samples {
    let scale = SAMPLES as f32 / SIDE;
    let mut samples = [None; SAMPLES * SAMPLES];
    for layer in layers.iter().filter(|layer| layer.rgba[3] >= 128) {
        let (coverage, _) = Mask::new(layer.path.as_str())
            .style(if layer.style == "evenodd" { Fill::EvenOdd } else { Fill::NonZero })
            .transform(Some(Transform::scale(scale, scale)))
            .size(SAMPLES as u32, SAMPLES as u32)
            .render();
        for (sample, _) in samples.iter_mut().zip(coverage).filter(|(_, cover)| *cover >= 112) {
            *sample = Some(layer.rgba);
        }
    }
    samples
}

fn is_pale(samples: &Samples) -> bool {
    let lightness = |[r, g, b, _]: [u8; 4]| {
        (0.299 * f32::from(r) + 0.587 * f32::from(g) + 0.114 * f32::from(b)) / 255.0
    };
    let pale = samples.iter().flatten().filter(|colour| lightness(**colour) > PALE).count();
    2 * pale > samples.iter().flatten().count()
}

/// Makes a pale colour richer, and keeps its hue: cream turns to yellow, and off-white to silver.
fn deepen(rgba: &mut [u8; 4]) {
    let [r, g, b, _] = rgba.map(f32::from);
    let (high, low) = (r.max(g).max(b), r.min(g).min(b));
    let paleness = ((low - 70.0) / 70.0).clamp(0.0, 1.0);
    // Pink would turn to red.
    let strength = if r > b && b > g { 0.2 } else { 0.8 };
    for channel in &mut rgba[..3] {
        let richer = high - (high - f32::from(*channel)) * (1.0 + strength * paleness);
        *channel = (richer * (1.0 - 0.02 * paleness)).round() as u8;
    }
}

/// A bit for each cell of an 8×8 grid that is at least half covered.
fn silhouette(samples: &Samples) -> u64 {
    let is_covered = |cell: &usize| {
        let corner = cell / 8 * 2 * SAMPLES + cell % 8 * 2;
        [0, 1, SAMPLES, SAMPLES + 1].iter().filter_map(|step| samples[corner + step]).count() >= 2
    };
    (0..64).filter(is_covered).map(|cell| 1 << cell).sum()
}

/// The percentages of red, orange, yellow, green, blue, purple, pink, brown, white and black.
fn colour_shares(samples: &Samples) -> [usize; 10] {
    let mut counts = [0; 10];
    samples.iter().flatten().for_each(|colour| counts[family(*colour)] += 1);
    let all = counts.iter().sum::<usize>().max(1);
    counts.map(|count| 100 * count / all)
}

fn family(rgba: [u8; 4]) -> usize {
    let [r, g, b, _] = rgba.map(|channel| f32::from(channel) / 255.0);
    let (high, low) = (r.max(g).max(b), r.min(g).min(b));
    if high - low < 0.17 {
        return if high > 0.52 { 8 } else { 9 };
    }
    let hue = (3_f32.sqrt() * (g - b)).atan2(2.0 * r - g - b).to_degrees().rem_euclid(360.0);
    match hue as u32 {
        8..50 if high < 0.86 => 7,
        12..38 => 1,
        38..68 => 2,
        68..170 => 3,
        170..245 => 4,
        245..315 => 5,
        _ if low > 0.45 => 6,
        _ => 0,
    }
}
