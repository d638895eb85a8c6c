//! Writes `pictures.txt`, which is built into the game, and a part for each world, which a page
//! fetches when it needs it.

mod pictures;
mod scenery;
mod svg;

use std::fs;
use std::path::Path;

use svg::Result;

pub fn bake(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=assets/pictures.txt");
    println!("cargo::rerun-if-changed=assets/worlds");
    let common = fs::read_to_string("assets/pictures.txt")?;
    fs::write(out.join("pictures.txt"), pictures::bake(emoji_in(&common))?)?;

    let parts = out.join("parts");
    if parts.exists() {
        fs::remove_dir_all(&parts)?;
    }
    fs::create_dir(&parts)?;
    for line in fs::read_to_string("assets/worlds/pools.txt")?.lines() {
        let (id, pool) = line.split_once(' ').unwrap_or((line, ""));
        let own = pictures::bake(emoji_in(pool).filter(|emoji| !common.contains(*emoji)))?;
        let file = format!("assets/worlds/{id}.svg");
        let scenery = scenery::bake(&file).map_err(|error| format!("{file}: {error}"))?;
        let pool: String = emoji_in(pool).collect();
        // The last word shows that a download is whole.
        let sections = [&pool, &own, &scenery.shapes, &scenery.dark, &scenery.light, "end"];
        fs::write(parts.join(format!("world-{id}.txt")), sections.join("\n---\n"))?;
    }
    Ok(())
}

fn emoji_in(list: &str) -> impl Iterator<Item = char> {
    list.split_whitespace().filter_map(|emoji| emoji.chars().next())
}
