//! Finds the cells in rows copied from a program: `[0, 1, 1],` or `{0, 1, 1},`, bare or inside
//! `map = [ … ];`.

use unicode_segmentation::UnicodeSegmentation;

use super::row::Row;

/// What stands between a bracket and its partner, with no other bracket inside.
type Group = Vec<Item>;

struct Item {
    line: usize,
    text: String,
    is_quoted: bool,
}

/// The rows, if `lines` are such a piece of a program. Nested square brackets with nothing round
/// them are JSON, whose reader names their slips, unless they come `after_keys`.
pub(super) fn rows(lines: &[&str], first_line: usize, after_keys: bool) -> Option<Vec<Row>> {
    let code = without_comments(&lines.join("\n"));
    let (declaration, body) = code.split_at(body_start(&code)?);
    let groups = groups(body, first_line + declaration.matches('\n').count())?;
    let body = body.trim_end();
    let is_one_array = groups.len() == 1 || body[1..].trim_start().starts_with('[');
    let is_json = body.starts_with('[') && body.ends_with(']') && is_one_array;
    if is_json && declaration.trim().is_empty() && !after_keys {
        return None;
    }
    let rows = match &groups[..] {
        [items] if is_text_rows(items) => items.iter().map(text_row).collect(),
        [items] => items.chunk_by(|a, b| a.line == b.line).map(row).collect(),
        groups => groups.iter().map(|items| row(items)).collect::<Vec<_>>(),
    };
    rows.iter().any(|row| row.cells.len() > 1).then_some(rows)
}

fn row(items: &[Item]) -> Row {
    let cell = |item: &Item| match item.text.as_str() {
        "null" | "nil" | "None" if !item.is_quoted => String::new(),
        "true" | "True" if !item.is_quoted => "1".to_owned(),
        "false" | "False" if !item.is_quoted => "0".to_owned(),
        text => text.to_owned(),
    };
    Row { line: items[0].line, cells: items.iter().map(cell).collect() }
}

/// Whether each item is a whole row, as in `["AB", "BA"]`.
fn is_text_rows(items: &[Item]) -> bool {
    items.iter().all(|item| item.is_quoted && item.text.graphemes(true).nth(1).is_some())
}

fn text_row(item: &Item) -> Row {
    Row { line: item.line, cells: item.text.graphemes(true).map(str::to_owned).collect() }
}

/// Where the first bracket of the rows is: at the start, or after `int map[4][4] = new int[][]`.
fn body_start(code: &str) -> Option<usize> {
    let blank = code.len() - code.trim_start().len();
    if code[blank..].starts_with(['[', '{']) {
        return Some(blank);
    }
    let declaration = code[blank..].lines().next()?;
    let after_sign = blank + declaration.find('=').or_else(|| declaration.find(':'))? + 1;
    let opens_rows = |&(at, c): &(usize, char)| {
        let inside = code[after_sign + at + c.len_utf8()..].trim_start_matches(',');
        matches!(c, '[' | '{') && !inside.starts_with(']')
    };
    // Bounds the search, whose every step skips commas.
    let (at, _) = code[after_sign..].char_indices().take(100).find(opens_rows)?;
    let is_code = |c: char| c.is_alphanumeric() || c.is_whitespace() || "_.,![]<>(&".contains(c);
    let is_named = declaration.starts_with(|c: char| c.is_alphabetic() || "_$\"".contains(c));
    let between = &code[after_sign..after_sign + at];
    (is_named && between.chars().all(is_code)).then_some(after_sign + at)
}

/// `code` less its `//`, `/* */`, `#` and `--` comments, with every line where it was.
fn without_comments(code: &str) -> String {
    let (mut kept, mut rest) = (String::new(), code);
    while let Some(first) = rest.chars().next() {
        let line = || rest.find('\n').unwrap_or(rest.len());
        // In a row, `#` and `--` are cells.
        let is_between_rows = || {
            let before = kept.trim_end_matches([' ', '\t', ',']);
            before.is_empty() || before.ends_with([']', '}', ';', '\n'])
        };
        let (length, is_comment) = match first {
            '/' if rest.starts_with("//") => (line(), true),
            '/' if rest.starts_with("/*") => {
                (rest.find("*/").map_or(rest.len(), |at| at + 2), true)
            }
            '#' | '-'
                if (rest.starts_with("# ") || rest.starts_with("-- ")) && is_between_rows() =>
            {
                (line(), true)
            }
            '"' | '\'' => (rest[1..].find(first).map_or(rest.len(), |at| at + 2), false),
            _ => (first.len_utf8(), false),
        };
        let (piece, after) = rest.split_at(length);
        kept.extend(piece.chars().filter(|&c| !is_comment || c == '\n'));
        rest = after;
    }
    kept
}

/// The innermost groups, if the brackets balance and no cell stands outside those groups.
fn groups(body: &str, mut line: usize) -> Option<Vec<Group>> {
    let (mut groups, mut open, mut depth) = (Vec::new(), None::<Group>, 0_usize);
    let (mut rest, mut awaits_item) = (body.trim_end(), true);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '[' | '{' if open.as_ref().is_some_and(|items| !items.is_empty()) => return None,
            '[' | '{' => (open, depth, awaits_item) = (Some(Vec::new()), depth + 1, true),
            ']' | '}' => {
                depth = depth.checked_sub(1)?;
                groups.extend(open.take().filter(|items| !items.is_empty()));
            }
            ',' | '，' if awaits_item && open.is_some() => return None,
            ',' | '，' => awaits_item = true,
            ';' | ')' if open.is_none() => {}
            _ if first.is_whitespace() => line += usize::from(first == '\n'),
            _ if !awaits_item => return None,
            _ => {
                let item;
                (item, length) = read_item(rest, line)?;
                open.as_mut()?.push(item);
                awaits_item = false;
            }
        }
        rest = &rest[length..];
    }
    (depth == 0 && !groups.is_empty()).then_some(groups)
}

/// The cell that `code` starts with, and its length there.
fn read_item(code: &str, line: usize) -> Option<(Item, usize)> {
    if let Some(quote) = code.chars().next().filter(|c| matches!(c, '"' | '\'')) {
        let (text, _) = code[1..].split_once(quote).filter(|(text, _)| !text.contains('\n'))?;
        return Some((Item { line, text: text.to_owned(), is_quoted: true }, text.len() + 2));
    }
    let text = code.split(|c: char| c.is_whitespace() || ",，[]{}".contains(c)).next()?;
    let item = Item { line, text: text.to_owned(), is_quoted: false };
    (!text.contains([':', '：', '"'])).then_some((item, text.len()))
}
