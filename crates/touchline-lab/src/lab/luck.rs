//! What luck in front of goal did to a match. Its mean is nothing, so taking it out of a result leaves a steadier one.

use crate::engine::{ShotLuck, Side};

/// What a side scores in a minute, and the minutes that are added to a match. They only weigh one shot against
/// another, so a match that differs loses some precision and gains no bias.
const GOALS_A_MINUTE: f64 = 1.4 / 95.0;
const ADDED_MINUTES: f64 = 3.0;
/// More goals by one side in the rest of a match are too rare to count.
const MOST_GOALS: usize = 9;

/// What each side had of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// Scored less conceded.
    pub goals: [f64; 2],
    pub points: [f64; 2],
}

impl Luck {
    pub fn of(shots: &[ShotLuck]) -> Self {
        let mut luck = Self::default();
        for shot in shots {
            let to_come = GOALS_A_MINUTE * (f64::from(shot.minutes_left).max(0.0) + ADDED_MINUTES);
            for side in Side::BOTH {
                let sign = if side == shot.side { 1 } else { -1 };
                let [before, after] = [0, 1].map(|more| expected_points(sign * (shot.lead + more), to_come));
                luck.goals[side] += f64::from(sign) * f64::from(shot.goals);
                luck.points[side] += (after - before) * f64::from(shot.goals);
            }
        }
        luck
    }
}

/// For a side with this lead, if each has a Poisson number of goals `to_come`.
fn expected_points(lead: i32, to_come: f64) -> f64 {
    let mut chances = [libm::exp(-to_come); MOST_GOALS + 1];
    for goals in 1..=MOST_GOALS {
        chances[goals] = chances[goals - 1] * to_come / goals as f64;
    }
    let points = |margin: i32| [0.0, 1.0, 3.0][(margin.signum() + 1) as usize];
    let scores = || (0..).zip(chances);
    scores()
        .flat_map(|(ours, one)| scores().map(move |(theirs, other)| one * other * points(lead + ours - theirs)))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lucky_goal_is_worth_most_when_it_decides_the_match() {
        let luck = |lead, minutes_left| Luck::of(&[ShotLuck { side: Side::Away, lead, minutes_left, goals: 1.0 }]);
        let near = |luck: Luck, points: [f64; 2]| (0..2).all(|side| (luck.points[side] - points[side]).abs() < 0.15);
        assert!(near(luck(0, 0.0), [-1.0, 1.85]), "{:?}", luck(0, 0.0));
        assert!(near(luck(-1, 0.0), [-1.85, 1.0]) && near(luck(3, 10.0), [0.0; 2]) && near(luck(0, 90.0), [-0.6, 0.7]));
        assert_eq!(luck(3, 10.0).goals, [-1.0, 1.0]);
    }
}
