//! TLS, with the system's certificates. Its cryptography needs no C compiler or system library, but
//! runs only on 64-bit x86 and ARM processors of about 2014 or later.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub use supported::secure;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub fn secure(
    _line: std::net::TcpStream,
    _host: &str,
) -> Result<std::net::TcpStream, crate::platform::SocketEvent> {
    Err(crate::platform::SocketEvent::CannotEncrypt)
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod supported {
    use std::net::TcpStream;
    use std::sync::Arc;

    use rustls::{ClientConfig, ClientConnection, Error, RootCertStore, StreamOwned};

    use crate::platform::SocketEvent;

    pub fn secure(
        mut line: TcpStream,
        host: &str,
    ) -> Result<StreamOwned<ClientConnection, TcpStream>, SocketEvent> {
        // Every other call would panic.
        if !graviola::util::is_cpu_supported() {
            return Err(SocketEvent::CannotEncrypt);
        }
        let name = host.to_owned().try_into().or(Err(SocketEvent::Closed))?;
        let mut session = ClientConnection::new(config(), name).or(Err(SocketEvent::Closed))?;
        match session.complete_io(&mut line) {
            Ok(_) => Ok(StreamOwned::new(session, line)),
            Err(error) => Err(match error.downcast() {
                Ok(Error::InvalidCertificate(_)) => SocketEvent::Untrusted,
                _ => SocketEvent::Closed,
            }),
        }
    }

    fn config() -> Arc<ClientConfig> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let config =
            ClientConfig::builder_with_provider(rustls_graviola::default_provider().into())
                .with_safe_default_protocol_versions()
                .expect("the provider has suites for them");
        config.with_root_certificates(roots).with_no_client_auth().into()
    }
}
