//! The links in the manual lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

/// Each link to a file of the project: the page that it is on, the file, and what follows `#`.
fn links() -> Vec<(PathBuf, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["", "docs", "docs/dev"].map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let pages = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut links = Vec::new();
    for page in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (name, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            links.push((page.clone(), file, anchor.to_owned()));
        }
    }
    links
}

/// As GitHub makes them of headings.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    page.lines().filter(|line| line.starts_with('#')).map(|heading| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).collect()
    })
}

fn line_number(anchor: &str) -> Option<usize> {
    anchor.strip_prefix('L')?.parse().ok()
}

#[test]
fn every_link_leads_to_a_file_or_a_heading() {
    let is_broken = |(_, file, anchor): &(PathBuf, PathBuf, String)| {
        let has_heading = || anchors(&fs::read_to_string(file).unwrap()).any(|it| it == *anchor);
        !(file.exists() && (anchor.is_empty() || line_number(anchor).is_some() || has_heading()))
    };
    let broken: Vec<_> = links().into_iter().filter(is_broken).collect();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_links_to_where_a_star_falls_back_name_its_line() {
    let is_to_rules = |file: &Path| file.ends_with("src/rules/position.rs");
    let mut links = links();
    links.retain(|(_, file, anchor)| is_to_rules(file) && !anchor.is_empty());
    let source = fs::read_to_string(&links[0].1).unwrap();
    let index = source.lines().position(|line| line.contains("astar(") && line.contains("bfs("));
    for (page, _, anchor) in links {
        assert_eq!(line_number(&anchor), index.map(|index| index + 1), "in {}", page.display());
    }
}
