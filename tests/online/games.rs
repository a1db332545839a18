//! The routes and sockets of a game.

use futures_util::StreamExt;
use futures_util::future::join_all;
use serde_json::{Value, json};
use siembra_rules::Game;
use tokio::net::TcpSocket;

use crate::support::*;

#[tokio::test]
async fn a_game_is_made_joined_and_played_with_nothing_but_tokens() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut anyone = server.client();
    let made = anyone.post("/api/games", json!({"game": "wari", "side": "north"})).await;
    let (id, origin) = (made.field("id"), format!("http://{}", server.address));
    assert_eq!((made.status, made.field("url"), id.len()), (201, format!("{origin}/g/{id}"), 24));
    let (path, moves) = (format!("/api/games/{id}"), format!("/api/games/{id}/moves"));
    assert!(anyone.get(&format!("/g/{id}")).await.text.contains("data-local"));
    assert_eq!(anyone.get(&format!("{path}/join")).await.refusal(), "405 wrong-method");

    let joins = join_all(
        (0..12).map(async |_| server.client().send("POST", &format!("{path}/join"), "").await.unwrap()),
    )
    .await;
    let (won, lost): (Vec<_>, Vec<_>) = joins.into_iter().partition(|join| join.status == 200);
    assert_eq!(
        (won[0].field("side"), lost.iter().map(Answer::refusal).collect()),
        ("south".to_owned(), vec!["409 seat-taken".to_owned(); 11])
    );
    let holder = |token: &str| server.client().with("authorization", &format!("Bearer {token}"));
    let (south, north) = (won[0].field("token"), made.field("token"));
    assert_eq!(anyone.post(&moves, json!({"move": "F", "ply": 0})).await.refusal(), "401 no-credentials");
    let cases = [
        ("guess", json!({"move": "F", "ply": 0}), "403 not-a-player"),
        (&north, json!({"move": "f", "ply": 0}), "403 not-your-turn"),
        (&south, json!({"move": "F", "ply": 1}), "409 stale"),
        (&south, json!({"move": "A", "ply": 0}), "422 illegal-move"),
        (&south, json!({"move": "F", "ply": -1}), "400 bad-request"),
        (&south, json!({"move": "F"}), "400 bad-request"),
    ];
    for (token, body, refusal) in cases {
        assert_eq!(holder(token).post(&moves, body).await.refusal(), refusal);
    }

    let race = join_all(
        ["C", "D", "E", "F", "F", "F"]
            .map(async |text| holder(&south).post(&moves, json!({"move": text, "ply": 0})).await),
    )
    .await;
    let (won, lost): (Vec<_>, Vec<_>) = race.into_iter().partition(|answer| answer.status == 200);
    assert_eq!(lost.iter().map(Answer::refusal).collect::<Vec<_>>(), ["409 stale"; 5]);
    assert_eq!(anyone.get(&path).await.json()["moves"], won[0].json()["moves"]);
    let state = holder(&north).post(&format!("{path}/actions"), json!({"action": "resign"})).await.json();
    assert_eq!(
        ["to_move", "legal", "result", "reason"].map(|name| &state[name]),
        [&Value::Null, &json!([]), &json!("south"), &json!("resigned")]
    );
    for (path, refusal) in [
        ("/api/games/none", "404 no-such-game"),
        ("/api/games/%ff", "400 bad-request"),
        ("/api/my-games?before=x", "400 bad-request"),
    ] {
        assert_eq!(anyone.get(path).await.refusal(), refusal);
    }
    assert_eq!(anyone.get("/g/none").await.status, 404);
}

#[tokio::test]
async fn sockets_tell_who_is_there_and_a_reader_who_stalls_holds_up_nobody() {
    const PLIES: usize = 40;
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    // The largest board, so that the stalled reader's buffers fill.
    let mut game = Game::new("nsolo:columns=20".parse().unwrap());
    let mut table = Table::of(&server, &game.variant().to_string()).await;
    let (mut south, north) = (table.socket(0).await, table.socket(1).await);
    let narrow = TcpSocket::new_v4().unwrap();
    narrow.set_recv_buffer_size(1024).unwrap();
    let stream = narrow.connect(server.address).await.unwrap();
    let mut stalled = server.client().socket_over(stream, &format!("{}/live", table.path)).await.unwrap();
    assert!(hear(&mut south, r#""present":[true,true],"watchers":1"#).await.contains(r#""you":"south""#));
    drop(north);
    hear(&mut south, r#""present":[true,false]"#).await;
    for ply in 0..PLIES {
        let (seat, text) = (game.to_move().unwrap().index(), game.legal().remove(0));
        game.play(&text).unwrap();
        assert_eq!(table.play(seat, &text, ply).await.unwrap().status, 200);
        hear(&mut south, &version_after(ply + 1)).await;
    }
    let mut missed = PLIES;
    while !stalled.next().await.unwrap().unwrap().to_string().contains(&version_after(PLIES)) {
        missed = missed.saturating_sub(1);
    }
    assert!(missed > 0, "it was sent every state, so either it never stalled or they were queued for it");
}
