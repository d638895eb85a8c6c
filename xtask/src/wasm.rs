//! Compiling the game for a page.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;
use walrus::{Export, ImportKind, ModuleConfig, RawCustomSection};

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

/// The game's module as the page gets it, with `fonts` in a custom section.
///
/// The workbook reader links wasm-bindgen, for a clock and random numbers that only writing would use.
/// Its exports are for a tool that we do not run, so they go, and its imports become traps.
pub fn finish(compiled: &[u8], fonts: &[u8]) -> Result<Vec<u8>> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse(compiled)?;
    let is_bindgen = |name: &str| ["__wb", "__externref"].iter().any(|it| name.starts_with(it));
    let exports = module.exports.iter().filter(|export| is_bindgen(&export.name));
    for id in exports.map(Export::id).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    module.customs.remove_raw("__wasm_bindgen_unstable");
    let imports = module.imports.iter().filter(|import| is_bindgen(&import.module));
    for import in imports.map(|import| import.kind.clone()).collect::<Vec<_>>() {
        if let ImportKind::Function(function) = import {
            module.replace_imported_func(function, |(body, _)| _ = body.unreachable())?;
        }
    }
    walrus::passes::gc::run(&mut module);
    if let Some(import) = module.imports.iter().find(|import| import.module != "env") {
        bail!("the game needs {}.{}, which the page does not have", import.module, import.name);
    }
    module.customs.add(RawCustomSection { name: "font".to_owned(), data: fonts.to_vec() });
    Ok(module.emit_wasm())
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
