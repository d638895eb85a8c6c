//! The words that a player misses: noting them, listing them at the end, and practising them.

use macroquad::math::Rect;

use crate::app::board::words::{draw_face, side_look};
use crate::app::context::{Context, Ui};
use crate::app::widgets::emoji_picker::tile_over;
use crate::board::Pos;
use crate::game::{Game, Mode, Sequel, Setup, Status};
use crate::gui::layout::{Cut, GAP};
use crate::level::{WordList, WordPair};
use crate::store::Progress;

const ROW_HEIGHT: f32 = 36.0;
/// About the height of a closing card down to its first button.
const REST_OF_CARD: f32 = 420.0;

/// The id of the entry whose word list `game` is from.
fn list_id(game: &Game) -> Option<&str> {
    match game.mode() {
        Mode::Set { id, .. } | Mode::Practice { id, .. } if game.level().words.is_some() => {
            Some(id)
        }
        _ => None,
    }
}

/// The word at `pos` has been matched wrongly, or hinted.
pub fn note(game: &Game, pos: Pos, cx: &mut Context) {
    let pair = || game.level().words.as_ref()?.pair_of(game.round().board().kind_at(pos)?);
    if let Some((id, pair)) = list_id(game).zip(pair()) {
        cx.store.update(|progress: &mut Progress| progress.missed.add(id, pair, game.setup().seed));
    }
}

/// Once `game` is over, returns the words of its list that are still to be learnt, its own first.
pub fn finish(game: &Game, cx: &mut Context) -> Vec<WordPair> {
    let Some((id, words)) = list_id(game).zip(game.level().words.as_ref()) else {
        return Vec::new();
    };
    let (seed, is_won) = (game.setup().seed, game.round().status() == Status::Won);
    cx.store.update(|progress: &mut Progress| progress.missed.finish(id, words, seed, is_won));
    let boards = cx.store.entry(id).map(|entry| entry.set.levels).unwrap_or_default();
    let mut missed = cx.store.progress().missed.among(id, &boards);
    missed.sort_by_key(|pair| !words.pairs().contains(pair));
    missed
}

/// The mode of a board of the missed words, which leads on to where `game` would have.
pub fn practice_after(game: &Game) -> Option<Mode> {
    let next = match Sequel::of(game) {
        Some(Sequel::Level(next)) => Some(Box::new(next)),
        _ => None,
    };
    Some(Mode::Practice { id: list_id(game)?.to_owned(), next })
}

/// A board of as many of the missed words of the list `id` as one can hold. It has no clock.
pub fn practice(mode: &Mode, id: &str, cx: &mut Context) -> Option<Setup> {
    let set = cx.store.entry(id)?.set;
    let mut list = WordList::new(&set.name, cx.store.progress().missed.among(id, &set.levels));
    let model = set.levels.iter().find(|level| level.words.is_some())?;
    list.per_board = model.words.as_ref()?.per_board();
    let mut level = list.to_unfinished_set().ok()?.levels.swap_remove(0);
    (level.name, level.hints) = (set.name.clone(), model.hints);
    level.theme.clone_from(&model.theme);
    Some(Setup::new(mode.clone(), level, cx.platform.random()))
}

/// Lists `pairs` above a card's buttons, if they are few enough to leave those in sight.
pub fn add_above<A>(ui: &mut Ui<A>, column: &mut Rect, pairs: &[WordPair]) {
    if fit_above(pairs, ui.cx) {
        add_list(ui, column, pairs);
    }
}

/// Lists them below the buttons otherwise.
pub fn add_below<A>(ui: &mut Ui<A>, column: &mut Rect, pairs: &[WordPair]) {
    if !fit_above(pairs, ui.cx) {
        add_list(ui, column, pairs);
    }
}

fn fit_above(pairs: &[WordPair], cx: &Context) -> bool {
    pairs.len() as f32 * (ROW_HEIGHT + GAP) <= cx.shell.size.y - REST_OF_CARD
}

pub fn add_list<A>(ui: &mut Ui<A>, column: &mut Rect, pairs: &[WordPair]) {
    if pairs.is_empty() {
        return;
    }
    let caption = ui.cx.text("words.to-practise");
    ui.caption(column, caption);
    for (index, row) in ui.long_grid(column, pairs.len(), 1, ROW_HEIGHT) {
        for (side, rect) in row.columns(2).into_iter().enumerate() {
            draw_face(ui, side_look(tile_over(rect, None), side), &pairs[index].faces[side], 17.0);
        }
    }
    column.take_top(GAP / 2.0);
}
