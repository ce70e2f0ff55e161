//! How good each club is taken to be: its squad's strength, and how it has played beside that.

use serde::{Deserialize, Serialize};

use super::{Career, Club, Picker};
use crate::analysis::Statistics;
use crate::competition::MATCH_SEEDS;
use crate::engine::{Fixture, Match, Runner, Side};
use crate::lab::{Lab, LabError};

/// The goals a match that a point of a squad's strength is worth, roughly as `touchline balance attributes` finds.
const GOALS_A_POINT: f32 = 0.25;
/// The share of a match's margin that is read from expected goals, which vary less than the score.
const FROM_EXPECTED_GOALS: f32 = 0.7;
/// Before it has played, the squad's strength counts as so many matches.
const FIRST_MATCHES: f32 = 8.0;
/// The latest match never counts for less than one in so many, since clubs change.
const MOST_MATCHES: f32 = 35.0;
/// An average club's points a match, and what each goal a match of its lead adds.
const POINTS: [f32; 2] = [1.38, 0.62];

/// What its tactic, and all else that its strength leaves out, has been seen to be worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Performance {
    /// In goals a match.
    beyond_its_strength: f32,
    matches: u32,
}

impl Club {
    /// In goals a match. Only its difference from another's means anything.
    fn rating(&self) -> f32 {
        GOALS_A_POINT * self.strength() + self.performance.beyond_its_strength
    }
}

impl Career {
    /// A division's clubs with the points that each is expected to win in a season, the most first.
    pub fn forecast(&self, division: usize) -> Vec<(usize, f32)> {
        let mut clubs =
            Vec::from_iter(self.competitions[division].clubs.iter().map(|&it| (it, self.clubs[it].rating())));
        clubs.sort_by(|one, other| other.1.total_cmp(&one.1));
        let count = clubs.len() as f32;
        let mean = clubs.iter().map(|it| it.1).sum::<f32>() / count;
        let points = |rating: f32| 2.0 * (count - 1.0) * (POINTS[0] + POINTS[1] * (rating - mean)).clamp(0.0, 3.0);
        clubs.into_iter().map(|(club, rating)| (club, points(rating))).collect()
    }

    /// From one match. Each pair is home first.
    pub(super) fn learn_from(&mut self, clubs: [usize; 2], goals: [u16; 2], xg: [f32; 2]) {
        let margin = FROM_EXPECTED_GOALS * (xg[0] - xg[1])
            + (1.0 - FROM_EXPECTED_GOALS) * (f32::from(goals[0]) - f32::from(goals[1]));
        let surprise = margin - (self.clubs[clubs[0]].rating() - self.clubs[clubs[1]].rating());
        for (club, surprise) in clubs.into_iter().zip([surprise, -surprise]) {
            let it = &mut self.clubs[club].performance;
            it.matches += 1;
            it.beyond_its_strength += surprise / (FIRST_MATCHES + it.matches as f32).min(MOST_MATCHES);
        }
    }

    /// Before the first season the board has no matches to go by, so the user's division plays friendlies. They leave
    /// nothing behind but the forecast, and the target.
    pub fn play_friendlies(&mut self, lab: &Lab) -> Result<(), LabError> {
        /// A larger division meets only once.
        const MOST_TO_MEET_TWICE: usize = 12;
        let clubs = self.competitions[self.your_club().division].clubs.clone();
        let sheet = |&club: &usize| self.preparation(club, self.team_on_the_day(club), Picker::You).conclude();
        let sheets = clubs.iter().map(sheet).collect::<Result<Vec<_>, _>>()?;
        let (count, first_seed) = (clubs.len(), MATCH_SEEDS + self.seed_for(format_args!("friendlies")) / 2);
        let pairs = (1..count).flat_map(|gap| (0..count).map(move |home| [home, (home + gap) % count]));
        let pairs = Vec::from_iter(pairs.filter(|[home, away]| count <= MOST_TO_MEET_TWICE || home < away));
        let play = |nth: u64| {
            let (pair, mut statistics) = (pairs[nth as usize], Statistics::default());
            let [home, away] = pair.map(|it| sheets[it].sheet.clone());
            let seed = first_seed + nth;
            let game = Match::start(&Fixture::new(home, away, seed), Runner::Inline);
            let outcome = game.and_then(|game| game.without_players().finish(|tick| statistics.record(tick)));
            let score = outcome.map_err(|source| LabError::Match { seed, source })?.score;
            Ok::<_, LabError>((pair.map(|it| clubs[it]), score, Side::BOTH.map(|it| statistics.side(it).xg as f32)))
        };
        lab.each(pairs.len() as u64, play, |(clubs, goals, xg)| {
            self.learn_from(clubs, goals, xg);
            Ok(())
        })?;
        self.set_target();
        Ok(())
    }
}
