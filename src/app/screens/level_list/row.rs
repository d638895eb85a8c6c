//! One row of the list: a level or a pack, with its tools.

use macroquad::math::Rect;

use super::listed::{Listed, Origin};
use crate::app::board::thumbnail;
use crate::app::context::Ui;
use crate::app::widgets::results::{best_results, draw_unfinished_badge};
use crate::draft::MAX_DRAFT_LEVELS;
use crate::game::level_key;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::level::Level;
use crate::text::{Message, printable};

pub const HEIGHT: f32 = 2.0 * ROW;

/// The buttons of a row.
#[derive(Clone, Copy)]
pub enum Tool {
    /// Plays a level, or shows the levels of a pack.
    Open,
    Share,
    Edit,
    Remove,
}

pub struct Row<'a> {
    /// Ends the id of each of its buttons.
    pub number: usize,
    pub listed: &'a Listed,
    /// The place of its level, or `None` if the row stands for a whole pack.
    pub index: Option<usize>,
    pub is_removable: bool,
    /// Whether a game of its level waits to be resumed.
    pub is_unfinished: bool,
}

impl Row<'_> {
    fn level(&self) -> Option<&Level> {
        Some(&self.listed.entry.set.levels[self.index?])
    }

    pub fn draw<A>(&self, ui: &mut Ui<A>, mut rect: Rect, action: impl Fn(Tool) -> A) {
        let (cx, set) = (ui.cx, &self.listed.entry.set);
        let name = self.level().map_or(&set.name, |level| &level.name);
        let is_word_list = set.levels[0].words.is_some();
        let mut tools = vec![("share", "play.share", icons::LINK, Tool::Share)];
        if self.index.is_some() || set.levels.len() <= MAX_DRAFT_LEVELS || is_word_list {
            tools.push(("edit", "editor.edit", icons::PENCIL, Tool::Edit));
        }
        if self.is_removable {
            tools.push(("remove", "app.remove", icons::TRASH, Tool::Remove));
        }
        let mut side = rect.take_right(tools.len().div_ceil(2) as f32 * (ROW + GAP / 2.0));
        let mut label = printable(name);
        if let Some(origin) = self.origin_key() {
            label = format!("{label}, {}", cx.text(origin));
        }
        if self.is_unfinished {
            label = format!("{label}, {}", cx.text("store.unfinished"));
        }
        let main = Button::new(format!("level-{}", self.number), label).blank();
        ui.button(rect, main, action(Tool::Open));
        for pair in tools.chunks(2) {
            let mut stack = side.take_left(ROW + GAP / 2.0).take_right(ROW);
            let height = (stack.h + GAP / 2.0) / pair.len() as f32 - GAP / 2.0;
            for &(id, key, icon, tool) in pair {
                let button = Button::new(format!("{id}-{}", self.number), cx.text(key));
                ui.button(stack.take_top(height), button.icon_only(icon), action(tool));
                stack.take_top(GAP / 2.0);
            }
        }
        if ui.shows(rect) {
            self.draw_face(ui, Rect { h: rect.h - 3.0, ..rect }.inset(GAP, GAP), name);
        }
        if self.is_unfinished {
            draw_unfinished_badge(ui, rect);
        }
    }

    fn origin_key(&self) -> Option<&'static str> {
        match self.listed.origin {
            Origin::Here => None,
            Origin::Received => Some("pack.received"),
            Origin::Deal { .. } => Some("pack.received-deal"),
        }
    }

    /// A ribbon across the foot of the picture.
    fn draw_origin<A>(&self, ui: &mut Ui<A>, mut picture: Rect) {
        let Some(text) = self.origin_key().map(|key| ui.cx.text(key)) else { return };
        let colour = if self.listed.origin == Origin::Received { ink::SKY } else { ink::GOLD };
        let ribbon = picture.take_bottom(20.0).inset(-2.0, 0.0);
        ui.fill(ribbon, 8.0, colour);
        ui.label(text, ribbon.inset(2.0, 0.0), TextStyle::caption(ink::NIGHT).bold().centred());
    }

    fn draw_face<A>(&self, ui: &mut Ui<A>, mut inside: Rect, name: &str) {
        let (cx, theme, Listed { entry, won, origin }) = (ui.cx, ui.theme, self.listed);
        let set = &entry.set;
        let picture = inside.take_left((inside.w * 0.28).min(104.0));
        thumbnail(ui, theme, picture, &self.level().unwrap_or(&set.levels[0]).shape);
        self.draw_origin(ui, picture);
        inside.take_left(if cx.shell.is_narrow() { GAP } else { 1.5 * GAP });
        let mut title = inside.take_top(30.0);
        title.take_right(if self.is_unfinished { 20.0 } else { 0.0 });
        ui.label(name, title, TextStyle::body(theme.text).bold());
        let (caption, mut line) = (TextStyle::caption(theme.muted), inside.take_top(20.0));
        let Some((index, level)) = self.index.zip(self.level()) else {
            let about = Message::new("app.pack-about").with("count", set.levels.len());
            ui.label(&cx.say(&about.with("won", won)), line, caption);
            return ui.excerpt(set.cover.author.as_deref().unwrap_or_default(), inside, caption);
        };
        let record = cx.store.progress().record(&level_key(&entry.id, index, level));
        ui.stars(line.take_left(46.0).center(), 14.0, record.map_or(0, |record| record.stars));
        let author = level.author.as_ref().map(|author| format!(" · {author}")).unwrap_or_default();
        ui.label(&format!("  {}×{}{author}", level.shape.cols, level.shape.rows), line, caption);
        let best = match (record, origin) {
            (None, Origin::Deal { to_beat: Some(score) }) => {
                Some(cx.say(&Message::new("pack.to-beat").with("score", score)))
            }
            _ => record.map(|best| best_results(best, cx)),
        };
        ui.label(best.as_deref().unwrap_or(cx.text("app.no-best")), inside, caption);
    }
}
