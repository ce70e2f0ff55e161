//! What is round every page.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};
use touchline_text::{Language, t};

use super::session::Session;
use crate::server::error::Error;

pub struct Page<'a> {
    pub title: &'a str,
    pub session: Option<&'a Session>,
    /// Why the form that is on it was refused.
    pub error: Option<&'a Error>,
}

impl<'a> Page<'a> {
    pub fn new(title: &'a str, session: Option<&'a Session>) -> Self {
        Self { title, session, error: None }
    }

    pub fn refused(self, error: Option<&'a Error>) -> Self {
        Self { error, ..self }
    }

    pub fn with(self, contents: Markup) -> Response {
        let navigation = html! {
            @if let Some(session) = self.session {
                a href="/" { (t!("web-play")) }
                a href="/teams" { (t!("teams")) }
                a href="/competitions" { (t!("web-leagues")) }
                a href="/ladder" { (t!("web-ladder")) }
                a.account href="/account" { (session.user.name) }
            } @else {
                a href="/ladder" { (t!("web-ladder")) }
                a.account href="/sign-in" { (t!("web-sign-in")) }
            }
        };
        self.error.and_then(|error| error.cause.as_ref()).inspect(|cause| tracing::error!(?cause, "a form failed"));
        (self.error.map_or(StatusCode::OK, |error| error.status), document(self.title, navigation, contents))
            .into_response()
    }
}

pub fn error_page(error: &Error) -> Markup {
    let title = match error.status {
        StatusCode::NOT_FOUND => t!("web-not-found"),
        status if status.is_server_error() => t!("web-server-error"),
        _ => t!("web-refused"),
    };
    let contents = html! {
        section.card.narrow { h1 { (title) } (refusal(Some(error))) p { a href="/" { (t!("web-back-home")) } } }
    };
    document(title, html! {}, contents)
}

/// It stands in the form that was refused.
pub fn refusal(error: Option<&Error>) -> Markup {
    html! { @if let Some(error) = error { p.error role="alert" { (error.message) } } }
}

fn document(title: &str, navigation: Markup, contents: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(Language::current()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Touchline" }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href="/style.css";
                script src="/site.js" defer {}
            }
            body {
                header { a.brand href="/" { img src="/icon.svg" alt=""; "Touchline" } nav { (navigation) } }
                main { (contents) }
            }
        }
    }
}
