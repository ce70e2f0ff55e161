//! A few matches that must not change until [`VERSION`] does.

use super::{Call, Fixture, Fork, LiveOrder, Match, Runner, Side, Tick, VERSION};
use crate::club::testing::plain_team;
use crate::club::{
    GoalDifference, Order, Pressing, ReadyTactic, Style, Switch, Tackling, Team, TeamSheet, generate_team_for,
};

/// A row for each version. When play changes, raise the version and add a row; never edit a released one.
/// A row is of the fixtures as they were in its version.
const DIGESTS: [[u64; 5]; VERSION as usize] = [
    [0x1cc0e8dccf0a815, 0x8a7f4f26bc71422c, 0xd681d0016f76631d, 0x7e7fca62f3e24c55, 0xc62e9994a3e65c],
    [0xc92322890873dac7, 0x17754a2bd6ea2312, 0x4d743b954129b980, 0xf122459ca28be167, 0xf250f96890cc7d93],
];

fn team(style: Style, pressing: Pressing, tackling: Tackling) -> Team {
    let mut team = plain_team("Reds");
    (team.tactics[0].style, team.tactics[0].pressing, team.tactics[0].tackling) = (style, pressing, tackling);
    team
}

/// Between them they have every instruction, and every way to change a match.
fn fixtures() -> [Fixture; 5] {
    let between = |teams: [Team; 2], seed| {
        let [home, away] = teams.map(|team| TeamSheet::new(&team, None).unwrap());
        Fixture::new(home, away, seed)
    };
    let mut switching = team(Style::Wings, Pressing::Mid, Tackling::Normal);
    switching.tactics.push(switching.tactics[0].clone());
    "Attacking".clone_into(&mut switching.tactics[1].name);
    switching.tactics[1].go_attacking();
    switching.strategies[0].switches = vec![
        Switch::new(50, GoalDifference::Any, Order::Tactic(Some("Attacking".to_owned()))),
        Switch::new(60, GoalDifference::Any, Order::Substitution { off: Some(9), on: Some(17) }),
    ];
    let (plain, counter) = (plain_team("Blues"), team(Style::Counter, Pressing::Low, Tackling::Passive));
    let ready = |nth: usize| generate_team_for(&ReadyTactic::all()[nth], 30, 1);
    let (short, long) =
        (team(Style::Short, Pressing::High, Tackling::Hard), team(Style::Long, Pressing::Mid, Tackling::Hard));
    let orders = vec![LiveOrder::new(9000, Side::Away, Call::Substitution { off: 1, on: 12 })];
    [
        Fixture { knockout: true, ..between([plain.clone(), plain.clone()], 4) },
        between([ready(4), ready(7)], 1),
        between([short, long], 0),
        Fixture { first_leg: Some([0, 2]), ..between([switching, counter.clone()], 3) },
        Fixture { orders, forks: vec![Fork::new(20_000, 5)], ..between([counter, plain], 4) },
    ]
}

#[test]
fn a_seed_gives_the_same_match_until_the_version_is_raised() {
    let mut red_card = false;
    let mut watch = |tick: &Tick| red_card |= tick.frame.players().len() < 22;
    let outcomes = fixtures().map(|it| Match::start(&it, Runner::Inline).unwrap().finish(&mut watch).unwrap());
    let digests = outcomes.map(|outcome| outcome.digest);
    assert!(digests == DIGESTS[VERSION as usize - 1], "play has changed; the digests are now {digests:#x?}");
    assert!(red_card && outcomes[0].shootout.is_some(), "pick seeds that bring a red card and a shoot-out");
}
