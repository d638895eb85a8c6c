//! Which parts of the window differ from the last frame. Without a graphics card every pixel drawn
//! is processor time, and most frames change a few tiles or nothing.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::models::Vertex;

use super::mesh::{self, Batch};

const ACROSS: usize = 32;
/// Few, since each run of changed bands costs a draw call.
const BANDS: usize = 8;

/// For each cell of a coarse grid over the window, a hash of what is drawn there, in order.
#[derive(Default)]
pub struct Summary([[u64; ACROSS]; BANDS]);

fn cell_size(window: Vec2) -> Vec2 {
    (window / vec2(ACROSS as f32, BANDS as f32)).ceil().max(Vec2::ONE)
}

fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// All of a vertex, for hashing.
fn words(Vertex { position, uv, color, normal }: &Vertex) -> [u32; 10] {
    let [x, y, z] = position.to_array().map(f32::to_bits);
    let [left, top] = uv.to_array().map(f32::to_bits);
    let [width, height, radius, blur] = normal.to_array().map(f32::to_bits);
    [x, y, z, left, top, u32::from_le_bytes(*color), width, height, radius, blur]
}

impl Summary {
    /// The same quad shows another sprite in another `atlas_generation`.
    pub fn of(batches: &[Batch], window: Vec2, atlas_generation: u64) -> Self {
        let (mut cells, cell) = ([[1 + atlas_generation; ACROSS]; BANDS], cell_size(window));
        let span = |low: f32, high: f32, side: f32, count: usize| -> Range<usize> {
            ((low / side) as usize).min(count)..((high / side).ceil() as usize).min(count)
        };
        for batch in batches {
            let clip = batch.scissor(window);
            let of_clip = [clip.x, clip.y, clip.w, clip.h].map(f32::to_bits);
            for quad in &batch.quads {
                let Some(rect) = mesh::bounds(quad).intersect(clip) else { continue };
                let words = quad.iter().flat_map(words).chain(of_clip);
                let hash = words.fold(1, |hash, word| mix(hash, word.into()));
                for band in &mut cells[span(rect.y, rect.bottom(), cell.y, BANDS)] {
                    for held in &mut band[span(rect.x, rect.right(), cell.x, ACROSS)] {
                        *held = mix(*held, hash);
                    }
                }
            }
        }
        Self(cells)
    }

    /// Rectangles in whole pixels that cover every change since `before`. Nothing matches the
    /// default summary.
    pub fn changes_since(&self, before: &Self, window: Vec2) -> Vec<Rect> {
        let cell = cell_size(window);
        let mut regions: Vec<Rect> = Vec::new();
        for (band, (now, then)) in self.0.iter().zip(&before.0).enumerate() {
            let changed = (0..ACROSS).filter(|column| now[*column] != then[*column]);
            let rects = changed.map(|column| {
                Rect::new(column as f32 * cell.x, band as f32 * cell.y, cell.x, cell.y)
            });
            match (rects.reduce(Rect::combine_with), regions.last_mut()) {
                (Some(rect), Some(above)) if above.bottom() >= rect.y => {
                    *above = above.combine_with(rect);
                }
                (rect, _) => regions.extend(rect),
            }
        }
        regions
    }
}

#[cfg(test)]
mod tests {
    use macroquad::color::{BLUE, Color, RED};

    use super::super::Canvas;
    use super::super::atlas::Atlas;
    use super::*;

    const WINDOW: Vec2 = vec2(1280.0, 800.0);
    const SPOT: Rect = Rect { x: 500.0, y: 290.0, w: 60.0, h: 60.0 };

    fn summary(clip: Option<Rect>, spots: &[(Rect, Color)]) -> Summary {
        let mut canvas = Canvas::new(std::rc::Rc::default());
        canvas.fill(Rect::new(-9.0, -9.0, 2000.0, 2000.0), 0.0, BLUE);
        canvas.set_clip(clip);
        for (rect, colour) in spots {
            canvas.fill(*rect, 4.0, *colour);
        }
        Summary::of(&mesh::batches(&canvas, 1.0, &mut Atlas::default()), WINDOW, 0)
    }

    #[test]
    fn the_first_frame_is_all_new_and_the_same_again_is_not() {
        let frame = summary(None, &[(SPOT, RED)]);
        assert_eq!(
            frame.changes_since(&Summary::default(), WINDOW),
            [Rect::new(0.0, 0.0, 1280.0, 800.0)]
        );
        assert_eq!(summary(None, &[(SPOT, RED)]).changes_since(&frame, WINDOW), []);
    }

    #[test]
    fn all_is_drawn_again_once_the_atlas_has_been_cleared() {
        let [before, after] = [0, 1].map(|generation| Summary::of(&[], WINDOW, generation));
        assert_eq!(after.changes_since(&before, WINDOW), [Rect::new(0.0, 0.0, 1280.0, 800.0)]);
    }

    #[test]
    fn any_change_is_covered_by_a_small_region() {
        let before = summary(None, &[(SPOT, RED), (SPOT, BLUE)]);
        let removed = summary(None, &[]);
        let reordered = summary(None, &[(SPOT, BLUE), (SPOT, RED)]);
        let nudged = summary(None, &[(SPOT, RED), (SPOT.offset(vec2(0.25, 0.0)), BLUE)]);
        let clipped = summary(Some(Rect { w: 59.0, ..SPOT }), &[(SPOT, RED), (SPOT, BLUE)]);
        for after in [removed, reordered, nudged, clipped] {
            assert_eq!(
                after.changes_since(&before, WINDOW),
                [Rect::new(480.0, 200.0, 120.0, 200.0)]
            );
        }
    }
}
