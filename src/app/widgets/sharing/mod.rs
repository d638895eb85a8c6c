//! Handing a link to someone else.

mod card;
mod levels;
mod name;
mod site;

pub use card::ShareCard;
pub use levels::{file_name, share_deal, share_ghost, share_set};
pub use name::{add_name_button, ask_for_name};
pub use site::{add_site_setting, ask_for_site};
