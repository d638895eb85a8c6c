//! Choosing one emoji, and the parts of that which the picture picker shares.

use macroquad::math::{Rect, vec2};

use crate::app::assets::{Part, Status};
use crate::app::board::Tile;
use crate::app::board::faces::Face;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::gui::Screen;
use crate::gui::art::{ArtPart, icons};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::level::Picture;

/// Each of Unicode's groups, and its sign.
pub const GROUPS: [(&str, char); 9] = [
    ("smileys", '😀'),
    ("people", '👋'),
    ("nature", '🐼'),
    ("food", '🍎'),
    ("travel", '🚗'),
    ("activities", '🎲'),
    ("objects", '🔔'),
    ("symbols", '🔷'),
    ("flags", '🚩'),
];
const WIDEST: f32 = 720.0;

/// How many finger-sized cells fit across.
pub fn across(width: f32) -> usize {
    (((width + GAP) / (ROW + GAP - 2.0)) as usize).max(1)
}

/// The emoji of a group. Until they are here, `column` says why, and may offer to `retry`.
pub fn members<A>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    group: usize,
    retry: A,
) -> Option<Vec<&'static str>> {
    let (cx, members) = (ui.cx, ui.cx.art().emoji.group(group));
    match members {
        Some(_) => {}
        None if cx.assets.status(Part::Art(ArtPart::EmojiGroups)) == Some(Status::Failed) => {
            let style = TextStyle::body(ui.theme.text);
            ui.prose(column, cx.text("picture.not-loaded"), style);
            let button = Button::new("retry", cx.text("picture.retry")).icon(icons::RESTART);
            ui.button(column.row(ROW), button, retry);
        }
        None => ui.caption(column, cx.text("picture.loading")),
    }
    members
}

/// The tab of a group of emoji, or else of the letters.
pub fn add_tab<A>(ui: &mut Ui<A>, rect: Rect, group: Option<usize>, is_shown: bool, action: A) {
    let id = format!("group-{}", group.map_or("letters", |group| GROUPS[group].0));
    let button = Button::new(&id, ui.cx.text(&format!("picture.{id}"))).blank();
    ui.button(rect, button.selected(is_shown), action);
    let (centre, style) = (rect.center() - vec2(0.0, 1.5), TextStyle::body(ui.theme.text));
    match group {
        Some(group) => ui.picture(Face::Picture(GROUPS[group].1), centre, 26.0, 1.0),
        None => ui.text("Aa", centre, style.bold().centred()),
    }
}

/// A tile that covers its button.
pub fn tile_over(rect: Rect, face: Option<Face>) -> Tile {
    Tile::new(face, rect.center(), rect.size() + vec2(3.0, 4.0))
}

pub enum Action {
    Show(usize),
    Choose(&'static str),
    Retry,
}

type OnChoice = Box<dyn Fn(Picture, &mut Context)>;

pub struct EmojiPicker {
    group: usize,
    on_choice: OnChoice,
}

impl EmojiPicker {
    /// It closes, and then calls `on_choice`.
    pub fn new(on_choice: impl Fn(Picture, &mut Context) + 'static) -> Self {
        // Animals and food are what word lists most often show.
        Self { group: 2, on_choice: Box::new(on_choice) }
    }
}

impl Screen<Context> for EmojiPicker {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Emoji
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, count) = (ui.cx, GROUPS.len());
        let (_, mut body) = ui.header(cx.text("words.emoji"));
        let mut tabs = body.inset(MARGIN, 0.0).middle(WIDEST, body.h);
        let per_row = if across(tabs.w) >= count { count } else { count.div_ceil(2) };
        for (index, rect) in tabs.grid(count, per_row, ROW).into_iter().enumerate() {
            add_tab(ui, rect, Some(index), index == self.group, Action::Show(index));
        }
        body.take_top(tabs.y - body.y);
        ui.scroll(body, WIDEST, |ui, column| {
            let members = members(ui, column, self.group, Action::Retry).unwrap_or_default();
            for (index, rect) in ui.long_grid(column, members.len(), across(column.w), ROW) {
                let (text, rect) = (members[index], rect.middle(ROW, ROW));
                let button = Button::new(format!("pick-{text}"), text).blank();
                ui.button(rect, button, Action::Choose(text));
                // Drawing an emoji has its part fetched.
                if ui.shows(rect) {
                    tile_over(rect, Some(Face::of(&Picture::Text(text.to_owned()), cx.art())))
                        .draw(ui);
                }
            }
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Show(group) => {
                self.group = group;
                cx.scroll_to_top();
            }
            Action::Choose(emoji) => {
                cx.pop();
                (self.on_choice)(Picture::Text(emoji.to_owned()), cx);
            }
            Action::Retry => cx.assets.forget_failures(),
        }
    }
}
