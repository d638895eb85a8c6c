//! Walks the segments of a JPEG or the chunks of a PNG, and decodes nothing. So a level is judged
//! alike everywhere, also in a page, which has no decoder of its own.

use super::flaw::Flaw;

const JPEG_START: &[u8] = b"\xff\xd8";
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Jpeg,
    Png,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let jpeg = bytes.starts_with(JPEG_START).then_some(Self::Jpeg);
        jpeg.or(bytes.starts_with(PNG_START).then_some(Self::Png))
    }
}

/// What an image file holds.
pub(super) struct Survey<'a> {
    pub format: Format,
    pub size: [u32; 2],
    /// The pieces of the file that are not metadata.
    pub pieces: Vec<&'a [u8]>,
    /// The pieces of a PNG's compressed pixels.
    pub stream: Vec<&'a [u8]>,
}

impl<'a> Survey<'a> {
    /// `judge` is given the width and height, and its verdict comes before any damage after them.
    pub fn of(bytes: &'a [u8], judge: fn([u32; 2]) -> Option<Flaw>) -> Result<Self, Flaw> {
        let format = Format::of(bytes).ok_or(Flaw::Unknown)?;
        let mut survey = Self { format, size: [0; 2], pieces: Vec::new(), stream: Vec::new() };
        let end = match format {
            Format::Jpeg => survey.walk_jpeg(bytes),
            Format::Png => survey.walk_png(bytes),
        };
        let is_broken = end.is_none() || survey.size.contains(&0);
        judge(survey.size).or(is_broken.then_some(Flaw::Broken)).map_or(Ok(survey), Err)
    }

    fn walk_jpeg(&mut self, bytes: &'a [u8]) -> Option<()> {
        const QUANTISERS: u8 = 0xdb;
        const SCAN: u8 = 0xda;
        const END: u8 = 0xd9;
        let (mut rest, mut has_tables, mut has_scan) = (&bytes[JPEG_START.len()..], false, false);
        self.pieces.push(JPEG_START);
        loop {
            let marker = match *rest {
                [0xff, 0xff, ..] => {
                    rest = &rest[1..];
                    continue;
                }
                [0xff, END, ..] => {
                    self.pieces.push(&rest[..2]);
                    return has_scan.then_some(());
                }
                [0xff, marker @ 0xc0..=0xfe, ..] => marker,
                _ => return None,
            };
            let mut length = 2 + number(rest.get(2..4)?) as usize;
            let body = rest.get(4..length)?;
            match (marker, body) {
                // A frame: baseline, extended or progressive, with eight bits a sample.
                (0xc0..=0xc2, [8, size @ ..]) if self.size == [0; 2] => {
                    self.size = [number(size.get(2..4)?), number(&size[..2])];
                }
                (QUANTISERS, _) => has_tables = true,
                (SCAN, _) if has_tables => {
                    let is_marker = |pair: &[u8]| pair[0] == 0xff && !is_within_scan(pair[1]);
                    length += rest[length..].windows(2).position(is_marker).filter(|n| *n > 0)?;
                    has_scan = true;
                }
                // Huffman tables, the restart interval, and what applications add.
                (0xc4 | 0xdd | 0xe0..=0xef | 0xfe, _) => {}
                _ => return None,
            }
            // Adobe's segment says how the colours are coded.
            let is_metadata = matches!(marker, 0xe1..=0xed | 0xef | 0xfe);
            self.pieces.extend((!is_metadata).then(|| &rest[..length]));
            rest = &rest[length..];
        }
    }

    fn walk_png(&mut self, bytes: &'a [u8]) -> Option<()> {
        let mut rest = &bytes[PNG_START.len()..];
        self.pieces.push(PNG_START);
        loop {
            let length = number(rest.get(..4)?) as usize;
            let (chunk, after) = rest.split_at_checked(length.checked_add(12)?)?;
            let (name, body) = (&chunk[4..8], &chunk[8..8 + length]);
            let is_metadata = name[0].is_ascii_lowercase() && name != b"tRNS";
            self.pieces.extend((!is_metadata).then_some(chunk));
            match name {
                b"IHDR" if self.size == [0; 2] => {
                    self.size = [number(body.get(..4)?), number(body.get(4..8)?)];
                }
                b"IDAT" => self.stream.push(body),
                b"IEND" => return self.stream.first().map(drop),
                b"PLTE" => {}
                _ if name[0].is_ascii_lowercase() => {}
                _ => return None,
            }
            rest = after;
        }
    }
}

/// Whether a JPEG, PNG or WebP file ends too soon. Any other oddity is left to the browser.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn is_cut_off(mut bytes: &[u8]) -> bool {
    let lacks = |bytes: &[u8], end: &[u8]| !bytes.windows(end.len()).any(|it| it == end);
    match (Format::of(bytes), bytes) {
        (Some(Format::Png), _) => lacks(bytes, b"IEND"),
        (Some(Format::Jpeg), _) => {
            // The segments before the first scan are skipped, since a thumbnail has an end of its own.
            bytes = &bytes[JPEG_START.len()..];
            while let [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = *bytes {
                bytes = bytes.get(2 + number(&[high, low]) as usize..).unwrap_or_default();
            }
            lacks(bytes, b"\xff\xd9")
        }
        (None, [b'R', b'I', b'F', b'F', a, b, c, d, rest @ ..]) => {
            rest.len() < u32::from_le_bytes([*a, *b, *c, *d]) as usize
        }
        (None, _) => false,
    }
}

/// Whether this byte after `0xff` is a stuffed zero or a restart.
fn is_within_scan(byte: u8) -> bool {
    matches!(byte, 0 | 0xd0..=0xd7)
}

fn number(big_end_first: &[u8]) -> u32 {
    big_end_first.iter().fold(0, |number, byte| number << 8 | u32::from(*byte))
}
