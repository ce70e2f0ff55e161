//! A single order as `key=value`, for the command line, the events and recordings.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use touchline_text::t;

use super::{Instruction, Keyword, Mark, Player, PlayerScale, Position, SCALE, SetPieceDefence, TeamScale};

const NOBODY: &str = "none";

impl Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shirt = |number: Option<u8>| number.map_or(NOBODY.to_owned(), |number| number.to_string());
        match self.within_range() {
            Self::Scale(scale, value) => write!(f, "{}={value}", scale.word()),
            Self::Tackling(tackling) => write!(f, "tackling={}", tackling.word()),
            Self::Focus(focus) => write!(f, "focus={}", focus.word()),
            Self::OffsideTrap(trap) => write!(f, "offside_trap={trap}"),
            Self::ChaseScore(chase) => write!(f, "chase_score={chase}"),
            Self::CornerDelivery(delivery) => write!(f, "corner.delivery={}", delivery.word()),
            Self::CornerTarget(target) => write!(f, "corner.target={}", shirt(target)),
            Self::FreeKickDelivery(delivery) => write!(f, "free_kick.delivery={}", delivery.word()),
            Self::FreeKickTarget(target) => write!(f, "free_kick.target={}", shirt(target)),
            Self::Marking(marking) => write!(f, "defend_set_pieces.marking={}", marking.word()),
            Self::StayUp(men) => write!(f, "defend_set_pieces.stay_up={men}"),
            Self::Place(Position { player, x, y }) => write!(f, "{player}.place={x},{y}"),
            Self::PlaceWithBall(Position { player, x, y }) => write!(f, "{player}.with_ball={x},{y}"),
            Self::Role(player, role) => write!(f, "{player}.role={}", role.word()),
            Self::PlayerScale(player, scale, value) => write!(f, "{player}.{}={value}", scale.word()),
            Self::Mark(player, None) => write!(f, "{player}.mark={NOBODY}"),
            Self::Mark(player, Some(Mark::Playmaker)) => write!(f, "{player}.mark=playmaker"),
            Self::Mark(player, Some(Mark::Striker)) => write!(f, "{player}.mark=striker"),
            Self::Mark(player, Some(Mark::Shirt(number))) => write!(f, "{player}.mark={number}"),
        }
    }
}

impl Instruction {
    /// What it sets, whatever to.
    #[doc(hidden)]
    pub fn key(self) -> String {
        self.to_string().split('=').take(1).collect()
    }
}

impl FromStr for Instruction {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let (key, value) = text.split_once('=').ok_or(t!("order-error-syntax"))?;
        let (key, value) = (key.trim(), value.trim());
        let order = match key.split_once('.').and_then(|(shirt, key)| Some((shirt.parse().ok()?, key))) {
            Some((player, key)) => to_a_player(player, key, value),
            None => to_the_team(key, value),
        };
        order.map_err(|fault| format!("{key:?} {fault}"))
    }
}

fn to_the_team(key: &str, value: &str) -> Result<Instruction, String> {
    let flag = || value.parse().map_err(|_| t!("order-error-flag").to_owned());
    let target = || match value {
        NOBODY => Ok(None),
        _ => value.parse().map(Some).map_err(|_| t!("order-error-target").to_owned()),
    };
    match key {
        "tackling" => keyword(value).map(Instruction::Tackling),
        "focus" => keyword(value).map(Instruction::Focus),
        "offside_trap" => flag().map(Instruction::OffsideTrap),
        "chase_score" => flag().map(Instruction::ChaseScore),
        "corner.delivery" => keyword(value).map(Instruction::CornerDelivery),
        "corner.target" => target().map(Instruction::CornerTarget),
        "free_kick.delivery" => keyword(value).map(Instruction::FreeKickDelivery),
        "free_kick.target" => target().map(Instruction::FreeKickTarget),
        "defend_set_pieces.marking" => keyword(value).map(Instruction::Marking),
        "defend_set_pieces.stay_up" => number(value, SetPieceDefence::STAY_UP).map(Instruction::StayUp),
        _ => {
            let unknown = t!("order-error-not-for-team");
            Ok(Instruction::Scale(TeamScale::from_word(key).ok_or(unknown)?, number(value, SCALE)?))
        }
    }
}

fn to_a_player(player: u8, key: &str, value: &str) -> Result<Instruction, String> {
    let place = || {
        let (x, y) = value.split_once(',').ok_or(t!("order-error-place"))?;
        Ok(Position { player, x: number(x, Position::X)?, y: number(y, Position::Y)? })
    };
    let mark = || match value {
        NOBODY => Ok(None),
        "playmaker" => Ok(Some(Mark::Playmaker)),
        "striker" => Ok(Some(Mark::Striker)),
        _ => number(value, Player::NUMBERS).map(|shirt| Some(Mark::Shirt(shirt))),
    };
    match key {
        "place" => place().map(Instruction::Place),
        "with_ball" => place().map(Instruction::PlaceWithBall),
        "role" => Ok(Instruction::Role(player, keyword(value)?)),
        "mark" => {
            let mark = mark().map_err(|_| t!("order-error-mark"))?;
            Ok(Instruction::Mark(player, mark))
        }
        _ => {
            let scale = PlayerScale::from_word(key).ok_or(t!("order-error-not-for-player"))?;
            Ok(Instruction::PlayerScale(player, scale, number(value, SCALE)?))
        }
    }
}

fn keyword<K: Keyword>(value: &str) -> Result<K, String> {
    let all = || Vec::from_iter(K::WORDS.iter().map(|&(_, word)| word)).join(", ");
    K::from_word(value).ok_or_else(|| t!("order-error-choice", choices = all()))
}

fn number<T: FromStr + PartialOrd + Display>(value: &str, legal: RangeInclusive<T>) -> Result<T, String> {
    let number = value.trim().parse().ok().filter(|number| legal.contains(number));
    number.ok_or_else(|| t!("order-error-number", low = legal.start(), high = legal.end()))
}

impl TryFrom<String> for Instruction {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Instruction> for String {
    fn from(instruction: Instruction) -> Self {
        instruction.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::ReadyTactic;

    #[test]
    fn every_order_reads_back_as_it_was_written() {
        let tactics = Vec::from_iter(ReadyTactic::all().iter().map(|ready| ready.with_shirts(1..)));
        let marks = [Mark::Playmaker, Mark::Striker, Mark::Shirt(10)].map(|mark| Instruction::Mark(6, Some(mark)));
        for order in tactics.iter().flat_map(Instruction::all_of).chain(marks) {
            assert_eq!(order.to_string().parse(), Ok(order));
        }
        assert_eq!(" Line = 8".parse(), Ok(Instruction::Scale(TeamScale::Line, 8)));
        assert_eq!(Instruction::Scale(TeamScale::Line, 200).to_string(), "line=10");
    }

    #[test]
    fn a_bad_order_is_refused_with_its_key_and_what_it_may_be() {
        for (text, fault) in [
            ("line", "a key and a value"),
            ("line=11", "\"line\" needs a whole number from 0 to 10"),
            ("runs=3", "starts with his shirt number"),
            ("9.line=3", "\"9.line\" is not a player order"),
            ("8.mark=0", "must be a shirt number, playmaker"),
            ("9.place=0,701", "from -700 to 700"),
            ("focus=wide", "must be one of any, left, centre, right"),
        ] {
            assert!(text.parse::<Instruction>().unwrap_err().contains(fault), "{text}");
        }
    }
}
