//! A player and his optional traits.

use std::ops::RangeInclusive;

use super::{Attributes, PlayingPosition};

/// A member of a squad.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Shirt number, 1–99, unique in the team. Tactics and switches name him by it.
    pub number: u8,
    /// His name.
    pub name: String,
    /// What he is called on the pitch; empty for the last word of his name.
    pub shirt_name: String,
    /// His 30 points.
    pub attributes: Attributes,
    /// What he is like, outside the 30 points.
    pub traits: Traits,
    /// His own positions, best first. With none, they are inferred from his attributes.
    pub plays: Vec<PlayingPosition>,
    /// In years. Only a career uses it, and gives him one if he has none.
    pub age: Option<u8>,
}

impl Player {
    /// The legal shirt numbers.
    pub const NUMBERS: RangeInclusive<u8> = 1..=99;
    /// The legal ages.
    pub const AGES: RangeInclusive<u8> = 14..=60;

    /// A player with neutral traits, and no positions of his own.
    pub fn new(number: u8, name: impl Into<String>, attributes: Attributes) -> Self {
        let (shirt_name, traits, plays) = Default::default();
        Self { number, name: name.into(), shirt_name, attributes, traits, plays, age: None }
    }

    /// What a commentator calls him: his shirt name, or else the last word of his name, but all of "Defender 4".
    #[doc(hidden)]
    pub fn surname(&self) -> &str {
        if !self.shirt_name.trim().is_empty() {
            return self.shirt_name.trim();
        }
        let last = self.name.split_whitespace().next_back().unwrap_or_default();
        if last.bytes().all(|byte| byte.is_ascii_digit()) { self.name.trim() } else { last }
    }
}

/// What a player is like, outside the 30 points. No trait changes a fixed formula or draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traits {
    /// In centimetres; default 180.
    pub height: u8,
    /// In kilograms; default 75.
    pub weight: u8,
    /// His better foot.
    pub foot: Foot,
    /// 0–10; default 5.
    pub heading: u8,
    /// 0–10; default 5.
    pub intelligence: u8,
    /// 0–10; default 5.
    pub experience: u8,
    /// 0–10; default 5.
    pub form: u8,
}

impl Traits {
    /// The legal heights, in centimetres.
    pub const HEIGHTS: RangeInclusive<u8> = 100..=230;
    /// The legal weights, in kilograms.
    pub const WEIGHTS: RangeInclusive<u8> = 30..=160;
    /// The legal values of heading, intelligence, experience and form.
    pub const RATINGS: RangeInclusive<u8> = 0..=10;

    /// Without what costs nothing: the four ratings are at their defaults, and `Both` is `Right`.
    pub fn level(self) -> Self {
        let foot = if self.foot == Foot::Both { Foot::Right } else { self.foot };
        Self { height: self.height, weight: self.weight, foot, ..Self::default() }
    }
}

impl Default for Traits {
    fn default() -> Self {
        Self { height: 180, weight: 75, foot: Foot::Right, heading: 5, intelligence: 5, experience: 5, form: 5 }
    }
}

/// A player's better foot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Foot {
    /// Right-footed.
    #[default]
    Right,
    /// Left-footed.
    Left,
    /// As good with either.
    Both,
}
