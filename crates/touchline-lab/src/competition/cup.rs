//! A cup's bracket. Stored cups are resumed by it, so its layout must never change.

use touchline_text::t;

use super::{Competition, Kind, Pairing, Slot};
use crate::engine::Side;

/// Two places in the bracket. Pairs are in its order, upper first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    /// `None` until it is known, or for the opponent of a team with a bye.
    pub teams: [Option<usize>; 2],
    pub is_bye: bool,
    /// Each leg that has been played, with its goals.
    pub legs: Vec<(Slot, [u16; 2])>,
    pub shootout: Option<[u16; 2]>,
    pub winner: Option<usize>,
}

pub(super) fn stages(teams: usize) -> usize {
    teams.next_power_of_two().ilog2() as usize
}

impl Tie {
    pub fn aggregate(&self) -> [u16; 2] {
        [0, 1].map(|place| self.legs.iter().fold(0, |sum: u16, (_, goals)| sum.saturating_add(goals[place])))
    }
}

impl Competition {
    /// Each stage's ties, from the top. The winners of neighbours meet in the next.
    pub fn bracket(&self) -> Vec<Vec<Tie>> {
        let (mut bracket, mut ties) = (Vec::new(), self.first_ties());
        for stage in 0..stages(self.entrants.len()) {
            ties.iter_mut().enumerate().for_each(|(nth, tie)| self.settle(tie, stage, nth));
            let meeting = |pair: &[Tie; 2]| Tie { teams: pair.each_ref().map(|tie| tie.winner), ..Tie::default() };
            let next = ties.as_chunks().0.iter().map(meeting).collect();
            bracket.push(std::mem::replace(&mut ties, next));
        }
        bracket
    }

    pub fn stage_name(&self, stage: usize) -> String {
        let teams = self.entrants.len();
        match stages(teams) - stage {
            1 => t!("competition-final").to_owned(),
            2 => t!("competition-semi-finals").to_owned(),
            3 => t!("competition-quarter-finals").to_owned(),
            _ if stage == 0 && !teams.is_power_of_two() => t!("competition-first-round").to_owned(),
            left => t!("competition-round-of", teams = 1_usize << left),
        }
    }

    /// The byes make the next stage a power of two, and are spread so that they meet as late as they can.
    fn first_ties(&self) -> Vec<Tie> {
        let (teams, stages) = (self.entrants.len(), stages(self.entrants.len()) as u32);
        let (places, mut drawn) = (teams.next_power_of_two(), 0..teams);
        let tie = |nth: usize| {
            let is_bye = nth.reverse_bits().unbounded_shr(usize::BITS + 1 - stages) < places - teams;
            Tie { teams: [drawn.next(), if is_bye { None } else { drawn.next() }], is_bye, ..Tie::default() }
        };
        (0..places / 2).map(tie).collect()
    }

    fn settle(&self, tie: &mut Tie, stage: usize, nth: usize) {
        tie.winner = tie.teams[0].filter(|_| tie.is_bye);
        let legs = self.format.legs();
        for leg in 0..legs {
            let slot = Slot { round: stage * legs + leg, nth };
            let Some(result) = self.results.get(&slot) else { return };
            let sides = if leg == 0 { Side::BOTH } else { [Side::Away, Side::Home] };
            tie.legs.push((slot, sides.map(|side| result.score()[side])));
            tie.shootout = result.outcome.shootout.map(|kicks| sides.map(|side| kicks[side]));
            if leg + 1 == legs {
                let [upper, lower] = tie.shootout.unwrap_or(tie.aggregate());
                let by_forfeit = result.forfeit.map(|side| result.teams[side.other()]);
                tie.winner = by_forfeit.or(tie.teams[usize::from(lower > upper)]);
            }
        }
    }

    pub(super) fn cup_pairings(&self, round: usize) -> Vec<Pairing> {
        let (stage, leg) = (round / self.format.legs(), round % self.format.legs());
        let pairing = |(nth, tie): (usize, Tie)| {
            Some(Pairing { slot: Slot { round, nth }, teams: [tie.teams[leg]?, tie.teams[1 - leg]?] })
        };
        self.bracket().into_iter().nth(stage).into_iter().flatten().enumerate().filter_map(pairing).collect()
    }

    /// Whether a fixture must have a winner.
    pub(super) fn is_decider(&self, slot: Slot) -> bool {
        self.format.kind == Kind::Cup && (slot.round + 1).is_multiple_of(self.format.legs())
    }

    /// For a second leg, the goals that its home and away sides scored in the first.
    pub fn first_leg(&self, slot: Slot) -> Option<[u16; 2]> {
        let earlier = slot.round.checked_sub(1).filter(|_| self.format.two_legs && self.is_decider(slot))?;
        let [theirs, ours] = self.results.get(&Slot { round: earlier, ..slot })?.score();
        Some([ours, theirs])
    }

    /// The stage at which it went out, if it has.
    pub fn exit_of(&self, entrant: usize) -> Option<usize> {
        let is_lost = |tie: &Tie| tie.teams.contains(&Some(entrant)) && tie.winner.is_some_and(|won| won != entrant);
        self.bracket().iter().position(|ties| ties.iter().any(is_lost))
    }
}
