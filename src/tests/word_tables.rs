//! Word lists as they are typed, pasted and exported.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::level_files::{assert_holds, case_bytes, cases, level, refused, warnings};
use crate::level::{LevelFile, WordList, WordTable, load};

#[track_caller]
pub fn list(file: impl AsRef<[u8]>) -> WordList {
    let set = load("list.txt", file.as_ref()).and_then(LevelFile::into_set);
    let text = String::from_utf8_lossy(file.as_ref());
    WordList::of(&set.unwrap_or_else(|error| panic!("{text}: {error}"))).expect(&text)
}

/// The pairs, as `a|b, c|d`.
#[track_caller]
pub fn pairs(file: impl AsRef<[u8]>) -> String {
    let pairs = list(file).pairs.into_iter();
    pairs.map(|pair| format!("{}|{}", pair.faces[0], pair.faces[1])).collect::<Vec<_>>().join(", ")
}

const THREE: &str = "name|名字, ice cream|冰淇淋, T-shirt|T恤";

#[test]
fn columns_may_be_parted_and_numbered_in_many_ways() {
    let three = [["apple", "苹果"], ["ice cream", "冰淇淋"], ["T-shirt", "T恤"]];
    let signs = ["\t", ",", ", ", ";", "，", "；", "、", " - ", " – ", "=", " = ", ":", ": ", "："];
    for sign in signs.into_iter().chain([" | ", " ", "\u{3000}", "   ", "\t\t"]) {
        for number in ["", "#. ", "#.", "#) ", "(#) ", "#、", "- ", &format!("#{sign}")] {
            let line = |(count, pair): (u8, [&str; 2])| {
                number.replace('#', &count.to_string()) + &pair.join(sign) + " \r\n\r\n"
            };
            let text: String = (1..).zip(three).map(line).collect();
            assert_eq!(pairs(&text), "apple|苹果, ice cream|冰淇淋, T-shirt|T恤", "{text}");
            assert_eq!((list(&text).name.as_str(), warnings(&text).as_str()), ("list", ""));
        }
    }
}

#[test]
fn a_list_may_come_from_any_program() {
    for text in [
        "name,名字\nice cream,冰淇淋\nT-shirt,T恤",
        "name = 名字\nice cream：冰淇淋\nT-shirt T恤",
        "sep=;\n\"name\";\"名字\";\"\"\n;;\n\"ice\ncream\";\"冰淇淋\";\"\"\n\"T-shirt\";\"T恤\";\"\"",
        ",name,,名字\n,ice cream,,冰淇淋\n,T-shirt,,T恤",
        "1.\tname\t名字\n2.\tice cream\t冰淇淋\n3.\tT-shirt\tT恤",
        "name,名字;ice cream,冰淇淋;T-shirt,T恤;",
        "| name | 名字 |\n|---|---|\n| ice cream | 冰淇淋 |\n| T-shirt | T恤 |",
        r#"[["name", "名字"], ["ice cream", "冰淇淋"], ["T-shirt", "T恤"]]"#,
        "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n\
         A\t<b>name</b>[sound:a.mp3]\t名字\tx\nA\tice&nbsp;cream\t<div>冰淇淋</div>\t\nA\tT-shirt\tT恤<br>\ty",
    ] {
        assert_eq!((pairs(text).as_str(), warnings(text).as_str()), (THREE, ""), "{text}");
    }
}

#[test]
fn signs_inside_a_side_stay_there() {
    for (text, expected) in [
        ("run,跑，奔跑\nbig,大；巨大", "run|跑，奔跑, big|大；巨大"),
        ("run 跑，奔跑\nbig 大，巨大", "run|跑，奔跑, big|大，巨大"),
        ("Yes, I do. - 是的\ncat - 猫", "Yes, I do.|是的, cat|猫"),
        ("9 - 2 = 7\n8 - 5 = 3", "9 - 2|7, 8 - 5|3"),
        ("1.5=3/2\n2.25=9/4", "1.5|3/2, 2.25|9/4"),
        ("7×8:56\n3×4:12", "7×8|56, 3×4|12"),
        ("7:30 am: early\nnoon: 12:00", "7:30 am|early, noon|12:00"),
        ("1+1=2\ttrue\n2+2=5\tfalse", "1+1=2|true, 2+2=5|false"),
        ("say \"hi\"\t5\" nail\n\"ah\t啊", "say \"hi\"|5\" nail, \"ah|啊"),
        ("1,one\n2,two\n3,three", "1|one, 2|two, 3|three"),
        ("1、one\n2、two", "1|one, 2|two"),
        ("1,7×8,56\n2,3×4,12", "7×8|56, 3×4|12"),
        ("猫 cat\n铅笔 盒 pencil box", "猫|cat, 铅笔 盒|pencil box"),
        (
            "apple n. 苹果\nwater 물\nthanks ありがとう",
            "apple n.|苹果, water|물, thanks|ありがとう",
        ),
        ("[æ] - cat\n[ɒ] - dog", "[æ]|cat, [ɒ]|dog"),
        ("Hund,der\nTisch,der\nKatze,die\nMaus,die", "Hund|der, Katze|die, Tisch|der, Maus|die"),
        ("seed,种子\nboard,木板\nrows,行", "seed|种子, board|木板, rows|行"),
    ] {
        assert_eq!(pairs(text), expected, "{text}");
    }
}

#[test]
fn a_title_and_keys_stand_above_the_pairs() {
    let rows = "name,名字\nice cream,冰淇淋\nT-shirt,T恤";
    for head in [
        "Unit 3: Food\n\n",
        "Unit 3: Food,,\n,,\n",
        "# Unit 3: Food\n",
        "name: Unit 3: Food\n",
        "Name：,Unit 3: Food\nper board:,3\n",
    ] {
        let text = format!("{head}{rows}");
        assert_eq!((list(&text).name.as_str(), pairs(&text).as_str()), ("Unit 3: Food", THREE));
    }
    let keyed = list(format!("Unit 3\nper board: 2\ntime limit: 1:30\n{rows}"));
    assert_eq!((keyed.name.as_str(), keyed.per_board), ("Unit 3", 2));
    assert_eq!(level(&format!("time limit: 1:30\n{rows}")).time_limit, Some(90.0));
    assert_eq!(list("Unit 3 - Food\ncat 猫\ndog 狗").name, "Unit 3 - Food");
}

#[test]
fn usual_headings_are_skipped_with_a_warning() {
    for (text, heading) in [
        ("Word,Definition\ncat,猫\ndog,狗", "Word"),
        ("Pets\n\nFRONT\tBACK\ncat\t猫\ndog\t狗", "line 3"),
        ("英文单词 - 中文释义\ncat - 猫\ndog - 狗", "英文单词"),
        ("English 中文\ncat 猫\ndog 狗", "English"),
        ("No.,Catalan,Hakka\n1,cat,猫\n2,dog,狗", "Catalan"),
        ("columns: 2 4\n序号,单词,音标,释义\n1,cat,/kæt/,猫\n2,dog,/dɒɡ/,狗", "释义"),
    ] {
        assert_eq!(pairs(text), "cat|猫, dog|狗", "{text}");
        assert_holds(&warnings(text), &[heading, "skipped"]);
    }
    assert_eq!(pairs("front,前面\nback,后面"), "front|前面, back|后面");
}

#[test]
fn wrong_lists_are_refused_with_place_and_cause() {
    let many: String =
        (0..2001).map(|number| ["w", ",m", "\n"].join(&number.to_string())).collect();
    for (text, words) in [
        ("cat,猫\n\nlonely\ndog,狗", &["line 3", "lonely"][..]),
        (",猫\ndog,狗\nox,牛", &["line 1", "猫"]),
        ("cat - 猫\nlonely -\ndog - 狗", &["line 2", "\"lonely\""]),
        ("cat 猫\ndog 狗\n牛", &["line 3", "牛"]),
        ("\"a\nb\",c\ncat,猫\nlonely,", &["line 4"]),
        ("cat - n - 猫\ndog - v - 狗", &["1 (cat), 2 (n), 3 (猫)", "columns: 1 2"]),
        ("columns: 1 9\ncat,n,猫\ndog,v,狗", &["line 1", "columns"]),
        ("columns: 2 2\ncat,n,猫\ndog,v,狗", &["line 1", "columns"]),
        ("shift: down\ncat,猫\ndog,狗", &["line 1", "shift"]),
        ("per board: 99\ncat,猫\ndog,狗", &["line 1", "32"]),
        ("cat,猫", &["two different pairs"]),
        (&format!("cat,猫\ndog,{}", "狗".repeat(61)), &["line 2", "60"]),
        (&many, &["2000"]),
    ] {
        refused(text, words);
    }
}

#[test]
fn a_grid_with_a_slip_is_no_list() {
    for grid in ["A,B,C\nA,B,D", "A 猫 A\nB 狗 B", "cat,cat\ndog,dog\nox,pig", "[[1, 2], [3, 4]]"]
    {
        refused(grid, &["odd count"]);
        assert!(WordTable::of_file("a", grid.as_bytes()).is_none(), "{grid}");
    }
}

#[test]
fn a_table_can_be_chosen_from_and_mended() {
    let text = "Word,Sound,Meaning,Note\ncat,kæt,猫,\ndog,dɒɡ,,hard\nox,ɒks,牛,";
    let mut table = WordTable::of_file("pets.csv", text.as_bytes()).unwrap();
    assert_eq!((table.chosen, table.likeliest_columns()), (None, [0, 1]));
    table.choose(1, 2);
    table.choose(0, 2);
    assert_holds(&table.load().unwrap_err().to_string(), &["pets.csv", "line 3", "dog"]);
    table.set_side(2, 0, " 狗 ");
    table.toggle_row(3);
    table.toggle_row(0);
    table.rename("Pets");
    let file = table.load().unwrap().into_set().unwrap().to_json();
    assert_eq!(
        (pairs(&file).as_str(), list(&file).name.as_str()),
        ("Meaning|Word, 猫|cat, 狗|dog", "Pets")
    );
}

/// What the `table` fuzz target checks, on recorded files with a few pieces changed.
#[test]
fn mutated_tables_are_refused_or_written_back_equal() {
    #[rustfmt::skip]
    const PIECES: [&str; 26] = [
        "", "\n", "\t", " ", ",", ";", "，", "\"", "'", ":", "=", " - ", "|", "[", "]", "{", "}", "/*",
        "# ", "1.", "猫", "⬜", "-1", "columns: 1 3\n", "#html:true\n<", "|-|-|\n",
    ];
    let mut seeds: Vec<_> = ["words", "shapes"].into_iter().flat_map(cases).collect();
    seeds.retain(|case| case["case"] != "a workbook");
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (mut accepted, mut refusals) = (0, 0);
    for seed in seeds.iter().cycle().take(4000) {
        let mut bytes = case_bytes(seed);
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..3));
            bytes.splice(start..end, PIECES.choose(&mut rng).unwrap().bytes());
        }
        match load("file", &bytes).and_then(LevelFile::into_set) {
            Ok(set) => {
                let again = load("file", set.to_json().as_bytes()).unwrap().into_set().unwrap();
                assert_eq!(again.levels, set.levels, "{bytes:?}");
                accepted += 1;
            }
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{bytes:?}");
                refusals += 1;
            }
        }
    }
    assert!(accepted > 400 && refusals > 400, "{accepted} and {refusals}");
}
