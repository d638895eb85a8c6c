//! Each photo is stored once, and for as long as something shows it.

use serde_json::json;

use super::{Quota, begin, copy, finish, list, overview, pack_file, photos, roomy, set_of};
use crate::draft::Draft;
use crate::game::race::{Contest, Opponents};
use crate::level::{LevelSet, MAX_FILE_BYTES, Picture, Pictures, load};
use crate::store::{Backup, HoldingKind, Imported, Storage};

fn copies(text: &str, photos: &[String]) -> Vec<usize> {
    photos.iter().map(|photo| text.matches(photo).count()).collect()
}

#[test]
fn a_photo_is_stored_and_exported_once_whatever_shows_it() {
    let (quota, own) = (Quota::of(usize::MAX), photos(0, 2));
    let mut store = quota.store();
    let [first, second] = ["A", "B"].map(|name| list(&mut store, &pack_file(name, &own, 2)));
    begin(&mut store, &first, 0);
    finish(&mut store, &second, 1);
    store.keep_draft(&mut None, &Draft::new(first.set.clone(), None), 0);
    let ghost = store.latest_runs(1).remove(0).ghost;
    let (run, best) = (ghost.replay().unwrap(), None);
    let opponents = Opponents::Ghost { ghost: Box::new(ghost), best };
    let race = Contest::new(run.level().clone(), run.round().deal(), 7, opponents, "", false);
    store.begin_race(&race.unwrap());
    assert_eq!(copies(&quota.text(), &own), [1, 1]);
    assert_eq!(copies(&store.export().files.concat(), &own), [1, 1]);

    let mut there = roomy();
    assert_eq!(copy(&mut store, &mut there), Imported::default());
    assert_eq!(overview(&mut there), ["B: ,WR", "A: G,"]);
    assert_eq!(there.entries(), store.entries());
    assert_eq!(there.drafts()[0].1.level().pictures, first.set.levels[0].pictures);
    assert_eq!(there.race(7).unwrap().ghost().unwrap().level(), run.level());
}

#[test]
fn a_photo_goes_with_the_last_thing_that_shows_it() {
    let (quota, all) = (Quota::of(usize::MAX), photos(0, 3));
    let mut store = quota.store();
    let first = list(&mut store, &pack_file("A", &all[..2], 2));
    let second = list(&mut store, &pack_file("B", &all[1..], 2));
    begin(&mut store, &first, 0);
    finish(&mut store, &first, 1);
    store.remove_entry(&first.id);
    assert_eq!(copies(&quota.text(), &all), [0, 1, 1]);
    assert_eq!(store.entries(), std::slice::from_ref(&second));
    store.remove_entry(&second.id);
    assert_eq!(quota.keys(), ["progress"]);
}

#[test]
fn twenty_packs_of_thirty_photos_fit_in_five_megabytes_with_every_level_begun() {
    let quota = Quota::of(5_000_000);
    let mut store = quota.store();
    for number in 0..20 {
        let own = photos(number, 30);
        assert!(own[0].len() > 5400, "a photo of {} characters is too easy", own[0].len());
        let entry = list(&mut store, &pack_file(&format!("Pack {number}"), &own, 5));
        (0..5).for_each(|index| begin(&mut store, &entry, index));
    }
    assert!(!store.has_unwritten());
    let lines = overview(&mut quota.store());
    assert_eq!(lines.iter().filter(|line| line.ends_with(": G,G,G,G,G")).count(), 20);
}

#[test]
fn no_best_run_makes_room_for_another() {
    let mut store = roomy();
    let plain = list(&mut store, &pack_file("Plain", &[], 210));
    (0..210).for_each(|index| finish(&mut store, &plain, index));
    let heavy = list(&mut store, &pack_file("Heavy", &photos(0, 10), 5));
    (0..5).for_each(|index| finish(&mut store, &heavy, index));
    assert_eq!(overview(&mut store).concat().matches("WR").count(), 215);
}

#[test]
fn a_pack_whose_levels_differ_in_their_pictures_holds_each_photo_once() {
    let own = photos(0, 30);
    let mut set = set_of(&pack_file("Pack", &own, 12));
    for (index, level) in set.levels.iter_mut().enumerate() {
        let mut listed = level.pictures.listed().to_vec();
        let named = vec![("A".to_owned(), listed[index].clone())];
        // A word that the album would otherwise use as a name.
        listed.push(Picture::Text("photo1".into()));
        level.pictures = Pictures::new(listed, named);
    }
    let file = set.to_json();
    assert_eq!(copies(&file, &own), [1; 30]);
    assert!(file.len() < MAX_FILE_BYTES / 4);
    let loaded = load("pack.json", file.as_bytes()).unwrap();
    assert!(loaded.levels.iter().flatten().all(|level| level.warnings.is_empty()));
    assert_eq!(loaded.into_set().unwrap(), set);
    assert_eq!(LevelSet::decode(&set.encode()).unwrap().0, set);
    assert_eq!(Draft::new(set.clone(), None).contents().finished().unwrap(), set);
    let mut store = roomy();
    store.add_set(&set);
    assert_eq!(store.sets(), [set]);
}

#[test]
fn an_album_names_photos_for_any_level_and_a_wrong_one_is_refused() {
    let own = photos(0, 2);
    let pack = |album| {
        let levels = json!([["??"], {"board": ["AA"], "pictures": {"A": "Dad"}}]);
        json!({"album": album, "pictures": "Mum Gran", "levels": levels})
    };
    let set = set_of(&pack(json!({"Mum": own[0], "Dad": own[1]})));
    let shown = set.levels.iter().flat_map(|level| level.pictures.all()).map(ToString::to_string);
    assert_eq!(shown.collect::<Vec<_>>(), [&own[0], "Gran", &own[1]]);
    let wrong = [
        (json!([own[0]]), "names, each with a photo"),
        (json!({"Mum": "🎂"}), "names, each with a photo"),
        (json!({"Mum": "mum.jpg"}), "never fetches"),
    ];
    for (album, cause) in wrong {
        let error = load("pack.json", pack(album).to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains("pack.json") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_name_that_looks_like_a_photo_or_a_reference_stays_as_it_is() {
    let (quota, own) = (Quota::of(usize::MAX), photos(0, 1));
    let mut store = quota.store();
    list(&mut store, &pack_file("A", &own, 2));
    let id = quota.keys().iter().find_map(|key| Some(key.strip_prefix("photo-")?.to_owned()));
    let reference = format!("data:photo/{}", id.unwrap());
    for name in [&reference, &format!("\"{reference}"), "data:image/x", "data:image/\"x\\"] {
        assert_eq!(list(&mut store, &pack_file(name, &own, 2)).set.name, name);
    }
    let mut there = roomy();
    copy(&mut store, &mut there);
    assert_eq!(there.entries(), store.entries());
}

#[test]
fn a_damaged_photo_is_reported_and_opening_the_file_again_mends_it() {
    let (mut quota, file) = (Quota::of(usize::MAX), pack_file("A", &photos(0, 2), 2));
    let entry = list(&mut quota.store(), &file);
    let key = quota.keys().into_iter().find(|key| key.starts_with("photo-")).unwrap();
    quota.write(&key, "{").unwrap();
    let mut store = quota.store();
    assert_eq!((store.entries().len(), store.take_notices().len()), (0, 1));
    assert_eq!(list(&mut store, &file), entry);
}

#[test]
fn an_import_that_does_not_fit_stores_the_packs_first_and_freeing_room_stores_the_rest() {
    let mut here = roomy();
    let entry = list(&mut here, &pack_file("Mine", &photos(0, 3), 20));
    (0..20).for_each(|index| begin(&mut here, &entry, index));
    let quota = Quota::of(usize::MAX);
    let mut there = quota.store();
    list(&mut there, &pack_file("Small", &[], 2));
    list(&mut there, &pack_file("Large", &photos(1, 8), 2));
    quota.fill();
    quota.limit.set(quota.limit.get() + 25_000);
    let Imported { unreadable, unstored } = copy(&mut here, &mut there);
    let stored = overview(&mut quota.store()).remove(0);
    assert!(stored.starts_with("Mine") && unreadable == 0 && unstored > 0);
    assert_eq!(stored.matches('G').count(), 20 - unstored);

    let holdings = there.holdings();
    let names = ["Large", "Mine", "Small"].map(|name| HoldingKind::Entry(name.into()));
    assert_eq!(holdings.iter().map(|it| it.kind.clone()).collect::<Vec<_>>(), names);
    there.free(&holdings[0]);
    assert!(!there.has_unwritten());
    assert_eq!(overview(&mut quota.store()).concat().matches('G').count(), 20);
}

#[test]
fn a_backup_that_would_swell_without_end_is_refused() {
    let mut store = roomy();
    list(&mut store, &pack_file("A", &photos(0, 1), 2));
    let file = store.export().files.remove(0);
    let reference = &file[file.find("\"data:photo/").unwrap()..][..29];
    let swollen = file.replace(reference, &vec![reference; 4000].join(","));
    assert!(Backup::read("backup", swollen.as_bytes()).is_err());
}
