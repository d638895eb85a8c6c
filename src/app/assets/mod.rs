//! What is loaded as it is needed: worlds, languages, emoji, glyphs and photos.

pub mod languages;
pub mod supplies;
pub mod worlds;

#[derive(Default)]
pub struct Assets {
    pub worlds: worlds::Gallery,
    pub languages: languages::Languages,
    pub supplies: supplies::Supplies,
}
