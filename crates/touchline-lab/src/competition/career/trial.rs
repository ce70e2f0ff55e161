//! Asking the lab what a player would be worth to the user's tactic.

use super::club::worth_in_place_of;
use super::{Career, PlayerId};
use crate::club::{Player, Team, TeamSheet};
use crate::competition::coach::Preparation;
use crate::competition::{Coach, Entrant, MATCH_SEEDS};
use crate::engine::{Fixture, Side};
use crate::lab::{Aggregate, Comparison, Estimate, Experiment, Lab, LabError, Seeds};

/// The user's side with him and without him, on the same seeds, against each club of its division. Nobody is tired.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The name of the starter whose place he takes.
    pub replaces: String,
    /// With him first.
    sheets: [TeamSheet; 2],
    opponents: Vec<TeamSheet>,
    first_seed: u64,
    comparison: Comparison,
}

impl Trial {
    /// How many matches each of the two sides plays, about.
    pub const MATCHES: u32 = 440;

    /// What he adds to a season's points.
    pub fn points(&self) -> Estimate {
        let (Estimate { value, low, high }, season) = (self.comparison.gap(), 2.0 * self.opponents.len() as f64);
        Estimate { value: value * season, low: low * season, high: high * season }
    }

    pub fn matches_played(&self) -> u32 {
        self.comparison.matches()
    }

    /// `tell` is called whenever every opponent has been met equally often.
    pub fn run(&mut self, lab: &Lab, matches: u32, mut tell: impl FnMut(&Self)) -> Result<(), LabError> {
        /// Enough to keep the cores busy.
        const IN_A_ROW: u32 = 2;
        while self.matches_played() < matches {
            for opponents in &self.opponents {
                let arms = self.sheets.clone().map(|ours| Fixture::new(ours, opponents.clone(), 0));
                let seeds = Seeds::new(self.first_seed + u64::from(self.comparison.matches()), IN_A_ROW)?;
                Experiment::pair(arms).play(lab, seeds, |round| self.comparison.add(round))?;
                if lab.stop.is_requested() {
                    return Ok(());
                }
            }
            tell(self);
        }
        Ok(())
    }
}

impl Career {
    /// For anybody who does not start for the user. He takes the place where he gains the most, or loses the least.
    pub fn trial(&self, id: PlayerId) -> Result<Option<Trial>, LabError> {
        let sheet = |team: &Team, coach, strategy: Option<String>| {
            Preparation::new(&Entrant { strategy, ..Entrant::new(team.clone(), coach) }, Vec::new())
                .conclude()
                .map(|it| it.sheet)
        };
        let strategy = self.team_on_the_day(Self::YOURS).strategies.first().map(|it| it.name.clone());
        let without = sheet(&self.your_club().team, Coach::You, strategy)?;
        let start = without.strategy().start.as_deref().and_then(|name| without.team().tactic(name));
        let (Some((club, player, _)), Some(tactic)) = (self.player(id), start) else { return Ok(None) };
        let gain = |out: &&Player| {
            Some(
                worth_in_place_of(tactic, out.number, player)?
                    - worth_in_place_of(tactic, out.number, out).unwrap_or(0),
            )
        };
        let out = without.team().players.iter().filter(|out| gain(out).is_some()).max_by_key(gain);
        let Some(out) = out.filter(|_| club != Self::YOURS || tactic.position_of(player.number).is_none()) else {
            return Ok(None);
        };

        // He wears the other's shirt, so that every order and switch holds for him; and the other takes his own.
        let mut team = without.team().clone();
        for wearer in &mut team.players {
            let number = wearer.number;
            if number == out.number {
                wearer.clone_from(player);
            } else if club == Self::YOURS && number == player.number {
                wearer.clone_from(out);
            }
            wearer.number = number;
        }
        let others = self.competitions[self.your_club().division].clubs.iter().filter(|&&other| other != Self::YOURS);
        Ok(Some(Trial {
            replaces: out.name.clone(),
            sheets: [TeamSheet::new(&team, None)?, without.clone()],
            opponents: others
                .map(|&other| sheet(&self.clubs[other].team, Coach::Medium, None))
                .collect::<Result<_, _>>()?,
            // Never the seed of a real match.
            first_seed: MATCH_SEEDS + self.seed_for(format_args!("trial")) / 2,
            comparison: Comparison::new(Side::Home),
        }))
    }
}
