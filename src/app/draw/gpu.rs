//! Shows a canvas with one shader and one texture.

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
    ShaderSource, TextureAccess, TextureParams, TextureSource, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat, window,
};

use super::atlas::{self, Atlas};
use super::canvas::Canvas;
use super::mesh::{self, BATCH_QUADS, Vertex};

/// Everything that lives in the graphics context. If that is lost, a new one of these is all the
/// game needs.
pub struct Gpu {
    backend: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    atlas: Atlas,
}

impl Gpu {
    pub fn new() -> Self {
        let mut backend = window::new_rendering_backend();
        let indices: Vec<u16> = (0..BATCH_QUADS as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|i| quad * 4 + i))
            .collect();
        let quads = BufferSource::empty::<[Vertex; 4]>(BATCH_QUADS);
        let side = atlas::SIDE as u32;
        let texture = TextureParams { width: side, height: side, ..TextureParams::default() };
        let bindings = Bindings {
            vertex_buffers: vec![backend.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                quads,
            )],
            index_buffer: backend.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            images: vec![backend.new_texture(TextureAccess::Static, TextureSource::Empty, texture)],
        };
        Self { pipeline: new_pipeline(&mut *backend), backend, bindings, atlas: Atlas::default() }
    }

    /// Draws `canvas` on a screen of `size` device pixels, `scale` of them to a layout unit.
    /// Returns the number of draw calls.
    pub fn draw(&mut self, canvas: &Canvas, size: Vec2, scale: f32) -> usize {
        let mut batches = mesh::batches(canvas, scale, &mut self.atlas);
        if self.atlas.overflowed {
            self.atlas = Atlas::default();
            batches = mesh::batches(canvas, scale, &mut self.atlas);
        }
        for ([x, y], bitmap) in self.atlas.uploads.drain(..) {
            let [x, y, width, height] = [x, y, bitmap.width, bitmap.height].map(|n| n as i32);
            let bytes = bitmap.pixels.as_flattened();
            self.backend.texture_update_part(self.bindings.images[0], x, y, width, height, bytes);
        }
        self.backend.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        self.backend.apply_pipeline(&self.pipeline);
        self.backend.apply_uniforms(UniformsSource::table(&size.to_array()));
        for batch in &batches {
            let clip = batch.clip.unwrap_or(Rect::new(0.0, 0.0, size.x, size.y));
            let [x, y, w, h] =
                [clip.x, size.y - clip.bottom(), clip.w, clip.h].map(|n| n.round() as i32);
            self.backend.apply_scissor_rect(x, y, w.max(0), h.max(0));
            self.backend
                .buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&batch.quads));
            self.backend.apply_bindings(&self.bindings);
            self.backend.draw(0, batch.quads.len() as i32 * 6, 1);
        }
        self.backend.end_render_pass();
        self.backend.commit_frame();
        batches.len()
    }
}

fn new_pipeline(backend: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl {
        vertex: include_str!("shape.vert"),
        fragment: include_str!("shape.frag"),
    };
    let uniforms =
        UniformBlockLayout { uniforms: vec![UniformDesc::new("screen", UniformType::Float2)] };
    let shader = backend
        .new_shader(source, ShaderMeta { images: vec!["atlas".to_owned()], uniforms })
        .expect("the shader compiles");
    let attributes = [
        VertexAttribute::new("in_place", VertexFormat::Float4),
        VertexAttribute::new("in_local", VertexFormat::Float4),
        VertexAttribute::new("in_edge", VertexFormat::Float3),
        VertexAttribute::new("in_colour", VertexFormat::Byte4),
    ];
    let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, under));
    let params = PipelineParams { color_blend, ..PipelineParams::default() };
    backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
