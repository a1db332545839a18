//! Requests to a server that needs no socket.

use std::sync::LazyLock;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request};
use serde_json::Value;
use siembra_server::{Config, Server};
use tower::ServiceExt;

static ROUTER: LazyLock<Router> = LazyLock::new(|| {
    // A static is never dropped, so its folder is one that `cargo clean` removes.
    let data = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("server");
    let _may_not_exist = std::fs::remove_dir_all(&data);
    let config =
        Config { data, address: ([127, 0, 0, 1], 8048).into(), public_url: None, proxies: Vec::new() };
    Server::open(config).unwrap().router()
});

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }

    /// The status and the code of an error.
    pub fn refusal(&self) -> (u16, String) {
        assert!(self.json()["message"].as_str().is_some_and(|message| !message.is_empty()), "{}", self.text);
        (self.status, self.json()["code"].as_str().unwrap().to_owned())
    }
}

pub async fn send(method: &str, path: &str, headers: &[(&str, &str)], body: impl Into<Body>) -> Answer {
    let request =
        headers.iter().fold(Request::builder().method(method).uri(path), |request, &(name, value)| {
            request.header(name, value.as_bytes())
        });
    let (head, body) = ROUTER.clone().oneshot(request.body(body.into()).unwrap()).await.unwrap().into_parts();
    let bytes = axum::body::to_bytes(body, usize::MAX).await.unwrap();
    Answer {
        status: head.status.as_u16(),
        headers: head.headers,
        text: String::from_utf8_lossy(&bytes).into_owned(),
    }
}

pub async fn get(path: &str, headers: &[(&str, &str)]) -> Answer {
    send("GET", path, headers, ()).await
}

pub async fn post(path: &str, body: Value) -> Answer {
    send("POST", path, &[("content-type", "application/json")], body.to_string()).await
}
