//! The one form in which the API refuses.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use siembra_rules::{MoveError, PositionError, RecordError, VariantError};
use utoipa::ToSchema;

/// Why a request was refused.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Error)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    /// A stable code, such as `unknown-game` or `illegal-move`.
    pub code: &'static str,
    /// What is wrong and what to do, in English.
    pub message: String,
    /// The line of the game file at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// The move that could not be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<Box<IllegalMove>>,
}

/// A move that the rules refused.
#[derive(Debug, Serialize, ToSchema)]
struct IllegalMove {
    /// The move as it was written.
    #[serde(rename = "move")]
    text: String,
    /// How many moves came before it.
    ply: usize,
    /// A stable code for the reason, such as `must-feed`.
    refusal: &'static str,
}

impl IllegalMove {
    fn of(error: MoveError) -> Box<IllegalMove> {
        Box::new(IllegalMove { text: error.text, ply: error.ply, refusal: error.refusal.code })
    }
}

impl ApiError {
    /// Pages show the text `error-<code>` in place of `message`.
    pub fn new(status: StatusCode, code: &'static str, message: impl ToString) -> ApiError {
        ApiError { status, code, message: message.to_string(), line: None, illegal: None }
    }

    /// A request that is well formed but asks for something that cannot be.
    pub fn invalid(code: &'static str, message: impl ToString) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    pub fn too_large(message: impl ToString) -> ApiError {
        ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message)
    }

    pub fn busy() -> ApiError {
        ApiError::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "busy",
            "the server has too much to do. Try again in a moment",
        )
    }

    pub fn internal() -> ApiError {
        ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "the server failed. Its log says why")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<VariantError> for ApiError {
    fn from(error: VariantError) -> ApiError {
        let code =
            if matches!(error, VariantError::UnknownGame { .. }) { "unknown-game" } else { "bad-setting" };
        ApiError::invalid(code, error)
    }
}

impl From<PositionError> for ApiError {
    fn from(error: PositionError) -> ApiError {
        ApiError::invalid("bad-position", error)
    }
}

impl From<MoveError> for ApiError {
    fn from(error: MoveError) -> ApiError {
        let refused = ApiError::invalid("illegal-move", &error);
        ApiError { illegal: Some(IllegalMove::of(error)), ..refused }
    }
}

impl From<RecordError> for ApiError {
    fn from(error: RecordError) -> ApiError {
        let refused = ApiError::invalid(error.code, &error);
        ApiError {
            line: error.line,
            illegal: error.illegal.map(|illegal| IllegalMove::of(*illegal)),
            ..refused
        }
    }
}
