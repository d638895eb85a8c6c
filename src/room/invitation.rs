//! A room's code, and the link that holds it.

use crate::text::Message;

const PARAMETER: &str = "room=";

/// 4 to 32 letters and digits. Their case means nothing, since people read codes aloud.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    /// Reads one.
    pub fn parse(text: &str) -> Result<Self, Message> {
        if (4..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            Ok(Self(text.to_ascii_uppercase()))
        } else {
            Err(Message::new("room.bad-code").with("code", text))
        }
    }

    /// A new one, with no vowels to spell a word and no signs that look alike.
    pub fn from_random(random: u64) -> Self {
        const SIGNS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ34679";
        let base = SIGNS.len() as u64;
        Self(
            (0..6).map(|place| SIGNS[(random / base.pow(place) % base) as usize] as char).collect(),
        )
    }

    /// In capitals.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A room, and the site whose server holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The page's address, with no query.
    site: String,
    code: Code,
}

impl Invitation {
    /// The room `code` at `site`, which must be a web address.
    pub fn new(site: Option<&str>, code: Code) -> Result<Self, Message> {
        let site = site.and_then(|site| site.split(['?', '#']).next());
        let site = site.filter(|site| site.starts_with("http://") || site.starts_with("https://"));
        Ok(Self { site: site.ok_or_else(|| Message::new("room.no-site"))?.to_owned(), code })
    }

    /// The room that a link in `text` leads to, if there is such a link. One with nothing before
    /// its `?` is at `own_site`.
    pub fn find(text: &str, own_site: Option<&str>) -> Option<Result<Self, Message>> {
        let (site, value) = text.split_whitespace().find_map(|word| {
            let (site, query) = word.split('#').next()?.split_once('?')?;
            Some((site, query.split('&').find_map(|part| part.strip_prefix(PARAMETER))?))
        })?;
        // A link in a sentence has punctuation round it, and in Chinese no space.
        let end = value.find(|c: char| ".,;:!?)]>\"'，。；！？）」”".contains(c));
        let code = Code::parse(&value[..end.unwrap_or(value.len())]);
        let site = match site.find("http://").or_else(|| site.find("https://")) {
            Some(start) => Some(site[start..].to_owned()),
            None if site.is_empty() => own_site.map(str::to_owned),
            // As an address bar shows it. Only a home network's addresses have a port.
            None if site.contains(':') => Some(format!("http://{site}")),
            None => Some(format!("https://{site}")),
        };
        Some(code.and_then(|code| Self::new(site.as_deref(), code)))
    }

    /// Whether `text` holds a link that is meant for a room. It may still be damaged.
    pub fn is_in(text: &str) -> bool {
        Self::find(text, None).is_some()
    }

    /// The room's code.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// What to send to a friend.
    pub fn link(&self) -> String {
        format!("{}?{PARAMETER}{}", self.site, self.code.0)
    }

    /// The site's host, with its port.
    pub fn host(&self) -> &str {
        self.site.split('/').nth(2).unwrap_or_default()
    }

    /// The address of its WebSocket, which is beside the page.
    pub fn socket_url(&self) -> String {
        let is_page = |(_, last): &(&str, &str)| last.is_empty() || last.contains(".htm");
        let beside = self.site.rsplit_once('/').filter(is_page);
        let folder = beside.map_or(self.site.as_str(), |(folder, _)| folder);
        format!("{}/rooms/{}", folder.replacen("http", "ws", 1), self.code.0)
    }
}

/// Whether `link` leads anywhere only on this machine.
pub fn is_local(link: &str) -> bool {
    let host = link.split('/').nth(2).unwrap_or_default();
    let name = host.trim_end_matches(|c: char| c.is_ascii_digit());
    ["localhost", "localhost:", "[::1]", "[::1]:"].contains(&name) || name.starts_with("127.")
}
