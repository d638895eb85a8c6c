//! The load generator. It races rooms of four on a server that has one core, and then does the same
//! on a bare relay with no rules, which is the baseline. It needs Linux, for `taskset` and `/proc`.

mod players;
mod process;
mod relay;

use std::time::Duration;

use clap::Parser;

use players::{Peer, SEATS};
use process::Process;

#[derive(Parser)]
struct Options {
    /// How many rooms. With a list, each is a run
    #[arg(long, value_delimiter = ',', default_value = "1000")]
    rooms: Vec<usize>,
    /// Each player's moves a second, at most 20. With a list, each is a run
    #[arg(long, value_delimiter = ',', default_value = "1")]
    pace: Vec<f64>,
    /// Be the baseline
    #[arg(long, hide = true)]
    relay: bool,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    if options.relay {
        return relay::forever().await;
    }
    println!("| | Rooms | Moves a second | Median | 99% | Slowest | Lost | Core | Memory |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for &rooms in &options.rooms {
        for &pace in &options.pace {
            let server = run(Peer::Server, rooms, pace).await;
            let baseline = run(Peer::Relay, rooms, pace).await;
            println!("| Ratio | | | | {:.1}× | | | | |", server / baseline);
        }
    }
}

/// Prints a row, and returns the milliseconds within which 99% of moves were relayed.
async fn run(peer: Peer, rooms: usize, pace: f64) -> f64 {
    let process = Process::start(peer, rooms);
    let crowd = players::gather(peer, process.address(), rooms).await;
    let (started, used) = (std::time::Instant::now(), process.processor_time());
    let (mut delays, expected) = crowd.race(Duration::from_secs_f64(1.0 / pace)).await;
    let seconds = started.elapsed().as_secs_f64();
    let core = (process.processor_time() - used) / seconds * 100.0;
    let (lost, moves) = (expected - delays.len(), (delays.len() / (SEATS - 1)) as f64 / seconds);
    delays.sort_unstable();
    // A move that never came is slower than any that did.
    let within = |share: f64| {
        let delay = delays.get(((expected - 1) as f64 * share) as usize);
        delay.map_or(f64::INFINITY, |delay| delay.as_secs_f64() * 1e3)
    };
    let [median, most, slowest] = [0.5, 0.99, 1.0].map(within);
    println!(
        "| {peer:?} | {rooms} | {moves:.0} | {median:.2} ms | {most:.2} ms | {slowest:.1} ms \
         | {lost} | {core:.0}% | {:.0} MB |",
        process.peak_megabytes()
    );
    most
}
