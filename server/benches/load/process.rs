//! The program under load, held to one core.

use std::fs::read_to_string;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::players::{Load, Peer};

pub struct Process {
    child: Child,
    address: String,
    _site: TempDir,
}

impl Process {
    pub fn start(peer: Peer, Load { rooms, seats, .. }: Load) -> Self {
        let site = TempDir::new().unwrap();
        std::fs::write(site.path().join("index.html"), "").unwrap();
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", &last_core()]).stdout(Stdio::piped());
        match peer {
            Peer::Relay => command.arg(std::env::current_exe().unwrap()).arg("--relay"),
            Peer::Server => command
                .arg(env!("CARGO_BIN_EXE_lianliankan-server"))
                .args(["--port=0", "--log=warn", &format!("--max-rooms={rooms}")])
                .args([&format!("--max-connections={}", rooms * seats), "--site"])
                .arg(site.path()),
        };
        let mut child = command.spawn().expect("taskset runs");
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned(), _site: site }
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    /// In seconds.
    pub fn processor_time(&self) -> f64 {
        const TICKS_A_SECOND: f64 = 100.0;
        let stat = read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        let user_and_system = stat.split(' ').skip(13).take(2);
        user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
    }

    pub fn peak_megabytes(&self) -> f64 {
        let peak = status(&self.child.id().to_string(), "VmHWM:");
        peak.trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn status(process: &str, field: &str) -> String {
    let status = read_to_string(format!("/proc/{process}/status")).unwrap();
    status.lines().find_map(|line| line.strip_prefix(field)).unwrap().trim().to_owned()
}

fn last_core() -> String {
    status("self", "Cpus_allowed_list:").rsplit([',', '-']).next().unwrap().to_owned()
}
