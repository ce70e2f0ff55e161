//! The top scorers, makers and performers.

use std::collections::BTreeMap;

use super::Competition;
use crate::engine::Side;

/// A shorter appearance says too little to count towards a player's rating.
const RATED_MINUTES: u8 = 30;

/// A line of a chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub entrant: usize,
    pub name: String,
    /// Those that count towards `figure`.
    pub matches: u32,
    pub figure: f64,
}

/// Each from the best down, and then from the fewest minutes up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Charts {
    pub goals: Vec<Chart>,
    pub assists: Vec<Chart>,
    /// The mean, of those who were rated in half as many matches as anybody, or more.
    pub ratings: Vec<Chart>,
}

#[derive(Default)]
struct Career {
    matches: u32,
    minutes: u32,
    goals: u32,
    assists: u32,
    rated: u32,
    marks: f64,
}

impl Competition {
    pub fn charts(&self) -> Charts {
        let mut careers = BTreeMap::<(usize, usize), Career>::new();
        for (result, side) in self.results.values().flat_map(|result| Side::BOTH.map(|side| (result, side))) {
            for his in &result.sides[side].players {
                let career = careers.entry((result.teams[side], his.member)).or_default();
                (career.matches, career.minutes) = (career.matches + 1, career.minutes + u32::from(his.minutes));
                (career.goals, career.assists) = (career.goals + his.goals, career.assists + his.assists);
                if his.minutes >= RATED_MINUTES {
                    (career.rated, career.marks) = (career.rated + 1, career.marks + f64::from(his.rating));
                }
            }
        }
        let enough = careers.values().map(|career| career.rated).max().unwrap_or(0).div_ceil(2).max(1);
        let mut careers = Vec::from_iter(careers);
        careers.sort_by_key(|(_, career)| career.minutes);
        let chart = |read: &dyn Fn(&Career) -> Option<(u32, f64)>| {
            let line = |&((entrant, member), ref career): &((usize, usize), Career)| {
                let (matches, figure) = read(career).filter(|&(_, figure)| figure > 0.0)?;
                Some(Chart { entrant, name: self.entrants[entrant].roll.get(member)?.name.clone(), matches, figure })
            };
            let mut lines: Vec<_> = careers.iter().filter_map(line).collect();
            lines.sort_by(|one, other| other.figure.total_cmp(&one.figure));
            lines
        };
        Charts {
            goals: chart(&|his| Some((his.matches, his.goals.into()))),
            assists: chart(&|his| Some((his.matches, his.assists.into()))),
            ratings: chart(&|his| (his.rated >= enough).then(|| (his.rated, his.marks / f64::from(his.rated)))),
        }
    }
}
