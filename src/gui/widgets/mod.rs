//! The widgets. A screen describes itself to a [`Ui`], which yields both its picture and its
//! controls, so what is clicked is always what is drawn.

mod button;
mod containers;
mod excerpt;
mod focus;
mod long_grid;
mod qr_code;
mod surface;
mod ui;

pub use button::Button;
pub use focus::{nearest_towards, next_in_order};
pub use qr_code::QrCode;
pub use surface::{Control, Interaction, Role, Surface, View};
pub use ui::Ui;
