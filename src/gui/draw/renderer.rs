//! Has macroquad draw a canvas: as meshes with one material and one texture, into a picture that
//! is kept, so that a frame draws only what has changed.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::color::WHITE;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::{FilterMode, Image, RenderTarget, draw_texture, render_target};
use macroquad::window::get_internal_gl;

use super::atlas::{self, Atlas};
use super::canvas::Canvas;
use super::damage::Summary;
use super::mesh::{self, Batch};

pub struct Renderer {
    shapes: Material,
    /// macroquad's default material would blur a large picture on a phone, and blend it besides.
    copy: Material,
    atlas: Atlas,
    /// The atlas's pixels. A render target is the one texture that macroquad can make empty.
    sprites: RenderTarget,
    /// The window's own pixels do not outlast a frame. These do.
    picture: RenderTarget,
    /// What the picture now holds.
    drawn: Summary,
}

impl Renderer {
    pub fn new() -> Self {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let premultiplied = BlendState::new(Equation::Add, BlendFactor::One, under);
        Self {
            shapes: material(include_str!("shape.frag"), Some(premultiplied)),
            copy: material(include_str!("copy.frag"), None),
            atlas: Atlas::default(),
            sprites: render_target(atlas::SIDE as u32, atlas::SIDE as u32),
            picture: render_target(1, 1),
            drawn: Summary::default(),
        }
    }

    /// Draws `canvas`, which must cover the window. The window is `size` device pixels, and `scale`
    /// of them make a layout unit. Returns the number of draw calls.
    pub fn draw(&mut self, canvas: &Canvas, size: Vec2, scale: f32) -> usize {
        let size = size.max(Vec2::ONE);
        if size != self.picture.texture.size() {
            self.picture = render_target(size.x as u32, size.y as u32);
            self.picture.texture.set_filter(FilterMode::Nearest);
            self.drawn = Summary::default();
        }
        let batches = mesh::batches(canvas, scale, &mut self.atlas);
        self.upload_sprites();
        let summary = Summary::of(&batches, size, self.atlas.generation());
        let changes = summary.changes_since(&self.drawn, size);
        self.drawn = summary;

        let whole = || Camera2D::from_display_rect(Rect::new(0.0, 0.0, size.x, size.y));
        set_camera(&Camera2D { render_target: Some(self.picture.clone()), ..whole() });
        gl_use_material(&self.shapes);
        let mut draw_calls = 0;
        for batch in &batches {
            for clip in changes.iter().filter_map(|change| change.intersect(batch.scissor(size))) {
                draw_calls += usize::from(self.draw_within(batch, clip));
            }
        }

        set_camera(&whole());
        gl_use_material(&self.copy);
        draw_texture(&self.picture.texture, 0.0, 0.0, WHITE);
        draw_calls + 1
    }

    fn upload_sprites(&mut self) {
        for ([x, y], bitmap) in self.atlas.uploads.drain(..) {
            let (width, height) = (bitmap.width as u16, bitmap.height as u16);
            let image = Image { bytes: bitmap.pixels.into_flattened(), width, height };
            let texture = &self.sprites.texture;
            texture.update_part(&image, x as i32, y as i32, width.into(), height.into());
        }
    }

    /// Returns whether the batch has anything there.
    fn draw_within(&self, batch: &Batch, clip: Rect) -> bool {
        let quads = batch.quads.iter().filter(|quad| mesh::bounds(quad).overlaps(&clip));
        let vertices: Vec<_> = quads.flatten().copied().collect();
        if vertices.is_empty() {
            return false;
        }
        let corners = (0..vertices.len() as u16).step_by(4);
        let indices = corners.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|i| first + i)).collect();
        set_scissor(Some(clip));
        draw_mesh(&Mesh { vertices, indices, texture: Some(self.sprites.texture.clone()) });
        set_scissor(None);
        true
    }
}

fn material(fragment: &str, color_blend: Option<BlendState>) -> Material {
    let source = ShaderSource::Glsl { vertex: include_str!("shape.vert"), fragment };
    let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
    load_material(source, MaterialParams { pipeline_params, ..MaterialParams::default() })
        .expect("the shaders compile")
}

/// Confines what is drawn next to `clip`.
fn set_scissor(clip: Option<Rect>) {
    // SAFETY: nothing else of macroquad's is in use until this returns.
    let mut gl = unsafe { get_internal_gl() };
    // Each draw call that is left waiting would keep a buffer of its own, of the largest size.
    gl.flush();
    gl.quad_gl.scissor(clip.map(|r| (r.x as i32, r.y as i32, r.w as i32, r.h as i32)));
}
