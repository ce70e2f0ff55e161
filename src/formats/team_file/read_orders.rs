//! From TOML to a tactic's orders, to the team and to each player.

use std::collections::BTreeMap;

use touchline_text::t;

use super::MARKS;
use super::read::{POSITION_KEYS, point, position, shirt_number};
use super::table::{Result, Table, Value};
use crate::club::{Keyword, Mark, PlayerOrders, PlayerScale, SCALE, SetPiece, SetPieceDefence, TeamOrders, TeamScale};

pub(super) fn team_keys() -> Vec<&'static str> {
    keys::<TeamScale>(&["focus", "offside_trap", "chase_score", "corner", "free_kick", "defend_set_pieces"])
}

pub(super) fn player_keys() -> Vec<&'static str> {
    keys::<PlayerScale>(&["with_ball", "role", "mark"])
}

fn keys<Scale: Keyword>(others: &[&'static str]) -> Vec<&'static str> {
    Scale::WORDS.iter().map(|&(_, word)| word).chain(others.iter().copied()).collect()
}

pub(super) fn team_orders(tactic: &Table<'_>) -> Result<TeamOrders> {
    let mut orders = TeamOrders::default();
    orders.scales = scales(tactic)?;
    orders.focus = tactic.optional("focus", Value::keyword)?.unwrap_or_default();
    orders.offside_trap = tactic.optional("offside_trap", Value::flag)?.unwrap_or(orders.offside_trap);
    orders.chase_score = tactic.optional("chase_score", Value::flag)?.unwrap_or(orders.chase_score);
    orders.corner = tactic.optional("corner", set_piece)?.unwrap_or_default();
    orders.free_kick = tactic.optional("free_kick", set_piece)?.unwrap_or_default();
    orders.defend_set_pieces = tactic.optional("defend_set_pieces", defence)?.unwrap_or_default();
    Ok(orders)
}

pub(super) fn player_orders(position: &Table<'_>) -> Result<PlayerOrders> {
    let mut orders = PlayerOrders::default();
    orders.with_ball = position.optional("with_ball", |value| point(&value.table(&["x", "y"])?))?;
    orders.role = position.optional("role", Value::keyword)?;
    orders.scales = scales(position)?;
    orders.mark = position.optional("mark", |value| value.shirt_or_word(Mark::Shirt, &MARKS))?;
    Ok(orders)
}

fn scales<Scale: Keyword + Ord>(table: &Table<'_>) -> Result<BTreeMap<Scale, u8>> {
    let given = Scale::WORDS.iter().filter_map(|&(scale, word)| Some((scale, table.get(word)?)));
    given.map(|(scale, value)| Ok((scale, value.number(SCALE)?))).collect()
}

fn set_piece(value: Value<'_>) -> Result<SetPiece> {
    let table = value.table(&["delivery", "target", "places"])?;
    let mut routine = SetPiece::default();
    routine.delivery = table.optional("delivery", Value::keyword)?.unwrap_or_default();
    routine.target = table.optional("target", shirt_number)?;
    routine.places = table.list("places", t!("format-part-place"), |value| position(&value.table(&POSITION_KEYS)?))?;
    Ok(routine)
}

fn defence(value: Value<'_>) -> Result<SetPieceDefence> {
    let table = value.table(&["marking", "stay_up"])?;
    let mut defence = SetPieceDefence::default();
    defence.marking = table.optional("marking", Value::keyword)?.unwrap_or(defence.marking);
    let stay_up = table.optional("stay_up", |value| value.number(SetPieceDefence::STAY_UP))?;
    defence.stay_up = stay_up.unwrap_or(defence.stay_up);
    Ok(defence)
}
