//! TLS. The system decides which certificates to trust, as it does for a browser.

use std::net::TcpStream;

use rustls::{ClientConfig, ClientConnection, Error, StreamOwned};
use rustls_platform_verifier::ConfigVerifierExt;

use crate::platform::SocketEvent;

pub fn secure(
    mut stream: TcpStream,
    host: &str,
) -> Result<StreamOwned<ClientConnection, TcpStream>, SocketEvent> {
    let config = ClientConfig::with_platform_verifier().or(Err(SocketEvent::Untrusted))?;
    let name = host.to_owned().try_into().or(Err(SocketEvent::Closed))?;
    let mut session = ClientConnection::new(config.into(), name).or(Err(SocketEvent::Closed))?;
    match session.complete_io(&mut stream) {
        Ok(_) => Ok(StreamOwned::new(session, stream)),
        Err(error) => Err(match error.downcast() {
            Ok(Error::InvalidCertificate(_)) => SocketEvent::Untrusted,
            _ => SocketEvent::Closed,
        }),
    }
}
