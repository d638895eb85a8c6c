//! Choosing the world that a level is played in. An author may use any, won or not.

use super::command::Command;
use crate::app::assets::worlds::World;
use crate::app::context::{Context, Ui};
use crate::app::widgets::dialogs::Answer;
use crate::app::widgets::world_button::draw_world;
use crate::gui::Screen;
use crate::gui::layout::Cut;
use crate::gui::widgets::Button;

pub struct WorldPicker {
    chosen: Option<&'static World>,
    answer: Answer<Command>,
}

impl WorldPicker {
    pub fn new(chosen: Option<&'static World>, answer: &Answer<Command>) -> Self {
        Self { chosen, answer: answer.clone() }
    }
}

impl Screen<Context> for WorldPicker {
    /// A world's id.
    type Action = &'static str;

    fn name(&self) -> &'static str {
        "editor-world"
    }

    fn view(&self, ui: &mut Ui<&'static str>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("pack.choose-world"));
        ui.scroll(body, 800.0, |ui, column| {
            let (across, height) = if cx.is_narrow() { (2, 112.0) } else { (4, 136.0) };
            let rects = column.grid(World::all().len(), across, height);
            for (rect, world) in rects.into_iter().zip(World::all()) {
                let button = Button::new(format!("world-{}", world.id), world.name(cx.language));
                let is_chosen = self.chosen.is_some_and(|chosen| chosen.id == world.id);
                ui.button(rect, button.blank().selected(is_chosen), world.id);
                draw_world(ui, rect, world, true);
            }
        });
    }

    fn act(&mut self, id: &'static str, cx: &mut Context) {
        self.answer.give(Command::SetWorld(id));
        cx.pop();
    }

    fn enter(&mut self, cx: &mut Context) {
        World::all().iter().for_each(|world| cx.load_world(world));
    }
}
