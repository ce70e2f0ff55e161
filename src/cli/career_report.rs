//! A career as it stands, for people and for scripts.

use std::io::{self, Write};

use serde_json::{Value, json};
use touchline_text::{percent, t};

use super::competition_report::league_table;
use super::figures::{row, table, write_json};
use crate::club::{Attribute, Keyword, Player};
use crate::competition::Standing;
use crate::competition::career::{Career, Club, Profile, SeasonSummary, position};
use crate::workflows::career::SavedCareer;

pub(super) fn write(saved: &SavedCareer, json: bool, out: &mut impl Write) -> io::Result<()> {
    let career = saved.career();
    if json {
        return write_json(out, || to_json(saved));
    }
    let (Career { season, seed, target, .. }, yours) = (career, career.your_club());
    writeln!(out, "{}", t!("cli-career-title", id = saved.id.0, club = yours.team.name, season, seed))?;
    let day = career.day_name(career.today());
    writeln!(out, "{}", t!("cli-career-state", day, target, budget = yours.budget))?;
    for (nth, division) in career.divisions().iter().enumerate().filter(|(_, it)| !it.competition.results.is_empty()) {
        write!(out, "\n{}\n{}", career.competition_label(nth), league_table(&division.competition))?;
    }
    let player = |(player, profile): (&Player, &Profile)| {
        let (age, points) = (player.age.unwrap_or_default(), player.attributes.total());
        let fitness =
            if profile.injury > 0 { t!("cli-career-injured").to_owned() } else { percent(profile.fitness(), 0) };
        row![player.number, player.name, position(player).label(), age, points, fitness, profile.value(player)]
    };
    let heading =
        row!["", t!("cli-career-squad"), "", t!("age"), t!("points"), t!("cli-career-fitness"), t!("cli-career-value")];
    write!(out, "\n{}", table("><<", [heading].into_iter().chain(yours.squad().map(player))))?;
    let past = |it: &SeasonSummary| {
        let [champion, cup] = [it.champion(), it.cup_final[0]].map(|club| career.club_name(club));
        row![it.season, champion, cup, it.division + 1, it.place, it.verdict.word()]
    };
    if !career.history.is_empty() {
        let heading = row![
            t!("cli-career-season"),
            t!("cli-career-champions"),
            t!("cli-career-cup-winners"),
            t!("cli-career-division"),
            t!("cli-career-place"),
            t!("cli-career-verdict")
        ];
        write!(out, "\n{}", table("><<>><", [heading].into_iter().chain(career.history.iter().map(past))))?;
    }
    Ok(())
}

fn to_json(saved: &SavedCareer) -> Value {
    let career = saved.career();
    json!({
        "id": saved.id.0,
        "seed": career.seed,
        "club": career.club_name(Career::YOURS),
        "season": career.season,
        "today": career.today(),
        "target": career.target.place,
        "tables": Value::from_iter(career.divisions().iter().map(|division| standings(career, &division.table()))),
        "history": Value::from_iter(career.history.iter().map(|season| past_season(career, season))),
        "clubs": Value::from_iter(career.clubs.iter().map(club)),
        "transfers": Value::from_iter(career.transfers.iter().map(|it| json!({
            "season": it.season, "player": it.name, "from": career.club_name(it.from), "to": career.club_name(it.to),
            "fee": it.fee,
        }))),
    })
}

fn past_season(career: &Career, season: &SeasonSummary) -> Value {
    let names = |clubs: &[usize]| Value::from_iter(clubs.iter().map(|&club| career.club_name(club)));
    json!({
        "season": season.season,
        "champion": career.club_name(season.champion()),
        "promoted": names(&season.promoted),
        "relegated": names(&season.relegated),
        "cup_winner": career.club_name(season.cup_final[0]),
        "tables": Value::from_iter(season.tables.iter().map(|table| standings(career, table))),
        "forecast": season.target.forecast,
        "target": season.target.place,
        "place": season.place,
        "verdict": season.verdict,
    })
}

fn standings(career: &Career, table: &[Standing]) -> Value {
    Value::from_iter(table.iter().map(|it| {
        json!({
            "team": career.club_name(it.entrant), "played": it.played(), "won": it.won, "drawn": it.drawn,
            "lost": it.lost, "goals_for": it.goals_for, "goals_against": it.goals_against, "points": it.points(),
        })
    }))
}

fn club(club: &Club) -> Value {
    let player = |(player, profile): (&Player, &Profile)| {
        let mut his = json!({
            "number": player.number, "name": player.name, "age": player.age, "position": position(player).word(),
            "fitness": profile.fitness(), "injury": profile.injury, "value": profile.value(player),
        });
        Attribute::ALL.into_iter().for_each(|attribute| his[attribute.name()] = player.attributes[attribute].into());
        his
    };
    json!({
        "name": club.team.name,
        "short_name": club.team.short_name,
        "division": club.division + 1,
        "budget": club.budget,
        "strength": f64::from((club.strength() * 100.0).round()) / 100.0,
        "players": Value::from_iter(club.squad().map(player)),
    })
}
