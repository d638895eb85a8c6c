//! Choosing the world that a level is played in. An author may use any, won or not.

use super::command::Command;
use crate::app::assets::worlds::World;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::app::widgets::world_button::draw_world;
use crate::gui::Screen;
use crate::gui::layout::Cut;
use crate::gui::widgets::Button;

pub struct WorldPicker {
    pub chosen: Option<&'static World>,
}

impl Screen<Context> for WorldPicker {
    /// A world's id.
    type Action = &'static str;

    fn route(&self, _cx: &Context) -> Route {
        Route::EditorWorld
    }

    fn view(&self, ui: &mut Ui<&'static str>) {
        let cx = ui.cx;
        let (_, body) = ui.header(cx.text("pack.choose-world"));
        ui.scroll(body, 800.0, |ui, column| {
            let (across, height) = if cx.shell.is_narrow() { (2, 112.0) } else { (4, 136.0) };
            let rects = column.grid(World::all().len(), across, height);
            for (rect, world) in rects.into_iter().zip(World::all()) {
                let button =
                    Button::new(format!("world-{}", world.id), world.name(cx.shell.language));
                let is_chosen = self.chosen.is_some_and(|chosen| chosen.id == world.id);
                ui.button(rect, button.blank().selected(is_chosen), world.id);
                draw_world(ui, rect, world, true);
            }
        });
    }

    fn act(&mut self, id: &'static str, cx: &mut Context) {
        cx.pop();
        cx.answer(Command::SetWorld(id));
    }

    fn enter(&mut self, cx: &mut Context) {
        World::all().iter().for_each(|world| cx.load_world(world));
    }
}
