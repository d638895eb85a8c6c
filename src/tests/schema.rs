//! The published JSON Schema agrees with the loader.

use std::fs;

use serde_json::{Value, json};

use super::level_files::{json_files, project_path, random_level};
use crate::board::Shift;
use crate::level::{Deal, load};
use crate::solve::{Verdict, solve};

fn schema() -> Value {
    serde_json::from_slice(&fs::read(project_path("schema/level.schema.json")).unwrap()).unwrap()
}

fn validator() -> impl Fn(&Value) -> Result<(), String> {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:level", schema()).unwrap();
    let index = compiler.compile("urn:level", &mut schemas).unwrap();
    move |file| schemas.validate(file, index).map_err(|error| format!("{error:#}"))
}

#[test]
fn shipped_levels_are_valid_clean_and_winnable() {
    let validate = validator();
    let mut paths = ["levels", "levels/campaign"].map(json_files).concat();
    paths.extend(["tests/fixtures/level-1.json", "tests/fixtures/level-2.json"].map(project_path));
    paths.push(project_path("tests/fixtures/pictures-2.json"));
    paths.extend(
        ["words-3.json", "words-3-dealt.json"]
            .map(|name| project_path(&format!("tests/fixtures/{name}"))),
    );
    assert!(paths.len() > 60);
    for path in paths {
        let (name, bytes) = (path.display().to_string(), fs::read(&path).unwrap());
        assert_eq!(validate(&serde_json::from_slice(&bytes).unwrap()), Ok(()), "{name}");
        for loaded in load(&name, &bytes).unwrap().levels.into_iter().map(Result::unwrap) {
            assert_eq!(loaded.warnings, [], "{name}");
            let Deal { board, solution } = loaded.level.deal(0).unwrap();
            assert!(solution.is_some() || matches!(solve(&board), Verdict::Winnable(_)), "{name}");
        }
    }
}

#[test]
fn written_levels_are_valid() {
    let validate = validator();
    for seed in 0..50 {
        assert_eq!(validate(&json!(random_level(seed))), Ok(()));
    }
}

#[test]
fn the_loader_knows_every_key_and_shift() {
    let definitions = &schema()["definitions"];
    assert_eq!(definitions["shift"]["enum"], json!(Shift::ALL));
    for key in definitions["level"]["properties"].as_object().unwrap().keys() {
        let mut file = json!({key: 1});
        file["board"] = json!(["AA"]);
        if ["pairs", "per_board"].contains(&key.as_str()) {
            file["pairs"] = json!([["cat", "猫"]]);
        }
        let outcome = format!("{:?}", load("keys.json", file.to_string().as_bytes()));
        assert!(!outcome.contains("level.key."), "{outcome}");
    }
}

#[test]
fn wrong_files_are_invalid() {
    let validate = validator();
    for file in [
        json!(5),
        json!([]),
        json!([[1.5, 1.5]]),
        json!({"rows": 2}),
        json!({"rows": 61, "cols": 2}),
        json!({"board": "AA"}),
        json!({"board": ["AA"], "version": 4}),
        json!({"pairs": [["a", "b", "c"], ["d", "e"]]}),
        json!({"pairs": [["a", "b"], ["c", "d"]], "shift": "down"}),
        json!({"pairs": [["a", "b"], ["c", "d"]], "per_board": 33}),
        json!({"board": ["AA"], "marks": ["ix"]}),
        json!({"board": ["AA"], "marks": ["b."]}),
        json!({"board": ["AA"], "marks": ["b."], "fuse": 0}),
        json!({"board": ["AA"], "time_limt": 5}),
        json!({"board": ["AA"], "time_limit": -5}),
        json!({"board": ["AA"], "shift": "sideways"}),
        json!({"board": ["AA"], "shift": "up", "gravity": "up"}),
        json!({"board": ["AA"], "legend": {"walls": 9}}),
        json!({"board": ["AA"], "solution": [[0, 1]]}),
        json!({"board": ["AA"], "pictures": [["🎂"]]}),
        json!({"board": ["AA"], "intro": ["Hello"]}),
        json!({"levels": []}),
        json!({"levels": [{"name": "No board"}]}),
        json!({"levels": [["AA"]], "shift": "down"}),
    ] {
        assert!(validate(&file).is_err(), "{file}");
    }
}
