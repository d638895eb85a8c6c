//! Finds links with the library alone: `cargo run --example link --no-default-features`.

use lianliankan::{Level, Pos, Verdict, find_link, play, solve};

const LEVEL: &str = r#"{"board": ["AB.C",
                                  "C.AB"]}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Level::parse("example.json", LEVEL.as_bytes())?.deal(0)?.board;
    println!("{}\n", board.to_rows().join("\n"));

    for (from, to) in [([0, 0], [1, 2]), ([0, 3], [1, 0]), ([0, 1], [1, 3]), ([0, 0], [0, 1])] {
        let (from, to) = (Pos::from(from), Pos::from(to));
        match find_link(&board, from, to) {
            Ok(link) => println!("{from} to {to}: {} turns, {} steps", link.turns, link.length),
            Err(refusal) => println!("{from} to {to}: {refusal}"),
        }
    }

    let verdict = solve(&board);
    println!("\nThe board is {}.", verdict.name());
    if let Verdict::Winnable(moves) = verdict {
        for pair in moves {
            let path: Vec<_> = play(&mut board, pair)?.path.iter().map(Pos::to_string).collect();
            println!("{}", path.join(" → "));
        }
    }
    Ok(())
}
