//! A button that shows a world.

use macroquad::color::WHITE;
use macroquad::math::Rect;

use crate::app::assets::worlds::World;
use crate::app::context::Ui;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::Cut;

/// Draws the world's view and name on the blank button at `rect`.
pub fn draw_world<A>(ui: &mut Ui<A>, rect: Rect, world: &'static World, is_open: bool) {
    let (cx, theme, mut view) = (ui.cx, ui.theme, rect.inset(5.0, 6.0));
    let style = TextStyle::caption(if is_open { theme.text } else { theme.muted });
    ui.label(world.name(cx.shell.language), view.take_bottom(22.0), style.centred());
    let colours = cx.theme_of(world);
    ui.gradient(view, 9.0, colours.backdrop_top, colours.backdrop_bottom);
    if !is_open {
        ui.fill(view, 9.0, ink::NIGHT.with_alpha(0.45));
        ui.icon(icons::LOCK, view.center(), 20.0, WHITE.with_alpha(0.8));
    } else if let Some(scenery) = cx.scenery_of(world) {
        ui.scenery(scenery, view, 9.0);
    }
}
