//! The ladder of computer rivals. Any rung can be raced, and the lowest one unwon is offered first.

use macroquad::math::{Rect, vec2};

use super::race::{self, draw_portrait};
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::game::ladder::{RUNGS, Rung};
use crate::game::race::{HeadStart, Opponents, RaceChoices};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;

pub struct Ladder;

impl Screen<Context> for Ladder {
    type Action = Rung;

    fn route(&self, _cx: &Context) -> Route {
        Route::Ladder
    }

    fn view(&self, ui: &mut Ui<Rung>) {
        let (cx, progress) = (ui.cx, ui.cx.store.progress());
        let (_, body) = ui.header(cx.text("reward.ladder"));
        let next = RUNGS.into_iter().find(|rung| !progress.has_beaten(*rung));
        ui.scroll(body, 480.0, |ui, column| {
            for (rung, number) in RUNGS.into_iter().zip(1..) {
                let (rect, is_next) = (column.row(ROW + GAP), Some(rung) == next);
                let name = format!(
                    "{number} · {}",
                    cx.text(["app.easy", "app.normal", "app.hard"][rung.strength as usize])
                );
                let won = if progress.has_beaten(rung) { cx.text("play.won") } else { "" };
                let label =
                    format!("{name}, {}: {}. {won}", cx.text("race.computers"), rung.rivals);
                ui.button(
                    rect,
                    Button::new(format!("rung-{number}"), label).blank().primary(is_next),
                    rung,
                );
                let mut line = Rect { h: rect.h - 3.0, ..rect }.inset(1.5 * GAP, 0.0);
                let (sign, colour) =
                    (line.take_right(24.0), if is_next { ink::ON_GOLD } else { ui.theme.text });
                if is_next {
                    ui.icon(icons::PLAY, sign.center(), 20.0, colour);
                } else if !won.is_empty() {
                    let good = ui.theme.good;
                    ui.icon(icons::CHECK, sign.center(), 20.0, good);
                }
                for seat in (1..=rung.rivals).rev() {
                    draw_portrait(ui, seat, line.take_right(26.0).center() - vec2(4.0, 0.0), 24.0);
                }
                ui.label(&name, line, TextStyle::body(colour).bold());
            }
        });
    }

    fn act(&mut self, rung: Rung, cx: &mut Context) {
        let opponents = Opponents::Computers(rung.rivals, rung.strength);
        race::start(RaceChoices::default().level(), opponents, false, HeadStart::default(), cx);
    }
}
