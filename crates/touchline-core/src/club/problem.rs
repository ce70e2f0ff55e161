//! What is wrong with a team, and where.

use super::Attribute;

/// One thing that is wrong or unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Where it is, so that a form can stand it beside the field and a file can give the line.
    pub field: Field,
    /// What it bars.
    pub severity: Severity,
    /// The cause, to be read beside the field.
    pub message: String,
    /// What the field belongs to, such as `player 9 (João Ferraz)`; empty for the team's own fields.
    pub subject: String,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if !self.subject.is_empty() {
            write!(f, "{}: ", self.subject)?;
        }
        f.write_str(&self.message)
    }
}

/// What a problem bars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The team cannot be stored.
    Invalid,
    /// The tactic or strategy is a draft: it can be stored, but not picked to play.
    Incomplete,
}

/// A place in a team. The numbers are indices into its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The full name.
    Name,
    /// The short name.
    ShortName,
    /// The coach.
    Coach,
    /// Part of a player.
    Player(usize, PlayerField),
    /// Part of a tactic.
    Tactic(usize, TacticField),
    /// Part of a strategy.
    Strategy(usize, StrategyField),
}

/// A place in a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerField {
    /// The shirt number.
    Number,
    /// The name.
    Name,
    /// One attribute.
    Attribute(Attribute),
    /// The sum of the attributes.
    Total,
    /// The trait that has this key in a team file.
    Trait(&'static str),
}

/// A place in a tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TacticField {
    /// The name.
    Name,
    /// The choice of goalkeeper.
    Goalkeeper,
    /// The list of positions as a whole.
    Positions,
    /// The position at this index.
    Position(usize),
    /// The set-piece takers.
    Takers,
    /// The order to the team that has this key in a team file, such as `line` or `corner.target`.
    Order(&'static str),
    /// The place at this index, in the set piece that has this key.
    SetPiecePlace(&'static str, usize),
    /// The order that has this key, to the player whose position is at this index.
    PlayerOrder(usize, &'static str),
}

/// A place in a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyField {
    /// The name.
    Name,
    /// The starting tactic.
    Start,
    /// Part of the switch at this index.
    Switch(usize, SwitchField),
}

/// A place in a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SwitchField {
    /// The first minute.
    Minute,
    /// The last minute.
    Until,
    /// The tactic, or the players of the substitution.
    Order,
}
