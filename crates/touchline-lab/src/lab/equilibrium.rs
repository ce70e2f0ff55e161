//! The Nash equilibrium of a zero-sum game, by linear programming.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

/// A smaller share is the solver's rounding.
const NEGLIGIBLE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    /// How often to choose each row, and each column. Each adds up to 1.
    pub mixes: [Vec<f64>; 2],
    /// What the chooser of rows gains on average, whatever the other does.
    pub value: f64,
}

impl Equilibrium {
    /// `payoffs[row][column]` is what the chooser of rows gains and the other loses. `None` if there are none.
    pub fn of(payoffs: &[Vec<f64>]) -> Option<Self> {
        let columns = payoffs.first()?.len();
        let theirs: Vec<Vec<_>> = (0..columns).map(|column| payoffs.iter().map(|row| -row[column]).collect()).collect();
        let ((rows, value), (columns, _)) = (safest_mix(payoffs)?, safest_mix(&theirs)?);
        Some(Self { mixes: [rows, columns], value })
    }
}

/// The mix of rows whose worst column is best, and what it gains there.
fn safest_mix(payoffs: &[Vec<f64>]) -> Option<(Vec<f64>, f64)> {
    let range = payoffs.iter().flatten().map(|payoff| payoff.abs()).reduce(f64::max)? + 1.0;
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let worst = problem.add_var(1.0, (-range, range));
    let shares: Vec<_> = payoffs.iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    problem.add_constraint(shares.iter().map(|&share| (share, 1.0)), ComparisonOp::Eq, 1.0);
    for column in 0..payoffs.first()?.len() {
        let gain = shares.iter().zip(payoffs).map(|(&share, row)| (share, row[column]));
        problem.add_constraint([(worst, -1.0)].into_iter().chain(gain), ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let tidy = |share: f64| if share < NEGLIGIBLE { 0.0 } else { share };
    Some((shares.iter().map(|&share| tidy(solution.var_value(share))).collect(), solution.var_value(worst)))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[track_caller]
    fn assert_solved(payoffs: &[&[f64]], rows: &[f64], columns: &[f64], value: f64) {
        let found = Equilibrium::of(&Vec::from_iter(payoffs.iter().map(|row| row.to_vec()))).unwrap();
        let (figures, known) = ([found.mixes.concat(), vec![found.value]].concat(), [rows, columns, &[value]].concat());
        assert!(
            figures.len() == known.len() && figures.iter().zip(known).all(|(a, b)| (a - b).abs() < 1e-9),
            "{found:?}"
        );
    }

    #[test]
    fn games_with_known_answers() {
        let third = [1.0 / 3.0; 3];
        // Matching pennies; rock, paper, scissors; odds and evens; a saddle point; a choice for one side only.
        assert_solved(&[&[1.0, -1.0], &[-1.0, 1.0]], &[0.5, 0.5], &[0.5, 0.5], 0.0);
        assert_solved(&[&[0.0, -1.0, 1.0], &[1.0, 0.0, -1.0], &[-1.0, 1.0, 0.0]], &third, &third, 0.0);
        let odds = [7.0 / 12.0, 5.0 / 12.0];
        assert_solved(&[&[-2.0, 3.0], &[3.0, -4.0]], &odds, &odds, 1.0 / 12.0);
        assert_solved(
            &[&[4.0, 1.0, -3.0], &[3.0, 2.0, 5.0], &[0.0, 1.0, 6.0]],
            &[0.0, 1.0, 0.0],
            &[0.0, 1.0, 0.0],
            2.0,
        );
        assert_solved(&[&[-5.0, -9.0, 2.0]], &[1.0], &[0.0, 1.0, 0.0], -9.0);
        assert_eq!([Equilibrium::of(&[]), Equilibrium::of(&[vec![]])], [None, None]);
    }

    #[test]
    fn neither_side_gains_by_leaving_it_even_among_ties() {
        let rng = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        for game in 0..500 {
            let (rows, columns, reach) = (rng.random_range(1..8), rng.random_range(1..8), [0, 1, 100][game % 3]);
            let mut row = |_| Vec::from_iter((0..columns).map(|_| f64::from(rng.random_range(-reach..=reach))));
            let payoffs: Vec<_> = (0..rows).map(&mut row).collect();
            let Equilibrium { mixes: [ours, theirs], value } = Equilibrium::of(&payoffs).unwrap();
            let of_row = |row: usize| (0..columns).map(|column| payoffs[row][column] * theirs[column]).sum::<f64>();
            let of_column = |column: usize| (0..rows).map(|row| payoffs[row][column] * ours[row]).sum::<f64>();
            assert!((0..rows).all(|row| of_row(row) <= value + 1e-6), "{payoffs:?}");
            assert!((0..columns).all(|column| of_column(column) >= value - 1e-6), "{payoffs:?}");
        }
    }
}
