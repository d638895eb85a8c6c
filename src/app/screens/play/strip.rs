//! The line under the board: news, a tip, the combo, or the way out of a lost position.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::layout::Layout;
use super::session::Session;
use super::words;
use crate::app::board::FINGER;
use crate::app::context::{Context, Ui};
use crate::app::route::Scene;
use crate::app::widgets::combo::{self, Combo};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, RADIUS, ROW, around};
use crate::gui::widgets::Button;
use crate::text::Message;

pub fn add(ui: &mut Ui<Action>, session: &Session, scene: Scene, layout: &Layout) {
    let (cx, theme, mut strip) = (ui.cx, ui.theme, layout.strip);
    let mut add_button = |ui: &mut Ui<Action>, action: Action| {
        let width = (strip.w * 0.4).min(150.0);
        let rect = if layout.is_beside() { strip.row(ROW) } else { strip.take_right(width) };
        let button = action.button(&session.game, cx);
        if action != Action::Why {
            return ui.button(rect, button, action);
        }
        let (question, cost) = (cx.text("play.why"), cx.text("rule.counts-as-help"));
        ui.button(rect, Button::new("why", format!("{question} {cost}")).blank(), action);
        let mut face = Rect { h: rect.h - 3.0, ..rect }.inset(3.0, 2.0);
        ui.label(
            question,
            face.take_top(face.h / 2.0 + 2.0),
            TextStyle::body(theme.text).bold().centred(),
        );
        ui.label(cost, face, TextStyle::caption(theme.muted).centred());
    };
    let trouble = session.advice.trouble(&session.game).filter(|_| scene == Scene::Playing);
    if trouble.is_some() {
        add_button(ui, Action::way_back(&session.game));
    } else if session.advice.was_refused {
        add_button(ui, Action::Why);
    }
    // A notice never covers a tile. It gives way to the text of a lost position.
    let beside_trouble = layout.panel.unwrap_or(layout.corner.combine_with(layout.score));
    ui.set_notice_area(if trouble.is_some() { beside_trouble } else { strip });
    let (text, colour) = if let Some(trouble) = trouble {
        (cx.text(trouble).to_owned(), theme.bad)
    } else if cx.shell.has_notice() {
        return;
    } else if scene == Scene::Loading {
        (cx.text("play.dealing").to_owned(), theme.muted)
    } else if scene == Scene::Shuffling {
        (cx.text("play.shuffling").to_owned(), theme.accent)
    } else if scene == Scene::Playing
        && let Some(running) = Combo::of(session.game.round(), 0.0)
    {
        let pairs = open_pairs(session, cx);
        let room = match pairs {
            _ if layout.is_beside() => strip.row(2.0 * ROW),
            Some(_) => strip.take_left(strip.w * 0.6),
            None => strip.middle(280.0, strip.h),
        };
        draw_backing(ui, room);
        combo::draw(ui, room.inset(GAP, if layout.is_beside() { GAP } else { 0.0 }), running);
        (pairs.unwrap_or_default(), theme.muted)
    } else {
        (news(session, layout, strip, cx), theme.muted)
    };
    if !text.is_empty() {
        draw_text(ui, &text, colour, strip, layout.is_beside());
    }
}

fn draw_backing(ui: &mut Ui<Action>, rect: Rect) {
    let colour = ui.theme.panel.with_alpha(0.9);
    ui.fill(rect, RADIUS, colour);
}

/// In the largest type that fits `room`: at its top beside the board, and else in its middle.
fn draw_text(ui: &mut Ui<Action>, text: &str, colour: Color, room: Rect, is_beside: bool) {
    let art = ui.cx.art();
    let (body, caption, width) =
        (TextStyle::body(colour), TextStyle::caption(colour), room.w - 2.0 * GAP);
    let most = if is_beside { room.h - 2.0 * GAP } else { room.h };
    let fits = |style: &TextStyle| {
        style.wraps_whole(text, width, art) && style.height(text, width, art) <= most
    };
    let style =
        [ui.enlarged(body), body, ui.enlarged(caption)].into_iter().find(fits).unwrap_or(caption);
    let height = style.height(text, width, art);
    let words = if is_beside {
        Rect::new(room.x + GAP, room.y + GAP, width, height)
    } else {
        around(room.center(), vec2(width.min(style.width(text, art) + 1.0), height))
    };
    draw_backing(ui, words.inset(-GAP, if is_beside { -GAP } else { -3.0 }));
    ui.paragraph(text, words, if is_beside { style } else { style.centred() });
}

fn open_pairs(session: &Session, cx: &Context) -> Option<String> {
    let count =
        cx.settings().show_open_pairs.then(|| session.game.round().position().moves().len())?;
    Some(cx.say(&Message::new("play.open-pairs").with("count", count)))
}

/// The first piece of news, and as many of the others as fit in `room`.
fn news(session: &Session, layout: &Layout, room: Rect, cx: &Context) -> String {
    let (game, round, geometry) = (&session.game, session.game.round(), session.geometry(cx));
    let left = Message::new("play.tiles-left").with("count", round.board().tile_count());
    let small = if cx.shell.is_narrow() || cx.shell.is_short() { FINGER } else { 0.7 * FINGER };
    let is_cramped = geometry.cell.x < small && !geometry.shot.is_zoomed();
    let pieces = [
        open_pairs(session, cx),
        words::challenge(game).map(|challenge| cx.say(&challenge)),
        Some(
            words::tip(game, geometry.is_rotated, cx)
                .or_else(|| session.guide.reminder(game, cx))
                .unwrap_or_else(|| cx.say(&left)),
        ),
        is_cramped.then(|| cx.text("play.pinch").to_owned()),
    ];
    let style = TextStyle::caption(cx.shell.theme.muted);
    let separator = if layout.is_beside() { "\n" } else { "  ·  " };
    let fits = |text: &String| style.height(text, room.w - 2.0 * GAP, cx.art()) <= room.h;
    let joined = |news: String, piece| {
        Some(format!("{news}{separator}{piece}")).filter(fits).unwrap_or(news)
    };
    pieces.into_iter().flatten().reduce(joined).unwrap_or_default()
}
