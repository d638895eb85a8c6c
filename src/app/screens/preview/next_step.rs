//! What both previews share: the reading so far, and what becomes of it.

use macroquad::math::Rect;

use crate::app::context::{Context, Ui};
use crate::app::level_files::Remarks;
use crate::app::route::Route;
use crate::app::screens::file_report::play_set;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::level::{LevelError, LevelFile, LevelSet};
use crate::platform::OpenedFile;

pub const WIDTH: f32 = 640.0;

pub type OnAccept = Box<dyn Fn(LevelSet, &mut Context)>;

/// What becomes of the file once the player accepts its reading.
pub struct NextStep {
    pub file: OpenedFile,
    /// With none, it is played.
    pub on_accept: Option<OnAccept>,
}

impl NextStep {
    pub fn is_play(&self) -> bool {
        self.on_accept.is_none()
    }

    pub fn button(&self, is_enabled: bool, cx: &Context) -> Button {
        let button = if self.is_play() {
            Button::new("play", cx.text("preview.play")).icon(icons::PLAY)
        } else {
            Button::new("accept", cx.text("app.ok")).icon(icons::CHECK)
        };
        button.primary(is_enabled).enabled(is_enabled)
    }

    pub fn take(&self, reading: &Reading, cx: &mut Context) {
        let Ok((set, remarks)) = reading else { return };
        if let Some(on_accept) = &self.on_accept {
            cx.pop();
            on_accept(set.clone(), cx);
        } else {
            play_set(&self.file, set.clone(), None, remarks.clone(), cx);
        }
    }

    pub fn route(&self, is_word_list: bool) -> Route {
        Route::Preview { is_word_list, is_from_address: self.file.is_from_address }
    }
}

/// The levels as the player's choices now give them, and their warnings.
pub type Reading = Result<(LevelSet, Remarks), LevelError>;

pub fn reading(loaded: Result<LevelFile, LevelError>) -> Reading {
    let (file, mut remarks) = (loaded?, Remarks::default());
    let warnings = file.levels.iter().flatten().flat_map(|loaded| &loaded.warnings);
    warnings.for_each(|warning| remarks.warn(warning.clone()));
    Ok((file.into_set()?, remarks))
}

/// Takes the row for the buttons from the bottom of `body`. Notices stay above it.
pub fn take_footer<A>(ui: &mut Ui<A>, body: &mut Rect) -> Rect {
    let footer = body.take_bottom(ROW + 2.5 * GAP).inset(MARGIN, 0.0);
    ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
    footer.middle(footer.w.min(WIDTH), ROW)
}

pub fn problem_style<A>(ui: &Ui<A>) -> TextStyle {
    TextStyle::body(ui.theme.bad).bold()
}
