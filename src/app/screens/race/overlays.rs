//! What is drawn over a board: the countdown, a shuffle's wait, ice, fog, and attacks in flight.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::items;
use super::layout::Layout;
use super::view::FlyingAttack;
use crate::app::board::Geometry;
use crate::app::context::{Context, Ui};
use crate::app::widgets::confetti::{draw_burst, scatter};
use crate::game::Millis;
use crate::game::race::{ActiveAttack, Attack, Item, STUCK_PENALTY, Seat};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, MARGIN, ease_out};

// In seconds.
const FLIGHT: f64 = 0.35;
pub const FLIGHT_AND_BURST: f64 = FLIGHT + 0.45;
pub const GO: f64 = 0.55;
const FADE_MILLIS: f32 = 250.0;
const RADIUS: f32 = 24.0;
const FROST: Color = Color::from_hex(0xbf_e9ff);
const FOG: Color = Color::from_hex(0xdd_e5ec);

/// The part of a board that is in sight.
fn felt(geometry: &Geometry) -> Rect {
    geometry.outer().intersect(geometry.shot.area).unwrap_or(geometry.shot.area)
}

/// A large number, in a ring that closes in as its second runs out.
fn draw_number(canvas: &mut Canvas, centre: Vec2, seconds_left: f64, cx: &Context) {
    let beat =
        if cx.shell.reduces_motion { 1.0 } else { (seconds_left.ceil() - seconds_left) as f32 };
    let radius = 46.0 + 14.0 * (1.0 - ease_out(beat * 3.0));
    canvas.ring(
        centre,
        46.0 + 18.0 * ease_out(beat),
        4.0,
        ink::GOLD.with_alpha(0.7 * (1.0 - beat)),
    );
    canvas.disc(centre + vec2(0.0, 4.0), radius, ink::DEEP_GOLD);
    canvas.disc(centre, radius, ink::GOLD);
    let number = (seconds_left.ceil() as u32).to_string();
    canvas.text(&number, centre, TextStyle::display(ink::ON_GOLD).centred());
}

/// A number, with a few words under it.
fn draw_wait<A>(ui: &mut Ui<A>, felt: Rect, seconds_left: f64, words: &str) {
    let (cx, style) = (ui.cx, TextStyle::body(WHITE).bold().centred());
    let width = (felt.w - 2.0 * MARGIN).clamp(150.0, 420.0);
    let height = style.height(words, width, cx.art());
    let centre = felt.center() - vec2(0.0, height / 2.0 + 6.0);
    draw_number(ui, centre, seconds_left, cx);
    ui.paragraph(words, Rect::new(centre.x - width / 2.0, centre.y + 64.0, width, height), style);
}

/// The count before time zero, and the word to start after it.
pub fn draw_countdown<A>(ui: &mut Ui<A>, geometry: &Geometry, time: f64, words: &str) {
    let (cx, felt) = (ui.cx, felt(geometry));
    if time < 0.0 {
        draw_wait(ui, felt, -time, words);
    } else if time < GO && !cx.shell.reduces_motion {
        let (share, style) = ((time / GO) as f32, TextStyle::display(ink::ON_GOLD).centred());
        let (word, at) = (cx.text("race.go"), felt.center() - vec2(0.0, 40.0 * share));
        ui.opacity = 1.0 - share.powi(3);
        ui.fill(
            Rect::new(at.x, at.y, 0.0, 0.0).inset(-style.width(word, cx.art()) / 2.0 - 28.0, -38.0),
            38.0,
            ink::GOLD,
        );
        ui.text(word, at, style);
        ui.opacity = 1.0;
    }
}

/// Whatever hinders `seat`. Fog is thin round `lamp`.
pub fn draw_hindrances<A>(
    ui: &mut Ui<A>,
    geometry: &Geometry,
    seat: &Seat,
    lamp: Vec2,
    now: Millis,
) {
    let (cx, felt) = (ui.cx, felt(geometry));
    if let Some(active) = seat.attack_at(now) {
        ui.opacity = if cx.shell.reduces_motion {
            1.0
        } else {
            (active.depth(now) as f32 / FADE_MILLIS).min(1.0)
        };
        match active.attack {
            Attack::Freeze => draw_ice(ui, felt),
            Attack::Fog => draw_fog(ui, geometry, seat, lamp),
            Attack::Mirror => {}
        }
        draw_frame(ui, felt, active, now);
        ui.opacity = 1.0;
    }
    let wait = seat.racer.resumes_at().saturating_sub(now).min(STUCK_PENALTY);
    if wait > 0 && seat.is_racing() {
        ui.fill(felt, RADIUS, ink::NIGHT.with_alpha(0.86));
        draw_wait(ui, felt, wait as f64 / 1000.0, cx.text("race.stuck"));
    }
}

fn draw_ice(canvas: &mut Canvas, felt: Rect) {
    canvas.gradient(felt, RADIUS, FROST.with_alpha(0.72), ink::SKY.with_alpha(0.6));
    for index in 1..14 {
        let [across, down, length] = scatter(index);
        let at = felt.point() + felt.size() * (vec2(across, down) * 0.8 + 0.1);
        let half = vec2(1.0, -1.0) * felt.size().min_element() * (0.02 + 0.05 * length);
        canvas.line(at - half, at + half, 2.0 + 4.0 * length, WHITE.with_alpha(0.55));
    }
    canvas.disc(felt.center(), 48.0, WHITE);
    items::draw(canvas, Item::Attack(Attack::Freeze), felt.center(), 84.0, 1.0);
}

fn draw_fog(canvas: &mut Canvas, geometry: &Geometry, seat: &Seat, lamp: Vec2) {
    let clip = canvas.set_clip(geometry.clip());
    for (pos, _) in seat.racer.round().board().tiles() {
        let (cell, side) = (geometry.rect(pos), geometry.cell.x);
        let thickness = (cell.center().distance(lamp) / side - 1.3).clamp(0.0, 0.94);
        if geometry.shows(cell.center()) {
            canvas.blur(
                cell.inset(-0.08 * side, -0.08 * side),
                0.3 * side,
                0.45 * side,
                FOG.with_alpha(thickness),
            );
        }
    }
    canvas.set_clip(clip);
}

/// A frame in the attack's colour, and along its top the time left.
fn draw_frame(canvas: &mut Canvas, felt: Rect, active: ActiveAttack, now: Millis) {
    let item = Item::Attack(active.attack);
    let left = ((active.until() - now) as f32 / active.attack.duration() as f32).min(1.0);
    canvas.outline(felt, RADIUS, 3.0, items::colour_of(item));
    let (middle, half) =
        (vec2(felt.center().x, felt.y + 2.0), vec2(left * (felt.w / 2.0 - RADIUS), 0.0));
    canvas.line(middle - half, middle + half, 8.0, items::colour_of(item));
    items::draw(canvas, item, middle, 26.0, 1.0);
}

pub fn draw_flying(canvas: &mut Canvas, flying: &FlyingAttack, layout: &Layout, cx: &Context) {
    let (item, age) = (Item::Attack(flying.attack), cx.shell.now - flying.launched_at);
    let (from, to) = (layout.point_of(flying.from), layout.point_of(flying.to));
    if age < FLIGHT {
        let at = |time: f32| from.lerp(to, time.max(0.0)) - vec2(0.0, 160.0 * time * (1.0 - time));
        let time = (age / FLIGHT) as f32;
        canvas.line(at(time - 0.16), at(time), 18.0, items::colour_of(item).with_alpha(0.45));
        items::draw(canvas, item, at(time), 44.0, 1.0);
    }
    draw_burst(
        canvas,
        to,
        90.0,
        ((age - FLIGHT) / (FLIGHT_AND_BURST - FLIGHT)) as f32,
        items::colour_of(item),
    );
}
