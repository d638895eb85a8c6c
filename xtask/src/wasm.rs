//! Compiling the game for a page.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;

/// The site's files that cargo makes or fetches.
pub struct Built {
    pub game: PathBuf,
    /// The module that undoes [`pack`].
    pub unpacker: PathBuf,
    /// Where the build script left the parts and the texts.
    pub out_dir: PathBuf,
    /// miniquad's half of its WebGL layer.
    pub gl_js: PathBuf,
}

/// Compiles what `selection` names, and returns cargo's messages.
fn compile(root: &Path, selection: &[&str]) -> Result<Vec<Value>> {
    let output = Command::new(crate::cargo())
        .args(["rustc", "--locked", "--profile", "web", "--target", "wasm32-unknown-unknown"])
        .args(selection)
        .arg("--message-format=json-render-diagnostics")
        // The linker otherwise pads every index to five bytes.
        .args(["--", "-Clink-arg=--compress-relocations"])
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(
        output.status.success(),
        "the build failed. If the target is missing, run: rustup target add wasm32-unknown-unknown"
    );
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?)
}

pub fn build(root: &Path) -> Result<Built> {
    compile(root, &["--package", "unpack"])?;
    let messages = compile(root, &["--package", "lianliankan", "--bin", "lianliankan"])?;
    let path_in = |message: &Value, key: &str| message[key].as_str().map(PathBuf::from);
    let miniquad = messages.iter().find(|message| message["target"]["name"] == "miniquad");
    let game = messages.iter().find(|message| message["executable"].is_string());
    let game = game.context("no game was built")?;
    let own = messages.iter().filter(|message| message["package_id"] == game["package_id"]);
    let out_dir = own.filter_map(|message| path_in(message, "out_dir")).next_back();
    let game = path_in(game, "executable").context("no game was built")?;
    Ok(Built {
        unpacker: game.with_file_name("unpack.wasm"),
        game,
        out_dir: out_dir.context("the build script did not run")?,
        gl_js: miniquad
            .and_then(|message| path_in(message, "manifest_path"))
            .context("miniquad was not built")?
            .with_file_name("js/gl.js"),
    })
}

/// Adds `content` to a module, as a custom section that the page reads back by `name`.
pub fn append_section(module: &mut Vec<u8>, name: &str, content: &[u8]) {
    let length = 1 + name.len() + content.len();
    // The section's id is 0, and its length is in LEB128.
    module.push(0);
    module.extend([0, 7, 14, 21].map(|shift| (length >> shift) as u8 | 0x80));
    module.extend([(length >> 28) as u8, name.len() as u8]);
    module.extend(name.bytes());
    module.extend(content);
}

/// Compresses a file for `xtask/unpack/`.
pub fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly is not aligned, so no bits of a byte's position help to predict it.
    let mut options = LzmaOptions { pb: 0, ..LzmaOptions::with_preset(6) };
    // Setting up the whole dictionary would take longer than packing a small file.
    options.dict_size = options.dict_size.min(bytes.len().max(4096).next_power_of_two() as u32);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
