//! What a stage of the search tries, grouped as questions whose first answer is to change nothing.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::builds::unlikeness;
use super::tweak::{Amount, Tweak, When, Who};
use crate::club::{
    Attribute, Formation, Keyword, Player, PlayerRole, PlayerScale, ReadyTactic, Role, SCALE, Tactic, TeamScale,
};

pub type Question = Vec<Tweak>;

/// The steps that are tried. Along and across are in a tactic's units, and about 5 m.
const ALONG: i16 = 67;
const ACROSS: i16 = 69;
const OF_AN_ORDER: i16 = 3;
const POINTS: i16 = 3;
const CENTIMETRES: i16 = 10;
const KILOGRAMS: i16 = 12;
/// In one stage, how many players are asked about alone, and how many reserves are tried.
const SINGLED_OUT: usize = 4;
const RESERVES: usize = 3;
const OUTFIELD_LINES: [Role; 3] = [Role::Forward, Role::Midfielder, Role::Defender];

/// For the first stage: no orders, another formation or a ready tactic, the best-suited eleven, and the presets.
pub fn sweeping(tactic: &Tactic) -> Vec<Question> {
    let shapes = Formation::ALL.map(Tweak::Shape).into_iter().chain(ReadyTactic::all().iter().map(Tweak::Ready));
    vec![
        question([Tweak::NoOrders]),
        question(shapes),
        question([Tweak::BestEleven]),
        others(tactic.style, Tweak::Style),
        others(tactic.pressing, Tweak::Pressing),
    ]
}

/// For later stages: every order to the team, each line's places in both shapes, and a few players and reserves.
pub fn fine(tactic: &Tactic, squad: &[Player], rng: &mut impl Rng) -> Vec<Question> {
    let either_way = |amount: Amount, step: i16| {
        let room =
            |by: i16| amount.scale(tactic).map_or(by, |now| by.clamp(-i16::from(now), i16::from(SCALE.end() - now)));
        question([step, -step].map(room).into_iter().filter(|&by| by != 0).map(|by| Tweak::Add(amount, by)))
    };
    let mut questions = vec![
        others(tactic.tackling, Tweak::Tackling),
        others(tactic.orders.focus, Tweak::Focus),
        question([Tweak::Trap(!tactic.orders.offside_trap)]),
    ];
    questions.extend(TeamScale::WORDS.iter().map(|&(scale, _)| either_way(Amount::Order(scale), OF_AN_ORDER)));
    for place in (0..tactic.positions.len()).sample(rng, SINGLED_OUT) {
        questions.push(question(other_roles(tactic, place).map(|role| Tweak::Role(place, role))));
        if Some(tactic.positions[place].player) != tactic.goalkeeper {
            let scales = PlayerScale::WORDS.choose(rng).map(|&(scale, _)| Amount::PlayerOrder(place, scale));
            questions.extend(scales.map(|scale| either_way(scale, OF_AN_ORDER)));
            questions.push(either_way(Amount::Up(Who::One(place), When::Always), ALONG));
            questions.push(either_way(Amount::Out(Who::One(place), When::Always), ACROSS));
        }
    }
    // One who is moved may pass into another line, so these come after his own questions.
    for when in [When::WithTheBall, When::WithoutIt] {
        questions.push(either_way(Amount::Out(Who::Outfield, when), ACROSS));
        questions.extend(OUTFIELD_LINES.map(|line| either_way(Amount::Up(Who::Line(line), when), ALONG)));
    }
    let (picked, bench): (Vec<_>, Vec<_>) = squad.iter().partition(|it| tactic.position_of(it.number).is_some());
    for reserve in bench.sample(rng, RESERVES) {
        let likest = picked.iter().min_by_key(|player| unlikeness(player.attributes, reserve.attributes));
        questions.push(question(likest.map(|out| Tweak::Replace { out: out.number, by: reserve.number })));
    }
    questions
}

/// The squad's attributes, heights and weights: of the outfield as a whole, or else of each line.
pub fn builds(by_line: bool) -> Vec<Question> {
    let groups = if by_line { Role::ALL.map(Who::Line).to_vec() } else { vec![Who::Outfield] };
    let about = |who| {
        let of_use = move |&it: &Attribute| it != Attribute::Goalkeeping || who == Who::Line(Role::Goalkeeper);
        let points = Attribute::ALL.into_iter().filter(of_use).map(move |it| (Amount::Points(who, it), POINTS));
        points.chain([(Amount::Height(who), CENTIMETRES), (Amount::Weight(who), KILOGRAMS)])
    };
    let steps = groups.into_iter().flat_map(about);
    steps.map(|(amount, step)| question([step, -step].map(|by| Tweak::Add(amount, by)))).collect()
}

/// Those that are played from his part of the pitch.
fn other_roles(tactic: &Tactic, place: usize) -> impl Iterator<Item = PlayerRole> {
    use PlayerRole::*;
    let position = tactic.positions[place];
    let roles: &[_] = match (tactic.role_of(position.player).unwrap_or_default(), position.is_wide()) {
        (Role::Goalkeeper, _) => &[Keeper, SweeperKeeper],
        (Role::Defender, false) => &[CentreBack, Stopper, Sweeper, Libero],
        (Role::Defender, true) => &[FullBack, WingBack, InvertedFullBack],
        (Role::Midfielder, false) => &[Holding, BallWinner, Playmaker, BoxToBox],
        (Role::Midfielder | Role::Forward, true) => &[WingBack, Winger, InsideForward],
        (Role::Forward, false) => &[TargetMan, Poacher, FalseNine, PressingForward],
    };
    let now = tactic.player_role(position.player);
    roles.iter().copied().filter(move |&role| Some(role) != now)
}

fn others<T: Keyword>(now: T, tweak: fn(T) -> Tweak) -> Question {
    question(T::WORDS.iter().filter(|(choice, _)| *choice != now).map(|&(choice, _)| tweak(choice)))
}

fn question(changes: impl IntoIterator<Item = Tweak>) -> Question {
    [Tweak::Keep].into_iter().chain(changes).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::builds::Builds;
    use super::*;
    use crate::club::testing::plain_team;

    #[test]
    fn any_run_of_tweaks_leaves_a_team_that_can_play() {
        for seed in 0..40 {
            let rng = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
            let (mut team, mut squad) = (plain_team("Reds"), Builds::default());
            team.players.truncate(11 + seed as usize % 8);
            team.tactics[0].takers.corners = Some(7);
            for stage in 0..30 {
                let tactic = &mut team.tactics[0];
                let questions = if stage == 0 { sweeping(tactic) } else { fine(tactic, &team.players, rng) };
                for answers in questions.into_iter().chain(builds(stage > 1)) {
                    answers.choose(rng).unwrap().apply(tactic, &mut squad, &team.players);
                }
                assert_eq!(squad.apply(&team, &team.tactics[0]).problems(), [], "seed {seed}, stage {stage}");
            }
        }
    }
}
