//! Fixtures that are played on the same seeds, so that only their plans differ.

use super::{BranchPoint, Lab, LabError, PlayedMatch, Seeds};
use crate::club::{Instruction, TeamSheet};
use crate::engine::{Fixture, Fork, Match, Runner, Side};

/// What an experiment adds up to.
pub trait Aggregate {
    /// Takes one seed's matches, in the order of the experiment's arms.
    fn add(&mut self, round: &[PlayedMatch]);
}

#[derive(Clone, Debug)]
pub struct Experiment {
    /// Each seed is played with each of these.
    pub arms: Vec<Fixture>,
    /// If given, every arm is this match up to its moment, and a seed decides only what follows.
    pub branch_point: Option<BranchPoint>,
    pub(super) measures_luck: bool,
}

impl Experiment {
    pub fn new(arms: impl IntoIterator<Item = Fixture>) -> Self {
        Self { arms: arms.into_iter().collect(), branch_point: None, measures_luck: false }
    }

    /// Two plans, for a [`Comparison`](super::Comparison).
    pub fn pair(arms: [Fixture; 2]) -> Self {
        Self { measures_luck: true, ..Self::new(arms) }
    }

    /// The match with these orders written into the side's tactic at this index, and as it was.
    pub fn of_orders(fixture: &Fixture, side: Side, tactic: usize, orders: &[Instruction]) -> Result<Self, LabError> {
        let (mut played, mut team) = (fixture.clone(), fixture.sheets[side].team().clone());
        played.forks.clear();
        orders.iter().for_each(|order| order.apply(&mut team.tactics[tactic]));
        let mut changed = played.clone();
        changed.sheets[side] = TeamSheet::new(&team, Some(&fixture.sheets[side].strategy().name))?;
        Ok(Self::pair([changed, played]))
    }

    /// The inputs of one of its matches, from the kick-off.
    pub fn fixture(&self, arm: usize, seed: u64) -> Fixture {
        let mut fixture = self.arms[arm].clone();
        match &self.branch_point {
            Some(branch_point) => fixture.forks.push(Fork::new(branch_point.tick, seed)),
            None => fixture.seed = seed,
        }
        fixture
    }

    /// Gives `take` each seed's matches, in seed order. A stop leaves no seed half played.
    pub fn play(&self, lab: &Lab, seeds: Seeds, mut take: impl FnMut(&[PlayedMatch])) -> Result<(), LabError> {
        let checkpoint =
            self.branch_point.as_ref().map(|branch_point| branch_point.checkpoint(&self.arms)).transpose()?;
        let (arms, mut round) = (self.arms.len() as u64, Vec::new());
        let play = |nth: u64| {
            let seed = seeds.first() + nth / arms;
            let fixture = self.fixture((nth % arms) as usize, seed);
            let resumed = checkpoint.as_ref().map(|checkpoint| checkpoint.resume(&fixture));
            let finish = if self.measures_luck { PlayedMatch::finish_with_luck } else { PlayedMatch::finish };
            let played = finish(seed, resumed.map_or_else(|| Match::start(&fixture, Runner::Inline), Ok));
            played.map(|played| PlayedMatch { first_leg: fixture.aggregate([0; 2]), ..played })
        };
        lab.each(arms * u64::from(seeds.matches()), play, |played| {
            round.push(played);
            if round.len() == self.arms.len() {
                take(&round);
                round.clear();
            }
            Ok(())
        })
    }
}
