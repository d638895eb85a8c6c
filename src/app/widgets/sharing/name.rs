//! The player's name, which goes with their ghosts and into rooms.

use macroquad::math::Rect;

use crate::app::context::{Context, Ui};
use crate::app::widgets::dialogs::Prompt;
use crate::game::race::tidy_name;
use crate::gui::art::icons;
use crate::gui::widgets::Button;
use crate::text::Message;

/// The button `name`, which shows it.
pub fn add_name_button<A>(ui: &mut Ui<A>, rect: Rect, ask: A) {
    let (cx, name) = (ui.cx, &ui.cx.settings().name);
    let key = if name.is_empty() { "race.choose-name" } else { "race.named" };
    let label = cx.say(&Message::new(key).with("name", name));
    ui.button(rect, Button::new("name", label).icon(icons::PENCIL).quiet(), ask);
}

/// Asks for it, and stores it in the settings.
pub fn ask_for_name(cx: &mut Context) {
    let store = |typed: String, cx: &mut Context| {
        cx.change_settings(|settings| settings.name = tidy_name(&typed));
    };
    cx.push(Prompt::new(cx.text("race.your-name"), &cx.settings().name, store));
}
