//! The line under the board: news, a tip, the way out of a lost position, or the X-ray's counts.

use lianliankan::internal::game::{Mode, Status};
use lianliankan::internal::text::Message;
use macroquad::math::{Rect, vec2};

use super::layout::Layout;
use super::{Command, Play};
use crate::app::board_view::{FINGER, Geometry};
use crate::app::context::{Context, Ui};
use crate::app::x_ray::XRay;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;

impl Play {
    /// What the screen says for as long as it holds, for `state()`.
    pub(super) fn standing_message(&self, cx: &Context) -> Option<String> {
        let key = match self.session.game.status() {
            _ if self.is_paused => return None,
            Status::Stuck => self.stuck_reason(),
            Status::Playing if self.knows_lost => "play.position-lost",
            _ => return None,
        };
        Some(cx.text(key).to_owned())
    }

    pub(super) fn draw_strip(&self, ui: &mut Ui<Command>, layout: &Layout) {
        let (cx, theme, mut strip) = (ui.cx, ui.theme, layout.strip);
        let over_board = layout.board.inset(GAP, GAP).take_bottom(ROW);
        let is_taken = cx.is_short() || self.knows_lost || self.trace().is_some();
        ui.set_notice_area(if is_taken { over_board } else { strip });
        let mut colour = theme.muted;
        let text = if let Some((x_ray, _)) = self.trace() {
            return draw_x_ray_counts(ui, strip, x_ray);
        } else if self.knows_lost {
            let (back, command) = self.way_back(cx);
            let rect = if cx.is_short() { strip.take_bottom(ROW) } else { strip.take_right(150.0) };
            ui.button(rect, back, command);
            colour = theme.bad;
            cx.text("play.position-lost").to_owned()
        } else if cx.has_notice() && !is_taken {
            return;
        } else {
            self.news(&self.geometry_in(layout.board), cx)
        };
        let body = TextStyle::body(colour);
        let style =
            if body.width(&text) < strip.w - GAP { body } else { TextStyle::caption(colour) };
        if cx.is_short() {
            ui.paragraph(&text, strip, style);
        } else {
            let block = strip.inset(GAP / 2.0, 0.0);
            let top = block.center().y - style.height(&text, block.w) / 2.0;
            ui.paragraph(&text, Rect { y: top, ..block }, style.centred());
        }
    }

    /// The way out of a position that cannot be won.
    pub(super) fn way_back(&self, cx: &Context) -> (Button, Command) {
        match self.session.game.steps_since_winnable() {
            Some(steps) => {
                let label = cx.say(&Message::new("play.go-back").with("steps", steps));
                (Button::new("rewind", label).icon(icons::TO_START), Command::Rewind)
            }
            None => (
                Button::new("restart", cx.text("play.restart")).icon(icons::RESTART),
                Command::Restart,
            ),
        }
    }

    fn news(&self, geometry: &Geometry, cx: &Context) -> String {
        let (session, game) = (&self.session, &self.session.game);
        let tip = match &session.mode {
            Mode::Campaign(id) => {
                cx.language.catalogue().get(format!("campaign.tip.{id}").as_str())
            }
            _ => None,
        };
        let left = Message::new("play.tiles-left").with("count", game.board().tile_count());
        let small = if cx.is_narrow() || cx.is_short() { FINGER } else { 0.7 * FINGER };
        let parts = [
            Some(tip.cloned().unwrap_or_else(|| cx.say(&left))),
            cx.settings().show_open_pairs.then(|| {
                cx.say(&Message::new("play.open-pairs").with("count", game.moves().len()))
            }),
            session
                .score_to_beat()
                .map(|score| cx.say(&Message::new("play.to-beat").with("score", score))),
            (geometry.cell.x < small && !geometry.shot.is_zoomed())
                .then(|| cx.text("play.pinch").to_owned()),
        ];
        if self.lens.is_some() {
            return cx.text("play.x-ray.pick").to_owned();
        }
        parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
    }
}

fn draw_x_ray_counts(ui: &mut Ui<Command>, mut strip: Rect, x_ray: &XRay) {
    let (cx, theme) = (ui.cx, ui.theme);
    let (style, lines) = (
        TextStyle::caption(theme.text),
        [x_ray.astar_summary(), x_ray.bfs_summary()].map(|line| cx.say(&line)),
    );
    if cx.is_short() {
        lines.iter().for_each(|line| ui.prose(&mut strip, line, style));
        return;
    }
    let mut block = strip.middle(600.0, strip.h);
    let mut key = block.take_right(132.0).offset(vec2(GAP / 2.0, 0.0));
    XRay::draw_key(ui, key.take_top(key.h / 2.0), theme.muted, cx);
    ui.label("F = G + H + C", key.inset(3.0, 0.0), TextStyle::caption(theme.muted));
    ui.label(&lines[0], block.take_top(block.h / 2.0), style);
    ui.label(&lines[1], block, style);
}
