//! What a competition keeps of a match. It is stored as JSON, so its fields keep their names.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::trial_result::TrialResult;
use super::{Competition, LineUpNote, Slot};
use crate::engine::{Card, Outcome, Side};

/// The least by which a side that falls below seven players loses.
const FORFEIT: u16 = 3;

/// Pairs are home first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    /// Their places among the entrants.
    pub teams: [usize; 2],
    pub seed: u64,
    pub outcome: Outcome,
    pub extra_time: bool,
    /// The side that fell below seven players.
    pub forfeit: Option<Side>,
    pub sides: [SideResult; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideResult {
    pub strategy: String,
    /// How the line-up had to be repaired.
    #[serde(rename = "news")]
    pub notes: Vec<LineUpNote>,
    pub players: Vec<Appearance>,
    /// What a hard coach found in the lab beforehand.
    #[serde(rename = "lessons")]
    pub trial_results: Vec<TrialResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appearance {
    /// His place on his team's roll.
    pub member: usize,
    pub minutes: u8,
    pub goals: u32,
    pub assists: u32,
    pub rating: f32,
    /// A yellow card that did not send him off.
    pub cautioned: bool,
    pub dismissal: Option<Card>,
}

impl MatchResult {
    /// The score that counts: an abandoned match is awarded 3–0, unless it was worse than that.
    pub fn score(&self) -> [u16; 2] {
        let played = self.outcome.score;
        match self.forfeit {
            Some(loser) if played[loser.other()] < played[loser].saturating_add(FORFEIT) => {
                Side::BOTH.map(|side| if side == loser { 0 } else { FORFEIT })
            }
            _ => played,
        }
    }

    /// A side's goals against the other's. A match that went to penalties with a level score was drawn.
    pub fn verdict(&self, side: Side) -> Ordering {
        self.score()[side].cmp(&self.score()[side.other()])
    }
}

/// For a verdict, as JSON has it.
pub fn letter(verdict: Ordering) -> &'static str {
    match verdict {
        Ordering::Greater => "W",
        Ordering::Equal => "D",
        Ordering::Less => "L",
    }
}

/// [`letter`] in the current language.
pub fn letter_label(verdict: Ordering) -> &'static str {
    match verdict {
        Ordering::Greater => t!("column-won"),
        Ordering::Equal => t!("column-drawn"),
        Ordering::Less => t!("column-lost"),
    }
}

impl Competition {
    /// What a played fixture's score does not say, if anything.
    pub fn ending(&self, slot: Slot) -> Option<String> {
        let result = self.results.get(&slot)?;
        let [home, away] = result.score();
        let parts = [
            result.forfeit.map(|_| t!("competition-abandoned").to_owned()),
            result
                .extra_time
                .then(|| t!("competition-after-extra-time").to_owned())
                .filter(|_| result.outcome.shootout.is_none()),
            self.first_leg(slot)
                .map(|first| t!("competition-on-aggregate", home = first[0] + home, away = first[1] + away)),
            result.outcome.shootout.map(|[home, away]| t!("competition-on-penalties", home, away)),
        ];
        parts.into_iter().flatten().reduce(|all, next| format!("{all}, {next}"))
    }

    /// In the order that they were played, each with the side that it was on.
    pub(super) fn matches_of(&self, entrant: usize) -> impl DoubleEndedIterator<Item = (&MatchResult, Side)> {
        self.results.values().filter_map(move |result| {
            Some((&**result, Side::BOTH.into_iter().find(|&side| result.teams[side] == entrant)?))
        })
    }
}
