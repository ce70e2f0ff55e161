//! The JSON API. Its description, openapi.json, is made from these routes.

mod accounts;
mod challenges;
mod competitions;
mod matches;
mod teams;

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};
use utoipa::{OpenApi as _, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::matches::recording_file;
use super::Shared;
use super::error::{Error, Result};
use super::store::accounts::{User, by_token};
use crate::formats::online::{API, ErrorReply};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Touchline", description = "Challenge other people without seeing their plans."),
    servers((url = "/api/v1")),
    components(schemas(ErrorReply))
)]
struct Description;

pub fn routes() -> Router<Shared> {
    let parts = [accounts::routes(), teams::routes(), challenges::routes(), matches::routes(), competitions::routes()];
    let api = parts.into_iter().fold(OpenApiRouter::with_openapi(Description::openapi()), OpenApiRouter::merge);
    let (router, description) = api.routes(routes!(health)).split_for_parts();
    let description = Arc::new(with_errors_and_tokens(description));
    Router::new().nest(API, router.route("/openapi.json", get(async move || Json((*description).clone()))))
}

/// Any route can be refused, and always in one form.
fn with_errors_and_tokens(mut description: OpenApi) -> OpenApi {
    let content = Content::new(Some(Ref::from_schema_name("ErrorReply")));
    let refusal = ResponseBuilder::new().description("Refused").content("application/json", content).build();
    for path in description.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.put, &mut path.post, &mut path.delete].into_iter().flatten() {
            operation
                .responses
                .responses
                .extend(["4XX", "5XX"].map(|status| (status.to_owned(), refusal.clone().into())));
        }
    }
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    description
}

#[derive(Serialize, ToSchema)]
pub struct Health {
    status: &'static str,
    version: &'static str,
    /// The challenges and competitions that are due and not yet played, counted up to 1,000.
    due: usize,
}

/// Whether the server and its database are working.
#[utoipa::path(get, path = "/health", responses((status = 200, description = "They are", body = Health)))]
pub async fn health(State(server): State<Shared>) -> Result<Json<Health>> {
    let due = server.read(|db| super::store::matches::due(db, 1000)).await?.len();
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION"), due }))
}

/// Whoever the token is of. Cookies count for nothing here, so no other site can call the API in his name.
struct Caller {
    user: User,
    token: String,
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self> {
        let given = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let (_, token) =
            given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or_else(Error::signed_out)?;
        let token = token.trim().to_owned();
        server.read(move |db| Ok(Self { user: by_token(db, &token)?.ok_or_else(Error::signed_out)?, token })).await
    }
}

/// A token that is given must be good.
impl OptionalFromRequestParts<Shared> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Option<Self>> {
        if !parts.headers.contains_key(header::AUTHORIZATION) {
            return Ok(None);
        }
        <Self as FromRequestParts<Shared>>::from_request_parts(parts, server).await.map(Some)
    }
}
