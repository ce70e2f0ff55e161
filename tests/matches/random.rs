//! Legal teams, tactics and strategies that need make no sense.

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use touchline::club::{
    self, Attributes, Delivery, Focus, Foot, GoalDifference, Instruction, Mark, Marking, Men, Off, On, Order, Player,
    PlayerOrders, PlayerRole, PlayerScale, Point, Position, Pressing, SetPiece, SetPieceDefence, Style, Switch,
    Tackling, Tactic, Team, TeamOrders, TeamScale, Traits,
};
use touchline::engine::{Call, Fixture, LiveOrder, Side};

use crate::fixtures::between;

const TACTICS: [&str; 3] = ["First", "Second", "Third"];
const ROLES: [PlayerRole; 8] = {
    use PlayerRole::*;
    [Stopper, Sweeper, Libero, WingBack, InvertedFullBack, Playmaker, TargetMan, FalseNine]
};
const PLAYER_SCALES: [PlayerScale; 6] = {
    use PlayerScale::*;
    [Runs, Dribbling, Shooting, Crossing, Risk, ClosingDown]
};
const TEAM_SCALES: [TeamScale; 9] = {
    use TeamScale::*;
    [Line, Engage, CounterPress, Width, Compactness, Tempo, Directness, Mentality, TimeWasting]
};

fn attributes() -> impl Strategy<Value = Attributes> {
    (prop::array::uniform7(0..=Attributes::MAX), 0..7_usize).prop_map(|(mut values, first)| {
        // Spending from a random attribute on leaves each of them short as often as the others.
        let mut left = Attributes::BUDGET as u8;
        for index in (first..7).chain(0..first) {
            values[index] = values[index].min(left);
            left -= values[index];
        }
        Attributes::new(values)
    })
}

prop_compose! {
    fn traits()(
        height in Traits::HEIGHTS,
        weight in Traits::WEIGHTS,
        foot in select(&[Foot::Right, Foot::Left, Foot::Both][..]),
        ratings in prop::array::uniform4(Traits::RATINGS),
    ) -> Traits {
        let mut traits = Traits::default();
        (traits.height, traits.weight, traits.foot) = (height, weight, foot);
        [traits.heading, traits.intelligence, traits.experience, traits.form] = ratings;
        traits
    }
}

prop_compose! {
    /// For an outfield player.
    fn player_orders()(
        with_ball in option::of((Position::X, Position::Y)),
        role in option::of(select(&ROLES[..])),
        scales in btree_map(select(&PLAYER_SCALES[..]), 0..=10_u8, 0..3),
        mark in option::weighted(0.2, select(&[Mark::Playmaker, Mark::Striker, Mark::Shirt(7)][..])),
    ) -> PlayerOrders {
        let mut orders = PlayerOrders::default();
        (orders.with_ball, orders.role) = (with_ball.map(|(x, y)| Point { x, y }), role);
        (orders.scales, orders.mark) = (scales, mark);
        orders
    }
}

prop_compose! {
    /// Its players are indices into the eleven.
    fn set_piece()(
        delivery in select(&[Delivery::Mixed, Delivery::Near, Delivery::Far, Delivery::Edge, Delivery::Short][..]),
        target in option::of(1..11_u8),
        places in btree_map(1..11_u8, (Position::X, Position::Y), 0..10),
    ) -> SetPiece {
        let mut routine = SetPiece::default();
        (routine.delivery, routine.target) = (delivery, target);
        routine.places = places.into_iter().map(|(player, (x, y))| Position { player, x, y }).collect();
        routine
    }
}

prop_compose! {
    fn team_orders()(
        scales in btree_map(select(&TEAM_SCALES[..]), 0..=10_u8, 0..9),
        focus in select(&[Focus::Any, Focus::Left, Focus::Centre, Focus::Right][..]),
        switches in any::<[bool; 3]>(),
        routines in prop::array::uniform2(set_piece()),
        stay_up in SetPieceDefence::STAY_UP,
    ) -> TeamOrders {
        let mut orders = TeamOrders::default();
        (orders.scales, orders.focus) = (scales, focus);
        (orders.offside_trap, orders.chase_score) = (switches[0], switches[1]);
        [orders.corner, orders.free_kick] = routines;
        orders.defend_set_pieces.marking = if switches[2] { Marking::Man } else { Marking::Zonal };
        orders.defend_set_pieces.stay_up = stay_up;
        orders
    }
}

prop_compose! {
    fn tactic(name: &'static str, squad: Vec<u8>)(
        eleven in subsequence(squad, Tactic::PLAYERS).prop_shuffle(),
        places in vec((Position::X, Position::Y), Tactic::PLAYERS),
        style in select(&[Style::Mixed, Style::Short, Style::Long, Style::Wings, Style::Counter][..]),
        pressing in select(&[Pressing::Low, Pressing::Mid, Pressing::High][..]),
        tackling in select(&[Tackling::Passive, Tackling::Normal, Tackling::Hard][..]),
        takers in prop::array::uniform3(option::of(0..Tactic::PLAYERS)),
        orders in team_orders(),
        outfield in vec(player_orders(), Tactic::PLAYERS - 1),
    ) -> Tactic {
        let positions = eleven.iter().zip(places).map(|(&player, (x, y))| Position { player, x, y }).collect();
        let mut tactic = Tactic::new(name, Some(eleven[0]), positions);
        (tactic.style, tactic.pressing, tactic.tackling) = (style, pressing, tackling);
        let duties = &mut tactic.takers;
        [duties.penalties, duties.free_kicks, duties.corners] = takers.map(|taker| taker.map(|nth| eleven[nth]));
        tactic.orders = orders;
        tactic.player_orders = eleven[1..].iter().copied().zip(outfield).collect();
        for routine in [&mut tactic.orders.corner, &mut tactic.orders.free_kick] {
            let named = routine.places.iter_mut().map(|place| &mut place.player).chain(&mut routine.target);
            named.for_each(|nth| *nth = eleven[usize::from(*nth)]);
        }
        tactic
    }
}

fn order(squad: Vec<u8>) -> impl Strategy<Value = Order> {
    let swap = |pair: Vec<u8>| Order::Substitution { off: Some(pair[0]), on: Some(pair[1]) };
    prop_oneof![
        select(&TACTICS[..]).prop_map(|name| Order::Tactic(Some(name.to_owned()))),
        subsequence(squad, 2).prop_shuffle().prop_map(swap),
        select(&[Off::MostTired, Off::Booked, Off::Worst][..])
            .prop_map(|off| Order::SubstitutionByRule { off: Some(off), on: Some(On::BestFit) }),
    ]
}

prop_compose! {
    fn switch(squad: Vec<u8>)(
        minute in Switch::MINUTES,
        until in option::of(Switch::MINUTES),
        goal_difference in prop_oneof![
            3 => Just(GoalDifference::Any),
            1 => (-2..=2_i8).prop_map(GoalDifference::Exactly),
            1 => (-2..=2_i8).prop_map(GoalDifference::AtMost),
            1 => (-2..=2_i8).prop_map(GoalDifference::AtLeast),
        ],
        men in option::weighted(0.2, select(&[Men::Fewer, Men::More][..])),
        order in order(squad),
    ) -> Switch {
        let mut switch = Switch::new(minute, goal_difference, order);
        (switch.until, switch.men) = (until.map(|until| until.max(minute)), men);
        switch
    }
}

prop_compose! {
    fn team(name: &'static str)(squad in subsequence(Player::NUMBERS.collect::<Vec<_>>(), Tactic::PLAYERS..=22))(
        players in vec((attributes(), traits()), squad.len()),
        tactics in TACTICS.map(|name| tactic(name, squad.clone())),
        switches in vec(switch(squad.clone()), 0..12),
        squad in Just(squad),
    ) -> Team {
        let mut team = Team::new(name, name);
        for (number, (attributes, traits)) in squad.into_iter().zip(players) {
            let mut player = Player::new(number, format!("Player {number}"), attributes);
            player.traits = traits;
            team.players.push(player);
        }
        let mut strategy = club::Strategy::new("Random", TACTICS[0]);
        strategy.switches = switches;
        (team.tactics, team.strategies) = (tactics.into(), vec![strategy]);
        team
    }
}

/// It may name a player who is not on the pitch, or one whom it does not suit.
fn instruction(squad: Vec<u8>) -> impl Strategy<Value = Instruction> {
    let player = || select(squad.clone());
    let place = || (player(), Position::X, Position::Y).prop_map(|(player, x, y)| Position { player, x, y });
    let mark = select(&[None, Some(Mark::Playmaker), Some(Mark::Striker), Some(Mark::Shirt(7))][..]);
    let player_scale = (player(), select(&PLAYER_SCALES[..]), 0..=10_u8);
    prop_oneof![
        (select(&TEAM_SCALES[..]), 0..=10_u8).prop_map(|(scale, value)| Instruction::Scale(scale, value)),
        any::<bool>().prop_map(Instruction::OffsideTrap),
        select(&[Delivery::Near, Delivery::Edge, Delivery::Short][..]).prop_map(Instruction::CornerDelivery),
        option::of(player()).prop_map(Instruction::FreeKickTarget),
        SetPieceDefence::STAY_UP.prop_map(Instruction::StayUp),
        place().prop_map(Instruction::Place),
        place().prop_map(Instruction::PlaceWithBall),
        (player(), select(&ROLES[..])).prop_map(|(player, role)| Instruction::Role(player, role)),
        player_scale.prop_map(|(player, scale, value)| Instruction::PlayerScale(player, scale, value)),
        (player(), mark).prop_map(|(player, mark)| Instruction::Mark(player, mark)),
    ]
}

fn live_order(side: Side, team: &Team) -> impl Strategy<Value = LiveOrder> + use<> {
    /// To the end of a long shoot-out.
    const TICKS: u32 = 85_000;
    let squad = Vec::from_iter(team.players.iter().map(|player| player.number));
    let swap = |pair: Vec<u8>| Call::Substitution { off: pair[0], on: pair[1] };
    let call = prop_oneof![
        1 => select(&TACTICS[..]).prop_map(|name| Call::Tactic { tactic: name.to_owned() }),
        2 => subsequence(squad.clone(), 2).prop_shuffle().prop_map(swap),
        4 => instruction(squad).prop_map(|instruction| Call::Instruction { instruction }),
        1 => Just(Call::HandBack),
    ];
    (0..TICKS, call).prop_map(move |(tick, call)| LiveOrder::new(tick, side, call))
}

fn drawn<T>(values: impl Strategy<Value = T>, number: u64) -> T {
    let mut runner = TestRunner::new(ProptestConfig { rng_seed: RngSeed::Fixed(number), ..ProptestConfig::default() });
    values.new_tree(&mut runner).unwrap().current()
}

/// The same for the same number.
pub fn fixture(number: u64) -> Fixture {
    let (home, away, knockout) = drawn((team("Home"), team("Away"), any::<bool>()), number);
    between([home, away], number, knockout)
}

/// That fixture, with up to 80 orders from the touchline.
pub fn coached_fixture(number: u64) -> Fixture {
    let mut fixture = fixture(number);
    let [home, away] = fixture.sheets.each_ref().map(|sheet| sheet.team());
    let order = prop_oneof![live_order(Side::Home, home), live_order(Side::Away, away)];
    fixture.orders = drawn(vec(order, 1..=80), number);
    fixture.orders.sort_by_key(|order| order.tick);
    fixture
}
