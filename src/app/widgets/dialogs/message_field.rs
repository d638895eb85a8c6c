//! The field of a prompt that takes several lines.

use std::ops::Range;

use macroquad::math::{Rect, vec2};

use crate::gui::art::Art;
use crate::gui::draw::{Canvas, TextStyle, Theme};

/// A text broken into the lines of a field.
pub struct Lines {
    text: String,
    /// In bytes. Each runs up to the next, or to its line break.
    ranges: Vec<Range<usize>>,
    style: TextStyle,
}

impl Lines {
    pub fn new(text: &[char], style: TextStyle, width: f32, art: &Art) -> Self {
        let (text, mut ranges, mut start) =
            (String::from_iter(text).replace('\t', " "), Vec::new(), 0);
        for paragraph in text.split('\n') {
            let end = start + paragraph.len();
            for line in style.wrap(paragraph, width, art).into_iter().skip(1) {
                let next = line.as_ptr().addr() - text.as_ptr().addr();
                ranges.push(std::mem::replace(&mut start, next)..next);
            }
            ranges.push(std::mem::replace(&mut start, end + 1)..end);
        }
        Self { text, ranges, style }
    }

    /// The line of the caret, which counts characters, and the text before it on that line.
    fn locate(&self, caret: usize) -> (usize, &str) {
        let byte = self.text.char_indices().nth(caret).map_or(self.text.len(), |(at, _)| at);
        let line = self.ranges.iter().rposition(|range| range.start <= byte).unwrap_or(0);
        (line, &self.text[self.ranges[line].start..byte])
    }

    /// Where the caret goes on the line `step` below its own.
    pub fn caret_below(&self, caret: usize, step: isize) -> usize {
        let (line, before) = self.locate(caret);
        let Some(range) = line.checked_add_signed(step).and_then(|line| self.ranges.get(line))
        else {
            return caret;
        };
        let along = self.text[range.clone()].trim_end().chars().take(before.chars().count());
        self.text[..range.start].chars().count() + along.count()
    }

    /// Draws the lines that fit `rect`, ending no higher than the caret's. With no caret, all is
    /// selected.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, caret: Option<usize>, theme: &Theme) {
        let art = &canvas.art();
        let (style, height) = (self.style, self.style.line_height());
        let (caret_line, before) = self.locate(caret.unwrap_or(0));
        let fitting = ((rect.h / height) as usize).max(1);
        let first = (caret_line + 1).saturating_sub(fitting);
        for (line, range) in self.ranges.iter().enumerate().skip(first).take(fitting) {
            let (text, top) = (&self.text[range.clone()], rect.y + (line - first) as f32 * height);
            if caret.is_none() {
                let selected = Rect::new(rect.x, top, style.width(text, art), height);
                canvas.fill(selected, 1.0, theme.focus.with_alpha(0.35));
            } else if line == caret_line {
                let x = rect.x + style.width(before, art).min(rect.w);
                canvas.fill(Rect::new(x - 1.0, top, 2.0, height), 1.0, theme.focus);
            }
            canvas.text(text, vec2(rect.x, top + height / 2.0), style);
        }
    }
}
