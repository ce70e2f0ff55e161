//! Two plans side by side, for people and for scripts.

use std::fmt::{self, Display};

use serde_json::{Value, json};
use touchline_text::{decimal, percent, signed, t};

use super::figures::{interval, rounded, row, table};
use crate::lab::{Comparison, Verdict};

pub(super) struct ComparisonReport<'a> {
    pub comparison: &'a Comparison,
    pub names: [&'a str; 2],
}

impl ComparisonReport<'_> {
    pub fn to_json(&self) -> Value {
        let (Comparison { side, plans, .. }, gap) = (self.comparison, self.comparison.gap());
        let plans = plans.iter().zip(self.names).map(|(plan, name)| {
            let record = plan.record_of(*side);
            json!({
                "name": name,
                "wins": record.wins,
                "draws": record.draws,
                "losses": record.losses,
                "points": rounded(record.points()),
                "goals_for": rounded(plan.goals(*side).value),
                "goals_against": rounded(plan.goals(side.other()).value),
            })
        });
        let (verdict, better, needed) = match self.comparison.verdict() {
            Verdict::Better(plan, _) => ("better", Some(self.names[plan]), None),
            Verdict::CannotTell { matches, .. } => ("cannot_tell", None, Some(matches)),
            Verdict::Identical => ("identical", None, None),
        };
        json!({
            "matches": self.comparison.matches(),
            "plans": plans.collect::<Value>(),
            "difference": rounded(gap.value),
            "interval": interval(gap),
            "verdict": verdict,
            "better": better,
            "matches_needed": needed,
        })
    }

    pub fn verdict(&self) -> String {
        self.comparison.verdict().in_words(self.names).join(" ")
    }
}

impl Display for ComparisonReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Comparison { side, plans, .. }, gap) = (self.comparison, self.comparison.gap());
        let mut rows = vec![row![
            "",
            t!("cli-won"),
            t!("cli-drawn"),
            t!("cli-lost"),
            t!("cli-compare-goals-for"),
            t!("cli-compare-goals-against"),
            t!("points")
        ]];
        for (name, plan) in self.names.iter().zip(plans) {
            let record = plan.record_of(*side);
            let [won, drawn, lost] = record.shares().map(|share| percent(share.value, 1));
            let [scored, conceded] = [*side, side.other()].map(|side| decimal(plan.goals(side).value, 2));
            rows.push(row![name, won, drawn, lost, scored, conceded, decimal(record.points(), 2)]);
        }
        let interval = format!("({})", t!("range", low = signed(gap.low, 2), high = signed(gap.high, 2)));
        rows.push(row![t!("cli-compare-difference"), "", "", "", "", "", signed(gap.value, 2), interval]);
        f.write_str(&table("<", rows))
    }
}
