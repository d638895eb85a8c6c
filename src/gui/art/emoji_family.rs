//! The order that emoji are kept in, which the build script shares.

/// An emoji's text without variation selectors, on which keyboards differ.
pub fn bare(emoji: &str) -> String {
    emoji.replace(['\u{fe0e}', '\u{fe0f}'], "")
}

/// What the skin tones of an emoji have in common. Parts hold whole families, in order. The toned
/// ones come first and apart, since they are half of all and the least used.
pub fn family(emoji: &str) -> String {
    let is_tone = |character: char| ('\u{1f3fb}'..='\u{1f3ff}').contains(&character);
    let mark = if emoji.contains(is_tone) { "!" } else { "" };
    mark.to_owned() + &bare(emoji).replace(is_tone, "")
}
