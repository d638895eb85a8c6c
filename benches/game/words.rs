//! Loading the longest word lists, and dealing their boards.

use lianliankan::Level;
use lianliankan::internal::level::load;
use serde_json::{Value, json};

use crate::timing::{percentile, quickest, show, table};

const PAIRS: usize = 2000;
const SEEDS: u64 = 200;

/// Pairs whose second faces are all different, or only `answers` different ones.
fn pairs(count: usize, answers: usize) -> Vec<[String; 2]> {
    (0..count).map(|at| [format!("word {at}"), format!("单词{}", at % answers)]).collect()
}

pub fn lists() {
    table("2,000 pairs | Boards | Load | Times serde_json's reading of the JSON");
    for (name, answers) in [("No face shared", PAIRS), ("50 answers", 50), ("Two answers", 2)] {
        let mut pairs = pairs(PAIRS, answers);
        // Pairs that share a face are hardest to place when they come together.
        pairs.sort_by(|a, b| a[1].cmp(&b[1]));
        let json = json!({ "pairs": pairs }).to_string();
        let tabs: String = pairs.iter().map(|pair| pair.join("\t") + "\n").collect();
        let (_, baseline) = quickest(|| serde_json::from_str::<Value>(&json).expect("JSON"));
        let forms = [("JSON", &json), ("a table", &tabs)];
        for (form, text) in forms.into_iter().take(if answers == PAIRS { 2 } else { 1 }) {
            let (file, seconds) = quickest(|| load("list", text.as_bytes()).expect("a list"));
            let (boards, ratio) = (file.levels.len(), seconds / baseline);
            println!("| {name}, as {form} | {boards} | {} | {ratio:.0}× |", show(seconds));
        }
    }
    println!();
    table("Pairs on a board | Median deal | Slowest | Times the median deal of as many pictures");
    for count in [8, 12, 32] {
        let words = level(&json!({"pairs": pairs(count, count), "per_board": 32}));
        let plain = level(&json!({"rows": 4, "cols": count / 2, "kinds": count}));
        let [mut words, mut plain] = [words, plain].map(|level| {
            let time = |seed| quickest(|| level.deal(seed).expect("a deal")).1;
            (0..SEEDS).map(time).collect::<Vec<_>>()
        });
        let [median, slowest] = [0.5, 1.0].map(|share| percentile(&mut words, share));
        let ratio = median / percentile(&mut plain, 0.5);
        println!("| {count} | {} | {} | {ratio:.1}× |", show(median), show(slowest));
    }
}

fn level(file: &Value) -> Level {
    Level::parse("level", file.to_string().as_bytes()).expect("a level")
}
