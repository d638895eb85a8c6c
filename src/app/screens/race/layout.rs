//! Where the boards, the rivals and the items go in the window.

use macroquad::math::{Rect, Vec2};

use super::feed::Feed;
use crate::app::context::Context;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

/// The least height of a rival's card, which suits a finger.
const CHIP: f32 = 44.0;
/// The cards that a class's racer has room for, however few the rivals are so far.
const CLASS_RIVALS: usize = 4;
const LABEL_HEIGHT: f32 = 24.0;
const ITEM_HEIGHT: f32 = 54.0;

/// A board at full size, and what goes with it.
#[derive(Clone, Copy)]
pub struct Place {
    pub seat: usize,
    pub board: Rect,
    /// For the combo, and for news.
    pub strip: Rect,
    pub items: Rect,
    /// On a shared screen, for the player's name and controls.
    pub label: Option<Rect>,
}

/// It changes within a race only when a latecomer joins, so that no board moves under a finger.
pub struct Layout {
    pub corner: Rect,
    /// Where everyone runs towards the flag, if there is room.
    pub track: Option<Rect>,
    pub clock: Rect,
    pub places: Vec<Place>,
    /// The other seats, and their cards.
    pub rivals: Vec<(usize, Rect)>,
}

impl Layout {
    /// `shown` are the one or two seats whose boards are at full size.
    pub fn of(feed: &dyn Feed, shown: &[usize], others: Vec<usize>, cx: &Context) -> Self {
        let has_items = feed.race().terms().items && !feed.own_seats().is_empty();
        let count = if feed.is_class() { CLASS_RIVALS } else { others.len() };
        let mut body = cx.shell.window();
        if let ([seat], true) = (shown, cx.shell.is_short()) {
            return Self::low(*seat, others, has_items, body);
        }
        let margin = if cx.shell.is_narrow() || cx.shell.is_short() { GAP } else { MARGIN };
        let edge = if cx.shell.is_short() { 4.0 } else { GAP + 1.0 };
        let mut top = body.take_top(ROW + 2.0 * edge).inset(margin, edge);
        let (corner, clock) =
            (top.take_left(ROW), top.take_right(if cx.shell.is_narrow() { 76.0 } else { 110.0 }));
        let track = Some(top.inset(margin, 0.0).middle(820.0, ROW));
        body.take_bottom(margin);
        let (places, cards) = match shown {
            [seat] => {
                let cards = take_cards(&mut body, count, feed.is_class(), margin, cx);
                (vec![Place::alone(*seat, body, has_items, margin, cx)], cards)
            }
            _ => (Place::side_by_side(shown, body, has_items, margin), Vec::new()),
        };
        Self { corner, track, clock, places, rivals: others.into_iter().zip(cards).collect() }
    }

    /// For a phone on its side.
    fn low(seat: usize, others: Vec<usize>, has_items: bool, mut body: Rect) -> Self {
        let mut left = body.take_left(148.0).inset(GAP, GAP);
        let mut strip = body.take_right(116.0).inset(GAP, GAP);
        let mut clock = left.row(ROW);
        let corner = clock.take_left(ROW);
        let cards = others.into_iter().map(|seat| (seat, left.take_top(CHIP + 4.0).take_top(CHIP)));
        let items = strip.take_bottom(if has_items { 3.0 * ROW + 2.0 * GAP } else { 0.0 });
        let place = Place { seat, board: body.inset(0.0, 4.0), strip, items, label: None };
        Self { corner, track: None, clock, places: vec![place], rivals: cards.collect() }
    }

    /// Where attacks fly from and to. A seat that is not on show is at the clock.
    pub fn point_of(&self, seat: usize) -> Vec2 {
        let places = self.places.iter().map(|place| (place.seat, place.board));
        let mut all = places.chain(self.rivals.iter().copied());
        all.find(|(own, _)| *own == seat).map_or(self.clock.center(), |(_, rect)| rect.center())
    }
}

/// Cuts the rivals' cards from `body`: a row above the board, or a column beside it.
fn take_cards(
    body: &mut Rect,
    count: usize,
    is_class: bool,
    margin: f32,
    cx: &Context,
) -> Vec<Rect> {
    if count == 0 {
        Vec::new()
    } else if cx.shell.is_narrow() || is_class {
        body.row(CHIP).inset(margin, 0.0).middle(860.0, CHIP).columns(count)
    } else if cx.shell.size.y > cx.shell.size.x {
        let row = body.row(cx.shell.size.y * 0.16).inset(margin, 0.0);
        row.middle(count as f32 * 1.3 * row.h, row.h).columns(count)
    } else {
        let share = if count <= 2 { 0.25 } else { 0.19 };
        let mut column = body.take_right(cx.shell.size.x * share);
        column.take_right(margin);
        let height = ((column.h + GAP) / count as f32 - GAP).min(column.w * 0.86);
        column.grid(count, 1, height)
    }
}

impl Place {
    fn alone(seat: usize, mut body: Rect, has_items: bool, margin: f32, cx: &Context) -> Self {
        let (strip, items);
        if cx.shell.is_narrow() {
            items = body.take_bottom(if has_items { ITEM_HEIGHT } else { 0.0 }).inset(margin, 0.0);
            strip = body.take_bottom(ROW + 2.0).inset(margin, 1.0);
        } else {
            let foot = body.take_bottom(ITEM_HEIGHT + GAP).take_bottom(ITEM_HEIGHT);
            let mut foot = foot.inset(margin, 0.0).middle(860.0, ITEM_HEIGHT);
            items = foot.take_right(if has_items { (foot.w / 2.0).min(420.0) } else { 0.0 });
            strip = foot.inset(GAP, 4.0);
        }
        Self {
            seat,
            board: body.inset(if cx.shell.is_narrow() { 3.0 } else { margin }, 0.0),
            strip,
            items,
            label: None,
        }
    }

    fn side_by_side(seats: &[usize], mut body: Rect, has_items: bool, margin: f32) -> Vec<Self> {
        body = body.inset(margin, 0.0);
        let halves = if body.w > body.h {
            body.columns(seats.len())
        } else {
            body.grid(seats.len(), 1, (body.h - GAP) / 2.0)
        };
        let place = |(&seat, mut board): (&usize, Rect)| {
            let mut strip = board.take_bottom(ROW + 4.0).take_bottom(ROW).inset(margin / 2.0, 0.0);
            let items = strip.take_right(if has_items { 3.0 * ROW + 2.0 * GAP } else { 0.0 });
            let label = Some(board.take_top(LABEL_HEIGHT).inset(margin / 2.0, 0.0));
            Self { seat, board, strip, items, label }
        };
        seats.iter().zip(halves).map(place).collect()
    }
}
