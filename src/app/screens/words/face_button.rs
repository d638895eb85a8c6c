//! A button that looks like a word tile.

use macroquad::math::{Rect, vec2};

use crate::app::board::words::{can_draw, draw_face, side_look, spoken};
use crate::app::context::Ui;
use crate::app::widgets::emoji_picker::tile_over;
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Button;
use crate::level::Picture;

const LARGEST_TYPE: f32 = 18.0;

pub struct FaceButton<'a> {
    pub id: String,
    pub side: usize,
    /// `None` until it has been given one.
    pub face: Option<&'a Picture>,
}

impl FaceButton<'_> {
    pub fn add<A>(self, ui: &mut Ui<A>, rect: Rect, action: A) {
        let (cx, tile) = (ui.cx, side_look(tile_over(rect, None), self.side));
        let is_undrawable = self.face.is_some_and(|face| can_draw(face, cx.art()) == Some(false));
        let mut label = match self.face {
            Some(face) => cx.say(&spoken(face)),
            None => cx.text(["words.first-face", "words.second-face"][self.side]).to_owned(),
        };
        if is_undrawable {
            label = format!("{label}. {}", cx.text("words.undrawable"));
        }
        // The tile takes the place of the button's own shape.
        let opacity = std::mem::replace(&mut ui.opacity, 0.0);
        ui.button(rect, Button::new(self.id, &label).blank(), action);
        ui.opacity = opacity;
        match self.face {
            _ if !ui.shows(rect) => {}
            Some(face) => draw_face(ui, tile, face, LARGEST_TYPE),
            None => {
                tile.draw(ui);
                let style = TextStyle::body(ink::WALL_BOTTOM).centred();
                ui.label(&label, tile.top().inset(GAP, 0.0), style);
            }
        }
        if is_undrawable {
            let corner = vec2(rect.right() - GAP, rect.y + GAP);
            ui.disc(corner, 10.0, ink::CORAL);
            ui.icon(icons::EXCLAMATION, corner, 14.0, ink::NIGHT);
        }
    }
}
