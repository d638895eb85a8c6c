//! Share codes.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::level_files::{level, random_level, scatter_marks};
use crate::board::{Shape, Shift};
use crate::level::{Level, LevelSet, MAX_FILE_BYTES, Share, load};

fn exact_deal(shift: Shift, seed: u64) -> Share {
    marked_deal(shift, 0.0, seed)
}

/// An 18×8 deal with marks on this `share` of its tiles.
fn marked_deal(shift: Shift, share: f64, seed: u64) -> Share {
    let mut shape = Shape::rectangle(8, 18, shift);
    scatter_marks(&mut shape, share, &mut ChaCha8Rng::seed_from_u64(seed));
    let mut level = Level::new("每日一题 Daily puzzle 2026-12-25", shape);
    (level.time_limit, level.time_bonus, level.shuffles) = (Some(288.0), 1.5, 1);
    Share { level: level.fixed(&level.deal(seed).unwrap()), score: Some(123_456) }
}

fn refusal(text: &str) -> String {
    Share::decode(text).unwrap_err().to_string()
}

fn code_of(solution: &[u8], json: &str) -> String {
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    let bytes = [&[0, solution.len() as u8], solution, &stream].concat();
    format!("llk1-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

#[test]
fn levels_and_deals_come_back_equal() {
    for seed in 0..200 {
        let open = random_level(seed);
        let fixed = open.deal(seed).map(|deal| open.fixed(&deal));
        for level in [open].into_iter().chain(fixed) {
            let share = Share { level, score: (seed % 2 == 0).then_some(seed as u32) };
            assert_eq!(Share::decode(&share.encode()), Ok(share));
        }
    }
}

#[test]
fn an_exact_deal_fits_600_characters() {
    const ADDRESS: usize = 80;
    let plain = (0..).zip(Shift::ALL).map(|(seed, shift)| (exact_deal(shift, seed), ADDRESS));
    // Marks take the room that a long address would have.
    let marked = (0..).zip(Shift::ALL).map(|(seed, shift)| (marked_deal(shift, 0.25, seed), 0));
    for (share, address) in plain.chain(marked) {
        let code = share.encode();
        assert!(address + code.len() <= 600, "{} characters", code.len());
        assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        assert_eq!(Share::decode(&code), Ok(share));
    }
}

#[test]
fn a_code_is_found_however_it_is_pasted() {
    let share = exact_deal(Shift::None, 1);
    let code = share.encode();
    let (start, end) = code.split_at(70);
    for text in [
        format!(" {code}\r\n"),
        format!("#{code}"),
        format!("\"{code}\""),
        format!("https://example.org/play/?x=1#{start}\n  {end}"),
        format!("来玩：<https://example.org/#{code}>。"),
        format!("Try https://example.org/#{code} and beat me."),
    ] {
        assert!(Share::is_code(&text), "{text}");
        assert_eq!(Share::decode(&text).as_ref(), Ok(&share), "{text}");
    }
    for text in ["", "llk", "llk1-a.json", "llk1/a", "levels/a.json", "https://example.org/#top"] {
        assert!(!Share::is_code(text), "{text}");
        assert!(refusal(text).contains("not a link"));
    }
}

#[test]
fn a_code_cut_anywhere_says_so() {
    let code = exact_deal(Shift::Down, 2).encode();
    // The last character may be guessed, since the reader tries the marks that chat apps drop.
    for length in "llk1".len()..code.len() - 1 {
        assert!(refusal(&code[..length]).contains("cut off"), "{length}");
    }
}

#[test]
fn a_link_survives_losing_a_last_mark() {
    let mut at_risk = 0;
    for number in 0..500 {
        let share = Share { level: level(r#"["AA"]"#), score: Some(number) };
        let code = share.encode();
        assert!(code.ends_with(char::is_alphanumeric), "{code}");
        // Without its spare letter it is the code that an earlier release wrote.
        if let Some(old) = code.strip_suffix('A').and_then(|old| old.strip_suffix(['-', '_']))
            && (old.len() - "llk1-".len()) % 4 == 3
        {
            assert_eq!(Share::decode(old), Ok(share));
            at_risk += 1;
        }
    }
    assert!(at_risk > 0);
}

#[test]
fn a_changed_character_never_gives_another_board() {
    let share = exact_deal(Shift::None, 3);
    let code = share.encode();
    for at in 0..code.len() {
        if let Ok(changed) = Share::decode(&format!("{}A{}", &code[..at], &code[at + 1..])) {
            assert_eq!(
                (changed.level.shape, changed.score),
                (share.level.shape.clone(), share.score)
            );
        }
    }
}

#[test]
fn newer_oversized_and_wrong_codes_are_refused() {
    assert!(refusal("llk9-AAAA").contains("newer"));
    let bomb = code_of(&[], &" ".repeat(MAX_FILE_BYTES + 1));
    assert!(bomb.len() < 20_000 && refusal(&bomb).contains("1 MiB"));
    assert!(refusal(&format!("llk1-{}", "A".repeat(3 * MAX_FILE_BYTES))).contains("1 MiB"));
    assert!(refusal(&code_of(&[], r#"[["AAA"], null]"#)).contains("odd"));
    assert!(refusal(&code_of(&[], r#"[["AA"], -1]"#)).contains("damaged"));
    assert!(refusal(&code_of(&[0], r#"[["AB", "BA"], null]"#)).contains("damaged"));
    assert!(refusal(&code_of(&[0], r#"[["??"], null]"#)).contains("damaged"));
}

#[test]
fn code_1_opens_whole() {
    let level = level(
        r#"{"name": "庭院", "author": "lianliankan", "board": ["A🐼🐼B", "B#AA", "ACC#"],
            "shift": "down", "time_limit": 60, "time_bonus": 2, "hints": 1, "shuffles": 0,
            "solution": [[[0, 1], [0, 2]], [[2, 2], [2, 1]], [[2, 2], [1, 3]], [[0, 0], [2, 0]],
                         [[1, 3], [2, 0]]]}"#,
    );
    assert!(level.solution.is_some());
    let share = Share { level, score: Some(4200) };
    assert_eq!(Share::decode(include_str!("../../tests/fixtures/share-1.txt")), Ok(share));
}

#[test]
fn a_code_of_a_version_2_level_opens_whole() {
    let file = load("level", include_bytes!("../../tests/fixtures/level-2.json")).unwrap();
    let share = Share { level: file.levels[1].clone().unwrap().level, score: Some(30) };
    assert_eq!(Share::decode(include_str!("../../tests/fixtures/share-1-level-2.txt")), Ok(share));
}

#[test]
fn a_code_of_a_pack_opens_whole() {
    let file = r#"{"name": "生日", "author": "Nguyễn", "intro": "Hi!", "outro": "🎂",
        "pictures": ["🎈"], "levels": [{"name": "One", "board": ["????"]}, ["猫猫"]]}"#;
    let pack = load("link", file.as_bytes()).unwrap().into_set().unwrap();
    for code in [include_str!("../../tests/fixtures/share-2.txt"), &pack.encode()] {
        assert_eq!(LevelSet::decode(code), Ok((pack.clone(), None)));
    }
}
