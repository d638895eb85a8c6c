//! Serving the site to this machine alone.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn forever(dist: &Path, port: u16) -> Result<()> {
    let server =
        Server::http(("127.0.0.1", port)).map_err(|cause| anyhow!("port {port}: {cause}"))?;
    println!("Serving http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if name.is_empty() { "index.html" } else { name };
        // Only what the folder lists is served, so no path leads out of it.
        let entry = fs::read_dir(dist)?.flatten().find(|entry| entry.file_name() == name);
        let sent = match entry.and_then(|entry| File::open(entry.path()).ok()) {
            Some(file) => {
                let media_type = mime_guess::from_path(name).first_or_octet_stream();
                let header =
                    Header::from_bytes("Content-Type", media_type.as_ref()).expect("ASCII");
                request.respond(Response::from_file(file).with_header(header))
            }
            None => request.respond(Response::empty(404)),
        };
        sent.ok();
    }
    Ok(())
}
