//! What takes the room in the storage, with a way to free it.

use macroquad::math::Rect;

use super::backups;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::dialogs::Confirm;
use crate::gui::Screen;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::store::{Holding, HoldingKind};
use crate::text::{Message, printable};

pub enum Action {
    Export,
    AskToRemove(usize),
    Remove(Holding),
}

#[derive(Default)]
pub struct StorageScreen {
    holdings: Vec<Holding>,
}

fn name_of(holding: &Holding, cx: &Context) -> String {
    let key = match &holding.kind {
        HoldingKind::Entry(name) => return printable(name),
        HoldingKind::Draft(name) => return cx.say(&Message::new("store.draft").with("name", name)),
        HoldingKind::Games => "store.other-games",
        HoldingKind::Runs => "store.best-runs",
        HoldingKind::Grids => "store.grids",
        HoldingKind::Classes => "class.kept",
        HoldingKind::SetAside => "store.unreadable-saves",
    };
    cx.text(key).to_owned()
}

fn size_of(holding: &Holding, cx: &Context) -> String {
    cx.say(&Message::new("store.size").with("size", holding.bytes.div_ceil(1000)))
}

impl StorageScreen {
    fn draw_holding(&self, ui: &mut Ui<Action>, mut rect: Rect, index: usize) {
        let (cx, theme, holding) = (ui.cx, ui.theme, &self.holdings[index]);
        let (name, size) = (name_of(holding, cx), size_of(holding, cx));
        let label = format!("{}: {name}, {size}", cx.text("app.remove"));
        let remove = Button::new(format!("remove-{index}"), label).icon_only(icons::TRASH);
        ui.button(rect.take_right(ROW), remove, Action::AskToRemove(index));
        rect.take_right(GAP);
        ui.panel(rect);
        let mut inside = rect.inset(1.5 * GAP, GAP / 2.0);
        let mut bar = inside.take_bottom(8.0).take_top(4.0);
        let share = holding.bytes as f32 / self.holdings[0].bytes as f32;
        ui.fill(bar.take_left((bar.w * share).max(4.0)), 2.0, theme.accent);
        ui.label(&size, inside.take_right(72.0), TextStyle::caption(theme.muted).right());
        ui.excerpt(&name, inside, TextStyle::body(theme.text));
    }
}

impl Screen<Context> for StorageScreen {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::Storage
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("store.storage"));
        ui.scroll(body, 560.0, |ui, column| {
            let about = match (cx.store.has_unwritten(), self.holdings.is_empty()) {
                (true, false) => "store.full",
                (true, true) => "store.forbidden",
                (false, false) => "store.what-takes-room",
                (false, true) => "store.empty",
            };
            let style = TextStyle::body(ui.theme.text).centred();
            ui.prose(column, cx.text(about), style);
            let export = Button::new("export", cx.text("app.export")).icon(icons::EXPORT);
            ui.button(column.row(ROW), export.primary(cx.store.has_unwritten()), Action::Export);
            for (index, rect) in ui.long_grid(column, self.holdings.len(), 1, ROW + 4.0) {
                self.draw_holding(ui, rect, index);
            }
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Export => backups::export(cx),
            Action::AskToRemove(index) => {
                let holding = self.holdings[index].clone();
                let question =
                    Message::new("store.remove-question").with("name", name_of(&holding, cx));
                let remove = move |cx: &mut Context| cx.answer(Action::Remove(holding));
                cx.push(Confirm::new(cx.say(&question), cx.text("app.remove"), remove));
            }
            Action::Remove(holding) => {
                cx.store.free(&holding);
                self.enter(cx);
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.holdings = cx.store.holdings();
    }
}
