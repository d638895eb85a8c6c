//! Image files to test with.

use std::io::Cursor;

use image::{ImageOutputFormat, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};

use crate::photo::Photo;

pub const RED: [u8; 3] = [220, 30, 30];
pub const GREEN: [u8; 3] = [30, 200, 30];
pub const BLUE: [u8; 3] = [30, 30, 220];
pub const YELLOW: [u8; 3] = [230, 230, 30];
/// What a camera might note beside a picture.
pub const SECRET: &[u8] = b"51.5007N 0.1246W";

/// A JPEG with EXIF data: this orientation, and the [`SECRET`].
pub fn jpeg(
    [width, height]: [u16; 2],
    orientation: u8,
    at: impl Fn(u16, u16) -> [u8; 3],
) -> Vec<u8> {
    let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let rgb: Vec<u8> = points.flat_map(|(x, y)| at(x, y)).collect();
    let entry = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    let exif = [b"Exif\0\0MM\0*\0\0\0\x08\0\x01", &entry[..], &[0; 4], SECRET].concat();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 90);
    encoder.add_app_segment(1, exif).unwrap();
    encoder.encode(&rgb, width, height, ColorType::Rgb).unwrap();
    file
}

pub fn png(side: u32, rgba: [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_pixel(side, side, rgba.into())
        .write_to(&mut file, ImageOutputFormat::Png)
        .unwrap();
    file.into_inner()
}

/// The address of a small photo in one colour.
pub fn address(colour: [u8; 3]) -> String {
    Photo::new(&jpeg([8, 8], 1, |_, _| colour)).unwrap().to_string()
}
