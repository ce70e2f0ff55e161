//! Whether each order has its effect, and whether any wins or loses matches by itself.

use touchline_text::t;

use super::metric::*;
use super::pairings::{FOUR_THREE_THREE, Pairing, control, squad};
use super::verdict::Measure::{self, Lead, Level, Shift, Times};
use super::verdict::Target::{self, AtLeast, AtMost, Between, Down, Up};
use crate::club::{Delivery, Focus, Keyword, Mark, Marking, PlayerOrders, PlayerScale, SCALE, TeamOrders, TeamScale};

type Demand = (Measure, Target);

const FAIR: Demand = (Lead, Between(-15.0, 15.0));
/// Shirts of a generated 4-3-3.
const HOLDING: u8 = 6;
const MIDFIELDER: u8 = 7;
const WINGER: u8 = 9;
const STRIKER: u8 = 10;

pub(super) fn to_the_team() -> Vec<Pairing> {
    use TeamScale::*;
    let scales: [(TeamScale, &[Demand]); 8] = [
        (Line, &[(Shift(LINE_HEIGHT), AtLeast(12.0))]),
        (Engage, &[(Shift(BALL_WON_HEIGHT), AtLeast(10.0))]),
        (CounterPress, &[(Times(QUICK_REGAINS), AtLeast(1.5))]),
        (Width, &[(Shift(WIDTH), AtLeast(12.0))]),
        (Compactness, &[(Shift(BLOCK_WIDTH), AtMost(-8.0)), (Shift(BLOCK_LENGTH), Down)]),
        (Tempo, &[(Times(TIME_ON_THE_BALL), AtMost(0.667))]),
        (Directness, &[(Times(LONG_PASSES), AtLeast(2.5))]),
        (Mentality, &[(Times(SHOTS), AtLeast(1.4)), (Shift(SHOTS_AGAINST), Up)]),
    ];
    let at = |scale: TeamScale, value: u8, demands: &[Demand]| {
        order(format!("{} {value}", scale.word()), demands, move |orders| _ = orders.scales.insert(scale, value))
    };
    let mut pairings = Vec::from_iter(
        scales.into_iter().flat_map(|(scale, effects)| both_ends(effects, |value, demands| at(scale, value, demands))),
    );

    let wasting = |name, value, demands| Pairing { first_leg: Some([9, 0]), name, ..at(TimeWasting, value, demands) };
    let effects = [(Shift(PLAY_IN_A_HALF), AtMost(-3.0)), (Shift(YELLOW_CARDS), Up), (Shift(LENGTH_OF_A_HALF), Up)];
    let ahead =
        Pairing { demands: effects.into(), ..wasting(t!("balance-pairing-time-wasting-ahead").to_owned(), 10, &[]) };
    pairings.extend([at(TimeWasting, 10, &[]), ahead.beside(wasting("ahead".to_owned(), 0, &[]))]);
    for (focus, there) in
        [(Focus::Left, ATTACKS_ON_THE_LEFT), (Focus::Centre, CENTRAL_ATTACKS), (Focus::Right, ATTACKS_ON_THE_RIGHT)]
    {
        pairings.push(order(format!("focus {}", focus.word()), &[(Shift(there), AtLeast(12.0))], move |orders| {
            orders.focus = focus
        }));
    }
    let trap = [(Times(THEIR_OFFSIDES), AtLeast(1.5)), (Shift(ONE_ON_ONES_AGAINST), Up)];
    pairings.push(order("offside_trap", &trap, |orders| orders.offside_trap = true));
    let chasing = |name, chase_score| order(name, &[], move |orders| orders.chase_score = chase_score);
    let behind = |name, chase_score| Pairing { first_leg: Some([0, 2]), ..chasing(name, chase_score) };
    let resigned =
        Pairing { demands: vec![(Shift(SHOTS), Down)], ..behind(t!("balance-pairing-no-chase-behind"), false) };
    pairings.extend([chasing("chase_score false", false), resigned.beside(behind("behind", true))]);
    pairings
}

pub(super) fn at_set_pieces() -> Vec<Pairing> {
    let corner = |(delivery, there): (Delivery, Metric)| {
        order(format!("corner {}", delivery.word()), &[(Level(there), AtLeast(80.0))], move |orders| {
            orders.corner.delivery = delivery
        })
    };
    let corners = [
        (Delivery::Near, NEAR_POST_CORNERS),
        (Delivery::Far, FAR_POST_CORNERS),
        (Delivery::Edge, EDGE_CORNERS),
        (Delivery::Short, SHORT_CORNERS),
    ];
    let defences = [
        order(t!("balance-pairing-zonal"), &[], |orders| orders.defend_set_pieces.marking = Marking::Zonal),
        order(t!("balance-pairing-three-stay-up"), &[], |orders| orders.defend_set_pieces.stay_up = 3),
    ];
    corners.map(corner).into_iter().chain(defences).collect()
}

pub(super) fn to_a_player() -> Vec<Pairing> {
    use PlayerScale::*;
    let of = |metric: Metric, shirt| metric.of(shirt, shirt);
    let scales = [
        (Runs, MIDFIELDER, vec![(Shift(of(HIS_HEIGHT, MIDFIELDER)), AtLeast(6.0))]),
        (Dribbling, WINGER, vec![(Times(of(HIS_CARRYING, WINGER)), AtLeast(2.0))]),
        (Shooting, STRIKER, vec![(Times(of(HIS_SHOTS, STRIKER)), AtLeast(2.0))]),
        (Crossing, WINGER, vec![(Times(of(HIS_CROSSES, WINGER)), AtLeast(3.0))]),
        (
            Risk,
            MIDFIELDER,
            vec![(Shift(of(HIS_COMPLETION, MIDFIELDER)), AtMost(-8.0)), (Shift(of(HIS_CHANCES_MADE, MIDFIELDER)), Up)],
        ),
        (ClosingDown, MIDFIELDER, vec![(Times(of(HIS_PRESSURES, MIDFIELDER)), AtLeast(2.0))]),
    ];
    let ends = |(scale, shirt, effects): (PlayerScale, u8, Vec<Demand>)| {
        both_ends(&effects, |value, demands| {
            player_order(format!("{} {value}", scale.word()), demands, shirt, move |his| {
                his.scales.insert(scale, value);
            })
        })
    };
    let marking = |name, mark, man, passes| {
        let demands = [
            (Level(FROM_HIS_MAN.of(HOLDING, man)), AtMost(4.0)),
            (Times(PASSES_TO_HIS_MAN.of(HOLDING, man)), AtMost(passes)),
        ];
        player_order(name, &demands, HOLDING, move |his| his.mark = Some(mark)).beside(player_order(
            "no marking",
            &[],
            HOLDING,
            |_| (),
        ))
    };
    let marks = [
        marking(t!("balance-pairing-mark-midfielder"), Mark::Shirt(MIDFIELDER), MIDFIELDER, 0.75),
        marking(t!("balance-pairing-mark-striker"), Mark::Striker, STRIKER, 0.75),
    ];
    scales.into_iter().flat_map(ends).chain(marks).collect()
}

/// The foot of a scale, and its top with the effects as measured from the foot.
fn both_ends(effects: &[Demand], at: impl Fn(u8, &[Demand]) -> Pairing) -> [Pairing; 2] {
    [at(*SCALE.start(), &[]), at(*SCALE.end(), effects).beside(at(*SCALE.start(), &[]))]
}

fn order(name: impl Into<String>, effects: &[Demand], give: impl Fn(&mut TeamOrders) + Sync + 'static) -> Pairing {
    Pairing::changed(name, &[effects, &[FAIR]].concat(), move |team| give(&mut team.tactics[0].orders))
        .beside(control())
}

/// Between two 4-3-3s that make no substitutions.
fn player_order(
    name: impl Into<String>,
    effects: &[Demand],
    shirt: u8,
    give: impl Fn(&mut PlayerOrders) + Sync + 'static,
) -> Pairing {
    Pairing::new(name, &[effects, &[FAIR]].concat(), move |seed| {
        let mut teams = [(); 2].map(|()| squad(FOUR_THREE_THREE, seed));
        teams.iter_mut().for_each(|team| team.strategies[0].switches.clear());
        teams[0].tactics[0].edit_orders(shirt, &give);
        teams
    })
}
