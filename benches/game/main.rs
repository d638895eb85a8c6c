//! The figures in `docs/dev/performance.md` and `docs/dev/solver.md`.
//!
//! `cargo bench --bench game` prints all but `kinds`; `cargo bench --bench game -- NAME...` prints
//! only those named. Shifts named there too limit the tables by shift to them.

mod baseline_solver;
mod boards;
mod bombs;
mod campaign;
mod dealing;
mod links;
mod rays;
mod solving;
mod timing;
mod words;

const REPORTS: [(&str, fn()); 12] = [
    ("memory", solving::memory),
    ("pair", links::one_pair),
    ("moves", links::every_move),
    ("solver", solving::shuffled_boards),
    ("hints", solving::hints),
    ("campaign", campaign::deals_and_hints),
    ("slices", solving::slices),
    ("dealer", dealing::deals),
    ("rating", dealing::ratings),
    ("difficulty", dealing::difficulties),
    ("bombs", bombs::shuffles),
    ("words", words::lists),
];

fn main() {
    let names: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_named = |name| names.iter().any(|named| named == name);
    for (name, report) in REPORTS {
        if names.is_empty() || is_named(name) {
            println!("\n## {name}\n");
            report();
        }
    }
    if is_named("kinds") {
        dealing::choose_kinds();
    }
}
