//! Whether the situation decides what an order is worth, and whether every ready tactic has an answer.

use touchline_text::t;

use super::Row;
use super::changes;
use super::metric::{CHANCES_LEAD, POSSESSION};
use super::pairings::{FOUR_FOUR_TWO, FOUR_THREE_THREE, FOUR_TWO_THREE_ONE, Pairing, any_squad, squad};
use super::verdict::Finding;
use super::verdict::Measure::{Lead, Level, OfTheTable, Shift};
use super::verdict::Target::{self, AtLeast, Between, Up};
use crate::club::TeamScale::{self, *};
use crate::club::{Attribute, Formation, Mark, PlayerRole, PlayerScale, ReadyTactic, Role, Strategy, Team};
use crate::lab::{Equilibrium, Estimate, Label, Record};

type Change = fn(&mut Team);

/// Shirts of a generated 4-4-2.
const WINGERS: [u8; 2] = [6, 9];
const MIDFIELDER: u8 = 7;
const BALL_WINNER: u8 = 8;
const STRIKER: u8 = 10;

pub(super) fn situations() -> Vec<Pairing> {
    let mut pairings = vec![
        answer(
            t!("balance-pairing-high-line"),
            |us| set(us, &[(Line, 10)]),
            |them| forwards_speed(them, 2),
            |them| {
                forwards_speed(them, 10);
                set(them, &[(Directness, 9)]);
            },
        ),
        answer(
            t!("balance-pairing-high-press"),
            |us| set(us, &[(Line, 7), (Engage, 10), (CounterPress, 8)]),
            |them| {
                changes::spend(them, Attribute::Passing, |_, _| Some(2));
                set(them, &[(Directness, 1)]);
            },
            |them| {
                changes::spend(them, Attribute::Passing, |_, _| Some(7));
                set(them, &[(Directness, 9)]);
            },
        ),
        answer(
            t!("balance-pairing-target-man"),
            cross_to_a_target_man,
            |them| defenders_height(them, 170),
            |them| defenders_height(them, 195),
        ),
        answer(
            t!("balance-pairing-width"),
            |us| set(us, &[(Width, 10)]),
            |them| set(them, &[(Compactness, 10)]),
            |them| set(them, &[(Compactness, 0)]),
        ),
        answer(
            t!("balance-pairing-counter"),
            sit_deep,
            |them| set(them, &[(Mentality, 10)]),
            |them| set(them, &[(Mentality, 2)]),
        ),
        answer(
            t!("balance-pairing-mark-playmaker"),
            |us| us.tactics[0].edit_orders(BALL_WINNER, |his| his.mark = Some(Mark::Playmaker)),
            // Against a side that marks nobody, these two are about as strong as each other.
            |them| {
                share_out_passing(them, |shirt| if shirt == MIDFIELDER { 10 } else { 4 });
                them.tactics[0].edit_orders(MIDFIELDER, |his| his.role = Some(PlayerRole::Playmaker));
            },
            |them| share_out_passing(them, |_| 5),
        ),
        three_in_midfield(t!("balance-pairing-three-in-midfield"), FOUR_THREE_THREE),
        three_in_midfield(t!("balance-pairing-three-in-midfield-4231"), FOUR_TWO_THREE_ONE),
    ];
    pairings.push(Pairing::new(t!("balance-pairing-patient"), &[(Level(POSSESSION), AtLeast(62.0))], |seed| {
        let [mut patient, mut deep] = [(); 2].map(|()| any_squad(seed));
        set(&mut patient, &[(Tempo, 2), (Directness, 1)]);
        set(&mut deep, &[(Line, 2), (Engage, 2), (Directness, 9)]);
        [patient, deep]
    }));
    pairings
}

/// Our 4-4-2 must do better against the first of their two than against the second.
fn answer(name: &str, ours: Change, better: Change, worse: Change) -> Pairing {
    let teams = move |theirs: Change| {
        move |seed| {
            [ours, theirs].map(|change| {
                let mut team = squad(FOUR_FOUR_TWO, seed);
                team.strategies[0].switches.clear();
                change(&mut team);
                team
            })
        }
    };
    Pairing::new(name, &[(Shift(CHANCES_LEAD), Up)], teams(better)).beside(Pairing::new(
        format!("{name}, answered"),
        &[],
        teams(worse),
    ))
}

/// `ours` against a 4-4-2, and against itself. Nobody has orders of his own.
fn three_in_midfield(name: &str, ours: Formation) -> Pairing {
    let against = |theirs: Formation| {
        move |seed| {
            [ours, theirs].map(|formation| {
                let mut team = squad(formation, seed);
                team.strategies[0].switches.clear();
                team.tactics[0].player_orders.clear();
                team
            })
        }
    };
    let mirror = Pairing::new(format!("{name}, answered"), &[], against(ours));
    Pairing::new(name, &[(Shift(CHANCES_LEAD), Up)], against(FOUR_FOUR_TWO)).beside(mirror)
}

fn set(team: &mut Team, scales: &[(TeamScale, u8)]) {
    team.tactics[0].orders.scales.extend(scales.iter().copied());
}

fn sit_deep(team: &mut Team) {
    set(team, &[(Line, 1), (Engage, 1), (CounterPress, 2), (Compactness, 7), (Tempo, 8), (Directness, 7)]);
}

fn forwards_speed(team: &mut Team, speed: u8) {
    changes::spend(team, Attribute::Speed, |_, role| (role == Role::Forward).then_some(speed));
}

/// Their other attributes are the same however it is shared.
fn share_out_passing(team: &mut Team, points: fn(u8) -> u8) {
    changes::spend(team, Attribute::Passing, |shirt, _| Some(if shirt == MIDFIELDER { 10 } else { 5 }));
    for player in team.players.iter_mut().filter(|player| (2..=11).contains(&player.number)) {
        player.attributes[Attribute::Passing] = points(player.number);
    }
}

fn defenders_height(team: &mut Team, height: u8) {
    let defenders =
        team.players.iter_mut().filter(|player| team.tactics[0].role_of(player.number) == Some(Role::Defender));
    defenders.for_each(|player| player.traits.height = height);
}

fn cross_to_a_target_man(team: &mut Team) {
    set(team, &[(Width, 8)]);
    for winger in WINGERS {
        team.tactics[0].edit_orders(winger, |his| his.scales.insert(PlayerScale::Crossing, 10));
    }
    team.tactics[0].edit_orders(STRIKER, |his| his.role = Some(PlayerRole::TargetMan));
    team.players.iter_mut().filter(|player| player.number == STRIKER).for_each(|player| player.traits.height = 196);
}

/// Each pair of ready tactics, by their indices.
fn ready_pairs() -> impl Iterator<Item = [usize; 2]> {
    let count = ReadyTactic::all().len();
    (0..count).flat_map(move |ours| (ours + 1..count).map(move |theirs| [ours, theirs]))
}

/// The same squad on both sides.
pub(super) fn ready_tactics() -> Vec<Pairing> {
    let meeting = |pair: [usize; 2]| {
        let both = pair.map(|index| &ReadyTactic::all()[index]);
        let [home, away] = both.map(|ready| ready.label().split(' ').next().unwrap_or_default().to_lowercase());
        let name = t!("versus", home, away);
        Pairing::new(name, &[(Lead, Between(-50.0, 50.0))], move |seed| {
            both.map(|ready| {
                let mut team = any_squad(seed);
                team.tactics = vec![ready.line_up(ready.name.clone(), &team.players)];
                team.strategies = vec![Strategy::new("Default", &ready.name)];
                team
            })
        })
    };
    ready_pairs().map(meeting).collect()
}

/// From the records of all of [`ready_tactics`], in order.
pub(super) fn judge_the_table(records: &[Record]) -> Row {
    let mut table = vec![vec![0.0; ReadyTactic::all().len()]; ReadyTactic::all().len()];
    for ([ours, theirs], record) in ready_pairs().zip(records) {
        (table[ours][theirs], table[theirs][ours]) = (record.lead().value, -record.lead().value);
    }
    let beaten = table.iter().filter(|row| row.iter().any(|&lead| lead < 0.0)).count();
    let mixed = Equilibrium::of(&table).map_or(0, |found| found.mixes[0].iter().filter(|&&share| share > 0.0).count());
    let finding = |title, count: usize, target: Target| {
        let estimate = Estimate { value: count as f64, low: count as f64, high: count as f64 };
        Finding { measure: OfTheTable(title), estimate, target, passed: target.is_met(estimate) }
    };
    let findings = vec![
        finding(t!("balance-figure-beaten"), beaten, AtLeast(table.len() as f64)),
        finding(t!("balance-figure-in-equilibrium"), mixed, AtLeast(3.0)),
    ];
    Row::new(Label(|| t!("balance-pairing-whole-table")), Record::default(), findings)
}
