//! What the board asks of a season, and what it makes of one.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::Career;

/// Places are in the user's division, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    /// Where the forecast put the user's club before the season.
    pub forecast: usize,
    /// The lowest that will do.
    pub place: usize,
    kind: TargetKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TargetKind {
    #[default]
    Place,
    Promotion,
    Survival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Delighted,
    Satisfied,
    Disappointed,
    Angry,
}

impl Target {
    /// A place below the forecast will do, unless that is the title. `moves` are how many go up, and how many down.
    fn new(forecast: usize, clubs: usize, [up, down]: [usize; 2]) -> Self {
        let (place, kind) = match forecast {
            _ if up > 0 && forecast <= up => (up, TargetKind::Promotion),
            1 => (1, TargetKind::Place),
            _ if down > 0 && forecast + 1 >= clubs - down => (clubs - down, TargetKind::Survival),
            _ => ((forecast + 1).min(clubs - 1), TargetKind::Place),
        };
        Self { forecast, place, kind }
    }

    pub(super) fn verdict(self, place: usize, has_won_the_cup: bool) -> Verdict {
        let places_to_spare = self.place as i64 - place as i64 + if has_won_the_cup { 2 } else { 0 };
        match places_to_spare {
            _ if place == 1 => Verdict::Delighted,
            3.. => Verdict::Delighted,
            0.. => Verdict::Satisfied,
            -2.. => Verdict::Disappointed,
            _ => Verdict::Angry,
        }
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, self.place) {
            (TargetKind::Promotion, _) => f.write_str(t!("competition-target-promotion")),
            (TargetKind::Survival, _) => f.write_str(t!("competition-target-survival")),
            (TargetKind::Place, 1) => f.write_str(t!("competition-target-title")),
            (TargetKind::Place, place) => f.write_str(&t!("competition-target-place", place)),
        }
    }
}

impl Verdict {
    /// Of the division's usual grant, for the next season.
    pub fn grant_in_percent(self) -> u32 {
        [130, 100, 85, 70][self as usize]
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Delighted => t!("competition-board-delighted"),
            Self::Satisfied => t!("competition-board-satisfied"),
            Self::Disappointed => t!("competition-board-disappointed"),
            Self::Angry => t!("competition-board-angry"),
        }
    }
}

impl Career {
    pub(super) fn set_target(&mut self) {
        let division = self.your_club().division;
        let forecast = self.forecast(division);
        let place = forecast.iter().position(|&(club, _)| club == Self::YOURS).unwrap_or(0) + 1;
        self.target = Target::new(place, forecast.len(), self.moves(division));
    }
}

#[test]
fn the_target_follows_the_forecast_and_the_verdict_the_target() {
    let targets = |moves| [1, 2, 5, 9, 12].map(|forecast| Target::new(forecast, 12, moves).to_string());
    assert_eq!(
        targets([0, 2]),
        ["win the league", "finish in the top 3", "finish in the top 6", "avoid relegation", "avoid relegation"]
    );
    assert_eq!(
        targets([2, 0])[1..],
        ["win promotion", "finish in the top 6", "finish in the top 10", "finish in the top 11"]
    );
    let verdicts = [(3, false), (6, false), (8, false), (8, true), (9, false)]
        .map(|(place, cup)| Target::new(5, 12, [0, 2]).verdict(place, cup).word());
    assert_eq!(verdicts, ["delighted", "satisfied", "disappointed", "satisfied", "angry"]);
}
