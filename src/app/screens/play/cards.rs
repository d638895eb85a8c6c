//! The cards that interrupt or end a round.

use macroquad::math::Rect;

use super::action::Action;
use super::celebration::{self, Milestone};
use super::session::Session;
use super::{missed, words};
use crate::app::context::{Context, Ui};
use crate::app::route::Scene;
use crate::app::widgets::results::{best_results, clock};
use crate::app::widgets::world_button::draw_world;
use crate::game::{Game, Mode, Sequel, Status, campaign, score};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};

const WIDTH: f32 = 340.0;

pub fn add(ui: &mut Ui<Action>, session: &Session, scene: Scene, shows_more: bool) {
    let width = if ui.cx.shell.is_short() { 1.4 * WIDTH } else { WIDTH };
    let content = match scene {
        Scene::Playing | Scene::Loading | Scene::Shuffling => return,
        Scene::Paused => return ui.card(width, |ui, column| pause(ui, column, session)),
        Scene::Stuck => stuck,
        Scene::Exploded => exploded,
        Scene::Won if is_first_win(session, ui.cx) && !shows_more => first_win,
        Scene::Won => won,
        Scene::TimeUp => time_up,
    };
    ui.arriving_card(session.changed_at, width, |ui, column| content(ui, column, session));
}

fn pause(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let game = &session.game;
    heading(ui, column, "play.paused");
    if let Some(best) = best(session, ui.cx) {
        remark(ui, column, &best);
    }
    main_button(ui, column, game, Action::Resume);
    if matches!(game.mode(), Mode::Classic(_) | Mode::Quick(_)) {
        let row = column.row(ROW + 10.0);
        buttons(ui, row, game, &[Action::Restart, Action::Options, Action::Share]);
    } else {
        buttons(ui, column.row(ROW), game, &[Action::Restart, Action::Share]);
    }
    if session.autosave.best_run.is_some() && !session.is_classic() && !ui.cx.shell.is_short() {
        buttons(ui, column.row(ROW), game, &[Action::RaceBest]);
    }
    if ui.cx.shell.is_short() {
        let rest = [Action::XRay, Action::Settings, Action::Help, Action::Leave];
        buttons(ui, column.row(ROW + 10.0), game, &rest);
    } else {
        buttons(ui, column.row(ROW), game, &[Action::Settings, Action::Help]);
        buttons(ui, column.row(ROW), game, &[Action::XRay, Action::Leave]);
    }
    // They may hold a clue.
    session.author_notes.before.iter().for_each(|note| note.draw(ui, column));
}

fn stuck(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    heading(ui, column, "play.stuck-title");
    ways_out(ui, column, session, session.advice.can_shuffle(&session.game));
}

fn exploded(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    heading(ui, column, "play.exploded-title");
    ways_out(ui, column, session, false);
}

fn ways_out(ui: &mut Ui<Action>, column: &mut Rect, session: &Session, can_shuffle: bool) {
    let (cx, game) = (ui.cx, &session.game);
    if let Some(trouble) = session.advice.trouble(game) {
        remark(ui, column, cx.text(trouble));
    }
    let can_rewind = Action::way_back(game) == Action::Rewind;
    let offered = [(Action::Shuffle, can_shuffle), (Action::Rewind, can_rewind)];
    let ways = offered.into_iter().filter_map(|(way, is_open)| is_open.then_some(way));
    let ways: Vec<_> = ways.chain([Action::Undo]).collect();
    main_button(ui, column, game, ways[0]);
    if ways.len() > 1 {
        buttons(ui, column.row(ROW), game, &ways[1..]);
    }
    buttons(ui, column.row(ROW), game, &[Action::Restart, Action::Leave]);
}

fn is_first_win(session: &Session, cx: &Context) -> bool {
    let won = campaign::stages().iter().filter(|stage| cx.store.progress().stage(stage).is_some());
    matches!(session.game.mode(), Mode::Campaign(_))
        && Sequel::of(&session.game).is_some()
        && won.count() == 1
}

/// A newcomer is offered one next step.
fn first_win(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    result(ui, column, session);
    main_button(ui, column, &session.game, Action::Next);
    let more = Action::ShowMore.button(&session.game, ui.cx).quiet();
    ui.button(column.row(ROW).middle(150.0, ROW), more, Action::ShowMore);
}

fn result(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let (cx, game) = (ui.cx, &session.game);
    if game.is_finished() {
        let size = if cx.shell.is_short() { 30.0 } else { 56.0 };
        let rect = if cx.shell.is_short() { column.take_top(size) } else { column.row(size) };
        let earned = score::stars(game.outcome().help);
        let age =
            if cx.shell.reduces_motion { f64::MAX } else { cx.shell.now - session.changed_at };
        ui.stars(rect.center(), size, earned.min(celebration::stars_landed(age)));
        celebration::draw_arriving_stars(ui, rect.center(), size, earned, age);
    }
    closing_heading(ui, column, session);
    session.author_notes.after.iter().for_each(|note| note.draw(ui, column));
    figures(ui, column, game);
    notes(ui, column, session);
}

fn won(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let (cx, game) = (ui.cx, &session.game);
    result(ui, column, session);
    if matches!(session.autosave.milestone, Milestone::Chapter(_) | Milestone::Campaign) {
        opened_world(ui, column, session);
    }
    let mut actions = vec![Action::Next, Action::Restart, Action::Share, Action::Leave];
    actions.retain(|action| *action != Action::Restart || game.is_finished());
    if Sequel::of(game).is_none() {
        // With nothing to go on to, a result that friends can compare is worth sharing first.
        let is_common = matches!(game.mode(), Mode::Campaign(_) | Mode::Daily(_));
        actions[0] = actions.remove(if is_common { 2 } else { 3 });
    }
    if !session.missed.is_empty() {
        actions.retain(|action| *action != Action::Restart);
        actions.insert(0, Action::Practise);
    }
    missed::add_above(ui, column, &session.missed);
    if cx.shell.is_short() {
        let row = actions
            .iter()
            .map(|&action| (action.button(game, cx).primary(action == actions[0]), action));
        ui.buttons(column.row(ROW + 10.0), row);
    } else {
        main_button(ui, column, game, actions[0]);
        buttons(ui, column.row(ROW + 10.0), game, &actions[1..]);
    }
    missed::add_below(ui, column, &session.missed);
    replays(ui, column, session);
}

/// The world that a finished chapter has opened, beside the way into it.
fn opened_world(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let cx = ui.cx;
    if !cx.shell.is_short() {
        let rect = column.row(112.0).middle(200.0, 112.0);
        draw_world(ui, rect, session.world, true);
    }
    buttons(ui, column.row(ROW), &session.game, &[Action::PlayInWorld]);
}

fn replays(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let (cx, game) = (ui.cx, &session.game);
    let offered = [
        (Action::Watch, game.round().is_begun()),
        (Action::RaceBest, session.autosave.best_run.is_some() && !session.is_classic()),
        (Action::Options, session.is_classic()),
    ];
    let offered = offered.into_iter().filter(|(_, is_open)| *is_open);
    let row: Vec<_> =
        offered.map(|(action, _)| (action.button(game, cx).quiet(), action)).collect();
    if !row.is_empty() {
        ui.buttons(column.row(ROW), row);
    }
}

fn time_up(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let game = &session.game;
    closing_heading(ui, column, session);
    figures(ui, column, game);
    notes(ui, column, session);
    main_button(ui, column, game, Action::Restart);
    buttons(ui, column.row(ROW), game, &[Action::ShowSolution, Action::Leave]);
    if !session.missed.is_empty() {
        buttons(ui, column.row(ROW), game, &[Action::Practise]);
        missed::add_list(ui, column, &session.missed);
    }
    replays(ui, column, session);
}

fn closing_heading(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let key = match session.autosave.milestone {
        Milestone::Campaign => "play.campaign-won",
        Milestone::Chapter(_) => "play.chapter-won",
        Milestone::NewBest => "play.new-best",
        Milestone::None if session.game.round().status() == Status::Won => "play.won",
        Milestone::None => "play.time-up",
    };
    heading(ui, column, key);
}

fn figures(ui: &mut Ui<Action>, column: &mut Rect, game: &Game) {
    let (cx, theme, outcome) = (ui.cx, ui.theme, game.outcome());
    let figures = [
        ("play.score", outcome.score.to_string()),
        ("play.time", clock(outcome.seconds)),
        ("play.help-used", outcome.help.to_string()),
    ];
    for (rect, (key, value)) in column.row(60.0).columns(3).into_iter().zip(figures) {
        ui.fill(rect, 12.0, theme.well);
        let mut inside = rect.inset(4.0, 6.0);
        ui.label(cx.text(key), inside.take_top(20.0), TextStyle::caption(theme.muted).centred());
        ui.label(&value, inside, TextStyle::heading(theme.text).centred());
    }
}

fn notes(ui: &mut Ui<Action>, column: &mut Rect, session: &Session) {
    let cx = ui.cx;
    let said = words::closing_notes(&session.game, session.autosave.milestone, cx)
        .into_iter()
        .map(|note| cx.say(&note));
    let lines: Vec<_> = said.chain(best(session, cx)).collect();
    let style = TextStyle::caption(ui.theme.muted).centred();
    ui.prose(column, &lines.join(if cx.shell.is_short() { "  ·  " } else { "\n" }), style);
}

fn best(session: &Session, cx: &Context) -> Option<String> {
    let record = cx.store.progress().record(&session.autosave.record_key(&session.game)?)?;
    Some(best_results(record, cx))
}

fn heading(ui: &mut Ui<Action>, column: &mut Rect, key: &str) {
    let (text, style) = (ui.cx.text(key), TextStyle::title(ui.theme.text).centred());
    ui.label(text, column.row(40.0), style);
}

fn remark(ui: &mut Ui<Action>, column: &mut Rect, text: &str) {
    let style = TextStyle::body(ui.theme.muted).centred();
    ui.prose(column, text, style);
    column.take_top(GAP / 2.0);
}

fn main_button(ui: &mut Ui<Action>, column: &mut Rect, game: &Game, action: Action) {
    ui.button(column.row(ROW + 4.0), action.button(game, ui.cx).primary(true), action);
}

fn buttons(ui: &mut Ui<Action>, row: Rect, game: &Game, actions: &[Action]) {
    let cx = ui.cx;
    ui.buttons(row, actions.iter().map(|&action| (action.button(game, cx), action)));
}
