//! Turns an `.xlsx` workbook into the text that copying its cells would give.

use std::io::{Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::limits::MAX_FILE_BYTES;
use crate::text::Message;

/// The most that a workbook's parts may unpack to.
const MAX_UNPACKED_BYTES: u64 = 8 << 20;
/// The most memory that calamine may need for a workbook's styles and sheets.
const MAX_EXPANDED_BYTES: usize = 32 << 20;
/// The most cells from A1 to a sheet's last row and column.
const MAX_CELLS: u64 = 200_000;
/// How many sheets are searched for one with anything on it. They could all be one large part.
const MAX_SHEETS: usize = 10;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A cell with anything in it.
struct Cell {
    row: u32,
    col: u32,
    text: String,
}

pub(super) fn is_xlsx(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") && bytes.windows(7).any(|name| name == b"xl/work")
}

/// The first visible sheet with anything on it: a line for each row, with tabs between its cells.
pub(super) fn first_sheet(bytes: &[u8]) -> Result<String, Message> {
    check_unpacked_size(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    let names: Vec<_> = sheets.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();
    for name in names {
        let cells = read_cells(&mut workbook, &name)?;
        if !cells.is_empty() {
            return Ok(as_text(cells));
        }
    }
    Err(Message::new("level.file.empty"))
}

fn damaged<E>(_: E) -> Message {
    Message::new("level.workbook.damaged")
}

/// Unpacks every part and counts, since the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let huge = || Message::new("level.workbook.huge").with("limit", MAX_UNPACKED_BYTES >> 20);
    let (mut left, mut expansion) = (MAX_UNPACKED_BYTES, Expansion::default());
    for index in 0..archive.len() {
        let (part, mut xml) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        part.take(left + 1).read_to_end(&mut xml).map_err(damaged)?;
        left = left.checked_sub(xml.len() as u64).ok_or_else(huge)?;
        expansion.add(&name, &xml);
    }
    if expansion.bytes() > MAX_EXPANDED_BYTES { Err(huge()) } else { Ok(()) }
}

/// Calamine copies a font's name into each style that uses it, and a path into each sheet, so a
/// small workbook could take gigabytes.
#[derive(Default)]
struct Expansion {
    /// The elements that are each made into a large value.
    elements: usize,
    /// The longest text that may be copied into them.
    longest_text: usize,
}

impl Expansion {
    const ELEMENTS: [&[u8]; 6] = [b"xf", b"font", b"fill", b"border", b"sheet", b"definedName"];
    const BYTES_PER_ELEMENT: usize = 600;

    fn add(&mut self, part: &str, xml: &[u8]) {
        let is_large = |tag: &&[u8]| {
            let mut words = tag.split(|byte| byte.is_ascii_whitespace() || b"/>".contains(byte));
            let name = words.next().and_then(|name| name.rsplit(|&byte| byte == b':').next());
            name.is_some_and(|name| Self::ELEMENTS.contains(&name))
        };
        self.elements += xml.split(|&byte| byte == b'<').filter(is_large).count();
        if ["styles.xml", ".rels"].iter().any(|ending| part.ends_with(ending)) {
            for mark in *b"<\"'" {
                let mut between = xml.split(|&byte| byte == mark);
                between.next();
                between.next_back();
                self.longest_text = between.map(<[u8]>::len).fold(self.longest_text, usize::max);
            }
        }
    }

    fn bytes(&self) -> usize {
        self.elements.saturating_mul(Self::BYTES_PER_ELEMENT + self.longest_text)
    }
}

/// Reads cell by cell: the library's whole-sheet reader allocates for the empty ones too.
fn read_cells(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Cell>, Message> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut cells, mut rows, mut cols, mut length) = (Vec::new(), 0, 0, 0);
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map_or("", |format| format.format_code.as_str());
        let ((row, col), text) = (cell.get_position(), cell_text(cell.get_value(), format));
        length += text.len();
        if length > MAX_FILE_BYTES {
            return Err(Message::new("level.file.huge"));
        }
        let text = text.replace(['\t', '\r', '\n', '\0'], " ");
        if text.trim().is_empty() {
            continue;
        }
        (rows, cols) = (rows.max(u64::from(row) + 1), cols.max(u64::from(col) + 1));
        if rows.saturating_mul(cols) > MAX_CELLS {
            return Err(Message::new("level.workbook.cells").with("limit", MAX_CELLS));
        }
        cells.push(Cell { row, col, text });
    }
    Ok(cells)
}

fn cell_text(value: &DataRef, format: &str) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number_text(*number, format),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(moment) => moment_text(moment),
        DataRef::Error(error) => error.to_string(),
    }
}

/// A spreadsheet takes a typed `50%` or `1 1/2` for a number with a format, and this gives it back.
fn number_text(number: f64, format: &str) -> String {
    const LARGEST_DENOMINATOR: u32 = 999;
    // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
    let shown = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
    let part = number.abs().fract();
    let divides = |by: &f64| (part * by - (part * by).round()).abs() < 1e-9;
    let mut denominators = (2..=LARGEST_DENOMINATOR).map(f64::from);
    if format.ends_with('%') {
        format!("{}%", shown(100.0 * number))
    } else if format.contains("?/")
        && part > 0.0
        && let Some(by) = denominators.find(divides)
    {
        let sign = if number < 0.0 { "-" } else { "" };
        let whole =
            if number.abs() < 1.0 { sign.to_owned() } else { format!("{} ", number.trunc()) };
        format!("{whole}{}/{by}", (part * by).round())
    } else {
        shown(number).to_string()
    }
}

/// A spreadsheet takes a typed `1:30` for a time of day, and this gives it back as typed.
fn moment_text(moment: &ExcelDateTime) -> String {
    const LAST_DATE: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if !(0.0..=LAST_DATE).contains(&days) {
        return days.to_string();
    }
    if days >= 1.0 && !moment.is_duration() {
        let (year, month, day, ..) = moment.to_ymd_hms_milli();
        return format!("{year}-{month:02}-{day:02}");
    }
    let seconds = (days * 86_400.0).round() as u64;
    let clock = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { clock } else { format!("{clock}:{:02}", seconds % 60) }
}

/// Leaves out the empty columns on the left, but no row, so that a line's number is its row's.
fn as_text(cells: Vec<Cell>) -> String {
    let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
    let width = cells.iter().map(|cell| cell.col - left + 1).max().unwrap_or(1) as usize;
    let height = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0) as usize;
    let mut table = vec![String::new(); width * height];
    for Cell { row, col, text } in cells {
        let needs_quotes = width > 1 && text.contains('"');
        table[row as usize * width + (col - left) as usize] =
            if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text };
    }
    table.chunks(width).map(|row| row.join("\t") + "\n").collect()
}
