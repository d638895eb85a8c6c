//! Telling the desktop game where the game is on the web, so that its links open in a browser.

use macroquad::math::Rect;

use crate::app::context::{Context, Ui};
use crate::app::widgets::dialogs::Prompt;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, ROW};
use crate::gui::widgets::Button;
use crate::text::{Message, printable};

const LONGEST_ADDRESS: usize = 200;

/// The address among the settings. A page is at its own address, so it has no such setting.
pub fn add_site_setting<A>(ui: &mut Ui<A>, column: &mut Rect, ask: A) {
    let cx = ui.cx;
    if cx.system.site.is_none() {
        let label = cx.site().map_or(cx.text("share.set-site").to_owned(), printable);
        ui.caption(column, cx.text("share.site"));
        ui.button(column.row(ROW), Button::new("site", label).icon(icons::LINK), ask);
        let style = TextStyle::caption(ui.theme.muted);
        ui.prose(column, cx.text("share.site-about"), style);
    }
}

/// Asks for the address, and stores it in the settings.
pub fn ask_for_site(cx: &mut Context) {
    let store = |typed: String, cx: &mut Context| match tidy_address(&typed) {
        None if !typed.trim().is_empty() => {
            cx.complain(Message::new("share.not-an-address").with("text", typed.trim()));
        }
        site => cx.change_settings(|settings| settings.site = site),
    };
    cx.push(Prompt::new(cx.text("share.site"), cx.site().unwrap_or_default(), store));
}

/// The page's address, from what people type or paste: `example.org`, or a whole link to a level.
fn tidy_address(typed: &str) -> Option<String> {
    let address = typed.trim().split(['#', '?']).next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    // A server at home has a number or a port, and no certificate.
    let is_at_home = host == "localhost" || host.ends_with(|last: char| last.is_ascii_digit());
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "" if is_at_home => "http",
        "" | "https" => "https",
        "http" => "http",
        _ => return None,
    };
    let is_host = host.chars().all(|c| c.is_alphanumeric() || "-.:[]".contains(c))
        && (host.contains(['.', ':']) || host == "localhost")
        && !host.ends_with(':');
    let is_path = !path.contains(|c: char| c.is_whitespace() || c.is_control());
    (is_host && is_path && rest.len() <= LONGEST_ADDRESS)
        .then(|| format!("{scheme}://{host}/{path}"))
}

#[cfg(test)]
mod tests {
    use super::tidy_address;

    #[test]
    fn an_address_is_taken_as_people_type_it() {
        for (typed, address) in [
            (" example.org ", "https://example.org/"),
            (
                "HTTPS://example.org/games/llk/?room=abcd#llk1-AAAA",
                "https://example.org/games/llk/",
            ),
            ("http://example.org/index.html", "http://example.org/index.html"),
            ("192.168.1.5:8080", "http://192.168.1.5:8080/"),
        ] {
            assert_eq!(tidy_address(typed).as_deref(), Some(address));
        }
        for typed in ["", "my site", "games", "ftp://example.org", "C:/games", "a.org/my games"] {
            assert_eq!(tidy_address(typed), None, "{typed}");
        }
    }
}
