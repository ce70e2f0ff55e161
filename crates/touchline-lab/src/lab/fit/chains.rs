//! The shape of each passing move, measured as `data/chains.csv` says that the real ones were.

use distrs::Normal;
use glam::{Vec2, vec2};
use nalgebra::{DMatrix, DVector};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use serde::Deserialize;

use super::design::Measurement;
use super::goal::Goal;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH, PENALTY_AREA_HALF_WIDTH};
use crate::lab::realism::kicks::{Kick, KickKind, Kicks, Post};
use crate::lab::realism::means::{deviation, mean};

const REAL: &str = include_str!("../../../data/chains.csv");
/// A difference of this many deviations costs about 1.
const TOLERANCE: f64 = 0.07;
/// A feature counts as at most this many deviations from its mean.
const FURTHEST: f64 = 4.0;
/// The share that is added to each variance, as some measures are nearly sums of others.
const RIDGE: f64 = 0.01;
/// The deviations of the blur that hides a provider's precision, in metres and seconds.
const BLUR: (f32, f32) = (1.5, 0.4);
const SHORTEST_WAIT: f32 = 0.2;

/// A line of the file: the mean of a feature, or of its square, over the chains of one kind. The others count as 0.
#[derive(Deserialize)]
struct Real {
    by: String,
    from: f32,
    to: f32,
    feature: String,
    centre: f64,
    deviation: f64,
    power: i32,
    mean: f64,
}

/// Compares our chains with the real ones.
pub struct Reference(Vec<Real>);

impl Reference {
    pub fn new() -> Self {
        let file = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(REAL.as_bytes());
        Self(file.into_deserialize().flatten().collect())
    }

    /// A column for each chain of a match: by how much each of its measures is over the real mean.
    pub fn differences(&self, kicks: &Kicks, seed: u64) -> DMatrix<f64> {
        let rng = &mut Rng::seed_from_u64(seed);
        let chains =
            Vec::from_iter(kicks.open_play().filter(|chain| chain.len() >= 3).map(|chain| features(chain, rng)));
        DMatrix::from_fn(self.0.len(), chains.len(), |row, column| {
            let its = |name: &str| chains[column].iter().find(|it| it.0 == name).map_or(f32::NAN, |it| it.1);
            let real = &self.0[row];
            let value = ((f64::from(its(&real.feature)) - real.centre) / real.deviation).clamp(-FURTHEST, FURTHEST);
            let is_one = (real.from..real.to).contains(&its(&real.by));
            (if is_one { value.powi(real.power) } else { 0.0 }) - real.mean
        })
    }

    pub fn measurements(&self, sums: &Sums, whitening: &DMatrix<f64>) -> Vec<Measurement> {
        let measurement = |(Real { by, from, to, feature, power, .. }, &difference): (&Real, &f64)| {
            let name = format!("chains with {by} {from} to {to}: {feature}^{power}");
            (name, Goal::between(0.0, 0.0, TOLERANCE), Some(difference).filter(|it| it.is_finite()))
        };
        self.0.iter().zip(&(whitening * &sums.differences / sums.chains)).map(measurement).collect()
    }
}

/// Over the chains of some matches.
#[derive(Clone)]
pub struct Sums {
    chains: f64,
    differences: DVector<f64>,
}

impl Sums {
    pub fn of(differences: &DMatrix<f64>) -> Self {
        Self { chains: differences.ncols() as f64, differences: differences.column_sum() }
    }

    pub fn plus(self, other: &Self) -> Self {
        Self { chains: self.chains + other.chains, differences: self.differences + &other.differences }
    }
}

/// Turns each measure into what the earlier ones do not explain of it, in its own deviations. Otherwise one fault
/// would count many times over, and a small one that never happens in real football would not count at all.
pub fn whitening(matches: &[DMatrix<f64>]) -> Option<DMatrix<f64>> {
    let chains = matches.iter().map(|it| it.ncols() as f64).sum::<f64>();
    let mean = matches.iter().map(|it| it.column_sum() / chains).reduce(|sum, more| sum + more)?;
    let mut covariance = matches.iter().fold(-&mean * mean.transpose(), |sum, it| sum + it * it.transpose() / chains);
    covariance.set_diagonal(&(covariance.diagonal() * (1.0 + RIDGE)));
    covariance.cholesky()?.l().try_inverse()
}

fn features(chain: &[Kick], rng: &mut Rng) -> [(&'static str, f32); 22] {
    let mut blur = |deviation: f32| Normal::ppf(rng.random_range(1e-9..1.0), 0.0, deviation.into()) as f32;
    let corner = vec2(HALF_LENGTH, HALF_WIDTH);
    let spots =
        Vec::from_iter(chain.iter().map(|it| (it.at + vec2(blur(BLUR.0), blur(BLUR.0))).clamp(-corner, corner)));
    let times = Vec::from_iter(chain.iter().map(|kick| chain[0].seconds_to(kick) + blur(BLUR.1)));
    let waits = times.array_windows().map(|[from, to]| (to - from).max(SHORTEST_WAIT));
    let steps: Vec<Vec2> = spots.array_windows().map(|[from, to]| to - from).collect();
    let (lengths, across) = (steps.iter().map(|step| step.length()), spots.iter().map(|spot| spot.y));
    let is_new = |nth: usize| chain[..nth].iter().all(|earlier| earlier.player != chain[nth].player);
    [
        ("kicks", chain.len() as f32),
        ("move_s", mean(waits.clone())),
        ("quickest_move_s", least(waits.clone())),
        ("start_x", spots[0].x),
        ("mean_x", mean(spots.iter().map(|spot| spot.x))),
        ("least_x", least(spots.iter().map(|spot| spot.x))),
        ("width", mean(across.clone().map(f32::abs))),
        ("wing_share", share(across.clone().map(|y| y.abs() > PENALTY_AREA_HALF_WIDTH))),
        ("range_across", -least(across.clone().map(|y| -y)) - least(across)),
        ("move_m", mean(lengths.clone())),
        ("move_spread_m", deviation(lengths.clone())),
        ("shortest_move_m", least(lengths.clone())),
        ("longest_move_m", -least(lengths.clone().map(|length| -length))),
        ("forward_share", share(steps.iter().map(|step| step.x > step.y.abs()))),
        ("backward_share", share(steps.iter().map(|step| -step.x > step.y.abs()))),
        ("gain_a_move_m", mean(steps.iter().map(|step| step.x))),
        ("ball_speed", mean(lengths) / mean(waits)),
        ("turn_deg", mean(steps.array_windows().map(|[a, b]| a.perp_dot(*b).abs().atan2(a.dot(*b)).to_degrees()))),
        ("return_share", share(chain.array_windows().map(|[a, _, c]| a.player == c.player))),
        ("players_a_kick", share((0..chain.len()).map(is_new))),
        ("keeper_share", share(chain.iter().map(|kick| kick.post == Post::Keeper))),
        ("ends_in_a_shot", share(chain.last().map(|kick| kick.kind == KickKind::Shot))),
    ]
}

fn share(tests: impl IntoIterator<Item = bool>) -> f32 {
    mean(tests.into_iter().map(f32::from))
}

fn least(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MAX, f32::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Match, Runner};
    use crate::lab::{Entrants, Measured};

    #[test]
    fn every_line_of_the_file_is_measured() {
        let game = Match::start(&Entrants::Mixed.fixture(1).unwrap(), Runner::Inline).unwrap();
        let differences = Reference::new().differences(&Measured::play(game).unwrap().1, 1);
        assert_eq!(differences.nrows(), REAL.lines().filter(|line| !line.starts_with('#')).count() - 1);
        assert!(differences.row_iter().all(|row| row.sum().is_finite() && row.min() < row.max()));
    }

    #[test]
    fn a_fault_that_two_measures_share_counts_once() {
        let chains = DMatrix::from_row_slice(2, 4, &[1.0, -1.0, 1.0, -1.0, 1.2, -0.8, 0.8, -1.2]);
        let whitening = whitening(&[chains]).unwrap();
        let [shared, odd] = [1.0, -1.0].map(|second| &whitening * nalgebra::dvector![1.0, second]);
        assert!((shared.norm() - 1.0).abs() < 0.02 && odd.norm() > 5.0, "{shared} {odd}");
    }
}
