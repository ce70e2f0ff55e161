//! A day's fixtures, from their team sheets to what their results do to the players.

use std::collections::BTreeMap;

use super::scouting::Observation;
use super::{Career, Day, Meeting, News};
use crate::competition::{Pairing, PlayedFixture, PreparedFixture};
use crate::engine::{EventKind, Fixture, Side};
use crate::lab::LabError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CareerFixture {
    /// Its place in [`Career::competitions`].
    pub competition: usize,
    pub pairing: Pairing,
    /// Home first.
    pub clubs: [usize; 2],
}

/// Who picks the user's eleven and makes his substitutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picker {
    You,
    /// A computer coach, with the user's tactic.
    Assistant,
}

impl CareerFixture {
    pub fn side_of(self, club: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.clubs[side] == club)
    }

    pub fn opponent_of(self, club: usize) -> Option<usize> {
        self.side_of(club).map(|side| self.clubs[side.other()])
    }
}

impl Career {
    pub fn fixture(&self, competition: usize, pairing: Pairing) -> CareerFixture {
        CareerFixture { competition, pairing, clubs: pairing.teams.map(|it| self.competitions[competition].clubs[it]) }
    }

    /// Those whose clubs are known.
    fn fixtures(&self, day: Day) -> Vec<CareerFixture> {
        let cup = self.divisions().len();
        let (competitions, round) = match day {
            Day::League(round) => (0..cup, round),
            Day::Cup(round) => (cup..cup + 1, round),
            Day::SummerWindow | Day::WinterWindow | Day::Review => return Vec::new(),
        };
        let of = |nth: usize| {
            self.competitions[nth].competition.pairings(round).into_iter().map(move |it| self.fixture(nth, it))
        };
        competitions.flat_map(of).collect()
    }

    fn is_played(&self, fixture: CareerFixture) -> bool {
        self.competitions[fixture.competition].competition.results.contains_key(&fixture.pairing.slot)
    }

    /// What is left of today's.
    pub fn due(&self) -> Vec<CareerFixture> {
        self.fixtures(self.today()).into_iter().filter(|&fixture| !self.is_played(fixture)).collect()
    }

    /// Today's, unless it has been played.
    pub fn your_fixture(&self) -> Option<CareerFixture> {
        self.due().into_iter().find(|fixture| fixture.clubs.contains(&Self::YOURS))
    }

    /// In this season.
    pub fn next_fixture(&self, club: usize) -> Option<CareerFixture> {
        let mut ahead = self.days_ahead().iter().flat_map(|&day| self.fixtures(day));
        ahead.find(|&fixture| fixture.clubs.contains(&club) && !self.is_played(fixture))
    }

    /// In this season.
    pub fn your_last_fixture(&self) -> Option<CareerFixture> {
        let &Meeting { competition, round, .. } = self.meetings.last().filter(|it| it.season == self.season)?;
        let fixtures = self.competitions[competition].competition.pairings(round).into_iter();
        fixtures.map(|pairing| self.fixture(competition, pairing)).find(|it| it.clubs.contains(&Self::YOURS))
    }

    pub fn prepare(&self, fixture: CareerFixture, picker: Picker) -> Result<PreparedFixture, LabError> {
        let preparations = fixture.clubs.map(|club| {
            let mut team = self.team_on_the_day(club);
            if fixture.opponent_of(club) == Some(Self::YOURS) {
                self.adapt_to_you(club, &mut team);
            }
            self.preparation(club, team, picker)
        });
        self.competitions[fixture.competition].competition.kick_off(fixture.pairing, preparations)
    }

    /// Counts a match, unless it is not due. Gives whether it did.
    pub fn record(&mut self, fixture: CareerFixture, sheets: &Fixture, played: &PlayedFixture) -> bool {
        if !self.due().contains(&fixture) {
            return false;
        }
        let observations =
            Side::BOTH.map(|side| Observation::new(&self.clubs[fixture.clubs[side]], sheets, side, played));
        self.learn_from(fixture.clubs, played.result.score(), observations[0].xg);
        for (side, observation) in Side::BOTH.into_iter().zip(observations) {
            self.record_players(fixture, side, played);
            self.clubs[fixture.clubs[side]].observe(observation);
        }
        if let Some(side) = fixture.side_of(Self::YOURS) {
            self.rest_nobody();
            self.meetings.push(Meeting::new(self.season, fixture, side, &played.result));
        }
        let results = &mut self.competitions[fixture.competition].competition.results;
        results.insert(fixture.pairing.slot, played.result.clone().into());
        true
    }

    fn record_players(
        &mut self,
        fixture: CareerFixture,
        side: Side,
        PlayedFixture { result, events, .. }: &PlayedFixture,
    ) {
        let everybody = || result.sides.iter().flat_map(|side| &side.players);
        let minutes: f32 = everybody().map(|his| f32::from(his.minutes)).sum();
        let mean = everybody().map(|his| his.rating * f32::from(his.minutes)).sum::<f32>() / minutes.max(1.0);
        let (club, entrant) = (fixture.clubs[side], fixture.pairing.teams[side]);
        let rng = &mut self.rng(format_args!("injuries {club}"));
        let entrant = &self.competitions[fixture.competition].competition.entrants[entrant];
        for (player, profile) in self.clubs[club].squad_mut() {
            let member = entrant.member(player.number);
            let Some(his) = result.sides[side].players.iter().find(|his| Some(his.member) == member) else { continue };
            profile.play(player, his.minutes, his.rating - mean);
            if let Some(line) = profile.seasons.last_mut() {
                (line.matches, line.minutes) = (line.matches + 1, line.minutes + u32::from(his.minutes));
                (line.goals, line.assists) = (line.goals + his.goals, line.assists + his.assists);
                line.marks += his.rating * f32::from(his.minutes);
            }
            let is_injured = events.iter().any(|event| {
                matches!(event.kind, EventKind::Injury { team, player: number, plays_on: false, .. } if (team, number) == (side, player.number))
            });
            let match_days = if is_injured { profile.injure(rng) } else { 0 };
            if match_days > 0 && club == Self::YOURS {
                self.news.push((self.day, News::Injured { player: player.name.clone(), match_days }));
            }
        }
    }

    /// By club and shirt.
    pub(super) fn minutes_played_today(&self) -> BTreeMap<(usize, u8), u32> {
        let mut minutes = BTreeMap::new();
        for CareerFixture { competition, pairing, clubs } in self.fixtures(self.today()) {
            let competition = &self.competitions[competition].competition;
            for (result, side) in
                competition.results.get(&pairing.slot).iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
            {
                for his in &result.sides[side].players {
                    let number =
                        competition.entrants[pairing.teams[side]].roll.get(his.member).and_then(|it| it.number);
                    minutes.extend(number.map(|number| ((clubs[side], number), u32::from(his.minutes))));
                }
            }
        }
        minutes
    }
}
