//! How large a text can be set in a box, and setting it there.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::gui::art::{Art, typeset};
use crate::gui::draw::{Canvas, TextStyle};

const LINE_SPACING: f32 = 1.16;
const MOST_LINES: usize = 6;
/// A word is cut in two only if it would otherwise be smaller than this.
const SMALLEST_WHOLE: f32 = 9.0;
/// Chinese can break anywhere, but a word of up to this many ems is better on one line.
const WIDEST_UNBROKEN: f32 = 4.0;
/// Keeps rounding from pushing a text that just fits onto another line.
const SLACK: f32 = 1.002;

/// The widths in ems that a text needs on one line, on two, and so on.
#[derive(Clone, Copy)]
pub struct Widths([f32; MOST_LINES]);

impl Widths {
    pub fn of(text: &str, art: &Art) -> Self {
        let whole = typeset::width(text, true, &art.fonts).max(0.1);
        if whole <= WIDEST_UNBROKEN && !text.contains(' ') {
            return Self([whole; MOST_LINES]);
        }
        let mut start = 0;
        let words = typeset::breaks(text).map(|end| {
            let word = &text[std::mem::replace(&mut start, end)..end];
            [word.trim_end(), word].map(|word| typeset::width(word, true, &art.fonts))
        });
        let words: Vec<_> = words.collect();
        let longest = words.iter().map(|[bare, _]| *bare).fold(0.1, f32::max);
        Self(std::array::from_fn(|more_lines| {
            let (mut narrow, mut wide) = (longest, whole);
            for _ in 0..12 {
                let middle = f32::midpoint(narrow, wide);
                let fits = count_lines(&words, middle) <= more_lines + 1;
                *(if fits { &mut wide } else { &mut narrow }) = middle;
            }
            wide
        }))
    }

    /// The largest size at which the text fits `room`.
    pub fn size_in(self, room: Vec2) -> f32 {
        let on = |lines: usize, ems: f32| (room.x / ems).min(room.y / LINE_SPACING / lines as f32);
        let whole = (1..).zip(self.0).map(|(lines, ems)| on(lines, ems)).fold(0.0, f32::max);
        // Where words are cut, each line may end a letter short.
        let cut = (2..=MOST_LINES).map(|lines| on(lines, self.0[0] / lines as f32 + 1.0));
        whole.max(cut.fold(0.0, f32::max).min(SMALLEST_WHOLE))
    }

    /// Sets the text that was measured in the middle of `room`, on as few lines as it needs.
    pub fn draw(self, canvas: &mut Canvas, text: &str, room: Rect, size: f32, colour: Color) {
        let (style, ems) = (TextStyle::sized(size, colour).bold().centred(), room.w / size * SLACK);
        let art = &canvas.art();
        // The narrowest width for that many lines makes them even.
        let even = self.0.into_iter().find(|needed| *needed <= ems);
        let mut lines =
            typeset::wrap(text, true, even.map_or(ems, |needed| needed * SLACK), &art.fonts);
        if even.is_none() && lines.len() as f32 * size * LINE_SPACING > room.h * SLACK {
            lines = cut_anywhere(text, ems, art);
        }
        let middle = (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let down = (index as f32 - middle) * size * LINE_SPACING;
            canvas.text(line, room.center() + vec2(0.0, down), style);
        }
    }
}

/// `words` are each a width without the space after it, and one with.
fn count_lines(words: &[[f32; 2]], ems: f32) -> usize {
    let (mut lines, mut used) = (1, 0.0);
    for [bare, spaced] in words {
        if used > 0.0 && used + bare > ems {
            (lines, used) = (lines + 1, 0.0);
        }
        used += spaced;
    }
    lines
}

fn cut_anywhere<'a>(mut text: &'a str, ems: f32, art: &Art) -> Vec<&'a str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let line =
            Some(typeset::fitting(text, true, ems, &art.fonts)).filter(|line| !line.is_empty());
        let (line, rest) = text.split_at(line.unwrap_or(text).len());
        lines.push(line);
        text = rest.trim_start();
    }
    lines
}
