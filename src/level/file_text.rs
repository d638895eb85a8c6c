//! A file's bytes as text, or the reason why they are not the text of a level.

use super::file_type::FileType;
use super::limits::MAX_FILE_BYTES;
use super::workbook;
use crate::encoding::decode;
use crate::text::Message;

/// The text of a level file, or the cells of a workbook as they would be pasted.
pub(super) fn level_text(bytes: &[u8]) -> Result<String, Message> {
    if !workbook::is_xlsx(bytes) {
        file_text(bytes)
    } else if bytes.len() > MAX_FILE_BYTES {
        Err(Message::new("level.file.huge"))
    } else {
        workbook::first_sheet(bytes)
    }
}

/// The text, with every line ending in `\n` alone.
pub(super) fn file_text(bytes: &[u8]) -> Result<String, Message> {
    if let Some(refusal) = FileType::of(&bytes[..bytes.len().min(MAX_FILE_BYTES)]).refusal() {
        return Err(refusal);
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Message::new("level.file.huge"));
    }
    // UTF-16 with no mark, and UTF-32, decode without error, but into text full of zeros.
    let text = decode(bytes).filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| Message::new("level.file.encoding"))?;
    match text.trim_start() {
        "" => Err(Message::new("level.file.empty")),
        fenced if fenced.starts_with("```") => Err(Message::new("level.file.fence")),
        _ => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}
