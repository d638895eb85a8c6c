//! A whole store as the last release left it opens with everything where it showed then.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{Quota, copy, finish, list, overview, pack_file, roomy};
use crate::game::level_key;
use crate::store::{Backup, Imported, SetEntry, Storage, Store};

/// That release showed the win of Level 1 in both packs.
const AS_IT_SHOWED: [&str; 2] = ["For Bob: WR,G", "For Ann: WR,G"];

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/stored").join(name))
        .unwrap()
}

fn texts_of(name: &str) -> BTreeMap<String, String> {
    let documents: BTreeMap<String, Value> = serde_json::from_str(&fixture(name)).unwrap();
    documents.into_iter().map(|(key, document)| (key, document.to_string())).collect()
}

fn holding(texts: &BTreeMap<String, String>) -> Quota {
    let mut quota = Quota::of(usize::MAX);
    texts.iter().for_each(|(key, text)| quota.write(key, text).unwrap());
    quota
}

fn assert_whole(store: &mut Store) {
    assert_eq!(overview(store), AS_IT_SHOWED);
    let photo_counts = store.sets().into_iter().map(|set| set.levels[0].pictures.listed().len());
    assert_eq!(photo_counts.collect::<Vec<_>>(), [3, 3]);
    let is_won = |SetEntry { id, set, .. }: &SetEntry| {
        store.progress().record(&level_key(id, 0, &set.levels[0])).is_some()
    };
    assert_eq!(SetEntry::examples().filter(is_won).count(), 1);
    assert_eq!((store.drafts().len(), store.latest_runs(9).len()), (1, 2));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn it_opens_whole_with_room_or_with_none_and_holds_each_photo_once() {
    for is_full in [false, true] {
        let quota = holding(&texts_of("store-2.json"));
        let before = quota.used.get();
        if is_full {
            quota.fill();
        }
        let mut store = quota.store();
        assert_whole(&mut store);
        assert_eq!(store.unfinished_races().len(), 1);
        assert!(!store.has_unwritten() && quota.used.get() < before);
        assert_eq!(quota.text().matches("data:image/").count(), 6);
        let once = quota.text();
        assert_whole(&mut quota.store());
        assert_eq!(quota.text(), once);
    }
}

#[test]
fn a_full_store_with_nothing_to_gain_opens_whole_and_is_upgraded_when_there_is_room() {
    let mut texts = texts_of("store-2.json");
    texts.retain(|key, _| {
        ["levels", "progress", "runs"].iter().any(|format| key.starts_with(format))
    });
    let quota = holding(&texts);
    quota.fill();
    let before = quota.text();
    let expected = ["For Bob: WR,", "For Ann: WR,"];
    let (mut store, mut there) = (quota.store(), roomy());
    assert_eq!(overview(&mut store), expected);
    assert_eq!(quota.text(), before);
    copy(&mut store, &mut there);
    assert_eq!(overview(&mut there), expected);
    quota.limit.set(usize::MAX);
    assert_eq!(overview(&mut quota.store()), expected);
    assert_eq!(quota.keys().iter().filter(|key| key.starts_with("photo-")).count(), 6);
}

#[test]
fn from_then_on_each_entry_has_its_own_results() {
    let mut store = holding(&texts_of("store-2.json")).store();
    let bob = store.entries().remove(0);
    finish(&mut store, &bob, 1);
    list(&mut store, &pack_file("New", &[], 2));
    list(&mut store, &json!(serde_json::from_str::<Value>(&bob.set.to_json()).unwrap()));
    assert_eq!(overview(&mut store), ["New: ,", "For Bob: WR,WRG", "For Ann: WR,G"]);
}

#[test]
fn its_export_opens_whole_and_adds_nothing_to_the_store_that_it_came_from() {
    let backup = Backup::read("backup", fixture("backup-2-photos.json").as_bytes()).unwrap();
    for mut store in [roomy(), holding(&texts_of("store-2.json")).store()] {
        assert_eq!(store.import(&backup), Imported::default());
        assert_whole(&mut store);
    }
}

#[test]
fn todays_formats_open_whole() {
    let mut store = holding(&texts_of("store-3.json")).store();
    assert_whole(&mut store);
    assert_eq!(store.unfinished_races().len(), 1);
    let (backup, mut there) =
        (Backup::read("backup", fixture("backup-3.json").as_bytes()), roomy());
    assert_eq!(there.import(&backup.unwrap()), Imported::default());
    assert_whole(&mut there);
    assert_eq!(there.unfinished_races().len(), 1);
}
