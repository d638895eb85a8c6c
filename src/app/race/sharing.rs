//! Sending a win to a friend.

use lianliankan::internal::game::race::Ghost;

use crate::app::context::Context;

pub fn share_ghost(ghost: &Ghost, lines: Option<String>, cx: &mut Context) {
    let site = cx.system.site.as_deref().unwrap_or_default();
    let lines = lines.map(|lines| lines + "\n").unwrap_or_default();
    cx.platform.copy(&format!("{lines}{site}#{}", ghost.encode()));
}
