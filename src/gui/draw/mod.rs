//! From shapes to pixels. Screens fill a [`Canvas`], which needs no window; [`Gpu`] shows it.

mod atlas;
mod canvas;
mod damage;
mod gpu;
mod mesh;
mod picture;
mod text;
mod theme;

pub use canvas::Canvas;
pub use gpu::Gpu;
pub use text::TextStyle;
pub use theme::{DARK, LIGHT, Theme, ink};
