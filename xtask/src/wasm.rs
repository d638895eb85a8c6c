//! Compiling the game for a page.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The site's files that cargo makes or fetches.
pub struct Built {
    pub game: PathBuf,
    pub font: PathBuf,
    /// miniquad's half of its WebGL layer.
    pub gl_js: PathBuf,
}

pub fn build(root: &Path) -> Result<Built> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--locked", "--package", "lianliankan", "--bin", "lianliankan"])
        .args(["--profile", "web", "--target", "wasm32-unknown-unknown"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(
        output.status.success(),
        "the build failed. If the target is missing, run: rustup target add wasm32-unknown-unknown"
    );
    let messages: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?;
    let path_in = |message: &Value, key: &str| message[key].as_str().map(PathBuf::from);
    let font = messages
        .iter()
        .filter_map(|message| Some(path_in(message, "out_dir")?.join("chinese-common.ttf")))
        .find(|font| font.exists());
    let miniquad = messages.iter().find(|message| message["target"]["name"] == "miniquad");
    Ok(Built {
        game: messages
            .iter()
            .find_map(|message| path_in(message, "executable"))
            .context("no game was built")?,
        font: font.context("no font was baked")?,
        gl_js: miniquad
            .and_then(|message| path_in(message, "manifest_path"))
            .context("miniquad was not built")?
            .with_file_name("js/gl.js"),
    })
}
