//! Opening a `ws://` or `wss://` connection.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use tungstenite::WebSocket;
use tungstenite::http::Uri;

use super::tls;
use crate::platform::SocketEvent;

/// For each step of connecting.
const PATIENCE: Duration = Duration::from_secs(8);

pub trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}

/// Its reads and writes never wait.
pub type Connection = WebSocket<Box<dyn Stream>>;

/// The error is what to tell the game.
pub fn dial(url: &str) -> Result<Connection, SocketEvent> {
    let uri: Uri = url.parse().or(Err(SocketEvent::Closed))?;
    let is_secure = uri.scheme_str() == Some("wss");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let (line, controls) = connect(host, port).or(Err(SocketEvent::Closed))?;
    let stream: Box<dyn Stream> =
        if is_secure { Box::new(tls::secure(line, host)?) } else { Box::new(line) };
    let (connection, _) = tungstenite::client(uri, stream).or(Err(SocketEvent::Closed))?;
    controls.set_nonblocking(true).or(Err(SocketEvent::Closed))?;
    Ok(connection)
}

/// Two handles of one connection.
fn connect(host: &str, port: u16) -> io::Result<(TcpStream, TcpStream)> {
    let mut addresses = (host, port).to_socket_addrs()?;
    let line = addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok());
    let line = line.ok_or(io::ErrorKind::NotConnected)?;
    line.set_nodelay(true)?;
    line.set_read_timeout(Some(PATIENCE))?;
    line.set_write_timeout(Some(PATIENCE))?;
    let controls = line.try_clone()?;
    Ok((line, controls))
}
