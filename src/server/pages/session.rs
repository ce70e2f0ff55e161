//! Who is looking at a page, and the forms that he sends.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::Method;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use maud::{Markup, html};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use touchline_text::t;

use crate::formats::online::in_a_url;
use crate::server::error::{Error, Result};
use crate::server::limits::{DAY, TOKEN_DAYS};
use crate::server::middleware::IsSecure;
use crate::server::store::accounts::{self, User};
use crate::server::{Shared, secrets};

const COOKIE: &str = "touchline";

/// Somebody who is signed in. Anybody else is sent to do so, and then back.
#[derive(Clone)]
pub struct Session {
    pub user: User,
    pub token: String,
}

/// Anybody.
pub struct Visitor(pub Option<Session>);

/// A form that was on one of our own pages, with the session that it is from.
pub struct SignedForm<T>(pub Session, pub T);

/// A form that is only a button.
#[derive(Deserialize)]
pub struct NoFields {}

impl Session {
    /// For each form. Another site cannot know it.
    pub fn form_token(&self) -> Markup {
        html! { input type="hidden" name="csrf" value=(self.expected_token()); }
    }

    pub fn check_form_token(&self, given: &str) -> Result<()> {
        let stale = || Error::forbidden(t!("server-stale-form"));
        secrets::is_same(given, &self.expected_token()).then_some(()).ok_or_else(stale)
    }

    fn expected_token(&self) -> String {
        secrets::sha256(&format!("form {}", self.token))
    }
}

impl Visitor {
    pub fn user(&self) -> Option<User> {
        self.0.as_ref().map(|session| session.user.clone())
    }
}

/// With no token, it signs out.
pub fn with_cookie(token: Option<String>, IsSecure(is_secure): IsSecure, to: &str) -> Response {
    let seconds = if token.is_some() { TOKEN_DAYS * DAY } else { 0 };
    let cookie = Cookie::build((COOKIE, token.unwrap_or_default())).path("/").http_only(true).same_site(SameSite::Lax);
    let age = std::time::Duration::from_secs(seconds.unsigned_abs()).try_into().unwrap_or_default();
    (CookieJar::new().add(cookie.secure(is_secure).max_age(age)), Redirect::to(to)).into_response()
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self> {
        let token = CookieJar::from_headers(&parts.headers).get(COOKIE).map(|cookie| cookie.value().to_owned());
        let Some(token) = token else { return Ok(Self(None)) };
        server.read(move |db| Ok(Self(accounts::by_token(db, &token)?.map(|user| Session { user, token })))).await
    }
}

impl FromRequestParts<Shared> for Session {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Response> {
        let Visitor(session) = Visitor::from_request_parts(parts, server).await.map_err(Error::into_response)?;
        let back = parts.uri.path_and_query().filter(|_| parts.method == Method::GET).map_or("/", |path| path.as_str());
        session.ok_or_else(|| Redirect::to(&format!("/sign-in?next={}", in_a_url(back))).into_response())
    }
}

impl<T: DeserializeOwned> FromRequest<Shared> for SignedForm<T> {
    type Rejection = Response;

    async fn from_request(request: Request, server: &Shared) -> Result<Self, Response> {
        #[derive(Deserialize)]
        struct Signed<T> {
            #[serde(default)]
            csrf: String,
            #[serde(flatten)]
            fields: T,
        }
        let (mut parts, body) = request.into_parts();
        let session = Session::from_request_parts(&mut parts, server).await?;
        let form = axum::Form::<Signed<T>>::from_request(Request::from_parts(parts, body), server).await;
        let Signed { csrf, fields } = form.map_err(IntoResponse::into_response)?.0;
        session.check_form_token(&csrf).map_err(Error::into_response)?;
        Ok(Self(session, fields))
    }
}
