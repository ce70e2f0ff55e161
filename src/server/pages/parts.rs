//! The pieces that pages share.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use maud::{Markup, html};
use touchline_text::{date, t};

use crate::formats::online::{Entry, MatchLine, OwnTeam, in_a_url};
use crate::server::error::{Error, Result};

/// A message with markup in it, wherever the language puts it. `message` is given a stand-in for each piece.
pub fn sentence<const N: usize>(pieces: [Markup; N], message: impl FnOnce([String; N]) -> String) -> Markup {
    let text = message(std::array::from_fn(|index| format!("\0{index}\0")));
    html! {
        @for (nth, part) in text.split('\0').enumerate() {
            @let piece = part.parse().ok().filter(|_| nth % 2 == 1).and_then(|index: usize| pieces.get(index));
            @if let Some(piece) = piece { (piece) } @else { (part) }
        }
    }
}

/// In UTC, until the page's script puts it in the reader's zone.
pub fn time(at: Timestamp) -> Markup {
    let utc = at.to_zoned_datetime(TimeZone::UTC);
    html! { time datetime=(at) { (date(utc.year(), utc.month(), utc.day())) (at.strftime(", %H:%M UTC")) } }
}

/// `name` is sent as it was typed, and `offset` as that time's minutes ahead of UTC, which the script fills in.
pub fn time_field(label: &str, value: &str, is_required: bool) -> Markup {
    html! {
        label { (label) " " span.zone data-local=(t!("web-your-time")) { "(UTC)" } input type="datetime-local" name="time" value=(value) required[is_required]; }
        input type="hidden" name="offset" value="0";
    }
}

/// `None` if it was left empty.
pub fn time_from(typed: &str, offset: &str) -> Result<Option<Timestamp>> {
    let read = || {
        let offset = jiff::tz::Offset::from_seconds(offset.parse::<i32>().ok()?.checked_mul(60)?).ok()?;
        offset.to_timestamp(typed.parse().ok()?).ok()
    };
    (!typed.is_empty()).then(|| read().ok_or_else(|| Error::invalid(t!("server-invalid-time")))).transpose()
}

pub fn user_link(name: Option<&String>) -> Markup {
    html! { @if let Some(name) = name { a href={ "/users/" (in_a_url(name)) } { (name) } } @else { (t!("online-former-user")) } }
}

/// A choice of one of his teams with one of its strategies.
pub fn entry_field(teams: &[OwnTeam], chosen: Option<&Entry>) -> Markup {
    html! {
        label {
            (t!("web-entry"))
            select name="entry" required {
                @for team in teams {
                    @for strategy in &team.strategies {
                        @let entry = Entry { team: team.short_name.clone(), strategy: Some(strategy.clone()) };
                        option value=(serde_json::to_string(&entry).unwrap_or_default()) selected[chosen == Some(&entry)] {
                            (team.short_name) " · " (strategy)
                        }
                    }
                }
            }
        }
    }
}

pub fn entry_from(field: &str) -> Result<Entry> {
    serde_json::from_str(field).map_err(|_| Error::invalid(t!("server-no-entry")))
}

pub fn can_play(teams: &[OwnTeam]) -> bool {
    teams.iter().any(|team| !team.strategies.is_empty())
}

pub fn needs_a_team() -> Markup {
    html! { p { (t!("web-needs-team")) } a.button.primary href="/teams" { (t!("web-get-team")) } }
}

pub fn results(lines: &[MatchLine]) -> Markup {
    html! {
        @if lines.is_empty() { p.dim { (t!("online-no-matches")) } }
        ul.rows {
            @for line in lines {
                li {
                    a.result href={ "/matches/" (line.id) } {
                        span.home { (line.teams[0]) small { (line.users[0].as_deref().unwrap_or(t!("online-former-user"))) } }
                        span.score {
                            (line.goals[0]) "–" (line.goals[1])
                            @if let Some(kicks) = &line.shootout { small { (t!("web-penalties-short", home = kicks[0], away = kicks[1])) } }
                        }
                        span { (line.teams[1]) small { (line.users[1].as_deref().unwrap_or(t!("online-former-user"))) } }
                    }
                }
            }
        }
    }
}

/// The script shows it.
pub fn copy_link_button() -> Markup {
    html! {
        button.copy-link type="button" data-copied=(t!("web-link-copied")) hidden { (t!("web-copy-link")) }
    }
}
