//! Boards for paper.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use siembra_print::Job;
use utoipa::IntoParams;

use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Client, MAX_JSON_BYTES, unreadable};
use crate::pages::visitor::Visitor;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct Order {
    /// A name with optional settings.
    game: String,
    /// `pdf`, the default, or `svg`.
    format: Option<String>,
    /// `a4`, the default, `letter`, or `whole` for the board alone on a sheet of its own size.
    paper: Option<String>,
    /// `plain`, the default, `border` or `foam`.
    style: Option<String>,
    /// Millimetres between the centres of two pits, from 20 to 100. The default is 38.
    pitch: Option<String>,
}

fn chosen<T: std::str::FromStr<Err = &'static str>>(text: Option<String>, usual: T) -> Result<T, ApiError> {
    text.map_or(Ok(usual), |text| text.parse().map_err(|cause| ApiError::invalid("bad-option", cause)))
}

/// A board and its rule card, to print
///
/// Texts are in the language of `Accept-Language`.
#[utoipa::path(get, path = "/api/print", params(Order), responses(
    (status = OK, description = "The file", content(("application/pdf"), ("image/svg+xml"))),
    (status = "default", description = "Refused", body = ApiError),
))]
pub async fn print(
    State(app): State<App>,
    client: Client,
    visitor: Visitor,
    order: Result<Query<Order>, QueryRejection>,
) -> Result<Response, ApiError> {
    let Query(order) =
        order.map_err(|refused| unreadable(refused.status(), &refused.body_text(), MAX_JSON_BYTES))?;
    let usual = Job::new(order.game.parse()?, visitor.language);
    let (paper, style) = (chosen(order.paper, usual.paper)?, chosen(order.style, usual.style)?);
    let job = Job { paper, style, pitch: chosen(order.pitch, usual.pitch)?, ..usual };
    let file = move || {
        let (ending, media_type, bytes) = match order.format.as_deref() {
            None | Some("pdf") => ("pdf", "application/pdf", job.pdf()),
            Some("svg") => ("svg", "image/svg+xml", job.svg().into_bytes()),
            Some(_) => return Err(ApiError::invalid("bad-option", "the format is pdf or svg")),
        };
        let name = format!("attachment; filename=\"{}.{ending}\"", job.variant.name());
        let headers = [
            (header::CONTENT_TYPE, media_type),
            (header::CONTENT_DISPOSITION, &name),
            (header::VARY, "Accept-Language, Cookie"),
        ];
        Ok((headers, bytes).into_response())
    };
    app.referee(client, file).await
}
