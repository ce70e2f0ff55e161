//! What every request goes through: who is asking, the limits, the form of an error, the headers and the log.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use touchline_text::t;

use super::error::{Error, Result};
use super::limits::{self, Address};
use super::{Shared, pages};
use crate::formats::online::{ErrorBody, ErrorReply};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Whether the client reached the proxy over HTTPS.
#[derive(Clone, Copy)]
pub struct IsSecure(pub bool);

pub async fn around(
    State(server): State<Shared>,
    Extension(peer): Extension<Address>,
    mut request: Request,
    next: Next,
) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let (route, is_api) = (request.extensions().get::<MatchedPath>().cloned(), is_for_the_api(&request));
    let [client, protocol] = ["x-forwarded-for", "x-forwarded-proto"]
        .map(|name| last_value(request.headers(), name).filter(|_| server.behind_proxy));
    let (address, is_secure) =
        (client.and_then(|it| it.parse().ok()).map_or(peer, Address::of), IsSecure(protocol == Some("https")));
    request.extensions_mut().insert(address);
    request.extensions_mut().insert(is_secure);

    let response = match server.rates.requests.count(&address).and_then(|()| check_size(request.headers())) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    let mut response = with_a_body_for_its_error(response, is_api).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The route and not the path, which has names and links in it.
    let (route, status) = (route.as_ref().map_or("none", MatchedPath::as_str), response.status().as_u16());
    tracing::info!(address = %address.0, %method, route, status, ms = began.elapsed().as_millis());
    response
}

pub fn is_for_the_api(request: &Request) -> bool {
    request.uri().path().starts_with("/api/")
}

pub fn is_a_page(response: &Response) -> bool {
    response.headers().get(header::CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html"))
}

/// The one that our own proxy added. A client can write any before it.
fn last_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim())
}

fn check_size(headers: &HeaderMap) -> Result<()> {
    let length = headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse::<u64>().ok());
    if length.is_some_and(|length| length > limits::BODY_BYTES as u64) { Err(too_large()) } else { Ok(()) }
}

pub fn too_large() -> Error {
    let message = t!("server-too-large", size = limits::BODY_BYTES >> 10);
    Error::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
}

/// Our own errors, and the framework's, which are plain text or empty.
async fn with_a_body_for_its_error(response: Response, is_api: bool) -> Response {
    if response.status().as_u16() < 400 || is_a_page(&response) {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let error = match (parts.extensions.remove::<Error>(), parts.status) {
        (Some(error), _) => error,
        (None, StatusCode::PAYLOAD_TOO_LARGE) => too_large(),
        (None, StatusCode::NOT_FOUND) if is_api => Error::not_found("there is no such route").with_code("no_route"),
        (None, StatusCode::NOT_FOUND) => Error::not_found(t!("server-no-page")),
        (None, StatusCode::FORBIDDEN) => Error::forbidden(t!("server-cross-site")),
        (None, StatusCode::REQUEST_TIMEOUT) => Error::new(parts.status, "timeout", t!("server-timeout")),
        (None, StatusCode::METHOD_NOT_ALLOWED) => {
            Error::new(parts.status, "method_not_allowed", t!("server-wrong-method"))
        }
        (None, StatusCode::INTERNAL_SERVER_ERROR) => Error::internal("a request's handler panicked"),
        // The framework's own words are in English, and are for programmers.
        (None, status) if !is_api => Error::new(status, "invalid", t!("server-unreadable-request")),
        (None, status) => {
            let text = axum::body::to_bytes(body, 2048).await.unwrap_or(t!("server-unreadable-request").into());
            Error::new(status, "invalid", String::from_utf8_lossy(&text))
        }
    };
    error.cause.as_ref().inspect(|cause| tracing::error!(?cause, "a request failed"));
    parts.headers.remove(header::CONTENT_TYPE);
    parts.headers.remove(header::CONTENT_LENGTH);
    parts.headers.extend(error.retry_after.map(|seconds| (header::RETRY_AFTER, seconds.into())));
    if !is_api {
        return (parts, pages::error_page(&error)).into_response();
    }
    if error.status == StatusCode::UNAUTHORIZED {
        parts.headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    (parts, Json(ErrorReply { error: ErrorBody { code: error.code.to_owned(), message: error.message } }))
        .into_response()
}
