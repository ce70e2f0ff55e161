//! The matches of a round, and the goals that their figures are held to.

use std::collections::BTreeMap;

use nalgebra::DMatrix;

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
use crate::lab::{Check, Entrants, Figure, Lab, LabError, Measured, Realism, balance};

/// Figures that show whether the fit carries over to what it was not told of.
const HELD_OUT: [&str; 5] =
    ["draws_pct", "shots_on_target", "passes_from_wings_pct", "moves_forward_pct", "chains_of_10_plus_pct"];
/// The per cent of real goals that each scores, as in `data/realism.csv`.
const SCORERS: [(&str, f64); 3] = [("forwards", 56.0), ("midfielders", 32.0), ("defenders", 12.0)];
/// The expected goals of a match. Squads that users make differ more than these, so it is well inside the band.
const CHANCES: (f64, f64) = (2.7, 2.9);
/// The tolerance of a figure that has no band, as a share of it.
const LOOSELY: f64 = 0.25;
/// The points of wins less losses that a goal a match is worth.
const POINTS_A_GOAL: f64 = 42.0;
/// Wins are too noisy to fit to, so they are judged from goals, and by this share from expected goals.
const FROM_CHANCES: f64 = 0.6;

/// Generated squads. Half are of mixed strength; a quarter are at full strength, and the rest also have one shape.
pub fn football(lab: &Lab, design: &Design) -> Result<Vec<Reading>, FitError> {
    // The formations take turns by seed, so the kind of squad must not.
    let (kind, reference) = (|nth: u64| design.seed(nth) / 36 % 4, Reference::new());
    let is_mixed = |nth: &usize| kind(*nth as u64) % 2 == 1;
    let play = |nth| {
        let seed = design.seed(nth);
        let fixture = match kind(nth) {
            0 => with_one_shape(Entrants::Generated.fixture(seed)?)?,
            2 => Entrants::Generated.fixture(seed)?,
            _ => Entrants::Mixed.fixture(seed)?,
        };
        let played = Measured::play(Match::tuned(&fixture, design.tuning(nth)));
        let (measured, kicks) = played.map_err(|source| LabError::Match { seed, source })?;
        let chains = reference.differences(&kicks, seed);
        Ok(Played { measured, chances: kicks.chances, sums: Sums::of(&chains), chains })
    };
    let played = all(lab, design, play)?;
    let whitening = chains::whitening(&Vec::from_iter(played.iter().map(|it| &it.chains))).ok_or(FitError::NoChains)?;
    Ok(design.read(|matches| {
        let (mixed, full): (Vec<_>, Vec<_>) = matches.iter().copied().partition(is_mixed);
        let sums =
            mixed.iter().fold(Sums::of(&DMatrix::zeros(whitening.nrows(), 0)), |sum, &nth| sum.plus(&played[nth].sums));
        let [mixed, full] = [mixed, full].map(|matches| {
            let mut total = Measured::default();
            matches.iter().for_each(|&nth| total += &played[nth].measured);
            total
        });
        let mut found = Vec::from_iter(Realism::of(&mixed).finer.into_iter().filter_map(measurement));
        for (squads, total) in [("mixed", &mixed), ("full", &full)] {
            let totals = Realism::of(total).readings.into_iter().filter_map(measurement);
            found.extend(totals.map(|(name, goal, value)| (format!("{squads} squads: {name}"), goal, value)));
        }
        let by_role =
            [0, 1, 2].map(|role| matches.iter().map(|&nth| f64::from(played[nth].chances[role])).sum::<f64>());
        // Goals are few, and chances show much sooner what a value does to them.
        let chances = by_role.iter().sum::<f64>() / matches.len() as f64;
        found.push(("expected_goals".to_owned(), Goal::between(CHANCES.0, CHANCES.1, 0.04), Some(chances)));
        found.extend(SCORERS.into_iter().zip(by_role).map(|((name, real), chances)| {
            let share = 100.0 * chances / by_role.iter().sum::<f64>();
            (format!("expected_goals_by_{name}_pct"), Goal::between(real, real, LOOSELY * real), Some(share))
        }));
        found.extend(reference.measurements(&sums, &whitening));
        found
    }))
}

struct Played {
    measured: Measured,
    /// The expected goals of each of [`SCORERS`].
    chances: [f32; 3],
    chains: DMatrix<f64>,
    sums: Sums,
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
        // A role's goals are fitted through its chances.
        _ if figure.figure.starts_with("goals_by") => return None,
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
