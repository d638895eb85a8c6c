//! What a host learns of a race: each person's work, and the words that were missed most.

use std::collections::BTreeMap;

use csv_core::{Terminator, WriterBuilder};
use serde::{Deserialize, Serialize};

use crate::game::Millis;
use crate::game::race::{Entrant, Race, Seat};
use crate::level::{Level, Picture};
use crate::room::lobby::Participant;
use crate::room::pack::Pack;
use crate::text::Language;

/// The languages whose spreadsheets write decimals with a comma, and so part columns by `;`.
const SEMICOLON_LANGUAGES: [&str; 7] = ["de", "es", "fr", "id", "pt", "ru", "vi"];

/// Only this many of the most missed pairs are listed.
const MOST_PAIRS: usize = 300;

/// A race that has ended. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassResults {
    /// The race's, which tells it from any other.
    pub seed: u64,
    /// The name of the pack or word list that was raced, or nothing.
    pub name: String,
    /// By place. Computers are left out.
    pub people: Vec<PersonResult>,
    /// The pairs of a word list that anyone missed, the most missed first.
    pub words: Vec<MissedPair>,
}

/// One person's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonResult {
    /// Who.
    pub entrant: Entrant,
    /// From 1.
    pub place: usize,
    /// From their own start, if they finished.
    pub time: Option<Millis>,
    /// How many they removed.
    pub pairs: usize,
    /// How many wrong pairs they picked.
    pub misses: usize,
}

/// A pair of a word list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedPair {
    /// Each face's text, or `None` for a photo.
    pub faces: [Option<String>; 2],
    /// How often someone picked one of them and then a wrong partner.
    pub misses: usize,
}

impl ClassResults {
    /// Of a `race` that is over, whose seats are those of `participants`.
    pub(super) fn new(
        race: &Race,
        participants: &[Participant],
        seed: u64,
        pack: Option<&Pack>,
    ) -> Self {
        let person = |(seat, Participant { entrant, member, .. }): (&Seat, &Participant)| {
            member.and(seat.standing.place).map(|place| PersonResult {
                entrant: entrant.clone(),
                place,
                time: seat.standing.finished_at.map(|time| time.saturating_sub(entrant.starts_at)),
                pairs: (race.tiles() - seat.left()) / 2,
                misses: seat.racer.misses().len(),
            })
        };
        let mut people: Vec<_> = race.seats().iter().zip(participants).filter_map(person).collect();
        people.sort_by_key(|person| person.place);
        let name = pack.map(|pack| pack.name.clone()).unwrap_or_default();
        Self {
            seed,
            name,
            people,
            words: missed_pairs(race, pack.map_or(&[], |pack| &pack.levels)),
        }
    }

    /// As a file for a spreadsheet: the people, and under them the words.
    pub fn to_csv(&self, language: Language, name_of: impl Fn(&Entrant) -> String) -> String {
        let headings = |keys: &[&str]| -> Vec<String> {
            keys.iter().map(|key| language.text(&format!("class.{key}")).to_owned()).collect()
        };
        let mut rows = vec![headings(&["place", "name", "seconds", "pairs", "misses"])];
        rows.extend(self.people.iter().map(|person| {
            let seconds = person.time.map_or_else(String::new, |time| (time / 1000).to_string());
            let [place, pairs, misses] =
                [person.place, person.pairs, person.misses].map(|number| number.to_string());
            vec![place, as_text(&name_of(&person.entrant)), seconds, pairs, misses]
        }));
        if !self.words.is_empty() {
            rows.extend([vec![String::new(); 5], headings(&["word", "partner", "misses"])]);
        }
        rows.extend(self.words.iter().map(|pair| {
            let [word, partner] = pair.texts(language).map(as_text);
            vec![word, partner, pair.misses.to_string()]
        }));
        let delimiter = if SEMICOLON_LANGUAGES.contains(&language.tag()) { b';' } else { b',' };
        let mut writer =
            WriterBuilder::new().delimiter(delimiter).terminator(Terminator::CRLF).build();
        // Without this mark Excel takes the file for the system's own code page.
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        for mut row in rows {
            row.resize(5, String::new());
            for (column, cell) in row.iter().enumerate() {
                // Quoting at most doubles a cell.
                let mut out = vec![0; 2 * cell.len() + 8];
                let (_, _, field) = writer.field(cell.as_bytes(), &mut out);
                let rest = &mut out[field..];
                let (_, end) = if column + 1 < row.len() {
                    writer.delimiter(rest)
                } else {
                    writer.terminator(rest)
                };
                bytes.extend(&out[..field + end]);
            }
        }
        String::from_utf8(bytes).expect("every cell is text")
    }
}

impl MissedPair {
    /// Its faces in words.
    pub fn texts(&self, language: Language) -> [&str; 2] {
        self.faces.each_ref().map(|face| face.as_deref().unwrap_or(language.text("class.photo")))
    }
}

fn missed_pairs(race: &Race, levels: &[Level]) -> Vec<MissedPair> {
    let words_of = |board: usize| levels.get(board)?.words.as_ref();
    let mut counts = BTreeMap::<_, usize>::new();
    for &(board, kind) in race.seats().iter().flat_map(|seat| seat.racer.misses()) {
        if let Some(index) = words_of(board).and_then(|words| words.index_of(kind)) {
            *counts.entry((board, index)).or_default() += 1;
        }
    }
    let text =
        |face: &Picture| if let Picture::Text(text) = face { Some(text.clone()) } else { None };
    let missed = |((board, index), misses): ((usize, usize), usize)| {
        let faces = words_of(board)?.pairs().get(index)?.faces.each_ref().map(text);
        Some(MissedPair { faces, misses })
    };
    let mut pairs: Vec<_> = counts.into_iter().filter_map(missed).collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.misses));
    pairs.truncate(MOST_PAIRS);
    pairs
}

/// An apostrophe stops a spreadsheet from running a cell as a formula, or making a date or another
/// value of `1/2`, `007`, `May 1` or `true`.
fn as_text(cell: &str) -> String {
    const MONTHS: &str = "january february march april may june july august september october \
        november december";
    let (start, lower) = (cell.trim_start(), cell.trim().to_lowercase());
    let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain_number = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    let is_in_value = |word: &str| {
        ["", "e", "am", "pm"].contains(&word)
            || word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
    };
    let is_sign = |sign: char| sign.is_ascii_digit() || " /-:.,%()$年月日년월일".contains(sign);
    let is_value = ["true", "false"].contains(&lower.as_str())
        || lower.contains(|sign: char| sign.is_ascii_digit())
            && lower.split(is_sign).all(is_in_value);
    if is_formula || is_value && !is_plain_number { format!("'{cell}") } else { cell.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_marked_as_text() {
        for cell in ["=1+1", " @a", "1/2", "007", "1e3", "May 1", "1-Mar", "3 PM", "1月2日", "true"]
        {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        for cell in ["56", "May", "Mei 2", "Player 3", "7×8", "月", "Mark 2"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
