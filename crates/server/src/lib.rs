//! The HTTP API and the pages. Internal to Siembra.
//!
//! A route is a handler and a line in `api::routes`. A page is a handler and a line in `pages::routes`.

mod api;
mod app;
mod assets;
mod error;
mod extract;
mod headers;
mod pages;
mod pool;
mod view;

use std::io;
use std::net::SocketAddr;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::serve::ListenerExt;

use crate::app::App;

/// Every route and page.
pub fn router() -> Router {
    let routes = api::routes().merge(assets::routes()).merge(pages::routes());
    let routes = routes
        .method_not_allowed_fallback(api::wrong_method)
        .layer(DefaultBodyLimit::max(extract::MAX_JSON_BYTES));
    headers::protect(routes).with_state(App::new())
}

/// Serves on `listener` until the process is told to stop.
///
/// # Errors
/// If the system refuses the threads or the socket.
pub fn serve(listener: std::net::TcpListener) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener =
            tokio::net::TcpListener::from_std(listener)?.tap_io(|socket| drop(socket.set_nodelay(true)));
        let service = router().into_make_service_with_connect_info::<SocketAddr>();
        tokio::select! {
            served = axum::serve(listener, service) => served,
            stopped = tokio::signal::ctrl_c() => stopped,
        }
    })
}
