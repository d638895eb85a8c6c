//! What racers are called, and how they look.

use macroquad::color::{Color, WHITE};
use macroquad::math::Vec2;

use super::feed::Feed;
use crate::app::board::faces::Face;
use crate::app::context::Context;
use crate::game::race::{Entrant, GHOST_SEAT, SMALL_RACE_SEATS};
use crate::gui::art::Icon;
use crate::gui::draw::{Canvas, ink};
use crate::text::Message;

const GHOST: Icon =
    Icon::line("M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 9.5v1.5M14.5 9.5v1.5");

/// Each number has an animal and a colour. The two lists differ in length, so sixty pairs differ.
const ANIMALS: [char; 20] = [
    '🐱', '🐼', '🦊', '🐸', '🐧', '🦉', '🐶', '🐰', '🐯', '🐨', '🐵', '🐷', '🦁', '🐮', '🐻', '🐔',
    '🐙', '🐢', '🐳', '🦄',
];
const COLOURS: [Color; 6] =
    [ink::GOLD, ink::JADE, ink::SKY, ink::CORAL, Color::from_hex(0xff_9ed2), ink::VIOLET];
/// A computer has one of the first numbers, and is called after its animal.
const COMPUTER_NAMES: [&str; SMALL_RACE_SEATS] =
    ["race.cat", "race.panda", "race.fox", "race.frog", "race.penguin", "race.owl"];

pub fn colour_of(feed: &dyn Feed, seat: usize) -> Color {
    COLOURS[feed.race().seats()[seat].entrant.number % COLOURS.len()]
}

/// The entrant's own name, or one that goes with their number.
pub fn name_of(entrant: &Entrant, cx: &Context) -> String {
    match entrant.computer {
        _ if !entrant.name.is_empty() => entrant.name.clone(),
        Some(_) => cx.text(COMPUTER_NAMES[entrant.number % SMALL_RACE_SEATS]).to_owned(),
        None => {
            cx.say(&Message::new("race.player").with("number", entrant.number.saturating_add(1)))
        }
    }
}

/// What this screen calls the racer in `seat`.
pub fn name_in(feed: &dyn Feed, seat: usize, cx: &Context) -> String {
    let entrant = &feed.race().seats()[seat].entrant;
    let key = match feed.ghost().filter(|_| seat == GHOST_SEAT) {
        Some((_, true)) => "race.your-best",
        Some(_) if entrant.name.is_empty() => "race.a-friend",
        None if entrant.name.is_empty() && feed.own_seats() == [seat] => "race.you",
        _ => return name_of(entrant, cx),
    };
    cx.text(key).to_owned()
}

/// The animal of an entrant's `number`, in a ring of its colour.
pub fn draw_portrait(canvas: &mut Canvas, number: usize, centre: Vec2, size: f32) {
    draw_ring(canvas, COLOURS[number % COLOURS.len()], centre, size);
    let animal = Face::Picture(ANIMALS[number % ANIMALS.len()]);
    canvas.picture(animal, centre, (size * 0.68).round(), 1.0);
}

pub fn draw_ghost(canvas: &mut Canvas, centre: Vec2, size: f32) {
    draw_ring(canvas, COLOURS[GHOST_SEAT], centre, size);
    canvas.icon(GHOST, centre, (size * 0.64).round(), WHITE);
}

fn draw_ring(canvas: &mut Canvas, colour: Color, centre: Vec2, size: f32) {
    canvas.disc(centre, size / 2.0, ink::NIGHT);
    canvas.disc(centre, size / 2.0, colour.with_alpha(0.35));
    canvas.ring(centre, size / 2.0, (size / 16.0).max(2.0), colour);
}

pub fn draw_racer(canvas: &mut Canvas, feed: &dyn Feed, seat: usize, centre: Vec2, size: f32) {
    if seat == GHOST_SEAT && feed.ghost().is_some() {
        draw_ghost(canvas, centre, size);
    } else {
        draw_portrait(canvas, feed.race().seats()[seat].entrant.number, centre, size);
    }
}
