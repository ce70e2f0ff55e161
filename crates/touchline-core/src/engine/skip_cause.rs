//! Why a switch or a live order, or a part of one, came to nothing.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use touchline_text::t;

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
        let words = match self {
            Self::NoSuchTactic(name) => t!("engine-skip-no-such-tactic", name),
            Self::NoSuchShirt(number) => t!("engine-skip-no-such-shirt", number),
            Self::NotOnThePitch { name, number } => t!("engine-skip-cannot-go-off", name, number),
            Self::CannotComeOn { name, number, obstacle } => t!("engine-skip-cannot-come-on", name, number, obstacle),
            Self::WrongScore { goal_difference: lead } => match lead.cmp(&0) {
                Ordering::Less => t!("engine-skip-behind", goals = lead.unsigned_abs()),
                Ordering::Equal => t!("engine-skip-level").to_owned(),
                Ordering::Greater => t!("engine-skip-ahead", goals = lead),
            },
            Self::WrongNumberOfMen { difference: ..0 } => t!("engine-skip-fewer-players").to_owned(),
            Self::WrongNumberOfMen { difference: 0 } => t!("engine-skip-equal-players").to_owned(),
            Self::WrongNumberOfMen { difference: 1.. } => t!("engine-skip-more-players").to_owned(),
            Self::CoachInCharge => t!("engine-skip-coach-in-charge").to_owned(),
            Self::AlreadyInForce => t!("engine-skip-already-in-use").to_owned(),
            Self::LaterSwitchFired => t!("engine-skip-later-switch").to_owned(),
            Self::OverruledBySwitch => t!("engine-skip-overruled-by-switch").to_owned(),
            Self::OverruledByOrder => t!("engine-skip-overruled-by-order").to_owned(),
            Self::NotPlaying { name, number } => t!("engine-skip-not-playing", name, number),
            Self::NotForHisPlace { name, number } => t!("engine-skip-not-for-his-position", name, number),
            Self::NobodyFound => t!("engine-skip-nobody-found").to_owned(),
            Self::InAShootout => t!("engine-skip-shootout").to_owned(),
        };
        f.write_str(&words)
    }
}

impl Display for SubstitutionObstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnThePitch => t!("engine-obstacle-on-the-pitch"),
            Self::SentOff => t!("engine-obstacle-sent-off"),
            Self::TakenOff => t!("engine-obstacle-taken-off"),
            Self::NoSubstitutionsLeft => t!("engine-obstacle-no-substitutions-left"),
            Self::NoStoppagesLeft => t!("engine-obstacle-no-stoppages-left"),
            Self::ForASentOffPlayer => t!("engine-obstacle-for-a-sent-off-player"),
            Self::ForANewcomer => t!("engine-obstacle-for-a-newcomer"),
            Self::Injured => t!("engine-obstacle-injured"),
            Self::ForAWithdrawnPlayer => t!("engine-obstacle-for-a-withdrawn-player"),
        })
    }
}
