//! Turns a file's bytes into text.

use std::borrow::Cow;

/// The text in `bytes`, if they are UTF-8, or UTF-8 or UTF-16 after a byte-order mark.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then_some(text)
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
