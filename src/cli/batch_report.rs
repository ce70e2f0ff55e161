//! A finished batch, for people and for scripts.

use std::fmt::{self, Display};

use serde_json::{Value, json};

use super::report::{padded, write_row};
use crate::engine::{Fixture, Side};
use crate::lab::{Estimate, STATISTICS, Seeds, Summary};

pub(super) struct BatchReport<'a> {
    pub fixture: &'a Fixture,
    pub seeds: Seeds,
    pub summary: Summary,
}

impl BatchReport<'_> {
    pub fn to_json(&self) -> Value {
        let Summary { record, shootouts, abandoned, .. } = self.summary;
        let [home_wins, draws, away_wins] = record.shares();
        let [home_goals, away_goals] = self.goals();
        let interval = |estimate: Estimate| estimate.interval().map(|ends| ends.map(rounded));
        json!({
            "seed": self.seeds.first(),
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
            "knockout": self.fixture.knockout,
            "shootouts": shootouts,
            "abandoned": abandoned,
            "home": self.side_to_json(Side::Home),
            "away": self.side_to_json(Side::Away),
        })
    }

    fn side_to_json(&self, side: Side) -> Value {
        let (team, strategy) = (self.fixture.sheets[side].team(), self.fixture.sheets[side].strategy());
        let mut object = json!({ "name": team.name, "short_name": team.short_name, "strategy": strategy.name });
        for (statistic, mean) in STATISTICS.iter().zip(self.summary.statistics[side]) {
            object[statistic.key] = rounded(mean.estimate().value).into();
        }
        object
    }

    /// No mean of goals is negative, whatever a small sample's interval says.
    fn goals(&self) -> [Estimate; 2] {
        self.summary.goals.map(|mean| mean.estimate()).map(|goals| Estimate { low: goals.low.max(0.0), ..goals })
    }
}

/// Without the noise that a running mean leaves in the last digits.
fn rounded(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}

impl Display for BatchReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [home, away] = Side::BOTH.map(|side| self.fixture.sheets[side].team());
        writeln!(f, "{} v {}: {}\n", home.name, away.name, self.seeds)?;

        let Summary { record, shootouts, abandoned, .. } = self.summary;
        let [home_wins, away_wins] = [home, away].map(|team| format!("{} wins", team.short_name));
        let [home_goals, away_goals] = [home, away].map(|team| format!("{} goals", team.short_name));
        let labels = ["", &home_wins, "Draws", &away_wins, &home_goals, &away_goals];
        let labels: Vec<_> = padded(labels.into_iter()).collect();
        writeln!(f, "{}{:18}95% interval", labels[0], "")?;
        let counts = [record.wins, record.draws, record.losses];
        for ((label, count), Estimate { value, low, high }) in labels[1..].iter().zip(counts).zip(record.shares()) {
            writeln!(f, "{label}{count:>8}{value:>7.1}%  {low:.1} to {high:.1}%")?;
        }
        for (label, goals) in labels[4..].iter().zip(self.goals()) {
            let interval = goals.interval().map_or("-".to_owned(), |[low, high]| format!("{low:.2} to {high:.2}"));
            writeln!(f, "{label}{:>16.2}  {interval}", goals.value)?;
        }
        for (label, count) in [("Won on penalties", shootouts), ("Abandoned", abandoned)] {
            if count > 0 {
                writeln!(f, "{label}: {count}")?;
            }
        }

        writeln!(f)?;
        write_row(f, "Means", [&home.short_name, &away.short_name])?;
        for (index, statistic) in STATISTICS.iter().enumerate() {
            let [home, away] = self.summary.statistics.map(|side| format!("{:.2}", side[index].estimate().value));
            write_row(f, statistic.title, [&home, &away])?;
        }
        let [home_plan, away_plan] = Side::BOTH.map(|side| &self.fixture.sheets[side].strategy().name);
        writeln!(f, "\nStrategies: {home_plan} against {away_plan}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Statistics;
    use crate::analysis::testing::fixture;
    use crate::engine::Outcome;

    fn report<'a>(fixture: &'a Fixture, scores: &[[u16; 2]]) -> BatchReport<'a> {
        let mut summary = Summary::default();
        for &score in scores {
            let outcome = Outcome { score, shootout: None, abandoned: false, ticks: 1, digest: 0 };
            summary.add(outcome, &Statistics::default());
        }
        BatchReport { fixture, seeds: Seeds::new(7, scores.len() as u32).unwrap(), summary }
    }

    #[test]
    fn the_table_gives_each_result_with_its_interval() {
        let text = report(&fixture(), &[[2, 0], [3, 1], [2, 2], [1, 0]]).to_string();
        let expected = "\
Reds v Blues: 4 matches, seeds 7 to 10

                           95% interval
Red wins        3   75.0%  30.1 to 95.4%
Draws           1   25.0%  4.6 to 69.9%
Blu wins        0    0.0%  0.0 to 49.0%
Red goals            2.00  0.70 to 3.30
Blu goals            0.75  0.00 to 2.27
";
        assert!(text.starts_with(expected), "{text}");
    }

    #[test]
    fn one_match_gives_no_interval_for_a_mean() {
        let json = report(&fixture(), &[[0, 2]]).to_json();
        assert_eq!([&json["away_wins"], &json["away_goals"]], [&json!(1), &json!(2.0)]);
        assert!(json["intervals"]["away_goals"].is_null() && json["intervals"]["away_wins_pct"][1] == 100.0, "{json}");
    }
}
