//! From a team to TOML, laid out as a person would: one player, position or switch a line.

// A variant that the core gains must not fall into a wildcard, and so be lost.
#![deny(clippy::wildcard_enum_match_arm)]

use std::collections::BTreeMap;
use std::fmt::Display;

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::{FORMAT, MARKS};
use crate::club::{
    Attribute, Colour, GoalDifference, Keyword, Kit, Mark, Off, On, Order, Player, PlayerOrders, Point, Position,
    SetPiece, SetPieceDefence, Strategy, Switch, Tactic, Team, Traits,
};

/// The team's file, which reads back as the same team. Whatever is at its default is left out.
pub fn team_to_toml(team: &Team) -> String {
    let drafts = team.drafts();
    let mut club = Entries::default();
    club.put("format", FORMAT).put("name", quoted(&team.name)).put("short_name", quoted(&team.short_name));
    club.put_some("coach", (!team.coach.is_empty()).then(|| quoted(&team.coach)));
    club.put_some("kit", team.kit.map(kit));

    let mut sections = vec![club.lines(), format!("players = {}\n", list(&team.players, player))];
    for (each, draft) in team.tactics.iter().zip(drafts.tactics) {
        sections.push(format!("[[tactics]]\n{}", tactic(each, draft)));
    }
    for (each, draft) in team.strategies.iter().zip(drafts.strategies) {
        sections.push(format!("[[strategies]]\n{}", strategy(each, draft)));
    }
    sections.join("\n")
}

fn kit(kit: Kit) -> String {
    let colour = |colour: Colour| quoted(&colour.to_string());
    Entries::default()
        .put("shirt", colour(kit.shirt))
        .put("number", colour(kit.number))
        .put_some("shorts", kit.shorts.map(colour))
        .put_some("pattern", unusual_word(kit.pattern))
        .put_some("second", kit.second.map(colour))
        .inline()
}

fn player(player: &Player) -> String {
    let mut entries = Entries::default();
    entries.put("number", player.number).put("name", quoted(&player.name));
    entries.put_some("shirt_name", (!player.shirt_name.is_empty()).then(|| quoted(&player.shirt_name)));
    entries.put_some("age", player.age);
    let plays = Vec::from_iter(player.plays.iter().map(|position| quoted(position.word())));
    entries.put_some("plays", (!plays.is_empty()).then(|| format!("[{}]", plays.join(", "))));
    for attribute in Attribute::ALL {
        entries.put(attribute.name(), player.attributes[attribute]);
    }
    let (traits, neutral) = (player.traits, Traits::default());
    let unusual = |read: fn(Traits) -> u8| Some(read(traits)).filter(|&value| value != read(neutral));
    entries
        .put_some("height", unusual(|traits| traits.height))
        .put_some("weight", unusual(|traits| traits.weight))
        .put_some("foot", unusual_word(traits.foot))
        .put_some("heading", unusual(|traits| traits.heading))
        .put_some("intelligence", unusual(|traits| traits.intelligence))
        .put_some("experience", unusual(|traits| traits.experience))
        .put_some("form", unusual(|traits| traits.form))
        .inline()
}

fn tactic(tactic: &Tactic, draft: bool) -> String {
    let mut takers = Entries::default();
    takers
        .put_some("penalties", tactic.takers.penalties)
        .put_some("free_kicks", tactic.takers.free_kicks)
        .put_some("corners", tactic.takers.corners);
    let (orders, position) = (&tactic.orders, |at: &Position| position(at, tactic.orders_of(at.player)));
    Entries::default()
        .put("name", quoted(&tactic.name))
        .put_some("draft", draft.then_some(true))
        .put_some("goalkeeper", tactic.goalkeeper)
        .put_some("style", unusual_word(tactic.style))
        .put_some("pressing", unusual_word(tactic.pressing))
        .put_some("tackling", unusual_word(tactic.tackling))
        .put_some("takers", takers.inline_if_any())
        .put_scales(&orders.scales)
        .put_some("focus", unusual_word(orders.focus))
        .put_some("offside_trap", orders.offside_trap.then_some(true))
        .put_some("chase_score", (!orders.chase_score).then_some(false))
        .put_some("corner", set_piece(&orders.corner))
        .put_some("free_kick", set_piece(&orders.free_kick))
        .put_some("defend_set_pieces", defence(orders.defend_set_pieces))
        .put("positions", list(&tactic.positions, position))
        .lines()
}

fn position(at: &Position, orders: &PlayerOrders) -> String {
    let mark = |mark| shirt_or_word(mark, if let Mark::Shirt(number) = mark { Some(number) } else { None }, &MARKS);
    Entries::default()
        .put("player", at.player)
        .put("x", at.x)
        .put("y", at.y)
        .put_some("with_ball", orders.with_ball.map(|Point { x, y }| format!("{{ x = {x}, y = {y} }}")))
        .put_some("role", orders.role.map(|role| quoted(role.word())))
        .put_scales(&orders.scales)
        .put_some("mark", orders.mark.map(mark))
        .inline()
}

fn set_piece(routine: &SetPiece) -> Option<String> {
    let place = |at: &Position| position(at, &PlayerOrders::default());
    Entries::default()
        .put_some("delivery", unusual_word(routine.delivery))
        .put_some("target", routine.target)
        .put_some("places", (!routine.places.is_empty()).then(|| list(&routine.places, place)))
        .inline_if_any()
}

fn defence(defence: SetPieceDefence) -> Option<String> {
    Entries::default()
        .put_some("marking", unusual_word(defence.marking))
        .put_some("stay_up", Some(defence.stay_up).filter(|&men| men != SetPieceDefence::default().stay_up))
        .inline_if_any()
}

fn strategy(strategy: &Strategy, draft: bool) -> String {
    Entries::default()
        .put("name", quoted(&strategy.name))
        .put_some("draft", draft.then_some(true))
        .put("start", quoted(strategy.start.as_deref().unwrap_or_default()))
        .put_some("switches", (!strategy.switches.is_empty()).then(|| list(&strategy.switches, switch)))
        .lines()
}

fn switch(switch: &Switch) -> String {
    let goal_difference = match switch.goal_difference {
        GoalDifference::Any => None,
        GoalDifference::Exactly(goals) => Some(goals.to_string()),
        GoalDifference::AtMost(goals) => Some(format!("\"<= {goals}\"")),
        GoalDifference::AtLeast(goals) => Some(format!("\">= {goals}\"")),
        _ => unreachable!(),
    };
    let mut entries = Entries::default();
    entries
        .put("minute", switch.minute)
        .put_some("until", switch.until)
        .put_some("goal_difference", goal_difference)
        .put_some("men", switch.men.map(|men| quoted(men.word())));
    match (&switch.order, switch.order.players()) {
        (Order::Tactic(name), _) => entries.put("tactic", quoted(name.as_deref().unwrap_or_default())),
        (_, Some((off, on))) => entries
            .put("off", off.map_or_else(|| quoted(""), |off| shirt_or_word(off, off.shirt(), &Off::RULES)))
            .put("on", on.map_or_else(|| quoted(""), |on| shirt_or_word(on, on.shirt(), &On::RULES))),
        (_, None) => unreachable!(),
    }
    .inline()
}

fn shirt_or_word<T: PartialEq>(choice: T, shirt: Option<u8>, words: &[(T, &str)]) -> String {
    let word = words.iter().find(|(known, _)| *known == choice).map_or("", |&(_, word)| word);
    shirt.map_or_else(|| quoted(word), |number| number.to_string())
}

fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

fn unusual_word<K: Keyword + Default>(choice: K) -> Option<String> {
    (choice != K::default()).then(|| quoted(choice.word()))
}

fn list<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    let lines: String = items.iter().map(|item| format!("  {},\n", write(item))).collect();
    format!("[\n{lines}]")
}

/// The `key = value` pairs of one table.
#[derive(Default)]
struct Entries(Vec<String>);

impl Entries {
    fn put(&mut self, key: &str, value: impl Display) -> &mut Self {
        self.put_some(key, Some(value))
    }

    fn put_some(&mut self, key: &str, value: Option<impl Display>) -> &mut Self {
        self.0.extend(value.map(|value| format!("{key} = {value}")));
        self
    }

    fn put_scales(&mut self, scales: &BTreeMap<impl Keyword, u8>) -> &mut Self {
        scales.iter().fold(self, |entries, (scale, value)| entries.put(scale.word(), value))
    }

    fn inline(&self) -> String {
        format!("{{ {} }}", self.0.join(", "))
    }

    fn inline_if_any(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.inline())
    }

    fn lines(&self) -> String {
        self.0.join("\n") + "\n"
    }
}
