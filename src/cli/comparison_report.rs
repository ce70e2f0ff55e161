//! Two plans side by side, for people and for scripts.

use std::fmt::{self, Display};

use serde_json::{Value, json};

use super::figures::{interval, padded, rounded};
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

    pub fn write_verdict(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        writeln!(out, "\n{}", self.comparison.verdict().in_words(self.names).join(" "))
    }
}

impl Display for ComparisonReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Comparison { side, plans, .. }, gap) = (self.comparison, self.comparison.gap());
        let labels: Vec<_> = padded(["", self.names[0], self.names[1], "Difference"].into_iter()).collect();
        writeln!(f, "{}     Won   Drawn    Lost    For  Against  Points", labels[0])?;
        for (label, plan) in labels[1..].iter().zip(plans) {
            let record = plan.record_of(*side);
            let [won, drawn, lost] = record.shares().map(|share| share.value);
            let [scored, conceded] = [*side, side.other()].map(|side| plan.goals(side).value);
            let points = record.points();
            writeln!(f, "{label}{won:>7.1}%{drawn:>7.1}%{lost:>7.1}%{scored:>7.2}{conceded:>9.2}{points:>8.2}")?;
        }
        writeln!(f, "{}{:>+48.2}  ({:+.2} to {:+.2})", labels[3], gap.value, gap.low, gap.high)
    }
}
