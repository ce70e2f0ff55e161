//! The figures of a match that a coach's choices should move.

use crate::analysis::{Count, Tally};

#[derive(Clone, Copy, Debug)]
pub enum Metric {
    PassLength,
    PassCompletion,
    Crosses,
    BreakShots,
    Possession,
    BallWonHeight,
    ChancesConceded,
    Shots,
    TacklesWon,
    Fouls,
    LateGoalsFor,
    LateGoalsAgainst,
}

impl Metric {
    pub const ALL: [Self; 12] = [
        Self::PassLength,
        Self::PassCompletion,
        Self::Crosses,
        Self::BreakShots,
        Self::Possession,
        Self::BallWonHeight,
        Self::ChancesConceded,
        Self::Shots,
        Self::TacklesWon,
        Self::Fouls,
        Self::LateGoalsFor,
        Self::LateGoalsAgainst,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::PassLength => "pass length, m",
            Self::PassCompletion => "passes completed %",
            Self::Crosses => "crosses",
            Self::BreakShots => "shots on the break %",
            Self::Possession => "possession %",
            Self::BallWonHeight => "ball won upfield, m",
            Self::ChancesConceded => "xG against",
            Self::Shots => "shots",
            Self::TacklesWon => "tackles won",
            Self::Fouls => "fouls",
            Self::LateGoalsFor => "goals for after 60'",
            Self::LateGoalsAgainst => "goals against after 60'",
        }
    }

    /// Its value in one match; `None` if the match gave nothing to measure it on.
    pub fn read(self, ours: &Tally, theirs: &Tally) -> Option<f64> {
        match self {
            Self::PassLength => ours.ratio(Count::PassMetres, Count::OpenPasses),
            Self::PassCompletion => ours.percent(Count::Completed, Count::OpenPasses),
            Self::Crosses => Some(ours[Count::Crosses]),
            Self::BreakShots => ours.percent(Count::BreakShots, Count::Shots),
            Self::Possession => {
                let in_play = ours[Count::TicksInPossession] + theirs[Count::TicksInPossession];
                (in_play > 0.0).then(|| 100.0 * ours[Count::TicksInPossession] / in_play)
            }
            Self::BallWonHeight => ours.ratio(Count::BallWonMetres, Count::BallsWon),
            Self::ChancesConceded => Some(theirs[Count::ExpectedGoals]),
            Self::Shots => Some(ours[Count::Shots]),
            Self::TacklesWon => Some(ours[Count::TacklesWon]),
            Self::Fouls => Some(ours[Count::Fouls]),
            Self::LateGoalsFor => Some(ours[Count::GoalsAfterTheHour]),
            Self::LateGoalsAgainst => Some(theirs[Count::GoalsAfterTheHour]),
        }
    }
}
