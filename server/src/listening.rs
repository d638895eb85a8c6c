//! Accepting connections. `axum::serve` would set no limit on their number or their time.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;
use tracing::{debug, warn};

use crate::admission::{Admission, Ticket};

/// For a request's headers, and between requests.
const HEADER_TIME: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 16 << 10;
/// For a connection that only fetches files, however slowly it reads them.
const FETCHING_TIME: Duration = Duration::from_mins(5);

pub async fn forever(listener: TcpListener, admission: Admission, routes: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(ticket) = admission.admit(peer.ip()) {
                    tokio::spawn(answer(stream, Arc::new(ticket), routes.clone()));
                } else {
                    debug!("too many connections");
                }
            }
            Err(cause) => {
                warn!(%cause, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Ends when the connection does, or becomes a WebSocket. That takes the ticket along.
async fn answer(stream: TcpStream, ticket: Arc<Ticket>, routes: Router) {
    stream.set_nodelay(true).ok();
    let service = routes.map_request(move |mut request: Request<_>| {
        request.extensions_mut().insert(Arc::clone(&ticket));
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
    timeout(FETCHING_TIME, connection.with_upgrades()).await.ok();
}
