//! Counts how often the report names a weakness that was planted, and how often it finds one in a sound tactic.

use std::error::Error;
use std::ops::Range;

use rayon::prelude::*;
use touchline_core::analysis::advice::Weakness;
use touchline_core::analysis::report::MatchReport;
use touchline_core::club::{
    Attribute, Attributes, Formation, Instruction, PlayerRole, ReadyTactic, Role, Team, TeamScale, TeamSheet,
    generate_team, generate_team_for,
};
use touchline_core::engine::{Fixture, Match, Runner, Side};

type Failure = Box<dyn Error + Send + Sync>;
/// Changes our team and theirs.
type Plant = fn(&mut Team, &mut Team, u64);

/// Whether a finding is the right one, given their team.
type Test = fn(Weakness, &Team) -> bool;

/// Not those on which the thresholds were set.
const SEEDS: Range<u64> = 1000..1100;
const ANY: Test = |_, _| true;
const CASES: [(&str, Plant, Test); 5] = [
    ("Any finding in a plain formation", |_, _, _| (), ANY),
    ("Any finding in a ready tactic", |us, them, seed| [*us, *them] = [seed, seed / 8 + 3].map(ready), ANY),
    ("An empty flank is named", empty_flank, |found, _| found == Weakness::EmptyFlank),
    ("A slow high line is named", |us, _, _| slow_high_line(us), |found, _| found == Weakness::BallsInBehind),
    (
        "An unmarked playmaker is named",
        |_, them, _| playmaker(them),
        |found, them| {
            them.players[..11]
                .iter()
                .any(|it| found == Weakness::UnmarkedPlaymaker(it.number) && it.attributes[Attribute::Passing] == 10)
        },
    ),
];

fn main() -> Result<(), Failure> {
    for (name, plant, test) in CASES {
        println!("{name}: {} of {} matches", count(plant, test, SEEDS)?, SEEDS.count());
    }
    Ok(())
}

fn count(plant: Plant, test: Test, seeds: Range<u64>) -> Result<usize, Failure> {
    let is_found = |seed| {
        let team = |nth: u64| generate_team(Formation::ALL[nth as usize % Formation::ALL.len()], 30, seed + nth);
        let (mut us, mut them) = (team(seed / 2), team(seed / 12 + seed));
        plant(&mut us, &mut them, seed);
        let fixture = Fixture::new(TeamSheet::new(&us, None)?, TeamSheet::new(&them, None)?, seed);
        let mut report = MatchReport::default();
        Match::start(&fixture, Runner::Inline)?.finish(|tick| report.record(tick))?;
        let advice = report.advice(&fixture, Side::Home, &us.tactics[0]);
        Ok(usize::from(advice.iter().any(|advice| test(advice.weakness, &them))))
    };
    seeds.into_par_iter().map(is_found).sum()
}

fn ready(seed: u64) -> Team {
    generate_team_for(&ReadyTactic::all()[seed as usize % ReadyTactic::all().len()], 30, seed)
}

/// Whoever is drawn on it plays on the other side of the middle.
fn empty_flank(us: &mut Team, _: &mut Team, seed: u64) {
    let (tactic, flank) = (&mut us.tactics[0], if seed.is_multiple_of(2) { 1 } else { -1 });
    for at in tactic.positions.iter_mut().filter(|at| at.x * flank > 210) {
        at.x = -40 * flank;
        tactic.player_orders.remove(&at.player);
    }
}

fn slow_high_line(us: &mut Team) {
    Instruction::Scale(TeamScale::Line, 10).apply(&mut us.tactics[0]);
    spend(us, Attribute::Speed, |_, role| (role == Role::Defender).then_some(2));
}

/// Their most central midfielder passes far better than the rest.
fn playmaker(them: &mut Team) {
    let tactic = &mut them.tactics[0];
    let him = tactic.positions.iter().min_by_key(|at| at.x.abs() + (at.y - 60).abs()).map_or(0, |at| at.player);
    Instruction::Role(him, PlayerRole::Playmaker).apply(tactic);
    spend(them, Attribute::Passing, |number, _| Some(if number == him { 10 } else { 4 }));
}

/// Each outfield starter for whom `points` has any spends the rest of his in his old proportions.
fn spend(team: &mut Team, attribute: Attribute, points: impl Fn(u8, Role) -> Option<u8>) {
    for player in &mut team.players {
        let role = team.tactics[0].role_of(player.number).filter(|&role| role != Role::Goalkeeper);
        let Some(points) = role.and_then(|role| points(player.number, role)) else { continue };
        player.attributes[attribute] = 0;
        let weights = Attribute::ALL.map(|other| player.attributes[other].into());
        player.attributes = Attributes::in_proportion(weights, Attributes::BUDGET - u32::from(points));
        player.attributes[attribute] = points;
    }
}

#[test]
fn planted_weaknesses_are_named_and_a_sound_tactic_is_left_alone() {
    let [sound, _, planted @ ..] = CASES;
    let of_ten = |(_, plant, test)| count(plant, test, 0..10).unwrap();
    let (false_alarms, named) = (of_ten(sound), planted.map(of_ten));
    assert!(false_alarms <= 2 && named.iter().all(|&count| count >= 6), "{false_alarms} {named:?}");
}
