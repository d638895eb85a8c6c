//! A race's part of `state()`.

use serde_json::json;

use super::arena::Arena;
use super::people::name_in;
use super::{hud, items};
use crate::app::context::Context;
use crate::app::report::{PlayerReport, RaceReport, Report};

pub fn report(arena: &Arena, report: &mut Report, is_covered: bool, cx: &Context) {
    let (feed, race, places) = (&*arena.feed, arena.feed.race(), arena.layout(cx).places);
    let player = |seat: usize| PlayerReport {
        name: name_in(feed, seat, cx),
        left: race.seats()[seat].left(),
        place: race.place(seat),
    };
    let players = (0..race.seats().len()).map(player).collect();
    report.race = Some(RaceReport { you: feed.own_seats().first().copied(), players });
    report.message = hud::warning(arena, cx);
    let board_of = |seat: usize| race.seats()[seat].racer.round().board();
    let (seat, board) = (places[0].seat, board_of(places[0].seat));
    arena.stations[seat].view.report(report, &arena.geometry(&places[0]));
    if !is_covered {
        report.show_board(feed.level().plain_rows(board), board, race.deal().has_marks());
        arena.stations[seat].view.report_faces(report, board);
    }
    if let Some(second) = places.get(1).filter(|_| !is_covered) {
        let rows = feed.level().plain_rows(board_of(second.seat));
        report.note("second", json!({"board": rows, "centres": arena.geometry(second).centres()}));
    }
    let (own, seats) = (&race.seats()[seat], 0..race.seats().len());
    report.note(
        "items",
        own.racer.items().iter().map(|item| items::id_of(*item)).collect::<Vec<_>>(),
    );
    report.note("spell", own.spell(feed.now()).map(|spell| json!(spell.attack)));
    report.note("can_act", arena.can_act(seat));
    report.note("wins", seats.map(|seat| feed.wins(seat)).collect::<Vec<_>>());
    report.note("time", feed.time());
    report.note("time_left", None::<f64>);
    report.note("is_saved", false);
    report.note("shift", board.shift().name());
    report.note("border", board.border());
}
