//! Leagues and cups.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Caller;
use crate::formats::online::{Competition, CompetitionLine, Entry, NewCompetition};
use crate::server::Shared;
use crate::server::error::Result;
use crate::server::store::competitions;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(list_competitions, organise))
        .routes(routes!(get_competition))
        .routes(routes!(cancel))
        .routes(routes!(join, leave))
}

/// Those that the caller organises or has joined.
#[utoipa::path(get, path = "/competitions", security(("token" = [])),
    responses((status = 200, description = "His competitions", body = [CompetitionLine])))]
async fn list_competitions(State(server): State<Shared>, caller: Caller) -> Result<Json<Vec<CompetitionLine>>> {
    server.read(move |db| competitions::of_a_user(db, &caller.user)).await.map(Json)
}

/// Makes a league or a cup, which anybody who has its id can join until it starts.
#[utoipa::path(post, path = "/competitions", security(("token" = [])), request_body = NewCompetition,
    responses((status = 201, description = "Made", body = Competition)))]
async fn organise(
    State(server): State<Shared>,
    caller: Caller,
    Json(new): Json<NewCompetition>,
) -> Result<(StatusCode, Json<Competition>)> {
    Ok((StatusCode::CREATED, Json(server.write(move |db| competitions::create(db, &caller.user, &new)).await?)))
}

/// Its members, table and rounds.
#[utoipa::path(get, path = "/competitions/{id}", security((), ("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The competition", body = Competition)))]
async fn get_competition(
    State(server): State<Shared>,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Json<Competition>> {
    server.read(move |db| competitions::get(db, caller.map(|it| it.user).as_ref(), &id)).await.map(Json)
}

/// Cancels one that the caller organises. The matches that it has had stand.
#[utoipa::path(post, path = "/competitions/{id}/cancel", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "Cancelled", body = Competition)))]
async fn cancel(State(server): State<Shared>, caller: Caller, Path(id): Path<String>) -> Result<Json<Competition>> {
    let cancel = move |db: &_| {
        competitions::cancel(db, &caller.user, &id).and_then(|()| competitions::get(db, Some(&caller.user), &id))
    };
    server.write(cancel).await.map(Json)
}

/// Joins it, or changes the caller's strategy in it. Each round is played with his team as it is then.
#[utoipa::path(put, path = "/competitions/{id}/entry", security(("token" = [])), params(("id" = String, Path)),
    request_body = Entry, responses((status = 200, description = "Entered", body = Competition)))]
async fn join(
    State(server): State<Shared>,
    caller: Caller,
    Path(id): Path<String>,
    Json(entry): Json<Entry>,
) -> Result<Json<Competition>> {
    server.write(move |db| competitions::join(db, &caller.user, &id, &entry)).await.map(Json)
}

/// Leaves it, before it starts.
#[utoipa::path(delete, path = "/competitions/{id}/entry", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 204, description = "Left")))]
async fn leave(State(server): State<Shared>, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    server.write(move |db| competitions::leave(db, &caller.user, &id)).await.map(|()| StatusCode::NO_CONTENT)
}
