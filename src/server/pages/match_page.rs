//! A match's page, which anybody may open.

use axum::extract::{Path, State};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use maud::{Markup, html};
use serde_json::Value;

use super::layout::Page;
use super::parts;
use super::session::{NoFields, Session, SignedForm, Visitor};
use crate::formats::online::{Match, MatchSide};
use crate::server::error::Result;
use crate::server::limits::{Address, RECORDING_DAYS};
use crate::server::store::matches;
use crate::server::{Shared, api};

/// Each with its key among the statistics, and its decimal places.
const FIGURES: [(&str, &str, usize); 11] = [
    ("Possession %", "possession", 0),
    ("Expected goals", "xg", 2),
    ("Shots", "shots", 0),
    ("On target", "shots_on_target", 0),
    ("Passes", "passes", 0),
    ("Passes completed %", "pass_completion", 0),
    ("Tackles won", "tackles_won", 0),
    ("Corners", "corners", 0),
    ("Fouls", "fouls", 0),
    ("Yellow cards", "yellow_cards", 0),
    ("Red cards", "red_cards", 0),
];

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/matches/{id}", get(show))
        .route("/matches/{id}/recording", get(download))
        .route("/matches/{id}/reveal", post(reveal))
}

async fn show(State(server): State<Shared>, visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let user = visitor.user();
    let (played, commentary) =
        server.read(move |db| Ok((matches::get(db, user.as_ref(), &id)?, matches::commentary(db, &id)?))).await?;
    let (home, away) = (&played.home, &played.away);
    let title = format!("{} {}–{} {}", home.team.name, home.goals, away.goals, away.team.name);
    Ok(Page::new(&title, visitor.0.as_ref()).with(html! {
        section.card {
            h1.result {
                span.home { span.kit hidden {} (home.team.name) small { (parts::user_link(home.user.as_ref())) } (scorers(home, away)) }
                span.score { (home.goals) "–" (away.goals) small { (ending(&played)) } }
                span { span.kit hidden {} (away.team.name) small { (parts::user_link(away.user.as_ref())) } (scorers(away, home)) }
            }
        }
        div.columns.replay-first {
            div {
                section.card { @if played.has_recording { (replay(&played)) } @else { p.dim { "A replay is kept for " (RECORDING_DAYS) " days, and this match is older." } } }
                section.card { (about(&played, visitor.0.as_ref())) }
            }
            div {
                section.card {
                    h2 { "Statistics" }
                    table.figures { tbody { @for (name, key, places) in FIGURES {
                        @let figure = |side: &MatchSide| format!("{:.places$}", side.statistics.get(key).and_then(Value::as_f64).unwrap_or(0.0));
                        tr { td { (figure(home)) } th scope="row" { (name) } td { (figure(away)) } }
                    } } }
                }
                section.card {
                    h2 { "Commentary" }
                    ol #commentary tabindex="0" { @for remark in &commentary {
                        li.key[remark.is_key] data-tick=(remark.tick) { span.dim { (remark.minute) "′" } span { (remark.text) } }
                    } }
                }
            }
        }
    }))
}

fn ending(played: &Match) -> String {
    match (played.home.shootout, played.away.shootout) {
        _ if played.abandoned => "abandoned".to_owned(),
        (Some(home), Some(away)) => format!("{home}–{away} on penalties"),
        _ => (if played.extra_time { "after extra time" } else { "" }).to_owned(),
    }
}

fn scorers(side: &MatchSide, other: &MatchSide) -> Markup {
    html! {
        @for goal in side.statistics.get("scorers").and_then(Value::as_array).into_iter().flatten() {
            @let squad = if goal["own_goal"] == true { &other.team.players } else { &side.team.players };
            small.scorer {
                (squad.iter().find(|player| goal["player"] == player.number).map_or("", |player| &player.shirt_name))
                " " (goal["minute"].as_str().unwrap_or_default()) "′"
                @if goal["own_goal"] == true { " (og)" } @else if goal["penalty"] == true { " (pen)" }
            }
        }
    }
}

fn replay(played: &Match) -> Markup {
    let teams = serde_json::to_string(&[&played.home.team, &played.away.team]).unwrap_or_default();
    html! {
        div #replay data-match=(played.id) data-ticks=(played.ticks) data-teams=(teams) {
            p.board { strong #clock { "00:00" } span #saying {} strong #score { "0–0" } }
            canvas role="img" aria-label="The match, from above" {}
            input #position type="range" min="0" max=(played.ticks - 1) value="0" aria-label="The moment on show";
            p.buttons {
                button.primary #play type="button" { "Play" }
                button #next type="button" title="Go to the next goal, penalty or red card" { "Highlights" }
                select #speed aria-label="Speed" { @for speed in [1, 3, 10, 30] { option value=(speed) selected[speed == 3] { (speed) "×" } } }
            }
            noscript { p.dim { "The replay needs JavaScript." } }
        }
        script src="/replay.js" defer {}
    }
}

fn about(played: &Match, session: Option<&Session>) -> Markup {
    let sides = [[&played.home, &played.away], [&played.away, &played.home]];
    let his = session.and_then(|session| {
        Some((session, sides.into_iter().find(|[side, _]| side.user.as_ref() == Some(&session.user.name))?))
    });
    html! {
        dl {
            dt { "Played" } dd { (parts::time(played.played)) @if let Some(id) = &played.competition { ", in " a href={ "/competitions/" (id) } { "a competition" } } }
            dt { "Traits" } dd { @if played.level_traits { "Level" } @else { "Each team's own" } }
            dt { "Seed's hash" } dd { code { (played.seed_hash) } }
            @if let Some((seed, digest)) = played.seed.zip(played.digest.as_ref()) {
                dt { "Seed" } dd { code { (seed) } }
                dt { "Digest" } dd { code { (digest) } }
            }
        }
        form method="post" action={ "/matches/" (played.id) "/reveal" } data-confirm="Once you both reveal, your opponent sees your players' attributes and this match's strategy. Go on?" {
            p.buttons {
                (parts::copy_link_button())
                @if played.has_recording { a.button href={ "/matches/" (played.id) "/recording" } { "Download the recording" } }
                @if let Some((session, _)) = his.filter(|(_, [own, other])| !own.revealed && other.user.is_some() && played.has_recording) { (session.form_token()) button { "Reveal my plan" } }
            }
            @match his.map(|(_, sides)| sides.map(|side| side.revealed)) {
                Some([true, true]) if played.has_full_recording => p.dim { "You have both revealed, so your download has both plans." },
                Some([true, false]) => p.dim { "You have offered to reveal. Nothing is shown until your opponent does too." },
                Some([false, true]) => p.dim { "Your opponent has offered to reveal." },
                _ => {},
            }
        }
    }
}

async fn download(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Response> {
    api::recording_file(&server, address, visitor.user(), id).await
}

async fn reveal(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Redirect> {
    server.reveal(session.user, id.clone()).await.map(|()| Redirect::to(&format!("/matches/{id}")))
}
