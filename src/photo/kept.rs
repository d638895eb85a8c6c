//! A photo as a level keeps it.

use std::fmt;
use std::hash::Hasher;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fnv::FnvHasher;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::flaw::{Flaw, MAX_PHOTO_BYTES, MAX_PHOTO_SIDE};
use super::survey::{Format, Survey};

/// Photos are shrunk to a square of this many pixels a side, and drawn from one.
pub const PHOTO_SIDE: usize = 128;
/// Eight bytes a pixel, and room for each row's filter.
const MOST_PNG_STREAM: usize = (9 * MAX_PHOTO_SIDE * MAX_PHOTO_SIDE) as usize;

/// A small, whole JPEG or PNG with no metadata. It displays as a `data:` address.
#[derive(Clone, Eq)]
pub struct Photo {
    bytes: Arc<[u8]>,
    hash: u64,
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && (Arc::ptr_eq(&self.bytes, &other.bytes) || self.bytes == other.bytes)
    }
}

impl Photo {
    /// Keeps an image that is small enough already, less its metadata.
    pub fn new(bytes: &[u8]) -> Result<Self, Flaw> {
        let judge =
            |size: [u32; 2]| (size[0].max(size[1]) > MAX_PHOTO_SIDE).then_some(Flaw::Wide(size));
        let survey = Survey::of(bytes, judge)?;
        let kept = survey.pieces.concat();
        if kept.len() > MAX_PHOTO_BYTES {
            return Err(Flaw::Heavy);
        }
        if survey.format == Format::Png {
            decompress_to_vec_zlib_with_limit(&survey.stream.concat(), MOST_PNG_STREAM)
                .map_err(|_| Flaw::Broken)?;
        }
        let mut hasher = FnvHasher::default();
        hasher.write(&kept);
        Ok(Self { bytes: kept.into(), hash: hasher.finish() })
    }

    /// Reads a `data:` address. The bytes say what format it is in, whatever the address claims.
    pub fn of_address(address: &str) -> Result<Self, Flaw> {
        let (_, digits) = address.split_once(";base64,").ok_or(Flaw::Unknown)?;
        let digits: String = digits.split_whitespace().collect();
        Self::new(&STANDARD.decode(digits).map_err(|_| Flaw::Broken)?)
    }

    /// Its file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The hash of its file, which is worked out once.
    pub fn content_hash(&self) -> u64 {
        self.hash
    }
}

impl fmt::Display for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = if Format::of(&self.bytes) == Some(Format::Png) { "png" } else { "jpeg" };
        write!(f, "data:image/{format};base64,{}", STANDARD.encode(&self.bytes))
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a photo of {} bytes", self.bytes.len())
    }
}
