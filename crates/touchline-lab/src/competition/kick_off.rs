//! From a pairing to two team sheets, and from a match to its result.

use super::coach::{Preparation, Selection};
use super::result::{Appearance, SideResult};
use super::{Competition, Entrant, MATCH_SEEDS, MatchResult, Pairing};
use crate::analysis::report::{MatchReport, PlayerLine};
use crate::engine::{Card, Event, EventKind, Fixture, Match, Outcome, Runner, Side, Tick};
use crate::lab::{Lab, LabError};

/// A fixture for which both coaches have chosen.
#[derive(Clone, Debug)]
pub struct PreparedFixture {
    pub pairing: Pairing,
    pub fixture: Fixture,
    /// As they are on the day, which is how the result names their players.
    pub entrants: [Entrant; 2],
    side_results: [SideResult; 2],
}

pub struct PlayedFixture {
    pub result: MatchResult,
    pub events: Vec<Event>,
    /// Only of the ticks that have events.
    pub(super) report: MatchReport,
}

impl Competition {
    /// Lets each coach choose, the hard ones after trials in the lab. None are ready if the lab was stopped.
    pub fn prepare(&self, lab: &Lab, pairings: &[Pairing]) -> Result<Vec<PreparedFixture>, LabError> {
        let mut preparations: Vec<[Preparation; 2]> = Vec::new();
        for &pairing in pairings {
            preparations.push([self.preparation(pairing, Side::Home)?, self.preparation(pairing, Side::Away)?]);
        }
        Preparation::run_trials(preparations.as_flattened_mut(), lab)?;
        let ready = pairings.iter().zip(preparations).filter(|_| !lab.stop.is_requested());
        ready.map(|(&pairing, preparations)| self.kick_off(pairing, preparations)).collect()
    }

    /// As [`Self::prepare`], but a hard coach goes by what he already knows.
    pub fn prepare_at_once(&self, pairing: Pairing) -> Result<PreparedFixture, LabError> {
        self.kick_off(pairing, [self.preparation(pairing, Side::Home)?, self.preparation(pairing, Side::Away)?])
    }

    pub(super) fn kick_off(
        &self,
        pairing: Pairing,
        [home, away]: [Preparation; 2],
    ) -> Result<PreparedFixture, LabError> {
        let (Pairing { slot, teams }, selections) = (pairing, [home.conclude()?, away.conclude()?]);
        let seed = self.seed_for(format_args!("match {} {}", slot.round, slot.nth)) % MATCH_SEEDS;
        let [home, away] = selections.each_ref().map(|selection| selection.sheet.clone());

        let side_results = selections.map(|Selection { sheet, notes, trial_results }| SideResult {
            strategy: sheet.strategy().name.clone(),
            notes,
            players: Vec::new(),
            trial_results,
        });
        let mut fixture = Fixture::new(home, away, seed);
        (fixture.knockout, fixture.first_leg) = (self.is_decider(slot), self.first_leg(slot));
        Ok(PreparedFixture { pairing, fixture, entrants: teams.map(|team| self.entrants[team].clone()), side_results })
    }
}

impl PreparedFixture {
    pub fn play(&self) -> Result<PlayedFixture, LabError> {
        let mut recorder = Recorder::default();
        let outcome =
            Match::start(&self.fixture, Runner::Inline).and_then(|game| game.finish(|tick| recorder.note(tick)));
        Ok(self.write_up(recorder, outcome.map_err(|source| LabError::Match { seed: self.fixture.seed, source })?))
    }

    /// For a match that was played elsewhere, such as live.
    pub fn conclude(&self, ticks: impl Iterator<Item = Tick>, outcome: Outcome) -> PlayedFixture {
        let mut recorder = Recorder::default();
        ticks.for_each(|tick| recorder.note(&tick));
        self.write_up(recorder, outcome)
    }

    pub fn write_up(&self, Recorder { report, events, .. }: Recorder, outcome: Outcome) -> PlayedFixture {
        let sides = Side::BOTH.map(|side| {
            let lines = report.players(side).into_iter();
            let players = lines.filter_map(|line| Some(appearance(line, self.entrants[side].member(line.number)?)));
            SideResult { players: players.collect(), ..self.side_results[side].clone() }
        });
        let forfeit = events
            .iter()
            .find_map(|event| if let EventKind::Abandoned { team, .. } = event.kind { Some(team) } else { None });
        let (teams, seed, extra_time) = (self.pairing.teams, self.fixture.seed, report.end().period() > 2);
        PlayedFixture { result: MatchResult { teams, seed, outcome, extra_time, forfeit, sides }, events, report }
    }
}

/// What a result needs of a match's ticks.
#[derive(Default)]
pub struct Recorder {
    report: MatchReport,
    events: Vec<Event>,
    /// Of all who are on the pitch.
    minutes: u32,
}

impl Recorder {
    pub fn note(&mut self, tick: &Tick) {
        let minutes = tick.frame.players().iter().map(|player| u32::from(player.minutes_played)).sum();
        // Ratings need no other ticks, and the report's tracking of those would slow a season by a tenth.
        if std::mem::replace(&mut self.minutes, minutes) != minutes || !tick.events.is_empty() {
            self.report.record(tick);
            self.events.extend_from_slice(&tick.events);
        }
    }
}

fn appearance(line: &PlayerLine, member: usize) -> Appearance {
    let his = &line.counts;
    Appearance {
        member,
        minutes: line.minutes,
        goals: his.goals,
        assists: his.assists,
        rating: line.rating(),
        cautioned: his.yellow_cards == 1,
        dismissal: his.sent_off.then_some(if his.yellow_cards > 1 { Card::SecondYellow } else { Card::Red }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::testing::{LEAGUE, enter};

    #[test]
    fn level_traits_are_a_rule_that_an_edit_between_rounds_does_not_escape() {
        let mut league = enter(LEAGUE, 2, 5);
        league.entrants[0]
            .team
            .players
            .iter_mut()
            .for_each(|player| (player.traits.form, player.traits.height) = (10, 190));
        let traits = |league: &Competition| {
            let prepared = league.prepare_at_once(league.due()[0]).unwrap();
            let side = prepared.pairing.teams.iter().position(|&team| team == 0).unwrap();
            let traits = prepared.fixture.sheets[side].team().players[0].traits;
            (traits.form, traits.height)
        };
        assert_eq!(traits(&league), (10, 190));
        league.format.level_traits = true;
        assert_eq!(traits(&league), (5, 190));
    }

    #[test]
    fn a_result_has_the_figures_of_the_full_report() {
        let league = enter(LEAGUE, 2, 5);
        let kick_off = league.prepare_at_once(league.due()[0]).unwrap();
        let (mut report, mut recorder) = (MatchReport::default(), Recorder::default());
        let watch = |tick: &Tick| {
            report.record(tick);
            recorder.note(tick);
        };
        let outcome = Match::start(&kick_off.fixture, Runner::Inline).unwrap().finish(watch).unwrap();
        let PlayedFixture { result, events, .. } = kick_off.write_up(recorder, outcome);
        for side in Side::BOTH {
            let full = report.players(side).into_iter().map(|line| appearance(line, usize::from(line.number) - 1));
            assert_eq!(result.sides[side].players, Vec::from_iter(full));
            let came_on = |event: &&Event| matches!(event.kind, EventKind::Substitution { team, .. } if team == side);
            assert_eq!(result.sides[side].players.len(), 11 + events.iter().filter(came_on).count());
        }
    }
}
