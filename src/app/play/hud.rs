//! The title, the clock, the score and the tools.

use lianliankan::Shift;
use lianliankan::internal::game::score;
use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use super::layout::Layout;
use super::{Command, LOW_SECONDS, Play};
use crate::app::board_view::{Geometry, shift_icon, shift_name};
use crate::app::context::{Context, Ui};
use crate::app::results::clock;
use crate::app::x_ray::XRay;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;

impl Play {
    pub(super) fn draw_hud(&self, ui: &mut Ui<Command>, layout: &Layout, geometry: &Geometry) {
        let (cx, theme) = (ui.cx, ui.theme);
        ui.button(
            layout.corner,
            Button::new("pause", cx.text("play.pause")).icon_only(icons::PAUSE),
            Command::Pause,
        );
        let title = if cx.is_narrow() || cx.is_short() {
            TextStyle::body(theme.text).bold()
        } else {
            TextStyle::heading(theme.text)
        };
        let is_timed = self.session.game.time_left().is_some();
        ui.label(
            &self.title(cx),
            if is_timed { layout.title } else { layout.title_alone() },
            title,
        );
        self.draw_time(ui, layout.time);
        self.draw_score(ui, layout.score);
        let shift = self.session.game.board().shift();
        if shift != Shift::None {
            let mut room = layout.shift;
            let chip = room.take_left(34.0).middle(34.0, 34.0);
            ui.fill(chip, 17.0, theme.well);
            ui.icon(shift_icon(shift, geometry.is_transposed), chip.center(), 22.0, theme.accent);
            if room.w > 80.0 {
                ui.label(
                    shift_name(shift, geometry.is_transposed, cx),
                    room.inset(GAP, 0.0),
                    TextStyle::caption(theme.muted),
                );
            }
        }
        let tools =
            self.trace().map_or_else(|| self.tools(cx), |(x_ray, _)| self.x_ray_tools(x_ray, cx));
        for (rect, (button, command)) in layout.tool_rects(tools.len()).into_iter().zip(tools) {
            ui.button(rect, button, command);
        }
    }

    fn draw_time(&self, ui: &mut Ui<Command>, mut rect: Rect) {
        let (theme, game) = (ui.theme, &self.session.game);
        let Some((left, limit)) = game.time_left().zip(game.rules().time_limit) else { return };
        let is_low = left <= LOW_SECONDS;
        let style = TextStyle::body(if is_low { theme.bad } else { theme.text }).bold();
        let text = clock(left.ceil() as u32);
        ui.label(&text, rect.take_left(style.width(&text) + GAP), style);
        let track = rect.middle(rect.w, 12.0);
        ui.fill(track, 6.0, theme.well);
        let share = (left / limit).min(1.0) as f32;
        let colour = if is_low {
            ink::CORAL
        } else if share < 0.3 {
            ink::GOLD
        } else {
            ink::JADE
        };
        ui.fill(Rect { w: track.w * share, ..track }, 6.0, colour);
    }

    fn draw_score(&self, ui: &mut Ui<Command>, mut rect: Rect) {
        let (cx, theme, combo) = (ui.cx, ui.theme, self.session.game.combo());
        let align = if cx.is_short() { std::convert::identity } else { TextStyle::right };
        let (caption, style) = if combo > 1 {
            (
                cx.say(&Message::new("play.combo").with("times", score::multiplier(combo))),
                TextStyle::caption(theme.accent).bold(),
            )
        } else {
            (cx.text("play.score").to_owned(), TextStyle::caption(theme.muted))
        };
        ui.label(&caption, rect.take_top(18.0), align(style));
        let style = if cx.is_narrow() {
            TextStyle::heading(theme.text)
        } else {
            TextStyle::title(theme.text)
        };
        ui.label(&self.session.outcome().score.to_string(), rect, align(style));
    }

    pub(super) fn undo_button(&self, cx: &Context) -> (Button, Command) {
        (
            Button::new("undo", cx.text("play.undo"))
                .icon(icons::UNDO)
                .enabled(self.session.game.can_undo()),
            Command::Undo,
        )
    }

    pub(super) fn shuffle_button(&self, cx: &Context) -> Button {
        Button::new("shuffle", cx.text("play.shuffle"))
            .icon(icons::SHUFFLE)
            .badge(self.session.game.shuffles_left())
    }

    pub(super) fn can_shuffle(&self) -> bool {
        !self.shuffle_failed && self.session.game.shuffles_left() != Some(0)
    }

    fn tools(&self, cx: &Context) -> Vec<(Button, Command)> {
        let game = &self.session.game;
        let hint =
            cx.text(if self.hint_asked_at.is_some() { "play.thinking" } else { "play.hint" });
        vec![
            self.undo_button(cx),
            (
                Button::new("redo", cx.text("play.redo"))
                    .icon(icons::REDO)
                    .enabled(game.can_redo()),
                Command::Redo,
            ),
            (Button::new("hint", hint).icon(icons::HINT).badge(game.hints_left()), Command::Hint),
            (
                self.shuffle_button(cx).primary(self.knows_lost && self.can_shuffle()),
                Command::Shuffle,
            ),
            (
                Button::new("x-ray", cx.text("play.x-ray"))
                    .icon(icons::EYE)
                    .selected(self.lens.is_some()),
                Command::ToggleXRay,
            ),
        ]
    }

    fn x_ray_tools(&self, x_ray: &XRay, cx: &Context) -> Vec<(Button, Command)> {
        let shows_bfs = self.lens.as_ref().is_some_and(|lens| lens.shows_bfs);
        let mut tools =
            vec![(Button::new("bfs", "BFS").selected(shows_bfs), Command::ToggleSearch)];
        tools.extend(x_ray.buttons(cx).map(|(button, seek)| (button, Command::Seek(seek))));
        tools.push((
            Button::new("next-pair", cx.text("play.x-ray.next-pair")).icon_only(icons::LINK),
            Command::NextPair,
        ));
        tools.push((
            Button::new("x-ray", cx.text("play.x-ray.close")).icon_only(icons::CLOSE),
            Command::ToggleXRay,
        ));
        tools
    }
}
