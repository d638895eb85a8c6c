//! Accepting connections. `axum::serve` would set no limit on their number or their time.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderMap, Request};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;
use tracing::{debug, warn};

use crate::quota::{Permit, Quota};

/// For a request's headers, and between requests.
const HEADER_TIME: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 16 << 10;
/// For a connection that only fetches files, however slowly it reads them.
const FETCHING_TIME: Duration = Duration::from_mins(5);
/// Connections that wait to be accepted. A school's browsers open theirs in the same second.
const BACKLOG: u32 = 4096;
/// How many connections past a limit may be open at once, to be told that they are refused.
pub const REFUSALS: usize = 1000;

/// What each request carries: its connection's permit, or `None` if it is to be refused.
pub type Admission = Option<Arc<Permit>>;

/// Who is let in.
#[derive(Clone)]
pub struct Limits {
    connections: Quota,
    /// Every open connection, with those that are being refused.
    sockets: Quota,
    proxies: Arc<[IpAddr]>,
}

impl Limits {
    pub fn new(most: usize, most_per_address: usize, proxies: &[IpAddr]) -> Self {
        let [all, each] = [most, most_per_address].map(|limit| limit.saturating_add(REFUSALS));
        Self {
            connections: Quota::new(most, most_per_address),
            sockets: Quota::new(all, each),
            proxies: proxies.iter().map(IpAddr::to_canonical).collect(),
        }
    }

    fn is_proxy(&self, peer: IpAddr) -> bool {
        peer.is_loopback() || self.proxies.contains(&peer)
    }

    /// Only a proxy is believed about where a request comes from.
    fn client_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let named = headers.get("x-real-ip").filter(|_| self.is_proxy(peer));
        named.and_then(|value| value.to_str().ok()?.parse().ok()).unwrap_or(peer)
    }
}

pub async fn bind(host: &str, port: u16) -> std::io::Result<TcpListener> {
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let a second program take the same port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let mut listener = Err(std::io::ErrorKind::AddrNotAvailable.into());
    for address in lookup_host((host, port)).await? {
        listener = listener.or_else(|_| listen(address));
    }
    listener
}

pub async fn forever(listener: TcpListener, limits: Limits, routes: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let peer = peer.ip().to_canonical();
                // A proxy's connections are for many clients, so like loopback it has no own limit.
                let counted_as = if limits.is_proxy(peer) { [127, 0, 0, 1].into() } else { peer };
                if let Some(socket) = limits.sockets.take(counted_as) {
                    tokio::spawn(answer(stream, peer, socket, limits.clone(), routes.clone()));
                } else {
                    debug!("too many connections even to refuse");
                }
            }
            Err(cause) => {
                warn!(%cause, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Ends when the connection does, or becomes a WebSocket. That takes both permits along.
async fn answer(stream: TcpStream, peer: IpAddr, socket: Permit, limits: Limits, routes: Router) {
    stream.set_nodelay(true).ok();
    let (socket, admission) = (Arc::new(socket), Arc::new(OnceLock::<Admission>::new()));
    let service = routes.map_request(move |mut request: Request<_>| {
        let admission = admission.get_or_init(|| {
            limits.connections.take(limits.client_address(peer, request.headers())).map(Arc::new)
        });
        request.extensions_mut().insert(admission.clone());
        request.extensions_mut().insert(Arc::clone(&socket));
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
    timeout(FETCHING_TIME, connection.with_upgrades()).await.ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_is_believed_about_a_client_s_address() {
        let [client, proxy, stranger] = [1, 2, 3].map(|last| IpAddr::from([192, 0, 2, last]));
        let (limits, mut headers) = (Limits::new(1, 1, &[proxy]), HeaderMap::new());
        assert_eq!(limits.client_address(proxy, &headers), proxy);
        headers.insert("x-real-ip", "192.0.2.1".parse().unwrap());
        for (peer, taken) in
            [(proxy, client), ([127, 0, 0, 1].into(), client), (stranger, stranger)]
        {
            assert_eq!(limits.client_address(peer, &headers), taken);
        }
    }
}
