//! Live updates. A socket only tells: moves and the rest are ordinary requests, which are answered once they are durable.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use siembra_club::Standing;
use tokio::sync::watch;
use tokio::time::{Instant, interval_at, sleep_until, timeout};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Segment;
use super::rooms::{OnlineGame, Visit};
use crate::app::App;
use crate::error::ApiError;
use crate::extract::unreadable;
use crate::guard::Arrival;

/// A socket is dropped if it takes this long to accept a message, or says nothing for two beats.
const BEAT: Duration = Duration::from_secs(20);
const MAX_FRAME_BYTES: usize = 256;
const MAX_FRAMES_PER_BEAT: u32 = 100;
const LOBBY_PAUSE: Duration = Duration::from_secs(2);

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(follow_game)).routes(routes!(follow_lobby))
}

/// Follow a game
///
/// A WebSocket. It sends the whole game at once and after each change, and `{}` every 20 seconds. It takes no messages.
#[utoipa::path(get, path = "/api/games/{id}/live", params(("id" = String, Path)), security((), ("seat" = []), ("session" = [])), responses(
    (status = SWITCHING_PROTOCOLS, description = "Each message", body = OnlineGame),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn follow_game(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    Segment(id): Segment,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let online = &app.online;
    let (upgrade, pass) = (small(upgrade)?, online.limits.socket(&arrival)?);
    let (visitor, game) = (online.club.standing(arrival.caller).await?, online.club.game(&id).await?);
    let visit = online.rooms.enter(&game, game.heading.side_of(&visitor));
    // A change between the reading and the entering was announced to nobody.
    online.rooms.update(&online.club.game(&id).await?);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _pass = pass;
        tell(socket, &app, Subject::Game(visit, visitor)).await;
    }))
}

/// Follow the lobby
///
/// A WebSocket. It sends `{"changed": true}` at once and whenever the lobby has changed, at most every two seconds.
#[utoipa::path(get, path = "/api/lobby/live", responses(
    (status = SWITCHING_PROTOCOLS, description = "The socket is open"),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn follow_lobby(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let (upgrade, pass) = (small(upgrade)?, app.online.limits.socket(&arrival)?);
    let mut changes = app.online.rooms.lobby.subscribe();
    changes.mark_changed();
    Ok(upgrade.on_upgrade(async move |socket| {
        let _pass = pass;
        tell(socket, &app, Subject::Lobby(changes, Instant::now())).await;
    }))
}

/// The usual buffers would take a quarter of a megabyte for each socket.
fn small(upgrade: Upgrade) -> Result<WebSocketUpgrade, ApiError> {
    let upgrade =
        upgrade.map_err(|refused| unreadable(refused.status(), &refused.body_text(), MAX_FRAME_BYTES))?;
    Ok(upgrade
        .read_buffer_size(MAX_FRAME_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_FRAME_BYTES)
        .max_message_size(MAX_FRAME_BYTES))
}

enum Subject {
    Game(Visit, Standing),
    /// With the moment before which it keeps quiet.
    Lobby(watch::Receiver<()>, Instant),
}

impl Subject {
    /// The next message. Dropping the future loses none.
    async fn news(&mut self, app: &App) -> String {
        match self {
            Subject::Game(visit, visitor) => {
                visit.next(visitor).await.as_seen_by(visitor, app.online.club.now())
            }
            Subject::Lobby(changes, quiet_until) => {
                sleep_until(*quiet_until).await;
                changes.changed().await.expect("the app holds the sender");
                *quiet_until = Instant::now() + LOBBY_PAUSE;
                r#"{"changed":true}"#.to_owned()
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(BEAT, socket.send(message)).await, Ok(Ok(())))
}

async fn tell(mut socket: WebSocket, app: &App, mut subject: Subject) {
    let mut stopping = app.online.stopping.subscribe();
    let (mut beats, mut silent_beats, mut frames) = (interval_at(Instant::now() + BEAT, BEAT), 0, 0);
    beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let code = loop {
        let is_open = tokio::select! {
            text = subject.news(app) => send(&mut socket, text.into()).await,
            _ = beats.tick() => {
                (silent_beats, frames) = (silent_beats + 1, 0);
                // A page's script cannot see pings, so it gets an empty message too.
                silent_beats <= 2 && send(&mut socket, Message::Ping(Default::default())).await && send(&mut socket, "{}".into()).await
            }
            heard = socket.recv() => match heard {
                // After a close, reading once more sends the reply to it.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) if frames < MAX_FRAMES_PER_BEAT => {
                    (silent_beats, frames) = (0, frames + 1);
                    true
                }
                Some(_) => break close_code::POLICY,
                None => false,
            },
            _ = stopping.changed() => break close_code::RESTART,
        };
        if !is_open {
            return;
        }
    };
    send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
}
