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
use super::damage::Summary;
use super::mesh::{self, BATCH_QUADS, Batch, Vertex};
use super::picture::Picture;

/// Everything that lives in the graphics context. If that is lost, a new one of these is all the
/// game needs.
pub struct Gpu {
    backend: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    atlas: Atlas,
    picture: Picture,
    /// What the picture now holds.
    drawn: Summary,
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
        let (pipeline, picture) = (new_pipeline(&mut *backend), Picture::new(&mut *backend));
        Self {
            backend,
            pipeline,
            bindings,
            atlas: Atlas::default(),
            picture,
            drawn: Summary::default(),
        }
    }

    /// Draws `canvas`, which must cover it, on a screen of `size` device pixels, `scale` of them to a layout unit.
    /// Returns the number of draw calls.
    pub fn draw(&mut self, canvas: &Canvas, size: Vec2, scale: f32) -> usize {
        let size = size.max(Vec2::ONE);
        if size != self.picture.size {
            self.picture.resize(&mut *self.backend, size);
            self.drawn = Summary::default();
        }
        let mut batches = mesh::batches(canvas, scale, &mut self.atlas);
        if self.atlas.overflowed {
            (self.atlas, self.drawn) = Default::default();
            batches = mesh::batches(canvas, scale, &mut self.atlas);
        }
        for ([x, y], bitmap) in self.atlas.uploads.drain(..) {
            let [x, y, width, height] = [x, y, bitmap.width, bitmap.height].map(|n| n as i32);
            let bytes = bitmap.pixels.as_flattened();
            self.backend.texture_update_part(self.bindings.images[0], x, y, width, height, bytes);
        }
        let summary = Summary::of(&batches, size);
        let regions = summary.changes_since(&self.drawn, size);
        self.drawn = summary;
        let calls = self.redraw(&batches, &regions);
        self.picture.show(&mut *self.backend);
        calls + 1
    }

    /// Draws those parts of the picture again, and returns the number of draw calls.
    fn redraw(&mut self, batches: &[Batch], regions: &[Rect]) -> usize {
        let (size, mut calls) = (self.picture.size, 0);
        self.backend.begin_pass(Some(self.picture.pass), PassAction::Nothing);
        self.backend.apply_pipeline(&self.pipeline);
        self.backend.apply_uniforms(UniformsSource::table(&size.to_array()));
        for batch in batches {
            for clip in regions.iter().filter_map(|region| region.intersect(batch.scissor(size))) {
                let quads: Vec<_> = batch
                    .quads
                    .iter()
                    .copied()
                    .filter(|quad| mesh::bounds(quad).overlaps(&clip))
                    .collect();
                if quads.is_empty() {
                    continue;
                }
                let [x, y, w, h] =
                    [clip.x, size.y - clip.bottom(), clip.w, clip.h].map(|n| n as i32);
                self.backend.apply_scissor_rect(x, y, w, h);
                self.backend
                    .buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&quads));
                self.backend.apply_bindings(&self.bindings);
                self.backend.draw(0, quads.len() as i32 * 6, 1);
                calls += 1;
            }
        }
        self.backend.end_render_pass();
        calls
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
