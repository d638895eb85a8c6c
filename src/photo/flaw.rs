//! The limits on images, and why one is refused.

use serde::Deserialize;

use crate::text::Message;

/// The most pixels along a side of a photo in a level.
pub const MAX_PHOTO_SIDE: u32 = 256;
/// The largest photo in a level.
pub const MAX_PHOTO_BYTES: usize = 64 << 10;
/// The most pixels in an image that is to be shrunk.
pub const MAX_SOURCE_PIXELS: u64 = 65_000_000;
/// An image that is to be shrunk is smaller than this.
pub const MAX_SOURCE_BYTES: usize = 20 << 20;

/// Why an image cannot be used. A page's script reports these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Flaw {
    /// It is in no format that can be read.
    Unknown,
    /// It is damaged or cut off.
    Broken,
    /// Its file is too large to shrink.
    HugeFile,
    /// With this width and height it is too large to shrink.
    HugeImage([u32; 2]),
    /// Its file is too large for a level.
    Heavy,
    /// With this width and height it is too large for a level.
    Wide([u32; 2]),
}

impl Flaw {
    /// The cause, and what to do about it.
    pub fn message(self) -> Message {
        let sized = |key, [width, height]: [u32; 2]| {
            Message::new(key).with("width", width).with("height", height)
        };
        match self {
            Self::Unknown => Message::new("picture.unknown"),
            Self::Broken => Message::new("picture.broken"),
            Self::HugeFile => {
                Message::new("picture.huge-file").with("limit", MAX_SOURCE_BYTES >> 20)
            }
            Self::HugeImage(size) => {
                sized("picture.huge-image", size).with("limit", MAX_SOURCE_PIXELS / 1_000_000)
            }
            Self::Heavy => Message::new("picture.heavy").with("limit", MAX_PHOTO_BYTES >> 10),
            Self::Wide(size) => sized("picture.wide", size).with("limit", MAX_PHOTO_SIDE),
        }
    }

    /// The refusal of the file with this name.
    pub fn of_file(self, name: &str) -> Message {
        Message::new("picture.refused").with("file", name).with_message("cause", self.message())
    }
}
