//! The recorded cases, which both the library's tests and the commands' read.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use lianliankan::Level;
use serde_json::Value;

pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The lines of `tests/data/<name>.jsonl`.
pub fn cases(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(project_path(&format!("tests/data/{name}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The file in a line of `files.jsonl`.
pub fn case_bytes(case: &Value) -> Vec<u8> {
    let decoded = || BASE64_STANDARD.decode(case["base64"].as_str().unwrap()).unwrap();
    case["text"].as_str().map_or_else(decoded, Vec::from)
}

pub fn level(json: &str) -> Level {
    Level::parse("test.json", json.as_bytes()).unwrap_or_else(|error| panic!("{json}: {error}"))
}
