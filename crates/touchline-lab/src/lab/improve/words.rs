//! A change as a coach would say it.

use super::tweak::{Amount, Tweak, When, Who};
use crate::club::{Instruction, Position, Pressing, Role, Style, Tactic, Team};

impl Tweak {
    /// `tactic` is the one that it led to.
    pub fn in_words(self, team: &Team, tactic: &Tactic) -> String {
        let name = |number| format!("{} ({number})", team.player(number).map_or("", |player| player.surname()));
        let at = |place: usize| name(tactic.positions[place].player);
        let called = |who| match who {
            Who::Outfield => "the side".to_owned(),
            Who::Line(Role::Goalkeeper) => "the keeper".to_owned(),
            Who::Line(role) => format!("the {}s", role.title().to_lowercase()),
            Who::One(place) => at(place),
        };
        let fixed = match self {
            Self::Keep => "Change nothing",
            Self::NoOrders => "Drop the special orders",
            Self::Shape(formation) => return format!("Play {}", formation.name),
            Self::Ready(ready) => return format!("Play the ready tactic {}", ready.name),
            Self::BestEleven => "Put each man where he suits best",
            Self::Style(Style::Short) => "Keep the passes short",
            Self::Style(Style::Long) => "Go long",
            Self::Style(Style::Wings) => "Use the wings",
            Self::Style(Style::Counter) => "Play on the break",
            Self::Style(_) => "Mix the passing",
            Self::Pressing(Pressing::High) => "Press high",
            Self::Pressing(Pressing::Low) => "Sit back",
            Self::Pressing(_) => "Press from halfway",
            Self::Tackling(tackling) => return Instruction::Tackling(tackling).in_words(team),
            Self::Trap(trap) => return Instruction::OffsideTrap(trap).in_words(team),
            Self::Focus(focus) => return Instruction::Focus(focus).in_words(team),
            Self::Role(place, role) => return Instruction::Role(tactic.positions[place].player, role).in_words(team),
            Self::Replace { out, by } => return format!("Start {} for {}", name(by), name(out)),
            Self::Add(amount, by) => return amount.in_words(by, team, tactic, called),
        };
        fixed.to_owned()
    }
}

impl Amount {
    fn in_words(self, by: i16, team: &Team, tactic: &Tactic, called: impl Fn(Who) -> String) -> String {
        let either = |less: &'static str, more: &'static str| if by < 0 { less } else { more };
        let (metres, size) = (Position { player: 0, x: by, y: by }.in_metres().abs(), by.abs());
        let (value, when) = (self.scale(tactic).unwrap_or_default(), |when| match when {
            When::WithTheBall => " with the ball",
            When::WithoutIt => " without the ball",
            When::Always => "",
        });
        match self {
            Self::Order(scale) => Instruction::Scale(scale, value).as_a_change(team, Some(by > 0)),
            Self::PlayerOrder(place, scale) => {
                Instruction::PlayerScale(tactic.positions[place].player, scale, value).as_a_change(team, Some(by > 0))
            }
            Self::Up(who, shape) => {
                format!("Play {} {:.0} m {}{}", called(who), metres.x, either("deeper", "higher"), when(shape))
            }
            Self::Out(who, shape) => {
                format!("Play {} {:.0} m {}{}", called(who), metres.y, either("further in", "wider"), when(shape))
            }
            Self::Points(who, attribute) => {
                format!("Give {} {} {}", called(who), either("less", "more"), attribute.name())
            }
            Self::Height(who) => format!("Make {} {size} cm {}", called(who), either("shorter", "taller")),
            Self::Weight(who) => format!("Make {} {size} kg {}", called(who), either("lighter", "heavier")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;
    use crate::club::{PlayerRole, TeamScale};

    #[test]
    fn a_change_names_who_how_far_and_the_order_as_it_now_stands() {
        let mut team = plain_team("Reds");
        team.players[8].name = "Gregor Stannard".to_owned();
        team.tactics[0].orders.scales.insert(TeamScale::Engage, 8);
        let nine = team.tactics[0].positions.iter().position(|at| at.player == 9).unwrap();
        for (tweak, words) in [
            (Tweak::Add(Amount::Order(TeamScale::Engage), 3), "Press higher up (engage 8)"),
            (
                Tweak::Add(Amount::Up(Who::Line(Role::Defender), When::WithoutIt), -134),
                "Play the defenders 10 m deeper without the ball",
            ),
            (Tweak::Role(nine, PlayerRole::TargetMan), "Play Stannard (9) as target man"),
        ] {
            assert_eq!(tweak.in_words(&team, &team.tactics[0]), words);
        }
    }
}
