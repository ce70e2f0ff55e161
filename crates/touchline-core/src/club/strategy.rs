//! A strategy: a starting tactic, and switches by minute and score.

use std::ops::RangeInclusive;

/// A plan for a whole match. An incomplete one is a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// Unique among the team's strategies.
    pub name: String,
    /// The name of the tactic to start with.
    pub start: Option<String>,
    /// Where several change the tactic in one minute, the last listed wins.
    pub switches: Vec<Switch>,
}

impl Strategy {
    /// A strategy that keeps one tactic throughout.
    pub fn new(name: impl Into<String>, start: impl Into<String>) -> Self {
        Self { name: name.into(), start: Some(start.into()), switches: Vec::new() }
    }

    /// The names of the tactics that it can put in force, repeats included.
    #[doc(hidden)]
    pub fn tactics(&self) -> impl Iterator<Item = &str> {
        let switched = self.switches.iter().filter_map(|switch| match &switch.order {
            Order::Tactic(name) => name.as_deref(),
            _ => None,
        });
        self.start.as_deref().into_iter().chain(switched)
    }

    pub(super) fn tactics_mut(&mut self) -> impl Iterator<Item = &mut Option<String>> {
        let switched = self.switches.iter_mut().filter_map(|switch| match &mut switch.order {
            Order::Tactic(name) => Some(name),
            _ => None,
        });
        std::iter::once(&mut self.start).chain(switched)
    }
}

/// An order that is given when the clock and the score call for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Switch {
    /// The minute at which it is checked, 1–120.
    pub minute: u8,
    /// If given, it is checked at every minute from `minute` to this one.
    pub until: Option<u8>,
    /// The score that it asks for.
    pub goal_difference: GoalDifference,
    /// If given, it also asks for this many players on the pitch.
    pub men: Option<Men>,
    /// What happens at the next stoppage.
    pub order: Order,
}

impl Switch {
    /// The legal minutes.
    pub const MINUTES: RangeInclusive<u8> = 1..=120;

    /// A switch that is checked once.
    pub fn new(minute: u8, goal_difference: GoalDifference, order: Order) -> Self {
        Self { minute, until: None, goal_difference, men: None, order }
    }

    /// Whether it fires at this minute. Both differences are the team's less the opponents'.
    pub fn holds(&self, minute: u8, goal_difference: i32, men_difference: i32) -> bool {
        (self.minute..=self.until.unwrap_or(self.minute)).contains(&minute)
            && self.goal_difference.holds(goal_difference)
            && self.men.is_none_or(|men| match men {
                Men::Fewer => men_difference < 0,
                Men::More => men_difference > 0,
            })
    }
}

/// What a switch does. A part is `None` in a draft, such as after its tactic or player was deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Change to the tactic of this name.
    Tactic(Option<String>),
    /// Replace one player, in this and any later tactic.
    Substitution {
        /// The shirt number of the one who goes off.
        off: Option<u8>,
        /// The shirt number of the one who comes on.
        on: Option<u8>,
    },
    /// The same, where the coach picks one of the two, or both, during the match. If he finds nobody, the switch
    /// waits for its next minute.
    SubstitutionByRule {
        /// Who goes off.
        off: Option<Off>,
        /// Who comes on.
        on: Option<On>,
    },
}

/// The player who goes off. No rule picks the keeper, or a player who came on as a substitute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Off {
    /// The one with this shirt number.
    Shirt(u8),
    /// The one with the least current stamina.
    MostTired,
    /// One on a yellow card, defenders first.
    Booked,
    /// The one with the lowest rating.
    Worst,
}

/// The player who comes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum On {
    /// The one with this shirt number.
    Shirt(u8),
    /// The reserve who best suits the role of the one who goes off.
    BestFit,
}

#[doc(hidden)]
impl Off {
    pub const RULES: [(Self, &str); 3] =
        [(Self::MostTired, "most_tired"), (Self::Booked, "booked"), (Self::Worst, "worst")];

    pub fn shirt(self) -> Option<u8> {
        if let Self::Shirt(number) = self { Some(number) } else { None }
    }
}

#[doc(hidden)]
impl On {
    pub const RULES: [(Self, &str); 1] = [(Self::BestFit, "best_fit")];

    pub fn shirt(self) -> Option<u8> {
        if let Self::Shirt(number) = self { Some(number) } else { None }
    }
}

#[doc(hidden)]
impl Order {
    /// [`Order::Substitution`] unless it holds a rule.
    pub fn substitution(off: Option<Off>, on: Option<On>) -> Self {
        match (off, on) {
            (None | Some(Off::Shirt(_)), None | Some(On::Shirt(_))) => {
                Self::Substitution { off: off.and_then(Off::shirt), on: on.and_then(On::shirt) }
            }
            _ => Self::SubstitutionByRule { off, on },
        }
    }

    /// Who goes off and who comes on, if it is a substitution of either kind.
    pub fn players(&self) -> Option<(Option<Off>, Option<On>)> {
        match *self {
            Self::Tactic(_) => None,
            Self::Substitution { off, on } => Some((off.map(Off::Shirt), on.map(On::Shirt))),
            Self::SubstitutionByRule { off, on } => Some((off, on)),
        }
    }

    /// Changes the shirt numbers that it names.
    pub fn renumber(&mut self, new: impl Fn(u8) -> Option<u8>) {
        if let Some((off, on)) = self.players() {
            let off = off.and_then(|off| off.shirt().map_or(Some(off), |number| new(number).map(Off::Shirt)));
            let on = on.and_then(|on| on.shirt().map_or(Some(on), |number| new(number).map(On::Shirt)));
            *self = Self::substitution(off, on);
        }
    }
}

/// A condition on goals for minus goals against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalDifference {
    /// Whatever the score.
    #[default]
    Any,
    /// This difference alone.
    Exactly(i8),
    /// This difference or a lower one.
    AtMost(i8),
    /// This difference or a higher one.
    AtLeast(i8),
}

impl GoalDifference {
    /// Whether this goal difference meets the condition.
    pub fn holds(self, difference: i32) -> bool {
        match self {
            Self::Any => true,
            Self::Exactly(goals) => difference == i32::from(goals),
            Self::AtMost(goals) => difference <= i32::from(goals),
            Self::AtLeast(goals) => difference >= i32::from(goals),
        }
    }
}

/// A condition on the players on the pitch, against the opponents'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Men {
    /// Fewer than the opponents.
    Fewer,
    /// More than the opponents.
    More,
}

#[test]
fn men_asks_for_fewer_or_more_players_than_the_opponents() {
    let with = |men| Switch { men: Some(men), ..Switch::new(1, GoalDifference::Any, Order::Tactic(None)) };
    let holds = [Men::Fewer, Men::More].map(|men| [-1, 0, 1].map(|gap| with(men).holds(1, 0, gap)));
    assert_eq!(holds, [[true, false, false], [false, false, true]]);
}
