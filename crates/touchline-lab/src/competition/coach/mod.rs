//! The coaches. Each chooses a team sheet before the match, from his own squad and from what anybody could know
//! of the opponents. None has any other way into the match.

mod plan;
pub(super) mod player_value;
mod preparation;
mod repair;

use touchline_text::t;

pub use self::plan::add_usual_switches;
pub(super) use self::preparation::Preparation;
use self::repair::{Repaired, repair};
use super::trial_result::TrialResult;
use super::{Absence, Competition, Entrant, LineUpNote, Pairing};
use crate::club::{Keyword, SheetError, TeamSheet};
use crate::engine::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coach {
    /// The user, who chooses among the team's strategies.
    You,
    /// Always plays the first strategy.
    Easy,
    /// Picks his best eleven, brings on fresh legs and reacts to the score.
    #[default]
    Medium,
    /// Also tries his options against the coming opponents in the lab.
    Hard,
}

/// What a coach has decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub sheet: TeamSheet,
    /// How the line-up had to be repaired.
    pub notes: Vec<LineUpNote>,
    pub trial_results: Vec<TrialResult>,
}

impl Keyword for Coach {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::You, "you"), (Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];

    fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }

    fn label(self) -> &'static str {
        match self {
            Self::You => t!("competition-coach-you"),
            Self::Easy => t!("competition-coach-easy"),
            Self::Medium => t!("competition-coach-medium"),
            Self::Hard => t!("competition-coach-hard"),
        }
    }
}

impl Repaired {
    fn selection(self) -> Result<Selection, SheetError> {
        Ok(Selection { sheet: TeamSheet::new(&self.team, None)?, notes: self.notes, trial_results: Vec::new() })
    }
}

impl Competition {
    /// The user's side as it would line up for its next match.
    pub fn your_selection(&self, entrant: usize) -> Result<Selection, SheetError> {
        let entered = &self.entrants[entrant];
        repair(&entered.team, entered.strategy.as_deref(), &self.bans(entrant)).selection()
    }

    /// About how many trials the hard coaches will play: for the fixtures that are due, or for all that are left.
    pub fn trials_ahead(&self, to_the_end: bool) -> usize {
        let is_hard = |&entrant: &usize| self.entrants[entrant].coach == Coach::Hard;
        let teams = self.entrants.len();
        match to_the_end {
            true => preparation::TRIALS * 2 * self.matches_left() * (0..teams).filter(is_hard).count() / teams,
            false => preparation::TRIALS * self.due().iter().flat_map(|pairing| pairing.teams).filter(is_hard).count(),
        }
    }

    pub(super) fn preparation(&self, pairing: Pairing, side: Side) -> Result<Preparation, SheetError> {
        let (ours, theirs) = (pairing.teams[side], pairing.teams[side.other()]);
        let team = |entrant: usize| {
            let team = &self.entrants[entrant].team;
            if self.format.level_traits { team.with_level_traits() } else { team.clone() }
        };
        let entrant = &Entrant { team: team(ours), ..self.entrants[ours].clone() };
        let mut preparation = Preparation::new(entrant, self.bans(ours));
        if entrant.coach == Coach::Hard {
            // What they played last time is common knowledge; what they have chosen for today is not.
            let last = self.matches_of(theirs).next_back().map(|(result, side)| &*result.sides[side].strategy);
            let expected = repair(&team(theirs), last, &self.bans(theirs)).selection()?.sheet;
            let known = self.matches_of(ours).flat_map(|(result, side)| &result.sides[side].trial_results);
            let seed = self.seed_for(format_args!("trials {} {ours}", pairing.slot.round));
            preparation.plan_trials(expected, known.cloned().collect(), seed);
        }
        Ok(preparation)
    }

    pub(super) fn bans(&self, entrant: usize) -> Vec<(u8, Absence)> {
        let shirt = |member: usize| self.entrants[entrant].roll.get(member)?.number;
        self.suspensions(entrant).into_iter().filter_map(|ban| Some((shirt(ban.member)?, ban.cause))).collect()
    }
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::Strategy;
    use crate::competition::result::Appearance;
    use crate::competition::testing::{LEAGUE, enter, result_of};
    use crate::engine::Card;

    #[test]
    fn no_coach_fields_a_suspended_player_or_changes_an_attribute() {
        let mut league = enter(LEAGUE, 4, 1);
        for pairing in league.due() {
            let mut result = result_of(pairing, [0, 0]);
            let sent_off = Appearance { member: 8, dismissal: Some(Card::Red), ..Appearance::default() };
            result.sides.iter_mut().for_each(|side| side.players.push(sent_off));
            league.results.insert(pairing.slot, result.into());
        }
        league.entrants.iter_mut().zip(Coach::WORDS).for_each(|(entrant, &(coach, _))| entrant.coach = coach);
        for kick_off in league.due().into_iter().map(|pairing| league.prepare_at_once(pairing).unwrap()) {
            for (sheet, entrant) in kick_off.fixture.sheets.iter().zip(&kick_off.entrants) {
                let mut available = entrant.team.players.clone();
                available.remove(8);
                assert_eq!(sheet.team().players, available, "{:?}", entrant.coach);
            }
        }
    }

    #[test]
    fn a_hard_coach_cannot_tell_what_the_user_has_chosen() {
        let mut league = enter(LEAGUE, 2, 1);
        let (pairing, yours) = (league.due()[0], &mut league.entrants[1]);
        yours.team.tactics.push(yours.team.tactics[0].clone().tap_mut(|it| it.name = "Other".to_owned()));
        yours.team.strategies.push(Strategy::new("Surprise", "Other"));
        (league.entrants[0].coach, league.entrants[1].coach) = (Coach::Hard, Coach::You);
        let before = league.preparation(pairing, Side::Home).unwrap();
        league.entrants[1].strategy = Some("Surprise".to_owned());
        assert_eq!(league.preparation(pairing, Side::Home).unwrap(), before);
        assert_eq!(league.prepare_at_once(pairing).unwrap().fixture.sheets[1].strategy().name, "Surprise");
    }
}
