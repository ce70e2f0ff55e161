//! The rest of a match, many times over, with and without a change.

use touchline_text::t;

use super::{BranchPoint, Experiment};
use crate::club::Instruction;
use crate::engine::{Call, Fixture, LiveOrder, Side};

/// What a coach might have done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachChange {
    pub side: Side,
    pub tactic: Option<String>,
    /// Each is who goes off and who comes on.
    pub substitutions: Vec<(u8, u8)>,
    /// Given after those, and in force until the tactic next changes.
    pub instructions: Vec<Instruction>,
    /// Whether the strategy's later switches still apply after a change of tactic, which they might undo.
    pub keep_switches: bool,
}

impl BranchPoint {
    /// With the change, and then without. Neither has the live orders that came later, since those
    /// answered what happened next.
    pub fn experiment(self, coach_change: &CoachChange) -> Experiment {
        let (side, mut without) = (coach_change.side, self.fixture.clone());
        without.orders.retain(|order| order.tick <= self.tick);
        without.forks.retain(|fork| fork.tick < self.tick);
        let in_charge = without.is_in_charge(side, u32::MAX);
        let hands_back = !in_charge && (coach_change.keep_switches || coach_change.tactic.is_none());

        let calls = coach_change.calls().chain(hands_back.then_some(Call::HandBack));
        let mut with = without.clone();
        with.orders.extend(calls.map(|call| LiveOrder::new(self.tick, side, call)));
        Experiment { branch_point: Some(self), ..Experiment::pair([with, without]) }
    }
}

impl CoachChange {
    /// What the two arms of its experiment are called.
    pub fn plans() -> [&'static str; 2] {
        [t!("lab-with-change"), t!("lab-without-change")]
    }

    pub fn calls(&self) -> impl Iterator<Item = Call> {
        let tactic = self.tactic.clone().map(|tactic| Call::Tactic { tactic });
        let substitutions = self.substitutions.iter().map(|&(off, on)| Call::Substitution { off, on });
        let instructions = self.instructions.iter().map(|&instruction| Call::Instruction { instruction });
        tactic.into_iter().chain(substitutions).chain(instructions)
    }

    /// Such as `4-3-3, Lima for Rocha`.
    pub fn in_words(&self, fixture: &Fixture) -> String {
        let team = fixture.sheets[self.side].team();
        let name = |number| team.player(number).map_or_else(|| number.to_string(), |man| man.surname().to_owned());
        let tactic = self.tactic.iter().map(|name| team.tactic(name).map_or(name, |tactic| &tactic.name).clone());
        let substitutions =
            self.substitutions.iter().map(|&(off, on)| t!("lab-substitution", on = name(on), off = name(off)));
        let instructions = self.instructions.iter().map(|instruction| instruction.in_words(team));
        Vec::from_iter(tactic.chain(substitutions).chain(instructions)).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::analysis::testing::fixture;
    use crate::engine::{Match, Runner};
    use crate::lab::LabError;
    use crate::lab::{Lab, PlayedMatch, Seeds};

    fn fresh_legs() -> CoachChange {
        CoachChange {
            side: Side::Away,
            tactic: None,
            substitutions: vec![(9, 17)],
            instructions: vec![],
            keep_switches: false,
        }
    }

    #[test]
    fn each_branch_can_be_played_again_from_the_kick_off() {
        // An injury could have brought the reserve on already.
        let nobody_is_hurt = |fixture: &crate::engine::Fixture| {
            let mut hurt = false;
            let is_injury =
                |event: &crate::engine::Event| matches!(event.kind, crate::engine::EventKind::Injury { .. });
            Match::start(fixture, Runner::Inline)
                .unwrap()
                .finish(|tick| hurt |= tick.events.iter().any(is_injury))
                .unwrap();
            !hurt
        };
        let fixture = (0..).map(|seed| fixture().tap_mut(|it| it.seed = seed)).find(nobody_is_hurt).unwrap();
        let experiment = BranchPoint { fixture, tick: 45_000, digest: None }.experiment(&fresh_legs());
        let (lab, mut branches) = (Lab::new(None, |_, _| ()).unwrap(), Vec::<PlayedMatch>::new());
        experiment.play(&lab, Seeds::new(1, 2).unwrap(), |round| branches.extend_from_slice(round)).unwrap();
        let again = [(0, 1), (1, 1), (0, 2), (1, 2)].map(|(arm, seed)| {
            let mut game = Match::start(&experiment.fixture(arm, seed), Runner::Inline).unwrap();
            (0..=45_000).for_each(|_| drop(game.advance()));
            PlayedMatch::finish_with_luck(seed, Ok(game)).unwrap()
        });
        assert_eq!(branches, again);
        assert!(again[0] != again[1] && again[1].figures != again[3].figures);
    }

    #[test]
    fn only_a_tactic_suspends_the_switches_and_later_orders_are_dropped() {
        let sub = Call::Substitution { off: 9, on: 17 };
        let calls = |earlier: Option<u32>, coach_change| {
            let orders = earlier.into_iter().chain([900]).map(|tick| LiveOrder::new(tick, Side::Away, sub.clone()));
            let fixture = fixture().tap_mut(|it| it.orders = orders.collect());
            let experiment = BranchPoint { fixture, tick: 500, digest: None }.experiment(&coach_change);
            experiment
                .arms
                .iter()
                .map(|arm| Vec::from_iter(arm.orders.iter().map(|it| it.call.clone())))
                .collect::<Vec<_>>()
        };
        assert_eq!(calls(None, fresh_legs()), [vec![sub.clone(), Call::HandBack], vec![]]);
        assert_eq!(calls(Some(500), fresh_legs()), [vec![sub.clone(), sub.clone()], vec![sub.clone()]]);
        let tactic = CoachChange { tactic: Some("4-4-2".into()), substitutions: vec![], ..fresh_legs() };
        assert_eq!(calls(None, tactic.clone())[0].len(), 1);
        assert_eq!(calls(None, CoachChange { keep_switches: true, ..tactic })[0][1], Call::HandBack);
    }

    #[test]
    fn a_match_that_this_build_plays_otherwise_is_not_branched() {
        let branch_point = BranchPoint { fixture: fixture(), tick: 10, digest: Some(1) };
        assert!(matches!(branch_point.checkpoint(&[]), Err(LabError::PlaysOtherwise)));
    }
}
