//! Guests, accounts and signing in. A session is a cookie that scripts cannot read.

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use siembra_club::{Account, Error, Export, Password, Refusal, SESSION_SECONDS, Token};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::error::ApiError;
use crate::extract::Body;
use crate::guard::{Arrival, SESSION_COOKIE};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(whoami, sign_in, sign_out))
        .routes(routes!(guest))
        .routes(routes!(register, delete))
        .routes(routes!(change_password))
        .routes(routes!(export))
}

/// Who the caller is.
#[derive(Serialize, ToSchema)]
struct Identity {
    /// The account's name, or null for anyone else.
    name: Option<String>,
}

/// A name and a password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    name: String,
    #[schema(format = Password)]
    password: String,
}

/// The answer that starts the session of `token`, or ends the one that there is.
fn with_session(arrival: &Arrival, token: Option<Token>, name: Option<String>) -> Response {
    let (value, age) = token.as_ref().map_or(("", 0), |token| (token.reveal(), SESSION_SECONDS));
    let secure = if arrival.is_https { "; Secure" } else { "" };
    // Lax, so that a player who follows a link from a messenger is recognised.
    let cookie = format!("{SESSION_COOKIE}={value}; Path=/; Max-Age={age}; HttpOnly; SameSite=Lax{secure}");
    ([(header::SET_COOKIE, cookie)], [(header::CACHE_CONTROL, "no-store")], Json(Identity { name }))
        .into_response()
}

async fn hash(app: &App, arrival: &Arrival, password: String) -> Result<Password, ApiError> {
    Ok(app.online.doorkeepers.run(arrival.client.address(), move |(), _| Password::new(&password)).await??)
}

/// The account of that name, if this is its password.
async fn unlock(app: &App, arrival: &Arrival, name: &str, password: String) -> Result<Account, ApiError> {
    app.online.limits.guess(arrival, name)?;
    let account = match app.online.club.account(name).await {
        Err(Error::Refused(Refusal::NoSuchPlayer)) => return Err(Refusal::WrongPassword.into()),
        found => found?,
    };
    let check = move |(): &mut (), _: &_| account.password.check(&password).map(|()| account);
    let checked = app.online.doorkeepers.run(arrival.client.address(), check).await?;
    Ok(checked.inspect_err(|_| tracing::warn!(client = %arrival.client, "wrong password"))?)
}

async fn unlock_own(app: &App, arrival: &Arrival, password: String) -> Result<Account, ApiError> {
    let name = app.online.club.standing(arrival.caller).await?.name.ok_or(Refusal::NeedsAccount)?;
    unlock(app, arrival, &name, password).await
}

/// Who the caller is
#[utoipa::path(get, path = "/api/session", security((), ("session" = [])), responses((status = OK, description = "The caller", body = Identity)))]
async fn whoami(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
) -> Result<Json<Identity>, ApiError> {
    Ok(Json(Identity { name: app.online.club.standing(arrival.caller).await?.name }))
}

/// Become a guest, unless there is a session already
#[utoipa::path(post, path = "/api/guest", responses(
    (status = OK, description = "The caller has a session, whose cookie holds their seats", body = Identity),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn guest(State(app): State<App>, Extension(arrival): Extension<Arrival>) -> Result<Response, ApiError> {
    let caller = app.online.club.standing(arrival.caller).await?;
    if caller.is_known() {
        return Ok(Json(Identity { name: caller.name }).into_response());
    }
    app.online.limits.creation(&arrival)?;
    Ok(with_session(&arrival, Some(app.online.club.welcome().await?), None))
}

/// Sign in
#[utoipa::path(post, path = "/api/session", request_body = Credentials, responses(
    (status = OK, description = "Signed in. A guest's games have gone to the account", body = Identity),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn sign_in(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    Body(given): Body<Credentials>,
) -> Result<Response, ApiError> {
    let account = unlock(&app, &arrival, &given.name, given.password).await?;
    let name = account.name.clone();
    Ok(with_session(&arrival, Some(app.online.club.sign_in(arrival.caller, account).await?), Some(name)))
}

/// Sign out
#[utoipa::path(delete, path = "/api/session", security(("session" = [])), responses(
    (status = OK, description = "Signed out", body = Identity),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn sign_out(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
) -> Result<Response, ApiError> {
    app.online.club.sign_out(arrival.caller).await?;
    Ok(with_session(&arrival, None, None))
}

/// Make an account
#[utoipa::path(post, path = "/api/account", request_body = Credentials, responses(
    (status = CREATED, description = "Made and signed in. A guest has kept their games", body = Identity),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn register(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    Body(given): Body<Credentials>,
) -> Result<(StatusCode, Response), ApiError> {
    app.online.limits.account_work(&arrival)?;
    let password = hash(&app, &arrival, given.password).await?;
    let (name, token) = app.online.club.register(arrival.caller, &given.name, password).await?;
    tracing::info!(client = %arrival.client, "account made");
    Ok((StatusCode::CREATED, with_session(&arrival, Some(token), Some(name))))
}

/// The password now, and the one to replace it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PasswordChange {
    #[schema(format = Password)]
    password: String,
    #[schema(format = Password)]
    new_password: String,
}

/// Change the password
#[utoipa::path(post, path = "/api/account/password", request_body = PasswordChange, security(("session" = [])), responses(
    (status = OK, description = "Changed. Every other session has ended", body = Identity),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn change_password(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    Body(given): Body<PasswordChange>,
) -> Result<Response, ApiError> {
    let account = unlock_own(&app, &arrival, given.password).await?;
    let (name, password) = (account.name.clone(), hash(&app, &arrival, given.new_password).await?);
    Ok(with_session(&arrival, Some(app.online.club.change_password(account, password).await?), Some(name)))
}

/// The caller's password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Confirmation {
    #[schema(format = Password)]
    password: String,
}

/// Delete the account
#[utoipa::path(delete, path = "/api/account", request_body = Confirmation, security(("session" = [])), responses(
    (status = OK, description = "Deleted. Its unfinished games are given up, and the others keep no name", body = Identity),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn delete(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    Body(given): Body<Confirmation>,
) -> Result<Response, ApiError> {
    app.online.club.delete_account(unlock_own(&app, &arrival, given.password).await?).await?;
    tracing::info!(client = %arrival.client, "account deleted");
    Ok(with_session(&arrival, None, None))
}

/// All that is stored of the account
#[utoipa::path(get, path = "/api/account/export", security(("session" = [])), responses(
    (status = OK, description = "The account, its ratings and its games", body = Export),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn export(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
) -> Result<Response, ApiError> {
    app.online.limits.account_work(&arrival)?;
    let export = app.online.club.export(arrival.caller).await?;
    let headers = [
        (header::CONTENT_DISPOSITION, "attachment; filename=\"siembra-account.json\""),
        (header::CACHE_CONTROL, "no-store"),
    ];
    app.referee(arrival.client, move || Ok((headers, Json(export)).into_response())).await
}
