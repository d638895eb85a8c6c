//! Every world's colours, scenery and pictures, as a player would see them.

use std::collections::HashSet;

use macroquad::color::Color;

use crate::app::assets::worlds::{World, WorldArt};
use crate::app::board::faces::lineup;
use crate::app::board::marks::{DEEP_ICE, FACE_DOWN, ICE, WOOD};
use crate::game::campaign;
use crate::gui::art::{Art, emoji};
use crate::gui::draw::ink;
use crate::platform::parts;
use crate::store::ThemeChoice;
use crate::text::Language;

/// WCAG's least contrast for text, and for shapes.
const TEXT: f32 = 4.5;
const SHAPE: f32 = 3.0;

fn part(world: &World) -> &'static [u8] {
    parts::built_in(&format!("world-{}.txt", world.id)).unwrap()
}

fn art(world: &World) -> WorldArt {
    WorldArt::load(part(world), &Art::default()).unwrap()
}

/// With the pictures of every world.
fn all_art() -> Art {
    let all = Art::default();
    World::all().iter().for_each(|world| _ = WorldArt::load(part(world), &all).unwrap());
    all
}

fn looks() -> impl Iterator<Item = (&'static World, ThemeChoice)> {
    World::all().iter().flat_map(|world| [(world, ThemeChoice::Dark), (world, ThemeChoice::Light)])
}

fn luminance(Color { r, g, b, .. }: Color) -> f32 {
    let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
}

fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    (a / b).max(b / a)
}

fn over(top: Color, under: Color) -> Color {
    Color::from_vec(under.to_vec().lerp(top.to_vec(), top.a))
}

/// Gathers every shortfall, so that one run shows them all.
#[derive(Default)]
struct Shortfalls(Vec<String>);

impl Shortfalls {
    fn at_least(&mut self, least: f32, value: f32, what: impl std::fmt::Debug) {
        self.0.extend((value < least).then(|| format!("{what:?}: {value:.2} < {least}")));
    }

    fn assert_none(self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }
}

#[test]
fn text_reads_on_every_palette() {
    let mut shortfalls = Shortfalls::default();
    for (world, choice) in looks() {
        let theme = world.theme(choice);
        let grounds = [
            ("top", theme.backdrop_top),
            ("bottom", theme.backdrop_bottom),
            ("panel", theme.panel),
            ("well", over(theme.well, theme.panel)),
            ("button", theme.button),
            ("hovered", theme.button_hovered),
        ];
        let inks = [
            ("text", theme.text, 6.0),
            ("muted", theme.muted, TEXT),
            ("accent", theme.accent, TEXT),
            ("good", theme.good, TEXT),
            ("bad", theme.bad, TEXT),
            ("focus", theme.focus, SHAPE),
        ];
        for (ground, under) in grounds {
            for (name, ink, least) in inks {
                shortfalls.at_least(least, contrast(ink, under), (world.id, choice, name, ground));
            }
        }
    }
    shortfalls.assert_none();
}

#[test]
fn walls_stand_out_from_the_felt_and_pass_for_no_tile_or_mark() {
    let mut shortfalls = Shortfalls::default();
    for (world, choice) in looks() {
        let theme = world.theme(choice);
        let (wall, felt) = (theme.wall.colours[0], over(theme.felt, theme.backdrop_top));
        shortfalls.at_least(1.8, contrast(wall, felt), (world.id, choice, "felt"));
        let others = [
            ("tile", ink::TILE_BOTTOM),
            ("crate", WOOD[1]),
            ("hidden", FACE_DOWN[0]),
            ("ice", ICE),
            ("deep ice", DEEP_ICE),
        ];
        for (name, other) in others {
            let distance = wall.to_vec().distance(other.to_vec());
            shortfalls.at_least(0.25, distance, (world.id, choice, name));
        }
    }
    shortfalls.assert_none();
}

#[test]
fn text_tiles_and_marks_show_against_every_scenery() {
    let mut shortfalls = Shortfalls::default();
    // A desktop and a phone at an eighth and a quarter of their size, with the rows of their bars.
    for (width, height, top, bottom) in [(160, 100, 8, 14), (98, 211, 16, 28)] {
        for (world, choice) in looks() {
            let pixels = art(world).scenery(choice).paint(width, height, 0).pixels;
            assert!(pixels.iter().all(|pixel| pixel[3] == 255), "{} has a hole", world.id);
            let theme = world.theme(choice);
            let mut check = |name, least, ink, rows: &[[u8; 4]], cover| {
                let under = |pixel: &[u8; 4]| over(cover, (*pixel).into());
                let mut all: Vec<f32> = rows.iter().map(|p| contrast(ink, under(p))).collect();
                // A star or a lantern's cord may fall short.
                let low = *all.select_nth_unstable_by(rows.len() / 50, f32::total_cmp).1;
                shortfalls.at_least(least, low, (world.id, choice, width, name));
            };
            let bare = Color::default();
            check("top bar", TEXT, theme.muted, &pixels[..top * width], bare);
            check("bottom bar", TEXT, theme.muted, &pixels[(height - bottom) * width..], bare);
            check("tile", TEXT, ink::TILE_BOTTOM, &pixels, theme.felt);
            check("link", SHAPE, ink::GOLD, &pixels, theme.felt);
            check("ice", SHAPE, ICE, &pixels, theme.felt);
            check("crate", 2.4, WOOD[0], &pixels, theme.felt);
        }
    }
    shortfalls.assert_none();
}

#[test]
fn every_chapter_has_a_world_of_its_own_with_a_name_and_enough_pictures() {
    let loaded = all_art();
    for stage in campaign::stages() {
        let world = World::of_stage(stage.id);
        assert_eq!(world.id, World::all()[stage.chapter().parse::<usize>().unwrap()].id);
    }
    for world in &World::all()[1..] {
        assert_ne!(world.name(Language::English), world.name(Language::Chinese));
        let pool: HashSet<char> = art(world).pool.chars().collect();
        assert_eq!((pool.len(), art(world).pool.chars().count()), (36, 36), "{}", world.id);
        assert!(pool.iter().all(|emoji| loaded.emoji.appearance(*emoji).silhouette != 0));
    }
}

#[test]
fn no_deal_shows_a_picture_that_could_be_taken_for_a_mark() {
    let loaded = all_art();
    for world in World::all() {
        let lineup = lineup::spread(art(world).pool, &[], 0, &loaded);
        assert!(lineup.len() >= 64);
        let found = "🔑🗝🔒🔓🔐💣🧨🎆🎇💥🧊❄📦🎁🧰🧱🪵☯🪢".chars().find(|c| lineup.contains(c));
        assert_eq!(found, None, "in {}", world.id);
    }
}

/// How many of `pictures` have the commonest main colour.
fn most_of_one_colour(pictures: &[char], loaded: &Art) -> usize {
    let mut counts = [0; 10];
    for picture in pictures {
        counts[loaded.emoji.appearance(*picture).main_colour()] += 1;
    }
    counts.into_iter().max().unwrap()
}

#[test]
fn a_deal_is_spread_over_the_colours_and_comes_from_the_pool() {
    let loaded = all_art();
    let mut shortfalls = Shortfalls::default();
    for world in World::all() {
        let pool = art(world).pool;
        let lineups: Vec<_> =
            (0..12).map(|variety| lineup::spread(pool, &[], variety, &loaded)).collect();
        for (kinds, most) in [(6, 2), (12, 3), (24, 5), (36, 7)] {
            let worst =
                lineups.iter().map(|all| most_of_one_colour(&all[..kinds], &loaded)).max().unwrap();
            shortfalls.at_least(worst as f32, most as f32, (world.id, kinds));
        }
        let count = pool.chars().count();
        assert!(lineups.iter().all(|all| all[..count].iter().all(|emoji| pool.contains(*emoji))));
        let openings: HashSet<_> = lineups.iter().map(|all| &all[..6]).collect();
        assert!(openings.len() >= 10, "{} deals too alike", world.id);
    }
    shortfalls.assert_none();
}

#[test]
fn every_picture_stands_out_on_a_tile() {
    let loaded = all_art();
    let mut shortfalls = Shortfalls::default();
    let pools: String = World::all().iter().map(|world| art(world).pool).collect();
    for picture in pools.chars().chain(emoji::all()).collect::<HashSet<_>>() {
        let stands_out = |pixel: &&[u8; 4]| {
            let Color { r, g, b, a } = (**pixel).into();
            let shown = ink::TILE_BOTTOM.to_vec() * (1.0 - a) + Color::new(r, g, b, a).to_vec();
            contrast(Color::from_vec(shown), ink::TILE_BOTTOM) >= SHAPE
        };
        let count = loaded
            .rasterise(loaded.emoji.picture(&picture.to_string()), 32)
            .pixels
            .iter()
            .filter(stands_out)
            .count();
        // Enough to ring a picture that is half as wide as its square.
        shortfalls.at_least(50.0, count as f32, picture);
    }
    shortfalls.assert_none();
}

#[test]
fn a_part_that_is_cut_short_or_is_something_else_is_refused() {
    let whole = part(World::classic());
    for bytes in [&whole[..whole.len() - 1], &whole[..900], b"<!doctype html>", b"\xff", b""] {
        assert!(WorldArt::load(bytes, &Art::default()).is_none());
    }
}
