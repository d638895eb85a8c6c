//! Moving AI's `.map` and `.scen` files.

use std::borrow::Cow;

use super::grid::{Grid, Spot};
use crate::encoding;
use crate::text::Message;

/// The most rows or columns a map may have.
pub const MAX_SIDE: usize = 4096;

/// The largest file read. The largest map takes just over 16 MiB.
pub const MAX_FILE_BYTES: usize = 18 << 20;

/// One line of a scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// The line of the file, from 1.
    pub line: usize,
    /// Where the walker starts.
    pub start: Spot,
    /// Where it is going.
    pub goal: Spot,
    /// The published length in eight directions.
    pub best_length: f64,
}

/// Reads a `.map` file. The error gives the line and the cause; the caller adds the file's name.
pub fn read_map(bytes: &[u8]) -> Result<Grid, Message> {
    read_map_middle(bytes, MAX_SIDE).map(|(grid, _)| grid)
}

/// Reads a `.map` file, and keeps its middle, at most `side` a side. Also returns its whole height
/// and width.
pub fn read_map_middle(bytes: &[u8], side: usize) -> Result<(Grid, [usize; 2]), Message> {
    let text = decode(bytes)?;
    let mut lines = Lines::new(&text);
    lines.expect(&["type octile"])?;
    let height = lines.side("height")?;
    let width = lines.side("width")?;
    lines.expect(&["map"])?;
    let mut rows = Vec::new();
    while let Some(row) = lines.next() {
        if rows.len() == height {
            return Err(lines.error(Message::new("lab.map.extra_rows").with("height", height)));
        }
        check_row(row, width).map_err(|cause| lines.error(cause))?;
        rows.push(row.as_bytes());
    }
    if rows.len() < height {
        let cause = Message::new("lab.map.missing_rows");
        return Err(lines.error(cause.with("found", rows.len()).with("height", height)));
    }
    let [top, left] = [height, width].map(|whole| whole.saturating_sub(side) / 2);
    let symbol = |spot: Spot| rows[top + spot.row as usize][left + spot.col as usize];
    let is_wall = |spot| !matches!(symbol(spot), b'.' | b'G' | b'S');
    Ok((Grid::from_fn(height.min(side), width.min(side), is_wall), [height, width]))
}

/// Reads a `.scen` file whose queries are for `grid`.
pub fn read_scenario(bytes: &[u8], grid: &Grid) -> Result<Vec<Query>, Message> {
    let text = decode(bytes)?;
    let mut lines = Lines::new(&text);
    lines.expect(&["version 1", "version 1.0"])?;
    let mut queries = Vec::new();
    while let Some(line) = lines.next() {
        queries.push(read_query(line, lines.number, grid).map_err(|cause| lines.error(cause))?);
    }
    Ok(queries)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Message::new("lab.file.too_big").with("limit", MAX_FILE_BYTES >> 20));
    }
    // A byte that is not UTF-8 does no harm in a map's name, and is refused anywhere else.
    Ok(encoding::decode(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes)))
}

fn check_row(row: &str, width: usize) -> Result<(), Message> {
    let unknown = |symbol: &char| !matches!(symbol, '.' | 'G' | 'S' | '@' | 'O' | 'T' | 'W');
    if let Some((col, symbol)) = row.chars().enumerate().find(|(_, symbol)| unknown(symbol)) {
        return Err(Message::new("lab.map.symbol").with("symbol", symbol).with("column", col + 1));
    }
    if row.len() != width {
        return Err(Message::new("lab.map.row_width")
            .with("found", row.len())
            .with("width", width));
    }
    Ok(())
}

fn read_query(text: &str, line: usize, grid: &Grid) -> Result<Query, Message> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    // The map's name may hold spaces, so the numbers are counted from the end.
    let [bucket, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..]
    else {
        return Err(Message::new("lab.scenario.fields").with("found", fields.len()));
    };
    whole_number(bucket)?;
    let (width, height) = (whole_number(width)?, whole_number(height)?);
    if (width, height) != (grid.cols(), grid.rows()) {
        let cause = Message::new("lab.scenario.size").with("width", width).with("height", height);
        return Err(cause.with("map_width", grid.cols()).with("map_height", grid.rows()));
    }
    let start = read_end("start", start_x, start_y, grid)?;
    let goal = read_end("goal", goal_x, goal_y, grid)?;
    let best_length =
        length.parse().map_err(|_| Message::new("lab.scenario.length").with("found", length))?;
    Ok(Query { line, start, goal, best_length })
}

fn read_end(end: &'static str, x: &str, y: &str, grid: &Grid) -> Result<Spot, Message> {
    let (col, row) = (whole_number(x)?, whole_number(y)?);
    let spot = Spot::new(row as i32, col as i32);
    let key = if col >= grid.cols() || row >= grid.rows() {
        "lab.scenario.outside"
    } else if !grid.is_free(spot) {
        "lab.scenario.on_wall"
    } else {
        return Ok(spot);
    };
    Err(Message::new(key).with("end", end).with("x", col).with("y", row))
}

fn whole_number(text: &str) -> Result<usize, Message> {
    text.parse().map_err(|_| Message::new("lab.file.number").with("found", text))
}

/// The lines that are not blank, trimmed, keeping count for error messages.
struct Lines<'a> {
    rest: std::str::Lines<'a>,
    number: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text.trim_end().lines(), number: 0 }
    }

    fn next(&mut self) -> Option<&'a str> {
        loop {
            self.number += 1;
            let line = self.rest.next()?.trim();
            if !line.is_empty() {
                return Some(line);
            }
        }
    }

    fn error(&self, cause: Message) -> Message {
        Message::new("lab.file.line").with("line", self.number).with_message("cause", cause)
    }

    fn unexpected(&self, expected: &str, found: Option<&str>) -> Message {
        let cause = match found {
            Some(found) => Message::new("lab.file.expected").with("found", found),
            None => Message::new("lab.file.ended"),
        };
        self.error(cause.with("expected", expected))
    }

    /// Takes a line that is one of `spellings`, apart from letter case and spacing.
    fn expect(&mut self, spellings: &[&str]) -> Result<(), Message> {
        let line = self.next();
        let words = line.unwrap_or_default().to_lowercase();
        if spellings.iter().any(|spelling| words.split_whitespace().eq(spelling.split(' '))) {
            Ok(())
        } else {
            Err(self.unexpected(spellings[0], line))
        }
    }

    /// Takes a line such as `height 32`.
    fn side(&mut self, name: &str) -> Result<usize, Message> {
        let line = self.next();
        let Some((_, value)) = line
            .and_then(|line| line.split_once(char::is_whitespace))
            .filter(|(word, _)| word.eq_ignore_ascii_case(name))
        else {
            return Err(self.unexpected(&format!("{name} N"), line));
        };
        let value = value.trim();
        value.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side)).ok_or_else(|| {
            let cause = Message::new("lab.map.side").with("name", name).with("found", value);
            self.error(cause.with("limit", MAX_SIDE))
        })
    }
}
