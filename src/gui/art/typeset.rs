//! Anyone's text as a row of letters and emoji: measuring it, and breaking it into lines.

use macroquad::color::Color;
use macroquad::math::vec2;
use unicode_normalization::char::compose;
use unicode_segmentation::UnicodeSegmentation;

use super::emoji;
use super::fonts::Fonts;
use super::vector::{Bitmap, over, premultiplied};

/// From the middle of a capital down to the baseline, in ems.
pub const BASELINE: f32 = 0.36;
/// An emoji is one em across, with a little room at each side.
const EMOJI_ADVANCE: f32 = 1.15;
const SOFT_HYPHEN: &str = "\u{ad}";

/// One thing to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    Letter(char),
    Emoji(&'a str),
}

impl Piece<'_> {
    /// How far it moves the pen, in ems.
    pub fn advance(self, bold: bool, fonts: &Fonts) -> f32 {
        match self {
            Self::Letter(letter) => fonts.advance(letter, bold),
            Self::Emoji(_) => EMOJI_ADVANCE,
        }
    }
}

/// What a line of text is drawn as.
pub fn pieces(line: &str) -> impl Iterator<Item = Piece<'_>> {
    let hyphen = line.ends_with(SOFT_HYPHEN).then_some(Piece::Letter('-'));
    line.graphemes(true).flat_map(pieces_of_grapheme).chain(hyphen)
}

/// An emoji, or a letter with any accents that do not compose with it.
fn pieces_of_grapheme(grapheme: &str) -> impl Iterator<Item = Piece<'_>> {
    let (mut first, mut accents) = (None, Vec::new());
    if is_emoji(grapheme) {
        first = Some(Piece::Emoji(grapheme));
    } else {
        for next in grapheme.chars().filter(|character| !is_invisible(*character)) {
            match first {
                None => first = Some(Piece::Letter(next)),
                Some(Piece::Letter(letter)) if let Some(both) = compose(letter, next) => {
                    first = Some(Piece::Letter(both));
                }
                Some(_) => accents.push(Piece::Letter(next)),
            }
        }
    }
    first.into_iter().chain(accents)
}

/// Signs such as © and ↔ are letters, unless a variation selector follows them.
fn is_emoji(grapheme: &str) -> bool {
    grapheme.chars().any(|c| c >= '\u{2300}' || c == '\u{20e3}') && emoji::is_emoji(grapheme)
}

/// Joiners, direction marks, variation selectors and tags.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(character, '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
}

/// The width of a line, in ems.
pub fn width(line: &str, bold: bool, fonts: &Fonts) -> f32 {
    pieces(line).map(|piece| piece.advance(bold, fonts)).sum()
}

/// The longest start of `text` that fits in `ems`.
pub fn fitting<'a>(text: &'a str, bold: bool, ems: f32, fonts: &Fonts) -> &'a str {
    let mut used = 0.0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += pieces_of_grapheme(grapheme).map(|piece| piece.advance(bold, fonts)).sum::<f32>();
        used > ems
    });
    &text[..overflow.map_or(text.len(), |(index, _)| index)]
}

/// Where a line may end. Unicode would let Korean break within a word, as Chinese does.
pub fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let is_hangul = |c: char| matches!(c, '\u{1100}'..='\u{11ff}' | '가'..='힣');
    unicode_linebreak::linebreaks(text).map(|(index, _)| index).filter(move |index| {
        let (before, after) = text.split_at(*index);
        let is_korean = before.ends_with(is_hangul) || after.starts_with(is_hangul);
        !is_korean || before.ends_with(char::is_whitespace) || after.is_empty()
    })
}

/// Breaks `text` into lines of at most `ems`. A word longer than that is cut.
pub fn wrap<'a>(text: &'a str, bold: bool, ems: f32, fonts: &Fonts) -> Vec<&'a str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.graphemes(true).next() {
        let fits = fitting(rest, bold, ems, fonts).len().max(first.len());
        let paragraph = rest.lines().next().unwrap_or(rest);
        let ends = breaks(paragraph).take_while(|end| rest[..*end].trim_end().len() <= fits);
        let has_room_for_hyphen =
            |line: &str| !line.ends_with(SOFT_HYPHEN) || width(line, bold, fonts) <= ems;
        let end = ends.filter(|end| has_room_for_hyphen(&rest[..*end])).last();
        let (line, next) = rest.split_at(end.unwrap_or(fits));
        lines.push(line.trim_end());
        rest = next.trim_start();
    }
    lines
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Letter(letter) => Some(letter),
        Piece::Emoji(_) => None,
    })
}

/// Whether its letters can be drawn. A page fetches those that cannot, and then draws a frame.
pub fn is_ready(text: &str, fonts: &Fonts) -> bool {
    letters(text).filter(|letter| fonts.is_coming(*letter)).count() == 0
}

/// Whether the game's own fonts have all its letters. Ask once it [`is_ready`].
pub fn has_glyphs(text: &str, fonts: &Fonts) -> bool {
    let has_glyph = |piece| matches!(piece, Piece::Letter(it) if fonts.has(it));
    pieces(text).all(has_glyph)
}

/// The letters of a short text in bold, as large as fits a square of `side` pixels.
pub fn paint(text: &str, side: usize, colour: Color, fonts: &Fonts) -> Bitmap {
    let ems: f32 = letters(text).map(|letter| fonts.advance(letter, true)).sum();
    let size = 0.92 * side as f32 / ems.max(1.0);
    let mut pen = side as f32 / 2.0 + vec2(-ems / 2.0, BASELINE) * size;
    let mut pixels = vec![[0; 4]; side * side];
    for letter in letters(text) {
        let (bitmap, offset) = fonts.rasterise(letter, true, size, 0.0);
        let corner = (pen + offset).round();
        for (index, [.., coverage]) in bitmap.pixels.into_iter().enumerate() {
            let x = (index % bitmap.width).wrapping_add_signed(corner.x as isize);
            let y = (index / bitmap.width).wrapping_add_signed(corner.y as isize);
            if x < side && y < side {
                pixels[y * side + x] = over(premultiplied(colour, coverage), pixels[y * side + x]);
            }
        }
        pen.x += fonts.advance(letter, true) * size;
    }
    Bitmap { width: side, height: side, pixels }
}

#[cfg(test)]
mod tests {
    use macroquad::color::BLACK;

    use super::*;

    #[test]
    fn the_fonts_have_chinese_japanese_korean_and_vietnamese_whole() {
        let fonts = &Fonts::default();
        let han = ['\u{4e00}'..='\u{9fa5}', '\u{3400}'..='\u{4db5}'];
        let others = ['ぁ'..='ん', 'ァ'..='ヶ', '가'..='힣', 'ㄱ'..='ㅣ', 'Ạ'..='ỹ', 'Ѐ'..='џ'];
        let all = han.into_iter().chain(others).flatten().chain("ĂăĐđĨĩŨũƠơƯư々ー・".chars());
        assert_eq!(all.filter(|c| !fonts.has(*c)).collect::<String>(), "");
        assert!(is_ready("婷婷 ก", fonts) && has_glyphs("婷婷", fonts) && !has_glyphs("ก", fonts));
    }

    #[test]
    fn an_emoji_of_several_characters_is_one_piece_and_is_never_cut() {
        let fonts = &Fonts::default();
        for emoji in ["🎂", "👍🏽", "🇻🇳", "👩‍👩‍👧", "1️⃣", "©️", "❤"]
        {
            assert_eq!(pieces(emoji).collect::<Vec<_>>(), [Piece::Emoji(emoji)]);
            assert_eq!(wrap(&emoji.repeat(2), false, 0.5, fonts), [emoji; 2]);
        }
        assert_eq!(letters("1©↔").count(), 3);
    }

    #[test]
    fn letters_typed_in_pieces_are_put_together() {
        let drawn = |text| letters(text).collect::<String>();
        assert_eq!(drawn("Nguye\u{302}\u{303}n Vie\u{323}\u{302}t"), "Nguyễn Việt");
        assert_eq!(drawn("\u{1112}\u{1161}\u{11ab} か\u{3099} 葛\u{e0100}"), "한 が 葛");
        assert_eq!(drawn("q\u{323}"), "q\u{323}");
    }

    #[test]
    fn korean_wraps_at_spaces_and_chinese_anywhere() {
        let fonts = &Fonts::default();
        assert_eq!(
            wrap("같은 그림을 고르세요.", false, 5.0, fonts),
            ["같은", "그림을", "고르세요."]
        );
        assert_eq!(wrap("选择两张相同的牌。", false, 4.0, fonts), ["选择两张", "相同的", "牌。"]);
    }

    #[test]
    fn a_soft_hyphen_shows_only_where_it_breaks() {
        let fonts = &Fonts::default();
        let drawn = |ems| -> Vec<String> {
            let lines = wrap("Spiel\u{ad}stein", false, ems, fonts);
            lines.into_iter().map(|line| letters(line).collect()).collect()
        };
        assert_eq!(drawn(9.0), ["Spielstein"]);
        assert_eq!(drawn(3.0), ["Spiel-", "stein"]);
    }

    #[test]
    fn a_painted_text_stays_inside_its_square() {
        let fonts = &Fonts::default();
        for text in ["婷", "한", "W", "cat"] {
            let Bitmap { pixels, .. } = paint(text, 64, BLACK, fonts);
            let inked: Vec<_> = (0..pixels.len()).filter(|at| pixels[*at][3] > 128).collect();
            let is_inside = |at: &usize| [at % 64, at / 64].iter().all(|n| (1..63).contains(n));
            assert!(inked.len() > 200 && inked.iter().all(is_inside), "{text}");
        }
    }
}
