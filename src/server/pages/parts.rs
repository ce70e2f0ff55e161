//! The pieces that pages share.

use jiff::Timestamp;
use maud::{Markup, html};

use crate::formats::online::{Entry, MatchLine, OwnTeam, in_a_url};
use crate::server::error::{Error, Result};

/// In UTC, until the page's script puts it in the reader's zone.
pub fn time(at: Timestamp) -> Markup {
    html! { time datetime=(at) { (at.strftime("%-d %b %Y, %H:%M UTC")) } }
}

/// `name` is sent as it was typed, and `offset` as that time's minutes ahead of UTC, which the script fills in.
pub fn time_field(label: &str, value: &str, is_required: bool) -> Markup {
    html! {
        label { (label) " " span.zone { "(UTC)" } input type="datetime-local" name="time" value=(value) required[is_required]; }
        input type="hidden" name="offset" value="0";
    }
}

/// `None` if it was left empty.
pub fn time_from(typed: &str, offset: &str) -> Result<Option<Timestamp>> {
    let read = || {
        let offset = jiff::tz::Offset::from_seconds(offset.parse::<i32>().ok()?.checked_mul(60)?).ok()?;
        offset.to_timestamp(typed.parse().ok()?).ok()
    };
    (!typed.is_empty()).then(|| read().ok_or_else(|| Error::invalid("that is not a date and a time"))).transpose()
}

pub fn user_link(name: Option<&String>) -> Markup {
    html! { @if let Some(name) = name { a href={ "/users/" (in_a_url(name)) } { (name) } } @else { "a former user" } }
}

/// A choice of one of his teams with one of its strategies.
pub fn entry_field(teams: &[OwnTeam], chosen: Option<&Entry>) -> Markup {
    html! {
        label {
            "Your team and strategy"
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
    serde_json::from_str(field).map_err(|_| Error::invalid("choose a team and a strategy"))
}

pub fn can_play(teams: &[OwnTeam]) -> bool {
    teams.iter().any(|team| !team.strategies.is_empty())
}

pub fn needs_a_team() -> Markup {
    html! { p { "You need a team first." } a.button.primary href="/teams" { "Get a team" } }
}

pub fn results(lines: &[MatchLine]) -> Markup {
    html! {
        @if lines.is_empty() { p.dim { "No matches yet." } }
        ul.rows {
            @for line in lines {
                li {
                    a.result href={ "/matches/" (line.id) } {
                        span.home { (line.teams[0]) small { (line.users[0].as_deref().unwrap_or("a former user")) } }
                        span.score {
                            (line.goals[0]) "–" (line.goals[1])
                            @if let Some(kicks) = &line.shootout { small { (kicks[0]) "–" (kicks[1]) " pens" } }
                        }
                        span { (line.teams[1]) small { (line.users[1].as_deref().unwrap_or("a former user")) } }
                    }
                }
            }
        }
    }
}

/// The script shows it.
pub fn copy_link_button() -> Markup {
    html! { button.copy-link type="button" hidden { "Copy the link" } }
}
