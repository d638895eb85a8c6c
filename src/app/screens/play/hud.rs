//! What surrounds the board: the clock, the score, the tools and a line of news.

use lianliankan::Shift;
use lianliankan::internal::game::{Mode, Status, score};
use lianliankan::internal::text::Message;
use macroquad::math::{Rect, vec2};

use super::{Command, LOW_SECONDS, Play};
use crate::app::art::icons;
use crate::app::board_view::{FINGER, Frame, shift_icon, shift_name};
use crate::app::context::Context;
use crate::app::draw::{TextStyle, ink};
use crate::app::screens::results::clock;
use crate::app::ui::{Button, Cut, GAP, MARGIN, ROW, Ui};
use crate::app::x_ray::XRay;

const TOOL_HEIGHT: f32 = 54.0;

/// It depends on the window alone, so that the board never moves under the player's finger.
pub struct Layout {
    pub board: Rect,
    pub corner: Rect,
    pub title: Rect,
    shift: Rect,
    time: Rect,
    score: Rect,
    strip: Rect,
    tools: Rect,
}

impl Layout {
    pub fn of(cx: &Context) -> Self {
        let mut board = cx.window();
        if cx.is_short() {
            let mut left = board.take_left(112.0).inset(GAP, GAP);
            let tools = board.take_right(2.0 * ROW + 3.0 * GAP).inset(GAP, GAP);
            let mut top = left.row(ROW);
            let (corner, shift) = (top.take_left(ROW), top.take_right(ROW));
            let (title, time, score) = (left.take_top(20.0), left.row(24.0), left.row(ROW));
            return Self {
                board: board.inset(0.0, 4.0),
                corner,
                title,
                shift,
                time,
                score,
                strip: left,
                tools,
            };
        }
        let margin = if cx.is_narrow() { 1.25 * GAP } else { MARGIN };
        let mut top = board.take_top(ROW + 2.0 * GAP + 2.0).inset(margin, GAP + 1.0);
        let tools =
            board.take_bottom(TOOL_HEIGHT + margin).take_top(TOOL_HEIGHT).inset(margin, 0.0);
        let strip = board.take_bottom(ROW + 2.0).inset(margin, 3.0).middle(760.0, ROW);
        let (corner, score) =
            (top.take_left(ROW), top.take_right(if cx.is_narrow() { 76.0 } else { 130.0 }));
        top = top.inset(1.5 * GAP, 0.0);
        let (title, time, shift) = if cx.is_narrow() {
            let shift = top.take_right(34.0);
            top.take_right(GAP);
            (top.take_top(24.0), top, shift)
        } else {
            let time = cx.window().middle(cx.size.x * 0.32, 0.0);
            let title = top.take_left(time.x - top.x - GAP);
            (title, top.take_left(time.w + GAP), top.inset(MARGIN, 0.0))
        };
        let board = board.inset(if cx.is_narrow() { 3.0 } else { MARGIN }, 0.0);
        Self {
            board,
            corner,
            title,
            shift,
            time,
            score,
            strip,
            tools: tools.middle(600.0, TOOL_HEIGHT),
        }
    }

    fn tool_rects(&self, count: usize) -> Vec<Rect> {
        let mut tools = self.tools;
        if tools.w > tools.h {
            return tools.columns(count);
        }
        let across = count.div_ceil(5);
        let down = count.div_ceil(across) as f32;
        let height = ((tools.h + GAP) / down - GAP).min(TOOL_HEIGHT + GAP);
        tools = tools.middle(tools.w, down * (height + GAP) - GAP);
        tools.grid(count, across, height)
    }
}

impl Play {
    pub(super) fn draw_hud(&self, ui: &mut Ui<Command>, layout: &Layout, frame: &Frame) {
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
        ui.label(&self.title(cx), layout.title, title);
        self.draw_time(ui, layout.time);
        self.draw_score(ui, layout.score);
        let shift = self.session.game.board().shift();
        if shift != Shift::None {
            let mut room = layout.shift;
            let chip = room.take_left(34.0).middle(34.0, 34.0);
            ui.fill(chip, 17.0, theme.well);
            ui.icon(shift_icon(shift, frame.is_transposed), chip.center(), 22.0, theme.accent);
            if room.w > 80.0 {
                ui.label(
                    shift_name(shift, frame.is_transposed, cx),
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
            self.news(&self.frame_in(layout.board), cx)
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

    fn news(&self, frame: &Frame, cx: &Context) -> String {
        let (session, game) = (&self.session, &self.session.game);
        let tip = match &session.mode {
            Mode::Campaign(id) => {
                cx.language().catalogue().get(format!("campaign.tip.{id}").as_str())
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
            (frame.cell.x < small && !frame.is_zoomed()).then(|| cx.text("play.pinch").to_owned()),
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
