//! Matches, which anybody may watch.

use std::io::Read;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use flate2::read::GzDecoder;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Caller;
use crate::formats::online::{Match, Remark};
use crate::server::error::Result;
use crate::server::limits::Address;
use crate::server::store::accounts::User;
use crate::server::store::matches;
use crate::server::{Server, Shared};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(get_match))
        .routes(routes!(commentary))
        .routes(routes!(events))
        .routes(routes!(recording))
        .routes(routes!(reveal))
}

/// Its score, and each side's statistics as `touchline play --json` has them.
#[utoipa::path(get, path = "/matches/{id}", security((), ("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The match", body = Match)))]
async fn get_match(
    State(server): State<Shared>,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Json<Match>> {
    server.read(move |db| matches::get(db, caller.map(|it| it.user).as_ref(), &id)).await.map(Json)
}

/// The match in words.
#[utoipa::path(get, path = "/matches/{id}/commentary", params(("id" = String, Path)),
    responses((status = 200, description = "Its lines", body = [Remark])))]
async fn commentary(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Path(id): Path<String>,
) -> Result<Json<Vec<Remark>>> {
    server.rates.large_requests.count(&address)?;
    server.read(move |db| matches::commentary(db, &id)).await.map(Json)
}

/// JSON Lines, as `--events` writes them, without changes of tactic, switches and orders.
#[utoipa::path(get, path = "/matches/{id}/events", params(("id" = String, Path)),
    responses((status = 200, description = "Its events", content_type = "application/x-ndjson")))]
async fn events(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse> {
    server.rates.large_requests.count(&address)?;
    let unpack = move |db: &_| {
        let mut lines = Vec::new();
        GzDecoder::new(&*matches::events(db, &id)?).read_to_end(&mut lines)?;
        Ok(lines)
    };
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], server.read(unpack).await?))
}

/// A recording that the app opens: the spectator's, or for its two sides the full one once both have revealed.
#[utoipa::path(get, path = "/matches/{id}/recording", security((), ("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The recording", content_type = "application/octet-stream")))]
async fn recording(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Response> {
    recording_file(&server, address, caller.map(|it| it.user), id).await
}

pub async fn recording_file(server: &Server, address: Address, viewer: Option<User>, id: String) -> Result<Response> {
    server.rates.large_requests.count(&address)?;
    // Only an id that the server made gets as far as the header.
    let name = format!("attachment; filename=\"{id}.touchline\"");
    let bytes = server.read(move |db| matches::recording(db, viewer.as_ref(), &id)).await?;
    Ok(([(header::CONTENT_TYPE, "application/octet-stream"), (header::CONTENT_DISPOSITION, &name)], bytes)
        .into_response())
}

/// Agrees to show the opponent the caller's sheet, once he does the same. It cannot be taken back.
#[utoipa::path(post, path = "/matches/{id}/reveal", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The match", body = Match)))]
async fn reveal(State(server): State<Shared>, caller: Caller, Path(id): Path<String>) -> Result<Json<Match>> {
    server.reveal(caller.user.clone(), id.clone()).await?;
    get_match(State(server), Some(caller), Path(id)).await
}
