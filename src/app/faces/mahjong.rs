//! The mahjong faces, drawn in a square of side 720.

use lianliankan::internal::text::Message;
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use zeno::{Command, PathBuilder};

use crate::gui::art::Layer;
use crate::gui::art::fonts::lettering;

/// Three suits of nine, four winds, three dragons and four seasons.
pub const COUNT: usize = 38;

const RED: Color = Color::from_hex(0xc8_2f2a);
const GREEN: Color = Color::from_hex(0x14_7a4b);
const BLUE: Color = Color::from_hex(0x1b_4396);
const INK: Color = Color::from_hex(0x1d_2433);
const IVORY: Color = Color::from_hex(0xff_fbee);
const CENTRE: Vec2 = vec2(360.0, 360.0);

/// Listed in a file so that the build keeps their glyphs.
const CHARACTERS: &str = include_str!("../../../assets/mahjong.txt");

/// Where the pips of each number go, from -1 to 1.
fn pips(number: usize) -> Vec<Vec2> {
    let grid = |xs: &[f32], ys: &[f32]| -> Vec<Vec2> {
        ys.iter().flat_map(|y| xs.iter().map(|x| vec2(*x, *y))).collect()
    };
    let three = [-1.0, 0.0, 1.0];
    match number {
        1 => vec![Vec2::ZERO],
        2 => grid(&[0.0], &[-0.75, 0.75]),
        3 => [grid(&[0.0], &[-0.75]), grid(&[-0.75, 0.75], &[0.75])].concat(),
        4 => grid(&[-0.75, 0.75], &[-0.75, 0.75]),
        5 => [grid(&[-0.95, 0.95], &[-0.9, 0.9]), vec![Vec2::ZERO]].concat(),
        6 => grid(&three, &[-0.7, 0.7]),
        7 => [grid(&[0.0], &[-1.0]), grid(&three, &[0.0, 1.0])].concat(),
        8 => [grid(&three, &[-1.0, 1.0]), grid(&[-0.5, 0.5], &[0.0])].concat(),
        _ => grid(&three, &three),
    }
}

fn character(index: usize) -> char {
    CHARACTERS.chars().nth(index).expect("a character for each face")
}

fn circle(centre: Vec2, radius: f32) -> Vec<Command> {
    let mut path = Vec::new();
    path.add_circle(centre.to_array(), radius);
    path
}

fn dots(number: usize) -> Vec<Layer> {
    let radius = [300.0, 160.0, 150.0, 150.0, 122.0, 108.0][number.min(6) - 1];
    let dot = |(index, pip): (usize, Vec2)| {
        let colour = if index % 2 == 0 && number % 2 == 1 { RED } else { BLUE };
        let at = CENTRE + pip * 232.0;
        [(1.0, colour), (0.62, IVORY), (0.38, colour)]
            .map(|(share, colour)| Layer::fill(&circle(at, radius * share), colour))
    };
    pips(number).into_iter().enumerate().flat_map(dot).collect()
}

fn bamboo(number: usize) -> Vec<Layer> {
    let (reach, width) = match number {
        1 => (270.0, 130.0),
        2..=6 => (115.0, 78.0),
        _ => (72.0, 66.0),
    };
    let stick = |pip: Vec2| {
        let Vec2 { x, y } = CENTRE + pip * 240.0;
        let colour = if pip.x == 0.0 && number % 2 == 1 { RED } else { GREEN };
        let across = |y: f32| format!("M{} {y}h{}", x - width * 0.55, width * 1.1);
        let knots = [y - reach, y, y + reach].map(across).concat();
        [
            Layer::stroke(
                format!("M{x} {}v{}", y - reach + 15.0, 2.0 * reach - 30.0).as_str(),
                width,
                colour,
            ),
            Layer::stroke(knots.as_str(), width * 0.5, colour),
        ]
    };
    pips(number).into_iter().flat_map(stick).collect()
}

pub fn layers(index: usize) -> Vec<Layer> {
    let large = |colour| lettering(character(index - 17), CENTRE, 660.0, colour);
    match index {
        0..9 => dots(index + 1),
        9..18 => bamboo(index - 8),
        18..27 => [
            lettering(character(index - 18), vec2(360.0, 195.0), 420.0, INK),
            lettering(character(9), vec2(360.0, 560.0), 330.0, RED),
        ]
        .concat(),
        27..31 => large(INK),
        31 => large(RED),
        32 => large(GREEN),
        33..37 => large([GREEN, RED, Color::from_hex(0xa8_5a10), BLUE][index - 33]),
        _ => vec![
            Layer::stroke("M140 70H580V650H140Z", 56.0, BLUE),
            Layer::stroke("M240 170H480V550H240Z", 26.0, BLUE),
        ],
    }
}

/// What a screen reader calls a face.
pub fn name(index: usize) -> Message {
    let suit = |key| Message::new(key).with("number", index % 9 + 1);
    match index {
        0..9 => suit("play.face.dots"),
        9..18 => suit("play.face.bamboo"),
        18..27 => suit("play.face.characters"),
        27..37 => Message::new("app.verbatim").with("text", character(index - 17)),
        _ => Message::new("play.face.white-dragon"),
    }
}
