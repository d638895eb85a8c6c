//! The mahjong faces, drawn in a square of side 720.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use zeno::{Command, PathBuilder, Style, Transform};

use crate::gui::art::Layer;
use crate::gui::art::fonts::Fonts;
use crate::text::Message;

/// The kinds of a real set. Those after them are made up, for boards that need more.
pub const REAL_KINDS: usize = 36;
/// The flowers are one kind with this many faces, and so are the seasons.
pub const GROUP: u8 = 4;

const RED: Color = Color::from_hex(0xc8_2f2a);
const GREEN: Color = Color::from_hex(0x14_7a4b);
const BLUE: Color = Color::from_hex(0x1b_4396);
const INK: Color = Color::from_hex(0x1d_2433);
const IVORY: Color = Color::from_hex(0xff_fbee);
const AMBER: Color = Color::from_hex(0xc2_6d0a);
const PLUM: Color = Color::from_hex(0x7a_2f8f);
const PINK: Color = Color::from_hex(0xff_c9d6);
const CENTRE: Vec2 = vec2(360.0, 360.0);

/// Listed in a file so that the build keeps their glyphs. Its lines are the numerals, the winds and
/// dragons, the flowers, the seasons, and the lucky words.
const CHARACTERS: &str = include_str!("../../../../assets/mahjong.txt");

#[derive(Clone, Copy)]
enum Design {
    Dots(usize),
    Bamboo(usize),
    Characters(usize),
    /// A wind, or the red or green dragon.
    Honour(usize),
    WhiteDragon,
    Flower,
    Season,
    Gems(usize),
    Peaks(usize),
    LuckyWord(usize),
}

impl Design {
    fn of(kind: usize) -> Self {
        match kind {
            0..9 => Self::Dots(kind + 1),
            9..18 => Self::Bamboo(kind - 8),
            18..27 => Self::Characters(kind - 17),
            27..33 => Self::Honour(kind - 27),
            33 => Self::WhiteDragon,
            34 => Self::Flower,
            35 => Self::Season,
            36..45 => Self::Gems(kind - 35),
            45..54 => Self::Peaks(kind - 44),
            _ => Self::LuckyWord(kind - 54),
        }
    }
}

/// Whether tiles of this kind differ in face.
pub fn is_group(kind: usize) -> bool {
    matches!(Design::of(kind), Design::Flower | Design::Season)
}

/// `member` says which flower or season.
pub fn layers(kind: usize, member: usize, fonts: &Fonts) -> Vec<Layer> {
    match Design::of(kind) {
        Design::Dots(number) => suit(number, dot),
        Design::Bamboo(1) => bird(),
        Design::Bamboo(number) => bamboo(number),
        Design::Characters(number) => [
            fonts.lettering(character(0, number - 1), vec2(360.0, 195.0), 420.0, INK),
            fonts.lettering(character(0, 9), vec2(360.0, 560.0), 330.0, RED),
        ]
        .concat(),
        Design::Honour(index) => fonts.lettering(
            character(1, index),
            CENTRE,
            660.0,
            [INK, INK, INK, INK, RED, GREEN][index],
        ),
        Design::WhiteDragon => vec![
            Layer::stroke("M140 70H580V650H140Z", 56.0, BLUE),
            Layer::stroke("M240 170H480V550H240Z", 26.0, BLUE),
        ],
        Design::Flower => flower(member, fonts),
        Design::Season => {
            let sky = "M80 80H640V640H80Z";
            let ground = [Layer::fill(sky, BLUE), Layer::stroke(sky, 110.0, BLUE)];
            let colour = Color::from_hex([0xb8_f5b0, 0xff_e27a, 0xff_b27a, 0xff_ffff][member]);
            [&ground[..], &fonts.lettering(character(3, member), CENTRE, 520.0, colour)].concat()
        }
        Design::Gems(number) => suit(number, gem),
        Design::Peaks(number) => suit(number, peak),
        Design::LuckyWord(index) => {
            let colour = [RED, AMBER, PLUM, GREEN, BLUE][index % 5];
            let frame = if index < 5 { circle(CENTRE, 325.0) } else { polygon(CENTRE, 345.0, 8) };
            let word = fonts.lettering(character(4, index), CENTRE, 440.0, colour);
            [vec![Layer::stroke(&frame, 34.0, colour)], word].concat()
        }
    }
}

/// The number of a suit's tile, or the letter of a wind.
pub fn numeral(kind: usize) -> Option<char> {
    match Design::of(kind) {
        Design::Dots(number)
        | Design::Bamboo(number)
        | Design::Characters(number)
        | Design::Gems(number)
        | Design::Peaks(number) => char::from_digit(number as u32, 10),
        Design::Honour(index) => "ESWN".chars().nth(index),
        Design::WhiteDragon | Design::Flower | Design::Season | Design::LuckyWord(_) => None,
    }
}

/// Shrinks the `layers` of a kind towards the lower right, and puts its numeral in the upper left.
pub fn with_numeral(kind: usize, mut layers: Vec<Layer>, fonts: &Fonts) -> Vec<Layer> {
    const SCALE: f32 = 0.74;
    let shrink = Transform::scale(SCALE, SCALE).then_translate(175.0, 185.0);
    for Layer { path, style, .. } in &mut layers {
        for command in path {
            *command = command.transform(&shrink);
        }
        if let Style::Stroke(stroke) = style {
            stroke.width *= SCALE;
        }
    }
    let letter = |numeral| {
        fonts.lettering(numeral, vec2(if numeral == 'W' { 150.0 } else { 98.0 }, 110.0), 330.0, RED)
    };
    layers.extend(numeral(kind).into_iter().flat_map(letter));
    layers
}

/// What a screen reader calls a kind.
pub fn name(kind: usize) -> Message {
    let suit = |key, number| Message::new(key).with("number", number);
    let written = |line, index| Message::new("app.verbatim").with("text", character(line, index));
    match Design::of(kind) {
        Design::Dots(number) => suit("tile.dots", number),
        Design::Bamboo(number) => suit("tile.bamboo", number),
        Design::Characters(number) => suit("tile.characters", number),
        Design::Honour(index) => written(1, index),
        Design::WhiteDragon => Message::new("tile.white-dragon"),
        Design::Flower => Message::new("tile.flower"),
        Design::Season => Message::new("tile.season"),
        Design::Gems(number) => suit("tile.gems", number),
        Design::Peaks(number) => suit("tile.peaks", number),
        Design::LuckyWord(index) => written(4, index),
    }
}

fn character(line: usize, index: usize) -> char {
    CHARACTERS
        .lines()
        .nth(line)
        .and_then(|line| line.chars().nth(index))
        .expect("a listed character")
}

fn circle(centre: Vec2, radius: f32) -> Vec<Command> {
    let mut path = Vec::new();
    path.add_circle(centre.to_array(), radius);
    path
}

/// The direction of one of `count` spokes. The first points up.
fn spoke(index: usize, count: usize) -> Vec2 {
    Vec2::from_angle(TAU * index as f32 / count as f32).rotate(Vec2::NEG_Y)
}

fn polygon(centre: Vec2, radius: f32, corners: usize) -> Vec<Command> {
    let corner = |index| (centre + spoke(index, corners) * radius).to_array();
    let mut path = Vec::new();
    path.move_to(corner(0));
    for index in 1..corners {
        path.line_to(corner(index));
    }
    path.close();
    path
}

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

/// `pip` is given a centre, a radius, and whether to be red.
fn suit(number: usize, pip: fn(Vec2, f32, bool) -> Vec<Layer>) -> Vec<Layer> {
    let radius = [300.0, 160.0, 150.0, 150.0, 122.0, 108.0][number.min(6) - 1];
    let place = |(index, at): (usize, Vec2)| {
        pip(CENTRE + at * 232.0, radius, index % 2 == 0 && number % 2 == 1)
    };
    pips(number).into_iter().enumerate().flat_map(place).collect()
}

fn dot(at: Vec2, radius: f32, is_red: bool) -> Vec<Layer> {
    let colour = if is_red { RED } else { BLUE };
    let rings = [(1.0, colour), (0.62, IVORY), (0.38, colour)];
    rings.map(|(share, colour)| Layer::fill(&circle(at, radius * share), colour)).into()
}

fn gem(at: Vec2, radius: f32, _is_red: bool) -> Vec<Layer> {
    vec![Layer::fill(&polygon(at, radius * 0.96, 4), PLUM)]
}

fn peak(at: Vec2, radius: f32, _is_red: bool) -> Vec<Layer> {
    let outline = polygon(at + vec2(0.0, radius * 0.22), radius * 0.92, 3);
    vec![Layer::stroke(&outline, radius * 0.42, AMBER)]
}

/// The one of bamboos is a bird on a perch, by tradition.
fn bird() -> Vec<Layer> {
    let body =
        "M215 430C300 400 350 320 385 215L565 230C620 400 540 550 400 550C320 550 250 500 215 430Z";
    vec![
        Layer::stroke("M385 530V650M455 520V650", 26.0, AMBER),
        Layer::stroke("M250 665H600", 52.0, GREEN),
        Layer::stroke("M280 430L55 400", 58.0, BLUE),
        Layer::stroke("M290 450L60 505", 58.0, RED),
        Layer::stroke("M310 470L105 605", 58.0, BLUE),
        Layer::stroke("M450 100L395 45M490 90L485 25", 32.0, RED),
        Layer::fill("M560 148L700 198L560 245Z", RED),
        Layer::fill(body, GREEN),
        Layer::fill(&circle(vec2(478.0, 192.0), 108.0), GREEN),
        Layer::stroke("M325 440C420 480 490 430 470 340", 28.0, IVORY),
        Layer::fill(&circle(vec2(502.0, 176.0), 40.0), IVORY),
        Layer::fill(&circle(vec2(508.0, 176.0), 19.0), INK),
    ]
}

fn bamboo(number: usize) -> Vec<Layer> {
    let (reach, width) = if number <= 6 { (115.0, 78.0) } else { (72.0, 66.0) };
    let stick = |pip: Vec2| {
        let Vec2 { x, y } = CENTRE + pip * 240.0;
        let colour = if pip.x == 0.0 && number % 2 == 1 { RED } else { GREEN };
        let across = |y: f32| format!("M{} {y}h{}", x - width * 0.55, width * 1.1);
        let knots = [y - reach, y, y + reach].map(across).concat();
        let stem = format!("M{x} {}v{}", y - reach + 15.0, 2.0 * reach - 30.0);
        [
            Layer::stroke(stem.as_str(), width, colour),
            Layer::stroke(knots.as_str(), width * 0.5, colour),
        ]
    };
    pips(number).into_iter().flat_map(stick).collect()
}

/// Each is a pink blossom, so that they are seen to match, round its own name.
fn flower(member: usize, fonts: &Fonts) -> Vec<Layer> {
    let (petals, radius) = [(5, 150.0), (6, 132.0), (12, 80.0), (8, 108.0)][member];
    let blossom = |inset: f32, colour| {
        let petal =
            move |index| circle(CENTRE + spoke(index, petals) * (355.0 - radius), radius - inset);
        (0..petals)
            .map(petal)
            .chain([circle(CENTRE, 235.0)])
            .map(move |path| Layer::fill(&path, colour))
    };
    let name =
        fonts.lettering(character(2, member), CENTRE, 380.0, [RED, PLUM, INK, GREEN][member]);
    blossom(0.0, Color::from_hex(0xd9_4a78)).chain(blossom(28.0, PINK)).chain(name).collect()
}
