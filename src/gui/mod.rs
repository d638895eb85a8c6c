//! The toolkit: a canvas, text, widgets and a stack of screens. It knows nothing of the game.

pub mod art;
mod camera;
pub mod draw;
pub mod layout;
mod notice;
mod playhead;
mod shell;
mod stack;
pub mod widgets;

pub use camera::{Camera, Shot};
pub use playhead::{Playhead, Seek, Timeline};
pub use shell::Shell;
pub use stack::{Event, Gesture, Host, Navigation, Screen, Stack, Style, Wake};
