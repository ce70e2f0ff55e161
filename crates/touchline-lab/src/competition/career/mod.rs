//! A career: divisions and a cup, season after season, with one club that is the user's. No I/O.
//!
//! Every draw has a generator of its own, from the career's seed and what is drawn for. So a career that is read back
//! goes on exactly as it would have, and the order in which a day's matches end changes nothing.

mod ability;
mod board;
mod calendar;
mod club;
mod club_competition;
mod development;
mod fitness;
mod forecast;
mod history;
mod line_up;
mod matchday;
mod names;
mod news;
mod recruitment;
mod rivals;
mod scouting;
mod seasons;
mod start;
#[cfg(test)]
mod tests;
mod transfers;
mod trial;

use std::fmt::Arguments;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use serde::{Deserialize, Serialize};
use touchline_text::t;

pub use self::ability::{ability, position};
pub use self::board::{Target, Verdict};
pub use self::calendar::Day;
pub use self::club::{Club, PlayerId, PlayerSeason, Profile};
pub use self::club_competition::ClubCompetition;
pub use self::history::{FormerPlayer, HeadToHead, Honours, Meeting, Record, RecordKind, SeasonSummary};
pub use self::matchday::{CareerFixture, Picker};
pub use self::news::News;
pub use self::scouting::{Flank, ScoutReport, Threat};
pub use self::start::{Size, StartError};
pub use self::transfers::{Money, Refusal, Transfer};
pub use self::trial::Trial;
use crate::club::{Player, Team};

/// It is stored as JSON beside its clubs' team files, so its fields, and theirs, keep their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub seed: u64,
    /// From 1.
    pub season: u32,
    /// The user's is [`Self::YOURS`]. None ever changes its place here.
    pub clubs: Vec<Club>,
    /// This season's divisions from the top, and then its cup.
    pub competitions: Vec<ClubCompetition>,
    pub target: Target,
    /// The name of the user's strategy; `None` for his first.
    pub strategy: Option<String>,
    /// This season's, about the user's club, each with the day on which it happened.
    pub news: Vec<(usize, News)>,
    pub history: Vec<SeasonSummary>,
    /// Every match of the user's.
    pub meetings: Vec<Meeting>,
    pub transfers: Vec<Transfer>,
    /// Those who played for the user, or hold a record.
    pub former_players: Vec<FormerPlayer>,
    calendar: Vec<Day>,
    /// Today's place in the calendar.
    pub day: usize,
    /// The points that an average youth can reach, in tenths. It is set once, from the clubs at the start.
    standard: u32,
    players_made: u32,
}

impl Career {
    pub const YOURS: usize = 0;

    pub fn your_club(&self) -> &Club {
        &self.clubs[Self::YOURS]
    }

    pub fn club_name(&self, club: usize) -> &str {
        &self.clubs[club].team.name
    }

    /// Of one of [`Self::competitions`], for people. Its own name is stored, and so in English.
    pub fn competition_label(&self, nth: usize) -> String {
        if nth < self.divisions().len() {
            t!("competition-division", number = nth + 1)
        } else {
            t!("competition-cup").to_owned()
        }
    }

    pub fn divisions(&self) -> &[ClubCompetition] {
        &self.competitions[..self.competitions.len() - 1]
    }

    pub fn cup(&self) -> &ClubCompetition {
        &self.competitions[self.competitions.len() - 1]
    }

    /// With his club.
    pub fn player(&self, id: PlayerId) -> Option<(usize, &Player, &Profile)> {
        self.players().find(|(_, _, profile)| profile.id == id)
    }

    pub fn players(&self) -> impl Iterator<Item = (usize, &Player, &Profile)> {
        let clubs = self.clubs.iter().enumerate();
        clubs.flat_map(|(nth, club)| club.squad().map(move |(player, profile)| (nth, player, profile)))
    }

    /// Takes the tactics and strategies of this team for the user's club, and nothing else of it.
    pub fn set_plans(&mut self, edited: &Team) {
        let team = &mut self.clubs[Self::YOURS].team;
        (team.tactics, team.strategies) = (edited.tactics.clone(), edited.strategies.clone());
        self.strategy.take_if(|name| edited.strategies.iter().all(|strategy| strategy.name != *name));
        self.follow_squads();
    }

    /// Gives one that was read back its clubs' teams. `None` if the parts do not belong together.
    pub fn with_teams(mut self, teams: Vec<Team>) -> Option<Self> {
        let clubs = self.clubs.len();
        let is_whole = |(club, team): (&Club, &Team)| {
            club.profiles.len() == team.players.len()
                && team.players.iter().all(|player| club.profiles.contains_key(&player.number))
                && club.division + 1 < self.competitions.len()
        };
        let fits = teams.len() == clubs
            && self.clubs.iter().zip(&teams).all(is_whole)
            && self.competitions.iter().all(|competition| competition.is_sound(clubs))
            && self.day < self.calendar.len();
        fits.then_some(())?;
        self.clubs.iter_mut().zip(teams).for_each(|(club, team)| club.team = team);
        for ClubCompetition { clubs, competition } in &mut self.competitions {
            for (entrant, &club) in competition.entrants.iter_mut().zip(&*clubs) {
                entrant.team.clone_from(&self.clubs[club].team);
            }
        }
        Some(self)
    }

    /// After any change to a club's team.
    fn follow_squads(&mut self) {
        for ClubCompetition { clubs, competition } in &mut self.competitions {
            for (entrant, &club) in competition.entrants.iter_mut().zip(&*clubs) {
                if entrant.team != self.clubs[club].team {
                    entrant.follow(self.clubs[club].team.clone());
                }
            }
        }
    }

    /// For this purpose on this day alone.
    fn seed_for(&self, purpose: Arguments) -> u64 {
        let purpose = format!("{} {} {purpose}", self.season, self.day);
        xxhash_rust::xxh3::xxh3_64_with_seed(purpose.as_bytes(), self.seed)
    }

    fn rng(&self, purpose: Arguments) -> Rng {
        Rng::seed_from_u64(self.seed_for(purpose))
    }
}
