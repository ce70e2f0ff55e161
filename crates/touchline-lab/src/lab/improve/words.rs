//! A change as a coach would say it.

use touchline_text::{decimal, t};

use super::tweak::{Amount, Tweak, When, Who};
use crate::club::{Instruction, Position, Pressing, Role, Style, Tactic, Team};

impl Tweak {
    /// `tactic` is the one that it led to.
    pub fn in_words(self, team: &Team, tactic: &Tactic) -> String {
        let name = |number| format!("{} ({number})", team.player(number).map_or("", |player| player.surname()));
        let at = |place: usize| name(tactic.positions[place].player);
        let called = |who| match who {
            Who::Outfield => t!("lab-who-team").to_owned(),
            Who::Line(Role::Goalkeeper) => t!("lab-who-keeper").to_owned(),
            Who::Line(Role::Defender) => t!("lab-who-defenders").to_owned(),
            Who::Line(Role::Midfielder) => t!("lab-who-midfielders").to_owned(),
            Who::Line(Role::Forward) => t!("lab-who-forwards").to_owned(),
            Who::One(place) => at(place),
        };
        let fixed = match self {
            Self::Keep => t!("lab-change-nothing"),
            Self::NoOrders => t!("lab-change-no-orders"),
            Self::Shape(formation) => return t!("lab-change-formation", formation = formation.name),
            Self::Ready(ready) => return t!("lab-change-ready-tactic", tactic = ready.label()),
            Self::BestEleven => t!("lab-change-best-eleven"),
            Self::Style(Style::Short) => t!("lab-change-short-passes"),
            Self::Style(Style::Long) => t!("lab-change-long-balls"),
            Self::Style(Style::Wings) => t!("lab-change-wings"),
            Self::Style(Style::Counter) => t!("lab-change-counter"),
            Self::Style(_) => t!("lab-change-mixed-passing"),
            Self::Pressing(Pressing::High) => t!("lab-change-press-high"),
            Self::Pressing(Pressing::Low) => t!("lab-change-press-low"),
            Self::Pressing(_) => t!("lab-change-press-halfway"),
            Self::Tackling(tackling) => return Instruction::Tackling(tackling).in_words(team),
            Self::Trap(trap) => return Instruction::OffsideTrap(trap).in_words(team),
            Self::Focus(focus) => return Instruction::Focus(focus).in_words(team),
            Self::Role(place, role) => return Instruction::Role(tactic.positions[place].player, role).in_words(team),
            Self::Replace { out, by } => return t!("lab-change-starter", player = name(by), other = name(out)),
            Self::Add(amount, by) => return amount.in_words(by, team, tactic, called),
        };
        fixed.to_owned()
    }
}

impl Amount {
    fn in_words(self, by: i16, team: &Team, tactic: &Tactic, called: impl Fn(Who) -> String) -> String {
        let (metres, size) = (Position { player: 0, x: by, y: by }.in_metres().abs(), by.abs());
        let (value, along, across) =
            (self.scale(tactic).unwrap_or_default(), decimal(metres.x, 0), decimal(metres.y, 0));
        let during = |when, change: String| match when {
            When::WithTheBall => t!("lab-change-with-ball", change),
            When::WithoutIt => t!("lab-change-without-ball", change),
            When::Always => change,
        };
        match self {
            Self::Order(scale) => Instruction::Scale(scale, value).as_a_change(team, Some(by > 0)),
            Self::PlayerOrder(place, scale) => {
                Instruction::PlayerScale(tactic.positions[place].player, scale, value).as_a_change(team, Some(by > 0))
            }
            Self::Up(who, when) if by < 0 => during(when, t!("lab-change-deeper", who = called(who), metres = along)),
            Self::Up(who, when) => during(when, t!("lab-change-higher", who = called(who), metres = along)),
            Self::Out(who, when) if by < 0 => {
                during(when, t!("lab-change-narrower", who = called(who), metres = across))
            }
            Self::Out(who, when) => during(when, t!("lab-change-wider", who = called(who), metres = across)),
            Self::Points(who, attribute) if by < 0 => {
                t!("lab-change-less", who = called(who), attribute = attribute.label().to_lowercase())
            }
            Self::Points(who, attribute) => {
                t!("lab-change-more", who = called(who), attribute = attribute.label().to_lowercase())
            }
            Self::Height(who) if by < 0 => t!("lab-change-shorter", who = called(who), size),
            Self::Height(who) => t!("lab-change-taller", who = called(who), size),
            Self::Weight(who) if by < 0 => t!("lab-change-lighter", who = called(who), size),
            Self::Weight(who) => t!("lab-change-heavier", who = called(who), size),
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
