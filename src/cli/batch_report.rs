//! A finished batch, for people and for scripts.

use std::fmt::{self, Display};
use std::io;

use serde_json::{Value, json};
use touchline_text::{decimal, percent, t, whole};

use super::figures::{interval, interval_text, rounded, row, table, write_json};
use crate::club::printable;
use crate::engine::Side;
use crate::formats::results::BatchSetup;
use crate::lab::{Estimate, STATISTICS, Summary};

pub(super) struct BatchReport {
    pub setup: BatchSetup,
    /// The lowest and the highest.
    pub seeds: [u64; 2],
    pub summary: Summary,
}

impl BatchReport {
    pub fn write(&self, json: bool, out: &mut dyn io::Write) -> io::Result<()> {
        if json { write_json(out, || self.to_json()) } else { write!(out, "{self}") }
    }

    fn to_json(&self) -> Value {
        let Summary { record, shootouts, abandoned, .. } = self.summary;
        let [home_wins, draws, away_wins] = record.shares();
        let [home_goals, away_goals] = Side::BOTH.map(|side| self.summary.goals(side));
        let scoreline =
            |(&[home, away], count): (&[u16; 2], &u32)| json!({ "home": home, "away": away, "matches": count });
        json!({
            "seed": self.seeds[0],
            "last_seed": self.seeds[1],
            "matches": record.matches(),
            "home_wins": record.wins,
            "draws": record.draws,
            "away_wins": record.losses,
            "home_goals": rounded(home_goals.value),
            "away_goals": rounded(away_goals.value),
            "intervals": {
                "home_wins_pct": interval(home_wins),
                "draws_pct": interval(draws),
                "away_wins_pct": interval(away_wins),
                "home_goals": interval(home_goals),
                "away_goals": interval(away_goals),
            },
            "knockout": self.setup.knockout,
            "shootouts": shootouts,
            "abandoned": abandoned,
            "engine": self.setup.engine,
            "scorelines": self.summary.scorelines.iter().map(scoreline).collect::<Value>(),
            "home": self.side_to_json(Side::Home),
            "away": self.side_to_json(Side::Away),
        })
    }

    fn side_to_json(&self, side: Side) -> Value {
        let team = &self.setup.sides[side];
        let mut object = json!({ "name": team.name, "short_name": team.short_name, "strategy": team.strategy });
        for (statistic, mean) in STATISTICS.iter().zip(self.summary.statistics[side]) {
            object[statistic.key] = rounded(mean.estimate().value).into();
        }
        object
    }

    fn results_table(&self, short_names @ [home, away]: &[String; 2]) -> String {
        let record = self.summary.record;
        let mut rows = vec![row!["", "", "", t!("cli-interval")]];
        let labels =
            [t!("cli-batch-wins", team = home), t!("cli-batch-draws").into(), t!("cli-batch-wins", team = away)];
        let counts = labels.into_iter().zip([record.wins, record.draws, record.losses]);
        for ((label, count), Estimate { value, low, high }) in counts.zip(record.shares()) {
            let interval = t!("range", low = decimal(low, 1), high = percent(high, 1));
            rows.push(row![label, whole(count), percent(value, 1), interval]);
        }
        for (name, goals) in short_names.iter().zip(Side::BOTH.map(|side| self.summary.goals(side))) {
            rows.push(row![t!("cli-batch-goals", team = name), "", decimal(goals.value, 2), interval_text(goals)]);
        }
        table("<>><", rows)
    }

    fn scores_table(&self) -> String {
        let labels = Vec::from_iter((0..Summary::GRID).map(|goals| Summary::grid_label(goals).to_string()));
        let cell = |share: f64| if share == 0.0 { "-".to_owned() } else { decimal(share, 1).to_string() };
        let rows = labels.iter().zip(self.summary.grid()).map(|(label, shares)| [row![label], shares.map(cell).into()]);
        table("<", [[row![""], labels.clone()]].into_iter().chain(rows).map(|parts| parts.concat()))
    }
}

impl Display for BatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { record, shootouts, abandoned, .. } = self.summary;
        let ([first, last], [home, away]) = (self.seeds, &self.setup.sides);
        // Merged results bring their names from a file.
        let fixture = t!("versus", home = printable(&home.name), away = printable(&away.name));
        let title = match record.matches() {
            1 => t!("cli-batch-one-seed", fixture, seed = first),
            matches => t!("cli-batch-seeds", fixture, count = whole(matches), first, last),
        };
        writeln!(f, "{title}\n")?;
        let short_names = [home, away].map(|team| printable(&team.short_name));
        write!(f, "{}", self.results_table(&short_names))?;
        if shootouts > 0 {
            writeln!(f, "{}", t!("cli-batch-shootouts", count = whole(shootouts)))?;
        }
        if abandoned > 0 {
            writeln!(f, "{}", t!("cli-batch-abandoned", count = whole(abandoned)))?;
        }
        let legend = t!("cli-batch-scores", home = short_names[0], away = short_names[1]);
        writeln!(f, "\n{legend}\n{}", self.scores_table())?;
        let means = STATISTICS.iter().enumerate().map(|(index, statistic)| {
            let [home, away] = self.summary.statistics.map(|side| decimal(side[index].estimate().value, 2));
            row![statistic.title, home, away]
        });
        let heading = row![t!("cli-batch-averages"), short_names[0], short_names[1]];
        writeln!(f, "{}", table("<", [heading].into_iter().chain(means)))?;
        writeln!(f, "{}", t!("cli-strategies", home = printable(&home.strategy), away = printable(&away.strategy)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::fixture;
    use crate::lab::PlayedMatch;

    fn report(scores: &[[u16; 2]]) -> BatchReport {
        let mut summary = Summary::default();
        scores.iter().for_each(|&score| summary.count(&PlayedMatch::ending(score)));
        BatchReport { setup: BatchSetup::of(&fixture()), seeds: [7, 6 + scores.len() as u64], summary }
    }

    #[test]
    fn the_table_gives_each_result_with_its_interval() {
        let text = report(&[[2, 0], [3, 1], [2, 2], [1, 0]]).to_string();
        let expected = "\
Reds v Blues: 4 matches, seeds 7 to 10

                     95% interval
Red wins   3  75.0%  30.1 to 95.4%
Draws      1  25.0%  4.6 to 69.9%
Blu wins   0   0.0%  0.0 to 49.0%
Red goals      2.00  0.70 to 3.30
Blu goals      0.75  0.00 to 2.27

Final scores, in %: Red in rows, Blu in columns
       0     1     2  3  4  5+
0      -     -     -  -  -   -
1   25.0     -     -  -  -   -
2   25.0     -  25.0  -  -   -
";
        assert!(text.starts_with(expected), "{text}");
    }

    #[test]
    fn one_match_gives_no_interval_for_a_mean() {
        let json = report(&[[0, 2]]).to_json();
        assert_eq!([&json["away_wins"], &json["away_goals"]], [&json!(1), &json!(2.0)]);
        assert!(json["intervals"]["away_goals"].is_null() && json["intervals"]["away_wins_pct"][1] == 100.0, "{json}");
    }
}
