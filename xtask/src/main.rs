//! The project's chores, run as `cargo xtask`.

mod fonts;
mod notices;
mod serve;
mod site;
mod texts;
mod wasm;

use std::ffi::OsString;
use std::path::Path;

use clap::Parser;

#[derive(Parser)]
enum Chore {
    /// Build the browser game into dist/
    Web {
        /// Then serve it, with its rooms
        #[arg(long)]
        serve: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// The address to serve on; 0.0.0.0 lets other machines in
        #[arg(long, default_value = "127.0.0.1")]
        host: String,
    },
    /// Gather the licences of the dependencies, art and fonts into NOTICES.txt
    Notices {
        /// Only check that the file is up to date
        #[arg(long)]
        check: bool,
    },
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the project")
}

/// The cargo that is running this chore.
fn cargo() -> OsString {
    std::env::var_os("CARGO").unwrap_or("cargo".into())
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Web { serve, port, host } => {
            let dist = root().join("dist");
            site::write(root(), &wasm::build(root())?, &dist)?;
            println!("Wrote {}", dist.display());
            if serve { serve::run(root(), &dist, &host, port) } else { Ok(()) }
        }
        Chore::Notices { check } => notices::update(root(), check),
    }
}
