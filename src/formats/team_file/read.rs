//! From TOML to a team. Whether the team is legal is for [`Team::problems`] to say.

use tap::Tap;
use touchline_text::t;

use super::table::{Node, Result, Table, Value};
use super::{FORMAT, read_orders};
use crate::club::{
    Attribute, Attributes, Colour, GoalDifference, Kit, Off, On, Order, Player, Point, Position, Strategy, Switch,
    Tactic, Takers, Team, Traits,
};

pub(super) const POSITION_KEYS: [&str; 3] = ["player", "x", "y"];

pub(super) fn team(root: &Node<'_>) -> Result<Team> {
    // First, since a later format's keys would only be reported as unknown.
    if let Some(format) = root.get_ref().get("format").map(|node| Value::new("format", node))
        && format.as_number() != Some(FORMAT)
    {
        return Err(format.must_be(t!("format-expected-format", format = FORMAT)));
    }
    let keys = ["format", "name", "short_name", "coach", "kit", "players", "tactics", "strategies"];
    let table = Value::new(t!("format-part-team"), root).table(&keys)?;
    table.required("format")?;
    let mut team = Team::default();
    team.name = table.required("name")?.text()?;
    team.short_name = table.required("short_name")?.text()?;
    team.coach = table.optional("coach", Value::text)?.unwrap_or_default();
    team.kit = table.optional("kit", kit)?;
    team.players = table.list("players", t!("format-part-player"), player)?;
    team.tactics = table.list("tactics", t!("format-part-tactic"), tactic)?;
    team.strategies = table.list("strategies", t!("format-part-strategy"), strategy)?;
    Ok(team)
}

fn kit(value: Value<'_>) -> Result<Kit> {
    let table = value.table(&["shirt", "number", "shorts", "pattern", "second"])?;
    let mut kit = Kit::new(colour(table.required("shirt")?)?, colour(table.required("number")?)?);
    kit.shorts = table.optional("shorts", colour)?;
    kit.pattern = table.optional("pattern", Value::keyword)?.unwrap_or_default();
    kit.second = table.optional("second", colour)?;
    Ok(kit)
}

fn colour(value: Value<'_>) -> Result<Colour> {
    Colour::try_from(value.text()?).map_err(|_| value.must_be(t!("format-expected-colour")))
}

pub(super) fn shirt_number(value: Value<'_>) -> Result<u8> {
    value.number(Player::NUMBERS)
}

fn player(value: Value<'_>) -> Result<Player> {
    let traits_keys = ["height", "weight", "foot", "heading", "intelligence", "experience", "form", "plays", "age"];
    let table = value
        .table(&[&["number", "name", "shirt_name"][..], &Attribute::ALL.map(Attribute::name), &traits_keys].concat())?;
    let (number, name) = (shirt_number(table.required("number")?)?, table.required("name")?.text()?);
    let mut attributes = Attributes::default();
    for attribute in Attribute::ALL {
        attributes[attribute] = table.required(attribute.name())?.number(0..=Attributes::MAX)?;
    }
    let traits = traits(&table)?;
    let plays = match table.get("plays") {
        Some(one) if one.as_text().is_some() => vec![one.keyword()?],
        _ => table.list("plays", "plays", Value::keyword)?,
    };
    let shirt_name = table.optional("shirt_name", Value::text)?.unwrap_or_default();
    let age = table.optional("age", |age| age.number(Player::AGES))?;
    Ok(Player::new(number, name, attributes)
        .tap_mut(|it| (it.shirt_name, it.traits, it.plays, it.age) = (shirt_name, traits, plays, age)))
}

fn traits(table: &Table<'_>) -> Result<Traits> {
    let mut traits = Traits::default();
    let number = |key, legal, neutral| table.get(key).map_or(Ok(neutral), |value| value.number(legal));
    traits.height = number("height", Traits::HEIGHTS, traits.height)?;
    traits.weight = number("weight", Traits::WEIGHTS, traits.weight)?;
    traits.foot = table.optional("foot", Value::keyword)?.unwrap_or(traits.foot);
    traits.heading = number("heading", Traits::RATINGS, traits.heading)?;
    traits.intelligence = number("intelligence", Traits::RATINGS, traits.intelligence)?;
    traits.experience = number("experience", Traits::RATINGS, traits.experience)?;
    traits.form = number("form", Traits::RATINGS, traits.form)?;
    Ok(traits)
}

fn tactic(value: Value<'_>) -> Result<Tactic> {
    let keys = vec!["name", "goalkeeper", "positions", "style", "pressing", "tackling", "takers", "draft"];
    let table = value.table(&[keys, read_orders::team_keys()].concat())?;
    table.optional("draft", Value::flag)?;
    let mut tactic = Tactic::default();
    tactic.name = table.required("name")?.text()?;
    tactic.goalkeeper = table.optional("goalkeeper", shirt_number)?;
    let position_keys = [POSITION_KEYS.into(), read_orders::player_keys()].concat();
    let eleven = table.list("positions", t!("format-part-position"), |value| {
        let table = value.table(&position_keys)?;
        Ok((position(&table)?, read_orders::player_orders(&table)?))
    })?;
    for (position, orders) in eleven {
        tactic.positions.push(position);
        tactic.edit_orders(position.player, |his| *his = orders);
    }
    tactic.orders = read_orders::team_orders(&table)?;
    tactic.style = table.optional("style", Value::keyword)?.unwrap_or_default();
    tactic.pressing = table.optional("pressing", Value::keyword)?.unwrap_or_default();
    tactic.tackling = table.optional("tackling", Value::keyword)?.unwrap_or_default();
    tactic.takers = table.optional("takers", takers)?.unwrap_or_default();
    Ok(tactic)
}

pub(super) fn position(table: &Table<'_>) -> Result<Position> {
    let (player, Point { x, y }) = (shirt_number(table.required("player")?)?, point(table)?);
    Ok(Position { player, x, y })
}

pub(super) fn point(table: &Table<'_>) -> Result<Point> {
    Ok(Point { x: table.required("x")?.number(Position::X)?, y: table.required("y")?.number(Position::Y)? })
}

fn takers(value: Value<'_>) -> Result<Takers> {
    let table = value.table(&["penalties", "free_kicks", "corners"])?;
    let mut takers = Takers::default();
    takers.penalties = table.optional("penalties", shirt_number)?;
    takers.free_kicks = table.optional("free_kicks", shirt_number)?;
    takers.corners = table.optional("corners", shirt_number)?;
    Ok(takers)
}

fn strategy(value: Value<'_>) -> Result<Strategy> {
    let table = value.table(&["name", "start", "switches", "draft"])?;
    table.optional("draft", Value::flag)?;
    let mut strategy = Strategy::default();
    strategy.name = table.required("name")?.text()?;
    strategy.start = chosen(&table, "start", Value::text)?;
    strategy.switches = table.list("switches", t!("format-part-switch"), switch)?;
    Ok(strategy)
}

fn switch(value: Value<'_>) -> Result<Switch> {
    let table = value.table(&["minute", "until", "goal_difference", "men", "tactic", "off", "on"])?;
    let order = match (table.get("tactic"), table.get("off").or(table.get("on"))) {
        (Some(_), Some(_)) => {
            return Err(value.refuse(t!("format-switch-with-two-orders").to_owned()));
        }
        (_, None) => Order::Tactic(chosen(&table, "tactic", Value::text)?),
        (None, Some(_)) => Order::substitution(
            chosen(&table, "off", |value| value.shirt_or_word(Off::Shirt, &Off::RULES))?,
            chosen(&table, "on", |value| value.shirt_or_word(On::Shirt, &On::RULES))?,
        ),
    };
    let mut switch = Switch::new(table.required("minute")?.number(Switch::MINUTES)?, GoalDifference::Any, order);
    switch.until = table.optional("until", |value| value.number(Switch::MINUTES))?;
    switch.goal_difference = table.optional("goal_difference", goal_difference)?.unwrap_or_default();
    switch.men = table.optional("men", Value::keyword)?;
    Ok(switch)
}

/// In a draft, a choice that has not been made is left out or `""`.
fn chosen<'a, T>(table: &Table<'a>, key: &'static str, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<Option<T>> {
    table.get(key).filter(|value| value.as_text() != Some("")).map(read).transpose()
}

fn goal_difference(value: Value<'_>) -> Result<GoalDifference> {
    let condition = match value.as_text() {
        Some(text) => bound(text),
        None => value.as_number().map(GoalDifference::Exactly),
    };
    condition.ok_or_else(|| value.must_be(t!("format-expected-goal-difference", low = i8::MIN, high = i8::MAX)))
}

fn bound(text: &str) -> Option<GoalDifference> {
    let text = text.trim().replace('−', "-");
    if text.eq_ignore_ascii_case("any") {
        return Some(GoalDifference::Any);
    }
    let (sign, goals) = text.split_at(text.find(|c: char| c.is_ascii_digit() || c == '-' || c == '+')?);
    let goals: i8 = goals.parse().ok()?;
    match sign.trim() {
        "" | "=" | "==" => Some(GoalDifference::Exactly(goals)),
        "<=" | "≤" => Some(GoalDifference::AtMost(goals)),
        ">=" | "≥" => Some(GoalDifference::AtLeast(goals)),
        "<" => goals.checked_sub(1).map(GoalDifference::AtMost),
        ">" => goals.checked_add(1).map(GoalDifference::AtLeast),
        _ => None,
    }
}
