//! Taking files and folders to the screen they are for. Whatever fails leaves the screen as it is.

use super::links::open_link;
use crate::app::context::Context;
use crate::app::level_files::{Remarks, pasted_file, read_set, type_of};
use crate::app::screens::backups;
use crate::app::screens::file_report::{play_set, show_remarks};
use crate::app::screens::lab::open_map;
use crate::app::screens::level_list::LevelList;
use crate::app::screens::preview::Preview;
use crate::level::{Cover, FileType, LevelSet};
use crate::platform::OpenedFile;
use crate::store::SetEntry;
use crate::text::Message;

/// Opens pasted cells or JSON as a file, and any other text as a link.
pub fn open_text(text: &str, cx: &mut Context) {
    match pasted_file(text, cx.shell.language) {
        Some(file) => open_file(&file, cx),
        None => open_link(text, cx),
    }
}

pub fn open_file(file: &OpenedFile, cx: &mut Context) {
    match type_of(file) {
        FileType::Backup => match backups::read(file) {
            Ok(backup) => backups::ask_to_import(vec![backup], &file.name, cx),
            Err(problem) => cx.complain(problem),
        },
        FileType::Map => open_map(file, cx),
        _ => {
            // Those who follow a link to a teacher's list come to play it.
            let is_linked = file.is_from_address || file.index.is_some();
            match Preview::of(file).filter(|preview| !is_linked || preview.needs_a_choice()) {
                Some(preview) => preview.show(cx),
                None => play_file(file, cx),
            }
        }
    }
}

fn play_file(file: &OpenedFile, cx: &mut Context) {
    let mut remarks = Remarks::default();
    match read_set(file, &mut remarks) {
        Some((set, index)) => play_set(file, set, index, remarks, cx),
        None => show_remarks(remarks, cx),
    }
}

/// Lists the levels among `files`, opens the first map, and offers to import the backups.
pub fn open_files(files: &[OpenedFile], cx: &mut Context) {
    let (mut remarks, mut sets, mut map) = (Remarks::default(), Vec::new(), None);
    let (mut found_backups, mut backup_names) = (Vec::new(), Vec::new());
    for file in files {
        match type_of(file) {
            FileType::Backup => match backups::read(file) {
                Ok(backup) => {
                    found_backups.push(backup);
                    backup_names.push(file.name.as_str());
                }
                Err(problem) => remarks.error(problem),
            },
            FileType::Map if map.is_none() => map = Some(file),
            FileType::Map => remarks.error(Message::new("store.one-map").with("file", &file.name)),
            _ => sets.extend(read_set(file, &mut remarks).map(|(set, _)| set)),
        }
    }
    if !sets.is_empty() {
        cx.inform(Message::new("store.listed").with("count", sets.len()).with("all", files.len()));
        cx.store.add_sets(sets);
        cx.go_home();
        cx.push(LevelList::default());
    }
    if let Some(map) = map {
        open_map(map, cx);
    }
    cx.remarks = remarks.clone();
    show_remarks(remarks, cx);
    if !found_backups.is_empty() {
        backups::ask_to_import(found_backups, &backup_names.join(", "), cx);
    }
}

/// Lists the levels of `files` as one set.
pub fn open_folder(name: &str, files: &[OpenedFile], cx: &mut Context) {
    let mut remarks = Remarks::default();
    let sets = files.iter().filter_map(|file| read_set(file, &mut remarks));
    let levels = sets.flat_map(|(set, _)| set.levels).collect();
    let set = LevelSet { name: name.to_owned(), cover: Cover::default(), levels };
    if files.is_empty() {
        remarks.error(Message::new("store.empty-folder").with("folder", name));
    } else if !set.levels.is_empty() {
        let id = cx.store.add_set(&set);
        cx.go_home();
        cx.push(LevelList::of_entry(SetEntry { id, set, is_received: false }));
    }
    cx.remarks = remarks.clone();
    show_remarks(remarks, cx);
}
