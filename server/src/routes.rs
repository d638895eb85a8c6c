//! What each address serves.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{ACCEPT_LANGUAGE, CONNECTION, HOST, ORIGIN, REFRESH, RETRY_AFTER};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use lianliankan::internal::room::{CloseReason, Code, MAX_REQUEST_BYTES};
use lianliankan::internal::text::Language;
use tracing::debug;

use crate::listening::Admission;
use crate::quota::Permit;
use crate::rooms::Rooms;
use crate::{connection, site};

/// The usual 128 KiB would be most of a connection's memory.
const READ_BUFFER_BYTES: usize = 1024;

pub fn all(site: PathBuf, rooms: Rooms) -> Router {
    Router::new()
        .route("/health", get(health))
        .fallback_service(get(site::file).with_state(site))
        .layer(from_fn(refuse_past_limit))
        .route("/rooms/{code}", get(room))
        .with_state(rooms)
}

/// A browser shows the answer, and tries again by itself.
async fn refuse_past_limit(
    Extension(admission): Extension<Admission>,
    request: Request,
    next: Next,
) -> Response {
    if admission.is_some() {
        return next.run(request).await;
    }
    let headers = [(RETRY_AFTER, "10"), (REFRESH, "10"), (CONNECTION, "close")];
    let wanted = request.headers().get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let first = wanted.and_then(|list| list.split([',', ';']).next()).unwrap_or_default();
    let text = CloseReason::ServerFull.message().render(Language::of_locale(first));
    (StatusCode::SERVICE_UNAVAILABLE, headers, text).into_response()
}

async fn health(State(rooms): State<Rooms>) -> (StatusCode, String) {
    let (status, word) = if rooms.is_stopping() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping")
    } else {
        (StatusCode::OK, "ok")
    };
    (status, format!("{word}\nrooms: {}\n", rooms.count()))
}

async fn room(
    State(rooms): State<Rooms>,
    Path(code): Path<String>,
    Extension(admission): Extension<Admission>,
    Extension(socket_permit): Extension<Arc<Permit>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_origin(&headers) {
        debug!(origin = ?headers.get(ORIGIN), "refused another site's page");
        return (StatusCode::FORBIDDEN, "Only this site's page may join its rooms.\n")
            .into_response();
    }
    let Ok(code) = Code::parse(&code) else {
        return (StatusCode::NOT_FOUND, "A room's code is 4 to 32 letters and digits.\n")
            .into_response();
    };
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_REQUEST_BYTES)
        .max_message_size(MAX_REQUEST_BYTES)
        .on_upgrade(|socket| async move {
            // A page cannot read why a WebSocket was refused, so it is opened, and then told.
            connection::serve(socket, code, admission.as_deref().map(Permit::address), rooms).await;
            drop((admission, socket_permit));
        })
}

/// A browser always names the page that opens a socket. The desktop game is no page, and names none.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(ORIGIN).map(axum::http::HeaderValue::as_bytes) else {
        return true;
    };
    let authority = origin.strip_prefix(b"http://").or_else(|| origin.strip_prefix(b"https://"));
    let pair = authority.zip(headers.get(HOST));
    pair.is_some_and(|(authority, host)| authority.eq_ignore_ascii_case(host.as_bytes()))
}
