//! Saying what is wrong with the level, whether it can be won, and how hard it is.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::board::draw_paint;
use super::brush::slot_name;
use super::command::Command;
use super::state::Editor;
use crate::app::board::Tile;
use crate::app::context::{Context, Ui};
use crate::app::route::Page;
use crate::app::widgets::results::difficulty_name;
use crate::board::{MAX_KINDS, Mark, Pos, Slot};
use crate::draft::{Appraisal, Finding, Paint, slot_at};
use crate::gui::art::{Icon, icons};
use crate::gui::draw::{TextStyle, Theme};
use crate::gui::layout::{Cut, GAP, ROW};
use crate::level::Problem;
use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Blank,
    Unsure,
    Good,
    Fault,
}

impl Tone {
    pub fn sign(self, theme: &Theme) -> (Icon, Color) {
        match self {
            Self::Blank => (icons::PENCIL, theme.accent),
            Self::Unsure => (icons::CLOCK, theme.muted),
            Self::Good => (icons::CHECK, theme.good),
            Self::Fault => (icons::WARNING, theme.bad),
        }
    }
}

pub struct Status {
    tone: Tone,
    headline: String,
    detail: String,
}

impl Status {
    pub fn is_fault(&self) -> bool {
        self.tone == Tone::Fault
    }

    pub fn text(&self) -> String {
        format!("{} · {}", self.headline, self.detail)
    }
}

/// The tone, and what ends the keys `editor.status.NAME` and `editor.status.NAME-detail`.
fn classify(appraisal: &Appraisal) -> (Tone, &'static str) {
    match appraisal.finding {
        Finding::Invalid => match (culprit(appraisal), appraisal.problems[0].message.key()) {
            (_, "level.tiles.none") => (Tone::Blank, "blank"),
            (Some(Paint::Mark(Mark::Lock)), _) => (Tone::Fault, "no-key"),
            (Some(Paint::Slot(_)), _) => (Tone::Fault, "odd"),
            (_, "level.limit.kinds" | "level.limit.mixed_kinds") => (Tone::Fault, "kinds"),
            _ => (Tone::Fault, "invalid"),
        },
        Finding::Pending => (Tone::Unsure, "pending"),
        Finding::NoDeal => (Tone::Fault, "no-deal"),
        Finding::SomeDealsFail => (Tone::Fault, "some-fail"),
        Finding::NoFirstMove => (Tone::Fault, "no-move"),
        Finding::Unwinnable => (Tone::Fault, "unwinnable"),
        Finding::Undecided => (Tone::Unsure, "undecided"),
        Finding::Winnable => (Tone::Good, "winnable"),
    }
}

/// A level's status in a few words, with its difficulty once that is known.
pub fn verdict(appraisal: &Appraisal, cx: &Context) -> (Tone, String) {
    let (tone, name) = classify(appraisal);
    let headline = cx.text(&format!("editor.status.{name}"));
    match appraisal.difficulty().filter(|_| tone != Tone::Fault) {
        Some(difficulty) => (tone, format!("{headline} · {}", difficulty_name(difficulty, cx))),
        None => (tone, headline.to_owned()),
    }
}

/// What the first problem is about, if it is about cells.
fn culprit(appraisal: &Appraisal) -> Option<Paint> {
    let Problem { message, cells } = appraisal.problems.first()?;
    let (shape, pos) = (appraisal.shape(), cells.first()?);
    match message.key() {
        "level.tiles.odd_kind" | "level.tiles.odd_dealt" => slot_at(shape, *pos).map(Paint::Slot),
        _ => shape.marks.get(pos).copied().map(Paint::Mark),
    }
}

pub fn status(editor: &Editor, cx: &Context) -> Status {
    let appraisal = editor.doc.appraisal();
    let ((tone, headline), (_, name)) = (verdict(appraisal, cx), classify(appraisal));
    let detail = match appraisal.problems.first().filter(|_| tone == Tone::Fault) {
        Some(problem) => cx.say(&explain(editor, problem, name, cx)),
        None if let Some(obstacle) = &appraisal.obstacle => cx.say(obstacle),
        None => cx.text(&format!("editor.status.{name}-detail")).to_owned(),
    };
    let mut status = Status { tone, headline, detail };
    if let Some(rate) = appraisal.win_rate().filter(|_| tone == Tone::Good) {
        let slots = editor.doc.level().shape.slots.iter();
        let tiles = slots.filter(|slot| matches!(slot, Slot::Dealt | Slot::Fixed(_))).count();
        let detail = Message::new("editor.status.rated").with("tiles", tiles);
        status.detail = cx.say(&detail.with("percent", (rate * 100.0).round()));
    }
    if appraisal.will_settle && tone == Tone::Good {
        let settles = Message::new("editor.status.settles").with("detail", &status.detail);
        status.detail = cx.say(&settles);
    }
    status
}

/// A problem in the editor's own terms: the file's messages speak of keys and positions.
fn explain(editor: &Editor, problem: &Problem, name: &str, cx: &Context) -> Message {
    match (name, culprit(editor.doc.appraisal())) {
        ("no-key", _) => {
            let (Pos { row, col }, detail) = (problem.cells[0], "editor.status.no-key-detail");
            Message::new(detail).with("row", row + 1).with("column", col + 1)
        }
        ("odd", Some(Paint::Slot(slot))) => {
            let detail = match editor.doc.appraisal().problems.len() - 1 {
                0 => Message::new("editor.status.odd-detail"),
                others => Message::new("editor.status.odd-more").with("others", others),
            };
            let detail = detail.with("count", problem.cells.len());
            detail.with_message("what", slot_name(slot, &editor.painter.view.faces(cx), cx))
        }
        ("kinds", _) => Message::new("editor.status.kinds-detail").with("most", MAX_KINDS),
        _ => problem.message.clone(),
    }
}

/// Tells a screen reader of each new conclusion.
pub fn announce_status(editor: &mut Editor, cx: &mut Context) {
    if editor.page == Page::Level && editor.doc.appraisal().is_done() {
        let text = status(editor, cx).text();
        if text != editor.announced {
            cx.announce(&text);
            editor.announced = text;
        }
    }
}

pub fn draw_status(editor: &Editor, ui: &mut Ui<Command>, rect: Rect) {
    let art = ui.cx.art();
    let (theme, status) = (ui.theme, status(editor, ui.cx));
    let (icon, colour) = status.tone.sign(theme);
    ui.panel(rect);
    let mut inside = rect.inset(1.25 * GAP, GAP / 2.0);
    let is_column = rect.h > 2.0 * ROW;
    let badge = if is_column { inside.take_top(48.0) } else { inside.take_left(40.0) };
    if let Some(paint) = culprit(editor.doc.appraisal()) {
        let (tile, faces) =
            (Tile::new(None, badge.center(), vec2(34.0, 38.0)), editor.painter.view.faces(ui.cx));
        let wall = ui.theme.wall;
        draw_paint(ui, tile, paint, &faces, wall);
        tile.ring(ui, -0.03, 0.07, colour);
    } else {
        ui.disc(badge.center(), 17.0, colour.with_alpha(0.16));
        ui.icon(icon, badge.center(), 20.0, colour);
    }
    let mut styles = [TextStyle::body(colour).bold(), TextStyle::caption(theme.muted)];
    let mut headline = status.headline;
    if is_column {
        (styles, headline) = (styles.map(TextStyle::centred), headline.replace(" · ", "\n"));
    } else {
        inside.take_left(GAP);
        let height = styles[0].line_height() + styles[1].height(&status.detail, inside.w, art);
        inside = inside.middle(inside.w, height);
    }
    let visible = ui.clip().map_or(rect, |clip| clip.intersect(rect).unwrap_or_default());
    let clip = ui.set_clip(Some(visible));
    for (text, style) in [headline, status.detail].iter().zip(styles) {
        let height = ui.paragraph(text, inside, style);
        inside.take_top(height);
    }
    ui.set_clip(clip);
}

/// What is the matter with the level at `index`, which in a pack is named.
pub fn trouble_with(editor: &Editor, index: usize, cx: &Context) -> Message {
    let levels = editor.doc.draft.contents().levels();
    if levels.len() == 1 {
        return Message::new("app.verbatim").with("text", status(editor, cx).text());
    }
    let level = Message::new("pack.trouble").with("number", index + 1);
    level
        .with("name", &levels[index].name)
        .with("status", verdict(&editor.doc.survey.all()[index], cx).1)
}

pub fn say_not_ready(editor: &Editor, index: usize, cx: &mut Context) {
    let key = if editor.doc.survey.all().len() > 1 { "pack.not-yet" } else { "editor.not-yet" };
    let why = trouble_with(editor, index, cx);
    cx.complain(Message::new(key).with_message("why", why));
}
