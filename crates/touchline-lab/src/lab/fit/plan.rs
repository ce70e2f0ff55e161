//! Which values are fitted together, to what, and in what order.

/// A kind of round. Every number of matches is a power of two.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub name: &'static str,
    /// The groups of values that it varies and moves.
    pub groups: &'static [&'static str],
    /// The matches of each kind of squad that it compares with real football.
    pub football: u64,
    /// Balance checks: the name, the texts that pick its pairings, and the matches for each.
    pub checks: Checks,
}

type Checks = &'static [(&'static str, &'static [&'static str], u64)];

const PLAY: Step = Step {
    name: "play",
    groups: &["judgement", "habits", "shape", "support", "defence", "contests"],
    football: 512,
    checks: &[],
};

/// The moves that show least.
const WEAK_MOVES: &[&str] = &["striker", "midfield", "all ten 10 m up", "back 25 m up"];
const OBEDIENCE: Step = step(&["drawing"], &[("obedience", WEAK_MOVES, 128)]);

/// Shows what each value of the play does to obedience, and each of the drawing to realism, so that the later steps
/// do not undo each other.
const SURVEY: Step = Step {
    name: "survey",
    groups: &["judgement", "habits", "drawing", "shape", "support", "defence", "contests"],
    checks: &[("obedience", &["striker 18", "midfield 10", "back 25 m up"], 256)],
    ..PLAY
};

/// Each step, and how far it varies its values in each of its rounds, as a share of their ranges.
pub const PLAN: &[(Step, &[f64])] = &[
    (SURVEY, &[0.08]),
    (PLAY, &[0.08, 0.08, 0.08, 0.0]),
    (OBEDIENCE, &[0.1]),
    (PLAY, &[0.0, 0.0]),
    (step(&["line"], &[("orders", &["line"], 128), ("answers", &["high line"], 128)]), &[0.2; 2]),
    (step(&["engage"], &[("orders", &["engage"], 128), ("answers", &["high press", "sitting"], 128)]), &[0.2; 2]),
    (step(&["counter_press"], &[("orders", &["counter_press"], 128)]), &[0.2; 2]),
    (step(&["mentality"], &[("orders", &["mentality"], 128), ("answers", &["sitting"], 128)]), &[0.2; 2]),
    (step(&["directness"], &[("orders", &["directness"], 128)]), &[0.2; 2]),
    (step(&["tempo"], &[("orders", &["tempo"], 128)]), &[0.2; 2]),
    (step(&["width"], &[("orders", &["width", "compactness"], 128), ("answers", &["width"], 128)]), &[0.2; 2]),
    (step(&["trap"], &[("orders", &["trap"], 128)]), &[0.2; 2]),
    // Goals are few, so what a value does to finishing shows only when it is varied further.
    (Step { name: "finishing", groups: &["contests"], ..PLAY }, &[0.2, 0.0]),
];

const fn step(groups: &'static [&'static str], checks: Checks) -> Step {
    Step { name: groups[0], groups, football: 0, checks }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Tuning;
    use crate::lab::Check;

    #[test]
    fn every_value_is_fitted_by_a_step_that_has_matches_enough_and_pairings_that_exist() {
        for value in Tuning::VALUES {
            assert!(PLAN.iter().any(|(step, _)| step.groups.contains(&value.group)), "{}", value.name);
        }
        for (step, _) in PLAN {
            let varied = Tuning::VALUES.iter().filter(|value| step.groups.contains(&value.group)).count() as u64;
            for matches in step.checks.iter().map(|check| check.2).chain([step.football]).filter(|&it| it > 0) {
                assert!(matches.is_power_of_two() && matches / 2 >= varied + 6, "{}", step.name);
            }
            for (check, only, _) in step.checks {
                assert!(only.iter().all(|text| !Check::named(check).unwrap().picked(&[text]).is_empty()), "{only:?}");
            }
        }
    }
}
