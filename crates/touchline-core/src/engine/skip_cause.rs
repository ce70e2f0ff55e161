//! Why a switch or a live order, or a part of one, came to nothing.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Recordings store it, so its variants and their fields keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkipCause {
    NoSuchTactic(String),
    NoSuchShirt(u8),
    NotOnThePitch { name: String, number: u8 },
    CannotComeOn { name: String, number: u8, obstacle: SubstitutionObstacle },
    WrongScore { goal_difference: i32 },
    WrongNumberOfMen { difference: i32 },
    CoachInCharge,
    AlreadyInForce,
    LaterSwitchFired,
    OverruledBySwitch,
    OverruledByOrder,
    InAShootout,
    NobodyFound,
    NotPlaying { name: String, number: u8 },
    NotForHisPlace { name: String, number: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SubstitutionObstacle {
    OnThePitch,
    SentOff,
    TakenOff,
    NoSubstitutionsLeft,
    NoStoppagesLeft,
    ForASentOffPlayer,
    ForANewcomer,
    Injured,
    ForAWithdrawnPlayer,
}

impl SkipCause {
    /// `None` if there are none.
    pub fn in_words(causes: &[Self]) -> Option<String> {
        causes.iter().map(Self::to_string).reduce(|all, next| format!("{all}; {next}"))
    }
}

impl Display for SkipCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchTactic(name) => write!(f, "there is no complete tactic called {name}"),
            Self::NoSuchShirt(number) => write!(f, "nobody in the squad wears {number}"),
            Self::NotOnThePitch { name, number } => write!(f, "{name} ({number}) is not on the pitch to be replaced"),
            Self::CannotComeOn { name, number, obstacle } => {
                write!(f, "{name} ({number}) cannot come on, as {obstacle}")
            }
            Self::WrongScore { goal_difference: lead } => match lead.cmp(&0) {
                Ordering::Less => write!(f, "the side was behind by {}", lead.unsigned_abs()),
                Ordering::Equal => f.write_str("the score was level"),
                Ordering::Greater => write!(f, "the side was ahead by {lead}"),
            },
            Self::WrongNumberOfMen { difference: ..0 } => f.write_str("the side had fewer men"),
            Self::WrongNumberOfMen { difference: 0 } => f.write_str("both sides had as many men"),
            Self::WrongNumberOfMen { difference: 1.. } => f.write_str("the side had more men"),
            Self::CoachInCharge => f.write_str("the coach was in charge"),
            Self::AlreadyInForce => f.write_str("that tactic was already in force"),
            Self::LaterSwitchFired => f.write_str("a switch further down the list fired too"),
            Self::OverruledBySwitch => f.write_str("another switch fired before play stopped"),
            Self::OverruledByOrder => f.write_str("the coach ordered a tactic before play stopped"),
            Self::NotPlaying { name, number } => write!(f, "{name} ({number}) is not on the pitch"),
            Self::NotForHisPlace { name, number } => {
                write!(f, "{name} ({number}) cannot take that order, as a keeper's differ from the others'")
            }
            Self::NobodyFound => f.write_str("no player fitted its rule"),
            Self::InAShootout => f.write_str("no change can be made in a shoot-out"),
        }
    }
}

impl Display for SubstitutionObstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnThePitch => "he is already on the pitch",
            Self::SentOff => "he was sent off",
            Self::TakenOff => "he was taken off",
            Self::NoSubstitutionsLeft => "all five substitutions are made",
            Self::NoStoppagesLeft => "all three stoppages are used",
            Self::ForASentOffPlayer => "a sent-off player is not replaced",
            Self::ForANewcomer => "the player to be replaced has only just come on",
            Self::Injured => "he went off injured",
            Self::ForAWithdrawnPlayer => "the place of a player who went off injured stays empty",
        })
    }
}
