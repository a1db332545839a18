//! The computer's moves and hints.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use siembra_engine::{Level, Limits, Score};
use siembra_rules::{Choice, Step};
use utoipa::ToSchema;

use super::schemas;
use super::setup::Setup;
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Body, Client};

/// Far stronger than most players, and quick enough to ask for at every move.
const HINT_TIME: Duration = Duration::from_millis(500);

/// A game in which the computer is to move.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ComputerTurn {
    setup: Setup,
    #[schema(minimum = 1, maximum = 10)]
    level: u32,
    /// The same seed gives the same move. Keep one for a whole game.
    #[serde(default)]
    seed: u64,
}

/// The computer's choice.
#[derive(Serialize, ToSchema)]
pub struct ComputerMove {
    #[serde(rename = "move")]
    text: String,
}

/// The move that a level plays
#[utoipa::path(post, path = "/api/play/computer", request_body = ComputerTurn, responses(
    (status = OK, description = "The move", body = ComputerMove),
    (status = "default", description = "Refused", body = ApiError),
))]
pub async fn computer(
    State(app): State<App>,
    client: Client,
    Body(turn): Body<ComputerTurn>,
) -> Result<Json<ComputerMove>, ApiError> {
    let level = u8::try_from(turn.level).ok().and_then(Level::new);
    let level = level
        .ok_or_else(|| ApiError::invalid("bad-level", format!("a level is from 1 to {}", Level::TOP)))?;
    let game = app.referee(client, move || turn.setup.replay_unfinished()).await?;
    let text =
        app.think(client, game, move |engine, game, stop| engine.play(&game, level, turn.seed, stop)).await?;
    Ok(Json(ComputerMove { text: text.ok_or_else(ApiError::internal)? }))
}

/// The best move that a short search finds.
#[derive(Serialize, ToSchema)]
pub struct Hint {
    #[serde(rename = "move")]
    text: String,
    /// The choices that make up the move.
    #[schema(value_type = Vec<schemas::Choice>)]
    choices: Vec<Choice>,
    #[schema(value_type = schemas::Score)]
    score: Score,
}

/// A good move, and what it is worth
#[utoipa::path(post, path = "/api/play/hint", request_body = Setup, responses(
    (status = OK, description = "The hint", body = Hint),
    (status = "default", description = "Refused", body = ApiError),
))]
pub async fn hint(
    State(app): State<App>,
    client: Client,
    Body(setup): Body<Setup>,
) -> Result<Json<Hint>, ApiError> {
    let game = app.referee(client, move || setup.replay_unfinished()).await?;
    let hint = app.think(client, game, move |engine, mut game, stop| {
        let limits = Limits { time: Some(HINT_TIME), ..Limits::default() };
        let best = engine.analyse(&game, &limits, stop, &mut |_| {}).lines.into_iter().next()?;
        let text = best.moves.into_iter().next()?;
        game.play(&text).ok()?;
        let choice = |step| if let Step::Choose { choice } = step { Some(choice) } else { None };
        let choices = game.steps(game.moves().len() - 1)?.into_iter().filter_map(choice).collect();
        Some(Hint { text, choices, score: best.score })
    });
    hint.await?.map(Json).ok_or_else(ApiError::internal)
}
