//! The window's picture, kept in a texture. The window's own pixels do not outlast a frame, so
//! only here can a frame draw just what has changed.

use macroquad::math::Vec2;
use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, FilterMode, PassAction,
    Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta, ShaderSource,
    TextureParams, UniformBlockLayout, VertexAttribute, VertexFormat,
};

pub struct Picture {
    /// Draws into it.
    pub pass: RenderPass,
    /// In device pixels.
    pub size: Vec2,
    pipeline: Pipeline,
    bindings: Bindings,
}

impl Picture {
    pub fn new(backend: &mut dyn RenderingBackend) -> Self {
        let source = ShaderSource::Glsl {
            vertex: include_str!("copy.vert"),
            fragment: include_str!("copy.frag"),
        };
        let meta = ShaderMeta {
            images: vec!["picture".to_owned()],
            uniforms: UniformBlockLayout { uniforms: Vec::new() },
        };
        let shader = backend.new_shader(source, meta).expect("the shader compiles");
        let attributes = [VertexAttribute::new("in_corner", VertexFormat::Float2)];
        let pipeline = backend.new_pipeline(
            &[BufferLayout::default()],
            &attributes,
            shader,
            PipelineParams::default(),
        );
        let corners =
            BufferSource::slice::<[f32; 2]>(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);
        let indices = BufferSource::slice::<u16>(&[0, 1, 2, 0, 2, 3]);
        let pass = new_pass(backend, Vec2::ONE);
        let bindings = Bindings {
            vertex_buffers: vec![backend.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                corners,
            )],
            index_buffer: backend.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                indices,
            ),
            images: vec![backend.render_pass_texture(pass)],
        };
        Self { pass, size: Vec2::ONE, pipeline, bindings }
    }

    /// Leaves it blank.
    pub fn resize(&mut self, backend: &mut dyn RenderingBackend, size: Vec2) {
        let old = std::mem::replace(&mut self.pass, new_pass(backend, size));
        backend.delete_render_pass(old);
        (self.size, self.bindings.images[0]) = (size, backend.render_pass_texture(self.pass));
    }

    /// Copies it to the window, in one draw call.
    pub fn show(&self, backend: &mut dyn RenderingBackend) {
        backend.begin_default_pass(PassAction::Nothing);
        backend.apply_pipeline(&self.pipeline);
        backend.apply_bindings(&self.bindings);
        backend.draw(0, 6, 1);
        backend.end_render_pass();
        backend.commit_frame();
    }
}

fn new_pass(backend: &mut dyn RenderingBackend, size: Vec2) -> RenderPass {
    let texture = backend.new_render_texture(TextureParams {
        width: size.x as u32,
        height: size.y as u32,
        min_filter: FilterMode::Nearest,
        mag_filter: FilterMode::Nearest,
        ..TextureParams::default()
    });
    backend.new_render_pass(texture, None)
}
