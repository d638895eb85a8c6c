//! What a file really is, whatever it is called.

use crate::encoding::decode;
use crate::text::Message;

/// The endings of level files, for dialogs and folders. The reader itself goes by content.
pub const EXTENSIONS: [&str; 7] = ["json", "jsonc", "txt", "csv", "tsv", "xlsx", "tmj"];

/// The sorts of file that people give the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// A level or a pack, perhaps a broken one: anything that is none of the others.
    Level,
    /// What the game exports.
    Backup,
    /// A Moving AI `.map`.
    Map,
    /// A Moving AI `.scen`.
    Scenario,
    /// A photo or a drawing.
    Picture,
    /// A spreadsheet in its program's own format.
    Workbook,
    /// Formatted text, or an archive.
    Document,
    /// HTML.
    WebPage,
    /// XML that is none of the others.
    Xml,
    /// A layout for mahjong solitaire, whose tiles lie in layers.
    MahjongLayout,
}

/// Bytes that binary formats have at some offset. The first that matches counts.
const SIGNATURES: [(usize, &[u8], FileType); 10] = [
    (0, b"\x89PNG", FileType::Picture),
    (0, b"\xff\xd8\xff", FileType::Picture),
    (0, b"GIF8", FileType::Picture),
    (0, b"BM", FileType::Picture),
    (8, b"WEBP", FileType::Picture),
    (4, b"ftypheic", FileType::Picture),
    (4, b"ftypavif", FileType::Picture),
    (0, b"\xd0\xcf\x11\xe0", FileType::Workbook),
    (0, b"PK\x03\x04", FileType::Document),
    (0, b"%PDF-", FileType::Document),
];

/// Names inside the archives that Excel, `LibreOffice` and Numbers save.
const WORKBOOK_PARTS: [&str; 3] = ["xl/work", "opendocument.spreadsheet", "Index/Tables/"];

/// Tags that a web page, or a piece of one, starts with.
const HTML_TAGS: &str = "html head body meta title script style link div span p a b i \
                         h1 h2 h3 pre center table tr ul ol br img iframe section main";

impl FileType {
    /// The type of the file that holds these bytes, or starts with them.
    pub fn of(bytes: &[u8]) -> Self {
        if let Some(text) = decode(bytes).filter(|text| !text.contains('\0')) {
            return Self::of_text(&text);
        }
        let has = |offset, signature| bytes.get(offset..).is_some_and(|b| b.starts_with(signature));
        let signed = SIGNATURES.into_iter().find(|&(offset, signature, _)| has(offset, signature));
        let text = String::from_utf8_lossy(bytes);
        match signed {
            Some((.., Self::Document)) if WORKBOOK_PARTS.iter().any(|part| text.contains(part)) => {
                Self::Workbook
            }
            Some((.., file_type)) => file_type,
            None => Self::of_text(&text),
        }
    }

    fn of_text(text: &str) -> Self {
        let text = text.trim_start();
        let start = text[..text.floor_char_boundary(1024)].to_ascii_lowercase();
        let first_line = start.lines().next().unwrap_or_default().trim_end();
        let is_markup = text.starts_with('<') && (text.contains("</") || start.contains("<!"));
        let tag = start.split(['<', '>', '/', ' ', '\t', '\r', '\n']).nth(1).unwrap_or_default();
        let is_html = start.contains("<html")
            || start.contains("<!doctype html")
            || is_markup && HTML_TAGS.split(' ').any(|known| known == tag);
        let is_element = text.starts_with('<') && text.contains("=\"") && text.contains("/>");
        let is_xml = is_markup || is_element || start.starts_with("<?xml");
        match first_line {
            "type octile" => Self::Map,
            "version 1" | "version 1.0" => Self::Scenario,
            _ if text.starts_with("{\\rtf") || text.starts_with("%PDF-") => Self::Document,
            _ if text.starts_with('{') && says_backup(text) => Self::Backup,
            _ if start.starts_with("<svg") => Self::Picture,
            _ if start.starts_with("<?xml") && start.contains("<svg") => Self::Picture,
            _ if start.starts_with("<?xml") && start.contains("spreadsheet") => Self::Workbook,
            _ if start.starts_with("kmahjongg-layout") => Self::MahjongLayout,
            "kyodai 3.0" | "kyodai 6.0" => Self::MahjongLayout,
            _ if is_xml && start.contains("<mahjong") => Self::MahjongLayout,
            _ if is_xml && is_html => Self::WebPage,
            _ if is_xml => Self::Xml,
            _ => Self::Level,
        }
    }

    /// What to call such a file, as in "a picture".
    pub fn description(self) -> Message {
        Message::new(match self {
            Self::Level => "level.type.level",
            Self::Backup => "level.type.backup",
            Self::Map => "level.type.map",
            Self::Scenario => "level.type.scenario",
            Self::Picture => "level.type.picture",
            Self::Workbook => "level.type.workbook",
            Self::Document => "level.type.document",
            Self::WebPage => "level.type.web_page",
            Self::Xml => "level.type.xml",
            Self::MahjongLayout => "level.type.mahjong",
        })
    }

    /// Why such a file cannot be read as a level, and what to do instead.
    pub(super) fn refusal(self) -> Option<Message> {
        let advice = Message::new(match self {
            Self::Level => return None,
            Self::Backup => "level.advice.backup",
            Self::Map => "level.advice.lab",
            Self::Scenario => "level.advice.scenario",
            Self::Picture | Self::Document => "level.advice.text",
            Self::Workbook => "level.advice.workbook",
            Self::WebPage => "level.advice.web_page",
            Self::Xml => "level.advice.xml",
            Self::MahjongLayout => "level.advice.mahjong",
        });
        let refusal = Message::new("level.file.other").with_message("what", self.description());
        Some(refusal.with_message("advice", advice))
    }
}

/// Whether `json` holds `"format": "backup"`. It is not parsed, since it may be cut off.
fn says_backup(json: &str) -> bool {
    let mut values = json.split("\"format\"").skip(1).filter_map(|s| s.trim().strip_prefix(':'));
    values.any(|value| value.trim_start().starts_with("\"backup\""))
}
