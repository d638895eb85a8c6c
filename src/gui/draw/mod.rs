//! From shapes to pixels. Screens fill a [`Canvas`], which needs no window; [`Renderer`] shows it.

mod atlas;
mod canvas;
mod damage;
mod mesh;
mod renderer;
mod text;
mod theme;

pub use canvas::Canvas;
pub use mesh::{MESH_INDICES, MESH_VERTICES};
pub use renderer::Renderer;
pub use text::TextStyle;
pub use theme::{Palette, Theme, Wall, WallStyle, ink};
