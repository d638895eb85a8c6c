//! Handing a link to someone else.

mod card;
mod levels;
mod site;

pub use card::ShareCard;
pub use levels::{file_name, share_deal, share_set};
pub use site::{add_site_setting, ask_for_site};
