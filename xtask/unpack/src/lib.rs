//! A small WebAssembly module that unpacks the game's, which a page fetches as LZMA.
//!
//! That is a quarter smaller than gzip, and needs nothing of the host.

#![cfg(target_arch = "wasm32")]

use std::io::{self, Read};

use lzma_rust2::LzmaReader;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Copies the packed file to `buffer`, which must have room for it.
    unsafe fn read_packed(buffer: *mut u8);
    /// The page copies these bytes at once.
    safe fn write_unpacked(bytes: *const u8, length: usize);
}

/// Unpacks a file of `length` bytes. A damaged one is never written.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) {
    let mut packed = vec![0; length];
    // SAFETY: the page writes as many bytes as it has said.
    unsafe { read_packed(packed.as_mut_ptr()) };
    if let Ok(bytes) = decode(&packed) {
        write_unpacked(bytes.as_ptr(), bytes.len());
    }
}

fn decode(packed: &[u8]) -> io::Result<Vec<u8>> {
    const MOST_KIBIBYTES: u32 = 64 << 10;
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, MOST_KIBIBYTES, None)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
