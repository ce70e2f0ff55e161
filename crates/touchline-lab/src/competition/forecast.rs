//! Each team's chance of each place, from playing the rest of a competition many times.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use touchline_text::{decimal, t};

use super::table::table;
use super::{Competition, Kind};
use crate::lab::{Lab, LabError};

/// The tables that are put together from a league's runs.
const MIXTURES: u32 = 4000;
/// Runs are played side by side until a round has about this many matches, which keeps the cores busy.
const MATCHES_AT_ONCE: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The times that the rest has been played to its end.
    pub runs: u32,
    /// The likeliest winner first.
    pub prospects: Vec<TeamForecast>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamForecast {
    pub entrant: usize,
    /// The chance of each of [`Competition::places`], 0–1.
    pub places: Vec<f64>,
    /// In a league, the mean at its end.
    pub points: f64,
}

/// A chance as a whole percentage that never rounds to certainty, or nothing for one that never came up.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => String::new(),
        ..0.5 => "<1".to_owned(),
        99.5.. => ">99".to_owned(),
        share => decimal(share, 0).to_string(),
    }
}

/// What the runs have brought so far.
#[derive(Default)]
struct RunResults {
    runs: u32,
    /// In a league: the scores of each pair, the lower entrant first. There is no home advantage to tell legs apart.
    scores: BTreeMap<[usize; 2], Vec<[u16; 2]>>,
    /// In a cup: each run's place for each entrant.
    places: Vec<Vec<usize>>,
}

impl Competition {
    /// The names of the places, best first. In a cup they are the stages at which a team can go out.
    pub fn places(&self) -> Vec<String> {
        match self.format.kind {
            Kind::League => (1..=self.entrants.len()).map(|place| place.to_string()).collect(),
            Kind::Cup => {
                let stages = (0..self.rounds() / self.format.legs()).rev().map(|stage| self.stage_name(stage));
                [t!("competition-winner").to_owned()].into_iter().chain(stages).collect()
            }
        }
    }

    /// About 2,000 matches, but never so few runs that they say nothing.
    pub fn usual_runs(&self) -> u32 {
        (2000 / self.matches_left().max(1)).clamp(20, 400) as u32
    }

    /// Tells of each match played, with a new forecast if runs have just ended. Its seeds are not the real matches'.
    pub fn forecast(&self, lab: &Lab, runs: u32, mut tell: impl FnMut(Option<Forecast>)) -> Result<(), LabError> {
        let (mut run_results, at_once) =
            (RunResults::default(), MATCHES_AT_ONCE.div_ceil(self.due().len().max(1)) as u32);
        while run_results.runs < runs {
            let branch = |run| Self { seed: self.seed_for(format_args!("forecast {run}")), ..self.clone() };
            let mut branches: Vec<_> = (run_results.runs..runs).take(at_once as usize).map(branch).collect();
            while branches[0].matches_left() > 0 {
                Self::play_a_round_of_each(&mut branches, lab, || tell(None))?;
                if lab.stop.is_requested() {
                    return Ok(());
                }
            }
            branches.iter().for_each(|branch| run_results.add(self, branch));
            tell(Some(run_results.weigh(self)));
        }
        Ok(())
    }

    fn play_a_round_of_each(branches: &mut [Self], lab: &Lab, mut tell: impl FnMut()) -> Result<(), LabError> {
        let due_in = |(run, branch): (usize, &Self)| branch.due().into_iter().map(move |pairing| (run, pairing));
        let (due, mut results) = (Vec::from_iter(branches.iter().enumerate().flat_map(due_in)), Vec::new());
        let play = |nth: u64| {
            let (run, pairing) = due[nth as usize];
            Ok::<_, LabError>(branches[run].prepare_at_once(pairing)?.play()?.result)
        };
        lab.each(due.len() as u64, play, |result| {
            results.push(result);
            tell();
            Ok(())
        })?;
        for ((run, pairing), result) in due.into_iter().zip(results) {
            branches[run].results.insert(pairing.slot, result.into());
        }
        Ok(())
    }
}

impl RunResults {
    fn add(&mut self, now: &Competition, ended: &Competition) {
        self.runs += 1;
        if now.format.kind == Kind::Cup {
            let stages = now.rounds() / now.format.legs();
            let place = |entrant| ended.exit_of(entrant).map_or(0, |stage| stages - stage);
            return self.places.push((0..now.entrants.len()).map(place).collect());
        }
        for (_, result) in ended.results.iter().filter(|(slot, _)| !now.results.contains_key(slot)) {
            let (mut teams, mut score) = (result.teams, result.score());
            if !teams.is_sorted() {
                teams.reverse();
                score.reverse();
            }
            self.scores.entry(teams).or_default().push(score);
        }
    }

    fn weigh(&self, now: &Competition) -> Forecast {
        let (teams, places) = (now.entrants.len(), now.places().len());
        let blank = |entrant| TeamForecast { entrant, places: vec![0.0; places], points: 0.0 };
        let mut prospects: Vec<_> = (0..teams).map(blank).collect();
        for (entrant, &place) in self.places.iter().flat_map(|run| run.iter().enumerate()) {
            prospects[entrant].places[place] += 1.0;
        }
        let endings = if now.format.kind == Kind::Cup { self.runs } else { MIXTURES };
        // A run's matches barely depend on each other, so mixing them across runs gives far more tables than runs.
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(now.seed);
        let played: Vec<_> = now.scores().collect();
        for _ in (0..MIXTURES).filter(|_| now.format.kind == Kind::League) {
            let mut scores = played.clone();
            for (&pair, found) in &self.scores {
                let meetings = found.len() / self.runs as usize;
                scores.extend((0..meetings).filter_map(|_| Some((pair, *found.choose(rng)?))));
            }
            for (place, standing) in table(teams, &scores).into_iter().enumerate() {
                prospects[standing.entrant].places[place] += 1.0;
                prospects[standing.entrant].points += f64::from(standing.points());
            }
        }
        for TeamForecast { places, points, .. } in &mut prospects {
            places.iter_mut().chain([points]).for_each(|sum| *sum /= f64::from(endings));
        }
        let mean_place =
            |prospect: &TeamForecast| (0..).zip(&prospect.places).map(|(nth, p)| f64::from(nth) * p).sum::<f64>();
        prospects.sort_by(|a, b| b.places[0].total_cmp(&a.places[0]).then(mean_place(a).total_cmp(&mean_place(b))));
        Forecast { runs: self.runs, prospects }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::Format;
    use crate::competition::testing::{CUP, LEAGUE, enter, finish_with, result_of};

    fn chances(forecast: &Forecast, entrant: usize) -> &[f64] {
        &forecast.prospects.iter().find(|prospect| prospect.entrant == entrant).unwrap().places
    }

    #[test]
    fn a_leagues_chances_are_those_of_the_scores_found() {
        let mut now = enter(Format { two_legs: true, ..LEAGUE }, 2, 1);
        let first = now.due()[0];
        now.results.insert(first.slot, result_of(first, [1, 0]).into());
        let mut run_results = RunResults::default();
        // The losers of the first match are now at home, and need to win by two.
        for score in [[2, 0], [0, 0], [0, 1], [1, 3]] {
            run_results.add(&now, &finish_with(now.clone(), |_| score));
        }
        let forecast = run_results.weigh(&now);
        assert_eq!(forecast.prospects[0].entrant, first.teams[0]);
        assert!((forecast.prospects[0].places[0] - 0.75).abs() < 0.02, "{forecast:?}");
        assert!((forecast.prospects[0].points - (3.0 + 7.0 / 4.0)).abs() < 0.1, "{forecast:?}");
    }

    #[test]
    fn a_cups_forecast_plays_only_what_is_left_and_each_chance_adds_up() {
        let mut now = enter(CUP, 3, 1);
        let first = now.due()[0];
        now.results.insert(first.slot, result_of(first, [1, 0]).into());
        let (mut matches, mut last) = (0, Forecast::default());
        let tell = |forecast: Option<Forecast>| match forecast {
            Some(forecast) => last = forecast,
            None => matches += 1,
        };
        now.forecast(&Lab::new(None, |_, _| {}).unwrap(), 2, tell).unwrap();
        assert_eq!((matches, last.runs, chances(&last, first.teams[1])), (2, 2, &[0.0, 0.0, 1.0][..]));
        for place in 0..3 {
            assert_eq!((0..3).map(|entrant| chances(&last, entrant)[place]).sum::<f64>(), 1.0);
        }
    }
}
