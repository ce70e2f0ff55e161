//! The caller's own teams.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Caller;
use crate::formats::online::OwnTeam;
use crate::server::Shared;
use crate::server::error::Result;
use crate::server::limits::Address;
use crate::server::store::teams::{self, NewTeam};
use crate::server::teams::from_a_team_file;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(list_teams)).routes(routes!(get_team, put_team, delete_team))
}

/// The caller's teams.
#[utoipa::path(get, path = "/teams", security(("token" = [])), responses((status = 200, description = "His teams", body = [OwnTeam])))]
async fn list_teams(State(server): State<Shared>, caller: Caller) -> Result<Json<Vec<OwnTeam>>> {
    server.read(move |db| teams::own(db, &caller.user)).await.map(Json)
}

/// The caller's own team file.
#[utoipa::path(get, path = "/teams/{short_name}", security(("token" = [])), params(("short_name" = String, Path)),
    responses((status = 200, description = "The file", body = String, content_type = "application/toml")))]
async fn get_team(
    State(server): State<Shared>,
    caller: Caller,
    Path(short_name): Path<String>,
) -> Result<impl IntoResponse> {
    let file = server.read(move |db| teams::file(db, caller.user.id, &short_name)).await?;
    Ok(([(header::CONTENT_TYPE, "application/toml; charset=utf-8")], file))
}

/// Enters a team file, in place of any with its short name. Challenges already made keep the sheet that they had.
#[utoipa::path(put, path = "/teams/{short_name}", security(("token" = [])), params(("short_name" = String, Path)),
    request_body(content((String = "application/toml"), (String = "text/plain"))),
    responses((status = 200, description = "Replaced", body = OwnTeam), (status = 201, description = "New", body = OwnTeam)))]
async fn put_team(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    caller: Caller,
    Path(short_name): Path<String>,
    file: Bytes,
) -> Result<(StatusCode, Json<OwnTeam>)> {
    server.rates.large_requests.count(&address)?;
    let team = server.large_work.run(move || NewTeam::of(&from_a_team_file(&file, &short_name)?)).await?;
    let (is_new, team) = server.write(move |db| Ok((teams::put(db, &caller.user, &team)?, team.own))).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(team)))
}

/// Deletes one of the caller's teams.
#[utoipa::path(delete, path = "/teams/{short_name}", security(("token" = [])), params(("short_name" = String, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_team(
    State(server): State<Shared>,
    caller: Caller,
    Path(short_name): Path<String>,
) -> Result<StatusCode> {
    server.write(move |db| teams::delete(db, &caller.user, &short_name)).await.map(|()| StatusCode::NO_CONTENT)
}
