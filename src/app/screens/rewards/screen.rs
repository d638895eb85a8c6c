//! The screen that shows the rewards, and where a back or a link style is chosen.

use macroquad::math::{Rect, vec2};

use super::achievements::ACHIEVEMENTS;
use crate::app::board::Tile;
use crate::app::board::style::{Look, REWARDS, Reward};
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::game::campaign;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;
use crate::text::Message;

pub struct Rewards;

type Action = &'static Reward;

fn stars(cx: &Context) -> usize {
    cx.store.progress().stars(campaign::stages())
}

fn name(reward: &Reward, cx: &Context) -> &'static str {
    cx.text(&format!("reward.look.{}", reward.id))
}

fn is_back(reward: &Reward) -> bool {
    matches!(reward.look, Look::Back(_))
}

/// How far the next reward is, if there is one left.
pub fn next_reward(cx: &Context) -> Option<Message> {
    let stars = stars(cx);
    let next = REWARDS.iter().find(|reward| reward.stars > stars)?;
    let key = if is_back(next) { "reward.next-back" } else { "reward.next-link" };
    Some(Message::new(key).with("stars", stars).with("goal", next.stars))
}

fn add_looks(ui: &mut Ui<Action>, column: &mut Rect, are_backs: bool) {
    let (cx, theme, settings, stars) = (ui.cx, ui.theme, ui.cx.settings(), stars(ui.cx));
    let (caption, chosen) = if are_backs {
        ("reward.backs", &settings.tile_back)
    } else {
        ("reward.links", &settings.link_style)
    };
    ui.caption(column, cx.text(caption));
    let rewards: Vec<_> = REWARDS.iter().filter(|reward| is_back(reward) == are_backs).collect();
    let rects = column.grid(rewards.len(), if column.w < 560.0 { 3 } else { 6 }, 92.0);
    for (rect, reward) in rects.into_iter().zip(rewards) {
        let is_open = reward.stars <= stars;
        let is_chosen = chosen.as_deref().map_or(reward.stars == 0, |id| id == reward.id);
        let button = Button::new(format!("look-{}", reward.id), name(reward, cx)).blank();
        ui.button(rect, button.selected(is_chosen).enabled(is_open), reward);
        let mut inside = rect.inset(GAP / 2.0, GAP);
        let (line, style) = (inside.take_bottom(22.0), TextStyle::caption(theme.text).centred());
        if is_open {
            ui.label(name(reward, cx), line, style);
        } else {
            ui.icon(icons::LOCK, line.center() - vec2(30.0, 0.0), 14.0, theme.muted);
            ui.label(
                &format!("⭐ {}", reward.stars),
                line.inset(GAP, 0.0).offset(vec2(6.0, 0.0)),
                style,
            );
        }
        let centre = inside.center();
        match reward.look {
            Look::Back(colour) => {
                let front = Tile::new(None, centre + vec2(10.0, 2.0), vec2(40.0, 46.0));
                let side = ink::NIGHT.with_alpha(0.5);
                Tile { centre: centre - vec2(10.0, 2.0), colours: [colour, colour, side], ..front }
                    .draw(ui);
                Tile { colours: [ink::TILE_TOP, ink::TILE_BOTTOM, colour], ..front }.draw(ui);
            }
            Look::Link(style) => {
                ui.fill(inside.middle(72.0, 48.0), 10.0, theme.felt);
                let corners = [(-24.0, 12.0), (0.0, 12.0), (0.0, -12.0), (24.0, -12.0)];
                style.draw(ui, &corners.map(|(x, y)| centre + vec2(x, y)), 4.5);
            }
        }
    }
}

fn add_achievements(ui: &mut Ui<Action>, column: &mut Rect) {
    let (cx, theme) = (ui.cx, ui.theme);
    ui.caption(column, cx.text("reward.achievements"));
    let rects = column.grid(ACHIEVEMENTS.len(), if column.w < 560.0 { 1 } else { 2 }, 72.0);
    for (rect, (id, emoji, measure, goal)) in rects.into_iter().zip(ACHIEVEMENTS) {
        if !ui.shows(rect) {
            continue;
        }
        let reached = measure.of(cx.store.progress()).min(goal);
        ui.panel(rect);
        let mut inside = rect.inset(1.5 * GAP, GAP);
        ui.opacity = if reached == goal { 1.0 } else { 0.35 };
        ui.text(
            emoji,
            inside.take_left(40.0).center(),
            TextStyle::sized(32.0, theme.text).centred(),
        );
        ui.opacity = 1.0;
        inside.take_left(GAP);
        let mut top = inside.take_top(24.0);
        if reached == goal {
            ui.icon(icons::CHECK, top.take_right(20.0).center(), 18.0, theme.good);
        }
        ui.label(cx.text(&format!("reward.won.{id}")), top, TextStyle::body(theme.text).bold());
        let (mut line, style) = (inside.take_top(22.0), TextStyle::caption(theme.muted));
        let figures =
            if reached == goal { goal.to_string() } else { format!("{reached} / {goal}") };
        ui.label(&figures, line.take_right(style.width(&figures, cx.art()) + GAP), style.right());
        ui.label(cx.text(measure.key()), line, style);
        let track = inside.take_bottom(5.0);
        ui.fill(track, 2.5, theme.well);
        ui.fill(Rect { w: track.w * reached as f32 / goal as f32, ..track }, 2.5, ink::GOLD);
    }
}

fn earned(cx: &Context) -> impl Iterator<Item = &'static str> {
    let earned =
        ACHIEVEMENTS.iter().filter(|(.., measure, goal)| measure.of(cx.store.progress()) >= *goal);
    earned.map(|(id, ..)| *id)
}

impl Screen<Context> for Rewards {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Rewards
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("reward.title"));
        ui.scroll(body, 760.0, |ui, column| {
            if let Some(next) = next_reward(cx) {
                ui.prose(column, &cx.say(&next), TextStyle::body(cx.shell.theme.accent).centred());
            }
            add_looks(ui, column, true);
            add_looks(ui, column, false);
            add_achievements(ui, column);
        });
    }

    fn act(&mut self, reward: Action, cx: &mut Context) {
        let id = Some(reward.id.to_owned());
        cx.change_settings(|settings| match reward.look {
            Look::Back(_) => settings.tile_back = id,
            Look::Link(_) => settings.link_style = id,
        });
    }

    fn enter(&mut self, cx: &mut Context) {
        next_reward(cx).iter().for_each(|next| cx.announce(&cx.say(next)));
        let names: Vec<_> = earned(cx).map(|id| cx.text(&format!("reward.won.{id}"))).collect();
        cx.announce(&format!(
            "{}: {} / {}.",
            cx.text("reward.achievements"),
            names.len(),
            ACHIEVEMENTS.len()
        ));
        cx.announce(&names.join(", "));
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        report.note("achievements", earned(cx).collect::<Vec<_>>());
    }
}
