//! Icons: SVG path data on a grid of 24, drawn with a round pen.

use macroquad::color::WHITE;
use zeno::Transform;

use super::vector::{Bitmap, Layer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon {
    path: &'static str,
    is_filled: bool,
}

impl Icon {
    pub const fn line(path: &'static str) -> Self {
        Self { path, is_filled: false }
    }

    pub const fn solid(path: &'static str) -> Self {
        Self { path, is_filled: true }
    }

    /// Only its outline.
    pub const fn hollow(self) -> Self {
        Self::line(self.path)
    }

    pub fn rasterise(self, side: usize) -> Bitmap {
        let mut layers = vec![Layer::stroke(self.path, 2.1, WHITE)];
        layers.extend(self.is_filled.then(|| Layer::fill(self.path, WHITE)));
        let scale = side as f32 / 24.0;
        Bitmap::paint(&layers, side, side, Transform::scale(scale, scale))
    }
}

pub const ARROW_DOWN: Icon = Icon::line("M12 5v14M6 13l6 6 6-6");
pub const ARROW_LEFT: Icon = Icon::line("M19 12H5M11 6l-6 6 6 6");
pub const ARROW_RIGHT: Icon = Icon::line("M5 12h14M13 6l6 6-6 6");
pub const ARROW_UP: Icon = Icon::line("M12 19V5M6 11l6-6 6 6");
pub const ARROWS_IN_X: Icon = Icon::line("M2 12h8M6 8l4 4-4 4M22 12h-8M18 8l-4 4 4 4");
pub const ARROWS_IN_Y: Icon = Icon::line("M12 2v8M8 6l4 4 4-4M12 22v-8M8 18l4-4 4 4");
pub const ARROWS_OUT_X: Icon = Icon::line("M10 12H2M6 8l-4 4 4 4M14 12h8M18 8l4 4-4 4");
pub const ARROWS_OUT_Y: Icon = Icon::line("M12 10V2M8 6l4-4 4 4M12 14v8M8 18l4 4 4-4");
pub const BUCKET: Icon =
    Icon::line("M7 2.5l10.5 10L10 20l-7.5-7.5L10 5.4M3 12.5h14M20 16q-3.5 5 0 5t0-5");
pub const CHART: Icon = Icon::line("M3 20h18M6.5 16v-5M12 16V4M17.5 16V8");
pub const CHECK: Icon = Icon::line("M5 13l4.5 4.5L19 7");
pub const CLOCK: Icon = Icon::line("M3 12a9 9 0 0 1 18 0a9 9 0 0 1-18 0M12 7v5l3 2");
pub const CLOSE: Icon = Icon::line("M6 6l12 12M18 6L6 18");
pub const COPY: Icon = Icon::line("M9 9h11v11H9zM5 15H4V4h11v1");
pub const ENDLESS: Icon = Icon::line(
    "M12 12c-2-3-3.5-4-5.5-4a4 4 0 0 0 0 8c2 0 3.5-1 5.5-4s3.5-4 5.5-4a4 4 0 0 1 0 8c-2 0-3.5-1-5.5-4",
);
pub const ERASER: Icon = Icon::line("M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7");
pub const EXCLAMATION: Icon = Icon::solid("M11.2 4.5h1.6V13h-1.6zM11.2 18h1.6v1.6h-1.6z");
pub const EXPORT: Icon = Icon::line("M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4");
pub const EYE: Icon =
    Icon::line("M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM9 12a3 3 0 0 1 6 0a3 3 0 0 1-6 0");
pub const FLASK: Icon =
    Icon::line("M8.5 3h7M10 3v6L4.5 19q-.7 2 1.5 2h12q2.2 0 1.5-2L14 9V3M7 15h10");
pub const FOLDER: Icon = Icon::line("M3 19V5h6l2 3h10v11z");
pub const FULL_SCREEN: Icon = Icon::line("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
pub const GLOBE: Icon =
    Icon::line("M3 12a9 9 0 0 1 18 0a9 9 0 0 1-18 0h18M12 3q-8 9 0 18q8-9 0-18");
pub const GRID: Icon = Icon::line("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z");
pub const HELP: Icon = Icon::line("M8 8.5a4 4 0 0 1 8 0c0 3-4 3-4 6.5M12 19.5v.1");
pub const HINT: Icon =
    Icon::line("M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4");
pub const HOME: Icon = Icon::line("M4 10.5L12 3.5l8 7V20h-5.5v-6h-5v6H4z");
pub const IMPORT: Icon = Icon::line("M12 15V4M7.5 8.5L12 4l4.5 4.5M4 16v4h16v-4");
pub const KEYBOARD: Icon = Icon::line("M2.5 6h19v12h-19zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8");
pub const LINK: Icon = Icon::line(
    "M9 15l6-6M11 6l1.5-1.5a4.95 4.95 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.95 4.95 0 0 1-7-7L6 11",
);
pub const LOCK: Icon = Icon::line("M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3");
pub const MINUS: Icon = Icon::line("M6 12h12");
pub const MIRROR_ACROSS: Icon = Icon::line("M12 3v18M3 7l5 5-5 5zM21 7l-5 5 5 5z");
pub const MIRROR_BOTH: Icon =
    Icon::line("M12 3v18M3 12h18M4 8l4-4v4zM20 8l-4-4v4zM4 16l4 4v-4zM20 16l-4 4v-4z");
pub const MIRROR_DOWN: Icon = Icon::line("M3 12h18M7 3l5 5 5-5zM7 21l5-5 5 5z");
pub const MORE: Icon = Icon::line("M4 6h16M4 12h16M4 18h16");
pub const PHOTO: Icon = Icon::line("M4 5H20V19H4ZM4 16l5-5 5 5 2-2 4 4M15.5 9h.1");
pub const PACK: Icon = Icon::line("M12 3l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 17l9 5 9-5");
pub const PAUSE: Icon = Icon::solid("M7 5.5h2v13H7zM15 5.5h2v13h-2z");
pub const PENCIL: Icon = Icon::line("M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4");
pub const PLAY: Icon = Icon::solid("M8 5.5v13l10.5-6.5z");
pub const PLUS: Icon = Icon::line("M6 12h12M12 6v12");
pub const REDO: Icon = Icon::line("M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13");
pub const RESTART: Icon = Icon::line("M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15");
pub const SAVE: Icon = Icon::line("M4 4h12l4 4v12H4zM8 4v4h6M8 20v-7h8v7");
pub const SEARCH: Icon =
    Icon::line("M4 10.5a6.5 6.5 0 0 1 13 0a6.5 6.5 0 0 1-13 0M15.5 15.5L21 21");
pub const SETTINGS: Icon = Icon::line(
    "M3 7h10M19 7h2M3 17h2M11 17h10M13 7a3 3 0 0 1 6 0a3 3 0 0 1-6 0M5 17a3 3 0 0 1 6 0a3 3 0 0 1-6 0",
);
pub const SHUFFLE: Icon =
    Icon::line("M3 7h2c7 0 5 10 12 10h4M3 17h2c7 0 5-10 12-10h4M18 4l3 3-3 3M18 14l3 3-3 3");
pub const SORT: Icon = Icon::line("M4 7h16M4 12h11M4 17h6");
pub const STAR: Icon =
    Icon::solid("M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");
pub const STEP_BACK: Icon = Icon::line("M15 6l-6 6 6 6");
pub const STEP_FORWARD: Icon = Icon::line("M9 6l6 6-6 6");
pub const STILL: Icon = Icon::line("M7 7h10v10H7z");
pub const TO_END: Icon = Icon::line("M7 6l6 6-6 6M17 6v12");
pub const TO_START: Icon = Icon::line("M17 6l-6 6 6 6M7 6v12");
pub const TRASH: Icon = Icon::line("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
pub const UNDO: Icon = Icon::line("M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11");
pub const UNFOLD: Icon = Icon::line("M6 9l6 6 6-6");
pub const WARNING: Icon = Icon::line("M12 3.5L2.5 20h19zM12 10v4M12 17v.1");
