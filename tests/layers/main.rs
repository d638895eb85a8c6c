//! Imports go one way, as `docs/dev/code-map.md` lays out.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use imports::{Route, Sources};

const LIBRARY: [&str; 13] = [
    "text", "encoding", "photo", "board", "link", "rules", "solve", "level", "game", "room",
    "draft", "store", "lab",
];
const APP: [&str; 5] = ["platform", "gui", "app", "cli", "start"];
/// What the library may not name.
const OUTSIDE: [&str; 6] =
    ["macroquad", "std::time", "std::fs", "std::env", "std::thread", "std::net"];

fn is_allowed(from: &Route, to: &Route) -> bool {
    let rank = |part: &str| LIBRARY.iter().chain(&APP).position(|known| *known == part);
    let (part, target) = (from[0].as_str(), to.join("::"));
    let is_outside = OUTSIDE.iter().any(|outside| target.starts_with(outside));
    match (part, to[0].as_str()) {
        ("lib" | "main" | "internal", _) => true,
        _ if LIBRARY.contains(&part) && is_outside => false,
        ("lab", "rules" | "solve" | "level" | "game" | "room" | "draft" | "store") => false,
        ("gui", other) if LIBRARY.contains(&other) => matches!(other, "text" | "photo"),
        (_, other) => rank(other) <= Some(rank(part).expect("a part with a place in the order")),
    }
}

fn forbidden_imports(sources: &Sources) -> Vec<String> {
    let imports = sources.imports().into_iter().filter(|(from, to)| !is_allowed(from, to));
    imports.map(|(from, to)| format!("{} uses {}", from.join("/"), to.join("::"))).collect()
}

/// The imports that lie on a circle among the files and folders of one folder.
fn circles(sources: &Sources) -> Vec<String> {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (from, to) in
        sources.imports().iter().filter(|(from, to)| from != to && sources.is_module(to))
    {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let entry = |route: &Route| {
            format!(
                "{}/{}",
                route[..shared].join("/"),
                route.get(shared).map_or("mod", |name| name)
            )
        };
        uses.entry(entry(from)).or_default().insert(entry(to));
    }
    let leads = |start: &String, goal: &String| {
        let next = |entry: &&String| uses.get(*entry).into_iter().flatten();
        pathfinding::prelude::bfs_reach(start, next).any(|entry| entry == goal)
    };
    let imports = uses.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    imports
        .filter(|(from, to)| leads(to, from))
        .map(|(from, to)| format!("{from} uses {to}"))
        .collect()
}

fn project() -> Sources {
    Sources::read(Path::new("src"))
}

fn sample(files: &[(&str, &str)]) -> Sources {
    let mut sources = Sources::default();
    for (name, source) in files {
        sources.add(name, source);
    }
    sources
}

#[test]
fn each_part_uses_only_what_it_may() {
    let found = forbidden_imports(&project());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let found = circles(&project());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_forbidden_import_is_found_however_it_is_written() {
    for source in [
        "use crate::{board::Pos, game::{Round}};",
        "use super::super::game::*;",
        "fn f() { println!(\"{}\", crate::game::NAME) }",
        "use std::{fmt, time::Instant as Moment};",
    ] {
        assert_eq!(forbidden_imports(&sample(&[("link/a.rs", source)])).len(), 1, "{source}");
    }
    let prose = "// crate::game\nconst A: &str = \"std::fs\";";
    assert!(forbidden_imports(&sample(&[("link/a.rs", prose)])).is_empty());
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let mut files = vec![
        ("app/mod.rs", "pub use a::A;"),
        ("app/b.rs", "use super::A;"),
        ("app/a.rs", "pub struct A;"),
    ];
    assert!(circles(&sample(&files)).is_empty());
    files[2].1 = "use crate::app::{b::B};";
    assert_eq!(circles(&sample(&files)), ["app/a uses app/b", "app/b uses app/a"]);
}
