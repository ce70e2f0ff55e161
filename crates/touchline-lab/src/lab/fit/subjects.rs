//! The matches of a round, and the goals that their figures are held to.

use std::collections::BTreeMap;

use super::chains::{self, Reference, Sums};
use super::design::{Design, Measurement};
use super::goal::{FAR, Goal};
use super::{FitError, Reading};
use crate::analysis::Observed;
use crate::club::TeamSheet;
use crate::engine::{Fixture, Match};
use crate::lab::balance::metric::{CHANCES_LEAD, GOALS_LEAD};
use crate::lab::balance::pairings::Pairing;
use crate::lab::balance::stats::PairingStats;
use crate::lab::balance::verdict::{Finding, Measure, Target};
use crate::lab::realism::kicks::Kicks;
use crate::lab::{Check, Entrants, Figure, Lab, LabError, Measured, Realism, balance};

/// Figures that show whether the fit carries over to what it was not told of.
const HELD_OUT: [&str; 5] =
    ["draws_pct", "shots_on_target", "passes_from_wings_pct", "moves_forward_pct", "chains_of_10_plus_pct"];
/// The per cent of real goals that each scores, as in `data/realism.csv`.
const SCORERS: [(&str, f64); 3] = [("forwards", 56.0), ("midfielders", 32.0), ("defenders", 12.0)];
/// The expected goals of a match. The goals are about a tenth fewer, and weak squads score less than full ones.
const MIXED_CHANCES: (f64, f64) = (2.65, 2.8);
const FULL_CHANCES: (f64, f64) = (2.85, 3.05);
/// The tolerance of a figure that has no band, as a share of it.
const LOOSELY: f64 = 0.25;
/// The points of wins less losses that a goal a match is worth.
const POINTS_A_GOAL: f64 = 42.0;
/// Wins are too noisy to fit to, so they are judged from goals, and by this share from expected goals.
const FROM_CHANCES: f64 = 0.6;

/// Squads of mixed strength, with one shape: the totals, the finer figures and the chains.
pub fn mixed_squads(lab: &Lab, design: &Design) -> Result<Vec<Reading>, FitError> {
    let reference = Reference::new();
    let played = all(lab, design, |nth| {
        let seed = design.seed(nth);
        let (played, kicks) = Played::new(&with_one_shape(Entrants::Mixed.fixture(seed)?)?, design, nth)?;
        let chains = reference.differences(&kicks, seed);
        Ok((played, (Sums::of(&chains), chains)))
    })?;
    let (played, (sums, chains)): (Vec<_>, (Vec<_>, Vec<_>)) = played.into_iter().unzip();
    let whitening = chains::whitening(&chains).ok_or(FitError::NoChains)?;
    Ok(design.read(|matches| {
        let total = Played::total(&played, matches);
        let sums = matches[1..].iter().fold(sums[matches[0]].clone(), |sum, &nth| sum.plus(&sums[nth]));
        let finer = Realism::of(&total.measured).finer.into_iter().filter_map(measurement);
        let totals = total.measurements("mixed", MIXED_CHANCES, matches.len());
        Vec::from_iter(totals.chain(finer).chain(reference.measurements(&sums, &whitening)))
    }))
}

/// Squads at full strength, with their places with the ball: the totals.
pub fn full_squads(lab: &Lab, design: &Design) -> Result<Vec<Reading>, LabError> {
    let played =
        all(lab, design, |nth| Ok(Played::new(&Entrants::Generated.fixture(design.seed(nth))?, design, nth)?.0))?;
    Ok(design
        .read(|matches| Played::total(&played, matches).measurements("full", FULL_CHANCES, matches.len()).collect()))
}

/// One match, or the sum of some.
#[derive(Default)]
struct Played {
    measured: Measured,
    /// The expected goals of each of [`SCORERS`].
    chances: [f64; 3],
}

impl Played {
    fn new(fixture: &Fixture, design: &Design, nth: u64) -> Result<(Self, Kicks), LabError> {
        let played = Measured::play(Match::tuned(fixture, design.tuning(nth)));
        let (measured, kicks) = played.map_err(|source| LabError::Match { seed: fixture.seed, source })?;
        Ok((Self { measured, chances: kicks.chances.map(f64::from) }, kicks))
    }

    fn total(played: &[Self], matches: &[usize]) -> Self {
        let mut total = Self::default();
        for one in matches.iter().map(|&nth| &played[nth]) {
            total.measured += &one.measured;
            total.chances.iter_mut().zip(one.chances).for_each(|(sum, more)| *sum += more);
        }
        total
    }

    fn measurements(
        &self,
        squads: &str,
        (least, most): (f64, f64),
        matches: usize,
    ) -> impl Iterator<Item = Measurement> {
        let all = self.chances.iter().sum::<f64>();
        // Goals are few, and chances show much sooner what a value does to them.
        let chances = ("expected_goals".to_owned(), Goal::between(least, most, 0.05), Some(all / matches as f64));
        let by_role = SCORERS.into_iter().zip(self.chances).map(move |((name, real), his)| {
            (format!("expected_goals_by_{name}_pct"), Goal::between(real, real, 0.4 * real), Some(100.0 * his / all))
        });
        let totals = Realism::of(&self.measured).readings.into_iter().filter_map(measurement);
        totals
            .chain([chances])
            .chain(by_role)
            .map(move |(name, goal, value)| (format!("{squads} squads: {name}"), goal, value))
    }
}

fn with_one_shape(fixture: Fixture) -> Result<Fixture, LabError> {
    let [home, away] = fixture.sheets.map(|sheet| {
        let mut team = sheet.team().clone();
        team.tactics[0].player_orders.clear();
        TeamSheet::new(&team, None)
    });
    Ok(Fixture::new(home?, away?, fixture.seed))
}

fn measurement(figure: Figure) -> Option<Measurement> {
    let goal = match (figure.band(), figure.real) {
        // Real sides differ in style as well as strength, so squads with no orders need not reach this one.
        (Some((low, high)), _) if figure.figure == "pass_share_sd" => Goal::between(low, high, 1.0),
        (Some((low, high)), _) => Goal::inside(low, high),
        // A role's goals are fitted through its chances, and own goals are too few to fit to.
        _ if figure.figure.starts_with("goals_by") || figure.figure.starts_with("own_goals") => return None,
        (None, real) => Goal::between(real?, real?, LOOSELY * real?),
    };
    let goal = Goal { held_out: HELD_OUT.contains(&&*figure.figure), ..goal };
    Some((figure.figure, goal, figure.measured))
}

/// The pairings of a balance check whose names hold any of the texts of `only`.
pub fn balance(lab: &Lab, design: &Design, check: &str, only: &[&str]) -> Result<Vec<Reading>, LabError> {
    let Some(check) = Check::named(check) else { return Ok(Vec::new()) };
    let (mut played, mut readings) = (BTreeMap::<String, Vec<[Observed; 2]>>::new(), Vec::new());
    for pairing in check.picked(only) {
        let baseline = pairing.baseline.as_deref().filter(|_| pairing.needs_its_baseline());
        for one in baseline.into_iter().chain([&pairing]) {
            if !played.contains_key(&one.name) {
                let play = |nth| balance::observe(one, design.seed(nth), design.tuning(nth));
                played.insert(one.name.clone(), all(lab, design, play)?);
            }
        }
        let mut metrics = Vec::from_iter(pairing.metrics().chain([CHANCES_LEAD, GOALS_LEAD]));
        metrics.sort_by_key(|metric| metric.key());
        metrics.dedup_by_key(|metric| metric.key());
        readings.extend(design.read(|matches| {
            let stats = |one: &Pairing| {
                let mut stats = PairingStats::default();
                matches.iter().map(|&nth| &played[&one.name][nth]).for_each(|[us, them]| stats.add(us, them, &metrics));
                stats
            };
            let (ours, shrinking) = (stats(&pairing), (matches.len() as f64 / f64::from(check.matches)).sqrt());
            let row = ours.judge(&pairing, &baseline.map(stats).unwrap_or_default());
            let [chances, goals] = [CHANCES_LEAD, GOALS_LEAD].map(|metric| ours.mean(metric).estimate().value);
            let lead = POINTS_A_GOAL * (FROM_CHANCES * chances + (1.0 - FROM_CHANCES) * goals);
            let measurement = |Finding { measure, estimate, target, .. }| {
                let value = if matches!(measure, Measure::Lead) { lead } else { estimate.value };
                let goal = goal_for(target, estimate.margin() * shrinking);
                (format!("{}: {measure}", row.pairing), goal, Some(value).filter(|value| value.is_finite()))
            };
            row.findings.iter().copied().map(measurement).collect()
        }));
    }
    Ok(readings)
}

/// With room to spare. `margin` is how far the figure's interval reaches when the check is run in full.
fn goal_for(target: Target, margin: f64) -> Goal {
    let room = |limit: f64| (0.07 * limit.abs()).max(margin / 2.0);
    match target {
        Target::Above(least) | Target::AtLeast(least) => Goal::between(least + 2.0 * room(least), FAR, room(least)),
        Target::Below(most) | Target::AtMost(most) => Goal::between(-FAR, most - 2.0 * room(most), room(most)),
        Target::Between(low, high) => Goal::inside(low, high),
        Target::Within(reach) => Goal::inside(-reach, reach),
        Target::Up => Goal::between(3.0 * margin, FAR, margin),
        Target::Down => Goal::between(-FAR, -3.0 * margin, margin),
    }
}

fn all<T: Send>(
    lab: &Lab,
    design: &Design,
    play: impl Fn(u64) -> Result<T, LabError> + Sync,
) -> Result<Vec<T>, LabError> {
    let mut played = Vec::new();
    lab.each(design.matches, play, |one| {
        played.push(one);
        Ok(())
    })?;
    Ok(played)
}
