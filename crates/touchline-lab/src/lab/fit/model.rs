//! Each figure as a straight-line function of the values, and the search for the best values on it.

use std::collections::BTreeMap;

use cmaes::{CMAESOptions, DVector};

use super::goal::Goal;
use super::{FitError, Reading, Round};
use crate::engine::{TunedValue, Tuning};

/// By name.
pub type Values = BTreeMap<String, f64>;

/// The share of its weight that a slope, and a level, keeps for each later round that measures it.
const SLOPES_LAST: f64 = 0.8;
const LEVELS_LAST: f64 = 0.3;
/// A slope within this many squared standard errors of zero is taken to be zero, and others are shrunk by as much.
const LUCK: f64 = 2.5;
/// What it costs, by the square, to move a value as far as it was varied: the model holds only near where it was
/// measured.
const MOVING: f64 = 0.3;
/// The share of the way to the best values that it goes. Slopes that are shrunk would make it overshoot.
const STRIDE: f64 = 0.7;
const LEAST_SPREAD: f64 = 0.05;
const SEARCH_STEP: f64 = 0.03;
const MOST_TRIES: usize = 60_000;

pub struct Model(BTreeMap<String, Line>);

/// One figure.
struct Line {
    goal: Goal,
    /// With every value at the foot of its range.
    base: f64,
    error: f64,
    /// By each value's index, over its whole range.
    slopes: Vec<(usize, f64)>,
}

/// Each value as a share of the way through its range.
pub fn shares(tuning: &Tuning) -> Values {
    let share = |(value, TunedValue { name, range, .. }): (&mut f32, &TunedValue)| {
        ((*name).to_owned(), f64::from((*value - range.start()) / (range.end() - range.start())))
    };
    tuning.clone().values_mut().zip(Tuning::VALUES).map(share).collect()
}

/// Each to a thousandth of its range or finer.
pub fn to_toml(shares: &Values) -> String {
    let line = |TunedValue { name, range, unit, .. }: &TunedValue| {
        let width = range.end() - range.start();
        let (value, places) = (range.start() + width * shares[*name] as f32, (3.0 - width.log10()).ceil() as usize);
        format!("{name} = {value:.places$} # {unit}\n")
    };
    let lines = String::from_iter(Tuning::VALUES.iter().map(line));
    format!("# Written by the fitter. `engine::Tuning` says what each value is.\n{lines}")
}

/// In the order of [`Tuning::VALUES`]. One that an old round lacks is taken from `otherwise`.
fn in_order(shares: &Values, otherwise: &Values) -> Vec<f64> {
    Vec::from_iter(Tuning::VALUES.iter().map(|it| *shares.get(it.name).unwrap_or(&otherwise[it.name])))
}

impl Model {
    pub fn new(rounds: &[Round]) -> Self {
        let mut by_figure = BTreeMap::<&str, Vec<(&Round, &Reading)>>::new();
        for round in rounds.iter().rev() {
            round.readings.iter().for_each(|it| by_figure.entry(&it.figure).or_default().push((round, it)));
        }
        let line = |(figure, readings): (&str, Vec<_>)| {
            (figure.to_owned(), Line::new(&readings, &rounds[rounds.len() - 1].values))
        };
        Self(by_figure.into_iter().map(line).collect())
    }

    pub fn expected(&self, figure: &str, shares: &Values) -> f64 {
        self.0[figure].at(&in_order(shares, shares))
    }

    pub fn loss(&self, shares: &Values) -> f64 {
        self.loss_at(&in_order(shares, shares))
    }

    fn loss_at(&self, shares: &[f64]) -> f64 {
        self.0.values().map(|line| line.goal.cost(line.at(shares), line.error)).sum()
    }

    /// The best that it can find near `start` by moving the values of these groups.
    pub fn best(&self, groups: &[&str], start: &Values, spread: f64) -> Result<Values, FitError> {
        let start = in_order(start, start);
        let free = Vec::from_iter((0..start.len()).filter(|&nth| groups.contains(&Tuning::VALUES[nth].group)));
        let moved = |steps: &DVector<f64>| {
            let mut shares = start.clone();
            free.iter().zip(steps).for_each(|(&nth, step)| shares[nth] = (shares[nth] + step).clamp(0.0, 1.0));
            shares
        };
        let cost = |steps: &DVector<f64>| {
            self.loss_at(&moved(steps)) + MOVING * steps.norm_squared() / spread.max(LEAST_SPREAD).powi(2)
        };
        let options = CMAESOptions::new(vec![0.0; free.len()], SEARCH_STEP).seed(1).tol_fun(1e-3);
        let search = options.max_function_evals(MOST_TRIES).build(cost);
        let found = search.map_err(|error| FitError::Search(format!("{error:?}")))?.run();
        let names = Tuning::VALUES.iter().map(|value| value.name.to_owned());
        Ok(names.zip(moved(&(found.final_mean * STRIDE))).collect())
    }
}

impl Line {
    /// From its readings, the latest first.
    fn new(readings: &[(&Round, &Reading)], latest: &Values) -> Self {
        let slope = |(nth, value): (usize, &TunedValue)| {
            let measured = readings.iter().filter_map(|(round, reading)| {
                Some((reading.effects.get(value.name)? / round.spread, reading.error / round.spread))
            });
            let (slope, error) = pooled(measured, SLOPES_LAST);
            let kept = 1.0 - LUCK * (error / slope).powi(2);
            (kept > 0.0).then_some((nth, slope * kept))
        };
        let slopes = Tuning::VALUES.iter().enumerate().filter_map(slope).collect();
        let line = Self { goal: readings[0].1.goal, base: 0.0, error: 0.0, slopes };
        // A level that is further from the latest than luck explains was measured on another engine, or too far off.
        let base = |(round, reading): &(&Round, &Reading)| reading.level - line.at(&in_order(&round.values, latest));
        let bases = readings.iter().map(|it| (base(it), it.1.error.max((base(it) - base(&readings[0])).abs() / 2.0)));
        let (base, error) = pooled(bases, LEVELS_LAST);
        Self { base, error, ..line }
    }

    fn at(&self, shares: &[f64]) -> f64 {
        self.base + self.slopes.iter().map(|&(nth, slope)| slope * shares[nth]).sum::<f64>()
    }
}

/// The mean of estimates and its standard error, each weighed by its precision and by `lasting` for each before it.
fn pooled(estimates: impl Iterator<Item = (f64, f64)>, lasting: f64) -> (f64, f64) {
    let (mut age, mut weights, mut sum, mut variance) = (1.0, 0.0, 0.0, 0.0);
    for (value, error) in estimates {
        let weight = age / (error * error);
        (weights, sum, variance) = (weights + weight, sum + weight * value, variance + (weight * error).powi(2));
        age *= lasting;
    }
    (sum / weights, variance.sqrt() / weights)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A figure of 10 that should be 0, which `reflex` and `back_line` raise and `settling` seems to by luck.
    fn round(held_out: bool) -> Round {
        let effects = [("reflex", 5.0), ("back_line", 5.0), ("settling", 0.1)].map(|(name, by)| (name.to_owned(), by));
        let goal = Goal { held_out, ..Goal::between(0.0, 0.0, 0.5) };
        let reading = Reading { figure: "x".to_owned(), goal, level: 10.0, effects: effects.into(), error: 0.1 };
        let values = Tuning::VALUES.iter().map(|value| (value.name.to_owned(), 0.5)).collect();
        Round { step: String::new(), values, spread: 0.1, readings: vec![reading] }
    }

    fn moved(round: Round) -> Vec<(String, f64)> {
        let start = round.values.clone();
        let best = Model::new(&[round]).best(&["contests"], &start, 0.05).unwrap();
        Vec::from_iter(best.into_iter().filter(|(_, share)| (share - 0.5).abs() > 0.01))
    }

    #[test]
    fn only_a_value_of_the_step_that_clearly_helps_is_moved() {
        let [(name, share)] = &moved(round(false))[..] else { panic!("{:?}", moved(round(false))) };
        assert!(name == "reflex" && (0.3..0.4).contains(share), "{name} {share}");
    }

    #[test]
    fn a_figure_that_is_held_out_moves_nothing() {
        assert_eq!(moved(round(true)), []);
    }

    #[test]
    fn the_file_is_as_the_fitter_writes_it() {
        let written: Tuning = toml::from_str(&to_toml(&shares(Tuning::fitted()))).unwrap();
        assert_eq!(written, **Tuning::fitted());
    }
}
