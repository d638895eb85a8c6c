//! Finds the cells of a Markdown table.

use super::row::Row;

/// The table's rows, if `lines` hold one. The rule under its first row is no row.
pub(super) fn rows(lines: &[&str], first_line: usize) -> Option<Vec<Row>> {
    let head = lines.iter().position(|line| line.contains('|'))?;
    let rule = cells(lines.get(head + 1)?);
    let is_dashes = |cell: &String| {
        let dashes = cell.trim_matches(':');
        !dashes.is_empty() && dashes.chars().all(|c| c == '-')
    };
    if rule.len() < 2 || rule.len() != cells(lines[head]).len() || !rule.iter().all(is_dashes) {
        return None;
    }
    let rows = lines.iter().enumerate().filter(|&(index, _)| index != head + 1);
    Some(rows.map(|(index, line)| Row { line: first_line + index, cells: cells(line) }).collect())
}

fn cells(line: &str) -> Vec<String> {
    // No line holds a line break, so one can stand for an escaped bar.
    let line = line.trim().replace("\\|", "\n");
    let line = line.strip_prefix('|').unwrap_or(&line);
    let line = line.strip_suffix('|').unwrap_or(line);
    line.split('|').map(|cell| without_markup(cell.trim()).replace('\n', "|")).collect()
}

/// `cell` less the marks of bold text, of code, or of an escaped sign such as `\#`.
fn without_markup(cell: &str) -> &str {
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    let escaped = || cell.strip_prefix('\\').filter(|sign| sign.len() == 1);
    inside("**").or_else(|| inside("`")).or_else(escaped).unwrap_or(cell)
}
