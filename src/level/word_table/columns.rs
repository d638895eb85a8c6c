//! Parts the lines of a word list into columns.

use crate::level::row::Row;
use crate::level::separators::Separator;

/// How many lines are tried to choose a divider.
const SAMPLE: usize = 200;
/// The most lines that a quoted cell may span.
const MOST_LINES_IN_A_CELL: usize = 20;

/// What parts the columns.
#[derive(Clone, Copy)]
enum Divider {
    Csv(Separator),
    /// Any of these signs, which no program quotes.
    Typed(&'static [&'static str]),
    /// The space where one script gives way to another.
    Script,
}

const EQUALS: Divider = Divider::Typed(&["=", "＝"]);
const DASH: Divider = Divider::Typed(&[" - ", " – ", " — ", "——"]);
const COLON: Divider = Divider::Typed(&[":", "："]);

/// Of those that part the most lines, the first is chosen. A spreadsheet leaves `，` unquoted in
/// its cells, so plain signs come before their full-width forms; `9 - 2 = 7` puts `=` before a dash.
const DIVIDERS: [Divider; 11] = [
    Divider::Csv(Separator('\t', &[])),
    Divider::Csv(Separator(';', &[])),
    Divider::Csv(Separator(',', &[])),
    Divider::Csv(Separator(',', &['，'])),
    Divider::Csv(Separator(';', &['；'])),
    Divider::Csv(Separator(',', &['，', '、'])),
    Divider::Typed(&["|"]),
    EQUALS,
    DASH,
    COLON,
    Divider::Script,
];

/// A line that is not blank, after its number.
pub(super) type Line<'a> = (usize, &'a str);

/// The cells of each line.
pub(super) fn rows(lines: &[Line]) -> Vec<Row> {
    let numbers: Vec<_> = lines.iter().map(|(_, text)| leading_number(text)).collect();
    let is_bulleted = lines.iter().skip(1).all(|(_, text)| without_bullet(text).is_some());
    let bare = |&(line, text): &Line<'_>| {
        let text = without_bullet(text).filter(|_| is_bulleted && lines.len() > 1).unwrap_or(text);
        (line, without_numbering(text).to_owned())
    };
    let mut bare: Vec<_> = lines.iter().map(bare).collect();
    let (mut divider, count) = best_divider(&bare);
    if count == 0 {
        // The number in `1、one` is a side of its pair.
        bare = lines.iter().map(|&(line, text)| (line, text.to_owned())).collect();
        divider = best_divider(&bare).0;
    }
    let runs = |pair: &[Option<(u64, &str)>]| match pair {
        [Some((a, _)), Some((b, rest))] => a + 1 == *b && by_script(rest).is_some(),
        _ => false,
    };
    if matches!(divider, Divider::Script) && lines.len() > 2 && numbers[1..].windows(2).all(runs) {
        for ((_, text), number) in bare.iter_mut().zip(numbers) {
            *text = number.map_or(text.as_str(), |(_, rest)| rest).to_owned();
        }
    }
    match divider {
        Divider::Csv(separator) => csv_rows(&bare, separator),
        typed => typed_rows(&bare, typed),
    }
}

/// The divider that parts the most lines, and how many it parts.
fn best_divider(lines: &[(usize, String)]) -> (Divider, usize) {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let count = |divider| match divider {
        Divider::Csv(separator @ Separator(_, wide_forms)) => {
            // In `run 跑，奔跑` the comma is inside the second side.
            let is_inside = |first: &str| !wide_forms.is_empty() && by_script(first).is_some();
            let is_parted = |row: &&Row| row.cells.len() > 1 && !is_inside(&row.cells[0]);
            let rows = csv_rows(sample, separator);
            // A row may span several lines.
            sample.len() - rows.iter().filter(|row| !is_parted(row)).count()
        }
        typed => sample.iter().filter(|(_, text)| typed_cells(text, typed).len() > 1).count(),
    };
    let counts = DIVIDERS.map(|divider| (divider, count(divider)));
    // Nobody types a tab inside a cell, so tabs that part most lines are the divider.
    if 2 * counts[0].1 > sample.len() {
        return counts[0];
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).expect("there are dividers")
}

fn csv_rows(lines: &[(usize, String)], separator: Separator) -> Vec<Row> {
    let (mut split, mut rows, mut rest) = (separator.splitter(), Vec::new(), lines);
    while let [(line, first), ..] = rest {
        let (mut text, mut used) = (first.clone(), 1);
        let mut cells = split(&text);
        // A quoted cell may hold line breaks.
        for (_, next) in rest.iter().take(MOST_LINES_IN_A_CELL).skip(1) {
            if cells.is_some() {
                break;
            }
            text.extend([" ", next]);
            used += 1;
            cells = next.contains('"').then(|| split(&text)).flatten();
        }
        // A quote that is never closed is part of the text.
        let as_typed = || first.split(separator.0).map(|cell| cell.trim().to_owned()).collect();
        rest = &rest[if cells.is_some() { used } else { 1 }..];
        rows.push(Row { line: *line, cells: cells.unwrap_or_else(as_typed) });
    }
    rows
}

fn typed_rows(lines: &[(usize, String)], divider: Divider) -> Vec<Row> {
    let mut all: Vec<_> = lines.iter().map(|(_, text)| typed_cells(text, divider)).collect();
    let has_two_columns = 2 * all.iter().filter(|cells| cells.len() > 2).count() <= all.len();
    // People who type a list by hand change their sign as they go.
    let by_other_sign = |text| {
        let ways = [EQUALS, DASH, COLON, Divider::Script].into_iter();
        ways.map(|divider| typed_cells(text, divider)).find(|cells| cells.len() == 2)
    };
    let mut is_mixed = false;
    for (index, (cells, (_, text))) in all.iter_mut().zip(lines).enumerate().rev() {
        // A first line such as `Unit 3: Food` is the name, unless other lines differ too.
        if cells.len() == 1
            && (index > 0 || is_mixed)
            && let Some(two) = by_other_sign(text)
        {
            (*cells, is_mixed) = (two, true);
        } else if cells.len() > 2
            && has_two_columns
            && let Divider::Typed(signs) = divider
        {
            let (front, back) = split_at_sign(&format!(" {text} "), signs)
                .map(|(front, back)| (front.trim().to_owned(), back.trim().to_owned()))
                .unwrap_or_default();
            *cells = vec![front, back];
        }
    }
    lines.iter().zip(all).map(|(&(line, _), cells)| Row { line, cells }).collect()
}

fn typed_cells(text: &str, divider: Divider) -> Vec<String> {
    let Divider::Typed(signs) = divider else {
        let is_sign = |c: char| "–—=＝:：|,;，；".contains(c);
        // In `cat - 猫` and `ice cream：冰淇淋` the sign parts the sides, and no space does.
        let has_no_sign = |[front, back]: &[&str; 2]| {
            let lead = back.split_once(is_cjk).map_or("", |(lead, _)| lead);
            !front.ends_with(is_sign) && !front.ends_with(" -") && !lead.ends_with(is_sign)
        };
        let sides = by_script(text).filter(has_no_sign).map_or(vec![text.trim()], Vec::from);
        return sides.into_iter().map(String::from).collect();
    };
    // The spaces let `lonely -` be seen as a pair with a side missing.
    let padded = format!(" {text} ");
    let (mut cells, mut rest) = (Vec::new(), padded.as_str());
    while let Some((cell, after)) = split_at_sign(rest, signs) {
        cells.push(cell.trim().to_owned());
        rest = after;
    }
    cells.push(rest.trim().to_owned());
    cells
}

/// Splits at the first of `signs`. The colon in `7:30 am` is none, but that in `7×8:56` is.
fn split_at_sign<'a>(text: &'a str, signs: &[&str]) -> Option<(&'a str, &'a str)> {
    text.char_indices().find_map(|(at, _)| {
        let sign = signs.iter().find(|sign| text[at..].starts_with(**sign))?;
        let (before, after) = (&text[..at], &text[at + sign.len()..]);
        let is_time = *sign == ":"
            && before.ends_with(|c: char| c.is_ascii_digit())
            && after.bytes().take(3).take_while(u8::is_ascii_digit).count() == 2
            && !after[2..].trim_start().is_empty();
        (!is_time).then_some((before, after))
    })
}

/// The two sides of `pencil box 铅笔盒` or `铅笔盒 pencil box`.
fn by_script(text: &str) -> Option<[&str; 2]> {
    let text = text.trim();
    let is_eastern = |word: &str| word.contains(is_cjk);
    let mut words = text.split_whitespace();
    // `A 猫 A` is a row of a grid.
    if words.clone().nth(2).is_some() && words.clone().all(|word| word.chars().count() == 1) {
        return None;
    }
    let first = words.next()?;
    let second_side = if is_eastern(first) {
        words.find(|word| !is_eastern(word) && word.contains(char::is_alphanumeric))
    } else {
        words.find(|word| is_eastern(word))
    }?;
    let (front, back) = text.split_at(second_side.as_ptr().addr() - text.as_ptr().addr());
    front.contains(char::is_alphanumeric).then_some([front.trim_end(), back])
}

/// Whether this is a Chinese character, kana or hangul.
fn is_cjk(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11ff}' | '\u{3005}'..='\u{3007}' | '\u{3040}'..='\u{9fff}')
        || matches!(character, '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}')
        || matches!(character, '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// The number in `12 apple`, and what follows it.
fn leading_number(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.trim_start().split_once(char::is_whitespace)?;
    Some((digits.parse::<u32>().ok()?.into(), rest))
}

fn without_bullet(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix(['-', '*', '•', '·'])?.strip_prefix(' ')
}

/// `text` less a `1.`, `1)`, `(1)` or `1、` before a word. The `1.` of `1.5` stays.
pub(super) fn without_numbering(text: &str) -> &str {
    let number = text.trim_start_matches([' ', '\u{3000}']);
    let number = number.strip_prefix(['(', '（']).unwrap_or(number);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = after_digits.strip_prefix(['.', '．', ')', '）', '、']);
    let Some(rest) = after_mark.filter(|_| after_digits.len() < number.len()) else { return text };
    let word = rest.trim_start_matches([' ', '\u{a0}', '\u{3000}']);
    let is_spaced = word.len() < rest.len();
    let starts_word = |c: char| match c {
        '\t' | ',' | ';' | '，' | '；' | '=' | '＝' | ':' | '：' | '|' => false,
        '-' | '–' | '—' => is_spaced && !word[c.len_utf8()..].starts_with(' '),
        _ => is_spaced || c.is_alphabetic() || !c.is_ascii() && !"×÷".contains(c),
    };
    if word.starts_with(starts_word) { word } else { text }
}
