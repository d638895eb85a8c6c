//! Serving the site and its rooms, by running the server.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

pub fn run(root: &Path, dist: &Path, host: &str, port: u16) -> Result<()> {
    let mut server = Command::new(crate::cargo());
    server.args(["run", "--release", "--package", "lianliankan-server", "--", "--site"]).arg(dist);
    server.args(["--host", host, "--port", &port.to_string()]).current_dir(root);
    hand_over_to(server)
}

/// The server takes this process's place, so that a signal to stop reaches it.
#[cfg(unix)]
fn hand_over_to(mut server: Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut server)).context("running cargo")
}

#[cfg(not(unix))]
fn hand_over_to(mut server: Command) -> Result<()> {
    std::process::exit(server.status().context("running cargo")?.code().unwrap_or(1))
}
