//! Signing up, in and out, and the account's own page.

use axum::extract::{Query, State};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_text::t;

use super::layout::{Page, refusal};
use super::parts;
use super::session::{NoFields, Session, SignedForm, with_cookie};
use crate::formats::online::{Confirmation, Credentials, NewAccount, PASSWORD_LENGTHS, PasswordChange, in_a_url};
use crate::server::Shared;
use crate::server::error::{Error, Result};
use crate::server::limits::Address;
use crate::server::middleware::IsSecure;
use crate::server::store::accounts;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route(
            "/sign-up",
            get(async |State(server): State<Shared>, Query(next): Query<Next>| sign_up_page(&server, &next, "", None))
                .post(sign_up),
        )
        .route("/sign-in", get(async |Query(next): Query<Next>| sign_in_page(&next, "", None)).post(sign_in))
        .route("/sign-out", post(sign_out))
        .route("/sign-out-everywhere", post(sign_out_everywhere))
        .route("/account", get(async |session: Session| account_page(&session, Outcome::None)))
        .route("/account/password", post(change_password))
        .route("/account/delete", post(delete))
}

/// Where to go once signed in.
#[derive(Deserialize)]
struct Next {
    next: Option<String>,
}

impl Next {
    /// Only ever a page of this site.
    fn path(&self) -> &str {
        let is_plain = |path: &str| path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_?=&%".contains(&byte));
        self.next
            .as_deref()
            .filter(|path| path.starts_with('/') && !path.starts_with("//") && is_plain(path))
            .unwrap_or("/")
    }
}

fn name_field(name: &str) -> Markup {
    html! { label { (t!("name")) input name="name" value=(name) required maxlength="30" autocomplete="username" autocapitalize="none"; } }
}

fn password_field(label: &str, name: &str, is_new: bool) -> Markup {
    let completion = if is_new { "new-password" } else { "current-password" };
    html! { label { (label) input type="password" name=(name) required minlength=[is_new.then_some(*PASSWORD_LENGTHS.start())] autocomplete=(completion); } }
}

fn sign_up_page(server: &Shared, next: &Next, name: &str, error: Option<&Error>) -> Response {
    Page::new(t!("web-sign-up"), None).refused(error).with(html! {
        form.card.narrow method="post" {
            h1 { (t!("web-sign-up")) }
            (name_field(name))
            (password_field(&t!("web-choose-password", least = PASSWORD_LENGTHS.start()), "password", true))
            @if server.invite.is_some() { label { (t!("online-invite-code")) input name="invite" required autocapitalize="none"; } }
            (refusal(error))
            button.primary { (t!("web-sign-up")) }
            p.dim { (t!("web-have-account")) " " a href={ "/sign-in?next=" (in_a_url(next.path())) } { (t!("web-sign-in")) } }
        }
    })
}

fn sign_in_page(next: &Next, name: &str, error: Option<&Error>) -> Response {
    Page::new(t!("web-sign-in"), None).refused(error).with(html! {
        form.card.narrow method="post" {
            h1 { (t!("web-sign-in")) }
            (name_field(name))
            (password_field(t!("online-password"), "password", false))
            (refusal(error))
            button.primary { (t!("web-sign-in")) }
            p.dim {
                (t!("web-new-here")) " " a href={ "/sign-up?next=" (in_a_url(next.path())) } { (t!("web-sign-up")) }
                ". " (t!("web-forgot-password"))
            }
        }
    })
}

async fn sign_up(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Extension(is_secure): Extension<IsSecure>,
    Query(next): Query<Next>,
    Form(account): Form<NewAccount>,
) -> Response {
    let name = account.name.clone();
    match server.sign_up(address, account).await {
        Ok(login) => with_cookie(Some(login.token), is_secure, next.path()),
        Err(error) => sign_up_page(&server, &next, &name, Some(&error)),
    }
}

async fn sign_in(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Extension(is_secure): Extension<IsSecure>,
    Query(next): Query<Next>,
    Form(credentials): Form<Credentials>,
) -> Response {
    let name = credentials.name.clone();
    match server.sign_in(address, credentials).await {
        Ok(login) => with_cookie(Some(login.token), is_secure, next.path()),
        Err(error) => sign_in_page(&next, &name, Some(&error)),
    }
}

async fn sign_out(
    State(server): State<Shared>,
    Extension(is_secure): Extension<IsSecure>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Response> {
    server.write(move |db| accounts::revoke(db, &session.token)).await.map(|()| with_cookie(None, is_secure, "/"))
}

async fn sign_out_everywhere(
    State(server): State<Shared>,
    Extension(is_secure): Extension<IsSecure>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Response> {
    server
        .write(move |db| accounts::revoke_all(db, &session.user, None))
        .await
        .map(|()| with_cookie(None, is_secure, "/"))
}

enum Outcome {
    None,
    PasswordChanged,
    PasswordKept(Error),
    NotDeleted(Error),
}

fn account_page(session: &Session, outcome: Outcome) -> Response {
    let kept = if let Outcome::PasswordKept(error) = &outcome { Some(error) } else { None };
    let not_deleted = if let Outcome::NotDeleted(error) = &outcome { Some(error) } else { None };
    Page::new(t!("web-your-account"), Some(session)).refused(kept.or(not_deleted)).with(html! {
        form.card.narrow method="post" action="/sign-out" {
            h1 { (t!("web-your-account")) }
            p { (parts::sentence([parts::user_link(Some(&session.user.name))], |[name]| t!("web-signed-in-as", name))) }
            (session.form_token())
            p.buttons { button { (t!("online-sign-out")) } button formaction="/sign-out-everywhere" { (t!("web-sign-out-everywhere")) } }
        }
        form.card.narrow method="post" action="/account/password" {
            h2 { (t!("web-password-title")) }
            (session.form_token())
            (password_field(t!("web-current-password"), "password", false))
            (password_field(t!("web-new-password"), "new_password", true))
            (refusal(kept))
            @if matches!(outcome, Outcome::PasswordChanged) { p.done role="status" { (t!("web-password-changed")) } }
            button { (t!("web-change-password")) }
        }
        form.card.narrow method="post" action="/account/delete" {
            h2 { (t!("web-delete-account-title")) }
            p.dim { (t!("web-delete-account-note")) }
            (session.form_token())
            (password_field(t!("online-password"), "password", false))
            (refusal(not_deleted))
            button.danger { (t!("web-delete-account")) }
        }
    })
}

async fn change_password(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    SignedForm(session, change): SignedForm<PasswordChange>,
) -> Response {
    let changed = server.change_password(address, session.user.clone(), session.token.clone(), change).await;
    account_page(&session, changed.map_or_else(Outcome::PasswordKept, |()| Outcome::PasswordChanged))
}

async fn delete(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Extension(is_secure): Extension<IsSecure>,
    SignedForm(session, confirmation): SignedForm<Confirmation>,
) -> Response {
    match server.delete_account(address, session.user.clone(), confirmation.password).await {
        Ok(()) => with_cookie(None, is_secure, "/"),
        Err(error) => account_page(&session, Outcome::NotDeleted(error)),
    }
}
