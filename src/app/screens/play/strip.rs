//! The line under the board: news, a tip, the combo, or the way out of a lost position.

use macroquad::math::Rect;

use super::action::Action;
use super::layout::Layout;
use super::session::Session;
use super::words;
use crate::app::board::FINGER;
use crate::app::context::{Context, Ui};
use crate::app::route::Scene;
use crate::app::widgets::combo::{self, Combo};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::text::Message;

pub fn add(ui: &mut Ui<Action>, session: &Session, scene: Scene, layout: &Layout) {
    let (cx, theme, mut strip) = (ui.cx, ui.theme, layout.strip);
    let trouble = session.advice.trouble(&session.game).filter(|_| scene == Scene::Playing);
    if session.advice.was_refused && trouble.is_none() {
        add_button(ui, &mut strip, session, Action::Why);
    }
    let is_taken = cx.shell.is_short() || trouble.is_some();
    ui.set_notice_area(if is_taken {
        layout.board.inset(GAP, GAP).take_bottom(ROW)
    } else {
        strip
    });
    let (text, colour) = if let Some(trouble) = trouble {
        add_button(ui, &mut strip, session, Action::way_back(&session.game));
        (cx.text(trouble).to_owned(), theme.bad)
    } else if cx.shell.has_notice() && !is_taken {
        return;
    } else if scene == Scene::Loading {
        (cx.text("play.dealing").to_owned(), theme.muted)
    } else if scene == Scene::Shuffling {
        (cx.text("play.shuffling").to_owned(), theme.accent)
    } else if scene == Scene::Playing
        && let Some(running) = Combo::of(session.game.round(), 0.0)
    {
        let Some(pairs) = open_pairs(session, cx) else { return combo::draw(ui, strip, running) };
        let room =
            if cx.shell.is_short() { strip.row(2.0 * ROW) } else { strip.take_left(strip.w * 0.6) };
        combo::draw(ui, room, running);
        (pairs, theme.muted)
    } else {
        (news(session, strip, cx), theme.muted)
    };
    let body = TextStyle::body(colour);
    let style = if body.width(&text) < strip.w - GAP { body } else { TextStyle::caption(colour) };
    if cx.shell.is_short() {
        ui.paragraph(&text, strip, style);
    } else {
        let block = strip.inset(GAP / 2.0, 0.0);
        let top = block.center().y - style.height(&text, block.w) / 2.0;
        if !text.is_empty() {
            // On a phone there is scenery behind it.
            let words = block.middle(style.width(&text), style.height(&text, block.w));
            ui.blur(words.inset(-GAP, -4.0), GAP, 2.0 * GAP, theme.backdrop_bottom.with_alpha(0.7));
        }
        ui.paragraph(&text, Rect { y: top, ..block }, style.centred());
    }
}

fn add_button(ui: &mut Ui<Action>, strip: &mut Rect, session: &Session, action: Action) {
    let (cx, width) = (ui.cx, (strip.w / 3.0).min(150.0));
    let rect = if cx.shell.is_short() { strip.take_bottom(ROW) } else { strip.take_right(width) };
    ui.button(rect, action.button(&session.game, cx), action);
}

fn open_pairs(session: &Session, cx: &Context) -> Option<String> {
    let count =
        cx.settings().show_open_pairs.then(|| session.game.round().position().moves().len())?;
    Some(cx.say(&Message::new("play.open-pairs").with("count", count)))
}

/// The first piece of news, and as many of the others as fit in `room`.
fn news(session: &Session, room: Rect, cx: &Context) -> String {
    let (game, round, geometry) = (&session.game, session.game.round(), session.geometry(cx));
    let left = Message::new("play.tiles-left").with("count", round.board().tile_count());
    let small = if cx.shell.is_narrow() || cx.shell.is_short() { FINGER } else { 0.7 * FINGER };
    let is_cramped = geometry.cell.x < small && !geometry.shot.is_zoomed();
    let pieces = [
        open_pairs(session, cx),
        words::challenge(game).map(|challenge| cx.say(&challenge)),
        Some(words::tip(game, geometry.is_transposed, cx).unwrap_or_else(|| cx.say(&left))),
        is_cramped.then(|| cx.text("play.pinch").to_owned()),
    ];
    let style = TextStyle::caption(cx.shell.theme.muted);
    let separator = if cx.shell.is_short() { "\n" } else { "  ·  " };
    let fits = |text: &String| style.height(text, room.w - GAP) <= room.h;
    let joined = |news: String, piece| {
        Some(format!("{news}{separator}{piece}")).filter(fits).unwrap_or(news)
    };
    pieces.into_iter().flatten().reduce(joined).unwrap_or_default()
}
