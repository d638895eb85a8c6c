//! Splits a line of a grid file into cells, as in CSV.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The separators in the order they are looked for, each with the forms a Chinese keyboard types.
const SEPARATORS: [Separator; 3] =
    [Separator('\t', &[]), Separator(';', &['；']), Separator(',', &['，', '、'])];

/// What stands between cells, and its other forms.
#[derive(Clone, Copy)]
pub(super) struct Separator(char, &'static [char]);

/// Whether `character` is any separator.
pub(super) fn is_separator(character: char) -> bool {
    SEPARATORS.iter().any(|separator| separator.is(character))
}

/// Whether `character` is a space or a separator, of which no cell is made.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || is_separator(character)
}

impl Separator {
    pub const COMMA: Self = SEPARATORS[2];

    /// The separator that `lines` use outside quotes, if any.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let unquoted = || lines.iter().flat_map(|line| line.split('"').step_by(2));
        let is_used = |found: &Self| unquoted().any(|text| text.contains(|c| found.is(c)));
        SEPARATORS.into_iter().find(is_used)
    }

    fn is(self, character: char) -> bool {
        character == self.0 || self.1.contains(&character)
    }

    /// The cells of `line`, or `None` if it ends inside quotes.
    pub fn split(self, line: &str) -> Option<Vec<String>> {
        let line = self.tidy(line) + "\n";
        let mut reader = ReaderBuilder::new().delimiter(self.0 as u8).build();
        let (mut rest, mut cell, mut cells) = (line.as_bytes(), vec![0; line.len()], Vec::new());
        loop {
            let (result, read, written) = reader.read_field(rest, &mut cell);
            let ReadFieldResult::Field { record_end } = result else {
                return (line == "\n").then_some(cells);
            };
            cells.push(String::from_utf8_lossy(&cell[..written]).trim().to_owned());
            if record_end {
                return Some(cells);
            }
            rest = &rest[read..];
        }
    }

    /// `line` as strict CSV: plain separators, and no space before an opening quote.
    fn tidy(self, line: &str) -> String {
        let pieces = line.split('"').enumerate().map(|(index, piece)| match index % 2 {
            0 => piece.replace(self.1, &self.0.to_string()).trim_end_matches(' ').to_owned(),
            _ => piece.to_owned(),
        });
        pieces.collect::<Vec<_>>().join("\"")
    }
}
