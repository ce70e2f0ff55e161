//! Thompson sampling over several questions at once.
//!
//! A match's merit is taken to be the sum of what each of its answers is worth, plus luck. So one match
//! tells something about every question, where trying whole tactics one by one would need thousands.

use distrs::Normal;
use rand::{Rng, RngExt};

/// The standard deviation of a match's merit, in goals.
const LUCK: f64 = 1.1;
/// Passes over the questions when fitting; they are nearly independent, so few are needed.
const SWEEPS: usize = 12;
/// By how many standard errors an answer must beat the first, which is to change nothing.
const MARGIN: f64 = 0.75;

#[derive(Clone, Copy, Debug)]
struct Posterior {
    worth: f64,
    /// The matches that gave this answer.
    trials: f64,
    /// How many matches' weight the expectation that it is worth nothing has.
    scepticism: f64,
}

impl Posterior {
    fn variance(self) -> f64 {
        LUCK * LUCK / (self.trials + self.scepticism)
    }
}

pub struct Bandit {
    /// By question, and then by answer.
    posteriors: Vec<Vec<Posterior>>,
    /// Each match's answers, and its merit.
    seen: Vec<(Vec<usize>, f64)>,
}

impl Bandit {
    /// `doubts` has, for each answer to each question, about how many goals it could be worth either way.
    pub fn new(doubts: Vec<Vec<f64>>) -> Self {
        let posterior = |doubt: f64| Posterior { worth: 0.0, trials: 0.0, scepticism: (LUCK / doubt).powi(2) };
        Self {
            posteriors: doubts.into_iter().map(|all| all.into_iter().map(posterior).collect()).collect(),
            seen: Vec::new(),
        }
    }

    /// An answer to each question, each as often as it may be the best.
    pub fn choose(&self, rng: &mut impl Rng) -> Vec<usize> {
        let mut guess = |posterior: &Posterior| {
            Normal::ppf(rng.random_range(1e-9..1.0 - 1e-9), posterior.worth, posterior.variance().sqrt())
        };
        self.posteriors.iter().map(|answers| highest(answers.iter().map(&mut guess))).collect()
    }

    pub fn best(&self) -> Vec<usize> {
        let choose = |answers: &Vec<Posterior>| {
            let margin = |posterior: &Posterior| MARGIN * (posterior.variance() + answers[0].variance()).sqrt();
            let others = answers[1..].iter().map(|posterior| posterior.worth - margin(posterior));
            highest([answers[0].worth].into_iter().chain(others))
        };
        self.posteriors.iter().map(choose).collect()
    }

    /// In goals a match, over changing nothing.
    pub fn worth(&self, question: usize, answer: usize) -> f64 {
        self.posteriors[question][answer].worth - self.posteriors[question][0].worth
    }

    /// Fits each question in turn to what the others leave unexplained.
    pub fn learn(&mut self, matches: impl Iterator<Item = (Vec<usize>, f64)>) {
        for (answers, merit) in matches {
            self.posteriors.iter_mut().zip(&answers).for_each(|(posteriors, &answer)| posteriors[answer].trials += 1.0);
            self.seen.push((answers, merit));
        }
        let explained =
            |answers: &[usize]| answers.iter().zip(&self.posteriors).map(|(&at, all)| all[at].worth).sum::<f64>();
        let mut residuals: Vec<f64> = self.seen.iter().map(|(answers, merit)| merit - explained(answers)).collect();
        for question in (0..self.posteriors.len()).cycle().take(SWEEPS * self.posteriors.len()) {
            let posteriors = &mut self.posteriors[question];
            let mut sums = vec![0.0; posteriors.len()];
            for ((answers, _), residual) in self.seen.iter().zip(&mut residuals) {
                *residual += posteriors[answers[question]].worth;
                sums[answers[question]] += *residual;
            }
            // The level that all the answers share. An answer that is tried often must not drag it along.
            let weight = |posterior: &Posterior| posterior.scepticism / (posterior.trials + posterior.scepticism);
            let level = posteriors.iter().zip(&sums).map(|(posterior, sum)| weight(posterior) * sum).sum::<f64>()
                / posteriors
                    .iter()
                    .map(|posterior| weight(posterior) * posterior.trials)
                    .sum::<f64>()
                    .max(f64::MIN_POSITIVE);
            for (posterior, sum) in posteriors.iter_mut().zip(sums) {
                posterior.worth = (sum - level * posterior.trials) / (posterior.trials + posterior.scepticism);
            }
            let fitted = self.seen.iter().map(|(answers, _)| posteriors[answers[question]].worth);
            residuals.iter_mut().zip(fitted).for_each(|(residual, worth)| *residual -= worth);
        }
    }
}

/// The place of the first highest.
fn highest(values: impl Iterator<Item = f64>) -> usize {
    values.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0, |best| best.0)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn it_finds_what_helps_through_the_noise_and_mostly_leaves_the_rest() {
        let worths = [[0.0, -0.5, 0.5], [0.0, -0.4, -0.6], [0.0, 0.45, 0.0], [0.0; 3]];
        let found = (0..40).map(|seed| {
            let rng = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut bandit = Bandit::new(vec![vec![0.3; 3]; 4]);
            for _ in 0..12 {
                let round = (0..36).map(|_| {
                    let answers = bandit.choose(rng);
                    let worth: f64 = answers.iter().zip(worths).map(|(&answer, worths)| worths[answer]).sum();
                    (answers, Normal::ppf(rng.random_range(0.001..0.999), worth - 2.0, LUCK))
                });
                bandit.learn(round.collect::<Vec<_>>().into_iter());
            }
            bandit.best()
        });
        let found: Vec<_> = found.collect();
        assert!(found.iter().filter(|best| best[..3] == [2, 0, 1]).count() >= 36, "{found:?}");
        assert!(found.iter().filter(|best| best[3] == 0).count() >= 24, "{found:?}");
    }
}
