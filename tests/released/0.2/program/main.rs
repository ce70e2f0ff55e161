//! A program written against what release 0.2 added. It only has to compile.

#![allow(dead_code, unused_imports, reason = "naming an item is the check")]

use touchline::club::{
    Delivery, Focus, Instruction, Mark, Marking, Off, On, Order, Pattern, Player, PlayerOrders, PlayerRole,
    PlayerScale, PlayingPosition, Point, Position, SetPiece, SetPieceDefence, Tactic, TeamOrders, TeamScale,
};
use touchline::engine::{Call, PlayerAction};

fn orders(tactic: &mut Tactic, player: Player) {
    let TeamOrders { scales, focus, offside_trap, chase_score, corner, free_kick, defend_set_pieces, .. } =
        &mut tactic.orders;
    scales.insert(TeamScale::Line, 8_u8);
    (*focus, *offside_trap, *chase_score) = (Focus::Left, true, false);
    (corner.delivery, corner.target, free_kick.places) = (Delivery::Far, Some(5_u8), Vec::<Position>::new());
    (defend_set_pieces.marking, defend_set_pieces.stay_up) = (Marking::Zonal, 2_u8);

    let mut orders = PlayerOrders::default();
    (orders.with_ball, orders.role) = (Some(Point { x: 0_i16, y: 0_i16 }), Some(PlayerRole::WingBack));
    orders.mark = Some(Mark::Shirt(10_u8));
    orders.scales.insert(PlayerScale::Runs, 2_u8);
    tactic.player_orders.insert(player.number, orders);
}

/// Open enums whose variants a program can build.
fn closed_variants() -> Result<(), String> {
    let _ = Order::SubstitutionByRule { off: Some(Off::MostTired), on: Some(On::BestFit) };
    let _ = [Instruction::Scale(TeamScale::Tempo, 3_u8), "6.mark=10".parse()?]
        .map(|instruction| Call::Instruction { instruction });
    Ok(())
}

/// A new field can take these away.
fn derived_traits() {
    fn eq<T: Clone + Eq + Send + Sync>() {}
    fn copy<T: Copy>() {}
    eq::<(TeamOrders, PlayerOrders, SetPiece)>();
    copy::<(Instruction, Mark, Off, On, Pattern, PlayerAction, PlayingPosition, Point, SetPieceDefence)>();
}

fn main() {}
