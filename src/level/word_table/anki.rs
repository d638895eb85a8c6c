//! What Anki adds to an exported list: `#key:value` lines, columns of its own, and HTML.

const ENTITIES: [(&str, &str); 7] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&amp;", "&"),
];

/// What the `#key:value` lines of a file say.
#[derive(Default)]
pub(super) struct Header {
    is_present: bool,
    has_html: bool,
    /// Those that hold a card's deck, tags, type or id, from 0.
    pub own_columns: Vec<usize>,
}

impl Header {
    /// Takes note of `line`, and says whether it is such a line.
    pub fn take(&mut self, line: &str) -> bool {
        let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once(':'))
        else {
            return false;
        };
        let is_word = |c: char| c.is_ascii_alphabetic();
        if !key.starts_with(is_word) || !key.chars().all(|c| is_word(c) || c == ' ') {
            return false;
        }
        let value = value.trim_matches(|c: char| !c.is_alphanumeric());
        self.is_present = true;
        self.has_html |= key == "html" && value == "true";
        let column = value.parse::<usize>().ok().filter(|_| key.ends_with(" column"));
        self.own_columns.extend(column.and_then(|column| column.checked_sub(1)));
        true
    }

    /// The text that a card shows for `field`.
    pub fn text_of(&self, field: &str) -> String {
        if !self.is_present {
            return field.to_owned();
        }
        let mut text = without(field, "[sound:", ']');
        if self.has_html {
            let spaced = text.replace("<br", " <br").replace("<div", " <div");
            let decode = |text: String, (entity, sign)| text.replace(entity, sign);
            text = ENTITIES.into_iter().fold(without(&spaced, "<", '>'), decode);
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// `text` less each stretch from `start` to `end`.
fn without(mut text: &str, start: &str, end: char) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(start)
        && let Some((_, after)) = rest.split_once(end)
    {
        kept += before;
        text = after;
    }
    kept + text
}
