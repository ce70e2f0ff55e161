//! A change as a coach would say it.

use super::tweak::{Amount, Tweak, When, Who};
use crate::club::{Focus, Keyword, PlayerScale, Position, Pressing, Role, Style, Tackling, Tactic, Team, TeamScale};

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
            Self::Tackling(Tackling::Hard) => "Get stuck in",
            Self::Tackling(Tackling::Passive) => "Stay on your feet",
            Self::Tackling(_) => "Tackle as usual",
            Self::Trap(true) => "Play the offside trap",
            Self::Trap(false) => "Drop the offside trap",
            Self::Focus(Focus::Any) => "Attack wherever there is room",
            Self::Focus(Focus::Centre) => "Attack through the middle",
            Self::Focus(flank) => return format!("Attack down the {}", flank.word()),
            Self::Role(place, role) => {
                return format!("Play {} as {}", at(place), role.definition().title.to_lowercase());
            }
            Self::Replace { out, by } => return format!("Start {} for {}", name(by), name(out)),
            Self::Add(amount, by) => return amount.in_words(by, tactic, called),
        };
        fixed.to_owned()
    }
}

impl Amount {
    fn in_words(self, by: i16, tactic: &Tactic, called: impl Fn(Who) -> String) -> String {
        let either = |less: &'static str, more: &'static str| if by < 0 { less } else { more };
        let (metres, size) = (Position { player: 0, x: by, y: by }.in_metres().abs(), by.abs());
        let (value, when) = (self.scale(tactic).unwrap_or_default(), |when| match when {
            When::WithTheBall => " with the ball",
            When::WithoutIt => " without the ball",
            When::Always => "",
        });
        match self {
            Self::Order(scale) => {
                let order = match scale {
                    TeamScale::Line => either("Defend deeper", "Hold a higher line"),
                    TeamScale::Engage => either("Let them come further", "Press higher up"),
                    TeamScale::CounterPress => either("Regroup when the ball is lost", "Win the ball back at once"),
                    TeamScale::Width => either("Attack narrower", "Attack wider"),
                    TeamScale::Compactness => either("Spread out in defence", "Stay closer together in defence"),
                    TeamScale::Tempo => either("Slow the game down", "Move the ball quicker"),
                    TeamScale::Directness => either("Pass shorter", "Be more direct"),
                    TeamScale::Mentality => either("Take fewer risks", "Commit more men forward"),
                    _ => either("Waste less time", "Run the clock down when ahead"),
                };
                format!("{order} ({} {value})", scale.word())
            }
            Self::PlayerOrder(place, scale) => {
                let order = match scale {
                    PlayerScale::Runs => either("stay back", "get forward"),
                    PlayerScale::Dribbling => either("dribble less", "run with the ball"),
                    PlayerScale::Shooting => either("shoot less", "shoot more"),
                    PlayerScale::Crossing => either("cross less", "cross more"),
                    PlayerScale::Risk => either("keep it simple", "try the killer pass"),
                    _ => either("hold his place", "close down more"),
                };
                format!("Tell {} to {order} ({} {value})", called(Who::One(place)), scale.word())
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
    use crate::club::PlayerRole;
    use crate::club::testing::plain_team;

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
