//! Each guard refuses what it should, and lets the rest through.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

const PUBLIC: &str = "https://mancala.example";

#[tokio::test]
async fn other_sites_can_neither_write_nor_open_sockets() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &["--public-url", "HTTPS://mancala.example:443/"]);
    let proxied = server.client().with("host", "mancala.example");
    for origin in [
        "https://other.example",
        "https://mancala.example.other.example",
        "https://mancala.example:8443",
        "http://mancala.example",
        "null",
        "",
    ] {
        let mut page = proxied.with("origin", origin);
        assert_eq!(
            page.post("/api/games", json!({"game": "wari"})).await.refusal(),
            "403 foreign-origin",
            "{origin}"
        );
        assert_eq!(page.send("DELETE", "/api/session", "").await.unwrap().refusal(), "403 foreign-origin");
        assert_eq!(page.socket("/api/lobby/live").await.err(), Some(403));
    }
    assert_eq!(
        proxied.with("sec-fetch-site", "cross-site").post("/api/guest", json!({})).await.refusal(),
        "403 foreign-origin"
    );
    for origin in [PUBLIC.to_owned(), format!("http://{}", server.address)] {
        let mut page = server.client().with("origin", &origin);
        let made = page.post("/api/games", json!({"game": "wari"})).await;
        assert_eq!(made.field("url"), format!("{PUBLIC}/g/{}", made.field("id")));
        let invitation = page.get(&format!("/g/{}", made.field("id"))).await;
        assert!(
            !invitation.text.contains("data-local")
                && invitation.headers["content-security-policy"].starts_with("default-src 'none'")
        );
        hear(&mut page.socket("/api/lobby/live").await.unwrap(), "changed").await;
    }
    assert!(
        server.client().post("/api/guest", json!({})).await.headers["set-cookie"]
            .ends_with("; HttpOnly; SameSite=Lax; Secure")
    );
}

#[tokio::test]
async fn guessing_is_stopped_and_a_forwarded_address_counts_only_from_a_proxy() {
    for (flags, is_believed) in [(&["--proxy", "127.0.0.1"][..], true), (&[], false)] {
        let data = tempfile::tempdir().unwrap();
        let server = Server::start(data.path(), flags);
        let guess = async |from: &str| {
            let mut client = server.client().with("x-forwarded-for", from);
            client.post("/api/session", json!({"name": "Nobody", "password": PASSWORD})).await.status
        };
        let mut allowed = 0;
        // The sender can write what it likes before the address that the proxy adds.
        while allowed < 100 && guess(&format!("198.51.100.{allowed}, 192.0.2.1")).await == 401 {
            allowed += 1;
        }
        assert!((20..30).contains(&allowed), "{allowed}");
        assert_eq!(guess("192.0.2.2").await, if is_believed { 401 } else { 429 });
        let cookie = server
            .client()
            .with("x-forwarded-proto", "https")
            .post("/api/guest", json!({}))
            .await
            .headers["set-cookie"]
            .clone();
        assert_eq!(
            (cookie.contains("; HttpOnly; SameSite=Lax"), cookie.contains("Secure")),
            (true, is_believed)
        );
    }
}

#[tokio::test]
async fn bodies_messages_and_phrases_have_limits() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    assert_eq!(
        server.client().post("/api/games", json!({"game": "w".repeat(256 << 10)})).await.refusal(),
        "413 too-large"
    );
    assert_eq!(server.client().with("x-padding", &"w".repeat(66 << 10)).get("/").await.status, 431);
    let mut table = Table::of(&server, "wari").await;
    for message in [Message::text("hello"), Message::binary(vec![0; 1000])] {
        let mut socket = table.socket(0).await;
        socket.send(message).await.unwrap();
        // A socket that was still open would go on to beat.
        while let Some(Ok(heard)) = socket.next().await {
            assert!(!heard.is_ping());
        }
    }
    let mut socket = table.socket(0).await;
    for _ in 0..150 {
        let _may_be_closed = socket.send(Message::Ping(Default::default())).await;
    }
    while let Some(Ok(heard)) = socket.next().await {
        assert!(!heard.is_ping(), "a flood of pings leaves the socket open");
    }
    let (path, mut said) = (format!("{}/actions", table.path), 0);
    assert_eq!(
        table.seats[0].post(&path, json!({"action": "say", "phrase": "<b>"})).await.refusal(),
        "400 bad-request"
    );
    let hello = json!({"action": "say", "phrase": "hello"});
    while table.seats[0].post(&path, hello.clone()).await.status == 200 {
        said += 1;
        assert!(said < 200);
    }
    assert!(said >= 30);
    assert_eq!(table.seats[1].post(&path, hello).await.status, 200);
    assert_eq!(table.play(0, "F", 0).await.unwrap().status, 200);
}

#[tokio::test]
async fn an_account_needs_its_password_and_gets_no_help_in_a_rated_game() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let (mut south, mut north) = (server.account("Sur").await, server.account("Norte").await);
    let markup = json!({"name": "<b>\"]", "password": PASSWORD});
    assert_eq!(server.client().post("/api/account", markup).await.refusal(), "422 bad-name");
    assert_eq!(server.client().get("/api/account/export").await.refusal(), "401 needs-account");
    let change = json!({"password": "not the one", "new_password": "a new password"});
    assert_eq!(south.post("/api/account/password", change).await.refusal(), "401 wrong-password");
    assert_eq!(
        south.send("DELETE", "/api/account", r#"{"password": "not the one"}"#).await.unwrap().refusal(),
        "401 wrong-password"
    );

    let mut table =
        Table::between(&mut south, &mut north, &json!({"game": "oware", "rated": true})).await.unwrap();
    let moves = ["A", "a", "B", "b", "C", "c"];
    for (ply, text) in moves.into_iter().enumerate() {
        table.play(ply % 2, text, ply).await.unwrap();
    }
    let setup = json!({"game": "oware", "moves": moves});
    let turn = json!({"setup": setup, "level": 1});
    assert_eq!(server.client().post("/api/play/hint", setup).await.refusal(), "409 rated-in-progress");
    assert_eq!(
        server.client().post("/api/play/computer", turn.clone()).await.refusal(),
        "409 rated-in-progress"
    );
    south.post(&format!("{}/actions", table.path), json!({"action": "resign"})).await;
    assert_eq!(south.post("/api/play/computer", turn).await.status, 200);

    let export = south.get("/api/account/export").await;
    assert!(export.json()["games"][0]["moves"] == "A a B b C c" && !export.text.contains("argon2"));
    let mut stolen = south.moved_to(server.address);
    south.send("DELETE", "/api/session", "").await.unwrap();
    assert!(stolen.get("/api/session").await.json()["name"].is_null());
}
