//! Opening a `ws://` or `wss://` connection.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use tungstenite::WebSocket;
use tungstenite::http::Uri;

use super::tls;
use crate::platform::SocketEvent;

/// For each step of connecting.
const TIMEOUT: Duration = Duration::from_secs(8);

pub trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}

/// Its reads and writes never wait.
pub type Connection = WebSocket<Box<dyn Stream>>;

/// The error is what to tell the game.
pub fn connect(url: &str) -> Result<Connection, SocketEvent> {
    let uri: Uri = url.parse().or(Err(SocketEvent::Closed))?;
    let is_secure = uri.scheme_str() == Some("wss");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let (tcp, controls) = open_tcp(host, port).or(Err(SocketEvent::Closed))?;
    let stream: Box<dyn Stream> =
        if is_secure { Box::new(tls::secure(tcp, host)?) } else { Box::new(tcp) };
    let (connection, _) = tungstenite::client(uri, stream).or(Err(SocketEvent::Closed))?;
    controls.set_nonblocking(true).or(Err(SocketEvent::Closed))?;
    Ok(connection)
}

/// Returns two handles of one connection, since TLS takes the first.
fn open_tcp(host: &str, port: u16) -> io::Result<(TcpStream, TcpStream)> {
    let mut addresses = (host, port).to_socket_addrs()?;
    let tcp = addresses.find_map(|address| TcpStream::connect_timeout(&address, TIMEOUT).ok());
    let tcp = tcp.ok_or(io::ErrorKind::NotConnected)?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(TIMEOUT))?;
    tcp.set_write_timeout(Some(TIMEOUT))?;
    let controls = tcp.try_clone()?;
    Ok((tcp, controls))
}
