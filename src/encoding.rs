//! Turns a file's bytes into text.

use std::borrow::Cow;

/// The text in `bytes`, if they are UTF-8, or UTF-8 or UTF-16 after a byte-order mark.
///
/// `encoding_rs` does this too, but would add its legacy tables, 125 KB, to the page.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "A猫🐼";

    #[test]
    fn utf_8_and_marked_utf_16_are_text() {
        let marked = format!("\u{feff}{TEXT}");
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 4] = [
            TEXT.into(),
            marked.clone().into(),
            utf_16(u16::to_le_bytes),
            utf_16(u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes).as_deref(), Some(TEXT), "{bytes:?}");
        }
    }

    #[test]
    fn other_bytes_are_not() {
        let (gbk, half_a_unit, lone_surrogate) = (b"\xb5\xda", b"\xff\xfeA", b"\xff\xfe\x3d\xd8");
        for bytes in [&gbk[..], half_a_unit, lone_surrogate] {
            assert_eq!(decode(bytes), None, "{bytes:?}");
        }
    }
}
