//! Handing a link to someone else.

mod card;
mod site;

pub use card::ShareCard;
pub use site::{add_site_setting, ask_for_site};
