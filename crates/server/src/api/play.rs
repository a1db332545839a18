//! Showing a game and choosing a move in it.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::setup::Setup;
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Body, Client};
use crate::view::{Fork, View};

/// Replay a game and say where it stands
#[utoipa::path(post, path = "/api/play/view", request_body = Setup, responses(
    (status = OK, description = "The game after its last move", body = View),
    (status = "default", description = "Refused", body = ApiError),
))]
pub async fn view(
    State(app): State<App>,
    client: Client,
    Body(setup): Body<Setup>,
) -> Result<Json<View>, ApiError> {
    app.referee(client, move || Ok(Json(View::of(&setup.replay()?)))).await
}

/// The choices made so far in the next move of a game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PartialMove {
    setup: Setup,
    /// Each number picks one of the branches then open, from 0.
    path: Vec<usize>,
}

/// Follow the choices within a move
#[utoipa::path(post, path = "/api/play/decide", request_body = PartialMove, responses(
    (status = OK, description = "Where the choices lead", body = Fork),
    (status = "default", description = "Refused", body = ApiError),
))]
pub async fn decide(
    State(app): State<App>,
    client: Client,
    Body(partial): Body<PartialMove>,
) -> Result<Json<Fork>, ApiError> {
    let nowhere = || ApiError::invalid("bad-path", "the path picks a branch that is not open");
    let follow =
        move || Fork::at(&partial.setup.replay_unfinished()?, &partial.path).map(Json).ok_or_else(nowhere);
    app.referee(client, follow).await
}
