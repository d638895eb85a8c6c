//! The load generator. It races rooms on a server that has one core, and then does the same on a
//! bare relay with no rules, which is the baseline. It needs Linux, for `taskset` and `/proc`.

mod players;
mod process;
mod relay;

use std::time::{Duration, Instant};

use clap::Parser;

use players::{Delays, Load, Peer};
use process::Process;

#[derive(Parser)]
struct Options {
    /// How many rooms
    #[arg(long, default_value = "1000")]
    rooms: usize,
    /// The players in each, from 2 to 60. With a list, each is a run
    #[arg(long, value_delimiter = ',', default_value = "4")]
    seats: Vec<usize>,
    /// Each player's moves a second, at most 20. With a list, each is a run
    #[arg(long, value_delimiter = ',', default_value = "1")]
    pace: Vec<f64>,
    /// How many moves each player makes. The board takes 48
    #[arg(long, default_value = "48", value_parser = clap::value_parser!(u8).range(1..=48))]
    moves: u8,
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
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files can be read");
    println!(
        "Each time is that within which 99% came. `docs/dev/rooms.md` explains the columns.\n"
    );
    println!(
        "| | Rooms | Seats | Moves a second | Checked | Seen | Seen from afar | Lost \
         | Bytes to a player a second | Core | Memory |"
    );
    println!("|---|{}", "--:|".repeat(10));
    for &seats in &options.seats {
        for &pace in &options.pace {
            let (gap, moves) = (Duration::from_secs_f64(1.0 / pace), options.moves.into());
            let load = Load { rooms: options.rooms, seats, moves, gap };
            let (server, baseline) = (run(Peer::Server, load).await, run(Peer::Relay, load).await);
            let [checked, seen] = [0, 1].map(|index| server[index] / baseline[index]);
            println!("| Ratio | | | | {checked:.2}× | {seen:.2}× | | | | | |");
        }
    }
}

/// Prints a row, and returns the milliseconds within which 99% of moves were checked, and seen.
async fn run(peer: Peer, load: Load) -> [f64; 2] {
    let process = Process::start(peer, load);
    let crowd = players::gather(peer, process.address(), load).await;
    let (started, used) = (Instant::now(), process.processor_time());
    let Delays { checked, seen, seen_from_afar, bytes } = crowd.race().await;
    let seconds = started.elapsed().as_secs_f64();
    let core = (process.processor_time() - used) / seconds * 100.0;
    let all = [checked, seen, seen_from_afar];
    let lost = all.iter().flatten().filter(|delay| delay.is_infinite()).count();
    let [checked, seen, afar] = all.map(|mut delays| {
        delays.sort_unstable_by(f32::total_cmp);
        delays.get(delays.len() * 99 / 100).map_or(0.0, |delay| f64::from(*delay))
    });
    let (Load { rooms, seats, moves, gap }, megabytes) = (load, process.peak_megabytes());
    let players = (rooms * seats) as f64;
    println!(
        "| {peer:?} | {rooms} | {seats} | {:.0} | {checked:.2} ms | {seen:.2} ms | {afar:.0} ms \
         | {lost} | {:.0} | {core:.0}% | {megabytes:.0} MB |",
        players / gap.as_secs_f64(),
        bytes as f64 / players / (gap.as_secs_f64() * moves as f64),
    );
    [checked, seen]
}
