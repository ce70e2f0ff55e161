//! Challenges.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Caller;
use crate::formats::online::{Acceptance, Challenge, NewChallenge};
use crate::server::Shared;
use crate::server::error::Result;
use crate::server::store::challenges;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(list_challenges, challenge))
        .routes(routes!(get_challenge))
        .routes(routes!(accept))
        .routes(routes!(decline))
        .routes(routes!(withdraw))
}

/// Up to 200 that the caller has made or had: those that are not over, and then the latest.
#[utoipa::path(get, path = "/challenges", security(("token" = [])),
    responses((status = 200, description = "His challenges", body = [Challenge])))]
async fn list_challenges(State(server): State<Shared>, caller: Caller) -> Result<Json<Vec<Challenge>>> {
    server.read(move |db| challenges::of_a_user(db, &caller.user)).await.map(Json)
}

/// Challenges another user. The caller's sheet is frozen as it is now.
#[utoipa::path(post, path = "/challenges", security(("token" = [])), request_body = NewChallenge,
    responses((status = 201, description = "Made", body = Challenge)))]
async fn challenge(
    State(server): State<Shared>,
    caller: Caller,
    Json(new): Json<NewChallenge>,
) -> Result<(StatusCode, Json<Challenge>)> {
    Ok((StatusCode::CREATED, Json(server.write(move |db| challenges::create(db, &caller.user, &new)).await?)))
}

/// A challenge that the caller has made or had.
#[utoipa::path(get, path = "/challenges/{id}", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The challenge", body = Challenge)))]
async fn get_challenge(
    State(server): State<Shared>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Challenge>> {
    server.read(move |db| challenges::get(db, &caller.user, &id)).await.map(Json)
}

/// Accepts an open challenge. The caller's sheet is frozen as it is now.
#[utoipa::path(post, path = "/challenges/{id}/accept", security(("token" = [])), params(("id" = String, Path)),
    request_body = Acceptance, responses((status = 200, description = "Accepted", body = Challenge)))]
async fn accept(
    State(server): State<Shared>,
    caller: Caller,
    Path(id): Path<String>,
    Json(acceptance): Json<Acceptance>,
) -> Result<Json<Challenge>> {
    server.write(move |db| challenges::accept(db, &caller.user, &id, &acceptance)).await.map(Json)
}

/// Declines an open challenge.
#[utoipa::path(post, path = "/challenges/{id}/decline", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "Declined", body = Challenge)))]
async fn decline(State(server): State<Shared>, caller: Caller, Path(id): Path<String>) -> Result<Json<Challenge>> {
    server.write(move |db| challenges::decline(db, &caller.user, &id)).await.map(Json)
}

/// Withdraws an open challenge.
#[utoipa::path(post, path = "/challenges/{id}/withdraw", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "Withdrawn", body = Challenge)))]
async fn withdraw(State(server): State<Shared>, caller: Caller, Path(id): Path<String>) -> Result<Json<Challenge>> {
    server.write(move |db| challenges::withdraw(db, &caller.user, &id)).await.map(Json)
}
