//! What racers are called, and how they look.

use macroquad::color::{Color, WHITE};
use macroquad::math::Vec2;

use super::feed::Feed;
use crate::app::board::faces::Face;
use crate::app::context::Context;
use crate::game::race::{Entrant, GHOST_SEAT, MAX_SEATS};
use crate::gui::art::Icon;
use crate::gui::draw::{Canvas, ink};
use crate::text::Message;

const GHOST: Icon =
    Icon::line("M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 9.5v1.5M14.5 9.5v1.5");

/// Each seat's animal, the key of its name, and its colour.
const LOOKS: [(char, &str, Color); MAX_SEATS] = [
    ('🐱', "race.cat", ink::GOLD),
    ('🐼', "race.panda", ink::JADE),
    ('🦊', "race.fox", ink::SKY),
    ('🐸', "race.frog", ink::CORAL),
    ('🐧', "race.penguin", Color::from_hex(0xff_9ed2)),
    ('🦉', "race.owl", ink::VIOLET),
];

pub fn colour_of(seat: usize) -> Color {
    LOOKS[seat % MAX_SEATS].2
}

/// The entrant's own name, or one that goes with the seat.
pub fn name_of(entrant: &Entrant, seat: usize, cx: &Context) -> String {
    match entrant.computer {
        _ if !entrant.name.is_empty() => entrant.name.clone(),
        Some(_) => cx.text(LOOKS[seat % MAX_SEATS].1).to_owned(),
        None => cx.say(&Message::new("race.player").with("number", seat + 1)),
    }
}

/// What this screen calls the racer in `seat`.
pub fn name_in(feed: &dyn Feed, seat: usize, cx: &Context) -> String {
    let entrant = &feed.race().seats()[seat].entrant;
    let key = match feed.ghost().filter(|_| seat == GHOST_SEAT) {
        Some((_, true)) => "race.your-best",
        Some(_) if entrant.name.is_empty() => "race.a-friend",
        None if entrant.name.is_empty() && feed.own_seats() == [seat] => "race.you",
        _ => return name_of(entrant, seat, cx),
    };
    cx.text(key).to_owned()
}

/// The animal of `seat`, in a ring of its colour.
pub fn draw_portrait(canvas: &mut Canvas, seat: usize, centre: Vec2, size: f32) {
    draw_ring(canvas, colour_of(seat), centre, size);
    canvas.picture(Face::Picture(LOOKS[seat % MAX_SEATS].0), centre, (size * 0.68).round(), 1.0);
}

pub fn draw_ghost(canvas: &mut Canvas, centre: Vec2, size: f32) {
    draw_ring(canvas, colour_of(GHOST_SEAT), centre, size);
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
        draw_portrait(canvas, seat, centre, size);
    }
}
