//! Choosing the world of quick play, from those whose chapters are won.

use macroquad::math::Rect;

use super::world_button::draw_world;
use crate::app::assets::worlds::World;
use crate::app::context::{Context, Ui};
use crate::game::campaign;
use crate::gui::layout::Cut;
use crate::gui::widgets::Button;
use crate::text::Message;

/// Asks for the scenery of every open world.
pub fn load(cx: &mut Context) {
    for world in World::all() {
        if world.is_open(cx.store.progress()) {
            cx.load_world(world);
        }
    }
}

pub fn add<A>(ui: &mut Ui<A>, column: &mut Rect, action: fn(&'static World) -> A) {
    let cx = ui.cx;
    let chosen = World::of_quick_play(cx.settings(), cx.store.progress());
    ui.caption(column, cx.text("world.choose"));
    let rects = column.grid(World::all().len(), if column.w < 340.0 { 3 } else { 4 }, 84.0);
    for (rect, world) in rects.into_iter().zip(World::all()) {
        let (name, is_open) = (world.name(cx.shell.language), world.is_open(cx.store.progress()));
        let locked = cx.say(&Message::new("world.still-locked").with("world", name));
        let button =
            Button::new(format!("world-{}", world.id), if is_open { name } else { &locked });
        ui.button(rect, button.blank().selected(world.id == chosen.id), action(world));
        draw_world(ui, rect, world, is_open);
    }
}

/// Takes `world` if it is open, and else says what opens it.
pub fn choose(world: &World, cx: &mut Context) {
    let stage = campaign::stages().iter().find(|stage| World::of_stage(stage.id).id == world.id);
    if world.is_open(cx.store.progress()) {
        cx.change_settings(|settings| settings.quick_world = Some(world.id.to_owned()));
    } else if let Some(stage) = stage {
        let chapter = cx.text(&format!("campaign.chapter.{}", stage.chapter()));
        cx.inform(Message::new("world.locked").with("chapter", chapter));
    }
}
