//! The side that a club puts out today.

use super::club::{best_reserve, worth_in_place_of};
use super::{Career, Picker, PlayerId};
use crate::club::{SheetError, Tactic, Team, name_key};
use crate::competition::coach::Preparation;
use crate::competition::{Absence, Coach, Entrant, Selection};

impl Career {
    /// That of the user's strategy.
    pub fn starting_tactic(&self) -> Option<&Tactic> {
        let team = &self.your_club().team;
        let start = team.strategies.get(self.chosen_strategy())?.start.as_deref();
        start.and_then(|name| team.tactic(name)).or(team.tactics.first())
    }

    /// Its place among the user's strategies.
    fn chosen_strategy(&self) -> usize {
        let team = &self.your_club().team;
        let chosen = self.strategy.as_deref().or(team.playable_strategies().first().copied()).map(name_key);
        team.strategies.iter().position(|strategy| Some(name_key(&strategy.name)) == chosen).unwrap_or(0)
    }

    /// Each shirt that misses the club's next match.
    pub fn absences(&self, club: usize) -> Vec<(u8, Absence)> {
        let mut absences = Vec::new();
        if let Some(fixture) = self.next_fixture(club) {
            let entered = &self.competitions[fixture.competition];
            absences.extend(entered.entrant_of(club).into_iter().flat_map(|it| entered.competition.bans(it)));
        }
        for (&number, profile) in &self.clubs[club].profiles {
            let absence =
                (profile.injury > 0).then_some(Absence::Injured).or(profile.is_rested.then_some(Absence::Rested));
            if absences.iter().all(|other| other.0 != number) {
                absences.extend(absence.map(|absence| (number, absence)));
            }
        }
        absences
    }

    /// How the user's side would line up for its next match.
    pub fn your_selection(&self) -> Result<Selection, SheetError> {
        self.preparation(Self::YOURS, self.team_on_the_day(Self::YOURS), Picker::You).conclude()
    }

    /// With the strategy that it will play first.
    pub(super) fn team_on_the_day(&self, club: usize) -> Team {
        let mut team = self.clubs[club].team_today();
        if club == Self::YOURS && !team.strategies.is_empty() {
            team.strategies.swap(0, self.chosen_strategy());
        } else if let Some(first) = team.playable_strategies().first().map(|name| (*name).to_owned()) {
            team.strategies.retain(|strategy| strategy.name == first);
        }
        team
    }

    pub(super) fn preparation(&self, club: usize, team: Team, picker: Picker) -> Preparation {
        let coach = if club == Self::YOURS && picker == Picker::You { Coach::You } else { Coach::Medium };
        Preparation::new(&Entrant::new(team, coach), self.absences(club))
    }

    /// For one of the user's players, and for the next match only.
    pub fn rest(&mut self, id: PlayerId, is_rested: bool) {
        let his = self.clubs[Self::YOURS].profiles.values_mut().filter(|profile| profile.id == id);
        his.for_each(|profile| profile.is_rested = is_rested);
    }

    pub fn rest_nobody(&mut self) {
        self.clubs[Self::YOURS].profiles.values_mut().for_each(|profile| profile.is_rested = false);
    }

    /// The user's starters who have lost stamina, the most tired first, as far as there are fresh reserves who are
    /// worth three quarters as much in their places.
    pub fn tired_starters(&self) -> Vec<PlayerId> {
        let Ok(Selection { sheet, .. }) = self.your_selection() else { return Vec::new() };
        let Some(mut tactic) = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic(name)).cloned()
        else {
            return Vec::new();
        };
        let profiles = &self.your_club().profiles;
        let is_tired = |number: u8| profiles.get(&number).is_none_or(|profile| profile.stamina_lost() > 0);
        let mut tired =
            Vec::from_iter(profiles.iter().filter(|it| is_tired(*it.0) && tactic.position_of(*it.0).is_some()));
        tired.sort_by_key(|(_, profile)| std::cmp::Reverse(profile.tiredness));
        tired.retain(|&(&out, _)| {
            let fresh = sheet.team().players.iter().filter(|player| !is_tired(player.number));
            let fresh = fresh.filter(|player| {
                let own = sheet.team().player(out).and_then(|him| worth_in_place_of(&tactic, out, him));
                worth_in_place_of(&tactic, out, player).zip(own).is_some_and(|(worth, own)| 4 * worth >= 3 * own)
            });
            best_reserve(&tactic, out, fresh).inspect(|&stand_in| tactic.replace(out, Some(stand_in))).is_some()
        });
        tired.into_iter().map(|(_, profile)| profile.id).collect()
    }

    pub fn rest_the_tired(&mut self) {
        self.tired_starters().into_iter().for_each(|id| self.rest(id, true));
    }
}
