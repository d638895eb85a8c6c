//! The other seats: each a board in miniature or, with less room, a bar.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::action::Action;
use super::items;
use super::people::{colour_of, draw_racer, name_in};
use super::view::RaceView;
use crate::app::context::Ui;
use crate::game::race::Item;
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP, RADIUS};
use crate::gui::widgets::Button;
use crate::text::Message;

const SIGHTS: Icon =
    Icon::line("M5 12a7 7 0 0 1 14 0a7 7 0 0 1-14 0M12 2v6M12 16v6M2 12h6M16 12h6");
/// Gold, silver and bronze.
const MEDALS: [Color; 3] = [ink::GOLD, Color::from_hex(0xd5_dde5), Color::from_hex(0xe0_a070)];
/// A miniature with smaller cells shows nothing worth its cost.
const SMALLEST_CELL: f32 = 5.0;
/// At this size "Player 2" fits on a phone.
const SMALL_NAME: f32 = 11.0;
const HEADER: f32 = 40.0;

/// The share of its board that `seat` has cleared.
pub fn progress(view: &RaceView, seat: usize) -> f32 {
    let race = view.feed.race();
    1.0 - race.seats()[seat].left() as f32 / race.tiles() as f32
}

pub fn draw_medal(canvas: &mut Canvas, place: usize, centre: Vec2, size: f32) {
    let colour = MEDALS.get(place - 1).copied().unwrap_or(Color::from_hex(0x9f_b0bb));
    canvas.disc(centre, size / 2.0, colour);
    let style = if size > 40.0 { TextStyle::title } else { TextStyle::body };
    canvas.text(&place.to_string(), centre, style(ink::NIGHT).bold().centred());
}

/// `covers` hides the tiles, as in the countdown and in a pause.
pub fn add(ui: &mut Ui<Action>, view: &RaceView, seat: usize, card: Rect, covers: bool) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*view.feed);
    let (rival, name) = (&feed.race().seats()[seat], name_in(feed, seat, cx));
    let can_aim = feed.race().terms().items && feed.race().seats().len() > 2;
    if can_aim || view.is_watching() {
        let about = Message::new("race.rival").with("name", &name).with("count", rival.left());
        let button = Button::new(format!("rival-{seat}"), cx.say(&about)).blank().quiet();
        ui.button(card, button, Action::Choose(seat));
    } else {
        ui.fill(Rect { h: card.h - 3.0, ..card }, RADIUS, theme.panel);
    }
    let mut inside =
        Rect { h: card.h - 3.0, ..card }.inset(if card.w < 90.0 { 4.0 } else { GAP }, 0.0);
    ui.opacity = if rival.standing.stopped.is_some() || feed.is_away(seat, cx) { 0.5 } else { 1.0 };
    let portrait = draw_header(ui, view, seat, &name, inside.take_top(HEADER));
    inside.take_bottom(GAP * 0.75);
    if inside.h > HEADER && !feed.is_class() {
        draw_miniature(ui, view, seat, inside, covers);
    }
    ui.opacity = 1.0;
    draw_state(ui, view, seat, portrait, card);
}

/// Returns where the portrait is.
fn draw_header(
    ui: &mut Ui<Action>,
    view: &RaceView,
    seat: usize,
    name: &str,
    mut header: Rect,
) -> Vec2 {
    let art = ui.cx.art();
    let (theme, left) = (ui.theme, view.feed.race().seats()[seat].left());
    let (bar, size) =
        (header.take_bottom(9.0).take_top(5.0), if header.w < 64.0 { 20.0 } else { 24.0 });
    let portrait = header.take_left(size).center() + vec2(0.0, 1.0);
    draw_racer(ui, &*view.feed, seat, portrait, size);
    let (count, style) = (left.to_string(), TextStyle::body(theme.text).bold().right());
    // The room for the first count is kept, so that no name appears in mid-race.
    let widest = style.width(&"0".repeat(view.feed.race().tiles().to_string().len()), art);
    // Among sixty an animal does not say who it is, so the name comes before the count.
    let is_class = view.feed.is_class();
    if !is_class || header.w - widest > 56.0 {
        ui.label(&count, header.take_right(widest + 2.0), style);
    }
    if is_class || header.w > 54.0 {
        let (room, style) = (header.inset(3.0, 0.0), TextStyle::caption(theme.text).bold());
        let size = if style.width(name, art) > room.w { SMALL_NAME } else { style.size };
        ui.excerpt(name, room, TextStyle::sized(size, theme.text).bold());
    }
    ui.fill(bar, 2.5, theme.well);
    ui.fill(Rect { w: bar.w * progress(view, seat), ..bar }, 2.5, colour_of(&*view.feed, seat));
    portrait
}

fn draw_miniature(ui: &mut Ui<Action>, view: &RaceView, seat: usize, room: Rect, covers: bool) {
    let (theme, seat_view) = (ui.theme, &view.seats[&seat]);
    let (race, now) = (view.feed.race(), view.feed.now());
    let (rival, board) = (&race.seats()[seat], race.seats()[seat].racer.round().board());
    let geometry = seat_view.board.geometry(room, board);
    ui.fill(room, GAP, theme.felt);
    if let Some(place) = rival.standing.place.filter(|_| rival.standing.finished_at.is_some()) {
        return draw_medal(ui, place, room.center(), 48.0);
    } else if covers || now < rival.entrant.starts_at || geometry.cell.x < SMALLEST_CELL {
        return;
    }
    geometry.draw_walls(ui, theme, board);
    seat_view.board.draw_tiles(ui, &geometry, board);
    if let Some(path) = seat_view.flash() {
        geometry.draw_link(ui, path, 1.0);
    }
    if let Some(active) = rival.attack_at(now) {
        ui.fill(room, GAP, items::colour_of(Item::Attack(active.attack)).with_alpha(0.5));
    } else if now < rival.racer.resumes_at() {
        ui.fill(room, GAP, ink::NIGHT.with_alpha(0.7));
        ui.icon(icons::SHUFFLE, room.center(), 32.0, ink::GOLD);
    }
}

/// A place, an attack or a shield over the portrait, and sights on the one who would be attacked.
fn draw_state(ui: &mut Ui<Action>, view: &RaceView, seat: usize, portrait: Vec2, card: Rect) {
    let (cx, race, now) = (ui.cx, view.feed.race(), view.feed.now());
    let rival = &race.seats()[seat];
    let is_armed = |own: &usize| {
        race.seats()[*own].racer.items().iter().any(|item| matches!(item, Item::Attack(_)))
    };
    let is_target = view.only_seat().filter(|own| is_armed(own) || view.aim == Some(seat));
    let mut badge = |icon, colour| {
        let corner = vec2(card.right() - 3.0, card.y - 2.0);
        ui.disc(corner, 10.0, colour);
        ui.icon(icon, corner, 14.0, ink::NIGHT);
    };
    if rival.standing.stopped.is_some() {
        badge(icons::CLOSE, ink::TILE_BOTTOM);
    } else if rival.standing.finished_at.is_some() {
        draw_medal(ui, view.rank(seat), portrait, 26.0);
    } else if view.feed.is_away(seat, cx) {
        badge(icons::CLOCK, ink::TILE_BOTTOM);
    } else if let Some(active) = rival.attack_at(now) {
        items::draw(ui, Item::Attack(active.attack), portrait, 26.0, 1.0);
    } else if rival.is_racing() && rival.is_immune(now) {
        badge(items::SHIELD, ink::JADE);
    } else if is_target.and_then(|own| view.target(own)) == Some(seat) {
        badge(SIGHTS, ink::CORAL);
        ui.outline(Rect { h: card.h - 3.0, ..card }, RADIUS, 2.0, ink::CORAL);
    }
}
