//! Files and links dropped on the window.

use std::path::PathBuf;

use macroquad::prelude::get_dropped_files;
use percent_encoding::percent_decode_str;

use super::{files, os};
use crate::platform::Input;

/// What has been dropped since the last call.
pub fn take_drop() -> Option<Input> {
    let mut paths: Vec<_> = get_dropped_files().into_iter().filter_map(|file| file.path).collect();
    if let Some(text) = os::take_dropped_text() {
        match paths_in(&text) {
            Some(listed) => paths = listed,
            None => return Some(Input::Paste(text)),
        }
    }
    match &paths[..] {
        [] => None,
        [path] => Some(files::open(path)),
        _ => Some(Input::Files(paths.iter().map(|path| files::read(path)).collect())),
    }
}

/// The paths in a file manager's list, or none if `text` is something else.
fn paths_in(text: &str) -> Option<Vec<PathBuf>> {
    let path = |line: &str| match line.strip_prefix("file://") {
        Some(address) => {
            let after_host = &address[address.find('/')?..];
            Some(PathBuf::from(&*percent_decode_str(after_host).decode_utf8_lossy()))
        }
        None => line.starts_with('/').then(|| line.into()),
    };
    text.lines().filter(|line| !line.is_empty()).map(path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_holds_paths_or_addresses_and_a_link_is_no_list() {
        let list = "/a/100%25.json\nfile:///a/%E5%85%B3%20b.csv\r\nfile://host/c\r\n\r\n";
        let paths = ["/a/100%25.json", "/a/关 b.csv", "/c"].map(PathBuf::from);
        assert_eq!(paths_in(list).unwrap(), paths);
        assert_eq!(paths_in("https://example.org/#llk1-abc"), None);
    }
}
