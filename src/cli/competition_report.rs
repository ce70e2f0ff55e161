//! A league or a cup as it stands, for people and for scripts.

use std::cmp::Ordering;
use std::io::{self, Write};

use serde_json::{Value, json};
use touchline_text::{decimal, t, whole};

use super::figures::{pair, rounded, row, table, write_json};
use crate::club::Keyword;
use crate::competition::{
    Competition, Kind, LeaderboardRow, Leaderboards, MatchResult, Pairing, Standing, letter, letter_label,
};
use crate::engine::Side;
use crate::store::CompetitionId;

/// The players in each leaderboard: as text, and as JSON.
const LEADERBOARD_ROWS: [usize; 2] = [5, 20];

#[derive(clap::Args)]
pub(super) struct ReportOptions {
    /// Also list a league's results, and each match's suspensions and line-up changes
    #[arg(long)]
    fixtures: bool,
    /// Print the competition as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl ReportOptions {
    pub fn write(&self, competition: &Competition, id: Option<CompetitionId>, out: &mut impl Write) -> io::Result<()> {
        if self.json {
            return write_json(out, || to_json(competition, id));
        }
        let Competition { name, seed, entrants, results, format } = competition;
        let progress = t!("store-matches-played", played = whole(results.len()), all = whole(competition.matches()));
        let teams = t!("count-teams", count = entrants.len());
        writeln!(out, "{}{}", t!("cli-competition-title", name, teams, progress, seed), format.rules())?;
        if self.fixtures || format.kind == Kind::Cup {
            (0..competition.rounds()).try_for_each(|round| self.write_round(competition, round, out))?;
        }
        if format.kind == Kind::League {
            write!(out, "\n{}", league_table(competition))?;
        }
        let Leaderboards { goals, assists, ratings } = competition.leaderboards();
        let leaderboards = [
            (t!("goals"), goals, 0),
            (t!("cli-competition-assists"), assists, 0),
            (t!("cli-competition-ratings"), ratings, 2),
        ];
        for (heading, lines, decimals) in leaderboards {
            let row = |it: &LeaderboardRow| {
                row!["", decimal(it.figure, decimals), it.name, competition.team_name(it.entrant)]
            };
            if !lines.is_empty() {
                write!(out, "\n{heading}\n{}", table("<><<", lines.iter().take(LEADERBOARD_ROWS[0]).map(row)))?;
            }
        }
        let winner = competition.winner().map(|winner| competition.team_name(winner));
        winner.map_or(Ok(()), |team| writeln!(out, "\n{}", t!("cli-competition-winner", team)))
    }

    fn write_round(&self, competition: &Competition, round: usize, out: &mut impl Write) -> io::Result<()> {
        let pairings = competition.pairings(round);
        pairings.first().map_or(Ok(()), |_| writeln!(out, "\n{}", competition.round_name(round)))?;
        let rows = pairings.iter().map(|Pairing { slot, teams }| {
            let [home, away] = teams.map(|team| competition.team_name(team));
            let score = competition.results.get(slot).map(|result| result.score());
            let unplayed = format!("{:^5}", t!("cli-competition-unplayed"));
            let score = score.map_or(unplayed, |[home, away]| format!("{home:>2}–{away:<2}"));
            let ending = competition.ending(*slot).map_or(String::new(), |ending| format!(" ({ending})"));
            row![home, score, format!("{away}{ending}")]
        });
        for (pairing, line) in pairings.iter().zip(table("<<<", rows).lines()) {
            writeln!(out, "  {line}")?;
            let result = competition.results.get(&pairing.slot).filter(|_| self.fixtures);
            let mut notes = result.iter().flat_map(|result| &result.sides).flat_map(|side| &side.notes);
            notes.try_for_each(|line| writeln!(out, "      {line}"))?;
        }
        let idle: Vec<_> = competition.idle(round).into_iter().map(|team| competition.team_name(team)).collect();
        idle.first().map_or(Ok(()), |_| writeln!(out, "  {}", t!("cli-competition-bye", teams = idle.join(", "))))
    }
}

pub(super) fn league_table(competition: &Competition) -> String {
    let headings = ["", t!("team")].into_iter().chain(Standing::headings()).chain([t!("cli-competition-form")]);
    let mut rows = vec![Vec::from_iter(headings.map(str::to_owned))];
    for (place, it @ Standing { entrant, won, drawn, lost, goals_for, goals_against }) in (1..).zip(competition.table())
    {
        let (name, form) = (competition.team_name(entrant), form(competition, entrant, letter_label));
        let (played, points, lead) = (it.played(), it.points(), it.goal_difference());
        let lead = if lead == 0 { "0".to_owned() } else { format!("{lead:+}") };
        rows.push(row![place, name, played, won, drawn, lost, goals_for, goals_against, lead, points, form]);
    }
    table("><>>>>>>>><", rows)
}

fn form(competition: &Competition, entrant: usize, letter: fn(Ordering) -> &'static str) -> String {
    competition.form(entrant).into_iter().map(letter).collect()
}

fn to_json(competition: &Competition, id: Option<CompetitionId>) -> Value {
    let name = |entrant| competition.team_name(entrant);
    let round = |round| {
        let fixtures = competition.pairings(round).into_iter().map(|pairing| fixture(competition, pairing));
        let byes = competition.idle(round).into_iter().map(name);
        json!({ "name": competition.round_name(round), "fixtures": Value::from_iter(fixtures), "byes": Value::from_iter(byes) })
    };
    let leaderboard = |lines: Vec<LeaderboardRow>, key: &str, figure: fn(f64) -> Value| {
        let line = |it: LeaderboardRow| json!({ "name": it.name, "team": name(it.entrant), "matches": it.matches, key: figure(it.figure) });
        Value::from_iter(lines.into_iter().take(LEADERBOARD_ROWS[1]).map(line))
    };
    let row = |row: Standing| {
        let entrant = &competition.entrants[row.entrant];
        json!({
            "name": entrant.team.name,
            "short_name": entrant.team.short_name,
            "coach": entrant.coach.word(),
            "played": row.played(),
            "won": row.won,
            "drawn": row.drawn,
            "lost": row.lost,
            "goals_for": row.goals_for,
            "goals_against": row.goals_against,
            "points": row.points(),
            "form": form(competition, row.entrant, letter),
        })
    };
    let (Leaderboards { goals, assists, ratings }, whole) =
        (competition.leaderboards(), |count: f64| Value::from(count as u32));
    let is_league = competition.format.kind == Kind::League;
    json!({
        "id": id.map(|id| id.0),
        "name": competition.name,
        "kind": competition.format.kind.word(),
        "legs": competition.format.legs(),
        "level_traits": competition.format.level_traits,
        "seed": competition.seed,
        "matches": competition.matches(),
        "played": competition.results.len(),
        "winner": competition.winner().map(name),
        "table": is_league.then(|| Value::from_iter(competition.table().into_iter().map(row))),
        "rounds": Value::from_iter((0..competition.rounds()).map(round)),
        "scorers": leaderboard(goals, "goals", whole),
        "assists": leaderboard(assists, "assists", whole),
        "ratings": leaderboard(ratings, "rating", |rating| rounded(rating).into()),
    })
}

fn fixture(competition: &Competition, Pairing { slot, teams }: Pairing) -> Value {
    let result: Option<&MatchResult> = competition.results.get(&slot).map(|result| &**result);
    let [home, away] = Side::BOTH.map(|side| {
        json!({
            "name": competition.team_name(teams[side]),
            "goals": result.map(|result| result.score()[side]),
            "strategy": result.map(|result| &result.sides[side].strategy),
            "news": result.map(|result| Value::from_iter(result.sides[side].notes.iter().map(ToString::to_string))),
        })
    });
    json!({
        "home": home,
        "away": away,
        "seed": result.map(|result| result.seed),
        "first_leg": competition.first_leg(slot).map(pair),
        "extra_time": result.map(|result| result.extra_time),
        "shootout": result.and_then(|result| result.outcome.shootout).map(pair),
        "abandoned": result.map(|result| result.outcome.abandoned),
        "digest": result.map(|result| format!("{:016x}", result.outcome.digest)),
    })
}
