//! Why a request was refused.

use std::fmt::Display;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use touchline_text::{Language, t};

use super::limits::TOKEN_DAYS;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
    /// For the log and for whoever runs the server, and never for a client: it may quote a secret.
    pub cause: Option<String>,
    /// In seconds.
    pub retry_after: Option<u64>,
}

impl Error {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self { status, code, message: message.to_string(), cause: None, retry_after: None }
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message)
    }

    /// Also for what is another's.
    pub fn not_found(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub fn forbidden(message: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", message)
    }

    pub fn conflict(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn gone(message: impl Display) -> Self {
        Self::new(StatusCode::GONE, "gone", message)
    }

    pub fn too_many(message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too_many", message)
    }

    pub fn signed_out() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "signed_out", t!("server-signed-out", days = TOKEN_DAYS))
    }

    /// For a refusal that clients word for themselves, since the API is in English.
    pub fn with_code(self, code: &'static str) -> Self {
        Self { code, ..self }
    }

    pub fn internal(cause: impl Display) -> Self {
        let error = Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", t!("server-internal"));
        Self { cause: Some(Language::english().scope(|| cause.to_string())), ..error }
    }

    pub fn with_its_cause(&self) -> &str {
        self.cause.as_deref().unwrap_or(&self.message)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let full = t!("server-disk-full");
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull | rusqlite::ErrorCode::SystemIoFailure) => Self {
                cause: Some(error.to_string()),
                ..Self::new(StatusCode::INSUFFICIENT_STORAGE, "disk_full", full)
            },
            _ => Self::internal(error),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::internal(error)
    }
}

/// The middleware gives it a body: JSON under the API, and a page elsewhere.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}
