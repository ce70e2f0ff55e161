//! One level of coach against another, with the same squad on both sides.

use super::coach::Preparation;
use super::{Coach, Entrant};
use crate::club::{Team, TeamSheet};
use crate::engine::{Fixture, Side};
use crate::lab::{Experiment, Lab, LabError, Record, Seeds};

/// How often each coach chooses for each squad, which is as often as in a league of eight.
const ROUNDS: u32 = 7;

#[derive(Clone, Copy, Debug)]
pub struct CoachComparison {
    pub coaches: [Coach; 2],
    /// The first one's.
    pub record: Record,
}

impl CoachComparison {
    /// Each level against the one below it.
    pub const STEPS: [[Coach; 2]; 2] = [[Coach::Medium, Coach::Easy], [Coach::Hard, Coach::Medium]];

    /// The matches are shared among the squads and the rounds. One choice serves all of a round's, since a hard
    /// coach's takes many matches to make.
    pub fn play(coaches: [Coach; 2], squads: &[Team], seeds: Seeds, lab: &Lab) -> Result<Self, LabError> {
        let (mut record, parts) = (Record::default(), u64::from(ROUNDS) * squads.len() as u64);
        let edge = |part: u64| (u64::from(seeds.matches()) * part / parts) as u32;
        for (squad, team) in (0..).zip(squads) {
            let (expected, mut known) = (TeamSheet::new(team, None)?, [Vec::new(), Vec::new()]);
            for part in (0..ROUNDS).map(|round| u64::from(squad * ROUNDS + round)) {
                let Ok(share) =
                    Seeds::new(seeds.first().saturating_add(edge(part).into()), edge(part + 1) - edge(part))
                else {
                    continue;
                };
                let mut preparations =
                    coaches.map(|coach| Preparation::new(&Entrant::new(team.clone(), coach), Vec::new()));
                for side in Side::BOTH.into_iter().filter(|&side| coaches[side] == Coach::Hard) {
                    let seed = xxhash_rust::xxh3::xxh3_64_with_seed(side.name().as_bytes(), share.first());
                    preparations[side].plan_trials(expected.clone(), known[side].clone(), seed);
                }
                Preparation::run_trials(&mut preparations, lab)?;
                let [home, away] = preparations.map(Preparation::conclude);
                let (home, away) = (home?, away?);
                known
                    .iter_mut()
                    .zip([home.trial_results, away.trial_results])
                    .for_each(|(known, new)| known.extend(new));
                let experiment = Experiment::new([Fixture::new(home.sheet, away.sheet, 0)]);
                experiment.play(lab, share, |round| record.add(round[0].result(Side::Home)))?;
            }
        }
        Ok(Self { coaches, record })
    }
}
