//! The campaign's chapters and levels, with their stars.

use lianliankan::internal::game::campaign::{self, Stage};
use lianliankan::internal::game::{Mode, Place};
use lianliankan::internal::store::{Record, Unfinished};
use lianliankan::internal::text::Message;
use macroquad::math::{Rect, vec2};

use crate::app::board_view::thumbnail;
use crate::app::context::{Context, Ui};
use crate::app::play::resume_or_start;
use crate::app::results::{best_results, draw_unfinished_badge};
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN};
use crate::gui::widgets::Button;

#[derive(Default)]
pub struct CampaignMap {
    unfinished: Unfinished,
}

/// What sets a level's tile apart.
#[derive(Clone, Copy)]
struct Highlights {
    is_next: bool,
    is_unfinished: bool,
}

fn record(stage: &Stage, cx: &Context) -> Option<Record> {
    cx.progress.record_of(&Mode::Campaign(stage.id.to_owned()))
}

pub fn stars_earned(stages: &[Stage], cx: &Context) -> usize {
    stages
        .iter()
        .filter_map(|stage| record(stage, cx))
        .map(|record| usize::from(record.stars))
        .sum()
}

fn draw_star_count(ui: &mut Ui<usize>, mut rect: Rect, stages: &[Stage]) {
    let text = format!("{} / {}", stars_earned(stages, ui.cx), 3 * stages.len());
    let style = TextStyle::body(ui.theme.muted).bold();
    ui.label(&text, rect.take_right(style.width(&text) + 1.0), style);
    ui.icon(icons::STAR, rect.take_right(28.0).center(), 18.0, ink::GOLD);
}

/// `first` is the index of the chapter's first level.
fn draw_chapter(
    ui: &mut Ui<usize>,
    column: &mut Rect,
    stages: &[Stage],
    first: usize,
    highlights: impl Fn(usize) -> Highlights,
) {
    let (cx, theme) = (ui.cx, ui.theme);
    let mut heading = column.take_top(40.0).inset(2.0, 0.0);
    draw_star_count(ui, heading.take_right(100.0), stages);
    ui.label(
        cx.text(&format!("campaign.chapter.{}", stages[0].chapter())),
        heading,
        TextStyle::heading(theme.text),
    );
    let (across, gap) = match column.w {
        900.0.. => (8, GAP),
        340.0.. => (4, 0.0),
        _ => (3, 0.0),
    };
    let height = ((column.w / across as f32) * 0.62).min(96.0) + 70.0;
    let rects: Vec<Rect> = column
        .grid(stages.len(), across, height)
        .iter()
        .map(|rect| rect.inset(gap / 2.0, 0.0))
        .collect();
    for (pair, stage) in rects.windows(2).zip(stages).filter(|(pair, _)| pair[0].x < pair[1].x) {
        let colour =
            if record(stage, cx).is_some() { ink::GOLD } else { theme.muted.with_alpha(0.3) };
        ui.line(pair[0].center(), pair[1].center(), 5.0, colour);
    }
    for ((rect, stage), index) in rects.into_iter().zip(stages).zip(first..) {
        draw_stage(ui, rect, stage, index, highlights(index));
    }
    column.take_top(MARGIN);
}

fn draw_stage(ui: &mut Ui<usize>, rect: Rect, stage: &Stage, index: usize, highlights: Highlights) {
    let Highlights { is_next, is_unfinished } = highlights;
    let (cx, theme, record) = (ui.cx, ui.theme, record(stage, ui.cx));
    let name = cx.text(&format!("campaign.level.{}", stage.id));
    let stars = record.map_or(0, |record| record.stars);
    let spoken = cx.say(&Message::new("app.stars").with("earned", stars).with("all", 3));
    let best = record.map(|record| best_results(record, cx)).unwrap_or_default();
    let state = if is_unfinished { cx.text("play.unfinished") } else { "" };
    let button = Button::new(
        format!("level-{}", index + 1),
        format!("{}, {name}, {spoken} {best} {state}", index + 1),
    );
    ui.button(rect, button.blank().primary(is_next), index);
    if !ui.shows(rect) {
        return;
    }
    let (colour, faint) =
        if is_next { (ink::ON_GOLD, ink::ON_GOLD) } else { (theme.text, theme.muted) };
    let mut inside = rect.inset(5.0, 5.0);
    let mut foot = inside.take_bottom(22.0).inset(3.0, 0.0).offset(vec2(0.0, -2.0));
    let title = inside.take_bottom(40.0).inset(-2.0, 0.0);
    let style = TextStyle::caption(colour).bold().centred();
    if style.wraps_whole(name, title.w) && style.height(name, title.w) <= title.h {
        ui.paragraph(name, title.middle(title.w, style.height(name, title.w)), style);
    } else {
        ui.label(name, title, style);
    }
    thumbnail(ui, theme, inside, &stage.level.shape);
    if !is_next {
        ui.stars(foot.take_right(44.0).center(), 14.0, stars);
    }
    ui.label(&(index + 1).to_string(), foot, TextStyle::caption(faint));
    if is_unfinished {
        draw_unfinished_badge(ui, rect);
    }
}

impl Screen<Context> for CampaignMap {
    /// The level to play.
    type Action = usize;

    fn name(&self) -> &'static str {
        "campaign"
    }

    fn view(&self, ui: &mut Ui<usize>) {
        let (cx, stages) = (ui.cx, campaign::stages());
        let (bar, body) = ui.header(cx.text("app.campaign"));
        draw_star_count(ui, bar, stages);
        // The map opens at the level after the furthest one won, or at the first gap before it.
        let is_won = |stage: &Stage| record(stage, cx).is_some();
        let after_furthest = stages.iter().rposition(is_won).map_or(0, |index| index + 1);
        let next = Some(after_furthest)
            .filter(|index| *index < stages.len())
            .or_else(|| stages.iter().position(|stage| !is_won(stage)));
        let highlights = |index: usize| Highlights {
            is_next: next == Some(index),
            is_unfinished: self.unfinished.has(&Place::Campaign(stages[index].id.to_owned())),
        };
        ui.scroll(body, 1120.0, |ui, column| {
            let mut first = 0;
            for chapter in stages.chunk_by(|a, b| a.chapter() == b.chapter()) {
                draw_chapter(ui, column, chapter, first, highlights);
                first += chapter.len();
            }
        });
    }

    fn act(&mut self, index: usize, cx: &mut Context) {
        resume_or_start(&Mode::Campaign(campaign::stages()[index].id.to_owned()), cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.unfinished = cx.store.unfinished();
    }
}
