//! Decoding and shrinking images. `assets/web/photos.js` does the same in a page.

use std::io::Cursor;

use exif::{In, Tag};
use image::ImageFormat;
use jpeg_decoder::PixelFormat;
use jpeg_encoder::{ColorType, Encoder};

use super::flaw::{Flaw, MAX_SOURCE_BYTES, MAX_SOURCE_PIXELS};
use super::kept::{PHOTO_SIDE, Photo};
use super::pixels::Pixels;
use super::survey::{Format, Survey};

const QUALITY: u8 = 75;
/// The decoder's own shrinking is coarse, so it stops at this size.
const ROUGH_SIDE: u16 = 2 * PHOTO_SIDE as u16;

/// Makes a photo of a JPEG or PNG file: upright, square and small.
pub fn shrink(file: &[u8]) -> Result<Photo, Flaw> {
    if file.len() >= MAX_SOURCE_BYTES {
        return Err(Flaw::HugeFile);
    }
    let judge = |size: [u32; 2]| {
        (u64::from(size[0]) * u64::from(size[1]) > MAX_SOURCE_PIXELS)
            .then_some(Flaw::HugeImage(size))
    };
    let plain = Survey::of(file, judge)?.pieces.concat();
    let square = Decoded::of(&plain).ok_or(Flaw::Broken)?.square(orientation(file));
    let mut jpeg = Vec::new();
    let side = PHOTO_SIDE as u16;
    Encoder::new(&mut jpeg, QUALITY)
        .encode(square.rgb.as_flattened(), side, side, ColorType::Rgb)
        .expect("a square of pixels can be encoded");
    Photo::new(&jpeg)
}

/// The square that a tile shows of a photo.
pub fn decode(photo: &Photo) -> Option<Pixels> {
    Some(Decoded::of(photo.bytes())?.square(1))
}

/// EXIF's number for how the camera was held. 1 is upright.
fn orientation(file: &[u8]) -> u32 {
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
    let exif = read.or_else(|error| error.distill_partial_result(drop)).ok();
    let number = || exif?.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0);
    number().unwrap_or(1)
}

/// How many samples a pixel has, and the colour that they make on white.
type Layout = (usize, fn(&[u8]) -> [u8; 3]);

struct Decoded {
    size: [usize; 2],
    samples: Vec<u8>,
    layout: Layout,
}

impl Decoded {
    fn of(file: &[u8]) -> Option<Self> {
        let decoded = match Format::of(file)? {
            Format::Jpeg => Self::of_jpeg(file)?,
            Format::Png => {
                let image = image::load_from_memory_with_format(file, ImageFormat::Png).ok()?;
                let size = [image.width() as usize, image.height() as usize];
                Self { size, samples: image.into_rgba8().into_raw(), layout: (4, on_white) }
            }
        };
        let expected = decoded.size[0] * decoded.size[1] * decoded.layout.0;
        (decoded.samples.len() == expected).then_some(decoded)
    }

    fn of_jpeg(file: &[u8]) -> Option<Self> {
        let mut decoder = jpeg_decoder::Decoder::new(file);
        decoder.read_info().ok()?;
        let whole = decoder.info()?;
        // It settles for a size that is enough along either side, so the longer asks for all.
        let wanted = |side, other| if side <= other { ROUGH_SIDE } else { side };
        let (width, height) = decoder
            .scale(wanted(whole.width, whole.height), wanted(whole.height, whole.width))
            .ok()?;
        let layout: Layout = match whole.pixel_format {
            PixelFormat::L8 => (1, |grey| [grey[0]; 3]),
            PixelFormat::RGB24 => (3, |rgb| [rgb[0], rgb[1], rgb[2]]),
            PixelFormat::CMYK32 => (4, |inks| [0, 1, 2].map(|i| times(!inks[i], !inks[3]))),
            PixelFormat::L16 => return None,
        };
        Some(Self { size: [width.into(), height.into()], samples: decoder.decode().ok()?, layout })
    }

    /// The middle of a wide image, and a little above the middle of a tall one, where faces are.
    fn square(&self, orientation: u32) -> Pixels {
        let ([width, height], (channels, colour)) = (self.size, self.layout);
        let is_turned = (5..=8).contains(&orientation);
        let (across, down) = if is_turned { (height, width) } else { (width, height) };
        let side = across.min(down);
        let (left, top) = ((across - side) / 2, (down - side) / 3);
        Pixels::averaging(side, PHOTO_SIDE, &|x, y| {
            let (x, y) = if is_turned { (top + y, left + x) } else { (left + x, top + y) };
            let x = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
            let y = if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
            colour(&self.samples[(y * width + x) * channels..])
        })
    }
}

fn on_white(rgba: &[u8]) -> [u8; 3] {
    [0, 1, 2].map(|i| !times(!rgba[i], rgba[3]))
}

/// The product of two shares of 255.
fn times(a: u8, b: u8) -> u8 {
    (u16::from(a) * u16::from(b) / 255) as u8
}
