//! What each source file refers to, read from its tokens.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From `src/` down, or from another crate's name.
pub type Route = Vec<String>;

#[derive(Default)]
struct File {
    /// Each path as written, with groups spelt out.
    mentions: Vec<Route>,
    /// The paths of `pub use`, which only pass a name on.
    exports: Vec<Route>,
}

#[derive(Default)]
pub struct Sources(BTreeMap<Route, File>);

impl Sources {
    pub fn read(folder: &Path) -> Self {
        let mut sources = Self::default();
        sources.add_folder(folder, "");
        sources
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = format!("{prefix}{}", path.file_name().unwrap().to_str().unwrap());
            if path.is_dir() && !path.ends_with("tests") {
                self.add_folder(&path, &format!("{name}/"));
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.add(&name, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    /// `name` is a path below `src/`. A file's own tests are left out.
    pub fn add(&mut self, name: &str, source: &str) {
        let module = name.trim_end_matches(".rs").trim_end_matches("/mod");
        let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut file = File::default();
        scan(source.parse().unwrap(), &mut file);
        self.0.insert(module.split('/').map(String::from).collect(), file);
    }

    /// Each module, with each module or outside item that it refers to.
    pub fn imports(&self) -> Vec<(Route, Route)> {
        let mut imports = Vec::new();
        for (module, file) in &self.0 {
            let targets = file.mentions.iter().map(|path| self.resolve(module, path));
            imports.extend(targets.map(|target| (module.clone(), target)));
        }
        imports.sort();
        imports.dedup();
        imports
    }

    pub fn is_module(&self, route: &Route) -> bool {
        self.0.contains_key(route)
    }

    /// The module that defines what `path` names, through any `pub use`.
    fn resolve(&self, from: &Route, path: &[String]) -> Route {
        let is_child = self.is_module(&[&from[..], &path[..1]].concat());
        if !is_child && !["crate", "super", "self"].contains(&path[0].as_str()) {
            return path.to_vec();
        }
        let mut module = from.clone();
        for name in path {
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if module.is_empty()
                    || self.is_module(&[&module[..], std::slice::from_ref(name)].concat()) =>
                {
                    module.push(name.clone());
                }
                _ => {
                    let mut exports =
                        self.0.get(&module).into_iter().flat_map(|file| &file.exports);
                    let export = exports.find(|export| export.last() == Some(name));
                    return export.map_or(module.clone(), |export| self.resolve(&module, export));
                }
            }
        }
        module
    }
}

fn scan(tokens: TokenStream, file: &mut File) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let word = |index: usize| tokens.get(index).map(ToString::to_string).unwrap_or_default();
    let mut index = 0;
    while index < tokens.len() {
        let (paths, length) = paths_at(&tokens[index..]);
        if length > 1 {
            let is_export = index >= 2
                && word(index - 1) == "use"
                && (word(index - 2) == "pub" || word(index - 2).starts_with('('));
            if is_export { &mut file.exports } else { &mut file.mentions }.extend(paths);
        } else if let TokenTree::Group(group) = &tokens[index] {
            scan(group.stream(), file);
        }
        index += length.max(1);
    }
}

/// The paths that `tokens` start with, and how many tokens they take.
fn paths_at(tokens: &[TokenTree]) -> (Vec<Route>, usize) {
    let is = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(p) if p.as_char() == mark);
    let [TokenTree::Ident(name), rest @ ..] = tokens else { return (vec![Vec::new()], 0) };
    let (tails, length) = match rest {
        [a, b, TokenTree::Group(group), ..]
            if is(a, ':') && is(b, ':') && group.delimiter() == Delimiter::Brace =>
        {
            let inside: Vec<_> = group.stream().into_iter().collect();
            (
                inside
                    .split(|token| is(token, ','))
                    .filter(|item| !item.is_empty())
                    .flat_map(|item| paths_at(item).0)
                    .collect(),
                3,
            )
        }
        [a, b, rest @ ..] if is(a, ':') && is(b, ':') => {
            let (tails, length) = paths_at(rest);
            (tails, length + 2)
        }
        _ => (vec![Vec::new()], 0),
    };
    let whole = |tail: Route| [vec![name.to_string()], tail].concat();
    (tails.into_iter().map(whole).collect(), length + 1)
}
