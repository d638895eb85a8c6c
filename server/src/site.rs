//! The site's files.

use std::path::{Path, PathBuf};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tokio::fs::canonicalize;
use tower::ServiceExt;
use tower_http::services::ServeDir;

pub async fn file(State(site): State<PathBuf>, request: Request) -> Response {
    if is_inside(&site, request.uri().path()).await != Some(true) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let headers = [(CACHE_CONTROL, "no-cache"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    (headers, ServeDir::new(site).oneshot(request).await).into_response()
}

/// `ServeDir` refuses `..`, but it serves hidden files and follows a symbolic link anywhere.
async fn is_inside(site: &Path, path: &str) -> Option<bool> {
    let name = percent_decode_str(path.trim_start_matches('/')).decode_utf8().ok()?;
    // Joined to a folder, these could name another drive or machine on Windows.
    if name.starts_with('/')
        || name.contains(['\\', ':'])
        || name.split('/').any(|part| part.starts_with('.'))
    {
        return None;
    }
    let mut file = canonicalize(site.join(&*name)).await.ok()?;
    if tokio::fs::metadata(&file).await.ok()?.is_dir() {
        file = canonicalize(file.join("index.html")).await.ok()?;
    }
    Some(file.starts_with(canonicalize(site).await.ok()?))
}
