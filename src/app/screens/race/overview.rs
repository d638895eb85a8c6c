//! A class's race as its whiteboard shows it: everyone's progress, and at the end a podium.

use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::cards::{
    button, end_button, rematch_button, report_button, result_of, start_late_button,
};
use super::hud::warning;
use super::people::{colour_of, draw_racer, name_in};
use super::rivals::{draw_medal, progress};
use super::view::RaceView;
use crate::app::context::Ui;
use crate::app::widgets::results::clock;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, RADIUS, ROW};

/// The least width of a racer's line, and its least and greatest heights.
const LINE_WIDTH: f32 = 230.0;
const LINE_HEIGHTS: [f32; 2] = [34.0, 64.0];
const PODIUM_HEIGHT: f32 = 250.0;

pub fn add(ui: &mut Ui<Action>, view: &RaceView) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*view.feed);
    let (race, mut body) = (feed.race(), cx.shell.window().inset(0.0, GAP));
    ui.fill(cx.shell.window(), 0.0, theme.backdrop_bottom.with_alpha(0.8));
    let is_large = !cx.shell.is_narrow() && !cx.shell.is_short();
    let mut top = body.row(if is_large { 64.0 } else { ROW }).inset(MARGIN, 0.0);
    let (leave, action) = button(Action::Leave, "leave", "room.title", icons::ARROW_LEFT, cx);
    ui.button(top.take_left(ROW).middle(ROW, ROW), leave.icon_only(icons::ARROW_LEFT), action);
    let style = if is_large { TextStyle::display } else { TextStyle::heading };
    let seconds = view.ending.as_ref().map_or(feed.time(), |ending| ending.time);
    let time = if seconds < 0.0 { (-seconds).ceil().to_string() } else { clock(seconds as u32) };
    ui.label(&time, top.take_right(if is_large { 190.0 } else { 70.0 }), style(theme.text).right());
    if let Some(client) = feed.client(cx) {
        // Latecomers read it from the board.
        let code = client.invitation().code().as_str();
        let width = style(theme.accent).width(code, cx.art()).min(top.w / 2.0) + 2.0 * MARGIN;
        ui.label(
            code,
            top.take_left(width).inset(MARGIN / 2.0, 0.0),
            style(theme.accent).centred(),
        );
    }
    let news = if race.is_over() { Some(view.verdict(cx)) } else { warning(view, cx) };
    let style = if is_large { TextStyle::heading } else { TextStyle::caption };
    let room = if cx.shell.is_narrow() { body.row(36.0).inset(MARGIN, 0.0) } else { top };
    let (news, style) = (news.unwrap_or_default(), style(theme.text).bold().centred());
    ui.paragraph(&news, room.middle(room.w, style.height(&news, room.w, cx.art())), style);
    let foot = body.take_bottom(ROW + GAP).take_bottom(ROW).inset(MARGIN, 0.0);
    ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
    ui.scroll(body, body.w, |ui, column| add_racers(ui, view, column, body.h - 3.0 * MARGIN));
    let report = report_button(view, cx).map(|(report, action)| (report.primary(true), action));
    let buttons =
        [start_late_button(view, cx), end_button(view, cx), report, rematch_button(view, cx)];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    if !buttons.is_empty() {
        ui.buttons(foot.middle(300.0 * buttons.len() as f32, ROW), buttons);
    }
}

/// `height` is what the lines may fill without scrolling.
fn add_racers(ui: &mut Ui<Action>, view: &RaceView, column: &mut Rect, mut height: f32) {
    let (race, mut ranking) = (view.feed.race(), view.feed.race().ranking());
    if race.is_over() && !ui.cx.shell.is_short() {
        let best: Vec<_> = ranking.drain(..ranking.len().min(3)).collect();
        draw_podium(ui, view, &best, column.row(PODIUM_HEIGHT).middle(720.0, PODIUM_HEIGHT));
        height -= PODIUM_HEIGHT + GAP;
    }
    let most = ((column.w / LINE_WIDTH) as usize).max(1);
    let across =
        ranking.len().div_ceil((height / (LINE_HEIGHTS[1] + GAP)).max(1.0) as usize).clamp(1, most);
    let rows = ranking.len().div_ceil(across).max(1);
    let line = (height / rows as f32 - GAP).clamp(LINE_HEIGHTS[0], LINE_HEIGHTS[1]);
    for (index, rect) in ui.long_grid(column, ranking.len(), across, line) {
        draw_line(ui, view, ranking[index], rect.middle(900.0, rect.h));
    }
}

fn draw_line(ui: &mut Ui<Action>, view: &RaceView, (seat, rank): (usize, usize), rect: Rect) {
    let (cx, theme, feed) = (ui.cx, ui.theme, &*view.feed);
    let (own, radius) = (&feed.race().seats()[seat], RADIUS.min(rect.h / 3.0));
    ui.fill(rect, radius, theme.panel);
    let is_absent = own.standing.stopped.is_some() || own.is_racing() && feed.is_away(seat, cx);
    ui.opacity = if is_absent { 0.5 } else { 1.0 };
    let (mut line, size) = (rect.inset(6.0, 3.0), (rect.h - 8.0).min(44.0));
    let style = if rect.h > 50.0 { TextStyle::heading } else { TextStyle::body };
    let number = line.take_left(size + 2.0);
    match own.standing.place {
        Some(place) => draw_medal(ui, place, number.center(), size.min(32.0)),
        None => ui.label(&rank.to_string(), number, style(theme.muted).centred()),
    }
    draw_racer(ui, feed, seat, line.take_left(size + GAP).center(), size);
    let bar = line.take_bottom(line.h * 0.22).inset(2.0, 0.0);
    ui.fill(bar, bar.h / 2.0, theme.well);
    ui.fill(Rect { w: bar.w * progress(view, seat), ..bar }, bar.h / 2.0, colour_of(feed, seat));
    let figure = own.standing.finished_at.map_or_else(
        || format!("{:.0}%", (100.0 * progress(view, seat)).floor()),
        |time| clock((time / 1000) as u32),
    );
    let muted = TextStyle::caption(theme.muted).right();
    ui.label(&figure, line.take_right(muted.width(&figure, cx.art()) + GAP), muted);
    ui.excerpt(&name_in(feed, seat, cx), line, style(theme.text).bold());
    ui.opacity = 1.0;
    if view.only_seat() == Some(seat) {
        ui.outline(rect, radius, 2.0, theme.accent);
    }
}

/// The winner stands in the middle, and highest.
fn draw_podium(ui: &mut Ui<Action>, view: &RaceView, best: &[(usize, usize)], room: Rect) {
    let (cx, theme, feed, columns) = (ui.cx, ui.theme, &*view.feed, room.columns(3));
    for (&(seat, place), column) in best.iter().zip([1, 0, 2]) {
        let mut column = columns[column];
        let mut step = column.take_bottom(132.0 - 22.0 * (place.min(3) - 1) as f32);
        ui.panel(step);
        let result = result_of(&feed.race().seats()[seat], cx);
        let caption = TextStyle::caption(theme.muted).centred();
        ui.label(&result, step.take_bottom(32.0).inset(4.0, 0.0), caption);
        draw_medal(ui, place, step.center() + vec2(0.0, 4.0), 44.0);
        let style = if cx.shell.is_narrow() { TextStyle::body } else { TextStyle::title };
        ui.label(
            &name_in(feed, seat, cx),
            column.take_bottom(42.0),
            style(theme.text).bold().centred(),
        );
        draw_racer(ui, feed, seat, column.take_bottom(72.0).center(), 72.0);
    }
}
