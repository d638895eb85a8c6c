//! The text of a share code: `llk`, a number for what it carries, `-`, and bytes in URL-safe base64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::error::LevelError;
use super::limits::MAX_FILE_BYTES;
use crate::text::Message;

const TAG: &str = "llk";
/// Words pasted after a link run into its code, which can then end on any character.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// What a code carries, by its number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeKind {
    Level = 1,
    Pack = 2,
    Ghost = 3,
}

/// A chat app takes a last `-` or `_` for the sentence's, so such a code gets a spare letter.
pub(super) fn write_code(kind: CodeKind, bytes: &[u8]) -> String {
    let digits = BASE64.encode(bytes);
    let spare = if digits.ends_with(['-', '_']) { "A" } else { "" };
    format!("{TAG}{}-{digits}{spare}", kind as u8)
}

/// Finds the code in `text`, and gives its bytes to `read`.
pub(super) fn read_code<T>(
    text: &str,
    read: impl Fn(CodeKind, &[u8]) -> Result<T, LevelError>,
) -> Result<T, LevelError> {
    let (kind, digits) = split(text)?;
    let ending_in = |last: &str| {
        let digits = format!("{digits}{last}");
        let whole_bytes = digits.len() - usize::from(digits.len() % 4 == 1);
        read(kind, &BASE64.decode(&digits[..whole_bytes]).map_err(|_| damaged())?)
    };
    // An older code may have lost its last mark in that way. The checksum tells which it was.
    ending_in("").or_else(|error| {
        let marks = ["-", "_"].into_iter().filter(|_| error.message() == cut_off());
        marks.map(ending_in).find(Result::is_ok).unwrap_or(Err(error))
    })
}

pub(super) fn cut_off() -> Message {
    Message::new("level.share.cut_off")
}

pub(super) fn damaged() -> Message {
    Message::new("level.share.damaged")
}

/// What follows the tag, from the number on, less white space.
pub(super) fn after_tag(text: &str) -> Option<String> {
    let text: String = text.split_whitespace().collect();
    let is_path = || text.trim_end_matches('.').contains(['.', '/', '\\']);
    let in_link = text.split_once(&format!("#{TAG}")).map(|(_, rest)| rest);
    let bare =
        || text.trim_start_matches(['"', '\'', '<']).strip_prefix(TAG).filter(|_| !is_path());
    let rest = in_link.or_else(bare)?;
    rest.starts_with(|c: char| c.is_ascii_digit()).then(|| rest.to_owned())
}

fn split(text: &str) -> Result<(CodeKind, String), Message> {
    if text.len() > 2 * MAX_FILE_BYTES {
        return Err(Message::new("level.share.huge"));
    }
    let code = after_tag(text).ok_or_else(|| Message::new("level.share.none"))?;
    let (number, rest) = code.split_once('-').ok_or_else(cut_off)?;
    let kind = match number.parse::<u64>() {
        Ok(1) => CodeKind::Level,
        Ok(2) => CodeKind::Pack,
        Ok(3) => CodeKind::Ghost,
        Ok(4..) => return Err(Message::new("level.share.newer")),
        _ => return Err(damaged()),
    };
    // A link in a sentence is followed by its punctuation.
    let is_base64 = |digit: &char| digit.is_ascii_alphanumeric() || "-_".contains(*digit);
    Ok((kind, rest.chars().take_while(is_base64).collect()))
}
