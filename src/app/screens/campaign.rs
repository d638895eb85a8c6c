//! The campaign as a journey: one path that winds through the scenery of each chapter.

use std::cell::RefCell;

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::play::resume_or_start;
use crate::app::assets::worlds::World;
use crate::app::board::thumbnail;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::results::{best_results, draw_unfinished_badge};
use crate::game::campaign::{self, Stage};
use crate::game::{Mode, Place};
use crate::gui::art::icons;
use crate::gui::draw::{Canvas, TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, around};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Wake};
use crate::store::Unfinished;
use crate::text::Message;

const WIDTH: f32 = 820.0;
/// The side of a level's button.
const STOP: f32 = 62.0;
const HEADING: f32 = 76.0;
/// From one leg of the path to the next.
const LEG: f32 = 128.0;
/// How far the stops of one leg rise and fall.
const SWAY: f32 = 9.0;
/// The width kept clear for the path on each side.
const SIDE_PATH: f32 = 20.0;

#[derive(Default)]
pub struct CampaignMap {
    unfinished: Unfinished,
    /// The level that the player has come to, if any is left to win.
    next: Option<usize>,
    /// The worlds that have scrolled into sight, and how many of them have been asked for.
    seen: RefCell<Vec<&'static World>>,
    asked: usize,
}

/// Where a chapter's stops are in its `scene`: along a leg and back again.
fn stops(scene: Rect, count: usize, across: usize) -> Vec<Vec2> {
    let inside = scene.inset(SIDE_PATH - GAP, 0.0);
    let stop = |index: usize| {
        let (leg, along) = (index / across, index % across);
        let column = if leg % 2 == 0 { along } else { across - 1 - along };
        let x = inside.x + (column as f32 + 0.5) * inside.w / across as f32;
        let sway = if column % 2 == 0 { -SWAY } else { SWAY };
        vec2(x, scene.y + HEADING + STOP / 2.0 + leg as f32 * LEG + sway)
    };
    (0..count).map(stop).collect()
}

/// The corners of the path between two stops. To reach a lower row it goes down the nearer side of
/// `column`, clear of the titles and stars.
fn path_between(from: Vec2, to: Vec2, column: Rect) -> Vec<Vec2> {
    if (to.y - from.y).abs() < STOP {
        return vec![from, to];
    }
    let outwards = (from.x - column.center().x).signum();
    let side = column.center().x + outwards * (column.w - SIDE_PATH) / 2.0;
    let (bend, near) = (MARGIN, side - outwards * MARGIN);
    vec![
        from,
        vec2(near, from.y),
        vec2(side, from.y + bend),
        vec2(side, to.y - bend),
        vec2(near, to.y),
        to,
    ]
}

/// Dots along `corners`, in gold where the player has been.
fn draw_path(canvas: &mut Canvas, corners: &[Vec2], is_walked: bool) {
    for leg in corners.windows(2) {
        let dots = (leg[0].distance(leg[1]) / 15.0).round().max(1.0);
        for dot in 0..dots as usize {
            let at = leg[0].lerp(leg[1], dot as f32 / dots);
            canvas.disc(at, 5.0, ink::NIGHT.with_alpha(0.55));
            canvas.disc(at, 3.5, if is_walked { ink::GOLD } else { WHITE.with_alpha(0.75) });
        }
    }
}

/// A dark ground, on which text reads over any scenery.
fn draw_plaque(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, 12.0, ink::NIGHT.with_alpha(0.78));
}

fn draw_star_count(ui: &mut Ui<usize>, mut rect: Rect, stages: &[Stage], style: TextStyle) {
    let art = ui.cx.art();
    let text = format!("{} / {}", ui.cx.store.progress().stars(stages), 3 * stages.len());
    ui.label(&text, rect.take_right(style.width(&text, art) + 1.0), style);
    ui.icon(icons::STAR, rect.take_right(26.0).center(), 18.0, ink::GOLD);
}

impl CampaignMap {
    fn draw_scene(&self, ui: &mut Ui<usize>, scene: Rect, stages: &[Stage]) {
        let (cx, world) = (ui.cx, World::of_stage(stages[0].id));
        if !self.seen.borrow().iter().any(|seen| seen.id == world.id) {
            self.seen.borrow_mut().push(world);
        }
        if self.seen.borrow().len() > self.asked {
            ui.keep_drawing();
        }
        let theme = cx.theme_of(world);
        ui.gradient(scene, 20.0, theme.backdrop_top, theme.backdrop_bottom);
        if let Some(scenery) = cx.scenery_of(world) {
            ui.scenery(scenery, scene, 20.0);
        }
        let name = cx.text(&format!("campaign.chapter.{}", stages[0].chapter()));
        let (title, count) = (TextStyle::heading(WHITE), TextStyle::caption(WHITE).bold());
        let bar = scene.inset(SIDE_PATH, 1.5 * GAP).take_top(40.0);
        let mut plaque = bar.middle(title.width(name, cx.art()) + 108.0, bar.h);
        draw_plaque(ui, plaque);
        plaque = plaque.inset(1.5 * GAP, 0.0);
        draw_star_count(ui, plaque.take_right(76.0), stages, count);
        ui.label(name, plaque, title);
    }

    fn add_stop(&self, ui: &mut Ui<usize>, at: Vec2, room: f32, index: usize) {
        let (cx, stage) = (ui.cx, &campaign::stages()[index]);
        let (record, is_next) = (cx.store.progress().stage(stage), self.next == Some(index));
        let waits = self.unfinished.has(&Place::Campaign(stage.id.to_owned()));
        let (name, stars) =
            (cx.text(&format!("campaign.level.{}", stage.id)), record.map_or(0, |won| won.stars));
        let earned = cx.say(&Message::new("app.stars").with("earned", stars).with("all", 3));
        let best = record.map(|record| best_results(record, cx)).unwrap_or_default();
        let state = if waits { cx.text("play.unfinished") } else { "" };
        let (number, rect) = (index + 1, around(at, Vec2::splat(STOP)));
        if is_next {
            ui.blur(rect.inset(-4.0, -4.0), 20.0, 26.0, ink::GOLD);
        }
        let button = Button::new(
            format!("level-{number}"),
            format!("{number}, {name}, {earned} {best} {state}"),
        );
        ui.button(rect, button.blank().primary(is_next), index);
        if !ui.shows(rect.inset(-STOP, -STOP)) {
            return;
        }
        let theme = cx.theme_of(World::of_stage(stage.id));
        thumbnail(ui, theme, rect.inset(4.0, 5.5).offset(vec2(0.0, -1.5)), &stage.level.shape);
        let style = TextStyle::caption(WHITE).bold().centred();
        let caption = if room > 130.0 { format!("{number} · {name}") } else { number.to_string() };
        let width = (style.width(&caption, cx.art()) + 2.0 * GAP).max(if record.is_some() {
            56.0
        } else {
            0.0
        });
        let height = if record.is_some() { 38.0 } else { 22.0 };
        let mut plaque =
            Rect::new(at.x - room / 2.0, rect.bottom() + 3.0, room, height).middle(width, height);
        draw_plaque(ui, plaque);
        ui.label(&caption, plaque.take_top(22.0).inset(4.0, 0.0), style);
        if record.is_some() {
            ui.stars(plaque.center() - vec2(0.0, 2.0), 14.0, stars);
        }
        if waits {
            draw_unfinished_badge(ui, rect.offset(vec2(10.0, -10.0)));
        }
    }

    fn add_journey(&self, ui: &mut Ui<usize>, column: &mut Rect) {
        let (stages, across) = (campaign::stages(), 4);
        let mut path = Vec::new();
        for chapter in stages.chunk_by(|a, b| a.chapter() == b.chapter()) {
            let scene =
                column.take_top(HEADING + chapter.len().div_ceil(across) as f32 * LEG + MARGIN);
            column.take_top(MARGIN);
            if ui.shows(scene) {
                self.draw_scene(ui, scene, chapter);
            }
            path.extend(stops(scene, chapter.len(), across));
        }
        for (leg, stage) in path.windows(2).zip(stages) {
            if ui.shows(around(leg[0], Vec2::splat(4.0 * LEG))) {
                let is_walked = ui.cx.store.progress().stage(stage).is_some();
                draw_path(ui, &path_between(leg[0], leg[1], *column), is_walked);
            }
        }
        for (index, at) in path.into_iter().enumerate() {
            self.add_stop(ui, at, (column.w - 2.0 * SIDE_PATH) / across as f32 - GAP / 2.0, index);
        }
    }
}

impl Screen<Context> for CampaignMap {
    /// The level to play.
    type Action = usize;

    fn route(&self, _cx: &Context) -> Route {
        Route::Campaign
    }

    fn view(&self, ui: &mut Ui<usize>) {
        let cx = ui.cx;
        let (bar, body) = ui.header(cx.text("app.campaign"));
        draw_star_count(ui, bar, campaign::stages(), TextStyle::body(ui.theme.muted).bold());
        ui.scroll(body, WIDTH, |ui, column| self.add_journey(ui, column));
    }

    fn act(&mut self, index: usize, cx: &mut Context) {
        resume_or_start(&Mode::Campaign(campaign::stages()[index].id.to_owned()), cx);
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let seen = self.seen.get_mut();
        for world in &seen[self.asked..] {
            cx.load_world(world);
        }
        self.asked = seen.len();
        Wake::Never
    }

    fn enter(&mut self, cx: &mut Context) {
        (self.unfinished, self.next) = (cx.store.unfinished(), cx.store.progress().next_stage());
    }
}
