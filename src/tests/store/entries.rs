//! An entry of My levels has its own results and games, however like another it is.

use serde_json::json;

use super::{begin, copy, finish, list, overview, pack_file, photos, roomy};
use crate::draft::Entry;
use crate::level::LevelSet;
use crate::store::{SetEntry, Store};

fn edit(store: &mut Store, id: &str, change: impl FnOnce(&mut LevelSet)) -> SetEntry {
    let mut set = store.entry(id).unwrap().set;
    change(&mut set);
    store.list_draft(&set, Some(&Entry { set: id.to_owned(), index: None }));
    store.entry(id).unwrap()
}

#[test]
fn sets_that_differ_in_anything_are_listed_apart_and_equal_ones_once() {
    let mut store = roomy();
    let pack =
        |name, theme| json!({"name": name, "levels": [{"board": ["AA"], "theme": theme}, ["BB"]]});
    for _ in 0..2 {
        for file in [pack("Ann", "ocean"), pack("Bob", "ocean"), pack("Bob", "space")] {
            list(&mut store, &file);
        }
        assert_eq!(overview(&mut store), ["Bob: ,", "Bob: ,", "Ann: ,"]);
    }
}

#[test]
fn results_and_games_belong_to_one_level_of_one_entry() {
    let mut store = roomy();
    let twins = |name| json!({"name": name, "levels": [["AABB"], ["AABB"], ["AABB"]]});
    let [original, duplicate] = ["Original", "Copy"].map(|name| list(&mut store, &twins(name)));
    finish(&mut store, &original, 0);
    begin(&mut store, &original, 1);
    begin(&mut store, &duplicate, 2);
    assert_eq!(overview(&mut store), ["Copy: ,,G", "Original: WR,G,"]);
    store.remove_entry(&duplicate.id);
    assert_eq!(overview(&mut store), ["Original: WR,G,"]);
}

#[test]
fn results_and_games_follow_their_levels_through_edits() {
    let mut store = roomy();
    let level = |picture| json!({"name": "Same", "board": ["????"], "pictures": picture});
    let file = json!({"name": "Pack", "levels": [level("🎂"), level("🎈"), level("🎁")]});
    let entry = list(&mut store, &file);
    finish(&mut store, &entry, 0);
    begin(&mut store, &entry, 1);
    edit(&mut store, &entry.id, |set| set.levels.swap(0, 1));
    assert_eq!(overview(&mut store), ["Pack: G,WR,"]);
    edit(&mut store, &entry.id, |set| {
        set.levels.rotate_right(1);
        set.levels[1..].iter_mut().for_each(|level| level.name.push('!'));
    });
    assert_eq!(overview(&mut store), ["Pack: ,G,WR"]);
    edit(&mut store, &entry.id, |set| set.levels[2].time_limit = Some(9.0));
    assert_eq!(overview(&mut store), ["Pack: ,G,"]);
    // Its first file is now another set.
    assert_ne!(list(&mut store, &file).id, entry.id);
    assert_eq!(overview(&mut store), ["Pack: ,,", "Pack: ,G,"]);
}

#[test]
fn an_import_joins_equal_entries_and_keeps_edited_ones_apart() {
    let (mut here, mut there) = (roomy(), roomy());
    let files = ["Same", "Edited"].map(|name| pack_file(name, &photos(0, 1), 2));
    for file in &files {
        let entry = list(&mut here, file);
        finish(&mut here, &entry, 0);
    }
    let [same, edited] = files.map(|file| list(&mut there, &file));
    let edited = edit(&mut there, &edited.id, |set| set.name = "Renamed".into());
    for entry in [same, edited] {
        finish(&mut there, &entry, 1);
        begin(&mut there, &entry, 0);
    }
    for _ in 0..2 {
        copy(&mut there, &mut here);
        assert_eq!(overview(&mut here), ["Renamed: G,WR", "Edited: WR,", "Same: WRG,WR"]);
    }
}
