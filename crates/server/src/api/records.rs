//! Game files.

use std::collections::BTreeMap;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Query, State};
use serde::{Deserialize, Serialize};
use siembra_rules::Record;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::setup::Setup;
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Body, Client, MAX_JSON_BYTES, unreadable};

/// Some thousands of games. The command line takes larger files.
const MAX_FILE_BYTES: usize = 2 << 20;
const MAX_TAGS: usize = 100;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(read))
        .layer(DefaultBodyLimit::max(MAX_FILE_BYTES))
        .routes(routes!(write))
}

/// The main line of a game, with its tags.
#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TaggedGame {
    setup: Setup,
    /// Such as `South`, `North`, `Date` and `Result`.
    #[serde(default)]
    tags: BTreeMap<String, String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Unnamed {
    /// The rules of any game that does not name its own. The default is `oware`.
    game: Option<String>,
}

/// Read the games of a file
#[utoipa::path(post, path = "/api/records/read", params(Unnamed), request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = OK, description = "Each game of the file", body = Vec<TaggedGame>),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn read(
    State(app): State<App>,
    client: Client,
    unnamed: Result<Query<Unnamed>, QueryRejection>,
    file: Result<Bytes, BytesRejection>,
) -> Result<Json<Vec<TaggedGame>>, ApiError> {
    let unnamed =
        unnamed.map_err(|refused| unreadable(refused.status(), &refused.body_text(), MAX_JSON_BYTES))?;
    let file = file.map_err(|refused| unreadable(refused.status(), &refused.body_text(), MAX_FILE_BYTES))?;
    let variant = unnamed.game.as_deref().unwrap_or("oware").parse()?;
    let tagged = |record: &Record| TaggedGame {
        setup: Setup::of(&record.game),
        tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
    };
    app.referee(client, move || Ok(Json(Record::read(&file, variant)?.iter().map(tagged).collect()))).await
}

/// Write a game as a file
#[utoipa::path(post, path = "/api/records/write", request_body = TaggedGame, responses(
    (status = OK, description = "The game in OGN", body = String),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn write(
    State(app): State<App>,
    client: Client,
    Body(game): Body<TaggedGame>,
) -> Result<String, ApiError> {
    app.referee(client, move || Ok(tagged_record(&game.setup, &game.tags)?.to_string())).await
}

/// The record of a game that a client has sent.
pub fn tagged_record(setup: &Setup, tags: &BTreeMap<String, String>) -> Result<Record, ApiError> {
    if tags.len() > MAX_TAGS {
        return Err(ApiError::too_large(format!("a game may have up to {MAX_TAGS} tags")));
    }
    let mut record = Record::new(setup.replay()?);
    tags.iter().for_each(|(name, value)| record.set_tag(name, value));
    Ok(record)
}
