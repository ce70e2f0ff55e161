//! Accounts, tokens, users and the ladder.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Caller;
use crate::formats::online::{Confirmation, Credentials, Login, NewAccount, PasswordChange, Profile, Rated};
use crate::server::Shared;
use crate::server::error::Result;
use crate::server::limits::Address;
use crate::server::store::accounts;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(sign_up))
        .routes(routes!(sign_in, sign_out_everywhere))
        .routes(routes!(sign_out))
        .routes(routes!(change_password))
        .routes(routes!(delete_account))
        .routes(routes!(user))
        .routes(routes!(ladder))
}

/// Makes an account, and signs in to it.
#[utoipa::path(post, path = "/accounts", request_body = NewAccount, responses((status = 201, description = "Made", body = Login)))]
async fn sign_up(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Json(account): Json<NewAccount>,
) -> Result<(StatusCode, Json<Login>)> {
    Ok((StatusCode::CREATED, Json(server.sign_up(address, account).await?)))
}

/// Gives a token, which lasts 30 days.
#[utoipa::path(post, path = "/logins", request_body = Credentials, responses((status = 200, description = "Signed in", body = Login)))]
async fn sign_in(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Json(credentials): Json<Credentials>,
) -> Result<Json<Login>> {
    server.sign_in(address, credentials).await.map(Json)
}

/// Revokes the caller's token.
#[utoipa::path(delete, path = "/logins/current", security(("token" = [])), responses((status = 204, description = "Revoked")))]
async fn sign_out(State(server): State<Shared>, caller: Caller) -> Result<StatusCode> {
    server.write(move |db| accounts::revoke(db, &caller.token)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Revokes all of the caller's tokens.
#[utoipa::path(delete, path = "/logins", security(("token" = [])), responses((status = 204, description = "Revoked")))]
async fn sign_out_everywhere(State(server): State<Shared>, caller: Caller) -> Result<StatusCode> {
    server.write(move |db| accounts::revoke_all(db, &caller.user, None)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Changes the caller's password, and revokes his other tokens.
#[utoipa::path(put, path = "/account/password", security(("token" = [])), request_body = PasswordChange,
    responses((status = 204, description = "Changed")))]
async fn change_password(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    caller: Caller,
    Json(change): Json<PasswordChange>,
) -> Result<StatusCode> {
    server.change_password(address, caller.user, caller.token, change).await.map(|()| StatusCode::NO_CONTENT)
}

/// Deletes the caller's account and teams. His matches stay, without his name.
#[utoipa::path(post, path = "/account/delete", security(("token" = [])), request_body = Confirmation,
    responses((status = 204, description = "Deleted")))]
async fn delete_account(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    caller: Caller,
    Json(confirmation): Json<Confirmation>,
) -> Result<StatusCode> {
    server.delete_account(address, caller.user, confirmation.password).await.map(|()| StatusCode::NO_CONTENT)
}

/// A user's rating, his latest results, and what is public of his teams.
#[utoipa::path(get, path = "/users/{name}", params(("name" = String, Path)),
    responses((status = 200, description = "The user", body = Profile)))]
async fn user(State(server): State<Shared>, Path(name): Path<String>) -> Result<Json<Profile>> {
    server.read(move |db| accounts::profile(db, &name)).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// From 1, with 100 users to a page.
    page: Option<u16>,
}

/// Those who have played, best first.
#[utoipa::path(get, path = "/ladder", params(Page), responses((status = 200, description = "A page", body = [Rated])))]
async fn ladder(State(server): State<Shared>, Query(query): Query<Page>) -> Result<Json<Vec<Rated>>> {
    server.read(move |db| accounts::ladder(db, query.page.unwrap_or(1).into())).await.map(Json)
}
