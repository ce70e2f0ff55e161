//! Finds each of a team's problems in the file that it came from.

use touchline_text::t;

use super::table::{Node, Refusal};
use crate::club::{Field, PlayerField, Problem, Severity, StrategyField, SwitchField, TacticField, Team};

/// Everything invalid, and everything incomplete that is not marked as a draft.
pub(super) fn refusals(root: &Node<'_>, team: &Team) -> Vec<Refusal> {
    let mut problems = team.problems();
    problems.retain(|problem| problem.severity == Severity::Invalid || !marked_draft(root, problem.field));
    // An unfinished tactic makes its strategies unfinished too; the tactic is the cause.
    if problems.iter().any(|problem| matches!(problem.field, Field::Tactic(..))) {
        problems.retain(|problem| problem.severity == Severity::Invalid || matches!(problem.field, Field::Tactic(..)));
    }
    problems
        .iter()
        .map(|problem| Refusal { offset: place(root, problem.field).span().start, cause: cause(problem) })
        .collect()
}

fn cause(problem: &Problem) -> String {
    match problem.severity {
        Severity::Incomplete => t!("format-incomplete", problem),
        _ => problem.to_string(),
    }
}

fn marked_draft(root: &Node<'_>, field: Field) -> bool {
    let owner = match field {
        Field::Tactic(index, _) => root.under("tactics").item(index),
        Field::Strategy(index, _) => root.under("strategies").item(index),
        _ => return false,
    };
    owner.under("draft").get_ref().as_bool() == Some(true)
}

fn place<'a>(root: &'a Node<'a>, field: Field) -> &'a Node<'a> {
    match field {
        Field::Name => root.under("name"),
        Field::ShortName => root.under("short_name"),
        Field::Coach => root.under("coach"),
        Field::Player(index, field) => {
            let player = root.under("players").item(index);
            match field {
                PlayerField::Number => player.under("number"),
                PlayerField::Name => player.under("name"),
                PlayerField::Attribute(attribute) => player.under(attribute.name()),

                PlayerField::Trait(key) => player.under(key),
                _ => player,
            }
        }
        Field::Tactic(index, field) => {
            let tactic = root.under("tactics").item(index);
            match field {
                TacticField::Name => tactic.under("name"),
                TacticField::Goalkeeper => tactic.under("goalkeeper"),
                TacticField::Positions => tactic.under("positions"),
                TacticField::Position(index) => tactic.under("positions").item(index),
                TacticField::Takers => tactic.under("takers"),
                TacticField::Order(key) => key.split('.').fold(tactic, Lookup::under),
                TacticField::SetPiecePlace(key, index) => tactic.under(key).under("places").item(index),
                TacticField::PlayerOrder(index, key) => tactic.under("positions").item(index).under(key),
                _ => tactic,
            }
        }
        Field::Strategy(index, field) => {
            let strategy = root.under("strategies").item(index);
            match field {
                StrategyField::Name => strategy.under("name"),
                StrategyField::Start => strategy.under("start"),
                StrategyField::Switch(index, field) => strategy.under("switches").item(index).under(match field {
                    SwitchField::Minute => "minute",
                    SwitchField::Until => "until",
                    _ => "tactic",
                }),
                _ => strategy,
            }
        }
        _ => root,
    }
}

/// A part that was left out is blamed on what should hold it.
trait Lookup {
    fn under(&self, key: &str) -> &Self;
    fn item(&self, index: usize) -> &Self;
}

impl Lookup for Node<'_> {
    fn under(&self, key: &str) -> &Self {
        self.get_ref().get(key).unwrap_or(self)
    }

    fn item(&self, index: usize) -> &Self {
        self.get_ref().get(index).unwrap_or(self)
    }
}
