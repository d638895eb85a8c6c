//! What released versions stored still opens, whole. Never edit a fixture: add one beside it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::game::race::{Contest, Ghost};
use crate::game::{Mode, campaign, level_key};
use crate::level::{MAX_PACK_LEVELS, MAX_TEXT_CHARS, load};
use crate::store::{Backup, MemoryStorage, Progress, SetEntry, Settings, Storage, Store};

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
    imported.import(&Backup::read("backup", backup.as_bytes()).unwrap());
    let was = &json(&backup)["data"];
    for mut store in [version_1(), imported] {
        assert_holds(&json!(store.get::<Settings>()), &was["settings"]);
        assert_holds(&json!(store.get::<Progress>())["records"], &was["progress"]["records"]);
        let sets =
            store.sets().into_iter().map(|set| json!({"name": set.name, "levels": set.levels}));
        assert_eq!(sets.collect::<Value>(), was["sets"]);
        let round_of = |store: &mut Store| exported(store, "game")[0]["data"]["round"].take();
        assert_eq!(round_of(&mut store), round_of(&mut version_1()));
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
    let SetEntry { id, set, .. } = store.entries().remove(0);
    assert!(progress.record(&level_key(&id, 0, &set.levels[0])).is_some());
    assert!(
        matches!(store.latest_game().unwrap().0.mode(), Mode::Set { id: its, .. } if *its == id)
    );
}

#[test]
fn keys_added_to_settings_and_progress_open_whole() {
    for names in
        [["settings-1-music", "progress-1-totals"], ["settings-1-ease", "progress-1-words"]]
    {
        let mut store = store_holding(&[("settings", names[0]), ("progress", names[1])]);
        let opened = [json!(store.get::<Settings>()), json!(store.get::<Progress>())];
        for (now, name) in opened.iter().zip(names) {
            assert_holds(now, &json(&fixture(name))["data"]);
        }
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
fn a_version_2_set_opens_whole() {
    let mut store = store_holding(&[("levels-0000000001-0000000000000001", "levels-2")]);
    let set = store.sets().remove(0);
    let authors: Vec<_> = set.levels.iter().map(|level| level.author.as_deref()).collect();
    assert_eq!(authors, [Some("A friend"), Some("某人")]);
    assert_eq!(set.levels[1].shape.mark_rows(), ["kl..", "...b"]);
    let mut was = json(&fixture("levels-2"))["data"].take();
    // Its games are found by these once, in the upgrade.
    was.as_object_mut().unwrap().remove("former_ids");
    assert_holds(&exported(&mut store, "levels")[0]["data"], &was);
}

#[test]
fn a_received_pack_with_messages_and_pictures_opens_whole() {
    let mut store = store_holding(&[("levels-0000000001-0000000000000001", "levels-2-cover")]);
    let SetEntry { set, is_received, .. } = store.entries().remove(0);
    assert!(is_received && set.cover.has_messages() && set.levels[1].outro.is_some());
    assert!(set.levels.iter().all(|level| level.pictures.listed().len() == 2));
    assert_holds(
        &exported(&mut store, "levels")[0]["data"],
        &json(&fixture("levels-2-cover"))["data"],
    );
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
    there.import(&Backup::read("backup", here.export().files[0].as_bytes()).unwrap());
    assert_eq!(there.sets()[0].levels[1].name, name);
}

#[test]
fn a_version_2_backup_loses_nothing() {
    let text = fixture("backup-2");
    let (backup, mut store) =
        (Backup::read("backup", text.as_bytes()).unwrap(), store_holding(&[]));
    assert_eq!(store.import(&backup).unreadable, 0);
    let mut was = json(&text);
    let documents = was["data"]["documents"].as_array_mut().unwrap();
    let draft = documents.iter_mut().find(|document| document["format"] == "draft").unwrap();
    draft["data"] = as_draft_3(draft["data"].take());
    for data in documents.iter_mut().filter_map(|document| document["data"].as_object_mut()) {
        data.remove("former_ids");
    }
    for format in ["settings", "progress", "levels", "draft", "game"] {
        let of_format = documents.iter().filter(|document| document["format"] == format);
        let was = of_format.map(|document| json!({"data": document["data"]})).collect();
        assert_holds(&json!(exported(&mut store, format)), &was);
    }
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
    elsewhere.import(&Backup::read("backup", store.export().files[0].as_bytes()).unwrap());
    let (run, was) = (elsewhere.best_run("campaign/1-1").unwrap(), json(&fixture("runs-1")));
    let ghost = Ghost::decode(was["data"][0]["code"].as_str().unwrap()).unwrap().unwrap();
    assert_eq!((run.title.as_str(), run.time), ("Courtyard", 17_999));
    assert_eq!(run.ghost.replay().unwrap().encode(), ghost.encode());
    assert_eq!(elsewhere.race(contest.seed()).unwrap().saved(), contest.saved());
}

#[test]
fn a_race_with_a_head_start_and_a_shuffle_and_a_seat_in_a_room_open_whole() {
    let mut store = store_holding(&[("race", "race-2-head-start"), ("seats", "seats-1")]);
    let contest = Contest::resume(store.get().unwrap()).unwrap();
    let [first, second] = contest.race().seats() else { panic!("it has two seats") };
    assert_eq!((first.entrant.starts_at, second.entrant.starts_at), (20_000, 0));
    assert_eq!(second.racer.round().board().to_rows(), ["..", "##", "BB", "AA"]);
    let mut token =
        |room| store.seat_token(&format!("wss://example.org/rooms/{room}"), "new".into());
    assert_eq!([token("ABCD"), token("EFGH")], ["0123456789abcdef0123456789abcdef", "new"]);
}

#[test]
fn a_class_s_results_open_whole_and_travel() {
    let (mut here, mut there) = (store_holding(&[("class-1-1", "class-1")]), store_holding(&[]));
    let backup = Backup::read("backup", here.export().files[0].as_bytes()).unwrap();
    (0..2).for_each(|_| _ = there.import(&backup));
    assert_eq!(json!(there.classes()), json!([json(&fixture("class-1"))["data"]]));
}
