//! The changes to a tactic that the search tries, grouped as questions whose first answer is to change nothing.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::club::{Attribute, Formation, Keyword, Player, Position, Pressing, Role, Style, Tackling, Tactic};

/// How far a line or a player is moved, in a tactic's units: about 5 m.
const STEP: i16 = 65;
/// The shape's new widths, in per cent of the old.
const WIDTHS: [i32; 2] = [82, 118];
/// In one stage, how many players may be moved alone, and how many reserves are tried.
const MOVERS: usize = 3;
const RESERVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tweak {
    Keep,
    Shape(Formation),
    BestEleven,
    Style(Style),
    Pressing(Pressing),
    Tackling(Tackling),
    /// Moves those with this role towards their own goal.
    Depth(Role, i16),
    Width(i32),
    Move {
        player: u8,
        by: (i16, i16),
    },
    Replace {
        out: u8,
        by: u8,
    },
}

/// For the first stage: another formation, the best-suited eleven, and the instructions.
pub fn sweeping(tactic: &Tactic) -> Vec<Vec<Tweak>> {
    let picks = [question(Formation::ALL.map(Tweak::Shape)), question([Tweak::BestEleven])];
    picks.into_iter().chain(instructions(tactic)).collect()
}

/// For later stages: the depth of each line, the width, a few players' places, a few reserves, and the instructions.
pub fn fine(tactic: &Tactic, squad: &[Player], rng: &mut impl Rng) -> Vec<Vec<Tweak>> {
    let outfield: Vec<_> = tactic.positions.iter().filter(|at| Some(at.player) != tactic.goalkeeper).collect();
    let steps = [(STEP, 0), (-STEP, 0), (0, STEP), (0, -STEP)];
    let mut questions: Vec<_> = (outfield.sample(rng, MOVERS))
        .map(|position| question(steps.map(|by| Tweak::Move { player: position.player, by })))
        .collect();
    for role in [Role::Forward, Role::Midfielder, Role::Defender] {
        questions.push(question([STEP, -STEP].map(|by| Tweak::Depth(role, by))));
    }
    questions.push(question(WIDTHS.map(Tweak::Width)));
    let bench: Vec<_> = squad.iter().filter(|player| tactic.position_of(player.number).is_none()).collect();
    for reserve in bench.sample(rng, RESERVES) {
        // He is tried for the two who are most like him.
        let mut picked: Vec<_> = squad.iter().filter(|player| tactic.position_of(player.number).is_some()).collect();
        picked.sort_by_key(|player| unlikeness(player, reserve));
        questions
            .push(question(picked.iter().take(2).map(|out| Tweak::Replace { out: out.number, by: reserve.number })));
    }
    questions.extend(instructions(tactic));
    questions
}

fn instructions(tactic: &Tactic) -> [Vec<Tweak>; 3] {
    fn others<T: Keyword>(now: T, tweak: fn(T) -> Tweak) -> Vec<Tweak> {
        question(T::WORDS.iter().filter(|(choice, _)| *choice != now).map(|&(choice, _)| tweak(choice)))
    }
    [
        others(tactic.style, Tweak::Style),
        others(tactic.pressing, Tweak::Pressing),
        others(tactic.tackling, Tweak::Tackling),
    ]
}

fn question(changes: impl IntoIterator<Item = Tweak>) -> Vec<Tweak> {
    [Tweak::Keep].into_iter().chain(changes).collect()
}

fn unlikeness(one: &Player, other: &Player) -> u32 {
    Attribute::ALL
        .iter()
        .map(|&attribute| u32::from(one.attributes[attribute].abs_diff(other.attributes[attribute])))
        .sum()
}

impl Tweak {
    /// About how many goals a match it could be worth, either way.
    pub fn doubt(self) -> f64 {
        match self {
            // What the user gave may be far better or worse than anything standard.
            Self::Keep | Self::BestEleven => 0.6,
            Self::Shape(_) => 0.35,
            Self::Style(_) | Self::Pressing(_) | Self::Tackling(_) | Self::Depth(..) | Self::Width(_) => 0.2,
            Self::Move { .. } | Self::Replace { .. } => 0.15,
        }
    }

    /// A complete tactic stays complete, whatever was done to it before.
    pub fn apply(self, tactic: &mut Tactic, squad: &[Player]) {
        match self {
            Self::Keep => {}
            Self::Shape(formation) => tactic.reshape(formation, squad),
            Self::BestEleven => tactic.pick_the_best(squad),
            Self::Style(style) => tactic.play(style),
            Self::Pressing(pressing) => tactic.press(pressing),
            Self::Tackling(tackling) => tactic.tackling = tackling,
            Self::Depth(role, by) => shift(tactic, |at| if at.outfield_role() == role { (0, by) } else { (0, 0) }),
            Self::Width(share) => shift(tactic, |at| ((i32::from(at.x) * (share - 100) / 100) as i16, 0)),
            Self::Move { player, by } => shift(tactic, |at| if at.player == player { by } else { (0, 0) }),
            Self::Replace { out, by } if tactic.position_of(by).is_none() => tactic.replace(out, Some(by)),
            Self::Replace { .. } => {}
        }
    }
}

fn shift(tactic: &mut Tactic, by: impl Fn(Position) -> (i16, i16)) {
    for position in tactic.positions.iter_mut().filter(|at| Some(at.player) != tactic.goalkeeper) {
        let (across, back) = by(*position);
        let with_ball = tactic.player_orders.get_mut(&position.player).and_then(|his| his.with_ball.as_mut());
        for (x, y) in with_ball.map(|at| (&mut at.x, &mut at.y)).into_iter().chain([(&mut position.x, &mut position.y)])
        {
            *x = (*x + across).clamp(*Position::X.start(), *Position::X.end());
            *y = (*y + back).clamp(*Position::Y.start(), *Position::Y.end());
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::club::testing::plain_team;

    #[test]
    fn any_run_of_tweaks_leaves_a_tactic_that_can_play() {
        for seed in 0..40 {
            let rng = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut team = plain_team("Reds");
            team.players.truncate(11 + seed as usize % 8);
            team.tactics[0].takers.corners = Some(7);
            for stage in 0..30 {
                let tactic = &mut team.tactics[0];
                let questions = if stage == 0 { sweeping(tactic) } else { fine(tactic, &team.players, rng) };
                questions.iter().for_each(|answers| answers.choose(rng).unwrap().apply(tactic, &team.players));
                assert_eq!(team.problems(), [], "seed {seed}, stage {stage}");
            }
        }
    }
}
