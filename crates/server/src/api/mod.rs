//! The JSON API. Its OpenAPI description is made from the handlers listed here.

mod coach;
mod play;
mod print;
mod records;
pub mod schemas;
pub mod setup;
mod think;

use axum::http::{Method, StatusCode};
use axum::routing::{any, get};
use axum::{Json, Router};
use siembra_rules::Entry;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::error::ApiError;

#[derive(OpenApi)]
#[openapi(info(title = "Siembra", description = "Play and analyse the mancala games."))]
struct Description;

pub fn routes() -> Router<App> {
    let (router, description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(health))
        .routes(routes!(catalogue))
        .routes(routes!(play::view))
        .routes(routes!(play::decide))
        .routes(routes!(think::computer))
        .routes(routes!(think::hint))
        .routes(routes!(print::print))
        .merge(coach::routes())
        .merge(records::routes())
        .merge(crate::online::routes())
        .split_for_parts();
    router.route("/api/openapi.json", get(Json(description))).route("/api/{*unknown}", any(unknown))
}

/// Whether the server is ready
#[utoipa::path(get, path = "/healthz", responses((status = OK, description = "It is", body = String)))]
async fn health() -> &'static str {
    "ok\n"
}

/// Every game and its settings
#[utoipa::path(get, path = "/api/catalogue", responses((status = OK, description = "The games", body = Vec<schemas::Entry>)))]
async fn catalogue() -> Json<&'static [Entry]> {
    Json(siembra_rules::catalogue())
}

async fn unknown() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not-found", "there is no such route. See /api/openapi.json")
}

pub async fn wrong_method(method: Method) -> ApiError {
    ApiError::new(
        StatusCode::METHOD_NOT_ALLOWED,
        "wrong-method",
        format!("this route does not take {method}. See /api/openapi.json"),
    )
}
