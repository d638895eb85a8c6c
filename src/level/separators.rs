//! Splits a line of a grid file into cells, as in CSV.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The separators in the order they are looked for, each with the forms a Chinese keyboard types.
const SEPARATORS: [Separator; 3] =
    [Separator('\t', &[]), Separator(';', &['；']), Separator(',', &['，', '、'])];

/// What stands between cells, and its other forms.
#[derive(Clone, Copy)]
pub(super) struct Separator(pub char, pub &'static [char]);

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
        self.splitter()(line)
    }

    /// [`Separator::split`] for many lines: a CSV reader takes longer to build than to use.
    pub fn splitter(self) -> impl FnMut(&str) -> Option<Vec<String>> {
        let mut reader = ReaderBuilder::new().delimiter(self.0 as u8).build();
        move |line| {
            reader.reset();
            let line = self.tidy(line) + "\n";
            let (mut rest, mut cell) = (line.as_bytes(), vec![0; line.len()]);
            let mut cells = Vec::new();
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
    }

    /// `line` as strict CSV: plain separators, and no space before a cell's opening quote.
    fn tidy(self, line: &str) -> String {
        let outside_quotes = |piece: &str| {
            let plain = piece.replace(self.1, &self.0.to_string());
            let bare = plain.trim_end_matches(' ');
            if bare.is_empty() || bare.ends_with(self.0) { bare.to_owned() } else { plain }
        };
        let pieces = line.split('"').enumerate().map(|(index, piece)| match index % 2 {
            0 => outside_quotes(piece),
            _ => piece.to_owned(),
        });
        pieces.collect::<Vec<_>>().join("\"")
    }
}

/// Whether `line` has no cell with anything in it. Some programs quote even the empty ones.
pub(super) fn is_blank(line: &str) -> bool {
    line.split(is_separator).all(|cell| matches!(cell.trim(), "" | "\"\""))
}

/// Whether this is the `sep=;` that tells Excel a file's separator.
pub(super) fn is_separator_hint(line: &str) -> bool {
    line.trim_matches(is_padding).trim_matches('"').trim_end_matches(is_padding) == "sep="
}
