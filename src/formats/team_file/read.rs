//! From TOML to a team. Whether the team is legal is for [`Team::problems`] to say.

use super::FORMAT;
use super::table::{Node, Refusal, Table, Value};
use crate::club::{
    Attribute, Attributes, Colour, GoalDifference, Kit, Order, Player, Position, Strategy, Switch, Tactic, Takers,
    Team, Traits,
};

type Result<T> = std::result::Result<T, Refusal>;

pub(super) fn team(root: &Node<'_>) -> Result<Team> {
    // First, since a later format's keys would only be reported as unknown.
    if let Some(format) = root.get_ref().get("format").map(|node| Value::new("format", node))
        && format.as_number() != Some(FORMAT)
    {
        return Err(format.must_be(format!("{FORMAT}, the only one that this version of Touchline reads")));
    }
    let keys = ["format", "name", "short_name", "coach", "kit", "players", "tactics", "strategies"];
    let table = Value::new("the team", root).table(&keys)?;
    table.required("format")?;
    Ok(Team {
        name: table.required("name")?.text()?,
        short_name: table.required("short_name")?.text()?,
        coach: table.optional("coach", Value::text)?.unwrap_or_default(),
        kit: table.optional("kit", kit)?,
        players: table.list("players", "a player", player)?,
        tactics: table.list("tactics", "a tactic", tactic)?,
        strategies: table.list("strategies", "a strategy", strategy)?,
    })
}

fn kit(value: Value<'_>) -> Result<Kit> {
    let table = value.table(&["shirt", "number"])?;
    let colour = |key| {
        let value = table.required(key)?;
        Colour::try_from(value.text()?).map_err(|_| value.must_be("a colour like \"#e5484d\""))
    };
    Ok(Kit { shirt: colour("shirt")?, number: colour("number")? })
}

fn shirt_number(value: Value<'_>) -> Result<u8> {
    value.number(Player::NUMBERS)
}

fn player(value: Value<'_>) -> Result<Player> {
    let traits_keys = ["height", "weight", "foot", "heading", "intelligence", "experience", "form"];
    let table = value.table(&[&["number", "name"][..], &Attribute::ALL.map(Attribute::name), &traits_keys].concat())?;
    let (number, name) = (shirt_number(table.required("number")?)?, table.required("name")?.text()?);
    let mut attributes = Attributes::default();
    for attribute in Attribute::ALL {
        attributes[attribute] = table.required(attribute.name())?.number(0..=Attributes::MAX)?;
    }
    Ok(Player { number, name, attributes, traits: traits(&table)? })
}

fn traits(table: &Table<'_>) -> Result<Traits> {
    let neutral = Traits::default();
    let number = |key, legal, neutral| table.get(key).map_or(Ok(neutral), |value| value.number(legal));
    Ok(Traits {
        height: number("height", Traits::HEIGHTS, neutral.height)?,
        weight: number("weight", Traits::WEIGHTS, neutral.weight)?,
        foot: table.optional("foot", Value::keyword)?.unwrap_or(neutral.foot),
        heading: number("heading", Traits::RATINGS, neutral.heading)?,
        intelligence: number("intelligence", Traits::RATINGS, neutral.intelligence)?,
        experience: number("experience", Traits::RATINGS, neutral.experience)?,
        form: number("form", Traits::RATINGS, neutral.form)?,
    })
}

fn tactic(value: Value<'_>) -> Result<Tactic> {
    let table =
        value.table(&["name", "goalkeeper", "positions", "style", "pressing", "tackling", "takers", "draft"])?;
    table.optional("draft", Value::flag)?;
    Ok(Tactic {
        name: table.required("name")?.text()?,
        goalkeeper: table.optional("goalkeeper", shirt_number)?,
        positions: table.list("positions", "a position", position)?,
        style: table.optional("style", Value::keyword)?.unwrap_or_default(),
        pressing: table.optional("pressing", Value::keyword)?.unwrap_or_default(),
        tackling: table.optional("tackling", Value::keyword)?.unwrap_or_default(),
        takers: table.optional("takers", takers)?.unwrap_or_default(),
    })
}

fn position(value: Value<'_>) -> Result<Position> {
    let table = value.table(&["player", "x", "y"])?;
    Ok(Position {
        player: shirt_number(table.required("player")?)?,
        x: table.required("x")?.number(Position::X)?,
        y: table.required("y")?.number(Position::Y)?,
    })
}

fn takers(value: Value<'_>) -> Result<Takers> {
    let table = value.table(&["penalties", "free_kicks", "corners"])?;
    Ok(Takers {
        penalties: table.optional("penalties", shirt_number)?,
        free_kicks: table.optional("free_kicks", shirt_number)?,
        corners: table.optional("corners", shirt_number)?,
    })
}

fn strategy(value: Value<'_>) -> Result<Strategy> {
    let table = value.table(&["name", "start", "switches", "draft"])?;
    table.optional("draft", Value::flag)?;
    Ok(Strategy {
        name: table.required("name")?.text()?,
        start: chosen(&table, "start", Value::text)?,
        switches: table.list("switches", "a switch", switch)?,
    })
}

fn switch(value: Value<'_>) -> Result<Switch> {
    let table = value.table(&["minute", "until", "goal_difference", "men", "tactic", "off", "on"])?;
    let order = match (table.get("tactic"), table.get("off").or(table.get("on"))) {
        (Some(_), Some(_)) => {
            return Err(value.refuse("a switch has either a tactic, or off and on; make this two switches".to_owned()));
        }
        (_, None) => Order::Tactic(chosen(&table, "tactic", Value::text)?),
        (None, Some(_)) => {
            Order::Substitution { off: chosen(&table, "off", shirt_number)?, on: chosen(&table, "on", shirt_number)? }
        }
    };
    Ok(Switch {
        minute: table.required("minute")?.number(Switch::MINUTES)?,
        until: table.optional("until", |value| value.number(Switch::MINUTES))?,
        goal_difference: table.optional("goal_difference", goal_difference)?.unwrap_or_default(),
        men: table.optional("men", Value::keyword)?,
        order,
    })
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
    condition.ok_or_else(|| {
        value.must_be(format!("like -2, \"<= -1\" or \">= 1\", with a number from {} to {}", i8::MIN, i8::MAX))
    })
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
