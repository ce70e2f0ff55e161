//! Beginning a career.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use touchline_text::t;

use super::development::YOUTH;
use super::recruitment::give_positions;
use super::{Career, Club, Rng, Target, names};
use crate::club::{
    Attributes, Player, ReadyTactic, SheetError, Team, TeamSheet, generate_team_for, name_key, unused_short_name,
};

/// What a squad is made up to with youths.
const USUAL_PLAYERS: usize = 20;
/// Of a squad's seniors, when they have none of their own.
const AGES: RangeInclusive<u8> = 19..=34;
/// By how much, in tenths of a point, the mean of a squad of all ages falls short of its players' potential.
const SHORT_OF_POTENTIAL: u32 = 15;
/// The mean points of the best generated club and of the worst, in tenths below the user's.
const GENERATED_BELOW: [u32; 2] = [10, 45];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub divisions: usize,
    /// In each.
    pub clubs: usize,
}

impl Size {
    pub const DIVISIONS: RangeInclusive<usize> = 2..=4;
    pub const CLUBS: RangeInclusive<usize> = 4..=20;

    /// How many clubs there are besides the user's.
    pub fn rivals(self) -> usize {
        self.divisions.saturating_mul(self.clubs).saturating_sub(1)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { divisions: 2, clubs: 12 }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "{}", t!(
        "competition-career-size",
        fewest_divisions = Size::DIVISIONS.start(),
        most_divisions = Size::DIVISIONS.end(),
        fewest_clubs = Size::CLUBS.start(),
        most_clubs = Size::CLUBS.end(),
    ))]
    Size,
    #[error("{}", t!("competition-career-too-many-clubs", room, asked))]
    TooMany { room: usize, asked: usize },
    #[error("{}", t!("competition-career-same-short-name", short_name = .0))]
    Twice(String),
    #[error(transparent)]
    Unfit(#[from] SheetError),
}

impl Career {
    /// The places that `rivals` leave go to generated clubs, a little weaker than the user's. The strongest clubs
    /// start in the top division.
    pub fn start(yours: Team, mut rivals: Vec<Team>, size: Size, seed: u64) -> Result<Self, StartError> {
        if !Size::DIVISIONS.contains(&size.divisions) || !Size::CLUBS.contains(&size.clubs) {
            return Err(StartError::Size);
        } else if rivals.len() > size.rivals() {
            return Err(StartError::TooMany { room: size.rivals(), asked: rivals.len() });
        }
        rivals.sort_by_cached_key(|team| name_key(&team.short_name));
        let (clubs, competitions, news, history, meetings, transfers, former_players, calendar) = Default::default();
        let mut career = Self {
            seed,
            season: 1,
            clubs,
            competitions,
            target: Target::default(),
            strategy: None,
            news,
            history,
            meetings,
            transfers,
            former_players,
            calendar,
            day: 0,
            standard: 0,
            players_made: 0,
        };
        let rng = &mut career.rng(format_args!("start"));
        [yours].into_iter().chain(rivals).try_for_each(|team| career.add_stored(team, rng))?;
        career.add_generated(size.rivals() + 1 - career.clubs.len(), rng);
        career.standard = mean_points(career.players().map(|(_, player, _)| player)) + SHORT_OF_POTENTIAL;

        let strengths = Vec::from_iter(career.clubs.iter().map(Club::strength));
        let mut ranking = Vec::from_iter(0..career.clubs.len());
        ranking.sort_by(|&one, &other| strengths[other].total_cmp(&strengths[one]));
        ranking.into_iter().enumerate().for_each(|(rank, club)| career.clubs[club].division = rank / size.clubs);
        career.open_season(size.divisions);
        Ok(career)
    }

    fn add_stored(&mut self, mut team: Team, rng: &mut Rng) -> Result<(), StartError> {
        TeamSheet::new(&team, None)?;
        if self.clubs.iter().any(|club| name_key(&club.team.short_name) == name_key(&team.short_name)) {
            return Err(StartError::Twice(team.short_name));
        }
        give_positions(&mut team);
        let mut ageless = Vec::from_iter(team.players.iter_mut().filter(|player| player.age.is_none()));
        let ages = ages(ageless.len(), rng);
        ageless.iter_mut().zip(ages).for_each(|(player, age)| player.age = Some(age));
        let standard = mean_points(team.players.iter());
        self.add_club(team, standard, rng);
        Ok(())
    }

    fn add_generated(&mut self, count: usize, rng: &mut Rng) {
        let yours = mean_points(self.your_club().team.players.iter());
        let mut styles = Vec::from_iter(ReadyTactic::all());
        styles.shuffle(rng);
        for (nth, style) in (0..count as u32).zip(styles.into_iter().cycle()) {
            let [best, worst] = GENERATED_BELOW;
            let standard = (yours + SHORT_OF_POTENTIAL).saturating_sub(best + (worst - best) * nth / count as u32);
            let mut team = generate_team_for(style, Attributes::BUDGET, rng.random());
            let is_alike = |name: &str| self.clubs.iter().any(|club| club.team.name.get(..3) == name.get(..3));
            team.name = names::club(rng, is_alike);
            team.short_name = unused_short_name(&team.name, self.clubs.iter().map(|club| &club.team.short_name));
            give_positions(&mut team);

            // Each is named in turn, so that no two team-mates share a surname.
            let (club, players) = (self.clubs.len(), std::mem::take(&mut team.players));
            self.clubs.push(Club::new(team, 0));
            for (age, mut player) in ages(players.len(), rng).into_iter().zip(players) {
                self.make_up(club, &mut player, age, standard, rng);
                self.clubs[club].team.players.push(player);
            }
            let team = self.clubs.remove(club).team;
            self.add_club(team, standard, rng);
        }
    }

    /// `standard` is that of the youths who make up its squad.
    fn add_club(&mut self, team: Team, standard: u32, rng: &mut Rng) {
        let nth = self.clubs.len();
        let profiles = team.players.iter().map(|player| (player.number, self.new_profile(nth, player, rng))).collect();
        self.clubs.push(Club { profiles, ..Club::new(team, 0) });
        let is_short = |club: &Club| club.is_short() || club.team.players.len() < USUAL_PLAYERS;
        for age in (YOUTH..*AGES.start()).cycle() {
            if !is_short(&self.clubs[nth]) || !self.add_youth(nth, self.clubs[nth].thinnest_line(), age, standard, rng)
            {
                break;
            }
        }
    }
}

/// Spread evenly, and in no order.
fn ages(count: usize, rng: &mut Rng) -> Vec<u8> {
    let step = AGES.len() as f32 / count as f32;
    let mut ages =
        Vec::from_iter((0..count).map(|nth| AGES.start() + ((nth as f32 + rng.random::<f32>()) * step) as u8));
    ages.shuffle(rng);
    ages
}

/// In tenths.
fn mean_points<'a>(players: impl Iterator<Item = &'a Player>) -> u32 {
    let (count, sum) = players.fold((0, 0), |(count, sum), player| (count + 1, sum + player.attributes.total()));
    10 * sum / u32::max(count, 1)
}
