//! The figures in `docs/dev/lab.md`: `cargo bench --bench lab [-- route|crowd|maze|slices]`.

#[path = "../../tests/lab/published.rs"]
mod published;
mod routes;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use lianliankan::internal::lab::crowd::{Crowd, Planner, Status, Trip};
use lianliankan::internal::lab::maze::{Algorithm, Maze, Motion, Race, Summary, Trial, Walls};
use lianliankan::internal::lab::route::{Method, Search, Walker};
use lianliankan::internal::lab::{Moves, Preset, SLICE, Ties};
use published::Benchmark;

type Section = fn() -> Result<(), String>;

fn main() -> ExitCode {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let sections: [(&str, Section); 4] =
        [("route", routes::run), ("crowd", crowds), ("maze", mazes), ("slices", slices)];
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name} ==");
            if let Err(cause) = run() {
                println!("not measured: {cause}");
            }
        }
    }
    ExitCode::SUCCESS
}

fn crowds() -> Result<(), String> {
    println!("{:18} planner  walkers  first plan: ms  ratio   ratio at 0.5 s", "map");
    for benchmark in Benchmark::all()? {
        let sizes = [(Planner::Priority, [30, 100]), (Planner::Lacam, [100, 400])];
        for (planner, count) in sizes.iter().flat_map(|(kind, counts)| counts.map(|n| (*kind, n))) {
            let trips = benchmark.trips(count.min(benchmark.queries.len()));
            print!("{:18} {:8} {:7} ", benchmark.name, planner.label().to_string(), trips.len());
            let began = Instant::now();
            let mut crowd =
                Crowd::new(&benchmark.grid, &trips, planner, 0).map_err(|e| e.to_string())?;
            while !crowd.step(SLICE) && crowd.status() != Status::Improving {}
            let (first, first_ratio) = (began.elapsed().as_secs_f64() * 1e3, cost_ratio(&crowd));
            while began.elapsed() < Duration::from_millis(500) && !crowd.step(SLICE) {}
            println!("{first:15.1} {first_ratio:>6} {:>16}", cost_ratio(&crowd));
        }
    }
    println!("\nSolved, of 50 random crowds on 30x30 presets:");
    for preset in Preset::ALL {
        for count in [10, 30, 100] {
            let solved = Planner::ALL.map(|planner| {
                let solves = |&seed: &u64| {
                    let grid = preset.grid(30, 30, seed);
                    let crowd = Crowd::new(&grid, &Trip::random(&grid, count, seed), planner, 0);
                    let mut crowd = crowd.expect("a small crowd");
                    while !crowd.step(SLICE) && crowd.plan().is_none() {}
                    crowd.plan().is_some()
                };
                (0..50).filter(solves).count()
            });
            println!("{preset:?}, {count} walkers: priority {}, lacam {}", solved[0], solved[1]);
        }
    }
    Ok(())
}

fn cost_ratio(crowd: &Crowd) -> String {
    match crowd.plan().zip(crowd.lower_bound()) {
        Some((plan, bound)) => format!("{:.3}", plan.sum_of_costs() as f64 / bound as f64),
        None => "failed".into(),
    }
}

fn mazes() -> Result<(), String> {
    println!("{:12} motion    algorithm {}", "walls", Summary::HEADING);
    let began = Instant::now();
    for preset in [Preset::Bars, Preset::Rooms, Preset::Maze] {
        maze_rows(preset.name(), &Walls::Preset(preset), began);
    }
    let published = Benchmark::named("maze-32-32-2")?;
    maze_rows(&published.name, &Walls::Map(published.grid), began);
    Ok(())
}

/// Each row is 20 changes from each of ten seeds.
fn maze_rows(name: &str, walls: &Walls, began: Instant) {
    for motion in Motion::ALL {
        for algorithm in Algorithm::ALL {
            let responses = (0..10).flat_map(|seed| {
                let mut trial = Trial::new(walls.clone(), motion, algorithm, seed);
                (0..20).map_while(move |_| trial.respond(|| began.elapsed()))
            });
            let [motion, algorithm] = [motion.name(), algorithm.name()];
            println!("{name:12} {motion:9} {algorithm:9} {}", Summary::of(responses));
        }
    }
}

/// How long one slice of work keeps a frame waiting.
fn slices() -> Result<(), String> {
    let city = Benchmark::named("Berlin_1_256")?;
    let far = city.queries.iter().max_by(|a, b| a.best_length.total_cmp(&b.best_length));
    let (start, goal) = far.map(|query| (query.start, query.goal)).ok_or("no queries")?;
    println!("{:40} set-up ms  slices  median ms  99% ms", "work");
    let eight = Moves::Eight;
    for method in
        [Method::AStar(eight, Ties::Nearest), Method::Bidirectional(eight), Method::JumpPoints]
    {
        let new = || {
            let mut search = Search::new(&city.grid, method);
            search.begin(start, goal);
            search
        };
        time_slices(&format!("{}, {}", method.label(), city.name), new, |search| {
            search.step(SLICE)
        });
    }
    let walker = || Walker::new(&city.grid, start, goal);
    time_slices(&format!("Waypoints, {}", city.name), walker, |walker| walker.step(SLICE));
    for benchmark in [&Benchmark::named("random-32-32-20")?, &city] {
        for planner in Planner::ALL {
            let new = || Crowd::new(&benchmark.grid, &benchmark.trips(400), planner, 0).unwrap();
            let name = format!("{}, 400 on {}", planner.label(), benchmark.name);
            time_slices(&name, new, |crowd| crowd.step(SLICE));
        }
    }
    for walls in [&Maze::preset_walls(Preset::Bars, 0), &city.grid] {
        let new = || Race::new(Maze::new(walls, Motion::Bounce, 0), 0);
        time_slices(&format!("Race, {0}x{0}", walls.rows()), new, |race| {
            race.step(SLICE);
            false
        });
    }
    Ok(())
}

fn time_slices<T>(name: &str, new: impl FnOnce() -> T, step: impl Fn(&mut T) -> bool) {
    let millis = |since: Instant| since.elapsed().as_secs_f64() * 1e3;
    let began = Instant::now();
    let mut subject = new();
    let (set_up, mut times, mut finished) = (millis(began), Vec::new(), false);
    while !finished && times.len() < 1_500 {
        let began = Instant::now();
        finished = step(&mut subject);
        times.push(millis(began));
    }
    times.sort_by(f64::total_cmp);
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{name:40} {set_up:9.2} {:7} {median:10.2} {slow:7.2}", times.len());
}
