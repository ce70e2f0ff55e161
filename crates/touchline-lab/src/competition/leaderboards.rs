//! The top scorers, makers and performers.

use std::collections::BTreeMap;

use super::Competition;
use crate::engine::Side;

/// A shorter appearance says too little to count towards a player's rating.
const RATED_MINUTES: u8 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct LeaderboardRow {
    pub entrant: usize,
    pub name: String,
    /// Those that count towards `figure`.
    pub matches: u32,
    pub figure: f64,
}

/// Each from the best down, and then from the fewest minutes up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaderboards {
    pub goals: Vec<LeaderboardRow>,
    pub assists: Vec<LeaderboardRow>,
    /// The mean, of those who were rated in half as many matches as anybody, or more.
    pub ratings: Vec<LeaderboardRow>,
}

#[derive(Default)]
struct Totals {
    matches: u32,
    minutes: u32,
    goals: u32,
    assists: u32,
    rated: u32,
    marks: f64,
}

impl Competition {
    pub fn leaderboards(&self) -> Leaderboards {
        let mut all_totals = BTreeMap::<(usize, usize), Totals>::new();
        for (result, side) in self.results.values().flat_map(|result| Side::BOTH.map(|side| (result, side))) {
            for his in &result.sides[side].players {
                let totals = all_totals.entry((result.teams[side], his.member)).or_default();
                (totals.matches, totals.minutes) = (totals.matches + 1, totals.minutes + u32::from(his.minutes));
                (totals.goals, totals.assists) = (totals.goals + his.goals, totals.assists + his.assists);
                if his.minutes >= RATED_MINUTES {
                    (totals.rated, totals.marks) = (totals.rated + 1, totals.marks + f64::from(his.rating));
                }
            }
        }
        let enough = all_totals.values().map(|totals| totals.rated).max().unwrap_or(0).div_ceil(2).max(1);
        let mut all_totals = Vec::from_iter(all_totals);
        all_totals.sort_by_key(|(_, totals)| totals.minutes);
        let chart = |read: &dyn Fn(&Totals) -> Option<(u32, f64)>| {
            let line = |&((entrant, member), ref totals): &((usize, usize), Totals)| {
                let (matches, figure) = read(totals).filter(|&(_, figure)| figure > 0.0)?;
                let name = self.entrants[entrant].roll.get(member)?.name.clone();
                Some(LeaderboardRow { entrant, name, matches, figure })
            };
            let mut lines: Vec<_> = all_totals.iter().filter_map(line).collect();
            lines.sort_by(|one, other| other.figure.total_cmp(&one.figure));
            lines
        };
        Leaderboards {
            goals: chart(&|his| Some((his.matches, his.goals.into()))),
            assists: chart(&|his| Some((his.matches, his.assists.into()))),
            ratings: chart(&|his| (his.rated >= enough).then(|| (his.rated, his.marks / f64::from(his.rated)))),
        }
    }
}
