//! A QR code, for a phone's camera to read off the screen.

use macroquad::color::{BLACK, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use qrcodegen::QrCodeEcc;

use crate::gui::draw::Canvas;
use crate::gui::layout::around;

/// The blank modules that the standard wants on each side.
const QUIET_ZONE: f32 = 4.0;

/// Make it once and keep it: a long text takes milliseconds.
pub struct QrCode {
    /// Modules along a side.
    side: f32,
    /// The dark modules, joined along rows and again along columns so that no seam shows.
    bars: Vec<Rect>,
}

impl QrCode {
    /// `None` if `text` is longer than the 2,953 bytes that a code can hold.
    pub fn new(text: &str) -> Option<Self> {
        // A screen is never torn or smudged, so larger modules help more than error correction.
        let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let (side, mut bars) = (code.size(), Vec::new());
        for line in 0..side {
            let across = dark_runs(side, &|x| code.get_module(x, line));
            let down = dark_runs(side, &|y| code.get_module(line, y));
            let line = line as f32;
            bars.extend(across.into_iter().map(|(x, length)| Rect::new(x, line, length, 1.0)));
            let long = down.into_iter().filter(|(_, length)| *length > 1.0);
            bars.extend(long.map(|(y, length)| Rect::new(line, y, 1.0, length)));
        }
        Some(Self { side: side as f32, bars })
    }

    /// Draws it in the middle of `rect`. It is black on white in any theme, as scanners need.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let paper = around(rect.center(), Vec2::splat(rect.size().min_element()));
        let fitting = paper.w / (self.side + 2.0 * QUIET_ZONE);
        // Whole pixels keep the edges sharp.
        let module = if fitting >= 2.0 { fitting.floor() } else { fitting };
        let corner = (paper.center() - self.side * module / 2.0).round();
        canvas.fill(paper, (2.0 * module).min(14.0), WHITE);
        for bar in &self.bars {
            let (at, size) = (corner + bar.point() * module, vec2(bar.w, bar.h) * module);
            canvas.fill(Rect::new(at.x, at.y, size.x, size.y), 0.0, BLACK);
        }
    }
}

/// The start and the length of each run of dark modules in a line.
fn dark_runs(side: i32, is_dark: &dyn Fn(i32) -> bool) -> Vec<(f32, f32)> {
    let starts = (0..side).filter(|&at| is_dark(at) && !is_dark(at - 1));
    starts.map(|at| (at as f32, (at..side).take_while(|&at| is_dark(at)).count() as f32)).collect()
}
