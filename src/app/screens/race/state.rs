//! A race's part of `state()`.

use serde_json::json;

use super::layout::Place;
use super::people::name_in;
use super::view::RaceView;
use super::{hud, items};
use crate::app::context::Context;
use crate::app::report::{PlayerReport, RaceReport, Report};

pub fn report(view: &RaceView, report: &mut Report, is_covered: bool, cx: &Context) {
    let (feed, race) = (&*view.feed, view.feed.race());
    let player = |seat: usize| PlayerReport {
        name: name_in(feed, seat, cx),
        left: race.seats()[seat].left(),
        place: race.seats()[seat].standing.place,
    };
    let seats = 0..race.seats().len();
    let players = seats.clone().map(player).collect();
    report.race = Some(RaceReport { you: feed.own_seats().first().copied(), players });
    let verdict = view.ending.as_ref().map(|_| view.verdict(cx));
    let words: Vec<_> = verdict.into_iter().chain(hud::warning(view, cx)).collect();
    report.message = (!words.is_empty()).then(|| words.join(" "));
    report.note("wins", seats.map(|seat| feed.wins(seat, cx)).collect::<Vec<_>>());
    report.note("time", feed.time());
    report.note("time_left", None::<f64>);
    report.note("is_saved", false);
    if !view.is_overview() {
        report_boards(view, &view.layout(cx).places, report, is_covered);
    }
}

fn report_boards(view: &RaceView, places: &[Place], report: &mut Report, is_covered: bool) {
    let (feed, seat) = (&*view.feed, places[0].seat);
    let rows_of = |seat: usize| {
        let racer = &feed.race().seats()[seat].racer;
        let is_seen = !is_covered && feed.time_of(seat) >= 0.0;
        is_seen.then(|| feed.level(racer.board_index()).plain_rows(racer.round().board()))
    };
    let (own, board_view) = (&feed.race().seats()[seat], &view.seats[&seat].board);
    let round = own.racer.round();
    board_view.report(report, &view.geometry(&places[0]));
    if let Some(rows) = rows_of(seat) {
        report.show_board(rows, round.board(), round.deal().has_marks());
        board_view.report_faces(report, round.board());
    }
    if let Some(second) = places.get(1)
        && let Some(rows) = rows_of(second.seat)
    {
        report.note("second", json!({"board": rows, "centres": view.geometry(second).centres()}));
    }
    let held = own.racer.items().iter().map(|item| items::id_of(*item));
    report.note("items", held.collect::<Vec<_>>());
    report.note("attack", own.attack_at(feed.now()).map(|active| json!(active.attack)));
    report.note("can_act", view.can_act(seat));
    report.note("board_index", own.racer.board_index());
    report.note("shift", round.board().shift().name());
    report.note("border", round.board().border());
}
