//! The project's chores, run as `cargo xtask`.

mod fonts;
mod serve;
mod site;
mod wasm;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
enum Chore {
    /// Build the browser game into dist/
    Web {
        /// Then serve it on loopback
        #[arg(long)]
        serve: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the project")
}

fn main() -> anyhow::Result<()> {
    let Chore::Web { serve, port } = Chore::parse();
    let dist = root().join("dist");
    site::write(root(), &wasm::build(root())?, &dist)?;
    println!("Wrote {}", dist.display());
    if serve { serve::forever(&dist, port) } else { Ok(()) }
}
