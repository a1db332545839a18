//! Backups, resets, logs, stopping and a full disk.

use std::path::Path;
use std::process::{Command, Output};

use futures_util::StreamExt;
use rlimit::{INFINITY, Resource, prlimit};
use serde_json::json;
use siembra_rules::Game;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

fn run(data: &Path, arguments: &[&str]) -> Output {
    Command::new(SIEMBRA).args(arguments).env("SIEMBRA_DATA", data).output().unwrap()
}

#[tokio::test]
async fn a_running_server_is_backed_up_has_a_password_reset_and_stops_cleanly() {
    let (data, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut server = Server::start(data.path(), &["--verbose"]);
    let (mut owner, mut table) = (server.account("Olvidadiza").await, Table::of(&server, "wari").await);
    table.play(0, "F", 0).await.unwrap();
    let target = copy.path().join("siembra.db");
    let backup = ["backup", target.to_str().unwrap()];
    for (arguments, status) in [
        (&backup[..], 0),
        (&backup, 2),
        (&["reset-password", "nobody"], 2),
        (&["serve", "--bind", "127.0.0.1:0"], 1),
    ] {
        assert_eq!(run(data.path(), arguments).status.code(), Some(status), "{arguments:?}");
    }
    let password = String::from_utf8(run(data.path(), &["reset-password", "olvidadiza"]).stdout).unwrap();
    assert!(owner.get("/api/session").await.json()["name"].is_null());
    assert_eq!(
        owner.post("/api/session", json!({"name": "Olvidadiza", "password": password.trim()})).await.status,
        200
    );

    let mut socket = table.socket(1).await;
    hear(&mut socket, "version").await;
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", server.process.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(
        matches!(socket.next().await, Some(Ok(Message::Close(Some(frame)))) if u16::from(frame.code) == 1012)
    );
    assert!(server.process.wait().unwrap().success());
    assert!(!data.path().join("siembra.db-wal").exists());

    let log = std::fs::read_to_string(data.path().join("log")).unwrap();
    assert!(log.contains(r#"method=POST route="/api/games/{id}/moves" status=200"#), "{log}");
    let (id, token, session) =
        (&table.path, &table.seats[0].headers["authorization"], &owner.headers["cookie"]);
    for secret in [
        &id[id.len() - 20..],
        &token[token.len() - 20..],
        &session[session.len() - 20..],
        PASSWORD,
        password.trim(),
    ] {
        assert!(!log.contains(secret), "{secret}");
    }
    let restored = Server::start(copy.path(), &[]);
    assert_eq!(restored.client().get(&table.path).await.json()["moves"], json!(["F"]));
}

#[tokio::test]
async fn a_full_disk_gives_an_error_and_no_damage() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let (mut table, mut game) = (Table::of(&server, "wari").await, Game::new("wari".parse().unwrap()));
    let room =
        |bytes| prlimit(server.process.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    // It runs out in the middle of a page.
    room(std::fs::metadata(data.path().join("siembra.db-wal")).unwrap().len() + 50_000);
    let (seat, text) = loop {
        let (seat, text) =
            (game.to_move().expect("the disk fills before the game ends").index(), game.legal().remove(0));
        let answer = table.play(seat, &text, game.moves().len()).await.unwrap();
        if answer.status != 200 {
            assert_eq!(answer.refusal(), "507 storage");
            break (seat, text);
        }
        game.play(&text).unwrap();
    };
    assert_eq!(server.client().post("/api/games", json!({"game": "wari"})).await.refusal(), "507 storage");
    assert_eq!(server.client().get(&table.path).await.json()["moves"], json!(game.moves()));
    room(INFINITY);
    assert_eq!(table.play(seat, &text, game.moves().len()).await.unwrap().status, 200);
    game.play(&text).unwrap();
    drop(server);
    assert_eq!(
        Server::start(data.path(), &[]).client().get(&table.path).await.json()["moves"],
        json!(game.moves())
    );
    assert_undamaged(data.path());
}
