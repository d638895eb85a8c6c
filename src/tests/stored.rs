//! What released versions stored still opens, whole. Never edit a fixture: add one beside it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::game::race::Contest;
use crate::game::{Mode, campaign, level_key};
use crate::level::{MAX_PACK_LEVELS, MAX_TEXT_CHARS, load};
use crate::store::{Backup, MemoryStorage, Progress, Settings, Storage, Store};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/stored");
    fs::read_to_string(folder.join(format!("{name}.json"))).unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn store_holding(documents: &[(&str, &str)]) -> Store {
    let mut storage = MemoryStorage::default();
    documents.iter().for_each(|(key, name)| storage.write(key, &fixture(name)).unwrap());
    Store::new(Box::new(storage))
}

/// The documents of one format in the store's export.
fn exported(store: &mut Store, format: &str) -> Vec<Value> {
    let export = json(&store.export().files[0]);
    let documents = export["data"]["documents"].as_array().unwrap().iter();
    documents.filter(|document| document["format"] == format).cloned().collect()
}

/// Checks that `now` has everything that `was` has. It may have gained keys.
fn assert_holds(now: &Value, was: &Value) {
    match was {
        Value::Object(fields) => {
            for (key, value) in fields {
                assert_holds(&now[key], value);
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{now}");
            for (index, item) in items.iter().enumerate() {
                assert_holds(&now[index], item);
            }
        }
        _ => assert_eq!(now, was),
    }
}

fn version_1() -> Store {
    store_holding(&[
        ("settings", "settings-1"),
        ("progress", "progress-1"),
        ("levels-0000000001-0000000000000001", "levels-1"),
        ("game-0000000001-0000000000000001", "game-1-set"),
    ])
}

#[test]
fn version_1_documents_and_backups_lose_nothing() {
    let backup = fixture("backup-1");
    let mut imported = store_holding(&[]);
    imported.import(Backup::read("backup", backup.as_bytes()).unwrap());
    let was = &json(&backup)["data"];
    for mut store in [version_1(), imported] {
        assert_holds(&json!(store.get::<Settings>()), &was["settings"]);
        assert_eq!(json!(store.get::<Progress>())["records"], was["progress"]["records"]);
        let sets =
            store.sets().into_iter().map(|set| json!({"name": set.name, "levels": set.levels}));
        assert_eq!(sets.collect::<Value>(), was["sets"]);
        assert_eq!(exported(&mut store, "game"), exported(&mut version_1(), "game"));
        assert_eq!(exported(&mut store, "game").len(), 1);
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn version_1_results_are_found_under_their_levels() {
    let mut store = version_1();
    let progress: Progress = store.get().unwrap();
    let stage = Mode::Campaign(campaign::stages()[0].id.into());
    let quick = Mode::Quick(store.get::<Settings>().unwrap().quick.unwrap());
    for mode in [stage, quick, Mode::Daily(20_812)] {
        assert!(progress.record_of(&mode).is_some(), "{mode:?}");
    }
    assert!(progress.record(&level_key(&store.sets()[0].levels[0])).is_some());
    assert!(fixture("game-1-set").contains(&store.sets()[0].id()));
}

#[test]
fn keys_added_to_settings_and_progress_open_whole() {
    let names = ["settings-1-music", "progress-1-totals"];
    let mut store = store_holding(&[("settings", names[0]), ("progress", names[1])]);
    let opened = [json!(store.get::<Settings>()), json!(store.get::<Progress>())];
    for (now, name) in opened.iter().zip(names) {
        assert_holds(now, &json(&fixture(name))["data"]);
    }
}

/// An earlier draft is one level, which version 3 holds in a list.
fn as_draft_3(mut level: Value) -> Value {
    let [entry, is_saved] = ["entry", "is_saved"].map(|key| level.as_object_mut()?.remove(key));
    json!({"levels": [level], "entry": entry, "is_saved": is_saved})
}

#[test]
fn drafts_of_every_version_open_whole() {
    for name in ["draft-1", "draft-2"] {
        let (_, draft) = store_holding(&[("draft-1-1", name)]).drafts().remove(0);
        let (now, mut was) = (json!(draft), json(&fixture(name))["data"].take());
        // Version 1 also noted whether Save could skip its question, which no longer carries over.
        was["entry"].as_object_mut().unwrap().remove("is_own");
        assert_holds(&now, &as_draft_3(was));
    }
    let (_, pack) = store_holding(&[("draft-1-1", "draft-3")]).drafts().remove(0);
    assert_holds(&json!(pack), &json(&fixture("draft-3"))["data"]);
}

#[test]
fn a_version_2_set_opens_whole_under_each_of_its_ids() {
    let mut store = store_holding(&[("levels-0000000001-0000000000000001", "levels-2")]);
    let set = store.sets().remove(0);
    let authors: Vec<_> = set.levels.iter().map(|level| level.author.as_deref()).collect();
    assert_eq!(authors, [Some("A friend"), Some("某人")]);
    assert_eq!(set.levels[1].shape.mark_rows(), ["kl..", "...b"]);
    assert_eq!(store.set("578211f9f071c98a"), Some(set));
    assert_eq!(exported(&mut store, "levels"), [json(&fixture("levels-2"))]);
}

#[test]
fn a_received_pack_with_messages_and_pictures_opens_whole() {
    let mut store = store_holding(&[("levels-0000000001-0000000000000001", "levels-2-cover")]);
    let (set, is_received) = store.sets_and_origins().remove(0);
    assert!(is_received && set.cover.has_messages() && set.levels[1].outro.is_some());
    assert!(set.levels.iter().all(|level| level.pictures.listed().len() == 2));
    assert_eq!(exported(&mut store, "levels"), [json(&fixture("levels-2-cover"))]);
}

#[test]
fn a_stored_pack_opens_past_the_limit_for_files() {
    let mut document = json(&fixture("levels-2-cover"));
    document["data"]["levels"] = json!(vec![["AA"]; MAX_PACK_LEVELS + 1]);
    let mut storage = MemoryStorage::default();
    storage.write("levels-0000000001-0000000000000001", &document.to_string()).unwrap();
    assert_eq!(Store::new(Box::new(storage)).sets()[0].levels.len(), MAX_PACK_LEVELS + 1);
}

#[test]
fn a_stored_pack_is_in_proportion_to_its_file() {
    let (levels, author) =
        (vec![json!({"rows": 60, "cols": 60}); 100], "名".repeat(MAX_TEXT_CHARS));
    let file = json!({"author": author, "levels": levels}).to_string();
    let mut set = load("pack", file.as_bytes()).unwrap().into_set().unwrap();
    set.cover.author = None;
    let storage = MemoryStorage::default();
    let mut store = Store::new(Box::new(storage.clone()));
    store.add_set(&set);
    let stored = storage.read(&storage.keys()[0]).unwrap().unwrap();
    assert!(stored.len() < 2 * file.len(), "{} bytes from {}", stored.len(), file.len());
    assert_eq!(store.sets(), [set]);
}

#[test]
fn a_set_stored_before_there_were_limits_opens_and_travels() {
    let name = "n".repeat(10 * MAX_TEXT_CHARS);
    let mut storage = MemoryStorage::default();
    storage.write("levels-1-1", &fixture("levels-1").replace("Pair", &name)).unwrap();
    let (mut here, mut there) = (Store::new(Box::new(storage)), store_holding(&[]));
    there.import(Backup::read("backup", here.export().files[0].as_bytes()).unwrap());
    assert_eq!(there.sets()[0].levels[1].name, name);
}

#[test]
fn a_version_2_backup_loses_nothing() {
    let text = fixture("backup-2");
    let (backup, mut store) =
        (Backup::read("backup", text.as_bytes()).unwrap(), store_holding(&[]));
    assert_eq!(backup.unreadable, 0);
    store.import(backup);
    let mut was = json(&text);
    let documents = was["data"]["documents"].as_array_mut().unwrap();
    let draft = documents.iter_mut().find(|document| document["format"] == "draft").unwrap();
    (draft["version"], draft["data"]) = (json!(3), as_draft_3(draft["data"].take()));
    assert_holds(&json(&store.export().files[0]), &was);
}

#[test]
fn a_race_best_runs_and_a_name_open_whole() {
    let mut store =
        store_holding(&[("race", "race-1"), ("runs", "runs-1"), ("settings", "settings-1-race")]);
    assert_holds(&json!(store.get::<Settings>()), &json(&fixture("settings-1-race"))["data"]);
    let contest = Contest::resume(store.get().unwrap()).unwrap();
    assert_holds(&json!(contest.saved()), &json(&fixture("race-1"))["data"]);
    assert_eq!(contest.race().seats()[0].left(), 46);

    let mut elsewhere = store_holding(&[]);
    elsewhere.import(Backup::read("backup", store.export().files[0].as_bytes()).unwrap());
    assert_eq!(exported(&mut elsewhere, "runs"), [json(&fixture("runs-1"))]);
}
