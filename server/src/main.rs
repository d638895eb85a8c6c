//! Serves the game's site and its rooms. `docs/server.md` is the manual.

mod addresses;
mod connection;
mod listening;
mod quota;
mod rate;
mod room_task;
mod rooms;
mod routes;
mod site;

use std::io::Write;
use std::net::IpAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lianliankan::internal::room::Code;
use tracing::{Level, info, warn};

use listening::Limits;
use quota::Quota;
use rooms::Rooms;

/// Serves Lianliankan's site, and the rooms where people race.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The folder that `cargo xtask web` wrote [default: dist, beside this program or else here]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    /// Open a new room in this computer's browser
    #[arg(long)]
    open: bool,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 2000)]
    max_rooms: usize,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_connections: usize,
    /// The most connections from one address other than loopback
    #[arg(long, value_name = "N", default_value_t = 2000)]
    max_per_address: usize,
    /// The most rooms that were made from one address other than loopback
    #[arg(long, value_name = "N", default_value_t = 200)]
    max_rooms_per_address: usize,
    /// A proxy on another machine, whose X-Real-IP header is believed as loopback's is
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// The least serious thing to log: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: Level,
}

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    let logger = tracing_subscriber::fmt().with_max_level(options.log).with_target(false);
    logger.with_writer(std::io::stderr).log_internal_errors(false).init();
    match serve(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::from(2)
        }
    }
}

async fn serve(options: Options) -> Result<(), String> {
    let Options { site, port, host, .. } = options;
    let site = site.or_else(site_beside_program).unwrap_or("dist".into());
    if !site.join("index.html").is_file() {
        let site = site.display();
        return Err(format!("{site} holds no index.html. Build the site with: cargo xtask web"));
    }
    let refused = |cause| format!("cannot listen on {host}, port {port}: {cause}");
    let listener = listening::bind(&host, port).await.map_err(refused)?;
    let address = listener.local_addr().map_err(refused)?;
    let mut signals =
        StopSignals::new().map_err(|cause| format!("cannot catch Ctrl+C: {cause}"))?;
    let addresses = addresses::reachable_at(address);
    for address in &addresses {
        writeln!(std::io::stdout(), "Serving http://{address}/").ok();
    }
    if options.open {
        open_room(&format!("http://{}/", addresses[0]));
    }

    let rooms = Rooms::new(Quota::new(options.max_rooms, options.max_rooms_per_address));
    let limits = Limits::new(options.max_connections, options.max_per_address, &options.proxy);
    allow_open_files(options.max_connections);
    // It goes on listening to the end, so that a player can still reload and return to a race.
    tokio::spawn(listening::forever(listener, limits, routes::all(site, rooms.clone())));
    signals.next().await;
    info!("stopping once the races have ended; a second signal stops at once");
    tokio::select! {
        () = rooms.wind_down() => {}
        () = signals.next() => {}
    }
    Ok(())
}

/// Where the party pack has it.
fn site_beside_program() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("dist")).filter(|site| site.is_dir())
}

fn open_room(site: &str) {
    let code = Code::from_random(getrandom::u64().expect("the system has random numbers"));
    let link = format!("{site}?room={}", code.as_str());
    writeln!(std::io::stdout(), "If no browser opens, go to {link}").ok();
    if let Err(cause) = open::that_detached(&link) {
        warn!("cannot open a browser: {cause}");
    }
}

/// Most systems start a program with room for 1,024 files, which one school's browsers would pass.
fn allow_open_files(connections: usize) {
    // Each connection may also have a file of the site open.
    let wanted = (connections as u64).saturating_mul(2).saturating_add(listening::REFUSALS as u64);
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < connections as u64
    {
        warn!("`ulimit -n` allows only {allowed} of the {connections} connections");
    }
}

/// Ctrl+C, and on Unix a service manager's SIGTERM.
struct StopSignals {
    #[cfg(unix)]
    terminate: tokio::signal::unix::Signal,
}

impl StopSignals {
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "it can fail on Unix"))]
    fn new() -> std::io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            terminate: tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?,
        })
    }

    async fn next(&mut self) {
        #[cfg(unix)]
        let terminate = self.terminate.recv();
        #[cfg(not(unix))]
        let terminate = std::future::pending::<()>();
        tokio::select! {
            Ok(()) = tokio::signal::ctrl_c() => {}
            _ = terminate => {}
        }
    }
}
