//! Writes `pictures.txt`, which is built into the game, and the parts with worlds and emoji, which
//! a page fetches when it needs them.

#[path = "../../src/gui/art/emoji_family.rs"]
mod emoji_family;
mod emoji_parts;
mod pictures;
mod scenery;
mod svg;
mod twemoji;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs;
use std::path::Path;

use svg::Result;

pub fn bake(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=assets/pictures.txt");
    println!("cargo::rerun-if-changed=assets/worlds");
    let common = fs::read_to_string("assets/pictures.txt")?;
    let pools = fs::read_to_string("assets/worlds/pools.txt")?;
    let mut measured = BTreeMap::new();
    for emoji in emoji_in(&common).chain(emoji_in(&pools)).filter(|first| !first.is_ascii()) {
        if let Entry::Vacant(entry) = measured.entry(emoji.to_string()) {
            let picture = pictures::bake(entry.key()).map_err(|error| format!("{emoji}: {error}"));
            entry.insert(picture?);
        }
    }
    let picture = |emoji: char| measured[&emoji.to_string()].as_str();
    fs::write(out.join("pictures.txt"), emoji_in(&common).map(picture).collect::<String>())?;

    let parts = out.join("parts");
    if parts.exists() {
        fs::remove_dir_all(&parts)?;
    }
    fs::create_dir(&parts)?;
    for line in pools.lines() {
        let (id, pool) = line.split_once(' ').unwrap_or((line, ""));
        let own: String =
            emoji_in(pool).filter(|emoji| !common.contains(*emoji)).map(picture).collect();
        let file = format!("assets/worlds/{id}.svg");
        let scenery = scenery::bake(&file).map_err(|error| format!("{file}: {error}"))?;
        let pool: String = emoji_in(pool).collect();
        // The last word shows that a download is whole.
        let sections = [&pool, &own, &scenery.shapes, &scenery.dark, &scenery.light, "end"];
        fs::write(parts.join(format!("world-{id}.txt")), sections.join("\n---\n"))?;
    }
    emoji_parts::bake(out, &measured)
}

fn emoji_in(list: &str) -> impl Iterator<Item = char> {
    list.split_whitespace().filter_map(|emoji| emoji.chars().next())
}
