//! The cards that interrupt or end a round.

use lianliankan::internal::game::{Mode, score};
use lianliankan::internal::text::Message;
use macroquad::math::Rect;

use super::{Command, Play};
use crate::app::context::{Context, Ui};
use crate::app::results::{best_results, clock};
use crate::gui::Screen;
use crate::gui::art::{Icon, icons};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;

const WIDTH: f32 = 340.0;

fn button(id: &str, key: &str, icon: Icon, cx: &Context) -> Button {
    Button::new(id, cx.text(key)).icon(icon)
}

fn heading(ui: &mut Ui<Command>, column: &mut Rect, key: &str) {
    let (text, style) = (ui.cx.text(key), TextStyle::title(ui.theme.text).centred());
    ui.label(text, column.row(40.0), style);
}

fn remark(ui: &mut Ui<Command>, column: &mut Rect, text: &str) {
    let style = TextStyle::body(ui.theme.muted).centred();
    ui.prose(column, text, style);
    column.take_top(GAP / 2.0);
}

impl Play {
    pub(super) fn draw_card(&self, ui: &mut Ui<Command>) {
        let content = match self.name() {
            "paused" => Self::pause_card,
            "stuck" => Self::stuck_card,
            "won" => Self::win_card,
            "lost" => Self::loss_card,
            _ => return,
        };
        let cx = ui.cx;
        ui.opacity = if self.is_paused { 1.0 } else { self.effects.card_opacity(cx) };
        ui.card(if cx.is_short() { 1.4 * WIDTH } else { WIDTH }, |ui, column| {
            content(self, ui, column);
        });
        ui.opacity = 1.0;
        self.effects.draw_confetti(ui, cx.window(), cx);
    }

    fn leave_button(&self, cx: &Context) -> Button {
        match self.session.mode {
            Mode::Trial => button("leave", "play.to-editor", icons::PENCIL, cx),
            _ => button("leave", "play.leave", icons::HOME, cx),
        }
    }

    fn best(&self, cx: &Context) -> Option<String> {
        let record = cx.progress.record(&self.session.record_key())?;
        (self.session.mode != Mode::Trial).then(|| best_results(record, cx))
    }

    fn pause_card(&self, ui: &mut Ui<Command>, column: &mut Rect) {
        let cx = ui.cx;
        heading(ui, column, "play.paused");
        if let Some(best) = self.best(cx) {
            remark(ui, column, &best);
        }
        ui.button(
            column.row(ROW + 4.0),
            button("resume", "play.resume", icons::PLAY, cx).primary(true),
            Command::Resume,
        );
        let restart = (button("restart", "play.restart", icons::RESTART, cx), Command::Restart);
        ui.buttons(
            column.row(ROW),
            [restart, (button("share", "play.share", icons::LINK, cx), Command::Share)],
        );
        let settings = (button("settings", "app.settings", icons::SETTINGS, cx), Command::Settings);
        ui.buttons(
            column.row(ROW),
            [settings, (button("help", "app.help", icons::HELP, cx), Command::Help)],
        );
        ui.button(column.row(ROW), self.leave_button(cx), Command::Leave);
    }

    pub(super) fn stuck_reason(&self) -> &'static str {
        match self.session.game.shuffles_left() {
            _ if self.shuffle_failed => "play.shuffle-cannot-help",
            Some(0) => "play.stuck-no-shuffles",
            _ => "play.stuck",
        }
    }

    fn stuck_card(&self, ui: &mut Ui<Command>, column: &mut Rect) {
        let (cx, can_shuffle) = (ui.cx, self.can_shuffle());
        heading(ui, column, "play.stuck-title");
        remark(ui, column, cx.text(self.stuck_reason()));
        let shuffle = self.shuffle_button(cx).primary(can_shuffle).enabled(can_shuffle);
        ui.buttons(column.row(ROW), [self.undo_button(cx), (shuffle, Command::Shuffle)]);
        if let (back, Command::Rewind) = self.way_back(cx) {
            ui.button(column.row(ROW), back.primary(!can_shuffle), Command::Rewind);
        }
        let restart = (button("restart", "play.restart", icons::RESTART, cx), Command::Restart);
        ui.buttons(column.row(ROW), [restart, (self.leave_button(cx), Command::Leave)]);
    }

    fn win_card(&self, ui: &mut Ui<Command>, column: &mut Rect) {
        let (cx, session) = (ui.cx, &self.session);
        let outcome = session.outcome();
        if session.is_finished() {
            ui.stars(
                column.row(if cx.is_short() { 34.0 } else { 56.0 }).center(),
                if cx.is_short() { 36.0 } else { 56.0 },
                score::stars(outcome.help),
            );
        }
        heading(ui, column, if self.is_new_best { "play.new-best" } else { "play.won" });
        self.draw_figures(ui, column);
        let mut notes = Vec::new();
        if session.time_points() > 0 {
            notes.push(Message::new("play.time-points").with("points", session.time_points()));
        }
        notes.extend((outcome.help > 0).then(|| Message::new("play.three-stars")));
        notes.extend(session.score_to_beat().map(|score| {
            Message::new(if outcome.score > score { "play.beaten" } else { "play.to-beat" })
                .with("score", score)
        }));
        if matches!(session.mode, Mode::Daily(_)) {
            notes.push(
                Message::new("app.streak").with("days", cx.progress.streak(cx.platform.today())),
            );
        }

        let lines = notes.iter().map(|note| cx.say(note)).chain(self.best(cx));
        let style = TextStyle::caption(ui.theme.muted).centred();
        ui.prose(
            column,
            &lines.collect::<Vec<_>>().join(if cx.is_short() { "  ·  " } else { "\n" }),
            style,
        );
        let next = self.next_label();
        let mut rest = vec![(button("share", "play.share", icons::LINK, cx), Command::Share)];
        if session.is_finished() {
            rest.insert(0, (button("restart", "play.again", icons::RESTART, cx), Command::Restart));
        }
        match next {
            Some(key) => {
                ui.button(
                    column.row(ROW + 4.0),
                    button("next", key, icons::PLAY, cx).primary(true),
                    Command::Next,
                );
                rest.push((self.leave_button(cx), Command::Leave));
            }
            None => ui.button(
                column.row(ROW + 4.0),
                self.leave_button(cx).primary(true),
                Command::Leave,
            ),
        }
        ui.buttons(column.row(ROW + 10.0), rest);
    }

    fn draw_figures(&self, ui: &mut Ui<Command>, column: &mut Rect) {
        let (cx, theme, outcome) = (ui.cx, ui.theme, self.session.outcome());
        let figures = [
            ("play.score", outcome.score.to_string()),
            ("play.time", clock(outcome.seconds)),
            ("play.help-used", outcome.help.to_string()),
        ];
        for (rect, (key, value)) in column.row(60.0).columns(3).into_iter().zip(figures) {
            ui.fill(rect, 12.0, theme.well);
            let mut inside = rect.inset(4.0, 6.0);
            ui.label(
                cx.text(key),
                inside.take_top(20.0),
                TextStyle::caption(theme.muted).centred(),
            );
            ui.label(&value, inside, TextStyle::heading(theme.text).centred());
        }
    }

    fn loss_card(&self, ui: &mut Ui<Command>, column: &mut Rect) {
        let (cx, game) = (ui.cx, &self.session.game);
        heading(ui, column, "play.time-up");
        remark(
            ui,
            column,
            &cx.say(&Message::new("play.tiles-left").with("count", game.board().tile_count())),
        );
        self.draw_figures(ui, column);
        ui.button(
            column.row(ROW + 4.0),
            button("restart", "play.try-again", icons::RESTART, cx).primary(true),
            Command::Restart,
        );
        let show =
            button("show-me", "play.show-me", icons::EYE, cx).enabled(game.known_win().is_some());
        ui.buttons(
            column.row(ROW),
            [(show, Command::ShowSolution), (self.leave_button(cx), Command::Leave)],
        );
    }
}
